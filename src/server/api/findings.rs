//! The route for the open findings.

use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::Query;
use crate::api::{MAX_PAGE, Page, Problem};
use crate::client::ClientError;
use crate::domain::{EntryId, Refusal};
use crate::payments::findings::{Findings, ListedFinding};

pub fn routes(api: &mut Api) {
    api.get("/v1/findings", findings).named("findings", "List the open findings, the oldest first");
}

#[derive(Deserialize, ToSchema)]
struct FindingsQuery {
    /// The `next` of the page before.
    #[schema(value_type = Option<String>)]
    cursor: Option<EntryId>,
    /// From 1 to 1,000.
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct FindingsPage {
    items: Vec<ListedFinding>,
    next: Option<String>,
}

async fn findings(call: Call, Query(query): Query<FindingsQuery>) -> Result<Json<FindingsPage>, Problem> {
    let limit = query.limit.unwrap_or(MAX_PAGE);
    if !(1..=MAX_PAGE).contains(&limit) {
        return Err(Refusal::invalid("limit", format!("give from 1 to {MAX_PAGE}")).into());
    }
    let findings = Findings::read(&call.session).await.map_err(|error| match error {
        ClientError::Ledger(error) => error.into(),
        error => Problem::new(StatusCode::SERVICE_UNAVAILABLE, error.code(), &error),
    })?;
    let Page { items, next } = findings.page(query.cursor, limit as usize);
    Ok(Json(FindingsPage { items, next }))
}

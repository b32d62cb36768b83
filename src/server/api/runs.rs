//! The route that lists payment runs. Their requests are listed, amended and withdrawn like any others.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::Query;
use crate::api::{Page, Problem, Run};

pub fn routes(api: &mut Api) {
    api.get("/v1/runs", runs).named("runs", "List the payment runs, or find one");
}

#[derive(Deserialize, ToSchema)]
struct RunQuery {
    /// Only the run that has this name.
    name: Option<String>,
    /// The `next` of the page before.
    cursor: Option<String>,
    /// From 1 to 1,000.
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct RunPage {
    items: Vec<Run>,
    next: Option<String>,
}

async fn runs(call: Call, Query(query): Query<RunQuery>) -> Result<Json<RunPage>, Problem> {
    let Page { items, next } = match &query.name {
        Some(name) => Page { items: Vec::from_iter(call.session.run_named(name).await?), next: None },
        None => call.session.runs(query.cursor.as_deref(), query.limit).await?,
    };
    Ok(Json(RunPage { items, next }))
}

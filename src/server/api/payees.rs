//! The route that reads the payee register. A change to it is a proposal.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::Query;
use crate::api::{Page, Payee, Problem};

pub fn routes(api: &mut Api) {
    api.get("/v1/payees", payees).named("payees", "List the payee register, or find one payee");
}

#[derive(Deserialize, ToSchema)]
struct PayeeQuery {
    /// Only the payee that has this name or alias, in any spelling.
    name: Option<String>,
    /// The `next` of the page before.
    cursor: Option<String>,
    /// From 1 to 1,000.
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct PayeePage {
    items: Vec<Payee>,
    next: Option<String>,
}

async fn payees(call: Call, Query(query): Query<PayeeQuery>) -> Result<Json<PayeePage>, Problem> {
    let Page { items, next } = match &query.name {
        Some(name) => Page { items: Vec::from_iter(call.session.payee(name).await?), next: None },
        None => call.session.payees(query.cursor.as_deref(), query.limit).await?,
    };
    Ok(Json(PayeePage { items, next }))
}

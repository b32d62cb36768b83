//! The routes that give out what witnesses have cosigned.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::Query;
use crate::api::{Page, Problem, Witnessed};

pub fn routes(api: &mut Api) {
    api.get("/v1/witnessed", witnessed)
        .named("witnessed", "Get a checkpoint that the witnesses have just cosigned");
    api.get("/v1/cosigned", cosigned).named("cosigned", "List the cosigned checkpoints that are kept");
}

#[derive(Deserialize, ToSchema)]
struct WitnessedQuery {
    /// Also prove the event that the caller's command with this key made.
    idempotency_key: Option<String>,
}

async fn witnessed(call: Call, Query(query): Query<WitnessedQuery>) -> Result<Json<Witnessed>, Problem> {
    call.session.identity().await?;
    // The event is read first, so the checkpoint covers it.
    let event = match &query.idempotency_key {
        Some(key) => Some(call.session.event_of_key(key).await?),
        None => None,
    };
    // A payer asks with no key before it claims, to learn whether the witnesses are there.
    let note = call.app.witnessed_checkpoint(call.session.ledger(), event.is_none()).await?;
    Ok(Json(call.session.under(note, event).await?))
}

#[derive(Deserialize, ToSchema)]
struct CosignedQuery {
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct CosignedPage {
    items: Vec<String>,
    next: Option<String>,
}

async fn cosigned(call: Call, Query(query): Query<CosignedQuery>) -> Result<Json<CosignedPage>, Problem> {
    call.session.oversight().await?;
    let Page { items, next } = call.session.ledger().cosigned(query.cursor).await?;
    Ok(Json(CosignedPage { items, next }))
}

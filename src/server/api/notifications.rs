//! The routes that show what could not be delivered, and send it again.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::Query;
use crate::api::Problem;
use crate::ledger::feed::outbox::{Remedy, Undelivered};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AnyTarget {
    /// `mail`, or `webhook:NAME`. Without it, every target.
    target: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OneTarget {
    /// `mail`, or `webhook:NAME`.
    target: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Remedied {
    /// How many failed deliveries there were.
    pub count: u64,
}

pub fn routes(api: &mut Api) {
    api.get("/v1/notifications", list)
        .named("notifications", "List the mail and webhooks that could not be delivered");
    api.post("/v1/notifications/retry", retry)
        .named("retry_notifications", "Try the failed deliveries again now");
    api.post("/v1/notifications/discard", discard)
        .named("discard_notifications", "Drop a target's failed deliveries for good");
}

async fn list(call: Call, Query(query): Query<AnyTarget>) -> Result<Json<Undelivered>, Problem> {
    Ok(Json(call.session.undelivered(query.target.as_deref()).await?))
}

async fn retry(call: Call, Json(AnyTarget { target }): Json<AnyTarget>) -> Result<Json<Remedied>, Problem> {
    Ok(Json(Remedied { count: call.session.remedy_undelivered(target.as_deref(), Remedy::Retry).await? }))
}

async fn discard(call: Call, Json(OneTarget { target }): Json<OneTarget>) -> Result<Json<Remedied>, Problem> {
    Ok(Json(Remedied { count: call.session.remedy_undelivered(Some(&target), Remedy::Discard).await? }))
}

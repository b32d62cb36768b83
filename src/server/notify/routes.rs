//! The routes that show what could not be delivered, and send it again.

use axum::{
    Json,
    routing::{get, post},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    ledger::feed::outbox::{Remedy, Undelivered},
    server::api::{Api, Call, Operation, Problem},
};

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

pub fn routes(api: Api) -> Api {
    let list = Operation::get("notifications", "List the mail and webhooks that could not be delivered");
    let retry = Operation::post("retry_notifications", "Try the failed deliveries again now");
    let discard = Operation::post("discard_notifications", "Drop a target's failed deliveries for good");
    api.route("/v1/notifications", get(list_failed), list.query::<AnyTarget>().answer::<Undelivered>())
        .route("/v1/notifications/retry", post(retry_failed), retry.body::<AnyTarget>().answer::<Remedied>())
        .route(
            "/v1/notifications/discard",
            post(discard_failed),
            discard.body::<OneTarget>().answer::<Remedied>(),
        )
}

async fn list_failed(call: Call) -> Result<Json<Undelivered>, Problem> {
    let AnyTarget { target } = call.parse(Call::query).await?;
    Ok(Json(call.session.undelivered(target.as_deref()).await?))
}

async fn retry_failed(call: Call) -> Result<Json<Remedied>, Problem> {
    let AnyTarget { target } = call.parse(Call::json).await?;
    Ok(Json(Remedied { count: call.session.remedy_undelivered(target.as_deref(), Remedy::Retry).await? }))
}

async fn discard_failed(call: Call) -> Result<Json<Remedied>, Problem> {
    let OneTarget { target } = call.parse(Call::json).await?;
    Ok(Json(Remedied { count: call.session.remedy_undelivered(Some(&target), Remedy::Discard).await? }))
}

//! `/v1/grants`: what the caller has let their agents run unasked.

use axum::{
    Json,
    response::Response,
    routing::{get, post},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Grant, Position, Recorded,
    server::api::{Api, Call, Operation, Problem, acts},
};

pub fn routes(api: Api) -> Api {
    let standing = Operation::get("grants", "List the caller's grants that still stand");
    let end = Operation::post("revoke_grant", "End a grant").body::<acts::Grounds>();
    api.route("/v1/grants", get(list), standing.answer::<GrantList>()).route(
        "/v1/grants/{position}/revoke",
        post(revoke),
        end.answer::<Recorded>(),
    )
}

#[derive(Serialize, ToSchema)]
struct GrantList {
    items: Vec<Grant>,
}

async fn list(call: Call) -> Result<Json<GrantList>, Problem> {
    Ok(Json(GrantList { items: call.session.grants().await? }))
}

async fn revoke(call: Call) -> Result<Response, Problem> {
    let position = Position(call.parse(|call| call.segment("position")).await?);
    let revocation = call.session.revocation(position).await?;
    acts::take(call, |call| acts::with_grounds(revocation, call)).await
}

//! `/v1/grants`: what the caller has let their agents run unasked.

use axum::Json;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    api::Problem,
    domain::Position,
    ledger::Grant,
    server::api::{acts, call::Call, router::Api, typed::Path},
};

pub fn routes(api: &mut Api) {
    api.get("/v1/grants", list).named("grants", "List the caller's grants that still stand");
    api.post("/v1/grants/{position}/revoke", revoke).named("revoke_grant", "End a grant");
}

#[derive(Serialize, ToSchema)]
struct GrantList {
    items: Vec<Grant>,
}

async fn list(call: Call, (): ()) -> Result<Json<GrantList>, Problem> {
    Ok(Json(GrantList { items: call.session.grants().await? }))
}

async fn revoke(call: Call, (Path(at), Json(grounds)): (Path<u64>, Json<acts::Grounds>)) -> acts::OnRecord {
    let revocation = call.session.revocation(Position(at)).await?;
    acts::record(call, revocation, grounds.reason).await
}

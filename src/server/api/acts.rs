//! The routes for what goes on record without being a request: measures, tokens and grants.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::{NoBody, Path, Replayable};
use crate::api::{Act, Problem, Recorded, Token};
use crate::domain::{CredentialId, Name, Position, RequestId};

pub fn routes(api: &mut Api) {
    api.post("/v1/freeze", freeze).named("freeze", "Refuse all claims");
    api.post("/v1/principals/{name}/suspend", suspend).named("suspend", "Shut a principal out");
    api.post("/v1/tokens/{id}/revoke", revoke).named("revoke", "End a token");
    api.post("/v1/tokens/rotate", rotate)
        .named("rotate", "Exchange the caller's token or enrolment code for a new token");
    api.post("/v1/requests/{id}/collect", collect)
        .named("collect", "Take the enrolment code that an approved proposal granted");
    api.post("/v1/grants/{position}/revoke", revoke_grant).named("revoke_grant", "End a grant");
}

pub(super) type OnRecord = Result<Replayable<Recorded>, Problem>;

/// Why a measure is taken.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Grounds {
    reason: Option<String>,
}

/// A secret that is shown only this once.
#[derive(Serialize, ToSchema)]
struct Issued {
    token: Token,
}

async fn freeze(call: Call, Json(grounds): Json<Grounds>) -> OnRecord {
    record(call, Act::freeze(), grounds.reason).await
}

async fn suspend(call: Call, (Path(name), Json(grounds)): (Path<Name>, Json<Grounds>)) -> OnRecord {
    record(call, Act::suspend(name), grounds.reason).await
}

async fn revoke(call: Call, (Path(id), Json(grounds)): (Path<CredentialId>, Json<Grounds>)) -> OnRecord {
    record(call, Act::revoke_token(id), grounds.reason).await
}

async fn revoke_grant(call: Call, (Path(at), Json(grounds)): (Path<u64>, Json<Grounds>)) -> OnRecord {
    let revocation = call.session.revocation(Position(at)).await?;
    record(call, revocation, grounds.reason).await
}

pub(super) async fn record(call: Call, mut act: Act, reason: Option<String>) -> OnRecord {
    (act.body.reason, act.idempotency_key) = (reason, call.idempotency_key);
    let recorded = call.session.act(act).await?;
    Ok(Replayable { replayed: recorded.replayed, body: recorded })
}

async fn rotate(call: Call, _: NoBody) -> Result<Json<Issued>, Problem> {
    Ok(Json(Issued { token: call.session.rotate_token().await? }))
}

async fn collect(call: Call, (_, id): (NoBody, RequestId)) -> Result<Json<Issued>, Problem> {
    Ok(Json(Issued { token: call.session.collect_enrolment_code(id).await? }))
}

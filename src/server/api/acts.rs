//! The routes for what goes on record without being a request: measures, delegations, tokens and grants.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::{NoBody, Path, Replayable};
use crate::api::{Act, Problem, Recorded, Token};
use crate::domain::{CredentialId, Delegation, Name, Position, RequestId, Signature, Timestamp};

pub fn routes(api: &mut Api) {
    api.post("/v1/freeze", freeze).named("freeze", "Refuse all claims");
    api.post("/v1/principals/{name}/suspend", suspend).named("suspend", "Shut a principal out");
    api.post("/v1/principals/{name}/delegate", delegate)
        .named("delegate", "Let a principal's deputy vote for them");
    api.post("/v1/principals/{name}/end_delegation", end_delegation)
        .named("end_delegation", "End a delegation");
    api.get("/v1/delegations", delegations).named("delegations", "List the delegations that are not over");
    api.post("/v1/tokens/{id}/revoke", revoke).named("revoke", "End a token");
    api.post("/v1/tokens/rotate", rotate)
        .named("rotate", "Exchange the caller's token or enrolment code for a new token");
    api.post("/v1/principals/{name}/invite", invite)
        .named("invite", "Make your half of a person's invitation");
    api.post("/v1/tokens/join", join).named("join", "Exchange the halves of an invitation for a token");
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

/// When a deputy stands in.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Absence {
    /// Its first instant.
    from: Timestamp,
    /// The first instant after it.
    until: Timestamp,
    reason: Option<String>,
    signature: Option<Signature>,
}

/// The caller's token is one half of an invitation.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Joining {
    /// Another admin's half. Under `solo` it can be left out.
    other_half: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Delegations {
    items: Vec<Delegation>,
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

async fn delegate(call: Call, (Path(name), Json(absence)): (Path<Name>, Json<Absence>)) -> OnRecord {
    record(call, Act::delegate(name, absence.from, absence.until).signed(absence.signature), absence.reason)
        .await
}

async fn end_delegation(call: Call, (Path(name), Json(grounds)): (Path<Name>, Json<Grounds>)) -> OnRecord {
    record(call, Act::end_delegation(name), grounds.reason).await
}

async fn delegations(call: Call, (): ()) -> Result<Json<Delegations>, Problem> {
    Ok(Json(Delegations { items: call.session.delegations().await? }))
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

async fn invite(call: Call, (_, Path(name)): (NoBody, Path<Name>)) -> Result<Json<Issued>, Problem> {
    Ok(Json(Issued { token: call.session.invite(name).await? }))
}

async fn join(call: Call, Json(joining): Json<Joining>) -> Result<Json<Issued>, Problem> {
    Ok(Json(Issued { token: call.session.join(joining.other_half.as_deref()).await? }))
}

async fn collect(call: Call, (_, id): (NoBody, RequestId)) -> Result<Json<Issued>, Problem> {
    Ok(Json(Issued { token: call.session.collect_enrolment_code(id).await? }))
}

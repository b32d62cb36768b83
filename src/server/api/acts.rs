//! The routes for what goes on record without being a request: measures, tokens and files.

use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Problem, call::Call, commands::replay_header};
use crate::{Act, Digest, Json, Refusal, Token};

/// Why a measure is taken.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Grounds {
    reason: Option<String>,
}

/// The file that a payment run came from.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RunRecord {
    run: String,
    sha256: Digest,
    details: Json,
}

/// A bank statement, and what came of comparing it with the ledger.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StatementRecord {
    sha256: Digest,
    details: Json,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nothing {}

/// A secret that is shown only this once.
#[derive(Serialize, ToSchema)]
pub struct Issued {
    token: Token,
}

pub async fn suspend(call: Call) -> Result<Response, Problem> {
    take(call, |call| with_grounds(Act::suspend(call.segment("name")?), call)).await
}

pub async fn freeze(call: Call) -> Result<Response, Problem> {
    take(call, |call| with_grounds(Act::freeze(), call)).await
}

pub async fn revoke(call: Call) -> Result<Response, Problem> {
    take(call, |call| with_grounds(Act::revoke_token(call.segment("id")?), call)).await
}

pub async fn record_run(call: Call) -> Result<Response, Problem> {
    take(call, |call| {
        call.json().map(|RunRecord { run, sha256, details }| Act::record_run(run, sha256, details))
    })
    .await
}

pub async fn record_statement(call: Call) -> Result<Response, Problem> {
    take(call, |call| {
        call.json().map(|StatementRecord { sha256, details }| Act::record_statement(sha256, details))
    })
    .await
}

pub fn with_grounds(act: Act, call: &Call) -> Result<Act, Refusal> {
    Ok(call.json::<Grounds>()?.reason.into_iter().fold(act, Act::reason))
}

pub async fn take(
    call: Call,
    parse: impl FnOnce(&Call) -> Result<Act, Refusal>,
) -> Result<Response, Problem> {
    let act = call
        .parse(|call| Ok(call.idempotency_key()?.into_iter().fold(parse(call)?, Act::idempotency_key)))
        .await?;
    let recorded = call.session.act(act).await?;
    Ok((replay_header(recorded.replayed), axum::Json(recorded)).into_response())
}

pub async fn rotate(call: Call) -> Result<axum::Json<Issued>, Problem> {
    call.parse(Call::json::<Nothing>).await?;
    Ok(axum::Json(Issued { token: call.session.rotate_token().await? }))
}

pub async fn collect(call: Call) -> Result<axum::Json<Issued>, Problem> {
    let id = call.parse(|call| call.json::<Nothing>().and(call.request_id())).await?;
    Ok(axum::Json(Issued { token: call.session.collect_enrolment_code(id).await? }))
}

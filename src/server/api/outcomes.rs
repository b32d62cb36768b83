//! The routes for what became of a release: the bank's answer, or that its file never got there.

use axum::Json;
use serde::Deserialize;
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::Path;
use crate::api::Problem;
use crate::client::ClientError;
use crate::domain::{Refusal, ReleaseId};
use crate::payments::releases::{Cancellation, Cancelled, StatusReport, StatusSummary};

pub fn routes(api: &mut Api) {
    api.post("/v1/status_reports", status)
        .named("release_status", "Load a pain.002 report, or NACHA returns");
    api.post("/v1/releases/{release}/cancel", cancel)
        .named("cancel_release", "Give up a release whose file never reached the bank");
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StatusFile {
    /// The text of the bank's file.
    file: String,
    /// Says what it would change, and writes nothing.
    #[serde(default)]
    dry_run: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CancelBody {
    /// How it is known that the bank never got the file.
    reason: String,
}

async fn status(call: Call, Json(body): Json<StatusFile>) -> Result<Json<StatusSummary>, Problem> {
    let report = StatusReport::plan(&call.session, body.file.as_bytes()).await.map_err(problem)?;
    if body.dry_run {
        return Ok(Json(report.summary().clone()));
    }
    report.execute(&call.session).await.map(Json).map_err(problem)
}

async fn cancel(
    call: Call,
    (Json(body), Path(id)): (Json<CancelBody>, Path<ReleaseId>),
) -> Result<Json<Cancelled>, Problem> {
    let cancellation = Cancellation::plan(&call.session, id, &body.reason).await.map_err(problem)?;
    cancellation.execute(&call.session).await.map(Json).map_err(problem)
}

fn problem(error: ClientError) -> Problem {
    match error {
        ClientError::Ledger(error) => error.into(),
        ClientError::Server(problem) => *problem,
        ClientError::Part { refusal, detail } => Problem { detail, ..refusal.into() },
        ClientError::Other { detail, .. } => Refusal::invalid("file", detail).into(),
    }
}

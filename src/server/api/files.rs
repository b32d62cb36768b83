//! The routes for what is on record about files: imports, statements, and the profiles that files are read with.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::acts::{OnRecord, record};
use super::call::Call;
use super::router::Api;
use super::typed::Query;
use crate::api::{Act, ImportedFile, Problem, SavedProfile};
use crate::domain::{Digest, FileKind};
use crate::evidence;

pub fn routes(api: &mut Api) {
    api.post("/v1/runs", record_run).named("record_run", "Put a payment run's file on record");
    api.get("/v1/imports", imports).named("imports", "Find the runs that a file is on record for");
    api.post("/v1/statements", record_statement).named("record_statement", "Put a bank statement on record");
    api.post("/v1/profiles", save_profile).named("save_profile", "Save the answers for one source's files");
    api.get("/v1/profiles", profiles).named("profiles", "List the profiles for one kind of file");
}

/// The file that a payment run came from.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RunRecord {
    run: String,
    sha256: Digest,
    details: evidence::Json,
}

/// A bank statement, and what came of comparing it with the ledger.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StatementRecord {
    sha256: Digest,
    details: evidence::Json,
}

/// The answers for one source's files.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ProfileRecord {
    kind: FileKind,
    name: String,
    profile: evidence::Json,
}

#[derive(Deserialize, ToSchema)]
struct ImportQuery {
    /// Of the file's bytes.
    sha256: Digest,
}

#[derive(Deserialize, ToSchema)]
struct ProfileQuery {
    kind: FileKind,
    /// Only this one.
    name: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Imports {
    items: Vec<ImportedFile>,
}

#[derive(Serialize, ToSchema)]
struct Profiles {
    items: Vec<SavedProfile>,
}

async fn record_run(call: Call, Json(file): Json<RunRecord>) -> OnRecord {
    record(call, Act::record_run(file.run, file.sha256, file.details), None).await
}

async fn imports(call: Call, Query(query): Query<ImportQuery>) -> Result<Json<Imports>, Problem> {
    Ok(Json(Imports { items: call.session.imports_of(query.sha256).await? }))
}

async fn record_statement(call: Call, Json(file): Json<StatementRecord>) -> OnRecord {
    record(call, Act::record_statement(file.sha256, file.details), None).await
}

async fn save_profile(call: Call, Json(saved): Json<ProfileRecord>) -> OnRecord {
    record(call, Act::save_profile(saved.kind, saved.name, saved.profile), None).await
}

async fn profiles(call: Call, Query(query): Query<ProfileQuery>) -> Result<Json<Profiles>, Problem> {
    Ok(Json(Profiles { items: call.session.profiles(query.kind, query.name.as_deref()).await? }))
}

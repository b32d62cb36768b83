//! The routes about payment runs. Their requests are listed, amended and withdrawn like any others.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::router::Api;
use super::typed::Query;
use crate::api::{Page, Problem, Run};
use crate::domain::RequestId;

pub fn routes(api: &mut Api) {
    api.get("/v1/runs", runs).named("runs", "List the payment runs, or find one");
    api.get("/v1/commented", commented)
        .named("commented", "List the pending requests of a run that have a comment");
}

#[derive(Deserialize, ToSchema)]
struct RunQuery {
    /// Only the run that has this name.
    name: Option<String>,
    /// The `next` of the page before.
    cursor: Option<String>,
    /// From 1 to 1,000.
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct RunPage {
    items: Vec<Run>,
    next: Option<String>,
}

async fn runs(call: Call, Query(query): Query<RunQuery>) -> Result<Json<RunPage>, Problem> {
    let Page { items, next } = match &query.name {
        Some(name) => Page { items: Vec::from_iter(call.session.run_named(name).await?), next: None },
        None => call.session.runs(query.cursor.as_deref(), query.limit).await?,
    };
    Ok(Json(RunPage { items, next }))
}

#[derive(Deserialize, ToSchema)]
struct CommentedQuery {
    run: String,
}

#[derive(Serialize, ToSchema)]
struct Commented {
    items: Vec<RequestId>,
}

async fn commented(call: Call, Query(query): Query<CommentedQuery>) -> Result<Json<Commented>, Problem> {
    Ok(Json(Commented { items: call.session.commented(&query.run).await? }))
}

//! A witness's routes: those of C2SP `tlog-witness`, one for the rotations of its log's key, and one to monitor it.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::json;

use super::memory::Memory;
use super::{Refusal, Witness};
use crate::domain::Digest;

/// Room for a note with some signatures of the largest kind, or for a thousand rotations.
const MAX_BODY_BYTES: usize = 256 << 10;

pub fn router(witness: Arc<Witness>) -> Router {
    Router::new()
        .route("/add-checkpoint", post(add_checkpoint))
        .route("/add-keys", post(add_keys))
        .route("/{log}/checkpoint", get(checkpoint))
        .route("/status", get(status))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .with_state(witness)
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::UnknownLog => StatusCode::NOT_FOUND,
            Self::Unsigned => StatusCode::FORBIDDEN,
            Self::OtherSize(size) => {
                let kind = [(header::CONTENT_TYPE, "text/x.tlog.size")];
                return (StatusCode::CONFLICT, kind, format!("{size}\n")).into_response();
            }
            Self::Inconsistent | Self::Alarm => StatusCode::UNPROCESSABLE_ENTITY,
            Self::NotYet(_) => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, format!("{self}\n")).into_response()
    }
}

async fn add_checkpoint(State(witness): State<Arc<Witness>>, body: String) -> Result<String, Refusal> {
    witness.add_checkpoint(&body).await
}

async fn add_keys(State(witness): State<Arc<Witness>>, body: String) -> Result<(), Refusal> {
    let rotations: Vec<_> =
        serde_json::from_str(&body).map_err(|_| Refusal::Malformed("this is not a list of rotations"))?;
    witness.add_keys(&rotations).await
}

/// `log` is the hash of an origin.
async fn checkpoint(State(witness): State<Arc<Witness>>, Path(log): Path<String>) -> Result<String, Refusal> {
    let Memory { key, cosigned, .. } = witness.memory();
    let is_ours = log == Digest::of(key.name().as_bytes()).to_string();
    cosigned.filter(|_| is_ours).map(|last| last.note).ok_or(Refusal::UnknownLog)
}

/// Anyone can ask, so it says where an alarm is, and not what was found there.
async fn status(State(witness): State<Arc<Witness>>) -> Response {
    let Memory { cosigned, audits, alarm, restores, .. } = witness.memory();
    let is_stalled = witness.is_stalled.load(Ordering::Relaxed);
    let status = match alarm {
        Some(_) => StatusCode::INTERNAL_SERVER_ERROR,
        None if is_stalled => StatusCode::SERVICE_UNAVAILABLE,
        None => StatusCode::OK,
    };
    let (size, since) = cosigned.map(|last| (last.size, last.since)).unzip();
    let alarm = alarm.map(|alarm| json!({ "at": alarm.at, "position": alarm.position }));
    let body = json!({ "size": size.unwrap_or(0), "since": since, "audits": audits, "stalled": is_stalled,
        "alarm": alarm, "restores": restores });
    (status, Json(body)).into_response()
}

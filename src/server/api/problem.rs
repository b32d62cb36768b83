//! Errors as RFC 9457 problem documents.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};

use crate::{Error, Refusal, RequestId, State, StoreError, Version};

/// Why a call did not do its job.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Problem {
    /// The name of the status.
    #[serde(default)]
    pub title: String,
    /// The HTTP status.
    pub status: u16,
    /// The stable name of the problem, for programs.
    pub code: String,
    /// What happened and what to do, for people.
    pub detail: String,
    /// With `invalid_input`: the field that is wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// With `version_conflict`, `invalid_transition` and `already_imported`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request_id: Option<RequestId>,
    /// The state that the request is in now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<State>,
    /// The state that was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<State>,
    /// With `version_conflict`: the version that the caller saw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected_version: Option<Version>,
    /// With `version_conflict`: the version that the request has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actual_version: Option<Version>,
}

impl Problem {
    pub fn new(status: StatusCode, code: &str, detail: impl ToString) -> Self {
        Self {
            title: status.canonical_reason().unwrap_or_default().into(),
            status: status.as_u16(),
            code: code.into(),
            detail: detail.to_string(),
            ..Self::default()
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal {
            Refusal::InvalidInput { .. } => StatusCode::BAD_REQUEST,
            Refusal::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Refusal::Unauthenticated => StatusCode::UNAUTHORIZED,
            Refusal::Forbidden(_) | Refusal::SelfApproval => StatusCode::FORBIDDEN,
            Refusal::NotFound => StatusCode::NOT_FOUND,
            Refusal::Transition(_)
            | Refusal::AlreadyVoted
            | Refusal::DigestMismatch
            | Refusal::StaleAttempt
            | Refusal::Frozen
            | Refusal::Moved
            | Refusal::AlreadyImported(_) => StatusCode::CONFLICT,
            Refusal::IdempotencyMismatch => StatusCode::UNPROCESSABLE_ENTITY,
            Refusal::VersionRequired => StatusCode::PRECONDITION_REQUIRED,
        };
        let problem = Self::new(status, refusal.code(), &refusal);
        match refusal {
            Refusal::InvalidInput { field, .. } => Self { field: Some(field), ..problem },
            Refusal::AlreadyImported(id) => Self { request_id: Some(id), ..problem },
            Refusal::Transition(error) => Self {
                request_id: Some(error.request_id),
                from: Some(error.from),
                to: Some(error.to),
                expected_version: error.conflict.map(|conflict| conflict.expected_version),
                actual_version: error.conflict.map(|conflict| conflict.actual_version),
                ..problem
            },
            _ => problem,
        }
    }
}

/// The log gets the whole story. The caller gets what they can act on, without paths, hosts or SQL.
impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        if !matches!(error, Error::Refused(_)) {
            tracing::warn!(%error, "a call could not be served");
        }
        Self::unlogged(error)
    }
}

impl Problem {
    pub fn unlogged(error: Error) -> Self {
        let detail = match &error {
            Error::Refused(refusal) => return refusal.clone().into(),
            Error::Store(
                StoreError::Held
                | StoreError::Busy
                | StoreError::ClockSkew(_)
                | StoreError::ProjectionStale
                | StoreError::Forked { .. }
                | StoreError::FolderGone
                | StoreError::TooNew(_),
            )
            | Error::Key(crate::KeyError::Replaced { .. }) => error.to_string(),
            Error::Store(StoreError::Unreachable(_)) => {
                "the database cannot be reached; try again, with the same idempotency key".into()
            }
            Error::Key(_) => "the server cannot use this ledger's signing key; its log says why".into(),
            _ => "the database cannot do this now; the server's log says why".into(),
        };
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", detail)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, axum::Json(self)).into_response();
        let mut set = |name, value| response.headers_mut().insert(name, HeaderValue::from_static(value));
        set(header::CONTENT_TYPE, "application/problem+json");
        match status {
            StatusCode::UNAUTHORIZED => set(header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => set(header::RETRY_AFTER, "1"),
            _ => None,
        };
        response
    }
}

//! Answers an error with a problem document.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::api::Problem;
use crate::{Error, StoreError};

impl Problem {
    pub(crate) fn new(status: StatusCode, code: &str, detail: impl ToString) -> Self {
        Self {
            title: status.canonical_reason().unwrap_or_default().into(),
            status: status.as_u16(),
            code: code.into(),
            detail: detail.to_string(),
            ..Self::default()
        }
    }

    pub(crate) fn rate_limited(detail: impl ToString) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", detail)
    }

    /// Says what the caller can act on, without paths, hosts or SQL.
    pub(crate) fn unlogged(error: Error) -> Self {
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

impl From<Box<Problem>> for Problem {
    fn from(problem: Box<Problem>) -> Self {
        *problem
    }
}

/// Logs the whole error, unless it is a refusal.
impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        if !matches!(error, Error::Refused(_)) {
            tracing::warn!(%error, "a call could not be served");
        }
        Self::unlogged(error)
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

//! An error as an RFC 9457 problem document, and the way from a refusal to one and back.

use serde::{Deserialize, Serialize};

use crate::domain::{Conflict, Refusal, RequestId, State, TransitionError, Version};

/// Why a call did not do its job.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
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

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let (status, title) = match refusal {
            Refusal::InvalidInput { .. } => (400, "Bad Request"),
            Refusal::TooLarge(_) => (413, "Payload Too Large"),
            Refusal::Unauthenticated => (401, "Unauthorized"),
            Refusal::Forbidden(_)
            | Refusal::SelfApproval
            | Refusal::SignatureRequired
            | Refusal::BadSignature(_) => (403, "Forbidden"),
            Refusal::NotFound => (404, "Not Found"),
            Refusal::Transition(_)
            | Refusal::AlreadyVoted
            | Refusal::DigestMismatch
            | Refusal::StaleAttempt
            | Refusal::NotDue
            | Refusal::Held
            | Refusal::Frozen
            | Refusal::Moved
            | Refusal::AlreadyImported(_) => (409, "Conflict"),
            Refusal::IdempotencyMismatch => (422, "Unprocessable Entity"),
            Refusal::VersionRequired => (428, "Precondition Required"),
        };
        let (title, code, detail) = (title.into(), refusal.code().into(), refusal.to_string());
        let problem = Self { title, status, code, detail, ..Self::default() };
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

impl Problem {
    /// The refusal that it tells of. A problem of the server's own, such as `unavailable`, has none.
    pub fn refusal(&self) -> Option<Refusal> {
        let transition = |conflict| {
            Some(TransitionError { request_id: self.request_id?, from: self.from?, to: self.to?, conflict })
        };
        Some(match self.code.as_str() {
            "invalid_input" => {
                let field = self.field.as_deref().unwrap_or("body");
                let problem = self.detail.strip_prefix(&format!("{field}: ")).unwrap_or(&self.detail);
                Refusal::invalid(field, problem)
            }
            "too_large" => Refusal::TooLarge(self.detail.clone()),
            "unauthenticated" => Refusal::Unauthenticated,
            "forbidden" => Refusal::Forbidden(self.detail.clone()),
            "self_approval" => Refusal::SelfApproval,
            "signature_required" => Refusal::SignatureRequired,
            "bad_signature" => Refusal::BadSignature(self.detail.split_once(": ")?.1.into()),
            "not_found" => Refusal::NotFound,
            "version_conflict" => {
                let (expected_version, actual_version) = (self.expected_version?, self.actual_version?);
                transition(Some(Conflict { expected_version, actual_version }))?.into()
            }
            "invalid_transition" => transition(None)?.into(),
            "already_voted" => Refusal::AlreadyVoted,
            "digest_mismatch" => Refusal::DigestMismatch,
            "stale_attempt" => Refusal::StaleAttempt,
            "held" => Refusal::Held,
            "not_due" => Refusal::NotDue,
            "frozen" if self.detail == Refusal::Moved.to_string() => Refusal::Moved,
            "frozen" => Refusal::Frozen,
            "already_imported" => Refusal::AlreadyImported(self.request_id?),
            "idempotency_mismatch" => Refusal::IdempotencyMismatch,
            "version_required" => Refusal::VersionRequired,
            _ => return None,
        })
    }
}

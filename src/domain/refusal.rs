//! The ways in which the ledger says no.

use serde::{Deserialize, Serialize};

use super::{RequestId, State, Version};

/// Why a command was turned down. The request that it named was not changed by it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A value is malformed or makes no sense.
    #[error("{field}: {problem}")]
    #[non_exhaustive]
    InvalidInput {
        /// The field that holds it.
        field: String,
        /// What is wrong with it.
        problem: String,
    },
    /// The input is over a size limit.
    #[error("{0}")]
    TooLarge(String),
    /// The token is not valid, or its principal was removed or suspended.
    #[error("the token is missing, unknown or revoked, or the principal is unknown, suspended or removed")]
    Unauthenticated,
    /// The caller may not do this.
    #[error("{0}")]
    Forbidden(String),
    /// The caller made or amended the request, or it was made for them.
    #[error("you made or amended this request, or it was made for you, so someone else must approve it")]
    SelfApproval,
    /// The controls want this signed.
    #[error("the controls want this signed with a key of yours: use a passkey on the web pages, or --sign")]
    SignatureRequired,
    /// The signature that came with it does not hold.
    #[error("the signature does not hold: {0}")]
    BadSignature(String),
    /// There is no such request, or the caller may not see it.
    #[error("there is no such request, or you may not see it")]
    NotFound,
    /// The request cannot make this move, or it changed since the caller saw it.
    #[error(transparent)]
    Transition(#[from] TransitionError),
    /// The caller's vote is already counted.
    #[error("you have already voted, or your deputy has for you, and one person fills one seat")]
    AlreadyVoted,
    /// The digest given is not that of what was approved.
    #[error("the digest is not that of this request as it stands; read it again before you claim it")]
    DigestMismatch,
    /// The report is about another attempt than the current one.
    #[error("that is not the current attempt of this request")]
    StaleAttempt,
    /// Its `pay_on` has not come.
    #[error("it is not to be paid before its `pay_on`")]
    NotDue,
    /// Someone who may vote on it has put it on hold.
    #[error("it is on hold, until whoever holds it or an admin lifts that")]
    Held,
    /// An admin has frozen all claims.
    #[error("claims are frozen until two admins unfreeze them")]
    Frozen,
    /// The embedded database is not where it was made, so it may be a copy.
    #[error(
        "claims are frozen, because the data folder was copied or moved; if no other copy will ever be served, \
         its operator runs `countersign recover --moved`"
    )]
    Moved,
    /// The row of a payment list already has a request.
    #[error("this row was already imported, as request {0}")]
    AlreadyImported(RequestId),
    /// The idempotency key was used for something else.
    #[error("you have already used this idempotency key for another command, target, version or body")]
    IdempotencyMismatch,
    /// The request was amended, so a vote must say which version it is for.
    #[error("this request was amended; read it and approve with its `expected_version`")]
    VersionRequired,
}

impl Refusal {
    pub(crate) fn invalid(field: impl Into<String>, problem: impl ToString) -> Self {
        Self::InvalidInput { field: field.into(), problem: problem.to_string() }
    }

    pub(crate) fn forbidden(reason: impl Into<String>) -> Self {
        Self::Forbidden(reason.into())
    }

    /// The stable name of this kind of refusal, as HTTP answers and the log give it.
    pub fn code(&self) -> &'static str {
        match self {
            Self::InvalidInput { .. } => "invalid_input",
            Self::TooLarge(_) => "too_large",
            Self::Unauthenticated => "unauthenticated",
            Self::Forbidden(_) => "forbidden",
            Self::SelfApproval => "self_approval",
            Self::SignatureRequired => "signature_required",
            Self::BadSignature(_) => "bad_signature",
            Self::NotFound => "not_found",
            Self::Transition(TransitionError { conflict: Some(_), .. }) => "version_conflict",
            Self::Transition(_) => "invalid_transition",
            Self::AlreadyVoted => "already_voted",
            Self::DigestMismatch => "digest_mismatch",
            Self::StaleAttempt => "stale_attempt",
            Self::NotDue => "not_due",
            Self::Held => "held",
            Self::Frozen | Self::Moved => "frozen",
            Self::AlreadyImported(_) => "already_imported",
            Self::IdempotencyMismatch => "idempotency_mismatch",
            Self::VersionRequired => "version_required",
        }
    }

    /// Whether the refusal is logged. Malformed input, unknown callers and repeats are not.
    pub(crate) fn is_recorded(&self) -> bool {
        !matches!(
            self,
            Self::InvalidInput { .. }
                | Self::TooLarge(_)
                | Self::Unauthenticated
                | Self::AlreadyImported(_)
                | Self::IdempotencyMismatch
        )
    }
}

/// A request could not be moved. Losing a race is one kind of this: then `conflict` is set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub struct TransitionError {
    /// The request.
    pub request_id: RequestId,
    /// The state that it is in now.
    pub from: State,
    /// The state that was asked for.
    pub to: State,
    /// The two versions, if the request changed after the caller saw it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Conflict>,
}

/// The version that a caller saw, and the one that the request has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conflict {
    /// The version that the caller saw.
    pub expected_version: Version,
    /// The version that the request has now.
    pub actual_version: Version,
}

impl std::fmt::Display for TransitionError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { from, to, conflict, .. } = self;
        match conflict {
            Some(Conflict { expected_version, actual_version }) => write!(
                f,
                "the request is {from} at version {actual_version}, and you saw version {expected_version}; read it again"
            ),
            None if from == to => write!(f, "the request is already {from}"),
            None => write!(f, "the request is {from}, so this cannot make it {to}"),
        }
    }
}

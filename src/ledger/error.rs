//! The one error type of the public API.

use super::KeyError;
use crate::domain::{Refusal, TransitionError};
use crate::store::StoreError;

/// Why a call did not do its job.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The ledger said no. The command certainly had no effect.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The database failed. The command may or may not have taken effect.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The signing key could not be used.
    #[error(transparent)]
    Key(#[from] KeyError),
    /// The database has no ledger of this name.
    #[error("there is no ledger named {0:?} in this database; make it with `countersign init`")]
    NoSuchLedger(String),
    /// The database already has a ledger of this name.
    #[error("a ledger named {0:?} already exists in this database; give this one another name")]
    LedgerExists(String),
    /// An export could not be written.
    #[error("{0}")]
    Export(String),
}

impl Error {
    /// The stable name of this kind of error: the `code` of the HTTP answer.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::NoSuchLedger(_) => "not_found",
            Self::LedgerExists(_) => "invalid_input",
            Self::Store(_) | Self::Key(_) | Self::Export(_) => "unavailable",
        }
    }

    /// The move that could not be made, for an invalid transition and for a version conflict alike.
    pub fn transition(&self) -> Option<&TransitionError> {
        match self {
            Self::Refused(Refusal::Transition(error)) => Some(error),
            _ => None,
        }
    }

    /// Whether the caller lost a race: the request changed after they saw it.
    pub fn is_conflict(&self) -> bool {
        self.transition().is_some_and(|error| error.conflict.is_some())
    }
}

/// Lets `?` work on the caller's own statements in a shared transaction.
impl From<tokio_postgres::Error> for Error {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Store(error.into())
    }
}

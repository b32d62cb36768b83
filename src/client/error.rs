//! Why a call through a client, or a use case that makes such calls, did not do its job.

use std::fmt::Display;
use std::path::Path;

use crate::api::Problem;
use crate::domain::Refusal;
use crate::ledger::Error;

/// Why a call or a use case did not do its job. [`Self::refusal`] says what the ledger refused, whichever
/// kind of client asked.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// The ledger in this process refused the call, or failed.
    #[error(transparent)]
    Ledger(#[from] Error),
    /// A server refused the call, or failed.
    #[error("{}", .0.detail)]
    Server(Box<Problem>),
    /// The ledger refused a part of a use case, such as one line of a list.
    #[error("{detail}")]
    #[non_exhaustive]
    Part {
        /// The ledger's answer.
        refusal: Refusal,
        /// Which part it was, and why.
        detail: String,
    },
    /// Something went wrong on the caller's side, or on the way to the server.
    #[error("{detail}")]
    #[non_exhaustive]
    Other {
        /// The stable name of this kind of error.
        code: &'static str,
        /// What happened and what to do. It may have several lines.
        detail: String,
    },
}

impl ClientError {
    pub(crate) fn other(code: &'static str, detail: impl Display) -> Self {
        Self::Other { code, detail: detail.to_string() }
    }

    /// An argument that makes no sense.
    pub(crate) fn usage(detail: impl Display) -> Self {
        Self::other("usage", detail)
    }

    /// A file or an answer that cannot be used.
    pub(crate) fn invalid(detail: impl Display) -> Self {
        Self::other("invalid_input", detail)
    }

    /// The server said something that its own evidence does not bear out.
    pub(crate) fn untrusted(detail: impl Display) -> Self {
        Self::other("untrusted", detail)
    }

    /// Something that may work another time.
    pub(crate) fn unavailable(detail: impl Display) -> Self {
        Self::other("unavailable", detail)
    }

    /// For `map_err`: what is wrong with a file.
    pub(crate) fn in_file<E: Display>(path: &Path) -> impl Fn(E) -> Self {
        move |error| Self::invalid(format!("{}: {error}", path.display()))
    }

    /// A refusal, after the name of the part that was refused: `line 14: ...`.
    pub(crate) fn in_part(part: impl Display, refusal: Refusal) -> Self {
        Self::Part { detail: format!("{part}: {refusal}"), refusal }
    }

    /// The ledger's refusal, if that is what this is.
    pub fn refusal(&self) -> Option<Refusal> {
        match self {
            Self::Ledger(Error::Refused(refusal)) | Self::Part { refusal, .. } => Some(refusal.clone()),
            Self::Server(problem) => problem.refusal(),
            Self::Ledger(_) | Self::Other { .. } => None,
        }
    }

    /// The stable name of this kind of error.
    pub fn code(&self) -> &str {
        match self {
            Self::Ledger(error) => error.code(),
            Self::Server(problem) => &problem.code,
            Self::Part { refusal, .. } => refusal.code(),
            Self::Other { code, .. } => code,
        }
    }

    /// Whether the command may have taken effect, or may work if it is sent again.
    pub fn is_transient(&self) -> bool {
        matches!(self.code(), "unavailable" | "rate_limited")
    }
}

impl From<Refusal> for ClientError {
    fn from(refusal: Refusal) -> Self {
        Self::Ledger(refusal.into())
    }
}

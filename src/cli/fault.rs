//! Why a command did not do its job, and the exit code that says so.

use std::{fmt::Display, path::Path};

use crate::{api::Problem, client::ClientError, domain::Refusal, ledger::Error};

#[derive(Debug)]
pub enum Fault {
    /// The ledger said no, or something that the command needs failed.
    Problem(Box<Problem>),
    /// Something went wrong on this side. The detail is our own, and may have several lines.
    Local { code: &'static str, detail: String },
    /// The arguments make no sense.
    Usage(String),
    /// The result has been printed, and says what failed.
    Reported,
}

impl Fault {
    pub fn usage(detail: impl Display) -> Self {
        Self::Usage(detail.to_string())
    }

    /// A file or an answer that cannot be used.
    pub fn invalid(detail: impl Display) -> Self {
        Self::local("invalid_input", detail)
    }

    /// Something that may work another time.
    pub fn unavailable(detail: impl Display) -> Self {
        Self::local("unavailable", detail)
    }

    pub fn local(code: &'static str, detail: impl Display) -> Self {
        Self::Local { code, detail: detail.to_string() }
    }

    /// For `map_err`: what is wrong with a file.
    pub fn in_file<E: Display>(path: &Path) -> impl Fn(E) -> Self {
        move |error| Self::invalid(format!("{}: {error}", path.display()))
    }

    /// The stable name of this kind of fault.
    pub fn code(&self) -> &str {
        match self {
            Self::Problem(problem) => &problem.code,
            Self::Local { code, .. } => code,
            Self::Usage(_) => "usage",
            Self::Reported => "check_failed",
        }
    }

    pub fn detail(&self) -> &str {
        match self {
            Self::Problem(problem) => &problem.detail,
            Self::Local { detail, .. } | Self::Usage(detail) => detail,
            Self::Reported => "a check failed",
        }
    }

    /// Whether the command may have taken effect, or may work if it is sent again.
    pub fn is_transient(&self) -> bool {
        matches!(self.code(), "unavailable" | "rate_limited")
    }

    pub fn exit_code(&self) -> u8 {
        if matches!(self, Self::Usage(_)) { 2 } else { 1 }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem.into())
    }
}

/// Whoever runs the library in this process is its operator, and gets the whole cause, which a server
/// keeps from its clients.
impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal.into(),
            error => Self::local(error.code(), error),
        }
    }
}

impl From<ClientError> for Fault {
    fn from(error: ClientError) -> Self {
        match error {
            ClientError::Ledger(error) => error.into(),
            ClientError::Server { problem, .. } => Self::Problem(problem),
            ClientError::Part { refusal, detail } => Problem { detail, ..refusal.into() }.into(),
            ClientError::Other { code: "usage", detail } => Self::Usage(detail),
            ClientError::Other { code, detail } => Self::Local { code, detail },
        }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Problem::from(refusal).into()
    }
}

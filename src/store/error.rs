//! The ways in which the database fails us, as opposed to the ledger saying no.

use std::sync::Arc;

use tokio_postgres::error::SqlState;

/// The database could not do its part. A command that gets this may or may not have taken effect: send
/// it again with the same idempotency key.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The database cannot be reached, or did not answer in time.
    #[error("the database is unavailable: {0}")]
    Unreachable(String),
    /// Another transaction has held the ledger for too long.
    #[error("another transaction is holding the ledger; try again when it has ended")]
    Held,
    /// Too many commands are already waiting for the database. This one had no effect.
    #[error("too many commands are waiting to be written to this ledger; try again")]
    Busy,
    /// This host's clock and the database's disagree.
    #[error("{0}")]
    ClockSkew(String),
    /// The projection was dropped, or is behind the log.
    #[error("the projection is missing or behind the log; run `countersign rebuild`")]
    ProjectionStale,
    /// The log in the database is not the one whose head was saved beside the key, with more at its end.
    #[error(
        "the log does not extend the {saved} events that were last saved for it, so the database was restored \
         or altered and nothing is written, released or signed; bring the newer database back, or go on from \
         this one with `countersign recover --restored --reason TEXT`"
    )]
    #[non_exhaustive]
    Forked {
        /// The size of the log that was last saved.
        saved: u64,
    },
    /// The data folder is no longer where this process opened it.
    #[error(
        "the data folder was renamed, replaced or deleted while in use, so nothing is released; put it back, or \
         stop the server and start it on the folder's new path"
    )]
    FolderGone,
    /// A later version of this program has written here.
    #[error("{0}")]
    TooNew(String),
    /// The database cannot be used as it is set up.
    #[error("{0}")]
    Setup(String),
    /// What is stored is not what this program wrote.
    #[error("the stored log is damaged: {0}")]
    Corrupt(String),
    /// PostgreSQL refused a statement.
    #[error("the database refused: {}", describe(.0))]
    Postgres(#[source] Arc<tokio_postgres::Error>),
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        let Some(refusal) = error.as_db_error() else { return Self::Unreachable(describe(&error)) };
        match refusal.code().code() {
            "CS001" => Self::ClockSkew(refusal.message().into()),
            "CS002" => Self::ProjectionStale,
            _ if *refusal.code() == SqlState::LOCK_NOT_AVAILABLE => Self::Held,
            // A broken connection, or a server that is starting or stopping.
            code if code.starts_with("08") || code.starts_with("57P") => Self::Unreachable(describe(&error)),
            _ => Self::Postgres(Arc::new(error)),
        }
    }
}

impl StoreError {
    /// Whether a transaction was rolled back because its snapshot was out of date.
    pub(crate) fn is_stale_snapshot(&self) -> bool {
        matches!(self, Self::Postgres(error) if error.code() == Some(&SqlState::T_R_SERIALIZATION_FAILURE))
    }

    /// Whether the data of one command may be the cause, so that the rest of its batch could succeed without it.
    /// Nothing was then written.
    pub(crate) fn may_be_due_to_one_command(&self) -> bool {
        // Bad data, a constraint, a limit on sizes, a trigger's exception, and a damaged page.
        const CLASSES: [&str; 6] = ["22", "23", "54", "P0", "XX001", "XX002"];
        let Self::Postgres(error) = self else { return matches!(self, Self::Corrupt(_) | Self::Busy) };
        error.code().is_some_and(|state| CLASSES.iter().any(|class| state.code().starts_with(class)))
    }

    /// For a statement that uses the projection, where a missing table has a known cure.
    pub(super) fn in_projection(self) -> Self {
        let is_missing =
            [SqlState::UNDEFINED_TABLE, SqlState::UNDEFINED_FUNCTION, SqlState::UNDEFINED_OBJECT];
        match &self {
            Self::Postgres(error) if error.code().is_some_and(|code| is_missing.contains(code)) => {
                Self::ProjectionStale
            }
            _ => self,
        }
    }
}

/// PostgreSQL's detail is left out, because it can quote the row, and with it someone's free text.
fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), std::error::Error::source(error)) {
        (Some(refusal), _) => refusal.message().into(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

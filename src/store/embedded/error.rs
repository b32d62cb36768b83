//! What can go wrong with the embedded cluster, and what to do about it.

use std::io;
use std::path::{Path, PathBuf};

/// Why the embedded cluster is not running.
#[derive(Debug, thiserror::Error)]
pub enum ClusterError {
    #[error(
        "{wanted} is not installed, and no download can take its place: {reason}\nInstall it with: {install}"
    )]
    NotInstalled { wanted: String, reason: String, install: String },
    #[error("cannot use {path:?}: {reason}")]
    Unusable { path: PathBuf, reason: String },
    #[error("PostgreSQL does not run as root; create a user named `postgres`, or run as an ordinary user")]
    NoAccount,
    #[error(
        "PostgreSQL cannot be set up as user {0}, who has no entry in /etc/passwd; add one, or pass --database-url"
    )]
    Nameless(u32),
    #[error("the embedded PostgreSQL does not answer; it may be paused, or its disk may have stalled")]
    NoReply,
    #[error("the embedded PostgreSQL {what}; its last words were:\n{log}")]
    Postgres { what: String, log: String },
    #[error("cannot {action} {path:?}: {cause}")]
    Io { action: &'static str, path: PathBuf, cause: io::Error },
}

impl ClusterError {
    pub(super) fn unusable(path: &Path, reason: impl Into<String>) -> Self {
        Self::Unusable { path: path.to_owned(), reason: reason.into() }
    }

    pub(super) fn postgres(what: impl Into<String>, output: &[u8]) -> Self {
        let output = String::from_utf8_lossy(output);
        let lines: Vec<_> = output.lines().collect();
        Self::Postgres { what: what.into(), log: lines[lines.len().saturating_sub(8)..].join("\n") }
    }
}

/// Says what was being done to which path when the operating system refused.
pub(super) fn cannot(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> ClusterError {
    move |cause| ClusterError::Io { action, path: path.to_owned(), cause }
}

//! What can go wrong with the embedded cluster, and what to do about it.

use std::{
    io,
    path::{Path, PathBuf},
};

/// Why the embedded cluster is not running.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClusterError {
    /// No suitable PostgreSQL is installed, and none could be downloaded.
    #[error("{wanted} is not installed, and the download failed: {reason}\nInstall it with: {install}")]
    NotInstalled {
        /// The version that is needed.
        wanted: String,
        /// Why the download failed.
        reason: String,
        /// The command that installs it on this system.
        install: String,
    },
    /// A file or folder is not what it must be.
    #[error("cannot use {path:?}: {reason}")]
    Unusable {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong, and the remedy.
        reason: String,
    },
    /// The program runs as root, and there is nobody else to run PostgreSQL as.
    #[error("PostgreSQL does not run as root; create a user named `postgres`, or run as an ordinary user")]
    NoAccount,
    /// The program's user has no name, which `initdb` insists on.
    #[error(
        "PostgreSQL cannot be set up as user {0}, who has no entry in /etc/passwd; add one, or pass --database-url"
    )]
    Nameless(u32),
    /// PostgreSQL is running, and does not answer.
    #[error("the embedded PostgreSQL does not answer; it may be paused, or its disk may have stalled")]
    NoReply,
    /// PostgreSQL itself gave up, or did not answer.
    #[error("the embedded PostgreSQL {what}; its last words were:\n{log}")]
    Postgres {
        /// What happened.
        what: String,
        /// The end of its output.
        log: String,
    },
    /// The operating system refused.
    #[error("cannot {action} {path:?}: {cause}")]
    Io {
        /// What was tried.
        action: &'static str,
        /// On what.
        path: PathBuf,
        /// The system's answer.
        cause: io::Error,
    },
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

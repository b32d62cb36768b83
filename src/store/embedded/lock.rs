//! Advisory locks on files and folders, which end with the processes that hold them.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Account, ClusterError, cannot};
use crate::bounded;

/// The holder may be downloading PostgreSQL, or waiting for it to recover.
const LOCK_TIMEOUT: Duration = Duration::from_secs(15 * 60);

/// An open file or folder that can be locked.
#[derive(Debug)]
pub(super) struct Lock {
    file: File,
    path: PathBuf,
}

/// Releases its lock when dropped.
pub(super) struct Held<'a>(&'a Lock);

impl Lock {
    /// Opens a lock file, creating it if need be. Its contents mean nothing.
    pub(super) fn file(path: &Path, account: Account) -> Result<Self, ClusterError> {
        Ok(Self { file: account.open_own_file(path)?, path: path.to_owned() })
    }

    pub(super) fn folder(path: &Path) -> Result<Self, ClusterError> {
        Ok(Self { file: File::open(path).map_err(cannot("open", path))?, path: path.to_owned() })
    }

    /// Waits for the exclusive lock.
    pub(super) fn hold(&self) -> Result<Held<'_>, ClusterError> {
        self.wait_for(File::try_lock)?;
        Ok(Held(self))
    }

    /// Waits for the exclusive lock, and returns the descriptor that carries it, for a child to inherit.
    pub(super) fn into_held(self) -> Result<File, ClusterError> {
        self.wait_for(File::try_lock)?;
        Ok(self.file)
    }

    /// Takes a shared lock, until [`Self::release`].
    pub(super) fn share(&self) -> Result<(), ClusterError> {
        self.wait_for(File::try_lock_shared)
    }

    /// Closing the file would not do: a child that another thread is just starting has a copy of it.
    pub(super) fn release(&self) {
        // Should this fail, the lock still ends when the file is closed.
        let _ = self.file.unlock();
    }

    pub(super) fn is_held_elsewhere(&self) -> Result<bool, ClusterError> {
        match self.file.try_lock() {
            Ok(()) => {
                self.release();
                Ok(false)
            }
            Err(TryLockError::WouldBlock) => Ok(true),
            Err(TryLockError::Error(cause)) => Err(cannot("lock", &self.path)(cause)),
        }
    }

    fn wait_for(&self, try_lock: fn(&File) -> Result<(), TryLockError>) -> Result<(), ClusterError> {
        bounded::lock(LOCK_TIMEOUT, || try_lock(&self.file)).map_err(cannot("lock", &self.path))
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.0.release();
    }
}

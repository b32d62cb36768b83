//! What lets a file for the bank be finished after a crash, and appear exactly once.
//!
//! Two hidden files stand beside it while it is made. The *journal* has the plan as its first line, which
//! is on disk before any claim, and the contents of the finished *draft* as its second. The draft then
//! becomes the file by one rename. So a second line with no draft proves that the file has appeared, wherever
//! it is now; and in every other state nobody has seen a row.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Plan, Written};
use crate::atomic_file::{self, is_taken};
use crate::client::ClientError;

/// Locked for as long as it lives.
#[derive(Debug)]
pub struct Journal {
    log: File,
    path: PathBuf,
    draft: PathBuf,
    target: PathBuf,
}

impl Journal {
    pub fn beside(target: &Path) -> Result<Self, ClientError> {
        let name = target.file_name().filter(|_| !target.as_os_str().as_encoded_bytes().ends_with(b"/"));
        let name = name.ok_or_else(|| ClientError::usage("--to-file takes the name of a file"))?;
        let hidden =
            |ending: &str| target.with_file_name(OsString::from_iter([".".as_ref(), name, ending.as_ref()]));
        let path = hidden(".journal");
        let busy = || ClientError::other("busy", format!("another command is writing {}", target.display()));
        let log = lock(&path).map_err(ClientError::in_file(target))?.ok_or_else(busy)?;
        Ok(Self { log, path, draft: hidden(".draft"), target: target.into() })
    }

    /// The plan of an earlier command, with the file's contents if that has appeared. A draft is never trusted: a
    /// payment in it may have been given up, and claimed for another file, since it was written.
    pub(super) fn recover(&mut self) -> Result<Option<(Plan, Option<Written>)>, ClientError> {
        let mut bytes = Vec::new();
        self.log.read_to_end(&mut bytes).map_err(ClientError::in_file(&self.path))?;
        // Nothing was done on the strength of a line that was not written whole.
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let has_draft = is_taken(&self.draft).map_err(ClientError::in_file(&self.draft))?;
        let (recovered, kept) = match (lines.next(), lines.next()) {
            (None, _) => (None, 0),
            (Some(plan), Some(contents)) if !has_draft => {
                return Ok(Some((self.parse(plan)?, Some(self.parse(contents)?))));
            }
            (Some(plan), _) => (Some((self.parse(plan)?, None)), plan.len()),
        };
        self.log.set_len(kept as u64).map_err(ClientError::in_file(&self.path))?;
        self.log.sync_all().map_err(ClientError::in_file(&self.path))?;
        Ok(recovered)
    }

    fn parse<T: DeserializeOwned>(&self, line: &[u8]) -> Result<T, ClientError> {
        serde_json::from_slice(line)
            .map_err(|error| ClientError::invalid(format!("{} is damaged: {error}", self.path.display())))
    }

    pub fn ensure_target_is_free(&self) -> Result<(), ClientError> {
        let exists = is_taken(&self.target).map_err(ClientError::in_file(&self.target))?;
        if exists { Err(self.taken()) } else { Ok(()) }
    }

    fn taken(&self) -> ClientError {
        let detail = format!("{} exists, and is never overwritten", self.target.display());
        ClientError::other("already_exists", detail)
    }

    /// Returns once the entry, and the names of both hidden files, would survive a loss of power.
    pub fn append(&mut self, entry: &impl Serialize) -> Result<(), ClientError> {
        let mut append = || {
            atomic_file::sync_folder_of(&self.path)?;
            self.log.write_all((serde_json::to_string(entry)? + "\n").as_bytes())?;
            self.log.sync_all()
        };
        append().map_err(ClientError::in_file(&self.path))
    }

    pub fn new_draft(&self) -> Result<File, ClientError> {
        remove(&self.draft).map_err(ClientError::in_file(&self.draft))?;
        File::create_new(&self.draft).map_err(ClientError::in_file(&self.draft))
    }

    pub fn publish(&mut self, draft: File, contents: &Written) -> Result<(), ClientError> {
        draft.sync_all().map_err(ClientError::in_file(&self.draft))?;
        self.append(contents)?;
        match atomic_file::rename_new(&self.draft, &self.target) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(self.taken()),
            outcome => outcome.map_err(ClientError::in_file(&self.target)),
        }
    }

    /// For when no claim is left that has not reached the file.
    pub fn close(self) -> Result<(), ClientError> {
        remove(&self.draft).and_then(|()| remove(&self.path)).map_err(ClientError::in_file(&self.path))
    }
}

/// A command that stopped before it had a plan leaves nothing behind.
impl Drop for Journal {
    fn drop(&mut self) {
        if self.log.metadata().is_ok_and(|log| log.len() == 0 && log.nlink() > 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// `None` if another process has it.
fn lock(path: &Path) -> io::Result<Option<File>> {
    let log = File::options().read(true).append(true).create(true).mode(0o600).open(path)?;
    match log.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
        // Its holder may have finished, and removed it, between the opening and the locking.
        Ok(()) => {
            let inode = log.metadata()?.ino();
            Ok(fs::metadata(path).is_ok_and(|named| named.ino() == inode).then_some(log))
        }
    }
}

fn remove(path: &Path) -> io::Result<()> {
    if is_taken(path)? { fs::remove_file(path) } else { Ok(()) }
}

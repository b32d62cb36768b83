//! The hidden draft that becomes a bank file by one rename.
//!
//! Its name holds the idempotency key of its release, and is on disk before that is ordered. So while a draft exists,
//! its file has not appeared and can be had again; and once the file has appeared, nothing asks for it a second time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::atomic_file::{self, folder_of, is_taken};
use crate::bounded;
use crate::client::ClientError;
use crate::domain::Timestamp;

const ENDING: &str = ".release";
/// What a draft holds until it is published, if its file is to be checked against witnesses.
const WITNESSED: &str = "witnessed\n";

/// Locked for as long as it lives.
#[derive(Debug)]
pub struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
    pub key: String,
    pub begun_at: Timestamp,
    /// Whether an earlier command left it.
    pub is_resumed: bool,
    /// Whether a release may have been made under its key.
    pub is_in_use: bool,
}

impl Draft {
    /// A draft is taken up only in its own `scope`. Under any other, its key would make a second release.
    pub fn beside(target: &Path, scope: &str) -> Result<Self, ClientError> {
        let (start, failed) = (format!(".{}.", name_of(target)?), ClientError::in_file(target));
        // Held only while the draft is found or made, so that two commands do not each make one.
        let folder = File::open(folder_of(target)).and_then(|it| it.lock().map(|()| it)).map_err(&failed)?;
        let earlier = earlier_key(folder_of(target), &start).map_err(&failed)?;
        let is_resumed = earlier.is_some();
        let key = earlier.unwrap_or_else(|| format!("{scope}-{}", Uuid::new_v4().simple()));
        let path = target.with_file_name(format!("{start}{key}{ENDING}"));
        let file = File::options().write(true).create_new(!is_resumed).open(&path).map_err(&failed)?;
        let busy = || ClientError::other("busy", format!("another command is writing {}", target.display()));
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(busy()),
            Err(TryLockError::Error(error)) => return Err(failed(error)),
            // Its holder may have renamed it between the opening and the locking.
            Ok(()) if !is_taken(&path).map_err(&failed)? => return Err(busy()),
            Ok(()) => {}
        }
        let begun_at =
            DateTime::<Utc>::from(file.metadata().and_then(|it| it.modified()).map_err(&failed)?).into();
        let draft =
            Self { file, path, target: target.into(), key, begun_at, is_resumed, is_in_use: is_resumed };
        folder.sync_all().map_err(failed)?;
        if !draft.key.starts_with(scope) {
            let detail =
                "was begun by somebody else, on another ledger or with other options; finish it that way";
            return Err(ClientError::other("unfinished", format!("{} {detail}", target.display())));
        }
        ensure_is_free(target).map(|()| draft)
    }

    /// A release that a witness has not vouched for must not slip out because an option was left off the next try.
    pub fn ensure_trust_is_kept(&mut self, trusts_witnesses: bool) -> Result<(), ClientError> {
        if trusts_witnesses {
            let mark = || {
                // The next try reads this time as `begun_at`, so the mark must not move it.
                let begun_at = self.file.metadata()?.modified()?;
                self.file.write_all_at(WITNESSED.as_bytes(), 0)?;
                self.file.set_len(WITNESSED.len() as u64)?;
                self.file.set_modified(begun_at)?;
                self.file.sync_all()
            };
            mark().map_err(ClientError::in_file(&self.path))?;
        } else if bounded::read_text(&self.path).is_ok_and(|text| text == WITNESSED) {
            let detail = "was begun with witnesses; finish it that way, or give its release up and choose another name";
            return Err(ClientError::other("unfinished", format!("{} {detail}", self.target.display())));
        }
        Ok(())
    }

    pub fn publish(mut self, text: &str) -> Result<(), ClientError> {
        let mut write = || {
            self.file.set_len(0)?;
            self.file.write_all(text.as_bytes())?;
            self.file.sync_all()
        };
        write().map_err(ClientError::in_file(&self.path))?;
        rename_to(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.is_in_use {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn earlier_key(folder: &Path, start: &str) -> io::Result<Option<String>> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        let key = name.to_str().and_then(|name| name.strip_prefix(start)?.strip_suffix(ENDING));
        // The draft of `a.csv.old` also starts like that of `a.csv`.
        if let Some(key) = key.filter(|key| !key.contains('.')) {
            return Ok(Some(key.into()));
        }
    }
    Ok(None)
}

pub fn name_of(target: &Path) -> Result<String, ClientError> {
    let name = target.file_name().filter(|_| !target.as_os_str().as_encoded_bytes().ends_with(b"/"));
    let no_name = || ClientError::usage(format!("{} is not the name of a file", target.display()));
    Ok(name.ok_or_else(no_name)?.to_string_lossy().into())
}

pub fn ensure_is_free(target: &Path) -> Result<(), ClientError> {
    if is_taken(target).map_err(ClientError::in_file(target))? { Err(taken(target)) } else { Ok(()) }
}

pub fn rename_to(draft: &Path, target: &Path) -> Result<(), ClientError> {
    match atomic_file::rename_new(draft, target) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(taken(target)),
        outcome => outcome.map_err(ClientError::in_file(target)),
    }
}

fn taken(target: &Path) -> ClientError {
    ClientError::other("already_exists", format!("{} exists, and is never overwritten", target.display()))
}

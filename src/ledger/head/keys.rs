//! The folder, outside the database, that holds each ledger's signing key and its last saved head.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use crate::evidence::SigningKey;
use crate::ledger::database::is_ledger_name;
use crate::{atomic_file, bounded};

const LOCK_TIMEOUT: Duration = Duration::from_secs(20);

/// Why a signing key could not be used.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum KeyError {
    /// A file could not be read or written.
    #[error("{}: {problem}", path.display())]
    #[non_exhaustive]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// The ledger's key was rotated from another data folder.
    #[error(
        "the signing key of the ledger {ledger:?} was rotated, and this data folder holds an earlier one; \
         copy keys/{ledger}.key from the folder where `countersign key rotate` ran"
    )]
    #[non_exhaustive]
    Replaced {
        /// The ledger's name.
        ledger: String,
    },
}

/// Where signing keys are kept: `LEDGER.key` and `LEDGER.head` in one folder, for its owner's eyes alone.
/// During a rotation there is also `LEDGER.next`.
#[derive(Debug, Clone)]
pub struct Keys {
    folder: PathBuf,
    /// Set once heads are saved in the folder. If it goes missing after that, it is not made again.
    is_pinned: Arc<AtomicBool>,
    /// One for each lock file. Callers wait on these and not on the file, since waiting on a file takes a thread
    /// each, and could leave none for the lock's holder.
    mutexes: Arc<Mutex<BTreeMap<PathBuf, Arc<tokio::sync::Mutex<()>>>>>,
}

/// Keeps every other task and process from a lock, until it is dropped.
pub(crate) struct Turn {
    _lock: File,
    _mutex: OwnedMutexGuard<()>,
}

pub(crate) async fn off_the_runtime<T: Send + 'static>(
    path: PathBuf,
    work: impl FnOnce() -> Result<T, KeyError> + Send + 'static,
) -> Result<T, KeyError> {
    let result = tokio::task::spawn_blocking(work).await;
    result.map_err(at(&path))?
}

pub(crate) fn at<E: ToString>(path: &Path) -> impl Fn(E) -> KeyError {
    move |error| KeyError::File { path: path.into(), problem: error.to_string() }
}

impl Keys {
    /// The `keys` folder inside a data folder. It is made when the first key is.
    pub fn in_data_dir(data_dir: impl AsRef<Path>) -> Self {
        Self { folder: data_dir.as_ref().join("keys"), is_pinned: Arc::default(), mutexes: Arc::default() }
    }

    /// Makes the folder for the last time, for these keys and all their clones. A folder that was made again after a
    /// rename would take the heads that belong in the renamed one.
    pub(crate) fn pinned(&self) -> Self {
        // A failure shows at the folder's first use.
        self.is_pinned.fetch_or(self.make_folder().is_ok(), Ordering::Relaxed);
        self.clone()
    }

    pub(crate) fn is_gone(&self) -> bool {
        self.is_pinned.load(Ordering::Relaxed) && !self.folder.is_dir()
    }

    fn make_folder(&self) -> Result<(), KeyError> {
        if self.is_pinned.load(Ordering::Relaxed) {
            return Ok(());
        }
        fs::DirBuilder::new().recursive(true).mode(0o700).create(&self.folder).map_err(at(&self.folder))
    }

    pub(crate) fn path(&self, ledger: &str, extension: &str) -> PathBuf {
        self.folder.join(format!("{ledger}.{extension}"))
    }

    pub(crate) fn has_key_of(&self, ledger: &str) -> bool {
        self.path(ledger, "key").exists()
    }

    /// Whether a ledger of this name was made with these keys, in whichever database.
    pub(crate) fn has_signed_for(&self, ledger: &str) -> bool {
        self.path(ledger, "head").exists()
    }

    /// Takes turns with whoever else uses this ledger's keys.
    pub(crate) async fn lock(&self, ledger: &str) -> Result<Turn, KeyError> {
        self.in_turn(self.path(ledger, "lock"), Ok).await
    }

    /// Takes a lock, and hands it to `work`, which may block.
    pub(crate) async fn in_turn<T: Send + 'static>(
        &self,
        lock: PathBuf,
        work: impl FnOnce(Turn) -> Result<T, KeyError> + Send + 'static,
    ) -> Result<T, KeyError> {
        let mutex = self.mutexes.lock().entry(lock.clone()).or_default().clone();
        let mutex = tokio::time::timeout(LOCK_TIMEOUT, mutex.lock_owned()).await;
        let (keys, mutex) = (self.clone(), mutex.map_err(io::Error::from).map_err(at(&lock))?);
        off_the_runtime(lock.clone(), move || {
            keys.make_folder()?;
            let file =
                File::options().append(true).create(true).mode(0o600).open(&lock).map_err(at(&lock))?;
            bounded::lock(LOCK_TIMEOUT, || file.try_lock()).map_err(at(&lock))?;
            work(Turn { _lock: file, _mutex: mutex })
        })
        .await
    }

    /// The key for a ledger that is about to be made. A key that an interrupted `init` left is used again. A key
    /// with a saved head belongs to an existing ledger, and is refused.
    pub(crate) fn new_key(&self, ledger: &str) -> Result<SigningKey, KeyError> {
        let path = self.path(ledger, "key");
        if self.has_signed_for(ledger) {
            return Err(at(&path)("this is the key of another ledger of that name; use another data folder"));
        }
        read_or_generate(&path, &format!("countersign/{ledger}/{}", uuid::Uuid::new_v4().simple()))
    }

    /// The key that is to take over. It is on disk before any event names it. One that an interrupted rotation
    /// left is used again, since the event that names it may yet be committed. The caller holds the lock.
    pub(crate) fn next_key(&self, ledger: &str, origin: &str) -> Result<SigningKey, KeyError> {
        read_or_generate(&self.path(ledger, "next"), origin)
    }

    /// Fails unless the folder holds a key of this very ledger, in force or not.
    pub(crate) fn ensure_holds(&self, ledger: &str, origin: &str) -> Result<(), KeyError> {
        let path = self.path(ledger, "key");
        let is_its_key = read_key(&path)?.verifier().name() == origin;
        if is_its_key { Ok(()) } else { Err(at(&path)("this is the key of another ledger")) }
    }

    /// The key that the log says is in force. If it is still in `LEDGER.next`, this finishes the rotation by renaming
    /// it over the outgoing key. The caller holds the lock.
    pub(crate) fn key(&self, ledger: &str, verifier_key: &str) -> Result<SigningKey, KeyError> {
        let (path, next) = (self.path(ledger, "key"), self.path(ledger, "next"));
        let is_in_force = |key: &SigningKey| key.verifier().to_string() == verifier_key;
        if read_key(&next).is_ok_and(|key| is_in_force(&key)) {
            atomic_file::rename(&next, &path).map_err(at(&path))?;
        }
        let key = read_key(&path)?;
        if is_in_force(&key) { Ok(key) } else { Err(KeyError::Replaced { ledger: ledger.into() }) }
    }

    /// The files that hold keys, by name.
    pub(crate) fn secrets(&self) -> Result<BTreeMap<String, String>, KeyError> {
        let mut secrets = BTreeMap::new();
        for entry in fs::read_dir(&self.folder).map_err(at(&self.folder))? {
            let entry = entry.map_err(at(&self.folder))?;
            if let Some(name) = entry.file_name().to_str().filter(|name| is_secret(name)) {
                secrets.insert(name.into(), fs::read_to_string(entry.path()).map_err(at(&entry.path()))?);
            }
        }
        Ok(secrets)
    }

    /// Writes one of [`Self::secrets`] into a folder that nobody else uses yet.
    pub(crate) fn add_secret(&self, name: &str, text: &str) -> Result<(), KeyError> {
        if !is_secret(name) {
            return Err(at(&self.folder)(format!("{name:?} is not the name of a key")));
        }
        self.make_folder()?;
        replace(&self.folder.join(name), text)
    }
}

/// The caller holds the lock.
pub(super) fn replace(path: &Path, text: &str) -> Result<(), KeyError> {
    atomic_file::write(path, atomic_file::PRIVATE, text).map_err(at(path))
}

fn is_secret(file_name: &str) -> bool {
    matches!(file_name.split_once('.'), Some((ledger, "key" | "next")) if is_ledger_name(ledger))
}

fn read_or_generate(path: &Path, origin: &str) -> Result<SigningKey, KeyError> {
    if !path.exists() {
        replace(path, &format!("{}\n", SigningKey::new(origin, rand::random()).to_secret_text()))?;
    }
    read_key(path)
}

fn read_key(path: &Path) -> Result<SigningKey, KeyError> {
    SigningKey::from_secret_text(&fs::read_to_string(path).map_err(at(path))?).map_err(at(path))
}

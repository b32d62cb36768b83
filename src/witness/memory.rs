//! A witness's folder: its key, and what it must never forget.

use std::fmt;
use std::fs::{self, DirBuilder, File};
use std::io::ErrorKind;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Accepted;
use crate::atomic_file::{self, PRIVATE};
use crate::bounded;
use crate::client::ClientError;
use crate::domain::{Digest, Position, Timestamp};
use crate::evidence::{Cosigner, VerifierKey};

const KEY_FILE: &str = "witness.key";
const MEMORY_FILE: &str = "witness.json";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Memory {
    /// The log's key as the witness's owner first gave it, and the one in force.
    #[serde(with = "as_text")]
    pub first_key: VerifierKey,
    #[serde(with = "as_text")]
    pub key: VerifierKey,
    pub cosigned: Option<Cosigned>,
    pub audits: bool,
    pub has_signers: bool,
    pub alarm: Option<Alarm>,
    pub restores: Vec<Accepted>,
}

/// The latest checkpoint.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cosigned {
    pub size: u64,
    pub root: Digest,
    /// When it was first seen.
    pub since: Timestamp,
    pub note: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Alarm {
    pub at: Timestamp,
    pub position: Option<Position>,
    pub problem: String,
}

impl Alarm {
    pub fn sound(&self) {
        tracing::error!(finding = self.to_string(), "ALARM: nothing more is cosigned");
    }
}

impl fmt::Display for Alarm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::audit::Finding { position: self.position, problem: self.problem.clone() }.fmt(f)
    }
}

mod as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::evidence::VerifierKey;

    pub fn serialize<S: Serializer>(key: &VerifierKey, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(key)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<VerifierKey, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// Locked for as long as it lives. Two processes with one key could cosign two logs.
pub struct Folder {
    path: PathBuf,
    pub key: Cosigner,
    _lock: File,
}

impl Folder {
    pub fn is_at(path: &Path) -> bool {
        path.join(KEY_FILE).exists()
    }

    pub fn open(path: &Path, log: &VerifierKey) -> Result<(Self, Memory), ClientError> {
        let made = DirBuilder::new().recursive(true).mode(0o700).create(path);
        let lock = made.and_then(|()| File::open(path)).map_err(ClientError::in_file(path))?;
        let busy = |_| {
            ClientError::other("busy", format!("a witness is running in {}; stop it first", path.display()))
        };
        lock.try_lock().map_err(busy)?;
        let (key_file, memory_file) = (path.join(KEY_FILE), path.join(MEMORY_FILE));
        let key = match bounded::read_text(&key_file) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                // The memory is written before the key. So a key with no memory has lost it, and `open` then fails.
                let (first_key, key, restores) = (log.clone(), log.clone(), Vec::new());
                let memory = Memory {
                    first_key,
                    key,
                    cosigned: None,
                    audits: false,
                    has_signers: false,
                    alarm: None,
                    restores,
                };
                if !fs::exists(&memory_file).map_err(ClientError::in_file(&memory_file))? {
                    save(path, &memory)?;
                }
                let key = Cosigner::new(
                    &format!("countersign/witness/{:016x}", rand::random::<u64>()),
                    rand::random(),
                );
                atomic_file::write(&key_file, PRIVATE, key.to_secret_text())
                    .map_err(ClientError::in_file(&key_file))?;
                key
            }
            text => Cosigner::from_secret_text(&text.map_err(ClientError::in_file(&key_file))?)
                .map_err(ClientError::in_file(&key_file))?,
        };
        let text = bounded::read_text(&memory_file).map_err(ClientError::in_file(&memory_file))?;
        let memory: Memory = serde_json::from_str(&text).map_err(ClientError::in_file(&memory_file))?;
        if ![&memory.first_key, &memory.key].contains(&log) {
            let known = &memory.first_key;
            return Err(ClientError::usage(format!(
                "{} is the witness of {known}; pass that as --log",
                path.display()
            )));
        }
        Ok((Self { path: path.into(), key, _lock: lock }, memory))
    }

    pub fn save(&self, memory: &Memory) -> Result<(), ClientError> {
        save(&self.path, memory)
    }
}

fn save(folder: &Path, memory: &Memory) -> Result<(), ClientError> {
    let (file, json) =
        (folder.join(MEMORY_FILE), serde_json::to_string_pretty(memory).map_err(ClientError::invalid)?);
    atomic_file::write(&file, PRIVATE, json).map_err(ClientError::in_file(&file))
}

//! Backs up a data folder, keys included, restores one, and accepts that one was moved.
//!
//! A backup is a tar file: a line that names its format, the signing keys, and a dump of the database.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use chrono::Utc;
use serde::Serialize;
use tokio::sync::oneshot;

use crate::atomic_file::{self, Draft};
use crate::ledger::{Database, Error, Keys};
use crate::store::StoreError;
use crate::store::embedded::{self, Cluster, Vacancy};

const LABEL: (&str, &[u8]) = ("countersign-backup", b"format 1\n");
const DUMP: &str = "database.dump";
const MAX_KEY_BYTES: u64 = 4096;

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// What came of a restore.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Restored {
    /// For each ledger, how many of its requests now wait for a person to say whether they were carried out.
    pub reconciliation_required: BTreeMap<String, usize>,
    /// Where the folder's earlier database and keys now are, if it had any.
    pub replaced: Option<PathBuf>,
}

impl Database {
    /// Writes a data folder's embedded database and signing keys into a new file, for its owner's eyes alone.
    /// A server may go on using the folder. If the future is dropped, the work stops and leaves no file.
    pub async fn backup(data_dir: impl AsRef<Path>, file: impl AsRef<Path>) -> Result<(), Error> {
        let (data_dir, file) = (data_dir.as_ref().to_owned(), file.as_ref().to_owned());
        let (caller, _while_awaited) = oneshot::channel::<()>();
        let what = format!("cannot back up to {}", file.display());
        blocking(what, move || write(&data_dir, &file, &|| caller.is_closed())).await
    }

    /// Says that a data folder was moved to where it now is, and that no other copy of it will be used. Until then,
    /// its embedded database refuses every claim with [`Refusal::Moved`](crate::Refusal::Moved).
    pub async fn accept_move(data_dir: impl AsRef<Path>) -> Result<(), Error> {
        let data_dir = data_dir.as_ref().to_owned();
        blocking("claims stay frozen".into(), move || Ok(embedded::accept_move(&data_dir)?)).await
    }

    /// Replaces a data folder's embedded database and keys with a backup's, and does
    /// [`accept_restore`](crate::Ledger::accept_restore) for each ledger. Nobody may be using the folder.
    ///
    /// All of that is done on a copy, which takes the folder's place only at the end.
    pub async fn restore(
        data_dir: impl AsRef<Path>,
        file: impl AsRef<Path>,
        reason: &str,
    ) -> Result<Restored, Error> {
        let (data_dir, file) = (data_dir.as_ref().to_owned(), file.as_ref().to_owned());
        let what = format!("cannot restore {}", file.display());
        let (old_keys, aside) = (Keys::in_data_dir(&data_dir), data_dir.join(name_for_the_replaced()));
        let staged = data_dir.join("restoring");
        let folder = staged.clone();
        let (vacancy, cluster) = blocking(what.clone(), move || {
            let vacancy = Vacancy::take(&data_dir)?;
            let cluster = stage(&file, &folder).inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;
            Ok((vacancy, cluster))
        })
        .await?;

        let accepted = accept(cluster.url(), &Keys::in_data_dir(&staged), &old_keys, reason).await;
        blocking(what, move || {
            drop(cluster);
            let outcome = accepted.map_err(Failure::from).and_then(|reconciliation_required| {
                let replaced = vacancy.fill(&staged, &aside)?.then_some(aside);
                Ok(Restored { reconciliation_required, replaced })
            });
            let _ = fs::remove_dir_all(&staged);
            outcome
        })
        .await
    }
}

fn name_for_the_replaced() -> String {
    format!("replaced-{}", crate::domain::Timestamp::from(Utc::now()).to_string().replace(':', ""))
}

async fn blocking<T: Send + 'static>(
    what: String,
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Error> {
    let result = tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| Err(error.into()));
    Ok(result.map_err(|error| StoreError::Setup(format!("{what}: {error}")))?)
}

fn write(data_dir: &Path, file: &Path, is_cancelled: &dyn Fn() -> bool) -> Result<(), Failure> {
    if file.exists() {
        return Err("it exists; name a new file".into());
    }
    if !data_dir.join("postgres").exists() {
        return Err(format!("{} holds no embedded database", data_dir.display()).into());
    }
    let (keys, mut dump) =
        (Keys::in_data_dir(data_dir), tempfile::tempfile_in(atomic_file::folder_of(file))?);
    let secrets = keys.secrets()?;
    Cluster::start(data_dir)?.dump(dump.try_clone()?, is_cancelled)?;
    if keys.secrets()? != secrets {
        return Err("a key changed meanwhile; run it again".into());
    }

    let mut archive = tar::Builder::new(Draft::new(file, atomic_file::PRIVATE)?);
    let mut add = |name: &str, size: u64, data: &mut dyn Read| {
        let mut header = tar::Header::new_gnu();
        header.set_size(size);
        header.set_mode(0o600);
        archive.append_data(&mut header, name, data)
    };
    add(LABEL.0, LABEL.1.len() as u64, &mut { LABEL.1 })?;
    for (name, text) in &secrets {
        add(&format!("keys/{name}"), text.len() as u64, &mut text.as_bytes())?;
    }
    dump.rewind()?;
    add(DUMP, dump.metadata()?.len(), &mut dump)?;
    if is_cancelled() {
        return Err("it was cancelled".into());
    }
    Ok(archive.into_inner()?.create()?)
}

/// Makes a data folder from a backup, with its cluster running.
fn stage(file: &Path, folder: &Path) -> Result<Cluster, Failure> {
    let mut archive = tar::Archive::new(File::open(file)?);
    let mut entries = archive.entries()?;
    let label =
        entries.next().and_then(Result::ok).filter(|entry| *entry.path_bytes() == *LABEL.0.as_bytes());
    let label = io::read_to_string(label.ok_or("it is not a backup of Countersign")?.take(64))?;
    if label.as_bytes() != LABEL.1 {
        return Err("a later version of this program made it; upgrade".into());
    }
    // An earlier restore may have been cut short.
    let _ = fs::remove_dir_all(folder);
    let (cluster, keys) = (Cluster::start(folder)?, Keys::in_data_dir(folder));
    for entry in entries {
        let mut entry = entry?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        if let Some(name) = name.strip_prefix("keys/") {
            keys.add_secret(name, &io::read_to_string(entry.take(MAX_KEY_BYTES))?)?;
        } else if name == DUMP {
            let mut dump = tempfile::tempfile_in(folder)?;
            if io::copy(&mut entry, &mut dump)? < entry.size() {
                break;
            }
            dump.rewind()?;
            cluster.load(dump)?;
            return Ok(cluster);
        }
    }
    Err("it is cut short".into())
}

async fn accept(
    url: &str,
    keys: &Keys,
    old_keys: &Keys,
    reason: &str,
) -> Result<BTreeMap<String, usize>, Error> {
    let database = Database::connect(url).await?;
    let accept_all = async {
        let mut unsettled = BTreeMap::new();
        for name in database.ledger_names().await? {
            let ledger = database.ledger(&name).await?;
            // With no head saved yet, this hashes the whole log, and so shows that it came through whole.
            let origin = ledger.signer(keys).await?.checkpoint.origin;
            if old_keys.ensure_holds(&name, &origin).is_ok() {
                let last_saved = old_keys.head_file(&name).await?.head;
                keys.head_file(&name).await?.replace(last_saved).await?;
            }
            unsettled.insert(name, ledger.accept_restore(keys, reason).await?);
        }
        Ok(unsettled)
    };
    let outcome = accept_all.await;
    database.close().await;
    outcome
}

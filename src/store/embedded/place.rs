//! Tells a cluster's folder from a copy of it, which could release the same requests a second time.
//!
//! A file in the folder records where the folder is. A copy carries that record to a place that it does not fit.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{Account, ClusterError, cannot, server};
use crate::{atomic_file, bounded};

const RECORD: &str = "countersign.place";

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Place {
    path: String,
    /// This and `created` tell a folder from a copy that was put under the same path.
    inode: u64,
    created: Option<SystemTime>,
}

impl Place {
    pub(super) fn of(folder: &Path) -> Result<Self, ClusterError> {
        let found = fs::metadata(folder).map_err(cannot("inspect", folder))?;
        Ok(Self { path: folder.to_string_lossy().into(), inode: found.ino(), created: found.created().ok() })
    }

    /// The place that the same folder has once it is renamed.
    pub(super) fn renamed(self, to: &Path) -> Self {
        Self { path: to.to_string_lossy().into(), ..self }
    }

    /// Whether `folder` is the very folder that had this place. Not every build can read a time of creation.
    pub(super) fn is(&self, folder: &Path) -> bool {
        Self::of(folder).is_ok_and(|found| {
            (&found.path, found.inode) == (&self.path, self.inode)
                && found.created.zip(self.created).is_none_or(|(found, own)| found == own)
        })
    }

    /// `None` if the record is missing or damaged.
    pub(super) fn recorded_in(folder: &Path) -> Option<Self> {
        serde_json::from_str(&bounded::read_text(folder.join(RECORD)).ok()?).ok()
    }

    pub(super) fn record_in(&self, folder: &Path, account: Account) -> Result<(), ClusterError> {
        let path = folder.join(RECORD);
        let json = serde_json::to_vec(self).map_err(io::Error::from);
        json.and_then(|json| atomic_file::write(&path, atomic_file::PRIVATE, json))
            .map_err(cannot("write", &path))?;
        account.give(&path)
    }
}

/// A folder with no record is new, or was made by the first release. It belongs where it is first opened.
pub(super) fn adopt(folder: &Path, account: Account) -> Result<Place, ClusterError> {
    let place = Place::of(folder)?;
    if !atomic_file::is_taken(&folder.join(RECORD)).map_err(cannot("inspect", folder))? {
        place.record_in(folder, account)?;
    }
    Ok(place)
}

/// Records that the cluster in a data folder belongs where it now is, unless the original is still in its place.
pub fn accept_move(data_dir: &Path) -> Result<(), ClusterError> {
    let folder = data_dir.canonicalize().map_err(cannot("open", data_dir))?.join(server::FOLDER);
    if let Some(recorded) = Place::recorded_in(&folder).filter(|recorded| !recorded.is(&folder)) {
        let original = PathBuf::from(&recorded.path);
        if recorded.is(&original) {
            let reason =
                format!("it is a copy of {original:?}, which is still there; rename or delete that first");
            return Err(ClusterError::unusable(&folder, reason));
        }
    }
    Place::of(&folder)?.record_in(&folder, Account::for_cluster(&folder)?)
}

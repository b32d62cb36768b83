//! Creates the cluster, whole or not at all.

use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

use super::binaries::Binaries;
use super::{Account, ClusterError, Lock, cannot};
use crate::atomic_file;

/// Appended to `postgresql.conf`, where the cluster's owner may change them.
const TUNING: &str = "
# Countersign's defaults
max_connections = 300
max_wal_size = 2GB
jit = off
log_checkpoints = off
";

/// The major version of the cluster in `folder`, or `None` if it has yet to be created.
pub(super) fn major_version(folder: &Path) -> Result<Option<u32>, ClusterError> {
    let is_vacant = match fs::read_dir(folder) {
        Ok(mut entries) => entries.next().is_none(),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => true,
        Err(cause) => return Err(cannot("list", folder)(cause)),
    };
    if is_vacant {
        return Ok(None);
    }
    let version =
        fs::read_to_string(folder.join("PG_VERSION")).ok().and_then(|text| text.trim().parse().ok());
    let reason = "it is not a PostgreSQL cluster; move it away, or choose another data folder";
    version.map(Some).ok_or_else(|| ClusterError::unusable(folder, reason))
}

/// Builds the cluster beside `folder`, and renames it once all of it is on disk.
pub(super) fn create(folder: &Path, binaries: &Binaries, account: Account) -> Result<(), ClusterError> {
    let draft = folder.with_extension("new");
    discard(&draft)?;
    DirBuilder::new().mode(0o700).create(&draft).map_err(cannot("create", &draft))?;
    if let Err(error) = fill(&draft, binaries, account) {
        // The first error is the one to report, and the next attempt discards the draft anyway.
        let _ = discard(&draft);
        return Err(error);
    }
    atomic_file::rename(&draft, folder).map_err(cannot("create", folder))
}

fn discard(draft: &Path) -> Result<(), ClusterError> {
    if !draft.exists() {
        return Ok(());
    }
    // An `initdb` that has outlived its killed parent holds the lock until it has finished writing.
    let lock = Lock::folder(draft)?;
    let _held = lock.hold()?;
    fs::remove_dir_all(draft).map_err(cannot("remove", draft))
}

fn fill(draft: &Path, binaries: &Binaries, account: Account) -> Result<(), ClusterError> {
    account.give(draft)?;
    let held = Lock::folder(draft)?.into_held()?;
    let mut initdb = account.command("/bin/sh");
    initdb.args(["-c", r#"exec "$0" "$@" 3<&0 </dev/null"#]).arg(binaries.program("initdb"));
    initdb.arg("--pgdata").arg(account.name_for(draft)?);
    initdb.args(["--username=postgres", "--encoding=UTF8", "--locale=C", "--data-checksums"]);
    // The socket's folder decides who may connect.
    initdb.args(["--auth-local=trust", "--auth-host=reject"]);
    initdb.stdin(held.try_clone().map_err(cannot("open", draft))?);
    let output = initdb.output().map_err(cannot("run", &binaries.program("initdb")))?;
    // From here on, a lock on this folder would mean that the server runs.
    held.unlock().map_err(cannot("unlock", draft))?;
    if !output.status.success() {
        return Err(ClusterError::postgres(format!("could not be created in {draft:?}"), &output.stderr));
    }

    let path = draft.join("postgresql.conf");
    let mut config = account.open_own_file(&path)?;
    let tuning = format!("{TUNING}shared_buffers = {}MB\n", buffer_mib());
    config.write_all(tuning.as_bytes()).and_then(|()| config.sync_all()).map_err(cannot("write", &path))
}

/// A quarter of the memory, or of a container's limit, within bounds. Only what is used becomes resident.
fn buffer_mib() -> u64 {
    let number = |path: &str| {
        fs::read_to_string(path).ok()?.split_whitespace().find_map(|word| word.parse::<u64>().ok())
    };
    let machine = number("/proc/meminfo").map(|kib| kib >> 10);
    let limits = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    let limits = limits.into_iter().filter_map(number).map(|bytes| bytes >> 20);
    limits.chain(machine).min().map_or(256, |mib| (mib / 4).clamp(128, 1024))
}

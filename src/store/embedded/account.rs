//! The user that PostgreSQL runs as: this process's own or, for root, an unprivileged one.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown, lchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use nix::fcntl::OFlag;
use nix::unistd::{User, getegid, geteuid};

use super::{ClusterError, cannot};

/// The cluster's folder, to a process that has it open as descriptor 3. Linux resolves this name without
/// looking at the folders above, so these can stay closed to the account.
const INHERITED_FOLDER: &str = "/proc/self/fd/3";

#[derive(Clone, Copy, Debug)]
pub(super) struct Account {
    pub uid: u32,
    gid: u32,
}

impl Account {
    /// Root runs an existing cluster as its owner, and a new one as `postgres` or `nobody`.
    pub(super) fn for_cluster(folder: &Path) -> Result<Self, ClusterError> {
        let owner = fs::metadata(folder).ok().map(|found| Self { uid: found.uid(), gid: found.gid() });
        if geteuid().is_root() {
            return (owner.filter(|owner| owner.uid != 0))
                .or_else(|| Self::named("postgres"))
                .or_else(|| Self::named("nobody"))
                .ok_or(ClusterError::NoAccount);
        }
        let own = Self { uid: geteuid().as_raw(), gid: getegid().as_raw() };
        match owner {
            Some(Self { uid, .. }) if uid != own.uid => Err(ClusterError::unusable(
                folder,
                format!("it belongs to user {uid}; run as that user or root"),
            )),
            _ => Ok(own),
        }
    }

    /// `initdb` needs a name. `id` looks it up in the same way, which a statically linked Countersign does not.
    pub(super) fn ensure_has_name(self) -> Result<(), ClusterError> {
        let is_nameless = self.command("id").arg("-un").output().is_ok_and(|output| !output.status.success());
        if is_nameless { Err(ClusterError::Nameless(self.uid)) } else { Ok(()) }
    }

    fn named(name: &str) -> Option<Self> {
        let user = User::from_name(name).ok()?.filter(|user| !user.uid.is_root())?;
        Some(Self { uid: user.uid.as_raw(), gid: user.gid.as_raw() })
    }

    /// Whether this is someone other than the user of this process.
    pub(super) fn is_borrowed(self) -> bool {
        self.uid != geteuid().as_raw()
    }

    /// A command that runs as the account, out of reach of the terminal's Ctrl-C, and sees neither this
    /// process's secrets nor its `PG*` variables.
    pub(super) fn command(self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let kept =
            ["PATH", "LD_LIBRARY_PATH"].into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        command.env_clear().envs(kept).env("LC_ALL", "C").env("TZ", "UTC");
        command.current_dir("/").process_group(0).stdin(Stdio::null());
        if self.is_borrowed() {
            command.uid(self.uid).gid(self.gid);
        }
        command
    }

    /// Whether the account can walk down to `path`, as far as it exists.
    pub(super) fn can_reach(self, path: &Path) -> bool {
        let Some(existing) = path.ancestors().find(|folder| folder.exists()) else { return false };
        let mut probe = self.command("/bin/sh");
        probe.args(["-c", r#"cd "$0""#]).arg(existing).stdout(Stdio::null()).stderr(Stdio::null());
        !self.is_borrowed() || probe.status().is_ok_and(|status| status.success())
    }

    /// The name under which the account finds `folder`, given that it inherits it as descriptor 3.
    pub(super) fn name_for(self, folder: &Path) -> Result<PathBuf, ClusterError> {
        if self.can_reach(folder) {
            Ok(folder.to_owned())
        } else if cfg!(target_os = "linux") && Path::new("/proc/self/fd").exists() {
            Ok(INHERITED_FOLDER.into())
        } else {
            let reason = format!(
                "PostgreSQL runs as user {}, who cannot reach it; choose a data folder under /var/lib, or \
                 run as an ordinary user",
                self.uid
            );
            Err(ClusterError::unusable(folder, reason))
        }
    }

    /// Opens a private file to append to, and never through a link. A new one belongs to the account, so
    /// that root leaves nothing in a user's data folder that the user cannot open.
    pub(super) fn open_own_file(self, path: &Path) -> Result<File, ClusterError> {
        let mut options = File::options();
        options.append(true).mode(0o600).custom_flags(OFlag::O_NOFOLLOW.bits());
        match options.clone().create_new(true).open(path) {
            Ok(file) if self.is_borrowed() => fchown(&file, Some(self.uid), Some(self.gid)).map(|()| file),
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => options.open(path),
            outcome => outcome,
        }
        .map_err(cannot("open", path))
    }

    /// Hands over what root owns at and below `path`: a new folder, or a cluster that root has copied.
    /// A folder goes last, so the account cannot rearrange it meanwhile and an interrupted run is resumed.
    pub(super) fn give(self, path: &Path) -> Result<(), ClusterError> {
        let found = fs::symlink_metadata(path).map_err(cannot("inspect", path))?;
        if !self.is_borrowed() || found.uid() != 0 {
            return Ok(());
        }
        if found.is_dir() {
            for entry in fs::read_dir(path).map_err(cannot("list", path))? {
                self.give(&entry.map_err(cannot("list", path))?.path())?;
            }
        }
        lchown(path, Some(self.uid), Some(self.gid)).map_err(cannot("change the owner of", path))
    }
}

//! Writes a file so that it appears whole or not at all, and stays after a power cut: write, sync, rename,
//! and sync the folder.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, CWD, RenameFlags, linkat, renameat_with};
use rustix::io::Errno;
use tempfile::TempPath;

/// The mode of a file that only its owner may read.
pub const PRIVATE: u32 = 0o600;
/// The mode of a file whose readers the umask decides.
pub const ORDINARY: u32 = 0o666;

const OPEN_FILES: &str = "/proc/self/fd";

/// A file that is still being written. Dropping it leaves nothing behind. On Linux neither does a kill, because
/// the draft has no name until it is complete.
pub struct Draft {
    file: File,
    name: Option<TempPath>,
    target: PathBuf,
}

impl Draft {
    pub fn new(target: &Path, mode: u32) -> io::Result<Self> {
        let folder = folder_of(target);
        if let Some(file) = unnamed_file(folder, mode) {
            return Ok(Self { file, name: None, target: target.into() });
        }
        let (file, name) =
            partial().permissions(Permissions::from_mode(mode)).tempfile_in(folder)?.into_parts();
        Ok(Self { file, name: Some(name), target: target.into() })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// Puts the draft in place of whatever has its target's name.
    pub fn replace(self) -> io::Result<()> {
        self.publish(rename)
    }

    /// Fails with `AlreadyExists` if something has its target's name.
    pub fn create(self) -> io::Result<()> {
        self.publish(rename_new)
    }

    fn publish(self, rename: fn(&Path, &Path) -> io::Result<()>) -> io::Result<()> {
        self.file.sync_all()?;
        if let Some(name) = &self.name {
            return rename(name, &self.target);
        }
        let open_file = format!("{OPEN_FILES}/{}", self.file.as_raw_fd());
        let link = |name: &Path| Ok(linkat(CWD, &open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
        let named = partial().make_in(folder_of(&self.target), link)?;
        // Its count of links has changed.
        self.file.sync_all()?;
        rename(named.path(), &self.target)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Replaces a file, or makes it.
pub fn write(target: &Path, mode: u32, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut draft = Draft::new(target, mode)?;
    draft.write_all(contents.as_ref())?;
    draft.replace()
}

/// Renames a file or a folder whose contents are synced already.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_folder_of(to)
}

/// As [`rename`], but fails with `AlreadyExists` if the new name is taken. The file never has both names.
pub fn rename_new(from: &Path, to: &Path) -> io::Result<()> {
    match renameat_with(CWD, from, CWD, to, RenameFlags::NOREPLACE) {
        // Some file systems cannot check and rename in one step.
        Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) if is_taken(to)? => return Err(Errno::EXIST.into()),
        Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) => fs::rename(from, to)?,
        outcome => outcome?,
    }
    sync_folder_of(to)
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> io::Result<bool> {
    Ok(path.is_symlink() || path.try_exists()?)
}

fn sync_folder_of(path: &Path) -> io::Result<()> {
    File::open(folder_of(path))?.sync_all()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn partial() -> tempfile::Builder<'static, 'static> {
    tempfile::Builder::new().suffix(".partial").clone()
}

/// `None` where the system could not give it a name later.
#[cfg(target_os = "linux")]
fn unnamed_file(folder: &Path, mode: u32) -> Option<File> {
    use rustix::fs::{OFlags, open};

    let file = open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, mode.into()).ok()?;
    Path::new(OPEN_FILES).exists().then(|| file.into())
}

#[cfg(not(target_os = "linux"))]
fn unnamed_file(_: &Path, _: u32) -> Option<File> {
    None
}

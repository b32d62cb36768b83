//! The private folder that holds the server's socket and its lifeline.
//!
//! It lies in `/tmp`, because the path of a socket has room for only about 100 bytes, and because the
//! account must be able to reach it. `TMPDIR` will not do: every process must come to the same name.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, FileTypeExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use nix::errno::Errno;
use nix::fcntl::OFlag;
use nix::sys::stat::Mode;
use nix::unistd::mkfifo;
use sha2::{Digest, Sha256};
use socket2::{Domain, SockAddr, Socket, Type};

use super::{Account, ClusterError, cannot};

const PING_TIMEOUT: Duration = Duration::from_secs(5);

/// What the server says to a new connection.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ping {
    Ready,
    /// It is starting, recovering or stopping.
    NotNow,
    /// It listens, and did not reply in time.
    NoReply,
    /// Nothing listens, or it hung up without a word.
    NoSocket,
}

#[derive(Debug)]
pub(super) struct SocketFolder {
    pub path: PathBuf,
    account: Account,
}

impl SocketFolder {
    pub(super) fn of(data_dir: &Path, account: Account) -> Result<Self, ClusterError> {
        // The inode tells a data folder from a deleted one of the same name, whose server may still run.
        let inode = fs::metadata(data_dir).map_err(cannot("inspect", data_dir))?.ino();
        let digest =
            Sha256::new().chain_update(inode.to_be_bytes()).chain_update(data_dir.as_os_str().as_bytes());
        let name = format!("countersign-{}-{}", account.uid, hex::encode(&digest.finalize()[..12]));
        Ok(Self { path: Path::new("/tmp").join(name), account })
    }

    pub(super) fn url(&self) -> String {
        format!("postgresql://postgres@{}:5432/postgres", self.path.to_string_lossy().replace('/', "%2F"))
    }

    /// Opens the writing end of the lifeline, creating it and the folder if need be.
    pub(super) fn hold_lifeline(&self) -> Result<File, ClusterError> {
        self.create()?;
        let path = self.path.join("lifeline");
        match mkfifo(&path, Mode::S_IRUSR | Mode::S_IWUSR) {
            Ok(()) | Err(Errno::EEXIST) => {}
            Err(errno) => return Err(cannot("create", &path)(errno.into())),
        }
        self.account.give(&self.path)?;
        self.account.give(&path)?;
        // Opening it for writing alone would wait for a reader.
        self.open_lifeline(true)
    }

    /// Opens the reading end, which comes to its end when the last writer is gone. The caller must be one.
    pub(super) fn watch_lifeline(&self) -> Result<File, ClusterError> {
        self.open_lifeline(false)
    }

    fn open_lifeline(&self, write: bool) -> Result<File, ClusterError> {
        let path = self.path.join("lifeline");
        let opened =
            File::options().read(true).write(write).custom_flags(OFlag::O_NOFOLLOW.bits()).open(&path);
        let file = opened.map_err(cannot("open", &path))?;
        if !file.metadata().is_ok_and(|found| found.file_type().is_fifo()) {
            return Err(ClusterError::unusable(&path, "it is not a named pipe; remove it"));
        }
        Ok(file)
    }

    fn create(&self) -> Result<(), ClusterError> {
        match DirBuilder::new().mode(0o700).create(&self.path) {
            Err(cause) if cause.kind() != io::ErrorKind::AlreadyExists => {
                Err(cannot("create", &self.path)(cause))
            }
            _ if self.is_private() => Ok(()),
            _ => Err(ClusterError::unusable(
                &self.path,
                "the database's socket belongs there, but it is not a private folder of its user; remove it",
            )),
        }
    }

    /// Anyone can plant a folder or a link in `/tmp`, and whoever reaches the socket is a superuser.
    fn is_private(&self) -> bool {
        fs::symlink_metadata(&self.path).is_ok_and(|found| {
            found.is_dir() && [0, self.account.uid].contains(&found.uid()) && found.mode() & 0o077 == 0
        })
    }

    /// Clears the way for a new server. The old one's lock file may name a process id that is in use again.
    pub(super) fn forget_server(&self) {
        // If the file stays and matters, PostgreSQL says so.
        let _ = fs::remove_file(self.path.join(".s.PGSQL.5432.lock"));
    }

    pub(super) fn remove(&self) {
        if self.is_private() {
            // A folder that stays behind is used again next time.
            let _ = fs::remove_dir_all(&self.path);
        }
    }

    /// Connects and hangs up, as `pg_isready` does. The `postgres` crate cannot be used inside a runtime.
    pub(super) fn ping(&self) -> Ping {
        const STARTUP_THEN_TERMINATE: &[u8] = b"\0\0\0\x17\0\x03\0\0user\0postgres\0\0X\0\0\0\x04";
        const CANNOT_CONNECT_NOW: &[u8] = b"C57P03";

        if !self.is_private() {
            return Ping::NoSocket;
        }
        let mut reply = Vec::new();
        let exchange = Socket::new(Domain::UNIX, Type::STREAM, None).and_then(|mut socket| {
            // The time-out for writing also covers connecting, which waits once a paused server's backlog is full.
            socket.set_write_timeout(Some(PING_TIMEOUT))?;
            socket.set_read_timeout(Some(PING_TIMEOUT))?;
            socket.connect(&SockAddr::unix(self.path.join(".s.PGSQL.5432"))?)?;
            socket.write_all(STARTUP_THEN_TERMINATE)?;
            socket.take(4096).read_to_end(&mut reply)
        });
        // A reply counts even after an error: a server that refuses may reset the connection after giving it.
        if reply.is_empty() {
            let timed_out = exchange.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
            if timed_out { Ping::NoReply } else { Ping::NoSocket }
        } else if reply.split(|&byte| byte == 0).any(|field| field == CANNOT_CONNECT_NOW) {
            Ping::NotNow
        } else {
            Ping::Ready
        }
    }
}

//! A private PostgreSQL cluster in a data folder, shared by every process that uses the folder.
//!
//! Who is alive is never read from a file's contents, only from locks and a pipe, which the kernel lets go
//! of however a process ends. So nothing here can be stale.
//!
//! | held | by | means |
//! |---|---|---|
//! | `postgres.lock`, exclusively | one process at a time | it is joining, starting the server or leaving |
//! | `postgres.users`, shared | every [`Cluster`] | the cluster is in use |
//! | the writing end of the lifeline, a named pipe | every [`Cluster`] | the same, to the server's watchdog |
//! | the folder `postgres`, exclusively | every process of the server | the server runs |

mod account;
mod binaries;
#[cfg(feature = "download")]
mod download;
mod dump;
mod error;
mod initdb;
mod lock;
mod place;
mod server;
mod socket;

use std::fs::{DirBuilder, File};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use account::Account;
pub use dump::Vacancy;
pub use error::ClusterError;
use error::cannot;
use lock::Lock;
use parking_lot::Mutex;
use place::Place;
pub use place::accept_move;
use server::Server;
use socket::Ping;

/// One use of the cluster in a data folder. The server runs until the last of them, in any process, is gone.
///
/// Every call blocks, so asynchronous code must make them through `spawn_blocking`.
#[derive(Debug)]
pub struct Cluster {
    server: Server,
    url: String,
    /// Where its folder was when this value joined it.
    place: Option<Place>,
    turn: Lock,
    users: Lock,
    /// The mutex also makes this value's threads take turns, which its file lock cannot.
    lifeline: Mutex<Option<File>>,
}

impl Cluster {
    /// Joins the cluster in `data_dir/postgres`, after creating and starting it if need be.
    pub fn start(data_dir: &Path) -> Result<Self, ClusterError> {
        let (data_dir, account) = prepare(data_dir)?;
        let turn = Lock::file(&data_dir.join("postgres.lock"), account)?;
        let users = Lock::file(&data_dir.join("postgres.users"), account)?;
        let server = Server::new(&data_dir, account)?;
        let url = server.socket.url();
        let mut cluster = Self { url, place: None, server, turn, users, lifeline: Mutex::new(None) };
        cluster.place = Some(cluster.join()?);
        if cluster.was_moved() {
            tracing::warn!(
                ?data_dir,
                "claims are frozen: this folder was copied or moved; see `recover --help`"
            );
        }
        Ok(cluster)
    }

    /// The URL of the database `postgres`, as a superuser. It stays the same over restarts.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Whether its folder has been renamed, replaced or deleted since this value joined it.
    pub fn is_gone(&self) -> bool {
        self.place.as_ref().is_some_and(|place| !place.is(&self.server.folder))
    }

    /// Whether its folder is elsewhere than its record says, and so may be a copy. See [`accept_move`].
    pub fn was_moved(&self) -> bool {
        !Place::recorded_in(&self.server.folder).is_some_and(|place| place.is(&self.server.folder))
    }

    /// Restarts the server if it has died, and returns once it accepts connections.
    pub fn ensure_running(&self) -> Result<(), ClusterError> {
        match self.server.socket.ping() {
            Ping::Ready => return Ok(()),
            // Waiting for it here would keep the turn from every other process.
            Ping::NoReply => return Err(ClusterError::NoReply),
            // Starting now would make a new, empty cluster.
            _ if self.is_gone() => {
                return Err(ClusterError::unusable(&self.server.folder, "it was moved while in use"));
            }
            Ping::NotNow | Ping::NoSocket => {}
        }
        let mut lifeline = self.lifeline.lock();
        let _turn = self.turn.hold()?;
        // If `/tmp` was emptied, letting go of the old lifeline stops the server that nobody can reach.
        *lifeline = Some(self.server.socket.hold_lifeline()?);
        self.server.run(&mut lifeline)
    }

    fn join(&self) -> Result<Place, ClusterError> {
        let mut lifeline = self.lifeline.lock();
        let _turn = self.turn.hold()?;
        // Taken before looking for other users, so that it does not matter if they die just after.
        let held = self.server.socket.hold_lifeline();
        if self.users.is_held_elsewhere()? {
            *lifeline = Some(held?);
        } else {
            // A server without users cannot be joined: its watchdog may already be stopping it.
            self.server.stop()?;
        }
        self.users.share()?;
        self.server.run(&mut lifeline)?;
        place::adopt(&self.server.folder, self.server.account)
    }

    fn leave(&mut self) -> Result<(), ClusterError> {
        let _turn = self.turn.hold()?;
        self.users.release();
        *self.lifeline.get_mut() = None;
        if !self.users.is_held_elsewhere()? {
            self.server.stop()?;
            self.server.socket.remove();
        }
        Ok(())
    }
}

/// Makes the data folder if need be. Returns its real path, and the user that its cluster runs as.
fn prepare(data_dir: &Path) -> Result<(PathBuf, Account), ClusterError> {
    let folder = data_dir.join(server::FOLDER);
    let account = Account::for_cluster(&folder)?;
    if !folder.exists() {
        account.ensure_has_name()?;
    }
    DirBuilder::new().recursive(true).mode(0o700).create(data_dir).map_err(cannot("create", data_dir))?;
    Ok((data_dir.canonicalize().map_err(cannot("open", data_dir))?, account))
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if let Err(error) = self.leave() {
            tracing::warn!(%error, "could not stop the embedded PostgreSQL");
        }
    }
}

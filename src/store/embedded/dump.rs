//! Dumps the cluster's database, loads one, and puts another cluster in a data folder's place.

use std::fs::{DirBuilder, File};
use std::io::{self, Seek};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use super::binaries::{Binaries, Wanted};
use super::server::{self, SILENCE_TIMEOUT};
use super::{Account, Cluster, ClusterError, Lock, Ping, Place, Server, cannot, initdb};
use crate::{atomic_file, bounded};

const POLL_INTERVAL: Duration = Duration::from_millis(20);
const PING_INTERVAL: Duration = Duration::from_secs(1);

impl Cluster {
    /// Writes all of the database as of one moment, while others go on using it. Sign-ins are left out, since
    /// those that end later must not come back. It stops as soon as `is_cancelled` says so.
    pub fn dump(&self, file: File, is_cancelled: &dyn Fn() -> bool) -> Result<(), ClusterError> {
        let options =
            ["--format=custom", "--exclude-table-data=countersign.sign_ins", "--lock-wait-timeout=20s"];
        self.run_client("pg_dump", &options, Stdio::null(), file.into(), is_cancelled)
    }

    /// Loads a dump into an empty database.
    pub fn load(&self, file: File) -> Result<(), ClusterError> {
        let options = ["--single-transaction", "--no-owner", "--no-privileges"];
        self.run_client("pg_restore", &options, file.into(), Stdio::null(), &|| false)
    }

    /// Runs one of PostgreSQL's programs, for as long as the server goes on answering.
    fn run_client(
        &self,
        name: &str,
        options: &[&str],
        input: Stdio,
        output: Stdio,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<(), ClusterError> {
        let Server { folder, account, .. } = &self.server;
        let program = Binaries::find(Wanted(initdb::major_version(folder)?), *account)?.program(name);
        let mut command = account.command(&program);
        command.arg("--dbname").arg(self.url()).args(options).stdin(input).stdout(output);
        let mut run = || -> io::Result<_> {
            let mut errors = tempfile::tempfile()?;
            let mut child = command.stderr(errors.try_clone()?).spawn()?;
            let mut heard = Instant::now();
            while child.try_wait()?.is_none() {
                if heard.elapsed() > PING_INTERVAL && self.server.socket.ping() == Ping::Ready {
                    heard = Instant::now();
                }
                if is_cancelled() || heard.elapsed() > SILENCE_TIMEOUT {
                    child.kill()?;
                }
                thread::sleep(POLL_INTERVAL);
            }
            errors.rewind()?;
            Ok((child.wait()?, heard, bounded::read(errors, bounded::MAX_TEXT_BYTES)?))
        };
        match run().map_err(cannot("run", &program))? {
            (status, ..) if status.success() => Ok(()),
            (_, heard, _) if heard.elapsed() > SILENCE_TIMEOUT => Err(ClusterError::NoReply),
            (status, _, errors) => {
                Err(ClusterError::postgres(format!("could not finish {name} ({status})"), &errors))
            }
        }
    }
}

/// A data folder whose cluster nobody uses, or can start, while this lives.
pub struct Vacancy {
    data_dir: PathBuf,
    _turn: File,
}

impl Vacancy {
    pub fn take(data_dir: &Path) -> Result<Self, ClusterError> {
        let (data_dir, account) = super::prepare(data_dir)?;
        let turn = Lock::file(&data_dir.join("postgres.lock"), account)?.into_held()?;
        if Lock::file(&data_dir.join("postgres.users"), account)?.is_held_elsewhere()? {
            return Err(ClusterError::unusable(&data_dir, "its database is in use; stop the server first"));
        }
        Server::new(&data_dir, account)?.stop()?;
        Ok(Self { data_dir, _turn: turn })
    }

    /// Moves the cluster and the keys to `aside`, and those of `staged` in. The cluster is the first to go and
    /// the last to come, so it never stands beside the wrong keys. Returns whether anything was set aside.
    pub fn fill(self, staged: &Path, aside: &Path) -> Result<bool, ClusterError> {
        let (cluster, home) = (staged.join(server::FOLDER), self.data_dir.join(server::FOLDER));
        Place::of(&cluster)?.renamed(&home).record_in(&cluster, Account::for_cluster(&cluster)?)?;
        let mut old = vec![server::FOLDER, "keys"];
        old.retain(|part| self.data_dir.join(part).exists());
        if !old.is_empty() {
            DirBuilder::new().mode(0o700).create(aside).map_err(cannot("create", aside))?;
        }
        let out = old.iter().map(|part| (self.data_dir.join(part), aside.join(part)));
        let into = ["keys", server::FOLDER].map(|part| (staged.join(part), self.data_dir.join(part)));
        for (from, to) in out.chain(into) {
            atomic_file::rename(&from, &to).map_err(cannot("move", &from))?;
        }
        Ok(!old.is_empty())
    }
}

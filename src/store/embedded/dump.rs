//! Dumps the cluster's database, loads one, and puts another cluster in a data folder's place.

use std::{
    fs::{DirBuilder, File},
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use super::{
    Account, Cluster, ClusterError, Lock, Server,
    binaries::{Binaries, Wanted},
    cannot, initdb, server,
};
use crate::atomic_file;

impl Cluster {
    /// Writes all of the database as of one moment, while others go on using it. Sign-ins are left out, since
    /// those that end later must not come back.
    pub fn dump(&self, file: File) -> Result<(), ClusterError> {
        let options = ["--format=custom", "--exclude-table-data=countersign.sign_ins"];
        self.client("pg_dump", |command| command.args(options).stdout(file))
    }

    /// Loads a dump into an empty database.
    pub fn load(&self, file: File) -> Result<(), ClusterError> {
        let options = ["--single-transaction", "--no-owner", "--no-privileges"];
        self.client("pg_restore", |command| command.args(options).stdin(file).stdout(Stdio::null()))
    }

    fn client(
        &self,
        name: &str,
        set_up: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<(), ClusterError> {
        let (folder, account) = self.server.home();
        let wanted = initdb::major_version(folder)?.map_or(Wanted::AnySupported, Wanted::Exactly);
        let program = Binaries::find(wanted, account)?.program(name);
        let mut command = account.command(&program);
        let output =
            set_up(command.arg("--dbname").arg(self.url())).output().map_err(cannot("run", &program))?;
        if output.status.success() {
            return Ok(());
        }
        Err(ClusterError::postgres(format!("could not finish {name}"), &output.stderr))
    }
}

/// A data folder whose cluster nobody uses, or can start, while this lives.
pub struct Vacancy {
    data_dir: PathBuf,
    _turn: File,
}

impl Vacancy {
    pub fn take(data_dir: &Path) -> Result<Self, ClusterError> {
        DirBuilder::new().recursive(true).mode(0o700).create(data_dir).map_err(cannot("create", data_dir))?;
        let data_dir = data_dir.canonicalize().map_err(cannot("open", data_dir))?;
        let account = Account::for_cluster(&data_dir.join(server::FOLDER))?;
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
        let old = Vec::from_iter(
            [server::FOLDER, "keys"].into_iter().filter(|part| self.data_dir.join(part).exists()),
        );
        if !old.is_empty() {
            DirBuilder::new().mode(0o700).create(aside).map_err(cannot("create", aside))?;
        }
        let out = old.iter().map(|part| (self.data_dir.join(part), aside.join(part)));
        for (from, to) in
            out.chain(["keys", server::FOLDER].map(|part| (staged.join(part), self.data_dir.join(part))))
        {
            atomic_file::rename(&from, &to).map_err(cannot("move", &from))?;
        }
        Ok(!old.is_empty())
    }
}

//! Starts and stops the PostgreSQL server. The caller holds the turn, so nobody else does so meanwhile.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::binaries::{Binaries, Wanted};
use super::socket::{Ping, SocketFolder};
use super::{Account, ClusterError, Lock, cannot, initdb};
use crate::bounded;

/// The cluster's folder within the data folder.
pub(super) const FOLDER: &str = "postgres";

/// How long a server may live without answering on its socket.
pub(super) const SILENCE_TIMEOUT: Duration = Duration::from_secs(20);
/// How long a server may take to recover, or to write its last checkpoint.
const WORK_TIMEOUT: Duration = Duration::from_secs(600);

/// Given on the command line, where no configuration file overrides them.
const FIXED_SETTINGS: &[&str] = &[
    "listen_addresses=",
    "port=5432",
    "fsync=on",
    "full_page_writes=on",
    "synchronous_commit=on",
    // There, a plain `fsync` leaves the data in the drive's cache.
    #[cfg(target_os = "macos")]
    "wal_sync_method=fsync_writethrough",
    // What is erased from the ledger must not live on in the log, as a statement, a parameter or a detail.
    "log_min_error_statement=panic",
    "log_parameter_max_length=0",
    "log_parameter_max_length_on_error=0",
    "log_error_verbosity=terse",
];

/// What one look at a starting or stopping server found.
enum Progress {
    Done,
    Launched,
    Working,
    Unknown,
}

#[derive(Debug)]
pub(super) struct Server {
    pub folder: PathBuf,
    log: PathBuf,
    pub socket: SocketFolder,
    pub account: Account,
}

impl Server {
    pub(super) fn new(data_dir: &Path, account: Account) -> Result<Self, ClusterError> {
        let socket = SocketFolder::of(data_dir, account)?;
        Ok(Self { folder: data_dir.join(FOLDER), log: data_dir.join("postgres.log"), socket, account })
    }

    /// Whether any process of the server is left. Its sessions outlive a killed postmaster for a moment.
    fn is_alive(&self) -> Result<bool, ClusterError> {
        Ok(self.folder.exists() && Lock::folder(&self.folder)?.is_held_elsewhere()?)
    }

    /// Returns once the server accepts connections, starting it unless it is already on its way.
    /// A new server needs a new `lifeline`, because the last one's watchdog may have removed the old.
    pub(super) fn run(&self, lifeline: &mut Option<File>) -> Result<(), ClusterError> {
        let mut launched = false;
        self.wait("start", || match (self.is_alive()?, self.socket.ping()) {
            (true, Ping::Ready) => Ok(Progress::Done),
            (true, Ping::NotNow) => Ok(Progress::Working),
            (true, Ping::NoReply | Ping::NoSocket) => Ok(Progress::Unknown),
            (false, _) if launched => Err(self.failure("could not start")),
            (false, _) => {
                launched = true;
                *lifeline = Some(self.socket.hold_lifeline()?);
                self.launch().map(|()| Progress::Launched)
            }
        })
    }

    /// Asks for a fast shutdown, and returns once every process of the server is gone.
    pub(super) fn stop(&self) -> Result<(), ClusterError> {
        let mut asked = false;
        self.wait("stop", || {
            if !self.is_alive()? {
                return Ok(Progress::Done);
            }
            // The process id on file is to be trusted only while the server answers.
            if !asked && matches!(self.socket.ping(), Ping::Ready | Ping::NotNow) {
                asked = self.pid_on_file().is_some_and(|pid| kill(pid, Signal::SIGINT).is_ok());
            }
            Ok(if asked { Progress::Working } else { Progress::Unknown })
        })
    }

    fn wait(
        &self,
        goal: &str,
        mut step: impl FnMut() -> Result<Progress, ClusterError>,
    ) -> Result<(), ClusterError> {
        let mut began = Instant::now();
        let mut heard = began;
        while began.elapsed() < WORK_TIMEOUT && heard.elapsed() < SILENCE_TIMEOUT {
            match step()? {
                Progress::Done => return Ok(()),
                // A download or `initdb` does not count against the server.
                Progress::Launched => (began, heard) = (Instant::now(), Instant::now()),
                Progress::Working => heard = Instant::now(),
                Progress::Unknown => {}
            }
            // Each ping of a recovering server is a line in its log, so they grow rarer.
            thread::sleep((began.elapsed() / 10).clamp(Duration::from_millis(10), Duration::from_secs(1)));
        }
        if self.socket.ping() == Ping::NoReply {
            return Err(ClusterError::NoReply);
        }
        let socket = &self.socket.path;
        Err(self.failure(&format!("did not {goal} in time (it runs, but is not ready on {socket:?})")))
    }

    fn launch(&self) -> Result<(), ClusterError> {
        let major = initdb::major_version(&self.folder)?;
        let binaries = Binaries::find(Wanted(major), self.account)?;
        if major.is_none() {
            initdb::create(&self.folder, &binaries, self.account)
                .map_err(|error| binaries.with_advice(error, self.account))?;
        }
        self.account.give(&self.folder)?;
        self.socket.forget_server();
        // One earlier log is kept: after a crash, it is the one that says why. At first there is none.
        let _ = fs::rename(&self.log, self.log.with_extension("log.old"));

        let mut supervisor = self.account.command("/bin/sh");
        supervisor
            .args(["-c", include_str!("supervise.sh"), "countersign-supervisor"])
            .arg(&self.socket.path);
        supervisor.arg(binaries.program("postgres")).arg("-D").arg(self.account.name_for(&self.folder)?);
        supervisor.arg("-k").arg(&self.socket.path);
        supervisor.args(FIXED_SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        self.disown_pid_file(&mut supervisor);
        supervisor.stdin(self.socket.watch_lifeline()?);
        supervisor.stdout(Lock::folder(&self.folder)?.into_held()?);
        supervisor.stderr(self.account.open_own_file(&self.log)?);

        let mut child = supervisor.spawn().map_err(cannot("run", Path::new("/bin/sh")))?;
        // Without the thread the only harm is a zombie, once the server has stopped.
        let _ = thread::Builder::new().name("postgres-reaper".into()).spawn(move || child.wait());
        Ok(())
    }

    /// PostgreSQL refuses to start while the process id in an old `postmaster.pid` is in use, by whatever
    /// program. It overlooks the id that `pg_ctl` passes in this variable. Unlike deleting the file, that
    /// keeps its check of shared memory, which protects a server that somebody started by hand.
    fn disown_pid_file(&self, supervisor: &mut Command) {
        match self.pid_on_file() {
            Some(pid) => drop(supervisor.env("PG_GRANDPARENT_PID", pid.to_string())),
            // It is missing, or a power cut left it empty.
            None => drop(fs::remove_file(self.folder.join("postmaster.pid"))),
        }
    }

    fn pid_on_file(&self) -> Option<Pid> {
        let text = fs::read_to_string(self.folder.join("postmaster.pid")).ok()?;
        text.lines().next()?.parse().ok().filter(|&pid| pid > 0).map(Pid::from_raw)
    }

    fn failure(&self, what: &str) -> ClusterError {
        let last_words = |mut log: File| {
            log.seek(SeekFrom::Start(log.metadata()?.len().saturating_sub(64 << 10)))?;
            bounded::read(log, bounded::MAX_TEXT_BYTES)
        };
        let log = File::open(&self.log).and_then(last_words).unwrap_or_default();
        ClusterError::postgres(format!("in {:?} {what}", self.folder), &log)
    }
}

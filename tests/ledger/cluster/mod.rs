//! The embedded cluster and connection strings, against real PostgreSQL servers and real second processes.

mod download;
mod lifecycle;
mod tls;
mod url;

use std::{
    env,
    fs::{self, Permissions},
    io::{self, BufRead, BufReader},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{self, Child, Command, Stdio},
};

use countersign::blocking::Database;
use postgres::{Client, NoTls};
use tempfile::TempDir;
use tokio::{
    net::TcpSocket,
    signal::unix::{SignalKind, signal},
    task::spawn_blocking,
};

const DATA_OF_SECOND_PROCESS: &str = "COUNTERSIGN_TEST_SECOND_PROCESS";

/// Also the program of a [`SecondProcess`], for which it keeps the cluster until its input ends. It runs
/// inside a runtime so that everything those tests reach, the download included, is shown not to panic there.
#[tokio::test]
async fn the_cluster_can_be_used_inside_a_runtime() {
    let given = env::var_os(DATA_OF_SECOND_PROCESS).map(PathBuf::from);
    let own = given.is_none().then(|| folder(0o700));
    let data = given.as_deref().or(own.as_ref().map(TempDir::path)).unwrap();
    // A script's background job inherits an ignored SIGINT. With a handler, this process and its children take the
    // signal as they would in a terminal.
    let interrupt = given.as_ref().map(|_| signal(SignalKind::interrupt()).unwrap());

    let database = countersign::Database::embedded(data).await.unwrap_or_else(|error| panic!("{error}"));

    assert_eq!(database.ledger_names().await.unwrap(), [""; 0]);
    if let Some(mut interrupt) = interrupt {
        println!("\njoined {}", database.url());
        tokio::select! {
            _ = spawn_blocking(|| io::read_to_string(io::stdin())) => {}
            _ = interrupt.recv() => process::exit(130),
        }
    }
    database.close().await;
}

/// Another program that uses a data folder, in a process group of its own as if started from a shell.
struct SecondProcess(Child);

impl SecondProcess {
    fn command(data: &Path) -> Command {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", "cluster::the_cluster_can_be_used_inside_a_runtime", "--nocapture"]);
        command.env(DATA_OF_SECOND_PROCESS, data).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn spawn(data: &Path) -> Self {
        Self(Self::command(data).spawn().unwrap())
    }

    /// Runs `command` to its end, and returns its complaint.
    fn refusal(command: &mut Command) -> String {
        let output = command.stdin(Stdio::null()).output().unwrap();
        assert!(!output.status.success(), "the cluster started");
        String::from_utf8(output.stderr).unwrap()
    }

    /// Waits until the process has joined the cluster.
    fn url(&mut self) -> String {
        let mut lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let url = lines.find_map(|line| line.strip_prefix("joined ").map(str::to_owned));
        url.unwrap_or_else(|| panic!("{}", io::read_to_string(self.0.stderr.as_mut().unwrap()).unwrap()))
    }

    /// Returns only when nothing holds the process's output open any more.
    fn leave(self) {
        let output = self.0.wait_with_output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    fn kill(mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// A folder in `/tmp`, where its own mode decides whether the account that root borrows can reach it.
fn folder(mode: u32) -> TempDir {
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    fs::set_permissions(folder.path(), Permissions::from_mode(mode)).unwrap();
    folder
}

/// A port of the test's own, which refuses every connection because it is bound and does not listen.
struct ClosedPort(TcpSocket);

impl ClosedPort {
    fn new() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
        Self(socket)
    }

    fn number(&self) -> u16 {
        self.0.local_addr().unwrap().port()
    }
}

fn connect(url: &str) -> Client {
    Client::connect(url, NoTls).unwrap()
}

fn ask(client: &mut Client, query: &str) -> String {
    client.query_one(query, &[]).unwrap().get(0)
}

/// Where the running PostgreSQL keeps its `BINDIR`, `SHAREDIR` or `PKGLIBDIR`.
fn installed(cluster: &Database, name: &str) -> PathBuf {
    ask(&mut connect(cluster.url()), &format!("SELECT setting FROM pg_config WHERE name = '{name}'")).into()
}

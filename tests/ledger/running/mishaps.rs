//! An operator's command that is interrupted, or cannot write, says so and leaves nothing behind.

use std::{
    fs::{self, File},
    os::unix::{fs::chown, process::CommandExt},
    path::Path,
    process::{Child, Command, Stdio},
};

use countersign::{Database, Keys, Setup};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::TempDir;

use crate::{
    office::{Office, connect, controls, payment, until},
    program::{Ran, Served, Shell},
};

fn ended(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code(), stdout, stderr }
}

fn start(command: &mut Command) -> Child {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().next().is_none()
}

#[test]
#[cfg(target_os = "linux")]
fn a_ledger_whose_tokens_cannot_be_printed_is_not_made() {
    let operator = Shell::new().with("COUNTERSIGN_DATA", "data");
    let full = File::options().write(true).open("/dev/full").unwrap();

    let init = operator.command(&["init", "--solo"]).stdout(full).stderr(Stdio::piped()).spawn().unwrap();

    assert!(ended(init).exits(1).stderr.contains("the tokens could not be printed, so no ledger was made"));
    assert!(operator.json(&["init", "--solo"])["tokens"]["agent"].is_string());
}

#[test]
#[ignore = "needs root"]
fn a_user_with_no_name_is_told_so_before_anything_is_written() {
    const NAMELESS: u32 = 54_321;
    let (programs, home) = (TempDir::new_in("/tmp").unwrap(), TempDir::new_in("/tmp").unwrap());
    let program = programs.path().join("countersign");
    // In another process, since a program that this one has just written may still be open in a child.
    assert!(
        Command::new("cp").arg(env!("CARGO_BIN_EXE_countersign")).arg(&program).status().unwrap().success()
    );
    for path in [programs.path(), home.path(), &program] {
        chown(path, Some(NAMELESS), None).unwrap();
    }
    let mut init = Command::new(program);
    init.args(["init", "--solo", "--data", "data"]).env_remove("COUNTERSIGN_DATABASE_URL");

    let ran = ended(start(init.current_dir(&home).uid(NAMELESS).gid(NAMELESS))).exits(1);

    assert!(ran.stderr.contains("user 54321, who has no entry in /etc/passwd"), "{ran:?}");
    assert!(is_empty(home.path()));
}

#[tokio::test]
async fn a_workbook_that_meets_a_limit_on_file_size_is_an_error_at_every_stage() {
    let office = Office::open().await;
    office.ana.run_all(vec![countersign::Command::submit(payment("1")); 200]).await.unwrap();
    let (served, out) = (Served::office(&office), TempDir::new().unwrap());
    let report = |blocks: u32| {
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c").arg(format!(r#"ulimit -f {blocks} && exec "$0" report population --out p.xlsx"#));
        shell.env("COUNTERSIGN_URL", &served.url).env("COUNTERSIGN_TOKEN", office.token("eva"));
        ended(start(shell.arg(env!("CARGO_BIN_EXE_countersign")).current_dir(&out)))
    };

    let (mut blocks, mut errors) = (16, String::new());
    while let ran @ Ran { code: None | Some(1..), .. } = report(blocks) {
        let error = ran.exits(1).stderr;
        assert!(error.starts_with("error: ") && error.lines().count() == 1, "{error}");
        assert!(is_empty(out.path()));
        (blocks, errors) = (blocks * 3 / 2, errors + &error);
    }

    assert!(errors.contains("a sheet's temporary file could not be written"), "{errors}");
    assert!(out.path().join("p.xlsx").exists());
}

/// A `backup` whose `pg_dump` is waiting for a table that the test has locked.
struct HeldBackup {
    operator: Shell,
    process: Option<Child>,
    backend: Pid,
    _lock: tokio_postgres::Client,
    _database: Database,
}

impl HeldBackup {
    async fn start() -> Self {
        let operator = Shell::new().with("COUNTERSIGN_DATA", "data");
        fs::create_dir(operator.path("out")).unwrap();
        let database = Database::embedded(operator.path("data")).await.unwrap();
        let keys = Keys::in_data_dir(operator.path("data"));
        database.create_ledger(Setup::new("main", controls()), &keys).await.unwrap();
        let (lock, sql) = (connect(database.url()).await, connect(database.url()).await);
        lock.batch_execute("BEGIN; LOCK countersign.events").await.unwrap();
        let process = start(&mut operator.command(&["--json", "backup", "out/first"]));
        let waiting = "SELECT pid FROM pg_stat_activity WHERE application_name = 'pg_dump' AND wait_event_type = 'Lock'";
        until("pg_dump waits", async || sql.query_opt(waiting, &[]).await.unwrap().is_some()).await;
        let backend = Pid::from_raw(sql.query_one(waiting, &[]).await.unwrap().get(0));
        Self { operator, process: Some(process), backend, _lock: lock, _database: database }
    }
}

/// Processes that are stopped until this is dropped.
struct Paused([Pid; 2]);

impl Paused {
    fn new(processes: [Pid; 2]) -> Self {
        processes.iter().for_each(|&process| kill(process, Signal::SIGSTOP).unwrap());
        Self(processes)
    }
}

impl Drop for Paused {
    fn drop(&mut self) {
        for process in self.0 {
            let _ = kill(process, Signal::SIGCONT);
        }
    }
}

#[tokio::test]
async fn ctrl_c_ends_a_backup_and_leaves_no_file() {
    let mut held = HeldBackup::start().await;
    let backup = held.process.take().unwrap();

    kill(Pid::from_raw(backup.id().try_into().unwrap()), Signal::SIGINT).unwrap();

    assert_eq!(ended(backup).exits(1).problem()["code"], "interrupted");
    assert!(is_empty(&held.operator.path("out")));
}

#[tokio::test]
async fn a_backup_gives_up_on_a_paused_database_whether_or_not_it_had_begun() {
    let mut held = HeldBackup::start().await;
    let pid_file = fs::read_to_string(held.operator.path("data/postgres/postmaster.pid")).unwrap();
    let postmaster = Pid::from_raw(pid_file.lines().next().unwrap().parse().unwrap());

    let _paused = Paused::new([postmaster, held.backend]);
    let later = start(&mut held.operator.command(&["--json", "backup", "out/second"]));

    for backup in [held.process.take().unwrap(), later] {
        let problem = ended(backup).exits(1).problem();
        assert_eq!(problem["code"], "unavailable");
        assert!(problem["detail"].as_str().unwrap().contains("it may be paused"), "{problem}");
    }
    assert!(is_empty(&held.operator.path("out")));
}

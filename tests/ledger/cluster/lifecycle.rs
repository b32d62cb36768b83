//! Starting, joining, leaving and recovering.

use std::{
    fs::{self, File, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, symlink},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use countersign::{Error, StoreError, blocking::Database};
use nix::{
    sys::signal::{Signal, kill, killpg},
    unistd::Pid,
};
use tokio_postgres::config::Host;

use super::{SecondProcess, ask, connect, folder};

fn write_note(url: &str) {
    connect(url).batch_execute("CREATE TABLE note AS SELECT 'kept' AS text").unwrap();
}

fn read_note(url: &str) -> String {
    ask(&mut connect(url), "SELECT text FROM note")
}

fn pid_on_file(data: &Path) -> Option<Pid> {
    let text = fs::read_to_string(data.join("postgres/postmaster.pid")).ok()?;
    text.lines().next()?.parse().ok().map(Pid::from_raw)
}

fn postmaster(data: &Path) -> Pid {
    pid_on_file(data).unwrap()
}

/// Uses the database until another postmaster than `old` answers, and returns that one. Meanwhile a connection
/// to the old server may answer or break, but a restart may not fail.
fn use_until_restarted(database: &Database, data: &Path, old: Pid) -> Pid {
    let started = Instant::now();
    loop {
        assert!(started.elapsed() < Duration::from_secs(180), "the server was not restarted");
        match database.ledger_names() {
            Ok(_) => match pid_on_file(data) {
                Some(new) if new != old && database.ledger_names().is_ok() => return new,
                _ => {}
            },
            Err(Error::Store(StoreError::Unreachable(_))) => {}
            Err(error) => panic!("{error}"),
        }
    }
}

fn wait_until_stopped(data: &Path) {
    let folder = File::open(data.join("postgres")).unwrap();
    folder.lock().unwrap();
    folder.unlock().unwrap();
}

fn socket_folder(url: &str) -> PathBuf {
    match url.parse::<tokio_postgres::Config>().unwrap().get_hosts() {
        [Host::Unix(path)] => path.clone(),
        other => panic!("not one socket: {other:?}"),
    }
}

#[test]
fn a_new_cluster_is_private_and_durable_wherever_its_folder_lies() {
    let closed = folder(0o700);
    let data = closed.path().join("it's a \"long\" $name, é ".repeat(8));

    let cluster = Database::embedded(&data).unwrap();

    let mut client = connect(cluster.url());
    for (setting, value) in [
        ("fsync", "on"),
        #[cfg(target_os = "macos")]
        ("wal_sync_method", "fsync_writethrough"),
        ("listen_addresses", ""),
        ("server_encoding", "UTF8"),
        ("max_connections", "300"),
        ("is_superuser", "on"),
    ] {
        assert_eq!(ask(&mut client, &format!("SHOW {setting}")), value);
    }
    assert_eq!(ask(&mut client, "SELECT datcollate::text FROM pg_database WHERE datname = 'postgres'"), "C");
    client.batch_execute("CREATE DATABASE another").unwrap();
    assert_ne!(fs::metadata(data.join("postgres")).unwrap().uid(), 0);
    for private in [closed.path(), &data, &socket_folder(cluster.url())] {
        assert_eq!(fs::metadata(private).unwrap().mode() & 0o777, 0o700, "{private:?}");
    }
}

#[test]
fn the_last_to_leave_stops_the_cluster_and_the_next_finds_its_data() {
    let data = folder(0o755);
    let first = Database::embedded(data.path()).unwrap();
    let second = Database::embedded(data.path()).unwrap();
    let url = first.url().to_owned();

    first.close();
    write_note(&url);
    second.close();

    assert!(postgres::Client::connect(&url, postgres::NoTls).is_err());
    assert!(!data.path().join("postgres/postmaster.pid").exists());
    assert!(!socket_folder(&url).exists());
    let again = Database::embedded(data.path()).unwrap();
    assert_eq!(again.url(), url);
    assert_eq!(read_note(&url), "kept");
}

#[test]
fn processes_that_start_at_once_share_one_server_that_outlives_them_and_their_pipes() {
    let data = folder(0o700);
    let mut others: Vec<_> = (0..6).map(|_| SecondProcess::spawn(data.path())).collect();
    let urls: Vec<_> = others.iter_mut().map(SecondProcess::url).collect();
    let mut early = connect(&urls[0]);
    let cluster = Database::embedded(data.path()).unwrap();

    others.into_iter().for_each(SecondProcess::leave);

    assert!(urls.iter().all(|url| url == cluster.url()));
    assert_eq!(ask(&mut early, "SELECT 'still connected'"), "still connected");
}

#[test]
fn ctrl_c_in_the_process_that_started_the_server_does_not_reach_it() {
    let data = folder(0o700);
    let mut starter = SecondProcess::spawn(data.path());
    let mut client = connect(&starter.url());
    let cluster = Database::embedded(data.path()).unwrap();
    // `wait` would close this, which ends the process too.
    let _input = starter.0.stdin.take();

    killpg(Pid::from_raw(starter.0.id() as i32), Signal::SIGINT).unwrap();

    assert!(!starter.0.wait().unwrap().success());
    write_note(cluster.url());
    assert_eq!(ask(&mut client, "SELECT text FROM note"), "kept");
}

#[test]
fn the_server_stops_cleanly_when_its_last_user_is_killed() {
    let data = folder(0o700);
    let mut user = SecondProcess::spawn(data.path());
    let url = user.url();

    user.kill();

    wait_until_stopped(data.path());
    assert!(!data.path().join("postgres/postmaster.pid").exists());
    assert!(!socket_folder(&url).exists());
}

#[test]
fn a_start_right_after_the_last_user_was_killed_gets_a_server_that_stays() {
    let data = folder(0o700);
    let mut user = SecondProcess::spawn(data.path());
    write_note(&user.url());
    let doomed = postmaster(data.path());

    user.kill();
    let cluster = Database::embedded(data.path()).unwrap();

    assert_ne!(postmaster(data.path()), doomed);
    assert_eq!(read_note(cluster.url()), "kept");
}

#[test]
fn a_killed_server_is_restarted_once_however_many_threads_notice() {
    let data = folder(0o700);
    let cluster = Database::embedded(data.path()).unwrap();
    write_note(cluster.url());
    let _idle_session = connect(cluster.url());
    let dead = postmaster(data.path());

    kill(dead, Signal::SIGKILL).unwrap();

    let recover = || use_until_restarted(&cluster, data.path(), dead);
    let seen = std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(recover)).map(|t| t.join().unwrap()));
    assert_eq!(seen, [postmaster(data.path()); 4]);
    assert_eq!(read_note(cluster.url()), "kept");
}

#[test]
fn a_server_whose_socket_was_cleaned_away_is_replaced() {
    let data = folder(0o700);
    let cluster = Database::embedded(data.path()).unwrap();
    write_note(cluster.url());
    let (mut sql, unreachable) = (connect(cluster.url()), postmaster(data.path()));

    fs::remove_dir_all(socket_folder(cluster.url())).unwrap();
    // The loss shows only when a new connection is needed.
    sql.batch_execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'countersign'",
    )
    .unwrap();
    use_until_restarted(&cluster, data.path(), unreachable);

    assert_eq!(read_note(cluster.url()), "kept");
}

#[test]
fn lock_files_that_are_empty_or_name_a_reused_process_id_do_not_matter() {
    let data = folder(0o700);
    let cluster = Database::embedded(data.path()).unwrap();
    write_note(cluster.url());
    let owner = fs::metadata(data.path().join("postgres")).unwrap().uid();
    let mut bystander = Command::new("cat").uid(owner).stdin(Stdio::piped()).spawn().unwrap();
    let lock_files = [
        data.path().join("postgres/postmaster.pid"),
        socket_folder(cluster.url()).join(".s.PGSQL.5432.lock"),
    ];

    for is_empty in [false, true] {
        let dead = postmaster(data.path());
        kill(dead, Signal::SIGKILL).unwrap();
        wait_until_stopped(data.path());
        for path in &lock_files {
            let reused =
                fs::read_to_string(path).unwrap().replacen(&dead.to_string(), &bystander.id().to_string(), 1);
            fs::write(path, if is_empty { "" } else { &reused }).unwrap();
        }

        use_until_restarted(&cluster, data.path(), dead);

        assert_eq!(read_note(cluster.url()), "kept");
    }
    cluster.close();
    assert!(bystander.wait().unwrap().success(), "the bystander was signalled");
}

#[test]
fn a_crash_of_initdb_leaves_no_cluster_and_the_next_start_succeeds() {
    let (data, bin) = (folder(0o700), folder(0o755));
    for (name, script) in [
        ("postgres", "echo 'postgres (PostgreSQL) 15.0'"),
        ("initdb", r#"echo 15 > "$2/PG_VERSION"; echo 'half way' >&2; kill -9 $$"#),
    ] {
        fs::write(bin.path().join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(bin.path().join(name), Permissions::from_mode(0o755)).unwrap();
    }

    let refusal = SecondProcess::refusal(
        SecondProcess::command(data.path()).env("COUNTERSIGN_POSTGRES_BIN", bin.path()),
    );

    assert!(refusal.contains("half way"), "{refusal}");
    assert!(!data.path().join("postgres").exists() && !data.path().join("postgres.new").exists());
    // What a power cut at the same moment would have left.
    fs::create_dir(data.path().join("postgres.new")).unwrap();
    fs::write(data.path().join("postgres.new/PG_VERSION"), "15\n").unwrap();
    write_note(Database::embedded(data.path()).unwrap().url());
}

#[test]
fn a_copy_of_a_data_folder_is_a_cluster_of_its_own() {
    let (data, elsewhere) = (folder(0o700), folder(0o700));
    write_note(Database::embedded(data.path()).unwrap().url());
    let copy = elsewhere.path().join("copy");
    assert!(Command::new("cp").arg("-R").arg(data.path()).arg(&copy).status().unwrap().success());

    let (original, copy) = (Database::embedded(data.path()).unwrap(), Database::embedded(&copy).unwrap());
    connect(original.url()).batch_execute("UPDATE note SET text = 'changed'").unwrap();

    assert_eq!(read_note(copy.url()), "kept");
}

#[test]
fn a_link_or_an_open_folder_planted_where_the_socket_belongs_is_refused() {
    let (data, bait) = (folder(0o700), folder(0o700));
    let place = socket_folder(Database::embedded(data.path()).unwrap().url());

    symlink(bait.path(), &place).unwrap();
    let through_link = Database::embedded(data.path());
    fs::remove_file(&place).unwrap();
    fs::create_dir(&place).unwrap();
    fs::set_permissions(&place, Permissions::from_mode(0o777)).unwrap();
    let in_the_open = Database::embedded(data.path());
    fs::remove_dir(&place).unwrap();

    for outcome in [through_link, in_the_open] {
        let error = outcome.unwrap_err().to_string();
        assert!(error.contains(&format!("cannot use {place:?}")), "{error}");
    }
    assert_eq!(fs::read_dir(bait.path()).unwrap().count(), 0);
}

#[test]
fn a_folder_that_is_no_cluster_is_left_alone() {
    let data = folder(0o700);
    fs::create_dir(data.path().join("postgres")).unwrap();
    fs::write(data.path().join("postgres/notes.txt"), "mine").unwrap();

    let error = Database::embedded(data.path()).unwrap_err();

    assert!(error.to_string().contains("not a PostgreSQL cluster"), "{error}");
    assert_eq!(fs::read_to_string(data.path().join("postgres/notes.txt")).unwrap(), "mine");
}

#[test]
fn a_cluster_is_never_opened_by_another_major_version() {
    let data = folder(0o700);
    fs::create_dir(data.path().join("postgres")).unwrap();
    fs::write(data.path().join("postgres/PG_VERSION"), "99\n").unwrap();

    let error = Database::embedded(data.path()).unwrap_err();

    assert!(error.to_string().contains("PostgreSQL 99 (the version of this data folder)"), "{error}");
}

#[test]
fn a_server_that_cannot_start_is_reported_in_its_own_words() {
    let data = folder(0o700);
    Database::embedded(data.path()).unwrap().close();
    fs::write(data.path().join("postgres/postgresql.auto.conf"), "shared_buffers = plenty\n").unwrap();

    let error = Database::embedded(data.path()).unwrap_err();

    assert!(error.to_string().contains("plenty"), "{error}");
}

#[test]
fn the_log_holds_no_values_from_a_failed_statement() {
    let data = folder(0o700);
    let cluster = Database::embedded(data.path()).unwrap();
    let mut client = connect(cluster.url());
    client.batch_execute("CREATE TABLE payee (name text PRIMARY KEY)").unwrap();

    client.execute("INSERT INTO payee VALUES ('Ana Secret'), ($1)", &[&"Ana Secret"]).unwrap_err();

    let log = fs::read_to_string(data.path().join("postgres.log")).unwrap();
    assert!(log.contains("duplicate key") && !log.contains("Ana Secret"), "{log}");
}

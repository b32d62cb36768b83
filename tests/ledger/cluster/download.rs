//! A machine without PostgreSQL, and a mirror on loopback that serves a build packed from the installed one.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::Path,
    process::Command,
    thread::{self, JoinHandle},
};

use countersign::blocking::Database;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::{ClosedPort, SecondProcess, ask, connect, folder, installed};

struct BareMachine {
    data: TempDir,
    cache: TempDir,
    closed: ClosedPort,
}

impl BareMachine {
    fn new() -> Self {
        Self { data: folder(0o700), cache: folder(0o755), closed: ClosedPort::new() }
    }

    fn dead_mirror(&self) -> String {
        format!("http://127.0.0.1:{}", self.closed.number())
    }

    fn command(&self, mirror: &str) -> Command {
        let mut command = SecondProcess::command(self.data.path());
        command.env("COUNTERSIGN_POSTGRES_BIN", "download").env("COUNTERSIGN_POSTGRES_MIRROR", mirror);
        command.env_remove("COUNTERSIGN_POSTGRES_SHA256");
        command.env("XDG_CACHE_HOME", self.cache.path()).env("NO_PROXY", "127.0.0.1");
        command
    }

    fn assert_refused(&self, command: &mut Command, reason: &str) {
        let refusal = SecondProcess::refusal(command);
        assert!(refusal.contains(reason) && refusal.contains("\nInstall it with: "), "{refusal}");
        assert_eq!(fs::read_dir(self.cache.path()).unwrap().count(), 0);
        assert!(!self.data.path().join("postgres").exists());
    }
}

/// Answers one request with `body`. The thread returns the request's first line.
fn mirror(status: &'static str, body: Vec<u8>) -> (String, JoinHandle<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/builds/", listener.local_addr().unwrap());
    let serve = move || {
        let (mut stream, _) = listener.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let mut request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
        stream.write_all(&body).unwrap();
        request.remove(0)
    };
    (url, thread::spawn(serve))
}

fn new_archive() -> tar::Builder<GzEncoder<Vec<u8>>> {
    tar::Builder::new(GzEncoder::new(Vec::new(), Compression::none()))
}

/// PostgreSQL finds its files relative to its programs, so the archive keeps the installation's layout.
fn pack_installed_postgres() -> Vec<u8> {
    let data = folder(0o700);
    let cluster = Database::embedded(data.path()).unwrap();
    let [bin, share, lib] = ["BINDIR", "SHAREDIR", "PKGLIBDIR"].map(|name| installed(&cluster, name));
    let packed = |path: &Path| Path::new("build/root").join(path.strip_prefix("/").unwrap());

    let mut archive = new_archive();
    let mut link = tar::Header::new_gnu();
    link.set_entry_type(tar::EntryType::Symlink);
    link.set_size(0);
    archive.append_link(&mut link, "build/bin", packed(&bin).strip_prefix("build").unwrap()).unwrap();
    let files_in = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let programs = ["postgres", "initdb"].map(|name| bin.join(name));
    for path in files_in(&share).chain(files_in(&lib)).chain(programs) {
        if path.is_file() {
            archive.append_path_with_name(&path, packed(&path)).unwrap();
        } else if path.is_dir() && !path.ends_with("man") && !path.ends_with("bitcode") {
            archive.append_dir_all(packed(&path), &path).unwrap();
        }
    }
    archive.into_inner().unwrap().finish().unwrap()
}

#[test]
fn a_build_with_the_right_checksum_runs_the_cluster_and_is_fetched_once() {
    let machine = BareMachine::new();
    let archive = pack_installed_postgres();
    let checksum = hex::encode(Sha256::digest(&archive));
    let (url, request) = mirror("200 OK", archive);

    for mirror in [&url, &machine.dead_mirror()] {
        let started = machine.command(mirror).env("COUNTERSIGN_POSTGRES_SHA256", &checksum).spawn();
        let mut process = SecondProcess(started.unwrap());
        let bin = ask(&mut connect(&process.url()), "SELECT setting FROM pg_config WHERE name = 'BINDIR'");
        assert!(Path::new(&bin).starts_with(machine.cache.path().canonicalize().unwrap()), "{bin}");
        process.leave();
    }

    let request = request.join().unwrap();
    assert!(request.starts_with("GET /builds/17.11.1/postgresql-17.11.1-"), "{request}");
    assert_eq!(fs::read_dir(machine.cache.path().join("countersign")).unwrap().count(), 1);
}

#[test]
fn a_build_that_is_not_the_pinned_or_the_stated_one_is_never_unpacked() {
    let machine = BareMachine::new();
    let reason = format!("has the SHA-256 {}", hex::encode(Sha256::digest("something else")));

    let (url, _) = mirror("200 OK", "something else".into());
    machine.assert_refused(&mut machine.command(&url), &reason);

    let (url, _) = mirror("200 OK", "something else".into());
    machine.assert_refused(machine.command(&url).env("COUNTERSIGN_POSTGRES_SHA256", "0".repeat(64)), &reason);
}

#[test]
fn a_mirror_that_is_dead_or_lacks_the_build_gives_the_install_line() {
    let machine = BareMachine::new();
    machine.assert_refused(&mut machine.command(&machine.dead_mirror()), "connect");

    let (url, _) = mirror("404 Not Found", Vec::new());
    machine.assert_refused(&mut machine.command(&url), "404 Not Found");
}

#[test]
fn a_build_that_cannot_start_says_what_the_machine_lacks_and_gives_the_install_line() {
    let lacking =
        |what| format!("#!/bin/sh\necho 'error while loading shared libraries: {what}' >&2; exit 127");
    let runs = "#!/bin/sh\necho 'postgres (PostgreSQL) 17.11'";
    for (postgres, initdb, reason) in [
        (&*lacking("libxml2.so.2"), runs, "libxml2.so.2"),
        (runs, &lacking("libgssapi_krb5.so.2"), "libgssapi_krb5.so.2"),
        ("#!/lib/no-such-loader", runs, "lacks the C library"),
    ] {
        let (machine, mut archive) = (BareMachine::new(), new_archive());
        for (name, script) in [("postgres", postgres), ("initdb", initdb)] {
            let mut header = tar::Header::new_gnu();
            header.set_mode(0o755);
            header.set_size(script.len() as u64);
            archive.append_data(&mut header, format!("build/bin/{name}"), script.as_bytes()).unwrap();
        }
        let archive = archive.into_inner().unwrap().finish().unwrap();
        let (checksum, (url, _)) = (hex::encode(Sha256::digest(&archive)), mirror("200 OK", archive));

        let refusal =
            SecondProcess::refusal(machine.command(&url).env("COUNTERSIGN_POSTGRES_SHA256", checksum));

        assert!(refusal.contains(reason) && refusal.contains("\nInstall it with: "), "{refusal}");
        assert!(!machine.data.path().join("postgres").exists());
    }
}

#[test]
fn a_wrong_choice_of_programs_is_an_error_and_not_a_reason_to_download() {
    let machine = BareMachine::new();

    let refusal = SecondProcess::refusal(
        machine.command(&machine.dead_mirror()).env("COUNTERSIGN_POSTGRES_BIN", machine.cache.path()),
    );

    assert!(refusal.contains("correct or unset COUNTERSIGN_POSTGRES_BIN"), "{refusal}");
}

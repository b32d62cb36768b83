//! What every command has in common: streams, exit codes, and how it finds and calls its server.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    sync::mpsc::{Receiver, channel},
};

use crate::{
    office::Office,
    program::{Served, Shell},
};

const FROZEN: &str = r#"{"position":7,"replayed":false}"#;

/// A server that gives these answers in turn, and hangs up for an empty one and after the last.
struct Scripted {
    url: String,
    calls: Receiver<String>,
}

impl Scripted {
    fn answering(answers: Vec<String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (url, (tell, calls)) = (format!("http://{}", listener.local_addr().unwrap()), channel());
        let mut answers = answers.into_iter();
        std::thread::spawn(move || {
            for connection in listener.incoming() {
                let mut connection = BufReader::new(connection.unwrap());
                let lines = connection.by_ref().lines().map(Result::unwrap);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
                connection.read_exact(&mut vec![0; length.unwrap_or(0)]).unwrap();
                tell.send(head.join("\n")).unwrap();
                connection.get_mut().write_all(answers.next().unwrap_or_default().as_bytes()).unwrap();
            }
        });
        Self { url, calls }
    }

    fn shell(&self) -> Shell {
        Shell::new().with("COUNTERSIGN_URL", &self.url).with("COUNTERSIGN_TOKEN", "cs_main_00")
    }

    fn calls(&self) -> usize {
        self.calls.try_iter().count()
    }
}

fn answer(status_and_headers: &str, body: &str) -> String {
    format!(
        "HTTP/1.1 {status_and_headers}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn busy(status: u16, code: &str) -> String {
    answer(
        &format!("{status} Busy\r\nretry-after: 0"),
        &format!(r#"{{"status":{status},"code":"{code}","detail":"wait"}}"#),
    )
}

#[test]
fn wrong_usage_exits_2_and_prints_no_result() {
    let server = Scripted::answering(Vec::new());
    let shell = server.shell();
    for arguments in [
        &["approve"][..],
        &["approve", "abcd", "--run", "week 1"],
        &["approve", "--run", "week 1", "--include-warnings"],
        &["show", "../me"],
        &["list", "--state", "paid"],
        &["list", "--url", "ledger.example"],
        &["submit", "--payee", "ACME Ltd"],
        &["submit", "--action", "deploy", "--payload", "[1]"],
        &["submit", "--action", "deploy", "--label", "a=1", "--label", "a=2"],
        &["amend", "abcd"],
        &["amend", "abcd", "--payee", "ACME Ltd", "--clear", "payee"],
        &["reconcile", "abcd", "--reason", "seen"],
        &["verify", ".", "--key", "secret"],
    ] {
        assert_eq!(shell.run(arguments).exits(2).stdout, "");
        assert_eq!(shell.run(&[arguments, &["--json"]].concat()).exits(2).problem()["code"], "usage");
    }
    assert_eq!(server.calls(), 0);
}

#[test]
fn a_reader_who_hangs_up_is_no_fault() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);

    let output = Shell::new().command(&["completions", "bash"]).stdout(writer).output().unwrap();

    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_result_that_cannot_be_written_is_a_fault() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();

    let output = Shell::new().command(&["completions", "bash"]).stdout(full).output().unwrap();

    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the result was not written"));
}

#[test]
fn a_command_with_a_key_is_sent_again_until_it_gets_through() {
    let answers =
        vec![String::new(), busy(503, "unavailable"), busy(429, "rate_limited"), answer("200 OK", FROZEN)];
    let server = Scripted::answering(answers);

    assert_eq!(server.shell().json(&["freeze", "--idempotency-key", "once"])["position"], 7);

    assert_eq!(server.calls.try_iter().filter(|head| head.contains(r#"idempotency-key: "once""#)).count(), 4);
}

#[test]
fn a_command_without_a_key_is_sent_once() {
    let server = Scripted::answering(vec![String::new(), answer("200 OK", FROZEN)]);

    let problem = server.shell().refused(&["freeze"]);

    assert_eq!(problem["code"], "unavailable");
    assert!(problem["detail"].as_str().unwrap().contains("may have taken effect"));
    assert_eq!(server.calls(), 1);
}

#[test]
fn a_read_is_given_up_after_five_tries() {
    let server = Scripted::answering(vec![busy(503, "unavailable"); 6]);

    assert_eq!(server.shell().refused(&["list"])["code"], "unavailable");
    assert_eq!(server.calls(), 5);
}

#[test]
fn a_redirect_is_not_followed() {
    let elsewhere = Scripted::answering(Vec::new());
    let server =
        Scripted::answering(vec![answer(&format!("307 Moved\r\nlocation: {}/v1/me", elsewhere.url), "")]);

    assert!(server.shell().run(&["whoami"]).exits(1).stderr.contains("check the URL"));
    assert_eq!(elsewhere.calls(), 0);
}

#[test]
fn a_servers_error_cannot_write_on_the_terminal() {
    let problem = r#"{"status":403,"code":"forbidden","detail":"no\u001b[2K\r\napproved\u202e"}"#;
    let server = Scripted::answering(vec![answer("403 Forbidden", problem)]);

    let ran = server.shell().run(&["whoami"]).exits(1);

    assert_eq!(ran.stderr, "error: no\\u{1b}[2K\\r\\napproved\\u{202e} (forbidden)\n");
}

#[tokio::test]
async fn a_login_is_checked_kept_private_and_sent_to_no_other_server() {
    let office = Office::open().await;
    let (served, shell, elsewhere) = (Served::office(&office), Shell::new(), Scripted::answering(Vec::new()));
    let file = shell.path(".config/countersign/login.json");

    assert_eq!(
        shell.refused(&["login", "--url", &served.url, "--token", "cs_main_00"])["code"],
        "unauthenticated"
    );
    assert!(!file.exists());

    shell.run_with_input(&["login", "--url", &served.url], &format!("{}\r\n", office.token("ben"))).exits(0);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(shell.json(&["whoami"])["name"], "ben");
    assert_eq!(shell.json(&["whoami", "--url", &format!("{}/", served.url)])["name"], "ben");
    assert_eq!(shell.json(&["whoami", "--token", office.token("ana")])["name"], "ana");

    assert!(shell.run(&["whoami", "--url", &elsewhere.url]).exits(2).stderr.contains("your login is for"));
    assert_eq!(elsewhere.calls(), 0);
}

#[tokio::test]
async fn a_token_typed_at_a_terminal_is_not_shown() {
    let office = Office::open().await;
    let (served, shell) = (Served::office(&office), Shell::new());

    let ran = shell.until_asked(&["login", "--url", &served.url], "/: ").answer(office.token("ben")).exits(0);

    assert!(ran.stdout.contains("ben") && !ran.stderr.contains(office.token("ben")));
}

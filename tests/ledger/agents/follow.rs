//! `list --follow`, at a terminal and in a pipe.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Stdio},
};

use countersign::{Amendment, Command, State};
use nix::{pty::openpty, sys::signal::Signal};
use serde_json::json;

use super::desk::{Desk, entry};
use crate::{
    execute::stage::Running,
    office::payment,
    program::Shell,
    story::{pounds, voters},
};

const QUESTION: &str = "[l]ater: ";

/// Somebody who follows their inbox at a terminal.
struct Terminal {
    process: Child,
    terminal: File,
    _shell: Shell,
}

impl Terminal {
    fn of(name: &str, desk: &Desk) -> Self {
        let (pty, shell) = (openpty(None, None).unwrap(), desk.server.shell(desk.office.token(name)));
        let end = || pty.slave.try_clone().unwrap();
        let process =
            shell.command(&["list", "--follow"]).stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let mut terminal = Self { process, terminal: pty.master.into(), _shell: shell };
        terminal.until("Ctrl-D");
        terminal
    }

    /// What it shows, up to these words.
    fn until(&mut self, words: &str) -> String {
        let mut screen = Vec::new();
        while !screen.ends_with(words.as_bytes()) {
            let mut byte = [0];
            let read = self.terminal.read_exact(&mut byte);
            read.unwrap_or_else(|_| panic!("it ended after:\n{}", String::from_utf8_lossy(&screen)));
            screen.extend(byte);
        }
        String::from_utf8(screen).unwrap()
    }

    fn press(&mut self, keys: &str) {
        self.terminal.write_all(keys.as_bytes()).unwrap();
    }

    /// Answers the next question, and returns the screen that led up to it.
    fn answer(&mut self, word: &str, outcome: &str) -> String {
        let screen = self.until(QUESTION);
        self.press(&format!("{word}\n"));
        self.until(outcome);
        screen
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[tokio::test]
async fn any_tool_has_a_card_that_says_what_similar_would_grant() {
    let rule = "[[rules]]\nname = 'tools'\naction = ['Edit', 'WebFetch']\napprovals = [{ role = 'owner' }]\n[[rules]]";
    let desk = Desk::under(&crate::story::edited(&super::desk::controls(), "[[rules]]", rule)).await;
    let mut ana = Terminal::of("ana", &desk);
    let edit = json!({ "input": { "old_string": "a\nb", "new_string": "a\nc\u{1b}" }, "paths": ["x"], "project": "/p" });

    for (action, payload, card, similar) in [
        ("Edit", edit, "|  a\r\n| -b\r\n| +c\\u{1b}\r\n", "edits inside /p"),
        (
            "WebFetch",
            json!({ "input": { "url": "https://a.example/b" } }),
            "WebFetch https://a.example/b",
            "WebFetch at a.example",
        ),
        ("run_command", json!({ "command": "go test ./..." }), "$ go test ./...", "go test …"),
    ] {
        let call = json!({ "action": action, "session": "s1", "payload": payload });
        desk.bot.post("/v1/requests", &call).await;

        let screen = ana.answer("m", "is approved");

        assert!(
            screen.contains(card) && screen.contains(&format!("until you revoke it: {similar}")),
            "{screen}"
        );
        assert!(desk.office.ana.grants().await.unwrap().iter().any(|grant| grant.similar == [similar]));
    }
}

#[tokio::test]
async fn an_owner_gives_each_answer_as_entries_arrive() {
    let desk = Desk::open().await;
    let mut ana = Terminal::of("ana", &desk);

    for (word, state) in [("d", "rejected"), ("o", "approved"), ("s", "approved")] {
        let asked = desk.ask("ls").await;
        assert!(ana.answer(word, &format!("is {state}")).contains("$ ls"));
        assert_eq!(desk.state(&asked).await, state);
    }
    assert_eq!(desk.ask("ls").await["state"], "approved");
    desk.ask("pwd").await;
    ana.answer("always", "is approved");
    let (put_off, last) = (desk.ask("later").await, desk.ask("last").await);
    ana.answer("l", "\n");
    assert!(ana.answer("skip", "is approved").contains("$ last"));

    assert_eq!((desk.state(&put_off).await, desk.state(&last).await), ("approved", "approved"));
    assert_eq!(desk.office.ana.grants().await.unwrap().len(), 3);
    ana.press("\u{4}");
    assert!(ana.process.wait().unwrap().success());
}

#[tokio::test]
async fn yes_and_no_do_for_a_command_and_only_a_no_takes_further_words() {
    let desk = Desk::open().await;
    let mut ana = Terminal::of("ana", &desk);
    let asked = desk.ask("rm -r build").await;

    ana.answer("yes but keep the logs", "Type one of those answers");
    ana.answer("No, use make clean", "is rejected");
    desk.ask("make clean").await;
    ana.answer("y", "is approved");

    let rejected = desk.request(&asked).await;
    assert_eq!(rejected.resolution_reason.as_deref(), Some("use make clean"));
    let shell = desk.server.shell(desk.office.token("ana"));
    for command in [&["list"][..], &["explain", &rejected.id.to_string()]] {
        assert!(shell.run(command).exits(0).stdout.contains("rm -r build"), "{command:?}");
    }
}

#[tokio::test]
async fn a_command_is_shown_whole_with_what_could_deceive_spelt_out() {
    let desk = Desk::open().await;
    let padding = "a".repeat(1200);
    let command = format!("echo \"{padding}\"\u{202e}\u{200b}\r\u{1b}[2K\nrm -rf ~");
    desk.bot
        .submit(json!({ "command": command, "description": "\u{1b}[8m", "pattern_key": "\u{9b}echo" }))
        .await
        .ok();

    let screen = Terminal::of("ana", &desk).until(QUESTION);

    assert!(
        screen.contains(&format!(r#"$ echo "{padding}"\u{{202e}}\u{{200b}}\r\u{{1b}}[2K\n"#)),
        "{screen}"
    );
    assert!(screen.contains("[2K\\n\r\n> rm -rf ~"), "a real line break starts a line: {screen}");
    assert!(screen.contains(r"\u{9b}echo"), "the owner sees what `always` would grant: {screen}");
    assert!(!screen.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{200b}']));
}

#[tokio::test]
async fn keys_that_were_typed_before_an_entry_was_shown_never_answer_it() {
    let desk = Desk::open().await;
    let mut ana = Terminal::of("ana", &desk);
    ana.press("o\nskip\no");
    ana.until("skip\r\no");

    let (first, second) = (desk.ask("one").await, desk.ask("two").await);
    ana.answer("", QUESTION);
    assert_eq!(desk.state(&first).await, "pending", "Enter does not finish the half line");
    ana.press("o\no\n");
    assert!(ana.until(QUESTION).contains("$ two"));

    // Half of an answer to the second is typed when the agent swaps it for a third.
    ana.press("o");
    let third = desk.ask("three").await;
    desk.office.bot.withdraw(&desk.request(&second).await).await.unwrap();
    assert!(ana.answer("", QUESTION).contains("no longer waits"));
    ana.press("d\n");
    ana.until("is rejected");

    for (asked, state) in [(first, "approved"), (second, "withdrawn"), (third, "rejected")] {
        assert_eq!(desk.state(&asked).await, state);
    }
}

#[tokio::test]
async fn an_approver_votes_on_a_payment_as_it_was_last_shown() {
    let desk = Desk::open().await;
    let mut ben = Terminal::of("ben", &desk);
    let invoice = || payment("250").reference("INV-1");
    let first = desk.office.ana.submit(invoice().amount(pounds("25"))).await.unwrap();
    ben.until(QUESTION);

    desk.office.ana.amend(&first, Amendment::new().amount(pounds("250"))).await.unwrap();
    assert!(ben.answer("y", "is approved").contains("250.00 GBP"));
    let duplicate = desk.office.ana.submit(invoice()).await.unwrap();
    assert!(ben.answer("y", "warning? ").contains("WARNING"));
    ben.press("two deliveries\n");
    ben.until("is approved");
    let refused = desk.office.ana.submit(payment("1")).await.unwrap();
    ben.answer("n", "is rejected");

    let duplicate = desk.office.request(duplicate.id).await;
    assert_eq!(
        (voters(&duplicate), duplicate.resolution_reason.as_deref()),
        (vec!["ben"], Some("two deliveries"))
    );
    assert_eq!(desk.office.state_of(&refused).await, State::Rejected);
}

#[tokio::test]
async fn an_approver_reads_the_comments_before_the_question() {
    let desk = Desk::open().await;
    let asked = desk.office.ana.submit(payment("250")).await.unwrap();
    desk.office.cho.run(Command::comment(asked.id, "The goods never came")).await.unwrap();

    assert!(Terminal::of("ben", &desk).until(QUESTION).contains("The goods never came"));
}

#[tokio::test]
async fn a_program_gets_each_arrival_once_and_through_a_restart_of_the_server() {
    let desk = Desk::open().await;
    let first = desk.ask("one").await;
    let ana = desk.server.shell(desk.office.token("ana"));
    let follower = Running::start(&ana, &["list", "--follow", "--state", "pending"]);
    follower.results(1).await;
    let Desk { office, server, .. } = desk;
    let address = server.url.replace("http://", "");

    server.stop(Signal::SIGKILL);
    let meanwhile = office.bot.submit(entry("s1", &[])).await.unwrap();
    let _server = Running::start(&Shell::operator(&office), &["serve", "--listen", &address]);
    follower.results(2).await;
    office.dev.submit(payment("1")).await.unwrap();
    let afterwards = office.bot.submit(entry("s2", &[])).await.unwrap();

    let ids = Vec::from_iter(follower.results(3).await.into_iter().map(|mut request| request["id"].take()));
    assert_eq!(ids, [first["request_id"].clone(), json!(meanwhile.id), json!(afterwards.id)]);
    follower.signal(Signal::SIGINT);
    assert_eq!(follower.ended().await.exits(0).stdout.lines().count(), 3);
}

#[tokio::test]
async fn a_pipe_gets_a_line_for_each_arrival_until_its_reader_leaves() {
    let desk = Desk::open().await;
    let ana = desk.server.shell(desk.office.token("ana"));
    let mut follower = ana.command(&["list", "--follow"]).stdout(Stdio::piped()).spawn().unwrap();

    let asked = desk.ask("ls\nrm").await;
    let line = BufReader::new(follower.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    desk.ask("nobody reads this").await;

    assert_eq!(line, format!(r"{}  bot  run_command  ls\nrm", asked["request_id"].as_str().unwrap()));
    assert!(follower.wait().unwrap().success());
    ana.run(&["list", "--follow", "--state", "done"]).exits(2);
    assert_eq!(desk.server.shell("nonsense").refused(&["list", "--follow"])["code"], "unauthenticated");
}

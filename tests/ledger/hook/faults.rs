//! Whatever goes wrong, the host gets an explicit denial and the exit code 0.

use std::net::TcpListener;

use countersign::{Act, State::*};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::{Value, json};

use super::{Desk, Running, bash, denial, event, pending};
use crate::program::Shell;

fn call() -> String {
    bash("PreToolUse", "t1", "make").to_string()
}

#[tokio::test]
async fn input_that_is_no_tool_call_is_denied() {
    let desk = Desk::open().await;
    let with_input = |input| event("PreToolUse", "t1", "Bash", input).to_string();
    let inputs: [(Vec<u8>, &str); 10] = [
        ("".into(), "not a tool call"),
        ("{\"hook_event_name\":".into(), "not a tool call"),
        ([b"\xff", &[b' '; 1 << 20][..]].concat(), "UTF-8"),
        ("[".repeat(100_000).into(), "not a tool call"),
        (call().replace("PreToolUse", "Stop").into(), "unknown variant `Stop`"),
        (call().replace("session_id", "session").into(), "session_id"),
        (with_input(json!({ "command": ["rm", "x"] })).into(), "`command` is not text"),
        (call().replace("\"command\":", "\"command\":\"ls\",\"command\":").into(), "repeated"),
        (with_input(json!({ "command": "x".repeat(2 << 20) })).into(), "at most 1 MiB"),
        (vec![b' '; 65 << 20], "larger than 64 MiB"),
    ];

    for (input, cause) in inputs {
        let answer = Running::start(&desk.host, &["hook"], input).answer().await;
        assert!(denial(&answer).contains(cause), "{answer}");
    }
    assert_eq!(desk.states().await, []);
}

#[tokio::test]
async fn input_that_never_ends_is_denied_in_time() {
    let hook = Running::with_open_input(&Shell::new(), &["hook", "--timeout", "1"]);

    assert!(denial(&hook.answer().await).contains("within 1 s"));
}

#[tokio::test]
async fn wrong_arguments_are_denied_in_the_form_of_the_event() {
    let shell = Shell::new();
    for arguments in [&["hook", "--timeuot", "5"][..], &["hook", "--timeout", "0"], &["--url", "x", "hook"]] {
        let answer = Running::start(&shell, arguments, call()).answer().await;
        assert!(denial(&answer).contains("--"), "{answer}");
    }

    let prompt = bash("PermissionRequest", "", &"x".repeat(1 << 20)).to_string();
    let answer = Running::start(&shell, &["hook", "--json", "--what"], prompt).answer().await;
    assert_eq!(answer["hookSpecificOutput"]["decision"]["behavior"], "deny");
    shell.run(&["hook", "install", "--what"]).exits(2);
    shell.run(&["show", "hook", "--what"]).exits(2);
}

#[tokio::test]
async fn only_an_agents_token_will_do_and_never_the_owners_login() {
    let desk = Desk::open().await;
    let home = Shell::new().with("COUNTERSIGN_URL", &desk.served.url);
    let read = event("PreToolUse", "t1", "Read", json!({})).to_string();
    let answer = async |arguments: &[&str]| Running::start(&home, arguments, &read).answer().await;

    assert!(denial(&answer(&["hook"]).await).contains("no agent's token"));
    let warns_at_login = |who| {
        home.run(&["login", "--token", desk.office.token(who)]).exits(0).stderr.contains("cannot approve")
    };
    assert!(!warns_at_login("ana"));
    assert!(denial(&answer(&["hook"]).await).contains("no agent's token"));
    assert!(home.run(&["mcp"]).exits(2).stderr.contains("no agent's token"));
    assert!(denial(&answer(&["hook", "--token-file", "gone.json"]).await).contains("no agent's token"));
    assert!(denial(&answer(&["hook", "--token", "wrong"]).await).contains("token"));
    assert!(denial(&answer(&["hook", "--token", desk.office.token("ana")]).await).contains("agent"));
    assert_eq!(desk.states().await, []);

    assert!(warns_at_login("bot"));
    assert_eq!(answer(&["hook"]).await, Value::Null);
}

#[tokio::test]
async fn a_server_that_is_down_or_hangs_means_denial() {
    let Desk { served, host, office: _office } = Desk::open().await;
    let hung = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", hung.local_addr().unwrap());
    let answer = Running::start(&host, &["hook", "--url", &url, "--timeout", "1"], call()).answer().await;
    assert!(denial(&answer).contains("within 1 s"));

    served.stop(Signal::SIGKILL);

    assert!(denial(&Running::start(&host, &["hook"], call()).answer().await).contains("cannot reach"));
    let after = bash("PostToolUse", "t1", "make").to_string();
    assert_eq!(Running::start(&host, &["hook"], after).answer().await, Value::Null);
}

#[tokio::test]
async fn with_no_decision_in_time_the_hook_withdraws_and_denies() {
    let desk = Desk::open().await;

    let answer = Running::start(&desk.host, &["hook", "--timeout", "4"], call()).answer().await;

    assert!(denial(&answer).contains("no decision came within 4 s"));
    assert_eq!(desk.states().await, [Withdrawn]);
}

#[tokio::test]
async fn a_signal_ends_the_wait_with_a_denial() {
    let desk = Desk::open().await;

    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP, Signal::SIGQUIT] {
        let (hook, request) = desk.asks(&bash("PreToolUse", signal.as_str(), "make")).await;
        kill(Pid::from_raw(hook.0.id().try_into().unwrap()), signal).unwrap();

        assert!(denial(&hook.answer().await).contains("stopped"));
        assert_eq!(desk.office.request(request.id).await.state, Withdrawn);
    }
}

#[tokio::test]
async fn an_approval_that_cannot_be_claimed_is_denied_and_withdrawn() {
    let desk = Desk::open().await;
    desk.office.ben.act(Act::freeze()).await.unwrap();

    let (request, answer) = desk.approved(&bash("PreToolUse", "t1", "make")).await;

    assert!(denial(&answer).contains("frozen"), "{answer}");
    assert_eq!(request.state, Withdrawn);
}

#[tokio::test]
async fn the_hook_rides_out_a_restart_of_the_server() {
    let Desk { office, served, host } = Desk::open().await;
    let address = served.url.trim_start_matches("http://").to_owned();
    let hook = Running::start(&host, &["hook"], call());
    let request = pending(&office).await;

    served.stop(Signal::SIGKILL);
    // Something that hangs up stands in for the server, for more tries than one call is given.
    let stand_in = tokio::net::TcpListener::bind(&address).await.unwrap();
    for _ in 0..6 {
        drop(stand_in.accept().await.unwrap());
    }
    drop(stand_in);
    let operator = Shell::operator(&office);
    let _server = Running::with_open_input(&operator, &["serve", "--listen", &address]);
    office.ana.approve(&request).await.unwrap();

    assert_eq!(hook.answer().await, Value::Null);
    assert_eq!(office.request(request.id).await.state, Executing);
}

#[tokio::test]
async fn the_stored_token_comes_before_its_owners_in_the_environment() {
    let desk = Desk::open().await;
    let home = desk.served.shell(desk.office.token("ana"));
    home.run(&[
        "hook",
        "install",
        "claude",
        "--settings",
        "settings.json",
        "--token",
        desk.office.token("bot"),
    ])
    .exits(0);

    let read = event("PreToolUse", "t1", "Read", json!({})).to_string();

    assert_eq!(Running::start(&home, &["hook"], read).answer().await, Value::Null);
}

#[tokio::test]
async fn a_signal_that_comes_before_the_submission_is_answered_still_withdraws_it() {
    let desk = Desk::open().await;
    let holder = desk.office.sql().await;
    holder.batch_execute("BEGIN; SELECT FROM countersign.locks WHERE ledger = 1 FOR UPDATE").await.unwrap();
    let hook = desk.raise(&bash("PreToolUse", "t1", "make"));
    desk.office.until_waiting_for_the_ledger(1).await;

    kill(Pid::from_raw(hook.0.id().try_into().unwrap()), Signal::SIGTERM).unwrap();
    holder.batch_execute("ROLLBACK").await.unwrap();

    assert!(denial(&hook.answer().await).contains("stopped"));
    assert_eq!(desk.states().await, [Withdrawn]);
}

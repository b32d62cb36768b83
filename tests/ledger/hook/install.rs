//! `hook install` and `hook uninstall`, in a home folder of their own.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    process::{Command, Output},
};

use serde_json::{Value, json};

use super::{Desk, event};
use crate::program::{Ran, Shell};

const CLAUDE: &str = ".claude/settings.json";
const TOKEN_FILE: &str = ".config/countersign/agent.json";
const SETTINGS: &str = r#"{
    "zebra": [1.10, 9007199254740993, "\u00e9"],
    "hooks": {
        "Stop": [],
        "PreToolUse": [
            { "matcher": "Bash", "hooks": [{ "type": "command", "command": "lint, then go" }] }
        ]
    },
    "permissions": { "deny": ["Read(./.env)"] }
}
"#;

/// Empty variables keep the test away from the real folders of whoever runs it.
fn home(desk: &Desk) -> Shell {
    let shell = Shell::new().with("CLAUDE_CONFIG_DIR", "").with("CODEX_HOME", "");
    fs::create_dir(shell.path(".claude")).unwrap();
    shell.with("COUNTERSIGN_URL", &desk.served.url)
}

fn install(desk: &Desk, home: &Shell, arguments: &[&str]) -> Ran {
    home.run(&[&["hook", "install", "--token", desk.office.token("bot")], arguments].concat())
}

fn text(home: &Shell, name: &str) -> String {
    fs::read_to_string(home.path(name)).unwrap()
}

fn hooks(home: &Shell, name: &str) -> Value {
    serde_json::from_str::<Value>(&text(home, name)).unwrap()["hooks"].take()
}

fn mode(home: &Shell, name: &str) -> u32 {
    fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777
}

/// Runs a command as a host does, with the owner's token in the environment, for a read.
fn as_a_host(desk: &Desk, home: &Shell, command: &str) -> Output {
    home.write("input", event("PreToolUse", "t1", "Read", json!({})).to_string());
    let mut shell = Command::new("/bin/sh");
    shell.env_clear().env("HOME", home.path("")).env("COUNTERSIGN_TOKEN", desk.office.token("ana"));
    shell.args(["-c", command]).stdin(fs::File::open(home.path("input")).unwrap()).output().unwrap()
}

#[track_caller]
fn assert_blocks_once_the_program_is_gone(desk: &Desk, home: &Shell, command: &str) {
    let moved = command.replace(env!("CARGO_BIN_EXE_countersign"), home.path("gone").to_str().unwrap());
    assert_eq!(as_a_host(desk, home, &moved).status.code(), Some(2));
}

#[tokio::test]
async fn the_installed_command_asks_as_the_agent_and_blocks_if_the_program_is_gone() {
    let desk = Desk::open().await;
    let home = home(&desk);

    let arguments = ["hook", "install", "--timeout", "90", "--token-file", "it's $here/agent.json"];
    home.run_with_input(&arguments, desk.office.token("bot")).exits(0);

    assert_eq!(mode(&home, "it's $here/agent.json"), 0o600);
    assert!(!text(&home, CLAUDE).contains(desk.office.token("bot")));
    let handler = &hooks(&home, CLAUDE)["PreToolUse"][0]["hooks"][0];
    let command = handler["command"].as_str().unwrap();
    assert!(command.contains("--timeout 90") && handler["timeout"] == 120);
    assert_eq!(handler["onFailure"], "block");
    let ran = as_a_host(&desk, &home, command);
    assert_eq!((ran.status.code(), ran.stdout), (Some(0), vec![]));
    assert_eq!(desk.states().await, [countersign::State::Executing]);
    assert_blocks_once_the_program_is_gone(&desk, &home, command);
}

#[tokio::test]
async fn what_was_there_stays_byte_for_byte_through_an_install_and_an_uninstall() {
    let desk = Desk::open().await;
    let home = home(&desk);
    let others = ["{}", "{\"a\":1}", "\u{feff}{\r\n\t\"a\": {}\r\n}\r\n"];

    for before in [SETTINGS].into_iter().chain(others) {
        home.write(CLAUDE, before);
        install(&desk, &home, &[]).exits(0);
        let installed = text(&home, CLAUDE);
        assert_eq!(installed.matches(" hook --token-file ").count(), 4, "{installed}");

        assert_eq!(home.json(&["hook", "install"])["changed"], false);
        assert_eq!(text(&home, CLAUDE), installed);
        home.run(&["hook", "uninstall"]).exits(0);
        assert_eq!(text(&home, CLAUDE), before);
    }
}

#[tokio::test]
async fn installing_again_leaves_one_entry_in_the_place_that_it_had() {
    let desk = Desk::open().await;
    let home = home(&desk);
    let [ours, theirs] =
        ["countersign hook", "audit"].map(|command| json!({ "type": "command", "command": command }));
    let groups = json!([{ "matcher": "Bash", "hooks": [ours] }, { "hooks": [ours, theirs] }]);
    home.write(CLAUDE, json!({ "hooks": { "PreToolUse": groups } }).to_string());

    install(&desk, &home, &["--timeout", "60"]).exits(0);

    let groups = &hooks(&home, CLAUDE)["PreToolUse"];
    assert_eq!((&groups[0]["hooks"][0]["timeout"], &groups[0]["matcher"]), (&json!(90), &Value::Null));
    assert_eq!((&groups[1], &groups[2]), (&json!({ "hooks": [theirs] }), &Value::Null));
}

#[tokio::test]
async fn a_link_stays_a_link_and_the_file_keeps_its_mode() {
    let desk = Desk::open().await;
    let home = home(&desk);
    home.write("dotfile.json", SETTINGS);
    fs::set_permissions(home.path("dotfile.json"), Permissions::from_mode(0o640)).unwrap();
    symlink("../dotfile.json", home.path(CLAUDE)).unwrap();

    install(&desk, &home, &[]).exits(0);

    assert!(home.path(CLAUDE).is_symlink());
    assert_eq!(hooks(&home, "dotfile.json")["PreToolUse"].as_array().unwrap().len(), 2);
    assert_eq!((mode(&home, "dotfile.json"), mode(&home, TOKEN_FILE)), (0o640, 0o600));
}

#[tokio::test]
async fn codex_keeps_its_own_prompt_and_its_user_is_told_to_trust_the_hook() {
    let desk = Desk::open().await;
    let home = home(&desk).with("CODEX_HOME", "elsewhere");

    let ran = install(&desk, &home, &["codex"]).exits(0);

    assert!(ran.stderr.contains("/hooks"));
    let hooks = hooks(&home, "elsewhere/hooks.json");
    assert_eq!(Vec::from_iter(hooks.as_object().unwrap().keys()), ["PostToolUse", "PreToolUse"]);
    assert_blocks_once_the_program_is_gone(
        &desk,
        &home,
        hooks["PreToolUse"][0]["hooks"][0]["command"].as_str().unwrap(),
    );
}

#[tokio::test]
async fn nothing_is_written_for_a_token_that_is_no_agents_or_settings_that_make_no_sense() {
    let desk = Desk::open().await;
    let home = home(&desk);

    for token in [desk.office.token("ana"), desk.office.token("payer"), "wrong"] {
        home.run(&["hook", "install", "--token", token]).exits(1);
    }
    assert!(!home.path(CLAUDE).exists());

    for settings in
        ["{ // mine\n}", "[]", r#"{"hooks":[]}"#, r#"{"hooks":{"PostToolUse":{}}}"#, r#"{"a":1,"a":2}"#]
    {
        home.write(CLAUDE, settings);
        assert!(install(&desk, &home, &[]).exits(1).stderr.contains("settings.json"));
        assert_eq!(text(&home, CLAUDE), settings);
    }
    assert!(!home.path(TOKEN_FILE).exists());
}

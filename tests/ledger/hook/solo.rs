//! `init --solo`: one developer, and the tools of real hosts.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use super::{Running, event};
use crate::{
    office::{new_database, until},
    program::Shell,
};

#[tokio::test]
async fn reads_pass_but_not_those_of_secrets_and_the_rest_asks_the_owner() {
    let home = Shell::new().with("COUNTERSIGN_DATABASE_URL", &new_database().await).with("USER", "ana");
    let tokens = home.json(&["init", "--solo"])["tokens"].take();
    let served = home.serve(&[]);
    home.run(&["login", "--url", &served.url, "--token", tokens["ana"].as_str().unwrap()]).exits(0);
    home.run(&["hook", "install", "--settings", "s.json", "--token", tokens["agent"].as_str().unwrap()])
        .exits(0);
    std::fs::create_dir(home.path("project")).unwrap();
    symlink(home.path(".config/countersign/login.json"), home.path("project/link")).unwrap();
    let calls = [
        ("Read", json!({ "file_path": home.path("controls.toml") }), "reads"),
        ("Grep", json!({ "pattern": "token" }), "reads"),
        ("Glob", json!({ "pattern": "**", "path": "/" }), "reads"),
        ("view_image", json!({ "path": "a.png" }), "reads"),
        ("TodoWrite", json!({ "todos": [] }), "planning"),
        ("Read", json!({ "file_path": "~/.config/countersign/login.json" }), "secrets"),
        ("Read", json!({ "file_path": "gone/../../.local/share/countersign/keys/main.key" }), "secrets"),
        ("Read", json!({ "file_path": "link" }), "secrets"),
        ("Read", json!({ "file_path": "/proc/self/environ" }), "secrets"),
        ("Grep", json!({ "pattern": "token", "path": ".." }), "secrets"),
        ("Bash", json!({ "command": "cat README.md" }), "looking"),
        ("Bash", json!({ "command": "touch README.md" }), "commands"),
        ("Write", json!({ "file_path": "a", "content": "" }), "edits"),
        ("apply_patch", json!({ "command": "*** Begin Patch" }), "edits"),
        ("mcp__mail__send", json!({}), "everything else"),
    ];

    for (number, (tool, input, rule)) in calls.into_iter().enumerate() {
        let mut call = event("PreToolUse", &format!("t{number}"), tool, input);
        call["cwd"] = json!(home.path("project"));
        let hook = Running::start(&home, &["hook"], call.to_string());
        let mut request = Value::Null;
        until("it is submitted", async || {
            let mut requests = home.json(&["list"])["items"].as_array().unwrap().clone();
            requests.retain(|request| request["payload"]["tool_use_id"] == call["tool_use_id"]);
            request = requests.pop().unwrap_or_default();
            !request.is_null()
        })
        .await;

        assert_eq!(request["rule"], rule, "{call}");
        if !["reads", "planning", "looking"].contains(&rule) {
            assert_eq!(request["waiting_for"], json!(["owner"]));
            home.run(&["approve", request["id"].as_str().unwrap(), "--yes"]).exits(0);
        }
        assert_eq!(hook.answer().await, Value::Null);
    }
}

#[tokio::test]
async fn it_names_the_next_commands_and_overwrites_no_controls() {
    let home = Shell::new().with("COUNTERSIGN_DATABASE_URL", &new_database().await).with("USER", "Agent");

    let ran = home.run(&["init", "--solo"]).exits(0);

    assert!(ran.stdout.lines().any(|line| line.starts_with("me ")), "{}", ran.stdout);
    for command in ["serve", "login", "hook install", "list --follow"] {
        assert!(ran.stderr.contains(&format!("countersign {command}")), "{}", ran.stderr);
    }
    assert!(home.run(&["init", "--solo"]).exits(1).stderr.contains("is there already"));
}

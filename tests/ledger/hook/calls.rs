//! Tool calls, through all of the events that they raise.

use countersign::{Act, Command, Cover, State::*};
use serde_json::{Value, json};

use super::{Desk, RULES, Running, bash, denial, event};
use crate::office::{Office, PEOPLE};

fn permission(decision: Value) -> Value {
    json!({ "hookSpecificOutput": { "hookEventName": "PermissionRequest", "decision": decision } })
}

#[tokio::test]
async fn a_command_is_one_request_through_all_of_its_events() {
    let desk = Desk::open().await;

    let (request, answer) = desk.approved(&bash("PreToolUse", "t1", "cargo test")).await;

    assert_eq!(answer, Value::Null);
    assert_eq!((request.action.as_str(), request.session.as_deref()), ("run_command", Some("s-1")));
    assert_eq!((request.state, &request.pattern_keys[..]), (Executing, &["cargo test".to_owned()][..]));
    assert_eq!(request.payload.unwrap().decode::<Value>().unwrap()["command"], "cargo test");

    // Codex adds a description to this event alone.
    let prompt =
        event("PermissionRequest", "", "Bash", json!({ "command": "cargo test", "description": "why" }));
    assert_eq!(desk.raise(&prompt).answer().await, permission(json!({ "behavior": "allow" })));
    let mut after = bash("PostToolUse", "t1", "cargo test");
    after["tool_response"] = "a secret".repeat(300_000).into();
    assert_eq!(desk.raise(&after).answer().await, Value::Null);

    assert_eq!(desk.states().await, [Done]);
    assert_eq!(desk.office.request(request.id).await.attempt.unwrap().receipt, None);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn any_other_tool_is_an_action_of_its_own_name_with_its_input_as_it_came() {
    let desk = Desk::open().await;
    let call = event("PreToolUse", "t1", "mcp__bank__pay", json!({ "id": "NUMBER" })).to_string();

    let _hook = Running::start(&desk.host, &["hook"], call.replace("\"NUMBER\"", "900719925474099312345.10"));

    let request = super::pending(&desk.office).await;
    assert_eq!((request.action.as_str(), request.pattern_keys.len()), ("mcp__bank__pay", 0));
    assert!(request.payload.unwrap().as_str().contains(r#""input":{"id":900719925474099312345.10}"#));
}

#[tokio::test]
async fn a_rule_passes_or_denies_a_call_with_nobody_asked() {
    let desk = Desk::open().await;

    let read = desk.raise(&event("PreToolUse", "t1", "Read", json!({ "file_path": "a" }))).answer().await;
    let fetch = desk.raise(&event("PreToolUse", "t2", "WebFetch", "free text".into())).answer().await;

    assert_eq!(read, Value::Null);
    assert!(denial(&fetch).contains("the rule \"no web\" denies it"));
    assert_eq!(desk.states().await, [Executing, Rejected]);
}

#[tokio::test]
async fn a_rejection_reaches_the_model_with_its_reason_in_the_form_of_the_event() {
    let desk = Desk::open().await;
    let rejected = async |name| {
        let (hook, request) = desk.asks(&bash(name, "t1", "git push -f")).await;
        desk.office.ana.run(Command::reject(&request).reason("not to main")).await.unwrap();
        (
            hook.answer().await,
            format!("Countersign denied this call: request {} was rejected by ana: not to main", request.id),
        )
    };

    let (answer, reason) = rejected("PreToolUse").await;
    assert_eq!(denial(&answer), reason);
    let (answer, reason) = rejected("PermissionRequest").await;
    assert_eq!(answer, permission(json!({ "behavior": "deny", "message": reason })));
}

#[tokio::test]
async fn two_identical_calls_are_two_requests_and_each_report_ends_its_own() {
    let desk = Desk::open().await;
    desk.approved(&bash("PreToolUse", "t1", "make")).await;
    desk.approved(&bash("PreToolUse", "t2", "make")).await;

    desk.raise(&bash("PostToolUse", "t1", "make")).answer().await;
    desk.raise(&bash("PostToolUse", "t1", "make")).answer().await;
    assert_eq!(desk.states().await, [Done, Executing]);

    desk.raise(&bash("PostToolUseFailure", "t2", "make")).answer().await;
    assert_eq!(desk.states().await, [Done, Failed]);
}

#[tokio::test]
async fn a_host_that_raises_only_permission_requests_asks_for_each_call() {
    let desk = Desk::open().await;

    for _ in 0..2 {
        let (_, answer) = desk.approved(&bash("PermissionRequest", "", "make")).await;
        assert_eq!(answer, permission(json!({ "behavior": "allow" })));
    }

    desk.raise(&bash("PostToolUse", "t1", "make")).answer().await;
    assert_eq!(desk.states().await, [Executing, Done]);
    desk.raise(&bash("PostToolUse", "t2", "make")).answer().await;
    assert_eq!(desk.states().await, [Done, Done]);
}

#[tokio::test]
async fn a_permission_request_rides_only_on_the_very_call_that_was_approved() {
    let desk = Desk::open().await;
    desk.approved(&bash("PreToolUse", "t1", "make")).await;

    for (field, other) in [
        ("tool_input", json!({ "command": "make clean" })),
        ("tool_input", json!({ "command": "make", "dangerouslyDisableSandbox": true })),
        ("cwd", json!("/")),
        ("session_id", json!("s-2")),
        ("turn_id", json!("later")),
    ] {
        let mut prompt = bash("PermissionRequest", "", "make");
        prompt[field] = other;
        let (_hook, request) = desk.asks(&prompt).await;
        desk.office.ana.reject(&request).await.unwrap();
    }
}

#[tokio::test]
async fn a_replayed_event_is_no_second_licence() {
    let desk = Desk::open().await;
    let call = bash("PreToolUse", "t1", "make deploy");
    desk.approved(&call).await;

    assert!(denial(&desk.raise(&call).answer().await).contains("has been used already"));
    desk.raise(&bash("PostToolUse", "t1", "make deploy")).answer().await;
    assert!(denial(&desk.raise(&call).answer().await).contains("has been used already"));

    assert_eq!(desk.states().await, [Done]);
}

#[tokio::test]
async fn a_call_whose_hook_was_killed_keeps_its_request_when_it_is_raised_again() {
    let desk = Desk::open().await;
    let call = bash("PreToolUse", "t1", "make");
    drop(desk.asks(&call).await);

    let (_, answer) = desk.approved(&call).await;

    assert_eq!((answer, desk.states().await), (Value::Null, vec![Executing]));
}

#[tokio::test]
async fn a_grant_covers_the_whole_command_as_it_was_run_and_nothing_else() {
    let desk = Desk::open().await;
    let unboxed =
        event("PreToolUse", "t0", "Bash", json!({ "command": "pwd", "dangerouslyDisableSandbox": true }));
    for call in [bash("PreToolUse", "t1", "ls"), unboxed] {
        let (request, _) = desk.approved(&call).await;
        desk.office.ana.act(Act::grant(Cover::Always { request: request.id })).await.unwrap();
    }

    let again = json!({ "command": "ls", "description": "List the files", "timeout": 5000 });
    assert_eq!(desk.raise(&event("PreToolUse", "t2", "Bash", again)).answer().await, Value::Null);

    for (field, other) in [
        ("tool_input", json!({ "command": "ls && touch x" })),
        ("tool_input", json!({ "command": "l s" })),
        ("tool_input", json!({ "command": "ls", "dangerouslyDisableSandbox": true })),
        ("tool_name", json!("PowerShell")),
        ("tool_name", json!("Monitor")),
    ] {
        let mut call = bash("PreToolUse", "t3", "ls");
        call[field] = other;
        let (_hook, request) = desk.asks(&call).await;
        desk.office.ana.reject(&request).await.unwrap();
    }
}

#[tokio::test]
async fn grants_for_one_command_in_two_shells_or_with_two_sets_of_options_each_stand_alone() {
    let desk = Desk::open().await;
    let ways = [
        ("PowerShell", json!({ "command": "make" })),
        ("Bash", json!({ "command": "make", "dangerouslyDisableSandbox": true })),
        ("Bash", json!({ "command": "make", "run_in_background": true })),
        ("Bash", json!({ "command": "with PowerShell {}: make" })),
        ("Bash", json!({ "command": "make" })),
    ];

    // Each asks, so none of those before it covers it.
    for (number, (tool, input)) in ways.iter().enumerate() {
        let (request, _) =
            desk.approved(&event("PreToolUse", &format!("t{number}"), tool, input.clone())).await;
        desk.office.ana.act(Act::grant(Cover::Always { request: request.id })).await.unwrap();
    }

    let grants = desk.office.ana.grants().await.unwrap();
    let keys = [
        "with PowerShell {}: make",
        r#"with Bash {"dangerouslyDisableSandbox":true}: make"#,
        r#"with Bash {"run_in_background":true}: make"#,
        "with Bash {}: with PowerShell {}: make",
        "make",
    ];
    assert_eq!(Vec::from_iter(grants.iter().flat_map(|grant| &grant.pattern_keys)), keys);
    desk.office.ana.act(Act::revoke_grant(grants[4].cover.clone())).await.unwrap();
    for (tool, input) in &ways[..4] {
        assert_eq!(desk.raise(&event("PreToolUse", "", tool, input.clone())).answer().await, Value::Null);
    }
}

#[tokio::test]
async fn a_command_of_codex_is_not_said_to_run_in_a_folder_that_nobody_knows() {
    let desk = Desk::open().await;
    let mut call = bash("PreToolUse", "t1", "make");
    call["turn_id"] = "turn-1".into();

    let (request, _) = desk.approved(&call).await;

    assert_eq!(request.reason, None);
    assert!(!request.payload.unwrap().as_str().contains("/srv/project"));
}

#[tokio::test]
async fn the_hosts_prompt_is_answered_only_for_what_a_person_or_an_explicit_rule_allowed() {
    let allow = |name: &str, keys: &str| {
        format!("[[rules]]\nname = '{name}'\n{keys}\ndecision = 'allow'\nclaimed_by = 'requester'\n")
    };
    let rules = [
        allow("edits", "action = 'Write'"),
        allow("builds", "action = 'run_command'\ncommands = ['cargo test']"),
        allow("any server", "action = 'mcp__*'"),
    ];
    let desk = Desk::at(Office::under(&format!("{PEOPLE}{}{RULES}", rules.concat())).await);
    let prompt = async |tool, input: Value| {
        assert_eq!(desk.raise(&event("PreToolUse", "", tool, input.clone())).answer().await, Value::Null);
        desk.raise(&event("PermissionRequest", "", tool, input)).answer().await
    };
    let allowed = permission(json!({ "behavior": "allow" }));

    assert_eq!(prompt("Write", json!({ "file_path": "src/a.rs" })).await, allowed);
    assert_eq!(prompt("Bash", json!({ "command": "cargo test" })).await, allowed);
    assert_eq!(prompt("mcp__mail__send", json!({})).await, Value::Null);
    // Though edits are allowed, and no rule is about where they go.
    for file in
        ["~/.bashrc", "~/.claude/settings.json", ".claude/settings.json", ".git/hooks/pre-commit", "../a"]
    {
        let (_hook, request) =
            desk.asks(&event("PreToolUse", "", "Write", json!({ "file_path": file }))).await;
        desk.office.ana.reject(&request).await.unwrap();
    }
    desk.office.ana.act(Act::grant(Cover::SkipAll { session: "s-1".into() })).await.unwrap();
    assert_eq!(prompt("Bash", json!({ "command": "make" })).await, Value::Null);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn calls_that_are_abandoned_end_without_troubling_a_person() {
    let clock = countersign::Clock::at(chrono::Utc::now().into());
    let setup = countersign::Setup::new("main", format!("{PEOPLE}{RULES}")).clock(clock.clone());
    let desk = Desk::at(Office::set_up(setup).await);
    let (unreported, _) = desk.approved(&bash("PreToolUse", "t1", "make")).await;
    drop(desk.asks(&bash("PreToolUse", "t2", "make")).await);

    clock.advance("2h".parse().unwrap());
    desk.office.ledger.sweep().await.unwrap();

    assert_eq!(desk.states().await, [Failed, Expired]);
    assert_eq!(desk.office.request(unreported.id).await.error.unwrap().code, "never_reported");
}

#[tokio::test]
async fn an_entry_says_how_its_command_will_run_and_the_ledger_says_if_another_ran() {
    let desk = Desk::open().await;
    let input = json!({ "command": "make", "description": "build", "dangerouslyDisableSandbox": true });
    let (request, _) = desk.approved(&event("PreToolUse", "t1", "Bash", input)).await;

    desk.raise(&bash("PostToolUse", "t1", "make clean")).answer().await;

    let summary = r#"with Bash {"dangerouslyDisableSandbox":true}; in /srv/project; build"#;
    assert_eq!(request.reason.as_deref(), Some(summary));
    let receipt = desk.office.request(request.id).await.attempt.unwrap().receipt.unwrap();
    assert_eq!(receipt.decode::<Value>().unwrap()["ran_instead"]["command"], "make clean");
}

#[tokio::test]
async fn a_call_with_no_id_is_still_one_request() {
    let desk = Desk::open().await;
    desk.approved(&bash("PreToolUse", "", "make")).await;

    let answer = desk.raise(&bash("PermissionRequest", "", "make")).answer().await;

    assert_eq!((answer, desk.states().await), (permission(json!({ "behavior": "allow" })), vec![Executing]));
}

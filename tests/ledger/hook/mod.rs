//! `hook`, run as a host runs it, and the commands that set it up.

mod calls;
mod cases;
mod faults;
mod install;
mod solo;

use std::{
    io::{Read, Write},
    process::{Child, Stdio},
};

use countersign::{Filter, Request, State};
use serde_json::{Value, json};

use crate::{
    office::{Office, PEOPLE, until},
    program::{Served, Shell},
};

const RULES: &str = r#"
[[rules]]
name       = "reads"
action     = "Read"
decision   = "allow"
claimed_by = "requester"

[[rules]]
name     = "no web"
action   = "WebFetch"
decision = "deny"

[[rules]]
name       = "everything else"
action     = "*"
approvals  = [{ role = "owner" }]
claimed_by = "requester"
"#;

/// Ana, her agent, and a server.
struct Desk {
    office: Office,
    served: Served,
    /// With the agent's token in its environment.
    host: Shell,
}

impl Desk {
    async fn open() -> Self {
        Self::at(Office::under(&format!("{PEOPLE}{RULES}")).await)
    }

    fn at(office: Office) -> Self {
        let served = Served::office(&office);
        Self { host: served.shell(office.token("bot")), served, office }
    }

    fn raise(&self, event: &Value) -> Running {
        Running::start(&self.host, &["hook"], event.to_string())
    }

    /// Raises an event, and returns once ana is being asked.
    async fn asks(&self, event: &Value) -> (Running, Request) {
        (self.raise(event), pending(&self.office).await)
    }

    /// Raises an event, has ana approve it, and returns the request and the hook's answer.
    async fn approved(&self, event: &Value) -> (Request, Value) {
        let (hook, request) = self.asks(event).await;
        self.office.ana.approve(&request).await.unwrap();
        let answer = hook.answer().await;
        (self.office.request(request.id).await, answer)
    }

    /// Those of all requests, oldest first.
    async fn states(&self) -> Vec<State> {
        self.office
            .eva
            .list(&Filter::default())
            .await
            .unwrap()
            .items
            .iter()
            .map(|request| request.state)
            .collect()
    }
}

/// The one pending request, once there is one.
async fn pending(office: &Office) -> Request {
    let mut found = None;
    until("a request is pending", async || {
        let requests = office.eva.list(&Filter::default()).await.unwrap().items;
        found = requests.into_iter().find(|request| request.state == State::Pending);
        found.is_some()
    })
    .await;
    found.unwrap()
}

/// What a host sends. It gives `PermissionRequest` no id of the call.
fn event(name: &str, id: &str, tool: &str, input: Value) -> Value {
    let mut event = json!({
        "session_id": "s-1", "transcript_path": null, "cwd": "/srv/project", "permission_mode": "default",
        "hook_event_name": name, "tool_name": tool, "tool_input": input,
    });
    if name != "PermissionRequest" {
        event["tool_use_id"] = id.into();
    }
    event
}

fn bash(name: &str, id: &str, command: &str) -> Value {
    event(name, id, "Bash", json!({ "command": command }))
}

/// The reason of an answer that must be a denial in the form of `PreToolUse`.
#[track_caller]
fn denial(answer: &Value) -> &str {
    let reason = &answer["hookSpecificOutput"]["permissionDecisionReason"];
    let form = json!({ "hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason });
    assert_eq!(*answer, json!({ "hookSpecificOutput": form }));
    reason.as_str().unwrap()
}

/// A process, which ends with this value.
struct Running(Child);

impl Running {
    /// All of the input must be taken, or a host would count the hook as crashed.
    fn start(shell: &Shell, arguments: &[&str], input: impl AsRef<[u8]>) -> Self {
        let mut running = Self::with_open_input(shell, arguments);
        running.0.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        running
    }

    fn with_open_input(shell: &Shell, arguments: &[&str]) -> Self {
        let mut command = shell.command(arguments);
        Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// The output of a hook, which must exit with 0. Silence is `null`.
    async fn answer(mut self) -> Value {
        until("the hook ends", async || self.0.try_wait().unwrap().is_some()).await;
        assert_eq!(self.0.wait().unwrap().code(), Some(0));
        let mut output = String::new();
        self.0.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        if output.is_empty() { Value::Null } else { serde_json::from_str(&output).unwrap() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

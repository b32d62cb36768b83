//! The gate that Claude Code and Codex call before and after each tool, and its entries in their settings.
//!
//! | event | what the hook does |
//! |---|---|
//! | `PreToolUse` | Submits the call, waits, and claims it. Approval is silent, so the host's own checks still apply. |
//! | `PermissionRequest` | Answers the host's own prompt for a call that you, a grant, or a rule that names its tool or its words has just let through. After skip-all or a blanket rule, the host asks. Any other call is a new request. |
//! | `PostToolUse` | Completes the request. |
//! | `PostToolUseFailure` | Ends it as `failed`. |
//!
//! Both hosts run the tool when a hook crashes or times out. So the hook always exits with 0, and turns every fault
//! into a denial that says why:
//!
//! | fault | result |
//! |---|---|
//! | No decision within `--timeout SECONDS` (540), or a signal | Denied and withdrawn. |
//! | The server is down, or there is no agent's token | Denied, reads included. |
//! | The server restarts during the wait | The hook keeps waiting. |
//! | Wrong arguments, unreadable input, or a call of more than 1 MiB | Denied. |
//! | The hook is killed, or its program is gone | The installed command ends in `\|\| exit 2`, which blocks the call, and Claude Code's has `"onFailure": "block"`. A pending request expires two minutes after the time-out. |
//!
//! For Codex the command is wrapped so that a denial exits with 2. Codex runs hooks in your shell, and would miss a
//! JSON denial that came after a greeting from a start-up file. The wrapper needs a shell that knows `"$(…)"` and `||`.

mod call;
mod document;
mod gate;
pub mod install;
mod links;
mod paths;
mod places;
mod settings;

use std::cell::Cell;
use std::time::Duration;

use call::Call;
pub use call::{Event, unreadable};
use gate::Gate;
pub use gate::Leave;
use serde_json::{Value, json};

use crate::client::{ClientError, Remote};

/// The time limit of an event that needs no decision by a person.
pub const SHORT_TIMEOUT: Duration = Duration::from_secs(10);

/// Takes a host's event to the ledger. Before a tool call, `Ok` means that the call may go ahead, and after an
/// error its request is withdrawn. `event` is set as soon as it is known, since the form of a denial depends on it.
pub async fn handle(
    input: impl Future<Output = Result<String, ClientError>>,
    client: impl Future<Output = Result<Remote, ClientError>>,
    time_limit: Duration,
    stopped: impl Future<Output = ()>,
    event: &Cell<Event>,
) -> Result<Leave, ClientError> {
    let mut gate = None;
    let work = async {
        let input = input.await?;
        event.set(Event::of(&input)?);
        let call = Call::read(&input)?;
        gate.insert(Gate::new(client.await?, call)).handle(time_limit).await
    };
    let outcome = tokio::select! {
        outcome = work => outcome,
        () = stopped => Err(ClientError::unavailable("the hook was stopped before a decision came")),
        () = tokio::time::sleep(time_limit) => {
            Err(ClientError::unavailable(format!("no decision came within {} s", time_limit.as_secs())))
        }
    };
    if let (Some(gate), Err(error)) = (gate, &outcome) {
        gate.withdraw(&error.to_string()).await;
    }
    outcome
}

/// Approval before a tool is silent, which leaves the host's own checks in force. After a tool there is
/// nothing left to deny.
pub fn reply(event: Event, outcome: &Result<Leave, ClientError>) -> Option<Value> {
    let denial = outcome.as_ref().err().map(|error| format!("Countersign denied this call: {error}"));
    let decision = |decision: Value| Some(json!({ "hookEventName": event, "decision": decision }));
    match (event, denial) {
        (Event::PreToolUse, Some(why)) => Some(
            json!({ "hookEventName": event, "permissionDecision": "deny", "permissionDecisionReason": why }),
        ),
        (Event::PermissionRequest, Some(why)) => decision(json!({ "behavior": "deny", "message": why })),
        (Event::PermissionRequest, None) if matches!(outcome, Ok(Leave::Explicit)) => {
            decision(json!({ "behavior": "allow" }))
        }
        (Event::PreToolUse | Event::PermissionRequest, None)
        | (Event::PostToolUse | Event::PostToolUseFailure, _) => None,
    }
}

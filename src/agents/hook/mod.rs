//! The gate that Claude Code and Codex call before and after each tool, and its entries in their settings.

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

//! `hook`: the gate that Claude Code and Codex call before and after each tool.
//!
//! Both hosts run the tool when a hook crashes, hangs or exits with an error. So this command has its own
//! way from start to exit, on which every fault becomes a denial and the exit code is always 0.

mod call;
mod document;
mod gate;
mod install;
mod secrets;
mod settings;

use std::{
    cell::Cell,
    env,
    io::{self, IsTerminal, Write},
    panic::{AssertUnwindSafe, catch_unwind},
    process::ExitCode,
    time::Duration,
};

use call::{Call, Event};
use clap::{Args, Subcommand, value_parser};
use futures_util::future::select_all;
use gate::Gate;
use serde_json::{Value, json};
use tokio::signal::unix::{SignalKind, signal};

use super::{Console, Fault, agent::AgentOptions};
use crate::bounded;

/// Both hosts give a hook ten minutes, unless their settings say otherwise.
const DEFAULT_TIMEOUT_SECONDS: u64 = 540;
/// The time limit of an event that needs no decision by a person.
const SHORT_TIMEOUT: Duration = Duration::from_secs(10);
/// Far more than a request can hold, since the input after a call has the tool's output too.
const MAX_INPUT_BYTES: usize = 64 << 20;

#[derive(Args)]
pub struct Hook {
    #[command(subcommand)]
    setup: Option<Setup>,
    /// How long to wait for a decision. Then the request is withdrawn, and the call denied
    #[arg(long, value_name = "SECONDS", global = true, default_value_t = DEFAULT_TIMEOUT_SECONDS)]
    #[arg(value_parser = value_parser!(u64).range(1..=86_400))]
    timeout: u64,
    #[command(flatten)]
    agent: AgentOptions,
}

#[derive(Subcommand)]
enum Setup {
    /// Check and store an agent's token, and add the hook to a host's settings
    Install(install::Target),
    /// Take the hook out of a host's settings
    Uninstall(install::Target),
}

impl Hook {
    /// Whether a host is calling, and not a person who sets the hook up.
    pub fn is_for_a_host(&self) -> bool {
        self.setup.is_none() && !io::stdin().is_terminal()
    }

    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        match &self.setup {
            Some(Setup::Install(target)) => target.install(&self.agent, self.timeout, console).await,
            Some(Setup::Uninstall(target)) => target.uninstall(console),
            None => {
                Err(Fault::usage("a coding agent runs this command; see `countersign hook install --help`"))
            }
        }
    }
}

/// Whether a host is calling, when the process's arguments cannot be parsed.
pub fn was_meant_for_a_host(program: &clap::Command) -> bool {
    let mut words = env::args_os().skip(1);
    let command = words.find_map(|word| program.find_subcommand(word));
    command.is_some_and(|hook| {
        hook.get_name() == "hook" && words.all(|word| hook.find_subcommand(word).is_none())
    }) && !io::stdin().is_terminal()
}

/// Answers the host. Arguments that make no sense are one more reason to deny the call.
pub fn answer(hook: Result<Hook, Fault>) -> ExitCode {
    let event = Cell::new(Event::PreToolUse);
    let outcome = without_panic(|| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| Fault::unavailable(format!("cannot start: {error}")))?;
        let outcome = without_panic(|| runtime.block_on(handle(hook, &event)));
        // Dropping the runtime would wait for the read of standard input, which may never end.
        runtime.shutdown_background();
        outcome
    });
    if let Some(reply) = reply(event.get(), &outcome) {
        let _ = writeln!(io::stdout(), "{}", json!({ "hookSpecificOutput": reply }));
    }
    if let Err(fault) = outcome {
        Console::new(false).note(format!("countersign: {fault}"));
    }
    ExitCode::SUCCESS
}

fn without_panic(work: impl FnOnce() -> Result<(), Fault>) -> Result<(), Fault> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Fault::unavailable("the hook crashed")))
}

/// Sets `event` as soon as it is known, since the form of a denial depends on it.
async fn handle(hook: Result<Hook, Fault>, event: &Cell<Event>) -> Result<(), Fault> {
    let time_limit = hook.as_ref().map_or(SHORT_TIMEOUT, |hook| Duration::from_secs(hook.timeout));
    let stopped = stop_signal()?;
    let mut gate = None;
    let work = async {
        let input = tokio::task::spawn_blocking(read_input).await.map_err(Fault::unavailable)??;
        event.set(Event::of(&input)?);
        let (hook, call) = (hook?, Call::read(&input)?);
        gate.insert(Gate::new(hook.agent.client().await?, call)).handle(time_limit).await
    };
    let outcome = tokio::select! {
        outcome = work => outcome,
        () = stopped => Err(Fault::unavailable("the hook was stopped before a decision came")),
        () = tokio::time::sleep(time_limit) => {
            Err(Fault::unavailable(format!("no decision came within {} s", time_limit.as_secs())))
        }
    };
    if let (Some(gate), Err(fault)) = (gate, &outcome) {
        gate.withdraw(&fault.to_string()).await;
    }
    outcome
}

/// Reads to the end whatever comes: a host that cannot finish writing takes the hook to have crashed.
fn read_input() -> Result<String, Fault> {
    let input = bounded::read(io::stdin(), MAX_INPUT_BYTES);
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    input.and_then(|bytes| io::read_to_string(bytes.as_slice())).map_err(call::unreadable)
}

/// Ends at the first of the signals that would otherwise end the process with no answer.
fn stop_signal() -> Result<impl Future<Output = ()>, Fault> {
    use SignalKind as S;
    let kinds = [
        S::hangup(),
        S::interrupt(),
        S::quit(),
        S::terminate(),
        S::alarm(),
        S::user_defined1(),
        S::user_defined2(),
    ];
    let signals: io::Result<Vec<_>> = kinds.into_iter().map(signal).collect();
    let mut signals =
        signals.map_err(|error| Fault::unavailable(format!("cannot catch signals: {error}")))?;
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// Approval before a tool is silent, which leaves the host's own checks in force. After a tool there is
/// nothing left to deny.
fn reply(event: Event, outcome: &Result<(), Fault>) -> Option<Value> {
    let denial = outcome.as_ref().err().map(|fault| format!("Countersign denied this call: {fault}"));
    match (event, denial) {
        (Event::PreToolUse, Some(why)) => Some(
            json!({ "hookEventName": event, "permissionDecision": "deny", "permissionDecisionReason": why }),
        ),
        (Event::PermissionRequest, Some(why)) => {
            Some(json!({ "hookEventName": event, "decision": { "behavior": "deny", "message": why } }))
        }
        (Event::PermissionRequest, None) => {
            Some(json!({ "hookEventName": event, "decision": { "behavior": "allow" } }))
        }
        (Event::PreToolUse, None) | (Event::PostToolUse | Event::PostToolUseFailure, _) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_a_denial() {
        let outcome = without_panic(|| panic!("a bug"));
        assert_eq!(reply(Event::PreToolUse, &outcome).unwrap()["permissionDecision"], "deny");
    }
}

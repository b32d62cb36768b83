//! `hook`: the gate that Claude Code and Codex call before and after each tool.
//!
//! Both hosts run the tool when a hook crashes, hangs or exits with an error. So this command has its own
//! way from start to exit, on which every fault becomes a denial and the exit code is always 0.

use std::cell::Cell;
use std::env;
use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Subcommand, value_parser};
use nix::sys::signal::Signal::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use serde_json::json;

use super::agent::AgentOptions;
use super::serve::first_signal;
use super::{Console, Fault, token};
use crate::agents::hook::install::{self, Host, Installed};
use crate::agents::hook::{self, Event, Leave, SHORT_TIMEOUT, reply};
use crate::bounded;
use crate::client::remote::login::Login;

/// Both hosts give a hook ten minutes, unless their settings say otherwise.
const DEFAULT_TIMEOUT_SECONDS: u64 = 540;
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
    Install(Target),
    /// Take the hook out of a host's settings
    Uninstall(Target),
}

#[derive(Args)]
struct Target {
    /// Which coding agent
    #[arg(default_value = "claude")]
    host: Host,
    /// Another settings file, such as a project's [default: ~/.claude/settings.json or ~/.codex/hooks.json]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

impl Target {
    async fn install(&self, agent: &AgentOptions, timeout: u64, console: &Console) -> Result<(), Fault> {
        let (path, token_file) = (self.path()?, path::absolute(agent.token_file()?).map_err(Fault::invalid)?);
        // The token that is given, or else the one that is stored, or else one that is typed.
        let client = || {
            let stored = if agent.server.token().is_none() { Login::load_from(&token_file)? } else { None };
            match stored {
                Some(stored) => agent.server.client_of(&stored),
                None => token::given_or_typed(&agent.server, "The agent's token", console),
            }
        };
        let Installed { agent, has_changed, is_disabled } =
            install::install(self.host, &path, &token_file, timeout, client).await?;
        let (path, token_file) = (path.display().to_string(), token_file.display().to_string());
        let verb = if has_changed { "is now" } else { "was already" };
        let result =
            json!({ "agent": agent, "settings": path, "token_file": token_file, "changed": has_changed });
        let asks = format!("It asks as {agent}, whose token is in {token_file}.");
        console.result(&result, || [format!("The hook {verb} in {path}."), asks]);
        if is_disabled {
            console.note(format!("warning: nothing is gated while {path} has `disableAllHooks`"));
        }
        if self.host == Host::Codex {
            console.note("warning: Codex skips a new or changed hook until you trust it. Start `codex`, and do so in /hooks.");
        }
        console.hint("Next: start the agent afresh, and answer it with `countersign list --follow`.");
        Ok(())
    }

    fn uninstall(&self, console: &Console) -> Result<(), Fault> {
        let path = self.path()?;
        let (changed, path) = (install::uninstall(&path)?, path.display().to_string());
        console.result(&json!({ "settings": path, "changed": changed }), || {
            [format!("The hook {} in {path}.", if changed { "is no longer" } else { "was not" })]
        });
        if changed && self.host == Host::Codex {
            console.note("Codex may need you to trust your other hooks again, in /hooks.");
        }
        Ok(())
    }

    fn path(&self) -> Result<PathBuf, Fault> {
        let path = self.settings.clone().or_else(|| self.host.settings());
        path.ok_or_else(|| Fault::usage("there is no home folder; pass --settings FILE"))
    }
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

fn without_panic(work: impl FnOnce() -> Result<Leave, Fault>) -> Result<Leave, Fault> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Fault::unavailable("the hook crashed")))
}

async fn handle(arguments: Result<Hook, Fault>, event: &Cell<Event>) -> Result<Leave, Fault> {
    let time_limit = arguments.as_ref().map_or(SHORT_TIMEOUT, |hook| Duration::from_secs(hook.timeout));
    // Each of these would otherwise end the process with no answer.
    let stopped = first_signal(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2])?;
    let input = async { tokio::task::spawn_blocking(read_input).await.map_err(Fault::unavailable)? };
    hook::handle(input, async { arguments?.agent.client().await }, time_limit, stopped, event).await
}

/// Reads to the end whatever comes: a host that cannot finish writing takes the hook to have crashed.
fn read_input() -> Result<String, Fault> {
    let input = bounded::read(io::stdin(), MAX_INPUT_BYTES);
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    input.and_then(|bytes| io::read_to_string(bytes.as_slice())).map_err(hook::unreadable)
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

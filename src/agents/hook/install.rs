//! `hook install` and `hook uninstall`: the agent's token, and what each host's settings need.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::{call::Event, settings::Settings};
use crate::{
    Identity, Kind,
    cli::{Console, Fault, agent::AgentOptions, login::Saved, text, token},
    client::Remote,
};

const EVENTS: [Event; 4] =
    [Event::PreToolUse, Event::PermissionRequest, Event::PostToolUse, Event::PostToolUseFailure];
/// How much longer than the hook the host waits, so that the hook has time to withdraw and to deny.
const HOST_MARGIN_SECONDS: u64 = 30;
/// Where Claude Code's own prompt would only ask again what the owner has just answered. Its prompts for
/// reads outside the project, for plans and for questions stay with its user.
const TOOLS_THAT_ACT: &str = "^(Bash|PowerShell|Edit|Write|NotebookEdit|WebFetch|WebSearch|mcp__.*)$";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Host {
    /// Claude Code
    #[value(alias = "claude-code")]
    Claude,
    /// The Codex CLI
    Codex,
}

#[derive(Args)]
pub struct Target {
    /// Which coding agent
    #[arg(default_value = "claude")]
    host: Host,
    /// Another settings file, such as a project's [default: ~/.claude/settings.json or ~/.codex/hooks.json]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

impl Target {
    /// Nothing is written until the settings have been understood and the token has been checked.
    pub async fn install(&self, agent: &AgentOptions, timeout: u64, console: &Console) -> Result<(), Fault> {
        let path = self.path()?;
        let token_file = path::absolute(agent.token_file()?).map_err(Fault::invalid)?;
        let program = quoted(&env::current_exe().map_err(Fault::unavailable)?)?;
        let command = format!("{program} hook --token-file {} --timeout {timeout}", quoted(&token_file)?);
        let edited = || {
            let mut settings = Settings::read(&path)?;
            EVENTS
                .into_iter()
                .try_for_each(|event| settings.set(event, self.host.group(event, &command, timeout)))?;
            Ok::<_, Fault>(settings)
        };
        edited()?;
        let (client, me) = checked_agent(agent, &token_file, console).await?;
        Saved::of(&client).save_to(&token_file)?;
        // The host may have written to its settings while the token was being typed.
        let settings = edited()?;
        let changed = settings.save()?;

        let (path, token_file) = (path.display().to_string(), token_file.display().to_string());
        let result =
            json!({ "agent": me.name, "settings": path, "token_file": token_file, "changed": changed });
        console.result(&result, || {
            let verb = if changed { "is now" } else { "was already" };
            [
                format!("The hook {verb} in {path}."),
                format!("It asks as {}, whose token is in {token_file}.", me.name),
            ]
        });
        if settings.disables_hooks() {
            console.note(format!("warning: nothing is gated while {path} has `disableAllHooks`"));
        }
        if self.host == Host::Codex {
            console.note("warning: Codex skips a new or changed hook until you trust it. Start `codex`, and do so in /hooks.");
        }
        console.hint("Next: start the agent afresh, and answer it with `countersign list --follow`.");
        Ok(())
    }

    /// The stored token stays: it may be the only copy, and the other host may be using it.
    pub fn uninstall(&self, console: &Console) -> Result<(), Fault> {
        let path = self.path()?;
        let mut settings = Settings::read(&path)?;
        EVENTS.into_iter().try_for_each(|event| settings.set(event, None))?;
        let (changed, path) = (settings.save()?, path.display().to_string());
        console.result(&json!({ "settings": path, "changed": changed }), || {
            [format!("The hook {} in {path}.", if changed { "is no longer" } else { "was not" })]
        });
        if changed && self.host == Host::Codex {
            console.note("Codex may need you to trust your other hooks again, in /hooks.");
        }
        Ok(())
    }

    fn path(&self) -> Result<PathBuf, Fault> {
        let (variable, in_home, file) = match self.host {
            Host::Claude => ("CLAUDE_CONFIG_DIR", ".claude", "settings.json"),
            Host::Codex => ("CODEX_HOME", ".codex", "hooks.json"),
        };
        let chosen = env::var_os(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(chosen.or_else(|| Some(env::home_dir()?.join(in_home)))?.join(file));
        let path = self.settings.clone().or_else(usual);
        path.ok_or_else(|| Fault::usage("there is no home folder; pass --settings FILE"))
    }
}

impl Host {
    /// What the settings hold for an event. With no matcher, it is for every tool.
    fn group(self, event: Event, command: &str, timeout: u64) -> Option<Value> {
        let hooks = |command: &str| json!([{ "type": "command", "command": command, "timeout": timeout + HOST_MARGIN_SECONDS }]);
        match (self, event) {
            // Exit code 2 blocks the call, so a program that has been moved does not open the gate.
            (Self::Claude, Event::PreToolUse) => {
                Some(json!({ "hooks": hooks(&format!("{command} || exit 2")) }))
            }
            // Codex runs it in the user's shell, and cannot read a denial after a greeting from a start-up
            // file. So anything but silence blocks the call, with the reason that is on standard error.
            (Self::Codex, Event::PreToolUse) => Some(
                json!({ "hooks": hooks(&format!(r#"test -z "$({command} || echo failed)" || exit 2"#)) }),
            ),
            (Self::Claude, Event::PermissionRequest) => {
                Some(json!({ "matcher": TOOLS_THAT_ACT, "hooks": hooks(command) }))
            }
            // Codex prompts when a command wants to leave the sandbox, which the approver was not shown.
            (Self::Codex, Event::PermissionRequest | Event::PostToolUseFailure) => None,
            (_, Event::PostToolUse | Event::PostToolUseFailure) => Some(json!({ "hooks": hooks(command) })),
        }
    }
}

/// The token that is given, or else the one that is stored, or else one that is typed.
async fn checked_agent(
    agent: &AgentOptions,
    file: &Path,
    console: &Console,
) -> Result<(Remote, Identity), Fault> {
    let stored = if agent.server.token().is_none() { Saved::load_from(file)? } else { None };
    let client = match stored {
        Some(stored) => agent.server.client_of(&stored)?,
        None => token::given_or_typed(&agent.server, "The agent's token", console)?,
    };
    let me: Identity = client.get(&["me"], &[]).await?;
    if me.kind != Kind::Agent {
        return Err(Fault::invalid(format!(
            "this is the token of the {} {}, and the agent could do all that they can; \
             give the token of a principal with `kind = \"agent\"`",
            text::word(&me.kind),
            me.name
        )));
    }
    Ok((client, me))
}

/// One word of a shell command.
fn quoted(path: &Path) -> Result<String, Fault> {
    let text =
        path.to_str().ok_or_else(|| Fault::in_file(path)("a host's settings cannot hold this path"))?;
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
    Ok(if is_plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) })
}

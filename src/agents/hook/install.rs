//! Adds the hook to a host's settings with an agent's token, and takes it out again.

use std::env;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::call::Event;
use super::settings::Settings;
use crate::audit::text;
use crate::client::remote::login::Login;
use crate::client::{Client, ClientError, Remote};
use crate::domain::{Kind, Name};

const EVENTS: [Event; 4] =
    [Event::PreToolUse, Event::PermissionRequest, Event::PostToolUse, Event::PostToolUseFailure];
/// How much longer than the hook the host waits, so that the hook has time to withdraw and to deny.
const HOST_MARGIN_SECONDS: u64 = 30;
/// Where Claude Code's own prompt would only ask again what the owner has just answered. Its prompts for
/// reads outside the project, for plans and for questions stay with its user.
const TOOLS_THAT_ACT: &str = "^(Bash|PowerShell|Edit|Write|NotebookEdit|WebFetch|WebSearch|mcp__.*)$";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Host {
    /// Claude Code
    #[value(alias = "claude-code")]
    Claude,
    /// The Codex CLI
    Codex,
}

pub struct Installed {
    pub agent: Name,
    pub has_changed: bool,
    /// The settings turn all hooks off, so nothing is gated.
    pub is_disabled: bool,
}

/// Nothing is written until the settings have been understood and the token that `client` gives has been checked.
/// The path of `token_file` must be absolute.
pub async fn install(
    host: Host,
    settings: &Path,
    token_file: &Path,
    timeout: u64,
    client: impl FnOnce() -> Result<Remote, ClientError>,
) -> Result<Installed, ClientError> {
    let program = quoted(&env::current_exe().map_err(ClientError::unavailable)?)?;
    let command = format!("{program} hook --token-file {} --timeout {timeout}", quoted(token_file)?);
    let group = |event| host.group(event, &command, timeout);
    edited(settings, group)?;
    let client = client()?;
    let me = client.identity().await?;
    if me.kind != Kind::Agent {
        return Err(ClientError::invalid(format!(
            "this is the token of the {} {}, and the agent could do all that they can; \
             give the token of a principal with `kind = \"agent\"`",
            text::word(&me.kind),
            me.name
        )));
    }
    Login::of(&client).save_to(token_file)?;
    // The host may have written to its settings while the token was being typed.
    let settings = edited(settings, group)?;
    Ok(Installed { agent: me.name, has_changed: settings.save()?, is_disabled: settings.disables_hooks() })
}

/// Returns whether the hook was there. The stored token stays: it may be the only copy, and the other host may be
/// using it.
pub fn uninstall(settings: &Path) -> Result<bool, ClientError> {
    edited(settings, |_| None)?.save()
}

fn edited(path: &Path, group: impl Fn(Event) -> Option<Value>) -> Result<Settings, ClientError> {
    let mut settings = Settings::read(path)?;
    for event in EVENTS {
        settings.set(event, group(event))?;
    }
    Ok(settings)
}

impl Host {
    /// The user's own settings file, if there is a home folder.
    pub fn settings(self) -> Option<PathBuf> {
        let (variable, in_home, file) = match self {
            Self::Claude => ("CLAUDE_CONFIG_DIR", ".claude", "settings.json"),
            Self::Codex => ("CODEX_HOME", ".codex", "hooks.json"),
        };
        let chosen = env::var_os(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Some(chosen.or_else(|| Some(env::home_dir()?.join(in_home)))?.join(file))
    }

    /// What the settings hold for an event. With no matcher, it is for every tool.
    fn group(self, event: Event, command: &str, timeout: u64) -> Option<Value> {
        let hooks = |command: &str| json!([{ "type": "command", "command": command, "timeout": timeout + HOST_MARGIN_SECONDS }]);
        Some(match (self, event) {
            // Exit code 2 blocks the call, so a program that has been moved does not open the gate.
            // Without `onFailure`, the host would run the tool once its own time-out had passed.
            (Self::Claude, Event::PreToolUse) => {
                let mut hooks = hooks(&format!("{command} || exit 2"));
                hooks[0]["onFailure"] = "block".into();
                json!({ "hooks": hooks })
            }
            // Codex runs it in the user's shell, and cannot read a denial after a greeting from a start-up
            // file. So anything but silence blocks the call, with the reason that is on standard error.
            (Self::Codex, Event::PreToolUse) => {
                json!({ "hooks": hooks(&format!(r#"test -z "$({command} || echo failed)" || exit 2"#)) })
            }
            (Self::Claude, Event::PermissionRequest) => {
                json!({ "matcher": TOOLS_THAT_ACT, "hooks": hooks(command) })
            }
            // Codex prompts when a command wants to leave the sandbox, which the approver was not shown.
            (Self::Codex, Event::PermissionRequest | Event::PostToolUseFailure) => return None,
            (_, Event::PostToolUse | Event::PostToolUseFailure) => json!({ "hooks": hooks(command) }),
        })
    }
}

/// One word of a shell command.
fn quoted(path: &Path) -> Result<String, ClientError> {
    let text =
        path.to_str().ok_or_else(|| ClientError::in_file(path)("a host's settings cannot hold this path"))?;
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
    Ok(if is_plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) })
}

//! A tool call as a host describes it, and the request that it becomes.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::secrets;
use crate::api::Submission;
use crate::client::ClientError;
use crate::domain::{Digest, RUN_COMMAND};
use crate::evidence::Json;

/// Codex calls all of its shell tools `Bash`.
const SHELLS: [&str; 2] = ["Bash", "PowerShell"];
/// Claude Code's tool that watches the output of a command, among other things.
const MONITOR: &str = "Monitor";

/// The hook events that concern a tool call, by the hosts' names.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Event {
    PreToolUse,
    /// The host is about to ask its user. This event has no id of the call.
    PermissionRequest,
    PostToolUse,
    /// Claude Code's alone.
    PostToolUseFailure,
}

impl Event {
    /// Reads no more than the event, so that a fault in the rest is denied in the right form.
    pub fn of(input: &str) -> Result<Self, ClientError> {
        #[derive(Deserialize)]
        struct Input {
            hook_event_name: Event,
        }

        serde_json::from_str(input).map(|Input { hook_event_name }| hook_event_name).map_err(unreadable)
    }
}

pub fn unreadable(cause: impl Display) -> ClientError {
    ClientError::invalid(format!("the hook's input is not a tool call: {cause}"))
}

pub struct Call {
    pub event: Event,
    pub session: String,
    pub payload: Payload,
}

/// What the approver sees, and what the later events of the same call know it by.
#[derive(Serialize, Deserialize)]
pub struct Payload {
    tool: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<String>,
    /// The model's own account of a command, which changes nothing that it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    /// The tool's other arguments, exactly as they came.
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cwd: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_use_id: Option<String>,
    /// `PermissionRequest` raised it, with no `PreToolUse` before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_prompt: bool,
}

type Arguments<'a> = BTreeMap<String, &'a RawValue>;

impl Call {
    pub fn read(input: &str) -> Result<Self, ClientError> {
        #[derive(Deserialize)]
        struct Input {
            hook_event_name: Event,
            session_id: String,
            tool_name: String,
            tool_input: Box<RawValue>,
            tool_use_id: Option<String>,
            cwd: Option<String>,
            /// Codex's name for the turn.
            turn_id: Option<String>,
            /// Claude Code's.
            prompt_id: Option<String>,
        }

        let input: Input = serde_json::from_str(input).map_err(unreadable)?;
        let object = match &input.tool_input {
            object if object.get().starts_with('{') => object.get().parse(),
            free_form => Json::new(&BTreeMap::from([("value", free_form)])),
        };
        let object: Json = object.map_err(unreadable)?;
        let mut arguments: Arguments<'_> = object.decode().map_err(unreadable)?;
        let (mut command, mut description) = (None, None);
        let tool = input.tool_name.as_str();
        if SHELLS.contains(&tool) || (tool == MONITOR && arguments.contains_key("command")) {
            let mut take = |name| serde_json::from_str::<String>(arguments.remove(name)?.get()).ok();
            command = Some(take("command").ok_or_else(|| unreadable("its `command` is not text"))?);
            description = take("description");
        }
        let payload = Payload {
            tool: input.tool_name,
            command,
            description,
            input: (!arguments.is_empty()).then(|| Json::holding(&arguments)),
            cwd: input.cwd,
            turn: input.turn_id.or(input.prompt_id),
            tool_use_id: input.tool_use_id.filter(|id| !id.is_empty()),
            from_prompt: input.hook_event_name == Event::PermissionRequest,
        };
        Ok(Self { event: input.hook_event_name, session: input.session_id, payload })
    }

    pub fn action(&self) -> &str {
        if self.payload.command.is_some() { RUN_COMMAND } else { &self.payload.tool }
    }

    pub fn submission(&self) -> Result<Submission, ClientError> {
        let Payload { tool, command, cwd, .. } = &self.payload;
        let submission = Submission::new(self.action())
            .channel("hook")
            .session(&self.session)
            .payload(Json::new(&self.payload).map_err(unreadable)?);
        Ok(match command {
            Some(command) => {
                let submission = submission.pattern_keys(self.payload.pattern_keys(command));
                Submission { reason: self.payload.summary(), ..submission }
            }
            None if secrets::are_in_reach(tool, &self.payload.arguments(), cwd.as_deref()) => {
                submission.label("reaches", "secrets")
            }
            None => submission,
        })
    }

    /// The same for every event that names this call, and for no other call.
    pub fn idempotency_key(&self) -> Option<String> {
        let Payload { tool, command, input, turn, tool_use_id, .. } = &self.payload;
        let call = (&self.session, turn, tool_use_id.as_ref()?, tool, command, input);
        Some(format!("hook:{}", digest(&call)))
    }
}

impl Payload {
    fn arguments(&self) -> Arguments<'_> {
        self.input.iter().flat_map(Json::decode::<Arguments<'_>>).flatten().collect()
    }

    /// The shell and its options, such as leaving the sandbox, unless they are the usual ones.
    fn manner(&self) -> Option<String> {
        let mut options = self.arguments();
        options.remove("timeout");
        let is_usual = self.tool == SHELLS[0] && options.is_empty();
        (!is_usual).then(|| format!("{} {}", self.tool, Json::holding(&options).as_str()))
    }

    /// One key is the whole command. With an unusual shell or options, a second covers the command and those
    /// together. A key for the options alone would combine with any other command that was granted.
    fn pattern_keys(&self, command: &str) -> Vec<String> {
        let unusual =
            self.manner().map(|manner| format!("with these options: {}", digest(&(command, manner))));
        [command.into()].into_iter().chain(unusual).collect()
    }

    /// What else an approver must know, for the clients that show only a command and its description. The
    /// model's own words come last, so that they cannot push the rest out of sight.
    fn summary(&self) -> Option<String> {
        let parts = [
            self.manner().map(|manner| format!("with {manner}")),
            self.cwd.as_ref().map(|cwd| format!("in {cwd}")),
        ];
        let parts = Vec::from_iter(parts.into_iter().chain([self.description.clone()]).flatten());
        (!parts.is_empty()).then(|| parts.join("; "))
    }

    /// Whether the two ask for the same thing in the same turn. The folder is left out, since a command
    /// may have changed it by the time that it is reported.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.tool, &self.command, &self.input, &self.turn)
            == (&other.tool, &other.command, &other.input, &other.turn)
    }
}

fn digest(parts: &impl Serialize) -> impl Display {
    Digest::of(&serde_json::to_vec(parts).expect("a call has only string keys")).shorten()
}

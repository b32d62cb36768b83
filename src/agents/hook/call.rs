//! A tool call as a host describes it, and the request that it becomes.

use std::collections::BTreeMap;
use std::env;
use std::fmt::Display;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::paths::Survey;
use crate::api::Submission;
use crate::client::ClientError;
use crate::domain::{Digest, REACHES, RUN_COMMAND};
use crate::evidence::Json;
use crate::evidence::call::Members;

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
    /// The host's working folder, and the one that it was started in.
    folder: Option<PathBuf>,
    project: Option<PathBuf>,
}

/// What the approver sees, and what the later events of the same call know it by.
#[derive(Clone, Serialize, Deserialize)]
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
    /// Where it runs, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cwd: Option<String>,
    /// The files that it names, with links and `..` resolved: from `project` if they are inside it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    paths: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    project: Option<String>,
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
        let (is_codex, folder) = (input.turn_id.is_some(), input.cwd.as_ref().map(PathBuf::from));
        let project =
            env::var_os("CLAUDE_PROJECT_DIR").filter(|_| !is_codex).map(PathBuf::from).or(folder.clone());
        let payload = Payload {
            // A command of Codex's may have a `workdir` of its own, which the event leaves out.
            cwd: input.cwd.filter(|_| !is_codex || command.is_none()),
            paths: Vec::new(),
            project: None,
            tool: input.tool_name,
            command,
            description,
            input: (!arguments.is_empty()).then(|| Json::holding(&arguments)),
            turn: input.turn_id.or(input.prompt_id),
            tool_use_id: input.tool_use_id.filter(|id| !id.is_empty()),
            from_prompt: input.hook_event_name == Event::PermissionRequest,
        };
        Ok(Self { event: input.hook_event_name, session: input.session_id, payload, folder, project })
    }

    pub fn action(&self) -> &str {
        if self.payload.command.is_some() { RUN_COMMAND } else { &self.payload.tool }
    }

    pub fn submission(&self) -> Result<Submission, ClientError> {
        let Payload { tool, command, input, .. } = &self.payload;
        let mut survey = Survey::new(self.project.as_deref(), self.folder.as_deref());
        let mut submission = Submission::new(self.action()).channel("hook").session(&self.session);
        match command {
            Some(command) => {
                survey.take_line(command);
                submission = submission.pattern_keys([self.payload.pattern_key(command)]);
                submission.reason = self.payload.summary();
            }
            None => survey.take_tool(tool, &Members::of(input.as_ref().map(Json::as_str))),
        }
        if let Some(reach) = survey.reach() {
            submission = submission.label(REACHES, reach);
        }
        let paths = survey.paths();
        let project = survey.project().filter(|_| !paths.is_empty());
        let payload = Payload { paths, project, ..self.payload.clone() };
        Ok(submission.payload(Json::new(&payload).map_err(unreadable)?))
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

    /// The whole command, after its shell and options if those are unusual. So each way to run it is granted alone.
    fn pattern_key(&self, command: &str) -> String {
        // Otherwise a command could be written to have the key of another.
        let usual = || command.starts_with("with ").then(|| format!("{} {{}}", SHELLS[0]));
        self.manner().or_else(usual).map_or(command.into(), |manner| format!("with {manner}: {command}"))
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

//! What an owner is shown of an agent's call: the command, the diff or the address, and then all the rest.

use std::time::Duration;

use serde_json::value::to_raw_value;
use similar::TextDiff;

use crate::api::Request;
use crate::domain::RUN_COMMAND;
use crate::evidence::Json;
use crate::evidence::call::{EDITING_TOOLS, Members};

/// Past this, a diff is still right, and no longer the shortest.
const DIFF_TIMEOUT: Duration = Duration::from_millis(200);

pub struct Card {
    pub shown: Shown,
    /// The payload, less what is shown.
    pub rest: Json,
}

pub enum Shown {
    Command(String),
    /// Each line starts with `+`, `-` or a space, unless it is a heading of a patch.
    Diff(String),
    Address(String),
    /// The tool's arguments are all in the rest.
    Tool,
}

impl Card {
    /// As it follows "wants to".
    pub fn wish(&self, action: &str) -> String {
        match self.shown {
            Shown::Command(_) => "run a command".into(),
            Shown::Diff(_) => "edit".into(),
            Shown::Address(_) | Shown::Tool => format!("use {action}"),
        }
    }
}

impl Request {
    /// Whether it is an agent's call that can be answered from its card. One with an amount or a warning is not, since
    /// an answer to the call alone would overlook that.
    pub(crate) fn is_a_call(&self) -> bool {
        let is_plain = self.session.is_some() && self.amount.is_none() && self.warnings.is_empty();
        is_plain && (self.action != RUN_COMMAND || self.command().is_some())
    }

    pub(crate) fn card(&self) -> Option<Card> {
        if !self.is_a_call() {
            return None;
        }
        let mut payload = Members::of(self.payload.as_ref().map(Json::as_str));
        let mut input = payload.object("input");
        let before = input.0.len();
        let shown = if let Some(command) = self.command() {
            // For a command, `paths` has every word that could be one.
            payload.0.retain(|name, _| name != "command" && name != "paths");
            Some(Shown::Command(command))
        } else if EDITING_TOOLS.contains(&self.action.as_str()) {
            take_diff(&self.action, &mut input).map(Shown::Diff)
        } else {
            take(&mut input, "url").or_else(|| take(&mut payload, "url")).map(Shown::Address)
        };
        let other_input = to_raw_value(&input.0).ok()?;
        if input.0.len() < before {
            payload.0.remove("input");
            payload.0.extend((!input.0.is_empty()).then(|| ("input".into(), &*other_input)));
        }
        Some(Card { shown: shown.unwrap_or(Shown::Tool), rest: Json::holding(&payload.0) })
    }
}

/// Takes a member out, if it is text.
fn take(members: &mut Members<'_>, name: &str) -> Option<String> {
    members.get(name).inspect(|_| _ = members.0.remove(name))
}

fn take_diff(tool: &str, input: &mut Members<'_>) -> Option<String> {
    if tool == "apply_patch" {
        return ["command", "input", "patch", "value"].into_iter().find_map(|name| take(input, name));
    }
    let new = ["new_string", "content", "new_source"].into_iter().find_map(|name| take(input, name))?;
    let old = take(input, "old_string").unwrap_or_default();
    let diff = TextDiff::configure().timeout(DIFF_TIMEOUT).diff_lines(&old, &new);
    let lines =
        diff.iter_all_changes().map(|line| format!("{}{}", line.tag(), line.value().trim_end_matches('\n')));
    Some(Vec::from_iter(lines).join("\n"))
}

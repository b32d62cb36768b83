//! Reads an agent's call from its payload, and tells the rules what they may know of it.
//!
//! The ledger reads a command and an address itself. It cannot see the agent's files, so `paths` and `project` are
//! the word of whoever asks. `verify` reads each call again.

mod message;
pub mod programs;
pub mod shell;
mod subject;

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Content, Pepper, pseudonym};
use crate::domain::{Aspect, Authority, Call, PAYMENT, Part, REACHES, RUN_COMMAND, Terms};
use shell::{Line, Word};
use subject::{Subject, with_port};

/// The hosts' tools that change files. One grant is for all of them.
pub const EDITING_TOOLS: [&str; 5] = ["Edit", "MultiEdit", "NotebookEdit", "Write", "apply_patch"];
/// The tools whose commands are bash's. Codex calls all of its shell tools `Bash`.
const BASH_TOOLS: [&str; 2] = ["Bash", "Monitor"];
/// Options of a shell tool that change nothing in what its command can do.
const IDLE_OPTIONS: [&str; 2] = ["run_in_background", "timeout"];
/// A tool with such an argument runs whatever it is sent.
const CODE_ARGUMENTS: [&str; 4] = ["cmd", "code", "command", "script"];
/// An argument with one of these in its name is taken to name a file.
const FILE_WORDS: [&str; 8] = ["dest", "dir", "file", "folder", "path", "source", "src", "target"];
pub const MAX_PATHS: usize = 256;
const MAX_PATH_BYTES: usize = 4096;
/// A longer command is not searched, so every pattern that could stop it does.
const MAX_TEXT_BYTES: usize = 64 << 10;

/// A JSON object whose members are not yet read.
#[derive(Default)]
pub struct Members<'a>(pub BTreeMap<String, &'a RawValue>);

impl<'a> Members<'a> {
    /// Anything but an object has none.
    pub fn of(json: Option<&'a str>) -> Self {
        Self(json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.0.get(name)?.get()).ok()
    }

    /// Of a call's payload: the command that it runs, or else its address or its files.
    pub fn gist(&self) -> Option<String> {
        let address = || self.object("input").get("url").or_else(|| self.get("url"));
        let files = || Some(self.get::<Vec<String>>("paths")?.join(", ")).filter(|files| !files.is_empty());
        self.get("command").or_else(address).or_else(files)
    }

    pub fn object(&self, name: &str) -> Self {
        Self::of(self.0.get(name).copied().map(RawValue::get))
    }

    /// What could be a file among the arguments of an MCP tool, at any depth. Nobody knows what its server does.
    pub fn possible_files(&self, tool: &str) -> Vec<String> {
        let members = self.0.keys().filter(|_| tool.starts_with("mcp__"));
        let mut rest =
            Vec::from_iter(members.filter_map(|name| Some((name.clone(), self.get::<Value>(name)?))));
        let mut files = Vec::new();
        while let Some((name, value)) = rest.pop() {
            match value {
                Value::Object(members) => rest.extend(members),
                Value::Array(items) => rest.extend(items.into_iter().map(|item| (name.clone(), item))),
                Value::String(text) if !text.is_empty() && !text.contains('\n') => {
                    let is_named_so = FILE_WORDS.iter().any(|word| name.to_lowercase().contains(word));
                    let looks_so = ["/", "~/", "../", "file:"].iter().any(|start| text.starts_with(start));
                    files.extend(
                        (is_named_so || looks_so).then(|| text.trim_start_matches("file:").to_owned()),
                    );
                }
                _ => {}
            }
        }
        files
    }
}

/// The parts of a call, each with what `similar` would grant for it.
#[derive(Debug, Default)]
pub struct Reading {
    parts: Vec<(Subject, Option<String>)>,
    is_opaque: bool,
}

impl Reading {
    /// `None` for a request that is no call: one outside a session, with no command, path or address.
    pub fn of(terms: &Terms, content: &Content) -> Option<Self> {
        let payload = Members::of(content.payload.as_ref().map(|json| json.as_str()));
        let (action, input) = (terms.action.as_str(), payload.object("input"));
        let mut reading = Self::default();
        if action == RUN_COMMAND {
            reading.take_line(&payload, &input);
        }
        reading.take_paths(action, &payload);
        for members in [&payload, &input].into_iter().filter(|members| members.has("url")) {
            reading.take_address(action, &members.get::<String>("url").unwrap_or_default());
        }
        if terms.proposal.is_some() || (reading.parts.is_empty() && terms.session.is_none()) {
            return None;
        }
        let is_an_edit = EDITING_TOOLS.contains(&action);
        if reading.parts.is_empty() {
            // To grant one of these with no place would be to grant it everywhere.
            let needs_a_place =
                is_an_edit || action == "WebFetch" || !input.possible_files(action).is_empty();
            reading.parts.push((Subject::Tool, (!needs_a_place).then(|| format!("any call of {action}"))));
        }
        let pays = action == PAYMENT || terms.amount.is_some() || terms.payee.or(terms.account).is_some();
        let takes_code = !is_an_edit
            && action != RUN_COMMAND
            && CODE_ARGUMENTS.iter().any(|name| payload.has(name) || input.has(name));
        if terms.session.is_none() || terms.labels.contains_key(REACHES) || pays || takes_code {
            reading.parts.iter_mut().for_each(|(_, similar)| *similar = None);
        }
        Some(reading)
    }

    fn take_line(&mut self, payload: &Members<'_>, options: &Members<'_>) {
        let (text, tool) = (payload.get::<String>("command"), payload.get::<String>("tool"));
        let text = text.unwrap_or_default();
        if text.is_empty() || text.len() > MAX_TEXT_BYTES {
            self.is_opaque = true;
            let subject =
                if text.is_empty() { Subject::Text(Vec::new()) } else { Subject::Unknown(Aspect::Commands) };
            return self.parts.push((subject, None));
        }
        let line = Line::read(&text);
        self.is_opaque = line.is_opaque || tool.as_deref().is_some_and(|tool| !BASH_TOOLS.contains(&tool));
        line.commands.iter().for_each(|command| self.take_command(command, line.has_a_message));
        let is_usual = tool.is_none_or(|tool| tool == BASH_TOOLS[0])
            && options.0.keys().all(|name| IDLE_OPTIONS.contains(&name.as_str()));
        // What the commands leave unsaid is a part of its own, which nothing covers.
        if self.is_opaque {
            self.parts.push((Subject::text(&text), None));
        } else if line.has_side_effects || line.commands.is_empty() || !is_usual {
            self.parts.push((Subject::Text(Vec::new()), None));
        }
        // A program may go to any host, so those that it names can stop it and never let it pass.
        let addresses = text.split(|c: char| c.is_whitespace() || "\"'=;|()".contains(c));
        let hosts = addresses.filter(|word| word.contains("://")).map(|word| Subject::host(word, false));
        self.parts.extend(hosts.filter(|it| matches!(it, Subject::Host { .. })).map(|host| (host, None)));
    }

    fn take_command(&mut self, command: &[Word], has_a_message: bool) {
        let mut words = Vec::from_iter(command.iter().map(|word| word.text.as_str()));
        if words.starts_with(&["git", "--no-pager"]) {
            words.remove(1);
        }
        // A wildcard can become the name of any file, such as `--pre=x` or `push`, unless a folder comes first.
        let could_be_anything = |(index, word): (usize, &Word)| {
            let is_confined = |at: usize| programs::is_inert(&words) || word.text[..at].contains(['/', '=']);
            word.wildcard.is_some_and(|at| index == 0 || !is_confined(at))
        };
        let known = programs::judge(&words).filter(|_| !command.iter().enumerate().any(could_be_anything));
        self.is_opaque |= known.is_none();
        // An owner can grant such a commit, and no rule covers a substitution.
        let is_substituted = has_a_message && words.starts_with(&["git", "commit"]);
        let fewest_words = known.as_ref().map(|known| known.fewest_words).filter(|_| !is_substituted);
        // Joined, a word with a space in it would read as two.
        let stem =
            known.and_then(|known| known.stem).filter(|stem| !stem.concat().contains(char::is_whitespace));
        let words = words.into_iter().map(String::from).collect();
        self.parts.push((
            Subject::Command { words, fewest_words },
            stem.map(|stem| format!("{} …", stem.join(" "))),
        ));
    }

    fn take_paths(&mut self, action: &str, payload: &Members<'_>) {
        if !payload.has("paths") {
            return;
        }
        let Some(paths) = payload.get::<Vec<String>>("paths").filter(|paths| paths.len() <= MAX_PATHS) else {
            return self.parts.push((Subject::Unknown(Aspect::Paths), None));
        };
        let project = payload.get::<String>("project").filter(|project| project.len() <= MAX_PATH_BYTES);
        let what = if EDITING_TOOLS.contains(&action) { "edits" } else { action };
        for path in paths {
            let is_resolved = path == "." || path.split('/').all(|name| name != ".." && name != ".");
            if !is_resolved || path.is_empty() || path.starts_with('~') || path.len() > MAX_PATH_BYTES {
                self.parts.push((Subject::Unknown(Aspect::Paths), None));
                continue;
            }
            let inside = project.as_ref().filter(|_| !path.starts_with('/'));
            let from_root = inside.map_or(path.clone(), |project| format!("{project}/{path}"));
            let similar =
                inside.filter(|_| action != RUN_COMMAND).map(|project| format!("{what} inside {project}"));
            self.parts.push((Subject::Path { path, from_root }, similar));
        }
    }

    fn take_address(&mut self, action: &str, address: &str) {
        let host = Subject::host(address, action != RUN_COMMAND);
        let similar = match &host {
            Subject::Host { name, port, is_plain: true } => {
                Some(format!("{action} at {}", with_port(name, *port)))
            }
            _ => None,
        };
        self.parts.push((host, similar));
    }

    /// What `similar` would grant for its parts, in words that say so to its owner.
    pub fn similar(&self) -> Vec<String> {
        let mut seen = BTreeSet::new();
        self.parts
            .iter()
            .filter_map(|(_, text)| text.as_ref())
            .filter(|text| seen.insert(*text))
            .cloned()
            .collect()
    }

    /// Tries the patterns of the controls. `content` is that of the call, and has the salts.
    pub fn matched(&self, content: &Content, authority: &Authority) -> Call {
        let patterns = BTreeSet::from_iter(authority.controls.patterns());
        let part = |(subject, similar): &(Subject, Option<String>)| {
            let matching = |allows: bool, matches: fn(&Subject, &str) -> bool| -> BTreeSet<String> {
                let apt =
                    patterns.iter().filter(|it| Some(it.aspect) == subject.aspect() && it.allows == allows);
                apt.filter(|pattern| matches(subject, &pattern.text))
                    .map(|pattern| pattern.text.clone())
                    .collect()
            };
            let mut salts = content.similar.iter().zip(&content.similar_salts);
            let salted = salts.find(|(text, _)| Some(*text) == similar.as_ref());
            Part {
                of: subject.aspect(),
                covered_by: matching(true, Subject::is_covered_by),
                touched_by: matching(false, Subject::is_touched_by),
                similar: salted.map(|(text, salt)| pseudonym(*salt, text)),
            }
        };
        let parts = self.parts.iter().map(part).collect();
        Call { controls: authority.controls_version, parts, opaque: self.is_opaque }
    }
}

impl Content {
    /// Reads the call that the terms ask for, if they do, and keeps what `similar` would grant.
    pub fn read_call(&mut self, terms: &Terms, pepper: &Pepper) -> Option<Reading> {
        let reading = Reading::of(terms, self);
        self.similar = reading.as_ref().map(Reading::similar).unwrap_or_default();
        self.similar_salts =
            self.similar.iter().map(|text| pepper.derive("similar", text.as_bytes())).collect();
        reading
    }
}

/// Whether a rule that allows these leading words could ever cover a command.
pub fn can_cover(pattern: &str) -> bool {
    let words = Vec::from_iter(pattern.split_whitespace());
    [&[][..], &["1p"], &["-n", "1p"]].iter().any(|rest| {
        programs::judge(&[&words[..], *rest].concat()).is_some_and(|known| known.fewest_words <= words.len())
    })
}

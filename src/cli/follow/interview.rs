//! Puts each waiting request to the person at the terminal, oldest first, and sends their answer.

use std::collections::HashSet;

use serde_json::json;

use super::keyboard::Keyboard;
use super::{Inbox, Listed};
use crate::cli::{Console, Fault, approve, describe};
use crate::client::{Client, Remote};
use crate::domain::OWNER;
use crate::ledger::agents::card::{Card, Shown};
use crate::{Choice, Command, Digest, Request};

const YES: &[&str] = &["y", "yes", "o", "once"];
const NO: &[&str] = &["n", "no", "d", "deny"];

#[derive(Clone, Copy)]
enum Answer {
    Entry(Choice),
    Approve,
    Reject,
    Later,
}

/// Why a question got no answer.
enum Silence {
    /// Its request was decided elsewhere, or changed.
    Overtaken,
    InputEnded,
}

struct Interview<'a> {
    client: &'a Remote,
    console: &'a Console,
    inbox: Inbox,
    keyboard: Keyboard,
    /// What was answered or put off, and is still listed.
    dealt_with: HashSet<Digest>,
}

/// Ends with the input.
pub async fn hold(client: &Remote, inbox: Inbox, console: &Console) {
    let mut interview =
        Interview { client, console, inbox, keyboard: Keyboard::listen(), dealt_with: HashSet::new() };
    console.note("Requests appear here as they arrive. Answer with a letter and Enter; leave with Ctrl-D.");
    while let Some(request) = interview.next().await {
        match interview.ask(&request).await {
            Ok(()) => {}
            Err(Silence::Overtaken) => {
                console.notes(["", "That request no longer waits for you as it was shown."])
            }
            Err(Silence::InputEnded) => return console.note(""),
        }
    }
}

impl Interview<'_> {
    async fn next(&mut self) -> Option<Request> {
        loop {
            while let Some(open) = self.oldest_open() {
                let digest = open.request.digest;
                if let Some(whole) = super::whole(open, self.client, self.console).await {
                    return Some(whole);
                }
                self.dealt_with.insert(digest);
            }
            tokio::select! {
                changed = self.inbox.changed() => changed.ok()?,
                line = self.keyboard.line() => drop(line?),
            }
        }
    }

    fn oldest_open(&mut self) -> Option<Listed> {
        let requests = self.inbox.borrow_and_update();
        let listed: HashSet<Digest> = requests.iter().map(|listed| listed.request.digest).collect();
        self.dealt_with.retain(|digest| listed.contains(digest));
        requests.iter().find(|listed| !self.dealt_with.contains(&listed.request.digest)).cloned()
    }

    /// After a refusal, the request is still open and is shown again.
    async fn ask(&mut self, shown: &Request) -> Result<(), Silence> {
        self.console.notes([String::new()].into_iter().chain(sheet(shown)));
        if let Err(fault) = approve::show_context(shown, self.client, self.console).await {
            self.console.note(format!("error: {fault}; it is left for later"));
            self.dealt_with.insert(shown.digest);
            return Ok(());
        }
        self.keyboard.forget().await;
        let (question, options) = options(shown);
        let (answer, mut reason) = loop {
            match parse(&self.line(&question, shown).await?, &options) {
                Some(parsed) => break parsed,
                None => self.console.note("Type one of those answers. After a no, you can add why."),
            }
        };
        if matches!(answer, Answer::Approve) && !shown.warnings.is_empty() {
            reason = Some(self.line("Why, despite the warning?", shown).await?);
        }
        match self.send(shown, answer, reason.as_deref()).await {
            Ok(()) => drop(self.dealt_with.insert(shown.digest)),
            Err(fault) => self.console.note(format!("error: {fault}")),
        }
        Ok(())
    }

    async fn line(&mut self, question: &str, shown: &Request) -> Result<String, Silence> {
        self.console.prompt(question);
        let is_gone = |inbox: &Vec<Listed>| inbox.iter().all(|listed| listed.request.digest != shown.digest);
        tokio::select! {
            line = self.keyboard.line() => line.ok_or(Silence::InputEnded),
            _ = self.inbox.wait_for(is_gone) => Err(Silence::Overtaken),
        }
    }

    async fn send(&self, shown: &Request, answer: Answer, reason: Option<&str>) -> Result<(), Fault> {
        // Another's vote moves the version. The digest says that it is still what was shown.
        let listed = self.inbox.borrow().iter().find(|listed| listed.request.digest == shown.digest).cloned();
        let target = listed.as_ref().map_or(shown, |listed| &listed.request);
        let request = match answer {
            Answer::Later => return Ok(()),
            Answer::Approve => {
                self.client.run(Command::approve(target).optional_reason(reason)).await?.request
            }
            Answer::Reject => self.client.run(Command::reject(target).optional_reason(reason)).await?.request,
            Answer::Entry(choice) => {
                let path = ["requests", &shown.id.to_string(), "answer"];
                self.client.post(&path, &json!({ "choice": choice }), None).await?
            }
        };
        self.console.say(describe::status(&request));
        Ok(())
    }
}

/// What a call does comes last, next to the question, and as its shell or its editor will read it and not as JSON.
fn sheet(request: &Request) -> Vec<String> {
    let Some(Card { shown, rest }) = request.card() else { return describe::in_full(request) };
    let mut lines = describe::in_full(&Request { payload: Some(rest), ..request.clone() });
    lines.push(String::new());
    match shown {
        // A line break that was only escaped would look like a typed `\n`, so the next line could pass for a comment.
        Shown::Command(command) => {
            lines.extend(format!("$ {command}").replace('\n', "\n> ").split_inclusive('\n').map(String::from))
        }
        Shown::Diff(diff) => lines.extend(diff.split('\n').map(|line| format!("| {line}"))),
        Shown::Address(address) => lines.push(format!("{} {address}", request.action)),
        Shown::Tool => lines.push(request.action.clone()),
    }
    lines.push(String::new());
    if is_for_its_owner(request) && !request.similar.is_empty() {
        lines.push(format!("`similar` also allows, until you revoke it: {}", request.similar.join("; ")));
    }
    lines
}

fn is_for_its_owner(request: &Request) -> bool {
    request.is_a_call() && request.waiting_for.iter().any(|seat| seat == OWNER)
}

/// The question, and the words that answer it. Skip-all has no letter, so that no slip turns it on.
fn options(request: &Request) -> (String, Vec<(&'static [&'static str], Answer)>) {
    let is_entry = request.command().is_some();
    let can_skip = is_entry && is_for_its_owner(request);
    let has_keys = can_skip && !request.pattern_keys.is_empty();
    let has_similar = is_for_its_owner(request) && !request.similar.is_empty();
    let all: [(bool, &str, &'static [&'static str], Answer); 9] = [
        (!is_entry, "[y]es", YES, Answer::Approve),
        (!is_entry, "[n]o", NO, Answer::Reject),
        (is_entry, "[o]nce", YES, Answer::Entry(Choice::Once)),
        (has_similar, "si[m]ilar", &["m", "similar"], Answer::Entry(Choice::Similar)),
        (has_keys, "this [s]ession", &["s", "session"], Answer::Entry(Choice::Session)),
        (has_keys, "[a]lways", &["a", "always"], Answer::Entry(Choice::Always)),
        (is_entry, "[d]eny", NO, Answer::Reject),
        (can_skip, "[skip] all of this session", &["skip"], Answer::Entry(Choice::SkipAll)),
        (true, "[l]ater", &["l", "later"], Answer::Later),
    ];
    let offered = all.into_iter().filter(|(is_offered, ..)| *is_offered);
    let (labels, options): (Vec<_>, _) =
        offered.map(|(_, label, words, answer)| (label, (words, answer))).unzip();
    (format!("Approve? {}:", labels.join(", ")), options)
}

/// Only a rejection takes further words, as its reason. "Yes, but…" is no approval.
fn parse(typed: &str, options: &[(&[&str], Answer)]) -> Option<(Answer, Option<String>)> {
    let (word, rest) = typed.trim().split_once(char::is_whitespace).unwrap_or((typed.trim(), ""));
    let word = word.trim_end_matches([',', ':']).to_lowercase();
    match options.iter().find(|(words, _)| words.contains(&word.as_str()))? {
        (_, answer) if rest.is_empty() => Some((*answer, None)),
        (_, Answer::Reject) => Some((Answer::Reject, Some(rest.trim().into()))),
        _ => None,
    }
}

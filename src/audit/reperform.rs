//! Runs each recorded command through `decide` again, and compares what comes out with the log.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use super::Finding;
use super::explain::approvals_in_words;
use super::replay::{Entry, Replay, SpilledIndex};
use crate::domain::{
    Authority, Change, Command, Decision, Event, Facts, Intent, Request, RequestId, Rules, Stream, Timestamp,
    Version, decide, needs,
};

/// No command's events come to more than this. A release, or the match of its debit, has a few for each payment.
const MAX_BYTES_OF_A_COMMAND: usize = 64 << 20;

pub struct Reperformance {
    replay: Replay,
    index: SpilledIndex,
    last_time: Timestamp,
    /// The latest rules that an event has had. No later one may go back on them.
    rules: Rules,
    /// The events so far of a command that has more.
    held: Vec<Entry>,
    held_bytes: usize,
}

impl Reperformance {
    pub fn within(room: usize) -> Self {
        let (replay, index) = (Replay::within(room), SpilledIndex::within(room));
        Self {
            replay,
            index,
            last_time: Timestamp::MIN,
            rules: Rules::FIRST,
            held: Vec::new(),
            held_bytes: 0,
        }
    }

    /// The controls and people under which the next command is decided.
    pub fn authority(&self) -> &Authority {
        self.replay.authority()
    }

    pub fn request(&mut self, id: RequestId) -> io::Result<Option<Arc<Request>>> {
        self.replay.request(id)
    }

    pub fn is_within_a_command(&self) -> bool {
        !self.held.is_empty()
    }

    /// Takes the next event. Once a command's events are all there, says what is wrong with them, if anything.
    pub fn take(&mut self, entry: &Entry) -> io::Result<Option<Finding>> {
        if entry.event.continued && self.held_bytes < MAX_BYTES_OF_A_COMMAND {
            self.held_bytes += entry.weight();
            self.held.push(entry.clone());
            return Ok(None);
        }
        self.check_and_apply(Some(entry))
    }

    /// Checks the events that are still held when the log ends.
    pub fn finish(&mut self) -> io::Result<Option<Finding>> {
        self.check_and_apply(None)
    }

    /// Checks the events of one command, and goes on from the log's version of them, so that one bad event
    /// is one finding.
    fn check_and_apply(&mut self, last: Option<&Entry>) -> io::Result<Option<Finding>> {
        let held = std::mem::take(&mut self.held);
        self.held_bytes = 0;
        let entries = held.iter().chain(last);
        let events = Vec::from_iter(entries.clone().map(|entry| &entry.event));
        let Some(first) = events.first() else { return Ok(None) };
        let answer = events.iter().find_map(|event| Some((event.position, event.command()?)));
        let position = answer.as_ref().map_or(first.position, |(position, _)| *position);
        let problem = self.check(&events, answer.map(|(_, command)| command))?;
        self.last_time = first.at;
        for entry in entries {
            let [before, after] = self.replay.take_without_text(entry)?;
            if let Some(after) = after {
                self.index.follow(before.as_deref(), &after)?;
            }
            entry.event.index_entries().iter().try_for_each(|indexed| self.index.add(indexed))?;
        }
        Ok(problem.map(|problem| Finding::at(position, problem)))
    }

    fn check(&mut self, events: &[&Event], command: Option<Command>) -> io::Result<Option<String>> {
        let first = events[0];
        if first.at < self.last_time {
            return Ok(Some("its time is before that of the event before it".into()));
        }
        match Rules::numbered(first.rules).filter(|rules| rules.version >= self.rules.version) {
            Some(rules) if !events.iter().any(|event| event.is_ahead_of_its_rules()) => self.rules = rules,
            _ => return Ok(Some("it claims earlier rules than the ledger had".into())),
        }
        if self.replay.authority().version == Version(0) {
            let is_genesis = matches!(first.change, Change::LedgerCreated(_))
                && (first.stream, first.version, events.len()) == (Stream::Ledger, Version(1), 1);
            return Ok((!is_genesis).then(|| "the log does not start with the making of a ledger".into()));
        }
        let sweep = |id| Command::by_the_ledger(Intent::Sweep { id });
        let Some(command) = command.or(first.stream.request().map(sweep)) else {
            return Ok(Some("no command could have made it".into()));
        };
        let facts = self.facts(&command, first)?;
        let decision = decide(&facts, &command, first.at);
        let named = || rule(&decision, &facts, &command).unwrap_or_default();
        Ok(difference(&decision, events).map(|problem| problem + &named()))
    }

    /// Just what one command needs, as the writer loads it.
    fn facts(&mut self, command: &Command, first: &Event) -> io::Result<Facts> {
        let authority = self.replay.authority().clone();
        let mut facts = Facts { rules: self.rules, next: first.position, authority, ..Facts::default() };
        let target = command.intent.request();
        for id in target.into_iter().chain(command.intent.other_requests()) {
            facts.requests.extend(self.replay.request(id)?.map(|request| (id, request)));
        }
        loop {
            let (mut answers, mut read, loaded) = (HashMap::new(), Ok(()), facts.requests.len());
            let missing = needs(&facts, command, first.at, &mut |query| {
                let answer = self.index.answer(&query, target).map_err(|error| read = Err(error));
                *answers.entry(query).or_insert(answer.unwrap_or_default())
            });
            read?;
            for id in missing {
                facts.requests.extend(self.replay.request(id)?.map(|request| (id, request)));
            }
            if facts.requests.len() == loaded {
                facts.index.elsewhere = answers;
                return Ok(facts);
            }
        }
    }
}

/// How the log differs from what its command comes to now, if it does.
fn difference(Decision { events: expected, refusal }: &Decision, events: &[&Event]) -> Option<String> {
    if expected.iter().eq(events.iter().copied()) {
        return None;
    }
    if let Some(refusal) = refusal {
        return Some(format!("run again, its command is refused with {}: {refusal}", refusal.code()));
    }
    let outcome = match expected.last().and_then(|event| event.state) {
        Some(state) if Some(state) != events.last().and_then(|event| event.state) => {
            format!("leaves the request {state}")
        }
        _ => "makes other events".into(),
    };
    Some(format!("run again under the controls of its moment, its command {outcome}"))
}

/// Names the rule of the request that a command is about, as the decision leaves that request.
fn rule(decision: &Decision, facts: &Facts, command: &Command) -> Option<String> {
    let id = command.intent.request()?;
    let events = decision.events.iter().filter(|event| event.stream == Stream::Request(id));
    let before = facts.requests.get(&id).map(|request| (**request).clone());
    let routing = events.fold(before, Request::fold)?.routing;
    let asks = approvals_in_words(&routing.verdict, routing.sign_in, routing.signed);
    Some(format!(" (rule {:?}: {asks})", routing.rule?))
}

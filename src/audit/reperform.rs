//! Runs each recorded command through `decide` again, and compares what comes out with the log.

use std::collections::BTreeMap;

use crate::{
    domain::{
        Change, Command, CredentialId, Decision, Event, Facts, Intent, Name, Position, Stream, Timestamp,
        Version, decide, evolve,
    },
    evidence::VerifierKey,
};

/// No command makes more events than this.
const MAX_EVENTS_OF_A_COMMAND: usize = 4;

/// What a recovery signs. It can never be taken for a checkpoint, whose first line is an origin.
pub fn recovery_text(origin: &str, credentials: &BTreeMap<CredentialId, Name>) -> String {
    let lines: String = credentials.iter().map(|(id, name)| format!("{id} {name}\n")).collect();
    format!("countersign recovery\n{origin}\n{lines}")
}

/// What the outgoing key signs when it hands over.
pub fn rotation_text(origin: &str, verifier_key: &str) -> String {
    format!("countersign key\n{origin}\n{verifier_key}\n")
}

pub struct Reperformance<'a> {
    key: &'a VerifierKey,
    facts: Facts,
    last_time: Timestamp,
    /// The events so far of a command that has more.
    held: Vec<Event>,
}

impl<'a> Reperformance<'a> {
    pub fn new(key: &'a VerifierKey) -> Self {
        Self { key, facts: Facts::default(), last_time: Timestamp::MIN, held: Vec::new() }
    }

    /// Takes the next event. Once a command's events are all there, says what is wrong with them, if anything.
    pub fn take(&mut self, event: Event) -> Option<(Position, String)> {
        let has_more = event.continued && self.held.len() < MAX_EVENTS_OF_A_COMMAND;
        self.held.push(event);
        if has_more { None } else { self.finish() }
    }

    /// Checks the events that are held, and goes on from the log's version of them, so that one bad event
    /// is one finding.
    pub fn finish(&mut self) -> Option<(Position, String)> {
        let events = std::mem::take(&mut self.held);
        let first = events.first()?;
        self.facts.next = first.position;
        let answer = events.iter().find_map(|event| Some((event.position, event.command()?)));
        let position = answer.as_ref().map_or(first.position, |(position, _)| *position);
        let problem = self.check(&events, answer.map(|(_, command)| command)).err();
        self.last_time = first.at;
        events.iter().for_each(|event| evolve(&mut self.facts, event));
        problem.map(|problem| (position, problem))
    }

    fn check(&self, events: &[Event], command: Option<Command>) -> Result<(), String> {
        let first = &events[0];
        if first.at < self.last_time {
            return Err("its time is before that of the event before it".into());
        }
        if self.facts.authority.version == Version(0) {
            return self.check_genesis(events);
        }
        let sweep = |id| Command {
            actor: None,
            credential: None,
            idempotency: None,
            content: None,
            intent: Intent::Sweep { id },
        };
        let command = command.or(first.stream.request().map(sweep)).ok_or("no command could have made it")?;
        if let Change::Recovered { credentials, signature } = &first.change {
            let text = recovery_text(&self.facts.authority.origin, credentials);
            self.key.check(&text, signature).map_err(|error| format!("it is a recovery, and {error}"))?;
        }
        match decide(&self.facts, &command, first.at) {
            Decision { events: expected, .. } if expected == events => Ok(()),
            Decision { refusal: Some(refusal), .. } => {
                Err(format!("run again, its command is refused with {}: {refusal}", refusal.code()))
            }
            Decision { events: expected, .. } => Err(match expected.last().and_then(|event| event.state) {
                Some(state) if Some(state) != events.last().and_then(|event| event.state) => {
                    format!(
                        "run again under the controls of its moment, its command leaves the request {state}"
                    )
                }
                _ => "run again under the controls of its moment, its command makes other events".into(),
            }),
        }
    }

    fn check_genesis(&self, events: &[Event]) -> Result<(), String> {
        match events {
            [
                Event {
                    stream: Stream::Ledger,
                    version: Version(1),
                    change: Change::LedgerCreated(genesis),
                    ..
                },
            ] => {
                let is_ours =
                    genesis.verifier_key == self.key.to_string() && genesis.origin == self.key.name();
                if is_ours { Ok(()) } else { Err("the ledger was made with another key".into()) }
            }
            _ => Err("the log does not start with the making of a ledger".into()),
        }
    }
}

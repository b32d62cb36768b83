//! Collects the events of one decision, and numbers them.

use std::sync::Arc;

use super::Decision;
use crate::domain::{
    Answer, Authority, Change, Command, Event, Facts, IndexQuery, Intent, Name, Position, Principal, Refusal,
    Request, RequestId, Rules, State, Stream, Timestamp, Version,
};

pub struct Draft<'a> {
    facts: &'a Facts,
    pub command: &'a Command,
    pub now: Timestamp,
    events: Vec<Event>,
    /// The request that a refused submission has changed. The refusal is then recorded with it.
    pub contested: Option<RequestId>,
}

impl<'a> Draft<'a> {
    pub fn new(facts: &'a Facts, command: &'a Command, now: Timestamp) -> Self {
        Self { facts, command, now, events: Vec::new(), contested: None }
    }

    pub fn rules(&self) -> Rules {
        self.facts.rules
    }

    pub fn authority(&self) -> &'a Authority {
        &self.facts.authority
    }

    /// A request as it was before this command.
    pub fn request(&self, id: RequestId) -> Option<&'a Arc<Request>> {
        self.facts.requests.get(&id)
    }

    pub fn caller(&self) -> Result<(&'a Name, &'a Principal), Refusal> {
        let name = self.command.actor.as_ref().ok_or(Refusal::Unauthenticated)?;
        Ok((name, self.authority().authenticate(name, self.command.credential)?))
    }

    /// Looks up other requests for the request `id`, which is never its own match.
    pub fn asker(&self, id: RequestId) -> impl FnMut(IndexQuery) -> Answer + use<'a> {
        let facts = self.facts;
        move |query| facts.index.answer(&query, Some(id))
    }

    pub fn next_position(&self) -> Position {
        Position(self.facts.next.0.saturating_add(self.events.len() as u64))
    }

    /// Adds an event with no actor: a side effect of the command, such as an expiry.
    pub fn note(&mut self, stream: Stream, version: Version, change: Change) -> &mut Event {
        let index = self.events.len();
        self.events.push(Event::new(self.rules(), self.next_position(), stream, version, self.now, change));
        &mut self.events[index]
    }

    /// Adds the command's own event. It carries the command's inputs, so that a verifier can decide again.
    pub fn answer(&mut self, stream: Stream, version: Version, change: Change) -> &mut Event {
        let command = self.command;
        let event = self.note(stream, version, change);
        event.actor.clone_from(&command.actor);
        event.credential = command.credential;
        event.sign_in = command.sign_in;
        event.content = command.content;
        event.idempotency.clone_from(&command.idempotency);
        event
    }

    /// Adds a transition that no caller asked for, and applies it to `request`.
    pub fn move_by_itself(&mut self, request: &mut Arc<Request>, change: Change, to: State) {
        let event = self.note(Stream::Request(request.id), request.version.next(), change);
        event.state = Some(to);
        Arc::make_mut(request).evolve(event);
    }

    /// Adds the transition that the command asked for.
    pub fn accept(&mut self, request: &Request, change: Change, to: State) -> &Event {
        debug_assert!(to == request.state || request.state.can_become(to), "{} to {to}", request.state);
        let command = self.command;
        let event = self.answer(Stream::Request(request.id), request.version.next(), change);
        event.state = Some(to);
        if let Intent::Transition { expected, .. } = command.intent {
            event.expected = Some(expected);
        }
        event
    }

    pub fn finish(mut self, refusal: Option<Refusal>) -> Decision {
        match &refusal {
            Some(refusal) if refusal.is_recorded() || self.contested.is_some() => self.record(refusal),
            // This refusal is not logged, so its side effects go too: a verifier could not account for them.
            Some(_) => self.events.clear(),
            None => {}
        }
        self.events.iter_mut().rev().skip(1).for_each(|event| event.continued = true);
        Decision { events: self.events, refusal }
    }

    fn record(&mut self, refusal: &Refusal) {
        let intent = &self.command.intent;
        let request =
            intent.request().filter(|_| !matches!(intent, Intent::Submit { .. })).or(self.contested);
        let transition = if let Refusal::Transition(error) = refusal { Some(*error) } else { None };
        let change =
            Change::Refused { code: refusal.code().into(), command: Box::new(intent.clone()), transition };
        // A refusal uses up no idempotency key.
        self.answer(Stream::Refusal(request, self.next_position()), Version(1), change).idempotency = None;
    }
}

//! Everything that `decide` may read, and how an event changes it.

use std::{collections::HashMap, sync::Arc};

use super::{Authority, Event, Position, Request, RequestId, Stream, precedents::Precedents};

/// The ledger as it stands before `next`. It need only hold the requests that a command names, and the
/// answers to that command's [`super::questions`].
#[derive(Debug, Clone, Default)]
pub struct Facts {
    pub next: Position,
    pub authority: Arc<Authority>,
    pub requests: HashMap<RequestId, Arc<Request>>,
    pub precedents: Precedents,
}

/// Applies one event. It cannot fail: an event is a fact.
pub fn evolve(facts: &mut Facts, event: &Event) {
    facts.next = event.position.next();
    match event.stream {
        Stream::Ledger => Arc::make_mut(&mut facts.authority).evolve(event),
        Stream::Request(id) => {
            let before = facts.requests.get(&id);
            let Some(after) = Request::after(before.map(Arc::as_ref), event) else { return };
            if !before.is_some_and(|before| before.has_the_marks_of(&after)) {
                before.inspect(|before| facts.precedents.in_memory.remove(before));
                facts.precedents.in_memory.insert(after.marks());
            }
            facts.requests.insert(id, Arc::new(after));
        }
        Stream::Refusal(..) | Stream::Grant(..) => facts.precedents.in_memory.insert(event.marks()),
        Stream::Record(_) => {}
    }
}

impl Request {
    fn after(before: Option<&Self>, event: &Event) -> Option<Self> {
        let Some(mut request) = before.cloned() else { return Self::submitted(event) };
        request.evolve(event);
        Some(request)
    }
}

//! Everything that `decide` may read, and how an event changes it.

use std::collections::HashMap;
use std::sync::Arc;

use super::index::{Index, IndexChanges};
use super::{Authority, Event, Position, Request, RequestId, Rules, Stream};

/// The ledger as it stands before `next`. It need only hold the requests that a command names, and
/// what that command [`super::needs`].
#[derive(Debug, Clone, Default)]
pub struct Facts {
    pub rules: Rules,
    pub next: Position,
    pub authority: Arc<Authority>,
    pub requests: HashMap<RequestId, Arc<Request>>,
    pub index: Index,
}

/// Applies one event. It cannot fail: an event is a fact.
pub fn evolve(facts: &mut Facts, event: &Event) {
    facts.next = event.position.next();
    match event.stream {
        Stream::Ledger => Arc::make_mut(&mut facts.authority).evolve(event),
        Stream::Request(id) => {
            let before = facts.requests.get(&id).map(Arc::as_ref);
            let Some(after) = Request::fold(before.cloned(), event) else { return };
            let IndexChanges { removed, added } = after.index_changes_since(before);
            facts.index.in_memory.remove(removed);
            facts.index.in_memory.insert(added);
            facts.requests.insert(id, Arc::new(after));
        }
        Stream::Refusal(..)
        | Stream::Comment(..)
        | Stream::Grant(..)
        | Stream::Release(_)
        | Stream::Bank(..) => facts.index.in_memory.insert(event.index_entries()),
        Stream::Record(_) => {}
    }
}

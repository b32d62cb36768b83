//! What a writer remembers of the log and its projection. Each commit's guard confirms it.

use std::sync::Arc;

use super::answers::Answers;
use super::decide::Decided;
use crate::cache::Cache;
use crate::domain::{Authority, Change, Event, IndexChanges, Request, RequestId, Stream};
use crate::ledger::authority::AuthorityCache;
use crate::ledger::stored_request::StoredRequest;
use crate::store::head::Guard;
use crate::store::{Scoped, Sql, StoreError, log};

const REQUESTS_BYTES: usize = 32 << 20;

/// The ledger as of `guard`.
pub struct LedgerCache {
    pub guard: Guard,
    pub authority: Arc<Authority>,
    pub requests: Cache<RequestId, Arc<StoredRequest>>,
    pub answers: Answers,
}

impl LedgerCache {
    /// An empty one, for a head that the caller has locked.
    pub async fn at(
        guard: Guard,
        sql: Scoped<'_, impl Sql>,
        authority: &AuthorityCache,
    ) -> Result<Self, StoreError> {
        let size = guard.head.tree.size();
        // A later program's events could mean anything, so a writer stops at the sight of one.
        for entry in log::leaves(sql, size.saturating_sub(1), size).await? {
            entry.event()?;
        }
        Ok(Self {
            guard,
            authority: authority.current(sql).await?,
            requests: Cache::within(REQUESTS_BYTES, |stored| stored.weight()),
            answers: Answers::default(),
        })
    }

    /// Brings it up to a head that the caller has locked. `None` if the missed events do not lead there, as when they
    /// were too many to read, or after a restore.
    pub fn catch_up(mut self, guard: &Guard, missed: &[log::Entry]) -> Result<Option<Self>, StoreError> {
        for entry in missed {
            self.guard.head.tree.push(entry.leaf.as_bytes());
            self.follow(&entry.event()?);
        }
        let is_level = self.guard.head.tree == guard.head.tree && self.guard.rebuilds == guard.rebuilds;
        Ok(is_level.then(|| Self { guard: guard.clone(), ..self }))
    }

    /// Takes in an event that another process wrote.
    fn follow(&mut self, event: &Event) {
        let added = match (event.stream, Request::submitted(event)) {
            (_, Some(request)) => request.index_entries(),
            (Stream::Request(id), None) => return self.forget(id, event),
            (Stream::Ledger, None) => return Arc::make_mut(&mut self.authority).evolve(event),
            (_, None) => event.index_entries(),
        };
        self.answers.follow(&IndexChanges { removed: Vec::new(), added });
    }

    /// An event that moves a request does not say which of its entries it changes.
    fn forget(&mut self, id: RequestId, event: &Event) {
        self.requests.remove(&id);
        let may_change_any = matches!(
            event.change,
            Change::Amended { .. }
                | Change::Completed { .. }
                | Change::Booked { .. }
                | Change::Returned { .. }
                | Change::ReturnBooked { .. }
                | Change::Unmatched { .. }
                | Change::Reconciled { .. }
        );
        if may_change_any || event.state.is_some_and(|state| state.is_void()) {
            self.answers = Answers::default();
        } else {
            self.answers.forget_standings();
        }
    }

    /// Takes in a batch that is committed, unless it has caught up with that one already.
    pub fn apply(&mut self, decided: &Decided) {
        if self.guard != decided.commit.guard {
            return;
        }
        self.guard = decided.next_guard();
        self.authority = decided.authority.clone();
        for (id, stored) in &decided.requests {
            self.requests.insert(*id, stored.clone());
        }
        self.answers.follow(&decided.index_changes);
        for answered in &decided.worth_remembering {
            self.answers.remember(answered.clone());
        }
    }
}

//! What a writer remembers of the log and its projection. Each commit's guard confirms it.

use std::sync::Arc;

use super::decide::Decided;
use crate::cache::Cache;
use crate::domain::{Authority, Change, Event, IndexQuery, Match, Pseudonym, Request, RequestId, Stream};
use crate::ledger::authority::AuthorityCache;
use crate::ledger::stored_request::StoredRequest;
use crate::store::head::Guard;
use crate::store::{Scoped, Sql, StoreError, log};

const REQUESTS_BYTES: usize = 32 << 20;
const LATEST_BYTES: usize = 16 << 20;
/// Further behind than this, starting afresh is cheaper than catching up.
const MAX_CATCH_UP: u64 = 4096;

/// The latest entry under one key that is not of a certain run.
pub struct LatestOutside {
    pub run: String,
    pub latest: Option<Match>,
}

/// The ledger as of `guard`.
pub struct LedgerCache {
    pub guard: Guard,
    pub authority: Arc<Authority>,
    pub requests: Cache<RequestId, Arc<StoredRequest>>,
    /// The answers that the store found only by skipping the run's own entries. If each batch of an import asked for
    /// them again, the import would take quadratic time.
    latest: Cache<Pseudonym, LatestOutside>,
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
            latest: Cache::within(LATEST_BYTES, |answer| 128 + answer.run.len()),
        })
    }

    /// Brings it up to a head that the caller has locked. `None` if that head is far ahead, or does not extend the
    /// cached one, as after a restore.
    pub async fn catch_up(
        mut self,
        guard: &Guard,
        sql: Scoped<'_, impl Sql>,
    ) -> Result<Option<Self>, StoreError> {
        let (known, size) = (self.guard.head.tree.size(), guard.head.tree.size());
        if (known + 1..=known + MAX_CATCH_UP).contains(&size) {
            for entry in log::leaves(sql, known, size).await? {
                self.guard.head.tree.push(entry.leaf.as_bytes());
                self.follow(&entry.event()?);
            }
        }
        let is_level = self.guard.head.tree == guard.head.tree && self.guard.rebuilds == guard.rebuilds;
        Ok(is_level.then(|| Self { guard: guard.clone(), ..self }))
    }

    /// Takes in an event that another process wrote.
    fn follow(&mut self, event: &Event) {
        match event.stream {
            Stream::Ledger => Arc::make_mut(&mut self.authority).evolve(event),
            Stream::Request(id) => self.requests.remove(&id),
            Stream::Refusal(..)
            | Stream::Comment(..)
            | Stream::Record(_)
            | Stream::Grant(..)
            | Stream::Release(_)
            | Stream::Bank(..) => {}
        }
        if let Some(request) = Request::submitted(event) {
            for entry in request.index_entries() {
                self.forget_latest(entry.key, entry.run.as_deref());
            }
        } else if matches!(
            event.change,
            Change::Amended { .. }
                | Change::Returned { .. }
                | Change::ReturnBooked { .. }
                | Change::Unmatched { .. }
        ) || event.state.is_some_and(|state| state.is_void())
        {
            // It takes entries away, and does not say which.
            self.latest.clear();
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
        for (key, run) in decided.commit.projection.changed_entries() {
            self.forget_latest(key, run);
        }
        for (key, LatestOutside { run, latest }) in &decided.worth_remembering {
            self.latest.insert(*key, LatestOutside { run: run.clone(), latest: *latest });
        }
    }

    /// The answer over all requests, if it is remembered.
    pub fn latest(&self, query: &IndexQuery) -> Option<Option<Match>> {
        let IndexQuery::Latest { key, outside: Some(run) } = query else { return None };
        self.latest.get(key).filter(|known| known.run == *run).map(|known| known.latest)
    }

    /// Call it when an entry of this run comes or goes.
    fn forget_latest(&mut self, key: Pseudonym, run: Option<&str>) {
        if self.latest.get(&key).is_some_and(|known| Some(known.run.as_str()) != run) {
            self.latest.remove(&key);
        }
    }
}

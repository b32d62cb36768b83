//! The first step of a batch: reads what deciding needs, at the start and whenever deciding asks for more.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use uuid::Uuid;

use super::cache::LedgerCache;
use super::decide::{Decided, Decider, Loaded, Needs, Outcomes};
use crate::domain::{Answer, IndexQuery, Match, RequestId};
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::handle::Context;
use crate::ledger::stored_request::StoredRequest;
use crate::store::commit::Commit;
use crate::store::head::{self, Guard};
use crate::store::{Connection, Sql, StoreError, log, lookup};

/// A batch stops reading requests at this much of their events and text.
const MAX_LOADED_BYTES: usize = 64 << 20;

/// What a batch is decided on top of.
#[derive(Clone, Copy)]
pub struct Base<'a> {
    pub cache: &'a LedgerCache,
    pub in_flight: Option<InFlight<'a>>,
}

/// A batch that follows the cache and has been sent. The store may or may not hold it yet.
#[derive(Clone, Copy)]
pub struct InFlight<'a> {
    pub decided: &'a Decided,
    /// The connection that it was sent on, where a statement runs after its commit.
    pub connection: &'a Connection,
}

impl<'a> Base<'a> {
    pub fn of(cache: &'a LedgerCache) -> Self {
        Self { cache, in_flight: None }
    }

    /// The cached answer to a query. There is none while the batch in flight adds entries that belong to no request,
    /// since the cache does not have those yet.
    fn remembered(self, query: &IndexQuery) -> Option<Option<Match>> {
        let is_outdated = self.in_flight.is_some_and(|batch| batch.decided.has_event_entries);
        self.cache.answers.get(query).filter(|_| !is_outdated)
    }

    fn request(self, id: RequestId) -> Option<&'a Arc<StoredRequest>> {
        let in_flight = self.in_flight.and_then(|batch| batch.decided.requests.get(&id));
        in_flight.or_else(|| self.cache.requests.get(&id))
    }
}

/// Returns what to commit, and each call's outcomes, which are true once it is committed.
pub async fn load_and_decide(
    sql: &impl Sql,
    context: &Context,
    base: Base<'_>,
    calls: &[&[Prepared]],
) -> Result<(Decided, Vec<Outcomes>), StoreError> {
    let mut decider = Decider::new(load(sql, context, base, calls).await?, calls, &context.pepper);
    while let Err(Needs { queries, requests }) = decider.decide() {
        if !requests.is_empty() {
            let (wanted, mut found) = (Vec::from_iter(requests), HashMap::new());
            if !load_requests(sql, context, base, &wanted, &mut found).await?.is_empty() && calls.len() > 1 {
                return Err(StoreError::Busy);
            }
            decider.take_in(&wanted, found);
            continue;
        }
        let found = match base.in_flight {
            Some(batch) if batch.decided.could_change_answers_to(&queries) => {
                look_up(batch.connection, context, base, &decider, queries).await?
            }
            _ => look_up(sql, context, base, &decider, queries).await?,
        };
        decider.learn(found);
    }
    Ok(decider.finish())
}

/// What would come of these commands now. Nothing is written, and the ledger is not locked.
pub async fn rehearse(context: &Context, commands: &[Prepared]) -> Result<Outcomes, StoreError> {
    let guard = Guard { head: head::read(context.sql()).await?, rebuilds: 0 };
    let cache = LedgerCache::at(guard, context.sql(), &context.authority).await?;
    let (_, mut outcomes) = load_and_decide(&*context.store, context, Base::of(&cache), &[commands]).await?;
    Ok(outcomes.pop().unwrap_or_default())
}

async fn load(
    sql: &impl Sql,
    context: &Context,
    base: Base<'_>,
    calls: &[&[Prepared]],
) -> Result<Loaded, StoreError> {
    let commands = || calls.iter().copied().flatten();
    let in_flight = base.in_flight.map(|batch| batch.decided);

    // The store may not have the entries of the batch in flight yet. Its requests answer for themselves, from memory.
    let reindexed = in_flight.into_iter().flat_map(|batch| batch.reindexed.iter().copied());
    let named = Vec::from_iter(commands().flat_map(Prepared::requests).chain(reindexed));
    let (mut requests, mut left_out) = (HashMap::new(), HashSet::new());
    left_out.extend(load_requests(sql, context, base, &named, &mut requests).await?);

    let wanted = Vec::from_iter(commands().filter_map(Prepared::key));
    let mut keys = lookup::keys(context.id.on(sql), &wanted).await?;
    if let Some(batch) = in_flight {
        keys.extend(wanted.iter().filter_map(|key| Some((key.clone(), *batch.keys.get(key)?))));
    }

    let repeated = Vec::from_iter(wanted.iter().filter_map(|key| keys.get(key)?.request));
    left_out.extend(load_requests(sql, context, base, &repeated, &mut requests).await?);
    left_out.retain(|id| !requests.contains_key(id));
    // Each call is then tried alone, so that none is refused for the size of another.
    if !left_out.is_empty() && calls.len() > 1 {
        return Err(StoreError::Busy);
    }

    let (guard, authority) = match in_flight {
        Some(batch) => (batch.next_guard(), batch.authority.clone()),
        None => (base.cache.guard.clone(), base.cache.authority.clone()),
    };
    let commit = Commit::new(context.id, guard, context.now());
    Ok(Loaded { commit, authority, requests, left_out, keys })
}

/// Adds requests from memory, or else from the log, and never from the projection. Returns those that it had no
/// room to read, which are the last.
async fn load_requests(
    sql: &impl Sql,
    context: &Context,
    base: Base<'_>,
    ids: &[RequestId],
    requests: &mut HashMap<RequestId, Arc<StoredRequest>>,
) -> Result<Vec<RequestId>, StoreError> {
    let (mut missing, mut seen) = (Vec::new(), HashSet::new());
    for &id in ids {
        match base.request(id) {
            Some(stored) => drop(requests.entry(id).or_insert_with(|| stored.clone())),
            None if !requests.contains_key(&id) && seen.insert(id) => missing.push(id),
            None => {}
        }
    }
    let (mut rest, mut room) = (missing.as_slice(), MAX_LOADED_BYTES);
    while !rest.is_empty() && room > 0 {
        let entries = log::take_requests(context.id.on(sql), &mut rest, room).await?;
        room = room.saturating_sub(entries.iter().map(log::Entry::bytes).sum());
        requests
            .extend(StoredRequest::of_streams(&entries)?.into_iter().map(|(id, stored)| (id, stored.into())));
    }
    Ok(rest.to_vec())
}

/// A total covers every request. A latest entry is that of the requests which the batch does not hold in memory.
async fn look_up(
    sql: &impl Sql,
    context: &Context,
    base: Base<'_>,
    decider: &Decider<'_>,
    queries: HashSet<IndexQuery>,
) -> Result<lookup::Found, StoreError> {
    let (in_memory, mut remembered, mut unknown) = (decider.loaded_requests(), Vec::new(), Vec::new());
    for query in queries {
        match base.remembered(&query) {
            Some(latest) if latest.is_none_or(|latest| !in_memory.contains_key(&latest.request)) => {
                remembered.push((query, Answer { latest, ..Answer::default() }));
            }
            _ => unknown.push(query),
        }
    }
    let except: Vec<Uuid> = in_memory.keys().map(|id| id.0).collect();
    let mut found = lookup::answers(context.id.on(sql), unknown, &except).await?;
    found.answers.extend(remembered);
    Ok(found)
}

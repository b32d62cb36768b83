//! The second step of a batch: decides each command in turn, against exactly the events before it.
//!
//! Nothing here awaits. When the rules need an answer or a request that is not in memory, [`Decider::decide`] stops and says
//! so, and goes on from that command once it has been given that.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::answers::Answered;
use crate::domain::open_items::Explanations;
use crate::domain::{
    self, Answer, Authority, Change, Decision, Event, Facts, IndexChanges, IndexEntries, IndexEntry,
    IndexQuery, Intent, Name, Position, Refusal, RequestId, Timestamp, Transition, Version,
};
use crate::evidence::{Content, Pepper};
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::stored_request::StoredRequest;
use crate::store::commit::Commit;
use crate::store::head::Guard;
use crate::store::lookup::{Found, KeyUse};

/// A batch merges no more amendments once it has this much text to write.
const MAX_CONTENT_BYTES: usize = 32 << 20;
/// A request is always read whole, so amendments, and then claims, stop at this much text in its events. It can
/// always be reported on, and ended.
const MAX_BYTES_TO_AMEND: usize = 40 << 20;
const MAX_BYTES_TO_CLAIM: usize = 48 << 20;

type Requests = HashMap<RequestId, Arc<StoredRequest>>;
/// By who gave them.
type IdempotencyKeys = HashMap<(Name, String), KeyUse>;

/// What came of a command that was not refused.
pub struct Applied {
    /// Its request, as the command left it.
    pub stored: Option<Arc<StoredRequest>>,
    pub authority: Arc<Authority>,
    /// Of the last event that it added; for a sweep that added none, `None`.
    pub position: Option<Position>,
    pub replayed: bool,
}

/// The answers to the commands of one call, in their order.
pub type Outcomes = Vec<Result<Applied, Refusal>>;

/// The state before a batch, as far as its commands name it.
pub struct Loaded {
    /// An empty one.
    pub commit: Commit,
    pub authority: Arc<Authority>,
    pub requests: Requests,
    /// The requests that there was no room to read.
    pub left_out: HashSet<RequestId>,
    pub keys: IdempotencyKeys,
}

/// What must be read before deciding can go on.
#[derive(Default)]
pub struct Needs {
    pub queries: HashSet<IndexQuery>,
    /// Those that an answer or another request has named.
    pub requests: HashSet<RequestId>,
}

/// A batch that is ready to commit, and the state that it leaves.
pub struct Decided {
    pub commit: Commit,
    pub authority: Arc<Authority>,
    pub requests: Requests,
    pub keys: IdempotencyKeys,
    /// The requests whose entries it changes.
    pub reindexed: Vec<RequestId>,
    /// Whether it leaves an entry that belongs to no request, such as a grant's.
    pub has_event_entries: bool,
    pub index_changes: IndexChanges,
    pub worth_remembering: Vec<Answered>,
}

impl Decided {
    pub fn next_guard(&self) -> Guard {
        let Commit { guard, head, .. } = &self.commit;
        Guard { head: if self.commit.is_empty() { &guard.head } else { head }.clone(), ..*guard }
    }

    /// Whether the store must have committed this batch before it answers these queries of the next. That one
    /// holds our requests in memory, but not our events' own entries, and a total does not say which requests it counts.
    pub fn could_change_answers_to(&self, queries: &HashSet<IndexQuery>) -> bool {
        let has_total = || queries.iter().any(|query| matches!(query, IndexQuery::Total { .. }));
        self.has_event_entries || (!self.reindexed.is_empty() && has_total())
    }
}

pub struct Decider<'a> {
    calls: &'a [&'a [Prepared]],
    pepper: &'a Pepper,
    /// Its commit and its keys grow. Its requests stay as they were before the batch.
    loaded: Loaded,
    facts: Facts,
    /// The loaded requests and the new ones, as they stand now.
    requests: Requests,
    event_entries: Vec<IndexEntry>,
    explanations: Explanations,
    recurring_queries: Vec<IndexQuery>,
    /// Of the calls that are decided.
    outcomes: Vec<Outcomes>,
    call: CallSoFar,
}

impl<'a> Decider<'a> {
    pub fn new(loaded: Loaded, calls: &'a [&'a [Prepared]], pepper: &'a Pepper) -> Self {
        let facts = Facts {
            next: Position(loaded.commit.head.tree.size()),
            authority: loaded.authority.clone(),
            requests: loaded.requests.iter().map(|(id, stored)| (*id, stored.request.clone())).collect(),
            ..Facts::default()
        };
        Self {
            calls,
            pepper,
            requests: loaded.requests.clone(),
            loaded,
            facts,
            event_entries: Vec::new(),
            explanations: Explanations::default(),
            recurring_queries: Vec::new(),
            outcomes: Vec::with_capacity(calls.len()),
            call: CallSoFar::default(),
        }
    }

    pub fn loaded_requests(&self) -> &Requests {
        &self.loaded.requests
    }

    pub fn decide(&mut self) -> Result<(), Needs> {
        while let Some(call) = self.calls.get(self.outcomes.len()) {
            while let Some(prepared) = call.get(self.call.outcomes.len()) {
                let outcome = match self.call.adjust(prepared) {
                    Ok(adjusted) => self.decide_one(&adjusted)?,
                    Err(refusal) => Err(refusal),
                };
                self.call.record(prepared, outcome);
            }
            self.outcomes.push(std::mem::take(&mut self.call).outcomes);
        }
        Ok(())
    }

    /// Takes the store's answers. What is in memory is added to them when the rules ask.
    pub fn learn(&mut self, Found { answers, recurring }: Found) {
        let index = &mut self.facts.index;
        // Most batches of votes ask nothing, and so never need these hashes.
        if index.elsewhere.is_empty() {
            index.in_memory = entries_of(&self.requests);
            index.in_memory.insert(self.event_entries.iter().cloned());
        }
        let mut loaded_entries = None;
        for (query, mut answer) in answers {
            if let IndexQuery::Total { key, after } = query {
                let also_in_memory = loaded_entries.get_or_insert_with(|| entries_of(&self.loaded.requests));
                answer.total = answer.total.saturating_sub(also_in_memory.total(key, after));
            }
            index.elsewhere.insert(query, answer);
        }
        self.recurring_queries.extend(recurring);
    }

    /// Takes the requests that were found, of those that it wanted. From now on they answer for themselves, so the
    /// store's answers that rest on them are dropped.
    pub fn take_in(&mut self, wanted: &[RequestId], found: Requests) {
        let has_an_amount = found.values().any(|stored| stored.request.terms.amount.is_some());
        self.facts.index.elsewhere.retain(|query, answer| match query {
            IndexQuery::Total { .. } => !has_an_amount,
            _ => answer.latest.is_none_or(|latest| !found.contains_key(&latest.request)),
        });
        self.recurring_queries.retain(|query| self.facts.index.elsewhere.contains_key(query));
        self.loaded.left_out.extend(wanted.iter().filter(|id| !found.contains_key(id)));
        for (id, stored) in found {
            self.facts.index.in_memory.insert(stored.request.index_entries());
            self.facts.requests.insert(id, stored.request.clone());
            self.loaded.requests.insert(id, stored.clone());
            self.requests.insert(id, stored);
        }
    }

    pub fn finish(self) -> (Decided, Vec<Outcomes>) {
        let Self { loaded: Loaded { mut commit, requests: before, keys, .. }, facts, requests, .. } = self;
        let (mut reindexed, has_event_entries) = (Vec::new(), !self.event_entries.is_empty());
        let mut index_changes = IndexChanges { removed: Vec::new(), added: self.event_entries };
        // One row for each request that changed, however many events it got.
        for (id, stored) in &requests {
            let before = before.get(id).map(|loaded| loaded.request.as_ref());
            if before.is_some_and(|before| before.version == stored.request.version) {
                continue;
            }
            let changes = commit.projection.add_request(before, &stored.request, stored.terms_text());
            if !changes.removed.is_empty() || !changes.added.is_empty() {
                reindexed.push(*id);
            }
            index_changes.removed.extend(changes.removed);
            index_changes.added.extend(changes.added);
        }
        commit.projection.change_index(&self.explanations.into_changes());
        let over_all_requests = |query: IndexQuery| {
            let latest = facts.index.answer(&query, None).latest;
            (query, latest)
        };
        let worth_remembering = self.recurring_queries.into_iter().map(over_all_requests).collect();
        let authority = facts.authority;
        let decided = Decided {
            commit,
            authority,
            requests,
            keys,
            reindexed,
            has_event_entries,
            index_changes,
            worth_remembering,
        };
        (decided, self.outcomes)
    }

    fn now(&self) -> Timestamp {
        self.loaded.commit.head.at
    }

    fn decide_one(&mut self, prepared: &Prepared) -> Result<Result<Applied, Refusal>, Needs> {
        let repeats = prepared.key().and_then(|key| self.loaded.keys.get(&key).copied());
        if self.lacks_a_request(prepared, repeats) {
            return Ok(Err(too_much_at_once()));
        }
        if let Some(first_use) = repeats {
            return Ok(self.repeat(prepared, first_use));
        }
        let is_an_amendment = prepared.amendment.is_some();
        let prepared = match self.merge_amendment(prepared) {
            Ok(prepared) => self.complete(prepared),
            Err(refusal) => return Ok(Err(refusal)),
        };
        let mut needs = Needs::default();
        self.add_needs(&prepared, &mut needs);
        if !needs.requests.is_disjoint(&self.loaded.left_out) {
            return Ok(Err(too_much_at_once()));
        }
        if !needs.queries.is_empty() || !needs.requests.is_empty() {
            // With the later commands' needs, a batch usually asks once. An amendment's are known only when it
            // is merged, so each amendment asks for itself.
            let undecided = self.calls[self.outcomes.len()..].iter().copied().flatten();
            for later in undecided.skip(self.call.outcomes.len() + 1).take_while(|_| !is_an_amendment) {
                self.add_needs(&self.complete(Cow::Borrowed(later)), &mut needs);
            }
            needs.requests.retain(|id| !self.loaded.left_out.contains(id));
            return Err(needs);
        }
        let Decision { events, refusal } = domain::decide(&self.facts, &prepared.command, self.now());
        if refusal.is_none() && self.would_outgrow_its_limit(&prepared.command.intent) {
            let advice = "this request's history holds too much text; withdraw it, and submit a new one";
            return Ok(Err(Refusal::TooLarge(advice.into())));
        }
        if refusal.is_none()
            && let Err(refusal) = self.attach_uploads(&prepared)
        {
            return Ok(Err(refusal));
        }
        for event in &events {
            self.apply(event, &prepared);
        }
        if let Some(refusal) = refusal {
            return Ok(Err(refusal));
        }
        for (credential, hash) in &prepared.tokens {
            self.loaded.commit.add_token(*credential, *hash);
        }
        let position = events.last().map(|event| event.position);
        Ok(Ok(self.applied(prepared.command.intent.request(), position, false)))
    }

    /// Call it last before an accepted command's events are applied.
    fn attach_uploads(&mut self, prepared: &Prepared) -> Result<(), Refusal> {
        let Some(id) = prepared.command.intent.request() else { return Ok(()) };
        for (sha256, upload) in prepared.new_uploads(self.requests.get(&id).map(Arc::as_ref))? {
            self.loaded.commit.attach(id, upload, sha256);
        }
        Ok(())
    }

    fn lacks_a_request(&self, prepared: &Prepared, repeats: Option<KeyUse>) -> bool {
        let left_out = &self.loaded.left_out;
        let mut needed = prepared.requests().chain(repeats.and_then(|first_use| first_use.request));
        !left_out.is_empty() && needed.any(|id| left_out.contains(&id))
    }

    fn would_outgrow_its_limit(&self, intent: &Intent) -> bool {
        let (id, limit) = match intent {
            Intent::Transition { id, transition: Transition::Amend { .. } | Transition::Hold, .. }
            | Intent::HandOver { id, .. } => (id, MAX_BYTES_TO_AMEND),
            Intent::Transition { id, transition: Transition::Claim { .. }, .. } => (id, MAX_BYTES_TO_CLAIM),
            _ => return false,
        };
        self.requests.get(id).is_some_and(|stored| stored.weight() >= limit)
    }

    /// An amendment's event holds the whole request, which may be far larger than the changes. So the rules are first
    /// tried without the merged terms, and the merge is done only if those terms are all that they miss.
    fn merge_amendment<'p>(&self, prepared: &'p Prepared) -> Result<Cow<'p, Prepared>, Refusal> {
        let stored = prepared.command.intent.request().and_then(|id| self.requests.get(&id));
        let Some((changes, stored)) = prepared.amendment.as_ref().zip(stored) else {
            return Ok(Cow::Borrowed(prepared));
        };
        match domain::decide(&self.facts, &prepared.command, self.now()).refusal {
            Some(Refusal::InvalidInput { .. }) if self.loaded.commit.content_bytes > MAX_CONTENT_BYTES => {
                Err(too_much_at_once())
            }
            Some(Refusal::InvalidInput { .. }) => {
                prepared.merged(changes, stored, self.pepper).map(Cow::Owned)
            }
            _ => Ok(Cow::Borrowed(prepared)),
        }
    }

    /// Adds to a command's terms what depends on the events before it.
    fn complete<'p>(&self, prepared: Cow<'p, Prepared>) -> Cow<'p, Prepared> {
        let prepared = self.fill_in_account(prepared);
        prepared.matched(&self.facts.authority).map_or(prepared, Cow::Owned)
    }

    /// A payment to a registered payee may leave the account out. It gets it here, and so under its digest.
    fn fill_in_account<'p>(&self, prepared: Cow<'p, Prepared>) -> Cow<'p, Prepared> {
        let terms = prepared.command.intent.terms().filter(|it| it.amount.is_some() && it.account.is_none());
        let id = terms.and_then(|terms| terms.registered(&mut |query| self.facts.index.answer(&query, None)));
        let registered = id.and_then(|id| self.requests.get(&id));
        registered
            .and_then(|payee| prepared.with_account_from(payee, self.pepper))
            .map_or(prepared, Cow::Owned)
    }

    fn add_needs(&self, prepared: &Prepared, needs: &mut Needs) {
        let (index, own) = (&self.facts.index, prepared.command.intent.request());
        let mut ask = |query| match index.elsewhere.contains_key(&query) {
            true => index.answer(&query, own),
            false => {
                needs.queries.insert(query);
                Answer::default()
            }
        };
        needs.requests.extend(domain::needs(&self.facts, &prepared.command, self.now(), &mut ask));
    }

    /// Answers a command whose idempotency key was used before.
    fn repeat(&self, prepared: &Prepared, first_use: KeyUse) -> Result<Applied, Refusal> {
        let command = &prepared.command;
        let actor = command.actor.as_ref().ok_or(Refusal::Unauthenticated)?;
        self.facts.authority.authenticate(actor, command.credential)?;
        if command.idempotency.as_ref().map(|given| given.fingerprint) != Some(first_use.fingerprint) {
            return Err(Refusal::IdempotencyMismatch);
        }
        Ok(self.applied(first_use.request, Some(first_use.position), true))
    }

    fn applied(&self, request: Option<RequestId>, position: Option<Position>, replayed: bool) -> Applied {
        let stored = request.and_then(|id| self.requests.get(&id)).cloned();
        Applied { stored, authority: self.facts.authority.clone(), position, replayed }
    }

    fn apply(&mut self, event: &Event, prepared: &Prepared) {
        let sealed = prepared.sealed.as_ref().filter(|_| event.content.is_some());
        domain::evolve(&mut self.facts, event);
        self.event_entries.extend(event.index_entries());
        self.explanations.take(event);
        self.loaded.commit.push(event, sealed.map(|sealed| sealed.text.clone()));
        if let Some(request) = event.stream.request().and_then(|id| self.facts.requests.get(&id)) {
            let mut texts =
                self.requests.get(&request.id).map(|stored| stored.texts.clone()).unwrap_or_default();
            texts.extend(sealed.map(|sealed| (event.position, sealed.content.clone())));
            if let Change::Erased { .. } = event.change {
                texts.values_mut().for_each(|text| *text = Content::erased_at(event.position).into());
            }
            self.requests.insert(request.id, StoredRequest { request: request.clone(), texts }.into());
        }
        if let Some((idempotency, key)) = event.idempotency.as_ref().zip(prepared.key()) {
            let (position, request) = (event.position, event.stream.about());
            let first_use = KeyUse { fingerprint: idempotency.fingerprint, position, request };
            self.loaded.keys.insert(key, first_use);
        }
    }
}

/// The outcomes of the call that is being decided, and what they mean for its later commands.
#[derive(Default)]
struct CallSoFar {
    outcomes: Outcomes,
    versions: HashMap<RequestId, Version>,
    shared_key_is_misused: bool,
}

impl CallSoFar {
    fn adjust<'p>(&self, prepared: &'p Prepared) -> Result<Cow<'p, Prepared>, Refusal> {
        if prepared.shares_a_key && self.shared_key_is_misused {
            return Err(Refusal::IdempotencyMismatch);
        }
        let mut prepared = Cow::Borrowed(prepared);
        // A caller who gave no version has seen what their own earlier commands did.
        if let Some(own) = prepared.command.intent.request().and_then(|id| self.versions.get(&id))
            && let Some((_, version)) = prepared.to_mut().unstated_version()
        {
            *version = *own;
        }
        Ok(prepared)
    }

    fn record(&mut self, prepared: &Prepared, outcome: Result<Applied, Refusal>) {
        match &outcome {
            Ok(Applied { stored: Some(stored), replayed: false, .. }) => {
                self.versions.insert(stored.request.id, stored.request.version);
            }
            Err(Refusal::IdempotencyMismatch) => self.shared_key_is_misused |= prepared.shares_a_key,
            _ => {}
        }
        self.outcomes.push(outcome);
    }
}

fn too_much_at_once() -> Refusal {
    Refusal::TooLarge("the batch names too many large requests; send this command again".into())
}

fn entries_of(requests: &Requests) -> IndexEntries {
    let mut entries = IndexEntries::default();
    entries.insert(requests.values().flat_map(|stored| stored.request.index_entries()));
    entries
}

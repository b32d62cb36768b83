//! One batch of commands, in three steps: load what they need, decide each in turn, and hand the events
//! to the store. The writer and a caller's own transaction both go this way.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
    sync::Arc,
};

use uuid::Uuid;

use super::cache::Cache;
use crate::{
    domain,
    domain::{
        Authority, Change, Decision, Event, Facts, Marks, Name, Position, Question, Refusal, RequestId,
        Timestamp, Version,
    },
    evidence::Content,
    ledger::{clock, commands::prepare::Prepared, handle::Context, stored_request::StoredRequest},
    store::{Connection, Sql, StoreError, append::Append, lookup, lookup::KeyUse},
};

/// Well above what the writer gathers into one batch.
const MAX_CONTENT_BYTES: usize = 32 << 20;

/// What came of an order that was not refused.
pub struct Applied {
    /// Its request, as the order left it.
    pub stored: Option<Arc<StoredRequest>>,
    pub authority: Arc<Authority>,
    /// Of the last event that it added; for a sweep that added none, `None`.
    pub position: Option<Position>,
    pub replayed: bool,
}

/// The answers to the orders of one call, in their order.
pub type Outcomes = Vec<Result<Applied, Refusal>>;

/// What a batch is decided on top of.
#[derive(Clone, Copy)]
pub struct Base<'a> {
    pub cache: &'a Cache,
    pub before: Option<Before<'a>>,
}

/// A batch that follows the cache and is being written, so the store may or may not hold it yet.
#[derive(Clone, Copy)]
pub struct Before<'a> {
    pub batch: &'a Decided,
    /// It was sent on this, so a statement there runs after its commit.
    pub connection: &'a Connection,
}

impl<'a> Base<'a> {
    pub fn of(cache: &'a Cache) -> Self {
        Self { cache, before: None }
    }

    fn stored(self, id: RequestId) -> Option<&'a Arc<StoredRequest>> {
        self.before.and_then(|before| before.batch.stored_requests.get(&id)).or_else(|| self.cache.get(id))
    }
}

/// A decided batch.
pub struct Decided {
    pub append: Append,
    facts: Facts,
    /// The requests that it names, as they were before it.
    found: HashMap<RequestId, Arc<StoredRequest>>,
    /// The same and the new ones, as it leaves them.
    stored_requests: HashMap<RequestId, Arc<StoredRequest>>,
    keys: HashMap<(Name, String), KeyUse>,
    /// One of its events left a mark of its own.
    has_loose_marks: bool,
}

impl Decided {
    /// With the answers to each call, which are true once its events are committed.
    pub async fn decide(
        sql: &impl Sql,
        context: &Context,
        base: Base<'_>,
        calls: &[&[Prepared]],
    ) -> Result<(Self, Vec<Outcomes>), StoreError> {
        let orders: Vec<&Prepared> = calls.iter().copied().flatten().collect();
        let mut batch = Self::load(sql, context, base, &orders).await?;
        let (mut decided, mut all_answers) = (0, Vec::with_capacity(calls.len()));
        for call in calls {
            let mut answers = Vec::with_capacity(call.len());
            let mut so_far = SoFar::default();
            for order in *call {
                decided += 1;
                let answer = match so_far.before(order) {
                    Ok(order) => batch.take(sql, context, base, &order, &orders[decided..]).await?,
                    Err(refusal) => Err(refusal),
                };
                so_far.after(order, &answer);
                answers.push(answer);
            }
            all_answers.push(answers);
        }
        batch.project();
        Ok((batch, all_answers))
    }

    async fn load(
        sql: &impl Sql,
        context: &Context,
        base: Base<'_>,
        orders: &[&Prepared],
    ) -> Result<Self, StoreError> {
        // Requests whose marks the store may not have yet are held in memory, where they answer for themselves.
        let unsettled = base.before.into_iter().flat_map(|before| before.batch.remarked());
        let named = orders.iter().flat_map(|order| order.requests()).chain(unsettled);
        let wanted: Vec<_> = orders.iter().filter_map(|order| order.key()).collect();
        let mut found = find(sql, context, base, named).await?;
        let mut keys = lookup::keys(sql, context.id, &wanted).await?;
        keys.extend(
            wanted.into_iter().filter_map(|key| base.before?.batch.keys.get(&key).map(|used| (key, *used))),
        );
        let replayed = keys.values().filter_map(|used| used.request);
        let to_erase = found.values().filter_map(|stored| stored.request.terms.erases());
        let further: Vec<RequestId> = replayed.chain(to_erase).filter(|id| !found.contains_key(id)).collect();
        found.extend(find(sql, context, base, further.into_iter()).await?);

        let (head, authority) = match base.before {
            Some(Before { batch, .. }) => (&batch.append.head, &batch.facts.authority),
            None => (&base.cache.head, &base.cache.authority),
        };
        let mut facts =
            Facts { next: Position(head.tree.size()), authority: authority.clone(), ..Facts::default() };
        facts.precedents.in_memory = marks_of(&found);
        facts.requests = found.iter().map(|(id, stored)| (*id, stored.request.clone())).collect();
        let append = Append::new(context.id, head.clone(), clock::read(context.clock.as_ref()));
        Ok(Self { append, facts, stored_requests: found.clone(), found, keys, has_loose_marks: false })
    }

    /// Whether the answers would depend on its being committed yet. A total does not say which requests it
    /// holds, and the next batch keeps no mark in memory that belongs to no request.
    fn could_blur(&self, questions: &HashSet<Question>) -> bool {
        let has_total = || questions.iter().any(|question| matches!(question, Question::Total { .. }));
        self.has_loose_marks || (has_total() && self.remarked().next().is_some())
    }

    /// The requests whose marks it changes.
    fn remarked(&self) -> impl Iterator<Item = RequestId> {
        let is_as_found = |stored: &StoredRequest| {
            self.found
                .get(&stored.request.id)
                .is_some_and(|found| found.request.has_the_marks_of(&stored.request))
        };
        self.stored_requests.iter().filter(move |(_, stored)| !is_as_found(stored)).map(|(id, _)| *id)
    }

    fn now(&self) -> Timestamp {
        self.append.head.at
    }

    /// `later` are the orders after it, whose questions go to the store along with its own.
    async fn take(
        &mut self,
        sql: &impl Sql,
        context: &Context,
        base: Base<'_>,
        order: &Prepared,
        later: &[&Prepared],
    ) -> Result<Result<Applied, Refusal>, StoreError> {
        if let Some(used) = order.key().and_then(|key| self.keys.get(&key)) {
            return Ok(self.replay(order, *used));
        }
        let order = match self.merge_amendment(context, order) {
            Ok(order) => order,
            Err(flaw) => return Ok(Err(flaw)),
        };
        // So a batch usually asks once. It asks again for an amendment, or when new controls have new questions.
        let mut questions: HashSet<Question> = self.unanswered(&order).collect();
        if !questions.is_empty() {
            if !matches!(order, Cow::Owned(_)) {
                questions.extend(later.iter().flat_map(|order| self.unanswered(order)));
            }
            match base.before.filter(|before| before.batch.could_blur(&questions)) {
                Some(before) => self.ask(&**before.connection, context, questions).await?,
                None => self.ask(sql, context, questions).await?,
            }
        }
        let Decision { events, refusal } = domain::decide(&self.facts, &order.command, self.now());
        events.iter().for_each(|event| self.apply(event, &order));
        Ok(refusal.map_or(Ok(()), Err).map(|()| {
            order.tokens.iter().for_each(|(id, hash)| self.append.add_token(*id, *hash));
            self.done(order.command.intent.request(), events.last().map(|event| event.position), false)
        }))
    }

    /// An amendment's event holds the whole request, which may be far larger than the changes. So it is
    /// merged only when nothing but its terms could be held against it, and only while the batch has room.
    fn merge_amendment<'a>(
        &self,
        context: &Context,
        order: &'a Prepared,
    ) -> Result<Cow<'a, Prepared>, Refusal> {
        let stored = order.command.intent.request().and_then(|id| self.stored_requests.get(&id));
        let Some((changes, stored)) = order.amendment.as_ref().zip(stored) else {
            return Ok(Cow::Borrowed(order));
        };
        match domain::decide(&self.facts, &order.command, self.now()).refusal {
            Some(Refusal::InvalidInput { .. }) if self.append.content_bytes > MAX_CONTENT_BYTES => {
                Err(Refusal::TooLarge("too many large requests were amended at once; send this again".into()))
            }
            Some(Refusal::InvalidInput { .. }) => {
                order.merged(changes, stored, &context.pepper).map(Cow::Owned)
            }
            _ => Ok(Cow::Borrowed(order)),
        }
    }

    fn unanswered(&self, order: &Prepared) -> impl Iterator<Item = Question> {
        let questions = domain::questions(&self.facts, &order.command, self.now()).into_iter();
        questions.filter(|question| !self.facts.precedents.elsewhere.contains_key(question))
    }

    /// The store answers for every request that is not in memory. It still holds them as they were found.
    async fn ask(
        &mut self,
        sql: &impl Sql,
        context: &Context,
        questions: HashSet<Question>,
    ) -> Result<(), StoreError> {
        let in_memory: Vec<Uuid> = self.found.keys().map(|id| id.0).collect();
        let mut as_found = None;
        for (question, mut answer) in
            lookup::answers(sql, context.id, Vec::from_iter(questions), &in_memory).await?
        {
            if let Question::Total { key, after } = question {
                let counted_twice = as_found.get_or_insert_with(|| marks_of(&self.found)).total(key, after);
                answer.total = answer.total.saturating_sub(counted_twice);
            }
            self.facts.precedents.elsewhere.insert(question, answer);
        }
        Ok(())
    }

    fn replay(&self, order: &Prepared, used: KeyUse) -> Result<Applied, Refusal> {
        let command = &order.command;
        self.facts
            .authority
            .authenticate(command.actor.as_ref().ok_or(Refusal::Unauthenticated)?, command.credential)?;
        if command.idempotency.as_ref().map(|given| given.fingerprint) != Some(used.fingerprint) {
            return Err(Refusal::IdempotencyMismatch);
        }
        Ok(self.done(used.request, Some(used.position), true))
    }

    fn done(&self, request: Option<RequestId>, position: Option<Position>, replayed: bool) -> Applied {
        let stored = request.and_then(|id| self.stored_requests.get(&id)).cloned();
        Applied { stored, authority: self.facts.authority.clone(), position, replayed }
    }

    fn apply(&mut self, event: &Event, order: &Prepared) {
        let sealed = order.sealed.as_ref().filter(|_| event.content.is_some());
        domain::evolve(&mut self.facts, event);
        self.has_loose_marks |= !event.marks().is_empty();
        self.append.push(event, sealed.map(|sealed| sealed.text.clone()));
        let id = event.stream.request();
        if let Some(request) = id.and_then(|id| self.facts.requests.get(&id)) {
            let mut texts =
                self.stored_requests.get(&request.id).map(|stored| stored.texts.clone()).unwrap_or_default();
            texts.extend(sealed.map(|sealed| (event.position, sealed.content.clone())));
            if let Change::Erased { .. } = event.change {
                texts.values_mut().for_each(|text| *text = Content::erased_at(event.position).into());
            }
            self.stored_requests.insert(request.id, StoredRequest { request: request.clone(), texts }.into());
        }
        if let Some((idempotency, key)) = event.idempotency.as_ref().zip(order.key()) {
            self.keys.insert(
                key,
                KeyUse { fingerprint: idempotency.fingerprint, position: event.position, request: id },
            );
        }
    }

    /// One row for each request that changed, however many events it got.
    fn project(&mut self) {
        for (id, stored) in &self.stored_requests {
            let before = self.found.get(id).map(|found| found.request.as_ref());
            if before.is_none_or(|before| before.version != stored.request.version) {
                self.append.projection.add_request(before, &stored.request, stored.terms_text());
            }
        }
    }

    /// Call it once the batch is committed.
    pub fn commit_to(&self, cache: &mut Cache) {
        if !self.append.leaves.is_empty() {
            cache.head.clone_from(&self.append.head);
        }
        cache.authority = self.facts.authority.clone();
        self.stored_requests.values().for_each(|stored| cache.insert(stored.clone()));
    }
}

/// What the earlier orders of a call mean for its later ones.
#[derive(Default)]
struct SoFar {
    versions: HashMap<RequestId, Version>,
    shared_key_is_misused: bool,
}

impl SoFar {
    fn before<'a>(&self, order: &'a Prepared) -> Result<Cow<'a, Prepared>, Refusal> {
        if order.shares_a_key && self.shared_key_is_misused {
            return Err(Refusal::IdempotencyMismatch);
        }
        let mut order = Cow::Borrowed(order);
        // A caller who gave no version has seen what their own earlier commands did.
        if let Some(own) = order.command.intent.request().and_then(|id| self.versions.get(&id))
            && let Some((_, version)) = order.to_mut().unstated_version()
        {
            *version = *own;
        }
        Ok(order)
    }

    fn after(&mut self, order: &Prepared, answer: &Result<Applied, Refusal>) {
        match answer {
            Ok(Applied { stored: Some(stored), replayed: false, .. }) => {
                self.versions.insert(stored.request.id, stored.request.version);
            }
            Err(Refusal::IdempotencyMismatch) => self.shared_key_is_misused |= order.shares_a_key,
            _ => {}
        }
    }
}

/// From the cache, or else from the log. Never from the projection.
async fn find(
    sql: &impl Sql,
    context: &Context,
    base: Base<'_>,
    ids: impl Iterator<Item = RequestId>,
) -> Result<HashMap<RequestId, Arc<StoredRequest>>, StoreError> {
    let (mut found, mut missing) = (HashMap::new(), Vec::new());
    for id in ids.collect::<HashSet<_>>() {
        match base.stored(id) {
            Some(stored) => drop(found.insert(id, stored.clone())),
            None => missing.push(id),
        }
    }
    let loaded = StoredRequest::load(sql, context.id, &missing).await?;
    found.extend(loaded.into_iter().map(|(id, stored)| (id, stored.into())));
    Ok(found)
}

fn marks_of(stored_requests: &HashMap<RequestId, Arc<StoredRequest>>) -> Marks {
    let mut marks = Marks::default();
    stored_requests.values().for_each(|stored| marks.insert(stored.request.marks()));
    marks
}

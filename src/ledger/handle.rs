//! One ledger, and what its operator can do with it without being a principal.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::{fmt, mem};

use parking_lot::Mutex;

use super::admin::metrics::Metrics;
use super::authority::AuthorityCache;
use super::commands::prepare::{Caller, Prepared};
use super::feed::watch::Watchers;
use super::head::verified::VerifiedHeads;
use super::session::only;
use super::stored_request::StoredRequest;
use super::writer::{self, Applied, Outcomes, Queue};
use super::{Clock, Error, Keys, Session, clock};
use crate::domain::{
    Authority, Digest, Intent, Name, Position, Refusal, SignIn, State, Timestamp, own_action,
};
use crate::evidence::{Content, Pepper};
use crate::store::list::{self, Selection};
use crate::store::{LedgerId, Scoped, Sql, Store, StoreError, ledgers, log};

/// How many requests are swept at a time.
const PAGE: u64 = 1000;

/// What a ledger's handles and tasks share.
pub struct Context {
    pub store: Arc<Store>,
    pub name: String,
    pub id: LedgerId,
    pub pepper: Pepper,
    pub clock: Option<Clock>,
    /// Where heads are saved, once that is asked for.
    pub heads: Arc<OnceLock<Keys>>,
    pub verified: Arc<VerifiedHeads>,
    pub authority: AuthorityCache,
    /// As applications' own transactions see it, which may yet roll back.
    pub uncommitted_authority: AuthorityCache,
    pub watchers: Watchers,
    pub metrics: Metrics,
}

impl Context {
    /// The ledger's rows, on whichever connection is free.
    pub fn sql(&self) -> Scoped<'_> {
        self.id.on(&*self.store)
    }

    pub fn now(&self) -> Timestamp {
        clock::read(self.clock.as_ref())
    }
}

/// An append-only log of requests and decisions, under one set of controls. Clones are cheap, and share
/// one writer.
#[derive(Clone)]
pub struct Ledger(Arc<Shared>);

struct Shared {
    context: Arc<Context>,
    queue: Queue,
    memory: Mutex<Memory>,
}

/// What a ledger remembers, so that sessions and sweeps need not read it again.
#[derive(Default)]
struct Memory {
    /// By the hash of their token. Whose a token is never changes.
    callers: HashMap<Digest, Caller>,
    /// Every unclaimed request has been looked at under the controls and people that this event left.
    swept: Position,
    /// A payee has changed since the last sweep, and may have overtaken other changes to it.
    has_new_payees: bool,
}

impl Ledger {
    pub(super) fn start(
        store: Arc<Store>,
        name: &str,
        id: LedgerId,
        pepper: Pepper,
        clock: Option<Clock>,
        heads: Arc<OnceLock<Keys>>,
    ) -> Self {
        let context = Arc::new(Context {
            store,
            name: name.into(),
            id,
            pepper,
            clock,
            heads,
            verified: Arc::default(),
            authority: AuthorityCache::default(),
            uncommitted_authority: AuthorityCache::default(),
            watchers: Watchers::default(),
            metrics: Metrics::default(),
        });
        Watchers::start(&context);
        Self(Arc::new(Shared { queue: writer::start(context.clone()), context, memory: Mutex::default() }))
    }

    /// The same ledger, with a writer of its own that heeds no saved head.
    pub(super) fn unanchored(&self) -> Self {
        let Context { store, name, id, pepper, clock, .. } = self.context();
        Self::start(store.clone(), name, *id, pepper.clone(), clock.clone(), Arc::default())
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0.context.name
    }

    /// A session for a principal whom your application has identified itself. The log takes your word
    /// for it, and shows no credential.
    pub fn acting_as(&self, principal: &str) -> Result<Session, Error> {
        let name = principal.parse().map_err(|_| Refusal::Unauthenticated)?;
        Ok(Session { ledger: self.clone(), caller: Caller { name, credential: None, sign_in: None } })
    }

    /// A session for someone who has signed in to the web pages.
    pub(crate) fn signed_in(&self, name: Name, method: SignIn) -> Session {
        Session { ledger: self.clone(), caller: Caller { name, credential: None, sign_in: Some(method) } }
    }

    /// Records the deadlines and leases that have run out, and what new controls, suspensions and blocks mean for
    /// open requests. Returns how many requests it changed. A server does this by itself. No rule waits for it,
    /// since every command looks at these things first.
    pub async fn sweep(&self) -> Result<usize, Error> {
        let authority = self.authority().await?;
        // Only the application that supplies this ledger's clock knows what time it is there.
        if authority.supplied_clock && self.context().clock.is_none() {
            return Ok(0);
        }
        let mut changed = 0;
        loop {
            let due_by = Some(self.context().now());
            let (count, _) = self.sweep_page(Selection { due_by, ..Selection::default() }).await?;
            changed += count;
            if (count as u64) < PAGE {
                break;
            }
        }
        let upset = authority.last_upset;
        if self.0.memory.lock().swept != upset {
            // Approvals come first, because one that no longer suffices misleads the most.
            for states in [&[State::Approved], &[State::Retryable], &[State::Pending]] {
                changed += self
                    .sweep_all(Selection { states, made_before: Some(upset), ..Selection::default() })
                    .await?;
            }
            self.0.memory.lock().swept = upset;
        }
        if mem::take(&mut self.0.memory.lock().has_new_payees) {
            let (states, action) = (&[State::Pending], Some(own_action::PAYEE));
            changed += self.sweep_all(Selection { states, action, ..Selection::default() }).await?;
        }
        Ok(changed)
    }

    pub(super) async fn sweep_all(&self, selection: Selection<'_>) -> Result<usize, StoreError> {
        let (mut changed, mut cursor) = self.sweep_page(selection.clone()).await?;
        while cursor.is_some() {
            let (count, last) = self.sweep_page(Selection { cursor, ..selection.clone() }).await?;
            (changed, cursor) = (changed + count, last);
        }
        Ok(changed)
    }

    /// Returns how many it changed, and the position of the last that it looked at.
    async fn sweep_page(&self, selection: Selection<'_>) -> Result<(usize, Option<Position>), StoreError> {
        let listed = list::requests(self.sql(), &Selection { limit: PAGE, ..selection }).await?;
        let Some(last) = listed.last() else { return Ok((0, None)) };
        let (mut ids, mut changed) = (Vec::from_iter(listed.iter().map(|row| row.request)), 0);
        // A batch of large requests has room for only the first of them. The rest go again, while that gets any further.
        let mut left = usize::MAX;
        while !ids.is_empty() && ids.len() < left {
            left = ids.len();
            let sweep = |&id| Prepared::new(None, Intent::Sweep { id }, Content::default());
            let outcomes = self.commit(ids.iter().map(sweep).collect()).await?;
            changed += outcomes.iter().flatten().filter(|applied| applied.position.is_some()).count();
            let mut outcomes = outcomes.iter();
            ids.retain(|_| matches!(outcomes.next(), Some(Err(Refusal::TooLarge(_)))));
        }
        Ok((changed, Some(last.position)))
    }

    pub(super) fn context(&self) -> &Context {
        &self.0.context
    }

    /// The time on the ledger's clock.
    pub(crate) fn now(&self) -> Timestamp {
        self.0.context.now()
    }

    pub(super) fn store(&self) -> &Store {
        &self.0.context.store
    }

    pub(super) fn sql(&self) -> Scoped<'_> {
        self.0.context.sql()
    }

    pub(super) async fn commit(&self, commands: Vec<Prepared>) -> Result<Outcomes, StoreError> {
        let outcomes = self.0.queue.commit(commands, self.context()).await?;
        let mut requests = outcomes.iter().flatten().filter_map(|applied| applied.stored.as_ref());
        if requests.any(|stored| stored.request.in_the_register().is_some()) {
            self.0.memory.lock().has_new_payees = true;
        }
        Ok(outcomes)
    }

    pub(super) async fn commit_one(&self, command: Prepared) -> Result<Applied, Error> {
        only(self.commit(vec![command]).await?)
    }

    pub(super) fn has_seen(&self, token_hash: Digest) -> bool {
        self.0.memory.lock().callers.contains_key(&token_hash)
    }

    pub(super) async fn session(&self, token_hash: Digest) -> Result<Session, Error> {
        let known = self.0.memory.lock().callers.get(&token_hash).cloned();
        if let Some(caller) = known {
            // Each call checks afresh. Turning a revoked token away here keeps it from spending its owner's rate.
            let remembered = self.context().authority.last_seen();
            let is_revoked = || Some(remembered?.credentials.get(&caller.credential?)?.revoked);
            if is_revoked() == Some(true) {
                return Err(Refusal::Unauthenticated.into());
            }
            return Ok(Session { ledger: self.clone(), caller });
        }
        let credential = ledgers::credential(self.sql(), token_hash).await?;
        let authority = self.authority().await?;
        let held =
            credential.and_then(|id| authority.credentials.get(&id)).ok_or(Refusal::Unauthenticated)?;
        let caller = Caller { name: held.principal.clone(), credential, sign_in: None };
        self.0.memory.lock().callers.insert(token_hash, caller.clone());
        Ok(Session { ledger: self.clone(), caller })
    }

    /// The controls and people of this moment.
    pub(super) async fn authority(&self) -> Result<Arc<Authority>, StoreError> {
        self.context().authority.current(self.sql()).await
    }

    /// The text of the controls in force: that of the proposal that brought them, or of the first event.
    pub(super) async fn controls_source(
        &self,
        sql: &impl Sql,
        authority: &Authority,
    ) -> Result<String, StoreError> {
        #[derive(serde::Deserialize)]
        struct Payload {
            controls: String,
        }

        let sql = self.context().id.on(sql);
        let content = match authority.controls_request {
            Some(request) => {
                StoredRequest::load(sql, request).await?.and_then(|stored| stored.terms_text().cloned())
            }
            None => match log::page(sql, Position(0), 1).await?.first() {
                Some(genesis) => genesis.open()?.1,
                None => None,
            },
        };
        let payload = content.and_then(|content| content.payload?.decode::<Payload>().ok());
        Ok(payload.ok_or_else(|| StoreError::Corrupt("the text of the controls is missing".into()))?.controls)
    }
}

impl fmt::Debug for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Ledger").field(&self.name()).finish()
    }
}

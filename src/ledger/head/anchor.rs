//! Ties a ledger to the head that is saved outside the database.
//!
//! An older copy of the database has forgotten its latest claims, and would release them again. So a claim
//! is answered only once a head that covers it is saved, and nothing is written to a log that does not
//! extend that head. A head that a failover could lose is never saved, since that would fork the log.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::{Mutex, MutexGuard};

use super::verified::VerifiedHeads;
use crate::domain::{Abandoned, AdminCommand, State};
use crate::evidence::Tree;
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::handle::Context;
use crate::ledger::{Error, KeyError, Keys, Ledger};
use crate::store::list::Selection;
use crate::store::{Scoped, Sql, StoreError, head, replication};

/// One writer's link to the saved head. It is dropped if the log ever fails to extend a head that the writer saw.
pub struct Anchor {
    keys: Keys,
    verified: Arc<VerifiedHeads>,
    /// The last head that the writer saw. It may be another server's, which no standby has yet.
    latest: Mutex<Tree>,
    /// The largest size that [`Self::save`] was asked for.
    wanted: AtomicU64,
    /// A head that both `latest` and the file extend. Never one that is ahead of `latest`, since the log may
    /// yet go another way.
    saved: tokio::sync::Mutex<Tree>,
}

impl Anchor {
    pub async fn open(keys: &Keys, context: &Context, sql: &impl Sql) -> Result<Arc<Self>, StoreError> {
        let saved = keys.head_file(&context.name).await.map_err(unusable)?.head;
        let head = head::read(context.id.on(sql)).await?.tree;
        // A folder that has saved nothing has no reason to doubt the log.
        if saved.size() > 0 {
            context.ensure_extends(&head, &saved, sql).await?;
        }
        Ok(Arc::new(Self {
            keys: keys.clone(),
            verified: context.verified.clone(),
            latest: head.into(),
            wanted: AtomicU64::new(0),
            saved: saved.into(),
        }))
    }

    pub fn latest(&self) -> MutexGuard<'_, Tree> {
        self.latest.lock()
    }

    /// Moves from `from` to `to` with no proof: the caller has hashed the leaves between them. It does nothing
    /// unless `from` is the latest head.
    pub fn advance(&self, from: &Tree, to: &Tree) {
        let mut latest = self.latest();
        if *latest == *from {
            self.verified.note(from, to);
            latest.clone_from(to);
        }
    }

    /// Moves to `head` if that is proved to extend the latest, and says whether it was.
    pub async fn reach(&self, head: &Tree, sql: Scoped<'_, impl Sql>) -> Result<bool, StoreError> {
        let latest = self.latest().clone();
        let is_reached = self.verified.extends(head, &latest, sql).await?;
        if is_reached {
            self.advance(&latest, head);
        }
        Ok(is_reached)
    }

    /// Returns once the file covers the log's first `size` events, which is a size that [`Self::latest`] had when
    /// a commit succeeded. Callers that wait together share one write.
    pub async fn save(&self, size: u64, context: &Context) -> Result<(), StoreError> {
        self.wanted.fetch_max(size, Ordering::Relaxed);
        let mut saved = self.saved.lock().await;
        if saved.size() < size {
            let head = self.covering(self.wanted.load(Ordering::Relaxed));
            keep(&head, &saved, &self.keys, context).await?;
            *saved = head;
        }
        Ok(())
    }

    /// The earliest head with at least this size that is known to lead to the latest.
    fn covering(&self, size: u64) -> Tree {
        let latest = self.latest();
        let stretch = self.verified.within(size, latest.size()).filter(|(_, last)| *last == *latest);
        stretch.map_or_else(|| latest.clone(), |(first, _)| first)
    }
}

/// Returns once the file holds `head`, or a head that extends it. Both are known to extend `saved`.
async fn keep(head: &Tree, saved: &Tree, keys: &Keys, context: &Context) -> Result<(), StoreError> {
    let Some(file) = keys.swap_head(&context.name, saved, head).await.map_err(unusable)? else {
        return Ok(());
    };
    let (theirs, sql) = (file.head.clone(), &*context.store);
    if theirs.size() < head.size() {
        context.ensure_extends(head, &theirs, sql).await?;
        return file.replace(head.clone()).await.map_err(unusable);
    }
    drop(file);
    let is_covered = context.verified.extends(&theirs, head, context.sql()).await?;
    context.metrics.counts.lock().is_forked |= !is_covered;
    is_covered.then_some(()).ok_or(StoreError::Forked { saved: theirs.size() })
}

fn unusable(error: KeyError) -> StoreError {
    StoreError::Setup(format!("the log's head cannot be kept outside the database: {error}"))
}

impl Context {
    pub async fn ensure_extends(&self, head: &Tree, saved: &Tree, sql: &impl Sql) -> Result<(), StoreError> {
        let is_whole = self.verified.extends(head, saved, self.id.on(sql)).await?;
        self.metrics.counts.lock().is_forked = !is_whole;
        is_whole.then_some(()).ok_or(StoreError::Forked { saved: saved.size() })
    }
}

impl Ledger {
    /// Saves the head of the log as it stands, whoever wrote it, and returns it.
    ///
    /// It is proved to extend the head that was last saved, or else worked out from the first leaf. So whoever can
    /// write to the database cannot get a rewritten history saved.
    pub(crate) async fn save_head(&self, keys: &Keys) -> Result<Tree, Error> {
        let context = self.context();
        keys.ensure_holds(self.name(), &self.authority().await?.origin)?;
        // Read first, so that a head that is behind it means a loss, and not a race.
        let saved = keys.head_file(self.name()).await?.head;
        let head = replication::head(self.sql()).await?.tree;
        context.ensure_extends(&head, &saved, self.store()).await?;
        keep(&head, &saved, keys, context).await?;
        Ok(head)
    }

    /// Goes on from an older copy of the database, which may have forgotten claims. It is on record, with the
    /// head in `keys` that the log no longer extends, if there is one.
    ///
    /// Claims are frozen, and every request that could be claimed now needs a person to say whether it was
    /// carried out. Returns how many requests that is. Any other open request needs the same once it could be claimed.
    pub async fn accept_restore(&self, keys: &Keys, reason: &str) -> Result<usize, Error> {
        let (name, context) = (self.name(), self.context());
        keys.ensure_holds(name, &self.authority().await?.origin)?;
        let file = keys.head_file(name).await?;
        let (saved, head) = (&file.head, head::read(self.sql()).await?.tree);
        let is_abandoned = !context.verified.extends(&head, saved, self.sql()).await?;
        let abandoned = is_abandoned.then(|| Abandoned { size: saved.size(), root: saved.root() });
        let prepared = Prepared::by_operator(AdminCommand::Restore { abandoned }, Some(reason))?;
        let unanchored = self.unanchored();
        unanchored.commit_one(prepared).await?;
        let head = replication::head(self.sql()).await?.tree;
        file.replace(head).await?;
        // Every command looks at the restore first, so nothing is released if this is cut short.
        let claimable = Selection { states: &[State::Approved, State::Retryable], ..Selection::default() };
        Ok(unanchored.sweep_all(claimable).await?)
    }
}

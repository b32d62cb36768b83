//! Ties a writer to the head that is saved outside the database.
//!
//! An older copy of the database has forgotten its latest claims, and would release them again. So a claim
//! is answered only once a head that covers it is saved, and nothing is written to a log that does not
//! extend that head. Whether one head extends another is proved from the leaves between them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Error, KeyError, Keys, Ledger, handle::Context, order::Order, session::only};
use crate::{
    domain::{Abandoned, Intent, Measure, State},
    evidence::{Content, Tree},
    store::{Sql, StoreError, log, lookup::Selection},
};

/// How many leaves are read at a time.
const PAGE: u64 = 1000;

pub struct Anchor {
    keys: Keys,
    /// The last head that the writer saw committed. It extends all that it saw before.
    latest: Mutex<Tree>,
    /// What the file held when we last looked. Of this and `latest`, one extends the other.
    saved: tokio::sync::Mutex<Tree>,
}

impl Anchor {
    pub async fn open(keys: &Keys, context: &Context, sql: &impl Sql) -> Result<Arc<Self>, StoreError> {
        let saved = keys.saved_head(&context.name).map_err(unusable)?;
        let head = log::head(sql, context.id).await?.tree;
        // A folder that has saved nothing has no reason to doubt the log.
        if saved.size() > 0 {
            ensure_extends(&head, &saved, context, sql).await?;
        }
        Ok(Arc::new(Self { keys: keys.clone(), latest: head.into(), saved: saved.into() }))
    }

    pub fn latest(&self) -> MutexGuard<'_, Tree> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Moves on, for nothing, if the caller knows that `to` extends `from`.
    pub fn advance(&self, from: &Tree, to: &Tree) {
        let mut latest = self.latest();
        if *latest == *from {
            latest.clone_from(to);
        }
    }

    /// Moves on to any head that extends the latest, and says whether this one does.
    pub async fn reach(&self, head: &Tree, context: &Context, sql: &impl Sql) -> Result<bool, StoreError> {
        let latest = self.latest().clone();
        let is_reached = extends(head, &latest, context, sql).await?;
        if is_reached {
            self.advance(&latest, head);
        }
        Ok(is_reached)
    }

    /// Returns once the file covers the log's first `size` events. Callers that wait together share one write.
    pub async fn save(&self, size: u64, context: &Context) -> Result<(), StoreError> {
        let mut saved = self.saved.lock().await;
        if saved.size() >= size {
            return Ok(());
        }
        let turn = self.keys.lock(&context.name).await.map_err(unusable)?;
        let (on_file, head) = (self.keys.saved_head(&context.name).map_err(unusable)?, self.latest().clone());
        if on_file.size() >= head.size() {
            if !extends(&on_file, &head, context, &*context.store).await? {
                return Err(StoreError::Forked { saved: on_file.size() });
            }
            *saved = on_file;
            return Ok(());
        }
        if on_file != *saved {
            ensure_extends(&head, &on_file, context, &*context.store).await?;
        }
        let (keys, name) = (self.keys.clone(), context.name.clone());
        let write = move || keys.save_head(&name, &head).map(|()| (head, turn));
        let written =
            tokio::task::spawn_blocking(write).await.map_err(|error| StoreError::Setup(error.to_string()));
        (*saved, _) = written?.map_err(unusable)?;
        Ok(())
    }
}

fn unusable(error: KeyError) -> StoreError {
    StoreError::Setup(format!("the log's head cannot be kept outside the database: {error}"))
}

async fn extends(long: &Tree, short: &Tree, context: &Context, sql: &impl Sql) -> Result<bool, StoreError> {
    let mut tree = short.clone();
    for from in (short.size()..long.size()).step_by(PAGE as usize) {
        let leaves = log::leaves(sql, context.id, from, long.size().min(from + PAGE)).await?;
        leaves.iter().for_each(|entry| tree.push(entry.leaf.as_bytes()));
    }
    Ok(tree == *long)
}

pub async fn ensure_extends(
    head: &Tree,
    saved: &Tree,
    context: &Context,
    sql: &impl Sql,
) -> Result<(), StoreError> {
    let is_whole = extends(head, saved, context, sql).await?;
    context.vitals.counts().is_forked = !is_whole;
    is_whole.then_some(()).ok_or(StoreError::Forked { saved: saved.size() })
}

impl Ledger {
    /// Goes on from an older copy of the database, which may have forgotten claims. It is on record, with the
    /// head in `keys` that the log no longer extends, if there is one.
    ///
    /// Claims are frozen, and every request that could be claimed now needs a person to say whether it was
    /// carried out. Returns how many requests that is.
    pub async fn accept_restore(&self, keys: &Keys, reason: &str) -> Result<usize, Error> {
        let (name, context) = (self.name(), self.context());
        keys.ensure_holds(name, &self.authority().await?.origin)?;
        let turn = keys.lock(name).await?;
        let (saved, head) = (keys.saved_head(name)?, log::head(self.store(), context.id).await?.tree);
        let is_abandoned = !extends(&head, &saved, context, self.store()).await?;
        let abandoned = is_abandoned.then(|| Abandoned { size: saved.size(), root: saved.root() });
        let content = Content { reason: Some(reason.into()), ..Content::default() };
        let order =
            Order::new(None, Intent::Measure(Measure::Restore { abandoned }), content).ensure_fits()?;
        let adrift = self.unanchored();
        only(adrift.commit(vec![order]).await?)?;
        keys.save_head(name, &log::head(self.store(), context.id).await?.tree)?;
        drop(turn);
        // Every command looks at the restore first, so nothing is released if this is cut short.
        let claimable = || Selection { states: &[State::Approved, State::Retryable], ..Selection::default() };
        Ok(adrift.sweep_all(claimable).await?)
    }
}

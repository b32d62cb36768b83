//! The sure way to commit: lock the head, read what was missed, and decide against that.

use super::cache::LedgerCache;
use super::load::{Base, load_and_decide};
use super::queue::Batch;
use super::{Outcomes, Writer};
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::handle::Context;
use crate::ledger::head::anchor::Anchor;
use crate::store::commit::Commit;
use crate::store::head::{self, Guard, Holder};
use crate::store::log::Entry;
use crate::store::{Connection, Sql, StoreError};

impl Writer {
    pub(super) async fn write_locked(&mut self, mut batch: Batch) {
        match self.commit(&mut batch).await {
            Err(error)
                if error.may_be_due_to_one_command() && batch.callers() > 1 && batch.in_doubt.is_empty() =>
            {
                for mut alone in batch.split() {
                    let outcome = self.commit(&mut alone).await;
                    self.conclude(alone, outcome).await;
                }
            }
            // `Busy` would tell the callers that their commands had no effect.
            Err(StoreError::Busy) if !batch.in_doubt.is_empty() => {
                self.conclude(batch, Err(still_in_doubt())).await
            }
            outcome => self.conclude(batch, outcome).await,
        }
    }

    async fn commit(&mut self, batch: &mut Batch) -> Result<(), StoreError> {
        let connection = self.context.store.writer().await?;
        match self.attempt(connection, batch).await {
            // The connection broke, perhaps during the commit. The second attempt finds out which.
            Err(StoreError::Unreachable(_)) => self.attempt(self.context.store.writer().await?, batch).await,
            result => result,
        }
    }

    async fn attempt(&mut self, mut connection: Connection, batch: &mut Batch) -> Result<(), StoreError> {
        let result = self.under_the_lock(&mut connection, batch).await;
        if result.is_err() {
            connection.set_clean(false);
            // The log may now end in events that no standby has. An optimistic batch with nothing to write would
            // answer from them, whereas a transaction that took the lock waits for the standbys when it commits.
            self.locks_first = true;
        }
        result
    }

    async fn under_the_lock(
        &mut self,
        connection: &mut Connection,
        batch: &mut Batch,
    ) -> Result<(), StoreError> {
        let context = self.context.clone();
        // What takes longer in a longer history is read before the lock.
        if let (None, Some(keys)) = (&self.anchor, context.heads.get()) {
            self.anchor = Some(Anchor::open(keys, &context, connection).await?);
        }
        if self.cache.is_none() {
            context.authority.current(context.id.on(connection)).await?;
        }
        connection.begin().await?;
        let known = self.cache.as_ref().map(|cache| cache.guard.head.tree.size());
        let (guard, missed) =
            head::lock_and_read_since(context.id.on(connection), Holder::Ledger, known).await?;
        self.catch_up(connection, &guard, &missed).await?;

        let (tree, sql) = (&guard.head.tree, context.id.on(&*connection));
        for nth in 0..batch.in_doubt.len() {
            let earlier = &batch.in_doubt[nth].decided.commit;
            if !earlier.is_empty() && context.verified.extends(tree, &earlier.head.tree, sql).await? {
                batch.in_doubt.truncate(nth + 1);
                return connection.commit().await;
            }
        }
        self.receiver.top_up(batch);
        let base = Base::of(self.cache.as_ref().expect("catching up leaves a cache"));
        let attempt = load_and_decide(connection, &context, base, &batch.commands()).await?;
        if batch.in_doubt.iter().any(|earlier| could_commit_after(&earlier.decided.commit, &attempt.0.commit))
        {
            return Err(still_in_doubt());
        }
        if let Err(error) = batch.attempt(attempt).commit.write_locked(connection, Holder::Ledger).await {
            // With no `COMMIT` behind it, this attempt cannot take effect.
            batch.in_doubt.pop();
            return Err(error);
        }
        connection.commit().await
    }

    /// Brings the cache and the anchor up to the head, which is locked.
    async fn catch_up(
        &mut self,
        sql: &Connection,
        guard: &Guard,
        missed: &[Entry],
    ) -> Result<(), StoreError> {
        let (context, tree) = (&self.context, &guard.head.tree);
        self.locks_first = self.cache.as_ref().is_some_and(|cache| cache.guard.head.tree != *tree);
        if let Some(cache) = self.cache.take() {
            let known = cache.guard.head.tree.clone();
            self.cache = cache.catch_up(guard, missed)?;
            if let (Some(anchor), Some(_)) = (&self.anchor, &self.cache) {
                anchor.advance(&known, tree);
            }
        }
        if let Some(anchor) = &self.anchor
            && !anchor.reach(tree, context.id.on(sql)).await?
        {
            // The second attempt starts from the saved head, which says whether anything that matters was lost.
            self.anchor = None;
            return Err(StoreError::Unreachable("its log is not the one that it had before".into()));
        }
        if self.cache.is_none() {
            self.cache = Some(LedgerCache::at(guard.clone(), context.id.on(sql), &context.authority).await?);
        }
        Ok(())
    }

    async fn conclude(&mut self, batch: Batch, outcome: Result<(), StoreError>) {
        let Err(error) = outcome else { return self.committed(batch) };
        let Context { store, id, name: ledger, .. } = &*self.context;
        if let StoreError::Held = error
            && let Ok(connection) = store.writer().await
            && let Ok(Some(holder)) = head::examine_holder(id.on(&connection)).await
        {
            tracing::warn!(ledger, holder, "another transaction is holding the ledger");
        } else {
            tracing::warn!(ledger, %error, "a batch could not be committed");
        }
        self.receiver.count_callers(batch.callers());
        batch.fail(&error, &self.context);
    }
}

fn still_in_doubt() -> StoreError {
    StoreError::Unreachable("an earlier try may still reach it".into())
}

/// An empty commit leaves the head unchanged, so an earlier attempt that is still in flight can yet go through.
fn could_commit_after(earlier: &Commit, later: &Commit) -> bool {
    later.is_empty() && !earlier.is_empty() && earlier.guard.head.tree.size() >= later.head.tree.size()
}

/// The same three steps in an application's own transaction, which then holds the ledger until it ends.
pub async fn commit_in_application(
    sql: &impl Sql,
    context: &Context,
    commands: &[Prepared],
) -> Result<Outcomes, StoreError> {
    // The transaction may yet roll back, so what it reads is kept apart from the writer's cache.
    let authority = &context.uncommitted_authority;
    authority.current(context.id.on(sql)).await?;
    let guard = head::lock(context.id.on(sql), Holder::Application).await?;
    let cache = LedgerCache::at(guard, context.id.on(sql), authority).await?;
    let (decided, mut outcomes) = load_and_decide(sql, context, Base::of(&cache), &[commands]).await?;
    decided.commit.write_locked(sql, Holder::Application).await?;
    Ok(outcomes.pop().unwrap_or_default())
}

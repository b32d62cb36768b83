//! The sure way: lock the head, read what we missed, and decide against that.

use std::sync::Arc;

use super::{
    LOCK_TIMEOUT, Writer,
    batch::{Base, Decided},
    cache::Cache,
    patiently,
    queue::Batch,
};
use crate::{
    ledger::head::anchor::Anchor,
    store::{Connection, StoreError, log, log::Head},
};

/// Whether calls that arrive during the wait for the lock may join a parcel.
#[derive(Clone, Copy, PartialEq)]
enum Company {
    Welcome,
    Alone,
}

impl Writer {
    pub(super) async fn settle(&mut self, mut parcel: Batch) {
        match self.commit(&mut parcel, Company::Welcome).await {
            // One damaged stream must not fail the calls that do not touch it.
            Err(StoreError::Corrupt(_)) if parcel.callers() > 1 && parcel.sent.is_empty() => {
                for mut alone in parcel.split() {
                    let outcome = self.commit(&mut alone, Company::Alone).await;
                    self.conclude(alone, outcome).await;
                }
            }
            outcome => self.conclude(parcel, outcome).await,
        }
    }

    pub(super) fn lacks_its_anchor(&self) -> bool {
        self.anchor.is_none() && self.context.heads.get().is_some()
    }

    async fn commit(&mut self, parcel: &mut Batch, company: Company) -> Result<(), StoreError> {
        let connection = self.context.store.writer().await?;
        match self.attempt(connection, parcel, company).await {
            // The connection broke, perhaps during the commit. The second try finds out which.
            Err(StoreError::Unreachable(_)) => {
                self.attempt(self.context.store.writer().await?, parcel, company).await
            }
            result => result,
        }
    }

    async fn attempt(
        &mut self,
        mut connection: Connection,
        parcel: &mut Batch,
        company: Company,
    ) -> Result<(), StoreError> {
        let result = patiently(self.under_the_lock(&mut connection, parcel, company)).await;
        if result.is_err() {
            connection.distrust();
            // The log may now end in events that no standby has. A guess that writes nothing would answer from
            // them, whereas the commit of a lock waits for the standbys.
            self.is_contended = true;
        }
        result
    }

    async fn under_the_lock(
        &mut self,
        connection: &mut Connection,
        parcel: &mut Batch,
        company: Company,
    ) -> Result<(), StoreError> {
        let context = self.context.clone();
        if let (None, Some(keys)) = (&self.anchor, context.heads.get()) {
            self.anchor = Some(Anchor::open(keys, &context, &**connection).await?);
        }
        connection.begin_holding().await?;
        let head = log::lock_head(&**connection, context.id, LOCK_TIMEOUT).await?;
        self.catch_up(connection, head).await?;
        // With the head locked, an earlier try has either committed or will find that the head has moved.
        for nth in 0..parcel.sent.len() {
            if parcel.sent[nth].0.append.is_in_the_log(&**connection).await? {
                parcel.sent.truncate(nth + 1);
                return connection.commit().await;
            }
        }
        if company == Company::Welcome && parcel.sent.is_empty() {
            self.intake.top_up(parcel);
        }
        let cache = self.cache.as_mut().expect("catching up leaves a cache");
        let (batch, answers) =
            Decided::decide(&**connection, &context, Base::of(cache), &parcel.orders()).await?;
        if parcel.sent.iter().any(|(earlier, _)| earlier.append.could_follow(&batch.append)) {
            return Err(StoreError::Unreachable("an earlier try may still reach it".into()));
        }
        let batch = Arc::new(batch);
        parcel.sent.push((batch.clone(), answers));
        batch.append.write_locked(&**connection).await?;
        connection.commit().await?;
        self.anchor.iter().for_each(|anchor| anchor.advance(&cache.head.tree, &batch.append.head.tree));
        batch.commit_to(cache);
        Ok(())
    }

    /// Brings the cache and the anchor up to the head, which is locked.
    async fn catch_up(&mut self, connection: &Connection, head: Head) -> Result<(), StoreError> {
        let (sql, ledger) = (&**connection, self.context.id);
        self.is_contended = self.cache.as_ref().is_some_and(|cache| cache.head.tree != head.tree);
        if let Some(cache) = self.cache.take() {
            let known = cache.head.tree.clone();
            self.cache = cache.follow(&head, sql, ledger).await?;
            self.anchor
                .iter()
                .filter(|_| self.cache.is_some())
                .for_each(|anchor| anchor.advance(&known, &head.tree));
        }
        if let Some(anchor) = &self.anchor
            && !anchor.reach(&head.tree, &self.context, sql).await?
        {
            // The second try starts from the saved head, which says whether anything that matters was lost.
            self.anchor = None;
            return Err(StoreError::Unreachable("its log is not the one that it had before".into()));
        }
        if self.cache.is_none() {
            self.cache = Some(Cache::at(head, sql, ledger).await?);
        }
        Ok(())
    }

    async fn conclude(&mut self, parcel: Batch, outcome: Result<(), StoreError>) {
        self.intake.count_callers(parcel.callers());
        match outcome {
            Ok(()) => parcel.answer(self.anchor.as_ref(), &self.context),
            Err(error) => {
                self.report(&error).await;
                parcel.fail(&error, &self.context);
            }
        }
    }

    async fn report(&self, error: &StoreError) {
        let ledger = &self.context.name;
        if let StoreError::Held = error
            && let Ok(connection) = self.context.store.writer().await
            && let Ok(Some(holder)) = log::holder(&*connection, self.context.id).await
        {
            tracing::warn!(ledger, holder, "another transaction is holding the ledger");
        } else {
            tracing::warn!(ledger, %error, "a batch could not be committed");
        }
    }
}

//! The fast way: decide against the cache, and let the guard on the head confirm it.

use std::sync::Arc;

use super::{
    Writer,
    batch::{Base, Decided},
    patiently,
    queue::Batch,
};
use crate::store::{Connection, StoreError};

impl Writer {
    /// Returns the parcels that it could not answer.
    pub(super) async fn guess(&mut self, first: Batch) -> Vec<Batch> {
        if self.is_contended || self.cache.is_none() || self.lacks_its_anchor() {
            return vec![first];
        }
        let Ok(mut connection) = self.context.store.writer().await else { return vec![first] };
        let mut parcels = vec![first];
        let outcome = if self.intake.has_more_after(&parcels[0]) {
            self.pipeline(&mut connection, &mut parcels).await
        } else {
            patiently(self.alone(&connection, &mut parcels)).await
        };
        if outcome.is_err() {
            connection.distrust();
        }
        self.is_contended = !parcels.is_empty();
        parcels
    }

    /// One statement, which is its own transaction.
    async fn alone(&mut self, sql: &Connection, parcels: &mut Vec<Batch>) -> Result<(), StoreError> {
        let (Some(cache), [parcel]) = (&mut self.cache, &mut parcels[..]) else { return Ok(()) };
        let (batch, answers) =
            Decided::decide(&**sql, &self.context, Base::of(cache), &parcel.orders()).await?;
        let batch = Arc::new(batch);
        parcel.sent.push((batch.clone(), answers));
        if !batch.append.try_write(&**sql).await? {
            parcel.sent.clear();
            return Ok(());
        }
        self.anchor.iter().for_each(|anchor| anchor.advance(&cache.head.tree, &batch.append.head.tree));
        self.intake.count_callers(parcel.callers());
        parcels.remove(0).answer(self.anchor.as_ref(), &self.context);
        batch.commit_to(cache);
        Ok(())
    }
}

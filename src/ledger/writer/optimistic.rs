//! The fast way to commit: decide against the cache with no lock, and let the guard confirm it.

use super::Writer;
use super::load::{Base, load_and_decide};
use super::queue::Batch;
use crate::store::{Connection, StoreError};

impl Writer {
    /// Returns the batches that it could not answer.
    pub(super) async fn write_optimistically(&mut self, first: Batch) -> Vec<Batch> {
        if self.locks_first || self.cache.is_none() || self.lacks_its_anchor() {
            return vec![first];
        }
        let Ok(mut connection) = self.context.store.writer().await else { return vec![first] };
        let mut unanswered = vec![first];
        let outcome = if self.receiver.has_more_after(&unanswered[0]) {
            self.pipeline(&mut connection, &mut unanswered).await
        } else {
            self.write_one(&connection, &mut unanswered).await
        };
        // The locked way meets the error again, and reports it.
        if outcome.is_err() {
            connection.set_clean(false);
        }
        self.locks_first = !unanswered.is_empty();
        unanswered
    }

    /// One statement, which is its own transaction.
    async fn write_one(&mut self, sql: &Connection, unanswered: &mut Vec<Batch>) -> Result<(), StoreError> {
        let (Some(cache), [batch]) = (&self.cache, &mut unanswered[..]) else { return Ok(()) };
        let attempt = load_and_decide(sql, &self.context, Base::of(cache), &batch.commands()).await?;
        if batch.attempt(attempt).commit.try_write(sql).await? {
            self.committed(unanswered.remove(0));
        } else {
            batch.in_doubt.clear();
        }
        Ok(())
    }
}

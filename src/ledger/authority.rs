//! Folds the ledger's own stream into the controls and people in force.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::domain::{Authority, Event, Version};
use crate::store::log::{self, LedgerStream, Revision};
use crate::store::{Scoped, Sql, StoreError};

/// The last fold. One look at the end of the stream says whether it still holds.
#[derive(Default)]
pub struct AuthorityCache(Mutex<Option<(Revision, Arc<Authority>)>>);

impl AuthorityCache {
    pub async fn current(&self, sql: Scoped<'_, impl Sql>) -> Result<Arc<Authority>, StoreError> {
        let revision = log::revision(sql).await?;
        if let Some((_, authority)) = self.0.lock().as_ref().filter(|(known, _)| *known == revision) {
            return Ok(authority.clone());
        }
        let authority = Arc::new(fold_while(sql, revision.version, |_| true).await?);
        *self.0.lock() = Some((revision, authority.clone()));
        Ok(authority)
    }

    /// It may be out of date.
    pub fn last_seen(&self) -> Option<Arc<Authority>> {
        self.0.lock().as_ref().map(|(_, authority)| authority.clone())
    }
}

/// The authority after the first events of the stream: those up to version `last` that `is_past` accepts.
pub async fn fold_while(
    sql: Scoped<'_, impl Sql>,
    last: Version,
    is_past: impl Fn(&Event) -> bool,
) -> Result<Authority, StoreError> {
    let (mut stream, mut authority) = (LedgerStream::through(last), Authority::default());
    while let Some(entry) = stream.next(sql).await? {
        let event = entry.event()?;
        if !is_past(&event) {
            break;
        }
        authority.evolve(&event);
    }
    Ok(authority)
}

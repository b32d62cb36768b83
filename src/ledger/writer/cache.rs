//! What a writer remembers of the log. It is only a guess, which the head confirms at every commit.

use std::{collections::HashMap, sync::Arc};

use crate::{
    domain::{Authority, RequestId, Stream},
    ledger::stored_request::StoredRequest,
    store::{LedgerId, Sql, StoreError, log, log::Head},
};

/// The cache keeps between one and two generations of this size.
const GENERATION_BYTES: usize = 16 << 20;
/// Further behind than this, starting afresh is cheaper than catching up.
const MAX_CATCH_UP: u64 = 4096;

/// The ledger as of `head`.
pub struct Cache {
    pub head: Head,
    pub authority: Arc<Authority>,
    recent: HashMap<RequestId, Arc<StoredRequest>>,
    recent_bytes: usize,
    older: HashMap<RequestId, Arc<StoredRequest>>,
}

impl Cache {
    /// Brings it up to `head`, which the caller has locked. `None` if that is far ahead, or is the head of
    /// another log than the one that we knew, such as a restored backup.
    pub async fn follow(
        mut self,
        head: &Head,
        sql: &impl Sql,
        ledger: LedgerId,
    ) -> Result<Option<Self>, StoreError> {
        let size = head.tree.size();
        if size.checked_sub(self.head.tree.size()).is_some_and(|gap| gap <= MAX_CATCH_UP) {
            self.catch_up(sql, ledger, size).await?;
        }
        Ok((self.head.tree == head.tree).then(|| Self { head: head.clone(), ..self }))
    }

    /// An empty one, at a head that the caller has locked.
    pub async fn at(head: Head, sql: &impl Sql, ledger: LedgerId) -> Result<Self, StoreError> {
        let size = head.tree.size();
        // A later program's events could mean anything, so a writer stops at the sight of one.
        for entry in log::leaves(sql, ledger, size.saturating_sub(1), size).await? {
            entry.event()?;
        }
        Ok(Self::new(head, load_authority(sql, ledger).await?.into()))
    }

    pub fn new(head: Head, authority: Arc<Authority>) -> Self {
        Self { head, authority, recent: HashMap::new(), recent_bytes: 0, older: HashMap::new() }
    }

    async fn catch_up(&mut self, sql: &impl Sql, ledger: LedgerId, size: u64) -> Result<(), StoreError> {
        if size == self.head.tree.size() {
            return Ok(());
        }
        for entry in log::leaves(sql, ledger, self.head.tree.size(), size).await? {
            let event = entry.event()?;
            self.head.tree.push(entry.leaf.as_bytes());
            match event.stream {
                Stream::Ledger => Arc::make_mut(&mut self.authority).evolve(&event),
                Stream::Request(id) => drop((self.recent.remove(&id), self.older.remove(&id))),
                Stream::Refusal(..) | Stream::Record(_) | Stream::Grant(..) => {}
            }
        }
        Ok(())
    }

    pub fn get(&self, id: RequestId) -> Option<&Arc<StoredRequest>> {
        self.recent.get(&id).or_else(|| self.older.get(&id))
    }

    pub fn insert(&mut self, stored: Arc<StoredRequest>) {
        if self.recent_bytes > GENERATION_BYTES {
            self.older = std::mem::take(&mut self.recent);
            self.recent_bytes = 0;
        }
        self.recent_bytes += stored.weight();
        let replaced = self.recent.insert(stored.request.id, stored);
        self.recent_bytes -= replaced.map_or(0, |replaced| replaced.weight());
    }
}

pub async fn load_authority(sql: &impl Sql, ledger: LedgerId) -> Result<Authority, StoreError> {
    let mut authority = Authority::default();
    for entry in log::streams(sql, ledger, &[Stream::Ledger]).await? {
        authority.evolve(&entry.event()?);
    }
    Ok(authority)
}

//! Writes a batch: its events, their projection and the new head, in one statement.

use tokio_postgres::types::Type;
use uuid::Uuid;

use super::{
    LedgerId, Sql, StoreError,
    log::{self, Head},
    projection::Rows,
    sql::{bigint, bind, time},
    subtrees,
};
use crate::domain::{Change, CredentialId, Digest, Event, Timestamp};

/// Everything that one commit adds.
pub struct Append {
    ledger: LedgerId,
    old_head: Head,
    pub head: Head,
    /// What this host's clock said, which the database compares with its own.
    clock: Timestamp,
    streams: Vec<String>,
    versions: Vec<i64>,
    pub leaves: Vec<String>,
    subtrees: Vec<Option<Vec<u8>>>,
    contents: Vec<Option<String>>,
    pub content_bytes: usize,
    credentials: Vec<String>,
    token_hashes: Vec<String>,
    /// The requests that it erases, and the position of the event that says so.
    erasures: (Vec<Uuid>, Vec<i64>),
    pub projection: Rows,
}

impl Append {
    pub fn new(ledger: LedgerId, head: Head, clock: Timestamp) -> Self {
        Self {
            ledger,
            head: Head { tree: head.tree.clone(), at: head.at.max(clock) },
            old_head: head,
            clock,
            streams: Vec::new(),
            versions: Vec::new(),
            leaves: Vec::new(),
            subtrees: Vec::new(),
            contents: Vec::new(),
            content_bytes: 0,
            credentials: Vec::new(),
            token_hashes: Vec::new(),
            erasures: Default::default(),
            projection: Rows::default(),
        }
    }

    pub fn push(&mut self, event: &Event, content: Option<String>) {
        let leaf = event.to_leaf();
        self.subtrees.push(subtrees::push(&mut self.head.tree, &leaf));
        self.streams.push(event.stream.to_string());
        self.versions.push(bigint(event.version.0));
        self.leaves.push(leaf);
        self.content_bytes += content.as_ref().map_or(0, String::len);
        self.contents.push(content);
        self.projection.add_event(event);
        if let (Change::Erased { .. }, Some(id)) = (&event.change, event.stream.request()) {
            self.erasures.extend([(id.0, bigint(event.position.0))]);
        }
    }

    pub fn add_token(&mut self, credential: CredentialId, hash: Digest) {
        self.credentials.push(credential.to_string());
        self.token_hashes.push(hash.to_string());
    }

    /// Writes if the head is where it was and is free. Otherwise it returns false, having written nothing.
    /// Its one statement is sent at the first poll, so a commit may be queued right behind it.
    pub async fn try_write(&self, sql: &impl Sql) -> Result<bool, StoreError> {
        // Replays and unrecorded refusals write nothing, and still must not rest on a stale cache.
        if self.leaves.is_empty() {
            return Ok(log::head(sql, self.ledger).await?.tree == self.old_head.tree);
        }
        match self.write(sql).await {
            // So a database whose default isolation is stricter than ours says that the head has moved.
            Err(error) if error.is_stale_snapshot() => Ok(false),
            written => written,
        }
    }

    /// Writes under a lock that the transaction already holds.
    pub async fn write_locked(&self, sql: &impl Sql) -> Result<(), StoreError> {
        if self.leaves.is_empty() || self.write(sql).await? {
            return Ok(());
        }
        Err(StoreError::Corrupt("the head moved while it was locked".into()))
    }

    /// Whether it could still write something after the other is committed. One that writes nothing moves no head,
    /// so it shuts out neither this nor the batch that this was sent behind.
    pub fn could_follow(&self, other: &Self) -> bool {
        !self.leaves.is_empty()
            && other.leaves.is_empty()
            && self.old_head.tree.size() >= other.head.tree.size()
    }

    /// Whether an earlier write, whose answer was lost, was committed.
    pub async fn is_in_the_log(&self, sql: &impl Sql) -> Result<bool, StoreError> {
        let stored = log::leaves(sql, self.ledger, self.old_head.tree.size(), self.head.tree.size()).await?;
        Ok(!self.leaves.is_empty() && stored.iter().map(|entry| &entry.leaf).eq(&self.leaves))
    }

    async fn write(&self, sql: &impl Sql) -> Result<bool, StoreError> {
        let (old, new) = (&self.old_head.tree, &self.head.tree);
        let mut parameters = vec![self.ledger.parameter()];
        let (old_size, new_size) = (bigint(old.size()), bigint(new.size()));
        let (old_frontier, new_frontier) = (old.frontier(), new.frontier());
        let (at, clock) = (time(self.head.at), time(self.clock));
        let mut call = |function: &str, arguments| {
            format!("countersign.{function}($1, {})", bind(&mut parameters, arguments))
        };
        let append = call(
            "append",
            vec![
                (&old_size, Type::INT8),
                (&old_frontier, Type::BYTEA),
                (&new_frontier, Type::BYTEA),
                (&at, Type::TIMESTAMPTZ),
                (&clock, Type::TIMESTAMPTZ),
                (&self.streams, Type::TEXT_ARRAY),
                (&self.versions, Type::INT8_ARRAY),
                (&self.leaves, Type::TEXT_ARRAY),
                (&self.contents, Type::TEXT_ARRAY),
                (&self.subtrees, Type::BYTEA_ARRAY),
            ],
        );
        let mut then =
            vec![call("advance_projection", vec![(&old_size, Type::INT8), (&new_size, Type::INT8)])];
        let removed = self.projection.removed();
        then.extend((!removed.is_empty).then(|| call("remove_marks", removed.arrays)));
        for rows in self.projection.put().into_iter().filter(|rows| !rows.is_empty) {
            then.push(call(&format!("put_{}", rows.table), rows.arrays));
        }
        if !self.credentials.is_empty() {
            let tokens =
                vec![(&self.credentials as _, Type::TEXT_ARRAY), (&self.token_hashes as _, Type::TEXT_ARRAY)];
            then.push(call("add_tokens", tokens));
        }
        let (requests, positions) = &self.erasures;
        if !requests.is_empty() {
            then.push(call("erase", vec![(requests, Type::UUID_ARRAY), (positions, Type::INT8_ARRAY)]));
        }
        // The list is worked out from left to right, and only if the append went through.
        let statement = format!("SELECT {} WHERE {append}", then.join(", "));
        Ok(!sql.rows(&statement, &parameters).await.map_err(StoreError::in_projection)?.is_empty())
    }
}

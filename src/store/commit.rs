//! Gathers what a batch adds, and hands it to the one function in `schema/commit.sql`.

use uuid::Uuid;

use super::head::{self, Guard, Head, Holder};
use super::parameter::{bigint, bind, time};
use super::projection::Rows;
use super::{LedgerId, Sql, StoreError, subtrees};
use crate::domain::{Change, CredentialId, Digest, Event, RequestId, Timestamp};

/// A batch's events, their projection and the new head.
pub struct Commit {
    ledger: LedgerId,
    pub guard: Guard,
    pub head: Head,
    /// What this host's clock said, which the database compares with its own.
    clock: Timestamp,
    log: LogRows,
    pub content_bytes: usize,
    pub projection: Rows,
}

#[derive(Default)]
struct LogRows {
    streams: Vec<String>,
    versions: Vec<i64>,
    leaves: Vec<String>,
    subtrees: Vec<Option<Vec<u8>>>,
    contents: Vec<Option<String>>,
    credentials: Vec<String>,
    token_hashes: Vec<String>,
    /// The requests and entries that it erases, and the position of the event that says so.
    erasures: (Vec<Uuid>, Vec<i64>),
    /// The requests that get files, those files' uploads, and their hashes.
    attachments: (Vec<Uuid>, Vec<Uuid>, Vec<String>),
}

impl Commit {
    pub fn new(ledger: LedgerId, guard: Guard, clock: Timestamp) -> Self {
        let head = Head { tree: guard.head.tree.clone(), at: guard.head.at.max(clock) };
        Self {
            ledger,
            head,
            guard,
            clock,
            log: LogRows::default(),
            content_bytes: 0,
            projection: Rows::default(),
        }
    }

    pub fn push(&mut self, event: &Event, content: Option<String>) {
        let leaf = event.to_leaf();
        self.log.subtrees.push(subtrees::push(&mut self.head.tree, &leaf));
        self.log.streams.push(event.stream.to_string());
        self.log.versions.push(bigint(event.version.0));
        self.log.leaves.push(leaf);
        self.content_bytes += content.as_ref().map_or(0, String::len);
        self.log.contents.push(content);
        self.projection.add_event(event);
        if let (Change::Erased { .. }, Some(id)) = (&event.change, event.stream.subject()) {
            self.log.erasures.extend([(id, bigint(event.position.0))]);
        }
    }

    pub fn add_token(&mut self, credential: CredentialId, hash: Digest) {
        self.log.credentials.push(credential.to_string());
        self.log.token_hashes.push(hash.to_string());
    }

    pub fn attach(&mut self, request: RequestId, upload: Uuid, sha256: Digest) {
        self.log.attachments.extend([(request.0, upload, sha256.to_string())]);
    }

    /// Whether it has no events, as when the batch holds only repeats and refusals that are not recorded.
    pub fn is_empty(&self) -> bool {
        self.log.leaves.is_empty()
    }

    /// Writes if the guard holds and the ledger is free. Otherwise it returns false, having written nothing.
    /// Its one statement is sent at the first poll, so a `COMMIT` may be queued right behind it.
    pub async fn try_write(&self, sql: &impl Sql) -> Result<bool, StoreError> {
        // The answers of an empty batch must not rest on a stale cache either.
        if self.is_empty() {
            return Ok(head::read(self.ledger.on(sql)).await?.tree == self.guard.head.tree);
        }
        match self.write(sql, Holder::Ledger).await {
            // A stale snapshot is how a database with a stricter default isolation says that the head has moved.
            Err(error) if error.is_stale_snapshot() || error.may_be_due_to_one_command() => Ok(false),
            written => written,
        }
    }

    /// Writes under a lock that the transaction already holds.
    pub async fn write_locked(&self, sql: &impl Sql, holder: Holder) -> Result<(), StoreError> {
        if self.is_empty() || self.write(sql, holder).await? {
            return Ok(());
        }
        Err(StoreError::Corrupt("the head moved while it was locked".into()))
    }

    async fn write(&self, sql: &impl Sql, holder: Holder) -> Result<bool, StoreError> {
        let (old, new) = (&self.guard.head.tree, &self.head.tree);
        let (old_size, old_frontier, new_frontier) = (bigint(old.size()), old.frontier(), new.frontier());
        let (at, clock, idle_timeout) = (time(self.head.at), time(self.clock), holder.idle_timeout_ms());
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        let mut pass = |is_empty: bool, values| match is_empty {
            true => arguments.extend(vec!["NULL".to_owned(); Vec::len(&values)]),
            false => arguments.push(bind(&mut parameters, values)),
        };
        let LogRows { credentials, token_hashes, erasures: (erased, erased_by), .. } = &self.log;
        pass(false, vec![self.ledger.parameter(), &old_size, &old_frontier, &self.guard.rebuilds]);
        pass(false, vec![&new_frontier, &at, &clock, &idle_timeout]);
        pass(false, vec![&self.log.streams, &self.log.versions, &self.log.leaves, &self.log.subtrees]);
        pass(self.content_bytes == 0, vec![&self.log.contents]);
        pass(credentials.is_empty(), vec![credentials, token_hashes]);
        pass(erased.is_empty(), vec![erased, erased_by]);
        let (requests, uploads, hashes) = &self.log.attachments;
        pass(requests.is_empty(), vec![requests, uploads, hashes]);
        for rows in
            [self.projection.removed(), self.projection.amounts()].into_iter().chain(self.projection.put())
        {
            pass(rows.is_empty, rows.arrays);
        }
        let statement = format!("SELECT WHERE countersign.commit({})", arguments.join(", "));
        Ok(!sql.rows(&statement, &parameters).await.map_err(StoreError::in_projection)?.is_empty())
    }
}

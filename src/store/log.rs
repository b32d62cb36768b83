//! Reads the log and its head.

use std::{collections::HashMap, time::Duration};

use chrono::{DateTime, Utc};
use tokio_postgres::{Row, types::Type};

use super::{
    LedgerId, Sql, StoreError,
    sql::{bigint, count},
};
use crate::{
    domain::{Event, LeafError, Position, RequestId, Stream, Timestamp, Version},
    evidence::{Content, Tree},
};

/// A page of the log stops growing at this many bytes, whatever its limit in events.
const PAGE_BYTES: i64 = 8 << 20;

/// So does a page of requests, counting all of their events.
pub const LIST_BYTES: usize = 16 << 20;

/// Every table is narrowed to the ledger by its parameter, which lets Citus hand a statement to one worker.
const ENTRY: &str = "events.position, events.leaf, (
    SELECT content FROM countersign.contents WHERE ledger = $1 AND position = events.position)";

#[derive(Debug, Clone, PartialEq)]
pub struct Head {
    pub tree: Tree,
    pub at: Timestamp,
}

/// An event as it is stored.
#[derive(Debug, Clone)]
pub struct Entry {
    pub position: Position,
    pub leaf: String,
    pub content: Option<String>,
}

impl Entry {
    fn from_row(row: &Row) -> Result<Self, StoreError> {
        let position = Position(count(row, "position")?);
        Ok(Self { position, leaf: row.try_get("leaf")?, content: row.try_get("content")? })
    }

    pub fn event(&self) -> Result<Event, StoreError> {
        Event::from_leaf(&self.leaf).map_err(|error| {
            let problem = format!("event {}: {error}", self.position);
            if matches!(error, LeafError::Unknown { .. }) {
                StoreError::TooNew(problem)
            } else {
                StoreError::Corrupt(problem)
            }
        })
    }

    /// The event with its content, which must be what the event committed to: the payee that an executor
    /// is handed is then the one that was approved.
    pub fn open(&self) -> Result<(Event, Option<Content>), StoreError> {
        let event = self.event()?;
        let content = Content::open(event.content, self.content.as_deref());
        Ok((
            event,
            content.map_err(|problem| StoreError::Corrupt(format!("event {}: {problem}", self.position)))?,
        ))
    }
}

fn entries(rows: Vec<Row>) -> Result<Vec<Entry>, StoreError> {
    rows.iter().map(Entry::from_row).collect()
}

fn head_from(rows: Vec<Row>) -> Result<Head, StoreError> {
    let damaged = || StoreError::Corrupt("the ledger's head is missing or malformed".into());
    let row = rows.first().ok_or_else(damaged)?;
    let tree = Tree::from_frontier(count(row, "size")?, row.try_get("frontier")?).ok_or_else(damaged)?;
    Ok(Head { tree, at: row.try_get::<_, DateTime<Utc>>("at")?.into() })
}

pub async fn head(sql: &impl Sql, ledger: LedgerId) -> Result<Head, StoreError> {
    head_from(sql.rows("SELECT * FROM countersign.heads WHERE ledger = $1", &[ledger.parameter()]).await?)
}

/// Holds the ledger until the transaction ends.
pub async fn lock_head(sql: &impl Sql, ledger: LedgerId, patience: Duration) -> Result<Head, StoreError> {
    let patience_ms = i32::try_from(patience.as_millis()).unwrap_or(i32::MAX).max(1);
    let parameters = [ledger.parameter(), (&patience_ms, Type::INT4)];
    head_from(sql.rows("SELECT * FROM countersign.lock_head($1, $2)", &parameters).await?)
}

/// Describes the database session that holds the ledger, if one does.
pub async fn holder(sql: &impl Sql, ledger: LedgerId) -> Result<Option<String>, StoreError> {
    let locker = "SELECT xmax::text FROM countersign.heads WHERE ledger = $1";
    let Some(row) = sql.rows(locker, &[ledger.parameter()]).await?.pop() else { return Ok(None) };
    let transaction: &str = row.try_get(0)?;
    // On Citus the lock is a worker's, which holds it on behalf of the session that we want.
    let sessions = match sql.rows("SELECT FROM pg_extension WHERE extname = 'citus'", &[]).await?.is_empty() {
        true => "pg_stat_activity WHERE backend_xid::text = $1",
        false => {
            "citus_stat_activity WHERE NOT is_worker_query AND global_pid IN (
                SELECT global_pid FROM citus_stat_activity WHERE is_worker_query AND backend_xid::text = $1)"
        }
    };
    let statement = format!(
        "SELECT format('process %s (%L, user %s), %s since %s', pid, application_name, usename, state, xact_start)
         FROM {sessions}"
    );
    Ok(sql
        .rows(&statement, &[(&transaction, Type::TEXT)])
        .await?
        .first()
        .map(|row| row.try_get(0))
        .transpose()?)
}

/// Up to `limit` events in position order, from `from` on.
pub async fn page(
    sql: &impl Sql,
    ledger: LedgerId,
    from: Position,
    limit: u64,
) -> Result<Vec<Entry>, StoreError> {
    let statement = format!(
        "SELECT position, leaf, content FROM (
            SELECT *, sum(octet_length(leaf) + coalesce(octet_length(content), 0)) OVER (
                ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before
            FROM (SELECT {ENTRY} FROM countersign.events
                  WHERE ledger = $1 AND position >= $2 AND position < $3 OFFSET 0) AS page
        ) AS sized WHERE coalesce(bytes_before, 0) < {PAGE_BYTES} ORDER BY position"
    );
    let (from, to) = (bigint(from.0), bigint(from.0.saturating_add(limit)));
    entries(sql.rows(&statement, &[ledger.parameter(), (&from, Type::INT8), (&to, Type::INT8)]).await?)
}

/// Just the leaves at positions `from..to`.
pub async fn leaves(sql: &impl Sql, ledger: LedgerId, from: u64, to: u64) -> Result<Vec<Entry>, StoreError> {
    let statement = "SELECT position, leaf, NULL::text AS content FROM countersign.events
                     WHERE ledger = $1 AND position >= $2 AND position < $3 ORDER BY position";
    entries(
        sql.rows(statement, &[ledger.parameter(), (&bigint(from), Type::INT8), (&bigint(to), Type::INT8)])
            .await?,
    )
}

/// The requests that have events at positions `from..to`.
pub async fn moved(
    sql: &impl Sql,
    ledger: LedgerId,
    from: u64,
    to: u64,
) -> Result<Vec<RequestId>, StoreError> {
    let statement = "SELECT DISTINCT stream FROM countersign.events
                     WHERE ledger = $1 AND position >= $2 AND position < $3";
    let parameters = [ledger.parameter(), (&bigint(from), Type::INT8), (&bigint(to), Type::INT8)];
    Ok(sql.rows(statement, &parameters).await?.iter().filter_map(request_of).collect())
}

fn request_of(row: &Row) -> Option<RequestId> {
    row.try_get::<_, &str>("stream").ok()?.parse::<Stream>().ok()?.request()
}

/// Every event of these streams, in position order.
pub async fn streams(sql: &impl Sql, ledger: LedgerId, streams: &[Stream]) -> Result<Vec<Entry>, StoreError> {
    if streams.is_empty() {
        return Ok(Vec::new());
    }
    // The lateral join and its order make each stream a look-up by key, even on a table with no statistics.
    let statement = format!(
        "SELECT found.* FROM unnest($2) AS wanted (name), LATERAL (
            SELECT {ENTRY} FROM countersign.events WHERE ledger = $1 AND stream = wanted.name ORDER BY version
        ) AS found ORDER BY position"
    );
    let names: Vec<String> = streams.iter().map(Stream::to_string).collect();
    entries(sql.rows(&statement, &[ledger.parameter(), (&names, Type::TEXT_ARRAY)]).await?)
}

/// As [`streams`], for as many of the first requests as fit in a page, and how many that is: at least one.
pub async fn leading_requests(
    sql: &impl Sql,
    ledger: LedgerId,
    requests: &[RequestId],
) -> Result<(Vec<Entry>, usize), StoreError> {
    if requests.is_empty() {
        return Ok((Vec::new(), 0));
    }
    // A stored text's length is known without reading it.
    let statement = format!(
        "SELECT * FROM (
            SELECT nth, found.*, sum(octet_length(leaf) + coalesce(octet_length(content), 0)) OVER (
                ORDER BY nth GROUPS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before
            FROM unnest($2) WITH ORDINALITY AS wanted (name, nth), LATERAL (
                SELECT {ENTRY} FROM countersign.events WHERE ledger = $1 AND stream = wanted.name ORDER BY version
            ) AS found
        ) AS sized WHERE coalesce(bytes_before, 0) < {LIST_BYTES} ORDER BY position"
    );
    let names: Vec<String> = requests.iter().map(|id| Stream::Request(*id).to_string()).collect();
    let rows = sql.rows(&statement, &[ledger.parameter(), (&names, Type::TEXT_ARRAY)]).await?;
    let last = rows.iter().filter_map(|row| count(row, "nth").ok()).max();
    Ok((entries(rows)?, last.map_or(requests.len(), |nth| nth as usize)))
}

/// The version and position of each stream's last event.
pub async fn ends(
    sql: &impl Sql,
    ledger: LedgerId,
    streams: &[Stream],
) -> Result<HashMap<Stream, (Version, Position)>, StoreError> {
    let statement = "
        SELECT nth, last.* FROM unnest($2) WITH ORDINALITY AS wanted (name, nth), LATERAL (
            SELECT version, position FROM countersign.events
            WHERE ledger = $1 AND stream = wanted.name ORDER BY version DESC LIMIT 1
        ) AS last";
    let names: Vec<String> = streams.iter().map(Stream::to_string).collect();
    let rows = sql.rows(statement, &[ledger.parameter(), (&names, Type::TEXT_ARRAY)]).await?;
    let end = |row: &Row| {
        let stream = streams[count(row, "nth")? as usize - 1];
        Ok((stream, (Version(count(row, "version")?), Position(count(row, "position")?))))
    };
    rows.iter().map(end).collect()
}

/// The latest `limit` events of the streams whose names start with `prefix`, or as many as fit in a page, in
/// position order.
pub async fn under(
    sql: &impl Sql,
    ledger: LedgerId,
    prefix: &str,
    limit: u64,
) -> Result<Vec<Entry>, StoreError> {
    // Sorting outside the subquery keeps the planner from walking the whole log backwards.
    let statement = format!(
        "SELECT position, leaf, content FROM (
            SELECT *, sum(octet_length(leaf) + coalesce(octet_length(content), 0)) OVER (
                ORDER BY position DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_after
            FROM (SELECT {ENTRY} FROM (
                SELECT * FROM (
                    SELECT * FROM countersign.events WHERE ledger = $1 AND stream > $2 AND stream < $2 || '~' OFFSET 0
                ) AS matching ORDER BY position DESC LIMIT $3
            ) AS events OFFSET 0) AS latest
        ) AS sized WHERE coalesce(bytes_after, 0) < {PAGE_BYTES} ORDER BY position"
    );
    entries(
        sql.rows(&statement, &[ledger.parameter(), (&prefix, Type::TEXT), (&bigint(limit), Type::INT8)])
            .await?,
    )
}

/// About `limit` of the first `size` events, as whole streams in name order, and the name to go on from.
pub async fn streams_after(
    sql: &impl Sql,
    ledger: LedgerId,
    size: u64,
    after: &str,
    mut limit: u64,
) -> Result<(Vec<Entry>, Option<String>), StoreError> {
    // Adding zero keeps the planner off the index on positions.
    let statement = format!(
        "SELECT stream, {ENTRY} FROM countersign.events
         WHERE ledger = $1 AND position + 0 < $4 AND stream > $2 ORDER BY stream, version LIMIT $3"
    );
    let stream = |row: &Row| row.try_get::<_, String>("stream").ok();
    loop {
        let (most, size) = (bigint(limit), bigint(size));
        let parameters = [ledger.parameter(), (&after, Type::TEXT), (&most, Type::INT8), (&size, Type::INT8)];
        let mut rows = sql.rows(&statement, &parameters).await?;
        let is_full = rows.len() as u64 == limit;
        // The last stream of a full page may go on beyond it.
        let cut_short = rows.last().filter(|_| is_full).map(stream);
        while rows.pop_if(|row| Some(stream(row)) == cut_short).is_some() {}
        if !is_full || !rows.is_empty() {
            let last = rows.last().and_then(stream);
            return Ok((entries(rows)?, last));
        }
        limit *= 2;
    }
}

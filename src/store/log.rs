//! Reads the log. Whatever could be long comes in pages, which are bounded in bytes as well as in events.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};
use std::{slice, vec};

use tokio_postgres::Row;

use super::parameter::bigint;
use super::sql::{asked, count};
use super::{Scoped, Sql, StoreError};
use crate::domain::{EntryId, Event, LeafError, Name, Position, ReleaseId, RequestId, Stream, Version};
use crate::evidence::Content;

/// A page of the log stops growing at this many bytes, whatever its limit in events.
pub(super) const PAGE_BYTES: usize = 8 << 20;
/// So does a page of requests, counting all of their events.
pub const LIST_BYTES: usize = 16 << 20;
/// The most comments of one request that are shown. The feed has them all.
pub const MAX_COMMENTS: u64 = 1000;
/// The most streams, or events of one stream, that a statement reads.
const PAGE_ROWS: usize = 4096;

/// Every table is narrowed to the ledger by its parameter, which lets Citus hand a statement to one worker.
const ENTRY: &str = "events.position, events.leaf, (
    SELECT content FROM countersign.contents WHERE ledger = $1 AND position = events.position)";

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

    pub fn bytes(&self) -> usize {
        self.leaf.len() + self.content.as_ref().map_or(0, String::len)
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
        let damaged = |problem| StoreError::Corrupt(format!("event {}: {problem}", self.position));
        let content = Content::open(event.content, self.content.as_deref()).map_err(damaged)?;
        Ok((event, content))
    }
}

fn entries(rows: &[Row]) -> Result<Vec<Entry>, StoreError> {
    rows.iter().map(Entry::from_row).collect()
}

/// The first rows of a query for entries, up to the one that brings them to `bytes`. Rows that tie in `order` stay
/// together. PostgreSQL knows a stored text's length without reading it.
fn up_to(bytes: usize, order: &str, query: &str) -> String {
    format!(
        "SELECT * FROM (
            SELECT *, sum(octet_length(leaf) + coalesce(octet_length(content), 0)) OVER (
                ORDER BY {order} GROUPS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before
            FROM ({query} OFFSET 0) AS unbounded
        ) AS sized WHERE coalesce(bytes_before, 0) < {bytes}"
    )
}

/// Up to `limit` events in position order, from `from` on.
pub async fn page(sql: Scoped<'_, impl Sql>, from: Position, limit: u64) -> Result<Vec<Entry>, StoreError> {
    within(sql, slice::from_ref(&(from.0..from.0.saturating_add(limit)))).await
}

/// Just the leaves at positions `from..to`, or as many of the first as fit in a page.
pub async fn leaves(sql: Scoped<'_, impl Sql>, from: u64, to: u64) -> Result<Vec<Entry>, StoreError> {
    leaves_within(sql, slice::from_ref(&(from..to))).await
}

/// The events in these ranges of positions, or as many of the first as fit in a page.
pub async fn within(sql: Scoped<'_, impl Sql>, ranges: &[Range<u64>]) -> Result<Vec<Entry>, StoreError> {
    read_ranges(sql, ENTRY, ranges).await
}

/// The same, without their content.
pub async fn leaves_within(
    sql: Scoped<'_, impl Sql>,
    ranges: &[Range<u64>],
) -> Result<Vec<Entry>, StoreError> {
    read_ranges(sql, "position, leaf, NULL::text AS content", ranges).await
}

async fn read_ranges(
    sql: Scoped<'_, impl Sql>,
    columns: &str,
    ranges: &[Range<u64>],
) -> Result<Vec<Entry>, StoreError> {
    let query = format!(
        "SELECT found.* FROM unnest($2, $3) AS wanted (first, beyond), LATERAL (
            SELECT {columns} FROM countersign.events
            WHERE ledger = $1 AND position >= first AND position < beyond ORDER BY position OFFSET 0
        ) AS found"
    );
    let (starts, ends): (Vec<_>, Vec<_>) = ranges.iter().map(|it| (bigint(it.start), bigint(it.end))).unzip();
    let statement = up_to(PAGE_BYTES, "position", &query) + " ORDER BY position";
    entries(&sql.rows(&statement, &[&starts, &ends]).await?)
}

/// The streams whose names start with some text from the first to the last.
pub type Streams = RangeInclusive<String>;

/// The positions below `size` of the events of these streams, in no order: `limit` at most.
pub async fn positions(
    sql: Scoped<'_>,
    streams: &[Streams],
    size: u64,
    limit: u64,
) -> Result<Vec<u64>, StoreError> {
    // Adding zero keeps the planner off the index on positions.
    let statement = "
        SELECT position FROM unnest($2, $3) AS wanted (first, last), LATERAL (
            SELECT position FROM countersign.events
            WHERE ledger = $1 AND stream >= first AND stream < last || '~' AND position + 0 < $4
            ORDER BY stream OFFSET 0
        ) AS found LIMIT $5";
    let (firsts, lasts): (Vec<_>, Vec<_>) =
        streams.iter().map(|it| (it.start().as_str(), it.end().as_str())).unzip();
    let rows = sql.rows(statement, &[&firsts, &lasts, &bigint(size), &bigint(limit)]).await?;
    rows.iter().map(|row| count(row, "position")).collect()
}

/// Every event of one request, in order. The writer bounds the text that a request can gather.
pub async fn request(sql: Scoped<'_, impl Sql>, id: RequestId) -> Result<Vec<Entry>, StoreError> {
    let statement =
        format!("SELECT {ENTRY} FROM countersign.events WHERE ledger = $1 AND stream = $2 ORDER BY version");
    entries(&sql.rows(&statement, &[&Stream::Request(id).to_string()]).await?)
}

/// Every event of as many of the first requests as come to `bytes`, and at least one, in position order. Those
/// requests are taken off `ids`.
pub async fn take_requests(
    sql: Scoped<'_, impl Sql>,
    ids: &mut &[RequestId],
    bytes: usize,
) -> Result<Vec<Entry>, StoreError> {
    take_streams(sql, ids, bytes, |id| Stream::Request(*id).to_string()).await
}

/// The same for entries, statements and findings.
pub async fn take_records(sql: Scoped<'_>, ids: &mut &[EntryId]) -> Result<Vec<Entry>, StoreError> {
    take_streams(sql, ids, PAGE_BYTES, |id| Stream::in_the_books(*id)).await
}

/// `prefix` gives what the names of an id's streams start with.
async fn take_streams<Id>(
    sql: Scoped<'_, impl Sql>,
    ids: &mut &[Id],
    bytes: usize,
    prefix: impl Fn(&Id) -> String,
) -> Result<Vec<Entry>, StoreError> {
    let names = Vec::from_iter(ids.iter().take(PAGE_ROWS).map(prefix));
    if names.is_empty() {
        return Ok(Vec::new());
    }
    // The lateral join and its order make each stream a look-up by key, even on a table with no statistics.
    let query = format!(
        "SELECT nth, found.* FROM unnest($2) WITH ORDINALITY AS wanted (name, nth), LATERAL (
            SELECT {ENTRY} FROM countersign.events
            WHERE ledger = $1 AND stream >= name AND stream < name || '~' ORDER BY stream, version
        ) AS found"
    );
    let statement = up_to(bytes, "nth", &query) + " ORDER BY position";
    let rows = sql.rows(&statement, &[&names]).await?;
    let mut entries = entries(&rows)?;
    let is_full = entries.iter().map(Entry::bytes).sum::<usize>() >= bytes;
    // An id that is named twice has each of its events twice, and those counted towards `bytes`.
    entries.dedup_by_key(|entry| entry.position);
    let last = rows.iter().filter_map(|row| count(row, "nth").ok()).max().filter(|_| is_full);
    *ids = &ids[last.map_or(names.len(), |nth| nth as usize)..];
    Ok(entries)
}

/// The version of each request that exists.
pub async fn versions(
    sql: Scoped<'_, impl Sql>,
    ids: &[RequestId],
) -> Result<HashMap<RequestId, Version>, StoreError> {
    let statement = "
        SELECT nth, version FROM unnest($2) WITH ORDINALITY AS wanted (name, nth), LATERAL (
            SELECT version FROM countersign.events
            WHERE ledger = $1 AND stream = wanted.name ORDER BY version DESC LIMIT 1
        ) AS last";
    let names = Vec::from_iter(ids.iter().map(|id| Stream::Request(*id).to_string()));
    let rows = sql.rows(statement, &[&names]).await?;
    rows.iter().map(|row| Ok((*asked(ids, row)?, Version(count(row, "version")?)))).collect()
}

/// The position of the first event of each stream whose name starts with one of these.
pub async fn beginnings(sql: Scoped<'_, impl Sql>, prefixes: &[String]) -> Result<Vec<u64>, StoreError> {
    let statement = "
        SELECT DISTINCT position FROM unnest($2) AS wanted (prefix), LATERAL (
            SELECT position FROM countersign.events
            WHERE ledger = $1 AND stream >= prefix AND stream < prefix || '~' AND version = 1
            ORDER BY stream OFFSET 0
        ) AS first";
    sql.rows(statement, &[&prefixes]).await?.iter().map(|row| count(row, "position")).collect()
}

/// The latest thousand refusals of commands on a request, or as many as fit in a page, in position order.
pub async fn refusals(sql: Scoped<'_>, id: RequestId) -> Result<Vec<Entry>, StoreError> {
    under(sql, &Stream::refusals_of(id), "", 1000, u64::MAX).await
}

/// The latest comments on a request, or as many as fit in a page, in position order.
pub async fn comments(
    sql: Scoped<'_, impl Sql>,
    id: RequestId,
    limit: u64,
) -> Result<Vec<Entry>, StoreError> {
    under(sql, &Stream::comments_on(id), "", limit, u64::MAX).await
}

/// Those of the requests that have a comment.
pub async fn commented(sql: Scoped<'_>, ids: &[RequestId]) -> Result<Vec<RequestId>, StoreError> {
    let statement = "
        SELECT nth FROM unnest($2) WITH ORDINALITY AS wanted (prefix, nth), LATERAL (
            SELECT FROM countersign.events WHERE ledger = $1 AND stream > prefix AND stream < prefix || '~'
            ORDER BY stream LIMIT 1
        ) AS first";
    let prefixes = Vec::from_iter(ids.iter().map(|id| Stream::comments_on(*id)));
    sql.rows(statement, &[&prefixes]).await?.iter().map(|row| asked(ids, row).copied()).collect()
}

/// The last page of an owner's grants and revocations before a position, in position order.
pub async fn grants(sql: Scoped<'_>, owner: &Name, before: Position) -> Result<Vec<Entry>, StoreError> {
    under(sql, &Stream::grants_of(owner), "", u64::MAX, before.0).await
}

/// The latest thousand records whose leaves hold a text, or as many as fit in a page, in position order. It looks
/// through every record (one for each import, statement, profile, offered key and download), and no other event.
pub async fn records(sql: Scoped<'_>, text: &str) -> Result<Vec<Entry>, StoreError> {
    under(sql, "record:", text, 1000, u64::MAX).await
}

/// The last releases before a position, or as many as fit in a page, in position order.
pub async fn releases(sql: Scoped<'_>, before: Position, limit: u64) -> Result<Vec<Entry>, StoreError> {
    under(sql, "release:", "", limit, before.0).await
}

pub async fn release(sql: Scoped<'_>, id: ReleaseId) -> Result<Option<Entry>, StoreError> {
    let statement = format!("SELECT {ENTRY} FROM countersign.events WHERE ledger = $1 AND stream = $2");
    Ok(entries(&sql.rows(&statement, &[&Stream::Release(id).to_string()]).await?)?.pop())
}

/// The events about one entry, statement or finding, or the latest that fit in a page, in position order.
pub async fn in_the_books(sql: Scoped<'_, impl Sql>, id: EntryId) -> Result<Vec<Entry>, StoreError> {
    under(sql, &Stream::in_the_books(id), "", u64::MAX, u64::MAX).await
}

/// The last events before a position, of the streams whose names start with `prefix`, whose leaves hold `text`.
async fn under(
    sql: Scoped<'_, impl Sql>,
    prefix: &str,
    text: &str,
    limit: u64,
    before: u64,
) -> Result<Vec<Entry>, StoreError> {
    // Sorting outside the subquery keeps the planner from walking the whole log backwards.
    let query = format!(
        "SELECT {ENTRY} FROM (
            SELECT * FROM (
                SELECT * FROM countersign.events WHERE ledger = $1 AND stream > $2 AND stream < $2 || '~' OFFSET 0
            ) AS matching WHERE position < $4 AND strpos(leaf, $5) > 0 ORDER BY position DESC LIMIT $3
        ) AS events"
    );
    let statement = up_to(PAGE_BYTES, "position DESC", &query) + " ORDER BY position";
    entries(&sql.rows(&statement, &[&prefix, &bigint(limit), &bigint(before), &text]).await?)
}

/// A place in the log when it is ordered by stream and version. The default is before its start.
#[derive(Default)]
pub struct StreamCursor {
    stream: String,
    version: i64,
}

impl StreamCursor {
    /// The next page of the events that meet a condition on `$4`. It is empty at the end.
    async fn advance(
        &mut self,
        sql: Scoped<'_, impl Sql>,
        condition: &str,
        value: u64,
    ) -> Result<Vec<Entry>, StoreError> {
        let query = format!(
            "SELECT stream, version, {ENTRY} FROM countersign.events
             WHERE ledger = $1 AND (stream, version) > ($2, $3) AND {condition}
             ORDER BY stream, version LIMIT {PAGE_ROWS}"
        );
        let statement = up_to(PAGE_BYTES, "stream, version", &query) + " ORDER BY stream, version";
        let rows = sql.rows(&statement, &[&self.stream, &self.version, &bigint(value)]).await?;
        if let Some(last) = rows.last() {
            (self.stream, self.version) = (last.try_get("stream")?, last.try_get("version")?);
        }
        entries(&rows)
    }

    /// Before the books' first event, or after those of every id that starts like this.
    pub fn in_the_books(after: Option<&str>) -> Self {
        Self { stream: after.map_or("bank:".into(), |id| format!("bank:{id}~")), version: 0 }
    }

    /// The next page of the books' events. It is empty at the end.
    pub async fn next_in_the_books(&mut self, sql: Scoped<'_, impl Sql>) -> Result<Vec<Entry>, StoreError> {
        self.advance(sql, "stream < 'bank:~' AND position + 0 < $4", u64::MAX).await
    }

    /// The next page of the log's first `size` events. It is empty at the end.
    pub async fn next_page(
        &mut self,
        sql: Scoped<'_, impl Sql>,
        size: u64,
    ) -> Result<Vec<Entry>, StoreError> {
        // Adding zero keeps the planner off the index on positions.
        self.advance(sql, "position + 0 < $4", size).await
    }
}

/// Reads the ledger's own stream up to a version, an event at a time.
pub struct LedgerStream {
    cursor: StreamCursor,
    page: vec::IntoIter<Entry>,
    last: Version,
}

impl LedgerStream {
    pub fn through(last: Version) -> Self {
        let cursor = StreamCursor { stream: Stream::Ledger.to_string(), version: 0 };
        Self { cursor, page: vec::IntoIter::default(), last }
    }

    pub async fn next(&mut self, sql: Scoped<'_, impl Sql>) -> Result<Option<Entry>, StoreError> {
        if self.page.len() == 0 && self.cursor.version < bigint(self.last.0) {
            self.page =
                self.cursor.advance(sql, "stream = $2 AND version <= $4", self.last.0).await?.into_iter();
        }
        Ok(self.page.next())
    }
}

/// Tells one state of the ledger's own stream from another. The version alone would not: after a rollback or a
/// restore, other events may come to have the same versions.
#[derive(PartialEq)]
pub struct Revision {
    pub version: Version,
    /// The transaction that wrote the last event, and the start of its leaf, which holds its position and time.
    tag: String,
}

pub async fn revision(sql: Scoped<'_, impl Sql>) -> Result<Revision, StoreError> {
    let statement = "SELECT version, xmin::text || substr(leaf, 1, 200) AS tag FROM countersign.events
                     WHERE ledger = $1 AND stream = 'ledger' ORDER BY version DESC LIMIT 1";
    let row = sql.row(statement, &[]).await?;
    Ok(Revision { version: Version(count(&row, "version")?), tag: row.try_get("tag")? })
}

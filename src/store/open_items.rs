//! Finds what is still open between the bank and the ledger, and the payees whom a bank's text could name.

use chrono::{DateTime, Utc};
use tokio_postgres::Row;
use uuid::Uuid;

use super::lookup::{ensure_projected, rows};
use super::parameter::{bigint, key, time};
use super::sql::count;
use super::{Scoped, StoreError};
use crate::domain::open_items::{NOTEWORTHY, UNEXPLAINED};
use crate::domain::{EntryId, Position, Pseudonym, RequestId, Timestamp};

/// The unexplained entries, and all that is noteworthy in the books, in the order of their ids.
pub async fn in_the_books(
    sql: Scoped<'_>,
    after: Option<EntryId>,
    limit: u64,
) -> Result<Vec<EntryId>, StoreError> {
    let statement = "
        SELECT request FROM (
            SELECT request FROM countersign.marks WHERE ledger = $1 AND key BETWEEN $2 AND $3 AND position = 0
            UNION
            SELECT request FROM countersign.marks WHERE ledger = $1 AND key = $4
        ) AS found WHERE $5 IS NULL OR request > $5 ORDER BY request LIMIT $6";
    let (first, last, after) = (key(*UNEXPLAINED.start()), key(*UNEXPLAINED.end()), after.map(|id| id.0));
    // Without a projection, the books would seem to have no finding.
    ensure_projected(sql).await?;
    let found = rows(sql, statement, &[&first, &last, &key(NOTEWORTHY), &after, &bigint(limit)]).await?;
    found.iter().map(|row| Ok(EntryId(row.try_get("request")?))).collect()
}

/// A place among the unbooked payments.
pub type Place = (Timestamp, Position);

/// The unbooked payments beyond a place, in order.
pub async fn unbooked(
    sql: Scoped<'_>,
    after: Place,
    limit: u64,
) -> Result<Vec<(Place, RequestId)>, StoreError> {
    let statement = "
        SELECT unbooked_at AS at, position, request FROM countersign.request_states
        WHERE ledger = $1 AND unbooked_at IS NOT NULL AND (unbooked_at, position) > ($2, $3)
        ORDER BY unbooked_at, position LIMIT (SELECT $4)";
    let read = |row: &Row| {
        let place = (row.try_get::<_, DateTime<Utc>>("at")?.into(), Position(count(row, "position")?));
        Ok((place, RequestId(row.try_get("request")?)))
    };
    let found = rows(sql, statement, &[&time(after.0), &bigint(after.1.0), &bigint(limit)]).await?;
    found.iter().map(read).collect()
}

/// One spelling of each payee that any request has, in the order of their pseudonyms.
pub async fn payee_names(
    sql: Scoped<'_>,
    after: Option<Pseudonym>,
    limit: u64,
) -> Result<Vec<(Pseudonym, String)>, StoreError> {
    let statement = "SELECT * FROM countersign.payees_after($1, $2, $3)";
    let read = |row: &Row| Ok((Pseudonym(row.try_get::<_, Uuid>("key")?.into_bytes()), row.try_get("name")?));
    let after = after.map(key).unwrap_or_default();
    rows(sql, statement, &[&after, &bigint(limit)]).await?.iter().map(read).collect()
}

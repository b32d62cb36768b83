//! A ledger's head, and the lock that makes a transaction its one writer.

use std::time::Duration;

use chrono::{DateTime, Utc};
use tokio_postgres::Row;

use super::log::{Entry, PAGE_BYTES};
use super::parameter::{bigint, milliseconds};
use super::sql::count;
use super::{Scoped, Sql, StoreError};
use crate::domain::{Position, Timestamp};
use crate::evidence::Tree;

/// How long a writer waits for another transaction to let go of the ledger.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a transaction of ours may hold the ledger while its process is silent.
const HOLDER_TIMEOUT: Duration = Duration::from_secs(20);
/// Further behind than this many events, starting afresh is cheaper than catching up.
const MAX_MISSED: i32 = 4096;

#[derive(Debug, Clone, PartialEq)]
pub struct Head {
    pub tree: Tree,
    pub at: Timestamp,
}

/// What a batch is decided against. Its commit goes through only while this is still so.
#[derive(Debug, Clone, PartialEq)]
pub struct Guard {
    pub head: Head,
    /// How often the projection has been rebuilt.
    pub rebuilds: i64,
}

/// Whose transaction takes the lock.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    /// PostgreSQL ends it if this process falls silent.
    Ledger,
    Application,
}

impl Holder {
    pub(super) fn idle_timeout_ms(self) -> Option<i32> {
        (self == Self::Ledger).then(|| milliseconds(HOLDER_TIMEOUT))
    }
}

fn from_row(row: &Row) -> Result<Head, StoreError> {
    let tree = Tree::from_frontier(count(row, "size")?, row.try_get("frontier")?);
    let tree = tree.ok_or_else(|| StoreError::Corrupt("the ledger's head is malformed".into()))?;
    Ok(Head { tree, at: row.try_get::<_, DateTime<Utc>>("at")?.into() })
}

pub async fn read(sql: Scoped<'_, impl Sql>) -> Result<Head, StoreError> {
    let statement = "SELECT * FROM countersign.heads WHERE ledger = $1 ORDER BY size DESC LIMIT 1";
    from_row(&sql.row(statement, &[]).await?)
}

/// Holds the ledger until the transaction ends.
pub async fn lock(sql: Scoped<'_, impl Sql>, holder: Holder) -> Result<Guard, StoreError> {
    Ok(lock_and_read_since(sql, holder, None).await?.0)
}

/// The same, for a writer that knows the log up to a size. The leaves that it has missed come in the same answer, so
/// that others do not wait for a second one. There are none if it is far behind, and at most a page.
pub async fn lock_and_read_since(
    sql: Scoped<'_, impl Sql>,
    holder: Holder,
    known: Option<u64>,
) -> Result<(Guard, Vec<Entry>), StoreError> {
    let statement = format!(
        "SELECT *, countersign.missed_leaves($1, $4, size, {MAX_MISSED}, {PAGE_BYTES}) AS missed
         FROM countersign.lock_head($1, $2, $3)"
    );
    let (lock_timeout, idle_timeout) = (milliseconds(LOCK_TIMEOUT), holder.idle_timeout_ms());
    let row = sql.row(&statement, &[&lock_timeout, &idle_timeout, &known.map(bigint)]).await?;
    let leaves = (known.unwrap_or(0)..).zip(row.try_get::<_, Vec<String>>("missed")?);
    let missed = leaves.map(|(nth, leaf)| Entry { position: Position(nth), leaf, content: None });
    Ok((Guard { head: from_row(&row)?, rebuilds: row.try_get("rebuilds")? }, missed.collect()))
}

/// Describes the database session that holds the ledger, if one does, and ends it if it is a stalled one of ours.
///
/// PostgreSQL's own time-out covers only the gaps between statements. A process that is paused in the middle of
/// sending a statement, or of reading an answer, would keep the lock for ever.
pub async fn examine_holder(sql: Scoped<'_, impl Sql>) -> Result<Option<String>, StoreError> {
    let locker = "SELECT xmax::text FROM countersign.locks WHERE ledger = $1";
    let transaction: String = sql.row(locker, &[]).await?.try_get(0)?;
    // On Citus the lock is a worker's, which holds it on behalf of the session that we want.
    let on_citus = "citus_stat_activity WHERE NOT is_worker_query AND global_pid IN (
        SELECT global_pid FROM citus_stat_activity WHERE is_worker_query AND backend_xid::text = $1)";
    let citus = sql.unscoped.rows("SELECT FROM pg_extension WHERE extname = 'citus'", &[]).await?;
    let sessions = if citus.is_empty() { "pg_stat_activity WHERE backend_xid::text = $1" } else { on_citus };
    let statement = format!(
        "SELECT format('process %s (%L, user %s), %s since %s', pid, application_name, usename, state, xact_start),
                CASE WHEN (application_name, usename) = (current_setting('application_name'), session_user)
                      AND state = 'active' AND wait_event_type = 'Client'
                      AND query_start < now() - $2 * interval '1 millisecond'
                THEN pg_terminate_backend(pid) END
         FROM {sessions}"
    );
    let rows = sql.unscoped.rows(&statement, &[&transaction, &milliseconds(HOLDER_TIMEOUT)]).await?;
    Ok(rows.first().map(|row| row.try_get(0)).transpose()?)
}

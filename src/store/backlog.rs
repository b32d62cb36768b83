//! What is waiting in a ledger. The cost of finding out does not grow with its history.

use std::collections::BTreeMap;

use tokio_postgres::Row;

use super::sql::count;
use super::{Scoped, StoreError, head};

/// The earliest request in a state is one descent of an index. The outer limit keeps the planner from making a
/// join of it, which may read every request.
const OLDEST: &str = "
    SELECT name, greatest(0, extract(epoch FROM now() - min(oldest.created_at)))::bigint AS seconds
    FROM (VALUES ('pending', 'pending'), ('unclaimed', 'approved'), ('unclaimed', 'retryable'),
                 ('unknown_outcome', 'reconciliation_required')) AS stages (name, wanted)
    LEFT JOIN LATERAL (
        SELECT created_at FROM countersign.request_terms WHERE ledger = $1 AND position = (
            SELECT position FROM countersign.request_states
            WHERE ledger = $1 AND state = stages.wanted ORDER BY position LIMIT 1)
        LIMIT 1
    ) AS oldest ON true
    GROUP BY name";

const FOLLOWERS: &str = "SELECT name, next FROM countersign.followers WHERE ledger = $1";

const OUTBOX: &str = "
    SELECT target AS name, count(due_at) AS waiting, count(*) - count(due_at) AS given_up,
           greatest(0, extract(epoch FROM now() - min(due_at)))::bigint AS seconds
    FROM countersign.outbox WHERE ledger = $1 GROUP BY target";

pub struct Backlog {
    pub events: u64,
    /// By stage.
    pub oldest_seconds: BTreeMap<String, u64>,
    /// By follower, in events.
    pub follower_lag: BTreeMap<String, u64>,
    /// These three are by target, for the targets that have anything in the outbox.
    pub overdue_seconds: BTreeMap<String, u64>,
    pub waiting: BTreeMap<String, u64>,
    pub given_up: BTreeMap<String, u64>,
}

pub async fn read(sql: Scoped<'_>) -> Result<Backlog, StoreError> {
    let oldest = sql.rows(OLDEST, &[]).await?;
    let followers = sql.rows(FOLLOWERS, &[]).await?;
    let outbox = sql.rows(OUTBOX, &[]).await?;
    let events = head::read(sql).await?.tree.size();
    let lag = |(name, next): (String, u64)| (name, events.saturating_sub(next));
    Ok(Backlog {
        events,
        oldest_seconds: by_name(&oldest, "seconds")?,
        follower_lag: by_name(&followers, "next")?.into_iter().map(lag).collect(),
        overdue_seconds: by_name(&outbox, "seconds")?,
        waiting: by_name(&outbox, "waiting")?,
        given_up: by_name(&outbox, "given_up")?,
    })
}

fn by_name(rows: &[Row], column: &str) -> Result<BTreeMap<String, u64>, StoreError> {
    rows.iter().map(|row| Ok((row.try_get("name")?, count(row, column)?))).collect()
}

//! The list of ledgers, and their tokens.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};
use tokio_postgres::Row;

use super::sql::count;
use super::{LedgerId, Scoped, Sql, StoreError};
use crate::domain::{CredentialId, Digest};
use crate::evidence::Pepper;

pub async fn names(sql: &impl Sql) -> Result<Vec<String>, StoreError> {
    let rows = sql.rows("SELECT name FROM countersign.ledgers ORDER BY name", &[]).await?;
    rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

/// What tells whether a server has work to do on a ledger.
#[derive(Debug, PartialEq)]
pub struct Activity {
    /// The size of the log, and the right edge of its tree.
    pub head: (u64, Vec<u8>),
    /// Whether time has ended a wait, an approval or a lease. On a supplied clock, whether it could.
    pub has_due_requests: bool,
    pub has_due_deliveries: bool,
}

/// That of every ledger, by its name.
pub async fn activity(sql: &impl Sql, now: DateTime<Utc>) -> Result<HashMap<String, Activity>, StoreError> {
    // Citus needs the subqueries to refer to a table that is spread as theirs are. Each LIMIT keeps one on its index.
    let statement = "
        SELECT name, size, frontier,
               request.due_at IS NOT NULL AND (supplied_clock OR request.due_at <= $1) AS has_due_requests,
               delivery.due_at IS NOT NULL AS has_due_deliveries
        FROM countersign.locks JOIN countersign.ledgers USING (ledger)
        JOIN LATERAL (
            SELECT size, frontier FROM countersign.heads WHERE heads.ledger = locks.ledger
            ORDER BY size DESC LIMIT 1) AS head ON true
        LEFT JOIN LATERAL (
            SELECT due_at FROM countersign.request_states AS states
            WHERE states.ledger = locks.ledger AND due_at IS NOT NULL ORDER BY due_at LIMIT 1) AS request ON true
        LEFT JOIN LATERAL (
            SELECT due_at FROM countersign.outbox
            WHERE outbox.ledger = locks.ledger AND due_at <= now() AND leased_until <= now()
            ORDER BY target, due_at LIMIT 1) AS delivery ON true";
    let read = |row: &Row| {
        let activity = Activity {
            head: (count(row, "size")?, row.try_get("frontier")?),
            has_due_requests: row.try_get("has_due_requests")?,
            has_due_deliveries: row.try_get("has_due_deliveries")?,
        };
        Ok((row.try_get("name")?, activity))
    };
    sql.rows(statement, &[&now]).await?.iter().map(read).collect()
}

/// Those whose projection an earlier program made.
pub async fn upgrading(sql: &impl Sql) -> Result<Vec<String>, StoreError> {
    let statement =
        "SELECT name FROM countersign.ledgers JOIN countersign.upgrading USING (ledger) ORDER BY name";
    sql.rows(statement, &[]).await?.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

pub async fn upgraded(sql: Scoped<'_>) -> Result<(), StoreError> {
    sql.rows("DELETE FROM countersign.upgrading WHERE ledger = $1", &[]).await.map(drop)
}

pub async fn find(sql: &impl Sql, name: &str) -> Result<Option<(LedgerId, Pepper)>, StoreError> {
    let statement = "SELECT ledger, pepper FROM countersign.ledgers WHERE name = $1";
    let rows = sql.rows(statement, &[&name]).await?;
    rows.first().map(|row| Ok((LedgerId(row.try_get(0)?), Pepper::new(row.try_get(1)?)))).transpose()
}

/// Adds a ledger with an empty log, or returns `None` if the name is taken.
pub async fn create(
    sql: &impl Sql,
    name: &str,
    pepper: &[u8],
    supplied_clock: bool,
) -> Result<Option<LedgerId>, StoreError> {
    let statement = "
        WITH new AS (
            INSERT INTO countersign.ledgers (name, pepper) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING ledger
        ), lock AS (
            INSERT INTO countersign.locks (ledger, supplied_clock) SELECT ledger, $3 FROM new
        ), head AS (
            INSERT INTO countersign.heads (ledger, size, frontier, at) SELECT ledger, 0, '', 'epoch' FROM new
        )
        INSERT INTO countersign.projected SELECT ledger FROM new RETURNING ledger";
    let rows =
        sql.rows(statement, &[&name, &pepper, &supplied_clock]).await.map_err(StoreError::in_projection)?;
    rows.first().map(|row| Ok(LedgerId(row.try_get(0)?))).transpose()
}

/// The credential whose token has this hash.
pub async fn credential(sql: Scoped<'_>, hash: Digest) -> Result<Option<CredentialId>, StoreError> {
    let statement = "SELECT credential FROM countersign.tokens WHERE ledger = $1 AND sha256 = $2";
    let rows = sql.rows(statement, &[&hash.to_string()]).await?;
    Ok(rows.first().map(|row| row.try_get::<_, &str>(0)).transpose()?.and_then(|id| id.parse().ok()))
}

/// Those of these hashes that belong to a token of one of these ledgers.
pub async fn issued(
    sql: &impl Sql,
    names: &[String],
    hashes: &[String],
) -> Result<HashSet<String>, StoreError> {
    let ledgers = "SELECT ledger FROM countersign.ledgers WHERE name = ANY($1)";
    let tokens = "SELECT sha256 FROM countersign.tokens WHERE ledger = $1 AND sha256 = ANY($2)";
    let mut issued = HashSet::new();
    for row in sql.rows(ledgers, &[&names]).await? {
        let ledger = LedgerId(row.try_get(0)?);
        for row in ledger.on(sql).rows(tokens, &[&hashes]).await? {
            issued.insert(row.try_get(0)?);
        }
    }
    Ok(issued)
}

//! The stored positions of those who follow the log.

use super::log::{self, Entry};
use super::parameter::bigint;
use super::sql::count;
use super::{Scoped, Sql, StoreError};
use crate::domain::Position;

/// Gives a follower its first position, unless it has one.
pub async fn enrol(sql: Scoped<'_>, name: &str, start: Position) -> Result<(), StoreError> {
    let statement =
        "INSERT INTO countersign.followers (ledger, name, next) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    sql.rows(statement, &[&name, &bigint(start.0)]).await.map(drop)
}

/// The first position that a follower has not handled, and the first that the log does not have.
pub async fn progress(sql: Scoped<'_>, name: &str) -> Result<(Position, Position), StoreError> {
    let statement = "
        SELECT size, coalesce((SELECT next FROM countersign.followers WHERE ledger = $1 AND name = $2), 0) AS next
        FROM countersign.heads WHERE ledger = $1 ORDER BY size DESC LIMIT 1";
    let row = sql.row(statement, &[&name]).await?;
    Ok((Position(count(&row, "next")?), Position(count(&row, "size")?)))
}

/// Holds a follower until the transaction ends, and moves it past the events that are returned.
pub async fn take(sql: Scoped<'_, impl Sql>, name: &str, limit: u64) -> Result<Vec<Entry>, StoreError> {
    let lock = "INSERT INTO countersign.followers (ledger, name, next) VALUES ($1, $2, 0)
                ON CONFLICT (ledger, name) DO UPDATE SET next = followers.next RETURNING next";
    let rows = sql.rows(lock, &[&name]).await?;
    let next = rows.first().map_or(Ok(0), |row| count(row, "next"))?;
    let entries = log::page(sql, Position(next), limit).await?;
    if let Some(last) = entries.last() {
        move_to(sql, name, last.position.next()).await?;
    }
    Ok(entries)
}

/// Holds a follower until the transaction ends, and sets its position.
pub async fn move_to(sql: Scoped<'_, impl Sql>, name: &str, next: Position) -> Result<(), StoreError> {
    let statement = "INSERT INTO countersign.followers (ledger, name, next) VALUES ($1, $2, $3)
                     ON CONFLICT (ledger, name) DO UPDATE SET next = excluded.next";
    sql.rows(statement, &[&name, &bigint(next.0)]).await.map(drop)
}

/// Tells one transaction from another. Like any statement, it fails in one where another has failed.
pub async fn transaction_id(sql: &impl Sql) -> Result<Option<String>, StoreError> {
    let rows = sql.rows("SELECT pg_current_xact_id()::text", &[]).await?;
    Ok(rows.first().map(|row| row.try_get(0)).transpose()?)
}

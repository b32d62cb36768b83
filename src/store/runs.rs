//! Reads payment runs from the projection. A run has no row of its own: it is the requests that name it.

use rust_decimal::Decimal;
use tokio_postgres::Row;

use super::lookup::{ensure_projected, rows};
use super::parameter::{self, bigint};
use super::sql::count;
use super::{Scoped, StoreError};
use crate::domain::{Currency, Name, ParseError, Position, State, keys};

/// The last runs to begin before a position, the latest first, each with the position of its first request.
pub async fn before(
    sql: Scoped<'_>,
    position: Position,
    limit: u64,
) -> Result<Vec<(String, Position)>, StoreError> {
    let statement = "SELECT * FROM countersign.runs_before($1, $2, $3)";
    let found = rows(sql, statement, &[&bigint(position.0), &bigint(limit)]).await?;
    if found.is_empty() {
        ensure_projected(sql).await?;
    }
    found.iter().map(|row| Ok((row.try_get("name")?, Position(count(row, "began")?)))).collect()
}

/// The requests of a run that are alike in all that a list of runs tells apart.
pub struct Group {
    pub is_visible: bool,
    pub state: State,
    pub is_returned: bool,
    pub requested_by: Name,
    pub total: Option<(Currency, Decimal)>,
    pub requests: usize,
    pub first: Position,
}

/// `standings` are those of the reader, or `None` for one who sees everything.
pub async fn groups(
    sql: Scoped<'_>,
    run: &str,
    standings: &Option<Vec<String>>,
) -> Result<Vec<Group>, StoreError> {
    // The lateral join makes each state one descent of the index, even on a table with no statistics. The cap keeps
    // a sum within what a `Decimal` holds.
    let statement = "
        SELECT is_visible, state, requested_by, currency,
               position IN (SELECT position FROM countersign.marks WHERE ledger = $1 AND key = $4) AS is_returned,
               least(sum(amount), 1e24) AS total, count(*) AS requests, min(position) AS first
        FROM countersign.request_terms AS terms, LATERAL (
            SELECT state, $3 IS NULL OR string_to_array(audience, E'\\n') && $3 AS is_visible
            FROM countersign.request_states WHERE ledger = $1 AND position = terms.position LIMIT 1
        ) AS states
        WHERE ledger = $1 AND run = $2
        GROUP BY 1, 2, 3, 4, 5";
    rows(sql, statement, &[&run, standings, &parameter::key(keys::returned(run))])
        .await?
        .iter()
        .map(group)
        .collect()
}

fn group(row: &Row) -> Result<Group, StoreError> {
    let damaged = |error: ParseError| StoreError::Corrupt(format!("a row of the projection: {error}"));
    let currency = row.try_get::<_, Option<&str>>("currency")?.map(str::parse::<Currency>);
    Ok(Group {
        is_visible: row.try_get("is_visible")?,
        state: row.try_get::<_, &str>("state")?.parse().map_err(damaged)?,
        is_returned: row.try_get("is_returned")?,
        requested_by: row.try_get::<_, &str>("requested_by")?.parse().map_err(damaged)?,
        total: currency.transpose().map_err(damaged)?.zip(row.try_get("total")?),
        requests: count(row, "requests")? as usize,
        first: Position(count(row, "first")?),
    })
}

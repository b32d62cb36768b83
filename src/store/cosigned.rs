//! The checkpoints that witnesses have cosigned: the longest of each ten minutes.

use super::parameter::bigint;
use super::sql::count;
use super::{Scoped, StoreError};

pub async fn keep(sql: Scoped<'_>, size: u64, note: &str) -> Result<(), StoreError> {
    let statement = "
        INSERT INTO countersign.cosigned (ledger, period, size, note)
        VALUES ($1, date_bin('10 minutes', now(), timestamptz 'epoch'), $2, $3)
        ON CONFLICT (ledger, period) DO UPDATE SET size = excluded.size, note = excluded.note
        WHERE (cosigned.size, length(cosigned.note)) < (excluded.size, length(excluded.note))";
    sql.rows(statement, &[&bigint(size), &note]).await.map(drop)
}

/// The next `limit` after this one, each with its number. The numbers are seconds since 1970.
pub async fn page(sql: Scoped<'_>, after: u64, limit: u64) -> Result<Vec<(u64, String)>, StoreError> {
    let statement = "
        SELECT extract(epoch FROM period)::bigint AS number, note FROM countersign.cosigned
        WHERE ledger = $1 AND period > to_timestamp($2) ORDER BY period LIMIT $3";
    let rows = sql.rows(statement, &[&bigint(after.min(u32::MAX.into())), &bigint(limit)]).await?;
    rows.iter().map(|row| Ok((count(row, "number")?, row.try_get("note")?))).collect()
}

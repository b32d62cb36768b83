//! The running totals' share of a [comparison](super).
//!
//! Their twin has a row for each amount that was added. Writers only ever add amounts, so a wrong hour is put right by
//! taking what it holds now, less what it held at the start of the comparison, plus what the replay says of that moment.

use crate::store::{Connection, Scoped, Sql, StoreError};

pub const TABLE: &str = "hourly_totals";

pub const CREATE_TWIN: &str = "
    CREATE TEMP TABLE both_hourly_totals (key uuid, hour timestamptz, at timestamptz, amount numeric, sign integer)
    ON COMMIT DROP;";

/// The amounts of a stored row. If they do not add up to its total there is also a null one, which no replay has.
const AMOUNTS: &str = "
    LATERAL (
        SELECT * FROM unnest(ats, amounts)
        UNION ALL
        SELECT NULL, NULL WHERE total IS DISTINCT FROM (SELECT sum(amount) FROM unnest(amounts) AS amount)
    ) AS added (at, amount)";

/// All of the twin's rows for the hours that differ.
pub const OF_WRONG_HOURS: &str = "
    SELECT * FROM pg_temp.both_hourly_totals WHERE (key, hour) IN (
        SELECT key, hour FROM pg_temp.both_hourly_totals
        GROUP BY key, hour, at HAVING sum(amount * sign) IS DISTINCT FROM 0)";

/// The statement that puts stored rows into the twin.
pub fn copy(stored: &str) -> String {
    format!(
        "INSERT INTO pg_temp.both_hourly_totals SELECT key, hour, at, amount, -1 FROM {stored}, {AMOUNTS}"
    )
}

pub async fn are_wrong(connection: &Connection) -> Result<bool, StoreError> {
    Ok(!connection.rows("SELECT FROM pg_temp.odd_hourly_totals LIMIT 1", &[]).await?.is_empty())
}

/// Writes the wrong hours anew. The caller holds the ledger.
pub async fn install(sql: Scoped<'_, Connection>) -> Result<(), StoreError> {
    let wrong_hours = "(SELECT DISTINCT key, hour FROM pg_temp.odd_hourly_totals) AS wrong";
    let add_present = format!(
        "INSERT INTO pg_temp.odd_hourly_totals SELECT key, hour, at, amount, 1
         FROM countersign.hourly_totals JOIN {wrong_hours} USING (key, hour), {AMOUNTS} WHERE ledger = $1"
    );
    let delete = format!(
        "DELETE FROM countersign.hourly_totals AS stored USING {wrong_hours}
         WHERE ledger = $1 AND (stored.key, stored.hour) = (wrong.key, wrong.hour)"
    );
    // Equal amounts cancel before any is added, so that a stored NaN spoils no sum.
    let insert = "
        INSERT INTO countersign.hourly_totals (ledger, key, hour, part, total, ats, amounts)
        SELECT $1, key, hour, part, sum(amount), array_agg(at), array_agg(amount) FROM (
            SELECT key, hour, at, sum(amount * times) AS amount,
                   (row_number() OVER (PARTITION BY key, hour) - 1) / countersign.amounts_in_a_part() AS part
            FROM (
                SELECT key, hour, at, amount, sum(sign) AS times FROM pg_temp.odd_hourly_totals
                GROUP BY key, hour, at, amount HAVING sum(sign) <> 0
            ) AS uncancelled GROUP BY key, hour, at
        ) AS added GROUP BY key, hour, part ORDER BY key, hour, part";
    for statement in [&add_present, &delete, insert] {
        sql.rows(statement, &[]).await?;
    }
    Ok(())
}

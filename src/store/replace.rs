//! Finds where the stored projection differs from a replay, and puts the replay's rows in those places.
//!
//! Each table has a temporary twin that holds the stored rows with the sign -1 and the replayed rows with
//! +1. Rows that agree cancel out. What is left is small, unless the damage is large, so a writer waits
//! only for that. Everything here runs inside one transaction.

use uuid::Uuid;

use super::parameter::bigint;
use super::projection::{Columns, Rows};
pub use super::schema::restore_projections;
use super::sql::count;
use super::{Connection, LedgerId, Sql, StoreError};
use crate::domain::RequestId;

struct Table {
    name: &'static str,
    /// Its primary key and all of its columns, less the ledger.
    key: &'static str,
    columns: String,
}

const TOTALS: &str = "hourly_totals";
/// Sorts stay in memory. The planner needs only the twins' sizes, which a small sample gives.
const SETTINGS: &str = "SET LOCAL work_mem = '64MB'; SET LOCAL default_statistics_target = 1;";

/// The totals come last, because they are added up from the marks.
fn tables() -> Vec<Table> {
    let listed =
        |rows: Columns<'_>| Table { name: rows.table, key: rows.key, columns: rows.names.join(", ") };
    let totals = Table { name: TOTALS, key: "key, hour", columns: "key, hour, amount".into() };
    Rows::default().put().into_iter().map(listed).chain([totals]).collect()
}

pub struct Comparison<'a> {
    connection: &'a Connection,
    ledger: LedgerId,
    /// The size of the log at the moment at which the stored rows were copied.
    pub size: u64,
    /// Whether the projection then counted as whole.
    is_whole: bool,
}

/// Rows of one table, about one request, that are stored wrongly, missing or extra.
pub struct Mismatch {
    pub table: &'static str,
    pub request: Option<RequestId>,
}

impl<'a> Comparison<'a> {
    /// Copies the stored rows. One statement reads them and the head, so they are of one moment. Outside a snapshot,
    /// Citus reads the head last, which only makes more rows look wrong.
    pub async fn start(connection: &'a Connection, ledger: LedgerId) -> Result<Self, StoreError> {
        let (mut create, mut copies) = (SETTINGS.to_owned(), Vec::new());
        for Table { name, columns, .. } in tables() {
            create += &format!(
                "CREATE TEMP TABLE both_{name} ON COMMIT DROP AS
                 SELECT {columns}, 1 AS sign FROM countersign.{name} WITH NO DATA;"
            );
            // A replay has one row for an hour, whatever its parts, and none where all requests ended unpaid.
            let stored = match name {
                TOTALS => format!(
                    "SELECT key, hour, sum(amount), -1 FROM countersign.{name} WHERE ledger = $1
                     GROUP BY 1, 2 HAVING sum(amount) <> 0"
                ),
                _ => format!("SELECT {columns}, -1 FROM countersign.{name} WHERE ledger = $1"),
            };
            copies.push(format!("copy_{name} AS (INSERT INTO pg_temp.both_{name} {stored})"));
        }
        connection.execute(&create).await.map_err(StoreError::in_projection)?;
        let copy = format!(
            "WITH {} SELECT size, projected.ledger IS NOT NULL AS is_whole
             FROM countersign.heads LEFT JOIN countersign.projected USING (ledger) WHERE ledger = $1",
            copies.join(", ")
        );
        let row = connection.row(&copy, &[ledger.parameter()]).await.map_err(StoreError::in_projection)?;
        Ok(Self { connection, ledger, size: count(&row, "size")?, is_whole: row.try_get("is_whole")? })
    }

    /// Adds rows of the replay of the first `size` events.
    pub async fn add(&self, rows: &Rows) -> Result<(), StoreError> {
        self.insert("both", rows).await
    }

    async fn insert(&self, twin: &str, rows: &Rows) -> Result<(), StoreError> {
        for Columns { table, arrays, .. } in rows.put().into_iter().filter(|rows| !rows.is_empty) {
            // In a FROM clause, `unnest` would first store each array's elements.
            let columns = Vec::from_iter((1..=arrays.len()).map(|nth| format!("unnest(${nth})")));
            let insert = format!("INSERT INTO pg_temp.{twin}_{table} SELECT {}, 1", columns.join(", "));
            self.connection.rows(&insert, &arrays).await?;
        }
        Ok(())
    }

    /// Call it once, after the last rows.
    pub async fn cancel_out(&self) -> Result<(), StoreError> {
        let mut statements = format!(
            "INSERT INTO pg_temp.both_{TOTALS}
             SELECT key, date_bin('1 hour', at, 'epoch'), sum(amount), 1 FROM pg_temp.both_marks
             WHERE amount IS NOT NULL AND sign = 1 GROUP BY 1, 2;"
        );
        for Table { name, columns, .. } in tables() {
            // Where nothing was stored, nothing can cancel.
            statements += &format!(
                "DO $$ BEGIN IF EXISTS (SELECT FROM pg_temp.both_{name} WHERE sign < 0) THEN
                     CREATE TEMP TABLE odd_{name} ON COMMIT DROP AS SELECT {columns}, sum(sign) AS sign
                     FROM pg_temp.both_{name} GROUP BY {columns} HAVING sum(sign) <> 0;
                 ELSE
                     ALTER TABLE pg_temp.both_{name} RENAME TO odd_{name};
                 END IF; END $$;
                 ANALYZE pg_temp.odd_{name} (sign);"
            );
        }
        self.connection.execute(&statements).await
    }

    /// At most `limit` for each table.
    pub async fn mismatches(&self, limit: usize) -> Result<Vec<Mismatch>, StoreError> {
        let mut found = Vec::new();
        for Table { name, .. } in tables() {
            let request = if name == TOTALS { "NULL::uuid" } else { "request" };
            let statement =
                format!("SELECT DISTINCT {request} FROM pg_temp.odd_{name} ORDER BY 1 LIMIT {limit}");
            for row in self.connection.rows(&statement, &[]).await? {
                let request = row.try_get::<_, Option<Uuid>>(0)?.filter(|id| !id.is_nil());
                found.push(Mismatch { table: name, request: request.map(RequestId) });
            }
        }
        found.extend((!self.is_whole).then_some(Mismatch { table: "projected", request: None }));
        Ok(found)
    }

    /// Drops the replayed rows of the requests that were damaged and have moved on since, and returns
    /// those requests. The caller holds the ledger, and must [`Self::renew`] them.
    pub async fn outdated(&self) -> Result<Vec<RequestId>, StoreError> {
        let twins =
            Vec::from_iter(tables().into_iter().filter(|table| table.name != TOTALS).map(|table| table.name));
        let damaged =
            Vec::from_iter(twins.iter().map(|name| format!("SELECT request FROM pg_temp.odd_{name}")));
        let statement = format!(
            "SELECT request FROM ({}) AS damaged WHERE 'request:' || request IN (
                SELECT stream FROM countersign.events WHERE ledger = $1 AND position >= $2)",
            damaged.join(" UNION ")
        );
        let rows = self.connection.rows(&statement, &[self.ledger.parameter(), &bigint(self.size)]).await?;
        let ids: Vec<Uuid> = rows.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?;
        for name in twins.into_iter().filter(|_| !ids.is_empty()) {
            let delete = format!("DELETE FROM pg_temp.odd_{name} WHERE sign > 0 AND request = ANY ($1)");
            self.connection.rows(&delete, &[&ids]).await?;
        }
        Ok(ids.into_iter().map(RequestId).collect())
    }

    /// Adds the rows of outdated requests, as they stand now.
    pub async fn renew(&self, rows: &Rows) -> Result<(), StoreError> {
        self.insert("odd", rows).await
    }

    /// The caller holds the ledger. Readers see the old rows until the commit.
    pub async fn install(&self) -> Result<(), StoreError> {
        for Table { name, key, columns } in tables() {
            let of =
                |table: &str, list: &str| format!("({table}.{})", list.replace(", ", &format!(", {table}.")));
            // A wrong row that a writer has replaced since is right, and stays.
            let is_replaced = format!(
                "odd.sign > 0 OR {} IS NOT DISTINCT FROM {}",
                of("stored", &columns),
                of("odd", &columns)
            );
            let (is_replaced, right) = match name {
                TOTALS => (
                    "true".into(),
                    format!(
                        "SELECT key, hour, sum(amount) AS amount FROM (SELECT DISTINCT key, hour FROM pg_temp.odd_{name}) AS odd
                         JOIN countersign.marks USING (key)
                         WHERE ledger = $1 AND at >= hour AND at < hour + interval '1 hour' AND amount IS NOT NULL
                         GROUP BY 1, 2"
                    ),
                ),
                _ => (is_replaced, format!("SELECT {columns} FROM pg_temp.odd_{name} WHERE sign > 0")),
            };
            let delete = format!(
                "DELETE FROM countersign.{name} AS stored USING pg_temp.odd_{name} AS odd
                 WHERE stored.ledger = $1 AND {} = {} AND ({is_replaced})",
                of("stored", key),
                of("odd", key)
            );
            // An index fills fastest in its own order. A key that the projection had lost may be in the log twice.
            let insert = format!(
                "INSERT INTO countersign.{name} (ledger, {columns})
                 SELECT DISTINCT ON ({key}) $1, * FROM ({right}) AS rows ORDER BY {key}"
            );
            self.connection.rows(&delete, &[self.ledger.parameter()]).await?;
            self.connection.rows(&insert, &[self.ledger.parameter()]).await?;
        }
        let is_whole = "INSERT INTO countersign.projected VALUES ($1) ON CONFLICT DO NOTHING";
        let was_rebuilt = "UPDATE countersign.locks SET rebuilds = rebuilds + 1 WHERE ledger = $1";
        self.connection.rows(is_whole, &[self.ledger.parameter()]).await?;
        self.connection.rows(was_rebuilt, &[self.ledger.parameter()]).await.map(drop)
    }
}

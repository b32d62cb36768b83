//! Finds where the stored projection differs from a replay, and puts the replay's rows in those places.
//!
//! Each table has a temporary twin that holds the stored rows with the sign -1 and the replayed rows with
//! +1. Rows that agree cancel out. What is left is small, unless the damage is large, so a writer waits
//! only for that. Everything here runs inside one transaction.

mod totals;

use uuid::Uuid;

use super::head::Guard;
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

/// Sorts stay in memory. The planner needs only the twins' sizes, which a small sample gives.
const SETTINGS: &str = "SET LOCAL work_mem = '64MB'; SET LOCAL default_statistics_target = 1;";

/// All but the [`totals`], whose rows belong to no one request or event.
fn tables() -> [Table; 4] {
    Rows::default().put().map(|rows| Table {
        name: rows.table,
        key: rows.key,
        columns: rows.names.join(", "),
    })
}

pub struct Comparison<'a> {
    connection: &'a Connection,
    ledger: LedgerId,
    /// The size of the log at the moment at which the stored rows were copied.
    pub size: u64,
    /// Whether the projection then counted as whole.
    is_whole: bool,
    /// How often it had then been rebuilt.
    rebuilds: i64,
}

/// Rows of one table, about one request, that are stored wrongly, missing or extra.
pub struct Mismatch {
    pub table: &'static str,
    pub request: Option<RequestId>,
}

impl<'a> Comparison<'a> {
    /// Copies the stored rows. One statement reads them and the head, so they are of one moment. Outside a snapshot,
    /// Citus reads the head last, with the totals, which only makes more of the other rows look wrong.
    pub async fn start(connection: &'a Connection, ledger: LedgerId) -> Result<Self, StoreError> {
        let (mut create, mut copies) = ([SETTINGS, totals::CREATE_TWIN].concat(), Vec::new());
        for Table { name, columns, .. } in tables() {
            create += &format!(
                "CREATE TEMP TABLE both_{name} ON COMMIT DROP AS
                 SELECT {columns}, 1 AS sign FROM countersign.{name} WITH NO DATA;"
            );
            let stored = format!("SELECT {columns}, -1 FROM countersign.{name} WHERE ledger = $1");
            copies.push(format!("copy_{name} AS (INSERT INTO pg_temp.both_{name} {stored})"));
        }
        connection.execute(&create).await.map_err(StoreError::in_projection)?;
        let copy = format!(
            "WITH {}, stored AS MATERIALIZED (
                 SELECT size, rebuilds, projected.ledger IS NOT NULL AS is_whole, key, hour, total, ats, amounts
                 FROM countersign.heads JOIN countersign.locks USING (ledger)
                 LEFT JOIN countersign.projected USING (ledger) LEFT JOIN countersign.hourly_totals USING (ledger)
                 WHERE ledger = $1
             ), copy_totals AS ({})
             SELECT size, rebuilds, is_whole FROM stored LIMIT 1",
            copies.join(", "),
            totals::copy("stored")
        );
        let row = connection.row(&copy, &[ledger.parameter()]).await.map_err(StoreError::in_projection)?;
        let (is_whole, rebuilds) = (row.try_get("is_whole")?, row.try_get("rebuilds")?);
        Ok(Self { connection, ledger, size: count(&row, "size")?, is_whole, rebuilds })
    }

    /// Adds rows of the replay of the first `size` events.
    pub async fn add(&self, rows: &Rows) -> Result<(), StoreError> {
        for table in rows.put() {
            self.insert("both", table).await?;
        }
        self.insert("both", rows.amounts()).await
    }

    async fn insert(&self, twin: &str, rows: Columns<'_>) -> Result<(), StoreError> {
        if rows.is_empty {
            return Ok(());
        }
        // In a FROM clause, `unnest` would first store each array's elements.
        let columns = Vec::from_iter((1..=rows.arrays.len()).map(|nth| format!("unnest(${nth})")));
        let insert = format!("INSERT INTO pg_temp.{twin}_{} SELECT {}, 1", rows.table, columns.join(", "));
        self.connection.rows(&insert, &rows.arrays).await.map(drop)
    }

    /// Call it once, after the last rows.
    pub async fn cancel_out(&self) -> Result<(), StoreError> {
        let uncancelled = tables().map(|Table { name, columns, .. }| {
            let rows = format!(
                "SELECT {columns}, sum(sign) AS sign FROM pg_temp.both_{name} GROUP BY {columns} HAVING sum(sign) <> 0"
            );
            (name, rows)
        });
        let mut statements = String::new();
        for (name, odd) in uncancelled.into_iter().chain([(totals::TABLE, totals::OF_WRONG_HOURS.into())]) {
            // Where nothing was stored, nothing can cancel.
            statements += &format!(
                "DO $$ BEGIN IF EXISTS (SELECT FROM pg_temp.both_{name} WHERE sign < 0) THEN
                     CREATE TEMP TABLE odd_{name} ON COMMIT DROP AS {odd};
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
            let statement =
                format!("SELECT DISTINCT request FROM pg_temp.odd_{name} ORDER BY 1 LIMIT {limit}");
            for row in self.connection.rows(&statement, &[]).await? {
                let request = row.try_get::<_, Option<Uuid>>(0)?.filter(|id| !id.is_nil());
                found.push(Mismatch { table: name, request: request.map(RequestId) });
            }
        }
        if totals::are_wrong(self.connection).await? {
            found.push(Mismatch { table: totals::TABLE, request: None });
        }
        found.extend((!self.is_whole).then_some(Mismatch { table: "projected", request: None }));
        Ok(found)
    }

    /// Whether another rebuild may have mended the same totals since the start. This comparison must then be dropped, or
    /// they would be mended twice. The caller holds the ledger.
    pub async fn is_overtaken(&self, now: &Guard) -> Result<bool, StoreError> {
        Ok(now.rebuilds != self.rebuilds && totals::are_wrong(self.connection).await?)
    }

    /// Drops the replayed rows of the requests that were damaged and have moved on since, and returns
    /// those requests. The caller holds the ledger, and must [`Self::renew`] them.
    pub async fn outdated(&self) -> Result<Vec<RequestId>, StoreError> {
        let twins = tables().map(|table| table.name);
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
        for table in rows.put() {
            self.insert("odd", table).await?;
        }
        Ok(())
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
            let delete = format!(
                "DELETE FROM countersign.{name} AS stored USING pg_temp.odd_{name} AS odd
                 WHERE stored.ledger = $1 AND {} = {} AND ({is_replaced})",
                of("stored", key),
                of("odd", key)
            );
            // An index fills fastest in its own order. A key that the projection had lost may be in the log twice.
            let insert = format!(
                "INSERT INTO countersign.{name} (ledger, {columns})
                 SELECT DISTINCT ON ({key}) $1, {columns} FROM pg_temp.odd_{name} WHERE sign > 0 ORDER BY {key}"
            );
            self.connection.rows(&delete, &[self.ledger.parameter()]).await?;
            self.connection.rows(&insert, &[self.ledger.parameter()]).await?;
        }
        totals::install(self.ledger.on(self.connection)).await?;
        let is_whole = "INSERT INTO countersign.projected VALUES ($1) ON CONFLICT DO NOTHING";
        let was_rebuilt = "UPDATE countersign.locks SET rebuilds = rebuilds + 1 WHERE ledger = $1";
        self.connection.rows(is_whole, &[self.ledger.parameter()]).await?;
        self.connection.rows(was_rebuilt, &[self.ledger.parameter()]).await.map(drop)
    }
}

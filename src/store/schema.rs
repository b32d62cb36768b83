//! Brings the `countersign` schema up to date.

use super::{Connection, Sql, StoreError};

/// A migration's number is its place here, from 1. One that was released is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("../../schema/0001_log.sql"),
    include_str!("../../schema/0002_append_only.sql"),
    include_str!("../../schema/0003_lock_head.sql"),
    include_str!("../../schema/0004_append.sql"),
    include_str!("../../schema/0005_sign_ins.sql"),
    include_str!("../../schema/0006_followers.sql"),
    include_str!("../../schema/0007_outbox.sql"),
    include_str!("../../schema/0008_roles.sql"),
    include_str!("../../schema/0009_heads.sql"),
    include_str!("../../schema/0010_upgrading.sql"),
    include_str!("../../schema/0011_attachments.sql"),
    include_str!("../../schema/0012_outbox_stops.sql"),
    include_str!("../../schema/0013_cosigned.sql"),
    include_str!("../../schema/0014_open_items.sql"),
    include_str!("../../schema/0015_totals.sql"),
];

/// What can be made again at any time, and is after each migration.
const REPEATABLE: &[&str] = &[
    include_str!("../../schema/commit.sql"),
    include_str!("../../projections/requests.sql"),
    include_str!("../../projections/marks.sql"),
    include_str!("../../projections/totals.sql"),
    include_str!("../../projections/idempotency_keys.sql"),
    include_str!("../../projections/projected.sql"),
    include_str!("../../projections/views.sql"),
];

/// Processes that start together take turns. The number spells "countrsg".
const TAKE_TURNS: &str = "SELECT pg_advisory_xact_lock(x'636f756e74727367'::bigint)";

pub async fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    ensure_suitable(connection).await?;
    // The usual start changes nothing, and so needs no lock and no right to create.
    if applied(connection).await? == MIGRATIONS.len() {
        return Ok(());
    }
    connection.allow_long_statements();
    connection.begin().await?;
    connection.execute(TAKE_TURNS).await?;
    let applied = applied(connection).await?;
    if applied == 0 {
        create_schema(connection).await?;
    }
    for (number, migration) in (1_i32..).zip(MIGRATIONS).skip(applied) {
        connection.execute(migration).await?;
        connection.rows("INSERT INTO countersign.migrations (number) VALUES ($1)", &[&number]).await?;
    }
    if applied < MIGRATIONS.len() {
        create_repeatable(connection).await?;
    }
    connection.commit().await
}

async fn ensure_suitable(connection: &Connection) -> Result<(), StoreError> {
    let settings =
        "SELECT current_setting('server_version_num')::integer, current_setting('server_encoding')";
    let row = connection.row(settings, &[]).await?;
    match (row.try_get::<_, i32>(0)? / 10_000, row.try_get(1)?) {
        (major @ ..15, _) => Err(StoreError::Setup(format!("this is PostgreSQL {major}; use 15 or later"))),
        (_, "UTF8") => Ok(()),
        (_, other) => Err(StoreError::Setup(format!("the database's encoding is {other}; use one in UTF8"))),
    }
}

/// A database's owner may have made the schema for a role that could not.
async fn create_schema(connection: &Connection) -> Result<(), StoreError> {
    if connection.rows("SELECT FROM pg_namespace WHERE nspname = 'countersign'", &[]).await?.is_empty() {
        connection.execute("CREATE SCHEMA countersign").await?;
    }
    let table = "CREATE TABLE countersign.migrations (
        number integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())";
    connection.execute(table).await
}

async fn applied(connection: &Connection) -> Result<usize, StoreError> {
    if count_tables(connection, &["migrations"]).await? == 0 {
        return Ok(0);
    }
    let row = connection.row("SELECT coalesce(max(number), 0) FROM countersign.migrations", &[]).await?;
    let (applied, known) = (usize::try_from(row.try_get::<_, i32>(0)?).unwrap_or(0), MIGRATIONS.len());
    if applied > known {
        let problem =
            format!("the database has schema {applied}, and this program knows only {known}; upgrade it");
        return Err(StoreError::TooNew(problem));
    }
    Ok(applied)
}

/// Reads the catalog as a table: the cache behind `to_regclass` can be stale after an advisory lock.
async fn count_tables(connection: &Connection, names: &[&str]) -> Result<usize, StoreError> {
    let tables = "SELECT FROM pg_tables WHERE schemaname = 'countersign' AND tablename = ANY ($1)";
    Ok(connection.rows(tables, &[&names]).await?.len())
}

/// Makes again whatever was dropped.
pub async fn restore_projections(connection: &mut Connection) -> Result<(), StoreError> {
    connection.begin().await?;
    connection.execute(TAKE_TURNS).await?;
    // Making them again locks the tables of every ledger, so it is done only when something is missing.
    if !has_projection_tables(connection).await? || !has_functions_and_views(connection).await? {
        create_repeatable(connection).await?;
    }
    connection.commit().await
}

async fn has_projection_tables(connection: &Connection) -> Result<bool, StoreError> {
    let tables =
        ["request_states", "request_terms", "marks", "hourly_totals", "idempotency_keys", "projected"];
    Ok(count_tables(connection, &tables).await? == tables.len())
}

async fn has_functions_and_views(connection: &Connection) -> Result<bool, StoreError> {
    let declarations = REPEATABLE.iter().flat_map(|file| file.lines());
    let declared =
        declarations.filter_map(|line| line.strip_prefix("CREATE OR REPLACE ")?.split([' ', '(']).nth(1));
    let missing =
        "SELECT FROM unnest($1) AS name WHERE to_regproc(name) IS NULL AND to_regclass(name) IS NULL";
    Ok(connection.rows(missing, &[&Vec::from_iter(declared)]).await?.is_empty())
}

async fn create_repeatable(connection: &Connection) -> Result<(), StoreError> {
    let was_whole = has_projection_tables(connection).await?;
    connection.execute(&REPEATABLE.concat()).await?;
    // A table that comes back is empty for every ledger, so none counts as projected until it is rebuilt.
    if !was_whole {
        connection.execute("DELETE FROM countersign.projected").await?;
    }
    connection.execute(include_str!("../../schema/citus.sql")).await
}

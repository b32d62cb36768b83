//! Brings the `countersign` schema up to date.

use tokio_postgres::{Client, types::Type};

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
];

const PROJECTIONS: &[&str] = &[
    include_str!("../../projections/requests.sql"),
    include_str!("../../projections/marks.sql"),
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
    connection.begin().await?;
    connection.batch_execute(TAKE_TURNS).await?;
    let applied = applied(connection).await?;
    if applied == 0 {
        create_schema(connection).await?;
    }
    for (number, migration) in (1_i32..).zip(MIGRATIONS).skip(applied) {
        connection.batch_execute(migration).await?;
        connection
            .rows("INSERT INTO countersign.migrations (number) VALUES ($1)", &[(&number, Type::INT4)])
            .await?;
    }
    if applied < MIGRATIONS.len() {
        create_projections(connection).await?;
    }
    connection.commit().await
}

async fn ensure_suitable(client: &Client) -> Result<(), StoreError> {
    let settings =
        "SELECT current_setting('server_version_num')::integer, current_setting('server_encoding')";
    let row = client.query_typed_one(settings, &[]).await?;
    match (row.try_get::<_, i32>(0)? / 10_000, row.try_get(1)?) {
        (major @ ..15, _) => Err(StoreError::Setup(format!("this is PostgreSQL {major}; use 15 or later"))),
        (_, "UTF8") => Ok(()),
        (_, other) => Err(StoreError::Setup(format!("the database's encoding is {other}; use one in UTF8"))),
    }
}

/// A database's owner may have made the schema for a role that could not.
async fn create_schema(client: &Client) -> Result<(), StoreError> {
    if client.rows("SELECT FROM pg_namespace WHERE nspname = 'countersign'", &[]).await?.is_empty() {
        client.batch_execute("CREATE SCHEMA countersign").await?;
    }
    let table = "CREATE TABLE countersign.migrations (
        number integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())";
    Ok(client.batch_execute(table).await?)
}

async fn applied(client: &Client) -> Result<usize, StoreError> {
    if count_tables(client, &["migrations"]).await? == 0 {
        return Ok(0);
    }
    let row =
        client.query_typed_one("SELECT coalesce(max(number), 0) FROM countersign.migrations", &[]).await?;
    let (applied, known) = (usize::try_from(row.try_get::<_, i32>(0)?).unwrap_or(0), MIGRATIONS.len());
    if applied > known {
        let problem =
            format!("the database has schema {applied}, and this program knows only {known}; upgrade it");
        return Err(StoreError::TooNew(problem));
    }
    Ok(applied)
}

/// Reads the catalog as a table: the cache behind `to_regclass` can be stale after an advisory lock.
async fn count_tables(client: &Client, names: &[&str]) -> Result<usize, StoreError> {
    let tables = "SELECT FROM pg_tables WHERE schemaname = 'countersign' AND tablename = ANY ($1)";
    Ok(client.rows(tables, &[(&names, Type::TEXT_ARRAY)]).await?.len())
}

/// Makes again whatever was dropped. A table that comes back is empty for every ledger, so then none
/// counts as projected until it is rebuilt.
pub async fn restore_projections(connection: &mut Connection) -> Result<(), StoreError> {
    let tables =
        ["request_states", "request_terms", "marks", "hourly_totals", "idempotency_keys", "projected"];
    connection.begin().await?;
    connection.batch_execute(TAKE_TURNS).await?;
    let is_whole = count_tables(connection, &tables).await? == tables.len();
    // Making them again locks the tables of every ledger, so it is done only when something is missing.
    if !is_whole || !has_functions_and_views(connection).await? {
        create_projections(connection).await?;
    }
    if !is_whole {
        connection.batch_execute("DELETE FROM countersign.projected").await?;
    }
    connection.commit().await
}

async fn has_functions_and_views(client: &Client) -> Result<bool, StoreError> {
    let declarations = PROJECTIONS.iter().flat_map(|file| file.lines());
    let declared =
        declarations.filter_map(|line| line.strip_prefix("CREATE OR REPLACE ")?.split([' ', '(']).nth(1));
    let missing =
        "SELECT FROM unnest($1) AS name WHERE to_regproc(name) IS NULL AND to_regclass(name) IS NULL";
    Ok(client.rows(missing, &[(&Vec::from_iter(declared), Type::TEXT_ARRAY)]).await?.is_empty())
}

async fn create_projections(client: &Client) -> Result<(), StoreError> {
    client.batch_execute(&PROJECTIONS.concat()).await?;
    Ok(client.batch_execute(include_str!("../../schema/citus.sql")).await?)
}

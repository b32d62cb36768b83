//! Gives each test a database of its own.
//!
//! | variable | |
//! |---|---|
//! | `COUNTERSIGN_TEST_DATABASE_URL` | a superuser's URL for a cluster to use in place of the embedded one. If its database has Citus, so does each test's, on the same workers |
//! | `COUNTERSIGN_TEST_POOLER_URL` | a pooler before that cluster, through which the product then goes. The tests' own SQL goes direct |

use std::{env, path::Path, sync::OnceLock};

use tokio_postgres::{Client, NoTls, error::SqlState};

/// The embedded cluster stops by itself when the process ends.
pub fn cluster_url() -> &'static str {
    static CLUSTER: OnceLock<(String, Option<countersign::blocking::Database>)> = OnceLock::new();
    let start = || match env::var("COUNTERSIGN_TEST_DATABASE_URL") {
        Ok(url) => (url, None),
        Err(_) => {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cluster");
            let database = countersign::blocking::Database::embedded(folder).unwrap();
            (database.url().into(), Some(database))
        }
    };
    // A blocking database cannot be opened on a thread that is running a test's runtime.
    &CLUSTER.get_or_init(|| std::thread::spawn(start).join().unwrap()).0
}

fn pooler_url() -> String {
    env::var("COUNTERSIGN_TEST_POOLER_URL").unwrap_or_else(|_| cluster_url().into())
}

/// The same database, with no pooler in the way.
pub fn direct(url: &str) -> String {
    url.replacen(&pooler_url(), cluster_url(), 1)
}

/// A later setting overrides an earlier one.
pub fn with(url: &str, setting: &str) -> String {
    format!("{url}{}{setting}", if url.contains('?') { '&' } else { '?' })
}

pub async fn connect(url: &str) -> Client {
    open(direct(url).parse().unwrap()).await
}

async fn open(config: tokio_postgres::Config) -> Client {
    let (client, connection) = config.connect(NoTls).await.unwrap();
    tokio::spawn(connection);
    client
}

/// The URL of an empty database, which is the test's own until its runtime ends.
///
/// Databases are emptied and used again, since each new one would take megabytes of disk.
pub async fn new_database() -> String {
    let holder = connect(cluster_url()).await;
    let mut number = 0_i64;
    while !holder.query_one("SELECT pg_try_advisory_lock($1)", &[&number]).await.unwrap().get::<_, bool>(0) {
        number += 1;
    }
    let name = format!("test_{number}");
    let url = with(&pooler_url(), &format!("dbname={name}"));
    if holder.query("SELECT FROM pg_database WHERE datname = $1", &[&name]).await.unwrap().is_empty() {
        // Citus copies roles to each new worker, which two sessions cannot do at once.
        holder.batch_execute("SELECT pg_advisory_lock(-1)").await.unwrap();
        create(&holder, &name, &url).await;
        holder.batch_execute("SELECT pg_advisory_unlock(-1)").await.unwrap();
    }
    let stragglers = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                      WHERE datname = $1 AND backend_type = 'client backend'";
    holder.execute(stragglers, &[&name]).await.unwrap();
    holder.batch_execute(&format!("ALTER DATABASE {name} RESET ALL")).await.unwrap();
    let empty = "DO $$ DECLARE name text; BEGIN
        FOR name IN SELECT nspname FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema|citus|columnar)' LOOP
            EXECUTE format('DROP SCHEMA %I CASCADE', name);
        END LOOP;
        CREATE SCHEMA public;
    END $$";
    // A program of the last test may still be on its way out.
    while let Err(error) = connect(&url).await.batch_execute(empty).await {
        assert_eq!(error.code(), Some(&SqlState::T_R_DEADLOCK_DETECTED), "{error:?}");
    }
    tokio::spawn(async move {
        let _holds_the_lock = holder;
        std::future::pending::<()>().await
    });
    url
}

async fn create(holder: &Client, name: &str, url: &str) {
    holder.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
    if !has_citus(holder).await {
        return;
    }
    // Dropping `public` would otherwise take the extension along with these views.
    const EXTEND: &str = "CREATE EXTENSION citus; SET LOCAL citus.enable_ddl_propagation = off;
        ALTER EXTENSION citus DROP VIEW citus_tables; ALTER EXTENSION citus DROP VIEW citus_schemas;
        DROP VIEW citus_tables, citus_schemas; DROP SCHEMA public";
    let coordinator = connect(url).await;
    coordinator.batch_execute(EXTEND).await.unwrap();
    let user: String = holder.query_one("SELECT user::text", &[]).await.unwrap().get(0);
    for node in
        holder.query("SELECT nodename, nodeport, groupid FROM pg_dist_node ORDER BY 3", &[]).await.unwrap()
    {
        let (host, port): (&str, i32) = (node.get(0), node.get(1));
        if node.get::<_, i32>(2) == 0 {
            coordinator.execute("SELECT citus_set_coordinator_host($1, $2)", &[&host, &port]).await.unwrap();
            continue;
        }
        let worker =
            |name| open(format!("host={host} port={port} user={user} dbname={name}").parse().unwrap());
        worker("postgres").await.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        worker(name).await.batch_execute(EXTEND).await.unwrap();
        coordinator.execute("SELECT citus_add_node($1, $2)", &[&host, &port]).await.unwrap();
    }
}

pub async fn has_citus(sql: &Client) -> bool {
    !sql.query("SELECT FROM pg_extension WHERE extname = 'citus'", &[]).await.unwrap().is_empty()
}

/// The `FROM` and `WHERE` that find this database's sessions that wait for a lock, with the `pid` that ends each.
pub async fn waiting_for_a_lock(sql: &Client) -> String {
    let sessions = match has_citus(sql).await {
        true => "(SELECT global_pid AS pid, datname, wait_event_type FROM citus_stat_activity) AS sessions",
        false => "pg_stat_activity",
    };
    format!("FROM {sessions} WHERE datname = current_database() AND wait_event_type = 'Lock'")
}

/// A column of times less an interval, in the one form that Citus takes in an `UPDATE`.
pub fn earlier(column: &str, interval: &str) -> String {
    format!("{column} = timezone('UTC', timezone('UTC', {column}) - {interval})")
}

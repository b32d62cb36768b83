//! A ledger in a database of its own, which counts what it acknowledges and is checked against that count.

use std::{
    cell::Cell,
    path::{Path, PathBuf},
    process,
    time::Duration,
};

use countersign::{Claim, Command, Created, Database, Keys, MAX_BATCH, Request, RequestId, Session, Setup};
use futures_util::{StreamExt, stream};
use tempfile::TempDir;
use tokio_postgres::NoTls;

use crate::{
    Result,
    lifecycle::{PAYEES, Payments, STEPS, Staff, completion},
    load::{self, Client, Run},
    program::{self, Finished, Server},
};

/// They lack the end of the rule, which says how it decides.
const CONTROLS: &str = r#"
[principals]
ana   = { kind = "person", roles = ["clerk"] }
ben   = { kind = "person", roles = ["manager", "admin"] }
cho   = { kind = "person", roles = ["manager", "admin"] }
payer = { kind = "service", roles = ["executor"] }

[[rules]]
name     = "routine payment"
action   = "spend_money"
currency = "GBP"
# No running total gets this far.
below    = "100000000000"
"#;
pub const BY_A_MANAGER: &str = r#"approvals = [{ role = "manager" }]"#;

pub fn controls(rule: &str) -> String {
    format!("{CONTROLS}{rule}")
}

/// In a filled ledger, one request in this many stays pending.
const PENDING_ONE_IN: usize = 100;

pub struct Office {
    pub database: Database,
    pub keys: Keys,
    pub staff: Staff,
    pub sql: tokio_postgres::Client,
    name: &'static str,
    cluster: Database,
    created: Created,
    folder: TempDir,
    acknowledged: Cell<usize>,
}

impl Office {
    pub async fn open(cluster: &Database, name: &'static str) -> Result<Self> {
        Self::under(cluster, name, BY_A_MANAGER, PAYEES).await
    }

    pub async fn under(cluster: &Database, name: &'static str, rule: &str, payees: u32) -> Result<Self> {
        Self::set_up(cluster, name, Setup::new("main", controls(rule)), payees).await
    }

    pub async fn set_up(cluster: &Database, name: &'static str, setup: Setup, payees: u32) -> Result<Self> {
        connect(cluster.url()).await?.batch_execute(&format!("CREATE DATABASE \"{name}\"")).await?;
        let (server, _) = cluster.url().rsplit_once('/').ok_or("the cluster's URL names no database")?;
        let (url, folder) = (format!("{server}/{name}"), tempfile::tempdir()?);
        eprintln!("the database is {url}");
        let (database, keys) = (Database::connect(&url).await?, Keys::in_data_dir(&folder));
        let created = database.create_ledger(setup, &keys).await?;
        let staff = Staff {
            ana: database.session(created.tokens["ana"].as_str()).await?,
            ben: database.session(created.tokens["ben"].as_str()).await?,
            payer: database.session(created.tokens["payer"].as_str()).await?,
            payments: Payments::to(payees)?,
        };
        let (sql, cluster) = (connect(&url).await?, cluster.clone());
        Ok(Self { database, keys, staff, sql, name, cluster, created, folder, acknowledged: Cell::new(0) })
    }

    pub fn token(&self, principal: &str) -> &str {
        self.created.tokens[principal].as_str()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn acknowledge(&self, commands: usize) {
        self.acknowledged.set(self.acknowledged.get() + commands);
    }

    /// How many the log must hold: its first, and one for each command.
    pub fn events(&self) -> usize {
        1 + self.acknowledged.get()
    }

    pub async fn drive(&self, clients: Vec<impl Client>, length: Duration) -> Result<Run> {
        load::drive(clients, length).await.inspect(|run| self.acknowledge(run.commands))
    }

    /// The rate of the lifecycle through the library.
    pub async fn lifecycles(&self, clients: usize, length: Duration) -> Result<f64> {
        Ok(self.drive(vec![self.staff.clone(); clients], length).await?.rate)
    }

    /// Makes up to a batch of requests.
    pub async fn submit(&self, count: usize) -> Result<Vec<Request>> {
        self.run_all(&self.staff.ana, self.staff.payments.submissions(count)).await
    }

    pub async fn run_all(&self, session: &Session, commands: Vec<Command>) -> Result<Vec<Request>> {
        let results = session.run_all(commands).await?;
        self.acknowledge(results.len());
        results.into_iter().map(|result| Ok(result?.request)).collect()
    }

    /// Adds about this many events, as lifecycles in large batches. Returns the requests.
    pub async fn fill(&self, events: usize) -> Result<Vec<RequestId>> {
        let requests = (events * PENDING_ONE_IN / (STEPS * (PENDING_ONE_IN - 1) + 1)).max(1);
        let sizes = (0..requests).step_by(MAX_BATCH).map(|made| MAX_BATCH.min(requests - made));
        let mut batches = stream::iter(sizes).map(|size| self.walk_together(size)).buffered(2);
        let mut ids = Vec::new();
        while let Some(batch) = batches.next().await {
            ids.extend(batch?);
            if ids.len().is_multiple_of(25 * MAX_BATCH) {
                eprintln!("{}: {} of {events} events", self.name, self.events());
            }
        }
        // A real ledger grows slowly enough for PostgreSQL's housekeeping to keep up.
        self.sql.batch_execute("VACUUM ANALYZE").await?;
        self.sql.batch_execute("CHECKPOINT").await?;
        Ok(ids)
    }

    async fn walk_together(&self, count: usize) -> Result<Vec<RequestId>> {
        let Staff { ben, payer, .. } = &self.staff;
        let made = self.submit(count).await?;
        let approvals = made.iter().skip(count.div_ceil(PENDING_ONE_IN)).map(Command::approve);
        let approved = self.run_all(ben, approvals.collect()).await?;
        let claims = approved.iter().map(|request| Command::claim(request, Claim::new()));
        let claimed = self.run_all(payer, claims.collect()).await?;
        self.run_all(payer, claimed.iter().map(completion).collect::<Result<_>>()?).await?;
        Ok(made.iter().map(|request| request.id).collect())
    }

    fn command(&self, line: &str) -> process::Command {
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_countersign"));
        command.args(line.split(' ')).current_dir(self.folder.path()).env_remove("COUNTERSIGN_LOG");
        command.env("COUNTERSIGN_DATA", self.folder.path());
        command.env("COUNTERSIGN_DATABASE_URL", self.database.url());
        command
    }

    pub fn serve(&self) -> Result<Server> {
        let mut command = self.command("serve --listen 127.0.0.1:0 --rate-limit 0");
        Server::start("the ledger's server", &mut command, &self.path("server.log"))
    }

    /// Runs a command of the binary that needs no server.
    pub fn run(&self, line: &str) -> Result<Finished> {
        program::finish(&mut self.command(line))
    }

    /// Runs one that does.
    pub fn ask(&self, server: &Server, principal: &str, line: &str) -> Result<Finished> {
        let mut command = self.command(line);
        command.env("COUNTERSIGN_URL", format!("http://{}", server.address));
        program::finish(command.env("COUNTERSIGN_TOKEN", self.token(principal)))
    }

    pub fn export(&self, folder: &str) -> Result<Finished> {
        self.ask(&self.serve()?, "ben", &format!("export {folder} --json"))
    }

    pub fn verify(&self, folder: &str) -> Result<Finished> {
        self.run(&format!("verify {folder} --json --key {}", self.created.verifier_key))
    }

    /// Checks the ledger and drops its database. Returns what each check cost.
    pub async fn close(self) -> Result<[(&'static str, Finished); 3]> {
        let name = self.name;
        eprintln!("{name}: checking {} events", self.events());
        let checks = [
            ("export", self.export("final")?),
            ("verify", self.verify("final")?),
            ("rebuild --check", self.run("rebuild --check --json")?),
        ];
        for (check, finished) in &checks {
            let (found, wanted) = (finished.count("events")?, self.events());
            if found != wanted {
                return Err(format!("{name}: {check} found {found} events, and not {wanted}").into());
            }
        }
        let count = self.acknowledged.get();
        println!(
            "\nThe log `{name}` holds all {count} acknowledged commands, verifies, and equals its projection."
        );
        self.discard().await?;
        Ok(checks)
    }

    pub async fn discard(self) -> Result<()> {
        self.database.close().await;
        let statement = format!("DROP DATABASE \"{}\" WITH (FORCE)", self.name);
        Ok(connect(self.cluster.url()).await?.batch_execute(&statement).await?)
    }
}

pub async fn connect(url: &str) -> Result<tokio_postgres::Client> {
    let (client, connection) = tokio_postgres::connect(url, NoTls).await?;
    tokio::spawn(connection);
    Ok(client)
}

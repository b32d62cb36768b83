//! What the tests share: a database of their own, a ledger in it, and its people.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use countersign::{
    Clock, Database, Json, Keys, Ledger, Money, Name, Proposal, Request, RequestId, Session, Setup,
    Submission, Token, VerifierKey,
};
use tempfile::TempDir;
use tokio_postgres::Client;

use crate::databases::waiting_for_a_lock;
pub use crate::databases::{connect, new_database};

pub const PEOPLE: &str = r#"
[principals]
ana   = { kind = "person", roles = ["clerk"], email = "ana@example.com" }
ben   = { kind = "person", roles = ["manager", "admin"] }
cho   = { kind = "person", roles = ["manager", "admin"] }
dev   = { kind = "person", roles = ["cfo"] }
eva   = { kind = "person", roles = ["auditor"] }
payer = { kind = "service", roles = ["executor"] }
bot   = { kind = "agent", owner = "ana" }
"#;

pub const RULES: &str = r#"
[[rules]]
name      = "office supplies"
action    = "spend_money"
when      = { cost_centre = ["facilities", "it"] }
requester = "clerk"
currency  = "GBP"
below     = "200"
decision  = "allow"

[[rules]]
name      = "routine payment"
action    = "spend_money"
currency  = "GBP"
below     = "50000"
approvals = [{ role = "manager" }]

[[rules]]
name       = "large payment"
action     = "spend_money"
approvals  = [{ role = "manager", count = 2 }, { role = "cfo" }]
ordered    = true
use_within = "7d"

[[rules]]
name       = "agent commands"
action     = "run_command"
approvals  = [{ role = "owner" }]
claimed_by = "requester"
"#;

pub fn controls() -> String {
    format!("{PEOPLE}{RULES}")
}

/// A payment in pounds, with no reference, so that it never draws a warning.
pub fn payment(amount: &str) -> Submission {
    Submission::new("spend_money").amount(Money::parse(amount, "GBP").unwrap()).payee("ACME Ltd")
}

pub fn json(text: &str) -> Json {
    text.parse().unwrap()
}

/// Waits for something that is bound to happen, by looking until it has.
pub async fn until(what: &str, mut has_happened: impl AsyncFnMut() -> bool) {
    let started = Instant::now();
    while !has_happened().await {
        assert!(started.elapsed() < Duration::from_secs(180), "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

pub struct Office {
    pub url: String,
    pub database: Database,
    pub ledger: Ledger,
    /// The data folder, which holds the keys.
    pub folder: TempDir,
    pub keys: Keys,
    pub verifier_key: VerifierKey,
    pub tokens: BTreeMap<Name, Token>,
    pub ana: Session,
    pub ben: Session,
    pub cho: Session,
    pub dev: Session,
    pub eva: Session,
    pub payer: Session,
    pub bot: Session,
}

impl Office {
    pub async fn open() -> Self {
        Self::under(&controls()).await
    }

    pub async fn under(controls: &str) -> Self {
        Self::set_up(Setup::new("main", controls)).await
    }

    /// On a clock that starts at noon on 4 January 2027, and moves only when it is told to.
    pub async fn on_a_clock(controls: &str) -> (Self, Clock) {
        let clock = Clock::at("2027-01-04T12:00:00Z".parse().unwrap());
        (Self::set_up(Setup::new("main", controls).clock(clock.clone())).await, clock)
    }

    pub async fn set_up(setup: Setup) -> Self {
        let (url, folder) = (new_database().await, TempDir::new().unwrap());
        let (database, keys) = (Database::connect(&url).await.unwrap(), Keys::in_data_dir(&folder));
        let created = database.create_ledger(setup, &keys).await.unwrap();
        let [ana, ben, cho, dev, eva, payer, bot] = ["ana", "ben", "cho", "dev", "eva", "payer", "bot"]
            .map(|name| created.ledger.acting_as(name).unwrap());
        let (ledger, verifier_key, tokens) = (created.ledger, created.verifier_key, created.tokens);
        Self {
            url,
            database,
            ledger,
            folder,
            keys,
            verifier_key,
            tokens,
            ana,
            ben,
            cho,
            dev,
            eva,
            payer,
            bot,
        }
    }

    pub fn person(&self, name: &str) -> Session {
        self.ledger.acting_as(name).unwrap()
    }

    pub fn token(&self, name: &str) -> &str {
        self.tokens[name].as_str()
    }

    /// As the auditor sees it.
    pub async fn request(&self, id: RequestId) -> Request {
        self.eva.request(id).await.unwrap()
    }

    /// A routine payment that ana made and ben approved.
    pub async fn approved(&self, amount: &str) -> Request {
        self.ben.approve(&self.ana.submit(payment(amount)).await.unwrap()).await.unwrap()
    }

    /// Ben proposes, and cho approves.
    pub async fn change_controls(&self, controls: &str) {
        self.cho.approve(&self.ben.propose(Proposal::controls(controls)).await.unwrap()).await.unwrap();
    }

    /// A connection of the test's own, to the ledger's database.
    pub async fn sql(&self) -> Client {
        connect(&self.url).await
    }

    /// Runs statements that switch triggers off, in one transaction. Citus takes them only singly.
    pub async fn tamper(&self, statements: &str) {
        let sql = self.sql().await;
        for statement in
            format!("BEGIN; SET citus.enable_unsafe_triggers = on; {statements}; COMMIT").split(';')
        {
            sql.batch_execute(statement).await.unwrap();
        }
    }

    /// Changes events as the database's owner can. `change` is what follows `SET`.
    pub async fn alter_events(&self, change: &str) {
        let table = "countersign.events";
        self.tamper(&format!("ALTER TABLE {table} DISABLE TRIGGER USER; UPDATE {table} SET {change}")).await;
    }

    pub async fn log_size(&self) -> i64 {
        self.sql().await.query_one("SELECT count(*) FROM countersign.events", &[]).await.unwrap().get(0)
    }

    /// Returns once this many connections are waiting for a transaction to let go of the ledger.
    pub async fn until_waiting_for_the_ledger(&self, count: i64) {
        let sql = self.sql().await;
        let waiting = format!("SELECT count(*) {}", waiting_for_a_lock(&sql).await);
        until("a writer waits", async || {
            sql.query_one(&waiting, &[]).await.unwrap().get::<_, i64>(0) >= count
        })
        .await;
    }

    /// The projection equals a replay, and an export passes the offline verifier.
    pub async fn assert_sound(&self) {
        assert_eq!(self.ledger.check_projection().await.unwrap().differences, []);
        let export = TempDir::new().unwrap();
        self.ledger.export(&self.keys, &export).await.unwrap();
        assert_eq!(countersign::verify(&export, &self.verifier_key, None).findings, []);
    }
}

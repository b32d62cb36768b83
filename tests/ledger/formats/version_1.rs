//! What the first release wrote, in `tests/formats/1`, is read and extended.
//!
//! Neither those files nor these tests change. If one fails, it is the program that must be mended.

use std::fs;

use countersign::{Database, Position, Settings};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{copy_folder, in_repository, sha256_of};
use crate::{
    api::Api,
    notify::receivers::Receiver,
    office::{connect, new_database, until},
    program::{Served, Shell},
};

/// A copy of the fixtures, for a test to write on.
struct Old(TempDir);

impl Old {
    fn files() -> Self {
        let copy = TempDir::new().unwrap();
        copy_folder(&in_repository("tests/formats/1"), copy.path());
        Self(copy)
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }

    fn token(&self, who: &str) -> String {
        self.json("test-only-tokens.json")["in_force"][who].as_str().unwrap().into()
    }

    /// The path of the request that had this part in the story.
    fn request(&self, part: &str) -> String {
        self.json("cast.json")[part].as_str().unwrap().into()
    }

    fn log_size(&self) -> u64 {
        self.text("export/events.jsonl").lines().count() as u64
    }

    /// The URL of a new database with the dump in it.
    async fn database(&self) -> String {
        let url = new_database().await;
        connect(&url).await.batch_execute(&self.text("database.sql")).await.unwrap();
        url
    }

    async fn operator(&self) -> Shell {
        Shell::new()
            .with("COUNTERSIGN_DATABASE_URL", &self.database().await)
            .with("COUNTERSIGN_DATA", &self.path("test-only-data"))
    }
}

/// This version's server, on the old ledger.
struct Upgraded {
    server: Served,
    operator: Shell,
    old: Old,
}

impl Upgraded {
    async fn open() -> Self {
        let old = Old::files();
        let operator = old.operator().await;
        Self::serve(old, operator, "")
    }

    fn serve(old: Old, operator: Shell, settings: &str) -> Self {
        operator.write("serve.toml", settings);
        Self { server: operator.serve(&["--rate-limit", "0", "--config", "serve.toml"]), operator, old }
    }

    fn api(&self, who: &str) -> Api {
        Api::new(&self.server, &self.old.token(who))
    }

    fn shell(&self, who: &str) -> Shell {
        self.server.shell(&self.old.token(who))
    }

    /// The projection equals a replay, and a new export extends the old one. Returns how many events are new.
    fn assert_sound(&self) -> u64 {
        assert_eq!(self.operator.json(&["rebuild", "--check"])["differences"], json!([]));
        let (eva, key) = (self.shell("eva"), self.old.text("verifier-key"));
        eva.json(&["export", "new"]);
        let verified =
            eva.json(&["verify", "new", "--key", &key, "--since", &self.old.path("export/checkpoint")]);
        assert_eq!(verified["findings"], json!([]));
        verified["events"].as_u64().unwrap() - self.old.log_size()
    }
}

/// `now`, less the fields that `then` did not have.
fn without_additions(now: &Value, then: &Value) -> Value {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            let kept = then
                .iter()
                .filter_map(|(name, then)| Some((name.clone(), without_additions(now.get(name)?, then))));
            Value::Object(kept.collect())
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).map(|(now, then)| without_additions(now, then)).collect()
        }
        _ => now.clone(),
    }
}

#[test]
fn no_released_migration_was_edited() {
    let checksums = Old::files().text("migrations.sha256");
    assert!(checksums.contains("schema/0001"));
    for (checksum, file) in checksums.lines().map(|line| line.split_once("  ").unwrap()) {
        assert_eq!(sha256_of(&in_repository(file)), checksum, "{file} was released; add a migration instead");
    }
}

/// This is what finds a file in `projections/` that changed with no migration to bring the change about.
#[tokio::test]
async fn the_upgraded_schema_is_that_of_a_new_database() {
    const SCHEMA: &str = "
        SELECT format('%s.%s %s %s', table_name, column_name, udt_name, is_nullable)
        FROM information_schema.columns WHERE table_schema = 'countersign' AND table_name !~ '_[0-9]+$'
        UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'countersign' AND tablename !~ '_[0-9]+$'
        UNION SELECT format('%s(%s) %s', proname, pg_get_function_arguments(oid), prosrc)
        FROM pg_proc WHERE pronamespace = 'countersign'::regnamespace
        ORDER BY 1";
    let schema_of = async |url: String| {
        Database::connect(&url).await.unwrap().close().await;
        let rows = connect(&url).await.query(SCHEMA, &[]).await.unwrap();
        Vec::from_iter(rows.iter().map(|row| row.get::<_, String>(0)))
    };

    let (upgraded, new) =
        (schema_of(Old::files().database().await).await, schema_of(new_database().await).await);

    let differences =
        upgraded.iter().chain(&new).filter(|part| upgraded.contains(part) != new.contains(part));
    assert_eq!(Vec::from_iter(differences), [""; 0]);
    assert!(!new.is_empty());
}

#[test]
fn the_export_and_the_receipt_verify_offline() {
    let (old, auditor) = (Old::files(), Shell::new());
    let verify = |name| auditor.json(&["verify", &old.path(name), "--key", &old.text("verifier-key")]);

    assert_eq!(verify("export")["events"], old.log_size());
    assert_eq!(verify("receipt.json")["proven"]["amount"], "40000.00 GBP");
}

#[tokio::test]
async fn every_request_reads_as_it_did() {
    let ledger = Upgraded::open().await;
    let (eva, stored) = (ledger.api("eva"), ledger.old.json("requests.json"));

    for then in stored.as_array().unwrap() {
        let now = eva.get(&format!("/v1/requests/{}", then["id"].as_str().unwrap())).await.ok();
        assert_eq!(without_additions(&now, then), *then);
    }

    assert_eq!(without_additions(&eva.get("/v1/requests?limit=1000").await.ok()["items"], &stored), stored);
    assert_eq!(ledger.assert_sound(), 0);
}

#[tokio::test]
async fn tokens_and_a_saved_login_work_and_ended_tokens_do_not() {
    let ledger = Upgraded::open().await;
    let tokens = ledger.old.json("test-only-tokens.json");
    let me = async |token: &Value| Api::new(&ledger.server, token.as_str().unwrap()).get("/v1/me").await;

    for (who, token) in tokens["in_force"].as_object().unwrap() {
        assert_eq!(me(token).await.ok()["name"], *who);
    }
    for token in tokens["ended"].as_array().unwrap() {
        assert_eq!(me(token).await.problem(), (401, "unauthenticated"));
    }

    let (ana, mut login) = (Shell::new(), ledger.old.json("test-only-login.json"));
    login["url"] = json!(ledger.server.url);
    fs::create_dir_all(ana.path(".config/countersign")).unwrap();
    ana.write(".config/countersign/login.json", login.to_string());
    assert_eq!(ana.json(&["whoami"])["name"], "ana");
}

#[tokio::test]
async fn nothing_that_was_sent_or_imported_happens_a_second_time() {
    let ledger = Upgraded::open().await;

    for call in ledger.old.json("calls.json").as_array().unwrap() {
        let [by, key, path, body] = ["by", "key", "path", "body"].map(|field| call[field].as_str().unwrap());
        let answer = ledger.api(by).post_once(key, path, body).await;
        let is_replayed = answer.headers.get("idempotent-replayed").is_some_and(|value| value == "true");
        assert!(answer.status == 200 && is_replayed, "{call:#}\n{answer:#?}");
    }
    let imported = ledger.shell("ana").json(&["import", &ledger.old.path("list.csv")]);

    assert_eq!((&imported["created"], &imported["reused"]), (&json!(0), &json!(2)));
    assert_eq!(ledger.assert_sound(), 0);
}

#[tokio::test]
async fn the_open_requests_are_carried_through() {
    let ledger = Upgraded::open().await;
    let [pending, approved, executing] =
        ["pending", "approved", "executing"].map(|part| ledger.old.request(part));
    let payer = ledger.api("payer");

    ledger.api("ben").post(&format!("{pending}/approve"), "").await.ok();
    for path in [&pending, &approved] {
        payer.post(&format!("{path}/claim"), "").await.ok();
    }
    for path in [&pending, &approved, &executing] {
        let report = json!({ "attempt_id": payer.get(path).await.ok()["attempt"]["id"] });
        assert_eq!(payer.post(&format!("{path}/complete"), report).await.ok()["state"], "done");
    }

    assert!(ledger.assert_sound() >= 6);
    let (eva, key) = (ledger.shell("eva"), ledger.old.text("verifier-key"));
    eva.write("receipt.json", payer.get(&format!("{executing}/receipt")).await.text);
    assert_eq!(eva.json(&["verify", "receipt.json", "--key", &key])["ok"], true);
}

#[tokio::test]
async fn old_payments_and_grants_still_count() {
    let ledger = Upgraded::open().await;
    let paid = ledger.api("ana").get(&ledger.old.request("paid")).await.ok();
    let again = json!({
        "action": "spend_money", "amount": "40000", "currency": "GBP", "payee": "GROSSMANN STAHL",
        "account": "2000005577", "reference": "INV-1",
    });
    let command = json!({ "action": "run_command", "session": "later", "pattern_keys": ["git status"] });

    let duplicate = ledger.api("ana").post("/v1/requests", again).await.ok();
    let granted = ledger.api("bot").post("/v1/requests", command).await.ok();

    let warnings = json!([{ "kind": "duplicate", "request_id": paid["id"] }]);
    assert_eq!(without_additions(&duplicate["warnings"], &warnings), warnings);
    assert_eq!(duplicate["rule"], "large payment", "with the old one, it passes the window's limit");
    assert_eq!(granted["state"], "approved");
    assert_eq!(ledger.assert_sound(), 2);
}

#[tokio::test]
async fn a_bank_file_that_was_cut_short_is_finished_with_no_second_claim() {
    let ledger = Upgraded::open().await;
    let imported = ledger.api("payer").get(&ledger.old.request("imported")).await.ok();
    let (run, file) = (imported["run"].as_str().unwrap(), ledger.old.path("bank.csv"));
    let draft = ledger.old.text(".bank.csv.draft");

    let written = ledger.shell("payer").json(&["execute", "--run", run, "--to-file", &file]);

    assert_eq!(written["totals"], json!({ "GBP": "4502.97" }));
    assert_eq!(ledger.old.text("bank.csv"), draft);
    assert_eq!(ledger.assert_sound(), 0);
}

#[tokio::test]
async fn a_follower_goes_on_from_where_it_was() {
    let old = Old::files();
    let database = Database::connect(&old.database().await).await.unwrap();

    let follower = database.ledger("main").await.unwrap().follower("books").unwrap();

    assert_eq!(follower.position().await.unwrap(), Some(Position(old.log_size() - 1)));
}

#[tokio::test]
async fn a_webhook_that_was_given_up_is_sent_when_an_admin_asks() {
    let (old, receiver) = (Old::files(), Receiver::start(|_| Some(200)).await);
    let operator = old.operator().await;
    let ledger =
        Upgraded::serve(old, operator, &format!("{}states = ['withdrawn']", receiver.settings("books")));

    assert_eq!(ledger.api("ben").post("/v1/notifications/retry", "").await.ok()["count"], 1);

    until("it is sent", async || !receiver.posted().is_empty()).await;
    assert_eq!(receiver.types(), ["request.withdrawn"]);
}

#[tokio::test]
async fn the_backup_is_restored() {
    let (old, operator) = (Old::files(), Shell::new().with("COUNTERSIGN_DATA", "data"));

    operator.json(&["restore", &old.path("backup.tar")]);

    let ledger = Upgraded::serve(old, operator, "");
    let approved = ledger.api("eva").get(&ledger.old.request("approved")).await.ok();
    assert_eq!(approved["state"], "reconciliation_required");
    ledger.assert_sound();
}

#[test]
fn every_setting_is_still_taken() {
    Old::files().text("settings.toml").parse::<Settings>().unwrap();
}

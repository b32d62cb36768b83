//! What the second release wrote, in `tests/formats/2`, is read and extended.
//!
//! Neither those files nor these tests change. If one fails, it is the program that must be mended.

use std::{collections::BTreeSet, fs};

use countersign::{Database, Settings};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{copy_folder, in_repository, sha256_of};
use crate::{
    api::Api,
    office::{connect, new_database},
    program::{Served, Shell},
    signing::Witness,
};

/// An operator whose working folder is a copy of the fixtures.
fn with_the_files() -> Shell {
    let shell = Shell::new();
    copy_folder(&in_repository("tests/formats/2"), &shell.path(""));
    shell
}

fn text(name: &str) -> String {
    fs::read_to_string(in_repository("tests/formats/2").join(name)).unwrap()
}

fn stored(name: &str) -> Value {
    serde_json::from_str(&text(name)).unwrap()
}

fn token(who: &str) -> String {
    stored("test-only-tokens.json")["in_force"][who].as_str().unwrap().into()
}

/// The path of the request that had this part in the story.
fn request(part: &str) -> String {
    stored("cast.json")[part].as_str().unwrap().into()
}

/// The URL of a copy.
async fn old_database() -> String {
    let url = new_database().await;
    connect(&url).await.batch_execute(&text("database.sql")).await.unwrap();
    url
}

/// This version's server, on the old ledger.
struct Upgraded {
    server: Served,
    operator: Shell,
}

impl Upgraded {
    async fn open(options: &[&str]) -> Self {
        let operator = with_the_files().with("COUNTERSIGN_DATABASE_URL", &old_database().await);
        Self::serve(operator.with("COUNTERSIGN_DATA", "test-only-data"), options)
    }

    fn serve(operator: Shell, options: &[&str]) -> Self {
        Self { server: operator.serve(&[&["--rate-limit", "0"], options].concat()), operator }
    }

    fn api(&self, who: &str) -> Api {
        Api::new(&self.server, &token(who))
    }

    fn run(&self, who: &str, arguments: &[&str]) -> Value {
        self.operator.json(&[arguments, &["--url", &self.server.url, "--token", &token(who)]].concat())
    }

    /// The projection equals a replay, and a new export extends the old one. Returns how many events are new.
    fn assert_sound(&self) -> u64 {
        assert_eq!(self.operator.json(&["rebuild", "--check"])["differences"], json!([]));
        self.run("eva", &["export", "new"]);
        let verified =
            self.operator.json(&["verify", "new", "--key", &text("verifier-key"), "--since", "export"]);
        verified["events"].as_u64().unwrap() - text("export/events.jsonl").lines().count() as u64
    }
}

/// Its columns, indexes and functions, once this version has opened it. Citus's shards end in a number.
async fn schema_of(url: String) -> BTreeSet<String> {
    const SCHEMA: &str = "
        SELECT format('%s.%s %s %s', table_name, column_name, udt_name, is_nullable)
        FROM information_schema.columns WHERE table_schema = 'countersign' AND table_name !~ '_[0-9]+$'
        UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'countersign' AND tablename !~ '_[0-9]+$'
        UNION SELECT format('%s(%s) %s', proname, pg_get_function_arguments(oid), prosrc)
        FROM pg_proc WHERE pronamespace = 'countersign'::regnamespace";
    Database::connect(&url).await.unwrap().close().await;
    connect(&url).await.query(SCHEMA, &[]).await.unwrap().iter().map(|row| row.get(0)).collect()
}

/// `now` may have gained fields.
#[track_caller]
fn assert_reads_as(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (name, then) in then {
                let place = format!("{place}/{name}");
                assert_reads_as(now.get(name).expect(&place), then, &place);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_reads_as(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn no_released_migration_was_edited() {
    let checksums = text("migrations.sha256");
    assert!(checksums.contains("schema/0014"));
    for (checksum, file) in checksums.lines().map(|line| line.split_once("  ").unwrap()) {
        assert_eq!(sha256_of(&in_repository(file)), checksum, "{file} was released; add a migration instead");
    }
}

/// This fails if a function or a projection was changed, and no migration was added to install it again.
#[tokio::test]
async fn the_upgraded_schema_is_that_of_a_new_database() {
    let (upgraded, new) = (schema_of(old_database().await).await, schema_of(new_database().await).await);

    assert_eq!(Vec::from_iter(upgraded.symmetric_difference(&new)), [""; 0]);
    assert!(!new.is_empty());
}

#[test]
fn the_export_verifies_offline_with_its_signers_and_its_witness() {
    let (auditor, key) = (with_the_files(), text("verifier-key"));

    let verified = auditor.json(&[
        "verify",
        "export",
        "--key",
        &key,
        "--signers",
        "signers",
        "--witnesses",
        "witness-policy",
    ]);

    assert_eq!(verified["events"], text("export/events.jsonl").lines().count());
    assert_eq!(verified["votes"]["proved"], 1);
    assert_eq!(auditor.json(&["verify", "receipt.json", "--key", &key])["proven"]["amount"], "40000.00 GBP");
}

#[tokio::test]
async fn everything_reads_as_it_did() {
    let ledger = Upgraded::open(&[]).await;
    let eva = ledger.api("eva");

    assert_reads_as(&eva.get("/v1/requests?limit=1000").await.ok()["items"], &stored("requests.json"), "");
    for name in ["books", "payees", "releases"] {
        assert_reads_as(&eva.get(&format!("/v1/{name}")).await.ok(), &stored(&format!("{name}.json")), name);
    }
    let signed = request("signed");
    let invoice = eva.get(&signed).await.ok()["attachments"][0]["sha256"].take();
    let file = eva.get(&format!("{signed}/attachment?sha256={}", invoice.as_str().unwrap())).await;
    assert_eq!(file.text, "%PDF-1.7\n%%EOF");
    for ended in stored("test-only-tokens.json")["ended"].as_array().unwrap() {
        assert_eq!(Api::new(&ledger.server, ended.as_str().unwrap()).get("/v1/me").await.status, 401);
    }
    assert_eq!(ledger.assert_sound(), 0);
}

#[tokio::test]
async fn nothing_that_was_sent_imported_or_released_happens_a_second_time() {
    let ledger = Upgraded::open(&[]).await;

    for call in stored("calls.json").as_array().unwrap() {
        let [by, key, path, body] = ["by", "key", "path", "body"].map(|field| call[field].as_str().unwrap());
        let answer = ledger.api(by).post_once(key, path, body).await;
        let is_replayed = answer.headers.get("idempotent-replayed").is_some_and(|value| value == "true");
        assert!(answer.status == 200 && is_replayed, "{call:#}\n{answer:#?}");
    }
    let imported = ledger.run("ana", &["import", "list.csv"]);
    let run = imported["run"].as_str().unwrap();
    let finished = ledger.run("payer", &["execute", "--run", run, "--to-file", "bank.csv"]);

    assert_eq!((&imported["created"], &imported["reused"]), (&json!(0), &json!(2)));
    assert_eq!(finished["totals"], json!({ "GBP": "4502.97" }));
    assert_eq!(ledger.assert_sound(), 1);
    let log = fs::read_to_string(ledger.operator.path("new/events.jsonl")).unwrap();
    assert!(log.lines().last().unwrap().contains(r#""type":"downloaded""#));
}

#[tokio::test]
async fn a_file_of_each_format_is_written_again_byte_for_byte() {
    let (ledger, releases) = (Upgraded::open(&[]).await, stored("releases.json"));
    // The one from `main` holds a payment that has been erased.
    let releases = releases["items"].as_array().unwrap().iter().filter(|it| it["account"] != "main");

    let mut formats = Vec::new();
    for release in releases {
        let path = format!("/v1/releases/{}/download", release["release"].as_str().unwrap());
        let file = ledger.api("payer").post(&path, "").await.ok()["file"].take();
        assert_eq!(release["sha256"], hex::encode(Sha256::digest(file.as_str().unwrap())));
        formats.push(release["format"].as_str().unwrap());
    }

    assert_eq!(formats, ["nacha", "pain.001.001.03", "pain.001.001.09", "csv"]);
}

#[tokio::test]
async fn the_open_requests_are_carried_through_under_the_old_witness() {
    let (home, policy) = (with_the_files(), text("witness-policy"));
    fs::rename(home.path("test-only-witness"), home.path("data")).unwrap();
    let log = policy.split_whitespace().nth(1).unwrap();
    let witness = Witness::start(home, log.into(), &["--listen", "127.0.0.1:0"]).await;
    witness.shell.write("policy", witness.policy());
    let ledger = Upgraded::open(&["--witnesses", witness.shell.path("policy").to_str().unwrap()]).await;
    let (open, payer) = (["pending", "approved", "signed", "executing"].map(request), ledger.api("payer"));

    ledger.api("ben").post(&format!("{}/approve", open[0]), "").await.ok();
    for path in &open[..3] {
        payer.post(&format!("{path}/claim"), "").await.ok();
    }
    for path in &open {
        let report = json!({ "attempt_id": payer.get(path).await.ok()["attempt"]["id"] });
        assert_eq!(payer.post(&format!("{path}/complete"), report).await.ok()["state"], "done");
    }

    assert_eq!(ledger.assert_sound(), 8);
    let verify = ["verify", "new", "--key", &text("verifier-key"), "--witnesses", "witness-policy"];
    assert_eq!(ledger.operator.json(&verify)["findings"], json!([]));
}

#[tokio::test]
async fn old_payments_count_under_another_spelling_and_so_do_the_register_and_grants() {
    let ledger = Upgraded::open(&[]).await;
    let submit = async |who, body| ledger.api(who).post("/v1/requests", body).await.ok();
    let payment = |amount, payee| json!({ "action": "spend_money", "amount": amount, "currency": "GBP", "payee": payee, "reference": "Invoice 001" });
    let command =
        json!({ "action": "run_command", "session": "later", "payload": { "command": "pytest -x" } });

    let duplicate = submit("ana", payment("40000", "Grossmann Stahl Ltd.")).await;

    assert_eq!(duplicate["warnings"][0]["kind"], "duplicate");
    assert_eq!(duplicate["rule"], "large payment", "with the old one, it passes the window's limit");
    assert_eq!(submit("ana", payment("5", "QT")).await["account"], "04-00-04 5678");
    assert_eq!(submit("bot", command).await["state"], "approved");
    assert_eq!(ledger.assert_sound(), 3);
}

#[tokio::test]
async fn the_backup_is_restored() {
    let operator = with_the_files().with("COUNTERSIGN_DATA", "data");

    operator.json(&["restore", "backup.tar"]);

    let ledger = Upgraded::serve(operator, &[]);
    assert_eq!(ledger.api("eva").get(&request("approved")).await.ok()["state"], "reconciliation_required");
    ledger.assert_sound();
}

#[test]
fn every_setting_is_still_taken() {
    text("settings.toml").parse::<Settings>().unwrap();
}

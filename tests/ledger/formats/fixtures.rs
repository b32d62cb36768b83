//! Checks that the story leaves nothing out, and writes a release's fixtures from it.

use std::{collections::BTreeSet, env, fs, path::Path, process::Command};

use countersign::Database;
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    copy_folder, in_repository,
    scribe::{Story, path},
    sha256_of,
};
use crate::{
    databases::{connect, direct, has_citus},
    office::Office,
    program::Shell,
    signing::Witness,
};

/// The enums of the domain that leaves hold, and where in a leaf each stands.
const ENUMS: [(&str, &str); 11] = [
    ("Change", "/type"),
    ("Record", "/data"),
    ("Cover", "/data/cover"),
    ("Proposal", "/data/terms/proposal"),
    ("Verdict", "/data/routing/verdict"),
    ("WarningKind", "/data/routing/warnings/0/kind"),
    ("Per", "/data/routing/totals/0/window/per"),
    ("Outcome", "/data/outcome"),
    ("Transition", "/data/command/step/step"),
    ("Expected", "/expected"),
    ("State", "/state"),
];

#[tokio::test]
async fn the_story_holds_every_kind_of_event_and_verifies() {
    let story = Story::told().await;
    export_with_a_witness(&story).await;

    let log = fs::read_to_string(story.file("export/events.jsonl")).unwrap();
    let events = Vec::from_iter(log.lines().map(|leaf| serde_json::from_str::<Value>(leaf).unwrap()));
    let domain = source(&in_repository("src/domain"));
    for (name, place) in ENUMS {
        let told = BTreeSet::from_iter(events.iter().filter_map(|event| tag(event.pointer(place)?)));
        let missing = Vec::from_iter(variants(&domain, name).difference(&told).cloned());
        assert!(missing.is_empty(), "the story has no {missing:?} of `{name}`; add it");
    }
    let of_votes = [r#""sign_in":"link""#, r#""review":{"#, r#""for":"ben""#, r#""fallback_in":"#];
    let of_payees = [r#""account_from_register":"#, r#""invalid_account":"#, r#""aliases":"#, r#""denial":"#];
    let others = [r#""abandoned":{"#, r#""abandoned":null"#, r#""signature":{"#, r#""call":{"#];
    for rarity in [of_votes, of_payees, others].concat() {
        assert!(log.contains(rarity), "the story has no {rarity}");
    }
    story.office.assert_sound().await;

    if let Some(folder) = env::var_os("COUNTERSIGN_TEST_WRITE_FIXTURES") {
        freeze(story, &in_repository(folder)).await;
    }
}

async fn export_with_a_witness(story: &Story) {
    let witness =
        Witness::plain(story.office.ledger.verifier_keys().await.unwrap().pop().unwrap().verifier_key).await;
    fs::write(story.file("witness-policy"), witness.policy()).unwrap();
    let server = Shell::operator(&story.office).serve(&["--witnesses", &story.file("witness-policy")]);
    server.shell(&story.tokens["eva"]).json(&["export", &story.file("export")]);
    assert!(server.stop(Signal::SIGTERM).success());
    copy_folder(&witness.shell.path("data"), Path::new(&story.file("test-only-witness")));
}

/// The variant that a value is, in the form that [`variants`] gives.
fn tag(value: &Value) -> Option<String> {
    let written = value.as_str().or_else(|| Some(value.as_object()?.keys().next()?.as_str()))?;
    Some(written.replace('_', ""))
}

/// The text of every file in a folder and below it.
fn source(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { source(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

/// In lower case. They are read from the source, so that a new one cannot be forgotten here.
fn variants(source: &str, name: &str) -> BTreeSet<String> {
    let (_, body) = source.split_once(&format!(" enum {name} {{\n")).expect("the domain declares it");
    let lines = body.lines().take_while(|line| *line != "}").filter_map(|line| line.strip_prefix("    "));
    let lines = lines.filter(|line| line.starts_with(char::is_uppercase));
    let names = lines.filter_map(|line| line.split([' ', '(', ',']).next());
    let names = BTreeSet::from_iter(names.map(str::to_lowercase));
    assert!(names.len() > 1, "the variants of `{name}` were not found");
    names
}

async fn freeze(story: Story, folder: &Path) {
    assert!(!folder.exists(), "{} exists, and fixtures are never written again", folder.display());
    write_what_clients_keep(&story).await;
    let follower = story.office.ledger.follower("books").unwrap();
    follower.catch_up(async |_, _| Ok::<_, countersign::Error>(())).await.unwrap();

    let Story { office, server, files, .. } = story;
    assert!(server.stop(Signal::SIGTERM).success());
    let dump = dump(&office).await;
    fs::write(files.path().join("database.sql"), &dump).unwrap();
    copy_folder(office.folder.path(), &files.path().join("test-only-data"));
    back_up(&office, &dump, &files.path().join("backup.tar")).await;
    fs::write(files.path().join("migrations.sha256"), migration_checksums()).unwrap();
    fs::write(files.path().join("settings.toml"), include_str!("settings.toml")).unwrap();
    copy_folder(files.path(), folder);
}

async fn write_what_clients_keep(story: &Story) {
    let write = |name, value: Value| fs::write(story.file(name), format!("{value:#}\n")).unwrap();
    let eva = story.api("eva");
    let listed = eva.get("/v1/requests?limit=1000").await.ok();
    let mut requests = Vec::new();
    for request in listed["items"].as_array().unwrap() {
        requests.push(eva.get(&path(request)).await.ok());
    }
    write("requests.json", json!(requests));
    write("books.json", eva.get("/v1/books").await.ok());
    write("payees.json", eva.get("/v1/payees").await.ok());
    write("releases.json", eva.get("/v1/releases").await.ok());
    write("calls.json", json!(story.calls));
    write("cast.json", json!(story.cast));
    write("test-only-tokens.json", json!({ "in_force": story.tokens, "ended": story.ended_tokens }));
    write("receipt.json", eva.get(&format!("{}/receipt", story.cast["paid"])).await.ok());
    fs::write(story.file("verifier-key"), story.office.verifier_key.to_string()).unwrap();

    let ana = Shell::new();
    ana.run(&["login", "--url", &story.server.url, "--token", &story.tokens["ana"]]).exits(0);
    fs::copy(ana.path(".config/countersign/login.json"), story.file("test-only-login.json")).unwrap();
}

/// Plain SQL that needs no `psql`.
async fn dump(office: &Office) -> String {
    assert!(!has_citus(&office.sql().await).await, "write the fixtures without Citus");
    let options = ["--schema=countersign", "--inserts", "--no-owner", "--no-privileges", "--encoding=UTF8"];
    let output = Command::new("pg_dump").args(options).arg(direct(&office.url)).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let dump = String::from_utf8(output.stdout).unwrap();
    assert!(
        dump.contains("pg_dump version 15."),
        "write the fixtures with PostgreSQL 15, which all others read"
    );
    let is_for_psql = |line: &&str| line.starts_with("\\restrict ") || line.starts_with("\\unrestrict ");
    dump.split_inclusive('\n').filter(|line| !is_for_psql(line)).collect()
}

/// Only an embedded database can be backed up, so the ledger is moved into one.
async fn back_up(office: &Office, dump: &str, file: &Path) {
    let data = TempDir::new().unwrap();
    copy_folder(office.folder.path(), data.path());
    let database = Database::embedded(data.path()).await.unwrap();
    let sql = connect(database.url()).await;
    sql.batch_execute("DROP SCHEMA countersign CASCADE").await.unwrap();
    sql.batch_execute(dump).await.unwrap();
    Database::backup(data.path(), file).await.unwrap();
    database.close().await;
}

/// As `sha256sum` writes them. A migration's name starts with its number.
fn migration_checksums() -> String {
    let entries = fs::read_dir(in_repository("schema")).unwrap();
    let names = BTreeSet::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    let files =
        names.iter().filter(|name| name.starts_with(char::is_numeric)).map(|name| format!("schema/{name}"));
    Vec::from_iter(files.map(|file| format!("{}  {file}\n", sha256_of(&in_repository(&file))))).concat()
}

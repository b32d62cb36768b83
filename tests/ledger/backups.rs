//! `backup` and `restore`, on an embedded database of the test's own.

use std::{fs, os::unix::fs::PermissionsExt};

use serde_json::Value;

use crate::{
    office::controls,
    program::{Served, Shell},
};

fn person(served: &Served, created: &Value, name: &str) -> Shell {
    Shell::new()
        .with("COUNTERSIGN_URL", &served.url)
        .with("COUNTERSIGN_TOKEN", created["tokens"][name].as_str().unwrap())
}

#[test]
fn a_backup_from_before_a_claim_is_restored_and_releases_nothing() {
    let operator = Shell::new().with("COUNTERSIGN_DATA", "data");
    operator.write("controls.toml", controls());
    let created = operator.json(&["init", "--controls", "controls.toml"]);
    let served = operator.serve(&[]);
    let request = person(&served, &created, "ana").json(&[
        "submit",
        "--amount",
        "250",
        "--currency",
        "GBP",
        "--payee",
        "ACME",
    ]);
    let id = request["id"].as_str().unwrap();
    person(&served, &created, "ben").json(&["approve", id, "--yes"]);
    operator.json(&["backup", "monday"]);
    person(&served, &created, "payer").json(&["claim", id]);
    assert_eq!(fs::metadata(operator.path("monday")).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(operator.run(&["backup", "monday"]).exits(1).stderr.contains("it exists"));
    assert!(operator.run(&["restore", "monday"]).exits(1).stderr.contains("stop the server first"));
    drop(served);

    let whole = fs::read(operator.path("monday")).unwrap();
    operator.write("cut", &whole[..whole.len() / 2]);
    assert!(operator.run(&["restore", "cut"]).exits(1).stderr.contains("cut short"));
    assert!(operator.run(&["restore", "controls.toml"]).exits(1).stderr.contains("not a backup"));
    assert_eq!(operator.json(&["rebuild", "--check"])["events"], 4);

    // The folder that saw the claim knows which head is abandoned. A new one cannot, and is as careful.
    for (folder, abandoned) in [("data", Value::from(4)), ("elsewhere", Value::Null)] {
        let restored = operator.json(&["restore", "monday", "--data", folder]);
        assert_eq!(restored["reconciliation_required"]["main"], 1);
        assert_eq!(restored["replaced"].is_null(), abandoned.is_null());
        let served = operator.serve(&["--data", folder]);
        let [payer, ben, eva] = ["payer", "ben", "eva"].map(|name| person(&served, &created, name));
        assert_eq!(payer.refused(&["claim", id])["from"], "reconciliation_required");
        ben.json(&["reconcile", id, "--not-delivered", "--reason", "a drill"]);
        assert_eq!(payer.refused(&["claim", id])["code"], "frozen");
        eva.json(&["export", "evidence"]);
        eva.json(&["verify", "evidence", "--key", created["verifier_key"].as_str().unwrap()]);
        let events = fs::read_to_string(eva.path("evidence/events.jsonl")).unwrap();
        let event: Value = serde_json::from_str(events.lines().nth(3).unwrap()).unwrap();
        assert_eq!((&event["type"], &event["data"]["abandoned"]["size"]), (&"restored".into(), &abandoned));
    }
}

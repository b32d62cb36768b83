//! The signing key can be replaced, and what an auditor already holds goes on working.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use countersign::{Command, Error, KeyError, Keys, Receipt, VerifierKey};
use serde_json::json;
use signed_note::{Note, StandardVerifier, VerifierList};
use tempfile::TempDir;

use super::audit;
use crate::{
    api::Api,
    office::{Office, payment, until},
    program::{Served, Shell},
};

fn is_signed_by(checkpoint: &str, key: &VerifierKey) -> bool {
    let verifiers = VerifierList::new(vec![Box::new(StandardVerifier::new(&key.to_string()).unwrap())]);
    Note::from_bytes(checkpoint.as_bytes()).unwrap().verify(&verifiers).is_ok()
}

/// The text of every file in the folder of keys.
fn secrets(data: impl AsRef<Path>) -> String {
    let files = fs::read_dir(data.as_ref().join("keys")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn signing_key(office: &Office) -> String {
    fs::read_to_string(office.folder.path().join("keys/main.key")).unwrap()
}

#[tokio::test]
async fn after_rotations_the_first_key_still_verifies_exports_old_checkpoints_and_receipts() {
    let office = Office::open().await;
    let Office { ledger, keys, verifier_key: first, .. } = &office;
    let request = office.approved("250").await;
    let (mut in_force, mut kept) = (vec![first.clone()], Vec::new());
    for _ in 0..2 {
        kept.push((
            ledger.checkpoint(keys).await.unwrap(),
            office.ana.receipt(keys, request.id).await.unwrap(),
        ));
        let outgoing = signing_key(&office);
        in_force.push(ledger.rotate_key(keys, Some("yearly")).await.unwrap());
        assert!(!secrets(&office.folder).contains(&outgoing));
        ledger.recover(keys, &[], "lost tokens").await.unwrap();
    }

    for (checkpoint, receipt) in &kept {
        assert_eq!(audit(&office, first, Some(checkpoint)).await.findings, []);
        receipt.check(first).unwrap();
    }
    let checkpoint = ledger.checkpoint(keys).await.unwrap();
    assert_eq!(
        Vec::from_iter(in_force.iter().map(|key| is_signed_by(&checkpoint, key))),
        [false, false, true]
    );
    let receipt = office.ana.receipt(keys, request.id).await.unwrap();
    assert!(in_force.iter().all(|key| receipt.check(key).is_ok()));
    assert!(kept[0].1.check(&in_force[1]).is_err(), "a later key does not vouch for an earlier one");
    let listed = ledger.verifier_keys().await.unwrap().into_iter().map(|key| key.verifier_key);
    assert!(listed.eq(in_force.iter().map(VerifierKey::to_string)));
    let mode = fs::metadata(office.folder.path().join("keys/main.key")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[tokio::test]
async fn a_receipt_cannot_bring_a_key_of_its_own() {
    let office = Office::open().await;
    let request = office.approved("250").await;
    for _ in 0..2 {
        office.ledger.rotate_key(&office.keys, None).await.unwrap();
    }
    let mut receipt = json!(office.ana.receipt(&office.keys, request.id).await.unwrap());

    receipt["rotations"][0]["verifier_key"] = receipt["rotations"][1]["verifier_key"].clone();
    receipt["rotations"].as_array_mut().unwrap().pop();

    let found = serde_json::from_value::<Receipt>(receipt).unwrap().check(&office.verifier_key).unwrap_err();
    assert!(found.problem.contains("signature does not match"), "{found:?}");
}

/// The rotation's event is queued, and cannot be committed, when its caller goes away.
#[tokio::test]
async fn a_rotation_that_is_committed_after_its_caller_has_gone_is_finished_by_the_next_signature() {
    let office = Office::open().await;
    let (outgoing, mut sql) = (signing_key(&office), office.sql().await);
    let holder = sql.transaction().await.unwrap();
    office.ana.run_in(&holder, Command::submit(payment("1"))).await.unwrap();
    tokio::select! {
        rotated = office.ledger.rotate_key(&office.keys, None) => panic!("the ledger is held: {rotated:?}"),
        () = office.until_waiting_for_the_ledger(1) => {}
    }
    assert!(is_signed_by(&office.ledger.checkpoint(&office.keys).await.unwrap(), &office.verifier_key));

    holder.commit().await.unwrap();
    until("the event lands", async || office.ledger.verifier_keys().await.unwrap().len() == 2).await;

    assert_eq!(audit(&office, &office.verifier_key, None).await.findings, []);
    assert!(!secrets(&office.folder).contains(&outgoing));
}

#[tokio::test]
async fn a_rotation_that_is_killed_before_its_commit_changes_nothing_and_can_be_run_again() {
    let office = Office::open().await;
    let (operator, mut sql) = (Shell::operator(&office), office.sql().await);
    let holder = sql.transaction().await.unwrap();
    office.ana.run_in(&holder, Command::submit(payment("1"))).await.unwrap();
    let mut rotation = operator.command(&["key", "rotate"]).spawn().unwrap();
    office.until_waiting_for_the_ledger(1).await;
    rotation.kill().unwrap();
    rotation.wait().unwrap();
    holder.commit().await.unwrap();

    let checkpoint = office.ledger.checkpoint(&office.keys).await.unwrap();
    assert!(is_signed_by(&checkpoint, &office.verifier_key));
    let rotated = operator.json(&["key", "rotate", "--reason", "yearly"]);

    assert_eq!(rotated, operator.json(&["key", "show"]));
    assert_eq!(rotated["keys"][0]["verifier_key"], office.verifier_key.to_string());
    assert_eq!(rotated["keys"][1]["verifier_key"], rotated["verifier_key"]);
    assert_eq!(secrets(&office.folder).matches("PRIVATE").count(), 1);
    assert_eq!(audit(&office, &office.verifier_key, Some(&checkpoint)).await.findings, []);
}

#[tokio::test]
async fn a_server_with_the_old_key_signs_nothing_and_says_what_to_copy() {
    let office = Office::open().await;
    let (elsewhere, outgoing) = (TempDir::new().unwrap(), signing_key(&office));
    let copy = elsewhere.path().join("keys/main.key");
    fs::create_dir(elsewhere.path().join("keys")).unwrap();
    fs::write(&copy, outgoing).unwrap();
    let operator = Shell::operator(&office).with("COUNTERSIGN_DATA", elsewhere.path().to_str().unwrap());
    let (stale, beside) = (operator.serve(&[]), Served::office(&office));
    let checkpoint = async |server| Api::new(server, office.token("eva")).get("/v1/checkpoint").await;

    let key = office.ledger.rotate_key(&office.keys, None).await.unwrap();

    assert!(is_signed_by(&checkpoint(&beside).await.text, &key));
    let refused = checkpoint(&stale).await;
    assert_eq!(refused.problem(), (503, "unavailable"));
    assert!(refused.text.contains("copy keys/main.key"), "{}", refused.text);
    let again = office.ledger.rotate_key(&Keys::in_data_dir(&elsewhere), None).await;
    assert!(matches!(again, Err(Error::Key(KeyError::Replaced { .. }))), "{again:?}");
    fs::write(&copy, signing_key(&office)).unwrap();
    assert!(is_signed_by(&checkpoint(&stale).await.text, &key));
}

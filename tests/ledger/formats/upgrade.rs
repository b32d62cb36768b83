//! What today's rules make of the payments that the first release wrote.

use std::fs;

use countersign::{Database, Flag, Keys, Money, PayeeChange, Proposal, State, Submission, VerifierKey};
use serde_json::Value;
use tempfile::TempDir;

use super::{copy_folder, in_repository};
use crate::office::{connect, new_database, payment};

async fn old_database() -> String {
    let url = new_database().await;
    let dump = fs::read_to_string(in_repository("tests/formats/1/database.sql")).unwrap();
    connect(&url).await.batch_execute(&dump).await.unwrap();
    url
}

#[tokio::test]
async fn old_payments_count_in_flags_and_windows_and_an_export_of_both_formats_verifies() {
    let (database, folder) =
        (Database::connect(&old_database().await).await.unwrap(), TempDir::new().unwrap());
    copy_folder(&in_repository("tests/formats/1"), folder.path());
    let ledger = database.ledger("main").await.unwrap();
    let [ana, ben] = ["ana", "ben"].map(|name| ledger.acting_as(name).unwrap());
    let steel = |amount| payment(amount).payee("Großmann Stahl");
    let flags = async |submission: Submission| ana.submit(submission).await.unwrap().flags;

    let over = ana.submit(steel("10000")).await.unwrap();
    assert_eq!((over.rule.as_deref(), over.flags), (Some("large payment"), vec![Flag::Unregistered]));
    assert_eq!(
        flags(steel("2").account("30-00-00 6688")).await,
        [Flag::AccountChanged, Flag::RejectedBefore, Flag::Unregistered]
    );
    let renamed = steel("40000").payee("GS Trading").account("20-00-00 5577").reference("INV-1");
    assert_eq!(
        flags(renamed).await,
        [Flag::Duplicate, Flag::NewPayee, Flag::SharedAccount, Flag::Unregistered]
    );
    let paper = payment("1").amount(Money::parse("184.20", "GBP").unwrap()).payee("Brindlewick Paper Ltd");
    assert_eq!(
        flags(paper.reference("BP-20417").account("00-00-01 10000101")).await,
        [Flag::Duplicate, Flag::Unregistered]
    );

    let cast: Value = serde_json::from_slice(&fs::read(folder.path().join("cast.json")).unwrap()).unwrap();
    let approved = cast["approved"].as_str().unwrap().rsplit('/').next().unwrap().parse().unwrap();
    ben.propose(Proposal::payee(PayeeChange::new("ACME Ltd").blocked(true))).await.unwrap();
    ledger.sweep().await.unwrap();
    assert_eq!(ben.request(approved).await.unwrap().state, State::Rejected);

    assert_eq!(ledger.check_projection().await.unwrap().differences, []);
    let export = folder.path().join("new");
    ledger.export(&Keys::in_data_dir(folder.path().join("test-only-data")), &export).await.unwrap();
    let key: VerifierKey = fs::read_to_string(folder.path().join("verifier-key")).unwrap().parse().unwrap();
    assert_eq!(countersign::verify(&export, &key, None).findings, []);
    let events = fs::read_to_string(export.join("events.jsonl")).unwrap();
    assert!(events.contains(r#"{"format":1,"rules":1,"#) && events.contains(r#"{"format":2,"rules":2,"#));
}

#[tokio::test]
async fn an_upgrade_that_was_cut_short_is_finished_by_whoever_connects_next() {
    let url = old_database().await;
    Database::connect(&url).await.unwrap().close().await;
    let cut_short = "INSERT INTO countersign.upgrading SELECT ledger FROM countersign.projected;
                     DELETE FROM countersign.projected; DELETE FROM countersign.marks";
    connect(&url).await.batch_execute(cut_short).await.unwrap();

    let (one, other) = tokio::join!(Database::connect(&url), Database::connect(&url));

    other.unwrap();
    assert_eq!(one.unwrap().ledger("main").await.unwrap().check_projection().await.unwrap().differences, []);
}

//! Releases from our own accounts: what goes into one, having its file again, and races.

use std::fs;

use countersign::{Failure, Money, Outcome, Proposal, Refusal, ReleaseOrder, State};
use serde_json::json;

use super::stage::Stage;
use crate::{
    evidence::export::{Export, assert_finds},
    office::{Office, controls, payment},
    story::name,
};

async fn open() -> Stage {
    let accounts = "
        [accounts]
        main  = { currency = 'GBP', holder = 'Us', account = '11111111', columns = 'bank_reference,amount' }
        spare = { currency = 'GBP', holder = 'Us', account = '22222222' }";
    Stage::of(Office::under(&(controls() + accounts)).await)
}

fn new(file: &str) -> [&str; 6] {
    ["release", "new", "--account", "main", "--out", file]
}

fn from_main() -> ReleaseOrder {
    let mut order = ReleaseOrder::default();
    order.account = Some(name("main"));
    order
}

#[tokio::test]
async fn a_release_takes_what_is_approved_and_due_for_its_account() {
    let stage = open().await;
    let (office, payer) = (&stage.office, &stage.payer);
    let later = payment("4").pay_on("2999-01-01".parse::<chrono::NaiveDate>().unwrap());
    let requests = stage
        .approved([
            payment("1"),
            payment("2").pay_from(name("main")),
            payment("3").pay_from(name("spare")),
            later,
        ])
        .await;
    let dollars = office.ana.submit(payment("5").amount(Money::parse("5", "USD").unwrap())).await.unwrap();
    for approver in [&office.ben, &office.cho, &office.dev] {
        approver.approve(dollars.id).await.unwrap();
    }
    let size = office.log_size().await;
    assert_eq!(payer.json(&["release", "new", "--account", "main", "--dry-run"])["payments"], 2);
    assert_eq!(office.log_size().await, size);

    let made = payer.json(&new("bank.csv"));

    let [one, two] = [0, 1].map(|nth| &requests[nth].bank_reference);
    let file = fs::read_to_string(payer.path("bank.csv")).unwrap();
    assert_eq!(file, format!("bank_reference,amount\r\n{one},1.00\r\n{two},2.00\r\n"));
    assert_eq!(
        (&made["payments"], &made["totals"], &made["not_due"]),
        (&json!(2), &json!({ "GBP": "3.00" }), &json!(1))
    );
    assert_eq!(made["sha256"], hex::encode(<sha2::Sha256 as sha2::Digest>::digest(&file)));
    assert_eq!(payer.json(&["show", one])["attempt"]["release"], made["release"]);
    assert_eq!(payer.json(&["release", "list"])["items"][0]["release"], made["release"]);
    assert_eq!(payer.refused(&new("empty.csv"))["code"], "nothing_to_pay");
    assert!(!payer.path("empty.csv").exists());
    assert!(
        payer.refused(&["release", "new", "--account", "mian", "--out", "x"])["detail"]
            .to_string()
            .contains("only main, spare")
    );
    office.assert_sound().await;
}

#[tokio::test]
async fn a_file_with_no_account_leaves_out_what_a_named_account_is_to_pay() {
    let stage = open().await;
    let requests =
        stage.approved([payment("1").run("june"), payment("2").run("june").pay_from(name("spare"))]).await;

    let written = stage.payer.json(&["execute", "--run", "june", "--to-file", "bank.csv"]);

    assert_eq!((&written["payments"], &written["skipped"][0]["id"]), (&json!(1), &json!(requests[1].id)));
}

#[tokio::test]
async fn the_same_bytes_are_had_again_on_record_until_a_payment_is_released_again() {
    let stage = open().await;
    let (office, payer, requests) = (&stage.office, &stage.payer, stage.approved_run(2).await);
    let made = payer.json(&new("bank.csv"));
    let download = |file| ["release", "download", made["release"].as_str().unwrap(), "--out", file];
    let (id, attempt) = (requests[0].id, office.request(requests[0].id).await.attempt.unwrap().id);
    office.payer.fail(id, attempt, Outcome::Retryable, Failure::new("AC01", "wrong account")).await.unwrap();
    office.change_controls(&controls()).await;
    let size = office.log_size().await;

    let said = payer.run(&download("copy.csv")).exits(0).stderr;

    assert_eq!(fs::read(payer.path("copy.csv")).unwrap(), fs::read(payer.path("bank.csv")).unwrap());
    assert!(said.contains("do not send it"), "{said}");
    assert_eq!(payer.refused(&download("copy.csv"))["code"], "already_exists");
    assert_eq!(
        payer.refused(&[&download("hers.csv")[..], &["--token", office.token("ana")]].concat())["code"],
        "not_found"
    );
    assert_eq!(office.log_size().await, size + 1);
    office.payer.release(ReleaseOrder::default()).await.unwrap();
    assert_eq!(payer.refused(&download("late.csv"))["code"], "forbidden");
    assert!(!payer.path("late.csv").exists());
    office.assert_sound().await;
}

#[tokio::test]
async fn an_erased_payment_is_in_no_file_that_is_given_out() {
    let stage = open().await;
    let (office, id) = (&stage.office, stage.approved_run(1).await[0].id);
    let release = office.payer.release(from_main()).await.unwrap().made.unwrap().release.id;
    office.ben.reconcile(id, true, "paid").await.unwrap();

    office.cho.approve(&office.ben.propose(Proposal::erase(id)).await.unwrap()).await.unwrap();

    let refused = office.payer.download(release).await.unwrap_err();
    assert!(matches!(refused, countersign::Error::Refused(Refusal::Forbidden(_))), "{refused}");
}

#[tokio::test]
async fn releases_that_were_planned_at_once_share_no_payment_and_one_key_makes_one_file() {
    for keys in [["one", "two"], ["same", "same"]] {
        let stage = open().await;
        let (office, requests) = (&stage.office, stage.approved_run(5).await);
        office.ledger.sweep().await.unwrap();
        let other = countersign::Database::connect(&office.url).await.unwrap().ledger("main").await.unwrap();
        other.sweep().await.unwrap();
        let mut sql = office.sql().await;
        let lock = sql.transaction().await.unwrap();
        office.ben.run_in(&lock, countersign::Command::submit(payment("300"))).await.unwrap();

        let racers = [office.payer.clone(), other.acting_as("payer").unwrap()].into_iter().zip(keys).map(
            |(payer, key)| {
                let mut order = from_main();
                order.idempotency_key = Some(key.into());
                tokio::spawn(async move { payer.release(order).await.unwrap().made.map(|made| made.file) })
            },
        );
        let racers = Vec::from_iter(racers);
        office.until_waiting_for_the_ledger(2).await;
        lock.commit().await.unwrap();

        let files =
            Vec::from_iter(futures_util::future::try_join_all(racers).await.unwrap().into_iter().flatten());
        assert_eq!(files.len(), if keys[0] == keys[1] { 2 } else { 1 });
        assert!(files.iter().all(|file| *file == files[0] && file.lines().count() == 1 + requests.len()));
        assert_eq!(office.payer.releases(None, None).await.unwrap().items.len(), 1);
        office.assert_sound().await;
    }
}

#[tokio::test]
async fn a_forged_release_fails_verification() {
    let stage = open().await;
    let requests = stage.approved_run(2).await;
    stage.office.payer.release(from_main()).await.unwrap();
    let export = Export::of(&stage.office).await;
    let position = export.first("released");

    for (from, to) in [
        (r#""GBP":"3.00""#.to_owned(), r#""GBP":"1.00""#),
        (format!(r#"["{}",2],"#, requests[0].id), ""),
        ("11111111".into(), "66666666"),
        (r#""actor":"payer""#.into(), r#""actor":"ben""#),
    ] {
        let forged = export.altered(|export| export.replace(position, &from, to));
        assert_finds(&forged.signed_again().verify(), Some(position), "run again");
    }
    assert_eq!(stage.state(requests[0].id).await, State::Executing);
}

#[tokio::test]
#[ignore = "it releases more payments than one release holds"]
async fn a_full_release_says_so_and_a_plain_file_joins_as_many_as_it_needs() {
    let stage = open().await;
    for _ in 0..10 {
        stage.approved_run(1000).await;
    }
    stage.approved_run(2).await;
    let due = stage.payer.json(&["release", "new", "--account", "main", "--dry-run"]);
    assert_eq!((&due["payments"], &due["has_more"]), (&json!(10_000), &json!(true)));

    let written = stage.payer.json(&["execute", "--run", "june", "--to-file", "bank.csv"]);

    assert_eq!((&written["payments"], written["releases"].as_array().unwrap().len()), (&json!(10_002), 2));
    assert_eq!(fs::read_to_string(stage.payer.path("bank.csv")).unwrap().lines().count(), 10_003);
    assert!(Export::of(&stage.office).await.verify().findings.is_empty());
}

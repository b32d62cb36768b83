//! Stories of accounts, flags and the payee register.

use countersign::{Amendment, Command, PayeeChange, Proposal, Request, Session};
use tempfile::TempDir;

use super::explanations::{sentences, story, trail};
use crate::{
    office::{Office, controls, payment},
    story::with_person,
};

const REGISTER: &str = r#"
[[rules]]
name      = "new accounts"
action    = "countersign.payee"
flagged   = "account_changed"
approvals = [{ role = "cfo" }]

[[rules]]
name      = "payees"
action    = "countersign.payee"
approvals = [{ role = "manager" }]
"#;

async fn register(office: &Office, account: &str, approver: &Session) -> Request {
    let change = Proposal::payee(PayeeChange::new("ACME Ltd").accounts([account]));
    approver.approve(&office.ana.propose(change).await.unwrap()).await.unwrap()
}

#[tokio::test]
async fn a_change_to_a_payee_is_told_with_its_fields_its_rules_and_its_successor() {
    let office = Office::under(&format!("{}{REGISTER}", controls())).await;
    let first = register(&office, "11-11", &office.ben).await;
    let second = register(&office, "22-22", &office.dev).await;

    let (added, changed) = (office.ana.explain(first.id, None).await.unwrap(), story(&office, &second).await);

    let superseded = format!("Request {} took its place in the payee register.", second.id);
    assert_eq!(
        sentences(&added),
        [
            r#"ana asked to add "ACME Ltd" to the payee register."#,
            "ben approved it, as manager.",
            &superseded
        ]
    );
    assert_eq!(
        trail(&added.episodes[0]),
        [
            ("new accounts", false, "it is for requests flagged account_changed"),
            ("payees", true, "it fits, and sets no limit")
        ]
    );
    assert_eq!(
        changed.summary[..2],
        [
            r#"ana asked to change "ACME Ltd" in the payee register."#,
            r#"It changes the accounts from "11-11" to "22-22"."#
        ]
    );
    assert_eq!(
        changed.episodes[0].rules.last().unwrap().says.as_deref(),
        Some("A request for countersign.payee flagged account_changed needs approval by cfo.")
    );
}

#[tokio::test]
async fn an_account_from_the_register_and_an_amended_one_are_told() {
    let office = Office::open().await;
    register(&office, "11-11", &office.ben).await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    assert!(story(&office, &request).await.summary[0].ends_with(r#"account "11-11" from the register."#));
    office.ana.amend(&request, Amendment::new().account("99-99")).await.unwrap();

    let story = story(&office, &request).await;

    assert_eq!(story.episodes[0].notable, [r#"Its account, "11-11", came from the payee register."#]);
    assert_eq!(story.episodes[1].details[0], r#"The account changed from "11-11" to "99-99"."#);
    assert!(story.summary[3].starts_with("Warning: it has the same payee, but another account"), "{story:?}");
}

#[tokio::test]
async fn a_block_is_told_to_the_request_that_it_rejects_and_in_its_own_story() {
    let office = Office::open().await;
    let blocking = |blocked| Proposal::payee(PayeeChange::new("ACME Ltd").blocked(blocked));
    let approved = office.approved("250").await;
    let block = office.ben.propose(blocking(true)).await.unwrap();
    office.ledger.sweep().await.unwrap();
    let late = office.ana.submit(payment("300")).await.unwrap();
    let lifting = office.cho.approve(&office.ben.propose(blocking(false)).await.unwrap()).await.unwrap();

    let why = format!("its payee or its account is blocked, by request {}.", block.id);
    assert_eq!(
        sentences(&story(&office, &approved).await)[2..],
        [
            format!("Its payee or its account was blocked, by request {}.", block.id),
            format!("It was looked at again, and rejected: {why}")
        ]
    );
    let late = story(&office, &late).await;
    assert!(late.summary[1].ends_with(&why) && late.episodes[0].rules.is_empty(), "{late:?}");
    assert_eq!(
        sentences(&story(&office, &block).await)[..2],
        [
            r#"ben asked to block "ACME Ltd"."#,
            "From then on, payments to the payee's names and accounts are rejected."
        ]
    );
    assert_eq!(
        sentences(&story(&office, &lifting).await),
        [
            r#"ben asked to lift the block on "ACME Ltd"."#,
            "cho approved it, as admin.",
            "The payee can be paid again."
        ]
    );
}

#[tokio::test]
async fn a_row_that_comes_again_is_told_with_its_other_account() {
    let office = Office::open().await;
    let row = |account: &str| payment("250").run("march").row("1").account(account);
    let request = office.ben.approve(&office.ana.submit(row("11-11")).await.unwrap()).await.unwrap();
    office.ana.submit(row("99-99")).await.unwrap_err();

    let story = story(&office, &request).await;

    assert_eq!(
        sentences(&story)[2..],
        [
            r#"Its row came again, with the account "99-99" in place of "11-11"."#,
            "ana tried to import its row again, and was refused: this request has that row.",
        ]
    );
    assert!(story.summary[1].starts_with("It is pending") && story.summary[1].contains("99-99"));
    assert_eq!(story.episodes[2].notable[0], "The vote of ben no longer counts.");
}

#[tokio::test]
async fn the_reason_for_an_earlier_rejection_is_told_to_those_who_may_know_it_and_by_an_export() {
    let office = Office::under(&with_person(&controls(), "fay", "[]")).await;
    let first = office.ana.submit(payment("250")).await.unwrap();
    office.ben.run(Command::reject(&first).reason("never delivered")).await.unwrap();
    let (fay, export) = (office.person("fay"), TempDir::new().unwrap());
    let again = fay.submit(payment("250")).await.unwrap();
    office.ledger.export(&office.keys, &export).await.unwrap();

    let (whole, fays) = (story(&office, &again).await, fay.explain(again.id, None).await.unwrap());

    let flag =
        format!("Flag rejected_before: this payment was rejected or held before, as request {}", first.id);
    assert!(whole.summary.contains(&format!("{flag}, by ben: \"never delivered\".")), "{whole:?}");
    assert!(fays.summary.contains(&format!("{flag}.")) && !format!("{fays:?}").contains("delivered"));
    assert_eq!(countersign::explain(&export, &again.id.to_string(), None, |_, _| {}).unwrap(), whole);
}

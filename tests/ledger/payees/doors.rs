//! What clerks and approvers are told about flags, seats and cover, at the command line.

use chrono::{TimeDelta, Utc};
use countersign::{Act, PayeeChange, Proposal, State};
use serde_json::{Value, json};

use crate::{
    import::{Desk, PAPER, STEEL, list},
    office::{controls, payment, until},
    story::{edited, name, with_person},
};

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

fn run_of(result: &Value) -> &str {
    result["run"].as_str().unwrap()
}

#[tokio::test]
async fn a_dry_run_names_the_rule_the_seats_and_the_flags_and_writes_nothing() {
    let desk = Desk::open().await;
    let size = desk.office.log_size().await;
    let submit = ["submit", "--dry-run", "--amount", "60000", "--currency", "GBP", "--payee", "ACME Ltd"];

    let (found, told) = (desk.shell("ana").json(&submit), desk.shell("ana").run(&submit).exits(0).stdout);

    let expected =
        [json!("large payment"), json!(["manager", "manager", "cfo"]), json!(["new_payee", "unregistered"])];
    assert_eq!(["rule", "seats", "flags"].map(|field| found[field].clone()), expected);
    assert_says(&told, "manager, then manager, then cfo");
    assert_says(&told, "ben, cho, dev");
    assert_eq!(desk.office.log_size().await, size);
}

#[tokio::test]
async fn a_request_that_nobody_can_approve_says_so_at_once() {
    let desk = Desk::open().await;
    let dev = desk.shell("dev");

    let submitted = dev.run(&["submit", "--amount", "60000", "--currency", "GBP"]).exits(0);
    let imported = desk.import_as("dev", &list(&[PAPER, STEEL]), &[]).exits(0);

    assert_says(&submitted.stdout, "nobody can approve it as cfo");
    assert_says(&imported.stderr, "nobody can approve it as cfo");
    assert_eq!(imported.json()["stopped"][0]["line"], 3);
}

#[tokio::test]
async fn a_running_server_sends_an_approval_back_when_its_voter_is_suspended_or_its_limit_is_lowered() {
    let desk = Desk::open().await;
    let office = &desk.office;
    let (small, routine) = (office.approved("400").await, office.approved("5000").await);
    let is_pending = async |request| office.state_of(request).await == State::Pending;

    office.change_controls(&edited(&controls(), "50000", "500")).await;
    until("the limit has sent it back", async || is_pending(&routine).await).await;
    assert!(!is_pending(&small).await);
    office.cho.act(Act::suspend(name("ben"))).await.unwrap();
    until("the suspension has sent it back", async || is_pending(&small).await).await;

    assert_eq!(desk.shell("cho").json(&["list", "--state", "pending"])["items"].as_array().unwrap().len(), 2);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_list_with_one_invoice_at_two_accounts_or_in_two_spellings_stands_out() {
    let desk = Desk::open().await;
    let diverted = PAPER.replace("11-11-11 1111", "66-66-66 6666");
    let respelt = STEEL.replace("Steel Ltd,S-1", "STEEL LIMITED,S-001");

    let imported = desk.import(&list(&[PAPER, &diverted, STEEL, &respelt]), &[]);
    let approved =
        desk.shell("ben").json(&["approve", "--run", run_of(&imported), "--only-ordinary", "--yes"]);

    assert_eq!(
        (&imported["warnings"][0]["line"], &imported["warnings"][0]["kind"]),
        (&json!(3), &json!("account_changed"))
    );
    let why = Vec::from_iter(approved["stand_out"].as_array().unwrap().iter().map(|row| row["why"].clone()));
    assert_eq!(json!(why), json!([["notice"], ["account_changed", "notice"], ["notice"], ["notice"]]));
}

#[tokio::test]
async fn flags_and_repeats_make_a_row_stand_out_and_a_new_payee_does_not() {
    let desk = Desk::open().await;
    let row = |payee, account| payment("900").payee(payee).account(account).reference("7").run("june");
    for submission in [
        row("Apex", "1111"),
        row("Apex Ltd", "1111"),
        row("Bolt", "1111"),
        row("Cedar", "GB00BUKB20201555555555"),
    ] {
        desk.office.ana.submit(submission).await.unwrap();
    }

    let approved = desk.shell("ben").json(&["approve", "--run", "june", "--only-ordinary", "--yes"]);

    let why = Vec::from_iter(approved["stand_out"].as_array().unwrap().iter().map(|row| row["why"].clone()));
    assert_eq!(
        (&approved["accepted"], json!(why)),
        (&json!(1), json!([["repeated"], ["shared_account"], ["invalid_account"]]))
    );
}

#[tokio::test]
async fn a_row_that_comes_again_with_another_account_is_shown_to_the_approvers_of_the_first() {
    let desk = Desk::open().await;
    let run = desk.import(&list(&[PAPER]), &[]);
    desk.shell("ben").json(&["approve", "--run", run_of(&run), "--yes"]);

    let again = desk.import(&list(&[&PAPER.replace("11-11-11 1111", "66-66-66 6666")]), &[]);

    let request = desk.requests().await.remove(0);
    assert_eq!((request.state, request.account.as_deref()), (State::Pending, Some("11-11-11 1111")));
    assert_eq!(again["differing"][0]["request_id"], json!(request.id));
    let (cho, id) = (desk.shell("cho"), request.id.to_string());
    assert_says(&cho.run(&["show", &id]).stdout, "account_changed: come with more than one account");
    assert_says(&cho.run(&["--json", "history", &id]).stdout, "66-66-66 6666");
    assert_eq!(cho.json(&["approve", "--run", run_of(&run), "--yes"])["accepted"], 0);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_list_with_no_accounts_is_the_same_list_again_after_the_register_has_filled_them_in() {
    let desk = Desk::open().await;
    desk.office.register(PayeeChange::new("Paper Ltd").accounts(["11-11-11 1111"])).await;
    let file = list(&[&PAPER.replace("11-11-11 1111", "")]);
    let first = desk.import(&file, &[]);

    let (again, replaced) =
        (desk.import(&file, &[]), desk.import(&file, &["--replaces", run_of(&first), "--yes"]));

    assert_eq!((&again["differing"], &replaced["amended"]), (&json!([]), &json!(0)));
    assert_eq!(desk.requests().await[1].account.as_deref(), Some("11-11-11 1111"));
}

#[tokio::test]
async fn the_approver_of_a_change_to_a_payee_sees_the_old_account_beside_the_new() {
    let desk = Desk::open().await;
    let acme = |account| PayeeChange::new("ACME Ltd").accounts([account]);
    desk.office.register(acme("1111")).await;
    let change = desk.office.ana.propose(Proposal::payee(acme("6666"))).await.unwrap();

    let shown = desk.shell("ben").run(&["show", &change.id.to_string()]).stdout;

    assert_says(
        &shown.split_whitespace().collect::<Vec<_>>().join(" "),
        r#"accounts "6666" CHANGED from "1111""#,
    );
}

#[tokio::test]
async fn a_delegation_covers_whole_days_and_the_vote_says_for_whom() {
    let desk = Desk::open().await;
    desk.office
        .change_controls(&edited(
            &controls(),
            r#"["manager", "admin"]"#,
            r#"["manager", "admin"], deputy = "dev""#,
        ))
        .await;
    let [yesterday, tomorrow] =
        [-1, 1].map(|days| (Utc::now() + TimeDelta::days(days)).date_naive().to_string());
    let id = desk.office.ana.submit(payment("900")).await.unwrap().id.to_string();
    let (cho, dev) = (desk.shell("cho"), desk.shell("dev"));

    let started = cho.run(&["delegate", "--for", "ben", "--from", &yesterday, "--until", &tomorrow]).exits(0);
    assert_says(
        &started.stdout,
        &format!("dev stands in for ben from {yesterday}T00:00:00Z to {tomorrow}T23:59:59Z"),
    );
    assert_eq!(dev.json(&["delegate"])["items"][0]["principal"], "ben");
    assert_eq!(dev.json(&["approve", &id, "--yes"])["approvals"][0]["for"], "ben");
    assert_says(&desk.shell("ben").run(&["delegate", "--end"]).exits(0).stdout, "Nobody stands in for ben");

    assert_says(&dev.run(&["show", &id]).stdout, "dev for ben as manager");
    assert_eq!(desk.shell("payer").json(&["claim", &id])["state"], "executing");
    cho.run(&["delegate", "--from", "2/8/2027", "--until", &tomorrow]).exits(2);
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_run_that_is_handed_over_is_corrected_by_its_new_clerk() {
    let desk = Desk::open().await;
    desk.office
        .change_controls(&with_person(
            &controls().replace(r#"dev   = { kind = "person", roles = ["cfo"] }"#, ""),
            "dev",
            r#"["cfo", "clerk"]"#,
        ))
        .await;
    let run = desk.import(&list(&[PAPER, &STEEL.replace("60000", "600")]), &[]);
    let hand_over = ["hand-over", "--run", run_of(&run), "--to", "dev"];
    assert_eq!(desk.shell("payer").refused(&hand_over)["code"], "forbidden");

    assert_eq!(desk.shell("ben").json(&hand_over)["handed_over"], 2);

    assert_eq!(desk.shell("ben").json(&hand_over), json!({ "handed_over": 0, "left": 2 }));
    let corrected = list(&[&PAPER.replace("662.65", "626.65")]);
    let replaced = desk.import_as("dev", &corrected, &["--replaces", run_of(&run), "--yes"]).exits(0).json();
    assert_eq!((&replaced["amended"], &replaced["withdrawn"]), (&json!(1), &json!(1)));
    desk.office.assert_sound().await;
}

//! An amendment is no way round the controls, and no way to fill the log.

use countersign::{Amendment, Command, Refusal, State, WarningKind};

use crate::{
    office::{Office, PEOPLE, payment},
    story::{code, pounds, span},
};

fn under_a_window() -> String {
    let rules = r#"
        [[rules]]
        name     = "small"
        action   = "spend_money"
        currency = "GBP"
        below    = "10000"
        window   = "30d"
        decision = "allow"

        [[rules]]
        name      = "large"
        action    = "spend_money"
        approvals = [{ role = "manager" }]
    "#;
    format!("{PEOPLE}{rules}")
}

#[tokio::test]
async fn requests_older_than_the_window_count_again_once_they_are_amended() {
    let (office, clock) = Office::on_a_clock(&under_a_window()).await;
    let first = office.ana.submit(payment("0.01")).await.unwrap();
    let second = office.ana.submit(payment("0.01")).await.unwrap();
    clock.advance(span("31d"));

    let raise = async |request| {
        office.ana.amend(request, Amendment::new().amount(pounds("9999"))).await.unwrap().state
    };

    assert_eq!([raise(&first).await, raise(&second).await], [State::Approved, State::Pending]);
    office.assert_sound().await;
}

#[tokio::test]
async fn naming_an_earlier_run_sheds_no_warning_and_slips_in_no_account() {
    let office = Office::under(&under_a_window()).await;
    office.ana.submit(payment("150").reference("1").account("111").run("june")).await.unwrap();

    let again = office.ana.submit(payment("150").reference("1").account("111")).await.unwrap();
    let moved = office.ana.amend(&again, Amendment::new().run("june")).await;
    let diverted = office.bot.submit(payment("150").reference("2").account("999").run("june")).await.unwrap();

    assert_eq!((again.state, code(moved)), (State::Pending, "invalid_input"));
    assert_eq!((diverted.state, diverted.warnings[0].kind), (State::Pending, WarningKind::AccountChanged));
    office.assert_sound().await;
}

#[tokio::test]
async fn an_amendment_keeps_the_fields_that_it_does_not_name() {
    let office = Office::open().await;
    let before = office.ana.submit(payment("20").label("cost_centre", "it")).await.unwrap();

    let after = office.ana.amend(&before, Amendment::new().amount(pounds("30"))).await.unwrap();

    assert_eq!((after.payee, after.labels), (before.payee, before.labels));
    assert_eq!((after.state, after.amount), (State::Approved, Some(pounds("30").amount())));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_refused_amendment_records_its_changes_and_not_the_whole_request() {
    let office = Office::open().await;
    let large = office.ana.submit(payment("250").reason("x".repeat(100_000))).await.unwrap();

    assert_eq!(code(office.eva.amend(large.id, Amendment::new().channel("c")).await), "forbidden");

    let refusal = office.eva.history(large.id).await.unwrap().refusals.remove(0);
    assert_eq!(refusal.content.unwrap().as_str(), r#"{"payload":{"channel":"c"}}"#);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_small_batch_of_amendments_cannot_make_a_huge_commit() {
    let office = Office::open().await;
    let large = office.ana.submit(payment("250").reason("x".repeat(1_000_000))).await.unwrap();
    let amend = Command::amend(large.id, Amendment::new().channel("c"));

    let results = office.ana.run_all(vec![amend; 1000]).await.unwrap();

    assert_eq!(results.iter().flatten().count(), 34);
    assert!(results[34..].iter().all(|result| matches!(result, Err(Refusal::TooLarge(_)))));
}

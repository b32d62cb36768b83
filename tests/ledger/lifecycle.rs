//! A request's way from submission to its end.

use countersign::{Amendment, Claim, Command, Filter, State};

use crate::office::{Office, controls, json, payment};

#[tokio::test]
async fn a_payment_is_submitted_approved_claimed_and_completed() {
    let office = Office::open().await;
    let submitted = office.ana.submit(payment("250").reference("INV-1").account("12-34")).await.unwrap();
    assert_eq!(
        (submitted.state, submitted.waiting_for.as_slice()),
        (State::Pending, &["manager".to_owned()][..])
    );

    let approved = office
        .ben
        .run(Command::approve(&submitted).reason("in budget").idempotency_key("k"))
        .await
        .unwrap()
        .request;
    let claimed = office.payer.claim(approved.id, Claim::new().digest(submitted.digest)).await.unwrap();
    let attempt = claimed.attempt.as_ref().unwrap().id;
    let done = office.payer.complete(&claimed, attempt, Some(json(r#"{"bank":"ok"}"#))).await.unwrap();

    assert_eq!(
        (done.state, done.version.0, done.amount.unwrap().to_string()),
        (State::Done, 4, "250.00".into())
    );
    assert_eq!(done.resolution_reason.as_deref(), Some("in budget"));
    assert_eq!(office.request(done.id).await, done);
    assert_eq!(office.ana.list(&Filter::default()).await.unwrap().items, std::slice::from_ref(&done));
    let history = office.ana.history(done.id).await.unwrap();
    assert_eq!(
        Vec::from_iter(history.events.iter().map(|e| &e.kind)),
        ["submitted", "voted", "claimed", "completed"]
    );
    office.assert_sound().await;
}

#[tokio::test]
async fn an_amendment_under_new_controls_is_routed_by_them() {
    let office = Office::open().await;
    let approved = office.approved("30000").await;
    office.approved("30000").await;
    office
        .change_controls(&controls().replace("below     = \"50000\"", "below = \"50000\"\nwindow = \"30d\""))
        .await;

    let amended = office.ana.amend(&approved, Amendment::new().reference("INV-2")).await.unwrap();

    assert_eq!((amended.state, amended.rule.as_deref()), (State::Pending, Some("large payment")));
    assert_eq!(amended.approvals, []);
    office.ledger.sweep().await.unwrap();
    office.ledger.rebuild_projection().await.unwrap();
    office.assert_sound().await;
}

//! What is stored and shown of attempts: their leases, their reports, and reports that were refused.

use countersign::{Amendment, Claim, Clock, Command, Failure, Outcome, Request, State};

use crate::{
    office::{Office, controls, json},
    story::{attempt, code, failure, span},
};

/// A claimed payment whose lease has run out, on record.
async fn lapsed(office: &Office, clock: &Clock) -> Request {
    let id = office.executing().await.id;
    clock.advance(span("10m"));
    office.ledger.sweep().await.unwrap();
    let request = office.request(id).await;
    assert_eq!(request.state, State::ReconciliationRequired);
    request
}

#[tokio::test]
async fn a_lease_lasts_ten_minutes_or_as_long_as_was_asked() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let claim = async |claim| office.payer.claim(&office.approved("250").await, claim).await.unwrap();
    let claims = [
        claim(Claim::new()).await,
        claim(Claim::new().lease(span("2h"))).await,
        claim(Claim::new().without_lease()).await,
    ];

    let ends = claims.each_ref().map(|claimed| claimed.attempt.as_ref().unwrap().lease_ends_at);
    assert_eq!(ends, [Some(clock.now() + span("10m")), Some(clock.now() + span("2h")), None]);
    for (wait, lapsed) in [("10m", 1), ("110m", 1), ("3650d", 0)] {
        clock.advance(span(wait));
        assert_eq!(office.ledger.sweep().await.unwrap(), lapsed);
    }
    assert_eq!(office.state_of(&claims[2]).await, State::Executing);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_late_success_overrules_a_reconciliation_and_stops_the_retry() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let request = lapsed(&office, &clock).await;
    office.ben.reconcile(&request, false, "not on the statement").await.unwrap();

    let done =
        office.payer.complete(request.id, attempt(&request), Some(json(r#"{"bank":"1"}"#))).await.unwrap();

    assert_eq!((done.state, done.attempt.unwrap().receipt), (State::Done, Some(json(r#"{"bank":"1"}"#))));
    assert_eq!(code(office.payer.claim(request.id, Claim::new()).await), "invalid_transition");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_late_success_is_put_on_record_whatever_has_happened_since() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    type Since = fn(&Request) -> Command;
    let cases: [(_, Since, _); 3] = [
        (&office.payer, |request| Command::claim(request, Claim::new()), "stale_attempt"),
        (&office.ana, |request| Command::withdraw(request), "invalid_transition"),
        (&office.ana, |request| Command::amend(request, Amendment::new().account("1")), "invalid_transition"),
    ];
    for (session, since, expected) in cases {
        let first = lapsed(&office, &clock).await;
        let retryable = office.ben.reconcile(&first, false, "not on the statement").await.unwrap();
        let moved_on = session.run(since(&retryable)).await.unwrap().request;

        let late = office.payer.complete(first.id, attempt(&first), Some(json(r#"{"bank":"paid"}"#))).await;

        assert_eq!(code(late), expected);
        assert_eq!(office.request(first.id).await, moved_on);
        let record = office.eva.history(first.id).await.unwrap().refusals.pop().unwrap();
        assert!(record.data.as_str().contains(&attempt(&first).to_string()), "{record:?}");
        assert!(record.content.unwrap().as_str().contains(r#"{"bank":"paid"}"#));
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn a_retry_is_a_new_attempt_and_only_its_own_report_settles_it() {
    let office = Office::open().await;
    let first = office.executing().await;
    let failed = office.payer.fail(&first, attempt(&first), Outcome::Retryable, failure()).await.unwrap();
    assert_eq!(failed.error.clone().map(Failure::from), Some(failure()));

    let second = office.payer.claim(&failed, Claim::new().digest(first.digest)).await.unwrap();

    assert_eq!((second.attempt.as_ref().unwrap().number, &second.error), (2, &None));
    for stale in [attempt(&first), uuid::Uuid::new_v4().into()] {
        assert_eq!(
            code(office.payer.fail(&second, stale, Outcome::Retryable, failure()).await),
            "stale_attempt"
        );
        assert_eq!(code(office.payer.complete(&second, stale, None).await), "stale_attempt");
    }
    assert_eq!(office.payer.complete(&second, attempt(&second), None).await.unwrap().state, State::Done);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_payment_whose_outcome_is_unknown_waits_for_someone_to_say_how_they_know() {
    let office = Office::open().await;
    let claimed = office.executing().await;
    let dropped = Failure::new("connection_lost", "the connection dropped after sending");

    let unknown = office.payer.fail(&claimed, attempt(&claimed), Outcome::Unknown, dropped).await.unwrap();

    assert_eq!(code(office.payer.claim(&unknown, Claim::new()).await), "invalid_transition");
    assert_eq!(code(office.ben.reconcile(&unknown, false, " ").await), "invalid_input");
    let retryable = office.ben.reconcile(&unknown, false, "the bank has no trace of it").await.unwrap();
    assert_eq!(office.payer.claim(&retryable, Claim::new()).await.unwrap().state, State::Executing);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_success_that_was_refused_for_being_late_stops_the_next_claim_until_a_person_has_looked() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let first = lapsed(&office, &clock).await;
    office.ben.reconcile(&first, false, "not on the statement").await.unwrap();
    let second = office.payer.claim(first.id, Claim::new()).await.unwrap();
    assert_eq!(code(office.payer.complete(first.id, attempt(&first), None).await), "stale_attempt");
    office.payer.fail(&second, attempt(&second), Outcome::Retryable, failure()).await.unwrap();
    office.ledger.rebuild_projection().await.unwrap();

    let error = office.second_handle().await.acting_as("payer").unwrap().claim(first.id, Claim::new()).await;

    assert_eq!(error.unwrap_err().transition().unwrap().from, State::ReconciliationRequired);
    assert_eq!(office.events_of(&first).await.last().unwrap(), "doubted");
    office.ben.reconcile(first.id, false, "the bank sent it back").await.unwrap();
    assert_eq!(office.payer.claim(first.id, Claim::new()).await.unwrap().state, State::Executing);
    office.assert_sound().await;
}

//! The stored index finds payments that resemble earlier ones, and rows of a list that come again.

use countersign::{
    Amendment, Claim, Command, Error, Refusal, Request, RequestId, Submission,
    WarningKind::{self, AccountChanged, AmountChanged, Duplicate},
};

use crate::{
    office::{Office, payment},
    story::{attempt, code, pounds},
};

fn invoice(amount: &str) -> Submission {
    payment(amount).reference("INV-1")
}

fn warnings(request: &Request) -> Vec<(WarningKind, RequestId)> {
    request.warnings.iter().map(|warning| (warning.kind, warning.request_id)).collect()
}

/// The warnings that a submission draws. It is withdrawn again, and so is no precedent for the next.
async fn drawn_by(office: &Office, submission: Submission) -> Vec<(WarningKind, RequestId)> {
    warnings(&office.ana.withdraw(&office.ana.submit(submission).await.unwrap()).await.unwrap())
}

#[tokio::test]
async fn a_payment_is_compared_with_those_of_other_runs_even_when_they_are_paid() {
    let office = Office::open().await;
    let id = office.dev.submit(invoice("662.65").account("20-00-00 5577").run("june")).await.unwrap().id;
    office.ben.approve(id).await.unwrap();
    let claimed = office.payer.claim(id, Claim::new()).await.unwrap();
    office.payer.complete(id, attempt(&claimed), None).await.unwrap();

    for (submission, kinds) in [
        (invoice("662.65"), &[Duplicate][..]),
        (invoice("662.65").run("july").payee("acme  ltd").reference(" inv-1"), &[Duplicate]),
        (invoice("626.65").run("june, corrected"), &[AmountChanged]),
        (payment("5").account("99-00-00 1234"), &[AccountChanged]),
        (invoice("662.65").account("99-00-00 1234"), &[Duplicate, AccountChanged]),
        (invoice("662.65").run("june"), &[Duplicate]),
        (invoice("662.65").payee("Bolt Ltd").account("99-00-00 1234"), &[]),
        (invoice("662.65").reference("INV-2").account("2000005577"), &[]),
    ] {
        let expected = Vec::from_iter(kinds.iter().map(|kind| (*kind, id)));
        assert_eq!(drawn_by(&office, submission.clone()).await, expected, "{submission:?}");
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn equal_lines_of_one_run_are_payments_of_their_own_and_without_a_run_are_duplicates() {
    let office = Office::open().await;
    let submit_all = async |submission, count| {
        let results = office.ana.run_all(vec![Command::submit(submission); count]).await.unwrap();
        Vec::from_iter(results.into_iter().map(|result| result.unwrap().request))
    };

    let lines = submit_all(invoice("40").run("june"), 22).await;
    let loose = submit_all(invoice("40").payee("Bolt Ltd"), 2).await;

    assert!(lines.iter().all(|line| line.warnings.is_empty()));
    assert_eq!((warnings(&loose[0]), warnings(&loose[1])), (vec![], vec![(Duplicate, loose[0].id)]));
    office.assert_sound().await;
}

#[tokio::test]
async fn an_amendment_gains_and_loses_warnings_and_never_resembles_itself() {
    let office = Office::open().await;
    let first = office.ana.submit(invoice("250").account("1111")).await.unwrap();
    let amend = async |id: RequestId, changes| warnings(&office.ana.amend(id, changes).await.unwrap());
    assert_eq!(amend(first.id, Amendment::new().amount(pounds("260"))).await, []);
    let second = office.ana.submit(invoice("260").reference("INV-2")).await.unwrap().id;

    assert_eq!(amend(second, Amendment::new().reference("INV-1")).await, [(Duplicate, first.id)]);
    assert_eq!(amend(second, Amendment::new().amount(pounds("250"))).await, [(AmountChanged, first.id)]);
    assert_eq!(
        amend(second, Amendment::new().reference("INV-2").account("2222")).await,
        [(AccountChanged, first.id)]
    );
    assert_eq!(amend(second, Amendment::new().account("1111")).await, []);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_new_account_keeps_its_warning_until_someone_has_approved_it() {
    let office = Office::open().await;
    office.ana.submit(payment("250").account("1111")).await.unwrap();
    let to_the_new_account = payment("250").account("2222");
    let first = office.ana.submit(to_the_new_account.clone()).await.unwrap();

    assert_eq!(drawn_by(&office, to_the_new_account.clone()).await[0].0, AccountChanged);
    office.ben.run(Command::approve(&first).reason("confirmed by telephone")).await.unwrap();
    assert_eq!(drawn_by(&office, to_the_new_account).await, []);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_blank_reason_does_not_answer_a_warning() {
    let office = Office::open().await;
    office.ana.submit(invoice("250")).await.unwrap();
    let again = office.ana.submit(invoice("250")).await.unwrap();

    for (reason, answer) in [(" \u{200B}", "invalid_input"), ("a second delivery", "ok")] {
        assert_eq!(code(office.ben.run(Command::approve(&again).reason(reason)).await), answer);
    }
    office.assert_sound().await;
}

#[track_caller]
fn assert_held_by(answer: Result<Request, Error>, holder: &Request) {
    assert!(
        matches!(answer, Err(Error::Refused(Refusal::AlreadyImported(id))) if id == holder.id),
        "{answer:?}"
    );
}

#[tokio::test]
async fn a_row_is_imported_once_whoever_sends_it_again() {
    let office = Office::open().await;
    let elsewhere = office.second_handle().await.acting_as("dev").unwrap();
    let row = |run| invoice("250").row("row 1").run(run);

    let (here, there) = tokio::join!(office.ana.submit(row("june")), elsewhere.submit(row("june again")));

    let (first, second) = if here.is_ok() { (here, there) } else { (there, here) };
    let first = first.unwrap();
    assert_held_by(second, &first);
    office.ledger.rebuild_projection().await.unwrap();
    assert_held_by(office.ben.submit(row("july").follows(first.id)).await, &first);
    assert_eq!(office.log_size().await, 2);
    let twice = office.ana.run_all(vec![Command::submit(payment("1").row("row 2")); 2]).await.unwrap();
    assert!(twice[0].is_ok() && matches!(twice[1], Err(Refusal::AlreadyImported(_))));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_row_whose_request_ended_unpaid_is_taken_over_only_by_one_that_follows_it() {
    let office = Office::open().await;
    let row = invoice("250").row("row 1");
    let rejected = office.ben.reject(&office.ana.submit(row.clone()).await.unwrap()).await.unwrap();
    assert_held_by(office.ana.submit(row.clone()).await, &rejected);

    let successor = office.ana.submit(row.clone().follows(rejected.id)).await.unwrap();

    assert_eq!((successor.follows, &successor.warnings), (Some(rejected.id), &vec![]));
    assert_held_by(office.ana.submit(row.clone().follows(rejected.id)).await, &successor);
    assert_eq!(code(office.ana.amend(&successor, Amendment::to(row.reason("corrected"))).await), "ok");
    office.assert_sound().await;
}

#[tokio::test]
async fn an_older_request_that_takes_over_a_row_holds_it_against_the_next() {
    let office = Office::open().await;
    let older = office.ana.submit(payment("1")).await.unwrap();
    let row = payment("250").row("row 1");
    let withdrawn = office.ana.withdraw(&office.ana.submit(row.clone()).await.unwrap()).await.unwrap();

    office.ana.amend(&older, Amendment::to(row.clone().follows(withdrawn.id))).await.unwrap();

    assert_held_by(office.ana.submit(row.follows(withdrawn.id)).await, &older);
    office.assert_sound().await;
}

//! What the writer reads is bounded in bytes, and nothing is lost at the bound.

use countersign::{Amendment, Claim, Command, Request, State, Submission};

use crate::{
    office::{Office, controls, payment},
    story::{code, pounds, span},
};

fn large() -> Submission {
    payment("250").reason("x".repeat(1_000_000))
}

#[tokio::test]
async fn a_batch_reads_only_so_many_large_requests_and_a_sweep_goes_on_to_the_rest() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let submit = Command::submit(large().expires_at(clock.now() + span("1h")));
    let made = office.ana.run_all(vec![submit; 70]).await.unwrap();
    let made: Vec<Request> = made.into_iter().map(|accepted| accepted.unwrap().request).collect();
    let cold = async || {
        countersign::Database::connect(&office.url).await?.ledger_on_clock("main", clock.clone()).await
    };
    let ben = cold().await.unwrap().acting_as("ben").unwrap();

    // The second call comes after the bound, and is not held to account for the first.
    let (votes, last) =
        tokio::join!(ben.run_all(made[..69].iter().map(Command::approve).collect()), ben.approve(&made[69]));

    let codes = Vec::from_iter(votes.unwrap().into_iter().map(|vote| code(vote.map_err(Into::into))));
    assert_eq!((&codes[..68], codes[68]), (&["ok"; 68][..], "too_large"));
    assert_eq!(code(last), "ok");
    assert_eq!(code(ben.approve(&made[68]).await), "ok");
    clock.advance(span("2h"));
    assert_eq!(cold().await.unwrap().sweep().await.unwrap(), 70);
}

#[tokio::test]
async fn a_request_with_too_much_history_takes_no_more_amendments_and_can_still_be_carried_out() {
    let office = Office::open().await;
    let mut request = office.ana.submit(large()).await.unwrap();
    let change = |request: &Request| Amendment::new().amount(pounds(&request.version.to_string()));
    for _ in 0..41 {
        request = office.ana.amend(&request, change(&request)).await.unwrap();
    }

    assert_eq!(code(office.ana.amend(&request, change(&request)).await), "too_large");

    let approved = office.ben.approve(&request).await.unwrap();
    assert_eq!(office.payer.claim(&approved, Claim::new()).await.unwrap().state, State::Executing);
    // Its stream is longer than a page of the rebuild.
    assert_eq!(office.ledger.check_projection().await.unwrap().requests, 1);
    office.assert_sound().await;
}

//! Content may be missing only where an erasure says so, and must be missing there.

use countersign::{Command, Proposal};

use super::export::{Export, assert_finds};
use crate::office::{Office, payment};

/// Events 1 to 3 are a request, a refusal and its withdrawal, each with text. Event 4 is another request, and
/// event 7 erases the first. Returns the exports from before and after.
async fn erasure() -> (Export, Export) {
    let office = Office::open().await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    office.ana.run(Command::approve(&request).reason("mine")).await.unwrap_err();
    office.ana.run(Command::withdraw(&request).reason("a slip")).await.unwrap();
    office.ana.submit(payment("300")).await.unwrap();
    let before = Export::of(&office).await;
    office.cho.approve(&office.ben.propose(Proposal::erase(request.id)).await.unwrap()).await.unwrap();
    (before, Export::of(&office).await)
}

fn tombstone(position: usize, erasure: usize) -> String {
    format!(r#"{{"position":{position},"content":{{"erased":{erasure}}}}}"#)
}

#[tokio::test]
async fn an_erasure_verifies_and_extends_an_older_checkpoint() {
    let (before, after) = erasure().await;

    assert_eq!(after.content[1..4], [1, 2, 3].map(|position| tombstone(position, 7)));
    assert_eq!(
        countersign::verify(after.write(), &after.verifier_key, Some(&before.checkpoint)).findings,
        []
    );
}

#[tokio::test]
async fn a_tombstone_with_no_later_erasure_of_its_own_request_is_found() {
    let (_, export) = erasure().await;

    // Another request's erasure, an event that is none, one beyond the log, and the ledger's first text.
    for (position, erasure) in [(4, 7), (1, 6), (2, 99), (3, 0), (0, 7)] {
        let hidden = export.altered(|export| export.content[position] = tombstone(position, erasure));
        assert_finds(&hidden.verify(), Some(position), "its content is missing");
    }
}

#[tokio::test]
async fn content_that_outlived_its_erasure_is_found() {
    let (before, after) = erasure().await;

    for position in 1..4 {
        let kept = after.altered(|export| export.content[position] = before.content[position].clone());
        assert_finds(&kept.verify(), Some(position), "still there, and event 7 erased it");
    }
}

#[tokio::test]
async fn an_erasure_that_no_second_admin_approved_is_found() {
    let (_, export) = erasure().await;

    let alone = export.altered(|export| export.replace(6, r#""actor":"cho""#, r#""actor":"ben""#));

    assert_finds(&alone.signed_again().verify(), Some(6), "self_approval");
}

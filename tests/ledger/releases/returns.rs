//! `release status` with NACHA returns.

use countersign::{
    ReleaseFile,
    State::{Done, Executing, Failed, ReconciliationRequired},
    payments::releases::Cancellation,
};

use super::{load, open, release, released, states};

/// What the payee's bank sends back for one entry of a file with one batch.
fn answer(made: &ReleaseFile, index: usize, code: &str) -> String {
    let records = Vec::from_iter(made.file.lines());
    let (header, entry) = (records[1], records[2 + 2 * index]);
    let kind = if code.starts_with('C') { "98" } else { "99" };
    format!("{header}\n621{}021000020000009\n7{kind}{code}{}\n8220000002\n", &entry[3..79], &entry[79..])
}

/// As from a bank that does not repeat a field.
fn without(answer: &str, field: &str) -> String {
    assert!(answer.contains(field));
    answer.replace(field, &" ".repeat(field.len()))
}

#[tokio::test]
async fn a_return_marks_its_attempt_even_after_done() {
    let (office, _) = open().await;
    let (made, requests) = released::<4>(&office, "USD").await;
    let attempt = office.request(requests[0].id).await.attempt.unwrap().id;
    office.payer.complete(requests[0].id, attempt, None).await.unwrap();
    let answers = ["R02", "R03", "R24", "C01"].iter().enumerate();

    let summary = load(&office, &String::from_iter(answers.map(|(at, code)| answer(&made, at, code)))).await;

    assert_eq!(states(&office, &requests).await, [Done, Failed, ReconciliationRequired, Executing]);
    let items = office.payer.release_contents(made.release.id).await.unwrap().items;
    assert_eq!(Vec::from_iter(items.iter().map(|item| item.is_returned)), [true, true, false, false]);
    assert!(summary.is_clean());
    assert!(summary.payments.iter().all(|it| it.warning.is_some() == (it.id == requests[3].id)));
    let refused = Cancellation::plan(&office.payer, made.release.id, "lost").await.unwrap_err();
    assert!(refused.to_string().contains("reached the bank"), "{refused}");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_return_is_traced_to_its_own_release_by_whatever_the_bank_repeats() {
    let (office, _) = open().await;
    let (first, [request]) = released::<1>(&office, "USD").await;
    let plan = Cancellation::plan(&office.payer, first.release.id, "lost").await.unwrap();
    plan.execute(&office.payer).await.unwrap();
    release(&office, "dollars").await;
    let unnamed = without(&answer(&first, 0, "R03"), &first.release.id.to_string());
    let trace = &first.file.lines().nth(2).unwrap()[79..];

    assert!(!load(&office, &without(&unnamed, trace)).await.is_clean());
    assert!(!load(&office, &unnamed.replace("0000001000", "0000001001")).await.is_clean());
    for text in [without(&unnamed, &request.bank_reference[..15]), unnamed] {
        let summary = load(&office, &text).await;
        assert!(summary.is_clean() && summary.payments[0].release == first.release.id, "{summary:?}");
    }

    assert!(office.payer.release_contents(first.release.id).await.unwrap().items[0].is_returned);
    let request = office.request(request.id).await;
    assert_eq!((request.state, request.attempt.unwrap().returned), (Executing, None));
}

//! A ZIP of invoices for a run.

use countersign::{
    Amendment, Claim, Request,
    payments::{
        invoices::{Invoices, Plan, Summary},
        runs::{Review, Verb, Why},
    },
};

use super::{count, pdf, zip};
use crate::{
    office::{Office, json, payment},
    story::pounds,
};

async fn row(office: &Office, payee: &str, reference: &str) -> Request {
    office.ana.submit(payment("250").run("may").payee(payee).reference(reference)).await.unwrap()
}

async fn plan(office: &Office, names: &[&str], may_void_votes: bool) -> Plan {
    let files = Vec::from_iter(names.iter().map(|name| (*name, pdf(name))));
    Invoices::read(&zip(&files)).unwrap().plan(&office.ana, "may", may_void_votes).await.unwrap()
}

/// A line for each file, in the order of their names.
fn told(summary: &Summary) -> Vec<String> {
    let matched = summary
        .matched
        .iter()
        .map(|it| format!("{}: {} {}", it.file, it.payment.payee, it.payment.reference));
    let already = summary.already_attached.iter().map(|it| format!("{}: already", it.file));
    let ambiguous = summary.ambiguous.iter().map(|it| format!("{}: one of {}", it.file, it.payments.len()));
    let left = summary.left.iter().map(|it| format!("{}: {}", it.file, it.why));
    let mut lines = Vec::from_iter(matched.chain(already).chain(ambiguous).chain(left));
    lines.sort();
    lines
}

#[tokio::test]
async fn a_file_goes_to_the_one_payment_that_its_name_speaks_of() {
    const NONE: &str = "its name has the reference of no payment that stands in this run";
    let office = Office::open().await;
    let rows = [
        ("Acme", "INV-1001"),
        ("Acme", "INV-1001-2"),
        ("Bolt Ltd", "7788"),
        ("Crane", "7788"),
        ("Dyer", "5"),
    ];
    for (payee, reference) in rows {
        row(&office, payee, reference).await;
    }
    office.ana.withdraw(&row(&office, "Eder", "E/2027/44").await).await.unwrap();
    row(&office, "Fox", "F/2027/45").await;
    let expected = [
        ("1001.pdf", "Acme INV-1001"),
        ("5.pdf", "Dyer 5"),
        ("7788.pdf", "one of 2"),
        ("Acme inv 1001 (copy).PDF", "Acme INV-1001"),
        ("BOLT/7788.pdf", "Bolt Ltd 7788"),
        ("E-2027-44.pdf", NONE),
        ("F_2027_45", "Fox F/2027/45"),
        ("IMG_1001.jpg", NONE),
        ("INV-1001 and F-2027-45.pdf", "one of 2"),
        ("INV-1001-2.pdf", "Acme INV-1001-2"),
        ("INV-10011.pdf", NONE),
        ("Invoice 01001.pdf", "Acme INV-1001"),
        ("old/1001.pdf", "its payment gets another file of the same name or the same bytes"),
        ("scan 5 May.pdf", NONE),
    ];

    let plan = plan(&office, &expected.map(|(name, _)| name), false).await;

    let expected = expected.map(|(name, outcome)| format!("{name}: {outcome}"));
    assert_eq!(told(plan.summary()), expected);
    assert_eq!(count(&office, "uploads").await, 0);
    let done = plan.execute(&office.ana, |_| {}).await.unwrap();
    assert_eq!((told(&done), done.payments_without), (expected.to_vec(), 1));
    assert_eq!(count(&office, "attachments").await, 7);
    office.assert_sound().await;
}

#[tokio::test]
async fn it_voids_no_vote_unasked_or_unseen_and_sending_it_again_does_nothing_twice() {
    let office = Office::open().await;
    let Office { ana, ben, payer, .. } = &office;
    row(&office, "Acme", "A-1001").await;
    let voted = ben.approve(&row(&office, "Bolt", "B-1002").await).await.unwrap();
    let claimed = ben.approve(&row(&office, "Crane", "C-1003").await).await.unwrap();
    payer.claim(&claimed, Claim::new()).await.unwrap();
    let racing = row(&office, "Dyer", "D-1004").await;
    let names = ["A-1001.pdf", "B-1002.pdf", "C-1003.pdf", "D-1004.pdf"];
    let first = plan(&office, &names, false).await;
    ben.approve(&racing).await.unwrap();

    assert_eq!(
        told(&first.execute(ana, |_| {}).await.unwrap()),
        [
            "A-1001.pdf: Acme A-1001",
            "B-1002.pdf: its payment has votes, which attaching it would void",
            "C-1003.pdf: its payment has been released, and can no longer change",
            "D-1004.pdf: its payment changed meanwhile",
        ]
    );
    let second = plan(&office, &names[..2], true).await.execute(ana, |_| {}).await.unwrap();

    assert_eq!(told(&second), ["A-1001.pdf: already", "B-1002.pdf: Bolt B-1002"]);
    assert_eq!((second.matched[0].voids_votes, office.request(voted.id).await.approvals.len()), (1, 0));
    assert_eq!(office.request(racing.id).await.approvals.len(), 1);
}

#[tokio::test]
async fn it_tells_of_a_payment_that_had_passed_and_no_longer_does() {
    let office = Office::open().await;
    let small = |run| payment("20").label("cost_centre", "it").reference("1001").run(run);
    office.ana.submit(small("may")).await.unwrap();
    office.ana.submit(small("june")).await.unwrap();

    let done = plan(&office, &["1001.pdf"], false).await.execute(&office.ana, |_| {}).await.unwrap();

    assert!(done.matched[0].no_longer_passes);
}

#[tokio::test]
async fn a_row_that_has_only_gained_its_invoice_does_not_stand_out_as_amended() {
    let office = Office::open().await;
    let other = office.ana.upload("1001.pdf", &pdf("another")).await.unwrap();
    let changes = [
        Some(Amendment::new().attachments([other])),
        Some(Amendment::new().amount(pounds("900"))),
        Some(Amendment::new().payload(json(r#"{"to":"elsewhere"}"#))),
        None,
    ];
    let mut rows = Vec::new();
    for reference in ["1001", "1002", "1003", "1004"] {
        rows.push(
            office.ana.submit(payment("250").run("may").row(reference).reference(reference)).await.unwrap(),
        );
    }
    let names = ["1001.pdf", "1002.pdf", "1003.pdf", "1004.pdf"];
    plan(&office, &names, false).await.execute(&office.ana, |_| {}).await.unwrap();
    for (row, changes) in rows.iter().zip(changes) {
        if let Some(changes) = changes {
            office.ana.amend(row.id, changes).await.unwrap();
        }
    }

    let review = Review::of(&office.ben, "may", Verb::Approve).await.unwrap();

    let amended = review.rows.iter().map(|row| row.stands_out.contains(&Why::Amended));
    assert_eq!(Vec::from_iter(amended), [true, true, true, false]);
}

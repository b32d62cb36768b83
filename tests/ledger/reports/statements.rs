//! What the reconciliation says of several statements together, and of a claim that a restore forgot.

use countersign::{Act, ReportKind::Reconciliation, RequestId};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::all;
use crate::office::{self, Office};

fn debit(date: &str, requests: &[RequestId]) -> Value {
    let text = requests.is_empty().then_some("Casino");
    json!({ "date": date, "amount": "250.00", "currency": "GBP", "requests": requests, "text": text })
}

async fn record(office: &Office, lists: Value) {
    let details = lists.to_string();
    let sha256: countersign::Digest = hex::encode(Sha256::digest(&details)).parse().unwrap();
    let act = Act::record_statement(sha256, office::json(&details));
    office.ben.act(act).await.unwrap();
}

#[tokio::test]
async fn a_request_that_two_statements_pay_on_different_days_was_paid_twice_unless_it_came_back() {
    let office = Office::open().await;
    let twice = office.pay_out(&office.approved("250").await).await.id;
    let overlapped = office.pay_out(&office.approved("250").await).await.id;
    let repaid = office.pay_out(&office.approved("250").await).await.id;
    let january = [twice, overlapped, repaid].map(|id| debit("2027-01-31", &[id]));
    let february =
        [debit("2027-01-31", &[overlapped]), debit("2027-02-02", &[twice]), debit("2027-02-02", &[repaid])];
    record(&office, json!({ "matched": january })).await;
    record(&office, json!({ "matched": february, "returned": [debit("2027-02-01", &[repaid])] })).await;

    assert_eq!(
        office.reported(&all(Reconciliation), "id bank booked_on debit").await,
        [
            format!("{twice} | paid_twice | 2027-02-02 | -"),
            format!("{overlapped} | matched | 2027-01-31 | -"),
            format!("{repaid} | returned | 2027-02-01 | -"),
            format!("{twice} | paid_twice | 2027-02-02 | 250.00"),
        ]
    );
}

#[tokio::test]
async fn a_debit_counts_as_often_as_the_statement_that_has_most_of_it() {
    let office = Office::open().await;
    let (first, second) = (debit("2027-01-30", &[]), debit("2027-01-31", &[]));
    record(&office, json!({ "paid_without_approval": [first, second, second] })).await;
    record(&office, json!({ "paid_without_approval": [second] })).await;

    let days = office.reported(&all(Reconciliation), "booked_on").await;

    assert_eq!(days, ["2027-01-30", "2027-01-31", "2027-01-31"]);
}

#[tokio::test]
async fn a_request_that_was_found_delivered_after_a_restore_has_a_row_with_no_claim() {
    let office = Office::open().await;
    let (paid, unpaid) = (office.approved("250").await, office.approved("300").await);
    office.ledger.accept_restore(&office.keys, "the replica was behind").await.unwrap();
    office.ben.reconcile(paid.id, true, "it is on the statement").await.unwrap();
    office.ben.reconcile(unpaid.id, false, "it is not").await.unwrap();

    assert_eq!(
        office
            .reported(&all(Reconciliation), "state amount executor claimed_at attempts reconciled_by")
            .await,
        ["done | 250.00 | - | - | 0 | ben"]
    );
}

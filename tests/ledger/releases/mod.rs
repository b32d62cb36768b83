//! The files that a release writes, and the bank's answers to them.

mod bytes;
mod peers;
mod returns;
mod samples;
mod status;

use std::path::PathBuf;

use countersign::{
    Clock, Money, ReleaseFile, ReleaseOrder, Released, Request, State, Submission,
    payments::releases::{StatusReport, StatusSummary},
};

use crate::office::{Office, PEOPLE};

const IBAN: &str = "FR14 2004 1010 0505 0001 3M02 606";
const US_ACCOUNT: &str = "021000021 0012345678";

const ACCOUNTS_AND_RULES: &str = r#"
[accounts.euro]
currency = "EUR"
holder   = "Müller & Söhne GmbH"
account  = "DE89 3704 0044 0532 0130 00"
bic      = "COBADEFFXXX"
format   = "pain.001.001.09"

[accounts.pounds]
currency = "GBP"
holder   = "Example Ltd"
account  = "GB29NWBK60161331926819"
format   = "pain.001.001.03"

[accounts.dollars]
currency   = "USD"
holder     = "Example Manufacturing Incorporated"
account    = "121042882 987654321"
company_id = "1234567890"
format     = "nacha"

[[rules]]
name          = "guarded"
action        = "spend_money"
when          = { guarded = ["yes"] }
approvals     = [{ role = "manager" }]
release_again = "approve"

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
"#;

/// A file of the public data set.
fn data(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA is set")).join(path)
}

async fn open() -> (Office, Clock) {
    Office::on_a_clock(&format!("{PEOPLE}{ACCOUNTS_AND_RULES}")).await
}

fn payment(amount: &str, currency: &str) -> Submission {
    let account = if currency == "USD" { US_ACCOUNT } else { IBAN };
    Submission::new("spend_money")
        .amount(Money::parse(amount, currency).unwrap())
        .payee("ACME")
        .account(account)
}

async fn approved(office: &Office, submission: Submission) -> Request {
    let request = office.ana.submit(submission).await.unwrap();
    let vote = countersign::Command::approve(&request).reason("checked");
    office.ben.run(vote).await.unwrap().request
}

async fn order(office: &Office, account: &str) -> Released {
    let mut order = ReleaseOrder::default();
    order.account = Some(account.parse().unwrap());
    office.payer.release(order).await.unwrap()
}

async fn release(office: &Office, account: &str) -> ReleaseFile {
    order(office, account).await.made.expect("something is due")
}

/// A release of new payments of 10.00, 20.00 and so on.
async fn released<const N: usize>(office: &Office, currency: &str) -> (ReleaseFile, [Request; N]) {
    let mut requests = Vec::new();
    for tens in 1..=N {
        requests.push(approved(office, payment(&format!("{tens}0.00"), currency)).await);
    }
    let account = if currency == "USD" { "dollars" } else { "euro" };
    (release(office, account).await, requests.try_into().unwrap())
}

/// Loads a report, and checks that loading it again writes nothing.
async fn load(office: &Office, report: &str) -> StatusSummary {
    let once = async || {
        let plan = StatusReport::plan(&office.payer, report.as_bytes()).await.unwrap();
        plan.execute(&office.payer).await.unwrap()
    };
    let summary = once().await;
    let size = office.log_size().await;
    assert_eq!(once().await.is_clean(), summary.is_clean());
    assert_eq!(office.log_size().await, size);
    summary
}

async fn states(office: &Office, requests: &[Request]) -> Vec<State> {
    let mut states = Vec::new();
    for request in requests {
        states.push(office.request(request.id).await.state);
    }
    states
}

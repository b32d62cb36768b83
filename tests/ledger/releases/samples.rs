//! Banks' own sample reports, with our ids put in the place of theirs.

use std::fs;

use countersign::State::{self, Executing, Failed, ReconciliationRequired, Retryable};

use super::{approved, data, load, open, payment, release, released, states};

fn sample(name: &str) -> String {
    fs::read_to_string(data(&format!("bank/{name}"))).unwrap()
}

/// Replaces the first element that has this name and this text.
fn put(text: &str, element: &str, theirs: &str, ours: &str) -> String {
    let theirs = format!("<{element}>{theirs}<");
    assert!(text.contains(&theirs), "{theirs}");
    text.replacen(&theirs, &format!("<{element}>{ours}<"), 1)
}

/// A sample, the id of a batch or a file in it, the payments that it lists, and the states of a release of three.
type Case = (&'static str, &'static str, &'static [&'static str], [State; 3]);

const CASES: [Case; 10] = [
    (
        "cross_river_pain_002_transaction_rejected",
        "missing2",
        &["sanity-10-1-12-1-21", "example01234567", "example012345678"],
        [ReconciliationRequired; 3],
    ),
    ("dk_pain_002_v10_mixed", "Sammler 1", &[], [Executing; 3]),
    ("dk_pain_002_v10_mixed", "Sammler 2", &[], [Executing; 3]),
    ("dk_pain_002_v10_mixed", "Sammler 3", &[], [ReconciliationRequired; 3]),
    ("dk_pain_002_v10_mixed", "Sammler 4", &["4656384"], [Retryable, Executing, Executing]),
    ("goldman_sachs_pain_002_v3_accepted", "3B-CCY", &["GSDGFKfLURaHb"], [Executing; 3]),
    ("goldman_sachs_pain_002_v3_group_accepted", "CLIENT NAME_2023-09-06:04", &[], [Executing; 3]),
    ("nordea_pain_002_v3_group_reject", "MSGID-PS-TEST-0708-01", &[], [ReconciliationRequired; 3]),
    ("nordea_pain_002_v3_payment_reject", "PMTINFID-COM-SCE25-1707-01", &[], [Retryable; 3]),
    (
        "nordea_pain_002_v3_txn_reject",
        "PMTINFID-950-TEST2-2807-01",
        &["ENDTOENDID-950-TEST2-2807-01", "ENDTOENDID-950-TEST2-2807-02"],
        [Retryable; 3],
    ),
];

#[tokio::test]
#[ignore = "needs the public data set"]
async fn each_status_report_gives_the_right_states() {
    for (name, id, listed, expected) in CASES {
        let (office, _) = open().await;
        let (made, requests) = released::<3>(&office, "EUR").await;
        let theirs = sample(&format!("pain/{name}.xml"));
        let element = if theirs.contains("<OrgnlPmtInfId>") { "OrgnlPmtInfId" } else { "OrgnlMsgId" };
        let mut ours = put(&theirs, element, id, &made.release.id.to_string());
        for (id, request) in listed.iter().zip(&requests) {
            ours = put(&ours, "OrgnlEndToEndId", id, &request.bank_reference);
        }

        let foreign = load(&office, &theirs).await;
        let summary = load(&office, &ours).await;

        assert!(foreign.payments.is_empty() && !foreign.is_clean(), "{name}");
        assert_eq!(states(&office, &requests).await, expected, "{name}, {id}");
        assert_eq!(summary.is_clean(), !id.starts_with("Sammler"), "{summary:?}");
    }
}

#[tokio::test]
#[ignore = "needs the public data set"]
async fn each_file_of_returns_gives_the_right_states() {
    for (name, trace, amount, expected, is_clean) in [
        ("return-WEB", "091400600000003", "45.65", Failed, false),
        // This is the return of a debit.
        ("return-no-file-header-control", "091400600000001", "123.54", Executing, false),
        ("cor-example", "C01121042880000001", "10", Executing, true),
    ] {
        let (office, _) = open().await;
        let request = approved(&office, payment(amount, "USD")).await;
        let made = release(&office, "dollars").await;
        let ours = &made.file.lines().nth(2).unwrap()[79..];
        let (code, _) = trace.split_at(trace.len() - ours.len());
        let text = sample(&format!("nacha/{name}.ach")).replace(trace, &format!("{code}{ours}"));

        let summary = load(&office, &text).await;

        assert_eq!((summary.payments.len(), summary.is_clean()), (1, is_clean), "{summary:?}");
        assert_eq!(states(&office, &[request]).await, [expected], "{name}");
    }
}

//! `release status` with pain.002, and `release cancel`.

use countersign::{
    ReleaseFile, Request,
    State::{Done, Executing, Pending, ReconciliationRequired, Retryable},
    payments::releases::{Cancellation, StatusReport},
};
use serde_json::json;

use super::{approved, load, open, payment, release, released, states};
use crate::{api::Api, program::Served};

/// A status, with a reason after a space if it has one.
fn status(element: &str, status: &str) -> String {
    let (code, reason) = status.split_once(' ').unwrap_or((status, ""));
    format!("<{element}>{code}</{element}><StsRsnInf><Rsn><Cd>{reason}</Cd></Rsn></StsRsnInf>")
}

fn report_on(id: &str, file: &str, batch: &str, payments: &[(&Request, &str)]) -> String {
    let payments = String::from_iter(payments.iter().map(|(request, code)| {
        let (id, status) = (&request.bank_reference, status("TxSts", code));
        format!("<TxInfAndSts><OrgnlEndToEndId>{id}</OrgnlEndToEndId>{status}</TxInfAndSts>")
    }));
    let (file, batch) = (status("GrpSts", file), status("PmtInfSts", batch));
    format!(
        "<Document><CstmrPmtStsRpt><OrgnlGrpInfAndSts><OrgnlMsgId>{id}</OrgnlMsgId>{file}</OrgnlGrpInfAndSts>\
         <OrgnlPmtInfAndSts><OrgnlPmtInfId>{id}</OrgnlPmtInfId>{batch}{payments}</OrgnlPmtInfAndSts>\
         </CstmrPmtStsRpt></Document>"
    )
}

fn report(made: &ReleaseFile, file: &str, batch: &str, payments: &[(&Request, &str)]) -> String {
    report_on(&made.release.id.to_string(), file, batch, payments)
}

#[tokio::test]
async fn the_lowest_level_decides() {
    let (office, _) = open().await;
    let (made, requests) = released::<5>(&office, "EUR").await;
    let [rejected, duplicate, pending, doubted, _] = &requests;
    let listed = [(rejected, "RJCT AC01"), (duplicate, "RJCT AM05"), (pending, "PDNG"), (doubted, "RVNM")];

    let summary = load(&office, &report(&made, "ACTC", "ACSC", &listed)).await;

    assert_eq!(
        states(&office, &requests).await,
        [Retryable, ReconciliationRequired, Executing, Executing, Done]
    );
    let warned = summary.payments.iter().filter(|payment| payment.warning.is_some());
    assert_eq!(Vec::from_iter(warned.map(|payment| payment.id)), [doubted.id]);
    assert!(summary.is_clean());
    assert!(office.request(rejected.id).await.error.unwrap().message.starts_with("RJCT AC01"));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_rejection_spreads_to_unlisted_payments_only_if_nothing_says_that_the_file_is_mixed() {
    let (office, _) = open().await;
    let (made, requests) = released::<3>(&office, "EUR").await;
    let rejection = |file| report(&made, file, "RJCT", &[(&requests[0], "RJCT")]);
    let acceptance = report(&made, "", "", &[(&requests[1], "ACSP")]);

    for mixed in [rejection("PART"), format!("<Reports>{}{acceptance}</Reports>", rejection("ACTC"))] {
        load(&office, &mixed).await;
        assert_eq!(states(&office, &requests).await, [Retryable, Executing, Executing]);
    }
    load(&office, &rejection("ACTC")).await;
    assert_eq!(states(&office, &requests).await, [Retryable; 3]);
}

#[tokio::test]
async fn a_duplicate_at_any_level_is_never_sent_again() {
    let (office, _) = open().await;
    for (file, batch, own) in
        [("RJCT DU01", "RJCT", "RJCT AC01"), ("ACTC", "RJCT DU02", "RJCT"), ("ACTC", "RJCT", "RJCT DU04")]
    {
        let (made, requests) = released::<2>(&office, "EUR").await;

        load(&office, &report(&made, file, batch, &[(&requests[0], own)])).await;
        load(&office, &report(&made, "RJCT FF01", "", &[])).await;

        assert_eq!(states(&office, &requests).await, [ReconciliationRequired; 2]);
        load(&office, &report(&made, "ACSC", "", &[])).await;
        assert_eq!(states(&office, &requests).await, [Done; 2]);
    }
}

#[tokio::test]
async fn a_rejected_payment_needs_its_votes_again_under_release_again() {
    let (office, _) = open().await;
    let request = approved(&office, payment("10", "EUR").label("guarded", "yes")).await;

    let summary = load(&office, &report(&release(&office, "euro").await, "RJCT", "", &[])).await;

    assert_eq!((summary.payments[0].state, office.request(request.id).await.state), (Pending, Pending));
}

#[tokio::test]
async fn an_old_report_never_touches_a_later_attempt() {
    let (office, _) = open().await;
    let (first, requests) = released::<1>(&office, "EUR").await;
    let unnamed = report_on("NOTPROVIDED", "", "", &[(&requests[0], "RJCT")]);
    let plan = StatusReport::plan(&office.payer, unnamed.as_bytes()).await.unwrap();
    assert!(load(&office, &unnamed).await.is_clean());
    release(&office, "euro").await;
    let size = office.log_size().await;

    assert!(load(&office, &report(&first, "RJCT", "", &[])).await.is_clean());
    assert!(!load(&office, &report(&first, "ACSC", "", &[])).await.is_clean());
    assert!(!load(&office, &report(&first, "RJCT DU01", "", &[])).await.is_clean());
    assert!(load(&office, &unnamed).await.unknown[0].problem.contains("more than once"));

    assert_eq!(office.log_size().await, size);
    assert!(!plan.execute(&office.payer).await.unwrap().is_clean());
    assert_eq!(states(&office, &requests).await, [Executing]);
}

#[tokio::test]
async fn a_report_that_contradicts_itself_or_the_ledger_changes_nothing() {
    let (office, _) = open().await;
    let (made, requests) = released::<2>(&office, "EUR").await;
    let [one, other] = &requests;
    let stranger = office.ana.submit(payment("1", "EUR")).await.unwrap();
    let amount = "<OrgnlTxRef><Amt><InstdAmt>99.00</InstdAmt></Amt></OrgnlTxRef></TxInfAndSts>";
    load(&office, &report(&made, "PART", "", &[(other, "ACSC")])).await;

    for text in [
        report(&made, "PART", "", &[(one, "ACSC"), (one, "RJCT")]),
        report(&made, "PART", "", &[(one, "ACSC")]).replace("</TxInfAndSts>", amount),
        report(&made, "PART", "", &[(one, "XXXX")]),
        report(&made, "PART", "", &[(other, "RJCT")]),
        report(&made, "PART", "", &[]),
        report(&made, "ACSC", "", &[(&stranger, "RJCT")]),
        report_on("R270104000000000", "PART", "", &[(one, "RJCT")]),
    ] {
        assert!(!load(&office, &text).await.is_clean(), "{text}");
        assert_eq!(states(&office, &requests).await, [Executing, Done]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_command_line_plans_loads_and_tells_what_is_not_ours() {
    let (office, _) = open().await;
    let (made, requests) = released::<3>(&office, "EUR").await;
    let server = Served::office(&office);
    let [ben, eva] = ["ben", "eva"].map(|name| server.shell(office.token(name)));
    let text = report(&made, "", "ACSC", &[(&requests[0], "RJCT AC01")]);
    ben.write("ours.xml", &text);
    ben.write("theirs.xml", report_on("MSG-1", "RJCT", "", &[]));
    eva.write("ours.xml", &text);
    let size = office.log_size().await;

    let planned = ben.json(&["release", "status", "ours.xml", "--dry-run"]);
    assert_eq!((&planned["dry_run"], office.log_size().await), (&json!(true), size));
    eva.run(&["release", "status", "ours.xml"]).exits(1);
    assert_eq!(office.log_size().await, size + 1, "one refusal stands for all");
    let loaded = ben.run(&["release", "status", "ours.xml"]).exits(0).stdout;
    let foreign = ben.run(&["release", "status", "theirs.xml"]).exits(1).stderr;

    assert!(
        loaded.contains("RJCT AC01") && loaded.contains("3 payments of ours, 2 paid, 1 rejected"),
        "{loaded}"
    );
    assert!(foreign.contains("not ours: batch MSG-1"), "{foreign}");
    assert_eq!(states(&office, &requests).await, [Retryable, Done, Done]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_routes_load_a_report_and_cancel_only_a_file_that_did_not_arrive() {
    let (office, _) = open().await;
    let (made, requests) = released::<2>(&office, "EUR").await;
    let server = Served::office(&office);
    let payer = Api::new(&server, office.token("payer"));
    let (file, cancel) = (
        report(&made, "PART", "", &[(&requests[0], "ACSC")]),
        format!("/v1/releases/{}/cancel", made.release.id),
    );

    let planned = payer.post("/v1/status_reports", json!({ "file": file, "dry_run": true })).await.ok();
    let loaded = payer.post("/v1/status_reports", json!({ "file": file })).await.ok();
    let unread = payer.post("/v1/status_reports", json!({ "file": "a,b" })).await;
    let blank = payer.post(&cancel, json!({ "reason": " " })).await;
    let arrived = payer.post(&cancel, json!({ "reason": "The upload failed" })).await;
    let lost = released::<1>(&office, "USD").await.0.release.id;
    let cancelled =
        payer.post(&format!("/v1/releases/{lost}/cancel"), json!({ "reason": "It timed out" })).await.ok();

    assert_eq!([&planned, &loaded].map(|summary| &summary["payments"][0]["state"]), ["executing", "done"]);
    assert_eq!([unread.problem().1, blank.problem().1, arrived.problem().1], ["invalid_input"; 3]);
    assert_eq!(states(&office, &requests).await, [Done, Executing]);
    assert_eq!(cancelled, json!({ "release": lost, "payments": 1, "states": { "retryable": 1 } }));
}

#[tokio::test]
async fn cancelling_gives_up_only_the_attempts_of_its_own_release() {
    let (office, _) = open().await;
    let (first, requests) = released::<2>(&office, "EUR").await;
    let cancel = async || {
        let plan = Cancellation::plan(&office.ben, first.release.id, "The upload failed").await.unwrap();
        plan.execute(&office.ben).await.unwrap().payments
    };

    assert_eq!(cancel().await, 2);
    assert_eq!(release(&office, "euro").await.release.payments, 2);
    assert_eq!(cancel().await, 0);

    assert_eq!(states(&office, &requests).await, [Executing; 2]);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_duplicate_of_what_was_given_up_keeps_it_from_the_next_release() {
    let (office, _) = open().await;
    let (made, requests) = released::<1>(&office, "EUR").await;
    load(&office, &report(&made, "RJCT", "", &[])).await;

    let late =
        StatusReport::plan(&office.payer, report(&made, "RJCT DU01", "", &[]).as_bytes()).await.unwrap();
    assert!(!late.execute(&office.payer).await.unwrap().is_clean());

    assert!(office.payer.release(Default::default()).await.unwrap().made.is_none());
    assert_eq!(states(&office, &requests).await, [ReconciliationRequired]);
}

//! `countersign statement` and `findings`, against a real server.

use countersign::files::statement;
use countersign::payments::statement::{Reconciliation, StatementOptions};
use countersign::{Claim, Failure, Money, Outcome, Request, State};
use serde_json::{Value, json};

use crate::{
    api::Api,
    office::{Office, controls, payment},
    program::{Served, Shell},
};

/// Approved, and in a file that went to the bank.
async fn handed_over(office: &Office, amount: &str) -> Request {
    office.payer.claim(&office.approved(amount).await, Claim::new().without_lease()).await.unwrap()
}

/// Writes `bank.csv`, with debits of today.
fn download(shell: &Shell, debits: &[(&str, &str)]) {
    let today = chrono::Utc::now().date_naive();
    let rows: String = debits.iter().map(|(text, amount)| format!("{today},{text},-{amount}\n")).collect();
    shell.write("bank.csv", format!("Date,Description,Amount (GBP)\n{rows}"));
}

fn open_findings(shell: &Shell) -> Vec<Value> {
    shell.json(&["findings", "list"])["items"].as_array().unwrap().clone()
}

fn id(item: &Value) -> &str {
    item["id"].as_str().unwrap()
}

#[test]
fn a_dry_run_needs_no_server() {
    let shell = Shell::new();
    download(&shell, &[("ACME", "250.00"), ("Fee", "0.50")]);

    let figures = shell.json(&["statement", "bank.csv", "--dry-run"]);

    assert_eq!((&figures["entries"], &figures["debits"]), (&json!(2), &json!({ "GBP": "250.50" })));
    assert_eq!(shell.refused(&["statement", "nothing.csv", "--dry-run"])["code"], "invalid_input");
    shell.run(&["statement", "bank.csv", "--exclude", ""]).exits(2);
}

#[tokio::test]
async fn an_attempt_can_be_reconciled_while_executing_only_if_it_has_no_lease() {
    let office = Office::open().await;
    let (paid, unpaid) = (handed_over(&office, "1.00").await, handed_over(&office, "2.00").await);
    let leased = office.payer.claim(&office.approved("3.00").await, Claim::new()).await.unwrap();

    assert_eq!(office.cho.reconcile(&leased, true, "seen").await.unwrap_err().code(), "invalid_transition");
    assert_eq!(office.payer.reconcile(&paid, true, "seen").await.unwrap_err().code(), "forbidden");
    assert_eq!(office.cho.reconcile(&paid, true, "seen").await.unwrap().state, State::Done);
    assert_eq!(office.cho.reconcile(&unpaid, false, "file refused").await.unwrap().state, State::Retryable);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_clean_statement_is_recorded_once_and_settles_what_waits_for_the_bank() {
    let office = Office::open().await;
    let (in_file, unknown) = (handed_over(&office, "250.00").await, handed_over(&office, "80.00").await);
    let (attempt, dropped) = (unknown.attempt.as_ref().unwrap().id, Failure::new("dropped", "no answer"));
    office.payer.fail(&unknown, attempt, Outcome::Unknown, dropped).await.unwrap();
    let leased = office.payer.claim(&office.approved("7.00").await, Claim::new()).await.unwrap();
    let unpaid = handed_over(&office, "9.00").await;
    let server = Served::office(&office);
    let cho = server.shell(office.token("cho"));
    let reference = in_file.id.bank_reference();
    download(
        &cho,
        &[(&reference, "250.00"), ("ACME", "80.00"), ("ACME", "7.00"), ("PAYROLL JAN", "5000.00")],
    );
    let command = ["statement", "bank.csv", "--exclude", "payroll"];

    let first = cho.json(&command);
    assert_eq!(first["to_settle"], json!([in_file.id, unknown.id]));
    assert_eq!(office.request(in_file.id).await.state, State::Executing);
    assert_eq!(
        (&first["excluded"][0]["reason"], &first["still_open"][0]["id"]),
        (&json!("payroll"), &json!(unpaid.id))
    );

    assert_eq!(cho.json(&[&command[..], &["--settle"]].concat())["settled"], first["to_settle"]);
    for (request, state) in [
        (in_file, State::Done),
        (unknown, State::Done),
        (leased, State::Executing),
        (unpaid, State::Executing),
    ] {
        assert_eq!(office.request(request.id).await.state, state);
    }

    let events = office.log_size().await;
    assert_eq!(
        cho.json(&command)["recorded"],
        json!({ "position": first["recorded"]["position"], "replayed": true })
    );
    assert_eq!(office.log_size().await, events);
    office.assert_sound().await;
}

#[tokio::test]
async fn an_admin_is_told_to_leave_their_own_release_to_another_and_no_refusal_goes_on_record() {
    let office = Office::open().await;
    let executing_admin = "payer = { kind = \"person\", roles = [\"executor\", \"admin\"] }";
    let controls =
        controls().replace("payer = { kind = \"service\", roles = [\"executor\"] }", executing_admin);
    office.change_controls(&controls).await;
    let own = handed_over(&office, "250.00").await;
    let server = Served::office(&office);
    let payer = server.shell(office.token("payer"));
    download(&payer, &[(&own.id.bank_reference(), "250.00")]);

    let result = payer.run(&["statement", "bank.csv", "--settle", "--json"]).exits(1).json();

    assert_eq!(result["not_settled"][0]["detail"], "you released it, so another admin must settle it");
    assert!(!payer.run(&["report", "exceptions"]).exits(0).stdout.contains("refused"));
}

#[tokio::test]
async fn findings_go_both_ways_and_an_auditor_sees_them_without_recording() {
    let office = Office::open().await;
    let (never_released, short) = (office.approved("10.00").await, handed_over(&office, "662.65").await);
    let missing = handed_over(&office, "30.00").await;
    office.payer.complete(&missing, missing.attempt.as_ref().unwrap().id, None).await.unwrap();
    let server = Served::office(&office);
    let [ana, cho, eva] = ["ana", "cho", "eva"].map(|name| server.shell(office.token(name)));
    let references = [never_released.id.bank_reference(), short.id.bank_reference()];
    for shell in [&ana, &cho, &eva] {
        download(
            shell,
            &[(&references[0], "10.00"), (&references[1], "626.65"), ("Mallory\x1b[2K", "99.00")],
        );
    }
    let events = office.log_size().await;

    assert_eq!(ana.refused(&["statement", "bank.csv"])["code"], "forbidden");
    assert_eq!(eva.refused(&["statement", "bank.csv", "--settle"])["code"], "forbidden");
    let shown = eva.run(&["statement", "bank.csv"]).exits(1).stdout;
    assert!(shown.contains("Paid without approval: 2") && shown.contains(r"Mallory\u{1b}"), "{shown}");
    assert_eq!(office.log_size().await, events);

    let result = cho.run(&["statement", "bank.csv", "--json", "--settle"]).exits(1).json();
    assert_eq!(result["paid_without_approval"][0]["requests"], json!([never_released.id]));
    assert_eq!(result["paid_another_amount"][0]["requests"], json!([short.id]));
    assert_eq!(result["not_on_statement"][0]["id"], json!(missing.id));
    assert_eq!((&result["findings"], &result["settled"]), (&json!(4), &json!([])));
    assert_eq!(open_findings(&eva).len(), 4);
    assert_eq!(ana.refused(&["findings", "list"])["code"], "forbidden");
}

#[tokio::test]
async fn two_admins_who_load_one_large_file_at_once_keep_each_entry_once() {
    let office = Office::open().await;
    let today = chrono::Utc::now().date_naive();
    let file = format!("Date,Description,Amount (GBP)\n{}", format!("{today},Mallory,-1.00\n").repeat(1_200));
    let statement = statement::read(file.as_bytes(), &Default::default()).unwrap();
    let plan = |client| Reconciliation::plan(client, &statement, StatementOptions::default());
    let (mut first, mut second) = (plan(&office.ben).await.unwrap(), plan(&office.cho).await.unwrap());

    let (one, other) = tokio::join!(first.record(&office.ben, |_| {}), second.record(&office.cho, |_| {}));

    assert_eq!(one.unwrap().unwrap().position, other.unwrap().unwrap().position);
    let server = Served::office(&office);
    assert_eq!(open_findings(&server.shell(office.token("eva"))).len(), 1_200);
}

#[tokio::test]
async fn a_payment_that_comes_back_after_it_is_done_is_marked_and_can_be_followed() {
    let office = Office::open().await;
    let paid = handed_over(&office, "250.00").await;
    let server = Served::office(&office);
    let cho = server.shell(office.token("cho"));
    download(&cho, &[(&paid.id.bank_reference(), "250.00")]);
    assert_eq!(cho.json(&["statement", "bank.csv", "--settle"])["settled"], json!([paid.id]));

    let file = std::fs::read_to_string(cho.path("bank.csv")).unwrap();
    cho.write("bank.csv", format!("{file}{},Returned ACME Ltd,250.00\n", chrono::Utc::now().date_naive()));
    let result = cho.json(&["statement", "bank.csv", "--settle"]);

    assert_eq!((&result["matched"], &result["returned"][0]["requests"]), (&json!([]), &json!([paid.id])));
    let request = office.request(paid.id).await;
    assert_eq!((request.state, request.returned.is_some()), (State::Done, true));
    assert_eq!(office.ana.submit(payment("250.00").follows(paid.id)).await.unwrap().warnings, []);
    office.assert_sound().await;
}

#[tokio::test]
async fn two_people_match_a_dollar_invoice_that_was_paid_in_pounds() {
    let office = Office::open().await;
    let invoice = payment("1").amount(Money::parse("320.00", "USD").unwrap());
    let mut request = office.ana.submit(invoice).await.unwrap();
    for voter in [&office.ben, &office.cho, &office.dev] {
        request = voter.approve(&request).await.unwrap();
    }
    office.payer.claim(&request, Claim::new().without_lease()).await.unwrap();
    let server = Served::office(&office);
    let [ben, cho] = ["ben", "cho"].map(|name| server.shell(office.token(name)));
    download(&cho, &[("ACME wire to New York", "251.17")]);
    cho.run(&["statement", "bank.csv"]).exits(1);

    let finding = &open_findings(&cho)[0];
    let proposal = cho.json(&["findings", "match", &id(finding)[..13], &request.id.bank_reference()]);
    assert_eq!(open_findings(&cho).len(), 1);
    assert!(ben.run(&["show", id(&proposal)]).exits(0).stderr.contains("wire to New York"));
    let shown = ben.run(&["approve", id(&proposal)]).exits(0).stderr;

    assert!(shown.contains("wire to New York") && shown.contains("320.00 USD"), "{shown}");
    assert_eq!(office.request(request.id).await.state, State::Done);
    assert_eq!(cho.json(&["statement", "bank.csv"])["matched"][0]["by"], "hand");
    office.assert_sound().await;
}

#[tokio::test]
async fn an_invented_line_is_disputed_by_the_real_statement_and_two_people_strike_it() {
    for (options, left) in [(&[][..], json!(["not_on_statement"])), (&["--keep"], json!([]))] {
        let office = Office::open().await;
        let request = handed_over(&office, "250.00").await;
        let server = Served::office(&office);
        let [ben, cho] = ["ben", "cho"].map(|name| server.shell(office.token(name)));
        download(&cho, &[(&request.id.bank_reference(), "250.00")]);
        cho.json(&["statement", "bank.csv", "--settle"]);
        download(&ben, &[("Fee", "1.00")]);

        let result = ben.run(&["statement", "bank.csv", "--exclude", "fee", "--json"]).exits(1).json();

        assert_eq!(result["disputed"][0]["requests"], json!([request.id]));
        let clear =
            [&["findings", "clear", result["disputed"][0]["finding"].as_str().unwrap()], options].concat();
        ben.run(&clear).exits(2);
        let proposal = ben.json(&[&clear[..], &["--reason", "asked the bank"]].concat());
        cho.run(&["approve", id(&proposal)]).exits(0);
        assert_eq!(Value::from_iter(open_findings(&cho).iter().map(|it| it["kind"].clone())), left);
        office.assert_sound().await;
    }
}

#[tokio::test]
async fn findings_are_paged_cleared_and_their_entries_erased() {
    let office = Office::open().await;
    let server = Served::office(&office);
    let [ben, cho] = ["ben", "cho"].map(|name| server.shell(office.token(name)));
    download(&cho, &[("Jane Roe", "1.00"), ("John Doe", "2.00")]);
    cho.run(&["statement", "bank.csv"]).exits(1);
    let eva = Api::new(&server, office.token("eva"));
    let page = async |query: String| eva.get(&format!("/v1/findings?{query}")).await.body;
    let first = page("limit=1".into()).await;
    let second = page(format!("cursor={}", first["next"].as_str().unwrap())).await;
    let [one, other] = [&first, &second].map(|page| &page["items"][0]);
    assert_eq!((open_findings(&cho), &second["next"]), (vec![one.clone(), other.clone()], &Value::Null));
    assert_eq!(cho.refused(&["findings", "clear", &id(one)[..8], "--reason", "x"])["code"], "invalid_input");

    let erasure = cho.json(&["erase", id(one)]);
    assert!(ben.run(&["approve", id(&erasure)]).exits(0).stderr.contains(one["text"].as_str().unwrap()));
    assert_eq!(open_findings(&cho)[0]["text"], Value::Null);
    let clearance = cho.json(&["findings", "clear", id(one), id(other), "--reason", "petty cash"]);
    ben.run(&["approve", id(&clearance)]).exits(0);

    let again = cho.json(&["statement", "bank.csv"]);
    assert_eq!((again["cleared"].as_array().unwrap().len(), &again["new_entries"]), (2, &json!(0)));
    office.assert_sound().await;
}

//! What the reports say of releases, of the bank's entries, and of a claim that a restore forgot.

use countersign::{
    Act, Claim, Command, DatedBy, Outcome, Proposal,
    ReportKind::{Changes, Exceptions, Population, Reconciliation, Sample},
};
use serde_json::json;

use super::{
    all, ask,
    bank::{Bank, booking, controls, invoice},
    document, table,
};
use crate::{
    office::{self, Office},
    story::{attempt, failure},
};

const JANUARY: [&str; 2] = ["2027-01-01", "2027-01-31"];

async fn office() -> Office {
    Office::on_a_clock(&controls()).await.0
}

#[tokio::test]
async fn an_untyped_record_of_a_statement_counts_for_nothing() {
    let office = office().await;
    let paid = office.pay_out(&office.approved("250").await).await;
    let debit = json!({ "date": "2027-01-04", "amount": "250.00", "currency": "GBP", "requests": [paid.id] });
    let before = document(&office.report(&all(Reconciliation)).await);

    for (number, details) in [json!({ "anything": 1 }), json!({ "matched": [debit] })].iter().enumerate() {
        let sha256 = format!("{number:064}").parse().unwrap();
        office.ben.act(Act::record_statement(sha256, office::json(&details.to_string()))).await.unwrap();
    }

    let after = document(&office.report(&all(Reconciliation)).await);
    assert_eq!(table(&after["rows"], "bank"), ["not_compared"]);
    assert_eq!(after["statement"]["notes"], before["statement"]["notes"]);
}

#[tokio::test]
async fn whatever_is_no_plain_match_is_a_row_with_its_people() {
    let office = office().await;
    let bank = Bank(&office);
    let (paid, abroad) = (bank.released("250").await, bank.released("100").await);
    bank.released("7").await;
    let [debit, payroll, dollars, rent, casino] =
        ["-250.00", "-900.00", "-81.00", "-40.00", "-999.00"].map(|change| booking("2027-01-05", change));
    let entries = [
        (&debit, "x"),
        (&payroll, "PAYROLL SERVICES XYZ LTD"),
        (&dollars, "USD"),
        (&rent, "Rent"),
        (&casino, "Casino"),
    ];
    bank.statement(JANUARY, None, &entries).await;
    bank.matches(&debit, &paid).await;
    bank.exclude(&payroll, "payroll").await;
    bank.agree(Proposal::match_entry(dollars.id(), vec![abroad.id]), "Paid in dollars").await;
    bank.agree(Proposal::clear(vec![rent.id()], Vec::new()), "A standing order").await;

    assert_eq!(
        office
            .reported(
                &all(Reconciliation),
                "bank amount matched_by debit debit_text explained_by approved_by reason"
            )
            .await,
        [
            "matched | 250.00 | reference | - | - | - | - | -",
            "matched | 100.00 | hand | - | - | - | - | -",
            "still_open | 7.00 | - | - | - | - | - | -",
            "excluded | - | - | 900.00 | PAYROLL SERVICES XYZ LTD | ben |  | payroll",
            "paid_without_approval | - | - | 999.00 | Casino | - |  | -",
            "matched_by_hand | - | - | 81.00 | USD | ben | cho | Paid in dollars",
            "cleared | - | - | 40.00 | Rent | ben | cho | A standing order",
        ]
    );
    assert_eq!(
        office.reported(&all(Exceptions), "kind amount bank_text actor approved_by").await,
        [
            "excluded | 900.00 | PAYROLL SERVICES XYZ LTD | ben | ",
            "paid_without_approval | 999.00 | Casino | - | ",
            "matched_by_hand | 81.00 | USD | ben | cho",
            "cleared | 40.00 | Rent | ben | cho",
        ]
    );
    let later = ask(Exceptions, |it| it.from = "2027-02-01".parse().ok());
    assert_eq!(office.reported(&later, "kind").await, ["paid_without_approval"]);

    bank.agree(Proposal::erase_entry(casino.id()), "A private person").await;
    let erased = office.exceptions(&all(Exceptions), "paid_without_approval", "bank_text erased").await;
    assert_eq!(erased, ["(erased) | true"]);
    let changes = office.rows_where(&all(Changes), ("change", "erased"), "of approved_by").await;
    assert_eq!(changes, [format!("text of entry {} | cho", casino.id())]);
}

#[tokio::test]
async fn a_request_that_was_settled_from_an_invented_line_is_not_matched() {
    let office = office().await;
    let (bank, invented) = (Bank(&office), booking("2027-01-05", "-250.00"));
    let request = bank.released("250").await;
    bank.statement(JANUARY, None, &[(&invented, "x")]).await;
    bank.matches(&invented, &request).await;
    bank.dispute(&invented, bank.statement(JANUARY, None, &[]).await).await;
    let rows = async || office.reported(&all(Reconciliation), "state bank").await;
    assert_eq!(rows().await, ["done | disputed", "- | disputed"]);

    bank.agree(Proposal::clear(Vec::new(), vec![invented.id()]), "The bank has no such line").await;
    assert_eq!(rows().await, ["done | not_on_statement", "- | struck"]);

    let missing = office.exceptions(&all(Exceptions), "not_on_statement", "finding").await;
    bank.agree(Proposal::clear(vec![missing[0].parse().unwrap()], Vec::new()), "Paid in cash").await;
    assert_eq!(rows().await, ["done | cleared", "- | struck", "- | cleared"]);
}

#[tokio::test]
async fn a_second_debit_is_reported_behind_thousands_of_entries() {
    let office = office().await;
    let bank = Bank(&office);
    let request = bank.released("250").await;
    let (first, second) = (booking("2027-01-05", "-250.00"), booking("2027-01-06", "-250.00"));
    let sales = Vec::from_iter((1..=6000).map(|amount| booking("2027-01-05", &format!("{amount}.00"))));
    let entries = Vec::from_iter(sales.iter().chain([&first, &second]).map(|entry| (entry, "x")));
    bank.statement(JANUARY, None, &entries).await;
    bank.matches(&first, &request).await;
    let finding = json!({ "entry": second.id(), "kind": "paid_twice", "requests": [request.id] });
    bank.post([json!({ "posting": { "finding": finding } })]).await;

    assert_eq!(
        office.reported(&all(Reconciliation), "state bank booked_on debit").await,
        ["done | paid_twice | 2027-01-06 | -", "- | paid_twice | 2027-01-06 | 250.00"]
    );
}

#[tokio::test]
async fn a_period_is_cut_by_the_booking_date_and_a_return_leaves_what_was_paid() {
    let office = office().await;
    let bank = Bank(&office);
    let days = [("250", "2027-01-29"), ("80", "2027-01-30"), ("30", "2027-02-01")];
    let mut requests = Vec::new();
    for (amount, day) in days {
        let (request, debit) = (bank.released(amount).await, booking(day, &format!("-{amount}.00")));
        bank.statement([day, day], None, &[(&debit, "x")]).await;
        bank.matches(&debit, &request).await;
        requests.push(request);
    }
    office.ben.run(Command::returned(requests[1].id, attempt(&requests[1]), "AC04")).await.unwrap();
    let credit = booking("2027-02-02", "80.00");
    bank.statement(["2027-02-02"; 2], None, &[(&credit, "x")]).await;
    bank.matches(&credit, &requests[1]).await;
    let january = |kind| ask(kind, |it| (it.by, it.to) = (DatedBy::Booked, "2027-01-31".parse().ok()));

    let report = document(&office.report(&january(Population)).await);

    assert_eq!(
        table(&report["rows"], "amount booked_on returned_on return_code"),
        ["250.00 | 2027-01-29 | - | -", "80.00 | 2027-01-30 | 2027-02-02 | AC04"]
    );
    assert_eq!(report["rows"][0]["release"], json!(requests[0].attempt.as_ref().unwrap().release));
    assert_eq!(report["statement"]["totals"], json!({ "GBP": "250.00" }));
    assert_eq!(office.reported(&january(Sample), "booked_on").await.len(), 2);
    assert_eq!(
        office.reported(&all(Reconciliation), "bank").await,
        ["matched", "returned", "matched", "gap"]
    );
    assert_eq!(office.exceptions(&all(Exceptions), "returned", "amount").await, ["80.00"]);
}

#[tokio::test]
async fn a_second_release_is_always_an_exception_and_a_plain_retry_is_none() {
    let office = office().await;
    let (bank, Office { payer, ben, .. }) = (Bank(&office), &office);
    for (amount, claim, outcome) in [
        ("1", Claim::new(), Outcome::Retryable),
        ("2", Claim::new().without_lease(), Outcome::Retryable),
        ("3", Claim::new(), Outcome::Unknown),
    ] {
        let claimed = payer.claim(&bank.approved(invoice(amount)).await, claim).await.unwrap();
        payer.fail(&claimed, attempt(&claimed), outcome, failure()).await.unwrap();
        if outcome == Outcome::Unknown {
            ben.reconcile(claimed.id, false, "the bank has nothing").await.unwrap();
        }
        payer.claim(claimed.id, Claim::new()).await.unwrap();
    }
    let filed = bank.released("4").await;
    let first = filed.attempt.as_ref().unwrap().release.unwrap();
    payer.download(first).await.unwrap();
    payer.fail(&filed, attempt(&filed), Outcome::Retryable, failure()).await.unwrap();
    let second = bank.release().await.id;

    assert_eq!(
        office.reported(&all(Exceptions), "kind amount actor detail").await,
        [
            "released_again | 2.00 | payer | attempt 2 follows one that had no lease".into(),
            "released_again | 3.00 | payer | attempt 2 follows one that had an unknown outcome".into(),
            format!("downloaded_again | - | payer | the file of release {first} was given out again"),
            format!(
                "released_again | 4.00 | payer | attempt 2, in release {second}, follows one that went into release {first}"
            ),
        ]
    );
}

#[tokio::test]
async fn a_new_request_for_a_payment_that_failed_in_a_file_is_a_second_release() {
    let office = office().await;
    let bank = Bank(&office);
    let first = bank.released("250").await;
    let failure = countersign::Failure::new("rejected", "the bank turned it down");
    let fail = countersign::Command::fail(
        &first,
        crate::story::attempt(&first),
        countersign::Outcome::Terminal,
        failure,
    );
    office.payer.run(fail).await.unwrap();
    bank.released("251").await;
    let second = bank.released("250").await;

    assert_eq!(
        office.exceptions(&all(Exceptions), "released_again", "request").await,
        [second.id.to_string()]
    );
}

#[tokio::test]
async fn twin_rows_of_a_run_are_duplicates_once_they_go_out_in_different_releases() {
    let office = office().await;
    let bank = Bank(&office);
    let mut rows = Vec::new();
    for row in ["1", "2", "3"] {
        rows.push(office.ana.submit(invoice("250").reference("INV-7").run("may").row(row)).await.unwrap());
    }
    for together in [&rows[..2], &rows[2..]] {
        assert!(office.exceptions(&all(Exceptions), "near_duplicate", "request").await.is_empty());
        for row in together {
            office.ben.approve(row).await.unwrap();
        }
        bank.release().await;
    }

    assert_eq!(
        office.exceptions(&all(Exceptions), "near_duplicate", "request").await,
        [rows[2].id.to_string()]
    );
}

#[tokio::test]
async fn changes_have_our_accounts_and_release_again() {
    let office = office().await;

    office.change_controls(&super::bank::cautious(&controls()).replace("44556677", "44550000")).await;

    let rows = office.rows_where(&all(Changes), ("change", "controls_changed"), "of after").await;
    assert_eq!(rows[0], "account main | 11-22-33 44550000 of Example Ltd, in GBP, by csv files");
    assert!(rows[1].starts_with("rule routine payment") && rows[1].ends_with("it must be approved again."));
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

#[tokio::test]
async fn a_hold_that_ends_without_its_holder_is_an_exception() {
    use countersign::Command;
    let office = office().await;
    for (person, end) in [(&office.ben, "unhold"), (&office.cho, "unhold"), (&office.ana, "withdraw")] {
        let id = office.ana.submit(invoice("250")).await.unwrap().id;
        office.ben.run(Command::hold(id, "No order number")).await.unwrap();
        person.run(if end == "unhold" { Command::unhold(id) } else { Command::withdraw(id) }).await.unwrap();
    }

    assert_eq!(
        office.exceptions(&all(Exceptions), "hold_overridden", "detail").await,
        ["an admin lifted the hold of ben", "it was withdrawn under the hold of ben"]
    );
}

//! Money that comes back.

use super::*;
use crate::domain::Return;

#[test]
fn a_return_needs_no_reference_of_ours_whichever_way_it_is_marked() {
    let payments = [Payment { reference: Some("C-77".into()), ..in_flight("Linde", "70") }];
    let paid = ntry(11, "70", "DBIT", &transaction("", "C-77", "Linde", APPROVED));
    let in_camt = |details: String| camt(&[paid.clone(), ntry(12, "70", "CRDT", &details)]);
    let in_mt940 = |side, text| mt940(&[(11, "D70,", &ours(&payments[0])), (12, side, text)]);
    for file in [
        in_camt(transaction("<RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf>", "C-77", "Linde", APPROVED)),
        in_camt(format!("<RvslInd>true</RvslInd>{}", transaction("", "", "Linde", APPROVED))),
        in_mt940("C70,", "159?00RETOURE?20KONTO ERLOSCHEN?32LINDE"),
        in_mt940("RD70,", ""),
        in_mt940("C70,", "/RTRN/AC04//NAME/Linde/"),
        in_mt940("C70,", "RETURNED PAYMENT LINDE"),
        in_mt940("C70,", "UNPAID ACCOUNT CLOSED"),
    ] {
        let mut desk = Desk::with(&payments);
        assert_eq!(counts(&desk.load(&file)), "returned 1", "{file}");
        assert!(desk.payments[0].credit().is_some() && desk.proven.is_empty(), "{file}");
    }
}

#[test]
fn a_return_that_pairs_with_nothing_is_a_finding_and_a_tax_return_is_none() {
    assert_eq!(counts(&compared(&[(12, "RD70,", "LINDE")], &[])), "unexplained_returns 1");
    assert_eq!(counts(&compared(&[(12, "C70,", "HMRC VAT RETURN")], &[])), "");
}

#[test]
fn a_return_that_could_be_of_either_payment_marks_none_and_settles_none() {
    let payments = [in_flight("Linde", "70"), in_flight("Ceder", "70")];
    let mut desk = Desk::with(&payments);
    let found = desk.load(&mt940(&[(11, "D70,", "LINDE"), (11, "D70,", "CEDER"), (12, "RD70,", "RETURN")]));
    assert_eq!(counts(&found), "matched 2, unexplained_returns 1");
    assert_eq!((found.unexplained_returns[0].requests.len(), desk.proven.len()), (2, 0));
}

#[test]
fn a_strangers_return_marks_no_payment_of_its_amount() {
    for text in ["159?32MALLORY", "RETURNED MALLORY"] {
        let found = compared(&[(11, "D70,", "LINDE"), (12, "C70,", text)], &[done("Linde", "70")]);
        assert_eq!(counts(&found), "matched 1, unexplained_returns 1", "{text}");
    }
}

#[test]
fn a_return_on_a_later_statement_marks_a_request_that_is_done() {
    let mut desk = Desk::with(&[done("Linde", "70")]);
    desk.load(&days((11, 11), 100, &[(11, "D70,", "LINDE")]));
    let found = desk.load(&days((12, 20), 30, &[(20, "C70,", "RETURN LINDE")]));
    assert_eq!((counts(&found), desk.open()), ("returned 1".into(), String::new()));
    assert_eq!(desk.payments[0].returned.as_ref().map(|it| it.date), Some(january(20)));
}

#[test]
fn the_return_of_a_repeat_leaves_the_request_paid() {
    let payments = [done("Linde", "70")];
    for text in [ours(&payments[0]), "RETURN LINDE".into()] {
        let mut desk = Desk::with(&payments);
        let found = desk.load(&mt940(&[(11, "D70,", "LINDE"), (12, "D70,", "LINDE"), (13, "C70,", &text)]));
        assert_eq!((counts(&found).as_str(), desk.payments[0].is_paid()), ("matched 1, returned 1", true));
    }
}

#[test]
fn each_attempt_has_its_own_debit() {
    let second =
        Payment { number: 2, released_at: Timestamp::start_of(january(14)), ..in_flight("Linde", "70") };
    let first = Payment { id: second.id, is_current: false, ..in_flight("Linde", "70") };
    let text = ours(&first);
    let mut desk = Desk::with(&[first, second]);
    let found = desk.load(&mt940(&[(10, "D70,", &text), (12, "C70,", &text), (14, "D70,", &text)]));
    assert_eq!((counts(&found).as_str(), found.matched[0].line.date), ("matched 1, returned 1", january(14)));
    assert_eq!((desk.proven.len(), desk.payments[1].version), (1, Version(7)));
}

#[test]
fn a_reported_return_is_a_finding_once_its_credit_is_overdue() {
    let returned = Some(Return { date: january(12), code: Some("R02".into()), entry: None });
    let mut desk = Desk::with(&[Payment { returned, ..done("Linde", "70") }]);
    assert_eq!(counts(&desk.load(&days((1, 14), 100, &[(11, "D70,", "LINDE")]))), "returned 1");
    desk.load(&days((15, 17), 30, &[]));
    assert_eq!(desk.open(), "not_on_statement");
    desk.load(&days((18, 30), 30, &[(30, "C70,", "RETURN R02")]));
    assert_eq!(desk.open(), "");
}

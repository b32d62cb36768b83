//! One statement after another: overlaps, gaps, disputes and accounts.

use super::*;

fn table(rows: &[(u32, &str, &str)]) -> String {
    let rows = rows.iter().map(|(day, amount, text)| format!("2027-01-{day:02},{amount},GBP,{text}\n"));
    format!("Date,Amount,Currency,Description\n{}", String::from_iter(rows))
}

#[test]
fn overlapping_statements_in_any_format_keep_each_entry_once() {
    let payments = [done("ACME", "5"), done("Brill", "5")];
    let mut desk = Desk::with(&payments);
    desk.add_account("main", "1");
    desk.load(&days((10, 11), 100, &[(11, "D5,", "ACME"), (11, "D5,", "BRILL")]));
    for file in [
        days((1, 31), 100, &[(11, "D5,", "BRILL"), (11, "D5,", "ACME")]),
        table(&[(11, "-5.00", "Payment to Brill"), (11, "-5.00", "Payment to Acme")]),
        camt(&payments.clone().map(|it| ntry(11, "5", "DBIT", &transaction("", &ours(&it), "", "")))),
    ] {
        let found = desk.load(&file);
        assert_eq!((counts(&found).as_str(), found.new_entries), ("matched 2", 0), "{file}");
    }
    assert_eq!((desk.books.entries().count(), desk.open().as_str()), (2, ""));
}

#[test]
fn a_second_debit_on_the_next_statement_is_paid_twice() {
    let payments = [invoice("ACME", "INV-1", "5")];
    for text in [&ours(&payments[0]), "ACME INV-1", "ACME"] {
        let mut desk = Desk::with(&payments);
        assert_eq!(counts(&desk.load(&days((11, 11), 100, &[(11, "D5,", text)]))), "matched 1");
        assert_eq!(counts(&desk.load(&days((12, 12), 95, &[(12, "D5,", text)]))), "paid_twice 1", "{text}");
    }
}

#[test]
fn two_statements_of_one_day_are_consecutive_if_their_balances_chain() {
    let with_balance =
        |balance| format!("Date,Amount,Currency,Description,Balance\n2027-01-11,-5.00,GBP,ACME,{balance}\n");
    let debit = [(11, "D5,", "ACME")];
    for files in [[100, 95].map(|it| days((11, 11), it, &debit)), [95, 90].map(with_balance)] {
        for order in [[0, 1], [1, 0]] {
            let mut desk = Desk::with(&[done("ACME", "5")]);
            order.iter().for_each(|&at| _ = desk.load(&files[at]));
            assert_eq!(desk.open(), "paid_twice", "{files:?} in the order {order:?}");
        }
    }
}

#[test]
fn a_missing_day_is_a_finding_until_a_statement_fills_it() {
    let mut desk = Desk::default();
    desk.load(&days((4, 4), 100, &[(4, "C1,", "SALE")]));
    let found = desk.load(&days((6, 6), 103, &[]));
    assert_eq!(
        found.gaps,
        [
            "the statement from 2027-01-06 opens at 103.00 GBP, but the statements before it lead to 101.00 GBP"
        ]
    );
    desk.load(&days((5, 5), 101, &[(5, "C2,", "SALE")]));
    // Nothing was booked over the weekend.
    desk.load(&days((11, 11), 103, &[]));
    assert_eq!(desk.open(), "");
}

#[test]
fn with_no_balances_only_stated_periods_show_a_hole() {
    let ofx =
        |from, to| format!("<OFX><STMTRS><CURDEF>GBP<DTSTART>202701{from}<DTEND>202701{to}</STMTRS></OFX>");
    let mut desk = Desk::default();
    desk.load(&ofx("01", "10"));
    assert_eq!(
        desk.load(&ofx("14", "20")).gaps,
        ["no statement covers the days from 2027-01-11 to 2027-01-13"]
    );

    let mut desk = Desk::default();
    for day in [4, 20] {
        desk.load(&table(&[(day, "-1.00", "FEE")]));
    }
    assert!(!desk.open().contains("gap"));
}

#[test]
fn a_statement_that_is_not_whole_is_a_gap_until_a_whole_one_covers_it() {
    let whole = days((4, 4), 100, &[(4, "C1,", "SALE"), (4, "C2,", "SALE")]);
    let mut desk = Desk::default();
    assert_eq!(counts(&desk.load(&whole.replace(":61:270104C2,NTRFNONREF\n:86:SALE\n", ""))), "gaps 1");
    desk.load(&whole);
    assert_eq!((desk.open().as_str(), desk.books.entries().count()), ("", 2));
}

#[test]
fn a_line_that_the_real_statement_lacks_is_disputed_whichever_comes_first() {
    let payments = [in_flight("ACME", "5")];
    let files = [table(&[(11, "-5.00", &ours(&payments[0]))]), mt940(&[])];
    for order in [[0, 1], [1, 0]] {
        let mut desk = Desk::with(&payments);
        desk.add_account("main", "1");
        desk.load(&files[order[0]]);
        let found = desk.load(&files[order[1]]);
        assert_eq!(
            (found.disputed[0].requests[0], found.findings(), desk.proven.len()),
            (payments[0].id, 1, 0)
        );
    }
}

#[test]
fn a_sum_that_a_later_file_itemises_to_another_account_is_disputed() {
    let run = [("A", "2", APPROVED), ("B", "3", "NL91ABNA0417164300")]
        .map(|(payee, amount, iban)| Payment { account: Some(iban.into()), ..in_run("w2", payee, amount) });
    for (iban, open) in [(APPROVED, ""), (OTHER, "disputed")] {
        let mut desk = Desk::with(&run);
        desk.load(&mt940(&[(11, "D5,", "BACS")]));
        let parts = transaction("<Amt Ccy='GBP'>2</Amt>", "", "A", iban)
            + &transaction("<Amt Ccy='GBP'>3</Amt>", "", "B", "NL91ABNA0417164300");
        let found = desk.load(&camt(&[ntry(11, "5", "DBIT", &parts)]));
        assert_eq!((desk.open().as_str(), desk.books.entries().count()), (open, 1));
        assert!(found.disputed.iter().all(|it| it.reason.as_ref().unwrap().contains(OTHER)), "{found:?}");
    }
}

#[test]
fn later_entries_end_a_finding_and_an_earlier_debit_matches_later() {
    let mut desk = Desk::with(&[done("ACME", "5"), done("ACME", "5")]);
    assert_eq!(counts(&desk.load(&days((10, 11), 100, &[(11, "D5,", "ACME")]))), "ambiguous 1");
    let found = desk.load(&days((12, 12), 95, &[(12, "D5,", "ACME")]));
    assert_eq!((counts(&found).as_str(), desk.open().as_str()), ("matched 1, matched_earlier 1", ""));
}

#[test]
fn an_exclusion_ends_earlier_findings_and_only_its_own_count_for_a_file() {
    let mut desk = Desk::default();
    desk.load(&days((4, 4), 100, &[(4, "D1,", "FEE"), (4, "D2,", "MALLORY")]));
    desk.options.exclusions.push("fee".parse().unwrap());
    let found = desk.load(&days((5, 5), 97, &[]));
    assert_eq!(
        (found.findings(), found.other_findings, desk.open().as_str()),
        (0, 1, "paid_without_approval")
    );
}

#[test]
fn a_payment_is_missed_only_when_every_account_that_could_pay_it_is_shown() {
    let mut desk = Desk::with(&[done("ACME", "5")]);
    desk.add_account("main", "1");
    desk.add_account("reserve", "2");
    assert_eq!(counts(&desk.load(&mt940(&[]))), "");
    assert_eq!(counts(&desk.load(&mt940(&[]).replace(":25:1", ":25:2"))), "not_on_statement 1");
}

#[test]
fn a_debit_in_another_account_than_the_releases_pays_nothing() {
    let payments = [Payment { from: Some("2".into()), ..in_flight("ACME", "5") }];
    assert_eq!(counts(&compared(&[(11, "D5,", &ours(&payments[0]))], &payments)), "paid_without_approval 1");
}

#[test]
fn a_file_finds_its_account_by_number_or_asks() {
    let books = |file: &str, chosen: Option<&str>| {
        let mut desk = Desk::default();
        desk.add_account("main", APPROVED);
        desk.add_account("reserve", OTHER);
        desk.options.account = chosen.map(|name| name.parse().unwrap());
        desk.try_load(file).map_err(|error| error.to_string())?;
        let numbers = desk.books.books().into_iter().filter_map(|book| book.account.as_deref());
        Ok::<_, String>(Vec::from_iter(numbers).join(" ").to_uppercase())
    };
    let of = |number: &str| mt940(&[]).replace(":25:1", &format!(":25:{number}"));
    let unnamed = table(&[(4, "-1.00", "FEE")]);

    assert_eq!(books(&of("37040044/532013000"), None).unwrap(), APPROVED);
    assert_eq!(books(&(of(APPROVED) + "-\n" + &of(OTHER)), None).unwrap(), format!("{OTHER} {APPROVED}"));
    assert_eq!(books(&unnamed, Some("reserve")).unwrap(), OTHER);
    for file in [&unnamed, &of("999999")] {
        assert!(books(file, None).unwrap_err().contains("--account"));
    }
    assert!(books(&of(APPROVED), Some("reserve")).unwrap_err().contains("another account"));
}

#[test]
fn a_second_format_can_show_a_return_or_a_stranger_that_the_first_did_not() {
    let payments = [done("Linde", "5")];
    let text = ours(&payments[0]);
    let after_a_table = |entries: &[Row<'_>]| {
        let mut desk = Desk::with(&payments);
        desk.add_account("main", "1");
        assert_eq!(counts(&desk.load(&table(&[(11, "-5.00", &text), (12, "5.00", "LINDE")]))), "matched 1");
        counts(&desk.load(&mt940(entries)))
    };
    assert_eq!(after_a_table(&[(11, "D5,", &text), (12, "C5,", "159?32LINDE")]), "returned 1");
    let diverted = format!("116?20{text}?32MALLORY");
    assert_eq!(after_a_table(&[(11, "D5,", &diverted), (12, "C5,", "LINDE")]), "disputed 1, matched 1");
}

#[test]
fn files_of_one_account_are_known_by_their_payments_if_only_one_has_its_number() {
    let files = [table(&[(11, "-5.00", "ACME")]), days((11, 11), 100, &[(11, "D5,", "ACME")])];
    for [first, second] in [[0, 1], [1, 0]] {
        let mut desk = Desk::with(&[done("ACME", "5")]);
        desk.load(&files[first]);
        assert_eq!(counts(&desk.load(&files[second])), "matched 1");
        assert_eq!((desk.books.entries().count(), desk.open().as_str()), (1, ""));
    }

    let mut desk = Desk::with(&[done("ACME", "5")]);
    desk.load(&files[1]);
    assert_eq!(counts(&desk.load(&files[1].replace(":25:1", ":25:2"))), "paid_twice 1");
}

#[test]
fn what_was_loaded_before_the_controls_named_an_account_is_not_booked_again() {
    let mut desk = Desk::with(&[done("ACME", "5")]);
    desk.load(&table(&[(11, "-5.00", "ACME")]));
    desk.add_account("main", "1");
    let error = desk.try_load(&mt940(&[(11, "D5,", "ACME")])).unwrap_err().to_string();
    assert!(error.contains("starts after the last day"), "{error}");
}

#[test]
fn the_ledger_balance_of_an_ofx_file_chains_it_to_the_next() {
    let ofx = |day: u32, balance: u32| {
        format!(
            "<OFX><STMTRS><CURDEF>GBP<DTSTART>202701{day}<DTEND>202701{day}<STMTTRN><TRNTYPE>CREDIT<DTPOSTED>202701{day}\
             <TRNAMT>1.00</STMTTRN><LEDGERBAL><BALAMT>{balance}.00<DTASOF>202701{day}</LEDGERBAL></STMTRS></OFX>"
        )
    };
    for (balance, open) in [(102, ""), (103, "gap")] {
        let mut desk = Desk::default();
        desk.load(&ofx(15, 101));
        desk.load(&ofx(18, balance));
        assert_eq!(desk.open(), open);
    }
}

#[test]
fn made_up_days_do_not_make_a_diverted_payment_good() {
    let payments = [Payment { account: Some(APPROVED.into()), ..in_flight("Linde", "5") }];
    let text = ours(&payments[0]);
    let (diverted, back) = (format!("116?20{text}?31{OTHER}"), format!("RETURNED {text}"));
    let stories: [&[&[Row<'_>]]; 3] = [
        &[&[(12, "D5,", &text)]],
        &[&[(12, "C5,", &back), (12, "D5,", &text)]],
        &[&[(12, "D5,", &text)], &[(13, "C5,", &back)]],
    ];
    for story in stories {
        let mut desk = Desk::with(&payments);
        desk.load(&days((11, 11), 100, &[(11, "D5,", &diverted)]));
        for (rows, opening) in story.iter().zip([95, 90]) {
            desk.load(&days((rows[0].0, rows[0].0), opening, rows));
        }
        assert_eq!((desk.open().as_str(), desk.proven.len()), ("paid_without_approval", 0), "{story:?}");
    }

    let mut desk = Desk::with(&payments);
    desk.load(&days((11, 11), 100, &[(11, "D5,", &diverted)]));
    desk.load(&days((12, 12), 95, &[(12, "C5,", &back)]));
    assert_eq!(desk.open(), "");
}

#[test]
fn releasing_a_run_afterwards_does_not_explain_a_debit_that_was_in_the_books() {
    let released_at = Timestamp::start_of(january(12));
    let run = [("A", "2"), ("B", "3")].map(|(payee, amount)| Payment {
        run: Some("w2".into()),
        released_at,
        ..in_flight(payee, amount)
    });
    let mut desk = Desk::default();
    desk.load(&days((11, 11), 100, &[(11, "D5,", "BACS BULK")]));
    desk.payments = run.to_vec();
    desk.load(&days((12, 12), 95, &[]));
    assert_eq!((desk.open().as_str(), desk.proven.len()), ("paid_without_approval", 0));
    assert_eq!(counts(&desk.load(&days((13, 13), 95, &[(13, "D5,", "BACS BULK")]))), "matched 1");
}

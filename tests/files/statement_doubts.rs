//! What the reader of a statement's table makes of signs, fees, statuses and units.

use countersign::files::statement::{Debits, Field, Statement};

use crate::statements::{changes, read, read_with};

#[track_caller]
fn assert_refused(file: &str, advice: &str) {
    let error = read(file).unwrap_err().to_string();
    assert!(error.contains(advice), "{error}");
}

fn says(statement: &Statement, phrase: &str) -> bool {
    statement.notices.iter().any(|notice| notice.contains(phrase))
}

/// A table with a day before each row.
fn dated(header: &str, rows: &[&str]) -> String {
    let rows = (1..).zip(rows).map(|(day, row)| format!("2027-01-{day:02},{row}\n"));
    format!("Date,{header}\n{}", String::from_iter(rows))
}

#[test]
fn the_sign_that_was_taken_is_always_shown() {
    let statement = read(&dated("Text,Amount", &["Sale,5.00", "Sale,6.00", "Rent,-9.00"])).unwrap();

    assert_eq!(changes(&statement), "+5.00 +6.00 -9.00");
    assert!(says(&statement, "debits are read as negative, which no balance proves; --debits positive"));
}

#[test]
fn a_cards_statement_is_refused_until_its_sign_is_settled() {
    for file in [
        dated("Text,Amount", &["Acme,5.00", "Bell,6.00", "Payment received - thank you,-9.00"]),
        dated("Card Member,Amount", &["1,5.00", "1,6.00", "1,-9.00"]),
        dated("Type,Amount,Balance", &["Purchase,5.00,5.00", "Purchase,6.00,11.00", "Transfer,-9.00,2.00"]),
    ] {
        assert_refused(&file, "--debits positive");
        let settled = read_with(&file, |options| options.debits = Some(Debits::Positive)).unwrap();
        assert_eq!((changes(&settled).as_str(), settled.gaps.len()), ("-5.00 -6.00 +9.00", 0));
    }
}

#[test]
fn balances_prove_how_figures_are_signed() {
    for (header, rows, expected) in [
        ("Amount,Balance", &["5.00,95.00", "6.00,89.00", "-9.00,98.00"][..], "-5.00 -6.00 +9.00"),
        ("Amount,Balance", &["5.00,95.00", "6.00,89.00"], "-5.00 -6.00"),
        ("Amount,Balance", &["-5.00,5.00", "-6.00,11.00", "9.00,2.00"], "-5.00 -6.00 +9.00"),
        ("Debit,Credit,Balance", &["5.00,,5.00", "6.00,,11.00", ",9.00,2.00"], "-5.00 -6.00 +9.00"),
        ("Debit,Credit,Balance", &["5.00,,95.00", "-6.00,,89.00", "7.00,,82.00"], "-5.00 -6.00 -7.00"),
        ("Amount,D/C,Balance", &["5.00,D,95.00", "-6.00,D,101.00", "7.00,C,108.00"], "-5.00 +6.00 +7.00"),
        ("Text,Amount", &["Opening balance,100.00", "Acme,5.00", "Closing balance,95.00"], "-5.00"),
    ] {
        let statement = read(&dated(header, rows)).unwrap();

        assert_eq!(
            (changes(&statement).as_str(), statement.balances_add_up),
            (expected, Some(true)),
            "{rows:?}"
        );
    }
}

#[test]
fn one_odd_sign_turns_no_column_round() {
    for (header, rows, expected) in [
        ("Debit,Credit", &["-5.00,", "-6.00,", "1.00,"][..], "-5.00 -6.00 +1.00"),
        ("Debit,Credit", &["5.00,", "6.00,", "-1.00,"], "-5.00 -6.00 +1.00"),
        ("Amount,Type", &["5.00,Debit", "6.00,Debit", "-1.00,Debit"], "-5.00 -6.00 -1.00"),
        ("Amount,Type", &["-5.00,Debit", "-6.00,Debit", "1.00,Debit"], "-5.00 -6.00 +1.00"),
    ] {
        let statement = read(&dated(header, rows)).unwrap();

        assert_eq!(changes(&statement), expected);
        assert!(says(&statement, "line 4: read "), "{:?}", statement.notices);
    }
}

#[test]
fn credits_may_be_negative_throughout_or_marked_alone() {
    for (header, rows) in [
        ("Debit,Credit", ["5.00,", ",-9.00"]),
        ("Amount,Type", ["5.00,Debit", "-9.00,Credit"]),
        ("Amount,", ["5.00,", "9.00,CR"]),
        ("Amount,Dr/Cr", ["5.00,DR", "9.00,"]),
    ] {
        assert_eq!(changes(&read(&dated(header, &rows)).unwrap()), "-5.00 +9.00", "{header}");
    }
    assert_refused(&dated("Amount,D/C", &["5.00,D", "9.00,C", "8.00,C", "-1.00,C"]), "line 5");
}

#[test]
fn a_fee_is_counted_once_wherever_the_file_puts_it() {
    for (header, rows, expected) in [
        ("Amount,Fee,Balance", ["9.00,0.00,9.00", "-5.00,0.50,3.50"], "+9.00 -5.00 -0.50"),
        ("Amount,Fee,Balance", ["9.00,0.00,9.00", "-5.00,0.50,4.00"], "+9.00 -5.00"),
        ("Gross,Fee,Net", ["9.00,-1.00,8.00", "-5.00,0.00,-5.00"], "+8.00 -5.00"),
        ("Amount,Fee,Net", ["9.00,1.00,8.00", "-5.00,0.00,-5.00"], "+9.00 -1.00 -5.00"),
    ] {
        let statement = read(&dated(header, &rows)).unwrap();

        assert_eq!((changes(&statement).as_str(), statement.gaps.len()), (expected, 0), "{rows:?}");
    }
    let unproved = dated("Amount,Fee", &["-5.00,0.50"]);
    let within = read(&unproved).unwrap();
    assert!(says(&within, "--map fee="));
    assert_eq!(within.entries[0].transactions[0].charges, "0.5".parse().ok());
    let apart = read_with(&unproved, |options| options.map = [(Field::Fee, "Fee".into())].into());
    assert_eq!(changes(&apart.unwrap()), "-5.00 -0.50");
}

#[test]
fn an_unknown_status_is_proved_by_the_balances_or_asked_about() {
    let file = dated("Amount,Status", &["-5.00,Completed", "-6.00,Denied", "-7.00,In review"]);

    assert_refused(
        &file,
        "line 4: it is not known whether the status \"In review\" means booked; pass --booked",
    );
    let settled = read_with(&file, |options| options.booked = vec!["completed".into()]);
    assert_eq!(changes(&settled.unwrap()), "-5.00");
    let proved = dated("Amount,Status,Balance", &["-5.00,Completed,9.00", "-7.00,In review,2.00"]);
    assert_eq!(changes(&read(&proved).unwrap()), "-5.00 -7.00");
    assert_refused(&dated("Amount,Status", &["-5.00,In review"]), "--booked");
    assert_eq!(changes(&read("Date,Amount\nPending,-6.00\n2027-01-04,-5.00\n").unwrap()), "-5.00");
}

#[test]
fn a_column_of_any_name_can_say_that_a_row_moved_no_money() {
    for (header, booked, unbooked) in
        [("Type", "Card", "Declined"), ("Pending", "false", "true"), ("Balance Impact", "Debit", "Memo")]
    {
        let file =
            dated(&format!("Amount,{header}"), &[&format!("-5.00,{booked}"), &format!("-6.00,{unbooked}")]);
        assert_eq!(changes(&read(&file).unwrap()), "-5.00");
    }
    assert_eq!(changes(&read(&dated("Amount,State", &["-5.00,OK", "-6.00,TX"])).unwrap()), "-5.00 -6.00");
}

#[test]
fn a_payer_cannot_hide_a_debit_by_calling_it_a_balance() {
    let with_a_payee =
        read(&dated("Name,Text,Amount", &["Acme,A-1,-5.00", "Bell,Closing balance,-60.00"])).unwrap();
    assert_eq!(changes(&with_a_payee), "-5.00 -60.00");
    let with_a_balance = dated("Text,Amount,Balance", &["Brought forward,-60.00,40.00", "A-1,-5.00,35.00"]);
    assert_eq!(changes(&read(&with_a_balance).unwrap()), "-60.00 -5.00");

    let alone = read(&dated("Text,Amount", &["A-1,-5.00", "Closing balance,-60.00"])).unwrap();
    assert_eq!(alone.gaps, ["line 3: left out as a balance, but nothing proves that it is no debit"]);
}

#[test]
fn each_currency_has_its_balances_and_a_card_is_debited_what_was_billed() {
    let rows = ["-5.00,GBP,95.00", "-1.00,EUR,9.00", "-6.00,GBP,10.00"];
    assert_eq!(read(&dated("Amount,Currency,Balance", &rows)).unwrap().balances_add_up, Some(false));

    let entry = &read(&dated("Amount,Currency,Billing Amount", &["-12.00,EUR,-10.00"])).unwrap().entries[0];
    assert_eq!(format!("{} {}", entry.amount, entry.currency), "10.00 GBP");
}

#[test]
fn minor_units_are_scaled_and_thousands_refused() {
    assert_eq!(changes(&read(&dated("Amount (pence)", &["-48000", "905"])).unwrap()), "-480.00 +9.05");
    assert_refused(&dated("Amount (£'000)", &["-48"]), "whole units");
}

#[test]
fn a_header_with_two_meanings_goes_by_its_cells() {
    for file in
        ["Valuta,Datum,Belopp\nSEK,2027-01-04,-5.00\n", "Valuta,Betrag,Währung\n04.01.2027,-5.00,SEK\n"]
    {
        let entry = &read(file).unwrap().entries[0];

        assert_eq!(format!("{} {}", entry.date, entry.currency), "2027-01-04 SEK");
    }
}

#[test]
fn a_date_may_be_headed_in_any_way_if_its_cells_are_dates() {
    for header in ["Date (UTC),Amount,Text", "Settlement date,Amount,Date note"] {
        assert_eq!(changes(&read(&format!("{header}\n2027-01-04,-5.00,late\n")).unwrap()), "-5.00");
    }
}

#[test]
fn extra_cells_are_text_only_where_they_cannot_have_moved_a_figure() {
    let statement = read(&dated("Amount,Text", &["-5.00,Rent,Acme,R-1", "6.00,Sale,Bell"])).unwrap();
    assert_eq!(statement.entries[0].transactions[0].text, "Rent Acme R-1");

    for (header, row) in [
        ("Amount,Reference", "-1,250.00"),
        ("Amount,Text", "-1,250.00,Rent"),
        ("Text,Amount,Memo", "Fee of 1,250.00,-5.00,May"),
    ] {
        assert_refused(&dated(header, &[row]), "more cells than the header");
    }
}

#[test]
fn a_table_keeps_what_matching_needs() {
    let header =
        "Partner Name,Partner Iban,Amount,Original Amount,Original Currency,End to end id,Return reason";

    let statement = read(&dated(header, &["Acme,NL91ABNA0417164300,-5.00,-6.50,USD,E-1,AC04"])).unwrap();

    let it = &statement.entries[0].transactions[0];
    let texts =
        [&it.party, &it.account, &it.end_to_end_id, &it.return_reason].map(|text| text.as_deref().unwrap());
    assert_eq!(texts, ["Acme", "NL91ABNA0417164300", "E-1", "AC04"]);
    assert_eq!((it.instructed.unwrap().to_string().as_str(), it.is_return), ("6.50 USD", true));
}

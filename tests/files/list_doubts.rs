//! What a list's reader makes of whatever could change who is paid or how much.

use countersign::files::list::{Credits, Debits, Field, List};

use crate::lists::{assert_refused, identities, mapping, paid, pounds, pounds_and, read, skipped};
use crate::xlsx::crafted;

/// What each payment carries to its approver.
fn carried(list: &List) -> Vec<String> {
    list.payments.iter().map(|payment| Vec::from_iter(payment.notices()).join("; ")).collect()
}

fn accounts(list: &List) -> Vec<Option<&str>> {
    list.payments.iter().map(|payment| payment.account.as_deref()).collect()
}

#[track_caller]
fn assert_carries(list: &List, phrases: &[&str]) {
    let carried = carried(list);
    assert_eq!(carried.len(), phrases.len(), "{:?}", paid(list));
    for (carried, phrase) in carried.iter().zip(phrases) {
        assert!(
            carried.contains(phrase) && carried.is_empty() == phrase.is_empty(),
            "{carried:?}: {phrase:?}"
        );
    }
}

#[test]
fn a_status_that_stops_a_row_leaves_it_out_and_an_unknown_one_stands_out() {
    let file = "Payee,Amount,Status\nAcme,1,Approved\nBell,2,Cancelled by AB\nCole,3,On Hold\nDale,4,Paid\n\
        Egan,5,Approved\nFinn,6,Awaiting GRN\nGray,7,Approved\nTotal,28,\n";

    let list = read(file, &pounds());

    assert_eq!(paid(&list), ["Acme 1.00 GBP", "Egan 5.00 GBP", "Finn 6.00 GBP", "Gray 7.00 GBP"]);
    assert_eq!(skipped(&list)[0], (3, "\"Status\" (column 3) says \"Cancelled by AB\""));
    assert_carries(&list, &["", "", "says \"Awaiting GRN\"", ""]);
    assert_eq!(list.notices.len(), 4, "{:?}", list.notices);
    assert_carries(&read(file, &mapping(&[(Field::Status, "")])), &["", "", "On Hold", "", "", "", ""]);

    let file = "Payee,Amount,Status\nAcme,1,Cleared\nBell,2,Cleared\nCole,3,Open\nDale,4,Hold released\n";
    assert_carries(&read(file, &pounds()), &["Cleared", "Cleared", "", "Hold released"]);

    let file = "Payee,Amount,Status\nAcme,1,On hold - do not pay\nBell,2,Cancelled - no longer due\n\
        Cole,3,Not blocked\nDale,4,Disputed: no\nEgan,5,Open\n";
    assert_eq!(paid(&read(file, &pounds())), ["Cole 3.00 GBP", "Dale 4.00 GBP", "Egan 5.00 GBP"]);
}

#[test]
fn a_record_of_paid_rows_is_read_with_a_notice_and_a_state_is_no_status() {
    assert_carries(
        &read("Payee,Amount,Status\nAcme,1,Paid\nBell,2,Void\nTotal,1,\n", &pounds()),
        &["says \"Paid\""],
    );
    assert_carries(&read("Payee,Amount,State\nAcme,1,TX\nBell,2,OK\nCole,3,TX\n", &pounds()), &[""; 3]);
}

#[test]
fn any_cell_or_flag_that_speaks_against_a_payment_stands_out() {
    let file = "Payee,Amount,Team,On hold\nAcme,1,IT,No\nBell,2,DO NOT PAY,No\nCole,3,IT,Yes\n";

    assert_carries(&read(file, &pounds()), &["", "\"DO NOT PAY\"", "\"On hold\" (column 4) says \"Yes\""]);
    for (header, others, cell) in [
        ("Payment Block", "", "A"),
        ("On hold", "", "✓"),
        ("Date Paid", "", "2026-03-02"),
        ("Pay?", "Y", "N"),
        ("Notes", "", "Do not pay, see AB"),
    ] {
        let file = format!("Payee;Amount;{header}\nAcme;1;{others}\nBell;2;{cell}\nCole;3;{others}\n");
        assert_carries(&read(file, &pounds()), &["", cell, ""]);
    }
}

#[test]
fn what_is_still_owed_beside_an_amount_needs_a_choice() {
    let file = "Payee,Amount,Open\nAcme,100.00,40.00\nBell,50.00,50.00\n";

    assert_refused(file, &pounds(), &["\"Open\" (column 3)", "--map amount="]);
    for rows in ["Acme,100,\nBell,50,50\n", "Acme,100,40\nBell,50,0\nCole,10,10.50\n"] {
        assert_refused(format!("Payee,Amount,Outstanding\n{rows}"), &pounds(), &["--map amount="]);
    }
    assert_eq!(paid(&read(file, &mapping(&[(Field::Amount, "open")])))[0], "Acme 40.00 GBP");
    for ordinary in
        ["Payee,Amount,Balance\nAcme,100,100\nBell,50,150\n", "Payee,Amount,Open\nAcme,100,100\nBell,5,5\n"]
    {
        assert_carries(&read(ordinary, &pounds()), &["", ""]);
    }
}

#[test]
fn a_tax_a_discount_or_a_second_amount_is_named_until_the_amount_is_mapped() {
    for (file, phrases) in [
        ("Payee,Net,VAT\nAcme,100,12\nBell,50,0\n", &["without the tax in \"VAT\"", ""][..]),
        ("Payee,Amount,Tax\nAcme,100,20\nBell,120,20\n", &["looks net of tax", ""]),
        ("Payee,Netto,MwSt\nAcme,100,19\n", &["without the tax"]),
        ("Payee,Gross,VAT,VAT No\nAcme,100,20,20\n", &[""]),
        ("Payee,Amount,Skonto\nAcme,100,2\nBell,50,\n", &["no regard to \"Skonto\"", ""]),
        ("Payee,Amount,Kvar\nAcme,100,100\nBell,50,5\n", &["", "differs from \"Kvar\""]),
        ("Payee,Total cost,Awarded\nAcme,1000,600\nBell,50,25\nCole,8,4\n", &["\"Awarded\""; 3]),
        ("Payee,Amount,Order\nAcme,30000,41001\nBell,50000,41002\nCole,28000,41003\n", &[""; 3]),
    ] {
        assert_carries(&read(file, &pounds()), phrases);
        assert_eq!(read(file, &mapping(&[(Field::Amount, "2")])).notices, [""; 0]);
    }
    assert!(
        read("Payee,Total (excludes VAT)\nAcme,5\n", &pounds()).notices[0].contains("leaves the tax out")
    );
}

#[test]
fn an_amount_in_the_books_currency_is_not_paid_in_the_invoices() {
    let file = "Payee,Currency,Amount (base)\nAcme,USD,80\n";

    assert_refused(file, &pounds(), &["the books' own currency", "--map currency="]);
    assert_eq!(paid(&read(file, &mapping(&[(Field::Currency, "")]))), ["Acme 80.00 GBP"]);
    assert!(read(file, &Default::default()).notices[0].contains("only if that is the local one"));
}

#[test]
fn a_positive_credit_note_is_a_credit_where_its_type_is_plain_and_stands_out_otherwise() {
    let file = "Type,Payee,Ref,Amount\nPI,Acme,A-1,100\nPC,Acme,CN-1,20\nPC,Bell,B-1,5\nPI,Cole,CN7,6\n";

    assert_carries(&read(file, &pounds()), &["", "a credit", "a credit", "a credit"]);
    let netted = read(file, &pounds_and(|o| o.credits = Some(Credits::NetByPayee)));
    assert_eq!(paid(&netted), ["Acme 80.00 GBP", "Bell 5.00 GBP", "Cole 6.00 GBP"]);
    assert_carries(&netted, &["read as a credit", "calls it a credit", "calls it a credit"]);

    let file = "Type,Payee,Amount,Country\nBill,Acme,100,CR\nBill Payment,Acme,20,GB\n";
    assert_carries(&read(file, &pounds()), &["", "\"Bill Payment\" is no invoice's"]);
}

#[test]
fn credits_with_numbers_of_their_own_are_netted_by_payee() {
    let rows = ["Acme,A-1,30", "Acme,A-2,100", "Acme,K-1,-110", "Bell,B-1,5", "Bell,K-2,-9", "Cole,C-1,7"];
    let file = |rows: &[&str]| format!("Payee,Reference,Amount\n{}\n", rows.join("\n"));
    let by_payee = pounds_and(|o| o.credits = Some(Credits::NetByPayee));

    let list = read(file(&rows), &by_payee);

    assert_eq!(paid(&list), ["Acme 20.00 GBP", "Cole 7.00 GBP"]);
    assert_eq!(Vec::from_iter(list.payments[0].lines()).len(), 3);
    assert_eq!(list.notices.last().unwrap(), "credits of 4.00 GBP are not set against any payment");
    let reversed = read(file(&Vec::from_iter(rows.into_iter().rev())), &by_payee);
    assert_eq!(Vec::from_iter(identities(&reversed).into_iter().rev()), identities(&list));
    let by_invoice = read(file(&rows), &pounds_and(|o| o.credits = Some(Credits::Net)));
    assert_carries(&by_invoice, &["credits of 110.00 GBP", "", "credits of 9.00 GBP", ""]);
}

#[test]
fn an_invoice_keyed_twice_stands_out_when_it_is_netted() {
    let file = "Payee,Reference,Date,Amount\nAcme,A-1,2026-03-02,50\nBell,B-1,2026-03-02,5\nACME,a-1,2026-03-04,50\n";

    let list = read(file, &pounds_and(|o| o.credits = Some(Credits::Net)));

    assert_eq!(paid(&list), ["Acme 100.00 GBP", "Bell 5.00 GBP"]);
    assert_carries(&list, &["2 equal rows", ""]);
}

#[test]
fn a_list_of_negative_amounts_needs_its_sign_settled() {
    let file = "Payee,Amount\nAcme,-10\nBell,-20\nCole,-30\nDale,4\n";
    let with = |debits| pounds_and(|o| (o.credits, o.debits) = (Some(Credits::Skip), debits));

    assert_refused(file, &with(None), &["3 of the 4", "--debits negative"]);
    let list = read(file, &with(Some(Debits::Negative)));
    assert_eq!(paid(&list), ["Acme 10.00 GBP", "Bell 20.00 GBP", "Cole 30.00 GBP"]);
    assert!(list.layout.to_string().contains("payments are negative"));
}

#[test]
fn the_rows_of_a_total_that_does_not_add_up_carry_it() {
    let file = "Payee,Amount\nAcme,10\nSubtotal,10\nBell,20\nCole,5\nSubtotal,52\n";

    assert_carries(&read(file, &pounds()), &["", "the stated total is 52", "the stated total is 52"]);
}

#[test]
fn a_cell_that_does_not_look_like_its_column_never_passes_in_silence() {
    let with = |row: &str| {
        format!("Payee,Voucher,Amount\nAcme,71001,10.50\nBell,71002,20.00\n{row}\nDale,71004,9.99\n")
    };

    for slipped in ["Cole,,71003", "Cole,71003,71003", "Cole,12.00,71003"] {
        assert_refused(with(slipped), &pounds(), &["line 4", "slipped out of \"Voucher\""]);
    }
    assert_refused(
        "Payee,Amount,Notes\nAcme,1,250.00\nBell,5.00,\n",
        &pounds(),
        &["line 2", "in the next cell"],
    );
    assert_carries(&read(with("71003,,4.00"), &pounds()), &["", "", "is not a name", ""]);
    assert_carries(&read(with("Cole,71003,20260302"), &pounds()), &["", "", "over 100 times", ""]);
    assert_carries(&read(with("Cole,,25000"), &pounds()), &["", "", "over 100 times", ""]);
    assert_carries(
        &read(with("Cole,,71003").replace("20.00", "9000.00"), &pounds()),
        &["", "", "slipped", ""],
    );
    assert_carries(&read(with("Cole,71003,71250.00"), &pounds()), &[""; 4]);
}

#[test]
fn an_account_is_read_whole() {
    for (columns, cells, account) in [
        ("Sort Code,Account No", "00-00-01,'01234567", "00-00-01 01234567"),
        ("Account Number,Payee Routing Number", "123456789,011000015", "011000015 123456789"),
        (
            "Code banque,Code guichet,N° de compte,Clé RIB",
            "30004,00001,00012345678,42",
            "30004 00001 00012345678 42",
        ),
        ("BIC,IBAN", "BUKBGB22,GB33 BUKB 2020 1555 5555 55", "GB33 BUKB 2020 1555 5555 55"),
        ("Sort Code,Account", "00-00-01,000001 01234567", "000001 01234567"),
        ("Our Sort Code,Account", "00-00-01,01234567", "01234567"),
    ] {
        let list = read(format!("Payee,Amount,{columns}\nAcme,5,{cells}\n"), &pounds());

        assert_eq!((accounts(&list), &list.notices[..]), (vec![Some(account)], &[][..]));
    }
}

#[test]
fn bank_details_that_are_not_read_or_look_damaged_are_named() {
    let unread = read("Payee,Amount,Pay into\nAcme,5,GB33BUKB20201555555555\n", &pounds());
    assert!(unread.notices[0].contains("\"Pay into\" (column 3) holds bank details"));
    let unread = read("Payee,Amount,Reg.nr.,Konto\nAcme,5,1234,0012345678\n", &pounds());
    assert!(unread.notices[0].contains("--map bank_code="));

    let file = "Payee,Amount,Bank account\nAcme,5,11234567\nBell,6,1234567\nCole,7,31234567\n";
    assert_carries(&read(file, &pounds()), &["", "leading zeros", ""]);

    let file = "Payee,Amount,IBAN,Account No\nAcme,5,GB33BUKB20201555555555,\nBell,6,,01234567\n";
    assert_carries(&read(file, &pounds()), &["", "though \"Account No\" (column 4) has one"]);
}

#[test]
fn an_account_of_the_books_is_no_bank_account() {
    for file in [
        "Payee,Amount,Account,Account Name\nAcme,5,537900,Repairs\nBell,6,523600,Rent\n",
        "Payee,Amount,Account\nAcme,5,Office supplies\nBell,6,Rent\n",
        "Payee,Amount,Account\nAcme,5,01-000-7740-0000\nBell,6,01-000-7750-0000\n",
        "Payee,Amount,Account No\nAcme,5,4000100\nBell,6,4000100\n",
    ] {
        let list = read(file, &pounds());

        assert_eq!(accounts(&list), [None, None], "{file}");
        assert!(list.notices[0].contains("--map account="));
        assert!(accounts(&read(file, &mapping(&[(Field::Account, "3")])))[0].is_some());
    }
    let holders = "Payee,Amount,Account,Account Name\nAcme,5,01234567,J Smith\n";
    assert_eq!(accounts(&read(holders, &pounds())), [Some("01234567")]);
}

#[test]
fn a_payees_name_is_preferred_to_its_code() {
    assert_eq!(paid(&read("Vendor,Name,Amount\nV0042,Acme,5\n", &pounds())), ["Acme 5.00 GBP"]);

    let lettered = read("Vendor,Name,Amount\nACMSIG,Acme Signs,5\n", &pounds());
    assert!(lettered.notices[0].contains("\"Name\" (column 2) looks more like names"));
    assert!(read("Company,Amount\nAcme,5\n", &pounds()).notices[0].contains("--map payee="));
}

#[test]
fn the_lack_of_a_reference_is_said_and_changes_no_identity() {
    let list = read("Payee,Their Reference,Amount\nAcme,A-1,5\n", &pounds());

    assert!(list.notices[0].ends_with("pass --map reference=2"), "{:?}", list.notices);
    assert!(list.layout.to_string().contains("reference  none"));
    assert_eq!(identities(&list), identities(&read("Payee,Amount\nAcme,5\n", &pounds())));
}

#[test]
fn the_subject_and_the_due_date_can_be_mapped() {
    let file = "Payee,Amount,For,Terms end\nAcme,5,Flat 2,13/04/2026\n";

    let list = read(file, &mapping(&[(Field::Subject, "For"), ("due-date".parse().unwrap(), "4")]));

    assert_eq!(list.payments[0].subject.as_deref(), Some("Flat 2"));
    assert_eq!(list.payments[0].due, "2026-04-13".parse().ok());
}

#[test]
fn a_sheets_masks_hidden_rows_and_formulas_are_accounted_for() {
    let text = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let sheet = |last_amount: &str| {
        let header = ["Payee", "Bank account", "Amount"].map(text).concat();
        let [acme, bell] = ["Acme", "Bell"].map(text);
        let rows = format!(
            r#"<row>{header}</row><row>{acme}<c s="1"><v>4000412345678</v></c><c><v>5</v></c></row>
            <row hidden="1">{bell}<c/><c>{last_amount}</c></row>"#
        );
        let styles = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00-00-00 00000000"/></numFmts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>"#;
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        crafted(&[("xl/worksheets/1.xml", &sheet), ("xl/styles.xml", styles)])
    };

    let list = read(sheet("<v>6</v>"), &pounds());

    assert_eq!(accounts(&list), [Some("04-00-04 12345678"), None]);
    assert_carries(&list, &["", "the sheet hides the row"]);
    assert_refused(
        sheet("<f>C2*2</f>"),
        &pounds(),
        &["line 3", "the amount is a formula with no stored value"],
    );
}

//! Reading OFX, as banks bend it.

use countersign::files::statement::Debits;

use crate::statements::{assert_refused_if_cut_anywhere, changes, read, read_with};

const OFX: &str = "OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><STMTRS><CURDEF>USD<BANKTRANLIST>\n\
    <DTSTART>20270101<DTEND>20270131120000[-5:EST]\n\
    <STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20270104<TRNAMT>-12,50<NAME>AT&T &amp; <![CDATA[<Co>]]><MEMO>a < b</STMTTRN>\n\
    <STMTTRN><TRNTYPE>DEBIT</TRNTYPE><DTPOSTED>20270105</DTPOSTED><TRNAMT>+3.000</TRNAMT><MEMO/></STMTTRN>\n\
    </BANKTRANLIST></STMTRS></OFX>";

#[test]
fn ofx_reads_open_and_closed_tags_and_goes_by_the_sign() {
    let statement = read(OFX).unwrap();
    assert_eq!(changes(&statement), "-12.50 +3.00");
    assert_eq!(statement.entries[0].transactions[0].text, "AT&T & <Co> a < b");
    assert_eq!(statement.periods[&"USD".parse().unwrap()].to.to_string(), "2027-01-31");

    assert_eq!(changes(&read(&OFX.replace("-12,50", "12.5")).unwrap()), "-12.50 -3.00");
    assert!(read(&OFX.replace("-12,50", "-1,650")).is_err());
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    assert_refused_if_cut_anywhere(OFX);
}

/// A statement for 4 January, of rows given as their type, their amount and any more elements.
pub fn ofx(rows: &[&str]) -> String {
    let row = |row: &&str| {
        let (kind, rest) = row.split_once(' ').unwrap();
        format!("<STMTTRN><TRNTYPE>{kind}<DTPOSTED>20270104<TRNAMT>{rest}</STMTTRN>\n")
    };
    format!(
        "<OFX><STMTRS><CURDEF>EUR<BANKACCTFROM><BANKID>11<ACCTID>22</BANKACCTFROM><BANKTRANLIST>\
         <DTSTART>20270104<DTEND>20270104\n{}</BANKTRANLIST></STMTRS></OFX>",
        rows.iter().map(row).collect::<String>()
    )
}

#[test]
fn a_hold_is_left_out_and_named() {
    let statement = read(&ofx(&["HOLD -4", "DEBIT -3"])).unwrap();

    assert_eq!(changes(&statement), "-3.00");
    assert!(statement.notices.join("\n").contains("it is not booked"), "{:?}", statement.notices);
}

#[test]
fn the_types_give_the_sides_if_no_amount_has_a_sign_and_the_choice_is_always_stated() {
    for (rows, expected, stated) in [
        (
            &["PAYMENT 4", "POS 3", "ATM 2", "DEBIT 1", "CREDIT 9"][..],
            "-4.00 -3.00 -2.00 -1.00 +9.00",
            "the types give",
        ),
        (&["DEP 4", "XFER 3"], "+4.00 +3.00", "there are none"),
        (&["POS -4", "POS 3", "XFER -2"], "-4.00 +3.00 -2.00", "debits are the negative amounts"),
        (&["DEBIT -4", "DEBIT 3", "DEBIT 2"], "-4.00 +3.00 +2.00", "read as a credit by its sign"),
        (&[], "", "debits are the negative amounts"),
    ] {
        let statement = read(&ofx(rows)).unwrap();
        assert_eq!(changes(&statement), expected);
        assert!(statement.notices.join("\n").contains(stated), "{:?}", statement.notices);
    }
}

#[test]
fn signs_that_leave_real_doubt_are_settled_by_the_option() {
    let with =
        |rows, debits| changes(&read_with(&ofx(rows), |options| options.debits = Some(debits)).unwrap());
    for (rows, if_positive, if_negative) in [
        (&["DEBIT 4", "CREDIT -3"][..], "-4.00 +3.00", "+4.00 -3.00"),
        (&["POS 4", "CREDIT -3"], "-4.00 +3.00", "+4.00 -3.00"),
        (&["DEBIT 4", "XFER 3", "DEP 2"], "-4.00 -3.00 +2.00", "-4.00 +3.00 +2.00"),
        (&["POS 4", "DEP 2"], "-4.00 +2.00", "+4.00 +2.00"),
    ] {
        assert!(read(&ofx(rows)).unwrap_err().to_string().contains("--debits"));
        assert_eq!([with(rows, Debits::Positive), with(rows, Debits::Negative)], [if_positive, if_negative]);
    }
    assert_eq!(with(&["DEBIT -4", "CREDIT 3"], Debits::Positive), "-4.00 +3.00");
}

#[test]
fn a_balance_is_no_entry_if_the_file_proves_it_one() {
    let rows =
        ["DEBIT -50<FITID><NAME>Saldo anterior", "DEBIT -5<FITID>1", "DEBIT -55<FITID><NAME>Saldo do dia"];
    let statement = read(&ofx(&rows)).unwrap();
    assert_eq!(changes(&statement), "-5.00");
    assert!(statement.notices[0].starts_with("line 2 and 1 more: left out as a balance"));

    let closed = ofx(&rows[..2]).replace("</STMTRS>", "<LEDGERBAL><BALAMT>-55</LEDGERBAL></STMTRS>");
    assert_eq!(changes(&read(&closed).unwrap()), "-5.00");

    let later = ["DEBIT -70<NAME>Saldo", "DEBIT -1<FITID>2", "DEBIT -71<NAME>Saldo"];
    assert_eq!(read(&ofx(&[rows, later].concat())).unwrap().gaps.len(), 1);
}

#[test]
fn a_payment_cannot_hide_behind_the_name_of_a_balance() {
    for rows in [
        ["DEBIT -50<FITID>7<NAME>Balance", "DEBIT -5<FITID>8", "DEBIT -55<FITID>9<NAME>Balance"],
        ["DEBIT -50<NAME>Balance", "DEBIT -5", "DEBIT -55<NAME>Balance"],
        ["DEBIT -50<NAME>Balance", "DEBIT -5<FITID>8", "DEBIT -56<NAME>Balance"],
    ] {
        let statement = read(&ofx(&rows)).unwrap();
        assert_eq!(statement.entries.len(), 3);
        assert!(statement.notices[0].contains("counted, though it is named like a balance"));
    }
}

#[test]
fn a_correction_replaces_or_deletes_and_says_so() {
    for (correction, expected, notice) in [
        ("1<CORRECTACTION>REPLACE", "-11.00", "line 3: replaces line 2"),
        ("1<CORRECTACTION>DELETE", "", "line 3: deletes line 2"),
        ("0<CORRECTACTION>REPLACE", "-10.00 -11.00", "not in this file"),
        ("0<CORRECTACTION>DELETE", "-10.00", "not in this file"),
    ] {
        let rows = ["DEBIT -10<FITID>1", &format!("DEBIT -11<FITID>2<CORRECTFITID>{correction}")];
        let statement = read(&ofx(&rows)).unwrap();
        assert_eq!(changes(&statement), expected);
        assert!(statement.notices[0].contains(notice), "{:?}", statement.notices);
    }
    let (first, delete) = ("DEBIT -10<FITID>1", "DEBIT -10<FITID>2<CORRECTFITID>1<CORRECTACTION>DELETE");
    assert!(read(&ofx(&[first, first, delete])).is_err());
    assert!(read(&ofx(&[first, &delete.replace("DELETE", "AMEND")])).is_err());
}

#[test]
fn a_repeated_id_hides_nothing() {
    let statement = read(&ofx(&["DEBIT -1<FITID>1", "DEBIT -1<FITID>1", "DEBIT -2<FITID>1"])).unwrap();
    assert_eq!(changes(&statement), "-1.00 -1.00 -2.00");
    assert!(statement.notices[0].starts_with("line 3: counted, though it repeats"));
    assert!(statement.notices[1].starts_with("line 4: counted, though another"));
}

#[test]
fn a_rate_with_very_many_leading_zeros_does_not_overflow_the_stack() {
    let row = format!("XFER -1<ORIGCURRENCY><CURRATE>{}.5<CURSYM>USD</ORIGCURRENCY>", "0".repeat(300_000));

    assert_eq!(read(&ofx(&[&row])).unwrap().entries.len(), 1);
}

#[test]
fn an_entry_keeps_its_payee_accounts_id_and_original_amount() {
    let row = "XFER -78.65<FITID>F1<PAYEE><NAME>Linde<CITY>Ede</PAYEE><BANKACCTTO><BANKID>33<ACCTID>44</BANKACCTTO>\
        <ORIGCURRENCY><CURRATE>0.78654<CURSYM>USD</ORIGCURRENCY>";
    let entry = read(&ofx(&[row])).unwrap().entries.remove(0);

    let part = &entry.transactions[0];
    let texts = [&entry.account, &entry.bank_id, &part.party, &part.account].map(Option::as_deref);
    assert_eq!(texts, ["11 22", "F1", "Linde", "33 44"].map(Some));
    assert_eq!((entry.currency.code(), part.instructed.unwrap().to_string().as_str()), ("EUR", "100.00 USD"));
}

#[test]
fn a_pending_transaction_is_named() {
    let file = ofx(&[])
        .replace("</STMTRS>", "<BANKTRANLISTP><STMTTRNP><TRNAMT>-1</STMTTRNP></BANKTRANLISTP></STMTRS>");
    assert_eq!(read(&file).unwrap().notices[0], "line 2: left out, because it is not booked");
}

//! Reading ISO 20022 statements, reports and notifications.

use countersign::files::statement::Side;

use crate::statements::{assert_refused_if_cut_anywhere, changes, read};

fn camt(entries: &[String]) -> String {
    let entries = entries.join("\n");
    format!(
        "<?xml version=\"1.0\"?>\n<Document xmlns=\"urn:iso:std:iso:20022:tech:xsd:camt.053.001.08\">\
         <BkToCstmrStmt><Stmt>\n{entries}</Stmt></BkToCstmrStmt></Document>"
    )
}

fn camt_debit(amount: &str, status: &str, transactions: &[&str]) -> String {
    let details: String = transactions.iter().map(|inside| format!("<TxDtls>{inside}</TxDtls>")).collect();
    format!(
        "<Ntry><Amt Ccy=\"EUR\">{amount}</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts><Cd>{status}</Cd></Sts>\
         <BookgDt><Dt>2027-01-04</Dt></BookgDt><NtryDtls>{details}</NtryDtls></Ntry>"
    )
}

#[test]
fn a_camt_batch_counts_once_and_shows_each_transaction() {
    let first = "<Amt Ccy='EUR'>4</Amt><RltdPties><Cdtr><Pty><Nm>ACME</Nm></Pty></Cdtr></RltdPties>";
    let second =
        "<Refs><EndToEndId>E2</EndToEndId></Refs><AmtDtls><TxAmt><Amt Ccy='EUR'>6</Amt></TxAmt></AmtDtls>";

    let statement =
        read(&camt(&[camt_debit("10", "BOOK", &[first, second]), camt_debit("99", "PDNG", &[])])).unwrap();

    assert_eq!((statement.entries.len(), changes(&statement).as_str()), (1, "-4.00 -6.00"));
    assert_eq!(statement.totals(Side::Debit)[&"EUR".parse().unwrap()].to_string(), "10.00");
    let parts = &statement.entries[0].transactions;
    assert_eq!((parts[0].party.as_deref(), parts[1].text.as_str()), (Some("ACME"), "E2"));
    assert_eq!(statement.notices, ["line 4: left out, because it is not booked"]);
}

#[test]
fn the_transactions_of_a_camt_entry_always_add_up_to_it() {
    let (four, abroad) =
        ("<Amt Ccy='EUR'>4</Amt>", "<AmtDtls><InstdAmt><Amt Ccy='USD'>11</Amt></InstdAmt></AmtDtls>");
    let with_charges = format!("{four}<Chrgs/>");
    for (transactions, expected) in [
        (&[four, four][..], "-4.00 -4.00 -2.00"),
        (&[four, four, four], "-10.00"),
        (&[four, ""], "-10.00"),
        (&[&with_charges], "-4.00 -6.00"),
        (&[abroad], "-10.00"),
    ] {
        assert_eq!(changes(&read(&camt(&[camt_debit("10", "BOOK", transactions)])).unwrap()), expected);
    }
    let statement = read(&camt(&[camt_debit("10", "BOOK", &[abroad])])).unwrap();
    assert_eq!(statement.entries[0].transactions[0].instructed.unwrap().to_string(), "11.00 USD");
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    assert_refused_if_cut_anywhere(&camt(&[camt_debit("10", "BOOK", &[])]));
}

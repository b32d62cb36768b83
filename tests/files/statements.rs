//! Reading bank statements, in each format and as banks bend it.

use countersign::files::FileError;
use countersign::files::statement::{self, Debits, Field, Options, Side, Statement};
use serde_json::Value;

const MT940: &str = "{1:F01BANKDEFF}{2:O940}{4:\n:20:1\n:25:DE02120300000000202051\n:28C:1/1\n\
    :60F:C261230EUR1000,\n\
    :61:2612310102DR250,NTRFNONREF//77\n:86:116?20INV 1 at 12\n:12:00?31DE02500105170137075030?32ACME G\nm?33bH\n\
    :61:270102RC1,5NRTINONREF\n\
    :61:270102RD0,25NRTINONREF\n\
    :62F:C270102EUR748,75\n-}\n";

const OFX: &str = "OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><STMTRS><CURDEF>USD<BANKTRANLIST>\n\
    <DTSTART>20270101<DTEND>20270131120000[-5:EST]\n\
    <STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20270104<TRNAMT>-12,50<NAME>AT&T &amp; <![CDATA[<Co>]]><MEMO>a < b</STMTTRN>\n\
    <STMTTRN><TRNTYPE>DEBIT</TRNTYPE><DTPOSTED>20270105</DTPOSTED><TRNAMT>+3.000</TRNAMT><MEMO/></STMTTRN>\n\
    </BANKTRANLIST></STMTRS></OFX>";

fn read(file: &str) -> Result<Statement, FileError> {
    read_with(file, |_| {})
}

fn read_with(file: &str, choose: impl FnOnce(&mut Options)) -> Result<Statement, FileError> {
    let mut options = Options::default();
    options.currency = "GBP".parse().ok();
    choose(&mut options);
    statement::read(file.as_bytes(), &options)
}

/// Each transaction's change to the balance.
fn changes(statement: &Statement) -> String {
    let parts = statement.entries.iter().flat_map(|entry| &entry.transactions);
    let sign = |side| if side == Side::Debit { '-' } else { '+' };
    parts.map(|part| format!("{}{}", sign(part.side), part.amount)).collect::<Vec<_>>().join(" ")
}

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
fn mt940_reads_reversals_wrapped_subfields_and_a_booking_after_new_year() {
    for file in [MT940.to_owned(), MT940.replace('\n', "\r\n"), MT940.replace('\n', "@@")] {
        let statement = read(&file).unwrap();

        assert_eq!(changes(&statement), "-250.00 -1.50 +0.25");
        assert_eq!(statement.balances_add_up, Some(true));
        let first = &statement.entries[0];
        assert_eq!(first.date.to_string(), "2027-01-02");
        assert_eq!(first.transactions[0].party.as_deref(), Some("ACME GmbH"));
    }
}

#[test]
fn a_missing_entry_or_day_shows_as_a_gap() {
    let without_an_entry = read(&MT940.replace(":61:270102RC1,5NRTINONREF\n", "")).unwrap();
    assert_eq!((without_an_entry.balances_add_up, without_an_entry.gaps.len()), (Some(false), 1));

    let two_days_on = ":20:3\n:25:DE02120300000000202051\n:60F:C270104EUR5,\n:62F:C270105EUR5,\n";
    assert_eq!(read(&format!("{MT940}{two_days_on}")).unwrap().gaps.len(), 1);

    assert_eq!(read("Date,Amount\n").unwrap().gaps.len(), 1);

    let rows = ["2027-01-04,-1.00,9.00\n", "2027-01-05,-2.00,7.00\n", "2027-01-06,-3.00,4.00\n"];
    let adds_up = |order: &[usize]| {
        let body: String = order.iter().map(|&at| rows[at]).collect();
        read(&format!("Date,Amount,Balance\n{body}")).unwrap().balances_add_up
    };
    assert_eq!(
        [adds_up(&[0, 1, 2]), adds_up(&[2, 1, 0]), adds_up(&[0, 2])],
        [Some(true), Some(true), Some(false)]
    );
}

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
    let xml = camt(&[camt_debit("10", "BOOK", &[])]);
    for file in [xml.as_str(), OFX, MT940.trim_end_matches("\n-}\n")] {
        assert!(read(file).is_ok());
        for end in 0..file.len() {
            assert!(read(&file[..end]).is_err(), "{}", &file[..end]);
        }
    }
    let table = "Date,Text,Amount\n2027-01-04,A,-1.00\n2027-01-05,B,-250.75";
    for end in table.rfind('\n').unwrap() + 2..table.len() {
        assert!(read(&table[..end]).is_err(), "{}", &table[..end]);
    }
}

#[test]
fn a_table_may_give_the_side_in_any_usual_way() {
    for file in [
        "Date,Description,Amount\n2027-01-04,ACME,\"-1,250.00\"\n2027-01-05,Sale,3\n",
        "Date,Description,Amount\n2027-01-04,ACME,1250.00 DR\n2027-01-05,Sale,3.00 CR\n",
        "Date,Details,Paid out,Paid in\n4 Jan 2027,ACME,£1250.00,\n5 Jan 2027,Sale,,£3.00\n",
        "Date,Details,Debit,Credit\n2027-01-04,ACME,-1250.00,0.00\n2027-01-05,Sale,0.00,3.00\n",
        "Date,Type,Memo,Amount\n2027-01-04,DEBIT,ACME,1250\n2027-01-05,CREDIT,Sale,3\n",
        "Date,Cleared,Memo,Amount\n2027-01-04,C,ACME,-1250\n2027-01-05,C,Sale,3\n",
        "Konto;123\n\nBuchungstag;Text;Umsatz;Soll/Haben\n04.01.2027;ACME;1.250,00;S\n05.01.2027;Sale;3,00;H\n",
        "Date,Text,Amount,Status\n2027-01-01,Opening balance,9.00,\n2027-01-04,ACME,-1250,Booked\n\
         2027-01-05,Sale,3,Booked\n2027-01-06,Later,-7,Pending\n,Total,-1247,\n",
    ] {
        let statement = read(file).unwrap_or_else(|error| panic!("{error}: {file}"));
        assert_eq!(changes(&statement), "-1250.00 +3.00", "{file}");
        assert!(statement.entries[0].transactions[0].text.contains("ACME"));
    }
}

#[test]
fn a_doubtful_table_is_refused_with_the_option_that_settles_it() {
    for (file, advice) in [
        ("Date,Amount\n2027-01-04,5.00\n", "--debits"),
        ("Date,Amount\n03/04/2027,-5.00\n", "--dates"),
        ("Date,Amount\n2027-01-04,-1.234\n", "--decimal"),
        ("Date,Sum total\n2027-01-04,-5.00\n", "--map amount="),
        ("Date,Amount (EUR)\n2027-01-04,-5.00\n", "--currency"),
        ("Date,Amount,Text\n2027-01-04,-1,250.00,A\n", "line 2"),
        ("Date,Amount\n2027-01-04,-5.00\n2027-01-05,five\n", "line 3"),
        ("Date,Amount\n2027-01-04,-5.00\nsoon,-6.00\n", "line 3"),
    ] {
        let error = read(file).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
    let bare = read_with("2027-01-04,5.00,ACME\n2027-01-05,6.00,Brill\n", |options| {
        options.debits = Some(Debits::Positive);
        options.map = [(Field::Date, "1".into()), (Field::Amount, "2".into())].into();
    });
    assert_eq!(changes(&bare.unwrap()), "-5.00 -6.00");
}

#[test]
#[ignore = "needs the public data set"]
fn real_statements_give_their_figures() {
    let folder = std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA names the data set");
    let file =
        |name: &str| std::fs::read(std::path::Path::new(&folder).join("statements").join(name)).unwrap();
    let expected: Value = serde_json::from_slice(&file("expected.json")).unwrap();
    for (name, expected) in expected["files"].as_object().unwrap() {
        let statement = statement::read(&file(name), &Options::default()).unwrap();

        let currency = expected["currency"].as_str().unwrap().parse().unwrap();
        for (side, word) in [(Side::Debit, "debit"), (Side::Credit, "credit")] {
            let count = statement.entries.iter().filter(|entry| entry.side == side).count();
            assert_eq!(expected[format!("{word}_entries")], count, "{name}");
            assert_eq!(
                expected[format!("{word}_total")],
                statement.totals(side)[&currency].to_string(),
                "{name}"
            );
        }
        assert_eq!(expected["balances_add_up"].as_bool(), statement.balances_add_up, "{name}");
        assert_eq!(expected["sha256"], statement.sha256, "{name}");
    }
}

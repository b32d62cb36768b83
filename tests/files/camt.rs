//! Reading ISO 20022 statements, reports and notifications.

use countersign::files::statement::{Side, Transaction};

use crate::statements::{assert_refused_if_cut_anywhere, changes, read};

pub fn camt(entries: &[String]) -> String {
    let entries = entries.join("\n");
    format!(
        "<?xml version=\"1.0\"?>\n<Document xmlns=\"urn:iso:std:iso:20022:tech:xsd:camt.053.001.08\">\
         <BkToCstmrStmt><Stmt>\n{entries}</Stmt></BkToCstmrStmt></Document>"
    )
}

pub fn camt_debit(amount: &str, status: &str, transactions: &[&str]) -> String {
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

/// The same entries as camt.052 or camt.054.
pub fn as_kind(kind: &str, file: &str) -> String {
    let (message, page) = if kind == "052" { ("AcctRpt", "Rpt") } else { ("DbtCdtNtfctn", "Ntfctn") };
    let file = file
        .replace("BkToCstmrStmt", &format!("BkToCstmr{message}"))
        .replace("camt.053", &format!("camt.{kind}"));
    file.replace("Stmt>", &format!("{page}>"))
}

pub fn balance(code: &str, day: u32, amount: u32) -> String {
    format!(
        "<Bal><Tp><CdOrPrtry><Cd>{code}</Cd></CdOrPrtry></Tp><Amt Ccy='EUR'>{amount}</Amt>\
         <CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>2027-01-{day:02}</Dt></Dt></Bal>"
    )
}

pub fn account() -> String {
    "<Acct><Id><IBAN>DE00100000000000000001</IBAN></Id></Acct>".into()
}

pub fn page_number(number: u32, is_last: bool) -> String {
    format!("<StmtPgntn><PgNb>{number}</PgNb><LastPgInd>{is_last}</LastPgInd></StmtPgntn>")
}

/// An entry with these elements of its own.
pub fn with(entry: String, elements: &str) -> String {
    entry.replace("<NtryDtls>", &format!("{elements}<NtryDtls>"))
}

fn only(entry: String) -> Transaction {
    let mut parts = read(&camt(&[account(), entry])).unwrap().entries.remove(0).transactions;
    assert_eq!(parts.len(), 1);
    parts.remove(0)
}

fn ordered(amount: &str, currency: &str) -> String {
    format!("<AmtDtls><InstdAmt><Amt Ccy='{currency}'>{amount}</Amt></InstdAmt></AmtDtls>")
}

fn charge(amount: &str, is_included: bool) -> String {
    format!(
        "<Chrgs><Rcrd><Amt Ccy='EUR'>{amount}</Amt><ChrgInclInd>{is_included}</ChrgInclInd></Rcrd></Chrgs>"
    )
}

#[test]
fn an_entry_keeps_its_account_and_ids() {
    let entry = camt_debit("10", "BOOK", &["<Refs><EndToEndId>E-1</EndToEndId></Refs>"]);
    let statement = read(&camt(&[account(), with(entry, "<AcctSvcrRef>B7</AcctSvcrRef>")])).unwrap();

    let entry = &statement.entries[0];
    assert_eq!(
        (entry.account.as_deref(), entry.bank_id.as_deref()),
        (Some("DE00100000000000000001"), Some("B7"))
    );
    assert_eq!(entry.transactions[0].end_to_end_id.as_deref(), Some("E-1"));
    assert_eq!(
        only(camt_debit("1", "BOOK", &["<Refs><EndToEndId>NOTPROVIDED</EndToEndId></Refs>"])).end_to_end_id,
        None
    );
}

#[test]
fn the_amount_ordered_may_be_on_the_entry() {
    for transactions in [&[][..], &[""]] {
        let part = only(with(camt_debit("92", "BOOK", transactions), &ordered("100", "USD")));
        assert_eq!(part.instructed.unwrap().to_string(), "100.00 USD");
    }
    assert_eq!(only(camt_debit("92", "BOOK", &[&ordered("92", "EUR")])).instructed, None);
}

#[test]
fn charges_count_as_included_if_they_are_marked_so_or_the_amounts_prove_it() {
    let unmarked = "<Chrgs><Amt Ccy='EUR'>5</Amt></Chrgs>";
    for (on_entry, on_transaction, expected) in [
        (charge("5", true), String::new(), Some("5.00")),
        (String::new(), charge("5", true), Some("5.00")),
        (charge("5", true), "<Amt Ccy='EUR'>100</Amt>".into(), Some("5.00")),
        (unmarked.into(), ordered("100", "EUR"), Some("5.00")),
        (unmarked.into(), String::new(), None),
        (charge("5", false), String::new(), None),
        (charge("500", true), String::new(), None),
    ] {
        let part = only(with(camt_debit("105", "BOOK", &[&on_transaction]), &on_entry));
        assert_eq!(part.amount.to_string(), "105.00");
        assert_eq!(part.charges.map(|it| it.to_string()).as_deref(), expected, "{on_entry} {on_transaction}");
    }
    let before_charges = format!("<Amt Ccy='EUR'>4</Amt>{}", charge("1", true));
    let batch = read(&camt(&[camt_debit("10", "BOOK", &[&before_charges, &before_charges])])).unwrap();
    assert_eq!(changes(&batch), "-5.00 -5.00");
    assert_eq!(batch.entries[0].transactions[1].charges.unwrap().to_string(), "1.00");
}

#[test]
fn a_return_is_marked_and_names_the_payee_in_either_role() {
    let party = |role: &str, name: &str, iban: &str| {
        format!("<{role}><Nm>{name}</Nm></{role}><{role}Acct><Id><IBAN>{iban}</IBAN></Id></{role}Acct>")
    };
    let credit = |inside: &str| camt_debit("7", "BOOK", &[inside]).replace("DBIT", "CRDT");
    for [ours, theirs] in [["Dbtr", "Cdtr"], ["Cdtr", "Dbtr"]] {
        let parties =
            party(ours, "Us", "DE00100000000000000001") + &party(theirs, "Linde", "NL00TEST0000000002");
        let part = only(credit(&format!(
            "<RltdPties>{parties}</RltdPties><RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf>"
        )));
        assert_eq!((part.is_return, part.return_reason.as_deref()), (true, Some("AC04")));
        assert_eq!(
            (part.party.as_deref(), part.account.as_deref()),
            (Some("Linde"), Some("NL00TEST0000000002"))
        );
    }
    for (mark, is_return) in [
        ("<RvslInd>true</RvslInd>", true),
        ("<BkTxCd><Domn><Fmly><SubFmlyCd>RRTN</SubFmlyCd></Fmly></Domn></BkTxCd>", true),
        ("<BkTxCd><Prtry><Cd>NTRF+159+1</Cd></Prtry></BkTxCd>", true),
        ("<RvslInd>false</RvslInd><BkTxCd><Prtry><Cd>NTRF+166+1</Cd></Prtry></BkTxCd>", false),
    ] {
        assert_eq!(only(with(credit(""), mark)).is_return, is_return, "{mark}");
    }
}

#[test]
fn a_notification_or_an_interim_report_is_read_and_is_not_whole() {
    let entries = [camt_debit("10", "BOOK", &[]), camt_debit("99", "PDNG", &[])];
    for kind in ["052", "054"] {
        let statement = read(&as_kind(kind, &camt(&entries))).unwrap();
        assert_eq!((statement.format, changes(&statement).as_str()), (&*format!("camt.{kind}"), "-10.00"));
        assert!(
            matches!(&statement.gaps[..], [gap] if gap.contains("cannot show that nothing else was paid"))
        );
    }
    let gaps = |closing| {
        let file = camt(&[balance("PRCD", 3, 50), balance(closing, 4, 40), entries[0].clone()]);
        read(&as_kind("052", &file)).unwrap().gaps.len()
    };
    assert_eq!([gaps("CLBD"), gaps("ITBD")], [0, 1]);
}

#[test]
fn one_page_of_several_is_a_gap() {
    let debit = camt_debit("10", "BOOK", &[]);
    let first = [page_number(1, false), balance("OPBD", 4, 50), balance("ITBD", 4, 40), debit.clone()];
    let second = [page_number(2, true), balance("ITBD", 4, 40), balance("CLBD", 4, 30), debit.clone()];
    let gaps = |parts: &[String]| read(&camt(parts)).unwrap().gaps.join("; ");

    assert!(gaps(&first).contains("not the last"));
    assert!(gaps(&first[1..]).contains("the last balance is an intermediate one"));
    assert!(gaps(&second[1..]).contains("an earlier page is missing"));
    assert!(gaps(&[page_number(2, true), debit]).contains("this is page 2"));
    assert_eq!(gaps(&[&first[..], &["</Stmt><Stmt>".into()], &second].concat()), "");
}

#[test]
fn the_period_starts_on_the_day_of_an_opening_balance_and_after_that_of_a_previous_one() {
    for (code, from) in [("OPBD", "2027-01-02"), ("PRCD", "2027-01-03")] {
        let statement = read(&camt(&[balance(code, 2, 5), balance("CLBD", 9, 5)])).unwrap();
        assert_eq!(statement.periods[&"EUR".parse().unwrap()].from.to_string(), from);
    }
}

#[test]
fn the_summary_shows_a_missing_entry() {
    for (totals, gaps) in [
        ("<TtlDbtNtries><NbOfNtries>1</NbOfNtries><Sum>10</Sum></TtlDbtNtries>", 0),
        ("<TtlDbtNtries><NbOfNtries>1</NbOfNtries><Sum>12</Sum></TtlDbtNtries>", 1),
        ("<TtlCdtNtries><Sum>10</Sum></TtlCdtNtries>", 1),
        ("<TtlNtries><NbOfNtries>2</NbOfNtries></TtlNtries>", 1),
        ("<TtlNtries><TtlNetNtry><Amt>10</Amt><CdtDbtInd>DBIT</CdtDbtInd></TtlNetNtry></TtlNtries>", 0),
        ("<TtlNtries><TtlNetNtryAmt>10</TtlNetNtryAmt><CdtDbtInd>CRDT</CdtDbtInd></TtlNtries>", 1),
    ] {
        let file = camt(&[format!("<TxsSummry>{totals}</TxsSummry>"), camt_debit("10", "BOOK", &[])]);
        assert_eq!(read(&file).unwrap().gaps.len(), gaps, "{totals}");
    }
}

#[test]
fn a_status_of_the_banks_own_counts_and_is_named() {
    let statement = read(&camt(&[camt_debit("10", "HELD", &[])])).unwrap();
    assert_eq!(changes(&statement), "-10.00");
    assert_eq!(statement.notices, ["line 3: counted as booked, though its status is the bank's own"]);
}

#[test]
fn xml_that_is_too_deep_or_has_too_many_tags_is_refused() {
    let deep = format!("{}{}", "<a>".repeat(50_000), "</a>".repeat(50_000));
    assert!(read(&camt(&[deep])).unwrap_err().to_string().contains("100 deep"));
    assert!(read(&camt(&["<a/>".repeat(6_000_000)])).unwrap_err().to_string().contains("6000000 tags"));
}

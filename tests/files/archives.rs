//! Reading a ZIP of statements.

use std::io::{Cursor, Write};

use countersign::files::FileError;
use countersign::files::statement::{self, Options, Statement};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::bai2::bai2;
use crate::camt::{account, as_kind, balance, camt, camt_debit, page_number, with};
use crate::ofx::ofx;
use crate::statements::changes;

fn zipped(members: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read(members: &[(&str, &str)]) -> Result<Statement, FileError> {
    statement::read(&zipped(members), &Options::default())
}

fn refusal(members: &[(&str, &str)]) -> String {
    read(members).unwrap_err().to_string()
}

fn debit(day: u32, amount: u32, transactions: &[&str]) -> String {
    let entry =
        camt_debit(&amount.to_string(), "BOOK", transactions).replace("01-04", &format!("01-{day:02}"));
    with(entry, &format!("<AcctSvcrRef>B{day}</AcctSvcrRef>"))
}

/// A day's camt.053, whose one debit leads from one balance to the other.
fn day(day: u32, opening: u32, closing: u32) -> String {
    camt(&[
        account(),
        balance("OPBD", day, opening),
        balance("CLBD", day, closing),
        debit(day, opening - closing, &[]),
    ])
}

fn has(messages: &[String], text: &str) -> bool {
    messages.iter().any(|message| message.contains(text))
}

#[test]
fn daily_files_are_one_statement_in_the_order_of_their_dates() {
    let statement = read(&[
        ("a/late.xml", &day(6, 70, 40)),
        ("b/c/early.xml", &day(4, 100, 90)),
        ("middle", &day(5, 90, 70)),
        ("__MACOSX/a/._late.xml", "\0\x05\x16\x07"),
        ("a/.DS_Store", "\0\0\0\x01Bud1"),
        ("january.pdf", "%PDF-1.7"),
    ])
    .unwrap();

    assert_eq!((statement.format, changes(&statement).as_str()), ("ZIP", "-10.00 -20.00 -30.00"));
    assert_eq!((statement.balances_add_up, statement.gaps.len()), (Some(true), 0));
    assert_eq!(statement.entries[0].file.as_deref(), Some("b/c/early.xml"));
    assert_eq!(statement.notices.len(), 2);
    assert!(has(&statement.notices, "3 of camt.053") && has(&statement.notices, "\"january.pdf\": not read"));
}

#[test]
fn a_missing_day_is_a_gap_that_names_both_files() {
    let gaps = read(&[("4.xml", &day(4, 100, 90)), ("6.xml", &day(6, 70, 40))]).unwrap().gaps;
    assert_eq!(
        gaps,
        [
            "\"6.xml\": line 4: the opening balance is 70.00, but the account closed at 90.00 on line 5 of \"4.xml\""
        ]
    );

    let swept =
        |number, day| format!(":20:1\n:25:7\n:28C:{number}\n:60F:C27010{day}EUR0,\n:62F:C27010{day}EUR0,\n");
    let gaps = |number| read(&[("a", &swept(1, 4)), ("b", &swept(number, 6))]).unwrap().gaps;
    assert!(gaps(2).is_empty() && has(&gaps(3), "no file covers 2027-01-05"));

    let on = |day| ofx(&["DEBIT -1<FITID>1"]).replace("20270104", day);
    let gaps = |day| read(&[("a.ofx", &on("20270108")), ("b.ofx", &on(day))]).unwrap().gaps.len();
    assert_eq!([gaps("20270111"), gaps("20270112")], [0, 1]);
}

#[test]
fn the_pages_of_a_statement_may_be_files_of_their_own() {
    let fee = camt_debit("10", "BOOK", &[]);
    let first = camt(&[
        page_number(1, false),
        account(),
        balance("OPBD", 4, 50),
        balance("ITBD", 4, 40),
        fee.clone(),
    ]);
    let second =
        camt(&[page_number(2, true), account(), balance("ITBD", 4, 40), balance("CLBD", 4, 30), fee]);

    let statement = read(&[("a", &second), ("b", &first)]).unwrap();
    assert_eq!((changes(&statement).as_str(), statement.gaps.len()), ("-10.00 -10.00", 0));
    assert!(has(&read(&[("a", &second)]).unwrap().gaps, "\"a\": line 3: this is page 2"));
}

#[test]
fn the_same_statement_twice_counts_once() {
    let file = day(4, 100, 90);
    let mt940 =
        ":20:1\n:25:DE00100000000000000001\n:60F:C270103EUR100,\n:61:270104D10,NTRFX\n:62F:C270104EUR90,\n";
    for copy in [&file, &format!("{file}\n"), mt940] {
        let statement = read(&[("a", &file), ("b", copy)]).unwrap();
        assert_eq!((changes(&statement).as_str(), statement.gaps.len()), ("-10.00", 0));
        assert!(statement.notices[1].contains("left out"));
    }
    let spelled_otherwise = mt940.replace("DE00100000000000000001", "10000000/1");
    assert!(refusal(&[("a", &file), ("b", &spelled_otherwise)]).contains("could count twice"));

    let both = camt(&[
        account(),
        balance("OPBD", 4, 100),
        balance("CLBD", 5, 70),
        debit(4, 10, &[]),
        debit(5, 20, &[]),
    ]);
    assert!(refusal(&[("day", &file), ("week", &both)]).contains("also in \"day\""));

    let other_account = file.replace("0001</IBAN>", "0002</IBAN>");
    assert_eq!(changes(&read(&[("a", &file), ("b", &other_account)]).unwrap()), "-10.00 -10.00");
}

#[test]
fn a_notification_beside_its_statement_counts_once_and_gives_its_details() {
    let with_notified =
        |entry| read(&[("053", &day(4, 100, 90)), ("054", &as_kind("054", &camt(&[account(), entry])))]);

    let booked = with_notified(debit(4, 10, &["<Amt Ccy='EUR'>4</Amt>", "<Amt Ccy='EUR'>6</Amt>"])).unwrap();
    assert_eq!((changes(&booked).as_str(), booked.gaps.len()), ("-4.00 -6.00", 0));
    assert_eq!(booked.entries[0].file.as_deref(), Some("054"));
    assert_eq!(changes(&with_notified(camt_debit("10", "BOOK", &[])).unwrap()), "-10.00");

    let later = with_notified(debit(5, 7, &[])).unwrap();
    assert!(changes(&later) == "-10.00 -7.00" && has(&later.gaps, "\"054\": line 2: a notification"));

    assert!(with_notified(debit(4, 4, &[])).unwrap_err().to_string().contains("could count twice"));
}

#[test]
fn downloads_that_overlap_count_each_entry_once_or_are_refused() {
    let (one, two) = ("DEBIT -1<FITID>1", "DEBIT -1<FITID>2");
    let statement = read(&[("a", &ofx(&[one])), ("b", &ofx(&[one, two]))]).unwrap();
    assert!(changes(&statement) == "-1.00 -1.00" && has(&statement.notices, "counted once, because \"a\""));

    assert!(
        refusal(&[("a", &ofx(&["DEBIT -1"])), ("b", &ofx(&["DEBIT -1", two]))]).contains("could count twice")
    );
    let table = "Date,Amount,Currency\n2027-01-04,-1.00,EUR\n";
    assert!(refusal(&[("a", &ofx(&[one])), ("b.csv", table)]).contains("could count twice"));
}

#[test]
fn a_correction_reaches_into_another_file() {
    let correction = ofx(&["DEBIT -11<FITID>2<CORRECTFITID>1<CORRECTACTION>REPLACE"]);
    let statement = read(&[("a", &ofx(&["DEBIT -10<FITID>1"])), ("b", &correction)]).unwrap();
    assert!(changes(&statement) == "-11.00" && has(&statement.notices, "line 2 of \"b\" corrects it"));

    let (first, second) = (bai2(&[(1, 4, "USD", 495, 100)]), bai2(&[(3, 4, "USD", 495, 200)]));
    assert!(refusal(&[("a", &first), ("b", &second)]).contains("corrected in \"b\""));
}

#[test]
fn a_file_that_may_hold_debits_is_never_passed_over() {
    let file = day(4, 100, 90);
    for (name, text) in
        [("cut.xml", &file[..200]), ("more.qif", "!Type:Bank\n"), ("empty", ""), ("in.zip", "PK\x05\x06")]
    {
        assert!(refusal(&[("a.xml", &file), (name, text)]).starts_with(&format!("{name:?}: ")), "{name}");
    }
    for name in ["__MACOSX/5.xml", "5.pdf"] {
        assert_eq!(read(&[("a.xml", &file), (name, &day(5, 90, 70))]).unwrap().entries.len(), 2);
    }
    assert!(refusal(&[("a.pdf", "%PDF-1.7")]).contains("a ZIP of PDFs"));

    let mut twins = zipped(&[("twin-1", &file), ("twin-2", &day(5, 90, 70))]);
    while let Some(at) = twins.windows(6).position(|name| name == b"twin-2") {
        twins[at + 5] = b'1';
    }
    assert!(statement::read(&twins, &Options::default()).is_err());
}

#[test]
fn an_archive_that_is_cut_or_past_the_limits_is_refused() {
    let refusal = |bytes: &[u8]| statement::read(bytes, &Options::default()).unwrap_err().to_string();
    let mut file = zipped(&[("a.xml", &day(4, 100, 90))]);
    assert!(refusal(&file[..file.len() - 30]).contains("ZIP"));

    // The member's entry in the directory has its unpacked size 24 bytes in.
    let entry = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[entry + 24..entry + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert!(refusal(&file).contains("128 MiB"));

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    (0..8_001).for_each(|name| zip.start_file(name, stored).unwrap());
    assert!(refusal(&zip.finish().unwrap().into_inner()).contains("8000 files"));
}

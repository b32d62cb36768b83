//! pain.002 status reports and NACHA returns.

use countersign::files::status::{Status, read};

const MIXED: &str = include_str!("../fuzz/seeds/status_reports/mixed.xml");
const RETURNS: &str = include_str!("../fuzz/seeds/status_reports/returns.ach");

fn error(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_rejected_batch_with_an_accepted_payment_says_nothing_of_the_rest() {
    let batch = read(MIXED.as_bytes()).unwrap().batches.remove(0);

    let [one, two] = &batch.payments[..] else { panic!("{batch:?}") };
    assert_eq!((one.reference.as_deref(), one.amount), (Some("ONE"), "12.5".parse().ok()));
    assert_eq!(one.answer.to_string(), "RJCT AC01 IBAN ungültig");
    assert_eq!([one.answer.status, two.answer.status], [Status::Rejected, Status::Accepted]);
    assert_eq!((batch.ids.join(" "), batch.rest), ("BATCH FILE".into(), None));
}

#[test]
fn a_duplicate_is_known_by_its_code_or_by_words() {
    for (from, to) in
        [("AC01", "am05"), ("IBAN ungültig", "Doppeleinreichung"), ("ungültig", "already exists")]
    {
        let report = read(MIXED.replace(from, to).as_bytes()).unwrap();

        assert_eq!(report.batches[0].payments[0].answer.status, Status::Duplicate, "{to}");
    }
}

#[test]
fn returns_are_read_however_their_lines_end() {
    let report = read(RETURNS.as_bytes()).unwrap();

    let [returned, corrected] = &report.batches[0].payments[..] else { panic!("{report:?}") };
    assert_eq!(report.batches[0].ids, ["R270104000000001"]);
    assert_eq!((returned.trace.as_deref(), returned.amount), (Some("121042880000008"), "12.34".parse().ok()));
    assert_eq!([returned.answer.status, corrected.answer.status], [Status::Returned, Status::Corrected]);
    assert_eq!(corrected.answer.to_string(), "C01 the account number is 12345679");
    let trimmed = Vec::from_iter(RETURNS.lines().map(str::trim_end)).join("\n");
    for text in ["", "\r", "\r\n", "\n\n"].map(|end| RETURNS.replace('\n', end)).into_iter().chain([trimmed])
    {
        assert_eq!(read(text.as_bytes()).unwrap(), report);
    }
}

#[test]
fn a_file_that_is_damaged_or_of_another_kind_is_refused() {
    let lines = Vec::from_iter(RETURNS.lines());
    for (text, expected) in [
        (lines[..4].join("\n"), "cut short"),
        (lines[..7].join("\n"), "cut short"),
        ([&lines[..2], &lines[4..]].concat().join("\n"), "line 5: the batch does not have as many"),
        (RETURNS.replace("0000001234CS", "00000O1234CS"), "line 3: the amount"),
        (RETURNS.replace("799R03", "799ÄÖÜ"), "line 4: \"ÄÖÜ\" is not a reason"),
        (RETURNS.replace("ACME", "ACME LTD"), "line 3: it is longer"),
        (RETURNS.replace("\n799", "\n705").replace("\n798", "\n705"), "has no return"),
        (MIXED[..300].into(), "cut short"),
        ("<a>".repeat(1000), "nests more than"),
        ("<Document><BkToCstmrStmt/></Document>".into(), "not a pain.002"),
        ("Date,Amount".into(), "neither"),
        (String::new(), "is empty"),
    ] {
        assert!(error(&text).contains(expected), "{expected}: {}", error(&text));
    }
}

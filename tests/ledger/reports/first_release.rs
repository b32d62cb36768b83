//! Reports on an export of the first format, whose payments have no flags and only exact pseudonyms.
//!
//! `first_release/` holds that export, and the columns that the program which wrote it gave each report.

use std::{fs, path::PathBuf};

use countersign::{Report, ReportFormat, ReportKind};

use super::{all, bytes, document, table};

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/ledger/reports/first_release", name].iter().collect()
}

fn report(kind: ReportKind) -> Report {
    let key = fs::read_to_string(fixture("verifier-key")).unwrap().trim_end().parse().unwrap();
    Report::of_export(fixture(""), &key, &all(kind)).unwrap()
}

#[test]
fn released_columns_keep_their_places() {
    let columns = fs::read_to_string(fixture("columns.txt")).unwrap();

    assert_eq!(columns.lines().count(), 8);
    for (kind, released) in columns.lines().map(|line| line.split_once(' ').unwrap()) {
        let csv = String::from_utf8(bytes(&report(kind.parse().unwrap()), ReportFormat::Csv)).unwrap();
        assert!(csv.starts_with(released), "{kind}: {csv}");
    }
}

#[test]
fn duplicates_shared_accounts_and_splits_are_found_in_the_text() {
    assert_eq!(
        table(&document(&report(ReportKind::Exceptions))["rows"], "kind payee account flags"),
        [
            "near_duplicate | FERN VALLEY LIMITED | 30-00-00 22220000 | ",
            "split_under_tier | Quillon Ltd | 40-00-00 33330000 | ",
            "split_under_tier | Quillon Trading | 400000 33330000 | ",
            "shared_account | Quillon Trading | 400000 33330000 | ",
            "split_under_tier | Q. Holdings | 40.00.00/33330000 | ",
            "shared_account | Q. Holdings | 40.00.00/33330000 | ",
        ]
    );
}

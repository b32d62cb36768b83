//! Users' text stays inert and visible in every format, and amounts stay exact.

use std::io::Cursor;

use calamine::{Data, Range, Reader, Xlsx};
use countersign::{Command, Report, ReportFormat, ReportKind::Population};

use super::{all, bytes, document, table};
use crate::office::{Office, payment};

/// Each memo, and how a reader must see it.
const MEMOS: [(&str, &str); 11] = [
    ("=1+1", "=1+1"),
    ("+1+1", "+1+1"),
    ("-1+1", "-1+1"),
    ("@SUM(A1)", "@SUM(A1)"),
    (" =1+1", " =1+1"),
    ("\t=1+1", r"\t=1+1"),
    ("\r=1+1", r"\r=1+1"),
    ("a \"quote\",\nand a line", "a \"quote\",\\nand a line"),
    ("x;=1+1", "x;=1+1"),
    ("0012", "0012"),
    ("<script>{{7*7}}\u{202e}\u{200b}\u{1b}[2K _x0041_", r"<script>{{7*7}}\u{202e}\u{200b}\u{1b}[2K _x0041_"),
];

async fn of_memos() -> Report {
    let office = Office::open().await;
    let submit = |(memo, _): (&str, _)| Command::submit(payment("1250.50").payee(memo).reason(memo));
    assert!(office.ana.run_all(MEMOS.map(submit).into()).await.unwrap().iter().all(Result::is_ok));
    office.report(&all(Population)).await
}

fn sheet(report: &Report, name: &str) -> Range<Data> {
    let mut book = Xlsx::new(Cursor::new(bytes(report, ReportFormat::Xlsx))).unwrap();
    assert!(book.worksheet_formula(name).unwrap().is_empty());
    book.worksheet_range(name).unwrap()
}

fn column(sheet: &Range<Data>, name: &str) -> Vec<Data> {
    let index = sheet.headers().unwrap().iter().position(|header| header == name).unwrap();
    sheet.rows().skip(1).map(|row| row[index].clone()).collect()
}

#[tokio::test]
async fn a_memo_is_inert_text_in_csv_and_each_row_is_one_line() {
    let text = String::from_utf8(bytes(&of_memos().await, ReportFormat::Csv)).unwrap();

    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let index = reader.headers().unwrap().iter().position(|header| header == "reason").unwrap();
    let memos = Vec::from_iter(reader.records().map(|record| record.unwrap()[index].to_owned()));
    let guarded = |(place, (_, shown))| format!("{}{shown}", if place < 5 { "'" } else { "" });
    assert_eq!(memos, Vec::from_iter(MEMOS.into_iter().enumerate().map(guarded)));
    assert_eq!(text.lines().count(), 1 + MEMOS.len());
    assert!(text.contains(r#",1250.50,GBP,"x;=1+1","#));
}

#[tokio::test]
async fn a_memo_is_text_in_a_workbook_and_an_amount_is_a_number() {
    let report = of_memos().await;
    let rows = sheet(&report, "Population");

    assert_eq!(column(&rows, "reason"), MEMOS.map(|(_, shown)| Data::String(shown.into())));
    assert_eq!(column(&rows, "amount"), vec![Data::Float(1250.5); MEMOS.len()]);
    assert!(matches!(column(&rows, "submitted_at")[0], Data::DateTime(_)));
    let statement = sheet(&report, "Statement");
    assert!(statement.rows().any(|row| row[..2] == [Data::String("GBP".into()), Data::Float(13755.5)]));
}

#[tokio::test]
async fn a_workbook_loses_no_digit_and_no_character() {
    let office = Office::open().await;
    let long = format!("{}rm -rf", "😀".repeat(40_000));
    office.ana.submit(payment("999999999999999999.99").reason(&long)).await.unwrap();
    let report = office.report(&all(Population)).await;

    let rows = sheet(&report, "Population");
    assert_eq!(column(&rows, "amount"), [Data::String("999999999999999999.99".into())]);
    let cell = column(&rows, "reason")[0].to_string();
    let start = cell.strip_suffix(" [goes on in rows 1 to 2 of the sheet Long text]").unwrap();
    let rest: String = sheet(&report, "Long text").rows().map(|row| row[0].to_string()).collect();
    assert_eq!(format!("{start}{rest}"), long);
}

#[tokio::test]
async fn a_page_shows_a_memo_as_text_and_needs_nothing_else() {
    let page = String::from_utf8(bytes(&of_memos().await, ReportFormat::Html)).unwrap();

    assert!(page.contains(r"&lt;script&gt;{{7*7}}\u{202e}\u{200b}\u{1b}[2K"));
    assert!(page.contains("<svg") && page.contains("13,755.50") && page.ends_with("</html>\n"));
    for banned in ["<script", "href=", "src=", "url(", " style=", "\u{202e}", "\u{1b}"] {
        assert!(!page.contains(banned), "{banned}");
    }
}

#[tokio::test]
async fn json_has_each_memo_as_it_was_given() {
    let report = of_memos().await;

    assert_eq!(table(&document(&report)["rows"], "reason"), MEMOS.map(|(memo, _)| memo));
    assert!(!String::from_utf8(bytes(&report, ReportFormat::Json)).unwrap().contains('\u{202e}'));
}

//! ODS workbooks, sound or crafted.

use crate::lists::{assert_refused, paid, pounds, pounds_and, read};
use crate::xlsx::zipped;

pub const MEDIA_TYPE: (&str, &str) = ("mimetype", "application/vnd.oasis.opendocument.spreadsheet");

fn ods(body: &str) -> Vec<u8> {
    zipped(&[
        MEDIA_TYPE,
        ("content.xml", &format!("<office:document-content>{body}</office:document-content>")),
    ])
}

/// A sheet with a header, and these rows below it. Its style has its name.
fn sheet(name: &str, below: &str) -> String {
    let header = rows(1, &[cells(1, "Payee"), cells(1, "Amount")]);
    format!(r#"<table:table table:name="{name}" table:style-name="{name}">{header}{below}</table:table>"#)
}

fn rows(count: u64, cells: &[String]) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{count}">{}</table:table-row>"#, cells.concat())
}

fn cells(count: u64, text: &str) -> String {
    format!(
        r#"<table:table-cell table:number-columns-repeated="{count}">
        <text:p>{text}</text:p></table:table-cell>"#
    )
}

fn payments(count: u64, payee: &str) -> String {
    rows(count, &[cells(1, payee), cells(1, "5"), cells(16_382, "")])
}

#[test]
fn equal_rows_are_each_a_payment_and_blank_ones_take_no_room() {
    let blank = |count| rows(count, &[cells(u64::MAX, "")]);
    let below = [payments(2, "Acme"), blank(1_000_000), payments(1, "Bell"), blank(u64::MAX)].concat();

    let list = read(ods(&sheet("Run", &below)), &pounds());

    assert_eq!(paid(&list), ["Acme 5.00 GBP", "Acme 5.00 GBP", "Bell 5.00 GBP"]);
    assert_eq!(Vec::from_iter(list.payments.iter().flat_map(|payment| payment.lines())), [2, 3, 1_000_004]);
}

#[test]
fn a_small_workbook_cannot_multiply_itself() {
    for (below, phrase) in [
        (payments(1_000_000, "Acme"), "repeats its rows or cells"),
        (rows(1_000, &[cells(16_000, "x")]), "repeats its rows or cells"),
        (payments(1, r#"A<text:s text:c="4000000000"/>B"#), "repeats its rows or cells"),
        (payments(u64::MAX, "Acme"), "2000000 rows"),
        (rows(1, &[cells(u64::MAX, "x")]), "16384 columns"),
        ("<a>".repeat(2_000), "nests too deeply"),
        ("<a>".to_owned(), "cut short"),
    ] {
        assert_refused(ods(&sheet("Run", &below)), &pounds(), &[phrase]);
    }
    assert_refused(ods(&"<table:table/>".repeat(10_001)), &pounds(), &["10000 sheets"]);
}

#[test]
fn a_hidden_sheet_is_read_only_by_name_and_visible_ones_need_a_choice() {
    let hiding = r#"<style:style style:name="May" style:family="table">
        <style:table-properties table:display="false"/></style:style>"#;
    let sheets =
        [sheet("May", &payments(1, "Acme")), sheet("Notes", ""), sheet("June", &payments(1, "Bell"))];
    let with_hidden = ods(&format!("{hiding}{}", sheets.concat()));

    assert_refused(ods(&sheets.concat()), &pounds(), &["\"May\", \"June\"", "--sheet"]);
    assert_eq!(paid(&read(&with_hidden, &pounds())), ["Bell 5.00 GBP"]);
    assert_eq!(paid(&read(&with_hidden, &pounds_and(|o| o.sheet = Some("may".into())))), ["Acme 5.00 GBP"]);
}

//! How a table is stored: as a workbook, or as text in some encoding.

use countersign::files::Format;
use countersign::files::list::Options;

use crate::lists::{assert_refused, paid, pounds, pounds_and, read};
use crate::xlsx::{crafted, declaring, workbook};

#[test]
fn a_workbook_is_read_as_it_shows() {
    let file = workbook(&[("Run", "Payee|Account|Amount\nAcme|%1234567|€0.30000000000000004\nBell||€1.5E3")]);

    let list = read(&file, &Options::default());

    assert_eq!(paid(&list), ["Acme 0.30 EUR", "Bell 1500.00 EUR"]);
    assert_eq!(list.payments[0].account.as_deref(), Some("01234567"));
    assert_refused(workbook(&[("Run", "Payee|Amount\nAcme|#1.234")]), &pounds(), &["more decimals"]);
    let long_account = workbook(&[("Run", "Payee|Account|Amount\nAcme|#12345678901234567890|#1")]);
    assert_refused(long_account, &pounds(), &["line 2", "rounded by a spreadsheet"]);
}

#[test]
fn a_workbook_cannot_unpack_without_bound() {
    assert_refused(declaring(512 << 20), &pounds(), &["unpacks to more than 512 MiB", "CSV"]);
    assert_refused(declaring(10), &pounds(), &["cannot be read as an XLSX workbook"]);
}

#[test]
fn a_small_workbook_cannot_multiply_itself() {
    let (long, styles) = ("0".repeat(100_000), r#"<xf numFmtId="164" fontId="0"/>"#.repeat(10_000));
    let styled = |copied: String| format!("<styleSheet>{copied}<cellXfs>{styles}</cellXfs></styleSheet>");
    let sheets =
        format!("<workbook><sheets>{}</sheets></workbook>", r#"<sheet name="Run" id="r1"/>"#.repeat(20_000));
    let blank = format!("<worksheet><sheetData>{}</sheetData></worksheet>", " ".repeat(1 << 20));
    let format = styled(format!(r#"<numFmts><numFmt numFmtId="164" formatCode="{long}"/></numFmts>"#));
    let font = styled(format!(r#"<fonts><font><x:name val="{long}"/></font></fonts>"#));

    for parts in [
        &[("xl/styles.xml", &*format)][..],
        &[("xl/styles.xml", &font)],
        &[("xl/workbook.xml", &sheets), ("xl/worksheets/1.xml", &blank)],
    ] {
        assert_refused(crafted(parts), &pounds(), &["unpacks to more than 512 MiB"]);
    }
    assert_refused(crafted(&[("xl/styles.xml", &"<a>".repeat(2000))]), &pounds(), &["nests too deeply"]);
    assert_refused(b"PK\x03\x04PK\x01\x02".repeat(10_001), &pounds(), &["too many parts"]);
}

#[test]
fn a_far_away_cell_takes_no_room_and_a_table_is_no_wider_than_a_spreadsheet() {
    let with_note_at = |place: &str| {
        let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
        let rows =
            [["Payee", "Amount"], ["Acme", "5"]].map(|row| format!("<row>{}</row>", row.map(cell).concat()));
        let note = cell("note").replace("<c ", &format!(r#"<c r="{place}" "#));
        let sheet =
            format!("<worksheet><sheetData>{}<row>{note}</row></sheetData></worksheet>", rows.concat());
        crafted(&[("xl/worksheets/1.xml", &sheet)])
    };

    let list = read(with_note_at("XFD1048576"), &pounds());

    assert_eq!(paid(&list), ["Acme 5.00 GBP"]);
    assert_eq!(list.skipped[0].line, 1_048_576);
    assert_refused(format!("Payee,Amount{}\nAcme,5\n", ",x".repeat(16_383)), &pounds(), &["16384 columns"]);
}

#[test]
fn several_sheets_with_data_need_a_choice() {
    let file = workbook(&[("May", "Payee|Amount\nAcme|#5"), ("June ", "Payee|Amount\nBell|#6")]);

    assert_refused(&file, &pounds(), &["\"May\", \"June \"", "--sheet"]);
    let list = read(&file, &pounds_and(|o| o.sheet = Some("june".into())));
    assert_eq!(paid(&list), ["Bell 6.00 GBP"]);
    assert!(matches!(list.layout.format, Format::Workbook { sheet, .. } if sheet == "June "));
}

#[test]
fn an_encoding_can_be_named_and_must_fit() {
    let file = b"Payee,Amount\nCaf\x8E,5\n";
    let named = |name: &str| pounds_and(|o| o.encoding = Some(name.into()));

    assert_eq!(paid(&read(file, &named("macintosh"))), ["Café 5.00 GBP"]);
    assert_refused(file, &named("utf-8"), &["not valid UTF-8", "--encoding"]);
}

#[test]
fn old_code_pages_are_told_apart() {
    let russian = b"Payee,Amount\n\xCE\xE1\xF9\xE5\xF1\xF2\xE2\xEE \xD0\xEE\xEC\xE0\xF8\xEA\xE0,5\n";

    assert_eq!(paid(&read(russian, &pounds())), ["Общество Ромашка 5.00 GBP"]);
    assert_eq!(
        paid(&read(b"Payee,Amount\nAcme,\xA35\nBell,\xA36\n", &Options::default()))[0],
        "Acme 5.00 GBP"
    );
}

//! How a table is stored: as a workbook, or as text in some encoding.

use countersign::files::Format;
use countersign::files::list::Options;

use crate::lists::{assert_refused, paid, pounds, pounds_and, read};
use crate::ods::MEDIA_TYPE;
use crate::xls::compound;
use crate::xlsx::{crafted, declaring, workbook, zipped};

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
fn a_sort_code_that_became_a_date_is_refused_and_a_missing_account_is_pointed_out() {
    let list = |code| {
        format!("Payee,Sort Code,Account No,Amount\nAcme,40-11-62,71234598,1\nBell,{code},44556677,2\n")
    };
    for date in ["09/01/2028", "9/1/28", "09-Jan-28", "2028-01-09"] {
        assert_refused(list(date), &pounds(), &["line 3", "made a date"]);
    }
    for code in ["09-01-28", "09 01 28", "090128", "20280109"] {
        assert_eq!(read(list(code), &pounds()).payments[1].account, Some(format!("{code} 44556677")));
    }
    let notices = read(list("09-01-28") + "Cole,,,3\n", &pounds()).notices;
    assert!(notices.contains(&"line 4: the payment has no account, though others do".into()), "{notices:?}");
}

#[test]
fn a_workbook_cannot_unpack_without_bound() {
    assert_refused(declaring(512 << 20), &pounds(), &["unpacks to more than 512 MiB", "CSV"]);
    assert_refused(declaring(10), &pounds(), &["cannot be read as a workbook"]);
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

#[test]
fn a_column_of_pound_signs_is_not_taken_for_japanese() {
    let file = [&b"Payee,Amount\n"[..], &b"Acme,\xA35.00\n".repeat(200)].concat();

    assert_eq!(paid(&read(file, &Options::default()))[0], "Acme 5.00 GBP");
}

#[test]
fn noise_in_a_difference_is_no_third_decimal() {
    let file = workbook(&[("Run", "Payee|Amount\nAcme|#480\nBell|#4.67999999999995")]);

    assert_eq!(paid(&read(file, &pounds())), ["Acme 480.00 GBP", "Bell 4.68 GBP"]);
    assert_refused(workbook(&[("Run", "Payee|Amount\nAcme|#4.675")]), &pounds(), &["4.675", "more decimals"]);
}

#[test]
fn a_currency_in_quotes_can_contradict_the_option() {
    let styles = r##"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0.00 &quot;CHF&quot;"/>
        </numFmts><cellXfs><xf numFmtId="164"/></cellXfs></styleSheet>"##;
    let file = crafted(&[("xl/styles.xml", styles)]);

    assert_eq!(paid(&read(&file, &Options::default())), ["Acme 5.00 CHF"]);
    assert_refused(&file, &pounds(), &["CHF", "GBP"]);
}

#[test]
fn any_other_format_is_refused_by_its_name() {
    let spreadsheet_ml = r#"<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">"#;
    let documents: [(Vec<u8>, &str); 14] = [
        (zipped(&[("_rels/.rels", ""), ("xl/workbook.bin", "")]), "XLSB"),
        (zipped(&[("Index/Document.iwa", "")]), "Numbers"),
        (zipped(&[("_rels/.rels", ""), ("word/document.xml", "")]), "DOCX"),
        (zipped(&[("mimetype", "application/vnd.oasis.opendocument.text")]), "ODT"),
        (compound("WordDocument", b""), "(DOC)"),
        (b"%PDF-1.7".into(), "PDF"),
        (b"\x89PNG\r\n".into(), "PNG"),
        (b"\xFF\xD8\xFF\xE0".into(), "JPEG"),
        (b"\x09\x04\x06\x00\x00\x00\x10\x00".into(), "Excel 4"),
        (br"{\rtf1\ansi Payee,Amount".into(), "RTF"),
        ("\u{FEFF}\n<TABLE><tr><td>Payee".encode_utf16().flat_map(u16::to_le_bytes).collect(), "HTML"),
        (b"<!DOCTYPE html><html>".into(), "HTML"),
        (spreadsheet_ml.into(), "SpreadsheetML"),
        (b"[\n {\"Payee\": \"Acme\", \"Amount\": 5}]".into(), "JSON"),
    ];
    for (file, name) in documents {
        assert_refused(file, &pounds(), &[name, "save it as XLSX or CSV"]);
    }
    let archive = zipped(&[("run.csv", "Payee,Amount\nAcme,5")]);
    for (file, name) in
        [(&*archive, "ZIP"), (b"\x1F\x8B", "gzip"), (b"7z\xBC\xAF", "7z"), (b"Rar!\x1A", "RAR")]
    {
        assert_refused(file, &pounds(), &[name, "unpack it"]);
    }
    let locked_ods = zipped(&[MEDIA_TYPE, ("META-INF/manifest.xml", "<manifest:encryption-data/>")]);
    for file in [compound("EncryptedPackage", b""), locked_ods] {
        assert_refused(file, &pounds(), &["password", "save a copy without one"]);
    }
}

#[test]
fn a_header_in_brackets_is_still_a_header() {
    for file in ["[Payee],[Amount]\nAcme,5", "<Payee>,<Amount>\nAcme,5"] {
        assert_eq!(paid(&read(file, &pounds())), ["Acme 5.00 GBP"]);
    }
}

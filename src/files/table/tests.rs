//! The cells that each kind of workbook gives, with what the readers of lists and statements cannot show.

use std::io::{Cursor, Write};

use super::*;

/// One made-up workbook, saved by LibreOffice in three ways. Its first sheet is hidden.
const SAVED: [(&str, &[u8]); 3] = [
    ("XLSX", include_bytes!("../../../tests/files/samples/run.xlsx")),
    ("XLS", include_bytes!("../../../tests/files/samples/run.xls")),
    ("ODS", include_bytes!("../../../tests/files/samples/run.ods")),
];

fn table_of(file: &[u8]) -> Table {
    read(file, Storage::default(), &|_| Likeness::default()).unwrap().0
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An XLSX of these rows, whose style 1 has this number format. `settings` go in the workbook's own part.
fn xlsx(rows: &str, (id, format): (u32, &str), settings: &str) -> Table {
    let relationship = |kind: &str, target: &str| {
        let link = format!(r#"<Relationship Id="r" Type="x/relationships/{kind}" Target="{target}"/>"#);
        format!("<Relationships>{link}</Relationships>")
    };
    let format = quick_xml::escape::escape(format);
    let styles = format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="{id}" formatCode="{format}"/></numFmts>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="{id}"/></cellXfs></styleSheet>"#
    );
    let book = format!(r#"<workbook><sheets><sheet name="Run" r:id="r"/></sheets>{settings}</workbook>"#);
    table_of(&zipped(&[
        ("_rels/.rels", &relationship("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &relationship("worksheet", "/xl/Sheet.xml")),
        ("xl/workbook.xml", &book),
        ("xl/styles.xml", &styles),
        ("xl/sheet.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ]))
}

fn ods(styles: &str, sheet: &str) -> Table {
    let content = format!(r#"<document>{styles}<table name="Run">{sheet}</table></document>"#);
    table_of(&zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ]))
}

/// The text of a number under a format, and how it is shown.
fn formatted(number: &str, format: &str) -> [String; 2] {
    let table = xlsx(&format!(r#"<row><c s="1"><v>{number}</v></c></row>"#), (164, format), "");
    [table.row(0).text(0), table.row(0).shown(0)].map(|text| text.unwrap().to_owned())
}

fn texts(row: Row<'_>) -> Vec<&str> {
    row.cells().map(|cell| cell.text).collect()
}

fn uncomputed(row: Row<'_>) -> Vec<&str> {
    row.cells().filter(|cell| cell.is_uncomputed).map(|cell| cell.text).collect()
}

#[test]
fn every_kind_of_workbook_gives_the_same_cells() {
    for (name, file) in SAVED {
        let (table, format) = read(file, Storage::default(), &|_| Likeness::default()).unwrap();

        assert_eq!(format.name(), name);
        assert_eq!(format.to_string(), format!("{name}, sheet \"Payments\""));
        let rows = || table.rows().skip(2);
        let cells = Vec::from_iter(rows().map(|row| texts(row).join("|")));
        assert!(cells[0].starts_with("Café  Noël|01234567|2026-01-31|€ 1234.5|"), "{name}: {cells:?}");
        assert_eq!(cells[1], "Ромашка|4000412345678|2026-02-01 09:30:00|CHF 20|two\nlines", "{name}");
        assert_eq!(cells[2], "Bell & Co|7|2026-02-02|£ 4.68|17.5%", "{name}");
        assert_eq!(cells[3], "Hidden|2026-02-03|US$ 5|#DIV/0!", "{name}");
        assert!(cells[4].starts_with("Credit|2026-02-04|3 CR|"), "{name}: {cells:?}");
        let accounts = Vec::from_iter(rows().filter_map(|row| row.shown(1)));
        assert_eq!(accounts, ["01234567", "04-00-04 12345678", "GB07"], "{name}");
        assert_eq!(Vec::from_iter(rows().filter(|row| row.is_hidden()).map(Row::line)), [7], "{name}");
        assert!(rows().all(|row| row.cell(3).unwrap().is_number && uncomputed(row).is_empty()), "{name}");
    }
}

#[test]
fn a_digit_mask_is_shown_and_leaves_the_text_as_it_is() {
    for (number, format, shown) in [
        ("4000412345678", "00-00-00 00000000", "04-00-04 12345678"),
        ("12345", r"000\-0000", "001-2345"),
        ("123456789", r"000\-0000", "12345-6789"),
        ("7", r#""GB"00"#, "GB07"),
        ("7", r#""FR"0000"#, "FR0007"),
        ("7", r#""INV-"General"#, "INV-7"),
        ("123", "000000_ ;@", "000123"),
        ("5551234", "[<=9999999]###-####;(###) ###-####", "555-1234"),
        ("2125551234", "[<=9999999]###-####;(###) ###-####", "(212) 555-1234"),
        ("12.5", "00-00", "12.5"),
        ("-12", "00-00", "-12"),
        ("1234", "#,##0.00", "1234"),
    ] {
        assert_eq!(formatted(number, format), [number, shown], "{format}");
    }
}

#[test]
fn a_format_gives_its_currency_and_its_mark_of_credit() {
    for (number, format, text) in [
        ("5.5", r#"#,##0.00 "CHF""#, "CHF 5.5"),
        ("5", r#"0 "CHF""#, "CHF 5"),
        ("-5", r##""US$"#,##0;\("US$"#,##0\)"##, "US$ -5"),
        ("5", r"#,##0\ \k\r", "kr 5"),
        ("5", r##""$"#,##0.00"##, "$ 5"),
        ("5", "$#,##0.00", "5"),
        ("5", r#"0.0 "days""#, "5"),
        ("5", r#"0.00 "DR";0.00 "CR""#, "5 DR"),
        ("-5", r#"0.00 "DR";0.00 "CR""#, "5 CR"),
        ("5", r#"0.00 "Cr";0.00 "Dr""#, "5 CR"),
        ("-5", r#"0.00 "Cr";0.00 "Dr""#, "5 DR"),
        ("5", r#"[$£-809]0.00" CR""#, "£ 5 CR"),
        ("-5", r#"0.00" CR""#, "-5 CR"),
        ("-5", r#"0.00;0.00 "CR""#, "-5"),
        ("-5", r#"0.00;0.00 "DR""#, "-5"),
        ("0", r#"0.00 "DR";0.00 "CR""#, "0"),
    ] {
        assert_eq!(formatted(number, format), [text, text], "{format}");
    }
    let built_in = xlsx(r#"<row><c s="1"><v>5</v></c></row>"#, (44, r#"_("$"* #,##0.00_)"#), "");
    assert_eq!(texts(built_in.row(0)), ["5"]);
}

#[test]
fn noise_is_removed_and_real_decimals_stay() {
    for (number, text) in [
        ("4.67999999999995", "4.68"),
        ("-4.68000000000006", "-4.68"),
        ("4.67999999970198", "4.68"),
        ("4.67499999999995", "4.675"),
        ("123456789.119999", "123456789.12"),
        ("2.2204460492503131E-16", "0"),
    ] {
        assert_eq!(formatted(number, "0.00")[0], text);
    }
    for exact in ["4.675", "4.68001", "0.00000001", "33.3333333333333", "99999999999.999", "999999999999999"]
    {
        assert_eq!(formatted(exact, "0.00")[0], exact);
    }
}

#[test]
fn a_formula_with_no_stored_value_is_a_cell() {
    let row = r#"<row><c><f>B1&amp;C1</f></c><c><f>1+1</f><v/></c><c><f t="shared" si="0"/></c>
        <c t="str"><f>""</f><v></v></c><c><f>1-1</f><v>0</v></c></row>"#;
    let table = xlsx(row, (164, "0"), "");
    assert_eq!(texts(table.row(0)), ["=B1&C1", "=1+1", "=…", "0"]);
    assert_eq!(uncomputed(table.row(0)), ["=B1&C1", "=1+1", "=…"]);

    let row = r#"<table-row><table-cell formula="of:=1+1"/>
        <table-cell formula="of:=A9"><p/></table-cell></table-row>"#;
    let table = ods("", row);
    assert_eq!((texts(table.row(0)), uncomputed(table.row(0))), (vec!["=1+1"], vec!["=1+1"]));
}

#[test]
fn zeros_that_stand_in_for_every_formula_are_no_values() {
    let with_second = |value: &str| {
        let row = format!("<row><c><f>A2</f><v>0</v></c><c><f>A3</f><v>{value}</v></c><c><v>0</v></c></row>");
        xlsx(&row, (164, "0"), r#"<calcPr fullCalcOnLoad="1"/>"#)
    };

    assert_eq!(texts(with_second("0").row(0)), ["=A2", "=A3", "0"]);
    assert_eq!(texts(with_second("0.5").row(0)), ["0", "0.5", "0"]);
}

#[test]
fn a_row_is_hidden_by_hand_by_a_filter_or_by_its_height() {
    let hidden = |table: Table| Vec::from_iter(table.rows().map(Row::is_hidden));
    let rows = [r#"hidden="true""#, r#"hidden="0""#, r#"ht="0" customHeight="1""#, ""];
    let rows = rows.map(|row| format!("<row {row}><c><v>1</v></c></row>")).concat();
    assert_eq!(hidden(xlsx(&rows, (164, "0"), "")), [true, false, true, false]);

    let row =
        |state| format!(r#"<table-row visibility="{state}"><table-cell><p>a</p></table-cell></table-row>"#);
    assert_eq!(hidden(ods("", &["filter", "visible", "collapse"].map(row).concat())), [true, false, true]);
}

#[test]
fn an_ods_cell_takes_the_format_of_its_column_or_of_its_parent_style() {
    let styles = r#"<number-style name="N"><number min-integer-digits="4"/></number-style>
        <style name="padded" family="table-cell" data-style-name="N"/>
        <style name="child" family="table-cell" parent-style-name="padded"/>
        <style name="loop" family="table-cell" parent-style-name="loop"/>"#;
    let cells = ["", "", r#"style-name="child""#, r#"style-name="loop""#, r#"currency="EUR""#];
    let cells = cells.map(|more| format!(r#"<table-cell value-type="float" value="7" {more}/>"#)).concat();
    let columns = r#"<table-column/><table-column default-cell-style-name="padded"/>"#;

    let table = ods(styles, &format!("{columns}<table-row>{cells}</table-row>"));

    assert_eq!(texts(table.row(0)), ["7", "0007", "0007", "7", "EUR 7"]);
}

#[test]
fn a_workbook_is_told_from_an_archive_of_other_files() {
    assert!(SAVED.iter().all(|(_, file)| is_workbook(file)));
    assert!(is_workbook(&zipped(&[("xl/workbook.bin", "")])));
    assert!(!is_workbook(&zipped(&[("monday.xml", "<Document/>"), ("content.xml", "<Document/>")])));
    assert!(!is_workbook(b"Payee,Amount"));
}

//! Writes XLSX workbooks part by part, sound or crafted.

use std::collections::HashSet;
use std::io::{Cursor, Write};

/// A workbook whose sheets are given as lines of cells between `|`. A cell that starts with `#` is a number,
/// with `@` a date's number, with `%` a number shown in eight digits, and with `€` one shown in euros.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    workbook_with(sheets, &[])
}

/// A workbook of one payment, with these parts added or put in place of its own.
pub fn crafted(parts: &[(&str, &str)]) -> Vec<u8> {
    workbook_with(&[("Run", "Payee|Amount\nAcme|#5")], parts)
}

/// A workbook whose sheet is said to unpack to this many bytes.
pub fn declaring(size: u32) -> Vec<u8> {
    let mut file = crafted(&[]);
    // The sheet's entry in the archive's directory, which has its unpacked size 24 bytes in.
    let entry = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    file
}

pub fn workbook_with(sheets: &[(&str, &str)], parts: &[(&str, &str)]) -> Vec<u8> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |text: &str| match ["#", "@", "%", "€"].iter().position(|mark| text.starts_with(mark)) {
        Some(style) => format!(r#"<c s="{style}"><v>{}</v></c>"#, text.chars().skip(1).collect::<String>()),
        None => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut added = HashSet::new();
    let mut add = |name: &str, xml: &str| {
        if added.insert(name.to_owned()) {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(xml.as_bytes()).unwrap();
        }
    };
    for (name, xml) in parts {
        add(name, xml);
    }
    let (mut names, mut relations) = (String::new(), String::new());
    for (n, (name, lines)) in (1..).zip(sheets) {
        let row = |line: &str| format!("<row>{}</row>", line.split('|').map(cell).collect::<String>());
        let rows: String = lines.lines().map(row).collect();
        add(
            &format!("xl/worksheets/{n}.xml"),
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
        names += &format!(r#"<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>"#);
        relations +=
            &format!(r#"<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/{n}.xml"/>"#);
    }
    let book =
        format!(r#"<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>"#);
    add("_rels/.rels", &format!("<Relationships>{book}</Relationships>"));
    add(
        "xl/workbook.xml",
        &format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>"#),
    );
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{relations}</Relationships>"));
    add(
        "xl/styles.xml",
        r##"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000000"/>
        <numFmt numFmtId="165" formatCode="#,##0.00\ [$€-407]"/></numFmts><cellXfs><xf numFmtId="0"/>
        <xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>"##,
    );
    zip.finish().unwrap().into_inner()
}

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

//! Turns the fuzzer's bytes into options and files.

use std::{
    borrow::Cow,
    io::{Cursor, Write},
};

use countersign::files::{DateOrder, DecimalMark};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

pub const CURRENCIES: [&str; 5] = ["GBP", "none", "EUR", "JPY", "KWD"];
pub const DECIMALS: [DecimalMark; 2] = [DecimalMark::Point, DecimalMark::Comma];
pub const DATES: [DateOrder; 2] = [DateOrder::DayFirst, DateOrder::MonthFirst];
pub const ENCODINGS: [&str; 3] = ["windows-1252", "utf-16le", "shift_jis"];
pub const SHEETS: [&str; 2] = ["1", "Payments"];
pub const COLUMNS: [&str; 6] = ["1", "2", "3", "4", "Amount", ""];

/// The first eight bytes of an input. Zeros make the first choice every time, and leave each option out.
pub struct Choices(u64);

impl Choices {
    pub fn split_off(input: &[u8]) -> Option<(Self, &[u8])> {
        input.split_first_chunk().map(|(first, rest)| (Self(u64::from_le_bytes(*first)), rest))
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn maybe<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        self.below(choices.len() + 1).checked_sub(1).map(|index| choices[index])
    }

    pub fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    fn below(&mut self, count: usize) -> usize {
        let chosen = self.0 % count as u64;
        self.0 /= count as u64;
        chosen as usize
    }
}

const XLSX_PARTS: [&str; 6] = [
    "xl/worksheets/1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

const ODS_PARTS: [&str; 3] = ["mimetype", "content.xml", "styles.xml"];

const STATEMENTS: [&str; 3] = ["1.txt", "days/2.xml", "3.csv"];

/// The bytes as they are, unless they start with a worksheet, OpenDocument's media type or a form feed. Then they
/// are a workbook's parts, one to a line, or statements between form feeds. They are zipped here, since a mutated
/// archive would only ever fail its checksums. An XLS has none.
pub fn packed(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (parts, bytes, separator): (&[&str], _, _) = match bytes {
        _ if bytes.starts_with(b"<worksheet") => (&XLSX_PARTS, bytes, b'\n'),
        _ if bytes.starts_with(b"application/vnd.oasis") => (&ODS_PARTS, bytes, b'\n'),
        [b'\x0C', rest @ ..] => (&STATEMENTS, rest, b'\x0C'),
        _ => return bytes.into(),
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, xml) in parts.iter().copied().zip(bytes.split(|&byte| byte == separator)) {
        zip.start_file(name, stored).unwrap();
        zip.write_all(xml).unwrap();
    }
    zip.finish().unwrap().into_inner().into()
}

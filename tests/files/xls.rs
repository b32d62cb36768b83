//! XLS workbooks, written record by record, sound or crafted.

use std::io::{Cursor, Write};

use crate::lists::{assert_refused, paid, pounds, pounds_and, read};

const EXCEL_95: u16 = 0x0500;
const EXCEL_97: u16 = 0x0600;

/// A compound file of one stream.
pub fn compound(name: &str, stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

fn record(kind: u16, words: &[u16], bytes: &[u8]) -> Vec<u8> {
    let start = [kind, (2 * words.len() + bytes.len()) as u16];
    start.iter().chain(words).flat_map(|word| word.to_le_bytes()).chain(bytes.iter().copied()).collect()
}

/// The records of a workbook whose sheets are named A, B and so on.
fn stream(version: u16, shared: &[Vec<u8>], sheets: &[&[Vec<u8>]]) -> Vec<u8> {
    let enclosed =
        |records: &[u8]| [&record(0x809, &[version, 0, 0, 0], &[]), records, &record(0xA, &[], &[])].concat();
    let entry = |offset: usize, name: u8| {
        let name: &[u8] = if version == EXCEL_97 { &[1, 0, name] } else { &[1, name] };
        record(0x85, &[offset as u16, (offset >> 16) as u16, 0], name)
    };
    let (mut shared, mut bodies) = (shared.concat(), Vec::new());
    let first = enclosed(&shared).len() + sheets.len() * entry(0, 0).len();
    for (name, sheet) in (b'A'..).zip(sheets) {
        shared.extend(entry(first + bodies.len(), name));
        bodies.extend(enclosed(&sheet.concat()));
    }
    [enclosed(&shared), bodies].concat()
}

fn xls(shared: &[Vec<u8>], sheets: &[&[Vec<u8>]]) -> Vec<u8> {
    compound("Workbook", &stream(EXCEL_97, shared, sheets))
}

fn label(row: u16, column: u16, text: &str) -> Vec<u8> {
    record(0x204, &[row, column, 0, text.len() as u16], &[&[0], text.as_bytes()].concat())
}

fn number(row: u16, column: u16, value: f64) -> Vec<u8> {
    record(0x203, &[row, column, 0], &value.to_le_bytes())
}

fn header() -> Vec<u8> {
    [label(0, 0, "Payee"), label(0, 1, "Amount")].concat()
}

fn payment(payee: &str, amount: f64) -> Vec<u8> {
    [header(), label(1, 0, payee), number(1, 1, amount)].concat()
}

#[test]
fn cells_are_read_in_any_order_and_however_numbers_are_packed() {
    let packed = |row, rk: u32| record(0x27E, &[row, 1, 0], &rk.to_le_bytes());
    let chart = [record(0x809, &[EXCEL_97, 0x20], &[]), number(1, 1, 99.0), record(0xA, &[], &[])].concat();
    let amounts =
        [packed(1, 7 << 2 | 2), packed(2, 123_456 << 2 | 3), packed(3, 0x3FF8_0000), chart].concat();
    let payees = [label(3, 0, "Cole"), label(2, 0, "Bell"), label(1, 0, "Acme")].concat();

    let list = read(xls(&[], &[&[amounts, payees, header()]]), &pounds());

    assert_eq!(paid(&list), ["Acme 7.00 GBP", "Bell 1234.56 GBP", "Cole 1.50 GBP"]);
}

#[test]
fn a_shared_string_goes_on_in_the_next_record_and_a_declared_count_takes_no_room() {
    let strings = record(0xFC, &[u16::MAX; 4], b"\x01\x00\x08\x01\x00xRICH\x04\x00\x00Ac");
    let wide_rest = record(0x3C, &[], b"\x01m\x00\x19\x01");
    let with_string = |index| {
        let cells = [header(), record(0xFD, &[1, 0, 0, index, 0], &[]), number(1, 1, 5.0)];
        xls(&[strings.clone(), wide_rest.clone()], &[&cells])
    };

    assert_eq!(paid(&read(with_string(1), &pounds())), ["Acmę 5.00 GBP"]);
    assert_refused(with_string(2), &pounds(), &["a string is missing"]);
}

#[test]
fn excel_95_is_read_in_its_code_page_even_with_no_compound_file() {
    let label = |row, column, text: &[u8]| record(0x204, &[row, column, 0, text.len() as u16], text);
    let cells =
        [label(0, 0, b"Payee"), label(0, 1, b"Amount"), label(1, 0, b"\xC4\xEE\xEC"), number(1, 1, 5.0)];
    let records = stream(EXCEL_95, &[record(0x42, &[1251], &[])], &[&cells]);

    for file in [compound("Book", &records), records] {
        assert_eq!(paid(&read(file, &pounds())), ["Дом 5.00 GBP"]);
    }
}

#[test]
fn days_may_count_from_1904() {
    let styles = [record(0x22, &[1], &[]), record(0xE0, &[0, 0], &[]), record(0xE0, &[0, 14], &[])];
    let cells =
        [payment("Acme", 5.0), label(0, 2, "Date"), record(0x203, &[1, 2, 1], &43_860f64.to_le_bytes())];

    let list = read(xls(&styles, &[&cells]), &pounds());

    assert_eq!(list.payments[0].date.unwrap().to_string(), "2024-01-31");
}

#[test]
fn several_sheets_with_data_need_a_choice() {
    let file = xls(&[], &[&[payment("Acme", 5.0)], &[payment("Bell", 6.0)]]);

    assert_refused(&file, &pounds(), &["\"A\", \"B\"", "--sheet"]);
    assert_eq!(paid(&read(&file, &pounds_and(|o| o.sheet = Some("2".into())))), ["Bell 6.00 GBP"]);
}

#[test]
fn a_far_away_cell_takes_no_room() {
    let with_note_in = |column| xls(&[], &[&[payment("Acme", 5.0), label(u16::MAX, column, "note")]]);

    let list = read(with_note_in(16_383), &pounds());

    assert_eq!(paid(&list), ["Acme 5.00 GBP"]);
    assert_eq!(list.skipped[0].line, 65_536);
    assert_refused(with_note_in(u16::MAX), &pounds(), &["16384 columns"]);
}

#[test]
fn a_workbook_that_is_locked_cut_short_or_loops_is_refused() {
    let cells = [payment("Acme", 5.0)];
    assert_refused(xls(&[record(0x2F, &[1], &[])], &[&cells]), &pounds(), &["password"]);

    let whole = stream(EXCEL_97, &[], &[&cells]);
    for end in 6..whole.len() {
        assert_refused(&whole[..end], &pounds(), &["cannot be read as a workbook"]);
    }

    let twice = record(0x85, &[0, 0, 0], b"\x01\x00A");
    assert_refused(xls(&[twice.clone(), twice], &[]), &pounds(), &["sheets overlap"]);

    // The first sector holds the chains. Each sector of the stream in turn is made to follow itself.
    let sound = xls(&[record(0x5C, &[], &[0; 5000])], &[&cells]);
    assert_eq!(paid(&read(&sound, &pounds())), ["Acme 5.00 GBP"]);
    for sector in 1..sound.len() / 512 - 2 {
        let mut looping = sound.clone();
        looping[512 + 4 * sector..][..4].copy_from_slice(&(sector as u32).to_le_bytes());
        assert_refused(looping, &pounds(), &["cannot be read as a workbook"]);
    }
}

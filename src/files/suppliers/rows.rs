//! Reads each row of a list as a supplier, or says why it is none.

use std::collections::BTreeMap;

use super::columns::SupplierColumns;
use super::status::Question;
use super::{Field, Options, Status, Supplier, SupplierError, vocabulary};
use crate::domain::{MAX_LINE_BYTES, likeness, normalise};
use crate::files::account::{self, AccountFields};
use crate::files::columns::{length_of_number, usual_length};
use crate::files::header::{is_in, is_one_of, words};
use crate::files::remarks::Remarks;
use crate::files::table::Row;
use crate::files::{Format, excerpt};

/// Fewer digits between separators are a part of one account, such as its sort code.
const MIN_DIGITS_APART: usize = 8;

/// What people write in a cell that has nothing to hold. Taken for an alias, it would make one payee of them all.
const NOTHING: &str = ", n a, none, null, nil, no, unknown, tbc, tba, tbd, same, same as above, as above, \
    not applicable, keine, 0";
/// What they write for the account of a supplier that is paid in another way.
const NO_ACCOUNT: &str = "cheque, check, cash, card, credit card, direct debit, dd";

/// A row that ends a report has one of these, and otherwise only figures and the words after them.
const FOOTER: &str = "total totals count page end records rows suppliers vendors summe gesamt anzahl seite";
const IN_A_FOOTER: &str = "grand sub of number report list file listed printed";

pub(super) fn read(
    columns: &SupplierColumns,
    format: &Format,
    options: &Options,
    remarks: &mut Remarks,
) -> Result<Vec<Supplier>, SupplierError> {
    let table = &columns.single;
    for title in table.table.rows().take(table.header().map_or(0, Row::index)) {
        remarks.skip(title.line(), "above the header");
    }
    let (mut reader, mut suppliers) = (Reader::new(columns, format, remarks), Vec::new());
    for row in table.body() {
        match reader.read(row) {
            Ok(Reading::Supplier(supplier)) => suppliers.push(supplier),
            Ok(Reading::Skip(reason)) => reader.remarks.skip(row.line(), reason),
            Err(problem) if options.skip_invalid => reader.remarks.skip(row.line(), problem),
            Err(problem) => return Err(SupplierError::Unreadable { line: row.line(), problem }),
        }
    }
    Ok(suppliers)
}

enum Reading {
    Supplier(Supplier),
    Skip(&'static str),
}

struct Reader<'a> {
    columns: &'a SupplierColumns,
    /// For a text with a header: how many cells that has, and how many most rows have. A workbook's cannot slip.
    widths: Option<(usize, usize)>,
    /// The columns of bank details whose numbers nearly all have one length, and that length.
    lengths: Vec<(usize, usize)>,
    statuses: Vec<(usize, Question)>,
    /// Whether most rows have more than a name.
    has_details: bool,
    remarks: &'a mut Remarks,
}

impl<'a> Reader<'a> {
    fn new(columns: &'a SupplierColumns, format: &Format, remarks: &'a mut Remarks) -> Self {
        let table = &columns.single;
        let mut counts = BTreeMap::<usize, usize>::new();
        table.body().for_each(|row| *counts.entry(row.width()).or_default() += 1);
        let usual_width = counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(width, _)| width);
        let header = table.header().filter(|_| matches!(format, Format::Text { .. }));
        let samples = table.samples(Field::PARTS.iter().filter_map(|field| table.fields.get(field).copied()));
        let question = |column| (column, Question::of(&table.column(column).header));
        Self {
            columns,
            widths: header.map(Row::width).zip(usual_width),
            lengths: samples
                .iter()
                .filter_map(|(&column, cells)| Some((column, usual_length(cells)?)))
                .collect(),
            statuses: columns.of(Field::Status).map(question).collect(),
            has_details: table.body().filter(|row| row.cells().len() > 1).count() * 2 > table.body().len(),
            remarks,
        }
    }

    /// An error says what is wrong with the row.
    fn read(&mut self, row: Row<'_>) -> Result<Reading, String> {
        let (columns, table) = (self.columns, &self.columns.single);
        let name = table.text(row, Field::Name).filter(|name| !is_nothing(name));
        let account = table.text(row, Field::Iban).or(table.text(row, Field::Account));
        let has_an_account = account.is_some_and(|text| account::digits(text) >= MIN_DIGITS_APART);
        let heading = table.header().and_then(|header| table.text(header, Field::Name));
        let is_a_header = |name| Some(name) == heading || vocabulary::heads_the_names(name);
        let name = match name {
            Some(name) if is_a_header(name) && !has_an_account => return Ok(Reading::Skip("a header")),
            Some(name) if is_a_footer(name) && !has_an_account => {
                return Ok(Reading::Skip("a total or a footer"));
            }
            Some(name) => name,
            None if has_an_account => return Err("the row has an account and no name".into()),
            None => return Ok(Reading::Skip("no name")),
        };
        self.ensure_sound(row)?;
        let texts = |field| columns.of(field).filter_map(move |column| row.shown(column));
        let aliases = texts(Field::Alias).flat_map(split_aliases);
        let parts = texts(Field::Address).flat_map(str::lines).map(|part| part.trim_end_matches([',', ' ']));
        let address =
            Vec::from_iter(parts.filter(|part| !is_one_of(part, ", n a, null")).map(one_line)).join(", ");
        let supplier = Supplier {
            line: row.line(),
            name: one_line(name),
            aliases: aliases.filter(|alias| !is_nothing(alias)).map(one_line).collect(),
            accounts: self.accounts(row)?,
            address: Some(address).filter(|address| !address.is_empty()),
            status: self.status(row),
            notices: Vec::new(),
        };
        if supplier.accounts.iter().chain(&supplier.address).any(|text| text.len() > MAX_LINE_BYTES) {
            return Err(format!("the account or the address is longer than {MAX_LINE_BYTES} bytes"));
        }
        self.note_doubts(row, &supplier);
        Ok(Reading::Supplier(supplier))
    }

    /// Refuses now what would otherwise fail halfway through an import, or put the wrong cell in the register.
    fn ensure_sound(&self, row: Row<'_>) -> Result<(), String> {
        if let Some((header, usual)) = self.widths {
            let spills = row.cells().next_back().is_some_and(|cell| cell.column >= header);
            if spills || row.width() > header.max(usual) {
                return Err("the row has more cells than the header, so a separator lacks quotes".into());
            }
        }
        for (field, cell) in self.columns.cells(row) {
            let problem = match cell.text {
                _ if cell.is_uncomputed => "is a formula with no stored value".into(),
                text if text.contains('\0') => "holds a NUL character".into(),
                text if text.len() > MAX_LINE_BYTES => format!("is longer than {MAX_LINE_BYTES} bytes"),
                text => match account::damage(field, text) {
                    Some(damage) => damage.into(),
                    None => continue,
                },
            };
            return Err(format!("{field} {:?} {problem}", excerpt(cell.text)));
        }
        Ok(())
    }

    fn accounts(&self, row: Row<'_>) -> Result<Vec<String>, String> {
        let table = &self.columns.single;
        let given = |field| table.text(row, field).filter(|text| !is_no_account(text));
        let (cell, whole) = match (given(Field::Iban), given(Field::Account)) {
            (Some(iban), _) => (iban, Some(iban.to_owned())),
            (None, Some(number)) => (number, account::of(row, table)),
            (None, None) => return Ok(Vec::new()),
        };
        if account::digits(cell) == 0 && !cell.contains('@') {
            return Err(format!("account {:?} has no number in it", excerpt(cell)));
        }
        let split = |separators: &[char]| {
            Vec::from_iter(cell.split(separators).map(one_line).filter(|it| !it.is_empty()))
        };
        let (ibans, numbers) = (split(&[';', '|', ',', '\n']), split(&[';', '|']));
        let is_whole = |number: &String| account::digits(number) >= MIN_DIGITS_APART;
        match numbers.len() {
            _ if ibans.len() > 1 && ibans.iter().all(|iban| account::is_like_an_iban(iban)) => Ok(ibans),
            0 | 1 => Ok(whole.as_deref().map(one_line).into_iter().collect()),
            _ if numbers.iter().all(is_whole) && table.cell(row, Field::BankCode).is_none() => Ok(numbers),
            _ => Err(format!("{:?} may be several accounts, and then each needs a row", excerpt(cell))),
        }
    }

    /// The strictest that any of its columns gives.
    fn status(&mut self, row: Row<'_>) -> Status {
        let mut strictest = Status::Active;
        for &(column, question) in &self.statuses {
            let Some(text) = row.text(column) else { continue };
            match question.answered(text) {
                Some(status) => strictest = strictest.max(status),
                None => {
                    let (column, text) = (self.columns.single.column(column), excerpt(text));
                    self.remarks.doubt(row.line(), format!("read as active, though {column} says {text:?}"));
                }
            }
        }
        strictest
    }

    fn note_doubts(&mut self, row: Row<'_>, supplier: &Supplier) {
        let table = &self.columns.single;
        let mut doubt = |holds: bool, what: &str| {
            if holds {
                self.remarks.doubt(row.line(), what);
            }
        };
        doubt(row.is_hidden(), "read as a supplier, though the sheet hides the row");
        doubt(
            self.has_details && row.cells().len() == 1,
            "read as a supplier, though the row has only a name",
        );
        doubt(!supplier.name.contains(char::is_alphabetic), "the name has no letter in it");
        doubt(
            supplier.accounts.iter().any(|it| likeness::is_invalid_account(it)),
            "the account fails its check digits",
        );
        let is_a_bare_number = table.cell(row, Field::Account).and_then(length_of_number).is_some();
        doubt(
            self.columns.may_hold_codes && is_a_bare_number && table.cell(row, Field::Iban).is_none(),
            "read as a bank account, though it has no bank code and may be an account of the books; \
             --map account= leaves it out",
        );
        for &(column, usual) in self.lengths.iter().filter(|_| !supplier.accounts.is_empty()) {
            let shown = row.cell(column).and_then(length_of_number).and(row.shown(column));
            if shown.is_some_and(|number| number.len() < usual) {
                let what = "is shorter here than in the other rows, and may have lost its leading zeros";
                doubt(true, &format!("{} {what}", table.column(column)));
            }
        }
    }
}

/// A line break only wraps a name, and `&amp;` is inside one. A piece such as "Sons" would link unrelated suppliers.
fn split_aliases(cell: &str) -> impl Iterator<Item = &str> {
    let has_entities = cell.contains("&amp;");
    cell.split(move |c| c == '|' || (c == ';' && !has_entities))
}

/// With each stretch of spaces and line breaks as one space.
fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn is_nothing(text: &str) -> bool {
    is_one_of(text.trim_start_matches('#'), NOTHING) || normalise(text).is_empty()
}

fn is_no_account(text: &str) -> bool {
    is_nothing(text) || is_one_of(text, NO_ACCOUNT) || text.chars().all(|c| "0- ".contains(c))
}

fn is_a_footer(name: &str) -> bool {
    let words = words(name);
    let belongs =
        |word: &String| is_in(FOOTER, word) || is_in(IN_A_FOOTER, word) || word.parse::<u32>().is_ok();
    words.iter().any(|word| is_in(FOOTER, word)) && words.iter().all(belongs)
}

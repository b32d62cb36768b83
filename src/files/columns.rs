//! Decides which row is a table's header, and which column holds each field, for lists and statements alike.
//!
//! A column that the user names comes first. Then each field takes the free column whose header names it best and
//! whose cells suit it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::amount::Amount;
use super::header::{self, Likeness, SEARCHED_ROWS};
use super::table::{Cell, Row, Table};

/// A header of this rank could mean something else, so it counts only if the cells below it suit the field.
pub(crate) const VAGUE: usize = 100;

/// How many of a column's cells it is judged by.
const SAMPLED_CELLS: usize = 1000;

/// What the columns of one kind of table can hold.
pub(crate) trait Field: Copy + Ord + fmt::Display + 'static {
    /// In the order in which they take a column.
    const IN_ORDER: &'static [Self];
    /// A table has a column for at least one field of each of these groups.
    const NEEDED: &'static [&'static [Self]];

    /// The fields that a header may name, and how surely: the lowest rank is the surest.
    fn named_by(header: &str) -> Vec<(Self, usize)>;

    /// Whether a cell can be read as this field.
    fn fits(self, cell: Cell<'_>) -> bool;

    /// Whether a column that starts with these cells is likely to hold this field.
    fn suits(self, cells: &[Cell<'_>]) -> bool {
        cells.iter().any(|&cell| self.fits(cell))
    }

    /// Whether a row whose cells fit the fields could be a record, and so is no header.
    fn may_be_a_record(_row: Row<'_>) -> bool {
        true
    }

    /// Whether the wrong column would change who is paid or how much. A tie is then an error, and not a notice.
    fn moves_money(self) -> bool;
}

/// The column of a field: a header, a number from 1, or the empty text for no column.
pub(crate) type Map<F> = BTreeMap<F, String>;

/// A column of a table.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its place, from 1.
    pub number: usize,
    /// Its header, trimmed. Empty if it has none.
    pub header: String,
}

impl Column {
    pub(crate) fn headed(cell: Cell<'_>) -> Self {
        Self { number: cell.column + 1, header: cell.text.to_owned() }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.header.as_str() {
            "" => write!(f, "column {}", self.number),
            header => write!(f, "{:?} (column {})", super::excerpt(header), self.number),
        }
    }
}

/// Why the columns could not be told. `line` is the header's.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ColumnError<F: fmt::Display> {
    #[error("line {line}: no column looks like the {field}; pass --map {field}=COLUMN with one of {}", listed(.columns))]
    Missing { line: u32, field: F, columns: Vec<Column> },

    #[error("line {line}: the {field} could be in any of {}; pass --map {field}=COLUMN", listed(.columns))]
    Several { line: u32, field: F, columns: Vec<Column> },

    #[error("line {line}: {name:?} does not name one column; pass the header or number of one of {}", listed(.columns))]
    Unknown { line: u32, name: String, columns: Vec<Column> },
}

fn listed(columns: &[Column]) -> String {
    const SHOWN: usize = 40;
    let more = (columns.len() > SHOWN).then(|| "…".to_owned());
    columns.iter().take(SHOWN).map(Column::to_string).chain(more).collect::<Vec<_>>().join(", ")
}

/// How much a row looks like the header of a table with these fields.
pub(crate) fn likeness<F: Field>(row: Row<'_>, map: &Map<F>) -> Likeness {
    let mut fields: BTreeSet<F> =
        row.cells().flat_map(|cell| F::named_by(cell.text)).map(|it| it.0).collect();
    for (field, name) in map {
        let named = header::columns_named(row, name).first().and_then(|&column| row.cell(column));
        if named.is_some_and(|cell| cell.text == name || !is_figure(cell)) {
            fields.insert(*field);
        }
    }
    // `Supplier,All,Total,1200.00` sums up an export, and heads nothing. A year may head a column.
    let has_figures = row.cells().any(|cell| is_figure(cell) && cell.text.contains(['.', ',']));
    let is_named = F::NEEDED.iter().all(|group| group.iter().any(|field| fields.contains(field)));
    // One telling word is as likely to be in a title.
    let has_several = fields.len() > 1 && row.cells().len() > 1;
    Likeness { complete: is_named && !has_figures && has_several, known: fields.len() }
}

fn is_figure(cell: Cell<'_>) -> bool {
    cell.text.contains(|c: char| ('1'..='9').contains(&c)) && Amount::of(cell).is_some()
}

/// A table, and where its fields are. Columns count from 0.
#[derive(Debug)]
pub(crate) struct Columns<F> {
    pub table: Table,
    /// The header, or else the first record.
    top: usize,
    /// A table whose columns are given by number need not have one.
    has_header: bool,
    pub fields: BTreeMap<F, usize>,
    /// The choices that a person should check.
    pub notices: Vec<String>,
}

impl<F: Field> Columns<F> {
    /// `table` has at least one row.
    pub fn find(table: Table, map: &Map<F>) -> Result<Self, ColumnError<F>> {
        let likeliest = header::find(&table, &|row| likeness(row, map)).unwrap_or(table.row(0));
        let is_named = likeliest.cells().filter(|cell| !F::named_by(cell.text).is_empty()).count() > 1;
        let (has_header, top) = match first_record_by_numbers(&table, map) {
            Some(first) if first == likeliest.index() || (first < likeliest.index() && !is_named) => {
                (false, first)
            }
            _ => (true, likeliest.index()),
        };
        let mut columns = Self { table, top, has_header, fields: BTreeMap::new(), notices: Vec::new() };
        for (&field, name) in map.iter().filter(|(_, name)| !name.is_empty()) {
            let column = columns.named(name)?;
            columns.fields.insert(field, column);
        }
        for &field in F::IN_ORDER.iter().filter(|field| !map.contains_key(field)) {
            columns.recognise(field)?;
        }
        match F::NEEDED.iter().find(|group| !group.iter().any(|&field| columns.has(field))) {
            Some(group) => Err(columns.missing(group[0])),
            None => Ok(columns),
        }
    }

    pub fn missing(&self, field: F) -> ColumnError<F> {
        ColumnError::Missing { line: self.line(), field, columns: self.choices() }
    }

    /// The column that a user means by a header, or by a number from 1.
    pub fn named(&self, name: &str) -> Result<usize, ColumnError<F>> {
        let found = match self.header() {
            Some(header) => header::columns_named(header, name),
            None => header::column_number(name).into_iter().collect(),
        };
        match found[..] {
            [column] => Ok(column),
            _ => Err(ColumnError::Unknown { line: self.line(), name: name.into(), columns: self.choices() }),
        }
    }

    fn choices(&self) -> Vec<Column> {
        self.table.row(self.top).cells().map(Column::headed).collect()
    }

    fn recognise(&mut self, field: F) -> Result<(), ColumnError<F>> {
        let mut best = self.candidates(field);
        if best.len() > 1 && field.moves_money() {
            return Err(ColumnError::Several { line: self.line(), field, columns: best });
        }
        // By name and not by place, so that the order of the columns cannot change a row's identity.
        best.sort_by_key(|column| header::words(&column.header));
        if let [chosen, other, ..] = &best[..] {
            let advice = format!("--map {field}=COLUMN changes that");
            self.notice(&format!("the {field} is read from {chosen}, not {other}; {advice}"));
        }
        self.fields.extend(best.first().map(|column| (field, column.number - 1)));
        Ok(())
    }

    /// The free columns whose headers name a field equally well, if possible with cells that suit it.
    fn candidates(&self, field: F) -> Vec<Column> {
        let rank =
            |cell: Cell<'_>| F::named_by(cell.text).into_iter().find(|it| it.0 == field).map(|it| it.1);
        let named = Vec::from_iter(self.unused().filter_map(|cell| Some((rank(cell)?, cell))));
        let samples = self.samples(named.iter().map(|(_, cell)| cell.column));
        let ranked = named.into_iter().filter_map(|(rank, cell)| {
            let suits = field.suits(&samples[&cell.column]);
            (suits || rank < VAGUE).then_some(((!suits, rank), cell))
        });
        let ranked = Vec::from_iter(ranked);
        let best = ranked.iter().map(|(rank, _)| *rank).min();
        ranked
            .into_iter()
            .filter(|(rank, _)| Some(*rank) == best)
            .map(|(_, cell)| Column::headed(cell))
            .collect()
    }

    /// The first cells of some columns, gathered in one pass however many the columns are.
    pub fn samples(&self, columns: impl Iterator<Item = usize>) -> BTreeMap<usize, Vec<Cell<'_>>> {
        let mut samples: BTreeMap<_, _> = columns.map(|column| (column, Vec::new())).collect();
        let (mut unfilled, mut cells) = (samples.len(), self.body().flat_map(Row::cells));
        while unfilled > 0
            && let Some(cell) = cells.next()
        {
            if let Some(sample) = samples.get_mut(&cell.column).filter(|it| it.len() < SAMPLED_CELLS) {
                sample.push(cell);
                unfilled -= usize::from(sample.len() == SAMPLED_CELLS);
            }
        }
        samples
    }

    /// Whether a whole amount is followed by a figure with cents in a column of text. That is all that an unquoted
    /// `1,250.00` leaves in a row whose last cell was empty and cut off.
    pub fn spills_into_text(&self, row: Row<'_>, amount: Cell<'_>) -> bool {
        const TEXTS: &str =
            "reference ref memo note notes description details text narrative comment comments remarks";
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let figure = row.text(amount.column + 1).and_then(|text| text.split_once('.'));
        is_digits(amount.text.trim_start_matches(['-', '£', '$', '€']))
            && figure.is_some_and(|(whole, cents)| is_digits(whole) && is_digits(cents) && cents.len() == 2)
            && header::has_word(&self.column(amount.column + 1).header, TEXTS)
    }

    /// Notes something about the header.
    pub fn notice(&mut self, what: &str) {
        self.notices.push(format!("line {}: {what}", self.line()));
    }

    pub fn header(&self) -> Option<Row<'_>> {
        self.has_header.then(|| self.table.row(self.top))
    }

    /// The header's line, or else the first record's.
    pub fn line(&self) -> u32 {
        self.table.row(self.top).line()
    }

    /// The headers of the columns that hold no field.
    pub fn unused(&self) -> impl Iterator<Item = Cell<'_>> {
        self.header().into_iter().flat_map(|header| self.others(header))
    }

    /// The cells of a row that hold no field.
    pub fn others<'a>(&self, row: Row<'a>) -> impl Iterator<Item = Cell<'a>> {
        row.cells().filter(|cell| !self.fields.values().any(|&taken| taken == cell.column))
    }

    /// The rows below the header.
    pub fn body(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.table.rows().skip(if self.has_header { self.top + 1 } else { 0 })
    }

    pub fn has(&self, field: F) -> bool {
        self.fields.contains_key(&field)
    }

    pub fn cell<'a>(&self, row: Row<'a>, field: F) -> Option<Cell<'a>> {
        row.cell(*self.fields.get(&field)?)
    }

    pub fn text<'a>(&self, row: Row<'a>, field: F) -> Option<&'a str> {
        self.cell(row, field).map(|cell| cell.text)
    }

    /// A column, as people are told of it.
    pub fn column(&self, column: usize) -> Column {
        let header = self.header().and_then(|header| header.text(column));
        Column { number: column + 1, header: header.unwrap_or_default().to_owned() }
    }

    pub fn column_of(&self, field: F) -> Option<Column> {
        self.fields.get(&field).map(|&column| self.column(column))
    }
}

/// The index of the first row that is a record, if all that a table needs is given by number.
fn first_record_by_numbers<F: Field>(table: &Table, map: &Map<F>) -> Option<usize> {
    let is_record = |row: &Row<'_>| {
        let is_there = |&field: &F| {
            let column = map.get(&field).and_then(|name| header::column_number(name));
            column.and_then(|column| row.cell(column)).is_some_and(|cell| field.fits(cell))
        };
        F::NEEDED.iter().all(|group| group.iter().any(is_there)) && F::may_be_a_record(*row)
    };
    table.rows().take(SEARCHED_ROWS).find(is_record).map(Row::index)
}

/// Not a number, and not a code such as `V0042`.
pub(super) fn is_name(text: &str) -> bool {
    text.contains(char::is_alphabetic) && (text.contains(' ') || !text.contains(char::is_numeric))
}

/// The length of a cell that holds nothing but digits.
pub(super) fn length_of_number(cell: Cell<'_>) -> Option<usize> {
    cell.text.bytes().all(|byte| byte.is_ascii_digit()).then_some(cell.text.len())
}

/// The length that two in three of a column's cells have as numbers, if at least two do.
pub(super) fn usual_length(cells: &[Cell<'_>]) -> Option<usize> {
    let mut counts = BTreeMap::new();
    for length in cells.iter().filter_map(|&cell| length_of_number(cell)) {
        *counts.entry(length).or_insert(0) += 1;
    }
    counts.into_iter().find(|&(_, count)| count > 1 && count * 3 >= cells.len() * 2).map(|(length, _)| length)
}

//! Decides which row is a list's header, and which column holds each field.

use std::collections::{BTreeMap, BTreeSet};

use super::{Column, Field, ListError, Options, Remarks, vocabulary};
use crate::files::TableError;
use crate::files::amount::Amount;
use crate::files::date::Date;
use crate::files::header::{self, Likeness, SEARCHED_ROWS};
use crate::files::table::{Cell, Row, Table};

const REQUIRED: [Field; 2] = [Field::Amount, Field::Payee];

/// How much a row looks like the header of a payment list.
pub(super) fn likeness(row: Row<'_>, options: &Options) -> Likeness {
    let meanings = row.cells().filter_map(|cell| vocabulary::meaning(cell.text));
    let mut fields: BTreeSet<_> = meanings.map(|(field, _)| field).collect();
    for (field, name) in &options.map {
        let named = header::columns_named(row, name).first().and_then(|&column| row.cell(column));
        if named.is_some_and(|cell| cell.text == name || !is_value(cell)) {
            fields.insert(*field);
        }
    }
    // `Supplier,All,Total,1200.00` sums up an export, and heads nothing. A year may head a column.
    let has_values = row.cells().any(|cell| is_value(cell) && cell.text.contains(['.', ',']));
    let is_named = REQUIRED.iter().all(|field| fields.contains(field));
    Likeness { complete: is_named && !has_values && row.cells().len() > 1, known: fields.len() }
}

fn is_value(cell: Cell<'_>) -> bool {
    cell.text.contains(|c: char| ('1'..='9').contains(&c)) && Amount::of(cell).is_some()
}

/// Where a list's fields and labels are. Columns count from 0.
#[derive(Debug)]
pub(super) struct Columns {
    /// The header's index among the rows. A list whose columns are given by number need not have one.
    pub header: Option<usize>,
    pub fields: BTreeMap<Field, usize>,
    pub labels: BTreeMap<String, usize>,
    /// Each column's header, made unique.
    names: BTreeMap<usize, String>,
}

impl Columns {
    pub fn find(table: &Table, options: &Options, remarks: &mut Remarks) -> Result<Self, ListError> {
        let top = header::find(table, &|row| likeness(row, options)).ok_or(TableError::Empty)?;
        let first_payment = first_payment_by_numbers(table, options).filter(|row| row.index() <= top.index());
        let is_named = top.cells().filter_map(|cell| vocabulary::meaning(cell.text)).count() > 1;
        let (header, top) = match first_payment {
            Some(row) if row.index() == top.index() || !is_named => (None, row),
            _ => (Some(top.index()), top),
        };
        let names = if header.is_some() { unique_names(top) } else { BTreeMap::new() };
        let mut columns = Self { header, fields: BTreeMap::new(), labels: BTreeMap::new(), names };
        for (&field, name) in options.map.iter().filter(|(_, name)| !name.is_empty()) {
            columns.fields.insert(field, columns.named(top, name)?);
        }
        for (label, name) in &options.labels {
            columns.labels.insert(label.clone(), columns.named(top, name)?);
        }
        for field in Field::ALL {
            if header.is_some() && !options.map.contains_key(&field) {
                columns.recognise(field, table, top, remarks)?;
            }
            if REQUIRED.contains(&field) && !columns.fields.contains_key(&field) {
                return Err(ListError::MissingColumn { line: top.line(), field, columns: all_of(top) });
            }
        }
        columns.ensure_filled(table, top.line())?;
        Ok(columns)
    }

    /// A failed export must not pass for a run with nothing to pay.
    fn ensure_filled(&self, table: &Table, line: u32) -> Result<(), ListError> {
        if self.body(table).len() == 0 {
            return Err(ListError::NoRows { line });
        }
        let is_empty = |&field: &Field| self.body(table).all(|row| self.cell(row, field).is_none());
        REQUIRED
            .into_iter()
            .find(is_empty)
            .map_or(Ok(()), |field| Err(ListError::EmptyColumn { line, field }))
    }

    /// The rows below the header.
    pub fn body<'a>(&self, table: &'a Table) -> impl ExactSizeIterator<Item = Row<'a>> + Clone + use<'a> {
        table.rows().skip(self.header.map_or(0, |header| header + 1))
    }

    pub fn cell<'a>(&self, row: Row<'a>, field: Field) -> Option<Cell<'a>> {
        row.cell(*self.fields.get(&field)?)
    }

    pub fn text<'a>(&self, row: Row<'a>, field: Field) -> Option<&'a str> {
        self.cell(row, field).map(|cell| cell.text)
    }

    /// A column's header, or else its number.
    pub fn name(&self, column: usize) -> String {
        self.names.get(&column).cloned().unwrap_or_else(|| format!("column {}", column + 1))
    }

    fn named(&self, top: Row<'_>, name: &str) -> Result<usize, ListError> {
        let found = match self.header {
            Some(_) => header::columns_named(top, name),
            None => header::column_number(name).into_iter().collect(),
        };
        match found[..] {
            [column] => Ok(column),
            _ => Err(ListError::UnknownColumn { line: top.line(), name: name.into(), columns: all_of(top) }),
        }
    }

    /// Gives a field the column whose header names it best. A tie over where money goes is an error.
    fn recognise(
        &mut self,
        field: Field,
        table: &Table,
        header: Row<'_>,
        remarks: &mut Remarks,
    ) -> Result<(), ListError> {
        let mut best = self.candidates(field, table, header);
        if best.len() > 1 && matches!(field, Field::Amount | Field::Payee | Field::Account | Field::Currency)
        {
            let columns = best.into_iter().map(Column::headed).collect();
            return Err(ListError::SeveralColumns { line: header.line(), field, columns });
        }
        // By name and not by place, so that the order of the columns cannot change a row's identity.
        best.sort_by_key(|cell| header::words(cell.text));
        if let [chosen, other, ..] = best[..] {
            let (chosen, other) = (Column::headed(chosen), Column::headed(other));
            let what =
                format!("the {field} is read from {chosen}, not {other}; --map {field}=COLUMN changes that");
            remarks.notice(&[header.line()], &what);
        }
        self.fields.extend(best.first().map(|cell| (field, cell.column)));
        Ok(())
    }

    /// The free columns whose headers name a field equally well, if possible with fitting values below.
    fn candidates<'a>(&self, field: Field, table: &Table, header: Row<'a>) -> Vec<Cell<'a>> {
        let free = header.cells().filter(|cell| !self.fields.values().any(|&taken| taken == cell.column));
        let ranked = free.filter_map(|cell| {
            let (_, rank) = vocabulary::meaning(cell.text).filter(|&(meant, _)| meant == field)?;
            // No header outranks another for the amount: `Net` beside `Total` is for a person to settle.
            Some((if field == Field::Amount { 0 } else { rank }, cell))
        });
        let ranked: Vec<_> = ranked.collect();
        let unfit = self.unfit(field, table, ranked.iter().map(|(_, cell)| cell.column).collect());
        let ranked = ranked.into_iter().map(|(rank, cell)| ((unfit.contains(&cell.column), rank), cell));
        let best = ranked.clone().map(|(rank, _)| rank).min();
        ranked.filter(|&(rank, _)| Some(rank) == best).map(|(_, cell)| cell).collect()
    }

    /// Those of the columns in which no value fits the field, found in one pass however many they are.
    fn unfit(&self, field: Field, table: &Table, mut columns: BTreeSet<usize>) -> BTreeSet<usize> {
        let fits = |value: Cell<'_>| match field {
            Field::Amount => Amount::of(value).is_some(),
            Field::Date => Date::parse(value.text).is_some(),
            // Some systems head the supplier's number `Supplier`, and its name `Supplier(T)`.
            Field::Payee => value.text.contains(char::is_alphabetic),
            _ => true,
        };
        let mut cells = self.body(table).flat_map(Row::cells);
        while !columns.is_empty()
            && let Some(cell) = cells.next()
        {
            if columns.contains(&cell.column) && fits(cell) {
                columns.remove(&cell.column);
            }
        }
        columns
    }
}

/// The first row that is a payment, if the amount and the payee are both given by number.
fn first_payment_by_numbers<'a>(table: &'a Table, options: &Options) -> Option<Row<'a>> {
    let number = |field| header::column_number(options.map.get(&field)?);
    let (amount, payee) = (number(Field::Amount)?, number(Field::Payee)?);
    let is_payment = |row: &Row<'_>| row.cell(payee).is_some() && row.cell(amount).is_some_and(is_value);
    table.rows().take(SEARCHED_ROWS).find(is_payment)
}

fn all_of(header: Row<'_>) -> Vec<Column> {
    header.cells().map(Column::headed).collect()
}

fn unique_names(header: Row<'_>) -> BTreeMap<usize, String> {
    let mut seen = BTreeSet::new();
    let name = |cell: Cell<'_>| match seen.insert(cell.text.to_owned()) {
        true => (cell.column, cell.text.to_owned()),
        false => (cell.column, format!("{} (column {})", cell.text, cell.column + 1)),
    };
    header.cells().map(name).collect()
}

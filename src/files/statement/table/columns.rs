//! Finds which column of a statement's table holds what.

use std::collections::BTreeMap;

use super::vocabulary;
use crate::files::date::Date;
use crate::files::header::{self, Likeness};
use crate::files::statement::{Field, Options, Side, StatementError};
use crate::files::table::{Cell, Row, Table};
use crate::files::{TableError, quoted};

pub(super) struct Columns<'a> {
    /// `None` if the first row is already an entry.
    pub header: Option<Row<'a>>,
    pub body: Vec<Row<'a>>,
    pub fields: BTreeMap<Field, usize>,
}

pub(super) fn likeness(row: Row<'_>, options: &Options) -> Likeness {
    let known: Vec<_> = row.cells().filter_map(|cell| vocabulary::meaning(cell.text)).collect();
    let has = |field| match options.map.get(&field) {
        Some(name) => !header::columns_named(row, name).is_empty(),
        None => known.iter().any(|&(named, _)| named == field),
    };
    Likeness { complete: has(Field::Date) && (has(Field::Amount) || has(Field::Debit)), known: known.len() }
}

impl<'a> Columns<'a> {
    pub fn find(table: &'a Table, options: &Options) -> Result<Self, StatementError> {
        let header = header::find(table, &|row| likeness(row, options)).ok_or(TableError::Empty)?;
        let mut fields = BTreeMap::new();
        for (_, field) in Field::NAMED {
            let column = match options.map.get(&field) {
                Some(name) => mapped(header, name)?,
                None => recognised(header, field)?,
            };
            fields.extend(column.map(|column| (field, column)));
        }
        let is_entry = fields.get(&Field::Date).and_then(|&at| Date::parse(header.text(at)?)).is_some();
        let is_repeat = |row: &Row<'_>| !is_entry && texts(*row).eq(texts(header));
        let body = table.rows().skip(header.index() + usize::from(!is_entry)).filter(|row| !is_repeat(row));
        let mut columns = Self { header: (!is_entry).then_some(header), body: body.collect(), fields };
        columns.choose_amounts(options);
        let missing =
            |field| StatementError::MissingColumn { line: header.line(), field, headers: listed(header) };
        match (columns.has(Field::Amount) || columns.has(Field::Debit), columns.has(Field::Date)) {
            (false, _) => Err(missing(Field::Amount)),
            (_, false) => Err(missing(Field::Date)),
            _ => Ok(columns),
        }
    }

    /// Keeps one of the ways to give an amount: two columns, one with a side beside it, or one with a sign.
    fn choose_amounts(&mut self, options: &Options) {
        let is_mapped = |field| options.map.get(&field).is_some_and(|name| !name.is_empty());
        let has_pair = self.has(Field::Debit) && self.has(Field::Credit) && !is_mapped(Field::Amount);
        if has_pair || is_mapped(Field::Debit) || !self.has(Field::Amount) {
            self.fields.retain(|field, _| !matches!(field, Field::Amount | Field::Side));
            return;
        }
        self.fields.retain(|field, _| !matches!(field, Field::Debit | Field::Credit));
        if !self.has(Field::Side) && !options.map.contains_key(&Field::Side) && options.debits.is_none() {
            self.fields.extend(self.column_of_sides().map(|column| (Field::Side, column)));
        }
    }

    /// Sides go by headers as vague as `Type`, so beside unsigned amounts their column is told by what it holds.
    fn column_of_sides(&self) -> Option<usize> {
        let is_entry = |row: &&Row<'a>| {
            self.text(**row, Field::Date).and_then(Date::parse).is_some()
                && self.text(**row, Field::Amount).is_some()
        };
        let entries: Vec<_> = self.body.iter().filter(is_entry).copied().collect();
        if entries.iter().any(|&row| self.amounts(row).any(|cell| cell.text.contains(['-', '(']))) {
            return None;
        }
        // A dash is as often a way to leave a cell blank, and a column of `C` alone may mean "cleared".
        let side =
            |row: &Row<'_>, column| row.text(column).filter(|&text| text != "-").and_then(vocabulary::side);
        entries.first()?.cells().map(|cell| cell.column).find(|&column| {
            entries.iter().all(|row| side(row, column).is_some())
                && entries.iter().any(|row| side(row, column) == Some(Side::Debit))
        })
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields.contains_key(&field)
    }

    pub fn cell(&self, row: Row<'a>, field: Field) -> Option<Cell<'a>> {
        row.cell(*self.fields.get(&field)?)
    }

    pub fn text(&self, row: Row<'a>, field: Field) -> Option<&'a str> {
        self.cell(row, field).map(|cell| cell.text)
    }

    /// The cells that hold the row's amount.
    pub fn amounts(&self, row: Row<'a>) -> impl Iterator<Item = Cell<'a>> {
        [Field::Amount, Field::Debit, Field::Credit]
            .into_iter()
            .filter_map(move |field| self.cell(row, field))
    }

    /// The cells of no field, which describe the entry.
    pub fn others(&self, row: Row<'a>) -> impl Iterator<Item = &'a str> {
        row.cells().filter(|cell| !self.fields.values().any(|&at| at == cell.column)).map(|cell| cell.text)
    }

    pub fn describe(&self) -> String {
        let describe = |(field, &at): (&Field, &usize)| match self.header.and_then(|header| header.text(at)) {
            Some(header) => format!("{field} in {header:?}"),
            None => format!("{field} in column {}", at + 1),
        };
        self.fields.iter().map(describe).collect::<Vec<_>>().join(", ")
    }
}

fn mapped(header: Row<'_>, name: &str) -> Result<Option<usize>, StatementError> {
    match *header::columns_named(header, name).as_slice() {
        _ if name.is_empty() => Ok(None),
        [column] => Ok(Some(column)),
        _ => Err(StatementError::UnknownColumn {
            line: header.line(),
            name: name.into(),
            headers: listed(header),
        }),
    }
}

fn recognised(header: Row<'_>, field: Field) -> Result<Option<usize>, StatementError> {
    let rank = |cell: Cell<'_>| vocabulary::meaning(cell.text).filter(|&(named, _)| named == field);
    let Some(best) = header.cells().filter_map(rank).min() else { return Ok(None) };
    let cells: Vec<_> = header.cells().filter(|&cell| rank(cell) == Some(best)).collect();
    if cells.len() > 1 && matches!(field, Field::Amount | Field::Debit | Field::Credit | Field::Side) {
        let headers: Vec<_> = cells.iter().map(|cell| cell.text.to_owned()).collect();
        return Err(StatementError::SeveralColumns { line: header.line(), field, headers: quoted(&headers) });
    }
    Ok(cells.first().map(|cell| cell.column))
}

fn texts(row: Row<'_>) -> impl Iterator<Item = &str> {
    row.cells().map(|cell| cell.text)
}

fn listed(header: Row<'_>) -> String {
    quoted(&texts(header).take(40).map(|text| text.chars().take(60).collect()).collect::<Vec<_>>())
}

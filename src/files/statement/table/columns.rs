//! Where a statement's fields are, and which of the ways to give an amount it uses.

use super::vocabulary;
use crate::files::amount::{Amount, Sign};
use crate::files::columns::{self, Columns};
use crate::files::date::Date;
use crate::files::header::has_word;
use crate::files::statement::{Field, Options, StatementError};
use crate::files::table::{Cell, Row, Table};

const AMOUNTS: [Field; 3] = [Field::Amount, Field::Debit, Field::Credit];

impl columns::Field for Field {
    const IN_ORDER: &'static [Self] = &Self::ALL;
    const NEEDED: &'static [&'static [Self]] = &[&AMOUNTS, &[Self::Date]];

    fn named_by(header: &str) -> Vec<(Self, usize)> {
        vocabulary::meanings(header)
    }

    fn fits(self, cell: Cell<'_>) -> bool {
        match self {
            Self::Date => Date::parse(cell.text).is_some(),
            Self::Amount | Self::Debit | Self::Credit | Self::Balance | Self::Fee | Self::Ordered => {
                Amount::of(cell).is_some()
            }
            Self::Currency | Self::OrderedCurrency => Sign::parse(cell.text).is_some(),
            Self::Status => vocabulary::is_booked(cell.text) || vocabulary::is_unbooked(cell.text),
            _ => true,
        }
    }

    fn suits(self, cells: &[Cell<'_>]) -> bool {
        // An unreadable fee stops the file, so a column is taken for fees only if it holds nothing else.
        let must_all_fit = self == Self::Fee;
        cells.iter().any(|&cell| self.fits(cell))
            && (!must_all_fit || cells.iter().all(|&cell| self.fits(cell)))
    }

    fn moves_money(self) -> bool {
        matches!(self, Self::Amount | Self::Debit | Self::Credit | Self::Side)
    }
}

impl Columns<Field> {
    /// Keeps one of the ways to give an amount: two columns, or one that has a sign or a side beside it.
    pub(super) fn of_statement(table: Table, options: &Options) -> Result<Self, StatementError> {
        let mut columns = Self::find(table, &options.map)?;
        let is_mapped = |field| options.map.get(&field).is_some_and(|name| !name.is_empty());
        let has_pair = columns.has(Field::Debit) && columns.has(Field::Credit) && !is_mapped(Field::Amount);
        let dropped = match has_pair || is_mapped(Field::Debit) || !columns.has(Field::Amount) {
            true => [Field::Amount, Field::Side],
            false => [Field::Debit, Field::Credit],
        };
        columns.fields.retain(|field, _| !dropped.contains(field));
        // What was billed is in the account's currency, and not in that of the purchase.
        let is_billed =
            |field| columns.column_of(field).is_some_and(|it| has_word(&it.header, "billing billed"));
        if is_billed(Field::Amount) && !is_billed(Field::Currency) && !is_mapped(Field::Currency) {
            columns.fields.remove(&Field::Currency);
        }
        if !columns.has(Field::Amount) && !columns.has(Field::Debit) {
            return Err(columns.missing(Field::Amount).into());
        }
        Ok(columns)
    }

    /// The cells that hold the row's amount.
    pub(super) fn amounts<'a>(&self, row: Row<'a>) -> impl Iterator<Item = Cell<'a>> {
        AMOUNTS.into_iter().filter_map(move |field| self.cell(row, field))
    }

    pub(super) fn is_dated(&self, row: Row<'_>) -> bool {
        self.text(row, Field::Date).and_then(Date::parse).is_some()
    }

    /// The cells that describe an entry: all but its figures, its status and the other party's name.
    pub(super) fn description<'a>(&self, row: Row<'a>) -> impl Iterator<Item = &'a str> {
        use Field::*;
        let left_out = [Date, Amount, Debit, Credit, Side, Currency, Payee, Balance, Status, Fee];
        let left_out = left_out.map(|field| self.fields.get(&field).copied());
        row.cells().filter(move |cell| !left_out.contains(&Some(cell.column))).map(|cell| cell.text)
    }

    pub(super) fn describe(&self) -> String {
        let describe = |(field, &at): (&Field, &usize)| match self.header().and_then(|header| header.text(at))
        {
            Some(header) => format!("{field} in {header:?}"),
            None => format!("{field} in column {}", at + 1),
        };
        self.fields.iter().map(describe).collect::<Vec<_>>().join(", ")
    }
}

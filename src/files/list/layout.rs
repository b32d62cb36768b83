//! What was chosen to read a list, so that a person can check it.

use std::collections::BTreeMap;
use std::fmt;

use rust_decimal::Decimal;

use super::{Column, Debits, Field, ListError, Options};
use crate::files::amount::Amount;
use crate::files::columns::Columns;
use crate::files::{DateOrder, DecimalMark, Format, amount, date};

/// How a list was read. It displays as a few lines for people.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The encoding and separator, or the sheet.
    pub format: Format,
    /// The header's line, if the list has one.
    pub header_line: Option<u32>,
    /// Every column that has a header.
    pub headers: Vec<Column>,
    /// The column of each field that has one.
    pub columns: BTreeMap<Field, Column>,
    /// The decimal mark of amounts that are written as text.
    pub decimal: DecimalMark,
    /// The order of the dates, unless none needs one.
    pub dates: Option<DateOrder>,
    /// The sign of the amounts that are payments. The others are credits.
    pub debits: Debits,
}

impl Layout {
    pub(crate) const NO_REFERENCE: &str = "none, so an invoice that was paid before gets no warning";

    /// Settles, from all the rows that have a payee, how amounts and dates are spelled.
    pub(super) fn settle(
        columns: &Columns<Field>,
        format: Format,
        options: &Options,
    ) -> Result<Self, ListError> {
        let rows = columns.body().filter(|&row| columns.cell(row, Field::Payee).is_some());
        let cells = |field| rows.clone().filter_map(move |row| Some((row.line(), columns.cell(row, field)?)));
        let decimal = amount::decimal_mark(options.decimal, cells(Field::Amount))?;
        let days = cells(Field::Date).chain(cells(Field::Due));
        let dates = date::order(options.dates, days.map(|(line, cell)| (line, cell.text)))?;
        let values = cells(Field::Amount).filter_map(|(_, cell)| Amount::of(cell)?.value(decimal));
        let debits = options.debits.map_or_else(|| usual_sign(values), Ok)?;
        let header = columns.header();
        let headers = header.into_iter().flat_map(|row| row.cells()).map(Column::headed).collect();
        let columns = columns.fields.iter().map(|(&field, &at)| (field, columns.column(at))).collect();
        Ok(Self {
            format,
            header_line: header.map(|row| row.line()),
            headers,
            columns,
            decimal,
            dates,
            debits,
        })
    }
}

/// Some systems write what is owed as negative. Skipping those rows as credits would pay only the real credits.
fn usual_sign(values: impl Iterator<Item = Decimal>) -> Result<Debits, ListError> {
    let (mut negative, mut rows) = (0, 0);
    for value in values.filter(|value| !value.is_zero()) {
        (negative, rows) = (negative + usize::from(value.is_sign_negative()), rows + 1);
    }
    match negative > 2 && negative * 4 >= rows * 3 {
        true => Err(ListError::MostlyNegative { negative, rows }),
        false => Ok(Debits::Positive),
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<10} {}", "format", self.format)?;
        match self.header_line {
            Some(line) => write!(f, "\n{:<10} line {line}", "header")?,
            None => write!(f, "\n{:<10} none", "header")?,
        }
        for (field, column) in &self.columns {
            write!(f, "\n{field:<10} {column}")?;
            match (field, self.dates) {
                (Field::Amount, _) => write!(f, ", decimal {}, payments are {}", self.decimal, self.debits)?,
                (Field::Date | Field::Due, Some(order)) => write!(f, ", {order}")?,
                _ => {}
            }
        }
        if !self.columns.contains_key(&Field::Reference) {
            write!(f, "\n{:<10} {}", Field::Reference, Self::NO_REFERENCE)?;
        }
        Ok(())
    }
}

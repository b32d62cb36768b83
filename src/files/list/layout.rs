//! What was chosen to read a list, so that a person can check it.

use std::collections::BTreeMap;
use std::fmt;

use super::payment::Source;
use super::{Field, ListError, Options};
use crate::files::table::Cell;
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
}

/// A column of a list.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its place, from 1.
    pub number: usize,
    /// Its header, trimmed. Empty if it has none.
    pub header: String,
}

impl Column {
    pub(super) fn headed(cell: Cell<'_>) -> Self {
        Self { number: cell.column + 1, header: cell.text.to_owned() }
    }
}

impl Layout {
    /// Settles, from all the rows that have a payee, how amounts and dates are spelled.
    pub(super) fn settle(source: &Source, format: Format, options: &Options) -> Result<Self, ListError> {
        let Source { table, columns } = source;
        let rows = columns.body(table).filter(|&row| columns.cell(row, Field::Payee).is_some());
        let cells = |field| rows.clone().filter_map(move |row| Some((row.line(), columns.cell(row, field)?)));
        let decimal = match options.decimal {
            Some(mark) => mark,
            None => amount::decimal_mark(cells(Field::Amount))?,
        };
        let dates = match options.dates {
            Some(order) => Some(order),
            None => date::order(cells(Field::Date).map(|(line, cell)| (line, cell.text)))?,
        };
        let header = source.header();
        let column = |column: usize| Column {
            number: column + 1,
            header: header.and_then(|header| header.text(column)).unwrap_or_default().to_owned(),
        };
        let columns = columns.fields.iter().map(|(&field, &at)| (field, column(at))).collect();
        let headers = header.into_iter().flat_map(|row| row.cells()).map(Column::headed).collect();
        Ok(Self { format, header_line: header.map(|row| row.line()), headers, columns, decimal, dates })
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
                (Field::Amount, _) => write!(f, ", decimal {}", self.decimal)?,
                (Field::Date, Some(order)) => write!(f, ", {order}")?,
                _ => {}
            }
        }
        Ok(())
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.header.as_str() {
            "" => write!(f, "column {}", self.number),
            header => write!(f, "{header:?} (column {})", self.number),
        }
    }
}

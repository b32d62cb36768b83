//! Fills a table from the cells of a sheet. Only the cells that are there take room, however far apart.

use super::number;
use super::number_format::NumberFormat;
use crate::files::table::{CellKind, Limits, Table, TableError};

/// How much of a sheet to read.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub limits: Limits,
    /// Reading stops after this many rows that are not blank.
    pub rows: usize,
}

/// What a cell holds. A date comes as text.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Text(&'a str),
    Number(f64, &'a NumberFormat),
    /// A formula with no stored value. It is empty if the workbook does not spell it out.
    Uncomputed(&'a str),
}

/// Where a cell is, counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub row: u32,
    pub column: u32,
    pub is_row_hidden: bool,
}

pub(super) struct Grid {
    table: Table,
    rows: usize,
    last: Option<Place>,
}

impl Grid {
    pub fn new(Extent { limits, rows }: Extent) -> Self {
        Self { table: Table { limits, ..Table::default() }, rows, last: None }
    }

    pub fn is_full(&self) -> bool {
        self.table.rows.len() >= self.rows
    }

    /// Adds the next cell, row by row and from left to right.
    pub fn push(&mut self, place: Place, value: Value<'_>) -> Result<(), TableError> {
        match self.last {
            Some(last) if (last.row, last.column) >= (place.row, place.column) => {
                return Err(TableError::damaged("its cells are out of order"));
            }
            Some(last) if last.row < place.row => self.end_row(),
            _ => {}
        }
        self.last = Some(place);
        let (table, column) = (&mut self.table, place.column);
        match value {
            Value::Text(text) => table.push_cell(column, text, CellKind::Text),
            Value::Uncomputed("") => table.push_cell(column, "=…", CellKind::Uncomputed),
            Value::Uncomputed(formula) => {
                table.push_cell(column, &format!("={formula}"), CellKind::Uncomputed)
            }
            Value::Number(value, format) => {
                let digits = number::digits(value);
                table.push_cell(column, &format.text(value, &digits), CellKind::Number)?;
                if let Some(masked) = format.masked(value, &digits) {
                    table.mask_last_cell(&masked);
                }
                Ok(())
            }
        }
    }

    pub fn finish(mut self) -> Table {
        self.end_row();
        self.table
    }

    fn end_row(&mut self) {
        if let Some(Place { row, column, is_row_hidden }) = self.last {
            self.table.end_row(row.saturating_add(1), column.saturating_add(1), is_row_hidden);
        }
    }
}

//! Spots a row of text whose cells have slipped out of their columns, or that was cut short.
//!
//! One unquoted comma, in `Acme, Ltd` or in `1,250.00`, leaves a readable but wrong number under the amount's
//! header. The only trace is a row that is wider than it should be.

use std::collections::BTreeMap;

use super::Field;
use crate::files::Format;
use crate::files::columns::Columns;
use crate::files::table::Row;

/// How wide the rows of a text are.
pub(super) struct Shape<'a> {
    columns: &'a Columns<Field>,
    /// The header's width, or else the commonest.
    width: usize,
    usual_width: usize,
    /// Every row fills the last column, so a row that slipped must push something out of the table.
    last_is_filled: bool,
}

impl<'a> Shape<'a> {
    /// `None` for a workbook, whose cells cannot slip.
    pub fn of(columns: &'a Columns<Field>, format: &Format) -> Option<Self> {
        let Format::Text { .. } = format else { return None };
        let mut rows = columns.body().filter(|&row| columns.cell(row, Field::Amount).is_some());
        let mut counts = BTreeMap::new();
        for row in rows.clone() {
            *counts.entry(row.width()).or_insert(0usize) += 1;
        }
        let (usual_width, _) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
        let width = columns.header().map_or(usual_width, Row::width);
        let last_is_filled = rows.all(|row| row.cell(width - 1).is_some());
        Some(Self { columns, width, usual_width, last_is_filled })
    }

    pub fn has_slipped(&self, row: Row<'_>) -> bool {
        let spills = row.cells().next_back().is_some_and(|cell| cell.column >= self.width);
        let stands_out = row.width() != self.usual_width && !self.last_is_filled;
        let named = self.columns.header().map_or(usize::MAX, |header| last_column(header) + 1);
        let runs_into_unnamed = self.columns.fields.get(&Field::Amount) == Some(&(named - 1));
        match row.width() > self.width {
            true => spills || stands_out || self.amount_is_split(row),
            // A spreadsheet that saved such a row again has widened the header with an empty cell.
            false => runs_into_unnamed && self.amount_is_split(row),
        }
    }

    /// Whether the file ends in this row's amount, where other rows go on.
    pub fn is_cut_short(&self, row: Row<'_>) -> bool {
        row.index() + 1 == self.columns.table.rows().len()
            && row.width() < self.usual_width
            && self.columns.fields.get(&Field::Amount) == Some(&(row.width() - 1))
    }

    /// Whether the amount and the next cell read as one number: `1` and `250.00`, or `12` and `50`.
    fn amount_is_split(&self, row: Row<'_>) -> bool {
        let Some(amount) = self.columns.cell(row, Field::Amount) else { return false };
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        !amount.text.contains(['.', ','])
            && row.text(amount.column + 1).is_some_and(|next| {
                (2..=3).contains(&digits(next)) && next.bytes().all(|b| b.is_ascii_digit() || b == b'.')
            })
    }
}

fn last_column(row: Row<'_>) -> usize {
    row.cells().next_back().map_or(0, |cell| cell.column)
}

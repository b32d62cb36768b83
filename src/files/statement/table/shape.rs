//! Refuses a text whose cells have slipped, as an unquoted `1,250.00` makes them, or whose last row is cut.

use crate::files::amount::Amount;
use crate::files::columns::Columns;
use crate::files::statement::{Field, StatementError};
use crate::files::table::Row;

pub(super) fn ensure_whole(
    columns: &Columns<Field>,
    body: &[Row<'_>],
    bytes: &[u8],
) -> Result<(), StatementError> {
    let Some(first) = columns.header().or(body.first().copied()) else { return Ok(()) };
    let mut entries = body.iter().copied().filter(|&row| columns.is_dated(row));
    let narrowest = entries.clone().map(Row::width).min().unwrap_or_default().max(first.width());
    let is_wide =
        |row: &Row<'_>| row.width() > narrowest || row.cells().any(|cell| cell.column >= first.width());
    let is_split = |row: Row<'_>| columns.amounts(row).any(|cell| columns.spills_into_text(row, cell));
    if let Some(row) =
        entries.find(|&row| is_split(row) || (is_wide(&row) && !only_adds_text(columns, row, first)))
    {
        return Err(StatementError::Ragged { line: row.line() });
    }
    let has_line_end = matches!(bytes, [.., b'\n' | b'\r'] | [.., b'\n' | b'\r', 0]);
    if has_line_end || !is_cut(columns, body, first) {
        return Ok(());
    }
    let line = body.last().map_or(0, |row| row.line());
    Err(StatementError::CutShort(format!("it ends in the middle of line {line}")))
}

/// Whether the extra cells can only be more of a text that follows all the figures. A figure that has its decimals
/// has not been split, and is not the half of a text that has slipped in from the left.
fn only_adds_text(columns: &Columns<Field>, row: Row<'_>, header: Row<'_>) -> bool {
    let figures = [Field::Amount, Field::Debit, Field::Credit, Field::Fee, Field::Balance];
    let last =
        figures.iter().filter_map(|field| columns.fields.get(field)).max().copied().unwrap_or_default();
    let is_text = |text: &str| Amount::parse(text).is_none();
    last + 1 < header.width()
        && columns.amounts(row).next().is_some()
        && figures
            .iter()
            .filter_map(|&field| columns.text(row, field))
            .all(|text| has_cents(text) && !is_text(text))
        && row.text(last + 1).is_none_or(is_text)
}

/// Whether the last row lacks cells, or ends in an amount that lacks the decimals of all the others.
fn is_cut(columns: &Columns<Field>, body: &[Row<'_>], header: Row<'_>) -> bool {
    let Some((&last, others)) = body.split_last() else { return false };
    if last.width() < others.last().map_or(header.width(), |previous| previous.width().min(header.width())) {
        let starts_like_an_entry =
            last.cells().next().is_some_and(|cell| cell.text.starts_with(char::is_numeric));
        return starts_like_an_entry || columns.amounts(last).next().is_some();
    }
    let mut other_amounts =
        others.iter().flat_map(|&row| columns.amounts(row)).filter(|&cell| Amount::of(cell).is_some());
    columns.amounts(last).any(|cell| cell.column + 1 == last.width() && !has_cents(cell.text))
        && !others.is_empty()
        && other_amounts.all(|cell| has_cents(cell.text))
}

fn has_cents(text: &str) -> bool {
    text.rsplit_once(['.', ',']).is_some_and(|(_, cents)| cents.len() >= 2)
}

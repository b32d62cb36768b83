//! Reads a statement that is a table: CSV and its relatives, or a workbook.

mod amounts;
mod columns;
mod vocabulary;

use rust_decimal::Decimal;

use self::amounts::Amounts;
use self::columns::Columns;
use super::entry::joined;
use super::{Entry, Field, Options, Statement, StatementError};
use crate::files::Format;
use crate::files::amount::Amount;
use crate::files::date::{self, Date};
use crate::files::list::ListError;
use crate::files::table::{self, Row, Storage};

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Statement, StatementError> {
    let (encoding, sheet) = (options.encoding.as_deref(), options.sheet.as_deref());
    let storage = Storage { encoding, sheet, ..Storage::default() };
    let (table, format) = table::read(bytes, storage, &|row| columns::likeness(row, options))?;
    let columns = Columns::find(&table, options)?;
    let is_text = matches!(format, Format::Text { .. });
    let mut statement = Statement { format: if is_text { "CSV" } else { "XLSX" }, ..Statement::default() };
    statement.notices.push(format!("read with {}", columns.describe()));
    if is_text {
        ensure_in_shape(&columns, bytes)?;
    }

    let rows = entry_rows(&columns, &mut statement)?;
    let amounts = Amounts::settle(&columns, &rows, options)?;
    let dates = rows.iter().filter_map(|&row| Some((row.line(), columns.text(row, Field::Date)?)));
    let order = match options.dates {
        Some(order) => Some(order),
        None => date::order(dates).map_err(ListError::from)?,
    };
    for &row in &rows {
        let (line, written) = (row.line(), columns.text(row, Field::Date).unwrap_or_default());
        let date = Date::parse(written).and_then(|date| date.value(order));
        let date = date.ok_or_else(|| StatementError::unreadable(line, "a date", written))?;
        let entry = Entry::new(
            line,
            date,
            amounts.change(row)?,
            amounts.currency(row)?,
            joined(columns.others(row)),
        )?;
        statement.push(entry.with_party(columns.text(row, Field::Payee).map(|name| joined([name])), None));
    }
    check_running_balance(&mut statement, &rows.iter().map(|&row| amounts.balance(row)).collect::<Vec<_>>());
    Ok(statement)
}

/// The rows that book money. The others are noted.
fn entry_rows<'a>(columns: &Columns<'a>, statement: &mut Statement) -> Result<Vec<Row<'a>>, StatementError> {
    let mut rows = Vec::new();
    let [mut summaries, mut unbooked, mut remarks] = [const { Vec::new() }; 3];
    for (index, &row) in columns.body.iter().enumerate() {
        let is_dated = columns.text(row, Field::Date).and_then(Date::parse).is_some();
        let says = |is_label: fn(&str) -> bool| row.cells().any(|cell| is_label(cell.text));
        let has_figure = columns.amounts(row).any(|cell| cell.text.contains(|c: char| c.is_ascii_digit()));
        // Elsewhere, a payer could hide a payment by calling it a balance.
        let is_at_an_end = index == 0 || index + 1 == columns.body.len();
        if columns.text(row, Field::Status).is_some_and(vocabulary::is_unbooked) {
            unbooked.push(row.line());
        } else if !is_dated && !has_figure {
            remarks.push(row.line());
        } else if columns.amounts(row).next().is_none() {
            if !says(vocabulary::is_summary) {
                return Err(StatementError::damaged(row.line(), "the row has a date but no amount"));
            }
        } else if (!is_dated && says(vocabulary::is_summary))
            || (is_at_an_end && says(vocabulary::is_balance_label))
        {
            summaries.push(row.line());
        } else {
            rows.push(row);
        }
    }
    statement.notice(&summaries, "left out, because it is a total or a balance");
    statement.notice(&unbooked, "left out, because it is not booked");
    statement.notice(&remarks, "left out, because it has neither a date nor an amount");
    Ok(rows)
}

/// Refuses a row whose cells have slipped, as an unquoted `1,250.00` makes them, and a last row that is cut.
fn ensure_in_shape(columns: &Columns<'_>, bytes: &[u8]) -> Result<(), StatementError> {
    let Some(&first) = columns.header.as_ref().or(columns.body.first()) else { return Ok(()) };
    let is_entry = |row: &&Row<'_>| columns.text(**row, Field::Date).and_then(Date::parse).is_some();
    let mut entries = columns.body.iter().filter(is_entry);
    let narrowest = entries.clone().map(|row| row.width()).min().unwrap_or_default().max(first.width());
    let spills = |row: &&Row<'_>| row.cells().any(|cell| cell.column >= first.width());
    if let Some(row) = entries.find(|row| row.width() > narrowest || spills(row)) {
        return Err(StatementError::damaged(row.line(), "the row has more cells than the header"));
    }
    let has_line_end = matches!(bytes, [.., b'\n' | b'\r'] | [.., b'\n' | b'\r', 0]);
    match columns.body.split_last() {
        Some((&last, others)) if !has_line_end && is_cut(columns, last, others.last().copied(), first) => {
            Err(StatementError::CutShort(format!("it ends in the middle of line {}", last.line())))
        }
        _ => Ok(()),
    }
}

/// Whether the last row lacks cells, or ends in an amount that lacks the decimals of all the others.
fn is_cut<'a>(columns: &Columns<'a>, last: Row<'a>, previous: Option<Row<'a>>, header: Row<'a>) -> bool {
    let starts_like_an_entry =
        last.cells().next().is_some_and(|cell| cell.text.starts_with(char::is_numeric));
    if last.width() < previous.unwrap_or(header).width() {
        return starts_like_an_entry || columns.amounts(last).next().is_some();
    }
    let has_cents = |text: &str| text.rsplit_once(['.', ',']).is_some_and(|(_, cents)| cents.len() >= 2);
    let others = columns.body.iter().filter(|row| row.index() != last.index());
    let mut other_amounts =
        others.flat_map(|&row| columns.amounts(row)).filter(|&cell| Amount::of(cell).is_some());
    columns.amounts(last).any(|cell| cell.column + 1 == last.width() && !has_cents(cell.text))
        && previous.is_some()
        && other_amounts.all(|cell| has_cents(cell.text))
}

/// Banks list entries oldest first or newest first, and some give a balance only once a day.
fn check_running_balance(statement: &mut Statement, balances: &[Option<Decimal>]) {
    if balances.iter().flatten().count() < 2 || statement.periods.len() > 1 {
        return;
    }
    let rows = statement.entries.iter().zip(balances.iter().copied());
    let (forwards, backwards) = (breaks(rows.clone()), breaks(rows.rev()));
    let lines = if backwards.len() < forwards.len() { backwards } else { forwards };
    statement.balances_add_up = Some(lines.is_empty());
    if let Some(line) = lines.iter().min() {
        statement.gaps.push(format!("line {line}: the balance does not follow from the entries before it"));
    }
}

/// The lines whose balance is not the one before, plus the entries since.
fn breaks<'a>(rows: impl Iterator<Item = (&'a Entry, Option<Decimal>)>) -> Vec<u32> {
    let (mut lines, mut running) = (Vec::new(), None);
    for (entry, stated) in rows {
        let reached = running.map(|balance: Decimal| balance + entry.change());
        if reached.zip(stated).is_some_and(|(reached, stated)| reached != stated) {
            lines.push(entry.line);
        }
        running = stated.or(reached);
    }
    lines
}

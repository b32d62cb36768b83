//! Reads a statement that is a table: CSV and its relatives, or a workbook.

mod amounts;
mod columns;
mod reading;
mod rows;
mod shape;
mod signs;
mod vocabulary;

use std::collections::BTreeMap;

use chrono::NaiveDate;

use self::amounts::{Amounts, Figures};
use self::reading::{Evidence, Proof, Reading, StatedBalance};
use self::rows::Rows;
use super::entry::joined;
use super::{Entry, Field, Options, Statement, StatementError};
use crate::files::columns::{Columns, likeness};
use crate::files::date::{self, Date};
use crate::files::list::ListError;
use crate::files::profile::Heading;
use crate::files::table::{self, Row, Storage};
use crate::files::{Format, excerpt};

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Statement, StatementError> {
    let (encoding, sheet) = (options.encoding.as_deref(), options.sheet.as_deref());
    let storage = Storage { encoding, sheet, limits: options.limits };
    let (table, format) = table::read(bytes, storage, &|row| likeness(row, &options.map))?;
    let columns = &Columns::of_statement(table, options)?;
    let heading = Heading::of(columns, &BTreeMap::new());
    let mut statement = Statement { format: format.name(), heading, ..Statement::default() };
    statement.notices.push(format!("read with {}", columns.describe()));
    if let Some(expected) = &options.expected {
        statement.notices.extend(expected.check(&statement.heading, bytes)?);
    }
    statement.notices.extend(columns.notices.iter().cloned());

    let is_the_header_again =
        |row: &Row<'_>| columns.header().is_some_and(|header| texts(header).eq(texts(*row)));
    let body = Vec::from_iter(columns.body().filter(|row| !is_the_header_again(row)));
    if matches!(format, Format::Text { .. }) {
        shape::ensure_whole(columns, &body, bytes)?;
    }
    let Rows { entries, balances, doubtful } = Rows::sort(columns, &body, options, &mut statement)?;
    let amounts = &Amounts::settle(columns, &entries, options)?;
    for &column in &amounts.in_minor_units {
        statement
            .notices
            .push(format!("{} is read in minor units, such as pence or cents", columns.column(column)));
    }
    let rows = &entries.iter().map(|&row| amounts.figures(row)).collect::<Result<Vec<_>, _>>()?;
    let stated = |&row: &Row<'_>| {
        let cell = columns.cell(row, Field::Balance).or(columns.cell(row, Field::Amount))?;
        Some(StatedBalance { line: row.line(), amount: amounts.balance(cell, rows.first()?.currency)? })
    };
    let dates = dates(columns, &entries, options)?;
    let is_oldest_first = is_oldest_first(&dates, &balances);
    let stated = &Vec::from_iter(balances.iter().filter_map(stated));
    let evidence = Evidence { columns, amounts, rows, balances: stated, is_oldest_first };
    let reading = Reading::choose(&evidence, options, &mut statement)?;
    ensure_booked(columns, &doubtful, reading.proof)?;

    for (it, date) in rows.iter().zip(dates) {
        entries_of(it, date, &evidence, &reading)?.for_each(|entry| statement.push(entry));
    }
    for (currency, opening, closing) in reading.balances(&evidence)? {
        statement.set_balances(currency, opening, closing);
    }
    statement.balances_add_up =
        (reading.proof != Proof::None).then_some(!matches!(reading.proof, Proof::Breaks(_)));
    if let Proof::Breaks(line) = reading.proof {
        statement.gaps.push(format!("line {line}: the balance does not follow from the entries before it"));
    }
    let could_be_a_debit = |&&row: &&Row<'_>| {
        let is_negative = columns.text(row, Field::Amount).is_some_and(|text| text.contains(['-', '(']));
        columns.is_dated(row)
            && (is_negative
                || (columns.cell(row, Field::Debit).is_some() && columns.cell(row, Field::Credit).is_none()))
    };
    for row in balances.iter().filter(could_be_a_debit).filter(|_| reading.proof == Proof::None) {
        statement.gaps.push(format!(
            "line {}: left out as a balance, but nothing proves that it is no debit",
            row.line()
        ));
    }
    Ok(statement)
}

fn dates(
    columns: &Columns<Field>,
    rows: &[Row<'_>],
    options: &Options,
) -> Result<Vec<NaiveDate>, StatementError> {
    let written = rows.iter().map(|&row| (row.line(), columns.text(row, Field::Date).unwrap_or_default()));
    let order = date::order(options.dates, written.clone()).map_err(ListError::from)?;
    let day = |text| Date::parse(text)?.value(order);
    written
        .map(|(line, text)| day(text).ok_or_else(|| StatementError::unreadable(line, "a date", text)))
        .collect()
}

/// Read from the wrong end, one payment between two balances would add up as a receipt.
fn is_oldest_first(dates: &[NaiveDate], balances: &[Row<'_>]) -> Option<bool> {
    match (dates.is_sorted(), dates.iter().rev().is_sorted(), balances) {
        (true, true, [_, _]) => {
            balances.iter().position(|&row| texts(row).any(vocabulary::is_opening_label)).map(|at| at == 0)
        }
        (rising, falling, _) => (rising != falling).then_some(rising),
    }
}

/// A row with an unknown status could be a debit that is left out, or one that never happened and settles a request.
fn ensure_booked(columns: &Columns<Field>, doubtful: &[Row<'_>], proof: Proof) -> Result<(), StatementError> {
    let adds_up = matches!(proof, Proof::AddsUp | Proof::AddsUpAsDebt);
    match doubtful.iter().find(|&&row| !adds_up || columns.cell(row, Field::Balance).is_none()) {
        Some(&row) => {
            let status = excerpt(columns.text(row, Field::Status).unwrap_or_default()).into();
            Err(StatementError::UnknownStatus { line: row.line(), status })
        }
        None => Ok(()),
    }
}

/// A row's entry, and one more for a fee that left the account beside it.
fn entries_of<'a>(
    it: &Figures<'a>,
    date: NaiveDate,
    Evidence { columns, amounts, .. }: &Evidence<'a>,
    reading: &Reading,
) -> Result<impl Iterator<Item = Entry>, StatementError> {
    let (line, text) = (it.row.line(), |field| columns.text(it.row, field).map(|text| joined([text])));
    let (change, fee) = reading.changes(it)?;
    let account = columns.fields.get(&Field::Account).and_then(|&column| it.row.shown(column));
    let mut entry = Entry::new(line, date, change, it.currency, joined(columns.description(it.row)))?
        .with_party(text(Field::Payee), account.map(|account| account.trim_start_matches('\'').into()));
    for transaction in &mut entry.transactions {
        transaction.instructed = amounts.ordered(it.row, it.currency);
        transaction.charges = Some(it.fee.value.abs()).filter(|within| fee.is_none() && !within.is_zero());
        transaction.end_to_end_id = text(Field::EndToEndId).filter(|id| id != "NOTPROVIDED");
        transaction.return_reason = text(Field::ReturnReason);
        transaction.is_return = transaction.return_reason.is_some();
    }
    // Its text leaves the payment's out, or it would pass for a second debit to the same payee.
    let fee = fee.map(|fee| Entry::new(line, date, fee, it.currency, "fee".into())).transpose()?;
    Ok([entry].into_iter().chain(fee))
}

fn texts(row: Row<'_>) -> impl Iterator<Item = &str> {
    row.cells().map(|cell| cell.text)
}

//! Sorts a table's rows into those that book money and those that do not.

use std::collections::BTreeSet;

use super::vocabulary;
use crate::files::columns::Columns;
use crate::files::header::{has_word, words};
use crate::files::statement::{Field, Options, Statement, StatementError};
use crate::files::table::{Cell, Row};

pub(super) struct Rows<'a> {
    pub entries: Vec<Row<'a>>,
    /// The rows that state an opening or a closing balance.
    pub balances: Vec<Row<'a>>,
    /// The entries whose status is unknown, beside others that are known to be booked.
    pub doubtful: Vec<Row<'a>>,
}

impl<'a> Rows<'a> {
    /// Every row that is left out is noted, but for a total or a balance with no amount.
    pub fn sort(
        columns: &Columns<Field>,
        body: &[Row<'a>],
        options: &Options,
        statement: &mut Statement,
    ) -> Result<Self, StatementError> {
        let [mut entries, mut balances] = [const { Vec::new() }; 2];
        let [mut summaries, mut unbooked, mut remarks] = [const { Vec::new() }; 3];
        let given = BTreeSet::from_iter(options.booked.iter().map(|status| words(status)));
        if !given.is_empty() && !columns.has(Field::Status) {
            return Err(columns.missing(Field::Status).into());
        }
        let is_unbooked = |status: &str| match given.is_empty() {
            true => vocabulary::is_unbooked(status),
            false => !given.contains(&words(status)),
        };
        let flags =
            columns.unused().filter_map(|cell| Some((cell.column, vocabulary::unbooked_flag(cell.text)?)));
        let flags = Vec::from_iter(flags.take(4));
        for (index, &row) in body.iter().enumerate() {
            let is_dated = columns.is_dated(row);
            let says = |is_label: fn(&str) -> bool| row.cells().any(|cell| is_label(cell.text));
            let has_figure =
                columns.amounts(row).any(|cell| cell.text.contains(|c: char| c.is_ascii_digit()));
            // A payer could hide a payment by calling it a balance, if that held anywhere or beside another party.
            let is_at_an_end = index == 0 || index + 1 == body.len();
            if is_at_an_end && says(vocabulary::is_balance_label) && is_only_a_balance(columns, row, body) {
                balances.push(row);
                summaries.extend(has_figure.then_some(row.line()));
            } else if columns.text(row, Field::Status).is_some_and(is_unbooked)
                || flags.iter().any(|&(column, is_raised)| row.text(column).is_some_and(is_raised))
                || (!is_dated && columns.text(row, Field::Date).is_some_and(vocabulary::is_unbooked))
            {
                unbooked.push(row.line());
            } else if !is_dated && !has_figure {
                remarks.push(row.line());
            } else if columns.amounts(row).next().is_none() {
                if !says(vocabulary::is_summary) {
                    return Err(StatementError::damaged(row.line(), "the row has a date but no amount"));
                }
            } else if !is_dated && says(vocabulary::is_summary) {
                summaries.push(row.line());
            } else {
                entries.push(row);
            }
        }
        statement.notice(&summaries, "left out, because it is a total or a balance");
        statement.notice(&unbooked, "left out, because it is not booked");
        statement.notice(&remarks, "left out, because it has neither a date nor an amount");
        let hidden = Vec::from_iter(entries.iter().filter(|row| row.is_hidden()).map(|row| row.line()));
        statement.notice(&hidden, "read as an entry, though the sheet hides the row");
        let doubtful = if given.is_empty() { with_unknown_status(columns, &entries) } else { Vec::new() };
        Ok(Self { entries, balances, doubtful })
    }
}

/// Whether a row with a balance's label has one figure, and no other text than the other rows have too.
fn is_only_a_balance(columns: &Columns<Field>, row: Row<'_>, body: &[Row<'_>]) -> bool {
    let neighbour = body.iter().find(|other| other.index() != row.index());
    let is_its_own = |cell: Cell<'_>| {
        cell.text.contains(char::is_alphabetic)
            && !vocabulary::is_summary(cell.text)
            && neighbour.and_then(|other| other.text(cell.column)) != Some(cell.text)
    };
    let has_two_figures = columns
        .text(row, Field::Amount)
        .zip(columns.text(row, Field::Balance))
        .is_some_and(|(amount, balance)| amount != balance && amount.contains(|c| matches!(c, '1'..='9')));
    let has_own_text = columns.others(row).chain(columns.cell(row, Field::Payee)).any(is_its_own);
    !columns.is_dated(row) || columns.amounts(row).next().is_none() || !(has_two_figures || has_own_text)
}

/// A column such as `Type` may mark what was declined, and otherwise say nothing of whether a row is booked.
fn with_unknown_status<'a>(columns: &Columns<Field>, entries: &[Row<'a>]) -> Vec<Row<'a>> {
    let is_booked = |row: &Row<'_>| columns.text(*row, Field::Status).map(vocabulary::is_booked);
    let is_of_kinds = columns.column_of(Field::Status).is_some_and(|it| has_word(&it.header, "type info"))
        && !entries.iter().any(|row| is_booked(row) == Some(true));
    entries.iter().copied().filter(|row| !is_of_kinds && is_booked(row) == Some(false)).collect()
}

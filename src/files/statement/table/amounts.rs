//! Reads what each row of a table does to the balance, and in which currency.

use rust_decimal::Decimal;

use super::columns::Columns;
use super::vocabulary;
use crate::domain::Currency;
use crate::files::DecimalMark;
use crate::files::amount::{self, Amount, Sign};
use crate::files::list::ListError;
use crate::files::list::vocabulary::signs;
use crate::files::statement::{Debits, Field, Options, Side, StatementError};
use crate::files::table::{Cell, Row};

/// How a table spells its amounts, as settled from all of them.
pub(super) struct Amounts<'a> {
    columns: &'a Columns<'a>,
    mark: DecimalMark,
    /// The sign of a debit in the column that holds debits.
    debits: Debits,
    /// What the amounts' headers say of the currency.
    heading: Vec<Sign>,
    given: Option<Currency>,
}

impl<'a> Amounts<'a> {
    pub fn settle(
        columns: &'a Columns<'a>,
        rows: &[Row<'a>],
        options: &Options,
    ) -> Result<Self, StatementError> {
        let cells = rows.iter().flat_map(|&row| columns.amounts(row).map(move |cell| (row.line(), cell)));
        let mark =
            options.decimal.map_or_else(|| amount::decimal_mark(cells), Ok).map_err(ListError::from)?;
        let headers = columns.header.into_iter().flat_map(|header| columns.amounts(header));
        let heading = headers.flat_map(|cell| signs(cell.text)).collect();
        let mut amounts = Self { columns, mark, debits: Debits::Negative, heading, given: options.currency };
        amounts.debits = amounts.sign_of_debits(rows, options.debits)?;
        Ok(amounts)
    }

    fn sign_of_debits(&self, rows: &[Row<'a>], given: Option<Debits>) -> Result<Debits, StatementError> {
        let cells = |field| rows.iter().filter_map(move |&row| self.columns.cell(row, field));
        if self.columns.has(Field::Debit) {
            let mut plain = cells(Field::Debit).filter(|&cell| marked_side(cell).is_none());
            let has_positive = plain.any(|cell| self.value(cell).is_some_and(|value| value > Decimal::ZERO));
            return Ok(if has_positive { Debits::Positive } else { Debits::Negative });
        }
        let is_debit = |cell| self.signed(cell, Debits::Negative).is_none_or(|change| change < Decimal::ZERO);
        let is_told = self.columns.has(Field::Side)
            || cells(Field::Amount).any(is_debit)
            || cells(Field::Amount).all(|cell| marked_side(cell).is_some() || cell.text.starts_with('+'));
        given.or(is_told.then_some(Debits::Negative)).ok_or(StatementError::Unsigned)
    }

    fn value(&self, cell: Cell<'_>) -> Option<Decimal> {
        Amount::of(cell)?.value(self.mark)
    }

    fn signed(&self, cell: Cell<'_>, debits: Debits) -> Option<Decimal> {
        let value = self.value(cell)?;
        Some(match (marked_side(cell), debits) {
            (Some(side), _) => side.signed(value.abs()),
            (None, Debits::Negative) => value,
            (None, Debits::Positive) => -value,
        })
    }

    pub fn change(&self, row: Row<'a>) -> Result<Decimal, StatementError> {
        let line = row.line();
        let read = |field, debits| match self.columns.cell(row, field) {
            Some(cell) => self
                .signed(cell, debits)
                .ok_or_else(|| StatementError::unreadable(line, "an amount", cell.text)),
            None => Ok(Decimal::ZERO),
        };
        if self.columns.has(Field::Debit) {
            let (out, into) = (read(Field::Debit, self.debits)?, read(Field::Credit, Debits::Negative)?);
            let is_one = out.is_zero() || into.is_zero();
            return is_one
                .then(|| out + into)
                .ok_or_else(|| StatementError::damaged(line, "the row has both a debit and a credit"));
        }
        if !self.columns.has(Field::Side) {
            return read(Field::Amount, self.debits);
        }
        let word = self.columns.text(row, Field::Side).unwrap_or_default();
        match (vocabulary::side(word), read(Field::Amount, Debits::Negative)?) {
            (Some(Side::Credit), change) if change < Decimal::ZERO => {
                Err(StatementError::damaged(line, "the amount is negative, but marked as a credit"))
            }
            (Some(side), change) => Ok(side.signed(change.abs())),
            (None, _) => Err(StatementError::unreadable(line, "a word for debit or credit", word)),
        }
    }

    pub fn balance(&self, row: Row<'a>) -> Option<Decimal> {
        self.signed(self.columns.cell(row, Field::Balance)?, Debits::Negative)
    }

    /// The one currency that the column, the header, the amount and the option all allow.
    pub fn currency(&self, row: Row<'a>) -> Result<Currency, StatementError> {
        let line = row.line();
        let parse =
            |text| Sign::parse(text).ok_or_else(|| StatementError::unreadable(line, "a currency", text));
        let in_column = self.columns.text(row, Field::Currency).map(parse).transpose()?;
        let beside = self.columns.amounts(row).filter_map(|cell| Amount::of(cell)?.sign);
        let signs: Vec<_> = in_column.into_iter().chain(self.heading.iter().copied()).chain(beside).collect();
        let value = || self.columns.amounts(row).next().map_or("", |cell| cell.text).to_owned();
        // The option stands in for a currency column, and so gives way to one.
        let (currency, from) = (in_column.and_then(Sign::currency).map(|code| (code, "the currency column")))
            .or(self.given.map(|code| (code, "--currency")))
            .or_else(|| signs.iter().find_map(|sign| Some((sign.currency()?, "the amount or its header"))))
            .ok_or_else(|| ListError::NoCurrency { line, value: value() })?;
        match signs.iter().all(|sign| sign.allows(currency)) {
            true => Ok(currency),
            false => Err(ListError::WrongCurrency { line, value: value(), currency, from }.into()),
        }
    }
}

/// The side of `5.00 DR` or `CR 5.00`.
fn marked_side(cell: Cell<'_>) -> Option<Side> {
    cell.text.split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
        "DR" | "Dr" | "dr" => Some(Side::Debit),
        "CR" | "Cr" | "cr" => Some(Side::Credit),
        _ => None,
    })
}

//! Spots a cell that does not look like its column, as the cells of a row that has slipped sideways do.

use std::collections::{BTreeMap, BTreeSet};

use rust_decimal::Decimal;

use super::rows::Entry;
use super::{Field, Remarks, account};
use crate::domain::parse_amount;
use crate::files::account::AccountFields;
use crate::files::amount::Amount;
use crate::files::columns::{Columns, is_name, length_of_number, usual_length};
use crate::files::table::{Cell, Row};
use crate::files::{DecimalMark, excerpt};

/// A shorter whole number is too much like an amount to be told from one.
const MIN_SERIAL_DIGITS: usize = 5;
/// A whole number that is this many times any other amount stands out.
const OUTLYING: i64 = 100;

/// What each column usually holds.
pub(super) struct Habits<'a> {
    columns: &'a Columns<Field>,
    /// The columns of numbers that nearly all have one length, such as transaction numbers, and that length.
    lengths: BTreeMap<usize, usize>,
    series: Vec<Series<'a>>,
    payees_are_names: bool,
    most_have_an_account: bool,
    /// The columns beside the account's that hold bank accounts too, as one for abroad does.
    other_accounts: Vec<usize>,
}

/// A column near the amount's whose numbers nearly all have one length, and are not like the amounts.
struct Series<'a> {
    column: usize,
    length: usize,
    /// The first two digits of its numbers.
    starts: BTreeSet<&'a str>,
    /// Of the amounts that cannot be one of its numbers.
    largest_amount: Decimal,
}

pub(super) struct Slip {
    pub what: String,
    /// It is also far above the list's amounts.
    pub is_plain: bool,
}

impl<'a> Habits<'a> {
    pub fn of(columns: &'a Columns<Field>, mark: DecimalMark) -> Self {
        let width = columns.header().or(columns.body().next()).map_or(0, Row::width);
        let samples = columns.samples(0..width);
        let lengths: BTreeMap<_, _> =
            samples.iter().filter_map(|(&column, cells)| Some((column, usual_length(cells)?))).collect();
        let payees = samples.get(&columns.fields[&Field::Payee]).map_or(&[][..], Vec::as_slice);
        let payees_are_names = payees.iter().filter(|cell| is_name(cell.text)).count() * 2 > payees.len();
        let at = columns.fields[&Field::Amount];
        let amounts = samples.get(&at).map_or(&[][..], Vec::as_slice);
        let series = |(&column, &length): (&usize, &usize)| {
            let is_one = |cell: &&Cell<'_>| length_of_number(**cell) == Some(length);
            let others = Vec::from_iter(amounts.iter().filter(|cell| !is_one(cell)));
            let largest_amount = others.iter().filter_map(|cell| Amount::of(**cell)?.value(mark)).max()?;
            let starts =
                samples[&column].iter().filter(is_one).filter_map(|cell| cell.text.get(..2)).collect();
            (others.len() * 3 >= amounts.len() * 2).then_some(Series {
                column,
                length,
                starts,
                largest_amount,
            })
        };
        let series = lengths.range(at.saturating_sub(2)..=at + 2).filter_map(series).collect();
        let other_accounts = account::other_columns(columns);
        let count =
            |field| columns.body().take(1000).filter(|&row| columns.cell(row, field).is_some()).count();
        let most_have_an_account = count(Field::Account) * 2 > count(Field::Payee);
        Self { columns, lengths, series, payees_are_names, most_have_an_account, other_accounts }
    }

    /// Says so if the amount is like the numbers of a column nearby, and that column has no number of its own here.
    pub fn slip_in(&self, row: Row<'_>) -> Option<Slip> {
        let amount = self.columns.cell(row, Field::Amount)?;
        let length = length_of_number(amount).filter(|length| *length >= MIN_SERIAL_DIGITS)?;
        let has_lost_it = |column| {
            row.cell(column)
                .is_none_or(|own| length_of_number(own) != Some(length) || own.text == amount.text)
        };
        let is_its_source = |series: &&Series<'_>| {
            series.length == length && series.starts.contains(&amount.text[..2]) && has_lost_it(series.column)
        };
        let series = self.series.iter().find(is_its_source)?;
        let source = self.columns.column(series.column);
        Some(Slip {
            what: format!("amount {:?} looks like a number that has slipped out of {source}", amount.text),
            is_plain: parse_amount(amount.text)
                .is_ok_and(|value| value > series.largest_amount * Decimal::TEN),
        })
    }

    /// The lesser signs, which stop nothing.
    pub fn doubts_about(&self, row: Row<'_>) -> impl Iterator<Item = String> {
        let payee = self.columns.text(row, Field::Payee).filter(|text| !text.contains(char::is_alphabetic));
        let payee = payee.filter(|_| self.payees_are_names);
        let payee =
            payee.map(|text| format!("the payee {:?} is not a name, as the others are", excerpt(text)));
        let short = Field::PARTS.into_iter().filter_map(move |field| {
            let column = *self.columns.fields.get(&field)?;
            let shown = row.shown(column).filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))?;
            let what = format!(
                "{} is shorter here than in the other rows, and may have lost its leading zeros",
                self.columns.column(column)
            );
            (shown.len() < *self.lengths.get(&column)?).then_some(what)
        });
        let slip = self.slip_in(row).map(|slip| slip.what);
        slip.into_iter().chain(payee).chain(short).chain(self.lack_of_an_account(row))
    }

    fn lack_of_an_account(&self, row: Row<'_>) -> Option<String> {
        if self.columns.cell(row, Field::Account).is_some() {
            return None;
        }
        match self.other_accounts.iter().find(|&&column| row.cell(column).is_some()) {
            Some(&column) => Some(format!(
                "the payment has no account, though {} has one; --map account=COLUMN reads that",
                self.columns.column(column)
            )),
            None => self.most_have_an_account.then(|| "the payment has no account, though others do".into()),
        }
    }
}

/// Gives notice of an amount with no decimals that dwarfs all the others, as a date or a number in its place does.
pub(super) fn notice_outlier(entries: &[Entry<'_>], remarks: &mut Remarks) {
    let Some(largest) = entries.iter().max_by_key(|entry| entry.amount).filter(|_| entries.len() > 2) else {
        return;
    };
    let is_dwarfed = |other: &Entry<'_>| {
        std::ptr::eq(other, largest)
            || other.currency != largest.currency
            || other.amount.abs() * Decimal::from(OUTLYING) < largest.amount
    };
    let length = largest.columns.cell(largest.row, Field::Amount).and_then(length_of_number);
    if length.is_some_and(|length| length >= MIN_SERIAL_DIGITS) && entries.iter().all(is_dwarfed) {
        let what = format!("the amount is over {OUTLYING} times any other, and may be some other number");
        remarks.notice(&[largest.row.line()], &what);
    }
}

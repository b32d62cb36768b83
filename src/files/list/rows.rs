//! Reads each row of a list as an entry, or says why it is none.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::currency::Currencies;
use super::misfits::Habits;
use super::shape::Shape;
use super::status::{self, Statuses};
use super::totals::{Totals, Verdict};
use super::{Debits, Field, Layout, ListError, Options, Remarks, account, vocabulary, with_decimals};
use crate::domain::Currency;
use crate::files::account::AccountFields;
use crate::files::amount::{Amount, UnclearMark};
use crate::files::columns::{self, Columns};
use crate::files::date::Date;
use crate::files::excerpt;
use crate::files::header::words;
use crate::files::table::Row;

/// A row with a payee and an amount that is not zero; or, once they are netted, several such rows.
pub(super) struct Entry<'a> {
    pub columns: &'a Columns<Field>,
    pub row: Row<'a>,
    /// The rows that were netted into this one.
    pub others: Vec<Row<'a>>,
    pub amount: Decimal,
    pub currency: Currency,
    pub date: Option<NaiveDate>,
    pub due: Option<NaiveDate>,
}

impl<'a> Entry<'a> {
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        std::iter::once(self.row).chain(self.others.iter().copied())
    }

    /// The field's first value in any of the rows.
    pub fn text(&self, field: Field) -> Option<&'a str> {
        self.rows().find_map(|row| self.columns.text(row, field))
    }
}

pub(super) fn read<'a>(
    columns: &'a Columns<Field>,
    layout: &Layout,
    options: &Options,
    remarks: &mut Remarks,
) -> Result<Vec<Entry<'a>>, ListError> {
    for title in columns.table.rows().take(columns.header().map_or(0, Row::index)) {
        remarks.skip(title.line(), "above the header");
    }
    let currencies = Currencies::of(columns, options)?;
    currencies.check_local_amounts(options, remarks)?;
    let mut reader = Reader {
        columns,
        layout,
        options,
        currencies,
        shape: Shape::of(columns, &layout.format),
        habits: Habits::of(columns, layout.decimal),
        statuses: Statuses::of(columns),
        header_words: (columns.fields.iter())
            .filter_map(|(&field, &column)| Some((field, words(columns.header()?.text(column)?))))
            .collect(),
        totals: Totals::default(),
        remarks,
    };
    let mut entries = Vec::with_capacity(columns.body().len());
    for row in columns.body() {
        match reader.read(row) {
            Ok(Reading::Entry(entry)) => entries.push(entry),
            Ok(Reading::Skip(reason)) => reader.remarks.skip(row.line(), reason),
            Ok(Reading::Stopped(reason)) => {
                reader.doubt(row, format!("left out, because {reason}; --map status= pays such rows too"));
                reader.remarks.skip(row.line(), reason);
            }
            Err(ListError::Unreadable { line, problem }) if options.skip_invalid => {
                reader.remarks.skip(line, problem)
            }
            Err(error) => return Err(error),
        }
    }
    reader.totals.check(reader.remarks);
    Ok(entries)
}

enum Reading<'a> {
    Entry(Entry<'a>),
    Skip(&'static str),
    /// Its status says that it is not to be paid.
    Stopped(String),
}

struct Reader<'a, 'b> {
    columns: &'a Columns<Field>,
    layout: &'b Layout,
    options: &'b Options,
    currencies: Currencies<'a>,
    shape: Option<Shape<'a>>,
    habits: Habits<'a>,
    statuses: Statuses<'a>,
    header_words: BTreeMap<Field, Vec<String>>,
    totals: Totals,
    remarks: &'b mut Remarks,
}

impl<'a> Reader<'a, '_> {
    fn read(&mut self, row: Row<'a>) -> Result<Reading<'a>, ListError> {
        let columns = self.columns;
        let payee = columns.text(row, Field::Payee);
        let cell = columns.cell(row, Field::Amount);
        let amount = cell.and_then(Amount::of);
        let value = amount.and_then(|amount| amount.value(self.layout.decimal));
        let value = value.map(|value| if self.layout.debits == Debits::Negative { -value } else { value });
        if value.is_none() && self.repeats_header(row)? {
            return Ok(Reading::Skip("the header again"));
        }
        let verdict = self.totals.judge(row, columns, value);
        if verdict == Verdict::LikeAPayee {
            self.doubt(row, "skipped as a total, since it adds up, though it could name a payee");
        }
        if matches!(verdict, Verdict::Total | Verdict::LikeAPayee) {
            self.totals.state(row.line(), value);
            return Ok(Reading::Skip("a total"));
        }
        let has_slipped = self.shape.as_ref().is_some_and(|shape| shape.has_slipped(row));
        if has_slipped && row.cells().any(|cell| Amount::of(cell).is_some()) {
            return Err(unreadable(
                row,
                "the row has more cells than the header, so a separator lacks quotes",
            ));
        }
        if self.shape.is_some() && cell.is_some_and(|cell| columns.spills_into_text(row, cell)) {
            return Err(unreadable(
                row,
                "the amount seems to go on in the next cell, so a separator lacks quotes",
            ));
        }
        match (payee, cell, amount.zip(value)) {
            (None, _, Some((_, value))) if !value.is_zero() => {
                self.doubt(row, "an amount with no payee is not paid");
                Ok(Reading::Skip("no payee"))
            }
            (None, ..) => Ok(Reading::Skip("a note: no payee and no amount")),
            (_, None, _) => Ok(Reading::Skip("no amount")),
            (_, Some(cell), None) if cell.is_uncomputed => Err(uncomputed(row, Field::Amount)),
            (_, Some(cell), None) => {
                Err(unreadable(row, format!("amount {:?} cannot be read", excerpt(cell.text))))
            }
            (.., Some((_, value))) if value.is_zero() => Ok(Reading::Skip("the amount is zero")),
            (Some(payee), ..) if verdict == Verdict::Undecidable => {
                Err(unreadable(row, format!("{:?} could be a payee or a total", excerpt(payee))))
            }
            (_, Some(cell), Some((amount, value))) => {
                let status = self.statuses.judge(row);
                if let Some(status::Verdict::LeaveOut(reason)) = status {
                    self.totals.add(row.line(), value, false);
                    return Ok(Reading::Stopped(reason));
                }
                let entry = self.entry(row, cell.text, amount, value)?;
                if let Some(status::Verdict::Doubt(reason)) = status {
                    self.doubt(row, format!("read as a payment, though {reason}"));
                }
                self.note_doubts(&entry, &verdict);
                self.totals.add(row.line(), value, true);
                Ok(Reading::Entry(entry))
            }
        }
    }

    fn entry(
        &self,
        row: Row<'a>,
        text: &'a str,
        amount: Amount,
        value: Decimal,
    ) -> Result<Entry<'a>, ListError> {
        let columns = self.columns;
        if let Some(slip) = self.habits.slip_in(row).filter(|slip| slip.is_plain) {
            return Err(unreadable(row, slip.what));
        }
        let currency = self.currencies.of_row(row, amount, text)?;
        if value.scale() > currency.minor_units() {
            return Err(unreadable(row, format!("amount {text:?} has more decimals than {currency} has")));
        }
        // Among amounts like `12.50`, `1.500` is as likely a foreign thousand as one and a half.
        let has_odd_decimals = amount.is_ambiguous() && value.abs() < Decimal::ONE_THOUSAND;
        if has_odd_decimals && currency.minor_units() < 3 && self.options.decimal.is_none() {
            return Err(UnclearMark::Ambiguous { line: row.line(), value: text.to_owned() }.into());
        }
        check_texts(row, columns)?;
        let day = |field| Date::parse(columns.text(row, field)?)?.value(self.layout.dates);
        let (amount, date, due) = (with_decimals(value, currency), day(Field::Date), day(Field::Due));
        Ok(Entry { columns, row, others: Vec::new(), amount, currency, date, due })
    }

    /// Whether the row is the header again, as on each page of a report. Another header is an error.
    fn repeats_header(&self, row: Row<'_>) -> Result<bool, ListError> {
        if self.columns.header().is_none() {
            return Ok(false);
        }
        let same = |(&field, &column): (&Field, &usize)| {
            let meaning = || row.text(column).and_then(vocabulary::meaning).map(|(field, _)| field);
            row.text(column).map(words).as_ref() == self.header_words.get(&field)
                || (field != Field::Amount && meaning() == Some(field))
        };
        if self.columns.fields.iter().all(same) {
            return Ok(true);
        }
        let has_digits = row.cells().any(|cell| cell.text.starts_with(|c: char| c.is_ascii_digit()));
        if !has_digits && columns::likeness::<Field>(row, &BTreeMap::new()).complete {
            return Err(ListError::SecondTable { line: row.line() });
        }
        Ok(false)
    }

    fn note_doubts(&mut self, entry: &Entry<'_>, verdict: &Verdict) {
        let row = entry.row;
        if *verdict == Verdict::LikeATotal {
            self.doubt(row, "read as a payment, though the payee's name suggests a total");
        }
        if row.is_hidden() {
            self.doubt(row, "read as a payment, though the sheet hides the row");
        }
        for doubt in self.habits.doubts_about(row) {
            self.remarks.doubt(row.line(), doubt);
        }
        if entry.due.is_none() && entry.text(Field::Due).is_some() {
            self.doubt(row, "the due date cannot be read, so the payment has none");
        }
        if entry.date.is_none() && entry.text(Field::Date).is_some() {
            self.doubt(row, "the date cannot be read, so the payment has none");
        }
        if self.options.currency.is_some_and(|given| given != entry.currency) {
            self.doubt(row, "the currency column overrules --currency");
        }
        if self.shape.as_ref().is_some_and(|shape| shape.is_cut_short(row)) {
            self.doubt(row, "the file ends in this amount, so it may have been cut short");
        }
    }

    fn doubt(&mut self, row: Row<'_>, what: impl Into<String>) {
        self.remarks.doubt(row.line(), what);
    }
}

/// Refuses now what would otherwise fail halfway through an import, or at the bank.
fn check_texts(row: Row<'_>, columns: &Columns<Field>) -> Result<(), ListError> {
    for field in
        [Field::Payee, Field::Reference, Field::Reason, Field::Subject].into_iter().chain(Field::PARTS)
    {
        let Some(cell) = columns.cell(row, field) else { continue };
        if cell.is_uncomputed {
            return Err(uncomputed(row, field));
        }
        let damaged = |how: &str| unreadable(row, format!("{field} {:?} {how}", excerpt(cell.text)));
        if cell.text.contains('\0') {
            return Err(damaged("holds a NUL character"));
        }
        if let Some(damage) = account::damage(field, cell.text) {
            return Err(damaged(damage));
        }
    }
    Ok(())
}

fn uncomputed(row: Row<'_>, field: Field) -> ListError {
    let problem = format!(
        "the {field} is a formula with no stored value, which a spreadsheet adds when it saves the file"
    );
    unreadable(row, problem)
}

fn unreadable(row: Row<'_>, problem: impl Into<String>) -> ListError {
    ListError::Unreadable { line: row.line(), problem: problem.into() }
}

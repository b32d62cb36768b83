//! Reads a list of payments from CSV, TSV or XLSX, whole, before anything is done with it.
//!
//! Nothing about money is guessed: where a file can be read in two ways, the error names the line, the
//! value and the option that settles it.
//!
//! ```
//! use countersign::files::list::{self, Options};
//!
//! let file = "Lieferant;Rechnung;Betrag\nMüller GmbH;R-17;1.234,50 €\nSumme;;1.234,50 €\n";
//! let list = list::read(file.as_bytes(), &Options::default())?;
//!
//! assert_eq!(list.payments[0].payee, "Müller GmbH");
//! assert_eq!(list.payments[0].amount.amount().to_string(), "1234.50");
//! assert_eq!(list.skipped[0].line, 3);
//! # Ok::<(), countersign::files::FileError>(())
//! ```

mod columns;
mod credits;
mod currency;
mod error;
mod identity;
mod layout;
mod options;
mod payment;
mod rows;
mod shape;
mod totals;
pub(super) mod vocabulary;

use std::collections::BTreeMap;
use std::sync::Arc;

use rust_decimal::Decimal;

pub(crate) use error::ListError;
pub use identity::Identity;
pub(crate) use identity::Invoice;
pub use layout::{Column, Layout};
pub use options::{Credits, Field, Options};
pub use payment::Payment;

use self::columns::Columns;
use self::payment::Source;
use super::FileError;
use super::table::{self, Storage};
use crate::domain::Currency;

/// A file's payments, and an account of everything else in it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct List {
    /// How the file was read.
    pub layout: Layout,
    /// In the file's order.
    pub payments: Vec<Payment>,
    /// The sum of the payments in each currency, with that currency's decimals.
    pub totals: BTreeMap<Currency, Decimal>,
    /// Every row that is not blank, the header or part of a payment, in the file's order.
    pub skipped: Vec<Skipped>,
    /// What a person should look at before the payments are approved.
    pub notices: Vec<String>,
    /// The SHA-256 of the file's bytes, in hex.
    pub sha256: String,
}

impl List {
    /// Skips the payments that start on these lines, each for its reason.
    pub(crate) fn leave_out(&mut self, reasons: &BTreeMap<u32, String>) {
        for payment in self.payments.extract_if(.., |payment| reasons.contains_key(&payment.line())) {
            let reason = &reasons[&payment.line()];
            self.skipped.extend(payment.lines().map(|line| Skipped { line, reason: reason.clone() }));
        }
        self.skipped.sort_by_key(|row| row.line);
        self.totals = totals_of(&self.payments);
    }
}

/// A row that makes no payment.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// The line on which it starts, or its row in the sheet, from 1.
    pub line: u32,
    /// Why, for people. Text from the file is quoted and escaped.
    pub reason: String,
}

/// Reads a payment list. Its format is told from its bytes.
///
/// # Errors
///
/// If the file is damaged or ambiguous, or holds an unreadable or a negative amount that `options` do not
/// provide for.
pub fn read(bytes: &[u8], options: &Options) -> Result<List, FileError> {
    parse(bytes, options).map_err(|error| FileError(error.to_string()))
}

/// As [`read`], with an error that tells a form which option to ask for.
pub(crate) fn parse(bytes: &[u8], options: &Options) -> Result<List, ListError> {
    let (encoding, sheet) = (options.encoding.as_deref(), options.sheet.as_deref());
    let storage = Storage { encoding, sheet, limits: options.limits };
    let (table, format) = table::read(bytes, storage, &|row| columns::likeness(row, options))?;
    let mut remarks = Remarks::default();
    let columns = Columns::find(&table, options, &mut remarks)?;
    let source = Arc::new(Source { table, columns });
    let layout = Layout::settle(&source, format, options)?;

    let entries = rows::read(&source, &layout, options, &mut remarks)?;
    identity::notice_repeats(&entries, &mut remarks);
    let entries = credits::apply(entries, options.credits, &mut remarks)?;
    let payments = payment::from_entries(entries, &source)?;

    let Remarks { mut skipped, notices } = remarks;
    skipped.sort_by_key(|row| row.line);
    let totals = totals_of(&payments);
    Ok(List {
        layout,
        payments,
        totals,
        skipped,
        notices,
        sha256: crate::domain::Digest::of(bytes).to_string(),
    })
}

fn totals_of(payments: &[Payment]) -> BTreeMap<Currency, Decimal> {
    sum_by_currency(payments.iter().map(|payment| (payment.amount.currency(), payment.amount.amount())))
}

fn sum_by_currency(amounts: impl Iterator<Item = (Currency, Decimal)>) -> BTreeMap<Currency, Decimal> {
    let mut sums = BTreeMap::new();
    for (currency, amount) in amounts {
        let sum = sums.entry(currency).or_default();
        *sum = with_decimals(*sum + amount, currency);
    }
    sums
}

/// The start of a cell, for a message that is kept for each of many rows.
fn excerpt(text: &str) -> &str {
    text.char_indices().nth(200).map_or(text, |(end, _)| &text[..end])
}

fn with_decimals(mut amount: Decimal, currency: Currency) -> Decimal {
    amount.rescale(currency.minor_units());
    amount
}

/// What is said about a file, beside its payments.
#[derive(Default)]
struct Remarks {
    skipped: Vec<Skipped>,
    notices: Vec<String>,
}

impl Remarks {
    fn skip(&mut self, line: u32, reason: impl Into<String>) {
        self.skipped.push(Skipped { line, reason: reason.into() });
    }

    /// One notice for all the lines of which `what` is true, if there are any.
    fn notice(&mut self, lines: &[u32], what: &str) {
        const NAMED: usize = 5;
        let named = lines.iter().take(NAMED).map(u32::to_string).collect::<Vec<_>>().join(", ");
        self.notices.push(match lines.len() {
            0 => return,
            1 => format!("line {named}: {what}"),
            2..=NAMED => format!("lines {named}: {what}"),
            count => format!("lines {named} and {} more: {what}", count - NAMED),
        });
    }
}

//! Reads a list of payments from CSV, TSV or a workbook, whole, before anything is done with it.
//!
//! Whatever could change who is paid or how much is proved by the file, settled by an option, or named. Where a wrong
//! guess would move money, the error names the line, the value and the option. A lesser doubt is a notice, which the
//! payments that it is about [carry](Payment::notices).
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
mod document_types;
mod error;
mod identity;
mod layout;
mod misfits;
mod options;
mod other_amounts;
mod payment;
mod rows;
mod shape;
mod status;
mod totals;
mod vocabulary;

use std::collections::BTreeMap;
use std::sync::Arc;

use rust_decimal::Decimal;

pub(crate) use error::ListError;
pub use identity::Identity;
pub(crate) use identity::Invoice;
pub use layout::Layout;
pub use options::{Credits, Field, Options};
pub use payment::Payment;

use self::columns::Source;
pub use super::amount::Debits;
pub use super::columns::Column;
use super::columns::likeness;
use super::profile::{self, Heading};
use super::remarks::Remarks;
pub use super::remarks::Skipped;
use super::table::{self, Storage};
use super::{FileError, Profile, account};
use crate::domain::{Currency, Digest};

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
    options: Options,
    heading: Heading,
}

impl List {
    /// The options that it was read with, to be used for the next file from the same source.
    pub fn profile(&self, name: impl Into<String>) -> Profile<Options> {
        let options = Options { expected: None, ..self.options.clone() };
        Profile { name: name.into(), options, heading: self.heading.clone() }
    }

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

/// Reads a payment list. Its format is told from its bytes.
///
/// # Errors
///
/// If the file is damaged or ambiguous, or holds an unreadable or a negative amount that `options` do not
/// provide for.
pub fn read(bytes: &[u8], options: &Options) -> Result<List, FileError> {
    parse(bytes, options).map_err(|error| profile::refusal(options.expected.as_ref(), error))
}

/// As [`read`], with an error that tells a form which option to ask for.
pub(crate) fn parse(bytes: &[u8], options: &Options) -> Result<List, ListError> {
    let (encoding, sheet) = (options.encoding.as_deref(), options.sheet.as_deref());
    let storage = Storage { encoding, sheet, limits: options.limits };
    let (table, format) = table::read(bytes, storage, &|row| likeness(row, &options.map))?;
    let source = Arc::new(Source::of(table, options)?);
    let (columns, mut remarks) = (&source.columns, Remarks::default());
    let heading = Heading::of(columns, &source.labels);
    if let Some(expected) = &options.expected {
        remarks.notices.extend(expected.check(&heading, bytes)?);
    }
    remarks.notices.extend(columns.notices.iter().cloned());
    let layout = Layout::settle(columns, format, options)?;

    let mut entries = rows::read(columns, &layout, options, &mut remarks)?;
    document_types::check(&mut entries, columns, options.credits, &mut remarks);
    remarks.give_doubts();
    other_amounts::check(&entries, columns, (options, layout.decimal), &mut remarks)?;
    misfits::notice_outlier(&entries, &mut remarks);
    identity::notice_repeats(&entries, &mut remarks);
    let entries = credits::apply(entries, options.credits, &mut remarks)?;
    let payments = payment::from_entries(entries, &source, &mut remarks)?;

    let Remarks { mut skipped, notices, .. } = remarks;
    skipped.sort_by_key(|row| row.line);
    let (totals, sha256) = (totals_of(&payments), Digest::of(bytes).to_string());
    Ok(List { layout, payments, totals, skipped, notices, sha256, options: options.clone(), heading })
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

fn with_decimals(mut amount: Decimal, currency: Currency) -> Decimal {
    amount.rescale(currency.minor_units());
    amount
}

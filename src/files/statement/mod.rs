//! Reads a bank statement from camt.053, MT940, OFX or CSV, whole, into booked entries.
//!
//! ```
//! use countersign::files::statement::{self, Options, Side};
//!
//! let file = ":20:1\n:25:12345678\n:60F:C270103GBP900,\n:61:270104D250,NTRFNONREF\n:86:ACME LTD\n\
//!             :62F:C270104GBP650,\n-\n";
//! let statement = statement::read(file.as_bytes(), &Options::default())?;
//!
//! assert_eq!(statement.totals(Side::Debit)[&"GBP".parse().unwrap()].to_string(), "250.00");
//! assert_eq!(statement.balances_add_up, Some(true));
//! # Ok::<(), countersign::files::FileError>(())
//! ```

mod balances;
mod camt;
mod entry;
mod error;
mod mt940;
mod ofx;
mod options;
mod table;

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

pub use entry::{Entry, Side, Transaction};
use error::StatementError;
pub use options::{Debits, Field, Options};

use super::{FileError, TableError};
use crate::domain::Currency;

/// What a file says left and reached an account, or several.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Statement {
    /// `camt.053`, `MT940`, `OFX`, `CSV` or `XLSX`.
    pub format: &'static str,
    /// The booked entries, in the file's order.
    pub entries: Vec<Entry>,
    /// The days that it covers in each currency.
    pub periods: BTreeMap<Currency, Period>,
    /// Whether the entries lead from each balance to the next, if the file gives balances.
    pub balances_add_up: Option<bool>,
    /// Signs that entries are missing. A file with any cannot show that nothing else was paid.
    pub gaps: Vec<String>,
    /// What was chosen or left out in reading it, for a person to check.
    pub notices: Vec<String>,
    /// The SHA-256 of the file's bytes, in hex.
    pub sha256: String,
}

/// A run of days, with both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Period {
    /// The first day.
    pub from: NaiveDate,
    /// The last day.
    pub to: NaiveDate,
}

impl Period {
    /// Whether the day is one of its own.
    pub fn contains(self, day: NaiveDate) -> bool {
        (self.from..=self.to).contains(&day)
    }
}

impl Statement {
    /// The sum of one side's entries in each of its currencies, unsigned.
    pub fn totals(&self, side: Side) -> BTreeMap<Currency, Decimal> {
        let zero = |&currency: &Currency| (currency, Decimal::new(0, currency.minor_units()));
        let mut totals: BTreeMap<_, _> = self.periods.keys().map(zero).collect();
        for entry in self.entries.iter().filter(|entry| entry.side == side && !entry.amount.is_zero()) {
            *totals.entry(entry.currency).or_default() += entry.amount;
        }
        totals
    }

    fn push(&mut self, entry: Entry) {
        self.cover(entry.currency, entry.date);
        self.entries.push(entry);
    }

    fn cover(&mut self, currency: Currency, day: NaiveDate) {
        let period = self.periods.entry(currency).or_insert(Period { from: day, to: day });
        *period = Period { from: period.from.min(day), to: period.to.max(day) };
    }

    fn settle_periods(&mut self, options: &Options) {
        if let (true, Some(currency), Some(from), Some(to)) =
            (self.periods.is_empty(), options.currency, options.from, options.to)
        {
            self.periods.insert(currency, Period { from, to });
        }
        for period in self.periods.values_mut() {
            *period =
                Period { from: options.from.unwrap_or(period.from), to: options.to.unwrap_or(period.to) };
        }
        if self.periods.is_empty() {
            self.gaps.push("it has no entries and names no period; pass --currency, --from and --to".into());
        }
    }

    /// One notice for all the lines of which `what` is true, if there are any.
    fn notice(&mut self, lines: &[u32], what: &str) {
        match lines {
            [] => {}
            [line] => self.notices.push(format!("line {line}: {what}")),
            [line, more @ ..] => self.notices.push(format!("line {line} and {} more: {what}", more.len())),
        }
    }
}

/// Reads a statement. Its format is told from its bytes.
///
/// # Errors
///
/// If the file is cut short, damaged or ambiguous. No entry is ever left out for being unreadable.
pub fn read(bytes: &[u8], options: &Options) -> Result<Statement, FileError> {
    parse(bytes, options).map_err(|error| FileError(error.to_string()))
}

fn parse(bytes: &[u8], options: &Options) -> Result<Statement, StatementError> {
    let text = match super::table::decode(bytes, options.encoding.as_deref()) {
        Ok((text, _)) => text.replace("\r\n", "\n").replace('\r', "\n"),
        // It may be a workbook. If it is not, the table's reader gives the same error.
        Err(_) => String::new(),
    };
    let mut statement = match text.trim_start() {
        _ if bytes.starts_with(b"PK\x03\x04") => table::read(bytes, options)?,
        start if ofx::is_start(start) => ofx::read(&text, options)?,
        start if start.starts_with('<') => camt::read(&text)?,
        _ if mt940::is_in(&text) => mt940::read(&text)?,
        start if start.starts_with("!Type:") => return Err(TableError::OtherFormat("QIF").into()),
        _ => table::read(bytes, options)?,
    };
    statement.settle_periods(options);
    statement.sha256 = crate::domain::Digest::of(bytes).to_string();
    Ok(statement)
}

/// Finds the lines of places in a text, in time that grows only with the distance between them.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
}

impl<'a> Lines<'a> {
    fn of(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    fn at(&mut self, offset: usize) -> u32 {
        let between = &self.text.as_bytes()[self.offset.min(offset)..self.offset.max(offset)];
        let ends = between.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.line = if offset < self.offset { self.line - ends } else { self.line + ends };
        self.offset = offset;
        self.line
    }
}

//! Reads a bank statement from camt, MT940, OFX, BAI2, a table or a ZIP of them, whole, into booked entries.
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
//!
//! # Formats
//!
//! | format | how it is read |
//! |---|---|
//! | camt.053, .052 and .054, any version | Booked entries only. Each transaction of a batch is matched by itself. A .054, or a .052 without both balances, is a gap, since it cannot show that nothing else was paid. |
//! | MT940 | Any number of statements and accounts. `RC` is a debit and `RD` a credit. German `?nn` and Dutch `/TRTP/` narratives give the other party. |
//! | BAI2 | Codes 100 to 399 are credits and 400 to 699 debits. A bank's own, 920 to 999, get a notice. A trailer that disagrees is a gap. With no currency in the file or in `--currency`, it is USD, with a notice. |
//! | OFX 1 and 2 | The signs give the side, or else the types do. A correction replaces or deletes its transaction. A row is a balance only if it is named so, alone lacks an id, and the sums agree. A bank account's `LEDGERBAL` is the closing balance if it is of the last day, and the opening one is worked out from it. |
//! | CSV, TSV, XLSX, XLS, ODS | A date, and a signed amount, debit and credit columns, or an amount with a column of sides. Columns are found as in a list. |
//! | ZIP | Its statements, other than workbooks, as one. Copies, and a .054 beside the .053 that books it, count once, and an overlap that is not certain is refused. A missing day is a gap. A PDF in it gets a notice. |
//!
//! # Tables
//!
//! The balances decide first, then the options, and then the usual convention, which holds until something in the file
//! speaks against it.
//!
//! | question | how it is settled | option |
//! |---|---|---|
//! | Which sign is a debit? | Negative, unless most amounts are positive and the balance falls with them. It is an error if no amount is negative, or if the rows' words or a card's header speak against it. A balance may also add up as a debt. | `--debits negative\|positive` |
//! | A sign that its column does not have | It undoes an entry, with a notice, unless the balances say otherwise. Beside a column of sides, the side decides. | `--map side=COLUMN` |
//! | Is a fee within the amount? | The balances or a net column say. A fee that is apart is an entry of its own. If nothing says, it is within, with a notice. | `--map fee=COLUMN` counts it apart |
//! | Is a row booked? | Pending, denied and the like are left out, with a notice. An unknown status is an error, unless the balances include the row. | `--booked STATUS`, for each that is |
//! | The unit | A column in pence or cents is scaled. One in thousands is an error. | |
//! | Which amount and currency? | What was billed, if a card's statement also has the purchase's. Each currency has its own balances. | `--map amount=COLUMN` |
//! | Is a row only a balance? | If it is labelled so, is at the start or the end, and names nobody. If it could be a debit and no sum shows that it is none, that is a gap. | |

mod accounts;
mod archive;
mod bai2;
mod balances;
pub(super) mod camt;
mod entry;
mod error;
mod mt940;
mod ofx;
mod options;
mod other_formats;
mod page;
mod table;

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

pub use accounts::Account;
pub use entry::{Entry, Side, Transaction};
pub(crate) use error::StatementError;
pub use options::{Debits, Field, Options};
use page::Reading;
pub(crate) use page::place;

use super::profile::{self, Heading};
use super::{FileError, Profile};
use crate::domain::Currency;

/// The size of the largest file that is read, and of all that a ZIP unpacks to.
pub const MAX_BYTES: usize = 128 << 20;

/// The most tags that XML or OFX may have. A tag of four bytes takes eighty in memory.
const MAX_TAGS: usize = 6_000_000;

/// What a file says left and reached an account, or several.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Statement {
    /// `camt.052`, `camt.053`, `camt.054`, `MT940`, `OFX`, `BAI2`, `ZIP`, or a table's, such as `CSV`.
    pub format: &'static str,
    /// The booked entries, in the file's order. Those of a ZIP are in the order of their dates.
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
    accounts: accounts::Accounts,
    options: Options,
    heading: Heading,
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

    fn widen(&mut self, day: NaiveDate) {
        *self = Self { from: self.from.min(day), to: self.to.max(day) };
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

    /// The options that it was read with, but for its period, to be used for the next file from the same source.
    pub fn profile(&self, name: impl Into<String>) -> Profile<Options> {
        let options = Options { from: None, to: None, expected: None, ..self.options.clone() };
        Profile { name: name.into(), options, heading: self.heading.clone() }
    }

    fn push(&mut self, entry: Entry) {
        self.cover(entry.account.as_deref(), entry.currency, entry.date);
        self.entries.push(entry);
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
/// If the file is cut short, damaged, ambiguous or over [`MAX_BYTES`].
/// No entry is ever left out for being unreadable.
pub fn read(bytes: &[u8], options: &Options) -> Result<Statement, FileError> {
    parse(bytes, options).map_err(|error| profile::refusal(options.expected.as_ref(), error))
}

/// The same, with an error that says which option would settle it.
pub(crate) fn parse(bytes: &[u8], options: &Options) -> Result<Statement, StatementError> {
    if bytes.len() > MAX_BYTES {
        return Err(StatementError::TooLarge(format!("{} MiB", MAX_BYTES >> 20)));
    }
    let mut statement = if super::table::is_workbook(bytes) {
        table::read(bytes, options)?
    } else if archive::is_one(bytes) {
        archive::read(bytes, options)?
    } else if let Some(reading) = read_bank_format(bytes, options)? {
        reading.into_statement()
    } else {
        table::read(bytes, options)?
    };
    // A table has been held against the profile already.
    if let Some(expected) = options.expected.as_ref().filter(|_| statement.heading.is_empty()) {
        expected.check(&statement.heading, bytes)?;
    }
    statement.settle_periods(options);
    statement.sha256 = crate::domain::Digest::of(bytes).to_string();
    Ok(Statement { options: options.clone(), ..statement })
}

/// `None` if the file is in no format that banks have agreed on, and so may be a table.
fn read_bank_format(bytes: &[u8], options: &Options) -> Result<Option<Reading>, StatementError> {
    if bytes.starts_with(b"%PDF") {
        return Err(StatementError::NotAStatement("a PDF"));
    }
    // The table's reader gives the same error.
    let Ok((text, _)) = super::table::decode(bytes, options.encoding.as_deref()) else { return Ok(None) };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(Some(match text.trim_start() {
        start if bai2::is_start(start) => bai2::read(&text, options)?,
        start if ofx::is_start(start) => ofx::read(&text, options)?,
        start if start.starts_with('<') => camt::read(&text)?,
        _ if mt940::is_in(&text) => mt940::read(&text)?,
        _ => {
            return other_formats::of_text(&text)
                .map_or(Ok(None), |it| Err(StatementError::NotAStatement(it)));
        }
    }))
}

fn ensure_few_tags(text: &str) -> Result<(), StatementError> {
    if text.matches('<').nth(MAX_TAGS).is_some() {
        return Err(StatementError::TooLarge(format!("{MAX_TAGS} tags")));
    }
    Ok(())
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

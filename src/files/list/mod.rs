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
//!
//! # What is read
//!
//! | | |
//! |---|---|
//! | Files | XLSX, XLS, ODS, and text separated by commas, semicolons, tabs or bars, or as a `sep=` line says. Other formats, such as PDF, HTML, XLSB or a workbook with a password, are refused by name. |
//! | Encodings | UTF-8 and UTF-16. Older code pages are detected, with a leaning to Windows-1252. |
//! | Header | Within the first 100 rows, in English, French, German, Spanish, Dutch or Italian. |
//! | Fields | `amount` and `payee`; optionally `account`, `bank_code`, `branch_code`, `account_suffix`, `reference`, `date`, `currency`, `reason` and `status`. `subject` and `due` are read only if they are mapped. |
//! | Amounts | `1,234.50`, `1.234,50`, `1 234,50`, `1'234.50`, `12,-`, `£5`, `5 EUR`. A lone dash is zero. |
//! | Negative amounts | `-5`, `5-`, `(5)`, `5 CR`. |
//! | Dates | `2024-01-31`, `31/01/2024`, `1/31/24`, `31.01.2024`, `31-Jan-24`, `31 janvier 2024`, `20240131`, a spreadsheet's day number. A time is ignored. |
//! | Currency | From a currency column, the amount's header, a sign beside the amount, or a cell's number format. |
//!
//! - One amount or date that can be read in only one way settles its column. Dates with dots put the day first unless
//!   one proves otherwise. A two-digit year comes last.
//! - No amount is rounded: one with more decimals than its currency is unreadable. Only the noise that a spreadsheet's
//!   arithmetic leaves is dropped, so `4.67999999999995` is 4.68, and 4.675 stays.
//! - Signs that contradict each other or `--currency` are an error, and so is a column in thousands or in cents.
//! - A file with no rows, with an empty amount or payee column, or past the limits, is an error.
//! - A hidden sheet is read only if `--sheet` names it.
//! - An account is its bank code, branch code, number and suffix, each as its cell shows it, with a space between and
//!   no leading apostrophe. An IBAN stands alone.
//! - A column headed `Account` is taken for the books' own accounts, and not read, if it holds words or short segments,
//!   or short numbers that have titles beside them or are shared between payees.
//! - Of two columns for the payee, names are preferred to codes such as `V0042`.
//!
//! # What is skipped
//!
//! Every row that is not blank, the header or part of a payment is listed with its line and a reason.
//!
//! | always | only with `--skip-invalid` |
//! |---|---|
//! | Titles, notes and repeats of the header | An amount that cannot be read, has too many decimals, or is a formula with no stored value |
//! | Totals and subtotals | A row with more cells than the header, as an unquoted `1,250.00` leaves |
//! | Rows with no amount or no payee, or zero | An amount that is plainly a number from the next column |
//! | Rows whose status is cancelled, void, on hold or the like, or paid among unpaid ones. `--map status=` pays them, with a notice. | An unknown currency, an account rounded to `1.23457E+11`, a NUL in a field, a row that could be a payee or a total |
//! | Skipped credits, and groups that net to zero or less | A payee, account or reference over 4,096 bytes, a label over 255, a request over 1 MiB |
//!
//! A supplier called Total Produce Plc is not a total: the row's date, account, reference and sum decide, as well as
//! its words.
//!
//! # Notices
//!
//! | about | when |
//! |---|---|
//! | The amount | It leaves out a tax or a discount that stands beside it, differs from a second column of money, or dwarfs all the others. |
//! | Paying it at all | Its status is unusual or says paid, a cell says "on hold" or the like, the sheet hides the row, a cell calls it a credit, or its type is not that of the invoices around it. |
//! | Paying it twice | Another row has the same payee, reference and amount. The payee keeps a credit. A stated total that covers it does not add up. |
//! | The payee | It may be a total's name, or is a number among names. Its account is shorter than the others. |
//! | The row | Its date cannot be read, or the file ends in the middle of it. |
//! | The header | A column was chosen between equals, bank details are not read, or no column is the reference. Only the clerk is told of these. |
//!
//! # Identity
//!
//! A payment's identity is a SHA-256 of its payee, reference, date, amount and currency, and of which occurrence of
//! those it is in the file. So an invoice of 22 equal lines is 22 payments, and the same 22 on the next import.
//!
//! | keeps the identity | changes it |
//! |---|---|
//! | Another format, encoding, separator, or order of rows or columns | Another amount, currency or day |
//! | Another spelling of the same number or date | Another payee or reference |
//! | Case and spacing in the payee or reference | Reading the date or reference from another column |
//! | A reference that a spreadsheet took for a number: `004711`, `4711`, `4711.0` | Netting the row with others |
//! | Another account, reason or label | |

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

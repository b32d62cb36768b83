//! What a user can settle about a statement. Each option is named after its flag on `countersign statement`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;

use crate::domain::Currency;
use crate::files::{DateOrder, DecimalMark, UnknownChoice, choose};

/// How to read a statement. By default everything is told from the file, and any doubt is an error.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The account's currency, where the file names none.
    pub currency: Option<Currency>,
    /// The first day that the statement covers, in place of what the file says or its entries suggest.
    pub from: Option<NaiveDate>,
    /// The last day, likewise.
    pub to: Option<NaiveDate>,
    /// A text's encoding, by any name that browsers know it by.
    pub encoding: Option<String>,
    /// A table's column for a field: a header, a number from 1, or the empty text for no column.
    pub map: BTreeMap<Field, String>,
    /// The sign of debits in a table with one column of amounts.
    pub debits: Option<Debits>,
    /// The decimal mark of a table's amounts.
    pub decimal: Option<DecimalMark>,
    /// The order of a table's dates.
    pub dates: Option<DateOrder>,
    /// A workbook's sheet: its name, or its number from 1.
    pub sheet: Option<String>,
}

/// The sign of money that left the account.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Debits {
    /// As on most bank statements.
    Negative,
    /// As on many card statements.
    Positive,
}

impl FromStr for Debits {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(text, &[("negative", Self::Negative), ("positive", Self::Positive)])
    }
}

/// What a table's column can say about an entry. Every other column is read as its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Field {
    /// The day that it was booked.
    Date,
    /// How much, either way.
    Amount,
    /// How much went out.
    Debit,
    /// How much came in.
    Credit,
    /// Whether the amount is a debit or a credit.
    Side,
    /// The amount's currency.
    Currency,
    /// The other party's name.
    Payee,
    /// The balance after it.
    Balance,
    /// Whether it is booked.
    Status,
}

impl Field {
    pub(super) const NAMED: [(&str, Self); 9] = [
        ("date", Self::Date),
        ("amount", Self::Amount),
        ("debit", Self::Debit),
        ("credit", Self::Credit),
        ("side", Self::Side),
        ("currency", Self::Currency),
        ("payee", Self::Payee),
        ("balance", Self::Balance),
        ("status", Self::Status),
    ];
}

impl FromStr for Field {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(text, &Self::NAMED)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMED.iter().find(|(_, field)| field == self).map_or("", |(name, _)| name))
    }
}

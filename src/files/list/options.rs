//! What a user can settle about a list. Each option is named after its flag on `countersign import`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::domain::Currency;
use crate::files::table::Limits;
use crate::files::{DateOrder, DecimalMark, UnknownChoice, choose};

/// How to read a list. By default everything is told from the file, and any doubt is an error.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The currency of amounts for which no currency column gives one. A sign may not contradict it.
    pub currency: Option<Currency>,
    /// The column of a field: a header, a number from 1, or the empty text for no column.
    pub map: BTreeMap<Field, String>,
    /// The columns to copy into each payment's labels, by the label's name.
    pub labels: BTreeMap<String, String>,
    /// What to do with negative amounts, which are otherwise an error.
    pub credits: Option<Credits>,
    /// Skip and list unreadable rows, which are otherwise an error.
    pub skip_invalid: bool,
    /// The decimal mark of amounts that are written as text.
    pub decimal: Option<DecimalMark>,
    /// The order of dates such as `03/04/2024`.
    pub dates: Option<DateOrder>,
    /// A workbook's sheet: its name, or its number from 1.
    pub sheet: Option<String>,
    /// A text's encoding, by any name that browsers know it by.
    pub encoding: Option<String>,
    pub(crate) limits: Limits,
}

/// What to do with a list's negative amounts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Credits {
    /// Make one payment for each payee, reference and currency, of the net sum.
    Net,
    /// Leave them out, and pay every other row in full.
    Skip,
}

impl FromStr for Credits {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(text, &[("net", Self::Net), ("skip", Self::Skip)])
    }
}

/// What a column can say about a payment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Field {
    /// How much. Every list has it.
    Amount,
    /// To whom. Every list has it.
    Payee,
    /// The payee's bank account.
    Account,
    /// The invoice's or the transaction's number.
    Reference,
    /// The day of the payment, or else of the invoice.
    Date,
    /// The amount's currency.
    Currency,
    /// What it is for.
    Reason,
}

impl Field {
    pub(crate) const ALL: [Self; 7] =
        [Self::Amount, Self::Payee, Self::Account, Self::Reference, Self::Date, Self::Currency, Self::Reason];

    fn name(self) -> &'static str {
        match self {
            Self::Amount => "amount",
            Self::Payee => "payee",
            Self::Account => "account",
            Self::Reference => "reference",
            Self::Date => "date",
            Self::Currency => "currency",
            Self::Reason => "reason",
        }
    }
}

impl FromStr for Field {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(text, &Self::ALL.map(|field| (field.name(), field)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

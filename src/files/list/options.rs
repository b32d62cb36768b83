//! What a user can settle about a list. Each option is named after its flag on `countersign import`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::domain::Currency;
use crate::files::amount::Debits;
use crate::files::profile::Expected;
use crate::files::table::Limits;
use crate::files::{DateOrder, DecimalMark, Profile, UnknownChoice, choose};

/// How to read a list. By default everything is told from the file, and any doubt is an error.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    /// The sign of payments. It is needed only where nearly every amount is negative.
    pub debits: Option<Debits>,
    #[serde(skip)]
    pub(crate) limits: Limits,
    #[serde(skip)]
    pub(crate) expected: Option<Expected>,
}

impl Options {
    /// Takes from a profile the answers that are not given here. A file that the profile does not fit is then refused.
    #[must_use]
    pub fn with_profile(self, profile: &Profile<Self>) -> Self {
        let saved = profile.options.clone();
        let labels = self.labels.keys().map(|name| format!("label {name}"));
        let overridden = self.map.keys().map(Field::to_string).chain(labels).collect();
        let encoding = saved.encoding.filter(|_| self.encoding.is_none());
        Self {
            currency: self.currency.or(saved.currency),
            map: saved.map.into_iter().chain(self.map).collect(),
            labels: saved.labels.into_iter().chain(self.labels).collect(),
            credits: self.credits.or(saved.credits),
            skip_invalid: self.skip_invalid || saved.skip_invalid,
            decimal: self.decimal.or(saved.decimal),
            dates: self.dates.or(saved.dates),
            sheet: self.sheet.or(saved.sheet),
            encoding: self.encoding.or(encoding.clone()),
            debits: self.debits.or(saved.debits),
            limits: self.limits,
            expected: Some(Expected::of(profile, overridden, encoding)),
        }
    }
}

/// What to do with a list's negative amounts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Credits {
    /// Make one payment for each payee, reference and currency, of the net sum.
    Net,
    /// Leave them out, and pay every other row in full.
    Skip,
    /// As `Net`, and then set what is left of a payee's credits against that payee's invoices, the largest first.
    #[serde(rename = "payee")]
    NetByPayee,
}

impl FromStr for Credits {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(text, &[("net", Self::Net), ("payee", Self::NetByPayee), ("skip", Self::Skip)])
    }
}

/// What a column can say about a payment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    /// The sort code, routing number or other code of the account's bank. It becomes part of the account.
    BankCode,
    /// The code of the bank's branch, likewise.
    BranchCode,
    /// What follows the account's number, such as the key of a RIB.
    AccountSuffix,
    /// Whether the row is to be paid.
    Status,
    /// Whom or what the payment is about, as the request's `subject`. It is read only if it is mapped.
    Subject,
    /// The day by which it is to be paid. It is read only if it is mapped.
    Due,
}

impl Field {
    pub(crate) const ALL: [Self; 13] = {
        use Field::*;
        [
            Amount,
            Payee,
            Account,
            Reference,
            Date,
            Currency,
            Reason,
            BankCode,
            BranchCode,
            AccountSuffix,
            Status,
            Subject,
            Due,
        ]
    };

    fn name(self) -> &'static str {
        match self {
            Self::Amount => "amount",
            Self::Payee => "payee",
            Self::Account => "account",
            Self::Reference => "reference",
            Self::Date => "date",
            Self::Currency => "currency",
            Self::Reason => "reason",
            Self::BankCode => "bank_code",
            Self::BranchCode => "branch_code",
            Self::AccountSuffix => "account_suffix",
            Self::Status => "status",
            Self::Subject => "subject",
            Self::Due => "due",
        }
    }
}

impl FromStr for Field {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = &text.replace('-', "_");
        choose(if text == "due_date" { "due" } else { text }, &Self::ALL.map(|field| (field.name(), field)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

//! What a user can settle about a statement. Each option is named after its flag on `countersign statement`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::domain::Currency;
pub use crate::files::amount::Debits;
use crate::files::profile::Expected;
use crate::files::table::Limits;
use crate::files::{DateOrder, DecimalMark, Profile, UnknownChoice, choose};

/// How to read a statement. By default everything is told from the file, and any doubt is an error.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The account's currency, where the file names none.
    pub currency: Option<Currency>,
    /// The first day that the statement covers, in place of what the file says or its entries suggest.
    #[serde(skip)]
    pub from: Option<NaiveDate>,
    /// The last day, likewise.
    #[serde(skip)]
    pub to: Option<NaiveDate>,
    /// A text's encoding, by any name that browsers know it by.
    pub encoding: Option<String>,
    /// A table's column for a field: a header, a number from 1, or the empty text for no column.
    pub map: BTreeMap<Field, String>,
    /// The sign of debits where the file leaves it open.
    pub debits: Option<Debits>,
    /// The decimal mark of a table's amounts.
    pub decimal: Option<DecimalMark>,
    /// The order of a table's dates.
    pub dates: Option<DateOrder>,
    /// A workbook's sheet: its name, or its number from 1.
    pub sheet: Option<String>,
    /// The statuses of a table's booked rows. If any is given, the rows with another are left out.
    pub booked: Vec<String>,
    #[serde(skip)]
    pub(crate) expected: Option<Expected>,
    /// For a table, and for what a ZIP unpacks to.
    #[serde(skip)]
    pub(crate) limits: Limits,
}

impl Options {
    /// Takes from a profile the answers that are not given here. A file that the profile does not fit is then refused.
    #[must_use]
    pub fn with_profile(self, profile: &Profile<Self>) -> Self {
        let saved = profile.options.clone();
        let overridden = self.map.keys().map(Field::to_string).collect();
        let encoding = saved.encoding.filter(|_| self.encoding.is_none());
        Self {
            currency: self.currency.or(saved.currency),
            encoding: self.encoding.or(encoding.clone()),
            map: saved.map.into_iter().chain(self.map).collect(),
            debits: self.debits.or(saved.debits),
            decimal: self.decimal.or(saved.decimal),
            dates: self.dates.or(saved.dates),
            sheet: self.sheet.or(saved.sheet),
            booked: if self.booked.is_empty() { saved.booked } else { self.booked },
            expected: Some(Expected::of(profile, overridden, encoding)),
            ..self
        }
    }
}

/// What a table's column can say about an entry. Every other column is read as its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    /// The bank's fee. Where it is mapped, it left the account beside the amount.
    Fee,
    /// The other party's account.
    Account,
    /// The id that the payer gave the payment.
    EndToEndId,
    /// The amount that was ordered, in another currency.
    Ordered,
    /// That currency.
    OrderedCurrency,
    /// Why a payment came back.
    ReturnReason,
}

impl Field {
    pub(crate) const ALL: [Self; 15] = {
        use Field::*;
        [
            Date,
            Amount,
            Debit,
            Credit,
            Side,
            Currency,
            Payee,
            Balance,
            Status,
            Fee,
            Account,
            EndToEndId,
            Ordered,
            OrderedCurrency,
            ReturnReason,
        ]
    };

    fn name(self) -> &'static str {
        match self {
            Self::Date => "date",
            Self::Amount => "amount",
            Self::Debit => "debit",
            Self::Credit => "credit",
            Self::Side => "side",
            Self::Currency => "currency",
            Self::Payee => "payee",
            Self::Balance => "balance",
            Self::Status => "status",
            Self::Fee => "fee",
            Self::Account => "account",
            Self::EndToEndId => "end_to_end_id",
            Self::Ordered => "ordered",
            Self::OrderedCurrency => "ordered_currency",
            Self::ReturnReason => "return_reason",
        }
    }
}

impl FromStr for Field {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        choose(&text.replace('-', "_"), &Self::ALL.map(|field| (field.name(), field)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

//! What a user can settle about a supplier list. Each option is named after its flag on `countersign payee import`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::files::table::Limits;
use crate::files::{UnknownChoice, choose};

/// How to read a supplier list. By default everything is told from the file.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The column of a field: a header, a number from 1, or the empty text for no column.
    pub map: BTreeMap<Field, String>,
    /// Skip and list unreadable rows, which are otherwise an error.
    pub skip_invalid: bool,
    /// A workbook's sheet: its name, or its number from 1.
    pub sheet: Option<String>,
    /// A text's encoding, by any name that browsers know it by.
    pub encoding: Option<String>,
    pub(crate) limits: Limits,
}

/// What a column can say about a supplier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Field {
    /// Its name. Every list has it.
    Name,
    /// Another of its names, such as a trading name.
    Alias,
    /// Its IBAN, in a list that also has account numbers. A row's IBAN is read in place of its number.
    Iban,
    /// Its bank account.
    Account,
    /// The sort code, routing number or other code of the account's bank. It becomes part of the account.
    BankCode,
    /// The code of the bank's branch, likewise.
    BranchCode,
    /// What follows the account's number, such as the key of a RIB.
    AccountSuffix,
    /// Its postal address, or a part of it.
    Address,
    /// Whether it is active, inactive or blocked.
    Status,
}

impl Field {
    pub(crate) const ALL: [Self; 9] = {
        use Field::*;
        [Name, Alias, Iban, Account, BankCode, BranchCode, AccountSuffix, Address, Status]
    };

    fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Alias => "alias",
            Self::Iban => "iban",
            Self::Account => "account",
            Self::BankCode => "bank_code",
            Self::BranchCode => "branch_code",
            Self::AccountSuffix => "account_suffix",
            Self::Address => "address",
            Self::Status => "status",
        }
    }
}

impl FromStr for Field {
    type Err = UnknownChoice;

    /// It also takes `payee`, as a payment list calls the name.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = &text.replace('-', "_");
        choose(if text == "payee" { "name" } else { text }, &Self::ALL.map(|field| (field.name(), field)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

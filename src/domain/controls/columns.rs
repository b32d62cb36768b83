//! The columns of a CSV file for the bank.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::domain::ParseError;
use crate::domain::ids::as_text;

const MAX_BYTES: usize = 4096;

/// The columns of a bank file. They are parsed from `FIELD[=HEADER],...`, where a field is `bank_reference`, `payee`,
/// `account`, `bank_code`, `account_number`, `amount`, `currency`, `reference`, `reason`,
/// `subject`, `run`, `id` or `labels.NAME`.
#[derive(Clone, PartialEq)]
pub struct Columns {
    written: String,
    /// Each with its header.
    pub(crate) fields: Vec<(Field, String)>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    BankReference,
    Payee,
    Account,
    BankCode,
    AccountNumber,
    Amount,
    Currency,
    Reference,
    Reason,
    Subject,
    Run,
    Id,
    Label(String),
}

impl Columns {
    /// The columns that a file has unless others are chosen.
    pub(crate) const DEFAULT: &str = "bank_reference,payee,account,amount,currency,reference";

    pub(crate) fn ensure_they_tell_apart(&self, currencies: usize) -> Result<(), &'static str> {
        let is_clear = currencies <= 1 || self.has(&Field::Currency);
        if is_clear { Ok(()) } else { Err("the run has several currencies; add `currency` to --columns") }
    }

    pub(crate) fn has(&self, wanted: &Field) -> bool {
        self.fields.iter().any(|(field, _)| field == wanted)
    }
}

impl Default for Columns {
    fn default() -> Self {
        Self::DEFAULT.parse().expect("the default columns are valid")
    }
}

impl FromStr for Columns {
    type Err = ParseError;

    fn from_str(list: &str) -> Result<Self, ParseError> {
        if list.len() > MAX_BYTES {
            return Err(ParseError::new(list, &format!("is longer than {MAX_BYTES} bytes")));
        }
        let mut columns =
            Self { written: list.into(), fields: list.split(',').map(column).collect::<Result<_, _>>()? };
        if !columns.has(&Field::Amount) {
            return Err(ParseError("a file for the bank needs the column `amount`".into()));
        }
        if !columns.has(&Field::BankReference) {
            columns.fields.push(column("bank_reference")?);
        }
        Ok(columns)
    }
}

fn column(text: &str) -> Result<(Field, String), ParseError> {
    let (name, header) = text.split_once('=').unwrap_or((text, text));
    let name = name.trim();
    let field = match name.strip_prefix("labels.") {
        Some(label) => Field::Label(label.into()),
        None => Field::deserialize(StrDeserializer::<Error>::new(name)).map_err(|_| {
            let fields =
                "bank_reference, payee, account, bank_code, account_number, amount, currency, reference, \
                 reason, subject, run, id";
            ParseError::new(name, &format!("is no field; use {fields} or labels.NAME"))
        })?,
    };
    Ok((field, header.trim().into()))
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written)
    }
}

as_text!(Columns, "The columns of a CSV file for the bank: FIELD[=HEADER], with commas between.");

//! The columns of a file for the bank, and the cells that a payment gives them.

use std::str::FromStr;

use crate::api::Request;
use crate::audit::text::visible;

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// The columns of a bank file. They are parsed from `FIELD[=HEADER],...`, where a field is `bank_reference`, `payee`,
/// `account`, `amount`, `currency`, `reference`, `reason`, `subject`, `run`, `id` or `labels.NAME`.
#[derive(Debug, Clone)]
pub struct Columns(Vec<Column>);

#[derive(Debug, Clone)]
struct Column {
    field: Field,
    header: String,
}

#[derive(Debug, Clone, PartialEq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
enum Field {
    BankReference,
    Payee,
    Account,
    Amount,
    Currency,
    Reference,
    Reason,
    Subject,
    Run,
    Id,
    Label(String),
}

impl FromStr for Columns {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let mut columns = Self(list.split(',').map(str::parse).collect::<Result<_, _>>()?);
        if !columns.has(&Field::Amount) {
            return Err("a file for the bank needs the column `amount`".into());
        }
        if !columns.has(&Field::BankReference) {
            columns.0.push("bank_reference".parse()?);
        }
        Ok(columns)
    }
}

impl FromStr for Column {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, header) = text.split_once('=').unwrap_or((text, text));
        let name = name.trim();
        let field = match name.strip_prefix("labels.") {
            Some(label) => Field::Label(label.into()),
            None => serde_json::from_value(name.into()).map_err(|_| {
                format!(
                    "{name:?} is no field; use bank_reference, payee, account, amount, currency, reference, \
                     reason, subject, run, id or labels.NAME"
                )
            })?,
        };
        Ok(Self { field, header: header.trim().into() })
    }
}

impl Columns {
    /// The columns that a file has unless others are chosen.
    pub const DEFAULT: &str = "bank_reference,payee,account,amount,currency,reference";

    fn has(&self, field: &Field) -> bool {
        self.0.iter().any(|column| column.field == *field)
    }

    pub(super) fn name_the_currency(&self) -> bool {
        self.has(&Field::Currency)
    }

    pub(super) fn leave_the_account_empty(&self, request: &Request) -> bool {
        self.has(&Field::Account) && request.account.as_deref().is_none_or(str::is_empty)
    }

    pub(super) fn headers(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|column| inert(&column.header))
    }

    /// The error says why this request cannot go in a file.
    pub(super) fn row(&self, request: &Request) -> Result<Vec<String>, String> {
        let cells = self.0.iter().map(|column| column.field.cell(request));
        cells.collect::<Result<_, _>>().map_err(|flaw| format!("{} {flaw}", request.id))
    }
}

impl Field {
    fn cell(&self, request: &Request) -> Result<String, String> {
        let text = |text: Option<&String>| text.map(|text| inert(text)).unwrap_or_default();
        Ok(match self {
            Self::BankReference => request.id.bank_reference(),
            Self::Id => request.id.to_string(),
            Self::Amount => request.amount.ok_or("has no amount")?.to_string(),
            Self::Currency => request.currency.ok_or("has no amount")?.to_string(),
            Self::Account => intact(request.account.as_deref().unwrap_or_default())?.into(),
            Self::Payee => text(request.payee.as_ref()),
            Self::Reference => text(request.reference.as_ref()),
            Self::Reason => text(request.reason.as_ref()),
            Self::Subject => text(request.subject.as_ref()),
            Self::Run => text(request.run.as_ref()),
            Self::Label(name) => text(request.labels.get(name)),
        })
    }
}

/// Text that no spreadsheet runs. It is on one line, since a bank's reader that knows no quoting would take a
/// second line for another payment.
fn inert(text: &str) -> String {
    let line = text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
    if line.trim_start().starts_with(FORMULA_STARTS) { format!("'{line}") } else { line }
}

/// An account is never altered. A telephone number can be one, and a spreadsheet finds nothing in it to run.
fn intact(account: &str) -> Result<&str, String> {
    let is_digits = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || c == ' ');
    if inert(account) == account || account.strip_prefix('+').is_some_and(is_digits) {
        return Ok(account);
    }
    Err(format!("has the account \"{}\", which is a formula or holds a control character", visible(account)))
}

//! Reads an amount, a payee and an account from a tool's arguments, so that limits, windows and the register apply.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::message::Object;
use crate::api::Submission;
use crate::client::ClientError;
use crate::domain::{Currency, Money};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Amount,
    /// The amount in minor units, such as cents.
    MinorAmount,
    Currency,
    Payee,
    Account,
}

/// For each tool that pays, the argument that holds each field. Dots lead into objects, as in `total.value`.
pub struct Payments(BTreeMap<String, BTreeMap<Field, String>>);

impl Payments {
    /// Each text is `TOOL=ARGUMENT`. For a currency, a code in capitals stands for itself.
    pub fn new<'a>(named: impl IntoIterator<Item = (Field, &'a str)>) -> Result<Self, ClientError> {
        let mut tools = BTreeMap::<String, BTreeMap<_, _>>::new();
        for (field, text) in named {
            let parts =
                text.split_once('=').filter(|(tool, argument)| !tool.is_empty() && !argument.is_empty());
            let (tool, argument) =
                parts.ok_or_else(|| ClientError::usage(format!("{text:?} is not TOOL=ARGUMENT")))?;
            if tools.entry(tool.into()).or_default().insert(field, argument.to_owned()).is_some() {
                return Err(ClientError::usage(format!("an option names the tool {tool:?} twice")));
            }
        }
        for (tool, fields) in &tools {
            let has = |field| usize::from(fields.contains_key(&field));
            if has(Field::Amount) + has(Field::MinorAmount) != has(Field::Currency) {
                let rule =
                    format!("for the tool {tool:?}, give --currency with either --amount or --minor-amount");
                return Err(ClientError::usage(rule));
            }
        }
        Ok(Self(tools))
    }

    pub(super) fn tools(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(super) fn has_amount(&self, tool: &str) -> bool {
        self.0.get(tool).is_some_and(|fields| fields.contains_key(&Field::Currency))
    }

    /// Fails unless every argument that is named for this tool can be read, since the server may have a default.
    pub(super) fn describe(
        &self,
        tool: &str,
        arguments: &Object,
        mut submission: Submission,
    ) -> Result<Submission, ClientError> {
        let Some(fields) = self.0.get(tool) else { return Ok(submission) };
        let read = |field| fields.get(&field).map(|path| argument(arguments, path)).transpose();
        (submission.payee, submission.account) = (read(Field::Payee)?, read(Field::Account)?);
        let Some(currency) = fields.get(&Field::Currency) else { return Ok(submission) };
        let currency: Currency = match currency.parse() {
            Ok(fixed) => fixed,
            Err(_) => {
                argument(arguments, currency)?.to_ascii_uppercase().parse().map_err(ClientError::invalid)?
            }
        };
        let money = match read(Field::MinorAmount)? {
            Some(minor) => {
                let not_whole =
                    |_| ClientError::invalid(format!("{minor:?} is not a whole number of minor units"));
                Money::new(Decimal::new(minor.parse().map_err(not_whole)?, currency.minor_units()), currency)
            }
            None => Money::parse(&read(Field::Amount)?.unwrap_or_default(), currency.code()),
        };
        Ok(submission.amount(money.map_err(ClientError::invalid)?))
    }
}

/// A string's text, or a number as it was written.
fn argument(arguments: &Object, path: &str) -> Result<String, ClientError> {
    let flaw = |flaw| ClientError::invalid(format!("the argument {path:?} {flaw}"));
    let folded = |name: &str| name.to_lowercase().to_uppercase().replace(['_', '-'], "");
    let mut value = serde_json::to_string(arguments).map_err(ClientError::invalid)?;
    for name in path.split('.') {
        let object: Object = serde_json::from_str(&value).unwrap_or_default();
        // Some servers, such as those in Go, would take `Amount` for `amount`.
        if object.names().any(|other| other != name && folded(other) == folded(name)) {
            return Err(flaw("is given in another spelling"));
        }
        value = object.raw(name).ok_or_else(|| flaw("is needed"))?.into();
    }
    match serde_json::from_str::<String>(&value) {
        Ok(text) if !text.trim().is_empty() => Ok(text),
        Err(_) if value.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => Ok(value),
        _ => Err(flaw("must be a text or a number")),
    }
}

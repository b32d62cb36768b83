//! CSV, with the columns that the bank asks for.

use std::collections::BTreeSet;

use crate::api::Particulars;
use crate::domain::{Columns, Field, likeness};

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub fn check(columns: &Columns, payment: &Particulars) -> Result<(), String> {
    row(columns, payment).map(drop)
}

pub fn write(columns: &Columns, payments: &[Particulars]) -> Result<String, String> {
    let currencies = BTreeSet::from_iter(payments.iter().map(|payment| payment.currency));
    columns.ensure_they_tell_apart(currencies.len())?;
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    let headers = Ok(columns.fields.iter().map(|(_, header)| inert(header)).collect());
    for cells in [headers].into_iter().chain(payments.iter().map(|payment| row(columns, payment))) {
        file.write_record(cells?).map_err(|error| error.to_string())?;
    }
    String::from_utf8(file.into_inner().map_err(|error| error.to_string())?)
        .map_err(|error| error.to_string())
}

/// Whether its cell for the account is empty.
pub fn lacks_an_account(columns: &Columns, payment: &Particulars) -> bool {
    columns.has(&Field::Account) && payment.account.as_deref().is_none_or(str::is_empty)
}

fn row(columns: &Columns, payment: &Particulars) -> Result<Vec<String>, String> {
    columns.fields.iter().map(|(field, _)| cell(field, payment)).collect()
}

fn cell(field: &Field, payment: &Particulars) -> Result<String, String> {
    let text = |text: Option<&String>| text.map(|text| inert(text)).unwrap_or_default();
    Ok(match field {
        Field::BankReference => payment.id.bank_reference(),
        Field::Id => payment.id.to_string(),
        Field::Amount => payment.amount.ok_or("has no amount")?.to_string(),
        Field::Currency => payment.currency.ok_or("has no amount")?.to_string(),
        Field::Account => intact(payment.account.as_deref().unwrap_or_default())?.into(),
        Field::BankCode => in_two(payment)?.0,
        Field::AccountNumber => in_two(payment)?.1,
        Field::Payee => text(payment.payee.as_ref()),
        Field::Reference => text(payment.reference.as_ref()),
        Field::Reason => text(payment.reason.as_ref()),
        Field::Subject => text(payment.subject.as_ref()),
        Field::Run => text(payment.run.as_ref()),
        Field::Label(name) => text(payment.labels.get(name)),
    })
}

/// The digits of a sort code or a routing number, and those of the account's number. Where the account does not show
/// where one ends, there is no guess. Unlike in NACHA, nine digits need no check digit: Canada's have none.
fn in_two(payment: &Particulars) -> Result<(String, String), String> {
    let account = payment.account.as_deref().ok_or("has no account")?;
    if let Some(iban) = likeness::iban(account).filter(|iban| iban.starts_with("GB") && iban.len() == 22) {
        return Ok((iban[8..14].into(), iban[14..].into()));
    }
    let words = Vec::from_iter(account.split_whitespace().map(|word| word.replace('-', "")));
    let is_digits = |word: &String| word.len() >= 6 && word.bytes().all(|byte| byte.is_ascii_digit());
    match <[String; 2]>::try_from(words) {
        Ok([code, number]) if is_digits(&code) && is_digits(&number) && matches!(code.len(), 6 | 9) => {
            Ok((code, number))
        }
        _ => Err(format!("has the account {account:?}, which is not a bank code, a space and a number")),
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
    Err(format!("has the account {account:?}, which is a formula or holds a control character"))
}

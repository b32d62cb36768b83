//! An entry of a statement, whatever its format, and the transactions that it books.

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::StatementError;
pub use crate::domain::Side;
use crate::domain::{Currency, Money};
use crate::files::DecimalMark;
use crate::files::amount::Amount;

/// One booking on the account.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The member of a ZIP that it was read from.
    pub file: Option<String>,
    /// The line on which it starts, from 1.
    pub line: u32,
    /// The day that it was booked, or else its value date.
    pub date: NaiveDate,
    /// Which way the money went, in a reversal too.
    pub side: Side,
    /// Unsigned, with its currency's decimals.
    pub amount: Decimal,
    /// The account's currency.
    pub currency: Currency,
    /// The account that it was booked on, as the file spells it.
    pub account: Option<String>,
    /// The bank's own id for it. Not every bank keeps these unique.
    pub bank_id: Option<String>,
    /// The bank marks it as undoing an earlier entry.
    pub is_reversal: bool,
    /// What the bank says of a batch as a whole.
    pub text: String,
    /// What it is made of: one transaction, or a batch's. They always add up to the entry.
    pub transactions: Vec<Transaction>,
}

/// One payment, to or from one party as far as the bank tells.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transaction {
    /// The line on which it starts, from 1.
    pub line: u32,
    /// Which way the money went.
    pub side: Side,
    /// Unsigned, in the entry's currency.
    pub amount: Decimal,
    /// The amount that was ordered, if the bank gives one that is not `amount`.
    pub instructed: Option<Money>,
    /// What one unit of `instructed` cost, if the bank gives only that. `instructed` is then worked out from
    /// it, and may be off by what rounding hides.
    pub exchange_rate: Option<Decimal>,
    /// The bank's charges within `amount`, unsigned: a debit is larger by them, and a credit smaller.
    pub charges: Option<Decimal>,
    /// The other party's name, if the format has a place that holds nothing else.
    pub party: Option<String>,
    /// The other party's account, likewise.
    pub account: Option<String>,
    /// For a batch whose amounts are not given, the account of each of its payments, if the bank names it.
    pub accounts_within: Vec<Option<String>>,
    /// The id that the payer gave it, which travels with it and comes back with its return.
    pub end_to_end_id: Option<String>,
    /// The bank marks it as an earlier payment that came back or was undone.
    pub is_return: bool,
    /// The bank's code for why it came back, such as `AC04` or `R02`.
    pub return_reason: Option<String>,
    /// Its references and descriptions.
    pub text: String,
}

impl Transaction {
    /// One of which nothing more is known.
    pub(super) fn new(line: u32, side: Side, amount: Decimal, text: String) -> Self {
        Self {
            line,
            side,
            amount,
            instructed: None,
            exchange_rate: None,
            charges: None,
            party: None,
            account: None,
            accounts_within: Vec::new(),
            end_to_end_id: None,
            is_return: false,
            return_reason: None,
            text,
        }
    }
}

impl Entry {
    /// An entry that is one transaction, which changes the balance by `change`.
    pub(super) fn new(
        line: u32,
        date: NaiveDate,
        change: Decimal,
        currency: Currency,
        text: String,
    ) -> Result<Self, StatementError> {
        let (side, amount) = (Side::of(change), in_minor_units(line, change.abs(), currency)?);
        Ok(Self {
            file: None,
            line,
            date,
            side,
            amount,
            currency,
            account: None,
            bank_id: None,
            is_reversal: false,
            text: String::new(),
            transactions: vec![Transaction::new(line, side, amount, text)],
        })
    }

    pub(super) fn with_party(mut self, name: Option<String>, account: Option<String>) -> Self {
        if let [only] = self.transactions.as_mut_slice() {
            let given = |text: Option<String>| text.filter(|text| !text.is_empty());
            (only.party, only.account) = (given(name), given(account));
        }
        self
    }

    pub(crate) fn change(&self) -> Decimal {
        self.side.signed(self.amount)
    }
}

/// The amount with exactly its currency's decimals. Nothing is rounded.
pub(super) fn in_minor_units(
    line: u32,
    amount: Decimal,
    currency: Currency,
) -> Result<Decimal, StatementError> {
    let mut amount = amount.normalize();
    if amount.scale() > currency.minor_units() {
        return Err(StatementError::damaged(
            line,
            format!("amount {amount} has more decimals than {currency}"),
        ));
    }
    amount.rescale(currency.minor_units());
    Ok(amount)
}

/// Reads a number of a format that has no thousands marks, so that a lone mark can only be a decimal one.
pub(super) fn decimal(text: &str) -> Option<Decimal> {
    let amount = Amount::parse(text).filter(|amount| amount.sign.is_none())?;
    let is_comma = text.matches([',', '.']).next_back() == Some(",");
    amount.value(if is_comma { DecimalMark::Comma } else { DecimalMark::Point })
}

pub(super) fn currency(line: u32, code: &str) -> Result<Currency, StatementError> {
    code.trim().to_ascii_uppercase().parse().map_err(|_| StatementError::unreadable(line, "a currency", code))
}

/// The pieces as one line, with single spaces.
pub(super) fn joined<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
    pieces.into_iter().flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// The text as one line, unless it is empty or a bank's word for nothing.
pub(super) fn given(text: &str) -> Option<String> {
    Some(joined([text])).filter(|text| !matches!(text.as_str(), "" | "NOTPROVIDED" | "NONREF"))
}

/// Whether a German business transaction code is that of a returned transfer or direct debit.
pub(super) fn is_german_return_code(code: &str) -> bool {
    matches!(code, "108" | "109" | "159" | "181" | "184")
}

//! Reads one `STMTTRN` of an OFX file.

use std::collections::HashMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;

use crate::domain::{Currency, Money};
use crate::files::amount::{Amount, DecimalMark};
use crate::files::list::ListError;
use crate::files::statement::entry::{self, given, joined};
use crate::files::statement::page::is_iban;
use crate::files::statement::{Entry, StatementError};

/// The aggregates whose elements have namesakes elsewhere in a transaction.
const AGGREGATES: [&str; 5] = ["PAYEE", "BANKACCTTO", "CCACCTTO", "CURRENCY", "ORIGCURRENCY"];

/// The text of each element of a transaction, by its name: `MEMO`, or within an aggregate also `PAYEE/NAME`.
pub(super) struct Record {
    line: u32,
    currency: Option<Currency>,
    values: HashMap<String, String>,
    aggregate: Option<&'static str>,
}

impl Record {
    pub fn new(line: u32, currency: Option<Currency>) -> Self {
        Self { line, currency, values: HashMap::new(), aggregate: None }
    }

    pub fn add(&mut self, line: u32, name: String, text: String) -> Result<(), StatementError> {
        if name == "TRNAMT" && self.values.contains_key("TRNAMT") {
            return Err(StatementError::damaged(line, "the transaction has a second amount"));
        }
        if let Some(aggregate) = AGGREGATES.into_iter().find(|it| *it == name.trim_start_matches('/')) {
            self.aggregate = Some(aggregate).filter(|_| name == aggregate && text.is_empty());
        } else if let Some(aggregate) = self.aggregate {
            self.values.entry(format!("{aggregate}/{name}")).or_insert_with(|| text.clone());
        }
        self.values.entry(name).or_insert(text);
        Ok(())
    }

    fn get(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    pub fn into_row(self) -> Result<Row, StatementError> {
        let (line, posted) = (self.line, self.get("DTPOSTED"));
        let date = day(posted).or_else(|| day(self.get("DTUSER")));
        let date = date.ok_or_else(|| StatementError::unreadable(line, "a date", posted))?;
        let currency = self.currency()?;
        Ok(Row { line, date, amount: self.amount(currency)?, currency, record: self })
    }

    /// `CURRENCY` gives the amount's own currency, and `ORIGCURRENCY` one that it was converted from.
    fn currency(&self) -> Result<Currency, StatementError> {
        match self.get("CURRENCY/CURSYM") {
            "" => self.currency.ok_or_else(|| {
                ListError::NoCurrency { line: self.line, value: self.get("TRNAMT").into() }.into()
            }),
            code => entry::currency(self.line, code),
        }
    }

    /// The decimal mark is a point or a comma. Thousands marks are not allowed, but `1,650` may well have one.
    fn amount(&self, currency: Currency) -> Result<Decimal, StatementError> {
        let text = self.get("TRNAMT");
        let is_ambiguous = Amount::parse(text).is_some_and(Amount::is_ambiguous);
        let is_doubtful = is_ambiguous && text.contains(',') && currency.minor_units() < 3;
        (entry::decimal(text).filter(|_| !is_doubtful))
            .ok_or_else(|| StatementError::unreadable(self.line, "an amount with one meaning", text))
    }
}

/// A transaction that may yet prove to be a balance, to be corrected, or to have the other sign.
pub(super) struct Row {
    pub line: u32,
    pub date: NaiveDate,
    pub amount: Decimal,
    currency: Currency,
    record: Record,
}

impl Row {
    /// Empty if there is no such element.
    pub fn get(&self, name: &str) -> &str {
        self.record.get(name)
    }

    pub fn text(&self) -> String {
        let cheque = Some(self.get("CHECKNUM")).filter(|number| *number != "0");
        joined(["NAME", "EXTDNAME", "MEMO", "REFNUM"].map(|name| self.get(name)).into_iter().chain(cheque))
    }

    pub fn entry(&self, own_account: &str) -> Result<Entry, StatementError> {
        let account = match self.get("BANKACCTTO/ACCTID") {
            "" => self.get("CCACCTTO/ACCTID").to_owned(),
            number => whole_account([self.get("BANKACCTTO/BANKID"), self.get("BANKACCTTO/BRANCHID"), number]),
        };
        // A `NAME` outside `PAYEE` is as often a description as a name.
        let mut entry = Entry::new(self.line, self.date, self.amount, self.currency, self.text())?
            .with_party(given(self.get("PAYEE/NAME")), Some(account).filter(|it| it != own_account));
        entry.bank_id = given(self.get("FITID"));
        let part = &mut entry.transactions[0];
        (part.instructed, part.exchange_rate) = self.original(part.amount).unzip();
        Ok(entry)
    }

    /// The amount before conversion, and the rate. OFX gives only the rate, so of the amounts that convert to
    /// the one booked, the roundest is taken.
    fn original(&self, booked: Decimal) -> Option<(Money, Decimal)> {
        let currency: Currency = self.get("ORIGCURRENCY/CURSYM").to_ascii_uppercase().parse().ok()?;
        let rate =
            Amount::parse(&self.get("ORIGCURRENCY/CURRATE").replace(',', "."))?.value(DecimalMark::Point)?;
        if currency == self.currency || rate <= Decimal::ZERO {
            return None;
        }
        let exact = booked.checked_div(rate)?;
        let converts = |amount: &Decimal| {
            amount.checked_mul(rate).is_some_and(|it| it.round_dp(self.currency.minor_units()) == booked)
        };
        let rounder = (0..currency.minor_units()).map(|decimals| exact.round_dp(decimals)).find(converts);
        Some((Money::new(rounder.unwrap_or(exact.round_dp(currency.minor_units())), currency).ok()?, rate))
    }
}

/// An IBAN holds the codes of its bank and branch already.
pub(super) fn whole_account(parts @ [_, _, number]: [&str; 3]) -> String {
    if is_iban(&number.replace(' ', "")) { number.to_owned() } else { joined(parts) }
}

pub(super) fn day(text: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(text.replace('-', "").get(..8)?, "%Y%m%d").ok()
}

//! What the reader of a format gives: pages of entries, not yet checked against each other.

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::{Entry, Period, Statement, StatementError};
use crate::domain::Currency;

/// No standard allows more than 35. Each entry keeps a copy.
const MAX_ACCOUNT_BYTES: usize = 200;

/// An account, however it is spaced, and its currency.
pub(super) type AccountKey = (String, Option<Currency>);

/// One file as it was read.
#[derive(Default)]
pub(super) struct Reading {
    /// Its format, notices and gaps. The entries are still in the pages.
    pub statement: Statement,
    pub pages: Vec<Page>,
    pub page_numbers: Vec<PageNumber>,
    pub corrections: Vec<Correction>,
}

impl Reading {
    pub fn of(format: &'static str) -> Self {
        Self { statement: Statement { format, ..Statement::default() }, ..Self::default() }
    }

    pub fn into_statement(mut self) -> Statement {
        self.statement.check_page_numbers(&self.page_numbers);
        self.statement.add_pages(self.pages);
        self.statement
    }
}

/// What an account held, negative if it was overdrawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Balance {
    pub line: u32,
    pub date: NaiveDate,
    pub amount: Decimal,
    pub currency: Currency,
    /// It is struck between two pages of one statement.
    pub is_intermediate: bool,
}

/// One account's entries from one balance to the next. A file may hold many.
#[derive(Default)]
pub(super) struct Page {
    /// The member of an archive that it is in.
    pub file: Option<String>,
    pub line: u32,
    /// Empty if the file names none.
    pub account: String,
    /// The number of its statement, and its own within that.
    pub sequence: (Option<u64>, Option<u32>),
    /// Days that the file says it covers.
    pub days: Vec<(Currency, NaiveDate)>,
    /// What it is, if that is less than a statement: "a notification".
    pub partial: Option<&'static str>,
    pub opening: Option<Balance>,
    pub entries: Vec<Entry>,
    pub closing: Option<Balance>,
    /// The balance after its last day, in a format that gives no other. Nothing within the file can check it.
    pub sole_balance: Option<Decimal>,
}

impl Page {
    /// The opening and the closing balance that follow from its sole one.
    pub fn balances_worked_back(&self) -> Option<(Balance, Balance)> {
        let (amount, &(currency, first), &(_, last)) =
            (self.sole_balance?, self.days.iter().min()?, self.days.iter().max()?);
        let undo =
            |sum: Decimal, it: &Entry| sum.checked_sub(it.change()).filter(|_| it.currency == currency);
        let closing = Balance { line: self.line, date: last, amount, currency, is_intermediate: false };
        Some((
            Balance { date: first, amount: self.entries.iter().try_fold(amount, undo)?, ..closing },
            closing,
        ))
    }

    pub fn adds_up(&self) -> Option<bool> {
        let (opening, closing) = self.opening.zip(self.closing)?;
        Some(opening.currency == closing.currency && self.reached(opening) == closing.amount)
    }

    pub fn reached(&self, opening: Balance) -> Decimal {
        opening.amount + self.entries.iter().map(Entry::change).sum::<Decimal>()
    }

    pub fn currency(&self) -> Option<Currency> {
        let of_balance = self.opening.or(self.closing).map(|balance| balance.currency);
        of_balance.or(self.entries.first().map(|entry| entry.currency)).or(self.days.first().map(|day| day.0))
    }

    pub fn key(&self) -> AccountKey {
        (compact(&self.account), self.currency())
    }

    /// The days that it states, and those between its balances.
    pub fn stated_days(&self) -> impl Iterator<Item = (Currency, NaiveDate)> {
        let between = self.opening.zip(self.closing).into_iter().flat_map(|(opening, closing)| {
            // An opening balance mostly bears the last day of the statement before.
            let first = opening.date.succ_opt().unwrap_or(opening.date).min(closing.date);
            [(opening.currency, first), (opening.currency, closing.date)]
        });
        self.days.iter().copied().chain(between)
    }

    pub fn period(&self) -> Option<Period> {
        let days = || self.stated_days().map(|(_, day)| day).chain(self.entries.iter().map(|e| e.date));
        Some(Period { from: days().min()?, to: days().max()? })
    }

    /// The day of its closing balance, or else the last that it covers.
    pub fn closing_day(&self) -> Option<NaiveDate> {
        self.closing.map(|closing| closing.date).or_else(|| Some(self.period()?.to))
    }

    pub fn place(&self, line: u32) -> String {
        place(self.file.as_deref(), line)
    }
}

/// A bank's mark that a statement or a message goes over several pages.
pub(super) struct PageNumber {
    pub file: Option<String>,
    pub line: u32,
    /// The account of the statement, or nothing for a message.
    pub series: String,
    pub number: u32,
    pub is_last: bool,
}

/// The bank takes back something that it reported, perhaps in another file.
pub(super) struct Correction {
    pub line: u32,
    pub account: String,
    pub of: Corrected,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Corrected {
    /// The entry with this id.
    Entry(String),
    /// All the entries of a day.
    Day(NaiveDate),
}

/// Where something is, for a message.
pub(crate) fn place(file: Option<&str>, line: u32) -> String {
    file.map_or_else(|| format!("line {line}"), |file| format!("{file:?}: line {line}"))
}

pub(super) fn account(line: u32, text: &str) -> Result<String, StatementError> {
    if text.trim().len() > MAX_ACCOUNT_BYTES {
        return Err(StatementError::unreadable(line, "an account", text));
    }
    Ok(text.trim().to_owned())
}

/// An account's letters and digits, in upper case.
pub(super) fn compact(account: &str) -> String {
    account.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect()
}

/// Whether the text has the shape of an IBAN. Its check digits are not tried.
pub(super) fn is_iban(text: &str) -> bool {
    let starts = matches!(text.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'9', b'0'..=b'9', ..]);
    starts && (15..=34).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

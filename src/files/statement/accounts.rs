//! What a file says of each account in it: its days, and its first and last balance.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::page::{Page, compact};
use super::{Entry, Options, Period, Statement};
use crate::domain::Currency;

/// One account in one currency, as far as a file shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// As the file first spells it, if it names one.
    pub number: Option<String>,
    /// That of its entries.
    pub currency: Currency,
    /// The days that the file covers.
    pub period: Period,
    /// Whether the file or the options say which days. Otherwise they are those of its entries.
    pub states_its_period: bool,
    /// The balance before the first entry, and its date.
    pub opening: Option<(NaiveDate, Decimal)>,
    /// The balance after the last, and its date.
    pub closing: Option<(NaiveDate, Decimal)>,
}

/// By their numbers, however those are spaced, and their currencies.
pub(super) type Accounts = BTreeMap<(String, Currency), Account>;

fn key(number: Option<&str>, currency: Currency) -> (String, Currency) {
    (compact(number.unwrap_or_default()), currency)
}

impl Statement {
    /// Each account that it shows, with its entries.
    pub fn accounts(&self) -> Vec<(&Account, Vec<&Entry>)> {
        let mut accounts = BTreeMap::from_iter(self.accounts.iter().map(|(key, it)| (key, (it, Vec::new()))));
        for entry in &self.entries {
            if let Some((_, entries)) = accounts.get_mut(&key(entry.account.as_deref(), entry.currency)) {
                entries.push(entry);
            }
        }
        accounts.into_values().collect()
    }

    /// Widens the periods of an account and of its currency to a day.
    pub(super) fn cover(&mut self, number: Option<&str>, currency: Currency, day: NaiveDate) -> &mut Account {
        let period = Period { from: day, to: day };
        self.periods.entry(currency).or_insert(period).widen(day);
        let account = self.accounts.entry(key(number, currency)).or_insert_with(|| Account {
            number: number.map(Into::into),
            currency,
            period,
            states_its_period: false,
            opening: None,
            closing: None,
        });
        account.period.widen(day);
        account
    }

    /// Takes a page's days and balances. One file may list its pages newest first.
    pub(super) fn cover_page(&mut self, page: &Page) {
        let number = Some(page.account.as_str()).filter(|number| !number.is_empty());
        for (currency, day) in page.stated_days() {
            self.cover(number, currency, day).states_its_period = true;
        }
        let balances = page.opening.zip(page.closing).or_else(|| page.balances_worked_back());
        let Some((opening, closing)) = balances.filter(|_| page.partial.is_none()) else {
            return;
        };
        let account = self.cover(number, opening.currency, closing.date);
        if account.opening.is_none_or(|(first, _)| opening.date < first) {
            account.opening = Some((opening.date, opening.amount));
        }
        if account.closing.is_none_or(|(last, _)| closing.date >= last) {
            account.closing = Some((closing.date, closing.amount));
        }
    }

    /// Gives the one account of a table its balances.
    pub(super) fn set_balances(&mut self, currency: Currency, opening: Decimal, closing: Decimal) {
        if let Some(account) = self.accounts.get_mut(&key(None, currency)) {
            account.opening = Some((account.period.from, opening));
            account.closing = Some((account.period.to, closing));
        }
    }

    /// The days in the options take the place of the file's.
    pub(super) fn settle_periods(&mut self, options: &Options) {
        if let (true, Some(currency), Some(from), Some(_)) =
            (self.periods.is_empty(), options.currency, options.from, options.to)
        {
            self.cover(None, currency, from);
        }
        for account in self.accounts.values_mut() {
            account.states_its_period |= options.from.and(options.to).is_some();
        }
        for period in self.periods.values_mut().chain(self.accounts.values_mut().map(|it| &mut it.period)) {
            *period =
                Period { from: options.from.unwrap_or(period.from), to: options.to.unwrap_or(period.to) };
        }
        if self.periods.is_empty() {
            self.gaps.push("it has no entries and names no period; pass --currency, --from and --to".into());
        }
    }
}

//! Checks a file's entries against its own balances, which is how a missing entry or page shows.

use std::collections::HashMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::{Entry, Statement};
use crate::domain::Currency;

/// What an account held, negative if it was overdrawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Balance {
    pub line: u32,
    pub date: NaiveDate,
    pub amount: Decimal,
    pub currency: Currency,
}

/// One account's entries from one balance to the next. A file may hold many.
#[derive(Default)]
pub(super) struct Page {
    pub account: String,
    pub opening: Option<Balance>,
    pub entries: Vec<Entry>,
    pub closing: Option<Balance>,
}

impl Page {
    pub fn adds_up(&self) -> Option<bool> {
        let (opening, closing) = self.opening.zip(self.closing)?;
        Some(opening.currency == closing.currency && self.reached(opening) == closing.amount)
    }

    fn reached(&self, opening: Balance) -> Decimal {
        opening.amount + self.entries.iter().map(Entry::change).sum::<Decimal>()
    }
}

impl Statement {
    pub(super) fn add_pages(&mut self, pages: Vec<Page>) {
        let mut last_closing = HashMap::new();
        for page in pages {
            if let Some((opening, closing)) = page.opening.zip(page.closing) {
                self.check_sum(&page, opening, closing);
                if let Some(previous) = last_closing.insert((page.account, opening.currency), closing) {
                    self.check_sequence(previous, opening);
                }
                // An opening balance mostly bears the last day of the statement before.
                let first_day = opening.date.succ_opt().unwrap_or(opening.date).min(closing.date);
                self.cover(opening.currency, first_day);
                self.cover(opening.currency, closing.date);
            }
            page.entries.into_iter().for_each(|entry| self.push(entry));
        }
    }

    fn check_sum(&mut self, page: &Page, opening: Balance, closing: Balance) {
        let adds_up = page.adds_up() == Some(true);
        self.balances_add_up = Some(adds_up && self.balances_add_up != Some(false));
        if !adds_up {
            let Balance { line, amount, currency, .. } = closing;
            self.gaps.push(format!(
                "line {line}: the closing balance is {amount} {currency}, but the entries lead to {} {}",
                page.reached(opening),
                opening.currency
            ));
        }
    }

    fn check_sequence(&mut self, previous: Balance, opening: Balance) {
        if previous.date <= opening.date && previous.amount != opening.amount {
            self.gaps.push(format!(
                "line {}: the opening balance is {}, but the account closed at {} on line {}",
                opening.line, opening.amount, previous.amount, previous.line
            ));
        }
    }
}

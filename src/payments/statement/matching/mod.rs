//! Compares a bank statement with the ledger, both ways. It is pure: no I/O and no clock.
//!
//! The evidence is tried from the strongest to the weakest, and each step sees only the debits and requests
//! that the steps before it left:
//!
//! 1. `references`: the ledger's own reference.
//! 2. `amounts`: the payee and the payee's reference; then the total of a run or of a payee.
//! 3. `remainder`: what to say of each debit, credit and request that is still unexplained.

mod amounts;
mod book;
mod outcome;
mod references;
mod remainder;
#[cfg(test)]
mod tests;
mod words;

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;

pub use book::Payment;
pub use outcome::{Basis, Comparison, Item, Line, Missing};
pub use words::Exclusion;

use self::book::Book;
use self::words::Words;
use crate::domain::Money;
use crate::files::statement::{Side, Statement};

/// How a statement is compared. It goes on record.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct StatementOptions {
    /// Debits that need no request, such as payroll and fees.
    pub exclusions: Vec<Exclusion>,
    /// How long after a request is done its debit may still be booked. By default it is 5 days.
    pub clearing_days: u16,
    /// Compare with requests of this action only, and not with all that have an amount.
    pub action: Option<String>,
}

impl Default for StatementOptions {
    fn default() -> Self {
        Self { exclusions: Vec::new(), clearing_days: 5, action: None }
    }
}

pub fn compare(statement: &Statement, payments: &[Payment], options: &StatementOptions) -> Comparison {
    let mut matcher = Matcher {
        book: Book::new(payments, options.clearing_days),
        found: vec![Found::Nothing; payments.len()],
        result: Comparison::default(),
    };
    let (debits, credits) = (movements(statement, Side::Debit), movements(statement, Side::Credit));
    let (debits, credits) = matcher.set_aside_reversed(debits, credits);
    let debits = matcher.match_references(debits);
    let debits = matcher.match_amounts(debits);
    matcher.report_debits(debits, &options.exclusions);
    matcher.report_returns(credits);
    matcher.report_requests(statement);
    matcher.result.in_file_order()
}

/// A transaction, ready to be searched.
struct Movement<'a> {
    line: Line,
    booked: Money,
    /// The amount ordered, if that was in another currency. In the account's own, only charges excuse a
    /// difference from the amount booked.
    instructed: Option<Money>,
    exchange_rate: Option<Decimal>,
    /// What is left of it without the bank's charges, if it includes any.
    before_charges: Option<Money>,
    account: Option<&'a str>,
    is_reversal: bool,
    /// The other party's name, if the bank gives it apart.
    party: Option<Words>,
    /// All that the bank says of it.
    words: Words,
    /// What the bank says of the batch that it is in.
    batch: &'a str,
}

impl Movement<'_> {
    fn date(&self) -> NaiveDate {
        self.line.date
    }

    /// What it paid: in the account's currency with and without charges, and in that of the order.
    fn amounts(&self) -> impl Iterator<Item = Money> {
        [self.booked].into_iter().chain(self.before_charges).chain(self.instructed)
    }

    fn pays(&self, total: Money) -> bool {
        let is_ordered_in = self.instructed.is_some_and(|ordered| ordered.currency() == total.currency());
        let converted =
            self.exchange_rate.filter(|_| is_ordered_in).and_then(|rate| rate.checked_mul(total.amount()));
        let half_a_unit = Decimal::new(5, self.booked.currency().minor_units() + 1);
        self.amounts().any(|amount| amount == total)
            || converted.is_some_and(|converted| (converted - self.booked.amount()).abs() <= half_a_unit)
    }

    /// A name in a description is only the payer's word, so it counts where the bank names nobody.
    fn name(&self) -> &Words {
        self.party.as_ref().unwrap_or(&self.words)
    }
}

/// One side's transactions, oldest first.
fn movements(statement: &Statement, side: Side) -> Vec<Movement<'_>> {
    let mut movements = Vec::new();
    for entry in &statement.entries {
        for part in entry.transactions.iter().filter(|part| part.side == side) {
            // An entry of zero moves nothing.
            let Ok(booked) = Money::new(part.amount, entry.currency) else { continue };
            let text =
                format!("{} {}", part.party.as_deref().unwrap_or_default(), part.text).trim().to_owned();
            let words = Words::of(&text);
            let (date, currency) = (entry.date, entry.currency);
            let line =
                Line { file: entry.file.clone(), line: part.line, date, amount: part.amount, currency, text };
            movements.push(Movement {
                booked,
                instructed: part.instructed.filter(|ordered| ordered.currency() != entry.currency),
                exchange_rate: part.exchange_rate,
                before_charges: (part.charges.filter(|_| side == Side::Debit))
                    .and_then(|charges| Money::new(part.amount - charges, entry.currency).ok()),
                account: part.account.as_deref(),
                is_reversal: entry.is_reversal,
                party: part.party.as_deref().map(Words::of),
                words,
                batch: &entry.text,
                line,
            });
        }
    }
    movements.sort_by_key(Movement::date);
    movements
}

/// What the statement has shown of a request so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    Nothing,
    Paid,
    /// A finding names it, so it is neither settled nor missing.
    InQuestion,
    /// Its money came back.
    Returned,
}

/// Requests are known by their place in the book.
struct Matcher<'a> {
    book: Book<'a>,
    found: Vec<Found>,
    result: Comparison,
}

impl Matcher<'_> {
    fn is_free(&self, payment: usize) -> bool {
        self.found[payment] == Found::Nothing
    }

    /// Keeps these requests, which a finding names, from any weaker match.
    fn hold(&mut self, payments: &[usize]) {
        for &payment in payments {
            if self.is_free(payment) {
                self.found[payment] = Found::InQuestion;
            }
        }
    }

    /// Takes the debit as the payment of these requests, unless it went to another account than theirs.
    fn accept(&mut self, debit: &Movement<'_>, payments: &[usize], by: Basis) {
        let is_diverted =
            |account: &&str| payments.iter().any(|&at| self.book[at].rules_out_account(account));
        if let Some(account) = debit.account.filter(is_diverted) {
            let reason = format!("it went to {account}, not the approved account");
            self.result.paid_without_approval.push(self.book.item(debit, payments, reason));
            return self.hold(payments);
        }
        if let Some(paid) = debit.before_charges.filter(|&paid| self.book.total(payments) == Some(paid)) {
            let charges = debit.booked.amount() - paid.amount();
            let (place, currency) = (debit.line.place(), paid.currency());
            self.result.remarks.push(format!("{place}: it includes charges of {charges} {currency}"));
        }
        for &payment in payments {
            self.found[payment] = Found::Paid;
        }
        self.result.matched.push(Item { by: Some(by), reason: None, ..self.book.item(debit, payments, "") });
    }
}

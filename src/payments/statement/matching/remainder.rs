//! Classifies the debits, credits and requests that no match explains.

use std::collections::{HashMap, HashSet};

use super::amounts::Lot;
use super::book::Timing;
use super::words::Words;
use super::{Basis, Exclusion, Found, Matcher, Missing, Movement};
use crate::domain::State;
use crate::files::statement::Statement;

impl Matcher<'_> {
    /// Exclusions come last, so that none can hide a debit that concerns a request.
    pub(super) fn report_debits(&mut self, lots: Vec<Lot<'_>>, exclusions: &[Exclusion]) {
        let mut batches = HashMap::new();
        for (lot, debit) in lots.iter().flat_map(|lot| lot.debits.iter().map(move |debit| (lot, debit))) {
            let of_batch = *batches.entry(debit.batch).or_insert_with(|| {
                let words = Words::of(debit.batch);
                exclusions.iter().find(|exclusion| exclusion.covers(&words))
            });
            let exclusion = exclusions.iter().find(|exclusion| exclusion.covers(&debit.words)).or(of_batch);
            if let Some(payment) = self.likeliest(debit, &lot.cited) {
                self.judge(debit, &[payment], Basis::PayeeAndReference);
            } else if let Some(Exclusion { text, .. }) = exclusion {
                self.result.excluded.push(self.book.item(debit, &[], text));
            } else {
                let reason = if debit.is_reversal { "it reverses a credit" } else { "no request fits it" };
                self.result.paid_without_approval.push(self.book.item(debit, &[], reason));
            }
        }
    }

    /// Of the requests that a debit cites and does not match, the one that best explains what went wrong.
    fn likeliest(&self, debit: &Movement<'_>, cited: &[usize]) -> Option<usize> {
        cited.iter().copied().max_by_key(|&at| {
            let is_in_time = self.book.timing(at, debit.date()) == Timing::InTime;
            (self.book.pays_exactly(debit, &[at]), self.book[at].is_released(), is_in_time, self.is_free(at))
        })
    }

    /// A credit with a request's reference brings back a part of a debit, or one of an earlier statement.
    pub(super) fn report_returns(&mut self, credits: Vec<Movement<'_>>) {
        for credit in &credits {
            let payments = self.book.referenced(&credit.words);
            for &payment in &payments {
                let id = self.book[payment].id;
                let paid = self.result.matched.iter_mut().find(|item| item.requests.contains(&id));
                match paid {
                    // It came back first, and was then paid again.
                    Some(item) if item.line.date > credit.date() => continue,
                    Some(item) => item.requests.retain(|&paid| paid != id),
                    None => {}
                }
                self.found[payment] = Found::Returned;
            }
            if !payments.is_empty() {
                let reason = "a credit with the request's reference";
                self.result.returned.push(self.book.item(credit, &payments, reason));
            }
        }
    }

    pub(super) fn report_requests(&mut self, statement: &Statement) {
        let undone: HashSet<_> = self.result.returned.iter().flat_map(|item| &item.requests).collect();
        for (at, payment) in self.book.released() {
            let period = statement.periods.get(&payment.money.currency());
            let covering = period.filter(|period| period.contains(payment.released_on));
            let reason = match (self.found[at], covering) {
                (Found::Paid | Found::InQuestion, _) => continue,
                _ if undone.contains(&payment.id) => Some("money came back"),
                (_, None) => continue,
                (_, Some(period)) => {
                    self.book.may_clear_after(at, period.to).then_some("it may be on the next statement")
                }
            };
            let list = match payment.state {
                State::Done => &mut self.result.not_on_statement,
                _ => &mut self.result.still_open,
            };
            list.push(Missing {
                id: payment.id,
                released: payment.released_on,
                amount: payment.money.amount(),
                currency: payment.money.currency(),
                payee: payment.payee.clone(),
                reference: payment.reference.clone(),
                reason,
            });
        }
    }
}

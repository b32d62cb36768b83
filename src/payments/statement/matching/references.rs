//! Matches debits that carry the ledger's own reference, and sets aside those that the bank undid.

use std::collections::HashMap;

use super::book::Timing;
use super::{Basis, Found, Matcher, Movement};

impl Matcher<'_> {
    /// Pairs each credit that undoes a debit with the latest such debit, and returns the others of each.
    pub(super) fn set_aside_reversed<'m>(
        &mut self,
        debits: Vec<Movement<'m>>,
        mut credits: Vec<Movement<'m>>,
    ) -> (Vec<Movement<'m>>, Vec<Movement<'m>>) {
        // A credit undoes a debit of its amount that has its references or, for a reversal, its very text.
        let likeness = |movement: &Movement<'_>| {
            let payments = self.book.referenced(&movement.words);
            let text = if payments.is_empty() { movement.name().letters() } else { "" };
            (movement.booked, text.to_owned(), payments)
        };
        let mut alike: HashMap<_, Vec<usize>> = HashMap::new();
        for (at, debit) in debits.iter().enumerate() {
            alike.entry(likeness(debit)).or_default().push(at);
        }
        let mut is_undone = vec![false; debits.len()];
        credits.retain(|credit| {
            let key @ (_, _, payments) = &likeness(credit);
            let may_undo = credit.is_reversal || !payments.is_empty();
            let earlier = alike.get_mut(key).filter(|_| may_undo).and_then(|alike| {
                Some(alike.remove(alike.iter().rposition(|&at| debits[at].date() <= credit.date())?))
            });
            let Some(at) = earlier else { return true };
            is_undone[at] = true;
            let reason = format!("undone by {}", credit.line.place());
            self.result.returned.push(self.book.item(&debits[at], payments, reason));
            false
        });
        let standing = debits.into_iter().zip(is_undone).filter(|&(_, is_undone)| !is_undone);
        (standing.map(|(debit, _)| debit).collect(), credits)
    }

    /// Returns the debits that carry no reference of the ledger's.
    pub(super) fn match_references<'m>(&mut self, debits: Vec<Movement<'m>>) -> Vec<Movement<'m>> {
        let (mut referenced, mut others) = (Vec::new(), Vec::new());
        for debit in debits {
            match self.book.referenced(&debit.words) {
                payments if payments.is_empty() => others.push(debit),
                payments => referenced.push((debit, payments)),
            }
        }
        // Of two debits for one request, the one of the right amount is its payment.
        referenced.sort_by_cached_key(|(debit, payments)| !self.book.pays_exactly(debit, payments));
        for (debit, payments) in &referenced {
            self.judge(debit, payments, Basis::Reference);
        }
        others
    }

    /// Gives the verdict on a debit that says which requests it pays.
    pub(super) fn judge(&mut self, debit: &Movement<'_>, payments: &[usize], by: Basis) {
        let first =
            |is: &dyn Fn(usize) -> bool| payments.iter().find(|&&at| is(at)).map(|&at| &self.book[at]);
        let timing = |at| self.book.timing(at, debit.date());
        // The ledger's reference on an early debit ties it to the request, but not to a later attempt.
        let is_excused = |at: usize| by == Basis::Reference && self.book[at].attempts <= 1;

        let (findings, reason) = if let Some(payment) = first(&|at| !self.book[at].is_released()) {
            let reason = match payment.attempts {
                0 => format!("the request is {} and was never released", payment.state),
                _ => format!("the request is {}, so the ledger has it as unpaid", payment.state),
            };
            (&mut self.result.paid_without_approval, reason)
        } else if first(&|at| self.found[at] == Found::Paid).is_some() {
            (&mut self.result.paid_twice, "another debit already pays the request".into())
        } else if !self.book.pays_exactly(debit, payments) {
            let total = self.book.total(payments).map_or("several currencies".into(), |sum| sum.to_string());
            (&mut self.result.paid_another_amount, format!("the approval is for {total}"))
        } else if let Some(payment) = first(&|at| timing(at) == Timing::Early && !is_excused(at)) {
            let reason = format!("it was booked before the request was released, on {}", payment.released_on);
            (&mut self.result.paid_without_approval, reason)
        } else if let Some(payment) = first(&|at| timing(at) == Timing::Late) {
            let reason =
                format!("the request was done on {}, so this may be a second payment", payment.updated_on);
            (&mut self.result.ambiguous, reason)
        } else {
            self.remark_on(debit, payments);
            return self.accept(debit, payments, by);
        };
        findings.push(self.book.item(debit, payments, reason));
        self.hold(payments);
    }

    fn remark_on(&mut self, debit: &Movement<'_>, payments: &[usize]) {
        let place = debit.line.place();
        if payments.iter().any(|&at| self.book.timing(at, debit.date()) == Timing::Early) {
            self.result.remarks.push(format!("{place}: booked before its request was released"));
        }
        let Some(named) = debit.party.as_ref().map(|party| self.book.named(party)) else { return };
        if payments.iter().filter_map(|&at| self.book.payee(at)).any(|payee| !named.contains(&payee)) {
            let remark = format!("{place}: the bank names another payee than its request does");
            self.result.remarks.push(remark);
        }
    }
}

//! Matches debits that carry the ledger's own reference, or the name of a release.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;

use super::{Matcher, Movement};
use crate::domain::FindingKind::{Ambiguous, PaidAnotherAmount, PaidTwice, PaidWithoutApproval};
use crate::domain::{Basis, FindingKind, MAX_PAYMENTS, RequestId};
use crate::payments::statement::vocabulary::speaks_of_a_charge;

impl Matcher<'_> {
    /// Returns the debits that say neither.
    pub(super) fn match_references<'m>(&mut self, debits: Vec<&'m Movement>) -> Vec<&'m Movement> {
        let (mut referenced, mut others): (Vec<_>, Vec<_>) =
            debits.into_iter().partition(|debit| !debit.referenced.is_empty());
        self.match_earlier_sums(&referenced, &others);
        others.retain(|debit| self.is_open(debit.id));
        // Of two debits for one request, the one of the right amount is its payment.
        referenced.sort_by_cached_key(|debit| !self.is_for(debit, &self.attempts_for(debit)));
        for debit in referenced {
            self.judge(debit, &self.attempts_for(debit), Basis::Reference);
        }
        others.retain(|debit| {
            let payments = self.release_paid_by(debit);
            payments.map(|payments| self.judge(debit, &payments, Basis::ReleaseTotal)).is_none()
        });
        others
    }

    /// A release that was booked as one sum is paid. A later debit with the reference of one of its payments is then a
    /// repeat, and must not take that payment from the sum. If every payment has such a debit, the sum is the odd one.
    fn match_earlier_sums(&mut self, referenced: &[&Movement], others: &[&Movement]) {
        let mut sums = HashMap::<_, Vec<_>>::new();
        for &debit in others.iter().filter(|debit| debit.payees.is_empty()) {
            debit.booking.amounts().for_each(|amount| sums.entry(amount).or_default().push(debit));
        }
        if sums.is_empty() {
            return;
        }
        let mut claims = BTreeMap::<_, (NaiveDate, BTreeSet<usize>)>::new();
        for debit in referenced {
            for at in self.attempts_for(debit) {
                let Some(release) = self.requests[at].release else { continue };
                let (first_day, claimed) = claims.entry(release).or_insert((debit.date(), BTreeSet::new()));
                *first_day = debit.date().min(*first_day);
                claimed.extend(self.is_for(debit, &[at]).then_some(at));
            }
        }
        for (release, (first_day, claimed)) in claims {
            let mut payments = self.requests.of_release(release).to_vec();
            payments.retain(|&at| self.requests[at].is_expected());
            let Some(debits) = self.requests.total(&payments).and_then(|total| sums.get(&total)) else {
                continue;
            };
            let is_its_sum = |debit: &&&Movement| {
                let is_named =
                    self.requests.released_in(&debit.words) == Some(self.requests.of_release(release));
                debit.date() < first_day
                    && self.is_open(debit.id)
                    && (is_named || self.may_be_the_batch(debit, &payments))
                    && self.misfit(debit, &payments, Basis::ReleaseTotal).is_none()
            };
            if let Some(debit) = debits.iter().find(is_its_sum).filter(|_| claimed.len() < payments.len()) {
                self.accept(debit, &payments, Basis::ReleaseTotal);
            }
        }
    }

    /// A bank's charge for a payment, or for its return, may quote our reference.
    pub(super) fn may_be_a_charge(&self, debit: &Movement) -> bool {
        !debit.referenced.is_empty()
            && debit.account.is_none()
            && speaks_of_a_charge(&debit.words)
            && !self.is_for(debit, &self.attempts_for(debit))
    }

    /// Such a debit is a charge like any other once the bank has shown the payment itself. Until then it may be that
    /// payment, for a wrong amount.
    pub(super) fn judge_charges(&mut self, debits: Vec<&Movement>) {
        for debit in debits {
            let is_shown =
                |at: usize| self.requests[at].debit.is_some() || self.requests[at].returned.is_some();
            if !debit.referenced.iter().all(|&request| self.requests.attempts(request).any(is_shown)) {
                self.judge(debit, &self.attempts_for(debit), Basis::Reference);
            }
        }
    }

    fn attempts_for(&self, debit: &Movement) -> Vec<usize> {
        debit.referenced.iter().filter_map(|&request| self.attempt_for(debit, request)).collect()
    }

    /// A request has one reference for all its attempts. A debit is that of one which is known to have come back
    /// since, or else of the latest that had been released.
    pub(super) fn attempt_for(&self, debit: &Movement, request: RequestId) -> Option<usize> {
        self.requests.attempts(request).max_by_key(|&at| {
            let has_begun = self.window(at).from <= debit.date();
            let came_back = self.requests[at].returned.as_ref().is_some_and(|it| debit.date() <= it.date);
            (self.requests.can_take_a_debit(at), self.is_from_here(at), has_begun, came_back)
        })
    }

    /// The release that a debit names and adds up to: whole, or without what the bank turned down.
    fn release_paid_by(&self, debit: &Movement) -> Option<Vec<usize>> {
        // A bank that itemises a release may name it on each payment.
        let whole = self.requests.released_in(&debit.words).filter(|_| debit.payees.is_empty())?;
        let expected = whole.iter().copied().filter(|&at| self.requests[at].is_expected()).collect();
        [expected, whole.to_vec()].into_iter().find(|payments| self.is_for(debit, payments))
    }

    /// Gives the verdict on a debit that says which payments it is for.
    pub(super) fn judge(&mut self, debit: &Movement, payments: &[usize], by: Basis) {
        match self.misfit(debit, payments, by) {
            Some((kind, reason)) => self.doubt(debit, kind, payments, reason),
            None => self.accept(debit, payments, by),
        }
    }

    fn misfit(&self, debit: &Movement, payments: &[usize], by: Basis) -> Option<(FindingKind, String)> {
        let first =
            |is: &dyn Fn(usize) -> bool| payments.iter().find(|&&at| is(at)).map(|&at| &self.requests[at]);
        // The ledger's reference on an early debit ties it to the request, but not to a later attempt.
        let is_excused = |at: usize| by == Basis::Reference && self.requests[at].number <= 1;

        Some(if let Some(payment) = first(&|at| self.requests[at].attempt.is_none()) {
            (PaidWithoutApproval, format!("the request is {} and was never released", payment.state))
        } else if let Some(payment) = first(&|at| !self.requests.can_take_a_debit(at)) {
            match self.objection(debit, payments, by) {
                Some(reason) => (PaidWithoutApproval, reason),
                None if self.requests.is_paid(payment.id) => {
                    (PaidTwice, "another debit already pays the request".into())
                }
                None if payment.debit.is_some() => {
                    (PaidTwice, "the request came back, and was not released again".into())
                }
                None => (
                    PaidWithoutApproval,
                    format!("the request is {}, so the ledger has it as unpaid", payment.state),
                ),
            }
        } else if first(&|at| !self.is_from_here(at)).is_some() {
            (PaidWithoutApproval, "the request was released from another account".into())
        } else if !self.is_for(debit, payments) {
            let total =
                self.requests.total(payments).map_or("several currencies".into(), |sum| sum.to_string());
            (PaidAnotherAmount, format!("the approval is for {total}"))
        } else if let Some(payment) = first(&|at| debit.date() < self.window(at).from && !is_excused(at)) {
            (
                PaidWithoutApproval,
                format!("it was booked before the request was released, on {}", payment.released_on()),
            )
        } else if let Some(payment) = first(&|at| debit.date() > self.window(at).to) {
            (
                Ambiguous,
                format!("the request ended on {}, so this may be a second payment", payment.updated_on),
            )
        } else if payments.len() > MAX_PAYMENTS {
            (Ambiguous, format!("it is for more than {MAX_PAYMENTS} requests"))
        } else {
            return None;
        })
    }
}

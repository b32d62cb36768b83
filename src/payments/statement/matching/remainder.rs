//! Says what is wrong with the entries that no match explains, or excludes them.

use super::{Matcher, Movement};
use crate::api::Doubt;
use crate::domain::{Basis, FindingKind, Side};
use crate::payments::statement::words::{Exclusion, Words};

impl Matcher<'_> {
    /// A debit that cites an invoice is judged against the payment that best explains what went wrong.
    pub(super) fn doubt_the_rest(&mut self, debits: Vec<&Movement>) {
        for debit in debits {
            let likeliest = self.cited_by(debit).max_by_key(|&at| {
                let is_in_time = self.window(at).contains(debit.date());
                (self.is_for(debit, &[at]), self.requests[at].is_expected(), is_in_time, self.is_free(at))
            });
            match likeliest {
                Some(payment) if self.is_contested(payment) && self.is_for(debit, &[payment]) => {
                    let reason = "another debit may be for the same request";
                    self.note(debit, FindingKind::Ambiguous, &[payment], reason);
                }
                Some(payment) => self.judge(debit, &[payment], Basis::PayeeAndReference),
                None => {}
            }
        }
    }

    fn is_contested(&self, payment: usize) -> bool {
        self.held.contains(&payment) && self.requests.can_take_a_debit(payment)
    }

    /// Exclusions come last, so that none can hide a debit that concerns a request.
    pub(super) fn conclude<'m>(mut self, open: impl Iterator<Item = &'m Movement>) {
        for movement in open {
            if let Some(doubt) = self.doubts.remove(&movement.id) {
                self.draft.doubt(movement.id, doubt);
            } else if movement.booking.side == Side::Credit || self.was_tied_to_a_request(movement) {
                continue;
            } else if let Some(exclusion) = self.exclusion_for(movement) {
                self.draft.exclude(movement.id, &exclusion);
            } else {
                let doubt =
                    Doubt { kind: FindingKind::PaidWithoutApproval, requests: Vec::new(), reason: None };
                self.draft.doubt(movement.id, doubt);
            }
        }
    }

    /// Such a finding stands, though the words that it rested on were erased, or were those of another file.
    fn was_tied_to_a_request(&self, debit: &Movement) -> bool {
        let doubt = self.draft.books.entry(debit.id).and_then(|entry| entry.doubt.as_ref());
        doubt.is_some_and(|doubt| doubt.kind != FindingKind::Ambiguous && !doubt.requests.is_empty())
    }

    fn exclusion_for(&self, debit: &Movement) -> Option<String> {
        let covering = |words: &Words| self.task.options.exclusions.iter().find(|it| it.covers(words));
        let of_batch = || covering(&Words::of(debit.batch.as_deref()?));
        covering(&debit.words).or_else(of_batch).map(|Exclusion { text, .. }| text.clone())
    }
}

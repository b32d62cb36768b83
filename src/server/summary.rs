//! What the pages and the mail both say of requests: their states, their number and their totals.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Currency, Decimal, Name, Request, State, Timestamp};

pub fn state_name(state: State) -> &'static str {
    match state {
        State::Pending => "Pending",
        State::Approved => "Approved",
        State::Executing => "Executing",
        State::Retryable => "To be tried again",
        State::ReconciliationRequired => "Outcome unknown",
        State::Done => "Done",
        State::Failed => "Failed",
        State::Rejected => "Rejected",
        State::Expired => "Expired",
        State::Withdrawn => "Withdrawn",
    }
}

/// How many requests there are, and what they add up to in each currency.
#[derive(Default)]
pub struct Tally {
    pub count: usize,
    pub warned: usize,
    pub totals: BTreeMap<Currency, Decimal>,
    pub makers: BTreeSet<Name>,
    /// The earliest.
    pub due_at: Option<Timestamp>,
    /// The sum of their versions, which changes whenever one of them does.
    versions: u64,
}

impl Tally {
    pub fn add(&mut self, request: &Request) {
        self.count += 1;
        self.warned += usize::from(!request.warnings.is_empty());
        self.makers.insert(request.requested_by.clone());
        self.due_at = self.due_at.into_iter().chain(request.due_at).min();
        self.versions += request.version.0;
        request.add_to(&mut self.totals);
    }

    /// A live page compares this with the one that it shows, to know whether it is out of date.
    pub fn stamp(&self) -> String {
        format!("{}.{}", self.count, self.versions)
    }
}

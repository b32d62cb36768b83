//! A request for money as the bank would see it: one payment for each attempt.

use chrono::NaiveDate;

use crate::api::{Attempt, ClaimedTerms, Request};
use crate::audit::books::Outlay;
use crate::domain::{
    AttemptId, Debit, EntryId, Money, Name, ReleaseId, RequestId, Return, State, Timestamp, Version,
};

/// An attempt to pay, with the terms that it claimed; or a request that has had none.
#[derive(Debug, Clone)]
pub struct Payment {
    pub id: RequestId,
    pub attempt: Option<AttemptId>,
    pub claimed_by: Option<Name>,
    /// That of the attempt, from 1.
    pub number: usize,
    /// Whether the request's state is about this attempt.
    pub is_current: bool,
    pub state: State,
    pub version: Version,
    /// Whether only word from the bank can end the request. An attempt with a lease is its claimant's to report on.
    pub awaits_the_bank: bool,
    pub money: Money,
    pub payee: Option<String>,
    pub account: Option<String>,
    pub reference: Option<String>,
    pub run: Option<String>,
    pub release: Option<ReleaseId>,
    /// A NACHA file has a batch for each class.
    pub entry_class: Option<String>,
    /// The number of our account that is to pay it.
    pub from: Option<String>,
    /// The time of its claim, or else of its submission.
    pub released_at: Timestamp,
    /// The day of the request's last event, in UTC.
    pub updated_on: NaiveDate,
    pub debit: Option<Debit>,
    pub returned: Option<Return>,
}

impl Payment {
    /// In the order of its attempts. A request with no amount has none.
    pub fn all_of(request: &Request) -> Vec<Self> {
        let mut attempts = Vec::from_iter(request.attempt.iter().chain(&request.other_attempts));
        attempts.sort_by_key(|attempt| attempt.number);
        let current =
            if request.state == State::Done { request.attempt.as_ref() } else { attempts.last().copied() };
        let Some(current) = current else { return Vec::from_iter(Self::of(request, None, true)) };
        attempts.iter().filter_map(|it| Self::of(request, Some(it), it.id == current.id)).collect()
    }

    fn of(request: &Request, attempt: Option<&Attempt>, is_current: bool) -> Option<Self> {
        let terms = attempt.and_then(|attempt| attempt.terms.clone()).unwrap_or_else(|| ClaimedTerms {
            amount: request
                .amount
                .zip(request.currency)
                .and_then(|(sum, it)| Money::new(sum.normalize(), it).ok()),
            payee: request.payee.clone(),
            account: request.account.clone(),
            reference: request.reference.clone(),
        });
        Some(Self {
            id: request.id,
            attempt: attempt.map(|attempt| attempt.id),
            claimed_by: attempt.map(|attempt| attempt.by.clone()),
            number: attempt.map_or(0, |attempt| attempt.number),
            is_current,
            state: request.state,
            version: request.version,
            awaits_the_bank: request.state == State::ReconciliationRequired
                || (request.state == State::Executing && request.due_at.is_none()),
            money: terms.amount?,
            payee: terms.payee,
            account: terms.account,
            reference: terms.reference,
            run: request.run.clone(),
            release: attempt.and_then(|attempt| attempt.release),
            entry_class: request.labels.get("entry_class").cloned(),
            from: attempt.and_then(|attempt| attempt.from.clone()),
            released_at: attempt.map_or(request.created_at, |attempt| attempt.claimed_at),
            updated_on: request.updated_at.date(),
            debit: attempt.and_then(|attempt| attempt.debit),
            returned: attempt.and_then(|attempt| attempt.returned.clone()),
        })
    }

    pub fn released_on(&self) -> NaiveDate {
        self.released_at.date()
    }

    /// Whether the ledger expects its money to leave, or to have left.
    pub fn is_expected(&self) -> bool {
        let is_released =
            matches!(self.state, State::Executing | State::ReconciliationRequired | State::Done);
        self.attempt.is_some() && ((self.is_current && is_released) || self.returned.is_some())
    }

    /// Whether its money has left, and has not come back.
    pub fn is_paid(&self) -> bool {
        self.debit.is_some() && self.returned.is_none()
    }

    /// The entry that brought its money back.
    pub fn credit(&self) -> Option<EntryId> {
        self.returned.as_ref()?.entry
    }

    /// What the statements should show of these payments, and do not yet.
    pub fn outlays(payments: &[Self]) -> Vec<Outlay> {
        let mut outlays = Vec::new();
        for attempts in payments.chunk_by(|a, b| a.id == b.id) {
            let is_unpaid = !attempts.iter().any(Self::is_paid);
            outlays.extend(attempts.iter().filter_map(|payment| payment.outlay(is_unpaid)));
        }
        outlays
    }

    fn outlay(&self, is_unpaid: bool) -> Option<Outlay> {
        let lacks_debit =
            is_unpaid && self.is_current && self.state == State::Done && self.returned.is_none();
        let lacks_credit_since = self.returned.as_ref().filter(|it| it.entry.is_none()).map(|it| it.date);
        Some(Outlay {
            request: self.id,
            attempt: self.attempt.filter(|_| lacks_debit || lacks_credit_since.is_some())?,
            amount: self.money,
            from: self.from.clone(),
            released_on: self.released_on(),
            lacks_debit,
            lacks_credit_since,
        })
    }
}

//! The ledger's side of a comparison: its requests for money, indexed by what a bank's text may say of them.

use std::collections::{BTreeSet, HashMap};
use std::ops::Index;

use chrono::{DateTime, NaiveDate, Utc};
use rust_decimal::Decimal;

use super::words::{Words, fold, spellings};
use super::{Item, Movement};
use crate::api::Request;
use crate::domain::{Money, RequestId, State, Timestamp};

/// MT940 has room for this much of the ledger's reference.
const SHORT_REFERENCE: usize = 16;

/// A payee's reference that is shorter than this would turn up in any text.
const MIN_REFERENCE: usize = 3;

/// A request that has an amount.
#[derive(Debug, Clone)]
pub struct Payment {
    pub id: RequestId,
    pub state: State,
    pub money: Money,
    pub payee: Option<String>,
    pub account: Option<String>,
    pub reference: Option<String>,
    pub run: Option<String>,
    /// How often it has been claimed.
    pub attempts: usize,
    /// The day of its last claim, or else of its submission, in UTC.
    pub released_on: NaiveDate,
    /// The day of its last event, in UTC.
    pub updated_on: NaiveDate,
}

impl Payment {
    pub fn of(request: Request) -> Option<Self> {
        let day = |time: Timestamp| DateTime::<Utc>::from(time).date_naive();
        let attempt = request.attempt.as_ref();
        Some(Self {
            id: request.id,
            state: request.state,
            money: Money::new(request.amount?.normalize(), request.currency?).ok()?,
            attempts: attempt.map_or(0, |attempt| attempt.number),
            released_on: day(attempt.map_or(request.created_at, |attempt| attempt.claimed_at)),
            updated_on: day(request.updated_at),
            payee: request.payee,
            account: request.account,
            reference: request.reference,
            run: request.run,
        })
    }

    /// Whether the ledger expects its money to leave.
    pub(super) fn is_released(&self) -> bool {
        matches!(self.state, State::Executing | State::ReconciliationRequired | State::Done)
    }

    /// Only two IBANs can be told apart for certain: other numbers have several spellings.
    pub(super) fn rules_out_account(&self, account: &str) -> bool {
        let iban = |text: &str| {
            let text = fold(text);
            let starts = matches!(text.as_bytes(), [b'a'..=b'z', b'a'..=b'z', b'0'..=b'9', b'0'..=b'9', ..]);
            (starts && (15..=34).contains(&text.len())).then_some(text)
        };
        self.account.as_deref().and_then(iban).zip(iban(account)).is_some_and(|(ours, theirs)| ours != theirs)
    }
}

/// When a debit was booked, against the days on which a request's could have been.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    Early,
    InTime,
    Late,
}

/// One number for all requests that spell their payee alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Payee(usize);

#[derive(Default)]
pub struct Book<'a> {
    payments: &'a [Payment],
    clearing_days: i64,
    payees: Vec<Option<Payee>>,
    by_short_reference: HashMap<String, Vec<(String, usize)>>,
    by_spelling: HashMap<String, Vec<Payee>>,
    by_invoice: HashMap<Payee, HashMap<String, Vec<usize>>>,
}

impl<'a> Book<'a> {
    pub fn new(payments: &'a [Payment], clearing_days: u16) -> Self {
        let mut book = Self { payments, clearing_days: clearing_days.into(), ..Self::default() };
        let mut known = HashMap::new();
        for (at, payment) in payments.iter().enumerate() {
            let ours = payment.id.bank_reference().to_ascii_lowercase();
            book.by_short_reference.entry(ours[..SHORT_REFERENCE].to_owned()).or_default().push((ours, at));
            let identify =
                |name| *known.entry(fold(name)).or_insert_with(|| book.learn_payee(name, Payee(at)));
            let payee = payment.payee.as_deref().map(identify);
            book.payees.push(payee);
            let reference = payment.reference.as_deref().map(fold).filter(|text| text.len() >= MIN_REFERENCE);
            if let Some((payee, reference)) = payee.zip(reference) {
                book.by_invoice.entry(payee).or_default().entry(reference).or_default().push(at);
            }
        }
        book
    }

    fn learn_payee(&mut self, name: &str, payee: Payee) -> Payee {
        spellings(name).into_iter().for_each(|text| self.by_spelling.entry(text).or_default().push(payee));
        payee
    }

    /// The requests whose money the ledger expects to leave, each with its place.
    pub fn released(&self) -> impl Iterator<Item = (usize, &'a Payment)> + use<'a> {
        self.payments.iter().enumerate().filter(|(_, payment)| payment.is_released())
    }

    pub fn payee(&self, payment: usize) -> Option<Payee> {
        self.payees[payment]
    }

    /// The requests whose reference in the ledger the text carries, whole or as MT940 cuts it.
    pub fn referenced(&self, words: &Words) -> Vec<usize> {
        let mut found = BTreeSet::new();
        for (start, _) in words.letters().match_indices("cs") {
            let rest = &words.letters()[start..];
            let short = rest.get(..SHORT_REFERENCE);
            let Some(alike) = short.and_then(|short| self.by_short_reference.get(short)) else { continue };
            let whole = alike.iter().find(|(reference, _)| rest.starts_with(reference));
            let cut = alike.first().filter(|_| alike.len() == 1 && words.breaks_at(start + SHORT_REFERENCE));
            found.extend(whole.or(cut).map(|&(_, payment)| payment));
        }
        found.into_iter().collect()
    }

    pub fn named(&self, words: &Words) -> Vec<Payee> {
        let payees = words.phrases().filter_map(|phrase| self.by_spelling.get(phrase)).flatten();
        payees.copied().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// These payees' requests whose own reference the text carries.
    pub fn cited(&self, payees: &[Payee], words: &Words) -> Vec<usize> {
        let invoices = payees.iter().filter_map(|payee| self.by_invoice.get(payee));
        let cited =
            invoices.flat_map(|known| words.phrases().filter_map(|phrase| known.get(phrase))).flatten();
        cited.copied().collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn timing(&self, payment: usize, booked: NaiveDate) -> Timing {
        let Payment { state, released_on, updated_on, .. } = self[payment];
        // The bank's day may be the one before the ledger's, which is in UTC.
        if (released_on - booked).num_days() > 1 {
            Timing::Early
        } else if state == State::Done && (booked - updated_on).num_days() > self.clearing_days {
            Timing::Late
        } else {
            Timing::InTime
        }
    }

    pub fn may_clear_after(&self, payment: usize, day: NaiveDate) -> bool {
        (day - self[payment].released_on).num_days() < self.clearing_days
    }

    /// `None` for no requests, or for several currencies.
    pub fn total(&self, payments: &[usize]) -> Option<Money> {
        let currency = self[*payments.first()?].money.currency();
        let add = |sum: Decimal, &at: &usize| {
            sum.checked_add(self[at].money.amount()).filter(|_| self[at].money.currency() == currency)
        };
        Money::new(payments.iter().try_fold(Decimal::ZERO, add)?, currency).ok()
    }

    pub(super) fn pays_exactly(&self, debit: &Movement<'_>, payments: &[usize]) -> bool {
        self.total(payments).is_some_and(|total| debit.pays(total))
    }

    pub(super) fn item(
        &self,
        movement: &Movement<'_>,
        payments: &[usize],
        reason: impl Into<String>,
    ) -> Item {
        let requests = payments.iter().map(|&payment| self[payment].id).collect();
        Item { line: movement.line.clone(), requests, by: None, reason: Some(reason.into()) }
    }
}

impl Index<usize> for Book<'_> {
    type Output = Payment;

    fn index(&self, payment: usize) -> &Payment {
        &self.payments[payment]
    }
}

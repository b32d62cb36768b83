//! The rules for the bank's entries. Matching reads free text, and so is done elsewhere. These check a match's amount
//! and account, and that neither side is used twice.

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono::Datelike;
use rust_decimal::Decimal;

use super::{Draft, admin, transitions, validate};
use crate::domain::index::{Ask, has_any, latest};
use crate::domain::{
    Attempt, AttemptId, Basis, Book, Booking, Change, Clearance, EntryId, MAX_PAYMENTS, Matching, Money,
    Posting, Refusal, Request, RequestId, Side, State, Stream, Version, keys,
};

/// A finding names at most this many of the requests that its entry may be meant for.
pub const MAX_CANDIDATES: usize = 100;

pub fn post(draft: &mut Draft<'_>, posting: &Posting) -> Result<(), Refusal> {
    admin::ensure_admin(draft, "put a statement on record")?;
    posting
        .objection(&mut draft.asker(RequestId::NONE))
        .map_or(Ok(()), |why| Err(Refusal::invalid("entry", why)))?;
    let change = match posting.clone() {
        Posting::Entry { booking, statement } => {
            ensure_is_ours(draft, &booking.book)?;
            validate((1..=9999).contains(&booking.date.year()), "date", "is out of range")?;
            Money::new(booking.amount, booking.book.currency)
                .map_err(|error| Refusal::invalid("amount", error))?;
            Change::EntryBooked { booking: booking.into(), statement }
        }
        Posting::Statement(coverage) => {
            ensure_is_ours(draft, &coverage.book)?;
            let is_a_period =
                coverage.from <= coverage.to && coverage.from.year() >= 1 && coverage.to.year() <= 9999;
            validate(is_a_period, "from", "is after `to`, or out of range")?;
            Change::StatementLoaded(coverage.into())
        }
        Posting::Match(matching) => {
            validate(
                matching.by != Basis::Hand,
                "by",
                "a match by hand is a proposal, for a second person to approve",
            )?;
            apply(draft, &matching)?;
            Change::EntryMatched(matching.into())
        }
        Posting::Reversal { debit, credit } => {
            let is_a_pair =
                (debit.side, credit.side) == (Side::Debit, Side::Credit) && debit.book == credit.book;
            let is_equal = debit.amounts().any(|amount| credit.is_for(amount));
            validate(is_a_pair && is_equal, "credit", "is not the debit's amount, back in its account")?;
            note(draft, debit.id(), Change::EntryReversed { by: credit.id() });
            Change::EntryReverses { debit: debit.into(), credit: credit.into() }
        }
        Posting::Exclusion { .. } => Change::EntryExcluded {},
        Posting::Finding { kind, requests, .. } => {
            validate(
                requests.len() <= MAX_CANDIDATES,
                "requests",
                format_args!("name at most {MAX_CANDIDATES}"),
            )?;
            Change::FindingRaised { kind, requests }
        }
        Posting::Dispute { statement, .. } => Change::EntryDisputed { statement },
    };
    draft.answer(Stream::Bank(posting.subject(), draft.next_position()), Version(1), change);
    Ok(())
}

impl Posting {
    /// Why the books as they stand do not take it. Every look-up is made, whatever the others answer.
    pub(in crate::domain) fn objection(&self, ask: Ask<'_>) -> Option<String> {
        let entry = self.subject();
        match self {
            Self::Entry { .. } | Self::Statement(_) => {
                is_in_the_books(entry, ask).then(|| format!("{entry} is in the books already"))
            }
            Self::Match(Matching { booking, .. }) => booking.objection(ask),
            Self::Reversal { debit, credit } => debit.objection(ask).or(credit.objection(ask)),
            Self::Exclusion { .. } | Self::Finding { .. } => {
                why_not_open(entry, is_in_the_books(entry, ask), ask)
            }
            Self::Dispute { .. } => why_unknown(entry, is_in_the_books(entry, ask)),
        }
    }
}

impl Booking {
    /// Why it cannot be matched now.
    pub(in crate::domain) fn objection(&self, ask: Ask<'_>) -> Option<String> {
        let is_booked = latest(keys::entry(self.id(), Some(self)), ask).is_some();
        why_not_open(self.id(), is_booked, ask)
    }
}

impl EntryId {
    /// Why nothing can be done to it.
    pub(in crate::domain) fn objection(self, ask: Ask<'_>) -> Option<String> {
        why_unknown(self, is_in_the_books(self, ask))
    }
}

fn is_in_the_books(entry: EntryId, ask: Ask<'_>) -> bool {
    has_any([keys::siblings(keys::entry(entry, None))], ask)
}

fn why_unknown(entry: EntryId, is_booked: bool) -> Option<String> {
    (!is_booked).then(|| format!("the books have no such entry as {entry}"))
}

fn why_not_open(entry: EntryId, is_booked: bool, ask: Ask<'_>) -> Option<String> {
    let is_used = latest(keys::used(entry), ask).is_some();
    why_unknown(entry, is_booked)
        .or(is_used.then(|| format!("entry {entry} is matched, reversed or struck already")))
}

/// A ledger whose controls name accounts keeps the books of no other.
fn ensure_is_ours(draft: &Draft<'_>, book: &Book) -> Result<(), Refusal> {
    let accounts = &draft.authority().controls.accounts;
    let is_ours = match &book.account {
        number if accounts.is_empty() => {
            number.iter().all(|it| it.len() <= 140 && !it.contains(char::is_control))
        }
        number => {
            accounts.values().any(|it| (it.currency, Some(it.number())) == (book.currency, number.clone()))
        }
    };
    validate(is_ours, "book", "is not one of the accounts in the controls")
}

pub(super) fn note(draft: &mut Draft<'_>, entry: EntryId, change: Change) {
    draft.note(Stream::Bank(entry, draft.next_position()), Version(1), change);
}

/// The requests of a match, if each can take it.
pub(super) fn ensure_fits<'a>(
    draft: &Draft<'a>,
    matching: &Matching,
) -> Result<Vec<&'a Arc<Request>>, Refusal> {
    let Matching { booking, attempts, by } = matching;
    let count = BTreeSet::from_iter(matching.requests()).len();
    let is_a_set = count == attempts.len() && (1..=MAX_PAYMENTS).contains(&count);
    validate(is_a_set, "attempts", format_args!("name from 1 to {MAX_PAYMENTS} requests, each once"))?;
    let (mut requests, mut amounts) = (Vec::new(), Vec::new());
    for (id, attempt) in attempts {
        let refuse = |why: &str| Refusal::invalid("attempts", format!("request {id} {why}"));
        let request = draft.request(*id).ok_or_else(|| refuse("does not exist"))?;
        let attempt = request.attempt_named(*attempt).ok_or_else(|| refuse("has no such attempt"))?;
        request.why_not_matched(attempt, booking.side).map_or(Ok(()), |why| Err(refuse(why)))?;
        if *by != Basis::Hand && !booking.book.can_pay(attempt.from.as_deref()) {
            return Err(refuse("was released from another account"));
        }
        amounts.push(attempt.amount.ok_or_else(|| refuse("has no amount"))?);
        requests.push(request);
    }
    let currency = amounts[0].currency();
    let add = |sum: Decimal, it: &Money| sum.checked_add(it.amount()).filter(|_| it.currency() == currency);
    let total = amounts.iter().try_fold(Decimal::ZERO, add).and_then(|sum| Money::new(sum, currency).ok());
    let is_right = *by == Basis::Hand || total.is_some_and(|total| booking.is_for(total));
    validate(is_right, "attempts", "do not add up to the entry's amount")?;
    Ok(requests)
}

impl Request {
    /// Why an attempt cannot take an entry on this side.
    pub fn why_not_matched(&self, attempt: &Attempt, side: Side) -> Option<&'static str> {
        let (has_debit, is_returned) = (attempt.debit.is_some(), attempt.returned.is_some());
        match side {
            Side::Debit if has_debit || (self.is_paid() && !is_returned) => Some("has been paid already"),
            Side::Debit if self.state.is_void() && !is_returned => Some("has ended unpaid"),
            Side::Debit => None,
            Side::Credit => {
                attempt.returned.as_ref().and_then(|it| it.entry).map(|_| "has come back already")
            }
        }
    }
}

fn apply(draft: &mut Draft<'_>, matching: &Matching) -> Result<(), Refusal> {
    let Matching { booking, attempts, by } = matching;
    let (entry, date) = (booking.id(), booking.date);
    for (request, &(_, attempt)) in ensure_fits(draft, matching)?.into_iter().zip(attempts) {
        let (request, from) = (&mut request.clone(), request.state);
        if booking.side == Side::Debit {
            let to = state_when_paid(request, attempt, *by);
            draft.move_by_itself(request, Change::Booked { attempt, entry, date, by: *by }, to);
        } else {
            let to = transitions::state_when_returned(draft, request, attempt);
            draft.move_by_itself(request, Change::ReturnBooked { attempt, entry, date }, to);
            transitions::look_at_a_comeback(draft, request, from);
        }
    }
    Ok(())
}

/// Settling is a step of its own, unless two people made the match. But an attempt that was given up, and paid all
/// the same, ends its request at once: it must not be released again.
fn state_when_paid(request: &Request, attempt: AttemptId, by: Basis) -> State {
    let is_returned = request.attempt_named(attempt).is_some_and(|attempt| attempt.returned.is_some());
    let settles = request.state.is_unclaimed() || (by == Basis::Hand && request.awaits_reconciling());
    if settles && !is_returned { State::Done } else { request.state }
}

pub(super) fn match_by_hand(
    draft: &mut Draft<'_>,
    request: RequestId,
    matching: &Matching,
) -> Result<(), Refusal> {
    apply(draft, matching)?;
    note(
        draft,
        matching.booking.id(),
        Change::EntryMatchedByHand { request, requests: matching.requests().collect() },
    );
    Ok(())
}

pub(super) fn clear(draft: &mut Draft<'_>, request: RequestId, clearance: &Clearance) {
    for finding in &clearance.cleared {
        note(draft, *finding, Change::FindingCleared { request });
    }
    for entry in &clearance.struck {
        note(draft, *entry, Change::EntryStruck { request });
    }
    let struck = BTreeSet::from_iter(clearance.struck.iter().copied());
    for id in BTreeSet::from_iter(&clearance.unmatched) {
        let Some(mut matched) = draft.request(*id).cloned() else { continue };
        let state = matched.state;
        for entry in Vec::from_iter(matched.entries().filter(|entry| struck.contains(entry))) {
            draft.move_by_itself(&mut matched, Change::Unmatched { entry, request }, state);
        }
    }
}

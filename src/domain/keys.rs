//! The keys of the [index](super::index) that are about payments. Most stand for something that requests share.
//!
//! A *recipient* is the pseudonym of a payee or of an account, so an invoice is found by either.

use std::ops::RangeInclusive;

use super::books::hash;
use super::{Booking, Currency, Digest, EntryId, Money, Name, Pseudonym, ReleaseId, RequestId};

fn key(parts: &[&[u8]]) -> Pseudonym {
    Digest::of_parts(parts).shorten()
}

/// A key that lies next to another in the index, so that the two cost one cold page.
fn beside(other: Pseudonym, parts: &[&[u8]]) -> Pseudonym {
    let mut key = key(parts);
    key.0[..4].copy_from_slice(&neighbourhood(other));
    key
}

/// What a key shares with those that lie [`beside`] it, and with its [`siblings`].
pub fn neighbourhood(key: Pseudonym) -> [u8; 4] {
    std::array::from_fn(|index| key.0[index])
}

/// A payee with a request that is open or was paid.
pub fn known(payee: Pseudonym) -> Pseudonym {
    beside(payee, &[b"known", &payee.0])
}

/// A payee with an approved request for this action and account. The second half of the key is the account's.
///
/// It goes by action, or a fraudster's details could be made known by way of an action that nobody looks at.
pub fn approved(payee: Pseudonym, action: &str, account: Option<Pseudonym>) -> Pseudonym {
    pair(beside(payee, &[b"approved", &payee.0, action.as_bytes()]), account)
}

/// All the keys that have the same first half.
pub fn siblings(key: Pseudonym) -> RangeInclusive<Pseudonym> {
    let [mut first, mut last] = [key; 2];
    first.0[8..].fill(0);
    last.0[8..].fill(u8::MAX);
    first..=last
}

/// A payee with a request that named an account and ended unpaid.
pub fn unpaid(payee: Pseudonym) -> Pseudonym {
    beside(payee, &[b"unpaid", &payee.0])
}

/// A name that is in the register.
pub fn registered(payee: Pseudonym) -> Pseudonym {
    beside(payee, &[b"registered", &payee.0])
}

/// Every entry of the register.
pub fn register() -> Pseudonym {
    key(&[b"register"])
}

pub fn invoice(recipient: Pseudonym, reference: Pseudonym) -> Pseudonym {
    key(&[b"invoice", &recipient.0, &reference.0])
}

/// Gives the key of an amount, of an invoice or to a recipient.
pub fn payment(amount: Option<Money>) -> impl Fn(Pseudonym) -> Pseudonym {
    let amount = amount.map(|money| format!("{} {}", money.amount().normalize(), money.currency()));
    let amount = amount.unwrap_or_default();
    move |of| beside(of, &[b"payment", &of.0, amount.as_bytes()])
}

/// An invoice or a payment, of a row of this run that was released.
pub fn released(of: Pseudonym, run: &str) -> Pseudonym {
    beside(of, &[b"released", &of.0, run.as_bytes()])
}

/// A row of this run that was done, and whose money came back.
pub fn returned(run: &str) -> Pseudonym {
    key(&[b"returned", run.as_bytes()])
}

/// An invoice or a payment that was rejected.
pub fn rejected(of: Pseudonym) -> Pseudonym {
    beside(of, &[b"rejected", &of.0])
}

/// A payee with an account. The first half of the key is the account's, so its payees lie in one range.
pub fn holder(account: Pseudonym, payee: Pseudonym, is_vouched_for: bool) -> Pseudonym {
    let mut key = account;
    key.0[8..15].copy_from_slice(&payee.0[..7]);
    key.0[15] = is_vouched_for.into();
    key
}

/// The ranges in which the other [`holder`]s of an account lie.
pub fn other_holders(account: Pseudonym, payees: &[Pseudonym]) -> Vec<RangeInclusive<Pseudonym>> {
    let number = |key: Pseudonym| u128::from_be_bytes(key.0);
    let (first, last) = siblings(account).into_inner();
    let mut own = Vec::from_iter(payees.iter().map(|payee| number(holder(account, *payee, false))));
    own.sort_unstable();
    let starts = [number(first)].into_iter().chain(own.iter().map(|key| key + 2));
    let ends = own.iter().map(|key| key.saturating_sub(1)).chain([number(last)]);
    starts
        .zip(ends)
        .filter(|(start, end)| start <= end)
        .map(|(start, end)| Pseudonym(start.to_be_bytes())..=Pseudonym(end.to_be_bytes()))
        .collect()
}

/// What a total goes by, in the place of a recipient.
pub fn requester(name: &Name) -> Pseudonym {
    key(&[b"requester", name.as_str().as_bytes()])
}

pub fn total(action: &str, currency: Currency, of: Pseudonym) -> Pseudonym {
    key(&[b"total", action.as_bytes(), currency.code().as_bytes(), &of.0])
}

/// The first half of one key, and of another. Its [`siblings`] find it by the first alone.
fn pair(mut first: Pseudonym, second: Option<Pseudonym>) -> Pseudonym {
    first.0[8..].copy_from_slice(&second.map_or([0; 16], |second| second.0)[..8]);
    first
}

/// A release, and who made it.
pub fn release(id: ReleaseId, by: Option<&Name>) -> Pseudonym {
    pair(key(&[b"release", id.to_string().as_bytes()]), by.map(requester))
}

/// A release, one of whose payments was stopped, released again or erased.
pub fn spoilt(id: ReleaseId) -> Pseudonym {
    key(&[b"spoilt", id.to_string().as_bytes()])
}

/// An entry with exactly this booking, or a statement.
pub fn entry(id: EntryId, booking: Option<&Booking>) -> Pseudonym {
    pair(key(&[b"entry", id.0.as_bytes()]), booking.map(|booking| hash(booking).shorten()))
}

/// An entry that is matched, reversed or struck.
pub fn used(id: EntryId) -> Pseudonym {
    beside(entry(id, None), &[b"used", id.0.as_bytes()])
}

/// A finding that names this request.
pub fn in_question(request: RequestId) -> Pseudonym {
    key(&[b"in question", request.0.as_bytes()])
}

/// A request that this principal has commented on or holds, or that is theirs and has a comment or a hold.
pub fn in_conversation(name: &Name) -> Pseudonym {
    key(&[b"in conversation", name.as_str().as_bytes()])
}

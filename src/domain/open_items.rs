//! What is still open between the bank and the ledger, for the projection to keep. No rule asks for it.
//!
//! With it, a statement or a report reads the days that it is about and the loose ends, and not all of history.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{
    Change, EntryId, Event, IndexChanges, IndexEntry, Position, Pseudonym, Request, RequestId, Side, State,
    Stream, Timestamp,
};

/// The statements, and whatever was disputed, doubted or cleared. No entry is ever taken from under this key.
pub const NOTEWORTHY: Pseudonym = Pseudonym(*b"noteworthy items");
/// The debits and returns that nothing explains. Each has a key of its own.
pub const UNEXPLAINED: RangeInclusive<Pseudonym> = Pseudonym(*b"open\0\0\0\0\0\0\0\0\0\0\0\0")
    ..=Pseudonym(*b"open\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff");

impl Request {
    /// Its date among the payments that the books should show, and do not yet.
    ///
    /// A missing debit is dated by the request's last event, so that those from before the first statement can be passed
    /// over. A missing credit is never passed over. Nor is a request that was amended after a claim: the bank may book
    /// that attempt under a payee by which the request can no longer be found.
    pub fn unbooked_at(&self) -> Option<Timestamp> {
        let lacks_credit =
            self.attempts.iter().any(|it| it.returned.as_ref().is_some_and(|it| it.entry.is_none()));
        let lacks_debit = self.state == State::Done
            && self
                .attempt()
                .is_some_and(|it| it.amount.is_some() && it.debit.is_none() && it.returned.is_none());
        let is_kept = lacks_credit || self.attempts.iter().any(|it| it.terms_position != self.terms_position);
        if is_kept { Some(Timestamp::MAX) } else { lacks_debit.then_some(self.updated_at) }
    }
}

impl Event {
    /// Its entry under [`NOTEWORTHY`].
    pub fn noteworthy_entry(&self) -> Option<IndexEntry> {
        let is_noteworthy = matches!(
            self.change,
            Change::StatementLoaded(_)
                | Change::EntryDisputed { .. }
                | Change::FindingRaised { .. }
                | Change::FindingCleared { .. }
        );
        let request = RequestId(self.stream.subject().filter(|_| is_noteworthy)?);
        Some(IndexEntry {
            key: NOTEWORTHY,
            at: self.at,
            position: self.position,
            request,
            run: None,
            amount: None,
        })
    }
}

/// Whether some events leave each of the bank's entries unexplained. They may come in any order, because an entry that
/// has been explained never ceases to be.
#[derive(Default)]
pub struct Explanations(BTreeMap<EntryId, bool>);

impl Explanations {
    pub fn take(&mut self, event: &Event) {
        let Stream::Bank(id, _) = event.stream else { return };
        match &event.change {
            Change::EntryBooked { booking, .. } if booking.side == Side::Debit || booking.is_return => {
                self.0.entry(id).or_insert(false);
            }
            Change::EntryMatched(_)
            | Change::EntryMatchedByHand { .. }
            | Change::EntryReverses { .. }
            | Change::EntryReversed { .. }
            | Change::EntryExcluded {}
            | Change::EntryStruck { .. }
            | Change::FindingCleared { .. } => _ = self.0.insert(id, true),
            _ => {}
        }
    }

    /// Takes out the last entry, of which there may be more events to come.
    pub fn split_off_last(&mut self) -> Self {
        Self(self.0.pop_last().into_iter().collect())
    }

    /// The changes under [`UNEXPLAINED`]. The id alone gives the whole entry, so it can be taken back unread.
    pub fn into_changes(self) -> IndexChanges {
        let mut changes = IndexChanges::default();
        for (EntryId(id), is_explained) in self.0 {
            let mut key = *UNEXPLAINED.start();
            key.0[4..].copy_from_slice(&id.as_bytes()[4..]);
            let (at, position, request) = (Timestamp::MAX, Position(0), RequestId(id));
            let list = if is_explained { &mut changes.removed } else { &mut changes.added };
            list.push(IndexEntry { key, at, position, request, run: None, amount: None });
        }
        changes
    }
}

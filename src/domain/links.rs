//! What an event leads to: the requests and the bank's entries that a reader needs beside it.

use super::{Change, EntryId, Event, Proposal, RequestId, Stream};

impl Change {
    /// The approved proposal that it carries out on the ledger or on a text.
    pub fn proposal(&self) -> Option<RequestId> {
        match self {
            Self::ControlsChanged { request, .. }
            | Self::Unfrozen { request }
            | Self::Reinstated { request, .. }
            | Self::EnrolmentGranted { request, .. }
            | Self::PayeeBlocked { request, .. }
            | Self::PayeeUnblocked { request, .. }
            | Self::Erased { request } => Some(*request),
            _ => None,
        }
    }
}

impl Event {
    /// Its own request, the proposal that it carries out, and the version of a payee that it replaces.
    pub fn linked_requests(&self) -> impl Iterator<Item = RequestId> {
        let own = if let Stream::Refusal(id, _) = self.stream { id } else { self.stream.request() };
        let replaced = match &self.change {
            Change::Submitted { terms, .. } => terms.registration().and_then(|payee| payee.replaces),
            _ => None,
        };
        [own, self.change.proposal(), replaced].into_iter().flatten()
    }

    /// The entries and the requests that it ties together in the books.
    pub fn links_in_the_books(&self) -> (Vec<EntryId>, Vec<RequestId>) {
        let (other, requests) = match &self.change {
            Change::Booked { entry, .. }
            | Change::ReturnBooked { entry, .. }
            | Change::Unmatched { entry, .. }
            | Change::EntryReversed { by: entry } => (Some(*entry), Vec::new()),
            Change::EntryReverses { debit, .. } => (Some(debit.id()), Vec::new()),
            Change::EntryMatched(matching) => (None, matching.requests().collect()),
            Change::EntryMatchedByHand { request, requests } => (None, [&[*request], &requests[..]].concat()),
            Change::EntryStruck { request } | Change::FindingCleared { request } => (None, vec![*request]),
            Change::FindingRaised { requests, .. } => (None, requests.clone()),
            Change::Submitted { terms, .. } => match &terms.proposal {
                Some(Proposal::Match(matching)) => (Some(matching.booking.id()), Vec::new()),
                Some(Proposal::EraseEntry { entry }) => (Some(*entry), Vec::new()),
                _ => (None, Vec::new()),
            },
            _ => (None, Vec::new()),
        };
        let own = if let Stream::Bank(id, _) = self.stream { Some(id) } else { None };
        (own.into_iter().chain(other).collect(), requests)
    }
}

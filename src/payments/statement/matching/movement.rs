//! An open entry, and what its words say of the ledger's requests.

use chrono::NaiveDate;

use crate::api::{BookedEntry, EntryText};
use crate::audit::books::Books;
use crate::domain::{Booking, EntryId, RequestId, Side, Timestamp};
use crate::payments::statement::names::Name;
use crate::payments::statement::payment::Payment;
use crate::payments::statement::requests::{Invoice, Payee, Requests};
use crate::payments::statement::vocabulary::ach_receiver;
use crate::payments::statement::words::Words;

pub struct Movement {
    pub id: EntryId,
    pub booking: Booking,
    line: u32,
    /// When the statement that brought it went on record, unless that is the one at hand.
    loaded_at: Option<Timestamp>,
    /// The other party's account, or the accounts within a batch.
    pub account: Option<String>,
    /// The other party's name, if the bank gives one apart that is more than a word for a payment.
    pub party: Option<Name>,
    /// All that the bank says of it.
    pub text: String,
    pub words: Words,
    pub end_to_end_id: Option<String>,
    /// What the bank says of the batch that it is in.
    pub batch: Option<String>,
    /// The requests whose reference in the ledger it carries.
    pub referenced: Vec<RequestId>,
    /// The payees that it names.
    pub payees: Vec<Payee>,
    /// The references that it carries, of payees whom it may name.
    pub invoices: Vec<Invoice>,
}

impl Movement {
    /// `retold` is what a second file says of it, which adds to what the first did.
    pub fn of(entry: &BookedEntry, retold: Option<&EntryText>, requests: &Requests, books: &Books) -> Self {
        let texts = || entry.text.iter().chain(retold);
        let first = |field: fn(&EntryText) -> &Option<String>| texts().find_map(|text| field(text).clone());
        let (mut pieces, end_to_end_id) =
            (Vec::from_iter(texts().map(EntryText::in_full)), first(|it| &it.end_to_end_id));
        pieces.dedup();
        pieces.extend(end_to_end_id.clone().filter(|id| !pieces.iter().any(|piece| piece.contains(id))));
        let text = pieces.join(" ");
        let words = Words::of(&text);

        // In an ACH debit that somebody else ordered, the receiver is ourselves. One with our reference is our own.
        let referenced = requests.referenced(&words);
        let is_our_order = entry.booking.side == Side::Debit && !referenced.is_empty();
        let party = first(|it| &it.party).or_else(|| ach_receiver(&text).filter(|_| is_our_order));
        let party = party.map(|text| (Name::of(&text), Words::of(&text)));
        let party = party.filter(|(name, _)| name.telling_words().next().is_some());
        // A name in a description is only the payer's word, so it counts where the bank names nobody.
        let (possible, mut payees) = requests.named(party.as_ref().map_or(&words, |(_, words)| words));
        if let Some((name, _)) = &party {
            payees = possible.iter().copied().filter(|&payee| requests.is_called(payee, name, "")).collect();
        }
        Self {
            id: entry.id,
            booking: entry.booking.clone(),
            line: entry.text.as_ref().map_or(0, |text| text.line),
            loaded_at: books.statement(entry.statement).map(|statement| statement.at),
            account: first(|it| &it.account),
            party: party.map(|(name, _)| name),
            batch: first(|it| &it.batch),
            referenced,
            invoices: requests.cited(&possible, &words),
            payees,
            end_to_end_id,
            text,
            words,
        }
    }

    pub fn date(&self) -> NaiveDate {
        self.booking.date
    }

    /// Whether it was in the books before a payment was released. Approving it afterwards explains nothing.
    pub fn precedes(&self, payment: &Payment) -> bool {
        self.loaded_at.is_some_and(|at| at < payment.released_at)
    }

    /// The oldest first, and a day's as their file had them.
    pub fn order(&self) -> (NaiveDate, u32, u32) {
        (self.date(), self.booking.nth, self.line)
    }
}

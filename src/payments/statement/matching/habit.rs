//! Learns how a book's bank writes its descriptions.

use std::collections::{BTreeMap, BTreeSet};

use crate::domain::{Book, Side};
use crate::payments::statement::account_numbers::ibans_in;
use crate::payments::statement::draft::Draft;
use crate::payments::statement::requests::Requests;
use crate::payments::statement::words::Words;

/// How many of the latest entries are looked at.
pub const SAMPLE: usize = 200;

/// The numbers of a book's own account. Where nothing gives one, an IBAN that most entries have is taken for it.
pub fn own_numbers(book: &Book, draft: &Draft) -> Vec<String> {
    if let Some(number) = &book.account {
        return vec![number.clone()];
    }
    let texts = draft.books.entries().filter(|it| it.booking.book == *book).filter_map(|it| it.text.as_ref());
    let (latest, mut counts) = (Vec::from_iter(texts.rev().take(SAMPLE)), BTreeMap::<_, usize>::new());
    for iban in latest.iter().flat_map(|it| BTreeSet::from_iter(ibans_in(&Words::of(&it.text)))) {
        *counts.entry(iban).or_default() += 1;
    }
    counts.into_iter().filter(|(_, count)| 2 * count > latest.len()).map(|(iban, _)| iban).collect()
}

/// Whether the bank names the payee, so that a missing name says something. It takes two debits that name their
/// payee, and at least two for each that does not.
pub fn names_payees(book: &Book, requests: &Requests, draft: &Draft) -> bool {
    let debits =
        draft.books.entries().filter(|it| it.booking.book == *book && it.booking.side == Side::Debit);
    let described =
        debits.filter_map(|it| Some((&it.booking, it.text.as_ref().filter(|it| it.party.is_none())?)));
    let (mut named, mut unnamed) = (0, 0);
    for (booking, text) in described.rev().take(SAMPLE) {
        let words = Words::of(&text.in_full());
        let [request] = requests.referenced(&words)[..] else { continue };
        match requests.attempts(request).find(|&at| booking.is_for(requests[at].money)) {
            Some(at) if requests.is_absent_from(at, &words) => unnamed += 1,
            Some(at) => named += usize::from(requests.is_present_in(at, &words)),
            None => {}
        }
    }
    named >= 2 && named >= 2 * unnamed
}

//! Learns whether a book's bank names the payee in a debit's description. Where it does, a missing name says something.

use crate::domain::{Book, Side};
use crate::payments::statement::draft::Draft;
use crate::payments::statement::requests::Requests;
use crate::payments::statement::words::Words;

/// How many of the latest debits are looked at.
const SAMPLE: usize = 200;

/// It takes two debits that name their payee, and at least two for each that does not.
pub fn names_payees(book: &Book, requests: &Requests, draft: &Draft) -> bool {
    let debits =
        draft.books.entries().filter(|it| it.booking.book == *book && it.booking.side == Side::Debit);
    let described =
        debits.filter_map(|it| Some((&it.booking, it.text.as_ref().filter(|it| it.party.is_none())?)));
    let (mut named, mut unnamed) = (0, 0);
    for (booking, text) in Vec::from_iter(described).into_iter().rev().take(SAMPLE) {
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

//! Pairs a file's bookings with those that the book has of the same day and amount.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::Hash;

use super::parts::Part;
use crate::api::{BookedEntry, EntryText};
use crate::domain::{RequestId, likeness};
use crate::payments::statement::account_numbers::{SEPARATOR, is_same};
use crate::payments::statement::requests::Requests;
use crate::payments::statement::words::Words;

/// How many bookings of each side are compared with each other at once, when nothing exact pairs them.
const WINDOW: usize = 32;

/// What tells a booking from its like. One whose text was erased has none of it.
pub struct Marks<'a> {
    format: Option<&'a str>,
    bank_id: Option<&'a str>,
    words: Words,
    references: Vec<RequestId>,
    /// Where its money went, by the bank's word or else by its match. A batch has none.
    account: Option<&'a str>,
}

impl<'a> Marks<'a> {
    pub fn of_new(parts: &'a [Part], requests: &Requests) -> Self {
        Self::of(&Vec::from_iter(parts.iter().map(|part| &part.text)), requests)
    }

    pub fn of_known(entries: &'a [BookedEntry], requests: &'a Requests) -> Self {
        let marks = Self::of(&Vec::from_iter(entries.iter().filter_map(|it| it.text.as_ref())), requests);
        let [only] = entries else { return marks };
        let approved = if let [only] = requests.accounts_paid_by(only)[..] { only } else { None };
        Self { account: marks.account.or(approved), ..marks }
    }

    fn of(texts: &[&'a EntryText], requests: &Requests) -> Self {
        let words = Words::of(&Vec::from_iter(texts.iter().map(|text| text.in_full())).join(" "));
        let account = if let [only] = texts { only.account.as_deref() } else { None };
        Self {
            format: texts.first().map(|text| text.format.as_str()),
            bank_id: texts.first().and_then(|text| text.bank_id.as_deref()),
            references: requests.referenced(&words),
            account: account.filter(|account| !account.contains(SEPARATOR)),
            words,
        }
    }

    fn has_another_id(&self, other: &Self) -> bool {
        self.format == other.format && self.bank_id.zip(other.bank_id).is_some_and(|(a, b)| a != b)
    }

    fn has_another_account(&self, other: &Self) -> bool {
        self.account.zip(other.account).is_some_and(|(a, b)| is_same(a, b) == Some(false))
    }

    fn contradicts(&self, other: &Self) -> bool {
        let are_referenced = !self.references.is_empty() && !other.references.is_empty();
        self.has_another_id(other)
            || (self.format == other.format && self.words.letters() != other.words.letters())
            || (are_referenced && self.references != other.references)
            || self.has_another_account(other)
    }
}

/// For each new booking, the known one that it repeats.
pub fn pair<'a>(new: &'a [Marks<'a>], known: &'a [Marks<'a>]) -> Vec<Option<usize>> {
    let mut pairing =
        Pairing { new, known, pairs: vec![None; new.len()], is_taken: vec![false; known.len()] };
    let is_compatible = |a: &Marks<'_>, b: &Marks<'_>| !a.contradicts(b);
    pairing.by(|it| Some((it.bank_id?, it.words.letters())), |_, _| true);
    pairing.by(|it| it.bank_id, |a, b| a.references == b.references || is_compatible(a, b));
    pairing.by(|it| Some((it.format?, it.words.letters(), it.account)), |a, b| !a.has_another_id(b));
    pairing.by(|it| it.format.map(|_| it.words.letters()), is_compatible);
    pairing.by(|it| Some(&it.references).filter(|it| !it.is_empty()), is_compatible);
    pairing.by(|it| it.account.map(likeness::account), is_compatible);
    pairing.by_shared_words();
    pairing.pairs
}

struct Pairing<'a> {
    new: &'a [Marks<'a>],
    known: &'a [Marks<'a>],
    pairs: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl<'a> Pairing<'a> {
    /// Pairs those with equal keys, in order.
    fn by<K: Hash + Eq>(
        &mut self,
        key: impl Fn(&'a Marks<'a>) -> Option<K>,
        is_allowed: impl Fn(&Marks<'_>, &Marks<'_>) -> bool,
    ) {
        let mut waiting = HashMap::<K, VecDeque<usize>>::new();
        for (at, marks) in self.known.iter().enumerate().filter(|(at, _)| !self.is_taken[*at]) {
            if let Some(key) = key(marks) {
                waiting.entry(key).or_default().push_back(at);
            }
        }
        for (marks, pair) in self.new.iter().zip(&mut self.pairs).filter(|(_, pair)| pair.is_none()) {
            let Some(queue) = key(marks).and_then(|key| waiting.get_mut(&key)) else { continue };
            let place = queue.iter().take(WINDOW).position(|&at| is_allowed(marks, &self.known[at]));
            *pair = place.and_then(|place| queue.remove(place));
            if let Some(at) = *pair {
                self.is_taken[at] = true;
            }
        }
    }

    /// Pairs what is left, a window at a time, until a window has no pair.
    fn by_shared_words(&mut self) {
        let (mut new, mut known) = (Vec::new(), Vec::new());
        let mut more_new =
            Vec::from_iter((0..self.new.len()).filter(|&at| self.pairs[at].is_none())).into_iter();
        let mut more_known =
            Vec::from_iter((0..self.known.len()).filter(|&at| !self.is_taken[at])).into_iter();
        loop {
            new.extend(more_new.by_ref().take(WINDOW - new.len()));
            known.extend(more_known.by_ref().take(WINDOW - known.len()));
            if !self.pair_the_likest(&new, &known) {
                return;
            }
            new.retain(|&at| self.pairs[at].is_none());
            known.retain(|&at| !self.is_taken[at]);
        }
    }

    /// Returns whether any paired.
    fn pair_the_likest(&mut self, new: &[usize], known: &[usize]) -> bool {
        let words = |marks: &'a Marks<'a>| BTreeSet::from_iter(marks.words.each());
        let known = Vec::from_iter(known.iter().map(|&at| (at, words(&self.known[at]))));
        let mut choices = Vec::new();
        for (new, own) in new.iter().map(|&at| (at, words(&self.new[at]))) {
            let compatible = known.iter().filter(|(at, _)| !self.new[new].contradicts(&self.known[*at]));
            choices
                .extend(compatible.map(|(at, theirs)| (Reverse(own.intersection(theirs).count()), new, *at)));
        }
        choices.sort_unstable();
        for &(_, new, known) in &choices {
            if self.pairs[new].is_none() && !self.is_taken[known] {
                (self.pairs[new], self.is_taken[known]) = (Some(known), true);
            }
        }
        !choices.is_empty()
    }
}

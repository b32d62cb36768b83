//! Recognises a payment again, however its file was saved.
//!
//! Ledgers keep these hashes for ever. A change to what goes into one would let an old file be paid twice.

use std::collections::HashMap;
use std::fmt;

use super::rows::Entry;
use super::{Field, Remarks};
use crate::domain::{Digest, likeness, normalise};
use crate::files::amount::Amount;
use crate::files::{DecimalMark, excerpt};

/// A SHA-256 of a payment's payee, reference, date, amount and currency, and of which occurrence of those
/// it is in its file. It displays as hex.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity(Digest);

impl Identity {
    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.0.0
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Counts equal entries, to give each its own identity.
#[derive(Default)]
pub(super) struct Occurrences(HashMap<Digest, u32>);

impl Occurrences {
    pub fn identify(&mut self, entry: &Entry<'_>) -> Identity {
        let content = of_content(entry);
        let occurrence = self.0.entry(content).and_modify(|count| *count += 1).or_insert(1);
        Identity(Digest::of_parts(&[b"countersign list row 1", &content.0, &occurrence.to_be_bytes()]))
    }
}

/// Gives one notice for each set of equal rows: they may be an invoice's lines, or a slip of the hand. An
/// invoice that was keyed twice may have two dates, so those count only where there is no reference.
pub(super) fn notice_repeats(entries: &[Entry<'_>], remarks: &mut Remarks) {
    let payable = entries.iter().enumerate().filter(|(_, entry)| entry.amount.is_sign_positive());
    let key = |entry: &Entry<'_>| match entry.text(Field::Reference) {
        Some(_) => (of_likeness(entry), entry.amount),
        None => (of_content(entry), entry.amount),
    };
    let mut places: Vec<_> = payable.map(|(place, entry)| (key(entry), place)).collect();
    places.sort_unstable();
    let mut sets: Vec<_> = places.chunk_by(|a, b| a.0 == b.0).filter(|set| set.len() > 1).collect();
    sets.sort_unstable_by_key(|set| set[0].1);
    for set in sets {
        let lines: Vec<_> = set.iter().map(|&(_, place)| entries[place].row.line()).collect();
        let first = &entries[set[0].1];
        let (amount, payee) = (first.amount, excerpt(first.text(Field::Payee).unwrap_or_default()));
        let (count, currency) = (set.len(), first.currency);
        let what = format!("{count} equal rows of {amount} {currency} to {payee:?}; every one counts");
        remarks.notice(&lines, &what);
    }
}

/// A payee and a reference, in the form in which two spellings of them are equal.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Invoice {
    payee: String,
    reference: String,
}

impl Invoice {
    pub fn new(payee: &str, reference: &str) -> Self {
        Self { payee: normalise(payee), reference: plain_reference(reference) }
    }
}

/// The same for entries of one payee, reference and currency.
pub(super) fn of_invoice(entry: &Entry<'_>) -> Digest {
    let text = |field| entry.text(field).unwrap_or_default();
    let Invoice { payee, reference } = Invoice::new(text(Field::Payee), text(Field::Reference));
    Digest::of_parts(&[payee.as_bytes(), reference.as_bytes(), entry.currency.to_string().as_bytes()])
}

/// The same for entries that a person would take for one invoice. It is part of no identity.
fn of_likeness(entry: &Entry<'_>) -> Digest {
    let text = |field| entry.text(field).unwrap_or_default();
    let [payee, reference] =
        [likeness::payee(text(Field::Payee)), likeness::reference(&plain_reference(text(Field::Reference)))];
    Digest::of_parts(&[payee.as_bytes(), reference.as_bytes(), entry.currency.code().as_bytes()])
}

fn of_content(entry: &Entry<'_>) -> Digest {
    // `June 2024` is no day, but it still tells this month's rent from the next.
    let as_written = || normalise(entry.text(Field::Date).unwrap_or_default());
    let date = entry.date.map_or_else(as_written, |date| date.to_string());
    let amount = entry.amount.normalize().to_string();
    Digest::of_parts(&[&of_invoice(entry).0, date.as_bytes(), amount.as_bytes()])
}

/// Spreadsheets take a reference of digits for a number, and save `004711` as `4711`, `4711.0` or `4,711`.
fn plain_reference(text: &str) -> String {
    let is_numeric =
        text.starts_with(|c: char| c.is_ascii_digit()) && text.ends_with(|c: char| c.is_ascii_digit());
    let number = Some(text).filter(|_| is_numeric).and_then(Amount::parse);
    let readings =
        [DecimalMark::Point, DecimalMark::Comma].into_iter().filter_map(|mark| number?.value(mark));
    readings
        .filter(|value| value.scale() == 0)
        .max()
        .map_or_else(|| normalise(text), |whole| whole.to_string())
}

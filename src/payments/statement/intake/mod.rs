//! Puts a file's entries into a book, each once however the statements overlap, and disputes those on which two
//! statements disagree.

mod overlap;
mod pairing;
mod parts;

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;
use rust_decimal::Decimal;

use self::overlap::Overlap;
use self::pairing::Marks;
pub use self::parts::Part;
use super::account_numbers::stray;
use super::comparison::Line;
use super::draft::Draft;
use super::names::Name;
use super::requests::Requests;
use super::sections::Section;
use crate::api::{BookedEntry, EntryText};
use crate::domain::{Booking, EntryId, Side};
use crate::files::statement::Entry;

/// What a file turned out to hold.
#[derive(Debug, Default)]
pub struct Intake {
    /// Its entries, whether or not they were new, and where it has them.
    pub lines: Vec<(EntryId, Line)>,
    /// What it says of open entries that an earlier file brought in other words.
    pub retold: HashMap<EntryId, EntryText>,
    /// The entries that it marks as returns, where the earlier file did not.
    pub returns: HashSet<EntryId>,
}

/// A day, and a change to the balance. Bookings are told apart by their words only within one cell.
type Cell = (NaiveDate, Decimal);

/// The entries of each of a cell's bookings, by their `nth`.
type Known = BTreeMap<u32, Vec<EntryId>>;

impl Intake {
    pub fn take(&mut self, section: &Section<'_>, format: &str, requests: &Requests, draft: &mut Draft) {
        let mut cells = BTreeMap::<Cell, (Known, Vec<&Entry>)>::new();
        for &entry in &section.entries {
            cells.entry((entry.date, entry.change())).or_default().1.push(entry);
        }
        let coverage = &section.coverage;
        for entry in draft.books.entries().filter(|entry| entry.booking.book == coverage.book) {
            let Booking { date, nth, .. } = entry.booking;
            let cell = (date, entry.booking.whole_change());
            if (coverage.from..=coverage.to).contains(&date) || cells.contains_key(&cell) {
                cells.entry(cell).or_default().0.entry(nth).or_default().push(entry.id);
            }
        }
        let overlap = Overlap::of(coverage, &draft.books);
        let mut taker = Taker { intake: self, section, format, requests, draft, overlap };
        for ((date, _), (known, entries)) in cells {
            taker.take_cell(date, known, &entries);
        }
    }
}

struct Taker<'a> {
    intake: &'a mut Intake,
    section: &'a Section<'a>,
    format: &'a str,
    requests: &'a Requests,
    draft: &'a mut Draft,
    overlap: Overlap,
}

impl Taker<'_> {
    fn take_cell(&mut self, date: NaiveDate, known: Known, entries: &[&Entry]) {
        let mut next_nth = known.last_key_value().map_or(0, |(nth, _)| nth.saturating_add(1));
        let mut known = Vec::from_iter(known.into_iter().map(|(nth, ids)| (nth, self.copies(&ids))));
        known.retain(|(_, entries)| entries.iter().any(|entry| self.overlap.may_repeat(entry)));
        known.sort_by_key(|(_, entries)| entries.iter().all(|entry| entry.statement != self.overlap.id));
        let parts_of = |entry: &&Entry| Part::all_of(entry, &self.section.coverage.book, self.format);
        let bookings = Vec::from_iter(entries.iter().map(parts_of).filter(|parts| !parts.is_empty()));

        let pairs = if known.is_empty() {
            vec![None; bookings.len()]
        } else {
            let old =
                Vec::from_iter(known.iter().map(|(_, entries)| Marks::of_known(entries, self.requests)));
            let new = Vec::from_iter(bookings.iter().map(|parts| Marks::of_new(parts, self.requests)));
            pairing::pair(&new, &old)
        };
        let mut known = Vec::from_iter(known.into_iter().map(Some));
        for (parts, pair) in bookings.into_iter().zip(pairs) {
            if let Some((nth, entries)) = pair.and_then(|at| known[at].take()) {
                self.repeat(nth, &entries, parts);
            } else {
                parts.into_iter().for_each(|part| self.book(next_nth, part));
                next_nth = next_nth.saturating_add(1);
            }
        }
        if self.overlap.should_have(date) {
            for entry in known.into_iter().flatten().flat_map(|(_, entries)| entries) {
                self.draft.dispute(entry.id, self.overlap.id, None);
            }
        }
    }

    /// In the order of their parts.
    fn copies(&self, ids: &[EntryId]) -> Vec<BookedEntry> {
        let mut entries = Vec::from_iter(ids.iter().filter_map(|id| self.draft.books.entry(*id)).cloned());
        entries.sort_by_key(|entry| entry.booking.batch.map(|batch| batch.part));
        entries
    }

    fn book(&mut self, nth: u32, Part { booking, text, line }: Part) {
        let id = self.draft.book(Booking { nth, ..booking }, text, self.overlap.id);
        self.intake.lines.push((id, line));
        self.dispute_if_left_out(id, booking.date);
    }

    fn dispute_if_left_out(&mut self, entry: EntryId, date: NaiveDate) {
        if let Some(statement) = self.overlap.closed_by(date) {
            self.draft.dispute(entry, statement, None);
        }
    }

    /// Takes a booking that the book has. One file may give as a sum what the other gives in parts.
    fn repeat(&mut self, nth: u32, known: &[BookedEntry], parts: Vec<Part>) {
        let is_alike = |(entry, part): (&BookedEntry, &Part)| {
            (entry.booking.batch, entry.booking.change()) == (part.booking.batch, part.booking.change())
        };
        if known.len() <= parts.len() && known.iter().zip(&parts).all(is_alike) {
            let mut parts = parts.into_iter();
            for (entry, Part { booking, text, line }) in known.iter().zip(&mut parts) {
                if booking.is_return && !entry.booking.is_return {
                    self.intake.returns.insert(entry.id);
                }
                self.retell(entry, Some(text), line);
            }
            // A load was cut short in the middle of this batch.
            parts.for_each(|part| self.book(nth, part));
        } else if let Some(first) = parts.first() {
            for entry in known {
                let (file, line) = (first.line.file.clone(), first.line.line);
                let text = (known.len() == 1).then(|| Part::as_one(&parts));
                self.retell(entry, text, Line { file, line, ..Line::of(entry) });
            }
        }
    }

    fn retell(&mut self, entry: &BookedEntry, text: Option<EntryText>, line: Line) {
        self.intake.lines.push((entry.id, line));
        if entry.statement == self.overlap.id {
            return self.dispute_if_left_out(entry.id, entry.booking.date);
        }
        let Some(text) = text else { return };
        if let Some(contradiction) = self.contradiction(entry, &text).filter(|_| !self.overlap.is_on_record) {
            self.draft.dispute(entry.id, self.overlap.id, Some(contradiction));
        } else if entry.disposition.is_none() {
            self.intake.retold.insert(entry.id, text);
        }
    }

    /// Says so, if the file has a matched debit as going to somebody else.
    fn contradiction(&self, entry: &BookedEntry, text: &EntryText) -> Option<String> {
        let payments = self.requests.matched_to(entry);
        if entry.booking.side != Side::Debit || payments.is_empty() {
            return None;
        }
        let approved = self.requests.accounts(&payments);
        if let Some(account) = text.account.as_deref().and_then(|named| stray(named, &approved)) {
            return Some(format!(
                "another statement shows money of it going to {account}, which nobody approved"
            ));
        }
        let party = text.party.as_deref().map(Name::of).filter(|it| it.telling_words().next().is_some())?;
        matches!(payments[..], [only] if self.requests.is_a_stranger_to(only, &party))
            .then(|| "another statement names another payee than its request does".into())
    }
}

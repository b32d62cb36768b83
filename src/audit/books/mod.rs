//! The books as a whole, and the findings that are open in them. It is pure, so an export gives what a server does.
//!
//! A finding is derived from the entries and statements. Whoever loads a statement can say why a debit is unexplained,
//! but cannot keep it out of the findings by saying nothing.

mod bearing;
mod continuity;
mod findings;
pub mod tie_out;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use chrono::NaiveDate;
pub use continuity::{Continuity, days_to_add_up};
pub use findings::{CLEARING_DAYS, OpenFinding, Outlay, id_of_missing};

use crate::api::{BookRecord, BookedEntry, Disposition, EntryText, LoadedStatement};
use crate::domain::{Book, Coverage, EntryId, RequestId};

/// Some of the bank's days.
pub type Days = RangeInclusive<NaiveDate>;

/// Entries, statements and cleared findings. Collect it from [`BookRecord`]s, in any order.
///
/// It need not be all of them. The findings are right once it has what is [open or noteworthy](crate::domain::open_items),
/// the other entries of the requests that those name, and the entries of the [`days_to_add_up`].
#[derive(Debug, Default)]
pub struct Books {
    entries: BTreeMap<EntryId, Box<BookedEntry>>,
    statements: BTreeMap<EntryId, LoadedStatement>,
    cleared: BTreeMap<EntryId, RequestId>,
}

impl Books {
    /// Takes the place of any record with its id.
    pub fn insert(&mut self, record: BookRecord) {
        match record {
            BookRecord::Entry(entry) => _ = self.entries.insert(entry.id, entry),
            BookRecord::Statement(statement) => _ = self.statements.insert(statement.id, *statement),
            BookRecord::Cleared { finding, proposal } => _ = self.cleared.insert(finding, proposal),
        }
    }

    /// In the order of their days, with those that were struck.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &BookedEntry> {
        self.entries.values().map(Box::as_ref)
    }

    pub fn entry(&self, id: EntryId) -> Option<&BookedEntry> {
        self.entries.get(&id).map(Box::as_ref)
    }

    pub fn entry_mut(&mut self, id: EntryId) -> Option<&mut BookedEntry> {
        self.entries.get_mut(&id).map(Box::as_mut)
    }

    /// In the order of their first days.
    pub fn statements(&self) -> impl Iterator<Item = &LoadedStatement> {
        self.statements.values()
    }

    pub fn statement(&self, id: EntryId) -> Option<&LoadedStatement> {
        self.statements.get(&id)
    }

    pub fn coverages(&self) -> impl Iterator<Item = &Coverage> {
        self.statements().map(|statement| &statement.coverage)
    }

    /// The first day that a statement or an entry has.
    pub fn first_day(&self) -> Option<NaiveDate> {
        self.coverages().map(|it| it.from).chain(self.entries().next().map(|it| it.booking.date)).min()
    }

    /// The proposal that cleared a finding which is no entry.
    pub fn cleared_by(&self, finding: EntryId) -> Option<RequestId> {
        self.cleared.get(&finding).copied()
    }

    /// Those that have a statement.
    pub fn books(&self) -> BTreeSet<&Book> {
        self.statements().map(|statement| &statement.coverage.book).collect()
    }
}

impl FromIterator<BookRecord> for Books {
    fn from_iter<I: IntoIterator<Item = BookRecord>>(records: I) -> Self {
        let mut books = Self::default();
        records.into_iter().for_each(|record| books.insert(record));
        books
    }
}

impl BookedEntry {
    /// Whether two people found that the bank never booked it.
    pub(crate) fn is_struck(&self) -> bool {
        matches!(self.disposition, Some(Disposition::Struck { .. }))
    }

    /// The requests that it is matched to.
    pub(crate) fn requests(&self) -> &[RequestId] {
        match &self.disposition {
            Some(Disposition::Matched { requests, .. }) => requests,
            _ => &[],
        }
    }
}

impl EntryText {
    /// The other party, and then the bank's words.
    pub(crate) fn in_full(&self) -> String {
        format!("{} {}", self.party.as_deref().unwrap_or_default(), self.text).trim().to_owned()
    }
}

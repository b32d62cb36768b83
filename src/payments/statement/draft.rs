//! The books as they will be once a statement is loaded, and the posts that take them there.

use crate::api::{BookRecord, BookedEntry, Disposition, Doubt, EntryText, LoadedStatement, Post};
use crate::audit::books::Books;
use crate::domain::{
    AttemptId, Basis, Booking, Coverage, EntryId, Matching, Name, Position, Posting, RequestId, Timestamp,
};

/// Stands in until the ledger gives the real one.
const UNWRITTEN: Position = Position(u64::MAX);

#[derive(Debug)]
pub struct Draft {
    pub books: Books,
    /// They are posted in this order: the entries, what was made of them, and then the statements. So a load that is
    /// cut short has no statement on record, and is simply run again.
    pub stages: [Vec<Step>; 3],
    pub by: Name,
}

/// A post. It names its entry and holds no copy, since there may be very many.
#[derive(Debug)]
pub enum Step {
    Entry(EntryId),
    Match(EntryId, Vec<(RequestId, AttemptId)>, Basis),
    Reversal { debit: EntryId, credit: EntryId },
    Exclusion(EntryId, String),
    Finding(EntryId),
    Dispute(EntryId),
    Statement(EntryId),
}

impl Step {
    /// How many requests the ledger must load for it.
    pub fn requests(&self) -> usize {
        if let Self::Match(_, attempts, _) = self { attempts.len() } else { 0 }
    }
}

impl Draft {
    pub fn new(books: Books, by: Name) -> Self {
        Self { books, stages: Default::default(), by }
    }

    pub fn book(&mut self, booking: Booking, text: EntryText, statement: EntryId) -> EntryId {
        let (id, entry) = (booking.id(), BookedEntry::new(booking, Some(text), statement, UNWRITTEN));
        self.books.insert(BookRecord::Entry(entry.into()));
        self.stages[0].push(Step::Entry(id));
        id
    }

    pub fn match_entry(&mut self, entry: EntryId, attempts: Vec<(RequestId, AttemptId)>, by: Basis) {
        let requests = attempts.iter().map(|(id, _)| *id).collect();
        self.explain(entry, Disposition::Matched { requests, by, proposal: None });
        self.stages[1].push(Step::Match(entry, attempts, by));
    }

    pub fn reverse(&mut self, debit: EntryId, credit: EntryId) {
        self.explain(debit, Disposition::Reversed { with: credit });
        self.explain(credit, Disposition::Reversed { with: debit });
        self.stages[1].push(Step::Reversal { debit, credit });
    }

    pub fn exclude(&mut self, entry: EntryId, text: &str) {
        self.explain(entry, Disposition::Excluded { by: self.by.clone(), text: Some(text.into()) });
        self.stages[1].push(Step::Exclusion(entry, text.into()));
    }

    fn explain(&mut self, entry: EntryId, disposition: Disposition) {
        if let Some(entry) = self.books.entry_mut(entry) {
            entry.disposition = Some(disposition);
        }
    }

    /// Other words for the same doubt are not worth an event.
    pub fn doubt(&mut self, id: EntryId, doubt: Doubt) {
        let Some(entry) = self.books.entry_mut(id) else { return };
        let is_known = match &entry.doubt {
            Some(known) => (known.kind, &known.requests) == (doubt.kind, &doubt.requests),
            None => doubt.requests.is_empty(),
        };
        if !is_known {
            entry.doubt = Some(doubt);
            self.stages[1].push(Step::Finding(id));
        }
    }

    /// With no `contradiction`, the statement lacks the entry.
    pub fn dispute(&mut self, id: EntryId, statement: EntryId, contradiction: Option<String>) {
        if let Some(entry) = self.books.entry_mut(id).filter(|it| it.disputed_by.is_none() && !it.is_struck())
        {
            (entry.disputed_by, entry.contradiction) = (Some(statement), contradiction);
            self.stages[1].push(Step::Dispute(id));
        }
    }

    pub fn load(&mut self, coverage: Coverage, gaps: Option<String>) {
        let (id, by, at) = (coverage.id(), self.by.clone(), Timestamp::start_of(coverage.to));
        if self.books.statement(id).is_none() {
            let statement = LoadedStatement { id, position: UNWRITTEN, coverage, by, at, gaps };
            self.books.insert(BookRecord::Statement(statement.into()));
            self.stages[2].push(Step::Statement(id));
        }
    }

    /// `None` only for a step that this draft did not make.
    pub fn post(&self, step: &Step) -> Option<Post> {
        let booking = |id| Some(self.books.entry(id)?.booking.clone());
        let (posting, text, reason) = match *step {
            Step::Entry(id) => {
                let BookedEntry { booking, statement, text, .. } = self.books.entry(id)?.clone();
                (Posting::Entry { booking, statement }, text, None)
            }
            Step::Match(id, ref attempts, by) => (
                Posting::Match(Matching { booking: booking(id)?, attempts: attempts.clone(), by }),
                None,
                None,
            ),
            Step::Reversal { debit, credit } => {
                (Posting::Reversal { debit: booking(debit)?, credit: booking(credit)? }, None, None)
            }
            Step::Exclusion(entry, ref text) => (Posting::Exclusion { entry }, None, Some(text.clone())),
            Step::Finding(entry) => {
                let Doubt { kind, requests, reason } = self.books.entry(entry)?.doubt.clone()?;
                (Posting::Finding { entry, kind, requests }, None, reason)
            }
            Step::Dispute(entry) => {
                let BookedEntry { disputed_by, contradiction, .. } = self.books.entry(entry)?;
                (Posting::Dispute { entry, statement: (*disputed_by)? }, None, contradiction.clone())
            }
            Step::Statement(id) => {
                let LoadedStatement { coverage, gaps, .. } = self.books.statement(id)?.clone();
                (Posting::Statement(coverage), None, gaps)
            }
        };
        Some(Post { posting, text, reason })
    }
}

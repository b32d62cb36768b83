//! Folds the books from the log, for the reports that set the bank beside the ledger.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::{ERASED, approvers, reason};
use crate::api::{BookRecord, BookedEntry, Disposition};
use crate::audit::books::{Books, CLEARING_DAYS, OpenFinding, Outlay, id_of_missing};
use crate::audit::replay::AppliedEvent;
use crate::audit::report::cell::Cell;
use crate::audit::report::context::{Context, Outcome};
use crate::domain::{
    Attempt, Book, Change, Controls, EntryId, FindingKind, Name, Position, Request, RequestId, Side, State,
    Stream, Timestamp,
};

#[derive(Default)]
pub struct BooksFold {
    records: HashMap<EntryId, BookRecord>,
    /// Every request that was claimed, in the order of their first claims.
    released: Vec<RequestId>,
}

/// The books at the report's position.
pub struct Folded {
    pub books: Books,
    pub released: Vec<RequestId>,
    pub open: Vec<OpenFinding>,
    /// The cleared findings that are no entries. Each has its proposal, and itself unless it has ended anyway.
    cleared: BTreeMap<EntryId, (RequestId, Option<OpenFinding>)>,
    /// The first day of each book's statements.
    starts: BTreeMap<Book, NaiveDate>,
    /// The statement that was loaded last.
    latest: Option<EntryId>,
}

impl BooksFold {
    pub fn take(&mut self, AppliedEvent { event, content, before, .. }: &AppliedEvent) {
        match (&event.change, event.stream, before) {
            (_, Stream::Bank(id, _), _) => {
                let record = BookRecord::fold(self.records.remove(&id), event, content.as_ref());
                self.records.extend(record.map(|record| (id, record)));
            }
            // A restore may have forgotten the claim of a request that a person then finds delivered.
            (Change::Claimed { .. } | Change::Reconciled { delivered: true }, _, Some(request))
                if request.attempts.is_empty() =>
            {
                self.released.push(request.id)
            }
            _ => {}
        }
    }

    pub fn finish(self, context: &mut Context<'_>) -> Outcome<Folded> {
        // The books are not told what was cleared, so that a report can say what that was.
        let (mut books, mut cleared, mut starts) = (Books::default(), BTreeMap::new(), BTreeMap::new());
        for record in self.records.into_values() {
            match record {
                BookRecord::Cleared { finding, proposal } => _ = cleared.insert(finding, (proposal, None)),
                record => books.insert(record),
            }
        }
        for statement in books.statements() {
            starts.entry(statement.coverage.book.clone()).or_insert(statement.coverage.from);
        }
        let mut outlays = Vec::new();
        for id in self.released.iter().filter(|_| !starts.is_empty()) {
            context.step_of("comparing with the bank", self.released.len());
            let request = context.request(*id)?;
            outlays.extend(request.attempts.iter().filter_map(|attempt| outlay(&request, attempt)));
        }
        let ours = Vec::from_iter(own_books(&context.replay.authority().controls).map(|(_, book)| book));
        let mut open = Vec::new();
        for finding in books.findings(&ours, &outlays, CLEARING_DAYS) {
            match cleared.get_mut(&finding.id) {
                Some((_, known)) => *known = Some(finding),
                None => open.push(finding),
            }
        }
        let latest = books.statements().max_by_key(|it| it.position).map(|it| it.id);
        Ok(Folded { books, released: self.released, open, cleared, starts, latest })
    }
}

/// The books of the accounts in the controls, each with its name.
pub fn own_books(controls: &Controls) -> impl Iterator<Item = (&Name, Book)> {
    controls
        .accounts
        .iter()
        .map(|(name, it)| (name, Book { account: Some(it.number()), currency: it.currency }))
}

/// `None` unless the statements lack something of it.
fn outlay(request: &Request, attempt: &Attempt) -> Option<Outlay> {
    let is_the_one = request.state == State::Done && request.attempt().is_some_and(|it| it.id == attempt.id);
    let lacks_debit = is_the_one && attempt.debit.is_none() && attempt.returned.is_none();
    let lacks_credit_since = attempt.returned.as_ref().filter(|it| it.entry.is_none()).map(|it| it.date);
    let amount = attempt.amount.filter(|_| lacks_debit || lacks_credit_since.is_some())?;
    Some(Outlay {
        request: request.id,
        attempt: attempt.id,
        amount,
        from: attempt.from.clone(),
        released_on: attempt.claimed_at.date(),
        lacks_debit,
        lacks_credit_since,
    })
}

/// Something in the books that a person should see: a finding, or what people did in place of a match.
pub struct Exhibit<'a> {
    pub kind: ExhibitKind,
    /// The id of the finding or the entry.
    pub id: EntryId,
    pub entry: Option<&'a BookedEntry>,
    pub book: Option<&'a Book>,
    pub date: NaiveDate,
    pub amount: Option<Decimal>,
    pub requests: &'a [RequestId],
    pub detail: String,
    /// The event that brought it to light, or that people's word rests on.
    pub position: Position,
    pub at: Timestamp,
    /// Who excluded it or proposed what was done, who approved that, and why.
    pub by: Option<Name>,
    pub approved_by: Vec<String>,
    pub reason: Cell,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ExhibitKind {
    Open(FindingKind),
    Excluded,
    Reversed,
    MatchedByHand,
    Cleared,
    Struck,
}

impl ExhibitKind {
    pub fn word(self) -> String {
        match self {
            Self::Open(kind) => return kind.to_string(),
            Self::Excluded => "excluded",
            Self::Reversed => "reversed",
            Self::MatchedByHand => "matched_by_hand",
            Self::Cleared => "cleared",
            Self::Struck => "struck",
        }
        .into()
    }
}

impl Exhibit<'_> {
    /// Its request, if it has just one.
    pub fn request(&self) -> Option<RequestId> {
        if let [only] = self.requests { Some(*only) } else { None }
    }

    /// Whether the filters keep it: they do if they keep any of its requests.
    pub fn is_selected(&self, context: &mut Context<'_>) -> Outcome<bool> {
        if !context.query.filters_requests() {
            return Ok(true);
        }
        for id in self.requests {
            // Whoever raises a finding can name any id.
            if context.replay.request(*id)?.is_some_and(|request| context.selects(&request)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The bank's words.
    pub fn text(&self) -> Cell {
        match self.entry.map(|entry| &entry.text) {
            Some(Some(text)) => text.in_full().into(),
            Some(None) => ERASED.into(),
            None => Cell::Empty,
        }
    }

    pub fn is_erased(&self) -> bool {
        self.entry.is_some_and(|entry| entry.text.is_none())
    }
}

impl Folded {
    /// Whether a request's money is on its way, as far as anyone knows. One that was done before the first statement
    /// is not, since no statement will ever show it. Nor is one whose lack of a debit two people have cleared.
    pub fn is_still_open(&self, request: &Request) -> bool {
        let Some(attempt) = request.attempt().filter(|it| it.debit.is_none() && it.returned.is_none()) else {
            return false;
        };
        let could_show_it = |(book, start): (&Book, &NaiveDate)| {
            could_pay(book, attempt) && *start <= attempt.claimed_at.date()
        };
        let missing = id_of_missing(attempt.id, Side::Debit, attempt.claimed_at.date());
        match request.state {
            State::Executing | State::ReconciliationRequired => attempt.amount.is_some(),
            State::Done => !self.cleared.contains_key(&missing) && self.starts.iter().any(could_show_it),
            _ => false,
        }
    }

    /// Shows `visit` each exhibit, whatever its day.
    pub fn for_each_exhibit(
        &self,
        context: &mut Context<'_>,
        mut visit: impl FnMut(Exhibit<'_>, &mut Context<'_>) -> Outcome,
    ) -> Outcome {
        for finding in &self.open {
            visit(self.of_finding(finding, context), context)?;
        }
        for (id, (proposal, finding)) in &self.cleared {
            let exhibit = match finding {
                Some(finding) => Exhibit {
                    detail: format!("it was {}: {}", finding.kind, finding.reason),
                    ..self.of_finding(finding, context)
                },
                None => {
                    let (detail, date) =
                        ("it has ended since".into(), context.request(*proposal)?.created_at.date());
                    Exhibit { detail, ..Exhibit::blank(*id, date, context) }
                }
            };
            visit(exhibit.by_proposal(ExhibitKind::Cleared, *proposal, context)?, context)?;
        }
        for entry in self.books.entries() {
            if let Some(exhibit) = self.of_disposition(entry, context)? {
                visit(exhibit, context)?;
            }
        }
        Ok(())
    }

    fn of_finding<'a>(&'a self, finding: &'a OpenFinding, context: &Context<'_>) -> Exhibit<'a> {
        let entry = finding.entry.and_then(|id| self.books.entry(id));
        let blank = Exhibit::blank(finding.id, finding.date, context);
        // One that no statement in particular brought to light is as old as the latest.
        let latest = || self.latest.and_then(|id| self.books.statement(id)).filter(|_| entry.is_none());
        let statement = finding.statement.and_then(|id| self.books.statement(id)).or_else(latest);
        Exhibit {
            kind: ExhibitKind::Open(finding.kind),
            entry,
            book: Some(&finding.book),
            amount: finding.amount,
            requests: &finding.requests,
            detail: finding.reason.clone(),
            position: statement
                .map(|it| it.position)
                .or(entry.map(|it| it.position))
                .unwrap_or(blank.position),
            at: statement.map_or(blank.at, |it| it.at),
            ..blank
        }
    }

    fn of_disposition<'a>(
        &self,
        entry: &'a BookedEntry,
        context: &Context<'_>,
    ) -> Outcome<Option<Exhibit<'a>>> {
        let Some(disposition) = &entry.disposition else { return Ok(None) };
        let blank = Exhibit::blank(entry.id, entry.booking.date, context);
        let doubt = entry.doubt.as_ref();
        let exhibit = Exhibit {
            entry: Some(entry),
            book: Some(&entry.booking.book),
            amount: Some(entry.booking.amount),
            requests: doubt.map_or(&[], |doubt| &doubt.requests),
            detail: doubt.map(|doubt| format!("it was {}", doubt.kind)).unwrap_or_default(),
            position: entry.position,
            at: self.books.statement(entry.statement).map_or(blank.at, |statement| statement.at),
            ..blank
        };
        Ok(Some(match disposition {
            Disposition::Matched { proposal: None, .. } => return Ok(None),
            Disposition::Matched { proposal: Some(proposal), requests, .. } => {
                Exhibit { requests, ..exhibit }.by_proposal(ExhibitKind::MatchedByHand, *proposal, context)?
            }
            Disposition::Cleared { proposal } => {
                exhibit.by_proposal(ExhibitKind::Cleared, *proposal, context)?
            }
            Disposition::Struck { proposal } => {
                exhibit.by_proposal(ExhibitKind::Struck, *proposal, context)?
            }
            Disposition::Excluded { by, text } => Exhibit {
                kind: ExhibitKind::Excluded,
                by: Some(by.clone()),
                reason: text.clone().into(),
                ..exhibit
            },
            Disposition::Reversed { with } => Exhibit {
                kind: ExhibitKind::Reversed,
                detail: format!("it and entry {with} undo each other"),
                ..exhibit
            },
        }))
    }
}

impl Exhibit<'_> {
    fn blank(id: EntryId, date: NaiveDate, context: &Context<'_>) -> Self {
        Self {
            kind: ExhibitKind::Cleared,
            id,
            entry: None,
            book: None,
            date,
            amount: None,
            requests: &[],
            detail: String::new(),
            position: context.statement.position,
            at: context.statement.moment,
            by: None,
            approved_by: Vec::new(),
            reason: Cell::Empty,
        }
    }

    fn by_proposal(self, kind: ExhibitKind, proposal: RequestId, context: &Context<'_>) -> Outcome<Self> {
        let history = context.history(proposal)?;
        let request = &history.request;
        let (position, at) =
            request.votes.last().map_or((self.position, self.at), |vote| (vote.position, vote.at));
        let (by, reason) = (Some(request.requested_by.clone()), reason(history.text(request.position)));
        Ok(Self { kind, position, at, by, approved_by: approvers(request), reason, ..self })
    }
}

/// Whether an attempt's debit could be in a book.
fn could_pay(book: &Book, attempt: &Attempt) -> bool {
    attempt.amount.is_some_and(|money| money.currency() == book.currency)
        && book.can_pay(attempt.from.as_deref())
}

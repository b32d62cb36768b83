//! Derives the open findings.

use std::collections::{BTreeMap, HashSet};

use chrono::{Days, NaiveDate};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::Books;
use super::continuity::{Continuity, Gap};
use crate::api::{BookedEntry, Disposition, Doubt, EntryText};
use crate::domain::{AttemptId, Book, EntryId, FindingKind, Money, RequestId, Side, short_decimals};

/// How long a bank may take to book a payment or its return, unless someone says otherwise.
pub const CLEARING_DAYS: u16 = 5;

/// A difference between the bank's entries and the ledger's requests that nothing has ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct OpenFinding {
    /// It stays the same while the finding is open. An unexplained entry's is the entry's own.
    pub id: EntryId,
    /// What kind of difference it is.
    pub kind: FindingKind,
    /// Where it is. For a payment that is on no statement, the account is the one that it was released from, if any.
    pub book: Book,
    /// The day of the entry, of the release or the reported return, or the first of the statement.
    pub date: NaiveDate,
    /// Unsigned. A gap has one if a balance is off.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    #[serde(default, deserialize_with = "short_decimals")]
    pub amount: Option<Decimal>,
    /// The requests that it concerns, or may.
    pub requests: Vec<RequestId>,
    /// For people.
    pub reason: String,
    /// The entry that it is about.
    pub entry: Option<EntryId>,
    /// What the bank says of that entry, unless it was erased.
    pub text: Option<String>,
    /// The statement that brought it to light.
    pub statement: Option<EntryId>,
}

/// An attempt to pay, as far as the statements should show it.
#[derive(Debug, Clone)]
pub struct Outlay {
    pub request: RequestId,
    pub attempt: AttemptId,
    pub amount: Money,
    /// The number of our account that was to pay it.
    pub from: Option<String>,
    /// The day of its claim.
    pub released_on: NaiveDate,
    /// Its request is done by this attempt, which has no debit.
    pub lacks_debit: bool,
    /// The day of the bank's report that it came back, if it has no credit.
    pub lacks_credit_since: Option<NaiveDate>,
}

impl Books {
    /// The open findings, in the order of their ids and so of their days. `accounts` are those of the controls.
    pub fn findings<'a>(
        &self,
        accounts: &[Book],
        outlays: impl IntoIterator<Item = &'a Outlay>,
        clearing_days: u16,
    ) -> Vec<OpenFinding> {
        let mut findings = Vec::from_iter(self.entries().filter_map(OpenFinding::unexplained));
        let in_question = HashSet::<_>::from_iter(findings.iter().flat_map(|it| it.requests.clone()));
        findings.extend(self.entries().filter_map(OpenFinding::disputed));
        findings.extend(self.made_good());

        let books = self.books().into_iter().map(|book| (book, Continuity::of(self, book))).collect();
        let shown = Shown { books, accounts };
        findings.extend(shown.books.values().flat_map(|it| &it.gaps).map(OpenFinding::gap));
        for outlay in outlays.into_iter().filter(|outlay| !in_question.contains(&outlay.request)) {
            let released = outlay.released_on;
            if outlay.lacks_debit && shown.covers(outlay, released, released) {
                let reason = "it is done, and no debit pays it";
                findings.push(OpenFinding::missing(outlay, Side::Debit, released, reason));
            }
            if let Some(reported) = outlay.lacks_credit_since
                && let Some(due) = reported.checked_add_days(Days::new(clearing_days.into()))
                && shown.covers(outlay, reported, due)
            {
                let reason = "the bank reported it as returned, and no credit brings the money back";
                findings.push(OpenFinding::missing(outlay, Side::Credit, reported, reason));
            }
        }
        findings.retain(|finding| self.cleared_by(finding.id).is_none());
        findings.sort_by_key(|finding| finding.id);
        findings
    }

    /// The debits that went astray and came back, where another debit now pays their request. A statement that somebody
    /// made up to hide a theft would say just that, and leave the balance as it was.
    fn made_good(&self) -> Vec<OpenFinding> {
        let is_astray = |doubt: &&Doubt| doubt.kind == FindingKind::PaidWithoutApproval;
        let debits = || self.entries().filter(|entry| entry.booking.side == Side::Debit);
        let reversed = debits().filter(|it| matches!(it.disposition, Some(Disposition::Reversed { .. })));
        let strays =
            Vec::from_iter(reversed.filter_map(|it| Some((it, it.doubt.as_ref().filter(is_astray)?))));
        let named = HashSet::<_>::from_iter(strays.iter().flat_map(|(_, doubt)| &doubt.requests));
        let paid =
            HashSet::<_>::from_iter(debits().flat_map(BookedEntry::requests).filter(|it| named.contains(it)));
        let reason = "it went astray, and other statements show it back and its request paid; confirm that with the bank";
        let finding = |(entry, doubt): (&BookedEntry, &Doubt)| OpenFinding {
            id: EntryId::of(entry.booking.date, &("made good", entry.id)),
            requests: doubt.requests.clone(),
            ..OpenFinding::about(entry, doubt.kind, reason)
        };
        strays
            .into_iter()
            .filter(|(_, doubt)| doubt.requests.iter().any(|it| paid.contains(it)))
            .map(finding)
            .collect()
    }
}

/// The id of the finding that no statement shows an attempt's debit, or the credit of its return.
pub fn id_of_missing(attempt: AttemptId, side: Side, date: NaiveDate) -> EntryId {
    EntryId::of(date, &("missing", attempt, side))
}

/// The days that each book's statements show.
struct Shown<'a> {
    books: BTreeMap<&'a Book, Continuity<'a>>,
    accounts: &'a [Book],
}

impl Shown<'_> {
    /// Whether these days are shown for every account that could pay it. If the controls name none, nothing says how
    /// many there are, and one statement in its currency will do.
    fn covers(&self, outlay: &Outlay, from: NaiveDate, to: NaiveDate) -> bool {
        let could_pay =
            |book: &&Book| book.currency == outlay.amount.currency() && book.can_pay(outlay.from.as_deref());
        let is_shown = |book: &Book| self.books.get(book).is_some_and(|it| it.covers(from, to));
        let mut ours = self.accounts.iter().filter(could_pay).peekable();
        match ours.peek() {
            Some(_) => ours.all(is_shown),
            None => self.books.keys().copied().filter(could_pay).any(is_shown),
        }
    }
}

impl OpenFinding {
    /// Whether it is an unexplained entry. Any other finding can only be cleared.
    pub(crate) fn can_be_matched(&self) -> bool {
        self.entry == Some(self.id)
    }

    fn unexplained(entry: &BookedEntry) -> Option<Self> {
        let (kind, reason) = match (&entry.disposition, entry.booking.side) {
            (None, Side::Debit) if entry.booking.is_return => {
                (FindingKind::PaidWithoutApproval, "it reverses a credit")
            }
            (None, Side::Debit) => (FindingKind::PaidWithoutApproval, "no request fits it"),
            (None, Side::Credit) if entry.booking.is_return || entry.doubt.is_some() => {
                (FindingKind::UnexplainedReturn, "it is a return, and pairs with no payment")
            }
            _ => return None,
        };
        let doubt = entry.doubt.as_ref();
        Some(Self {
            requests: doubt.map(|doubt| doubt.requests.clone()).unwrap_or_default(),
            ..Self::about(
                entry,
                doubt.map_or(kind, |doubt| doubt.kind),
                doubt.and_then(|doubt| doubt.reason.as_deref()).unwrap_or(reason),
            )
        })
    }

    fn disputed(entry: &BookedEntry) -> Option<Self> {
        let statement = entry.disputed_by.filter(|_| !entry.is_struck())?;
        Some(Self {
            id: EntryId::of(entry.booking.date, &("disputed", entry.id)),
            requests: entry.requests().to_vec(),
            statement: Some(statement),
            ..Self::about(
                entry,
                FindingKind::Disputed,
                entry
                    .contradiction
                    .as_deref()
                    .unwrap_or("one statement has it, and another of that day lacks it"),
            )
        })
    }

    fn about(entry: &BookedEntry, kind: FindingKind, reason: &str) -> Self {
        Self {
            id: entry.id,
            kind,
            book: entry.booking.book.clone(),
            date: entry.booking.date,
            amount: Some(entry.booking.amount),
            requests: Vec::new(),
            reason: reason.into(),
            entry: Some(entry.id),
            text: entry.text.as_ref().map(EntryText::in_full),
            statement: Some(entry.statement),
        }
    }

    fn gap(Gap { id, statement, amount, reason }: &Gap<'_>) -> Self {
        Self {
            id: *id,
            kind: FindingKind::Gap,
            book: statement.coverage.book.clone(),
            date: statement.coverage.from,
            amount: *amount,
            requests: Vec::new(),
            reason: reason.clone(),
            entry: None,
            text: None,
            statement: Some(statement.id),
        }
    }

    fn missing(outlay: &Outlay, side: Side, date: NaiveDate, reason: &str) -> Self {
        Self {
            id: id_of_missing(outlay.attempt, side, date),
            kind: FindingKind::NotOnStatement,
            book: Book { account: outlay.from.clone(), currency: outlay.amount.currency() },
            date,
            amount: Some(outlay.amount.amount()),
            requests: vec![outlay.request],
            reason: reason.into(),
            entry: None,
            text: None,
            statement: None,
        }
    }
}

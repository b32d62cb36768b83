//! Lists the open findings with their likely matches, and makes the proposals by which two people end them.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use chrono::{Months, NaiveDate};
use serde::Serialize;

use super::statement::{
    Candidates, LIKELY_DAYS, LikelyMatch, Payment, Reader, Snapshot, book_of, days_before, read_days,
};
use crate::api::{Filter, Page, Proposal, Request};
use crate::audit::books::tie_out::days_to_tie_out;
use crate::audit::books::{Books, CLEARING_DAYS, OpenFinding, days_to_add_up};
use crate::audit::text;
use crate::client::{Client, ClientError};
use crate::domain::{Book, EntryId, FindingKind, Name, RequestId, Side, State, own_action};

/// The findings that were open when they were read, in the order of their days.
#[derive(Debug)]
pub struct Findings {
    open: Vec<OpenFinding>,
    snapshot: Snapshot,
    pending: Pending,
}

/// What the proposals that wait for a second person are about.
#[derive(Debug, Default)]
struct Pending {
    findings: HashMap<EntryId, RequestId>,
    struck: HashMap<EntryId, RequestId>,
    matched: HashSet<RequestId>,
}

/// An open finding, with what could end it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ListedFinding {
    /// The finding.
    #[serde(flatten)]
    pub finding: OpenFinding,
    /// A proposal to end it that waits for approval.
    pub proposal: Option<RequestId>,
    /// The payments that its entry may be for, the likeliest first. None of them is in a pending proposal to match.
    pub likely_matches: Vec<LikelyMatch>,
}

/// What clearing does with a disputed entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Disputed {
    /// The bank never booked it. It leaves the books, and its match is undone.
    Strike,
    /// The bank did book it.
    Keep,
}

impl Findings {
    /// Reads the open findings. The caller must be an admin or an auditor.
    pub async fn read(client: &dyn Client) -> Result<Self, ClientError> {
        // The proposals come first, so that one which is approved meanwhile is not missed by both reads.
        let pending = Pending::read(client).await?;
        let snapshot = read_what_is_open(client).await?;
        let outlays = Payment::outlays(&snapshot.payments);
        let open = snapshot.books.findings(&snapshot.own_books(), &outlays, CLEARING_DAYS);
        Ok(Self { open, snapshot, pending })
    }

    /// Every one.
    pub fn all(&self) -> &[OpenFinding] {
        &self.open
    }

    /// Up to `limit` of them, after the one that `cursor` names.
    pub fn page(&self, cursor: Option<EntryId>, limit: usize) -> Page<ListedFinding, String> {
        let rest = &self.open[self.open.partition_point(|finding| Some(finding.id) <= cursor)..];
        let items = self.listed(&rest[..limit.min(rest.len())]);
        let next = items.last().filter(|_| rest.len() > limit).map(|last| last.finding.id.to_string());
        Page { items, next }
    }

    /// These findings, each with its proposal and its likely matches.
    pub fn listed(&self, findings: &[OpenFinding]) -> Vec<ListedFinding> {
        let is_free = |id| !self.pending.matched.contains(&id);
        let mut candidates = BTreeMap::<Side, Candidates<'_>>::new();
        let list = |finding: &OpenFinding| {
            let entry = self.snapshot.books.entry(finding.id).filter(|_| finding.can_be_matched());
            let likely_matches = entry.map(|entry| {
                let side = entry.booking.side;
                let index = || Candidates::new(&self.snapshot.payments, side, is_free);
                candidates.entry(side).or_insert_with(index).for_entry(entry, &finding.requests)
            });
            let (proposal, likely_matches) = (self.proposal_for(finding), likely_matches.unwrap_or_default());
            ListedFinding { finding: finding.clone(), proposal, likely_matches }
        };
        findings.iter().map(list).collect()
    }

    /// A proposal that would end a finding, and waits for approval.
    pub fn proposal_for(&self, finding: &OpenFinding) -> Option<RequestId> {
        let Pending { findings, struck, .. } = &self.pending;
        findings.get(&finding.id).or_else(|| struck.get(&finding.entry?)).copied()
    }

    /// Adds to [`Self::books`] what it takes to tie out the last months of each account, and one month more.
    pub(crate) async fn read_months(&mut self, client: &dyn Client, months: u32) -> Result<(), ClientError> {
        let (books, mut wanted) = (&mut self.snapshot.books, Vec::new());
        for book in books.books() {
            let Some(last) = books.coverages().filter(|it| it.book == *book).map(|it| it.to).max() else {
                continue;
            };
            let first = last.checked_sub_months(Months::new(months + 1)).unwrap_or(NaiveDate::MIN);
            wanted.push(days_to_tie_out(books, book, &(first..=last)));
        }
        read_days(client, wanted, books).await
    }

    /// The part of the books that they were found in.
    pub(crate) fn books(&self) -> &Books {
        &self.snapshot.books
    }

    /// The book of each account in the controls, with its name, and every other book that has a statement.
    pub(crate) fn accounts(&self) -> BTreeMap<Book, Option<&Name>> {
        let named = self.snapshot.accounts.iter().map(|(name, account)| (book_of(account), Some(name)));
        self.books().books().into_iter().map(|book| (book.clone(), None)).chain(named).collect()
    }

    /// The one whose id is, or starts with, this text.
    pub fn find(&self, id: &str) -> Result<&OpenFinding, ClientError> {
        let start = id.to_ascii_lowercase();
        let is_it = |finding: &&OpenFinding| !start.is_empty() && finding.id.to_string().starts_with(&start);
        match Vec::from_iter(self.open.iter().filter(is_it).take(5))[..] {
            [only] => Ok(only),
            [] => Err(ClientError::other(
                "not_found",
                format!("no open finding has an id that starts with {id:?}"),
            )),
            ref several => Err(ClientError::invalid(format!(
                "more than one finding starts with {id}; give more of it: {}",
                text::list(several.iter().map(|finding| finding.id))
            ))),
        }
    }

    /// Proposes that a finding's entry pays these requests or, if it is a credit, brings their money back.
    pub fn matching(&self, finding: &str, requests: Vec<RequestId>) -> Result<Proposal, ClientError> {
        let finding = self.find(finding)?;
        let OpenFinding { id, kind, .. } = *finding;
        if !finding.can_be_matched() {
            return Err(ClientError::invalid(format!(
                "finding {id} is of the kind {kind}, and only an unexplained entry can be matched; clear it instead"
            )));
        }
        Ok(Proposal::match_entry(id, requests))
    }

    /// Proposes to end findings. The proposal needs a reason.
    pub fn clearing(
        &self,
        findings: &[impl AsRef<str>],
        disputed: Disputed,
    ) -> Result<Proposal, ClientError> {
        let (mut cleared, mut struck) = (BTreeSet::new(), BTreeSet::new());
        for finding in findings {
            let OpenFinding { id, entry, kind, .. } = *self.find(finding.as_ref())?;
            match entry.filter(|_| (kind, disputed) == (FindingKind::Disputed, Disputed::Strike)) {
                Some(entry) => struck.insert(entry),
                None => cleared.insert(id),
            };
        }
        Ok(Proposal::clear(cleared.difference(&struck).copied().collect(), struck.into_iter().collect()))
    }
}

/// Also reads the payments that an open entry may be for.
async fn read_what_is_open(client: &dyn Client) -> Result<Snapshot, ClientError> {
    let mut reader = Reader::open(client, None).await?;
    let Some(first) = reader.books.first_day() else { return Ok(reader.finish()) };
    let open = Vec::from_iter(
        reader.books.entries().filter(|it| it.disposition.is_none()).map(|it| it.booking.clone()),
    );
    let credits = open
        .iter()
        .filter(|it| it.side == Side::Credit)
        .map(|it| days_before(it.date, LIKELY_DAYS)..=it.date);
    reader.add_days([days_to_add_up(reader.books.coverages()), credits.collect()].concat()).await?;
    let since = open.iter().map(|it| days_before(it.date, LIKELY_DAYS)).fold(first, NaiveDate::min);
    reader.add_open_payments(since).await?;
    reader.follow_links().await?;
    Ok(reader.finish())
}

impl Pending {
    async fn read(client: &dyn Client) -> Result<Self, ClientError> {
        let mut pending = Self::default();
        for action in [own_action::MATCH, own_action::CLEAR] {
            let filter =
                Filter { states: vec![State::Pending], action: Some(action.into()), ..Filter::default() };
            client.list_pages(&filter).for_each(|request| pending.add(&request)).await?;
        }
        Ok(pending)
    }

    fn add(&mut self, request: &Request) {
        let Some(proposal) = request.proposed_for_the_books() else { return };
        self.findings.extend(proposal.findings().map(|finding| (finding, request.id)));
        self.struck.extend(proposal.struck().map(|entry| (entry, request.id)));
        self.matched.extend(proposal.requests());
    }
}

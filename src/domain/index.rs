//! The index in which the rules look up other requests: running totals, and earlier payments like this one.
//!
//! A request has an [`IndexEntry`] for each of a few features, such as its payee and reference, under a key
//! that stands for that feature. An [`IndexQuery`] reads one key, so it stays cheap in a long log. The
//! projection keeps the entries in the table `marks`.

use std::collections::{BTreeMap, HashMap};

use rust_decimal::Decimal;
use uuid::Uuid;

use super::controls::Per;
use super::grants::revoked;
use super::routing::Ask;
use super::{
    AttemptId, Change, Digest, Event, Intent, Name, Position, Pseudonym, Request, RequestId, Terms,
    Timestamp, Transition, WarningKind,
};

/// A feature that two requests can share.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    Payee,
    /// Payee and reference.
    Invoice,
    /// Payee, reference and amount.
    Payment,
    /// Payee and account.
    Account,
    /// Action and currency, with the payee or the requester.
    Total(Per),
}

impl Feature {
    /// The run within which sharing this feature is no cause for a warning.
    pub(super) fn run(self, terms: &Terms, requester: &Name) -> Option<String> {
        match self {
            Self::Invoice | Self::Payment => terms.run.clone(),
            // Anyone can name a run, and naming somebody else's must not slip a new account in.
            Self::Payee => terms.run.as_ref().map(|run| format!("{run}\n{requester}")),
            Self::Account | Self::Total(_) => None,
        }
    }

    /// `None` when the request lacks a part of the feature: a blank matches nothing.
    pub(super) fn key(self, terms: &Terms, requester: &Name) -> Option<Pseudonym> {
        let key = |parts: &[&[u8]]| Some(Digest::of_parts(parts).shorten());
        match self {
            Self::Payee => key(&[b"payee", &terms.payee?.0]),
            Self::Invoice => key(&[b"invoice", &terms.payee?.0, &terms.reference?.0]),
            Self::Account => key(&[b"account", &terms.payee?.0, &terms.account?.0]),
            Self::Payment => {
                let money =
                    terms.amount.map(|money| format!("{} {}", money.amount().normalize(), money.currency()));
                let invoice = Self::Invoice.key(terms, requester)?;
                let mut payment = key(&[b"payment", &invoice.0, money.unwrap_or_default().as_bytes()])?;
                // Beside its invoice in the index, so that the two cost one cold page.
                payment.0[..4].copy_from_slice(&invoice.0[..4]);
                Some(payment)
            }
            Self::Total(per) => {
                let currency = terms.amount?.currency();
                let (action, currency) = (terms.action.as_bytes(), currency.code().as_bytes());
                match per {
                    Per::Payee => key(&[b"payee total", action, currency, &terms.payee?.0]),
                    Per::Requester => {
                        key(&[b"requester total", action, currency, requester.as_str().as_bytes()])
                    }
                }
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct IndexEntry {
    pub key: Pseudonym,
    /// The time and position of the request's submission; for a total, of its latest terms; for a row,
    /// of the event that took it, so that the latest entry is its holder's.
    pub at: Timestamp,
    pub position: Position,
    pub request: RequestId,
    pub run: Option<String>,
    /// Set under the key of a total.
    pub amount: Option<Decimal>,
}

#[derive(Default)]
pub struct IndexChanges {
    pub removed: Vec<IndexEntry>,
    pub added: Vec<IndexEntry>,
}

impl Request {
    /// An account is known once a request has named it without a warning, or was approved in spite of one.
    fn vouches_for_account(&self) -> bool {
        self.approved_at.is_some()
            || !self.routing.warnings.iter().any(|w| w.kind == WarningKind::AccountChanged)
    }

    /// A request that ended unpaid leaves nothing but the rows that it was imported from, and its session.
    pub fn index_entries(&self) -> Vec<IndexEntry> {
        let request = self.id;
        let entry = |key, (at, position)| IndexEntry { key, at, position, request, run: None, amount: None };
        let submitted = (self.created_at, self.position);
        let mut entries = Vec::from_iter(self.rows.iter().map(|(row, taken)| entry(*row, *taken)));
        entries.extend(self.terms.session_keys(&self.requested_by).map(|key| entry(key, submitted)));
        if self.state.is_void() {
            return entries;
        }
        let key = |feature: Feature| feature.key(&self.terms, &self.requested_by);
        let account = self.vouches_for_account().then_some(Feature::Account);
        for feature in [Feature::Payee, Feature::Invoice, Feature::Payment].into_iter().chain(account) {
            let run = || feature.run(&self.terms, &self.requested_by);
            entries.extend(key(feature).map(|key| IndexEntry { run: run(), ..entry(key, submitted) }));
        }
        let amount = self.terms.amount.map(|money| money.amount());
        // An amendment counts as of its own time. Otherwise old requests could be raised outside every window.
        let total = |key| IndexEntry { amount, ..entry(key, (self.terms_at, self.terms_position)) };
        entries
            .extend([Per::Payee, Per::Requester].map(Feature::Total).into_iter().filter_map(key).map(total));
        entries
    }

    /// `before` is this request at an earlier version, unless it is new.
    pub fn index_changes_since(&self, before: Option<&Self>) -> IndexChanges {
        if before.is_some_and(|before| before.is_indexed_like(self)) {
            return IndexChanges::default();
        }
        let (old, mut added) = (before.map(Self::index_entries).unwrap_or_default(), self.index_entries());
        let removed = old.iter().filter(|entry| !added.contains(entry)).cloned().collect();
        added.retain(|entry| !old.contains(entry));
        IndexChanges { removed, added }
    }

    /// Most events change no entry, and this tells so without hashing anything.
    pub fn is_indexed_like(&self, other: &Self) -> bool {
        let outline = |r: &Self| (r.terms_position, r.state.is_void(), r.vouches_for_account());
        outline(self) == outline(other)
    }

    /// The latest refused report that one of its attempts succeeded, unless a person has seen it.
    pub(super) fn unheeded_success(&self, ask: Ask<'_>) -> Option<Position> {
        let reports =
            self.attempts.iter().filter_map(|attempt| latest(success_key(self.id, attempt.id), ask));
        reports.map(|report| report.position).max().filter(|position| Some(*position) > self.doubted)
    }
}

fn success_key(request: RequestId, attempt: AttemptId) -> Pseudonym {
    Digest::of_parts(&[b"success", request.0.as_bytes(), attempt.0.as_bytes()]).shorten()
}

impl Event {
    /// The entries of an event that moves no request. They are never taken back.
    pub fn index_entries(&self) -> Vec<IndexEntry> {
        let (at, position) = (self.at, self.position);
        // Not under a request's id, because a request's queries pass over its own entries.
        let request = RequestId(Uuid::nil());
        let entry = |key| IndexEntry { key, at, position, request, run: None, amount: None };
        match &self.change {
            Change::Granted { keys, .. } => keys.iter().copied().map(entry).collect(),
            Change::GrantRevoked { keys, .. } => keys.iter().copied().map(revoked).map(entry).collect(),
            // A claimant's report of success that came too late to settle anything, for the next claim to find.
            Change::Refused { code, command, .. } if !matches!(code.as_str(), "forbidden" | "not_found") => {
                match **command {
                    Intent::Transition { id, transition: Transition::Complete { attempt }, .. } => {
                        vec![entry(success_key(id, attempt))]
                    }
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum IndexQuery {
    /// The sum under a key, of the requests submitted after a time.
    Total { key: Pseudonym, after: Timestamp },
    /// The latest request under a key, outside a run.
    Latest { key: Pseudonym, outside: Option<String> },
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Answer {
    pub total: Decimal,
    pub latest: Option<Match>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Match {
    pub position: Position,
    pub at: Timestamp,
    pub request: RequestId,
}

/// The latest entry under a key, in any run.
pub(super) fn latest(key: Pseudonym, ask: Ask<'_>) -> Option<Match> {
    ask(IndexQuery::Latest { key, outside: None }).latest
}

/// The entries of the requests that are in memory.
#[derive(Debug, Clone, Default)]
pub struct IndexEntries {
    by_key: BTreeMap<(Pseudonym, Timestamp, Position), IndexEntry>,
    /// Sums by hour, so that a total reads few entries however many it covers.
    hourly: BTreeMap<(Pseudonym, Timestamp), Decimal>,
}

impl IndexEntries {
    pub fn insert(&mut self, entries: impl IntoIterator<Item = IndexEntry>) {
        for entry in entries {
            self.add_to_hour(&entry, Decimal::saturating_add);
            self.by_key.insert((entry.key, entry.at, entry.position), entry);
        }
    }

    pub fn remove(&mut self, entries: impl IntoIterator<Item = IndexEntry>) {
        for entry in entries {
            self.add_to_hour(&entry, Decimal::saturating_sub);
            self.by_key.remove(&(entry.key, entry.at, entry.position));
        }
    }

    fn add_to_hour(&mut self, entry: &IndexEntry, add: fn(Decimal, Decimal) -> Decimal) {
        if let Some(amount) = entry.amount {
            let sum = self.hourly.entry((entry.key, entry.at.hour())).or_default();
            *sum = add(*sum, amount);
        }
    }

    pub fn total(&self, key: Pseudonym, after: Timestamp) -> Decimal {
        let edge = self.by_key.range((key, after, Position(u64::MAX))..).map(|(_, entry)| entry);
        let edge = edge.take_while(|entry| entry.key == key && entry.at.hour() == after.hour());
        let hours = self.hourly.range((key, after)..).take_while(|((other, _), _)| *other == key);
        let hours = hours.filter(|((_, hour), _)| *hour > after).map(|(_, sum)| *sum);
        edge.filter_map(|entry| entry.amount).chain(hours).fold(Decimal::ZERO, Decimal::saturating_add)
    }

    fn latest(&self, key: Pseudonym, outside: Option<&str>, except: Option<RequestId>) -> Option<Match> {
        let under_key = (key, Timestamp::MIN, Position(0))..=(key, Timestamp::MAX, Position(u64::MAX));
        (self.by_key.range(under_key).rev().map(|(_, entry)| entry))
            .find(|entry| {
                Some(entry.request) != except && (outside.is_none() || entry.run.as_deref() != outside)
            })
            .map(|entry| Match { position: entry.position, at: entry.at, request: entry.request })
    }
}

/// Only the requests at hand are in memory. The answers for the rest are fetched beforehand: by the writer
/// from the store, and by the verifier from its own index.
#[derive(Debug, Clone, Default)]
pub struct Index {
    pub in_memory: IndexEntries,
    pub elsewhere: HashMap<IndexQuery, Answer>,
}

impl Index {
    /// The answer over all requests but `except`. A total includes it.
    pub fn answer(&self, query: &IndexQuery, except: Option<RequestId>) -> Answer {
        let mut answer = self.elsewhere.get(query).copied().unwrap_or_default();
        match query {
            IndexQuery::Total { key, after } => {
                answer.total = answer.total.saturating_add(self.in_memory.total(*key, *after));
            }
            IndexQuery::Latest { key, outside } => {
                answer.latest = answer.latest.max(self.in_memory.latest(*key, outside.as_deref(), except));
            }
        }
        answer
    }
}

//! The index in which the rules look up other requests: running totals, and earlier payments like this one.
//!
//! A request has an [`IndexEntry`] for each of a few features, such as its payee and reference, under a
//! [key](keys) that stands for that feature. An [`IndexQuery`] reads one key, so it stays cheap in a long log. The
//! projection keeps the entries of totals in the table `hourly_totals`, and the others in `marks`.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;

use rust_decimal::Decimal;
use uuid::Uuid;

use super::grants::revoked;
use super::{
    AttemptId, Change, Digest, Event, Intent, Name, Outcome, Position, Pseudonym, Registration, ReleaseId,
    Request, RequestId, Rules, State, Stream, Terms, Timestamp, Transition, WarningKind, keys,
};

/// A payment with an account and a reference has about this many entries.
const USUAL_ENTRIES: usize = 12;

/// Looks up other requests.
pub type Ask<'a> = &'a mut dyn FnMut(IndexQuery) -> Answer;

#[derive(Debug, Clone, PartialEq)]
pub struct IndexEntry {
    pub key: Pseudonym,
    /// The time and position of the request's submission; for a total, of its latest terms; for a row,
    /// of the event that took it, so that the latest entry is its holder's.
    pub at: Timestamp,
    pub position: Position,
    pub request: RequestId,
    /// What a query can pass over: the request's run or, under [`keys::unpaid`], its account.
    pub run: Option<String>,
    /// Set under the key of a total.
    pub amount: Option<Decimal>,
}

impl IndexEntry {
    pub fn matched(&self) -> Match {
        Match { position: self.position, at: self.at, request: self.request }
    }
}

#[derive(Default)]
pub struct IndexChanges {
    pub removed: Vec<IndexEntry>,
    pub added: Vec<IndexEntry>,
}

impl IndexChanges {
    pub fn between(old: Vec<IndexEntry>, mut added: Vec<IndexEntry>) -> Self {
        let removed = old.iter().filter(|entry| !added.contains(entry)).cloned().collect();
        added.retain(|entry| !old.contains(entry));
        Self { removed, added }
    }
}

impl Terms {
    /// The requester's own rows of the run.
    pub(super) fn own_run(&self, requester: &Name) -> Option<String> {
        self.run.as_ref().map(|run| format!("{run}\n{requester}"))
    }

    fn recipients(&self) -> impl Iterator<Item = Pseudonym> {
        self.payee_key().into_iter().chain(self.account_key())
    }

    fn invoices(&self) -> impl Iterator<Item = Pseudonym> {
        let references = self.reference_key().into_iter().chain(self.alike.unpadded);
        references.flat_map(|reference| self.recipients().map(move |it| keys::invoice(it, reference)))
    }
}

impl Request {
    /// An account is known once a request has named it without a warning, or was approved in spite of one.
    fn vouches_for_account(&self) -> bool {
        self.approved_at.is_some()
            || !self.routing.warnings.iter().any(|w| w.kind == WarningKind::AccountChanged)
    }

    fn is_a_released_row(&self) -> bool {
        self.terms.run.is_some() && !(self.state.is_unclaimed() && self.attempts.is_empty())
    }

    /// The releases whose files would pay it a second time, pay what is no longer approved, or show its erased text.
    fn spoilt_releases(&self) -> impl Iterator<Item = ReleaseId> {
        let is_stopped = matches!(self.state, State::Rejected | State::Withdrawn | State::Expired)
            || !self.holds.is_empty();
        let lacks_votes = self.state == State::Pending || (self.routing.signed && self.state.is_unclaimed());
        let is_amended = self.attempts.last().is_some_and(|last| last.terms_position != self.terms_position);
        let last_is_good = !is_stopped && !lacks_votes && !is_amended && self.erased.is_none();
        self.attempts.iter().rev().skip(last_is_good.into()).filter_map(|attempt| attempt.release)
    }

    fn parties_to_holds(&self) -> BTreeSet<&Name> {
        let holds = self.holds.iter().filter(|_| !self.state.has_ended());
        holds.flat_map(|hold| [&hold.by, self.clerk()]).collect()
    }

    pub(super) fn entry(&self, key: Pseudonym, run: Option<String>) -> IndexEntry {
        IndexEntry { key, at: self.created_at, position: self.position, request: self.id, run, amount: None }
    }

    pub fn index_entries(&self) -> Vec<IndexEntry> {
        let mut entries = self.entries_of_its_terms();
        entries.extend(self.entries_of_its_standing());
        entries
    }

    /// These are most of its entries, and change only with [`Self::outline_of_its_terms`].
    fn entries_of_its_terms(&self) -> Vec<IndexEntry> {
        let (terms, mut entries) = (&self.terms, Vec::with_capacity(USUAL_ENTRIES));
        let row =
            |(row, &(at, position)): (&Pseudonym, _)| IndexEntry { at, position, ..self.entry(*row, None) };
        entries.extend(self.rows.iter().map(row));
        entries.extend(terms.session_keys(&self.requested_by).map(|key| self.entry(key, None)));
        if terms.registration().is_some() || self.ended_unpaid() {
            return entries;
        }
        let payment = keys::payment(terms.amount);
        for key in terms.invoices().flat_map(|invoice| [invoice, payment(invoice)]) {
            entries.push(self.entry(key, terms.run.clone()));
            let released = terms.run.as_ref().filter(|_| self.is_a_released_row());
            entries.extend(released.map(|run| self.entry(keys::released(key, run), None)));
        }
        entries.extend(
            terms.payee_key().map(|it| self.entry(keys::known(it), terms.own_run(&self.requested_by))),
        );
        entries.extend(self.total_entries());
        entries
    }

    /// A vote, a hold or a release changes these.
    fn entries_of_its_standing(&self) -> Vec<IndexEntry> {
        let (terms, mut found) = (&self.terms, Vec::from_iter(self.spoilt_releases().map(keys::spoilt)));
        found.extend(self.parties_to_holds().into_iter().map(keys::in_conversation));
        let mut entries = Vec::new();
        match (terms.registration(), terms.payee_key()) {
            (Some(payee), _) => found.extend(self.payee_keys(payee)),
            _ if self.ended_unpaid() => entries = self.unpaid_entries(),
            (None, Some(payee)) => {
                let account = terms.account_key();
                found.extend(self.approved_at.map(|_| keys::approved(payee, &terms.action, account)));
                found.extend(account.map(|it| keys::holder(it, payee, self.vouches_for_account())));
            }
            (None, None) => {}
        }
        entries.extend(found.into_iter().map(|key| self.entry(key, None)));
        entries
    }

    /// An amendment counts as of its own time. Otherwise old requests could be raised outside every window.
    pub(super) fn total_entries(&self) -> Vec<IndexEntry> {
        let Some(money) = self.terms.amount else { return Vec::new() };
        let entry = |of| IndexEntry {
            at: self.terms_at,
            position: self.terms_position,
            amount: Some(money.amount()),
            ..self.entry(keys::total(&self.terms.action, money.currency(), of), None)
        };
        self.terms.recipients().chain([keys::requester(&self.requested_by)]).map(entry).collect()
    }

    /// A request that ended unpaid is no duplicate and in no total. Its accounts are remembered, and so is
    /// a rejection or a hold, which its clerk would otherwise shed by asking again.
    fn unpaid_entries(&self) -> Vec<IndexEntry> {
        let terms = &self.terms;
        // A query passes over entries with the account that it asks about. A request that has had two accounts names
        // neither, so that no query passes over it.
        let sole = self.accounts.first().filter(|_| self.accounts.len() == 1).map(Pseudonym::to_string);
        let payee = terms.payee_key().filter(|_| !self.accounts.is_empty());
        let named = payee.map(|payee| self.entry(keys::unpaid(payee), sole));
        let payments = terms.invoices().chain(terms.recipients().map(keys::payment(terms.amount)));
        let was_stopped = self.state == State::Rejected || !self.holds.is_empty();
        let rejected = payments.filter(|_| was_stopped).map(keys::rejected);
        let returned = terms.run.as_deref().filter(|_| self.state == State::Done).map(keys::returned);
        named.into_iter().chain(rejected.chain(returned).map(|key| self.entry(key, None))).collect()
    }

    /// Of a version of a payee. One that is only proposed already shows whose an account is meant to be.
    fn payee_keys(&self, payee: &Registration) -> BTreeSet<Pseudonym> {
        let (is_in_force, mut found) = (self.in_the_register().is_some(), BTreeSet::new());
        if let Some(name) = payee.names.first().filter(|_| is_in_force || self.state == State::Pending) {
            found.extend(payee.accounts.iter().map(|it| keys::holder(it.key(), name.key(), is_in_force)));
        }
        if is_in_force {
            found.extend(
                payee.names.iter().map(|name| keys::registered(name.key())).chain([keys::register()]),
            );
        }
        found
    }

    /// `before` is this request at an earlier version, unless it is new.
    pub fn index_changes_since(&self, before: Option<&Self>) -> IndexChanges {
        let entries = match before {
            Some(before) if before.is_indexed_like(self) => return IndexChanges::default(),
            Some(before) if before.outline_of_its_terms() == self.outline_of_its_terms() => {
                Self::entries_of_its_standing
            }
            _ => Self::index_entries,
        };
        IndexChanges::between(before.map(entries).unwrap_or_default(), entries(self))
    }

    fn outline_of_its_terms(&self) -> (Position, bool, bool) {
        (self.terms_position, self.ended_unpaid(), self.is_a_released_row())
    }

    /// Most events change no entry, and this tells so without hashing anything.
    fn is_indexed_like(&self, other: &Self) -> bool {
        let outline = |r: &Self| {
            let standing = (r.approved_at.is_some(), r.vouches_for_account(), r.in_the_register().is_some());
            (r.outline_of_its_terms(), standing, r.spoilt_releases().count())
        };
        outline(self) == outline(other) && self.parties_to_holds() == other.parties_to_holds()
    }

    /// The latest refused report that one of its attempts succeeded or may have, unless a person has seen it.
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
        let subject = if let Stream::Bank(id, _) = self.stream { Some(id) } else { None };
        match &self.change {
            Change::Released(release) => vec![entry(keys::release(release.id, self.actor.as_ref()))],
            Change::StatementLoaded(coverage) => vec![entry(keys::entry(coverage.id(), None))],
            Change::EntryBooked { booking, .. } => vec![entry(keys::entry(booking.id(), Some(booking)))],
            Change::EntryMatched(_)
            | Change::EntryMatchedByHand { .. }
            | Change::EntryReverses { .. }
            | Change::EntryReversed { .. }
            | Change::EntryStruck { .. } => Vec::from_iter(subject.map(keys::used).map(entry)),
            Change::FindingRaised { requests, .. } => {
                BTreeSet::from_iter(requests).into_iter().map(|id| entry(keys::in_question(*id))).collect()
            }
            // No rule asks for these, so they can name their request.
            Change::Commented { clerk } => {
                let request = self.stream.about().unwrap_or(request);
                let parties = BTreeSet::from_iter(self.actor.iter().chain([clerk])).into_iter();
                parties.map(|name| IndexEntry { request, ..entry(keys::in_conversation(name)) }).collect()
            }
            Change::Granted { keys, .. } => keys.iter().copied().map(entry).collect(),
            Change::GrantRevoked { keys, .. } => keys.iter().copied().map(revoked).map(entry).collect(),
            // A report that an attempt succeeded, or may have, that came too late to settle anything, for the next claim to find.
            Change::Refused { code, command, .. } if !matches!(code.as_str(), "forbidden" | "not_found") => {
                match **command {
                    Intent::Transition { id, transition: Transition::Complete { attempt }, .. } => {
                        vec![entry(success_key(id, attempt))]
                    }
                    Intent::Transition {
                        id,
                        transition: Transition::Fail { attempt, outcome: Outcome::Unknown, .. },
                        ..
                    } if Rules::numbered(self.rules).is_some_and(|rules| rules.heeds_late_doubts) => {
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
    /// Any request under a range of keys that share their first half. Only whether there is one is defined.
    Any { keys: RangeInclusive<Pseudonym> },
}

impl IndexQuery {
    pub fn keys(&self) -> RangeInclusive<Pseudonym> {
        match self {
            Self::Total { key, .. } | Self::Latest { key, .. } => *key..=*key,
            Self::Any { keys } => keys.clone(),
        }
    }

    /// Whether an entry under this key, and of this run, can be its answer.
    pub fn admits(&self, key: Pseudonym, run: Option<&str>) -> bool {
        self.keys().contains(&key) && self.outside().is_none_or(|outside| run != Some(outside))
    }

    /// The run that it passes over.
    pub fn outside(&self) -> Option<&str> {
        if let Self::Latest { outside, .. } = self { outside.as_deref() } else { None }
    }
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

/// Whether any of these ranges has an entry. Each is looked up.
pub(super) fn has_any(ranges: impl IntoIterator<Item = RangeInclusive<Pseudonym>>, ask: Ask<'_>) -> bool {
    ranges.into_iter().filter_map(|keys| ask(IndexQuery::Any { keys }).latest).count() > 0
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

    fn latest(&self, query: &IndexQuery, except: Option<RequestId>) -> Option<Match> {
        let (first, last) = query.keys().into_inner();
        let under_keys = (first, Timestamp::MIN, Position(0))..=(last, Timestamp::MAX, Position(u64::MAX));
        (self.by_key.range(under_keys).rev().map(|(_, entry)| entry))
            .find(|entry| Some(entry.request) != except && query.admits(entry.key, entry.run.as_deref()))
            .map(IndexEntry::matched)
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
            _ => answer.latest = answer.latest.max(self.in_memory.latest(query, except)),
        }
        answer
    }
}

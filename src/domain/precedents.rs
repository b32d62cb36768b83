//! What the rules may ask about other requests: running totals, and earlier payments like this one.
//!
//! Each request leaves a few [`Mark`]s, each under a key that stands for one of its features, such as
//! its payee and reference. Every [`Question`] is a look under one key, so it stays cheap in a long log.

use std::collections::{BTreeMap, HashMap};

use rust_decimal::Decimal;
use uuid::Uuid;

use super::{
    AttemptId, Change, Digest, Event, Intent, Name, Position, Pseudonym, Request, RequestId, Step, Terms,
    Timestamp, WarningKind, controls::Per, grants::revoked, routing::Ask,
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
pub struct Mark {
    pub key: Pseudonym,
    /// The time and position of the request's submission; for a total, of its latest terms; for a row,
    /// of the event that took it, so that the latest mark is its holder's.
    pub at: Timestamp,
    pub position: Position,
    pub request: RequestId,
    pub run: Option<String>,
    /// Set under the key of a total.
    pub amount: Option<Decimal>,
}

#[derive(Default)]
pub struct MarkChanges {
    pub removed: Vec<Mark>,
    pub added: Vec<Mark>,
}

impl Request {
    /// An account is known once a request has named it without a warning, or was approved in spite of one.
    fn vouches_for_account(&self) -> bool {
        self.approved_at.is_some()
            || !self.routing.warnings.iter().any(|w| w.kind == WarningKind::AccountChanged)
    }

    /// A request that ended unpaid leaves nothing but the rows that it was imported from, and its session.
    pub fn marks(&self) -> Vec<Mark> {
        let mark = |key, run, amount| Mark {
            key,
            at: self.created_at,
            position: self.position,
            request: self.id,
            run,
            amount,
        };
        let rows =
            self.rows.iter().map(|(row, &(at, position))| Mark { at, position, ..mark(*row, None, None) });
        let mut marks = Vec::from_iter(rows);
        marks.extend(self.terms.session_keys(&self.requested_by).map(|key| mark(key, None, None)));
        if self.state.is_void() {
            return marks;
        }
        let key = |feature: Feature| feature.key(&self.terms, &self.requested_by);
        let account = self.vouches_for_account().then_some(Feature::Account);
        let likenesses = [Feature::Payee, Feature::Invoice, Feature::Payment].into_iter().chain(account);
        let run = |feature: Feature| feature.run(&self.terms, &self.requested_by);
        marks.extend(likenesses.filter_map(|feature| Some(mark(key(feature)?, run(feature), None))));
        let amount = self.terms.amount.map(|money| money.amount());
        let totals = [Per::Payee, Per::Requester].map(Feature::Total);
        // An amendment counts as of its own time. Otherwise old requests could be raised outside every window.
        let (at, position) = (self.terms_at, self.terms_position);
        marks.extend(totals.into_iter().filter_map(key).map(|key| Mark {
            at,
            position,
            ..mark(key, None, amount)
        }));
        marks
    }

    /// `before` is this request at an earlier version, unless it is new.
    pub fn mark_changes_since(&self, before: Option<&Self>) -> MarkChanges {
        if before.is_some_and(|before| before.has_the_marks_of(self)) {
            return MarkChanges::default();
        }
        let (old, mut added) = (before.map(Self::marks).unwrap_or_default(), self.marks());
        let removed = old.iter().filter(|mark| !added.contains(mark)).cloned().collect();
        added.retain(|mark| !old.contains(mark));
        MarkChanges { removed, added }
    }

    /// Most events change no mark, and this tells so without hashing anything.
    pub fn has_the_marks_of(&self, other: &Self) -> bool {
        let outline = |r: &Self| (r.terms_position, r.state.is_void(), r.vouches_for_account());
        outline(self) == outline(other)
    }
}

fn success_key(request: RequestId, attempt: AttemptId) -> Pseudonym {
    Digest::of_parts(&[b"success", request.0.as_bytes(), attempt.0.as_bytes()]).shorten()
}

impl Event {
    /// The marks of an event that moves no request. They are never taken back.
    pub fn marks(&self) -> Vec<Mark> {
        let (at, position) = (self.at, self.position);
        // Not under a request's id, because a request's questions pass over its own marks.
        let request = RequestId(Uuid::nil());
        let mark = |key| Mark { key, at, position, request, run: None, amount: None };
        match &self.change {
            Change::Granted { keys, .. } => keys.iter().copied().map(mark).collect(),
            Change::GrantRevoked { keys, .. } => keys.iter().copied().map(revoked).map(mark).collect(),
            // A claimant's report of success that came too late to settle anything, for the next claim to find.
            Change::Refused { code, command, .. } if !matches!(code.as_str(), "forbidden" | "not_found") => {
                match **command {
                    Intent::Step { id, step: Step::Complete { attempt }, .. } => {
                        vec![mark(success_key(id, attempt))]
                    }
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        }
    }
}

impl Request {
    /// The latest refused report that one of its attempts succeeded, unless a person has seen it.
    pub(super) fn unheeded_success(&self, ask: Ask<'_>) -> Option<Position> {
        let keys = self.attempts.iter().map(|attempt| success_key(self.id, attempt.id));
        let reports = keys.filter_map(|key| ask(Question::Latest { key, outside: None }).latest);
        reports.map(|report| report.position).max().filter(|position| Some(*position) > self.doubted)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Question {
    /// The sum under a key, of the requests submitted after a time.
    Total { key: Pseudonym, after: Timestamp },
    /// The latest request under a key, outside a run.
    Latest { key: Pseudonym, outside: Option<String> },
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Answer {
    pub total: Decimal,
    pub latest: Option<Precedent>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Precedent {
    pub position: Position,
    pub at: Timestamp,
    pub request: RequestId,
}

/// The marks of the requests that are in memory.
#[derive(Debug, Clone, Default)]
pub struct Marks {
    by_key: BTreeMap<(Pseudonym, Timestamp, Position), Mark>,
    /// Sums by hour, so that a total reads few marks however many it covers.
    hourly: BTreeMap<(Pseudonym, Timestamp), Decimal>,
}

impl Marks {
    pub fn insert(&mut self, marks: impl IntoIterator<Item = Mark>) {
        for mark in marks {
            self.add_to_hour(&mark, Decimal::saturating_add);
            self.by_key.insert((mark.key, mark.at, mark.position), mark);
        }
    }

    pub fn remove(&mut self, marks: impl IntoIterator<Item = Mark>) {
        for mark in marks {
            self.add_to_hour(&mark, Decimal::saturating_sub);
            self.by_key.remove(&(mark.key, mark.at, mark.position));
        }
    }

    fn add_to_hour(&mut self, mark: &Mark, add: fn(Decimal, Decimal) -> Decimal) {
        if let Some(amount) = mark.amount {
            let sum = self.hourly.entry((mark.key, mark.at.hour())).or_default();
            *sum = add(*sum, amount);
        }
    }

    pub fn total(&self, key: Pseudonym, after: Timestamp) -> Decimal {
        let edge = self.by_key.range((key, after, Position(u64::MAX))..).map(|(_, mark)| mark);
        let edge = edge.take_while(|mark| mark.key == key && mark.at.hour() == after.hour());
        let hours = self.hourly.range((key, after)..).take_while(|((other, _), _)| *other == key);
        let hours = hours.filter(|((_, hour), _)| *hour > after).map(|(_, sum)| *sum);
        edge.filter_map(|mark| mark.amount).chain(hours).fold(Decimal::ZERO, Decimal::saturating_add)
    }

    fn latest(&self, key: Pseudonym, outside: Option<&str>, except: Option<RequestId>) -> Option<Precedent> {
        let under_key = (key, Timestamp::MIN, Position(0))..=(key, Timestamp::MAX, Position(u64::MAX));
        (self.by_key.range(under_key).rev().map(|(_, mark)| mark))
            .find(|mark| {
                Some(mark.request) != except && (outside.is_none() || mark.run.as_deref() != outside)
            })
            .map(|mark| Precedent { position: mark.position, at: mark.at, request: mark.request })
    }
}

/// Only the requests at hand are in memory. The answers for the rest are fetched beforehand: by the writer
/// from the store, and by the verifier from its index of marks.
#[derive(Debug, Clone, Default)]
pub struct Precedents {
    pub in_memory: Marks,
    pub elsewhere: HashMap<Question, Answer>,
}

impl Precedents {
    /// The answer over all requests but `except`. A total includes it.
    pub fn answer(&self, question: &Question, except: Option<RequestId>) -> Answer {
        let mut answer = self.elsewhere.get(question).copied().unwrap_or_default();
        match question {
            Question::Total { key, after } => {
                answer.total = answer.total.saturating_add(self.in_memory.total(*key, *after));
            }
            Question::Latest { key, outside } => {
                answer.latest = answer.latest.max(self.in_memory.latest(*key, outside.as_deref(), except));
            }
        }
        answer
    }
}

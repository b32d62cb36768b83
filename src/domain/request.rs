//! The state of one request's stream.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::routing::{Review, Routing};
use super::{
    AttemptId, Basis, Change, Digest, EntryId, Event, Money, Name, Position, Pseudonym, ReleaseId, RequestId,
    Rules, Seat, SignIn, State, Terms, Timestamp, Version,
};

/// The error code of an attempt that was allowed to go unreported, and did.
pub const NEVER_REPORTED: &str = "never_reported";

/// The fold of a request's events. It has no free text, only the positions of the events that hold it.
#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub id: RequestId,
    pub version: Version,
    pub state: State,
    pub position: Position,
    pub created_at: Timestamp,
    /// The time of its latest event.
    pub updated_at: Timestamp,
    pub requested_by: Name,
    pub terms: Terms,
    /// The event that gave it these terms, and its time.
    pub terms_position: Position,
    pub terms_at: Timestamp,
    /// Some amendment has changed more than its free text.
    pub terms_changed: bool,
    pub digest: Digest,
    pub routing: Routing,
    /// The votes that stand.
    pub votes: Vec<Vote>,
    /// When it last left `pending`, or passed by itself.
    pub approved_at: Option<Timestamp>,
    pub resolution: Option<Resolution>,
    pub attempts: Vec<Attempt>,
    /// The latest refused report of success that has been put before a person.
    pub doubted: Option<Position>,
    /// The latest event in which a person said whether it was carried out.
    pub reconciled: Option<Position>,
    /// The latest event that removed its content.
    pub erased: Option<Position>,
    /// The requester, and whoever amended it.
    pub authors: BTreeSet<Name>,
    /// The requesting agent's owner, and every subject that it has had.
    pub beneficiaries: BTreeSet<String>,
    /// Whoever voted on it, even if that vote no longer stands.
    pub voters: BTreeSet<Name>,
    /// Every row of a payment list that its terms have named, with the event that last named each.
    pub rows: BTreeMap<Pseudonym, (Timestamp, Position)>,
    /// The key of every account that its terms have named, or that its row has come with.
    pub accounts: BTreeSet<Pseudonym>,
    /// Its row has come again with another account, and it has not been approved since.
    pub is_contested: bool,
    /// It has come back under `release_again`, and from then on never passes without a vote.
    pub was_sent_back: bool,
    /// The clerk who has taken it over from its requester.
    pub handed_to: Option<Name>,
    /// The oldest first, and one at most for each person.
    pub holds: Vec<Hold>,
    /// For a version of a payee, the one that took its place.
    pub superseded_by: Option<RequestId>,
    /// All events after this version are votes that left it pending.
    pub only_votes_since: Version,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Vote {
    pub by: Name,
    pub at: Timestamp,
    pub ballot: Ballot,
    pub sign_in: Option<SignIn>,
    pub is_signed: bool,
    pub position: Position,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Hold {
    pub by: Name,
    pub at: Timestamp,
    pub position: Position,
}

/// In what right a vote was cast.
#[derive(Debug, Clone, PartialEq)]
pub struct Ballot {
    /// The role that gave the seat.
    pub seat: Name,
    /// Whose deputy the voter was.
    pub on_behalf_of: Option<Name>,
    /// The seat that the voter filled as the fallback.
    pub fallback_in: Option<Seat>,
}

impl Vote {
    /// The person whose role it rests on.
    pub fn sitter(&self) -> &Name {
        self.ballot.on_behalf_of.as_ref().unwrap_or(&self.by)
    }

    pub(super) fn involves(&self, name: &Name) -> bool {
        self.by == *name || self.sitter() == name
    }
}

/// The event that approved or ended the request before any claim.
#[derive(Debug, Clone, PartialEq)]
pub struct Resolution {
    pub by: Option<Name>,
    pub position: Position,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Attempt {
    pub id: AttemptId,
    pub by: Name,
    /// The digest of the request's terms at the time of the claim.
    pub digest: Digest,
    pub claimed_at: Timestamp,
    pub lease_ends_at: Option<Timestamp>,
    pub may_go_unreported: bool,
    pub report: Option<Report>,
    /// The event that gave the terms which were claimed, and their amount.
    pub terms_position: Position,
    pub amount: Option<Money>,
    pub release: Option<ReleaseId>,
    /// The number of our account that is to pay it.
    pub from: Option<String>,
    pub debit: Option<Debit>,
    pub returned: Option<Return>,
}

/// The bank's entry that pays an attempt.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Debit {
    /// Its id.
    pub entry: EntryId,
    /// The day of its booking.
    pub date: NaiveDate,
    /// What the match rests on.
    pub by: Basis,
}

/// That an attempt's money came back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Return {
    /// The day of its booking or, until a statement shows it, of the bank's report.
    pub date: NaiveDate,
    /// The reason in that report, such as `R02`.
    pub code: Option<String>,
    /// The credit that brought it back.
    pub entry: Option<EntryId>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    pub position: Position,
    /// `None` for a success.
    pub error_code: Option<String>,
}

impl Attempt {
    /// Takes in what the bank says of it.
    fn evolve(&mut self, event: &Event) {
        match &event.change {
            &Change::Booked { attempt, entry, date, by } if attempt == self.id => {
                self.debit = Some(Debit { entry, date, by })
            }
            Change::Returned { attempt, code } if *attempt == self.id => {
                self.returned = Some(Return { date: event.at.date(), code: Some(code.clone()), entry: None })
            }
            &Change::ReturnBooked { attempt, entry, date } if attempt == self.id => {
                let code = self.returned.take().and_then(|reported| reported.code);
                self.returned = Some(Return { date, code, entry: Some(entry) });
            }
            Change::Unmatched { entry, .. } => {
                self.debit.take_if(|debit| debit.entry == *entry);
                // The bank's report stands without the credit.
                let returned = self.returned.take_if(|returned| returned.entry == Some(*entry));
                if let Some(reported) = returned.filter(|returned| returned.code.is_some()) {
                    self.returned = Some(Return { entry: None, ..reported });
                }
            }
            _ => {}
        }
    }

    pub(super) fn is_paid(&self) -> bool {
        self.debit.is_some() && self.returned.is_none()
    }
}

impl Request {
    /// The request after one more event of its stream. `None` if the stream does not start with a submission.
    pub fn fold(before: Option<Self>, event: &Event) -> Option<Self> {
        let Some(mut request) = before else { return Self::submitted(event) };
        request.evolve(event);
        Some(request)
    }

    /// The request as its first event made it.
    pub fn submitted(event: &Event) -> Option<Self> {
        let Change::Submitted { terms, owner, digest, routing } = &event.change else { return None };
        let mut request = Self {
            id: event.stream.request()?,
            version: event.version,
            state: event.state?,
            position: event.position,
            created_at: event.at,
            updated_at: event.at,
            requested_by: event.actor.clone()?,
            terms: Terms::clone(terms),
            terms_position: event.position,
            terms_changed: false,
            terms_at: event.at,
            digest: *digest,
            routing: routing.clone(),
            votes: Vec::new(),
            approved_at: None,
            resolution: None,
            attempts: Vec::new(),
            doubted: None,
            reconciled: None,
            erased: None,
            authors: BTreeSet::new(),
            beneficiaries: owner.iter().map(Name::to_string).collect(),
            voters: BTreeSet::new(),
            rows: BTreeMap::new(),
            accounts: BTreeSet::new(),
            is_contested: false,
            was_sent_back: false,
            handed_to: None,
            holds: Vec::new(),
            superseded_by: None,
            only_votes_since: event.version,
        };
        request.note_new_terms(event);
        Some(request)
    }

    pub(super) fn evolve(&mut self, event: &Event) {
        self.version = event.version;
        self.updated_at = event.at;
        self.state = event.state.unwrap_or(self.state);
        if !matches!((&event.change, self.state), (Change::Voted { .. }, State::Pending)) {
            self.only_votes_since = event.version;
        }
        let resolved_by = |by: &Option<Name>| Some(Resolution { by: by.clone(), position: event.position });
        match (&event.change, event.actor.clone()) {
            (Change::Amended { terms, digest, routing }, _) => {
                // An amendment need not name the row again.
                self.terms_changed |= self.terms != Terms { row: self.terms.row, ..Terms::clone(terms) };
                (self.terms, self.digest, self.routing) = (Terms::clone(terms), *digest, routing.clone());
                self.note_new_terms(event);
            }
            (Change::Voted { seat, on_behalf_of, fallback_in, signature, review, .. }, Some(by)) => {
                if let Some(review) = review {
                    self.adopt(review);
                }
                self.voters.insert(by.clone());
                self.votes.push(Vote {
                    by,
                    at: event.at,
                    ballot: Ballot {
                        seat: seat.clone(),
                        on_behalf_of: on_behalf_of.clone(),
                        fallback_in: fallback_in.clone(),
                    },
                    sign_in: event.sign_in,
                    is_signed: signature.is_some(),
                    position: event.position,
                });
                if self.state != State::Pending {
                    (self.approved_at, self.resolution) = (Some(event.at), resolved_by(&event.actor));
                    self.is_contested = false;
                }
            }
            (Change::Rejected {} | Change::Withdrawn {}, _) => self.resolution = resolved_by(&event.actor),
            // Nobody resolves by expiry, not even the admin who brought it forward.
            (Change::Expired {}, _) => self.resolution = resolved_by(&None),
            (Change::Rerouted(review), _) => {
                self.adopt(review);
                if !self.state.is_claimable() {
                    (self.approved_at, self.resolution) = (None, None);
                }
            }
            (Change::Claimed { attempt, lease, may_go_unreported, release, from, review, .. }, Some(by)) => {
                if let Some(review) = review {
                    self.adopt(review);
                }
                self.attempts.push(Attempt {
                    id: *attempt,
                    by,
                    digest: self.digest,
                    claimed_at: event.at,
                    lease_ends_at: lease.map(|lease| event.at + lease),
                    may_go_unreported: *may_go_unreported,
                    report: None,
                    terms_position: self.terms_position,
                    amount: self.terms.amount,
                    release: *release,
                    from: from.clone(),
                    debit: None,
                    returned: None,
                });
            }
            (Change::LeaseLapsed {}, _) if self.state == State::Failed => {
                if let Some(attempt) = self.attempts.last() {
                    self.note_report(attempt.id, Some(NEVER_REPORTED.into()), event);
                }
            }
            (Change::Contested { account, routing }, _) => {
                self.accounts.insert(*account);
                (self.routing, self.is_contested) = (routing.clone(), true);
                (self.votes, self.approved_at, self.resolution) = (Vec::new(), None, None);
            }
            (Change::SentBack { routing }, _) => {
                (self.routing, self.was_sent_back) = (routing.clone(), true);
                (self.votes, self.approved_at, self.resolution) = (Vec::new(), None, None);
            }
            (Change::HandedOver { to }, _) => self.handed_to = Some(to.clone()),
            (Change::Held {}, Some(by)) => {
                self.holds.push(Hold { by, at: event.at, position: event.position })
            }
            (Change::Unheld { holders }, _) => self.holds.retain(|hold| !holders.contains(&hold.by)),
            (Change::Superseded { request }, _) => self.superseded_by = Some(*request),
            (Change::Erased { .. }, _) => self.erased = Some(event.position),
            (Change::Doubted { report }, _) => self.doubted = Some(*report),
            (Change::Reconciled { .. }, _) => self.reconciled = Some(event.position),
            (Change::Completed { attempt }, _) => self.note_report(*attempt, None, event),
            (Change::Failed { attempt, code, .. }, _) => {
                self.note_report(*attempt, Some(code.clone()), event)
            }
            _ => self.attempts.iter_mut().for_each(|attempt| attempt.evolve(event)),
        }
    }

    fn note_new_terms(&mut self, event: &Event) {
        (self.terms_position, self.terms_at) = (event.position, event.at);
        self.votes.clear();
        self.resolution = None;
        self.approved_at = self.state.is_claimable().then_some(event.at);
        self.authors.extend(event.actor.clone());
        self.beneficiaries.extend(self.terms.subject.clone());
        self.accounts.extend(self.terms.account_key());
        self.rows.extend(self.terms.row.map(|row| (row, (event.at, event.position))));
    }

    fn note_report(&mut self, id: AttemptId, error_code: Option<String>, event: &Event) {
        if let Some(attempt) = self.attempts.iter_mut().find(|attempt| attempt.id == id) {
            attempt.report = Some(Report { position: event.position, error_code });
        }
    }

    pub(super) fn adopt(&mut self, review: &Review) {
        self.routing = review.routing.clone();
        self.votes.retain(|vote| !review.dropped.contains(&vote.by));
    }

    /// Who amends and withdraws it.
    pub fn clerk(&self) -> &Name {
        self.handed_to.as_ref().unwrap_or(&self.requested_by)
    }

    pub fn is_held_by(&self, name: &Name) -> bool {
        self.holds.iter().any(|hold| hold.by == *name)
    }

    pub fn was_amended(&self) -> bool {
        self.terms_position != self.position
    }

    /// The attempt that was paid or succeeded, or else the latest.
    pub fn attempt(&self) -> Option<&Attempt> {
        let succeeded = |attempt: &&Attempt| attempt.report.as_ref().is_some_and(|r| r.error_code.is_none());
        let paid = self.attempts.iter().find(|attempt| attempt.is_paid());
        paid.or(self.attempts.iter().find(succeeded)).or(self.attempts.last())
    }

    pub fn attempt_named(&self, id: AttemptId) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.id == id)
    }

    /// Whether a statement shows money for it that has left, and has not come back.
    pub fn is_paid(&self) -> bool {
        self.attempts.iter().any(Attempt::is_paid)
    }

    /// Whether it ended without being carried out, or its money came back.
    pub fn ended_unpaid(&self) -> bool {
        self.state.is_void()
            || (self.state == State::Done && self.attempt().is_some_and(|it| it.returned.is_some()))
    }

    /// The bank's entries that are matched to it.
    pub fn entries(&self) -> impl Iterator<Item = EntryId> {
        let of = |it: &Attempt| {
            [it.debit.map(|debit| debit.entry), it.returned.as_ref().and_then(|back| back.entry)]
        };
        self.attempts.iter().flat_map(of).flatten()
    }

    /// An attempt with no lease never lapses, so it can be reconciled while it is still executing.
    pub fn awaits_reconciling(&self) -> bool {
        self.state == State::ReconciliationRequired
            || (self.state == State::Executing && self.due_at().is_none())
    }

    /// When time alone will change the state: a deadline, or the end of a lease.
    pub fn due_at(&self) -> Option<Timestamp> {
        self.due_under(Rules::CURRENT)
    }

    fn due_under(&self, rules: Rules) -> Option<Timestamp> {
        match (self.state, self.routing.use_within.zip(self.approved_at)) {
            (State::Approved | State::Retryable, Some((span, approved_at))) => {
                let deadline = self.terms.expires_at.filter(|_| rules.keeps_both_deadlines);
                let claimable_from =
                    self.terms.pay_on.map(Timestamp::start_of).map_or(approved_at, |it| it.max(approved_at));
                deadline.into_iter().chain([claimable_from + span]).min()
            }
            (State::Pending | State::Approved | State::Retryable, _) => self.terms.expires_at,
            (State::Executing, _) => self.attempts.last()?.lease_ends_at,
            _ => None,
        }
    }

    pub(super) fn is_overdue(&self, rules: Rules, now: Timestamp) -> bool {
        self.due_under(rules).is_some_and(|due| due <= now)
    }
}

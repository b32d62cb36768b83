//! Runs history under other controls, and finds the requests that they would have treated otherwise.

use std::borrow::Cow;
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use super::explain::approvals_in_words;
use super::replay::{AppliedEvent, Log, ROOM, Replay, ReplayError, SpilledIndex};
use crate::domain::{
    Authority, Controls, Money, Name, Position, Request, RequestId, Routing, State, Stream, Timestamp,
    Verdict,
};

const MAX_LISTED: usize = 10_000;
/// How many shifts, and how many requests, a proposal carries.
const MAX_IN_SUMMARY: usize = 10;

/// What other controls would have asked of the requests so far. It holds no free text, so no erasure
/// concerns it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Backtest {
    /// How many events were replayed.
    pub events: u64,
    /// How many requests they hold, besides the ledger's own.
    pub tested: u64,
    /// How many would have needed more approvals, or been denied.
    pub more: u64,
    /// How many would have needed fewer, or not been denied.
    pub fewer: u64,
    /// How many would have needed as many, from other roles, in another order or after another sign-in.
    pub other: u64,
    /// The ways in which they differ: those to fewer approvals first, and then the commonest.
    pub shifts: Vec<ShiftCount>,
    /// The requests that differ, in order: the latest ten thousand at most.
    pub requests: Vec<ShiftedRequest>,
}

/// How a request's approvals would have differed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Shift {
    /// Which way.
    pub effect: Effect,
    /// What the controls of its moment asked.
    pub was: Demand,
    /// What the other controls ask.
    pub would_be: Demand,
}

/// Which way a request's approvals would have differed. A denial counts as more than any number of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// More approvals.
    More,
    /// Fewer approvals.
    Fewer,
    /// As many, but not the same.
    Other,
}

/// What controls ask of a request.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Demand {
    /// The rule that matches it, if one does.
    pub rule: Option<String>,
    /// Whether it is turned down at once.
    pub denied: bool,
    /// In words, such as `approval by manager (2), then cfo`.
    pub approvals: String,
}

/// One way of differing, and how often it occurs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ShiftCount {
    /// The way.
    pub shift: Shift,
    /// How many requests.
    pub count: u64,
}

/// A request that would have been treated otherwise, with its latest terms.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ShiftedRequest {
    /// The request.
    pub id: RequestId,
    /// When it got these terms.
    pub at: Timestamp,
    /// Who asked.
    pub requested_by: Name,
    /// What for.
    pub action: String,
    /// How much, such as `250.00 GBP`.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub amount: Option<Money>,
    /// How its approvals would have differed.
    pub shift: Shift,
}

impl Backtest {
    /// Routes each request of a log as it was submitted or amended, under these controls.
    pub(crate) fn run(log: Log, controls: Controls) -> Result<Self, ReplayError> {
        let (mut replay, mut trial) = (Replay::default(), Trial::new(controls));
        let events = log.checkpoint().size;
        for entry in log {
            let applied = replay.take(entry?)?;
            trial.take(&applied, replay.authority())?;
        }
        Ok(trial.finish(events))
    }

    /// All of the counts, with few of the shifts and requests.
    pub(crate) fn abridged(mut self) -> Self {
        self.shifts.truncate(MAX_IN_SUMMARY);
        self.requests.drain(..self.requests.len().saturating_sub(MAX_IN_SUMMARY));
        self
    }
}

/// The counts, in a sentence.
impl fmt::Display for Backtest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tested, more, fewer, other, .. } = self;
        write!(f, "Of {tested} request{} so far, ", if *tested == 1 { "" } else { "s" })?;
        match (more, fewer, other) {
            (0, 0, 0) => f.write_str("none would have needed other approvals."),
            _ => write!(f, "{more} would have needed more approvals, {fewer} fewer and {other} other ones."),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.rule.as_deref().unwrap_or("no rule"), self.approvals)
    }
}

impl Shift {
    fn between(was: &Routing, would_be: &Routing) -> Option<Self> {
        // The order of seats matters only if the rule is ordered and the seats differ.
        let substance = |routing: &Routing| {
            let mut seats = routing.verdict.seats().to_vec();
            let has_stages = seats.windows(2).any(|pair| pair[0] != pair[1]);
            let ordered = has_stages && matches!(routing.verdict, Verdict::Vote { ordered: true, .. });
            if !ordered {
                seats.sort();
            }
            (seats, ordered, routing.sign_in)
        };
        let weight = |routing: &Routing| (routing.verdict == Verdict::Deny, routing.verdict.seats().len());
        let effect = match weight(would_be).cmp(&weight(was)) {
            Ordering::Greater => Effect::More,
            Ordering::Less => Effect::Fewer,
            Ordering::Equal if substance(would_be) != substance(was) => Effect::Other,
            Ordering::Equal => return None,
        };
        let demand = |routing: &Routing| Demand {
            rule: routing.rule.clone(),
            denied: routing.verdict == Verdict::Deny,
            approvals: approvals_in_words(&routing.verdict, routing.sign_in),
        };
        Some(Self { effect, was: demand(was), would_be: demand(would_be) })
    }
}

/// The history that other controls would have made, as far as routing can tell.
struct Trial {
    /// The authority of the moment, with the other controls in it.
    authority: Authority,
    index: SpilledIndex,
    tested: u64,
    /// Few shifts occur, each many times, so requests share them.
    counts: HashMap<Arc<Shift>, u64>,
    shifted: BTreeMap<RequestId, Arc<Shift>>,
    listed: BTreeMap<Position, ShiftedRequest>,
}

impl Trial {
    fn new(controls: Controls) -> Self {
        let authority = Authority { controls: controls.into(), ..Authority::default() };
        let (counts, shifted, listed) = Default::default();
        Self { authority, index: SpilledIndex::within(ROOM), tested: 0, counts, shifted, listed }
    }

    fn take(&mut self, applied: &AppliedEvent, real: &Authority) -> io::Result<()> {
        let AppliedEvent { event, before, after, .. } = applied;
        event.index_entries().iter().try_for_each(|indexed| self.index.add(indexed))?;
        match (event.stream, after) {
            (Stream::Ledger, _) => self.adopt(real),
            (Stream::Request(_), Some(after)) if after.terms.proposal.is_none() => {
                let before = before.as_deref().map(|before| self.imagined(before));
                if after.terms_position != event.position {
                    return self.index.follow(before.as_deref(), &self.imagined(after));
                }
                self.route(before.as_deref(), after)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// A principal whom the other controls omit keeps their old roles. Otherwise all of a leaver's requests would differ.
    fn adopt(&mut self, real: &Authority) {
        let mut controls = self.authority.controls.clone();
        for (name, principal) in &real.controls.principals {
            Arc::make_mut(&mut controls).principals.entry(name.clone()).or_insert_with(|| principal.clone());
        }
        self.authority = Authority { controls, ..real.clone() };
    }

    /// A request counts towards the totals unless the other controls would have denied it.
    fn imagined<'a>(&self, request: &'a Request) -> Cow<'a, Request> {
        let state = match self.shifted.get(&request.id) {
            Some(shift) if shift.would_be.denied => State::Rejected,
            Some(shift) if shift.was.denied => State::Pending,
            _ => return Cow::Borrowed(request),
        };
        Cow::Owned(Request { state, ..request.clone() })
    }

    fn route(&mut self, before: Option<&Request>, request: &Request) -> io::Result<()> {
        // Routing expects a total to hold the request itself.
        let open = Request { state: State::Pending, ..request.clone() };
        self.index.follow(before, &open)?;
        let mut read = Ok(());
        let routing = open.routing_under(&self.authority, &mut |query| {
            self.index.answer(&query, None).map_err(|error| read = Err(error)).unwrap_or_default()
        });
        read?;
        match before {
            Some(before) => self.forget(before),
            None => self.tested += 1,
        }
        if let Some(shift) = Shift::between(&request.routing, &routing) {
            self.note(request, shift);
        }
        self.index.follow(Some(&open), &self.imagined(request))
    }

    /// A request counts once, with its latest terms.
    fn forget(&mut self, request: &Request) {
        if let Some(shift) = self.shifted.remove(&request.id) {
            self.counts.entry(shift).and_modify(|count| *count -= 1);
            self.listed.remove(&request.terms_position);
        }
    }

    fn note(&mut self, request: &Request, shift: Shift) {
        let count = self.counts.entry(Arc::new(shift.clone()));
        self.shifted.insert(request.id, count.key().clone());
        *count.or_default() += 1;
        let listed = ShiftedRequest {
            id: request.id,
            at: request.terms_at,
            requested_by: request.requested_by.clone(),
            action: request.terms.action.clone(),
            amount: request.terms.amount,
            shift,
        };
        self.listed.insert(request.terms_position, listed);
        if self.listed.len() > MAX_LISTED {
            self.listed.pop_first();
        }
    }

    fn finish(self, events: u64) -> Backtest {
        let counts = self.counts.into_iter().filter(|(_, count)| *count > 0);
        let mut shifts =
            Vec::from_iter(counts.map(|(shift, count)| ShiftCount { shift: (*shift).clone(), count }));
        // Shifts to fewer approvals come first, so that an abridged back-test keeps them.
        shifts.sort_by_cached_key(|ShiftCount { shift: Shift { effect, was, would_be }, count }| {
            (*effect != Effect::Fewer, Reverse(*count), was.to_string(), would_be.to_string())
        });
        let [more, fewer, other] = [Effect::More, Effect::Fewer, Effect::Other].map(|effect| {
            shifts.iter().filter(|found| found.shift.effect == effect).map(|found| found.count).sum()
        });
        let requests = self.listed.into_values().collect();
        Backtest { events, tested: self.tested, more, fewer, other, shifts, requests }
    }
}

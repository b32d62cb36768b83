//! Compares what two sets of controls ask of each request, and counts the differences.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::MAX_LISTED;
use crate::audit::explain::demand_in_words;
use crate::domain::{Money, Name, Position, Request, RequestId, Routing, Timestamp, Verdict};

/// How a request's approvals would have differed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Shift {
    /// Which way.
    pub effect: Effect,
    /// What the controls in force ask.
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
            (seats, ordered, routing.sign_in, routing.signed, routing.fallback.clone())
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
            approvals: demand_in_words(routing),
        };
        Some(Self { effect, was: demand(was), would_be: demand(would_be) })
    }
}

/// The requests that differ so far.
#[derive(Default)]
pub(super) struct Shifts {
    /// Few shifts occur, each many times, so requests share them.
    counts: HashMap<Arc<Shift>, u64>,
    shifted: HashMap<RequestId, Arc<Shift>>,
    listed: BTreeMap<Position, ShiftedRequest>,
}

impl Shifts {
    /// Notes the request, if the two routings differ.
    pub fn compare(&mut self, request: &Request, was: &Routing, would_be: &Routing) {
        let Some(shift) = Shift::between(was, would_be) else { return };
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

    /// Takes back what was noted of terms that have been amended.
    pub fn forget(&mut self, request: &Request) {
        if let Some(shift) = self.shifted.remove(&request.id) {
            self.counts.entry(shift).and_modify(|count| *count -= 1);
            self.listed.remove(&request.terms_position);
        }
    }

    pub fn count(&self, effect: Effect) -> u64 {
        self.counts.iter().filter(|(shift, _)| shift.effect == effect).map(|(_, count)| count).sum()
    }

    /// The ways of differing, and the latest requests.
    pub fn into_lists(self) -> (Vec<ShiftCount>, Vec<ShiftedRequest>) {
        let counts = self.counts.into_iter().filter(|(_, count)| *count > 0);
        let mut shifts =
            Vec::from_iter(counts.map(|(shift, count)| ShiftCount { shift: (*shift).clone(), count }));
        // Shifts to fewer approvals come first, so that an abridged back-test keeps them.
        shifts.sort_by_cached_key(|ShiftCount { shift: Shift { effect, was, would_be }, count }| {
            (*effect != Effect::Fewer, Reverse(*count), was.to_string(), would_be.to_string())
        });
        shifts.truncate(MAX_LISTED);
        (shifts, self.listed.into_values().collect())
    }
}

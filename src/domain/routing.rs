//! Finds the rule for a request, and finds it again when the controls or the people have changed.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::controls::{ADMIN, OWNER, Rule, SUBJECT, Verdict, Window};
use super::index::Feature;
use super::{
    Answer, Authority, Grantor, IndexQuery, Name, Position, Request, RequestId, SignIn, Span, State, Terms,
    Timestamp, Version,
};

/// The result of routing a request: its rule, and what that rule requires.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Routing {
    /// The version of the controls.
    pub controls: Version,
    /// `None` when no rule matched, and for the ledger's own actions.
    pub rule: Option<String>,
    pub verdict: Verdict,
    pub claimed_by: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub use_within: Option<Span>,
    /// How its voters must have signed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sign_in: Option<SignIn>,
    /// The grants that stand in for the owner's vote. The verdict then lacks that seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub grants: Vec<Position>,
    /// The running totals that were compared, this request included.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub totals: Vec<Total>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Total {
    pub window: Window,
    pub total: Decimal,
}

/// A likeness to an earlier request, which a person must look at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Warning {
    /// What is alike.
    pub kind: WarningKind,
    /// The earlier request.
    pub request_id: RequestId,
}

/// How a request resembles an earlier one of another run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WarningKind {
    /// The same payee, reference and amount.
    Duplicate,
    /// The same payee and reference, with another amount.
    AmountChanged,
    /// A known payee, with a new account.
    AccountChanged,
}

impl std::fmt::Display for WarningKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// What changed controls or people mean for a request that was routed before.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Review {
    pub routing: Routing,
    /// Whose votes stop counting.
    pub dropped: Vec<Name>,
}

/// The inputs to routing one request.
pub(super) struct Case<'a> {
    pub authority: &'a Authority,
    pub terms: &'a Terms,
    pub requester: &'a Name,
    /// The request as it stands, unless it is new.
    pub current: Option<&'a Request>,
    pub now: Timestamp,
}

/// Looks up other requests. No look-up may depend on an earlier answer, so that a dry run can list them all.
pub type Ask<'a> = &'a mut dyn FnMut(IndexQuery) -> Answer;

impl Case<'_> {
    /// Routes new or amended terms.
    pub fn route(&self, ask: Ask<'_>) -> Routing {
        let warnings = self.warnings(ask);
        self.route_with(warnings, self.is_late(), &[], ask)
    }

    fn is_late(&self) -> bool {
        self.terms.expires_at.is_some_and(|deadline| deadline <= self.now)
    }

    fn route_with(&self, warnings: Vec<Warning>, is_late: bool, measured: &[Total], ask: Ask<'_>) -> Routing {
        let controls = &self.authority.controls;
        let requester = controls.principals.get(self.requester);
        let candidates = || controls.rules.iter().filter(|rule| rule.misfit(self.terms, requester).is_none());
        let mut totals: Vec<Total> = Vec::new();
        for window in candidates().filter_map(|rule| rule.window) {
            if totals.iter().all(|total| total.window != window) {
                let known = measured.iter().copied().find(|total| total.window == window);
                totals.extend(known.or_else(|| self.total(window, ask)));
            }
        }
        let mut matches = candidates().filter(|rule| self.is_below(rule, &totals));
        let one_admin = || Verdict::Vote { seats: vec![Name::built_in(ADMIN)], ordered: false };
        let (rule, verdict) = match (&self.terms.proposal, matches.next()) {
            (Some(proposal), _) if self.authority.objection_to(proposal).is_none() => (None, one_admin()),
            (Some(_), _) | (None, None) => (None, Verdict::Deny),
            (None, Some(rule)) if rule.verdict == Verdict::Allow && (is_late || !warnings.is_empty()) => {
                let next = matches.find(|next| !next.verdict.seats().is_empty());
                next.map_or((Some(rule), one_admin()), |next| (Some(next), next.verdict.clone()))
            }
            (None, Some(rule)) => (Some(rule), rule.verdict.clone()),
        };
        let grants = self.grants(ask);
        let is_routine = !is_late && warnings.is_empty();
        let sign_in = rule.and_then(|rule| rule.sign_in).or(controls.sign_in);
        let mut routing = Routing {
            controls: self.authority.controls_version,
            rule: rule.map(|rule| rule.name.clone()),
            claimed_by: rule.filter(|_| verdict != Verdict::Deny).map(|rule| rule.claimed_by.clone()),
            use_within: rule.and_then(|rule| rule.use_within),
            sign_in: sign_in.filter(|_| !verdict.seats().is_empty()),
            grants: Vec::new(),
            verdict,
            totals,
            warnings,
        };
        if is_routine {
            routing.seat(grants);
        }
        routing
    }

    /// The grants that cover the request. One that was first routed without a grant never gains one.
    fn grants(&self, ask: Ask<'_>) -> Vec<Position> {
        let authority = self.authority;
        let can_vote = |owner: &&Name| authority.active(owner).is_some_and(|owner| owner.can_vote());
        let owner = authority.controls.owner_of(self.requester).filter(can_vote);
        let owner = owner.filter(|_| self.current.is_none_or(|request| !request.routing.grants.is_empty()));
        let covering = |name| Grantor { name, authority }.covering(self.requester, self.terms, self.now, ask);
        owner.map(covering).unwrap_or_default()
    }

    fn is_below(&self, rule: &Rule, totals: &[Total]) -> bool {
        let compared = match rule.window {
            Some(window) => totals.iter().find(|total| total.window == window).map(|total| total.total),
            None => self.terms.amount.map(|money| money.amount()),
        };
        rule.below.is_none_or(|limit| compared.is_some_and(|amount| amount < limit.amount()))
    }

    fn total(&self, window: Window, ask: Ask<'_>) -> Option<Total> {
        let feature = Feature::Total(window.per);
        let (key, after) = (feature.key(self.terms, self.requester)?, self.now - window.span);
        // The stored total includes this request's old amount, which the new amount replaces.
        let as_it_stood = (self.current)
            .filter(|request| {
                request.terms_at > after && feature.key(&request.terms, self.requester) == Some(key)
            })
            .and_then(|request| request.terms.amount)
            .map_or(Decimal::ZERO, |money| money.amount());
        let others = ask(IndexQuery::Total { key, after }).total.saturating_sub(as_it_stood);
        Some(Total { window, total: others.saturating_add(self.terms.amount?.amount()).normalize() })
    }

    fn warnings(&self, ask: Ask<'_>) -> Vec<Warning> {
        let mut latest = |feature: Feature| {
            let (key, outside) =
                (feature.key(self.terms, self.requester)?, feature.run(self.terms, self.requester));
            Some(ask(IndexQuery::Latest { key, outside }).latest?.request)
        };
        let duplicate = latest(Feature::Payment).map(|id| (WarningKind::Duplicate, id));
        let amount_changed = latest(Feature::Invoice).map(|id| (WarningKind::AmountChanged, id));
        let account_changed = self.terms.account.and_then(|_| {
            let (same_account, same_payee) = (latest(Feature::Account), latest(Feature::Payee));
            same_payee.filter(|_| same_account.is_none()).map(|id| (WarningKind::AccountChanged, id))
        });
        let found = duplicate.or(amount_changed).into_iter().chain(account_changed);
        found.map(|(kind, request_id)| Warning { kind, request_id }).collect()
    }
}

impl Request {
    pub(super) fn case<'a>(&'a self, authority: &'a Authority, now: Timestamp) -> Case<'a> {
        Case { authority, terms: &self.terms, requester: &self.requested_by, current: Some(self), now }
    }

    /// How other controls would have routed the request when it got its terms. Its warnings are kept.
    pub fn routing_under(&self, authority: &Authority, ask: Ask<'_>) -> Routing {
        let case = self.case(authority, self.terms_at);
        case.route_with(self.routing.warnings.clone(), case.is_late(), &[], ask)
    }

    /// Routes the request again under the current controls and suspensions. `None` if nothing changes.
    ///
    /// Warnings and totals stay as they were measured, so that later requests do not count against it.
    pub(super) fn review(&self, authority: &Authority, now: Timestamp, ask: Ask<'_>) -> Option<Review> {
        if !self.state.is_unclaimed() {
            return None;
        }
        // Even under unchanged controls, a proposal can become outdated and a grant can be revoked or expire.
        let is_current = self.routing.controls == authority.controls_version
            && self.terms.proposal.is_none()
            && self.routing.grants.is_empty();
        let case = self.case(authority, now);
        let rerouted = (!is_current)
            .then(|| case.route_with(self.routing.warnings.clone(), false, &self.routing.totals, ask))
            .map(|routing| Self { routing, ..self.clone() })
            // Looser controls never approve a pending request by themselves: it keeps its old routing.
            .filter(|new| self.state != State::Pending || new.state_by_rule(authority) != State::Approved);
        let reviewed = rerouted.as_ref().unwrap_or(self);
        let dropped = reviewed.lapsed_voters(authority);
        let falls_short = self.state.is_claimable() && reviewed.state_by_rule(authority) != State::Approved;
        (falls_short || !dropped.is_empty() || reviewed.routing != self.routing)
            .then(|| Review { routing: reviewed.routing.clone(), dropped })
    }

    /// The state that its rule and its votes call for.
    pub(super) fn state_by_rule(&self, authority: &Authority) -> State {
        match self.routing.verdict {
            Verdict::Vote { .. } if self.open_seats(authority).is_empty() => State::Approved,
            _ => self.routing.first_state(),
        }
    }
}

impl Routing {
    /// Lets grants fill the owner's seat, unless votes need a sign-in, or the rule also has a seat for the
    /// subject: an owner who is the subject could then fill two seats.
    fn seat(&mut self, grants: Vec<Position>) {
        let Verdict::Vote { seats, .. } = &mut self.verdict else { return };
        let has = |role| seats.iter().any(|seat| *seat == role);
        if grants.is_empty() || !has(OWNER) || has(SUBJECT) || self.sign_in.is_some() {
            return;
        }
        seats.retain(|seat| *seat != OWNER);
        if seats.is_empty() {
            self.verdict = Verdict::Allow;
        }
        self.grants = grants;
    }

    /// The state that the rule gives a request with no votes.
    pub(super) fn first_state(&self) -> State {
        match self.verdict {
            Verdict::Allow => State::Approved,
            Verdict::Deny => State::Rejected,
            Verdict::Vote { .. } => State::Pending,
        }
    }
}

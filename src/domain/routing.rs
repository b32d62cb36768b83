//! Finds the rule for a request, and finds it again when the controls or the people have changed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::controls::{ADMIN, Misfit, OWNER, REQUESTER, Rule, SUBJECT, Verdict};
use super::flags::Screening;
use super::grants::Covering;
use super::index::Ask;
use super::{
    Authority, Fallback, Flag, Grantor, Name, Position, Proposal, Pseudonym, Request, RequestId, Rules, Seat,
    SignIn, Span, State, Terms, Timestamp, Total, Version, Warning, WarningKind,
};

/// The result of routing a request: its rule, and what that rule requires.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Routing {
    /// The version of the controls.
    pub controls: Version,
    /// `None` when no rule matched or none was tried.
    pub rule: Option<String>,
    /// Its seats have their labels filled in.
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
    /// The flags that are not warnings.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub flags: BTreeSet<Flag>,
    /// The request behind the flag of that name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rejected_before: Option<RequestId>,
    /// The payee's other names in the register, which share its totals.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<Pseudonym>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fallback: Option<Fallback>,
    /// Why it is denied, if its rule does not say so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub denial: Option<Denial>,
    /// Its rule has `release_again`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub approves_again: bool,
    /// It is a call that needs no vote, because a grant or its rule says what it does. Skip-all does not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explicit: bool,
    /// Only signed votes count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub signed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Denial {
    /// This request blocked its payee or its account.
    Blocked(RequestId),
    /// Its labels made a seat whose role nobody holds, and its rule has no fallback.
    NoHolder(Seat),
    /// The controls no longer have the account that was to pay it.
    NoAccount(Name),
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
    pub rules: Rules,
    pub authority: &'a Authority,
    pub terms: &'a Terms,
    pub requester: &'a Name,
    /// The request as it stands, unless it is new.
    pub current: Option<&'a Request>,
    pub now: Timestamp,
}

impl<'a> Case<'a> {
    /// Routes new or amended terms. `registered` is the request that [`Terms::registered`] names.
    pub fn route(&self, registered: Option<&Request>, ask: Ask<'_>) -> Routing {
        let replaced = registered.and_then(Request::in_the_register);
        let is_a_block = self.terms.registration().is_some_and(|change| change.only_blocks(replaced));
        if is_a_block && self.authority.is_admin(self.requester) && self.objection(ask).is_none() {
            return Routing { verdict: Verdict::Allow, ..self.denied(Screening::default()) };
        }
        self.route_anew(self.screen(registered, ask), ask)
    }

    fn route_anew(&self, screening: Screening, ask: Ask<'_>) -> Routing {
        let is_late = self.terms.expires_at.is_some_and(|deadline| deadline <= self.now);
        let routing = self.route_with(screening, is_late, &[], ask);
        let is_held = |seat: &&Seat| {
            let mut people = self.authority.controls.principals.values();
            seat.takes(OWNER) || seat.takes(SUBJECT) || people.any(|person| person.can_take(seat))
        };
        let has_labels = self.rule_named(&routing).is_some_and(|rule| rule.labels_needed().next().is_some());
        match routing.verdict.seats().iter().find(|seat| has_labels && !is_held(seat)) {
            Some(seat) if routing.fallback.as_ref().is_none_or(|fallback| !is_held(&&fallback.role)) => {
                let denial = Some(Denial::NoHolder(seat.clone()));
                let Routing { rule, totals, .. } = routing.clone();
                Routing { rule, totals, denial, ..self.denied(routing.screening()) }
            }
            _ => routing,
        }
    }

    fn rule_named(&self, routing: &Routing) -> Option<&'a Rule> {
        self.authority.controls.rules.iter().find(|rule| Some(&rule.name) == routing.rule.as_ref())
    }

    /// The routing of a request that no rule matches.
    fn denied(&self, Screening { warnings, flags, rejected_before, aliases }: Screening) -> Routing {
        Routing {
            controls: self.authority.controls_version,
            rule: None,
            verdict: Verdict::Deny,
            claimed_by: None,
            use_within: None,
            sign_in: None,
            grants: Vec::new(),
            totals: Vec::new(),
            warnings,
            flags,
            rejected_before,
            aliases,
            fallback: None,
            denial: None,
            approves_again: false,
            explicit: false,
            signed: false,
        }
    }

    fn route_with(
        &self,
        screening: Screening,
        needs_a_person: bool,
        measured: &[Total],
        ask: Ask<'_>,
    ) -> Routing {
        let (controls, mut routing) = (&self.authority.controls, self.denied(screening));
        let unknown_account = self.terms.pay_from.clone().filter(|_| !controls.can_pay(self.terms));
        routing.denial = self
            .authority
            .block_on(self.terms)
            .map(Denial::Blocked)
            .or(unknown_account.map(Denial::NoAccount));
        if routing.denial.is_some() || self.objection(ask).is_some() {
            return routing;
        }
        let flags = routing.all_flags();
        let fits = |rule: &&Rule| rule.misfit(self.authority, self.terms, self.requester, &flags).is_none();
        let candidates = Vec::from_iter(controls.rules.iter().filter(fits));
        routing.totals = self.totals(&candidates, &routing.aliases, measured, ask);
        let is_below = |rule: &&Rule| {
            let compared = || rule.compares(self.terms, &routing.totals, controls);
            rule.below.is_none_or(|limit| compared().is_some_and(|amount| amount < limit.amount()))
        };
        let mut matches = candidates.into_iter().filter(is_below).peekable();
        let first = matches.peek().copied();
        let could_go_round = self.terms.proposal.is_some() && controls.ask_for_signatures();
        let needs_a_person = needs_a_person
            || could_go_round
            || first.is_some_and(|rule| rule.overlooks(self.terms, self.rules_before(rule)))
            || !routing.warnings.is_empty()
            || self.loosens_a_block()
            || self.current.is_some_and(|request| request.was_sent_back);
        let (rule, verdict) = self.choose(matches, needs_a_person);
        routing.approves_again = first.into_iter().chain(rule).any(|rule| rule.approves_again);

        let has_seats = !verdict.seats().is_empty();
        let is_claimed = verdict != Verdict::Deny && self.terms.proposal.is_none();
        routing.rule = rule.map(|rule| rule.name.clone());
        routing.verdict = verdict;
        routing.claimed_by = rule.filter(|_| is_claimed).map(|rule| rule.claimed_by.clone());
        routing.use_within = rule.and_then(|rule| rule.use_within);
        routing.sign_in = rule.and_then(|rule| rule.sign_in).or(controls.sign_in).filter(|_| has_seats);
        routing.signed =
            has_seats && (controls.signed || could_go_round || rule.is_some_and(|rule| rule.signed));
        routing.fallback = rule.and_then(|rule| rule.fallback.as_ref()).map(|Fallback { role, after }| {
            Fallback { role: role.completed(&self.terms.labels), after: *after }
        });
        let similar = rule.map(|rule| self.similar_under(rule, &flags)).unwrap_or_default();
        let Covering { grants, is_skip_all } = self.grants(&similar, ask);
        let is_a_way_round =
            is_skip_all && rule.is_some_and(|it| self.terms.could_slip_past(self.rules_before(it)));
        if !needs_a_person && !is_a_way_round {
            routing.seat(grants);
        }
        if let (Some(call), Some(rule), Verdict::Allow) = (&self.terms.call, rule, &routing.verdict) {
            routing.explicit = if rule.allows() { rule.spells_out(self.terms, call) } else { !is_skip_all };
        }
        routing
    }

    fn rules_before(&self, rule: &Rule) -> &'a [Rule] {
        let rules = &self.authority.controls.rules;
        &rules[..rules.iter().take_while(|earlier| earlier.name != rule.name).count()]
    }

    /// What must have been granted as `similar` for a call to pass under its rule. The commands of a line that an
    /// earlier rule allows need no grant, so that `cargo test | tail` passes on a grant and a rule together.
    fn similar_under(&self, rule: &Rule, flags: &BTreeSet<Flag>) -> Vec<Pseudonym> {
        let can_pass = rule.patterns.is_empty() && self.terms.amount.is_none();
        let Some(call) = self.terms.call.as_ref().filter(|_| can_pass) else { return Vec::new() };
        let lacks_only_commands = |earlier: &&Rule| {
            let misfit = earlier.misfit(self.authority, self.terms, self.requester, flags);
            earlier.allows() && earlier.patterns.len() == 1 && matches!(misfit, Some(Misfit::Patterns(_)))
        };
        call.similar(&Vec::from_iter(self.rules_before(rule).iter().filter(lacks_only_commands)))
    }

    /// The first of the rules that match wins. One that asks nobody gives way if the request needs a person.
    fn choose(
        &self,
        mut matches: impl Iterator<Item = &'a Rule>,
        needs_a_person: bool,
    ) -> (Option<&'a Rule>, Verdict) {
        let one_admin = || Verdict::Vote { seats: vec![Seat::of(ADMIN)], ordered: false };
        let by = |rule: &'a Rule| (Some(rule), rule.verdict.completed(&self.terms.labels));
        let is_for_admins = self.terms.proposal.is_some() && self.terms.registration().is_none();
        let controls = &self.authority.controls;
        match matches.next() {
            None if is_for_admins && controls.proposer_signs && !controls.solo => {
                (None, Verdict::Vote { seats: [ADMIN, REQUESTER].map(Seat::of).into(), ordered: false })
            }
            None if self.terms.proposal.is_some() => (None, one_admin()),
            None => (None, Verdict::Deny),
            Some(rule) if rule.verdict == Verdict::Allow && needs_a_person => {
                matches.find(|next| !next.verdict.seats().is_empty()).map_or((Some(rule), one_admin()), by)
            }
            Some(rule) => by(rule),
        }
    }

    /// Why a proposal cannot take effect now.
    pub fn objection(&self, ask: Ask<'_>) -> Option<String> {
        match self.terms.proposal.as_ref()? {
            Proposal::Payee(registration) => registration.objection(ask),
            Proposal::Match(matching) => matching.booking.objection(ask),
            Proposal::EraseEntry { entry } => entry.objection(ask),
            proposal => self.authority.objection_to(proposal),
        }
    }

    fn loosens_a_block(&self) -> bool {
        let replaced = self.terms.registration().and_then(|change| change.replaces);
        replaced.is_some_and(|id| self.authority.blocks.iter().any(|(_, block)| *block == id))
    }

    /// The grants that cover the request. One that was first routed without a grant never gains one.
    fn grants(&self, similar: &[Pseudonym], ask: Ask<'_>) -> Covering {
        let authority = self.authority;
        let can_vote = |owner: &&Name| authority.active(owner).is_some_and(|owner| owner.can_vote());
        let owner = authority.controls.owner_of(self.requester).filter(can_vote);
        let owner = owner.filter(|_| self.current.is_none_or(|request| !request.routing.grants.is_empty()));
        let covering =
            |name| Grantor { name, authority }.covering(self.requester, self.terms, similar, self.now, ask);
        owner.map(covering).unwrap_or_default()
    }
}

impl Request {
    pub(super) fn case<'a>(&'a self, authority: &'a Authority, rules: Rules, now: Timestamp) -> Case<'a> {
        Case { rules, authority, terms: &self.terms, requester: &self.requested_by, current: Some(self), now }
    }

    /// How other controls would have routed the request when it got its terms. Its flags are kept.
    pub fn routing_under(&self, authority: &Authority, ask: Ask<'_>) -> Routing {
        self.case(authority, Rules::CURRENT, self.terms_at).route_anew(self.routing.screening(), ask)
    }

    /// Its routing once its row has come again with another account.
    pub(super) fn contested(&self, authority: &Authority, now: Timestamp, ask: Ask<'_>) -> Routing {
        let mut screening = self.routing.screening();
        if screening.warnings.iter().all(|warning| warning.kind != WarningKind::AccountChanged) {
            screening.warnings.push(Warning { kind: WarningKind::AccountChanged, request_id: self.id });
        }
        self.case(authority, Rules::CURRENT, now).route_with(screening, false, &self.routing.totals, ask)
    }

    /// Its routing if it comes back now from an attempt, and `None` if its approval would stand. `may_have_left` says
    /// that the attempt was in a file or had an unknown outcome.
    ///
    /// That an attempt had no effect is the server's word, so signed votes never stand for a second one.
    pub(super) fn routing_if_sent_back(
        &self,
        may_have_left: bool,
        authority: &Authority,
        now: Timestamp,
        ask: Ask<'_>,
    ) -> Option<Routing> {
        let (controls, case) = (&authority.controls, self.case(authority, Rules::CURRENT, now));
        let could_be = self.routing.signed
            || self.routing.approves_again
            || controls.rules.iter().any(|rule| rule.approves_again);
        let routing =
            could_be.then(|| case.route_with(self.routing.screening(), true, &self.routing.totals, ask))?;
        let approves_again = self.routing.approves_again || routing.approves_again;
        (self.routing.signed || (may_have_left && approves_again)).then_some(routing)
    }

    /// Routes the request again under the current controls, suspensions and blocks. `None` if nothing changes.
    ///
    /// Flags and totals stay as they were found, so that later requests do not count against it.
    pub fn review(
        &self,
        authority: &Authority,
        rules: Rules,
        now: Timestamp,
        ask: Ask<'_>,
    ) -> Option<Review> {
        if !self.state.is_unclaimed() {
            return None;
        }
        let case = self.case(authority, rules, now);
        if let Some(screening) = self.screening_if_its_account_was_dropped(authority) {
            let routing = case.route_with(screening, false, &self.routing.totals, ask);
            return Some(Review {
                routing,
                dropped: self.votes.iter().map(|vote| vote.by.clone()).collect(),
            });
        }
        // Even under unchanged controls, a proposal can become outdated and a grant can be revoked or expire.
        let is_current = self.routing.controls == authority.controls_version
            && self.terms.proposal.is_none()
            && self.routing.grants.is_empty()
            && authority.block_on(&self.terms).is_none();
        let rerouted = (!is_current)
            .then(|| case.route_with(self.routing.screening(), false, &self.routing.totals, ask))
            .map(|routing| Self { routing, ..self.clone() })
            // Looser controls never approve a pending request by themselves: it keeps its old routing.
            .filter(|new| self.state != State::Pending || new.state_by_rule(authority) != State::Approved);
        let reviewed = rerouted.as_ref().unwrap_or(self);
        let dropped = reviewed.lapsed_voters(authority);
        let falls_short = self.state.is_claimable() && reviewed.state_by_rule(authority) != State::Approved;
        (falls_short || !dropped.is_empty() || reviewed.routing != self.routing)
            .then(|| Review { routing: reviewed.routing.clone(), dropped })
    }

    /// `None` unless the register has dropped its account since it got its terms, and it does not say so yet.
    fn screening_if_its_account_was_dropped(&self, authority: &Authority) -> Option<Screening> {
        let &(position, request_id) = authority.dropped_accounts.get(&self.terms.account_key()?)?;
        let warning = Warning { kind: WarningKind::AccountChanged, request_id };
        (self.terms_position < position && !self.routing.warnings.contains(&warning)).then(|| {
            let mut screening = self.routing.screening();
            screening.warnings.retain(|earlier| earlier.kind != warning.kind);
            screening.warnings.push(warning);
            screening.flags.insert(Flag::Unregistered);
            screening
        })
    }

    /// The state in which a review leaves it.
    pub fn state_after(&self, review: &Review, authority: &Authority) -> State {
        let mut reviewed = self.clone();
        reviewed.adopt(review);
        match reviewed.state_by_rule(authority) {
            State::Approved => self.state,
            state => state,
        }
    }

    /// The state that its rule and its votes call for.
    fn state_by_rule(&self, authority: &Authority) -> State {
        match self.routing.verdict {
            Verdict::Vote { .. } if self.open_seats(authority).is_empty() => State::Approved,
            _ => self.routing.first_state(),
        }
    }
}

impl Routing {
    /// Its warnings, and its other flags.
    pub fn all_flags(&self) -> BTreeSet<Flag> {
        self.warnings.iter().map(|warning| warning.kind.into()).chain(self.flags.iter().copied()).collect()
    }

    fn screening(&self) -> Screening {
        Screening {
            warnings: self.warnings.clone(),
            flags: self.flags.clone(),
            rejected_before: self.rejected_before,
            aliases: self.aliases.clone(),
        }
    }

    /// Lets grants fill the owner's seat, unless votes need a sign-in or a signature, or the owner could then fill a
    /// second seat by being the subject, or by another role of theirs.
    fn seat(&mut self, grants: Vec<Position>) {
        let Verdict::Vote { seats, .. } = &mut self.verdict else { return };
        let count = |role| seats.iter().filter(|seat| seat.takes(role)).count();
        if grants.is_empty()
            || count(OWNER) != 1
            || count(SUBJECT) > 0
            || self.sign_in.is_some()
            || self.signed
        {
            return;
        }
        seats.retain(|seat| !seat.takes(OWNER));
        if seats.is_empty() {
            (self.verdict, self.fallback) = (Verdict::Allow, None);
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

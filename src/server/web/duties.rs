//! What a visitor's roles are for under the controls in force, so that pages offer them nothing else.

use super::{Access, Visitor};
use crate::domain::{CLERK, PAYMENT, Principal, RUN_COMMAND, Rule, Verdict};

impl Visitor {
    /// An admin or an auditor.
    pub fn oversees(&self) -> bool {
        self.access != Access::Other
    }

    /// Whether some rule would take a request of theirs.
    pub fn asks(&self) -> bool {
        self.rules().any(|rule| self.may_ask_under(rule))
    }

    /// Where a rule lets anyone ask and the team has clerks, lists of payments are the clerks' work.
    pub fn prepares_lists(&self) -> bool {
        let has_clerks = self.authority.controls.principals.values().any(|them| them.acts_as(CLERK));
        let is_theirs = |rule: &Rule| rule.requester.is_some() || !has_clerks || self.acts_as(CLERK);
        self.rules().any(|rule| rule.names_action(PAYMENT) && self.may_ask_under(rule) && is_theirs(rule))
    }

    /// Whether the controls have a rule for payments. Anyone may then have a part in a run, if only as its subject.
    pub fn deals_with_payments(&self) -> bool {
        self.rules().any(|rule| rule.names_action(PAYMENT) && rule.verdict != Verdict::Deny)
    }

    /// Whether they own an agent, stand in for someone who does, or have a seat in a rule about commands.
    pub fn answers_agents(&self) -> bool {
        let (controls, name) = (&self.authority.controls, self.session.name());
        let covered = self.authority.covered_by(name, self.session.ledger().now());
        let rules = self.rules().filter(|rule| rule.actions.contains(RUN_COMMAND));
        let seats = Vec::from_iter(rules.flat_map(|rule| rule.verdict.seats()));
        covered.chain([name]).any(|person| {
            let has_seat = |them: &Principal| seats.iter().any(|seat| them.can_take(seat));
            controls.agents_of(person).next().is_some() || self.authority.active(person).is_some_and(has_seat)
        })
    }

    /// Whether they hold a role that some rule lets claim payments.
    pub fn releases_payments(&self) -> bool {
        let mut rules = self.rules().filter(|rule| rule.verdict != Verdict::Deny);
        rules.any(|rule| rule.names_action(PAYMENT) && self.acts_as(rule.claimed_by.as_str()))
    }

    /// Never so for an auditor, who changes nothing.
    pub fn acts_as(&self, role: &str) -> bool {
        self.authority.active(self.session.name()).is_some_and(|principal| principal.acts_as(role))
    }

    fn may_ask_under(&self, rule: &Rule) -> bool {
        self.access != Access::Auditor
            && rule.verdict != Verdict::Deny
            && rule.requester.as_ref().is_none_or(|role| self.acts_as(role.as_str()))
    }

    fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.authority.controls.rules.iter()
    }
}

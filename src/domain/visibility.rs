//! Who may see a request. The projection keeps each request's audience, so SQL applies the same rule.

use std::collections::BTreeSet;

use super::controls::{OWNER, REQUESTER, SUBJECT};
use super::{Authority, Name, Principal, Request, Seat, Timestamp};

/// A capacity in which a principal sees requests.
#[derive(Clone, Copy, PartialEq)]
enum Standing<'a> {
    Is(&'a str),
    Made(&'a Name),
    Seat(&'a str),
    Claim(&'a Name),
    /// Covers a person who has the seat of the `owner` or the `subject`.
    Covers(&'a str),
    /// Covers the owner of an agent.
    CoversOwnerOf(&'a Name),
}

impl Standing<'_> {
    fn spelt(self) -> String {
        match self {
            Self::Is(name) => ["is:", name].concat(),
            Self::Made(name) => ["made:", name.as_str()].concat(),
            Self::Seat(role) => ["seat:", role].concat(),
            Self::Claim(role) => ["claim:", role.as_str()].concat(),
            Self::Covers(name) => ["covers:", name].concat(),
            Self::CoversOwnerOf(agent) => ["covers owner of:", agent.as_str()].concat(),
        }
    }
}

impl Request {
    /// Who may see it, besides admins and auditors: anyone with one of these among their
    /// [`Authority::standings`].
    pub fn audience(&self) -> BTreeSet<String> {
        self.viewers().map(Standing::spelt).collect()
    }

    fn viewers(&self) -> impl Iterator<Item = Standing<'_>> {
        let claimants = self.attempts.iter().map(|attempt| &attempt.by);
        let holders = self.holds.iter().map(|hold| &hold.by);
        let people = self
            .voters
            .iter()
            .chain(claimants)
            .chain(holders)
            .map(Name::as_str)
            .chain(self.terms.subject.as_deref());
        let fallback = self.routing.fallback.iter().map(|fallback| &fallback.role);
        let roles = self.routing.verdict.seats().iter().chain(fallback).flat_map(Seat::roles);
        let seats = roles.filter_map(|role| match role {
            OWNER => Some(Standing::CoversOwnerOf(&self.requested_by)),
            SUBJECT => self.terms.subject.as_deref().map(Standing::Covers),
            role => Some(Standing::Seat(role)),
        });
        let claimed_by = self.routing.claimed_by.iter().filter(|role| **role != REQUESTER);
        (people.map(Standing::Is))
            .chain([&self.requested_by].into_iter().chain(&self.handed_to).map(Standing::Made))
            .chain(seats)
            .chain(claimed_by.map(Standing::Claim))
    }

    pub fn is_visible_to(&self, name: &Name, authority: &Authority, now: Timestamp) -> bool {
        authority.active(name).is_some_and(|principal| {
            principal.reads_everything()
                || authority
                    .held(name, principal, now)
                    .any(|held| self.viewers().any(|viewer| viewer == held))
        })
    }
}

impl Authority {
    /// Whether a principal is an admin or an auditor.
    pub fn sees_everything(&self, name: &Name) -> bool {
        self.active(name).is_some_and(Principal::reads_everything)
    }

    /// The capacities in which a principal sees requests, or `None` for one who sees them all.
    pub fn standings(&self, name: &Name, now: Timestamp) -> Option<Vec<String>> {
        let Some(principal) = self.active(name) else { return Some(Vec::new()) };
        (!principal.reads_everything())
            .then(|| self.held(name, principal, now).map(Standing::spelt).collect())
    }

    /// The capacities in which a principal could hold a seat. It is a list even for an admin.
    pub fn voting_standings(&self, name: &Name, now: Timestamp) -> Vec<String> {
        self.held_for_voting(name, now).map(Standing::spelt).collect()
    }

    fn held<'a>(
        &'a self,
        name: &'a Name,
        principal: &'a Principal,
        now: Timestamp,
    ) -> impl Iterator<Item = Standing<'a>> {
        let claims = principal.roles.iter().map(Standing::Claim);
        [Standing::Made(name)].into_iter().chain(claims).chain(self.held_for_voting(name, now))
    }

    fn held_for_voting<'a>(&'a self, name: &'a Name, now: Timestamp) -> impl Iterator<Item = Standing<'a>> {
        let seats = |name: &Name| {
            let voter = self.active(name).filter(|principal| principal.can_vote());
            voter.into_iter().flat_map(|voter| &voter.roles).map(|role| Standing::Seat(role.as_str()))
        };
        let as_deputy = self.covered_by(name, now).flat_map(move |absent| {
            let agents = self.controls.agents_of(absent).map(Standing::CoversOwnerOf);
            seats(absent).chain(agents).chain([Standing::Covers(absent.as_str())])
        });
        let agents = self.controls.agents_of(name).map(Standing::Made);
        [Standing::Is(name.as_str())].into_iter().chain(seats(name)).chain(agents).chain(as_deputy)
    }
}

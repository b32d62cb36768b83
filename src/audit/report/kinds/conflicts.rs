//! Which roles, in one pair of hands, give two duties over the same requests.

use std::fmt;

use crate::audit::roles::is_claimed;
use crate::domain::{ADMIN, CLERK, Controls, Name, Principal, Rule};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Conflict {
    ApprovesAndCarriesOut,
    RequestsAndApproves,
    RequestsAndCarriesOut,
    SetsTheRulesAndApproves,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ApprovesAndCarriesOut => "approves and carries out",
            Self::RequestsAndApproves => "requests and approves",
            Self::RequestsAndCarriesOut => "requests and carries out",
            Self::SetsTheRulesAndApproves => "sets the rules and approves",
        })
    }
}

/// The principal's roles that conflict with one that they hold.
pub fn with_own_role<'a>(
    principal: &'a Principal,
    role: &str,
    controls: &Controls,
) -> Vec<(&'a Name, Conflict)> {
    let one_way = |first: &str, second: &str| {
        as_approver(first, second, controls)
            .filter(|_| principal.can_vote())
            .or_else(|| as_requester(first, second, controls).filter(|_| !principal.is_auditor()))
    };
    let conflict = |other: &str| one_way(role, other).or_else(|| one_way(other, role));
    principal.roles.iter().filter_map(|other| Some((other, conflict(other.as_str())?))).collect()
}

/// A deputy's roles that conflict with one that they stand in for, which lends them nothing but its votes.
pub fn with_delegated_role<'a>(
    deputy: &'a Principal,
    role: &str,
    controls: &Controls,
) -> Vec<(&'a Name, Conflict)> {
    deputy.roles.iter().filter_map(|own| Some((own, as_approver(role, own.as_str(), controls)?))).collect()
}

fn as_approver(approver: &str, other: &str, controls: &Controls) -> Option<Conflict> {
    controls.rules.iter().filter(|rule| votes_under(rule, approver)).find_map(|rule| match other {
        _ if claims_under(rule, other) => Some(Conflict::ApprovesAndCarriesOut),
        _ if is_only_for(rule, other) => Some(Conflict::RequestsAndApproves),
        ADMIN if approver != ADMIN => Some(Conflict::SetsTheRulesAndApproves),
        _ => None,
    })
}

fn as_requester(requester: &str, other: &str, controls: &Controls) -> Option<Conflict> {
    let requests = requester == CLERK || controls.rules.iter().any(|rule| is_only_for(rule, requester));
    let is_open_to_them = |rule: &&Rule| rule.requester.is_none() || is_only_for(rule, requester);
    let carries_out = || controls.rules.iter().filter(is_open_to_them).any(|rule| claims_under(rule, other));
    (requests && carries_out()).then_some(Conflict::RequestsAndCarriesOut)
}

fn is_only_for(rule: &Rule, role: &str) -> bool {
    rule.requester.as_ref().is_some_and(|requester| *requester == role)
}

/// In a seat, or as the fallback.
pub fn votes_under(rule: &Rule, role: &str) -> bool {
    let fallback = rule.fallback.iter().map(|fallback| &fallback.role);
    rule.verdict.seats().iter().chain(fallback).any(|seat| seat.takes(role))
}

pub fn claims_under(rule: &Rule, role: &str) -> bool {
    rule.claimed_by == role && is_claimed(rule)
}

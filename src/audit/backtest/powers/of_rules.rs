//! The powers that come from `[[rules]]`: a part in a rule, and more say in one that reaches further or asks less.

use std::collections::{BTreeSet, HashMap};

use super::{MAX_NAMED, Power, Side};
use crate::audit::explain::{approvals_in_words, requests_in_words};
use crate::audit::roles::{Part, named_by};
use crate::domain::{Controls, Name, OWNER, Principal, Rule, SUBJECT, Verdict};

/// As a rule's `claimed_by`, whoever asked. Here it also stands for anyone who may ask.
const REQUESTER: &str = "requester";

/// A rule is known by its name, so one that is renamed is lost and gained.
pub(super) fn gained(from: &Side<'_>, to: &Side<'_>) -> Vec<Power> {
    let earlier = HashMap::<_, _>::from_iter(from.controls.rules.iter().map(|rule| (&rule.name, rule)));
    let (mut holders, mut powers) = (HashMap::new(), Vec::new());
    for rule in &to.controls.rules {
        let old = earlier.get(&rule.name).copied();
        let old_parts = old.map(parts).unwrap_or_default();
        let is_wider = old
            .is_some_and(|old| !is_within((rule, to.controls), (old, from.controls)) || asks_less(rule, old));
        for (part, role) in parts(rule) {
            let is_new = !old_parts.contains(&(part, role));
            let has_grown = match part {
                Part::Claim => false,
                Part::Fallback => is_wider || old.is_some_and(|old| falls_back_sooner(rule, old)),
                Part::Seat | Part::Requester => is_wider,
            };
            if !is_new && !has_grown {
                continue;
            }
            let names: &Vec<_> = holders.entry((part, role)).or_insert_with(|| holders_of(part, role, to));
            if !names.is_empty() {
                powers.push(Power {
                    what: in_words(part, role, rule, is_new),
                    principals: names.iter().copied().take(MAX_NAMED).cloned().collect(),
                    others: names.len().saturating_sub(MAX_NAMED) as u64,
                });
            }
        }
    }
    powers
}

/// To be a rule's requester is a power only if the rule asks nobody.
fn parts(rule: &Rule) -> BTreeSet<(Part, &str)> {
    let requester = rule.requester.as_ref().map_or(REQUESTER, Name::as_str);
    let passes = (rule.verdict == Verdict::Allow).then_some((Part::Requester, requester));
    named_by(rule).filter(|(part, _)| *part != Part::Requester).chain(passes).collect()
}

pub(super) fn holders_of<'a>(part: Part, written: &str, side: &Side<'a>) -> Vec<&'a Name> {
    let everyone = side.controls.principals.iter();
    let holders = match written {
        OWNER => Vec::from_iter(
            everyone.filter_map(|(_, agent)| side.controls.principals.get_key_value(agent.owner.as_ref()?)),
        ),
        SUBJECT | REQUESTER => everyone.collect(),
        _ => side.roles.meant_by(written).iter().flat_map(|role| side.roles.holders(role)).copied().collect(),
    };
    let is_able = |holder: &Principal| match part {
        Part::Seat | Part::Fallback => holder.can_vote(),
        Part::Claim | Part::Requester => !holder.is_auditor(),
    };
    let able = holders.into_iter().filter(|(_, holder)| is_able(holder)).map(|(name, _)| name);
    BTreeSet::from_iter(able).into_iter().collect()
}

fn in_words(part: Part, role: &str, rule: &Rule, is_new: bool) -> String {
    let (name, requests) = (&rule.name, requests_in_words(rule));
    let power = match (part, is_new) {
        (Part::Seat, true) => format!("a seat as {role}"),
        (Part::Seat, false) => format!("a wider say as {role}"),
        (Part::Fallback, true) => format!("the fallback's seat as {role}"),
        (Part::Fallback, false) => format!("a wider say as {role}, the fallback,"),
        (Part::Claim, _) => return format!("the claim as {role} under {name:?}: a request {requests}"),
        (Part::Requester, true) => "passing with no approval".into(),
        (Part::Requester, false) => "more room to pass with no approval".into(),
    };
    let needs = match rule.verdict {
        Verdict::Vote { .. } => {
            format!(" needs {}", approvals_in_words(&rule.verdict, rule.sign_in, rule.signed))
        }
        Verdict::Allow | Verdict::Deny => String::new(),
    };
    let after = rule.fallback.as_ref().and_then(|fallback| fallback.after).filter(|_| part == Part::Fallback);
    let after = after.map(|span| format!(", and falls back after {span}")).unwrap_or_default();
    format!("{power} under {name:?}: a request {requests}{needs}{after}")
}

/// Whether a rule takes no request that the `other` version of it does not.
fn is_within((rule, controls): (&Rule, &Controls), (other, other_controls): (&Rule, &Controls)) -> bool {
    let is_within_limit = other.below.is_none_or(|limit| {
        let counts_as_much = |(currency, rate)| {
            other_controls.rates_into(limit.currency()).any(|other| other.0 == currency && other.1 <= rate)
        };
        rule.below.is_some_and(|own| own.amount() <= limit.amount())
            && controls.rates_into(limit.currency()).all(counts_as_much)
    });
    let is_within_window = (other.window)
        .is_none_or(|other| rule.window.is_some_and(|own| own.per == other.per && own.span >= other.span));
    rule.actions.iter().all(|action| other.names_action(action))
        && other.when.iter().all(|(label, all)| rule.when.get(label).is_some_and(|own| own.is_subset(all)))
        && (other.flagged.is_empty() || (!rule.flagged.is_empty() && rule.flagged.is_subset(&other.flagged)))
        && (other.requester.is_none() || other.requester == rule.requester)
        && (other.currency.is_none() || other.currency == rule.currency)
        && rule.has_patterns_within(other)
        && is_within_limit
        && is_within_window
}

fn asks_less(rule: &Rule, other: &Rule) -> bool {
    rule.verdict.seats().len() < other.verdict.seats().len()
        || (rule.sign_in.is_none() && other.sign_in.is_some())
        || (!rule.signed && other.signed)
}

fn falls_back_sooner(rule: &Rule, other: &Rule) -> bool {
    let after = |rule: &Rule| rule.fallback.as_ref().and_then(|fallback| fallback.after);
    after(rule).is_some_and(|own| after(other).is_none_or(|other| own < other))
}

//! A row for each change to the controls, and to who may act under them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{approvers, is_erased, proposal, reason, variant};
use crate::{
    audit::{
        replay::Moment,
        report::{
            cell::{Cell, cells},
            desk::{Desk, Fold, Outcome},
            survey::{Bars, Plot},
        },
        text::list,
    },
    domain::{Authority, Change, Controls, CredentialId, Event, Principal, Rule, Stream, Verdict},
};

#[derive(Default)]
pub struct Changes {
    /// As it stood before the event in hand.
    authority: Arc<Authority>,
}

/// What changed, how it was, and how it is.
type Difference = (String, String, String);

impl Fold for Changes {
    const PLOTS: &[Plot] = &[
        Plot("Changes by kind", "change", Bars::Counts),
        Plot("Changes by proposer", "proposed_by", Bars::Counts),
        Plot("Changes over time", "at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        let what = ["position", "at", "change", "of", "before", "after"];
        [what, ["proposed_by", "approved_by", "reason", "request", "controls_version", "erased"]].concat()
    }

    fn take(&mut self, Moment { event, content, .. }: &Moment, desk: &mut Desk<'_>) -> Outcome {
        let before = std::mem::replace(&mut self.authority, desk.replay.authority().clone());
        let differences = differences(event, &before, &self.authority);
        if differences.is_empty() || !desk.period.holds(event.at) {
            return Ok(());
        }
        let (id, version) = (proposal(&event.change), self.authority.controls_version);
        let grounds = match id.map(|id| desk.story(id)).transpose()? {
            Some(story) => {
                let (request, reason) = (&story.request, reason(story.text(story.request.position)));
                cells![&request.requested_by, approvers(request), reason, id, version, is_erased(&story)]
            }
            None => cells![event.actor.as_ref(), Vec::new(), reason(content.as_ref()), id, version, false],
        };
        for (of, before, after) in differences {
            let what =
                cells![event.position, event.at, Cell::Word(variant(&event.change)), of, before, after];
            desk.rows.put(event.position, id, &[what, grounds.clone()].concat())?;
        }
        Ok(())
    }

    fn finish(self, _: &mut Desk<'_>) -> Outcome {
        Ok(())
    }
}

fn differences(event: &Event, before: &Authority, after: &Authority) -> Vec<Difference> {
    let one =
        |of: &str, before: &str, after: &str| vec![(of.to_owned(), before.to_owned(), after.to_owned())];
    let token = |id: &CredentialId| match after.credentials.get(id) {
        Some(held) => format!("token of {}", held.principal),
        None => "token".into(),
    };
    let standing = |authority: &Authority, name| match authority.suspended.contains_key(name) {
        true => "suspended",
        false => "active",
    };
    let claims = |authority: &Authority| if authority.frozen.is_some() { "frozen" } else { "open" };
    match &event.change {
        Change::LedgerCreated(_) | Change::ControlsChanged { .. } => {
            let found = compare(&before.controls, &after.controls);
            if found.is_empty() { one("comments, layout or addresses", "", "") } else { found }
        }
        Change::Suspended { principal } | Change::Reinstated { principal, .. } => {
            one(&format!("principal {principal}"), standing(before, principal), standing(after, principal))
        }
        Change::Frozen {} | Change::Unfrozen { .. } | Change::Restored { .. } => {
            one("claims", claims(before), claims(after))
        }
        Change::EnrolmentGranted { principal, collector, .. } => {
            one(&format!("token of {principal}"), "", &format!("a code for {collector} to collect"))
        }
        Change::EnrolmentCollected { credential, .. } | Change::TokenRotated { credential } => {
            let replaced = event.credential.filter(|_| matches!(event.change, Change::TokenRotated { .. }));
            one(&token(credential), &list(replaced), &credential.to_string())
        }
        Change::TokenRevoked { credential } => one(&token(credential), &credential.to_string(), ""),
        Change::Recovered { credentials, .. } => {
            credentials.keys().flat_map(|id| one(&token(id), "", &id.to_string())).collect()
        }
        Change::KeyRotated { .. } => one("signing key", &before.verifier_key, &after.verifier_key),
        Change::Granted { cover, .. } => one(&format!("grant {}", variant(cover)), "", "in force"),
        Change::GrantRevoked { cover, .. } => one(&format!("grant {}", variant(cover)), "in force", ""),
        Change::Erased { .. } => one(&format!("text of {}", event.stream), "kept", "erased"),
        _ if event.stream == Stream::Ledger => one("ledger", "", ""),
        _ => Vec::new(),
    }
}

fn compare(old: &Controls, new: &Controls) -> Vec<Difference> {
    let (before, after) = (items(old, new), items(new, old));
    let names = BTreeSet::from_iter(before.keys().chain(after.keys()));
    let said = |items: &BTreeMap<String, String>, name| items.get(name).cloned().unwrap_or_default();
    let all = names.into_iter().map(|name| (name.clone(), said(&before, name), said(&after, name)));
    all.filter(|(_, before, after)| before != after).collect()
}

/// All that the controls say, by what it is about. The order of rules is that of those in both.
fn items(controls: &Controls, other: &Controls) -> BTreeMap<String, String> {
    let principals =
        controls.principals.iter().map(|(name, it)| (format!("principal {name}"), principal(it)));
    let rules = controls.rules.iter().enumerate().map(|(index, it)| {
        let is_new = other.rules.iter().all(|rule| rule.name != it.name);
        let place =
            if is_new { format!("; rule {} of {}", index + 1, controls.rules.len()) } else { String::new() };
        (format!("rule {}", it.name), rule(it) + &place)
    });
    let names = controls.rules.iter().map(|rule| &rule.name);
    let order = list(names.filter(|name| other.rules.iter().any(|rule| rule.name == **name)));
    let solo = if controls.solo { "one admin may approve their own changes" } else { "" };
    let settings = [("order of rules", order), ("solo", solo.into()), ("sign_in", list(controls.sign_in))];
    principals.chain(rules).chain(settings.map(|(name, value)| (name.into(), value))).collect()
}

fn principal(Principal { kind, roles, owner }: &Principal) -> String {
    let owner = owner.as_ref().map(|owner| format!(" of {owner}")).unwrap_or_default();
    let roles = if roles.is_empty() { "no role".into() } else { list(roles) };
    format!("{}{owner}: {roles}", variant(kind))
}

fn rule(rule: &Rule) -> String {
    let verdict = match &rule.verdict {
        Verdict::Allow => "allowed".into(),
        Verdict::Deny => "denied".into(),
        Verdict::Vote { seats, ordered } => {
            format!("approved by {}{}", list(seats), if *ordered { " in that order" } else { "" })
        }
    };
    let sign_in = rule.sign_in.map(|sign_in| format!(", signed in by {sign_in}")).unwrap_or_default();
    let within = rule.use_within.map(|span| format!(" within {span}")).unwrap_or_default();
    format!("{}: {verdict}{sign_in}; claimed by {}{within}", scope(rule), rule.claimed_by)
}

/// Which requests a rule is for: `spend_money below 50000.00 GBP in 30d per payee`.
pub fn scope(rule: &Rule) -> String {
    let either = |values: &BTreeSet<String>| Vec::from_iter(values.clone()).join(" or ");
    let mut words = vec![either(&rule.actions)];
    words.extend(
        rule.below.map(|limit| format!("below {limit}")).or(rule.currency.map(|code| format!("in {code}"))),
    );
    words.extend(rule.window.map(|window| format!("in {} per {}", window.span, variant(&window.per))));
    words.extend(rule.requester.iter().map(|role| format!("from {role}")));
    words.extend(rule.when.iter().map(|(label, values)| format!("where {label} is {}", either(values))));
    words.join(" ")
}

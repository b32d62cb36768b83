//! A row for each change to the controls, and to who may act under them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{approvers, is_erased, proposal, reason};
use crate::audit::explain::rule_in_words;
use crate::audit::replay::AppliedEvent;
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::text::{list, word};
use crate::domain::{Authority, Change, Controls, CredentialId, Event, Principal, Rule, Stream};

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

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let AppliedEvent { event, content, .. } = applied;
        let before = std::mem::replace(&mut self.authority, context.replay.authority().clone());
        let differences = differences(event, &before, &self.authority);
        if differences.is_empty() || !context.period.holds(event.at) {
            return Ok(());
        }
        let (id, version) = (proposal(&event.change), self.authority.controls_version);
        let grounds = match id.map(|id| context.history(id)).transpose()? {
            Some(history) => {
                let (request, reason) = (&history.request, reason(history.text(history.request.position)));
                cells![&request.requested_by, approvers(request), reason, id, version, is_erased(&history)]
            }
            None => cells![event.actor.as_ref(), Vec::new(), reason(content.as_ref()), id, version, false],
        };
        for (of, before, after) in differences {
            let what = cells![event.position, event.at, Cell::Word(word(&event.change)), of, before, after];
            context.rows.put_about(id, event.position, &[what, grounds.clone()].concat())?;
        }
        Ok(())
    }

    fn finish(self, _: &mut Context<'_>) -> Outcome {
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
        Change::Granted { cover, .. } => one(&format!("grant {}", word(cover)), "", "in force"),
        Change::GrantRevoked { cover, .. } => one(&format!("grant {}", word(cover)), "in force", ""),
        Change::Erased { .. } => one(&format!("text of {}", event.stream), "kept", "erased"),
        _ if event.stream == Stream::Ledger => one("ledger", "", ""),
        _ => Vec::new(),
    }
}

fn compare(old: &Controls, new: &Controls) -> Vec<Difference> {
    let (before, after) = (items(old, new), items(new, old));
    let names = BTreeSet::from_iter(before.keys().chain(after.keys()));
    let said =
        |items: &Items<'_>, name: &str| items.get(name).map(|(words, _)| words.clone()).unwrap_or_default();
    let changed = names.into_iter().filter(|name| before.get(*name) != after.get(*name));
    changed.map(|name| (name.clone(), said(&before, name), said(&after, name))).collect()
}

/// Each item's description. A rule is kept beside its description, since different rules can read alike.
type Items<'a> = BTreeMap<String, (String, Option<&'a Rule>)>;

/// Describes each item of the controls. The order of the rules covers only those that both versions have.
fn items<'a>(controls: &'a Controls, other: &Controls) -> Items<'a> {
    let is_in_both = |rule: &Rule| other.rules.iter().any(|other| other.name == rule.name);
    let rules = (1..).zip(&controls.rules).map(|(place, rule)| {
        let place = if is_in_both(rule) { String::new() } else { format!(" It is rule {place}.") };
        (format!("rule {}", rule.name), (rule_in_words(rule) + place.as_str(), Some(rule)))
    });
    let order = list(controls.rules.iter().filter(|rule| is_in_both(rule)).map(|rule| &rule.name));
    let solo = if controls.solo { "one admin may approve their own changes" } else { "" };
    let settings = [("order of rules", order), ("solo", solo.into()), ("sign_in", list(controls.sign_in))];
    let principals =
        controls.principals.iter().map(|(name, it)| (format!("principal {name}"), principal(it)));
    let plain = principals.chain(settings.map(|(name, words)| (name.into(), words)));
    plain.map(|(name, words)| (name, (words, None))).chain(rules).collect()
}

fn principal(Principal { kind, roles, owner, deputy }: &Principal) -> String {
    let owner = owner.as_ref().map(|owner| format!(" of {owner}")).unwrap_or_default();
    let roles = if roles.is_empty() { "no role".into() } else { list(roles) };
    let deputy = deputy.as_ref().map(|deputy| format!("; deputy {deputy}")).unwrap_or_default();
    format!("{}{owner}: {roles}{deputy}", word(kind))
}

//! Compares two versions of the controls, item by item.

use std::collections::{BTreeMap, BTreeSet};

use super::Difference;
use crate::audit::explain::{account_in_words, rule_in_words};
use crate::audit::text::{list, word};
use crate::domain::{Controls, Principal, Rule};

pub fn compare(old: &Controls, new: &Controls) -> Vec<Difference> {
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
    let other_rules = BTreeSet::from_iter(other.rules.iter().map(|rule| &rule.name));
    let is_in_both = |rule: &Rule| other_rules.contains(&rule.name);
    let rules = (1..).zip(&controls.rules).map(|(place, rule)| {
        let place = if is_in_both(rule) { String::new() } else { format!(" It is rule {place}.") };
        (format!("rule {}", rule.name), (rule_in_words(rule) + place.as_str(), Some(rule)))
    });
    let order = list(controls.rules.iter().filter(|rule| is_in_both(rule)).map(|rule| &rule.name));
    let solo = if controls.solo { "one admin may approve their own changes" } else { "" };
    let signed = if controls.signed { "every vote must be signed" } else { "" };
    let proposer = if controls.proposer_signs { "an admin signs their own proposals too" } else { "" };
    let settings = [
        ("order of rules", order),
        ("solo", solo.into()),
        ("sign_in", list(controls.sign_in)),
        ("signed", signed.into()),
        ("proposer_signs", proposer.into()),
    ];
    let principals =
        controls.principals.iter().map(|(name, it)| (format!("principal {name}"), principal(it)));
    let rates = controls.rates.iter().flat_map(|(base, rates)| {
        rates.iter().map(move |(currency, rate)| (format!("rate of {currency} in {base}"), rate.to_string()))
    });
    let accounts =
        controls.accounts.iter().map(|(name, it)| (format!("account {name}"), account_in_words(it)));
    let plain =
        principals.chain(rates).chain(accounts).chain(settings.map(|(name, words)| (name.into(), words)));
    plain.map(|(name, words)| (name, (words, None))).chain(rules).collect()
}

fn principal(Principal { kind, roles, owner, deputy, keys }: &Principal) -> String {
    let owner = owner.as_ref().map(|owner| format!(" of {owner}")).unwrap_or_default();
    let roles = if roles.is_empty() { "no role".into() } else { list(roles) };
    let deputy = deputy.as_ref().map(|deputy| format!("; deputy {deputy}")).unwrap_or_default();
    let keys = String::from_iter(keys.iter().map(|key| format!("; key {}", key.fingerprint())));
    format!("{}{owner}: {roles}{deputy}{keys}", word(kind))
}

//! The powers over money that leaves: to pay from one of our accounts, and to release a payment a second time.

use std::collections::BTreeSet;

use super::of_rules::holders_of;
use super::{Power, Side};
use crate::audit::explain::{account_in_words, requests_in_words};
use crate::audit::roles::{Part, is_claimed};
use crate::domain::{PAYMENT, Rule};

pub(super) fn gained(from: &Side<'_>, to: &Side<'_>) -> Vec<Power> {
    let mut powers = Vec::new();
    for (name, account) in &to.controls.accounts {
        if from.controls.accounts.get(name) != Some(account) {
            let rules = to.controls.rules.iter().filter(|rule| rule.names_action(PAYMENT));
            let what = format!("paying from the account {name}: {}", account_in_words(account));
            powers.extend(of_claimants(what, rules, to));
        }
    }
    for rule in to.controls.rules.iter().filter(|rule| !rule.approves_again) {
        if from.controls.rules.iter().any(|old| old.name == rule.name && old.approves_again) {
            let (name, requests) = (&rule.name, requests_in_words(rule));
            let what = format!("a second release with no new approval under {name:?}: a request {requests}");
            powers.extend(of_claimants(what, [rule].into_iter(), to));
        }
    }
    powers
}

/// A power of whoever may claim under any of these rules.
fn of_claimants<'a>(what: String, rules: impl Iterator<Item = &'a Rule>, side: &Side<'_>) -> Option<Power> {
    let roles =
        BTreeSet::from_iter(rules.filter(|rule| is_claimed(rule)).map(|rule| rule.claimed_by.as_str()));
    let names = BTreeSet::from_iter(roles.into_iter().flat_map(|role| holders_of(Part::Claim, role, side)));
    (!names.is_empty()).then(|| Power { what, principals: names.into_iter().cloned().collect(), others: 0 })
}

//! Finds what is valid in the controls, and yet will not do what it seems to. None of it stops them being accepted.

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::explain::some_of;
use super::roles::{Part, Roles, is_claimed, named_by};
use super::text::count;
use crate::domain::{
    ADMIN, AUDITOR, Aspect, CLERK, Controls, EXECUTOR, Flag, PAYMENT, Refusal, Rule, Verdict, normalise,
};
use crate::evidence::call::can_cover;

const MAX_WARNINGS: usize = 50;
/// These mean something with no rule. Anyone may submit, and a `clerk` is whoever is there to do so.
const SELF_STANDING_ROLES: [&str; 4] = [ADMIN, AUDITOR, EXECUTOR, CLERK];

/// What a TOML document of controls says that will not do what it seems to, such as a condition that no request
/// meets. Each warning is a sentence that quotes the document, so escape it as you would that.
///
/// Controls with warnings are still accepted. The error is for those that are not.
pub fn controls_warnings(source: &str) -> Result<Vec<String>, Refusal> {
    Controls::parse(source).map(|it| warnings(&it)).map_err(|error| Refusal::invalid("controls", error))
}

pub fn warnings(controls: &Controls) -> Vec<String> {
    let (roles, mut warnings) = (Roles::of(controls), Vec::new());
    for (index, rule) in controls.rules.iter().enumerate() {
        let problems = (rule.when.keys().filter_map(|key| field_as_label(key)))
            .chain(empty_seats(rule, &roles))
            .chain(undercut(rule, &controls.rules[index + 1..]))
            .chain(without_signatures(rule, controls, &roles))
            .chain(idle_release_again(rule))
            .chain(idle_patterns(rule));
        warnings.extend(problems.map(|problem| format!("The rule {:?} {problem}.", rule.name)));
    }
    warnings.extend(unused_roles(&roles));
    warnings.extend(unused_rates(controls));
    warnings.extend(unpayable(controls));
    if warnings.len() > MAX_WARNINGS {
        let rest = warnings.split_off(MAX_WARNINGS).len();
        warnings.push(format!("Mend these to see {}.", count(rest, "more warning")));
    }
    warnings
}

/// A key of `when` that names something else of a request than a label.
fn field_as_label(key: &str) -> Option<String> {
    let name = key.to_lowercase();
    let is_a_flag = Flag::deserialize(StrDeserializer::<Error>::new(&name)).is_ok();
    let by_flags = "write `flagged = [\"duplicate\", \"account_changed\"]`, or other flags, beside `action`";
    let advice = match name.split('.').next().unwrap_or_default() {
        _ if is_a_flag => by_flags,
        "warning" | "warnings" | "flag" | "flags" | "flagged" => by_flags,
        "payee" | "account" => {
            "to stop a payee use `payee block`, and to single out those that the register lacks write \
             `flagged = [\"unregistered\"]`"
        }
        "reference" => {
            "for an invoice that comes again write `flagged = [\"duplicate\", \"amount_changed\"]`"
        }
        "command" | "commands" | "pattern_keys" => {
            "a command passes if `commands`, beside `action`, has its leading words, or if the agent's owner grants it"
        }
        "paths" | "hosts" => "write that key beside `action`",
        "amount" | "below" | "currency" => "write `currency` and `below` beside `action`",
        "action" => "write the rule's own `action`",
        "requester" | "requested_by" => "write `requester = \"ROLE\"` beside `action`",
        "pay_from" | "pay_on" | "subject" | "channel" | "reason" | "payload" | "attachments" | "run"
        | "session" | "follows" | "expires_at" => "have the requester send it as a label too",
        _ => return None,
    };
    Some(format!(
        "has {key:?} in `when`, which reads labels alone, so it matches no request without a label of that \
         name; {advice}"
    ))
}

/// The roles with a label that no request could complete to one that somebody holds.
fn empty_seats(rule: &Rule, roles: &Roles<'_>) -> Vec<String> {
    let with_a_label = named_by(rule).map(|(_, written)| written).filter(|written| written.contains('{'));
    let is_held = |role: &str| roles.voters(role).next().is_some();
    let can_be_held = |written: &&str| {
        let braced = |label: &str| format!("{{{label}}}");
        match rule.when.iter().find(|(label, _)| written.contains(&braced(label))) {
            Some((label, values)) => values.iter().any(|it| is_held(&written.replace(&braced(label), it))),
            None => roles.meant_by(written).iter().any(|role| is_held(role)),
        }
    };
    let empty = BTreeSet::from_iter(with_a_label).into_iter().filter(|written| !can_be_held(written));
    let problem = |written| {
        format!(
            "names the role {written:?}, and no person who can vote holds one that its requests could make of \
             that; give each holder the role with their label's value in place of the braces"
        )
    };
    empty.map(problem).collect()
}

/// A rule for flagged requests comes first, so it must ask at least as much as the rules that it takes them from.
fn undercut(flagged: &Rule, later: &[Rule]) -> Option<String> {
    if flagged.flagged.is_empty() {
        return None;
    }
    let weight = |rule: &Rule| (rule.verdict == Verdict::Deny, rule.verdict.seats().len());
    for rule in later.iter().filter(|rule| rule.flagged.is_empty() && overlap(flagged, rule)) {
        if weight(rule) > weight(flagged) {
            return Some(format!(
                "asks less of a flagged request than the later rule {:?} asks of the same request with no flag; \
                 give it a lower `below`, or as many seats",
                rule.name
            ));
        }
        if takes_the_rest(rule, flagged) {
            break;
        }
    }
    None
}

/// Whether one request could fit both rules. Rates are left out of it.
fn overlap(one: &Rule, other: &Rule) -> bool {
    let shares_an_action = |a: &Rule, b: &Rule| a.actions.iter().any(|action| b.names_action(action));
    (shares_an_action(one, other) || shares_an_action(other, one))
        && one.currency.zip(other.currency).is_none_or(|(one, other)| one == other)
        && one
            .when
            .iter()
            .all(|(label, values)| other.when.get(label).is_none_or(|it| !it.is_disjoint(values)))
}

/// Whether no amount that `flagged` takes would get past this rule.
fn takes_the_rest(rule: &Rule, flagged: &Rule) -> bool {
    flagged.actions.iter().all(|action| rule.names_action(action))
        && rule.when.iter().all(|(label, all)| flagged.when.get(label).is_some_and(|it| it.is_subset(all)))
        && flagged.has_patterns_within(rule)
        && (rule.requester.is_none() || rule.requester == flagged.requester)
        && (rule.currency.is_none() || rule.currency == flagged.currency)
        && rule.below.is_none_or(|limit| flagged.below.is_some_and(|own| own.amount() <= limit.amount()))
}

/// Where signatures are asked for: a payment that needs none, or a seat that nobody could sign for.
fn without_signatures(rule: &Rule, controls: &Controls, roles: &Roles<'_>) -> Option<String> {
    if !controls.ask_for_signatures() || rule.verdict == Verdict::Deny {
        return None;
    } else if rule.verdict == Verdict::Allow || !(controls.signed || rule.signed) {
        let problem = "lets payments pass with no signed vote, so whoever runs the server could make any number of them";
        return rule.names_action(PAYMENT).then(|| problem.into());
    }
    let has_no_key = |written: &&str| {
        let holders = roles.meant_by(written).iter().flat_map(|role| roles.holders(role));
        holders.map(|(_, holder)| holder.keys.is_empty()).reduce(|all, this| all && this).unwrap_or(false)
    };
    let seats = named_by(rule).filter(|(part, _)| *part == Part::Seat).map(|(_, written)| written);
    let keyless = BTreeSet::from_iter(seats).into_iter().find(has_no_key)?;
    Some(format!("wants signed votes, and nobody who holds the role {keyless:?} has `keys`"))
}

fn unused_roles(roles: &Roles<'_>) -> Vec<String> {
    let mut used = BTreeSet::from_iter(roles.written().flat_map(|written| roles.meant_by(written)).copied());
    used.extend(SELF_STANDING_ROLES);
    let spellings = HashMap::<_, _>::from_iter(used.iter().map(|role| (normalise(role), *role)));
    let warning = |role| {
        let holders = some_of(roles.holders(role).iter().map(|(name, _)| name), 3);
        let advice = match spellings.get(&normalise(role)) {
            Some(meant) => format!("it is not the same as {meant:?}"),
            None => "name it in a rule, or take it away".into(),
        };
        format!("No rule uses the role {role:?}, so it gives {holders} nothing; {advice}.")
    };
    roles.held().filter(|role| !used.contains(role)).map(warning).collect()
}

fn unused_rates(controls: &Controls) -> impl Iterator<Item = String> {
    let limits = BTreeSet::from_iter(controls.rules.iter().filter_map(|rule| Some(rule.below?.currency())));
    controls.rates.keys().filter(move |base| !limits.contains(base)).map(|base| {
        format!(
            "No rule has a limit in {base}, so `[rates.{base}]` converts nothing; its heading is the currency of \
             the limits, and its lines are the other currencies."
        )
    })
}

fn idle_release_again(rule: &Rule) -> Option<String> {
    (rule.approves_again && !is_claimed(rule))
        .then(|| "has `release_again`, and none of its requests is ever released; take the key away".into())
}

/// What a rule would allow, were it not that the ledger cannot tell what such a command does.
fn idle_patterns(rule: &Rule) -> Vec<String> {
    let Some(commands) = rule.patterns.get(&Aspect::Commands).filter(|_| rule.allows()) else {
        return Vec::new();
    };
    let idle = commands.iter().filter(|pattern| !can_cover(pattern)).map(|pattern| {
        format!(
            "allows {pattern:?}, which could run or write anything, so it covers no command; name what is run, or \
             let the agent's owner grant the whole command"
        )
    });
    let with_hosts = rule.patterns.contains_key(&Aspect::Hosts).then(|| {
        "allows `commands` at `hosts`, and nobody can tell where a command goes, so it matches nothing"
            .to_owned()
    });
    idle.chain(with_hosts).collect()
}

/// Once the controls name accounts, the statements of no other are taken.
fn unpayable(controls: &Controls) -> impl Iterator<Item = String> {
    let rules = controls.rules.iter().filter(|rule| rule.names_action(PAYMENT) && is_claimed(rule));
    let currencies = BTreeSet::from_iter(rules.filter_map(|rule| rule.currency));
    let has_no_account = |currency: &_| {
        !controls.accounts.is_empty()
            && controls.accounts.values().all(|account| account.currency != *currency)
    };
    currencies.into_iter().filter(has_no_account).map(|currency| {
        format!(
            "A rule lets payments in {currency} pass, and no account is in {currency}, so a statement matches them \
             only if it says what was ordered; add the account, or match them by hand."
        )
    })
}

//! Finds controls that are well formed and yet cannot mean what their author wanted.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Aspect, Controls, Kind, OWNER, OwnAccount, REQUESTER, Rule, SUBJECT, Seat, Verdict};
use crate::domain::{Currency, Name, OWN_ACTIONS, PublicKey, RUN_COMMAND, matching, normalise, own_action};

const MAX_ACCOUNTS: usize = 256;

/// `seen` holds the names before this one, by their normalised form.
pub fn principal<'a>(
    controls: &Controls,
    name: &'a Name,
    seen: &mut HashMap<String, &'a Name>,
) -> Result<(), String> {
    let principal = &controls.principals[name];
    if let Some(twin) = seen.insert(normalise(name.as_str()), name) {
        return Err(format!("the name differs from {twin} only in case or spacing"));
    }
    if let Some(role) = [OWNER, SUBJECT, REQUESTER].into_iter().find(|role| principal.roles.contains(*role)) {
        return Err(format!("`{role}` is someone's tie to a request, not a role to hold"));
    }
    if name.as_str().contains(':') {
        return Err("only a role may have a colon in its name".into());
    }
    if let Some(deputy) = &principal.deputy {
        let can_vote = controls.principals.get(deputy).is_some_and(|deputy| deputy.can_vote());
        if !principal.can_vote() {
            return Err("only a person who can vote has a `deputy`".into());
        } else if deputy == name || !can_vote {
            return Err(format!("its deputy {deputy} is not another person in [principals] who can vote"));
        }
    }
    match (principal.kind, &principal.owner) {
        (Kind::Agent, None) => Err("an agent needs an `owner`".into()),
        (Kind::Agent, Some(owner)) => match controls.principals.get(owner) {
            Some(person) if person.kind == Kind::Person => Ok(()),
            _ => Err(format!("its owner {owner} is not a person in [principals]")),
        },
        (_, Some(_)) => Err("only an agent has an `owner`".into()),
        (_, None) => Ok(()),
    }
}

/// `holders` has the keys of the principals before this one. Whoever had the keys of two could fill two seats.
pub fn keys<'a>(
    controls: &'a Controls,
    name: &'a Name,
    holders: &mut HashMap<&'a PublicKey, &'a Name>,
) -> Result<(), String> {
    let principal = &controls.principals[name];
    if !principal.keys.is_empty() && principal.kind != Kind::Person {
        return Err("only a person has `keys`".into());
    }
    match principal.keys.iter().find_map(|key| Some((key, holders.insert(key, name)?))) {
        Some((key, other)) => Err(format!("{other} has the key {} too", key.fingerprint())),
        None => Ok(()),
    }
}

pub fn admins(controls: &Controls) -> Result<(), String> {
    if controls.proposer_signs && !controls.ask_for_signatures() {
        return Err("`proposer_signs` needs `signed = true`, at the top or in a rule".into());
    }
    let signers = controls.signing_admins_needed();
    match controls.admins().count() {
        count if count > 0 && controls.signing_admins().count() < signers => Err(format!(
            "once anything is `signed`, so is a change of these controls: give `keys` to at least {signers} of the admins"
        )),
        count if count >= controls.admins_needed() => Ok(()),
        0 => Err("no person has the role `admin`, so these controls could never be changed".into()),
        _ => Err("one admin cannot approve their own changes: give a second person the role `admin`, \
                  or put `solo = true` on the first line"
            .into()),
    }
}

pub fn claimant(controls: &Controls, role: &Name) -> Result<(), String> {
    if *role == REQUESTER || controls.principals.values().any(|p| p.acts_as(role.as_str())) {
        return Ok(());
    }
    Err(format!("`claimed_by` is \"requester\" or a role, and nobody has the role `{role}`"))
}

/// `controls` has the accounts that were read before it.
pub fn account(controls: &Controls, account: &OwnAccount) -> Result<(), String> {
    account.check()?;
    account.currency.code().parse::<Currency>().map_err(|error| error.to_string())?;
    let is_the_same =
        |other: &OwnAccount| other.currency == account.currency && other.number() == account.number();
    match controls.accounts.iter().find(|(_, other)| is_the_same(other)) {
        Some((name, _)) => Err(format!("it is the same account as {name}")),
        None if controls.accounts.len() == MAX_ACCOUNTS => {
            Err(format!("a ledger has at most {MAX_ACCOUNTS}"))
        }
        None => Ok(()),
    }
}

/// Every seat needs a person of its own. Who holds a role with a label is known only for each request.
pub fn seats(controls: &Controls, seats: &[Seat]) -> Result<(), String> {
    let is_needed_twice = |tie: &&str| seats.iter().filter(|seat| **seat == Seat::of(tie)).count() > 1;
    if let Some(tie) = [OWNER, SUBJECT].into_iter().find(is_needed_twice) {
        return Err(format!("a request has only one {tie}"));
    }
    if seats.iter().flat_map(Seat::roles).any(|role| role == REQUESTER) {
        return Err(format!("the `{REQUESTER}` never approves, and so has no seat"));
    }
    let seats = Vec::from_iter(seats.iter().filter(|seat| !seat.has_a_label()));
    let owners: HashSet<_> = controls.principals.values().filter_map(|agent| agent.owner.as_ref()).collect();
    let fitting = |seat: &Seat| {
        let (takes_anyone, takes_an_owner) = (seat.takes(SUBJECT), seat.takes(OWNER));
        let people = controls.principals.iter().filter(|(name, principal)| {
            (takes_anyone || (takes_an_owner && owners.contains(name)) || principal.can_take(seat))
                && principal.can_vote()
        });
        // With as many to choose from as there are seats, one is always left for this seat.
        Vec::from_iter(people.map(|(name, _)| name).take(seats.len()))
    };
    let choices = Vec::from_iter(seats.iter().map(|seat| fitting(seat)));
    let people = Vec::from_iter(BTreeSet::from_iter(choices.iter().flatten()));
    let fits = |person: usize, seat: usize| choices[seat].contains(people[person]);
    let taken = matching::assign(people.len(), seats.len(), fits, |_, _| false);
    let Some(empty) = taken.iter().position(Option::is_none) else { return Ok(()) };
    Err(format!("too few people can fill its `{}` seats; one person fills one seat", seats[empty]))
}

/// `controls` holds the rules before this one.
pub fn rule(controls: &Controls, rule: &Rule) -> Result<(), String> {
    if rule.name.trim().is_empty() || rule.name.contains(char::is_control) {
        return Err("a rule needs a name, on one line".into());
    }
    if controls.rules.iter().any(|earlier| earlier.name == rule.name) {
        return Err("an earlier rule has the same name".into());
    }
    why_it_never_matches(controls, rule).map_or(Ok(()), |reason| Err(format!("it can never match: {reason}")))
}

fn why_it_never_matches(controls: &Controls, rule: &Rule) -> Option<String> {
    if rule.actions.is_empty() || rule.actions.iter().any(|action| action.trim().is_empty()) {
        return Some("`action` is empty".into());
    }
    let is_for_admins = |action: &&String| action.starts_with(OWN_ACTIONS) && *action != own_action::PAYEE;
    if let Some(action) = rule.actions.iter().find(is_for_admins) {
        return Some(format!(
            "{action} is one of the ledger's own actions, which always need a second admin"
        ));
    }
    if let Some(action) =
        rule.actions.iter().find(|action| action.strip_suffix('*').unwrap_or(action).contains('*'))
    {
        return Some(format!("{action:?} is no pattern; list the actions, or put one `*` at the end"));
    }
    if rule.patterns.contains_key(&Aspect::Commands) && !rule.names_action(RUN_COMMAND) {
        return Some(format!("only the action {RUN_COMMAND} has `commands`"));
    }
    let needs_more =
        rule.currency.is_some() || !rule.when.is_empty() || rule.labels_needed().next().is_some();
    if needs_more && rule.actions.iter().all(|action| action == own_action::PAYEE) {
        return Some("a change to the register has no amount and no labels".into());
    }
    if let Some((label, _)) = rule.when.iter().find(|(_, values)| values.is_empty()) {
        return Some(format!("`when` lists no value for {label:?}"));
    }
    if let Some(role) = &rule.requester
        && !controls.principals.values().any(|principal| principal.acts_as(role.as_str()))
    {
        return Some(format!("nobody who may submit has the role `{role}`"));
    }
    let wider: Vec<&Rule> = controls.rules.iter().filter(|earlier| hides(controls, earlier, rule)).collect();
    let takes = |action: &String| wider.iter().copied().find(|earlier| earlier.names_action(action));
    let takers: Vec<&Rule> = rule.actions.iter().map(takes).collect::<Option<_>>()?;
    Some(format!(
        "the earlier rule {:?} takes all of its requests; put the narrower rule first",
        takers.first()?.name
    ))
}

fn hides(controls: &Controls, earlier: &Rule, later: &Rule) -> bool {
    // A request with a warning skips `allow` rules, so the same rule with seats can follow one and match.
    let catches_warnings = earlier.verdict == Verdict::Allow
        && !later.verdict.seats().is_empty()
        && earlier.actions == later.actions
        && covers(controls, later, earlier);
    covers(controls, earlier, later) && !catches_warnings
}

/// Whether `wide` matches every request that `narrow` does, actions aside.
fn covers(controls: &Controls, wide: &Rule, narrow: &Rule) -> bool {
    let covers_total = wide
        .window
        .is_none_or(|wide| narrow.window.is_some_and(|n| n.per == wide.per && wide.span <= n.span));
    let converts =
        |rule: &Rule| rule.below.is_some_and(|limit| controls.rates.contains_key(&limit.currency()));
    let converts_more = converts(narrow) && !converts(wide);
    let has_label =
        |name: &str| narrow.when.contains_key(name) || narrow.labels_needed().any(|it| it == name);
    wide.when
        .iter()
        .all(|(label, values)| narrow.when.get(label).is_some_and(|fewer| fewer.is_subset(values)))
        && (wide.flagged.is_empty()
            || (!narrow.flagged.is_empty() && narrow.flagged.is_subset(&wide.flagged)))
        && wide.labels_needed().all(has_label)
        && narrow.has_patterns_within(wide)
        && (wide.requester.is_none() || wide.requester == narrow.requester)
        && (wide.currency.is_none() || (wide.currency == narrow.currency && !converts_more))
        && wide
            .below
            .is_none_or(|limit| covers_total && narrow.below.is_some_and(|n| n.amount() <= limit.amount()))
}

//! The powers that come from `[principals]`, and from the settings at the top of the controls.

use std::collections::{BTreeMap, BTreeSet};

use super::{Power, Side};
use crate::audit::explain::{listed, some_of};
use crate::audit::roles::{Part, named_by};
use crate::audit::text::{list, word};
use crate::domain::{ADMIN, AUDITOR, Contact, Kind, Name, Principal};

/// How many rules are named for each thing that a role does.
const MAX_RULES_NAMED: usize = 4;

/// In the order in which powers are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Ledger,
    SignIn,
    Role,
    Place,
}

/// Who gains each power.
#[derive(Default)]
struct Gains(BTreeMap<(Rank, String), Vec<Name>>);

impl Gains {
    fn add<'a>(&mut self, rank: Rank, what: impl Into<String>, names: impl IntoIterator<Item = &'a Name>) {
        self.0.entry((rank, what.into())).or_default().extend(names.into_iter().cloned());
    }
}

pub(super) fn gained(from: &Side<'_>, to: &Side<'_>) -> Vec<Power> {
    let (mut gains, uses) = (Gains::default(), Uses::under(to));
    settings(from, to, &mut gains);
    roles(from, to, &uses, &mut gains);
    for (name, principal) in &to.controls.principals {
        let before = from.controls.principals.get(name);
        ties(name, before, principal, &uses, &mut gains);
        for key in principal.keys.iter().filter(|key| before.is_none_or(|before| !before.keys.contains(key)))
        {
            gains.add(Rank::SignIn, format!("signing with the key {}", key.fingerprint()), [name]);
        }
        if before.is_some() && principal.kind == Kind::Person {
            sign_in(name, from, to, &mut gains);
        }
    }
    let gains = gains.0.into_iter().filter(|(_, principals)| !principals.is_empty());
    gains.map(|((_, what), principals)| Power { what, principals, others: 0 }).collect()
}

fn settings(from: &Side<'_>, to: &Side<'_>, gains: &mut Gains) {
    if to.controls.solo && !from.controls.solo {
        gains.add(Rank::Ledger, "changing the ledger with no second admin (`solo`)", to.controls.admins());
    }
    if from.controls.proposer_signs && !to.controls.proposer_signs {
        gains.add(Rank::Ledger, "proposing a change to the ledger without signing it", to.controls.admins());
    }
    if from.controls.ask_for_signatures() && !to.controls.ask_for_signatures() {
        gains.add(Rank::Ledger, "changing the ledger with no signature", to.controls.admins());
    }
    if from.controls.signed && !to.controls.signed {
        let voters = to.controls.principals.iter().filter(|(_, principal)| principal.can_vote());
        gains.add(
            Rank::SignIn,
            "voting with no signature, where no rule asks for one",
            voters.map(|(name, _)| name),
        );
    }
    if from.controls.sign_in.is_some() && to.controls.sign_in.is_none() {
        let voters = to.controls.principals.iter().filter(|(_, principal)| principal.can_vote());
        gains.add(Rank::SignIn, "voting without single sign-on", voters.map(|(name, _)| name));
    }
}

/// Whether a role does more for a principal than it did. An auditor's other roles do nothing, and only a person's
/// fill seats.
fn is_gained(role: &str, before: Option<&Principal>, principal: &Principal) -> bool {
    let strength = |it: &Principal| match role {
        AUDITOR => u8::from(it.is_auditor()),
        role if it.acts_as(role) => 1 + u8::from(it.can_vote()),
        _ => 0,
    };
    strength(principal) > before.map_or(0, strength)
}

fn roles(from: &Side<'_>, to: &Side<'_>, uses: &Uses<'_>, gains: &mut Gains) {
    for role in to.roles.held() {
        let is_new =
            |(name, it): &&(&Name, &Principal)| is_gained(role, from.controls.principals.get(*name), it);
        let (voters, others): (Vec<_>, Vec<_>) =
            to.roles.holders(role).iter().filter(is_new).partition(|(_, holder)| holder.can_vote());
        for (holders, can_vote) in [(voters, true), (others, false)] {
            if !holders.is_empty() {
                let rank = if matches!(role, ADMIN | AUDITOR) { Rank::Ledger } else { Rank::Role };
                gains.add(rank, uses.in_words(role, can_vote), holders.into_iter().map(|(name, _)| name));
            }
        }
    }
}

/// A principal's place in the controls, and what it gives to its owner and its deputy.
fn ties(name: &Name, before: Option<&Principal>, principal: &Principal, uses: &Uses<'_>, gains: &mut Gains) {
    if before.is_none_or(|before| before.kind != principal.kind) {
        let article = if principal.kind == Kind::Agent { "an" } else { "a" };
        gains.add(
            Rank::Place,
            format!("a place in the controls, as {article} {}", word(&principal.kind)),
            [name],
        );
    }
    if before.is_none_or(|before| before.owner != principal.owner) {
        gains.add(Rank::Role, format!("the agent {name}, as its owner"), &principal.owner);
    }
    let covered = before.filter(|before| before.deputy == principal.deputy);
    let roles = principal.roles.iter().map(Name::as_str);
    let roles =
        Vec::from_iter(roles.filter(|role| is_gained(role, covered, principal) && uses.fills_a_seat(role)));
    if covered.is_none() || !roles.is_empty() {
        let roles = if roles.is_empty() { String::new() } else { format!(" as {}", list(roles)) };
        gains.add(Rank::Role, format!("the seats of {name}{roles}, as their deputy"), &principal.deputy);
    }
}

/// The addresses themselves are erasable text, and stay in the difference of the two documents.
fn sign_in(name: &Name, from: &Side<'_>, to: &Side<'_>, gains: &mut Gains) {
    let (before, Some(contact)) = (from.contacts.get(name), to.contacts.get(name)) else { return };
    let address = |contact: &Contact| contact.email.as_deref().map(str::to_ascii_lowercase);
    if contact.email.is_some() && address(contact) != before.and_then(address) {
        gains.add(Rank::SignIn, format!("sign-in by whoever reads their {} `email`", to.age), [name]);
    }
    if contact.oidc.is_some() && contact.oidc.as_ref() != before.and_then(|before| before.oidc.as_ref()) {
        gains.add(Rank::SignIn, format!("sign-in by whoever has their {} `oidc` account", to.age), [name]);
    }
}

/// What the rules let each held role do.
struct Uses<'a> {
    /// The names of the rules, by the role as they write it.
    rules: BTreeMap<&'a str, BTreeMap<Part, BTreeSet<&'a str>>>,
    /// The ways in which rules write each held role.
    written: BTreeMap<&'a str, Vec<&'a str>>,
}

impl<'a> Uses<'a> {
    fn under(side: &Side<'a>) -> Self {
        let mut uses = Self { rules: BTreeMap::new(), written: BTreeMap::new() };
        for rule in &side.controls.rules {
            for (part, written) in named_by(rule) {
                uses.rules.entry(written).or_default().entry(part).or_default().insert(&rule.name);
            }
        }
        for written in side.roles.written() {
            for role in side.roles.meant_by(written) {
                uses.written.entry(role).or_default().push(written);
            }
        }
        uses
    }

    /// An admin has the seat of a change to the register that no rule takes.
    fn fills_a_seat(&self, role: &str) -> bool {
        role == ADMIN || self.parts_of(role).any(|(part, _)| matches!(part, Part::Seat | Part::Fallback))
    }

    fn parts_of(&self, role: &str) -> impl Iterator<Item = (&Part, &BTreeSet<&'a str>)> {
        self.written.get(role).into_iter().flatten().filter_map(|written| self.rules.get(written)).flatten()
    }

    /// Such as `the role cfo, which approves under "large payment"`.
    fn in_words(&self, role: &str, can_vote: bool) -> String {
        let mut deeds = match role {
            ADMIN => vec!["changes the ledger".into(), "reads everything".into()],
            AUDITOR => vec!["reads everything".into()],
            _ => Vec::new(),
        };
        for (part, rules) in self.parts_of(role).filter(|_| role != AUDITOR) {
            let verb = match part {
                Part::Seat | Part::Fallback if !can_vote => continue,
                Part::Seat => "approves",
                Part::Fallback => "is the fallback",
                Part::Claim => "claims",
                Part::Requester => "asks",
            };
            let names = rules.iter().map(|name| format!("{name:?}"));
            deeds.push(format!("{verb} under {}", some_of(names, MAX_RULES_NAMED)));
        }
        match deeds.is_empty() {
            true => format!("the role {role}"),
            false => format!("the role {role}, which {}", listed(deeds, "and")),
        }
    }
}

//! Who holds each role of the controls, and what the rules let each role do.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::domain::{Controls, Name, Principal, Rule, Seat, Verdict, own_action};

/// What a rule names a role for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Seat,
    Fallback,
    Claim,
    Requester,
}

/// The roles that a rule names, as it writes them. One with several seats comes once for each.
pub fn named_by(rule: &Rule) -> impl Iterator<Item = (Part, &str)> {
    let seats = rule.verdict.seats().iter().flat_map(Seat::roles).map(|role| (Part::Seat, role));
    let fallback = rule.fallback.iter().flat_map(|it| it.role.roles()).map(|role| (Part::Fallback, role));
    let claim = is_claimed(rule).then(|| (Part::Claim, rule.claimed_by.as_str()));
    let requester = rule.requester.iter().map(|role| (Part::Requester, role.as_str()));
    seats.chain(fallback).chain(claim).chain(requester)
}

/// Nobody claims a denied request, or a change to the register.
pub fn is_claimed(rule: &Rule) -> bool {
    rule.verdict != Verdict::Deny && rule.actions.iter().any(|it| it != own_action::PAYEE)
}

pub type Holder<'a> = (&'a Name, &'a Principal);

pub struct Roles<'a> {
    holders: BTreeMap<&'a str, Vec<Holder<'a>>>,
    /// For each role as a rule writes it, the held roles that it stands for. One with a label can stand for many.
    meanings: BTreeMap<&'a str, Vec<&'a str>>,
}

impl<'a> Roles<'a> {
    pub fn of(controls: &'a Controls) -> Self {
        let (mut holders, mut meanings) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for (name, principal) in &controls.principals {
            for role in &principal.roles {
                holders.entry(role.as_str()).or_default().push((name, principal));
            }
        }
        for (_, written) in controls.rules.iter().flat_map(named_by) {
            meanings.entry(written).or_insert_with(|| {
                match Seat::deserialize(StrDeserializer::<Error>::new(written)) {
                    Ok(seat) if seat.has_a_label() => {
                        holders.keys().copied().filter(|it| seat.takes(it)).collect()
                    }
                    _ => Vec::from_iter(holders.contains_key(written).then_some(written)),
                }
            });
        }
        Self { holders, meanings }
    }

    /// Every role that somebody holds.
    pub fn held(&self) -> impl Iterator<Item = &'a str> {
        self.holders.keys().copied()
    }

    /// Every role that a rule names, as it is written there.
    pub fn written(&self) -> impl Iterator<Item = &'a str> {
        self.meanings.keys().copied()
    }

    /// The held roles that a role in a rule stands for.
    pub fn meant_by(&self, written: &str) -> &[&'a str] {
        self.meanings.get(written).map_or(&[], Vec::as_slice)
    }

    pub fn holders(&self, role: &str) -> &[Holder<'a>] {
        self.holders.get(role).map_or(&[], Vec::as_slice)
    }

    /// The holders of a role who can sit in a seat.
    pub fn voters(&self, role: &str) -> impl Iterator<Item = &'a Name> {
        self.holders(role).iter().filter(|(_, holder)| holder.can_vote()).map(|(name, _)| *name)
    }
}

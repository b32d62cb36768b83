//! The payee register. Each version of a payee is the request that made it, and names the one that it replaces.
//!
//! So a change is routed, voted on, explained and erased like any other request. The index finds the version in
//! force by any of its names.

use serde::{Deserialize, Serialize};

use super::index::{Ask, latest};
use super::{Proposal, Pseudonym, Request, RequestId, Spelling, State, Terms, keys};

/// A payee, as the log holds it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Registration {
    /// The version in force when it was proposed, unless the payee is new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<RequestId>,
    /// Its name, and then its aliases.
    pub names: Vec<Spelling>,
    pub accounts: Vec<Spelling>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address: Option<Pseudonym>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub blocked: bool,
}

impl Registration {
    pub fn has_account(&self, key: Pseudonym) -> bool {
        self.accounts.iter().any(|account| account.key() == key)
    }

    /// Why it cannot take effect now, or `None` if it can. A name belongs to one payee.
    pub(super) fn objection(&self, ask: Ask<'_>) -> Option<String> {
        let holder = |(place, name): (usize, &Spelling)| {
            Some((place, latest(keys::registered(name.key()), ask)?.request))
        };
        let holders = Vec::from_iter(self.names.iter().enumerate().filter_map(holder));
        match holders.iter().find(|(_, holder)| Some(*holder) != self.replaces) {
            Some((0, other)) => Some(format!("the register has its name, from request {other}")),
            Some((alias, other)) => {
                Some(format!("the register has its alias no. {alias}, from request {other}"))
            }
            None if holders.is_empty() => self.replaces.map(|_| "the payee has changed since".into()),
            None => None,
        }
    }

    /// Whether it blocks a payee and changes nothing else. Such a change only tightens, and so takes one admin.
    pub(super) fn only_blocks(&self, replaced: Option<&Self>) -> bool {
        self.blocked
            && match replaced {
                Some(old) => *self == Self { replaces: self.replaces, blocked: true, ..old.clone() },
                None => {
                    self.names.len() == 1
                        && *self == Self { names: self.names.clone(), blocked: true, ..Self::default() }
                }
            }
    }

    /// What a block on it stops: each of its names and accounts, in the pseudonyms of both formats.
    pub(super) fn blocked_keys(&self) -> Vec<Pseudonym> {
        self.names.iter().chain(&self.accounts).flat_map(|spelling| spelling.both()).collect()
    }
}

impl Terms {
    pub fn registration(&self) -> Option<&Registration> {
        match &self.proposal {
            Some(Proposal::Payee(registration)) => Some(registration),
            _ => None,
        }
    }

    /// The version of the register that these terms pay, or would replace.
    pub fn registered(&self, ask: Ask<'_>) -> Option<RequestId> {
        match self.registration() {
            Some(registration) => registration.replaces,
            None => Some(latest(keys::registered(self.payee_key()?), ask)?.request),
        }
    }
}

impl Request {
    /// The payee, while this is its version in force.
    pub fn in_the_register(&self) -> Option<&Registration> {
        let is_in_force = self.state == State::Done && self.superseded_by.is_none() && self.erased.is_none();
        self.terms.registration().filter(|_| is_in_force)
    }
}

//! Says who can do something under one set of controls that they cannot under another.
//!
//! A power is told once, with everyone who gets it, so the list grows with the principals plus the rules and not
//! with their product. What is lost is what would be gained by changing back.

mod of_principals;
mod of_releases;
mod of_rules;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Document;
use crate::audit::roles::Roles;
use crate::audit::text::{list, number};
use crate::domain::{Contact, Controls, Name};

/// How many powers a proposal carries each way.
const MAX_IN_SUMMARY: usize = 50;
/// How many principals a proposal names for one power. A part in a rule names no more in a full back-test either.
const MAX_NAMED: usize = 20;

/// The powers that change hands in one direction.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Powers {
    /// How many there are.
    pub count: u64,
    /// Those over the ledger itself and over sign-in come first. A proposal carries the first fifty.
    pub items: Vec<Power>,
}

/// Something that principals can do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Power {
    /// In words, as it follows "gains" or "loses".
    pub what: String,
    /// Who gains it, or loses it.
    pub principals: Vec<Name>,
    /// How many more do, who are not named.
    pub others: u64,
}

impl Powers {
    pub(super) fn abridge(&mut self) {
        self.items.truncate(MAX_IN_SUMMARY);
        for power in &mut self.items {
            power.others += power.principals.len().saturating_sub(MAX_NAMED) as u64;
            power.principals.truncate(MAX_NAMED);
        }
    }

    /// Says how many are not listed, if any are not.
    pub(crate) fn rest(&self) -> Option<String> {
        let rest = self.count.saturating_sub(self.items.len() as u64);
        (rest > 0).then(|| format!("And {} more, which `controls backtest` lists.", number(rest)))
    }
}

impl Power {
    /// Such as `ben, cho and 12 more`.
    pub(crate) fn who(&self) -> String {
        match self.others {
            0 => list(&self.principals),
            others => format!("{} and {} more", list(&self.principals), number(others)),
        }
    }
}

/// One of the two sets of controls.
struct Side<'a> {
    controls: &'a Controls,
    roles: Roles<'a>,
    contacts: BTreeMap<Name, Contact>,
    /// "old" or "new".
    age: &'static str,
}

impl<'a> Side<'a> {
    fn new(Document { controls, source }: &'a Document, age: &'static str) -> Self {
        let contacts = Contact::all_in(source).unwrap_or_default();
        Self { controls, roles: Roles::of(controls), contacts, age }
    }
}

/// What is gained, and what is lost.
pub(super) fn compare(in_force: &Document, proposed: &Document) -> (Powers, Powers) {
    let (old, new) = (Side::new(in_force, "old"), Side::new(proposed, "new"));
    let gained = |from, to| {
        let items =
            [of_principals::gained(from, to), of_releases::gained(from, to), of_rules::gained(from, to)]
                .concat();
        Powers { count: items.len() as u64, items }
    };
    (gained(&old, &new), gained(&new, &old))
}

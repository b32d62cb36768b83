//! The controls: who exists, and what needs whose approval.

mod account;
mod check;
mod columns;
mod contact;
mod parse;
mod patterns;
mod seat;

use std::collections::{BTreeMap, BTreeSet};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{
    Authority, Currency, Flag, Money, Name, OWN_ACTIONS, PublicKey, SignIn, Span, Terms, short_decimals,
};
pub use account::{EntryClass, FileFormat, OwnAccount};
pub use columns::{Columns, Field};
pub use contact::{Binding, Contact};
pub use patterns::{Aspect, Pattern, Patterns};
pub use seat::{Fallback, Seat};

pub const ADMIN: &str = "admin";
pub const AUDITOR: &str = "auditor";
pub const EXECUTOR: &str = "executor";
/// Anyone may submit, so the controls need not say which role does. This is its usual name.
pub const CLERK: &str = "clerk";
/// Nobody holds these three roles: each names someone by their relation to one request.
pub const OWNER: &str = "owner";
pub const SUBJECT: &str = "subject";
pub const REQUESTER: &str = "requester";

/// A controls document as the log holds it. Comments and mail addresses stay in the erasable source text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Controls {
    /// One admin may approve their own changes to the ledger.
    pub solo: bool,
    /// How every voter must have signed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sign_in: Option<SignIn>,
    /// Every vote must be signed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub signed: bool,
    /// The admin who proposes a change to the ledger signs a vote for it too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub proposer_signs: bool,
    pub principals: BTreeMap<Name, Principal>,
    pub rules: Vec<Rule>,
    /// For each base currency, what one unit of each other currency counts as in its limits and windows.
    #[serde(default, deserialize_with = "short_decimals", skip_serializing_if = "BTreeMap::is_empty")]
    pub rates: BTreeMap<Currency, BTreeMap<Currency, Decimal>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub accounts: BTreeMap<Name, OwnAccount>,
}

/// Someone or something that can act in a ledger.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Principal {
    pub kind: Kind,
    pub roles: BTreeSet<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Name>,
    /// Who may stand in, while a delegation is in force.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deputy: Option<Name>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub keys: BTreeSet<PublicKey>,
}

/// What a principal is. Only a person can vote.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// A human being.
    Person,
    /// A program that answers to nobody in particular, such as an executor.
    Service,
    /// A program that acts for its owner.
    Agent,
}

impl Principal {
    pub fn is_auditor(&self) -> bool {
        self.roles.contains(AUDITOR)
    }

    /// An auditor changes nothing, whatever other roles they were given.
    pub fn acts_as(&self, role: &str) -> bool {
        self.roles.contains(role) && !self.is_auditor()
    }

    pub fn can_vote(&self) -> bool {
        self.kind == Kind::Person && !self.is_auditor()
    }

    /// Whether one of their roles fills a seat, for some request.
    pub fn can_take(&self, seat: &Seat) -> bool {
        self.can_vote() && self.roles.iter().any(|role| seat.takes(role.as_str()))
    }

    pub fn reads_everything(&self) -> bool {
        self.is_auditor() || self.roles.contains(ADMIN)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub name: String,
    pub actions: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub when: BTreeMap<String, BTreeSet<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub requester: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub currency: Option<Currency>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub below: Option<Money>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<Window>,
    pub verdict: Verdict,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub use_within: Option<Span>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sign_in: Option<SignIn>,
    pub claimed_by: Name,
    /// The request has any of these.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub flagged: BTreeSet<Flag>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fallback: Option<Fallback>,
    /// A payment that comes back from a file, or from an unknown outcome, needs its votes again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub approves_again: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub patterns: Patterns,
    /// Its votes must be signed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub signed: bool,
}

/// Which running total a rule compares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Window {
    pub span: Span,
    pub per: Per,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Per {
    Payee,
    Requester,
    Account,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Verdict {
    Allow,
    Deny,
    /// The seats are in the order of the stages.
    Vote {
        seats: Vec<Seat>,
        ordered: bool,
    },
}

impl Verdict {
    pub fn seats(&self) -> &[Seat] {
        match self {
            Self::Vote { seats, .. } => seats,
            Self::Allow | Self::Deny => &[],
        }
    }

    /// The verdict for a request with these labels.
    pub(super) fn completed(&self, labels: &BTreeMap<String, String>) -> Self {
        match self {
            Self::Vote { seats, ordered } => Self::Vote {
                seats: seats.iter().map(|seat| seat.completed(labels)).collect(),
                ordered: *ordered,
            },
            other => other.clone(),
        }
    }
}

impl Rule {
    pub fn names_action(&self, action: &str) -> bool {
        let mut families = self.actions.iter().filter_map(|written| written.strip_suffix('*'));
        self.actions.contains(action)
            || (!action.starts_with(OWN_ACTIONS) && families.any(|start| action.starts_with(start)))
    }

    /// The labels that complete its seats and its fallback.
    pub fn labels_needed(&self) -> impl Iterator<Item = &str> {
        let fallback = self.fallback.iter().map(|fallback| &fallback.role);
        self.verdict.seats().iter().chain(fallback).flat_map(Seat::labels)
    }

    /// The first thing but the amount that does not fit.
    pub fn misfit(
        &self,
        authority: &Authority,
        terms: &Terms,
        requester: &Name,
        flags: &BTreeSet<Flag>,
    ) -> Option<Misfit<'_>> {
        if !self.names_action(&terms.action) {
            return Some(Misfit::Action);
        }
        let controls = &authority.controls;
        let lacks_label = |(name, values): &(&String, &BTreeSet<String>)| {
            terms.labels.get(*name).is_none_or(|value| !values.contains(value))
        };
        let lacks_role =
            |role: &&Name| controls.principals.get(requester).is_none_or(|it| !it.roles.contains(*role));
        // Rates are for limits. A rule with none is about its own currency alone.
        let is_foreign = |base: &Currency| match terms.amount {
            Some(money) if self.below.is_some() => controls.convert(money, *base).is_none(),
            money => money.is_none_or(|money| money.currency() != *base),
        };
        let lacks_flags = !self.flagged.is_empty() && self.flagged.is_disjoint(flags);
        (self.when.iter().find(lacks_label).map(|(name, values)| Misfit::Label(name, values)))
            .or_else(|| {
                self.labels_needed().find(|name| !terms.labels.contains_key(*name)).map(Misfit::SeatLabel)
            })
            .or_else(|| self.requester.as_ref().filter(lacks_role).map(Misfit::Requester))
            .or_else(|| self.currency.filter(is_foreign).map(Misfit::Currency))
            .or_else(|| lacks_flags.then_some(Misfit::Flags(&self.flagged)))
            .or_else(|| self.unmatched_key(authority, terms).map(Misfit::Patterns))
    }
}

/// What a rule asks for, and a request lacks.
pub enum Misfit<'a> {
    Action,
    /// A label, with one of these values.
    Label(&'a str, &'a BTreeSet<String>),
    /// A requester with this role.
    Requester(&'a Name),
    Currency(Currency),
    /// The label that completes a seat.
    SeatLabel(&'a str),
    /// One of these flags.
    Flags(&'a BTreeSet<Flag>),
    /// A call that the patterns under this key match.
    Patterns(Aspect),
}

impl Controls {
    /// The people who can approve the ledger's own actions.
    pub fn admins(&self) -> impl Iterator<Item = &Name> {
        self.principals.iter().filter(|(_, p)| p.can_vote() && p.acts_as(ADMIN)).map(|(name, _)| name)
    }

    /// How many admins it takes to change anything.
    pub fn admins_needed(&self) -> usize {
        if self.solo { 1 } else { 2 }
    }

    /// Whether any vote must be signed. If so, delegations and votes on proposals must be too, or they could bypass it.
    pub fn ask_for_signatures(&self) -> bool {
        self.signed || self.rules.iter().any(|rule| rule.signed)
    }

    pub fn holder_of(&self, key: &PublicKey) -> Option<&Name> {
        self.principals.iter().find_map(|(name, principal)| principal.keys.contains(key).then_some(name))
    }

    pub fn signing_admins(&self) -> impl Iterator<Item = &Name> {
        self.admins().filter(|name| !self.principals[*name].keys.is_empty())
    }

    /// How many of the admins who change anything must have a key.
    pub fn signing_admins_needed(&self) -> usize {
        if self.proposer_signs { self.admins_needed() } else { self.ask_for_signatures().into() }
    }

    /// How many more admins can be suspended before nothing can be changed or undone. `None` if that is so already.
    pub fn admins_to_spare(&self, is_suspended: impl Fn(&Name) -> bool) -> Option<usize> {
        self.admins().filter(|name| !is_suspended(name)).count().checked_sub(self.admins_needed())
    }

    pub fn agents_of(&self, owner: &Name) -> impl Iterator<Item = &Name> {
        self.principals
            .iter()
            .filter(move |(_, agent)| agent.owner.as_ref() == Some(owner))
            .map(|(name, _)| name)
    }

    pub fn owner_of(&self, name: &Name) -> Option<&Name> {
        self.principals.get(name)?.owner.as_ref()
    }

    /// Whether the account that the terms name, if they name one, is here and has their currency.
    pub fn can_pay(&self, terms: &Terms) -> bool {
        let currency = terms.amount.map(|money| money.currency());
        terms
            .pay_from
            .iter()
            .all(|name| self.accounts.get(name).is_some_and(|it| Some(it.currency) == currency))
    }

    pub fn deputy_of(&self, name: &Name) -> Option<&Name> {
        self.principals.get(name)?.deputy.as_ref()
    }

    /// Each currency that counts towards a base currency's limits, with its rate. The first is the base itself.
    pub fn rates_into(&self, base: Currency) -> impl Iterator<Item = (Currency, Decimal)> {
        let others = self.rates.get(&base).into_iter().flatten().map(|(currency, rate)| (*currency, *rate));
        [(base, Decimal::ONE)].into_iter().chain(others)
    }

    /// What an amount counts as in a base currency. Nothing is rounded.
    pub fn convert(&self, money: Money, base: Currency) -> Option<Decimal> {
        let (_, rate) = self.rates_into(base).find(|(currency, _)| *currency == money.currency())?;
        Some(money.amount().saturating_mul(rate))
    }
}

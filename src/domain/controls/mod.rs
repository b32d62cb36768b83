//! The controls: who exists, and what needs whose approval.

mod check;
mod contact;
mod parse;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Currency, Money, Name, OWN_ACTIONS, SignIn, Span, Terms};
pub use contact::{Binding, Contact};

pub const ADMIN: &str = "admin";
pub const AUDITOR: &str = "auditor";
pub const EXECUTOR: &str = "executor";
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
    pub principals: BTreeMap<Name, Principal>,
    pub rules: Vec<Rule>,
}

/// Someone or something that can act in a ledger.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Principal {
    pub kind: Kind,
    pub roles: BTreeSet<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Name>,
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
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Verdict {
    Allow,
    Deny,
    /// One role for each seat, in the order of the stages.
    Vote {
        seats: Vec<Name>,
        ordered: bool,
    },
}

impl Verdict {
    pub fn seats(&self) -> &[Name] {
        match self {
            Self::Vote { seats, .. } => seats,
            Self::Allow | Self::Deny => &[],
        }
    }
}

impl Rule {
    pub fn names_action(&self, action: &str) -> bool {
        self.actions.contains(action) || (self.actions.contains("*") && !action.starts_with(OWN_ACTIONS))
    }

    /// The first thing but the amount that does not fit.
    pub fn misfit(&self, terms: &Terms, requester: Option<&Principal>) -> Option<Misfit<'_>> {
        if !self.names_action(&terms.action) {
            return Some(Misfit::Action);
        }
        let lacks_label = |(name, values): &(&String, &BTreeSet<String>)| {
            terms.labels.get(*name).is_none_or(|value| !values.contains(value))
        };
        let lacks_role = |role: &&Name| requester.is_none_or(|requester| !requester.roles.contains(*role));
        let is_foreign = |currency: &Currency| terms.amount.is_none_or(|money| money.currency() != *currency);
        (self.when.iter().find(lacks_label).map(|(name, values)| Misfit::Label(name, values)))
            .or_else(|| self.requester.as_ref().filter(lacks_role).map(Misfit::Requester))
            .or_else(|| self.currency.filter(is_foreign).map(Misfit::Currency))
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

    pub fn agents_of(&self, owner: &Name) -> impl Iterator<Item = &Name> {
        self.principals
            .iter()
            .filter(move |(_, agent)| agent.owner.as_ref() == Some(owner))
            .map(|(name, _)| name)
    }

    pub fn owner_of(&self, name: &Name) -> Option<&Name> {
        self.principals.get(name)?.owner.as_ref()
    }
}

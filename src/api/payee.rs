//! The payee register, as callers read and change it.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::domain::{Name, RequestId, Timestamp, own_action};
use crate::evidence::PayeeText;

/// What the name of a run of changes to the register starts with. So a change of bank details cannot be slipped into a
/// payment run, and approved with it.
pub const PAYEE_RUNS: &str = "payees-";
/// The most aliases that a payee has, and the most accounts.
pub const MAX_OF_EACH: usize = 32;

/// A payee, as the register has it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Payee {
    /// Its name.
    pub name: String,
    /// Its other names. Payments under any of them are to one payee.
    pub aliases: Vec<String>,
    /// Its approved accounts. If there is just one, a payment may leave it out.
    pub accounts: Vec<String>,
    /// Its postal address.
    pub address: Option<String>,
    /// Whether payments to its names and accounts are rejected.
    pub blocked: bool,
    /// The request that made this version.
    pub request_id: RequestId,
    /// The request that made the version before it.
    pub replaces: Option<RequestId>,
    /// Who made this version.
    pub requested_by: Name,
    /// Who approved it.
    pub approved_by: Vec<Name>,
    /// When it came into force.
    pub since: Timestamp,
}

/// A new payee, or what changes about one that is registered. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct PayeeChange {
    /// Its name, or any of those that it has in the register.
    pub(crate) name: String,
    /// A new name. The old one becomes an alias.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rename: Option<String>,
    /// All of its other names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) aliases: Option<Vec<String>>,
    /// All of its accounts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) accounts: Option<Vec<String>>,
    /// Its postal address. An empty one takes it away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) address: Option<String>,
    /// An admin's block takes effect at once, if nothing else changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) blocked: Option<bool>,
    /// The run that the request belongs to, as when a supplier list is loaded. Its name starts with `payees-`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) run: Option<String>,
}

impl PayeeChange {
    /// For the payee with this name or alias.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Gives it a new name. The old one becomes an alias.
    #[must_use]
    pub fn rename(self, name: impl Into<String>) -> Self {
        Self { rename: Some(name.into()), ..self }
    }

    /// All of its other names.
    #[must_use]
    pub fn aliases(self, aliases: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { aliases: Some(aliases.into_iter().map(Into::into).collect()), ..self }
    }

    /// All of its accounts.
    #[must_use]
    pub fn accounts(self, accounts: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { accounts: Some(accounts.into_iter().map(Into::into).collect()), ..self }
    }

    /// Its postal address. An empty one takes it away.
    #[must_use]
    pub fn address(self, address: impl Into<String>) -> Self {
        Self { address: Some(address.into()), ..self }
    }

    /// Blocks it, or lifts its block. An admin's block takes effect at once, if nothing else changes.
    #[must_use]
    pub fn blocked(self, blocked: bool) -> Self {
        Self { blocked: Some(blocked), ..self }
    }

    /// The run that the request belongs to. Its name starts with `payees-`.
    #[must_use]
    pub fn run(self, run: impl Into<String>) -> Self {
        Self { run: Some(run.into()), ..self }
    }
}

impl Request {
    /// For a change to the register, the payee that it proposes. Only the ledger writes such a payload.
    pub(crate) fn proposed_payee(&self) -> Option<PayeeText> {
        self.payload.as_ref().filter(|_| self.action == own_action::PAYEE)?.decode().ok()
    }
}

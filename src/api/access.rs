//! Who a caller is, the controls that they act under, and their tokens.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::domain::{CredentialId, CredentialSource, Kind, Name, Timestamp, Version};

/// Who a session is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Identity {
    /// The ledger's name.
    pub ledger: String,
    /// The key that it was made with, which checks its evidence. An auditor should get this from its owner, not from a server.
    pub verifier_key: String,
    /// The principal's name.
    pub name: Name,
    /// What the principal is.
    pub kind: Kind,
    /// The roles that it holds.
    pub roles: Vec<Name>,
    /// The public name of the token in use.
    pub credential: Option<CredentialId>,
}

impl Identity {
    /// What tells its ledger from every other. It is the key's name, and stays when the key is replaced.
    pub(crate) fn origin(&self) -> &str {
        self.verifier_key.split('+').next().unwrap_or_default()
    }
}

/// The controls of this moment, and the measures that stand beside them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ControlsInForce {
    /// 1 for the first controls, and one more for each change.
    pub version: Version,
    /// The TOML document, as it was written.
    pub controls: String,
    /// Whether all claims are refused.
    pub frozen: bool,
    /// Who is suspended.
    pub suspended: Vec<Name>,
}

/// A token that is in force. The secret itself is kept nowhere.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TokenRecord {
    /// Its public name, which events carry.
    pub id: CredentialId,
    /// Whose it is.
    pub principal: Name,
    /// How it came to be.
    pub source: CredentialSource,
    /// When.
    pub issued_at: Timestamp,
}

/// A secret that stands for one principal of one ledger. It is shown once, when it is made.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Token(pub(crate) String);

impl Token {
    /// The secret itself.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

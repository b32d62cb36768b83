//! A person who is to be added to the controls.

use serde::{Deserialize, Serialize};

use crate::domain::Name;

/// A person to add to the controls, with [`ControlsInForce::with_colleague`](crate::ControlsInForce::with_colleague).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Colleague {
    /// It is theirs for good: a name is never reused.
    pub name: Name,
    /// What they may do.
    #[serde(default)]
    pub roles: Vec<Name>,
    /// Where their mail goes. Whoever reads that mailbox may be able to sign in as them.
    pub email: Option<String>,
    /// Who may stand in for them.
    pub deputy: Option<Name>,
    /// Why they are added.
    pub reason: Option<String>,
}

impl Colleague {
    /// With no address and no deputy.
    pub fn new(name: Name, roles: impl IntoIterator<Item = Name>) -> Self {
        Self { name, roles: roles.into_iter().collect(), email: None, deputy: None, reason: None }
    }
}

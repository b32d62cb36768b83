//! Events as callers get them.

use serde::{Deserialize, Serialize};

use crate::domain::{CredentialId, Name, Position, SignIn, State, Timestamp, Version};
use crate::evidence::{Content, Json};

/// One entry of the log, with its free text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Event {
    /// Its place in the ledger.
    pub position: Position,
    /// `request:ID`, `ledger`, or a stream of its own for a refusal, a comment, a grant or a record of a file.
    pub stream: String,
    /// Its place in its stream.
    pub version: Version,
    /// What happened, such as `submitted`, `voted` or `refused`.
    #[serde(rename = "type")]
    pub kind: String,
    /// When.
    pub at: Timestamp,
    /// Who did it. Nobody, for the ledger's own acts.
    pub actor: Option<Name>,
    /// The token that they used.
    pub credential: Option<CredentialId>,
    /// How they signed in, if they used the web pages.
    pub sign_in: Option<SignIn>,
    /// In a request's stream, the state that it left the request in.
    pub state: Option<State>,
    /// For a refusal, its code.
    pub code: Option<String>,
    /// What the log holds about it, which depends on its type.
    pub data: Json,
    /// The free text that came with it.
    pub content: Option<Json>,
}

impl Event {
    /// The words of a comment, or the reason that was given with another event, unless they were erased.
    pub fn reason(&self) -> Option<String> {
        self.content.as_ref()?.decode::<Content>().ok()?.reason
    }
}

/// All that has happened to a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct History {
    /// Its stream, in order.
    pub events: Vec<Event>,
    /// The commands on it that were refused, in order: the latest thousand. The feed has them all.
    pub refusals: Vec<Event>,
    /// The latest thousand comments on it, in order. The words of each are the `reason` in its content.
    #[serde(default)]
    pub comments: Vec<Event>,
}

//! The states of a request, and the moves between them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::ParseError;

/// Where a request stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum State {
    /// Waits for votes.
    Pending,
    /// May be claimed.
    Approved,
    /// Claimed: an attempt is under way.
    Executing,
    /// The last attempt certainly had no effect, so it may be claimed again.
    Retryable,
    /// Nobody knows whether the last attempt had its effect. It is not released again until somebody does.
    ReconciliationRequired,
    /// Carried out.
    Done,
    /// An attempt failed for good.
    Failed,
    /// Turned down, by a person or by the controls.
    Rejected,
    /// Its deadline passed, or an admin expired it.
    Expired,
    /// Taken back by its requester.
    Withdrawn,
}

impl State {
    /// Every state, open ones first.
    pub const ALL: &[Self] = &[
        Self::Pending,
        Self::Approved,
        Self::Executing,
        Self::Retryable,
        Self::ReconciliationRequired,
        Self::Done,
        Self::Failed,
        Self::Rejected,
        Self::Expired,
        Self::Withdrawn,
    ];

    /// The state table. Each command may make only some of these moves, and none may make another.
    pub(crate) fn can_become(self, to: Self) -> bool {
        use State::*;
        match self {
            Pending => matches!(to, Approved | Rejected | Expired | Withdrawn | Done),
            Approved | Retryable => {
                matches!(
                    to,
                    Executing | Rejected | Expired | Withdrawn | Pending | ReconciliationRequired | Done
                )
            }
            Executing => matches!(to, Done | Retryable | Failed | ReconciliationRequired),
            ReconciliationRequired => matches!(to, Done | Retryable | Failed),
            Done | Failed | Rejected | Expired | Withdrawn => false,
        }
    }

    /// Whether nothing more can happen to the request.
    pub fn has_ended(self) -> bool {
        self == Self::Done || self.is_void()
    }

    /// Whether the request may be claimed.
    pub fn is_claimable(self) -> bool {
        matches!(self, Self::Approved | Self::Retryable)
    }

    /// Whether the request ended without being carried out.
    pub fn is_void(self) -> bool {
        matches!(self, Self::Failed | Self::Rejected | Self::Expired | Self::Withdrawn)
    }

    /// Whether the request has not ended and is in no executor's hands.
    pub(crate) fn is_unclaimed(self) -> bool {
        self == Self::Pending || self.is_claimable()
    }

    /// The name that JSON and SQL use.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::Approved => "approved",
            Self::Executing => "executing",
            Self::Retryable => "retryable",
            Self::ReconciliationRequired => "reconciliation_required",
            Self::Done => "done",
            Self::Failed => "failed",
            Self::Rejected => "rejected",
            Self::Expired => "expired",
            Self::Withdrawn => "withdrawn",
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for State {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL.iter().copied().find(|state| state.as_str() == text).ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|state| state.as_str()).collect();
            ParseError::new(text, &format!("is not a state: use one of {}", names.join(", ")))
        })
    }
}

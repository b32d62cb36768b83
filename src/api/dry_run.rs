//! What would come of a submission.

use serde::{Deserialize, Serialize};

use super::{Fallback, Rejection};
use crate::domain::{Flag, Name, State, Warning};

/// Who would have to approve a request, if it were submitted now.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct DryRun {
    /// `pending`; or `approved` or `rejected`, with no vote.
    pub state: State,
    /// The name of the rule that would route it.
    pub rule: Option<String>,
    /// Why it would be rejected.
    pub resolution_reason: Option<String>,
    /// The role of each seat.
    pub seats: Vec<String>,
    /// Whether the seats vote in that order.
    pub ordered: bool,
    /// Who may fill a seat that stays open.
    pub fallback: Option<Fallback>,
    /// The people who would have a seat, deputies included.
    pub could_approve: Vec<Name>,
    /// Says so, if nobody could fill one of the seats.
    pub stuck: Option<String>,
    /// The account that it would pay, which may be the register's.
    pub account: Option<String>,
    /// Its flags, warnings included.
    pub flags: Vec<Flag>,
    /// Its warnings.
    pub warnings: Vec<Warning>,
    /// What is behind the flag `rejected_before`.
    pub earlier_rejection: Option<Rejection>,
}

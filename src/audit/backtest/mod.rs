//! What other controls would change: for the requests so far, for those that are open, and for each principal.
//!
//! - A `window` adds up what stood at each request's own time, even if no rule had a window then. A request that would
//!   have been denied leaves the totals. One that would not have been denied joins them, and stays.
//! - People are taken to have acted as they did: what was withdrawn or rejected by hand still was. Flags and blocks
//!   stay as recorded.
//! - A payment that the first release took has no flags but its warnings. If a rule for its action has `flagged`, it
//!   counts in `unscreened`.
//! - Seats are compared by role. `claimed_by`, `use_within` and who holds a role make no difference, unless a seat from
//!   a label has nobody.
//! - Our accounts are taken to be as they were, and a payment that was sent back counts once. An open request whose
//!   `pay_from` the file drops is set back.
//! - A requester whom the file leaves out keeps the roles that rules ask of a requester.
//!
//! A rule that takes more requests or asks less gives "a wider say", though no request has met it: a higher limit, a
//! shorter window, a lower rate, a dropped condition, fewer seats, an earlier fallback. Rules are compared by name, and
//! one at a time. What follows from their order, or from the requests of a rule that is gone, shows only in the
//! requests so far and in the diff.

mod comparison;
mod powers;
mod shifts;
mod trial;
mod voided;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use powers::{Power, Powers};
pub use shifts::{Demand, Effect, Shift, ShiftCount, ShiftedRequest};
pub use voided::{Voided, VoidedRequest};

use super::replay::{Log, ReplayError};
use super::text::{count, number, tally, time};
use crate::domain::{Controls, Position, Timestamp, Version};
use comparison::Comparison;

const MAX_LISTED: usize = 10_000;
/// How many shifts, and how many requests of each list, a proposal carries.
const MAX_IN_SUMMARY: usize = 10;

/// What other controls would change, compared with those in force. It holds no free text, so no erasure
/// concerns it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Backtest {
    /// How many events were replayed.
    pub events: u64,
    /// How many requests they hold. Of the ledger's own, only changes to the payee register count.
    pub tested: u64,
    /// How many would have needed more approvals, or been denied.
    pub more: u64,
    /// How many would have needed fewer, or not been denied.
    pub fewer: u64,
    /// How many would have needed as many, from other roles, in another order, after another sign-in or with
    /// another fallback.
    pub other: u64,
    /// The ways in which they differ: those to fewer approvals first, and then the commonest.
    pub shifts: Vec<ShiftCount>,
    /// The requests that differ, in order: the latest ten thousand at most.
    pub requests: Vec<ShiftedRequest>,
    /// The version that was in force. A proposal of the first release has none, and none of the fields below.
    #[serde(default)]
    pub compared_with: Option<Version>,
    /// How many of the tested payments are older than flags, and so may have missed a rule with `flagged`.
    #[serde(default)]
    pub unscreened: u64,
    /// The open requests that would lose an approval or a vote, or be rejected.
    #[serde(default)]
    pub voided: Voided,
    /// Who would be able to do what they cannot now.
    #[serde(default)]
    pub gains: Powers,
    /// Who would no longer be able to do what they can now.
    #[serde(default)]
    pub losses: Powers,
    /// What the other controls say that will not do what it seems to.
    #[serde(default)]
    pub warnings: Vec<String>,
    /// Where it starts, unless it covers the whole log.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub horizon: Option<Horizon>,
}

/// The first event of a back-test that leaves earlier history out. Running totals lack most of what came before.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Horizon {
    /// Its position.
    pub position: Position,
    /// Its time.
    pub at: Timestamp,
    /// Whether every older request that is still open was reviewed all the same.
    pub has_all_open_requests: bool,
}

/// Controls with their text, which alone says how people sign in.
pub(crate) struct Document {
    pub controls: Arc<Controls>,
    pub source: String,
}

/// What a back-test is asked.
pub(crate) struct Question {
    pub in_force: Document,
    pub version_in_force: Version,
    pub proposed: Document,
    /// When the proposed controls would come into force.
    pub now: Timestamp,
    /// Older requests are reviewed, and not tested.
    pub horizon: Option<Horizon>,
}

impl Backtest {
    /// Routes each request of a log under both sets of controls, and reviews those that are still open.
    pub(crate) fn run(log: Log, question: &Question) -> Result<Self, ReplayError> {
        let (mut comparison, events) = (Comparison::new(question), log.events());
        for entry in log {
            comparison.take(entry?)?;
        }
        let (gains, losses) = powers::compare(&question.in_force, &question.proposed);
        Ok(Self {
            events,
            compared_with: Some(question.version_in_force),
            horizon: question.horizon,
            gains,
            losses,
            warnings: super::lint::warnings(&question.proposed.controls),
            ..comparison.finish()?
        })
    }

    /// All of the counts, with the start or the end of each list.
    pub(crate) fn abridged(mut self) -> Self {
        self.shifts.truncate(MAX_IN_SUMMARY);
        self.requests.drain(..self.requests.len().saturating_sub(MAX_IN_SUMMARY));
        self.voided.requests.truncate(MAX_IN_SUMMARY);
        self.gains.abridge();
        self.losses.abridge();
        self
    }

    /// How many requests would have been treated otherwise.
    pub(crate) fn differing(&self) -> u64 {
        self.more + self.fewer + self.other
    }

    /// What a reader must know of what it leaves out.
    pub(crate) fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        if self.compared_with.is_none() {
            let caveat = "An earlier release made this back-test. It compares with the controls of each request's \
                          moment, and does not say which approvals would be void or who would gain a power.";
            caveats.push(caveat.into());
        }
        if let Some(Horizon { at, has_all_open_requests, .. }) = self.horizon {
            caveats.push(format!(
                "It leaves out what was asked before {}, from running totals too, so what it says of a rule with a \
                 window may be wrong either way. `controls backtest` reads all of history.",
                time(at)
            ));
            let more =
                "Not all of the older open requests were looked at, so more may be set back than is shown.";
            caveats.extend((!has_all_open_requests).then(|| more.into()));
        }
        if self.unscreened > 0 {
            caveats.push(format!(
                "The ledger had no flags but its warnings at the time of {}, so a rule with `flagged` would \
                 have taken more than is shown.",
                count(self.unscreened, "payment")
            ));
        }
        let unlisted = self.differing().saturating_sub(self.shifts.iter().map(|shift| shift.count).sum());
        if unlisted > 0 {
            caveats.push(format!("The ways listed leave out {} of those that differ.", number(unlisted)));
        }
        caveats
    }
}

/// The counts, in up to three sentences.
impl fmt::Display for Backtest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tested, more, fewer, other, voided, gains, losses, .. } = self;
        let reach = self.horizon.map_or("so far".into(), |horizon| format!("since {}", time(horizon.at)));
        write!(f, "Of {} {reach}, ", count(*tested, "request"))?;
        match (more, fewer, other) {
            (0, 0, 0) => f.write_str("none would have needed other approvals.")?,
            _ => write!(f, "{more} would have needed more approvals, {fewer} fewer and {other} other ones.")?,
        }
        if voided.count > 0 {
            write!(f, " It would set back {}.", tally(voided.count, "open request", &voided.totals))?;
        }
        match (gains.count, losses.count) {
            (0, 0) => Ok(()),
            (gains, 0) => write!(f, " It would give {}.", count(gains, "power")),
            (0, losses) => write!(f, " It would take {} away.", count(losses, "power")),
            (gains, losses) => {
                write!(f, " It would give {}, and take {} away.", count(gains, "power"), number(losses))
            }
        }
    }
}

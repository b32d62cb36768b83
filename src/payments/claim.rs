//! A claim on a request exactly as it was listed, which can be sent again until its answer is known.

use serde::Deserialize;
use uuid::Uuid;

use crate::api::{Claim, Command, Request};
use crate::domain::{AttemptId, Digest, Refusal, RequestId, State, Version, own_action};

#[derive(Debug, Clone, Copy, Deserialize)]
pub struct PlannedClaim {
    pub id: RequestId,
    version: Version,
    digest: Digest,
    /// The number of the attempt that it starts, if it wins.
    attempt: usize,
}

impl PlannedClaim {
    pub fn on(listed: &Request) -> Self {
        let attempt = 1 + listed.attempt.as_ref().map_or(0, |attempt| attempt.number);
        Self { id: listed.id, version: listed.version, digest: listed.digest, attempt }
    }

    /// Only whoever holds the nonce can have this claim replayed. For anyone else it is a lost race.
    pub fn command(&self, claim: Claim, nonce: Uuid) -> Command {
        Command::claim((self.id, self.version), claim.digest(self.digest)).idempotency_key(self.key(nonce))
    }

    pub fn key(&self, nonce: Uuid) -> String {
        format!("claim:{nonce}:{}", self.id)
    }

    /// The attempt that this claim started, if nobody has settled it. A replay gives the request as it is
    /// now, which may be in somebody else's hands.
    pub fn open_attempt(&self, answer: &Request) -> Option<AttemptId> {
        let is_open = matches!(answer.state, State::Executing | State::ReconciliationRequired);
        let attempt = answer.attempt.as_ref().filter(|attempt| is_open && attempt.number == self.attempt)?;
        Some(attempt.id)
    }

    /// Whether the answer to this claim lets the claimant act, provided that it has not acted already.
    pub fn is_licensed_by(&self, answer: &Request) -> bool {
        answer.state == State::Executing && self.open_attempt(answer).is_some()
    }
}

/// Whether a claim was refused because the request has moved on since it was listed.
pub fn is_lost_race(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::Transition(_)
            | Refusal::DigestMismatch
            | Refusal::NotFound
            | Refusal::NotDue
            | Refusal::Held
    )
}

/// Every refused claim is an event, so none is made that the listing shows to be hopeless.
pub fn ensure_not_frozen(listed: &Request) -> Result<(), Refusal> {
    let is_frozen = listed.waiting_for.iter().any(|what| what == own_action::UNFREEZE);
    if is_frozen { Err(Refusal::Frozen) } else { Ok(()) }
}

//! Acts that go on record without being a request: tightening who may act, tokens, grants, and records of files.

use serde::{Deserialize, Serialize};

use crate::domain::{
    AdminCommand, Cover, CredentialId, Digest, FileKind, Intent, Name, Position, PublicKey, Record,
    Signature, Timestamp,
};
use crate::evidence::Json;

/// Something that one principal puts on record, with effect at once.
#[derive(Debug, Clone)]
pub struct Act {
    pub(crate) body: Body,
    pub(crate) idempotency_key: Option<String>,
}

/// What an idempotency key's fingerprint covers.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Body {
    pub(crate) intent: Intent,
    pub(crate) reason: Option<String>,
    pub(crate) details: Option<Json>,
}

/// An act that is on record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Recorded {
    /// The position of its event.
    pub position: Position,
    /// The idempotency key had been used for this very act, so nothing new happened.
    pub replayed: bool,
}

impl Act {
    fn new(intent: Intent, details: Option<Json>) -> Self {
        Self { body: Body { intent, reason: None, details }, idempotency_key: None }
    }

    /// Shuts a principal out, and stops their votes from counting. It takes one admin.
    pub fn suspend(principal: Name) -> Self {
        Self::new(Intent::Admin(AdminCommand::Suspend { principal }), None)
    }

    /// Refuses every claim from now on. It takes one admin.
    pub fn freeze() -> Self {
        Self::new(Intent::Admin(AdminCommand::Freeze), None)
    }

    /// Ends a token. It takes its principal, or one admin.
    pub fn revoke_token(credential: CredentialId) -> Self {
        Self::new(Intent::Admin(AdminCommand::Revoke { credential }), None)
    }

    /// Lets the deputy whom the controls name vote for a principal, from one instant until just before another. It
    /// takes that principal or one admin, and replaces any earlier delegation of theirs.
    pub fn delegate(principal: Name, from: Timestamp, until: Timestamp) -> Self {
        Self::new(Intent::Admin(AdminCommand::Delegate { principal, from, until, signature: None }), None)
    }

    /// Gives a delegation its signature.
    pub(crate) fn signed(mut self, with: Option<Signature>) -> Self {
        if let Intent::Admin(AdminCommand::Delegate { signature, .. }) = &mut self.body.intent {
            *signature = with.map(Box::new);
        }
        self
    }

    /// Asks the admins to put a key of the caller's in the controls.
    pub(crate) fn offer_key(key: PublicKey) -> Self {
        Self::new(Intent::Record(Record::Key { key }), None)
    }

    /// Ends a principal's delegation. The votes that their deputy has cast stand.
    pub fn end_delegation(principal: Name) -> Self {
        Self::new(Intent::Admin(AdminCommand::EndDelegation { principal }), None)
    }

    /// Lets your agent run these commands without asking you.
    pub fn grant(cover: Cover) -> Self {
        Self::new(Intent::Grant(cover), None)
    }

    /// Ends a grant of yours, and any other of its kind for the same pattern keys. What passed under it and
    /// is not yet claimed needs your vote after all.
    pub fn revoke_grant(cover: Cover) -> Self {
        Self::new(Intent::RevokeGrant(cover), None)
    }

    /// Says which file a payment run came from. The details are such things as its name and totals.
    pub fn record_run(run: impl Into<String>, sha256: Digest, details: Json) -> Self {
        Self::record(Record::Run { run: run.into(), sha256 }, details)
    }

    /// Says what came of comparing a bank statement with the ledger. It takes an admin.
    pub fn record_statement(sha256: Digest, details: Json) -> Self {
        Self::record(Record::Statement { sha256 }, details)
    }

    /// Saves the answers for one source's files under a name. Those for statements take an admin.
    pub fn save_profile(kind: FileKind, name: impl Into<String>, profile: Json) -> Self {
        Self::record(Record::Profile { kind, name: name.into() }, profile)
    }

    pub(crate) fn record(record: Record, details: Json) -> Self {
        Self::new(Intent::Record(record), Some(details))
    }

    /// Says why.
    #[must_use]
    pub fn reason(mut self, reason: impl Into<String>) -> Self {
        self.body.reason = Some(reason.into());
        self
    }

    /// Makes it safe to send again: the same act under the same key has no second effect.
    #[must_use]
    pub fn idempotency_key(self, key: impl Into<String>) -> Self {
        Self { idempotency_key: Some(key.into()), ..self }
    }
}

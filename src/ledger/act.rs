//! Acts that go on record without being a request: tightening who may act, tokens, grants, and records of files.

use serde::{Deserialize, Serialize};

use super::{
    Error, Session, Token,
    order::{Order, idempotency},
    session::only,
    split::ensure_name,
    token,
};
use crate::{
    domain::{Cover, CredentialId, Digest, Intent, Measure, Name, Position, Record, RequestId},
    evidence::{Content, Json},
};

/// Something that one principal puts on record, with effect at once.
#[derive(Debug, Clone)]
pub struct Act {
    body: Body,
    idempotency_key: Option<String>,
}

/// What an idempotency key's fingerprint covers.
#[derive(Debug, Clone, Serialize)]
struct Body {
    intent: Intent,
    reason: Option<String>,
    details: Option<Json>,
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
        Self::new(Intent::Measure(Measure::Suspend { principal }), None)
    }

    /// Refuses every claim from now on. It takes one admin.
    pub fn freeze() -> Self {
        Self::new(Intent::Measure(Measure::Freeze), None)
    }

    /// Ends a token. It takes its principal, or one admin.
    pub fn revoke_token(credential: CredentialId) -> Self {
        Self::new(Intent::Measure(Measure::Revoke { credential }), None)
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
        Self::new(Intent::Record(Record::Run { run: run.into(), sha256 }), Some(details))
    }

    /// Says what came of comparing a bank statement with the ledger. It takes an admin.
    pub fn record_statement(sha256: Digest, details: Json) -> Self {
        Self::new(Intent::Record(Record::Statement { sha256 }), Some(details))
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

impl Session {
    /// Puts an act on record.
    pub async fn act(&self, act: Act) -> Result<Recorded, Error> {
        self.authority().await?;
        let Act { body, idempotency_key } = act;
        match &body.intent {
            Intent::Record(Record::Run { run, .. }) => ensure_name("run", run)?,
            Intent::Grant(Cover::SkipAll { session }) | Intent::RevokeGrant(Cover::SkipAll { session }) => {
                ensure_name("session", session)?
            }
            _ => {}
        }
        let idempotency = idempotency(idempotency_key, &body, &self.caller, &self.ledger.context().pepper)?;
        let content = Content { reason: body.reason, payload: body.details, ..Content::default() };
        let mut order = Order::new(Some(&self.caller), body.intent, content).ensure_fits()?;
        order.command.idempotency = idempotency;
        let done = only(self.ledger.commit(vec![order]).await?)?;
        Ok(Recorded { position: done.position.unwrap_or_default(), replayed: done.replayed })
    }

    /// Exchanges the token or enrolment code that opened this session for a new token. The old one, and so
    /// this session, stops working.
    pub async fn rotate_token(&self) -> Result<Token, Error> {
        self.issue(|credential| Measure::Rotate { credential }).await
    }

    /// Takes the one-time code that your approved [`Proposal::token`](super::Proposal::token) granted. Its
    /// principal has seven days to exchange it for a token.
    pub async fn collect_enrolment_code(&self, request: RequestId) -> Result<Token, Error> {
        self.issue(|credential| Measure::Collect { request, credential }).await
    }

    async fn issue(&self, measure: impl FnOnce(CredentialId) -> Measure) -> Result<Token, Error> {
        let minted = token::mint(self.ledger.name());
        let mut order =
            Order::new(Some(&self.caller), Intent::Measure(measure(minted.id)), Content::default());
        order.tokens.push((minted.id, minted.hash));
        only(self.ledger.commit(vec![order]).await?)?;
        Ok(minted.token)
    }
}

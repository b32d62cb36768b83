//! Puts acts on record, and issues tokens.

use super::prepare::{Prepared, idempotency};
use super::split::{ensure_name, ensure_storable};
use crate::api::{Act, Recorded, Token};
use crate::domain::{AdminCommand, Cover, CredentialId, Intent, Record, RequestId};
use crate::evidence::{Content, Json};
use crate::ledger::auth::token;
use crate::ledger::{Error, Session};

/// Room for some hundreds of headers. The upload page reads every profile.
const MAX_PROFILE_BYTES: usize = 32 << 10;

impl Session {
    /// Puts an act on record.
    pub async fn act(&self, act: Act) -> Result<Recorded, Error> {
        self.authority().await?;
        let (unsigned, Act { body, idempotency_key }) = (act.clone().signed(None).body, act);
        match &body.intent {
            Intent::Record(Record::Run { run, .. }) => ensure_name("run", run)?,
            Intent::Record(Record::Profile { name, .. }) => {
                ensure_name("name", name)?;
                ensure_storable("profile", body.details.as_ref().map_or("", Json::as_str), MAX_PROFILE_BYTES)?
            }
            Intent::Grant(Cover::SkipAll { session }) | Intent::RevokeGrant(Cover::SkipAll { session }) => {
                ensure_name("session", session)?
            }
            _ => {}
        }
        let idempotency =
            idempotency(idempotency_key, &unsigned, &self.caller, &self.ledger.context().pepper)?;
        let content = Content { reason: body.reason, payload: body.details, ..Content::default() };
        let mut prepared = Prepared::new(Some(&self.caller), body.intent, content).ensure_fits()?;
        prepared.command.idempotency = idempotency;
        let applied = self.ledger.commit_one(prepared).await?;
        Ok(Recorded { position: applied.position.unwrap_or_default(), replayed: applied.replayed })
    }

    /// Exchanges the token or enrolment code that opened this session for a new token. The old one, and so
    /// this session, stops working.
    pub async fn rotate_token(&self) -> Result<Token, Error> {
        self.issue(|credential| AdminCommand::Rotate { credential }).await
    }

    /// Takes the one-time code that your approved [`Proposal::token`](crate::Proposal::token) granted. Its
    /// principal has seven days to exchange it for a token.
    pub async fn collect_enrolment_code(&self, request: RequestId) -> Result<Token, Error> {
        self.issue(|credential| AdminCommand::Collect { request, credential }).await
    }

    pub(super) async fn issue(
        &self,
        command: impl FnOnce(CredentialId) -> AdminCommand,
    ) -> Result<Token, Error> {
        self.put_on_record(token::mint(self.ledger.name()), command).await
    }

    pub(super) async fn put_on_record(
        &self,
        minted: token::Minted,
        command: impl FnOnce(CredentialId) -> AdminCommand,
    ) -> Result<Token, Error> {
        let mut prepared =
            Prepared::new(Some(&self.caller), Intent::Admin(command(minted.id)), Content::default());
        prepared.tokens.push((minted.id, minted.hash));
        self.ledger.commit_one(prepared).await?;
        Ok(minted.token)
    }
}

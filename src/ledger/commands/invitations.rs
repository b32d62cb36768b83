//! Invites people, and lets them in.

use crate::api::Token;
use crate::domain::{AdminCommand, Kind, NOT_A_HALF, Name, Refusal};
use crate::ledger::auth::token::{self, Invitation, Minted};
use crate::ledger::{Error, Session};
use crate::store::ledgers;

impl Session {
    /// Makes your half of an invitation, for a person who has no token or has lost it. Give it to them and to nobody
    /// else. They have seven days to [`join`](Self::join) with it and another admin's half.
    pub async fn invite(&self, principal: Name) -> Result<Token, Error> {
        self.issue(|credential| AdminCommand::Invite { principal, credential }).await
    }

    /// Exchanges the half of an invitation that opened this session, and the other half, for a token. Every earlier
    /// token of that person's stops working. Under `solo` one half is enough, and so is an enrolment code.
    pub async fn join(&self, other_half: Option<&str>) -> Result<Token, Error> {
        self.join_as(token::mint(self.ledger.name()), other_half).await
    }

    pub(crate) async fn join_as(&self, minted: Minted, other_half: Option<&str>) -> Result<Token, Error> {
        if self.invitation().await? == Invitation::Whole {
            return self.put_on_record(minted, |credential| AdminCommand::Rotate { credential }).await;
        }
        let other_half = match other_half {
            Some(half) => {
                let known = ledgers::credential(self.ledger.sql(), token::hash(token::code_in(half))).await?;
                Some(known.ok_or_else(|| Refusal::invalid("other_half", NOT_A_HALF))?)
            }
            None => None,
        };
        self.put_on_record(minted, |credential| AdminCommand::Join { other_half, credential }).await
    }

    /// What opened this session, if that is a person's code that can still be used. Looking does not use it up.
    pub(crate) async fn invitation(&self) -> Result<Invitation, Error> {
        let (authority, now) = (self.ledger.authority().await?, self.ledger.now());
        let is_a_person = authority.active(self.name()).is_some_and(|them| them.kind == Kind::Person);
        let held = self.caller.credential.and_then(|id| authority.credentials.get(&id));
        match held.filter(|held| is_a_person && held.is_unused_code(now)).map(|held| &held.invited_by) {
            Some(None) => Ok(Invitation::Whole),
            Some(Some(admin)) if authority.may_invite(admin) => {
                Ok(Invitation::Half { from: admin.clone(), is_enough: authority.controls.solo })
            }
            _ => Err(Refusal::Unauthenticated.into()),
        }
    }
}

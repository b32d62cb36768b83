//! Who may use the web pages. Every way in makes a one-time link, and using the link makes a session.
//!
//! Nothing here is an event. A sign-in remembers the version of the ledger's stream that it began at, and is
//! over for good once a later event has shut its person out or changed how they are recognised.

use std::time::Duration;

use super::directory::Directory;
use crate::domain::{
    Authority, Change, Contact, CredentialId, Digest, Name, Refusal, SignIn, Timestamp, Version,
};
use crate::ledger::{Database, Error, Ledger, Session};
use crate::store::log::LedgerStream;
use crate::store::sign_ins::Admission;
use crate::store::{StoreError, sign_ins};

/// What vouches for the person who gets a link.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Proof {
    Oidc,
    /// The link goes to their address, and nowhere else.
    Mailbox,
    Token(Option<CredentialId>),
}

/// The secret of a link that has not been used.
pub struct Link {
    pub secret: String,
    pub expires_at: Timestamp,
}

impl Proof {
    /// Anybody can ask for a mail, so this is also the most that one person is sent in a link's lifetime.
    fn max_unused_links(self) -> u64 {
        if self == Self::Mailbox { 3 } else { 100 }
    }
}

impl Directory {
    pub async fn link(&self, name: &Name, proof: Proof, lifetime: Duration) -> Result<Link, Error> {
        let contact = self.person(name).ok_or_else(|| Refusal::forbidden("only a person can sign in"))?;
        let admission = Admission {
            principal: name.clone(),
            by_oidc: proof == Proof::Oidc,
            credential: if let Proof::Token(credential) = proof { credential } else { None },
            version: self.authority.version,
            contact: fingerprint(contact),
        };
        let (secret, max_unused) = (mint(&self.ledger), proof.max_unused_links());
        let added = sign_ins::add_link(self.ledger.sql(), hash(&secret), &admission, lifetime, max_unused);
        let too_many = || Refusal::forbidden("you have too many unused links; use one, or let them expire");
        let expires_at = added.await?.ok_or_else(too_many)?;
        Ok(Link { secret, expires_at })
    }

    /// Ends a link that did not reach its person.
    pub async fn withdraw(&self, link: Link) -> Result<(), Error> {
        Ok(sign_ins::remove(self.ledger.sql(), hash(&link.secret)).await?)
    }
}

impl Session {
    /// A link for the caller.
    pub(crate) async fn link(&self, lifetime: Duration) -> Result<Link, Error> {
        let directory = self.ledger.directory_at(self.authority().await?).await?;
        directory.link(self.name(), Proof::Token(self.caller.credential), lifetime).await
    }
}

impl Database {
    /// Whom a link would sign in. Looking does not use it up.
    pub(crate) async fn behind_link(&self, link: &str) -> Result<Session, Error> {
        self.ledger_of(link).await?.admit(link, true).await
    }

    /// Uses a link up, and returns the secret of the session that it becomes.
    pub(crate) async fn use_link(&self, link: &str, lifetime: Duration) -> Result<String, Error> {
        let ledger = self.behind_link(link).await?.ledger;
        let secret = mint(&ledger);
        let is_first = sign_ins::use_link(ledger.sql(), hash(link), hash(&secret), lifetime).await?;
        Ok(is_first.then_some(secret).ok_or(Refusal::Unauthenticated)?)
    }

    /// Whom a session's secret stands for at this moment.
    pub(crate) async fn signed_in(&self, secret: &str) -> Result<Session, Error> {
        self.ledger_of(secret).await?.admit(secret, false).await
    }

    pub(crate) async fn sign_out(&self, secret: &str) -> Result<(), Error> {
        let ledger = self.ledger_of(secret).await?;
        Ok(sign_ins::remove(ledger.sql(), hash(secret)).await?)
    }

    async fn ledger_of(&self, secret: &str) -> Result<Ledger, Error> {
        let (name, _) = secret.rsplit_once('_').ok_or(Refusal::Unauthenticated)?;
        match self.ledger(name).await {
            Err(Error::NoSuchLedger(_)) => Err(Refusal::Unauthenticated.into()),
            ledger => ledger,
        }
    }
}

impl Ledger {
    async fn admit(&self, secret: &str, is_link: bool) -> Result<Session, Error> {
        let found = sign_ins::find(self.sql(), hash(secret), is_link).await?;
        let admission = found.ok_or(Refusal::Unauthenticated)?;
        let authority = self.authority().await?;
        authority.authenticate(&admission.principal, admission.credential)?;
        let was_shut_out =
            authority.shut_out.get(&admission.principal).is_some_and(|at| *at > admission.version);
        if was_shut_out
            || (authority.version != admission.version
                && self.was_overtaken(&admission, authority.version).await?)
        {
            return Err(Refusal::Unauthenticated.into());
        }
        Ok(self.signed_in(admission.principal, if admission.by_oidc { SignIn::Oidc } else { SignIn::Link }))
    }

    /// Looks at every change since the sign-in, so that undoing one revives nothing.
    async fn was_overtaken(&self, admission: &Admission, latest: Version) -> Result<bool, Error> {
        let (mut stream, mut authority) = (LedgerStream::through(latest), Authority::default());
        while let Some(entry) = stream.next(self.sql()).await? {
            let event = entry.event()?;
            authority.evolve(&event);
            let ends_it = match event.change {
                _ if event.version <= admission.version => false,
                // The copy may be from before a sign-out or a suspension.
                Change::Restored { .. } => true,
                Change::ControlsChanged { .. } => match self.directory_at(authority.clone().into()).await {
                    Ok(then) => then.person(&admission.principal).map(fingerprint) != Some(admission.contact),
                    // Their text was erased, so what they said is unknown.
                    Err(StoreError::Corrupt(_)) => true,
                    Err(error) => return Err(error.into()),
                },
                _ => false,
            };
            if ends_it {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// `LEDGER_SECRET`, with 256 random bits, so that a fast hash gives nothing away.
fn mint(ledger: &Ledger) -> String {
    format!("{}_{}", ledger.name(), hex::encode(rand::random::<[u8; 32]>()))
}

fn hash(secret: &str) -> Digest {
    Digest::of(secret.as_bytes())
}

fn fingerprint(Contact { email, oidc }: &Contact) -> Digest {
    let (issuer, subject) = oidc.as_ref().map_or(("", ""), |binding| (&binding.issuer, &binding.subject));
    Digest::of_parts(&[email.as_deref().unwrap_or_default(), issuer, subject].map(str::as_bytes))
}

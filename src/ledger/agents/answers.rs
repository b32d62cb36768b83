//! An owner's answers to an agent's entry. Each is an ordinary vote, and some add a grant.

use serde::{Deserialize, Serialize};

use super::queue::ensure_session_id;
use crate::api::{Accepted, Act, Command, MAX_BATCH, Request, Target};
use crate::domain::{Change, Cover, Digest, Kind, Name, Position, RUN_COMMAND, Refusal, RequestId};
use crate::ledger::{Error, Session};
use crate::store::log;

/// An answer to an agent's entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Choice {
    /// Approves it.
    Once,
    /// Approves it, and grants its pattern keys in its session, for a day.
    Session,
    /// Approves it, and grants its pattern keys to its agent until they are revoked.
    Always,
    /// Rejects it.
    Deny,
    /// Approves it and all other entries of its session, and lets later ones pass for a day.
    SkipAll,
    /// Approves it, and grants [what is like it](Request::similar) to its agent until that is revoked.
    Similar,
}

impl Choice {
    fn vote(self, entry: impl Into<Target>) -> Command {
        if self == Self::Deny { Command::reject(entry) } else { Command::approve(entry) }
    }

    fn ensure_fits(self, call: &Request) -> Result<(), Refusal> {
        match self {
            _ if !call.is_a_call() => {
                Err(Refusal::invalid("id", "this is not an agent's entry; approve or reject it"))
            }
            Self::Session | Self::Always | Self::SkipAll if call.command().is_none() => {
                Err(Refusal::invalid("choice", "that is for commands alone; answer once, similar or deny"))
            }
            Self::Similar if call.similar.is_empty() => {
                Err(Refusal::invalid("choice", "nothing wider than this call is safe to grant; answer once"))
            }
            _ => Ok(()),
        }
    }

    fn cover(self, entry: &Request) -> Option<Cover> {
        let request = (!entry.pattern_keys.is_empty()).then_some(entry.id);
        match self {
            Self::Once | Self::Deny => None,
            Self::Session => request.map(|request| Cover::Session { request }),
            Self::Always => request.map(|request| Cover::Always { request }),
            Self::Similar => Some(Cover::Similar { request: entry.id }),
            Self::SkipAll => entry.session.clone().map(|session| Cover::SkipAll { session }),
        }
    }
}

/// An idempotency key, tied to the whole body that came with it. The vote alone would not tell `once` from
/// `always`.
pub struct Key {
    pub(crate) text: String,
    body: Digest,
}

impl Key {
    pub fn covering(text: &str, body: &impl Serialize) -> Self {
        Self { text: text.into(), body: Digest::of(&serde_json::to_vec(body).unwrap_or_default()) }
    }
}

impl Request {
    /// The command, if this is an entry: an agent's `run_command` in a session, whose payload has a `command`.
    /// One with an amount or a warning is no entry, since an answer to the command alone would overlook that.
    pub fn command(&self) -> Option<String> {
        let is_plain = self.amount.is_none() && self.warnings.is_empty();
        let is_entry = self.action == RUN_COMMAND && self.session.is_some() && is_plain;
        is_entry.then(|| self.command_in_payload())?
    }
}

impl Session {
    /// Answers an [entry](Request::command), or with `Once`, `Deny` or `Similar`, any other call in an agent's session.
    ///
    /// Whoever may vote on it may choose `Once` or `Deny`; the rest is for its agent's owner.
    /// An entry with no pattern keys has nothing to grant, and is approved once.
    pub async fn answer(&self, id: RequestId, choice: Choice) -> Result<Request, Error> {
        Ok(self.answer_under(None, id, choice).await?.request)
    }

    /// [`Self::answer`], under an idempotency key. An entry cannot be amended, so its id alone says what was seen. If
    /// `target` has a version, the answer is also refused once somebody else has voted.
    pub(crate) async fn answer_under(
        &self,
        key: Option<&Key>,
        target: impl Into<Target>,
        choice: Choice,
    ) -> Result<Accepted, Error> {
        let target @ Target { id, .. } = target.into();
        if self.identity().await?.kind == Kind::Agent {
            return Err(self.turn_away(id, choice).await);
        }
        let entry = self.request(id).await?;
        choice.ensure_fits(&entry)?;
        let cover = choice.cover(&entry);
        if let Some(cover) = &cover
            && !self.owns(&entry.requested_by).await?
        {
            // The rules refuse this, and it comes first so that half of the answer does not take effect.
            self.act(Act::grant(cover.clone())).await?;
        }
        let mut vote = choice.vote(target);
        (vote.idempotency_key, vote.group) = key.map(|key| (key.text.clone(), key.body)).unzip();
        let accepted = self.run(vote).await?;
        if let Some(cover) = cover {
            // A replay finishes an answer that was cut short, and does not bring a revoked grant back.
            self.grant(cover, key.map(|key| format!("grant:{}", Digest::of(key.text.as_bytes())))).await?;
        }
        Ok(accepted)
    }

    /// Whether this is an agent of the caller's.
    async fn owns(&self, agent: &Name) -> Result<bool, Error> {
        Ok(self.authority().await?.controls.owner_of(agent) == Some(self.name()))
    }

    /// Turns a session's skip-all on, which approves its pending entries, or off.
    pub(crate) async fn switch_skip_all(
        &self,
        session: &str,
        is_on: bool,
        key: Option<&str>,
    ) -> Result<(), Error> {
        ensure_session_id(session)?;
        let cover = Cover::SkipAll { session: session.into() };
        if is_on {
            return self.grant(cover, key.map(String::from)).await;
        }
        self.act(Act { idempotency_key: key.map(String::from), ..Act::revoke_grant(cover) }).await.map(drop)
    }

    async fn grant(&self, cover: Cover, key: Option<String>) -> Result<(), Error> {
        let recorded = self.act(Act { idempotency_key: key, ..Act::grant(cover.clone()) }).await?;
        // After the grant, so that no entry can arrive between the two and be left behind.
        if let (Cover::SkipAll { session }, false) = (cover, recorded.replayed) {
            let mut ids = Vec::new();
            self.for_each_entry(&session, |entry| ids.push(entry.request_id)).await?;
            for ids in ids.chunks(MAX_BATCH) {
                // One that is refused has just been decided by somebody else.
                self.run_all(ids.iter().copied().map(Command::approve).collect()).await?;
            }
        }
        Ok(())
    }

    /// Has the rules refuse an answer from someone who may give none, so that it is on record whatever it
    /// names. An agent's vote on a request that it cannot see would be `not_found`; its grant is `forbidden`.
    pub(crate) async fn turn_away(&self, id: RequestId, choice: Choice) -> Error {
        let outcome = match self.request(id).await {
            Ok(own) if own.requested_by == *self.name() => self.run(choice.vote(id)).await.map(drop),
            _ => {
                let reason = format!("answered {} to an entry", serde_json::json!(choice));
                self.act(Act::grant(Cover::Session { request: id }).reason(reason)).await.map(drop)
            }
        };
        outcome.err().unwrap_or(Refusal::NotFound.into())
    }

    /// The act that revokes the grant which the caller gave at this position.
    pub(crate) async fn revocation(&self, position: Position) -> Result<Act, Error> {
        self.authority().await?;
        let entries = log::page(self.ledger.sql(), position, 1).await?;
        let event = entries.first().map(log::Entry::event).transpose()?;
        match event.filter(|event| event.actor.as_ref() == Some(self.name())).map(|event| event.change) {
            Some(Change::Granted { cover, .. }) => Ok(Act::revoke_grant(cover)),
            _ => Err(Refusal::invalid("position", "you gave no grant there; list your grants").into()),
        }
    }
}

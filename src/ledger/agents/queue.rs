//! A session's entries as a queue, in which each has an `approval_id` that never names another.

use serde::{Deserialize, Serialize};

use super::answers::{Choice, Key};
use crate::api::{Accepted, Command, Filter, MAX_BATCH, Pages, Request, Submission};
use crate::domain::{Digest, Kind, Name, RUN_COMMAND, Refusal, RequestId, State};
use crate::evidence::Json;
use crate::ledger::commands::split::ensure_name;
use crate::ledger::feed::watch::{Signals, Topic};
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::list::{self, Selection};
use crate::store::lookup;

/// A minted id is this and the request's id, so nothing more needs to be kept.
const MINTED: &str = "gwlocal-mirrorless:";

/// An agent's question.
#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Ask {
    session_id: String,
    command: String,
    description: Option<String>,
    /// One more of the pattern keys.
    pattern_key: Option<String>,
    /// It passes by itself if its owner has granted every one.
    pattern_keys: Option<Vec<String>>,
    /// An id of the agent's own. In a session, it names one entry for ever.
    approval_id: Option<String>,
}

/// What an entry keeps in its request's payload.
#[derive(Default, Serialize, Deserialize)]
struct Payload {
    command: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern_key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    approval_id: Option<String>,
}

/// A command that waits for the caller's answer.
#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Entry {
    approval_id: String,
    pub(crate) request_id: RequestId,
    session_id: String,
    command: String,
    description: Option<String>,
    pattern_key: Option<String>,
    pattern_keys: Vec<String>,
}

/// The oldest entry that the caller can answer, and how many there are.
#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Queue {
    pending: Option<Entry>,
    pending_count: usize,
}

/// An answer to whichever entry has this id.
#[derive(Serialize)]
pub struct Reply {
    pub session: String,
    pub approval_id: Option<String>,
    pub choice: Choice,
}

/// What came of a [`Reply`].
#[derive(PartialEq)]
pub enum Resolution {
    Resolved {
        replayed: bool,
    },
    /// It named none of the entries, and none was touched.
    Missed,
    NothingPending,
}

pub struct QueueWatch {
    session: Session,
    session_id: String,
    signals: Signals,
    queue: Queue,
}

impl QueueWatch {
    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// Waits until the queue differs.
    pub async fn next(&mut self) -> Result<&Queue, Error> {
        while self.signals.changed().await.is_ok() {
            let queue = self.session.queue(&self.session_id).await?;
            if queue != self.queue {
                self.queue = queue;
                break;
            }
        }
        Ok(&self.queue)
    }
}

pub(crate) fn ensure_session_id(session: &str) -> Result<(), Refusal> {
    ensure_name("session_id", session)
}

fn minted(request: RequestId) -> String {
    format!("{MINTED}{}", request.0.simple())
}

/// An entry with an id of the agent's own is submitted under this idempotency key. An agent can use a key
/// only once, so it can never move the id to a command that the owner has not seen.
fn key_of(session: &str, own_id: &str) -> String {
    format!("entry:{}", Digest::of_parts(&[session.as_bytes(), own_id.as_bytes()]))
}

impl Session {
    /// Returns the entry's id with its request. An id of the agent's own takes the place of `key`.
    pub(crate) async fn ask(&self, ask: Ask, key: Option<&str>) -> Result<(String, Accepted), Error> {
        self.authority().await?;
        let Ask { session_id, command, description, pattern_key, pattern_keys, approval_id } = ask;
        let [pattern_key, own_id] =
            [pattern_key, approval_id].map(|text| text.filter(|text| !text.is_empty()));
        ensure_session_id(&session_id)?;
        if command.trim().is_empty() {
            return Err(Refusal::invalid("command", "must not be blank").into());
        }
        if own_id.as_ref().is_some_and(|id| id.starts_with(MINTED)) {
            return Err(
                Refusal::invalid("approval_id", format!("only minted ids start with {MINTED}")).into()
            );
        }
        let key = own_id.as_ref().map(|id| key_of(&session_id, id)).or(key.map(String::from));
        let keys = pattern_keys.unwrap_or_default().into_iter().chain(pattern_key.clone());
        let payload =
            Json::holding(&Payload { command, description, pattern_key, approval_id: own_id.clone() });
        let submission = Submission::new(RUN_COMMAND).session(session_id).pattern_keys(keys).payload(payload);
        let accepted = self.run(Command { idempotency_key: key, ..Command::submit(submission) }).await?;
        Ok((own_id.unwrap_or_else(|| minted(accepted.request.id)), accepted))
    }

    pub(crate) async fn queue(&self, session: &str) -> Result<Queue, Error> {
        self.ensure_answers_for(session).await?;
        let (mut pending, mut pending_count) = (None, 0);
        self.for_each_entry(session, |entry| {
            pending.get_or_insert(entry);
            pending_count += 1;
        })
        .await?;
        Ok(Queue { pending, pending_count })
    }

    pub(crate) async fn watch_queue(&self, session_id: String) -> Result<QueueWatch, Error> {
        let signals = self.ledger.context().watchers.subscribe(Topic::Session(session_id.clone()));
        Ok(QueueWatch { queue: self.queue(&session_id).await?, session: self.clone(), session_id, signals })
    }

    pub(crate) async fn respond(&self, reply: &Reply, key: Option<&str>) -> Result<Resolution, Error> {
        let Reply { session, choice, .. } = reply;
        match self.ensure_answers_for(session).await {
            Err(Error::Refused(Refusal::Forbidden(_) | Refusal::NotFound)) => {
                return Err(self.turn_away(self.own_entry(reply).await?, *choice).await);
            }
            other => other?,
        }
        if (&reply.approval_id, choice) == (&None, &Choice::SkipAll) {
            self.switch_skip_all(session, true, key).await?;
            return Ok(Resolution::Resolved { replayed: false });
        }
        let key = key.map(|key| Key::covering(key, reply));
        let mut target = self.answered_under(key.as_ref()).await?;
        if target.is_none() {
            self.for_each_entry(session, |entry| target = target.or(reply.pick(&[entry]))).await?;
        }
        if let Some(id) = target {
            match self.answer_under(key.as_ref(), id, *choice).await {
                // Another answer got there first, so this one is stale after all.
                Err(Error::Refused(Refusal::Transition(_) | Refusal::AlreadyVoted)) => {}
                answered => return Ok(Resolution::Resolved { replayed: answered?.replayed }),
            }
        }
        let names_an_entry = reply.approval_id.is_some() || *choice == Choice::Deny;
        let is_cleared = names_an_entry && self.queue(session).await?.pending.is_none();
        Ok(if is_cleared { Resolution::NothingPending } else { Resolution::Missed })
    }

    /// Anyone may wait for a session to open. After that it is for its agent's owner, and for those with a seat.
    pub(crate) async fn ensure_answers_for(&self, session: &str) -> Result<(), Error> {
        let authority = self.authority().await?;
        ensure_session_id(session)?;
        if authority.active(self.name()).is_some_and(|principal| principal.kind == Kind::Agent) {
            return Err(Refusal::forbidden("a session's approvals are for its agent's owner").into());
        }
        let Some(latest) = self.latest_in(session, None).await? else { return Ok(()) };
        if authority.controls.owner_of(&latest.request.requested_by) == Some(self.name()) {
            return Ok(());
        }
        match self
            .latest_in(session, Some(authority.voting_standings(self.name(), self.ledger.now())))
            .await?
        {
            Some(theirs) if theirs.request.has_a_seat_for(self.name(), &authority, self.ledger.now()) => {
                Ok(())
            }
            _ => Err(Refusal::NotFound.into()),
        }
    }

    async fn latest_in(
        &self,
        session: &str,
        standings: Option<Vec<String>>,
    ) -> Result<Option<StoredRequest>, Error> {
        let (sql, session) = (self.ledger.sql(), Some(session));
        let selection =
            Selection { session, standings, newest_first: true, limit: 1, ..Selection::default() };
        let Some(latest) = list::requests(sql, &selection).await?.pop() else { return Ok(None) };
        Ok(StoredRequest::load(sql, latest.request).await?)
    }

    /// Hands over the entries that the caller can answer now, the oldest first. Only a page is in memory at a time.
    pub(super) async fn for_each_entry(
        &self,
        session: &str,
        mut each: impl FnMut(Entry),
    ) -> Result<(), Error> {
        let mut pages =
            Pages::new(&pending_in(session), move |filter| async move { self.inbox(&filter).await });
        while let Some(requests) = pages.next().await? {
            self.as_entries(requests).await?.into_iter().for_each(&mut each);
        }
        Ok(())
    }

    /// The caller's own entry that a reply names, so that its refusal is in that entry's history.
    async fn own_entry(&self, reply: &Reply) -> Result<RequestId, Error> {
        let mut requests = self.list(&pending_in(&reply.session)).await?.items;
        requests.retain(|request| request.requested_by == *self.name());
        Ok(reply.pick(&self.as_entries(requests).await?).unwrap_or(RequestId::NONE))
    }

    /// An id in a payload counts only if the request was made under that id's key.
    async fn as_entries(&self, requests: Vec<Request>) -> Result<Vec<Entry>, Error> {
        let payload_of = |request: &Request| -> Payload {
            request.payload.as_ref().and_then(|payload| payload.decode().ok()).unwrap_or_default()
        };
        let key = |request: &Request| -> Option<(Name, String)> {
            let own_id = payload_of(request).approval_id.filter(|id| !id.starts_with(MINTED))?;
            Some((request.requested_by.clone(), key_of(request.session.as_ref()?, &own_id)))
        };
        let keys = Vec::from_iter(requests.iter().filter_map(key));
        let used = lookup::keys(self.ledger.sql(), &keys).await?;
        let entry = |request: Request| {
            let Payload { description, pattern_key, approval_id, .. } = payload_of(&request);
            let has_its_key = key(&request).and_then(|key| used.get(&key)?.request) == Some(request.id);
            let pattern_key = pattern_key.filter(|key| request.pattern_keys.contains(key));
            Some(Entry {
                approval_id: approval_id.filter(|_| has_its_key).unwrap_or_else(|| minted(request.id)),
                request_id: request.id,
                command: request.command()?,
                session_id: request.session?,
                description: description.or(request.reason),
                pattern_key: pattern_key.or_else(|| request.pattern_keys.first().cloned()),
                pattern_keys: request.pattern_keys,
            })
        };
        Ok(requests.into_iter().filter_map(entry).collect())
    }

    /// A reply that is sent again goes to the entry that it took the first time, and not to the next.
    async fn answered_under(&self, key: Option<&Key>) -> Result<Option<RequestId>, Error> {
        let Some(Key { text, .. }) = key else { return Ok(None) };
        ensure_name("idempotency_key", text)?;
        let keys = [(self.name().clone(), text.clone())];
        let used = lookup::keys(self.ledger.sql(), &keys).await?;
        Ok(used.into_values().next().and_then(|used| used.request))
    }
}

impl Reply {
    /// With no id it can only deny: a repeated click must not approve an entry that nobody saw.
    fn pick(&self, entries: &[Entry]) -> Option<RequestId> {
        let entry = match &self.approval_id {
            Some(id) => entries.iter().find(|entry| entry.approval_id == *id),
            None => entries.first().filter(|_| self.choice == Choice::Deny),
        };
        entry.map(|entry| entry.request_id)
    }
}

fn pending_in(session: &str) -> Filter {
    Filter {
        states: vec![State::Pending],
        action: Some(RUN_COMMAND.into()),
        session: Some(session.into()),
        limit: Some(MAX_BATCH as u64),
        ..Filter::default()
    }
}

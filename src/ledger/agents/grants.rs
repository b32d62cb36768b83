//! Reads the grants that an owner has given.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::domain::{Answer, Change, Cover, Grantor, IndexQuery, Name, Position, Request, Timestamp};
use crate::evidence::{Content, pseudonym};
use crate::ledger::commands::split::ensure_name;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::{log, lookup};

/// An owner's standing leave for an agent to make calls without asking.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Grant {
    /// The position of its event, by which requests name it.
    pub position: Position,
    /// What it covers. Revoke it by this.
    pub cover: Cover,
    /// The agent, unless it is a skip-all, which may be given before a session opens.
    pub agent: Option<Name>,
    /// The session that it is confined to.
    pub session: Option<String>,
    /// Those of its keys that still pass under it. None are shown once their request is erased.
    pub pattern_keys: Vec<String>,
    /// What still passes under it, if it was given as `similar`. That too is not shown once its request is erased.
    #[serde(default)]
    pub similar: Vec<String>,
    /// The owner.
    pub given_by: Name,
    /// When.
    pub given_at: Timestamp,
    /// When it ends by itself.
    pub lapses_at: Option<Timestamp>,
}

/// A grant as its event has it.
struct Given {
    position: Position,
    at: Timestamp,
    cover: Cover,
}

impl Given {
    /// `None` if none of its keys is still held.
    fn in_force(
        &self,
        owner: Grantor<'_>,
        covered: Option<&(Arc<Request>, Content)>,
        ask: &mut dyn FnMut(IndexQuery) -> Answer,
    ) -> Option<Grant> {
        let request = covered.map(|(request, _)| request.as_ref());
        let held = owner.keys_held(&self.cover, request, self.position, ask);
        let (mut pattern_keys, mut similar) = (Vec::new(), Vec::new());
        match (&self.cover, covered) {
            (Cover::Similar { .. }, Some((request, text))) => {
                for (what, salt) in text.similar.iter().zip(&text.similar_salts) {
                    if owner.holds_similar(&request.requested_by, pseudonym(*salt, what), self.position, ask)
                    {
                        similar.push(what.clone());
                    }
                }
            }
            (_, Some((_, text))) => {
                let still_held = text.pattern_keys.iter().zip(&held).filter(|(_, is_held)| **is_held);
                pattern_keys.extend(still_held.map(|(key, _)| key.clone()));
            }
            (_, None) => {}
        }
        held.contains(&true).then(|| Grant {
            position: self.position,
            cover: self.cover.clone(),
            agent: request.map(|request| request.requested_by.clone()),
            session: match &self.cover {
                Cover::Session { .. } => request.and_then(|request| request.terms.session.clone()),
                Cover::Always { .. } | Cover::Similar { .. } => None,
                Cover::SkipAll { session } => Some(session.clone()),
            },
            pattern_keys,
            similar,
            given_by: owner.name.clone(),
            given_at: self.at,
            lapses_at: self.cover.lapses_at(self.at),
        })
    }
}

impl Session {
    /// The grants that the caller has given and that still stand, the oldest first.
    pub async fn grants(&self) -> Result<Vec<Grant>, Error> {
        let authority = self.authority().await?;
        let given = self.unlapsed_grants().await?;
        let mut ids = Vec::from_iter(given.iter().filter_map(|given| given.cover.request()));
        ids.sort();
        ids.dedup();
        let (mut rest, mut requests) = (ids.as_slice(), HashMap::new());
        while !rest.is_empty() {
            for (id, stored) in StoredRequest::take(self.ledger.sql(), &mut rest, log::LIST_BYTES).await? {
                let Content { pattern_keys, similar, similar_salts, .. } =
                    stored.terms_text().cloned().unwrap_or_default();
                let text = Content { pattern_keys, similar, similar_salts, ..Content::default() };
                requests.insert(id, (stored.request, text));
            }
        }
        let owner = Grantor { name: self.name(), authority: &authority };
        self.by_the_index(|ask| {
            let covered = |given: &Given| given.cover.request().and_then(|id| requests.get(&id));
            Vec::from_iter(given.iter().filter_map(|given| given.in_force(owner, covered(given), ask)))
        })
        .await
    }

    /// Whether the caller's skip-all is on for a session.
    pub async fn skips_all(&self, session: &str) -> Result<bool, Error> {
        ensure_name("session", session)?;
        let authority = self.authority().await?;
        let owner = Grantor { name: self.name(), authority: &authority };
        let now = self.ledger.context().now();
        self.by_the_index(|ask| owner.skip_all(session, now, ask).is_some()).await
    }

    /// Revoked ones are among them.
    async fn unlapsed_grants(&self) -> Result<Vec<Given>, Error> {
        let (now, mut given) = (self.ledger.context().now(), Vec::new());
        let mut page = log::grants(self.ledger.sql(), self.name(), Position(u64::MAX)).await?;
        while let Some(before) = page.first().map(|entry| entry.position) {
            for entry in page {
                let event = entry.event()?;
                if let Change::Granted { cover, .. } = event.change
                    && cover.lapses_at(event.at).is_none_or(|end| now < end)
                {
                    given.push(Given { position: event.position, at: event.at, cover });
                }
            }
            page = log::grants(self.ledger.sql(), self.name(), before).await?;
        }
        given.sort_by_key(|given| given.position);
        Ok(given)
    }

    /// Runs a rule twice: to learn its queries, and then with the store's answers.
    async fn by_the_index<T>(
        &self,
        rule: impl Fn(&mut dyn FnMut(IndexQuery) -> Answer) -> T,
    ) -> Result<T, Error> {
        let mut queries = Vec::new();
        rule(&mut |query| {
            queries.push(query);
            Answer::default()
        });
        let answers = lookup::answers(self.ledger.sql(), queries, &[]).await?.answers;
        Ok(rule(&mut |query| answers.get(&query).copied().unwrap_or_default()))
    }
}

//! Reads the grants that an owner has given.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Error, Session, clock, dossier::Dossier, split::ensure_name};
use crate::{
    domain::{Answer, Change, Cover, Grantor, Name, Position, Question, Stream, Timestamp},
    store::{log, lookup},
};

/// An owner's standing leave for an agent to run commands without asking.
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
    /// The owner.
    pub given_by: Name,
    /// When.
    pub given_at: Timestamp,
    /// When it ends by itself.
    pub lapses_at: Option<Timestamp>,
}

impl Session {
    /// The grants that the caller has given and that still stand, the oldest first.
    pub async fn grants(&self) -> Result<Vec<Grant>, Error> {
        let (authority, context) = (self.authority().await?, self.ledger.context());
        let now = clock::read(context.clock.as_ref());
        // For each key, the grant that stands.
        let (mut holders, mut given) = (HashMap::new(), Vec::new());
        for entry in
            log::under(&*context.store, context.id, &Stream::grants_of(self.name()), u64::MAX).await?
        {
            let event = entry.event()?;
            match event.change {
                Change::Granted { cover, keys } if cover.lapses_at(event.at).is_none_or(|end| now < end) => {
                    holders.extend(keys.into_iter().map(|key| (key, event.position)));
                    given.push((event.position, event.at, cover));
                }
                Change::GrantRevoked { keys, .. } => keys.iter().for_each(|key| _ = holders.remove(key)),
                _ => {}
            }
        }
        let mut ids = Vec::from_iter(given.iter().filter_map(|(.., cover)| cover.request()));
        ids.sort();
        ids.dedup();
        let dossiers = Dossier::load(&*context.store, context.id, &ids).await?;
        let owner = Grantor { name: self.name(), authority: &authority };
        let standing = |(position, given_at, cover): (Position, Timestamp, Cover)| {
            let dossier = cover.request().and_then(|id| dossiers.get(&id));
            let request = dossier.map(|dossier| dossier.request.as_ref());
            let stands = Vec::from_iter(
                owner.keys(&cover, request).iter().map(|key| holders.get(key) == Some(&position)),
            );
            let texts = dossier.and_then(Dossier::terms_text).into_iter().flat_map(|text| &text.pattern_keys);
            stands.contains(&true).then(|| Grant {
                position,
                agent: request.map(|request| request.requested_by.clone()),
                session: match &cover {
                    Cover::Session { .. } => request.and_then(|request| request.terms.session.clone()),
                    Cover::Always { .. } => None,
                    Cover::SkipAll { session } => Some(session.clone()),
                },
                pattern_keys: texts
                    .zip(&stands)
                    .filter(|(_, stands)| **stands)
                    .map(|(key, _)| key.clone())
                    .collect(),
                given_by: self.name().clone(),
                given_at,
                lapses_at: cover.lapses_at(given_at),
                cover,
            })
        };
        Ok(given.into_iter().filter_map(standing).collect())
    }

    /// Whether the caller's skip-all is on for a session.
    pub async fn skips_all(&self, session: &str) -> Result<bool, Error> {
        ensure_name("session", session)?;
        let (authority, context) = (self.authority().await?, self.ledger.context());
        let (owner, now) =
            (Grantor { name: self.name(), authority: &authority }, clock::read(context.clock.as_ref()));
        let mut questions = Vec::new();
        owner.skip_all(session, now, &mut |question: Question| {
            questions.push(question);
            Answer::default()
        });
        let answers = lookup::answers(&*context.store, context.id, questions, &[]).await?;
        Ok(owner
            .skip_all(session, now, &mut |question| answers.get(&question).copied().unwrap_or_default())
            .is_some())
    }
}

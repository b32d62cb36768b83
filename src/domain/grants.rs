//! Agents' sessions, and what an owner has let an agent run unasked.
//!
//! Both are kept in the index. A grant adds an entry under each of its keys, and a revocation
//! adds one under [`revoked`] of each key. A key is granted if its grant is later than its revocation.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::index::{Ask, latest};
use super::{
    Authority, Digest, Match, Name, Position, Pseudonym, Request, RequestId, Span, Terms, Timestamp,
};

/// The action of a shell command.
pub const RUN_COMMAND: &str = "run_command";
const SESSION_GRANT_LIFETIME: Span = Span::minutes(24 * 60);

/// What a grant lets an agent run without asking its owner.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Cover {
    /// The pattern keys of a request, in its session, for a day.
    Session {
        /// A request that the owner approved.
        request: RequestId,
    },
    /// The pattern keys of a request, in any session of its agent.
    Always {
        /// A request that the owner approved.
        request: RequestId,
    },
    /// Every command in a session, for a day.
    SkipAll {
        /// The session's id.
        session: String,
    },
    /// Calls like that of a request, in any session of its agent.
    Similar {
        /// A request that the owner approved.
        request: RequestId,
    },
}

impl Cover {
    /// The request that it was given on.
    pub fn request(&self) -> Option<RequestId> {
        match self {
            Self::Session { request } | Self::Always { request } | Self::Similar { request } => {
                Some(*request)
            }
            Self::SkipAll { .. } => None,
        }
    }

    /// When a grant of it, given at this time, lapses.
    pub(crate) fn lapses_at(&self, given_at: Timestamp) -> Option<Timestamp> {
        matches!(self, Self::Session { .. } | Self::SkipAll { .. }).then(|| given_at + SESSION_GRANT_LIFETIME)
    }
}

/// The grants under which a request needs no vote from its agent's owner.
#[derive(Default)]
pub(super) struct Covering {
    pub grants: Vec<Position>,
    pub is_skip_all: bool,
}

/// Someone who gives grants.
#[derive(Clone, Copy)]
pub struct Grantor<'a> {
    pub name: &'a Name,
    pub authority: &'a Authority,
}

impl Grantor<'_> {
    /// A grant's index key. It depends on the owner's last suspension or recovery, and on the last restore
    /// (which may have lost a revocation), so each of those ends all earlier grants for good.
    fn key(self, scope: &str, within: &str, pattern: &[u8]) -> Pseudonym {
        let shut_out = self.authority.shut_out.get(self.name).copied().unwrap_or_default();
        let era = [shut_out.0, self.authority.restored.unwrap_or_default().0].map(u64::to_be_bytes).concat();
        let name = self.name.as_str().as_bytes();
        Digest::of_parts(&[scope.as_bytes(), name, &era, within.as_bytes(), pattern]).shorten()
    }

    /// The keys of a grant: one for each thing that it grants of `request`, which it names, or one for skip-all.
    pub fn keys(self, cover: &Cover, request: Option<&Request>) -> Vec<Pseudonym> {
        let (scope, within, request) = match (cover, request) {
            (Cover::SkipAll { session }, _) => return vec![self.key("skip all", session, &[])],
            (Cover::Session { .. }, Some(request)) => ("session", request.terms.session.as_deref(), request),
            (Cover::Always { .. }, Some(request)) => ("always", Some(request.requested_by.as_str()), request),
            (Cover::Similar { .. }, Some(request)) => {
                let similar = BTreeSet::from_iter(request.terms.similar());
                return similar.into_iter().map(|it| self.similar_key(&request.requested_by, it)).collect();
            }
            (_, None) => return Vec::new(),
        };
        let patterns = request.terms.patterns.iter();
        patterns.filter_map(|pattern| Some(self.key(scope, within?, &pattern.0))).collect()
    }

    fn similar_key(self, agent: &Name, similar: Pseudonym) -> Pseudonym {
        self.key("similar", agent.as_str(), &similar.0)
    }

    /// Whether the grant at `given` is the one under which an agent's similar calls pass.
    pub fn holds_similar(self, agent: &Name, similar: Pseudonym, given: Position, ask: Ask<'_>) -> bool {
        in_force(self.similar_key(agent, similar), ask).is_some_and(|holder| holder.position == given)
    }

    /// For each key of the grant at `given`, whether it has been neither revoked nor granted anew since.
    pub fn keys_held(
        self,
        cover: &Cover,
        request: Option<&Request>,
        given: Position,
        ask: Ask<'_>,
    ) -> Vec<bool> {
        let is_held = |key| in_force(key, ask).is_some_and(|holder| holder.position == given);
        self.keys(cover, request).into_iter().map(is_held).collect()
    }

    /// The grant that turned a session's skip-all on, while it is on.
    pub fn skip_all(self, session: &str, now: Timestamp, ask: Ask<'_>) -> Option<Position> {
        for_a_day(in_force(self.key("skip all", session, &[]), ask), now)
    }

    /// No grant covers a request unless all of its pattern keys are granted, or all of `similar`, or its session
    /// skips all.
    pub(super) fn covering(
        self,
        agent: &Name,
        terms: &Terms,
        similar: &[Pseudonym],
        now: Timestamp,
        ask: Ask<'_>,
    ) -> Covering {
        let grant_of =
            |it: &Pseudonym| in_force(self.similar_key(agent, *it), ask).map(|given| given.position);
        let by_likeness = every(similar.iter().map(grant_of).collect());
        let (mut by_keys, mut skip_all) = (None, None);
        if let Some(session) = terms.session.as_ref().filter(|_| terms.can_be_granted()) {
            skip_all = self.skip_all(session, now, ask);
            let grant_of = |pattern: &Pseudonym| {
                let in_session = for_a_day(in_force(self.key("session", session, &pattern.0), ask), now);
                in_force(self.key("always", agent.as_str(), &pattern.0), ask)
                    .map(|given| given.position)
                    .or(in_session)
            };
            by_keys = every(terms.patterns.iter().map(grant_of).collect());
        }
        match by_keys.or(by_likeness) {
            Some(grants) => Covering { grants, is_skip_all: false },
            None => Covering { grants: Vec::from_iter(skip_all), is_skip_all: skip_all.is_some() },
        }
    }

    /// Whether a session is unopened, or belongs to one of this owner's agents.
    pub fn may_touch(self, session: &str, ask: Ask<'_>) -> bool {
        is_free_for(session, self.authority.controls.agents_of(self.name), ask)
    }
}

impl Terms {
    /// Pattern keys and skip-all never release money, and stand for nothing but an agent's commands.
    pub fn can_be_granted(&self) -> bool {
        self.action == RUN_COMMAND && self.amount.is_none() && self.session.is_some()
    }

    /// The index keys of a request's session: one says that the session is open, and one names its agent.
    pub(super) fn session_keys(&self, agent: &Name) -> impl Iterator<Item = Pseudonym> {
        self.session.iter().flat_map(move |id| [session_key(id, None), session_key(id, Some(agent))])
    }
}

fn session_key(session: &str, agent: Option<&Name>) -> Pseudonym {
    Digest::of_parts(&[b"session", session.as_bytes(), agent.map_or("", Name::as_str).as_bytes()]).shorten()
}

/// Whether a session is unopened, or was opened by one of these agents.
pub(super) fn is_free_for<'a>(
    session: &str,
    agents: impl IntoIterator<Item = &'a Name>,
    ask: Ask<'_>,
) -> bool {
    let mut has_entry = |agent| latest(session_key(session, agent), ask).is_some();
    // Not `any`, which would stop early: `needs` must see every look-up.
    let is_theirs = agents.into_iter().filter(|agent| has_entry(Some(agent))).count() > 0;
    !has_entry(None) || is_theirs
}

/// The index key that records the revocation of a grant's key.
pub(super) fn revoked(key: Pseudonym) -> Pseudonym {
    Digest::of_parts(&[b"revoked", &key.0]).shorten()
}

fn in_force(key: Pseudonym, ask: Ask<'_>) -> Option<Match> {
    let (given, revocation) = (latest(key, ask), latest(revoked(key), ask));
    given.filter(|_| given > revocation)
}

/// The grants, if something was looked up and all of it was found. It takes a list, so that `needs` sees every look-up.
fn every(found: Vec<Option<Position>>) -> Option<Vec<Position>> {
    found.into_iter().collect::<Option<BTreeSet<_>>>().filter(|all| !all.is_empty()).map(Vec::from_iter)
}

fn for_a_day(given: Option<Match>, now: Timestamp) -> Option<Position> {
    given.filter(|given| now < given.at + SESSION_GRANT_LIFETIME).map(|given| given.position)
}

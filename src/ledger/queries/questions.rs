//! The comments and holds that wait for a principal's answer.

use std::collections::HashSet;

use crate::api::{Question, Request};
use crate::domain::{self, Name, Position, RequestId, State, keys};
use crate::ledger::commands::split::ensure_storable;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::list::{self, Selection};
use crate::store::log::LIST_BYTES;
use crate::store::{log, lookup};

/// How many of the latest comments and holds that concern someone are looked at.
const LATEST: u64 = 200;
const ROWS_AT_A_TIME: u64 = 4000;

impl Session {
    /// The pending requests of a run that have a comment, of those that the caller may see.
    pub async fn commented(&self, run: &str) -> Result<Vec<RequestId>, Error> {
        ensure_storable("run", run, usize::MAX)?;
        let standings = self.authority().await?.standings(self.name(), self.ledger.now());
        let (states, run, sql) = (&[State::Pending], Some(run), self.ledger.sql());
        let mut selection =
            Selection { states, run, standings, limit: ROWS_AT_A_TIME, ..Selection::default() };
        let mut found = Vec::new();
        loop {
            let listed = list::requests(sql, &selection).await?;
            found.extend(log::commented(sql, &Vec::from_iter(listed.iter().map(|row| row.request))).await?);
            selection.cursor = listed.last().map(|row| row.position);
            if (listed.len() as u64) < ROWS_AT_A_TIME {
                return Ok(found);
            }
        }
    }

    /// The unclaimed requests on which this principal is awaited, the latest first: those that they hold or that are
    /// theirs and held, and those where they are the clerk or have commented, and somebody else has had the last word.
    pub async fn questions(&self) -> Result<Vec<Question>, Error> {
        let (authority, sql, name) = (self.authority().await?, self.ledger.sql(), self.name());
        let (mut ids, mut seen) = (Vec::new(), HashSet::new());
        for party in authority.controls.agents_of(name).chain([name]) {
            ids.extend(lookup::latest_under_key(sql, keys::in_conversation(party), LATEST).await?);
        }
        ids.retain(|id| seen.insert(*id));
        let (mut rest, mut questions) = (ids.as_slice(), Vec::new());
        while !rest.is_empty() {
            for stored in StoredRequest::take(sql, &mut rest, LIST_BYTES).await?.values() {
                let request = &stored.request;
                if !request.state.is_unclaimed()
                    || !request.is_visible_to(name, &authority, self.ledger.now())
                {
                    continue;
                }
                let last = log::comments(sql, request.id, 1).await?.pop().map(|it| it.open()).transpose()?;
                let comment = last.filter(|(event, _)| {
                    event.actor.as_ref() != Some(name) && !has_acted_since(request, name, event.position)
                });
                let mut shown = Request::new(stored, &authority);
                shown.abridge();
                let comment = comment.and_then(|(event, text)| Some((event.actor?, event.at, text?.reason?)));
                let hold = shown.hold.clone().map(|hold| (hold.by, hold.at, hold.reason.unwrap_or_default()));
                let is_a_hold = comment.is_none();
                let question = |(by, at, text)| Question { request: shown, by, at, text, is_a_hold };
                questions.extend(comment.or(hold).map(question));
            }
        }
        questions.sort_by_key(|question| std::cmp::Reverse(question.at));
        Ok(questions)
    }
}

/// A vote answers a comment, and so does its clerk's amendment.
fn has_acted_since(request: &domain::Request, name: &Name, comment: Position) -> bool {
    request.votes.iter().any(|vote| vote.by == *name && vote.position > comment)
        || (request.clerk() == name && request.terms_position > comment)
}

//! Turns a command into events or a refusal.

mod admin;
mod draft;
mod entitlement;
mod grants;
mod submit;
mod transitions;

use std::sync::Arc;

use super::grants::is_free_for;
use super::index::latest;
use super::routing::Case;
use super::{Command, Cover, Event, Facts, Grantor, IndexQuery, Intent, Refusal, Timestamp, Transition};
use draft::Draft;

/// The result of a command. A refusal can have events too: its record, and any expiry noticed on the way.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    pub events: Vec<Event>,
    pub refusal: Option<Refusal>,
}

pub fn decide(facts: &Facts, command: &Command, now: Timestamp) -> Decision {
    let mut draft = Draft::new(facts, command, now);
    let result = match &command.intent {
        Intent::Submit { id, terms } => submit::submit(&mut draft, *id, terms),
        Intent::Transition { id, expected, transition } => {
            transitions::take(&mut draft, *id, *expected, transition)
        }
        Intent::Sweep { id } => transitions::sweep(&mut draft, *id),
        Intent::Admin(command) => admin::take(&mut draft, command),
        Intent::Record(record) => admin::record(&mut draft, record),
        Intent::Grant(cover) => grants::take(&mut draft, cover, true),
        Intent::RevokeGrant(cover) => grants::take(&mut draft, cover, false),
    };
    draft.finish(result.err())
}

/// The look-ups of other requests that [`decide`] may make, found by a dry run. Load their answers first.
pub fn queries(facts: &Facts, command: &Command, now: Timestamp) -> Vec<IndexQuery> {
    let mut queries = Vec::new();
    let mut ask = |query| {
        queries.push(query);
        Default::default()
    };
    let current = command.intent.request().and_then(|id| facts.requests.get(&id)).map(Arc::as_ref);
    let requester = current.map(|request| &request.requested_by).or(command.actor.as_ref());
    if let Some((terms, requester)) = command.intent.terms().zip(requester) {
        Case { authority: &facts.authority, terms, requester, current, now }.route(&mut ask);
        if let Some(row) = terms.row {
            latest(row, &mut ask);
        }
        if let Some(session) = &terms.session {
            is_free_for(session, [requester], &mut ask);
        }
    }
    match (current, &command.intent) {
        (Some(request), Intent::Transition { transition: Transition::Claim { .. }, .. }) => {
            request.review(&facts.authority, now, &mut ask);
            request.unheeded_success(&mut ask);
        }
        (
            Some(request),
            Intent::Transition { transition: Transition::Approve { .. } | Transition::Reject, .. }
            | Intent::Sweep { .. },
        ) => {
            request.review(&facts.authority, now, &mut ask);
        }
        (_, Intent::Grant(Cover::SkipAll { session }) | Intent::RevokeGrant(Cover::SkipAll { session })) => {
            if let Some(name) = requester {
                Grantor { name, authority: &facts.authority }.may_touch(session, &mut ask);
            }
        }
        _ => {}
    }
    queries
}

/// Refuses a caller who may not do this.
fn require(is_allowed: bool, reason: impl ToString) -> Result<(), Refusal> {
    if is_allowed { Ok(()) } else { Err(Refusal::Forbidden(reason.to_string())) }
}

/// Refuses a value that makes no sense.
fn validate(is_valid: bool, field: &str, problem: impl ToString) -> Result<(), Refusal> {
    if is_valid { Ok(()) } else { Err(Refusal::invalid(field, problem)) }
}

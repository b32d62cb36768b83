//! Turns a command into events or a refusal.

mod admin;
mod draft;
mod entitlement;
mod grants;
mod hand_over;
mod register;
mod submit;
mod transitions;

use std::sync::Arc;

use super::grants::is_free_for;
use super::index::{Ask, latest};
use super::routing::Case;
use super::{
    Command, Cover, Event, Facts, Grantor, Intent, Refusal, Request, RequestId, State, Timestamp, Transition,
};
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
        Intent::HandOver { id, to } => hand_over::hand_over(&mut draft, *id, to),
        Intent::Admin(command) => admin::take(&mut draft, command),
        Intent::Record(record) => admin::record(&mut draft, record),
        Intent::Grant(cover) => grants::take(&mut draft, cover, true),
        Intent::RevokeGrant(cover) => grants::take(&mut draft, cover, false),
    };
    draft.finish(result.err())
}

/// Makes every look-up that [`decide`] may make, so that the caller can fetch their answers first.
///
/// An answer can name a request that is needed too, such as a payee's version in the register. Those that `facts`
/// lacks are returned: load them, and ask again.
pub fn needs(facts: &Facts, command: &Command, now: Timestamp, ask: Ask<'_>) -> Vec<RequestId> {
    let (rules, authority, mut missing) = (facts.rules, &*facts.authority, Vec::new());
    let mut load = |id: Option<RequestId>| {
        let found = facts.requests.get(&id?).map(Arc::as_ref);
        missing.extend(id.filter(|_| found.is_none()));
        found
    };
    let current = command.intent.request().and_then(|id| facts.requests.get(&id)).map(Arc::as_ref);
    let requester = current.map(|request| &request.requested_by).or(command.actor.as_ref());
    if let Some((terms, requester)) = command.intent.terms().zip(requester) {
        let registered = load(terms.registered(ask));
        Case { rules, authority, terms, requester, current, now }.route(registered, ask);
        let holder = terms.row.and_then(|row| latest(row, ask)).map(|holder| holder.request);
        if let Some(holder) = load(holder.filter(|_| current.is_none() && terms.account.is_some())) {
            submit::contest_of(holder, terms, authority, now, ask);
        }
        if let Some(session) = &terms.session {
            is_free_for(session, [requester], ask);
        }
    }
    match (current, &command.intent) {
        (Some(request), Intent::Transition { transition: Transition::Claim { .. }, .. }) => {
            request.review(authority, rules, now, ask);
            request.unheeded_success(ask);
        }
        (
            Some(request),
            Intent::Transition { transition: Transition::Approve { .. } | Transition::Reject, .. }
            | Intent::Sweep { .. },
        ) => {
            request.review(authority, rules, now, ask);
            load(request.terms.affects());
        }
        (Some(request), Intent::Transition { transition, .. })
            if transition.asks_for() == State::Retryable =>
        {
            Request { state: State::Retryable, ..request.clone() }.review(authority, rules, now, ask);
        }
        (_, Intent::Grant(Cover::SkipAll { session }) | Intent::RevokeGrant(Cover::SkipAll { session })) => {
            if let Some(name) = requester {
                Grantor { name, authority }.may_touch(session, ask);
            }
        }
        _ => {}
    }
    missing
}

/// Refuses a caller who may not do this.
fn require(is_allowed: bool, reason: impl ToString) -> Result<(), Refusal> {
    if is_allowed { Ok(()) } else { Err(Refusal::Forbidden(reason.to_string())) }
}

/// Refuses a value that makes no sense.
fn validate(is_valid: bool, field: &str, problem: impl ToString) -> Result<(), Refusal> {
    if is_valid { Ok(()) } else { Err(Refusal::invalid(field, problem)) }
}

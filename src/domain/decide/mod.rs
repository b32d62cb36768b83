//! Turns a command into events or a refusal.

mod admin;
mod books;
mod comments;
mod draft;
mod entitlement;
mod grants;
mod hand_over;
mod invitations;
mod register;
mod release;
mod submit;
mod transitions;

use std::sync::Arc;

use super::grants::is_free_for;
use super::index::{Ask, latest};
use super::routing::Case;
use super::{
    Command, Cover, Event, Facts, Grantor, Intent, Posting, Proposal, Refusal, Request, RequestId, Side,
    State, Timestamp, Transition,
};
pub use books::MAX_CANDIDATES;
use draft::Draft;
pub use invitations::NOT_A_HALF;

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
        Intent::Comment { id } => comments::comment(&mut draft, *id),
        Intent::Admin(command) => admin::take(&mut draft, command),
        Intent::Record(record) => admin::record(&mut draft, record),
        Intent::Grant(cover) => grants::take(&mut draft, cover, true),
        Intent::RevokeGrant(cover) => grants::take(&mut draft, cover, false),
        Intent::Release(release) => release::release(&mut draft, release),
        Intent::Download { release } => release::download(&mut draft, *release),
        Intent::Post(posting) => books::post(&mut draft, posting),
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
    let for_a_claim = |request: &Request, ask: Ask<'_>| {
        request.review(authority, rules, now, ask);
        request.unheeded_success(ask);
    };
    let for_a_comeback = |request: &Request, ask: Ask<'_>| {
        Request { state: State::Retryable, ..request.clone() }.review(authority, rules, now, ask);
        request.routing_if_sent_back(true, authority, now, ask);
    };
    match (current, &command.intent) {
        (Some(request), Intent::Transition { transition: Transition::Claim { .. }, .. }) => {
            for_a_claim(request, ask)
        }
        (
            Some(request),
            Intent::Transition {
                transition: Transition::Approve { .. } | Transition::Reject | Transition::Hold,
                ..
            }
            | Intent::Sweep { .. },
        ) => {
            request.review(authority, rules, now, ask);
            for affected in request.terms.affects().into_iter().filter_map(|id| load(Some(id))) {
                if let Some(Proposal::Match(_)) = request.terms.proposal {
                    for_a_comeback(affected, ask);
                }
            }
        }
        (Some(request), Intent::Transition { transition, .. })
            if transition.asks_for(request.state) == State::Retryable
                || matches!(transition, Transition::Return { .. }) =>
        {
            for_a_comeback(request, ask)
        }
        (_, Intent::Release(release)) => {
            release::is_on_record(release.id, ask);
            release.requests().filter_map(|id| facts.requests.get(&id)).for_each(|it| for_a_claim(it, ask));
        }
        (_, Intent::Download { release }) => _ = requester.map(|name| release::standing(*release, name, ask)),
        (_, Intent::Post(posting)) => {
            posting.objection(ask);
            if let Posting::Match(matching) = &**posting
                && matching.booking.side == Side::Credit
            {
                matching
                    .requests()
                    .filter_map(|id| facts.requests.get(&id))
                    .for_each(|it| for_a_comeback(it, ask));
            }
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

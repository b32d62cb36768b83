//! Turns a command into events or a refusal.

mod draft;
mod entitlement;
mod grants;
mod measures;
mod steps;
mod submit;

use super::{
    Command, Cover, Event, Facts, Grantor, Intent, Question, Refusal, Step, Timestamp, grants::is_free_for,
    routing::Case,
};
use draft::Draft;

/// What a command comes to. A refusal has events too: its own record, and an expiry that it came upon.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    pub events: Vec<Event>,
    pub refusal: Option<Refusal>,
}

pub fn decide(facts: &Facts, command: &Command, now: Timestamp) -> Decision {
    let mut draft = Draft::new(facts, command, now);
    let result = match &command.intent {
        Intent::Submit { id, terms } => submit::submit(&mut draft, *id, terms),
        Intent::Step { id, expected, step } => steps::take(&mut draft, *id, *expected, step),
        Intent::Sweep { id } => steps::sweep(&mut draft, *id),
        Intent::Measure(measure) => measures::take(&mut draft, measure),
        Intent::Record(record) => measures::record(&mut draft, record),
        Intent::Grant(cover) => grants::take(&mut draft, cover, true),
        Intent::RevokeGrant(cover) => grants::take(&mut draft, cover, false),
    };
    draft.finish(result.err())
}

/// What [`decide`] may ask about other requests. `facts` must answer these before it runs.
pub fn questions(facts: &Facts, command: &Command, now: Timestamp) -> Vec<Question> {
    let mut questions = Vec::new();
    let mut ask = |question| {
        questions.push(question);
        Default::default()
    };
    let standing = command.intent.request().and_then(|id| facts.requests.get(&id)).map(AsRef::as_ref);
    let requester = standing.map(|request: &super::Request| &request.requested_by).or(command.actor.as_ref());
    if let Some((terms, requester)) = command.intent.terms().zip(requester) {
        Case { authority: &facts.authority, terms, requester, standing, now }.route(&mut ask);
        terms.row.map(|key| ask(Question::Latest { key, outside: None }));
        terms.session.as_ref().map(|session| is_free_for(session, [requester].into_iter(), &mut ask));
    }
    match (standing, &command.intent) {
        (Some(request), Intent::Step { step: Step::Claim { .. }, .. }) => {
            request.review(&facts.authority, now, &mut ask);
            request.unheeded_success(&mut ask);
        }
        (
            Some(request),
            Intent::Step { step: Step::Approve { .. } | Step::Reject, .. } | Intent::Sweep { .. },
        ) => {
            request.review(&facts.authority, now, &mut ask);
        }
        (_, Intent::Grant(Cover::SkipAll { session }) | Intent::RevokeGrant(Cover::SkipAll { session })) => {
            requester.map(|name| Grantor { name, authority: &facts.authority }.may_touch(session, &mut ask));
        }
        _ => {}
    }
    questions
}

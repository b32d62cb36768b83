//! The rules for new terms: a submission, or an amendment.

use super::Draft;
use crate::domain::controls::ADMIN;
use crate::domain::grants::is_free_for;
use crate::domain::routing::Case;
use crate::domain::{
    Change, Digest, IndexQuery, Kind, OWN_ACTIONS, Refusal, Request, RequestId, State, Stream, Terms,
    Version, normalise,
};

pub fn submit(draft: &mut Draft<'_>, id: RequestId, terms: &Terms) -> Result<(), Refusal> {
    let (name, principal) = draft.caller()?;
    if principal.is_auditor() {
        return Err(Refusal::forbidden("an auditor changes nothing"));
    }
    if terms.action.starts_with(OWN_ACTIONS) && !principal.acts_as(ADMIN) {
        return Err(Refusal::forbidden("only an admin may propose a change to the ledger"));
    }
    if draft.facts.requests.contains_key(&id) {
        return Err(Refusal::invalid("id", "is taken"));
    }
    ensure_sound(draft, id, terms)?;
    if let Some(session) = &terms.session {
        if principal.kind != Kind::Agent {
            return Err(Refusal::forbidden("only an agent has sessions"));
        }
        if !is_free_for(session, [name].into_iter(), &mut draft.asker(id)) {
            return Err(Refusal::forbidden("that session belongs to another agent"));
        }
    }
    let case = Case { authority: draft.authority(), terms, requester: name, current: None, now: draft.now };
    let routing = case.route(&mut draft.asker(id));
    let state = routing.first_state();
    let (owner, digest) = (principal.owner.clone(), digest(draft, id, terms));
    let change = Change::Submitted { terms: Box::new(terms.clone()), owner, digest, routing };
    draft.answer(Stream::Request(id), Version(1), change).state = Some(state);
    Ok(())
}

/// Voids the votes, and routes the request as if it were new.
pub fn amend(draft: &mut Draft<'_>, request: &Request, terms: Option<Box<Terms>>) -> Result<(), Refusal> {
    let Some(terms) = terms.as_deref().filter(|terms| terms.proposal.is_none() && terms.session.is_none())
    else {
        return Err(Refusal::invalid("body", "the amended request is not valid"));
    };
    if terms.run != request.terms.run && !request.routing.warnings.is_empty() {
        return Err(Refusal::invalid(
            "run",
            "a request with a warning stays in its run, or it could shed the warning",
        ));
    }
    ensure_sound(draft, request.id, terms)?;
    let (authority, requester) = (draft.authority(), &request.requested_by);
    let case = Case { authority, terms, requester, current: Some(request), now: draft.now };
    let routing = case.route(&mut draft.asker(request.id));
    let state = match routing.first_state() {
        State::Approved if request.state.is_claimable() => request.state,
        state => state,
    };
    let digest = digest(draft, request.id, terms);
    draft.accept(request, Change::Amended { terms: Box::new(terms.clone()), digest, routing }, state);
    Ok(())
}

fn ensure_sound(draft: &Draft<'_>, id: RequestId, terms: &Terms) -> Result<(), Refusal> {
    let authority = draft.authority();
    match &terms.proposal {
        Some(proposal) if proposal.action() == terms.action => {
            authority.objection_to(proposal).map_or(Ok(()), |why| Err(Refusal::invalid("proposal", why)))?;
        }
        None if !terms.action.starts_with(OWN_ACTIONS) => {}
        _ => return Err(Refusal::invalid("action", "the ledger's own actions are made as proposals")),
    }
    match terms.erases().map(|target| draft.facts.requests.get(&target)) {
        Some(None) => return Err(Refusal::invalid("request", Refusal::NotFound)),
        Some(Some(target)) if !target.state.has_ended() => {
            let problem = format!("it is {}, and only a request that has ended can be erased", target.state);
            return Err(Refusal::invalid("request", problem));
        }
        _ => {}
    }
    // A subject need not be a principal, but a misspelt principal would not be barred from voting.
    if let Some(subject) = &terms.subject
        && !authority.controls.principals.contains_key(subject.as_str())
        && let plain = normalise(subject)
        && let Some(meant) =
            authority.controls.principals.keys().find(|name| normalise(name.as_str()) == plain)
    {
        return Err(Refusal::invalid(
            "subject",
            format!("the controls spell this name {:?}", meant.as_str()),
        ));
    }
    let (name, _) = draft.caller()?;
    let followed =
        terms.follows.filter(|other| *other != id).and_then(|other| draft.facts.requests.get(&other));
    let is_unchanged =
        draft.facts.requests.get(&id).is_some_and(|request| request.terms.follows == terms.follows);
    if terms.follows.is_some()
        && !is_unchanged
        && !followed.is_some_and(|other| other.is_visible_to(name, authority))
    {
        return Err(Refusal::invalid("follows", Refusal::NotFound));
    }
    ensure_row_is_free(draft, id, terms)
}

/// A row is imported once, unless its request ended unpaid and the new one says that it follows it.
fn ensure_row_is_free(draft: &Draft<'_>, id: RequestId, terms: &Terms) -> Result<(), Refusal> {
    let is_its_own =
        |row: &_| draft.facts.requests.get(&id).is_some_and(|request| request.rows.contains_key(row));
    let Some(key) = terms.row.filter(|row| !is_its_own(row)) else { return Ok(()) };
    let Some(holder) = draft.asker(id)(IndexQuery::Latest { key, outside: None }).latest else {
        return Ok(());
    };
    let takes_over = terms.follows == Some(holder.request)
        && draft.facts.requests.get(&holder.request).is_some_and(|request| request.state.is_void());
    if takes_over { Ok(()) } else { Err(Refusal::AlreadyImported(holder.request)) }
}

/// Covers the ledger, the id, the terms and, through its commitment, all of the free text.
fn digest(draft: &Draft<'_>, id: RequestId, terms: &Terms) -> Digest {
    let terms = serde_json::to_vec(terms).expect("terms have only string keys");
    let content = draft.command.content.map(|commitment| commitment.0).unwrap_or_default();
    let position = draft.next_position().0.to_be_bytes();
    Digest::of_parts(&[draft.authority().origin.as_bytes(), id.0.as_bytes(), &position, &terms, &content])
}

//! The rules for new terms: a submission, or an amendment.

use super::{Draft, require, validate};
use crate::domain::controls::ADMIN;
use crate::domain::grants::is_free_for;
use crate::domain::index::latest;
use crate::domain::routing::Case;
use crate::domain::{
    Change, Digest, Kind, Name, OWN_ACTIONS, Refusal, Request, RequestId, State, Stream, Terms, Version,
    normalise,
};

pub fn submit(draft: &mut Draft<'_>, id: RequestId, terms: &Terms) -> Result<(), Refusal> {
    let (name, principal) = draft.caller()?;
    require(!principal.is_auditor(), "an auditor changes nothing")?;
    if terms.action.starts_with(OWN_ACTIONS) {
        require(principal.acts_as(ADMIN), "only an admin may propose a change to the ledger")?;
    }
    validate(draft.request(id).is_none(), "id", "is taken")?;
    ensure_sound(draft, id, terms, None)?;
    if let Some(session) = &terms.session {
        require(principal.kind == Kind::Agent, "only an agent has sessions")?;
        require(is_free_for(session, [name], &mut draft.asker(id)), "that session belongs to another agent")?;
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
    let Some(terms) = terms.filter(|terms| terms.proposal.is_none() && terms.session.is_none()) else {
        return Err(Refusal::invalid("body", "the amended request is not valid"));
    };
    if !request.routing.warnings.is_empty() {
        let problem = "a request with a warning stays in its run, or it could shed the warning";
        validate(terms.run == request.terms.run, "run", problem)?;
    }
    ensure_sound(draft, request.id, &terms, Some(request))?;
    let case = Case { terms: &terms, ..request.case(draft.authority(), draft.now) };
    let routing = case.route(&mut draft.asker(request.id));
    let state = match routing.first_state() {
        State::Approved if request.state.is_claimable() => request.state,
        state => state,
    };
    let digest = digest(draft, request.id, &terms);
    draft.accept(request, Change::Amended { terms, digest, routing }, state);
    Ok(())
}

/// `current` is the request that is being amended, if it is not new.
fn ensure_sound(
    draft: &Draft<'_>,
    id: RequestId,
    terms: &Terms,
    current: Option<&Request>,
) -> Result<(), Refusal> {
    let authority = draft.authority();
    match &terms.proposal {
        Some(proposal) if proposal.action() == terms.action => {
            authority.objection_to(proposal).map_or(Ok(()), |why| Err(Refusal::invalid("proposal", why)))?;
        }
        None if !terms.action.starts_with(OWN_ACTIONS) => {}
        _ => return Err(Refusal::invalid("action", "the ledger's own actions are made as proposals")),
    }
    if let Some(target) = terms.erases() {
        let state =
            draft.request(target).ok_or_else(|| Refusal::invalid("request", Refusal::NotFound))?.state;
        let problem = format_args!("it is {state}, and only a request that has ended can be erased");
        validate(state.has_ended(), "request", problem)?;
    }
    // A subject need not be a principal, but a misspelt principal would not be barred from voting.
    let principals = &authority.controls.principals;
    if let Some(subject) = terms.subject.as_deref().filter(|subject| !principals.contains_key(*subject))
        && let plain = normalise(subject)
        && let Some(meant) = principals.keys().map(Name::as_str).find(|name| normalise(name) == plain)
    {
        return Err(Refusal::invalid("subject", format!("the controls spell this name {meant:?}")));
    }
    if let Some(other) = terms.follows
        && current.is_none_or(|request| request.terms.follows != terms.follows)
    {
        let (name, _) = draft.caller()?;
        let is_visible = draft.request(other).is_some_and(|other| other.is_visible_to(name, authority));
        validate(other != id && is_visible, "follows", Refusal::NotFound)?;
    }
    // A row is imported once, unless its request ended unpaid and the new one says that it follows it.
    let new_row = terms.row.filter(|row| current.is_none_or(|request| !request.rows.contains_key(row)));
    let Some(holder) = new_row.and_then(|row| latest(row, &mut draft.asker(id))) else { return Ok(()) };
    let takes_over = terms.follows == Some(holder.request)
        && draft.request(holder.request).is_some_and(|request| request.state.is_void());
    if takes_over { Ok(()) } else { Err(Refusal::AlreadyImported(holder.request)) }
}

/// Covers the ledger, the id, the terms and, through its commitment, all of the free text.
fn digest(draft: &Draft<'_>, id: RequestId, terms: &Terms) -> Digest {
    let terms = serde_json::to_vec(terms).expect("terms have only string keys");
    let content = draft.command.content.map(|commitment| commitment.0).unwrap_or_default();
    let position = draft.next_position().0.to_be_bytes();
    Digest::of_parts(&[draft.authority().origin.as_bytes(), id.0.as_bytes(), &position, &terms, &content])
}

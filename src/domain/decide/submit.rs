//! The rules for new terms: a submission, or an amendment.

use super::{Draft, admin, books, require, validate};
use crate::domain::controls::ADMIN;
use crate::domain::grants::is_free_for;
use crate::domain::index::{Ask, latest};
use crate::domain::routing::Case;
use crate::domain::{
    Authority, Basis, Change, Digest, Kind, MAX_PAYMENTS, Name, OWN_ACTIONS, Proposal, Refusal, Request,
    RequestId, Routing, State, Stream, Terms, Timestamp, Version, normalise,
};

/// A row that keeps coming with new accounts has made its point, and must not grow its request without end.
const MAX_ACCOUNTS: usize = 16;

pub fn submit(draft: &mut Draft<'_>, id: RequestId, terms: &Terms) -> Result<(), Refusal> {
    let (name, principal) = draft.caller()?;
    require(!principal.is_auditor(), "an auditor changes nothing")?;
    if terms.action.starts_with(OWN_ACTIONS) && terms.registration().is_none() {
        require(principal.acts_as(ADMIN), "only an admin may propose a change to the ledger")?;
    }
    validate(draft.request(id).is_none(), "id", "is taken")?;
    let (rules, authority, now) = (draft.rules(), draft.authority(), draft.now);
    let case = Case { rules, authority, terms, requester: name, current: None, now };
    ensure_sound(draft, id, &case).inspect_err(|refusal| {
        if let Refusal::AlreadyImported(holder) = refusal {
            contest(draft, *holder, terms);
        }
    })?;
    if let Some(session) = &terms.session {
        require(principal.kind == Kind::Agent, "only an agent has sessions")?;
        require(is_free_for(session, [name], &mut draft.asker(id)), "that session belongs to another agent")?;
    }
    let routing = route(draft, id, &case)?;
    // Nobody claims a change to the register, so one that needs no vote takes effect at once.
    let enacted = terms.proposal.as_ref().filter(|_| routing.first_state() == State::Approved);
    let state = if enacted.is_some() { State::Done } else { routing.first_state() };
    let (owner, digest) = (principal.owner.clone(), digest(draft, id, terms));
    let change = Change::Submitted { terms: Box::new(terms.clone()), owner, digest, routing };
    draft.answer(Stream::Request(id), Version(1), change).state = Some(state);
    enacted.map_or(Ok(()), |proposal| admin::enact(draft, id, name, proposal))
}

fn route(draft: &Draft<'_>, id: RequestId, case: &Case<'_>) -> Result<Routing, Refusal> {
    let registered = case.terms.registered(&mut draft.asker(id)).and_then(|id| draft.request(id));
    if case.terms.account_from_register {
        let payee = registered.and_then(|request| request.in_the_register());
        let is_theirs =
            payee.zip(case.terms.account_key()).is_some_and(|(payee, key)| payee.has_account(key));
        validate(is_theirs, "account", "the register does not have it")?;
    }
    Ok(case.route(registered.map(AsRef::as_ref), &mut draft.asker(id)))
}

/// A row that comes again with another account makes no request. The one that holds the row gets a warning.
fn contest(draft: &mut Draft<'_>, holder: RequestId, terms: &Terms) {
    let Some(holder) = draft.request(holder).filter(|_| terms.account.is_some()) else { return };
    let contest = contest_of(holder, terms, draft.authority(), draft.now, &mut draft.asker(holder.id));
    if let Some((change, state)) = contest {
        draft.move_by_itself(&mut holder.clone(), change, state);
        draft.contested = Some(holder.id);
    }
}

/// What the terms do to the request that holds their row, if their account is news to it.
pub fn contest_of(
    holder: &Request,
    terms: &Terms,
    authority: &Authority,
    now: Timestamp,
    ask: Ask<'_>,
) -> Option<(Change, State)> {
    let account = terms.account_spelling().filter(|_| !terms.account_from_register)?;
    let is_news = holder.terms.account.is_some() && !account.both().any(|key| holder.accounts.contains(&key));
    let has_room = holder.accounts.len() < MAX_ACCOUNTS;
    let routing = (is_news && has_room && holder.state.is_unclaimed())
        .then(|| holder.contested(authority, now, ask))?;
    let state = routing.first_state();
    Some((Change::Contested { account: account.key(), routing }, state))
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
    let case = Case { terms: &terms, ..request.case(draft.authority(), draft.rules(), draft.now) };
    ensure_sound(draft, request.id, &case)?;
    let routing = route(draft, request.id, &case)?;
    let state = match routing.first_state() {
        State::Approved if request.state.is_claimable() => request.state,
        state => state,
    };
    let digest = digest(draft, request.id, &terms);
    draft.accept(request, Change::Amended { terms, digest, routing }, state);
    Ok(())
}

fn ensure_sound(draft: &Draft<'_>, id: RequestId, case: &Case<'_>) -> Result<(), Refusal> {
    let Case { authority, terms, current, .. } = *case;
    match &terms.proposal {
        Some(proposal) if proposal.action() == terms.action => {
            case.objection(&mut draft.asker(id))
                .map_or(Ok(()), |why| Err(Refusal::invalid("proposal", why)))?;
        }
        None if !terms.action.starts_with(OWN_ACTIONS) => {}
        _ => return Err(Refusal::invalid("action", "the ledger's own actions are made as proposals")),
    }
    if let Some(Proposal::Erase { request }) = terms.proposal {
        let target = draft.request(request).ok_or_else(|| Refusal::invalid("request", Refusal::NotFound))?;
        let is_a_block = target.in_the_register().is_some_and(|payee| payee.blocked);
        validate(!is_a_block, "request", "it blocks a payee; lift the block first")?;
        let state = target.state;
        let problem = format_args!("it is {state}, and only a request that has ended can be erased");
        validate(state.has_ended(), "request", problem)?;
    }
    match &terms.proposal {
        Some(Proposal::Match(matching)) => {
            validate(matching.by == Basis::Hand, "by", "a proposal matches by hand")?;
            books::ensure_fits(draft, matching)?;
        }
        Some(Proposal::Clear(clearance)) => {
            let count = clearance.cleared.len() + clearance.struck.len();
            let is_bounded = count > 0 && count + clearance.unmatched.len() <= MAX_PAYMENTS;
            validate(is_bounded, "findings", "name at least one, and fewer at a time")?;
        }
        _ => {}
    }
    let is_fresh = terms.call.as_ref().is_none_or(|call| call.controls == authority.controls_version);
    validate(is_fresh, "payload", "it was not tried against the patterns of the controls in force")?;
    validate(
        authority.controls.can_pay(terms),
        "pay_from",
        "the controls have no such account in its currency",
    )?;
    let is_in_time =
        terms.pay_on.zip(terms.expires_at).is_none_or(|(day, deadline)| Timestamp::start_of(day) < deadline);
    validate(is_in_time, "pay_on", "is after `expires_at`, so it could never be paid")?;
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
        let is_visible =
            draft.request(other).is_some_and(|other| other.is_visible_to(name, authority, draft.now));
        validate(other != id && is_visible, "follows", Refusal::NotFound)?;
    }
    // A row is imported once, unless its request ended unpaid and the new one says that it follows it.
    let new_row = terms.row.filter(|row| current.is_none_or(|request| !request.rows.contains_key(row)));
    let Some(holder) = new_row.and_then(|row| latest(row, &mut draft.asker(id))) else { return Ok(()) };
    let takes_over = terms.follows == Some(holder.request)
        && draft.request(holder.request).is_some_and(|request| request.ended_unpaid());
    if takes_over { Ok(()) } else { Err(Refusal::AlreadyImported(holder.request)) }
}

fn digest(draft: &Draft<'_>, id: RequestId, terms: &Terms) -> Digest {
    terms.digest(&draft.authority().origin, id, draft.next_position(), draft.command.content)
}

//! The rules for giving and revoking grants.

use super::{Draft, require, validate};
use crate::domain::{Change, Cover, Grantor, Refusal, Request, RequestId, Stream, Timestamp, Version};

pub fn take(draft: &mut Draft<'_>, cover: &Cover, is_given: bool) -> Result<(), Refusal> {
    let (name, principal) = draft.caller()?;
    let owner = Grantor { name, authority: draft.authority() };
    require(principal.can_vote(), "only an agent's owner gives or revokes its grants")?;
    let request = cover.request().and_then(|id| draft.request(id)).map(AsRef::as_ref);
    match cover {
        Cover::SkipAll { session } => ensure_owns_session(draft, owner, session)?,
        Cover::Session { .. } | Cover::Always { .. } => {
            let terms = &approved(owner, request, is_given, draft.now)?.terms;
            let has_keys = terms.can_be_granted() && !terms.patterns.is_empty();
            validate(has_keys, "request", "only a command with pattern keys and no amount can be granted")?;
        }
        Cover::Similar { .. } => {
            let terms = &approved(owner, request, is_given, draft.now)?.terms;
            let is_safe = terms.amount.is_none() && !terms.similar().is_empty();
            validate(is_safe, "request", "nothing wider than this call is safe to grant")?;
        }
    }
    let (cover, keys) = (cover.clone(), owner.keys(cover, request));
    let change =
        if is_given { Change::Granted { cover, keys } } else { Change::GrantRevoked { cover, keys } };
    draft.answer(Stream::grant(name, draft.next_position()), Version(1), change);
    Ok(())
}

fn ensure_owns_session(draft: &Draft<'_>, owner: Grantor<'_>, session: &str) -> Result<(), Refusal> {
    let has_agents = owner.authority.controls.agents_of(owner.name).next().is_some();
    let is_theirs = has_agents && owner.may_touch(session, &mut draft.asker(RequestId::NONE));
    require(is_theirs, "only the owner of a session's agent may skip its approvals")
}

/// An owner can grant only on a request that they have approved themselves.
fn approved<'a>(
    owner: Grantor<'_>,
    request: Option<&'a Request>,
    is_given: bool,
    now: Timestamp,
) -> Result<&'a Request, Refusal> {
    let request = request
        .filter(|request| request.is_visible_to(owner.name, owner.authority, now))
        .ok_or(Refusal::NotFound)?;
    let is_owner = owner.authority.controls.owner_of(&request.requested_by) == Some(owner.name);
    let may_grant = request.voters.contains(owner.name) && (is_owner || !is_given);
    require(may_grant, "only its agent's owner grants a request's keys, after approving it")?;
    Ok(request)
}

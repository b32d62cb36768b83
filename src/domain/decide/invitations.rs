//! An invitation gives a person a token. It comes in two halves, from two admins, so that neither of them ever holds
//! what it takes to be that person.

use super::admin::ensure_new;
use super::{Draft, require, validate};
use crate::domain::{Change, CredentialId, Kind, Name, Refusal};

pub fn invite(draft: &Draft<'_>, principal: Name, credential: CredentialId) -> Result<Change, Refusal> {
    let ((admin, _), authority) = (draft.caller()?, draft.authority());
    require(authority.may_invite(admin), "only a person who is an admin may invite someone")?;
    let is_a_person = authority.active(&principal).is_some_and(|them| them.kind == Kind::Person);
    let problem = format_args!("{principal} is not a person in the controls, or is suspended");
    validate(is_a_person, "principal", problem)?;
    ensure_new(draft, credential)?;
    Ok(Change::Invited { principal, credential })
}

pub fn join(
    draft: &Draft<'_>,
    other_half: Option<CredentialId>,
    credential: CredentialId,
) -> Result<Change, Refusal> {
    let (command, authority) = (draft.command, draft.authority());
    let name = command.actor.as_ref().filter(|name| authority.active(name).is_some());
    let halves = authority.halves_for(name.ok_or(Refusal::Unauthenticated)?, draft.now);
    let first = command.credential.and_then(|id| halves.get(&id)).ok_or(Refusal::Unauthenticated)?;
    let second = other_half.and_then(|id| halves.get(&id));
    validate(second.is_some() || other_half.is_none(), "other_half", NOT_A_HALF)?;
    let is_whole = authority.controls.solo || second.is_some_and(|second| second != first);
    require(is_whole, format_args!("this half is from {first}, and it takes one from another admin too"))?;
    ensure_new(draft, credential)?;
    Ok(Change::Joined { other_half, credential })
}

pub const NOT_A_HALF: &str = "that is not a half of this invitation, or it has run out";

//! The rules for the ledger's own stream. Tightening takes one admin; loosening takes a proposal.

use super::{Draft, books, invitations, register, require, validate};
use crate::domain::controls::ADMIN;
use crate::domain::{
    AdminCommand, Change, CredentialId, Deed, FileKind, Kind, Name, Principal, Proposal, Record, Refusal,
    RequestId, Signature, Stream, Timestamp, Version,
};

pub fn take(draft: &mut Draft<'_>, command: &AdminCommand) -> Result<(), Refusal> {
    let is_the_operators = matches!(
        command,
        AdminCommand::Recover { .. } | AdminCommand::RotateKey { .. } | AdminCommand::Restore { .. }
    );
    require(
        !is_the_operators || draft.command.actor.is_none(),
        "only the operator does this, in nobody's name",
    )?;
    let authority = draft.authority();
    let change = match command.clone() {
        AdminCommand::Suspend { principal } => {
            ensure_admin(draft, "suspend someone")?;
            ensure_known(draft, &principal)?;
            Change::Suspended { principal }
        }
        AdminCommand::Freeze => {
            ensure_admin(draft, "freeze claims")?;
            Change::Frozen {}
        }
        AdminCommand::Revoke { credential } => {
            let (name, _) = draft.caller()?;
            let held = authority.credentials.get(&credential).filter(|held| !held.revoked);
            if held.is_none_or(|held| held.principal != *name) {
                ensure_admin(draft, "revoke someone else's token")?;
            }
            validate(held.is_some(), "id", "there is no such token, or it is already revoked")?;
            Change::TokenRevoked { credential }
        }
        AdminCommand::Rotate { credential } => {
            let command = draft.command;
            let (name, old) =
                command.actor.as_ref().zip(command.credential).ok_or(Refusal::Unauthenticated)?;
            authority.authenticate_rotation(name, old, draft.now)?;
            ensure_new(draft, credential)?;
            Change::TokenRotated { credential }
        }
        AdminCommand::Collect { request, credential } => {
            let name = ensure_admin(draft, "collect an enrolment code")?;
            let is_theirs = authority.enrolments.get(&request).is_some_and(|code| code.collector == *name);
            require(is_theirs, "only its requester collects a code, once, after it is approved")?;
            ensure_new(draft, credential)?;
            Change::EnrolmentCollected { request, credential }
        }
        AdminCommand::Invite { principal, credential } => invitations::invite(draft, principal, credential)?,
        AdminCommand::Join { other_half, credential } => invitations::join(draft, other_half, credential)?,
        // The signature is checked outside the domain: by the ledger beforehand, and by the verifier.
        AdminCommand::Recover { credentials, keys, signature } => {
            for (credential, name) in &credentials {
                ensure_known(draft, name)?;
                ensure_new(draft, *credential)?;
            }
            for (name, key) in &keys {
                let is_recovered = credentials.values().any(|it| it == name);
                let is_a_person = authority.controls.principals.get(name).is_some_and(Principal::can_vote);
                validate(
                    is_recovered && is_a_person,
                    "keys",
                    format_args!("{name} is not a voter who is recovered"),
                )?;
                let has_it = |other: &Name| {
                    keys.get(other) == Some(key) || authority.keys_of(other).any(|it| it == key)
                };
                let is_shared =
                    authority.controls.principals.keys().any(|other| other != name && has_it(other));
                validate(!is_shared, "keys", format_args!("somebody else has the key for {name}"))?;
            }
            Change::Recovered { credentials, keys, signature }
        }
        AdminCommand::RotateKey { replaces, verifier_key, signature } => {
            validate(replaces == authority.verifier_key, "key", "another key has been put in force since")?;
            Change::KeyRotated { replaces, verifier_key, signature }
        }
        AdminCommand::Restore { abandoned } => Change::Restored { abandoned },
        AdminCommand::Delegate { principal, from, until, signature } => {
            delegate(draft, principal, from, until, signature)?
        }
        AdminCommand::EndDelegation { principal } => {
            let (name, _) = draft.caller()?;
            let cover = authority.delegations.get(&principal).filter(|cover| draft.now < cover.until);
            if *name != principal && cover.is_none_or(|cover| cover.deputy != *name) {
                ensure_admin(draft, "end someone else's delegation")?;
            }
            validate(cover.is_some(), "principal", format_args!("{principal} has no delegation to end"))?;
            Change::DelegationEnded { principal }
        }
    };
    draft.answer(Stream::Ledger, authority.version.next(), change);
    Ok(())
}

/// Two admins named the deputy, in the controls. So one person can start the delegation, but not that deputy.
fn delegate(
    draft: &Draft<'_>,
    principal: Name,
    from: Timestamp,
    until: Timestamp,
    signature: Option<Box<Signature>>,
) -> Result<Change, Refusal> {
    let ((name, _), authority) = (draft.caller()?, draft.authority());
    if *name != principal {
        ensure_admin(draft, "delegate for someone else")?;
        ensure_known(draft, &principal)?;
    }
    let none = || Refusal::invalid("principal", format!("the controls name no `deputy` for {principal}"));
    let deputy = authority.controls.deputy_of(&principal).ok_or_else(none)?.clone();
    require(*name != deputy, "a deputy does not start their own delegation; ask another admin")?;
    for person in [&principal, &deputy] {
        validate(authority.active(person).is_some(), "principal", format_args!("{person} is suspended"))?;
    }
    validate(from < until, "until", "is before the delegation starts")?;
    validate(draft.now < until, "until", "has passed")?;
    let (deed, is_needed) =
        (|| Deed::delegation(&principal, from, until), authority.controls.ask_for_signatures());
    authority.ensure_signed(deed, (name, signature.as_deref()), is_needed, draft.now)?;
    // Otherwise a delegation that was ended could be started again with its old signature.
    if signature.as_ref().is_some_and(|it| authority.delegations_signed.get(name) >= Some(&it.at())) {
        return Err(Refusal::BadSignature(
            "it is no later than your last for a delegation; sign again".into(),
        ));
    }
    Ok(Change::Delegated { principal, deputy, from, until, signature })
}

/// Puts an approved proposal into effect. `maker` is who proposed it.
pub fn enact(
    draft: &mut Draft<'_>,
    request: RequestId,
    maker: &Name,
    proposal: &Proposal,
) -> Result<(), Refusal> {
    let change = match proposal.clone() {
        Proposal::Controls { controls, .. } => Change::ControlsChanged { request, controls },
        Proposal::Unfreeze { .. } => Change::Unfrozen { request },
        Proposal::Reinstate { principal, .. } => Change::Reinstated { request, principal },
        Proposal::Token { principal } => {
            Change::EnrolmentGranted { request, principal, collector: maker.clone() }
        }
        Proposal::Payee(registration) => return register::enact(draft, request, &registration),
        Proposal::Erase { request: target } => {
            // A refusal of invalid input is not logged, so the vote that led here is discarded with it.
            let missing = || Refusal::invalid("request", Refusal::NotFound);
            let target = draft.request(target).ok_or_else(missing)?;
            draft.move_by_itself(&mut target.clone(), Change::Erased { request }, target.state);
            target.entries().for_each(|entry| books::note(draft, entry, Change::Erased { request }));
            return Ok(());
        }
        Proposal::EraseEntry { entry } => {
            books::note(draft, entry, Change::Erased { request });
            return Ok(());
        }
        Proposal::Match(matching) => return books::match_by_hand(draft, request, &matching),
        Proposal::Clear(clearance) => {
            books::clear(draft, request, &clearance);
            return Ok(());
        }
    };
    draft.note(Stream::Ledger, draft.authority().version.next(), change);
    Ok(())
}

pub fn record(draft: &mut Draft<'_>, record: &Record) -> Result<(), Refusal> {
    let (_, principal) = draft.caller()?;
    require(!principal.is_auditor(), "an auditor changes nothing")?;
    match record {
        Record::Run { .. } => {}
        Record::Key { .. } => require(principal.can_vote(), "only a person has keys")?,
        Record::Statement { .. } => _ = ensure_admin(draft, "put a statement on record")?,
        // Its answers can turn debits into credits.
        Record::Profile { kind: FileKind::Statement, .. } => {
            _ = ensure_admin(draft, "save a profile for statements")?
        }
        Record::Profile { .. } => require(principal.kind != Kind::Agent, "an agent cannot save a profile")?,
    }
    draft.answer(Stream::Record(draft.next_position()), Version(1), Change::Recorded(record.clone()));
    Ok(())
}

pub(super) fn ensure_admin<'a>(draft: &Draft<'a>, act: &str) -> Result<&'a Name, Refusal> {
    let (name, principal) = draft.caller()?;
    require(principal.acts_as(ADMIN), format_args!("only an admin may {act}"))?;
    Ok(name)
}

fn ensure_known(draft: &Draft<'_>, name: &Name) -> Result<(), Refusal> {
    let is_known = draft.authority().controls.principals.contains_key(name);
    validate(is_known, "principal", format_args!("{name} is not in the controls"))
}

pub(super) fn ensure_new(draft: &Draft<'_>, credential: CredentialId) -> Result<(), Refusal> {
    validate(!draft.authority().credentials.contains_key(&credential), "credential", "is taken")
}

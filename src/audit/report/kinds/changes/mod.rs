//! A row for each change to the controls, to who may act under them, and to the payee register.

mod contacts;
mod controls;
mod payees;

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono_tz::Tz;

use self::contacts::Contacts;
use super::{approvers, is_erased, new_payee_version, reason};
use crate::audit::replay::AppliedEvent;
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::period::with_offset;
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::text::{list, word};
use crate::domain::{Authority, Change, CredentialId, Delegation, Event, Name, Stream};

#[derive(Default)]
pub struct Changes {
    /// Both are as they stood before the event in hand.
    authority: Arc<Authority>,
    contacts: Contacts,
}

/// What changed, how it was, and how it is.
type Difference = (String, String, String);

impl Fold for Changes {
    const PLOTS: &[Plot] = &[
        Plot("Changes by kind", "change", Bars::Counts),
        Plot("Changes by proposer", "proposed_by", Bars::Counts),
        Plot("Changes over time", "at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        let what = ["position", "at", "change", "of", "before", "after"];
        [what, ["proposed_by", "approved_by", "reason", "request", "controls_version", "erased"]].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let event = &applied.event;
        let differences = self.differences(applied, context)?;
        if differences.is_empty() || !context.period.holds(event.at) {
            return Ok(());
        }
        let (change, proposal) = match new_payee_version(applied) {
            Some((request, payee)) if payee.replaces.is_some() => ("payee_changed".into(), Some(request.id)),
            Some((request, _)) => ("payee_registered".into(), Some(request.id)),
            None => (word(&event.change), event.change.proposal()),
        };
        let id = proposal.or(event.stream.request());
        let history = id.map(|id| context.history(id)).transpose()?;
        let grounds = match history.as_ref().filter(|_| proposal.is_some()) {
            Some(history) => {
                let request = &history.request;
                cells![&request.requested_by, approvers(request), reason(history.text(request.position))]
            }
            None => cells![event.actor.as_ref(), Vec::new(), reason(applied.content.as_ref())],
        };
        let source = cells![id, self.authority.controls_version, history.as_ref().is_some_and(is_erased)];
        for (of, before, after) in differences {
            let what = cells![event.position, event.at, Cell::Word(change.clone()), of, before, after];
            context.rows.put_about(id, event.position, &[what, grounds.clone(), source.clone()].concat())?;
        }
        Ok(())
    }

    fn finish(self, _: &mut Context<'_>) -> Outcome {
        Ok(())
    }
}

impl Changes {
    fn differences(&mut self, applied: &AppliedEvent, context: &Context<'_>) -> Outcome<Vec<Difference>> {
        let event = &applied.event;
        if let Some((request, _)) = new_payee_version(applied) {
            return payees::changed_fields(request.id, context);
        }
        let before = std::mem::replace(&mut self.authority, context.replay.authority().clone());
        let mut found = match &event.change {
            Change::LedgerCreated(_) | Change::ControlsChanged { .. } => {
                let mut found = controls::compare(&before.controls, &self.authority.controls);
                found.extend(self.contacts.follow(applied, context)?);
                found.extend(found.is_empty().then(|| ("comments or layout".into(), "".into(), "".into())));
                found
            }
            // A payee that was blocked already has changed in some other way, which has its own rows.
            Change::PayeeBlocked { replaces: Some(_), .. } => Vec::new(),
            Change::PayeeBlocked { request, .. } => vec![payees::block(*request, true, context)?],
            Change::PayeeUnblocked { request, .. } => vec![payees::block(*request, false, context)?],
            Change::HandedOver { to } => Vec::from_iter(applied.before.iter().map(|request| {
                let keeper = request.clerk();
                (format!("clerk of {}", event.stream), keeper.to_string(), to.to_string())
            })),
            Change::Delegated { .. } | Change::DelegationEnded { .. } | Change::AccountsDropped { .. } => {
                Vec::new()
            }
            _ => measures(event, &before, &self.authority),
        };
        if event.stream == Stream::Ledger {
            found.extend(delegations(event, &before, &self.authority, context.period.zone));
        }
        Ok(found)
    }
}

/// A suspension, a recovery and new controls can end a delegation too. One that has run out needs no ending.
fn delegations(event: &Event, before: &Authority, after: &Authority, zone: Tz) -> Vec<Difference> {
    let words = |authority: &Authority, name: &Name| match authority.delegations.get(name) {
        Some(Delegation { deputy, from, until, .. }) if event.at < *until => {
            format!("to {deputy}, from {} until {}", with_offset(*from, zone), with_offset(*until, zone))
        }
        _ => String::new(),
    };
    let names = BTreeSet::from_iter(before.delegations.keys().chain(after.delegations.keys()));
    let changed =
        names.into_iter().filter(|name| before.delegations.get(*name) != after.delegations.get(*name));
    let all = changed.map(|name| (format!("delegation of {name}"), words(before, name), words(after, name)));
    all.filter(|(_, before, after)| before != after).collect()
}

/// Suspensions, freezes, tokens, keys, grants and erasures.
fn measures(event: &Event, before: &Authority, after: &Authority) -> Vec<Difference> {
    let one =
        |of: &str, before: &str, after: &str| vec![(of.to_owned(), before.to_owned(), after.to_owned())];
    let token = |id: &CredentialId| match after.credentials.get(id) {
        Some(held) => format!("token of {}", held.principal),
        None => "token".into(),
    };
    let standing = |authority: &Authority, name| match authority.suspended.contains_key(name) {
        true => "suspended",
        false => "active",
    };
    let claims = |authority: &Authority| if authority.frozen.is_some() { "frozen" } else { "open" };
    match &event.change {
        Change::Suspended { principal } | Change::Reinstated { principal, .. } => {
            one(&format!("principal {principal}"), standing(before, principal), standing(after, principal))
        }
        Change::Frozen {} | Change::Unfrozen { .. } | Change::Restored { .. } => {
            one("claims", claims(before), claims(after))
        }
        Change::EnrolmentGranted { principal, collector, .. } => {
            one(&format!("token of {principal}"), "", &format!("a code for {collector} to collect"))
        }
        Change::EnrolmentCollected { credential, .. } | Change::TokenRotated { credential } => {
            let replaced = event.credential.filter(|_| matches!(event.change, Change::TokenRotated { .. }));
            one(&token(credential), &list(replaced), &credential.to_string())
        }
        Change::Invited { credential, .. } => {
            one(&token(credential), "", &format!("half of an invitation, {credential}"))
        }
        Change::Joined { credential, .. } => {
            let held = before.credentials.iter().filter(|(_, held)| !held.revoked);
            let ended = held.filter(|(_, held)| event.actor.as_ref() == Some(&held.principal));
            one(&token(credential), &list(ended.map(|(id, _)| id)), &credential.to_string())
        }
        Change::TokenRevoked { credential } => one(&token(credential), &credential.to_string(), ""),
        Change::Recovered { credentials, .. } => {
            credentials.keys().flat_map(|id| one(&token(id), "", &id.to_string())).collect()
        }
        Change::KeyRotated { .. } => one("signing key", &before.verifier_key, &after.verifier_key),
        Change::Granted { cover, .. } => one(&format!("grant {}", word(cover)), "", "in force"),
        Change::GrantRevoked { cover, .. } => one(&format!("grant {}", word(cover)), "in force", ""),
        Change::Erased { .. } => match event.stream {
            Stream::Bank(entry, _) => one(&format!("text of entry {entry}"), "kept", "erased"),
            stream => one(&format!("text of {stream}"), "kept", "erased"),
        },
        _ if event.stream == Stream::Ledger => one("ledger", "", ""),
        _ => Vec::new(),
    }
}

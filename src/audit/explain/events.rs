//! Events in plain words.

use super::{listed, why_denied};
use crate::audit::text::{money_of, time};
use crate::domain::{
    Change, Event, Intent, Name, Outcome, Proposal, Registration, Request, Seat, State, Terms, Transition,
};
use crate::evidence::Content;

/// What an event of a request's stream did. `text` is its content.
pub fn sentence(event: &Event, request: &Request, text: &Content) -> String {
    let who = actor(event);
    match &event.change {
        Change::Submitted { terms, .. } => format!("{who} asked {}.", asked(terms, text)),
        Change::Voted { seat, on_behalf_of, fallback_in, .. } => {
            format!("{who} approved it, {}.", capacity(seat, on_behalf_of.as_ref(), fallback_in.as_ref()))
        }
        Change::Expired {} if event.actor.is_none() => "Its deadline had passed, so it expired.".into(),
        Change::Rerouted(_) if request.state == State::Rejected => {
            format!("It was looked at again, and rejected: {}.", why_denied(request))
        }
        Change::Rerouted(_) => "It was looked at again, under the controls and people of that moment.".into(),
        Change::Claimed { .. } => format!("{who} claimed it, for attempt {}.", request.attempts.len()),
        Change::Completed { .. } => format!("{who} reported that it was carried out."),
        Change::Failed { outcome, code, .. } => {
            let what = match (outcome, request.state) {
                (_, State::Failed) => "failed for good",
                (Outcome::Unknown, _) => "may or may not have had its effect",
                _ => "failed, and may be tried again",
            };
            format!("{who} reported that the attempt {what} ({code}).")
        }
        Change::LeaseLapsed {} => "The attempt's lease ran out with no report.".into(),
        Change::Doubted { report } => {
            format!("A late report, at position {report}, says that an earlier attempt succeeded.")
        }
        Change::Unsettled { .. } => "The database was restored, and may have forgotten a claim.".into(),
        Change::Reconciled { delivered: true } => format!("{who} found that the attempt had its effect."),
        Change::Reconciled { delivered: false } => format!("{who} found that the attempt had no effect."),
        Change::Erased { request } => format!("Its text was erased, as proposal {request} asked."),
        Change::Contested { .. } => "Its row came again, with another account.".into(),
        Change::HandedOver { to } => format!("{who} handed it over to {to}."),
        Change::Superseded { request } => format!("Request {request} took its place in the payee register."),
        _ => format!("{who} {}.", deed(event)),
    }
}

/// What a request is for, as it follows "asked".
pub(super) fn asked(terms: &Terms, text: &Content) -> String {
    match &terms.proposal {
        Some(Proposal::Controls { .. }) => "to change the controls".into(),
        Some(Proposal::Unfreeze { .. }) => "to unfreeze claims".into(),
        Some(Proposal::Reinstate { principal, .. }) => format!("to reinstate {principal}"),
        Some(Proposal::Token { principal }) => format!("for a token for {principal}"),
        Some(Proposal::Erase { request }) => format!("to erase the text of request {request}"),
        Some(Proposal::EraseEntry { entry }) => format!("to erase the text of the bank's entry {entry}"),
        Some(Proposal::Match(matching)) => {
            format!("to match the bank's entry {} by hand", matching.booking.id())
        }
        Some(Proposal::Clear(_)) => "to clear findings".into(),
        Some(Proposal::Payee(change)) => asked_of_the_register(change, text),
        None => {
            let amount = terms.amount.map(|amount| format!(": {}", money_of(amount))).unwrap_or_default();
            let payee = text.payee.as_ref().map(|payee| format!(" to {payee:?}")).unwrap_or_default();
            let subject = terms.subject.as_ref().map(|name| format!(", on behalf of {name}"));
            format!("for {}{amount}{payee}{}", terms.action, subject.unwrap_or_default())
        }
    }
}

fn asked_of_the_register(change: &Registration, text: &Content) -> String {
    let payee = text.payee.as_ref().map_or("a payee".into(), |payee| format!("{payee:?}"));
    let was_blocked = text.payee_text().and_then(|payee| payee.was).is_some_and(|was| was.blocked);
    match change.replaces {
        _ if change.blocked && !was_blocked => format!("to block {payee}"),
        _ if was_blocked && !change.blocked => format!("to lift the block on {payee}"),
        Some(_) => format!("to change {payee} in the payee register"),
        None => format!("to add {payee} to the payee register"),
    }
}

/// In what right a vote was cast.
pub(super) fn capacity(role: &Name, on_behalf_of: Option<&Name>, fallback_in: Option<&Seat>) -> String {
    let absent = on_behalf_of.map(|name| format!("for {name} ")).unwrap_or_default();
    let deputy = if on_behalf_of.is_some() { ", being their deputy" } else { "" };
    let fallback =
        fallback_in.map(|seat| format!(", the fallback for the seat of {seat}")).unwrap_or_default();
    format!("{absent}as {role}{fallback}{deputy}")
}

pub fn actor(event: &Event) -> &str {
    event.actor.as_ref().map_or("The ledger", |name| name.as_str())
}

/// What an event of a request's stream did, as it follows a name.
pub fn deed(event: &Event) -> &'static str {
    match event.change {
        Change::Amended { .. } => "amended it",
        Change::Voted { .. } => "approved it",
        Change::Rejected {} => "rejected it",
        Change::Withdrawn {} => "withdrew it",
        Change::Expired {} => "expired it",
        Change::Claimed { .. } => "claimed it",
        Change::Completed { .. } | Change::Failed { .. } => "reported on it",
        Change::Reconciled { .. } => "reconciled it",
        Change::Rerouted(_) => "routed it again",
        Change::Contested { .. } => "found its row again with another account",
        Change::HandedOver { .. } => "handed it over",
        _ => "moved it",
    }
}

/// What a refused command was for, as it follows "tried to".
pub fn attempted(intent: &Intent) -> &'static str {
    let transition = match intent {
        Intent::Transition { transition, .. } => transition,
        Intent::Submit { .. } => return "import its row again",
        Intent::HandOver { .. } => return "hand it over",
        _ => return "act on it",
    };
    match transition {
        Transition::Approve { .. } => "approve it",
        Transition::Reject => "reject it",
        Transition::Withdraw => "withdraw it",
        Transition::Expire => "expire it",
        Transition::Return { .. } => "report its return",
        Transition::Amend { .. } => "amend it",
        Transition::Claim { .. } => "claim it",
        Transition::Complete { .. } => "report a success",
        Transition::Fail { .. } => "report a failure",
        Transition::Reconcile { .. } => "reconcile it",
    }
}

/// What a refusal's code means, for one that is no race.
pub fn grounds(code: &str, state: State) -> String {
    match code {
        "self_approval" => "they made or amended it, or it was made for them",
        "forbidden" => "the controls did not let them",
        "not_found" => "they may not see it",
        "already_imported" => "this request has that row",
        "already_voted" => "they had already voted",
        "digest_mismatch" => "they named other terms than those approved",
        "stale_attempt" => "that was not its current attempt",
        "frozen" => "all claims were frozen",
        "version_required" => "it had been amended, and they did not say which version they had seen",
        "version_conflict" => "they named a version that it never had",
        "invalid_transition" => return format!("it was {state}"),
        other => other,
    }
    .into()
}

/// What was said with an event.
pub fn remarks(text: &Content) -> impl Iterator<Item = String> {
    let said = [("Reason", &text.reason), ("Message", &text.message)];
    let said = said.into_iter().filter_map(|(name, text)| Some(format!("{name}: {:?}", text.as_ref()?)));
    let receipt = text.receipt.iter().map(|receipt| format!("Receipt: {receipt}"));
    said.chain(receipt).chain(text.erased.map(|_| "Its text has been erased.".into()))
}

/// What an amendment changed.
pub fn differences(old: (&Terms, &Content), new: (&Terms, &Content)) -> Vec<String> {
    let changed = fields(old).into_iter().zip(fields(new)).filter(|(old, new)| old != new);
    let or_none = |value: Option<String>| value.unwrap_or("none".into());
    let mut lines = Vec::from_iter(changed.map(|((name, old), (_, new))| {
        format!("The {name} changed from {} to {}.", or_none(old), or_none(new))
    }));
    lines.extend((old.1.payload != new.1.payload).then(|| "The payload changed.".into()));
    lines
}

fn fields((terms, text): (&Terms, &Content)) -> [(&'static str, Option<String>); 11] {
    let quoted = |text: &Option<String>| text.as_ref().map(|text| format!("{text:?}"));
    let labels = terms.labels.iter().map(|(name, value)| format!("{name}={value:?}"));
    [
        ("action", Some(terms.action.clone())),
        ("amount", terms.amount.map(money_of)),
        ("payee", quoted(&text.payee)),
        ("account", quoted(&text.account)),
        ("reference", quoted(&text.reference)),
        ("labels", Some(listed(labels, "and")).filter(|labels| !labels.is_empty())),
        ("subject", quoted(&terms.subject)),
        ("channel", quoted(&terms.channel)),
        ("deadline", terms.expires_at.map(time)),
        ("run", quoted(&terms.run)),
        ("request that it follows", terms.follows.map(|id| id.to_string())),
    ]
}

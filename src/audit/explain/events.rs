//! Events in plain words.

use super::bank::{booking_in_words, debit_in_words};
use super::{listed, why_denied};
use crate::audit::text::{count, money_of, time};
use crate::domain::{
    Change, Debit, Event, Intent, Name, Outcome, Proposal, Registration, Request, Seat, State, Terms,
    Transition,
};
use crate::evidence::call::Members;
use crate::evidence::{Content, Json};

/// What an event of a request's stream did. `text` is its content.
pub fn sentence(event: &Event, request: &Request, text: &Content) -> String {
    let who = actor(event);
    match &event.change {
        Change::Submitted { terms, .. } => format!("{who} asked {}.", asked(terms, text)),
        Change::Voted { seat, on_behalf_of, fallback_in, signature, .. } => {
            let key = signature.as_ref().and_then(|signature| signature.key());
            let signed = key.map(|key| format!(", and signed with the key {}", key.fingerprint())).unwrap_or_default();
            format!("{who} approved it, {}{signed}.", capacity(seat, on_behalf_of.as_ref(), fallback_in.as_ref()))
        }
        Change::Expired {} if event.actor.is_none() => "Its deadline had passed, so it expired.".into(),
        Change::Rerouted(_) if request.state == State::Rejected => {
            format!("It was looked at again, and rejected: {}.", why_denied(request))
        }
        Change::Rerouted(_) => "It was looked at again, under the controls and people of that moment.".into(),
        Change::Claimed { release: Some(release), .. } => {
            let (reference, number) = (request.id.bank_reference(), request.attempts.len());
            format!("{who} sent it to the bank as {reference}, in release {release}, for attempt {number}.")
        }
        Change::SentBack { .. } if request.state == State::Rejected => {
            format!("It came back from its attempt, and was rejected: {}.", why_denied(request))
        }
        Change::SentBack { routing } if routing.signed => {
            "It came back from its attempt, and signed votes stand for one, so it was sent back to be approved again.".into()
        }
        Change::SentBack { .. } => {
            "It came back from a file or an unknown outcome, so it was sent back to be approved again.".into()
        }
        &Change::Booked { entry, date, by, .. } => {
            format!("The bank booked its payment {}.", debit_in_words(Debit { entry, date, by }))
        }
        Change::Returned { code, .. } => {
            format!("{who} reported that the bank returned the payment ({code}).")
        }
        Change::ReturnBooked { entry, date, .. } => {
            format!("The payment was returned: the bank booked the money back on {date}, as entry {entry}.")
        }
        Change::Unmatched { entry, request } => {
            format!(
                "It is no longer matched to entry {entry}, which proposal {request} struck as never booked."
            )
        }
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
        Change::Unheld { holders } if holders.iter().any(|holder| holder.as_str() != who) => {
            format!("{who} lifted the hold of {}, as an admin.", listed(holders, "and"))
        }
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
            let requests = count(matching.attempts.len(), "request");
            format!("to match {requests} by hand to the {}", booking_in_words(&matching.booking))
        }
        Some(Proposal::Clear(clearance)) => {
            let parts = [
                ("clear", clearance.cleared.len(), "finding"),
                ("strike", clearance.struck.len(), "disputed booking"),
            ];
            let parts = parts.into_iter().filter(|(_, number, _)| *number > 0);
            listed(parts.map(|(verb, number, noun)| format!("to {verb} {}", count(number, noun))), "and")
        }
        Some(Proposal::Payee(change)) => asked_of_the_register(change, text),
        None => {
            let amount = terms.amount.map(|amount| format!(": {}", money_of(amount))).unwrap_or_default();
            let payee = text.payee.as_ref().map(|payee| format!(" to {payee:?}")).unwrap_or_default();
            let subject = terms.subject.as_ref().map(|name| format!(", on behalf of {name}"));
            let from =
                terms.pay_from.as_ref().map(|name| format!(", from our account {name}")).unwrap_or_default();
            let day = terms.pay_on.map(|day| format!(", not before {day}")).unwrap_or_default();
            let payload = text.payload.as_ref().filter(|_| terms.call.is_some());
            let call = Members::of(payload.map(Json::as_str)).gist().map(|gist| format!(" {gist:?}"));
            let call = call.unwrap_or_default();
            format!("for {}{call}{amount}{payee}{from}{day}{}", terms.action, subject.unwrap_or_default())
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
        Change::Held {} => "put it on hold",
        Change::Unheld { .. } => "lifted their hold",
        Change::SentBack { .. } => "sent it back for approval",
        Change::Booked { .. } => "matched it to a debit",
        Change::Returned { .. } | Change::ReturnBooked { .. } => "recorded its return",
        Change::Unmatched { .. } => "undid its match",
        _ => "moved it",
    }
}

/// What a refused command was for, as it follows "tried to".
pub fn attempted(intent: &Intent) -> &'static str {
    let transition = match intent {
        Intent::Transition { transition, .. } => transition,
        Intent::Submit { .. } => return "import its row again",
        Intent::HandOver { .. } => return "hand it over",
        Intent::Comment { .. } => return "comment on it",
        _ => return "act on it",
    };
    match transition {
        Transition::Approve { .. } => "approve it",
        Transition::Reject => "reject it",
        Transition::Withdraw => "withdraw it",
        Transition::Hold => "hold it",
        Transition::Unhold => "lift a hold",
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
        "signature_required" => "it had to be signed, and was not",
        "bad_signature" => "their signature did not hold",
        "already_voted" => "they had already voted",
        "digest_mismatch" => "they named other terms than those approved",
        "stale_attempt" => "that was not its current attempt",
        "not_due" => "its day to pay had not come",
        "held" => "it was on hold",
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

fn fields((terms, text): (&Terms, &Content)) -> [(&'static str, Option<String>); 14] {
    let quoted = |text: &Option<String>| text.as_ref().map(|text| format!("{text:?}"));
    let labels = terms.labels.iter().map(|(name, value)| format!("{name}={value:?}"));
    [
        ("action", Some(terms.action.clone())),
        ("amount", terms.amount.map(money_of)),
        ("payee", quoted(&text.payee)),
        ("account", quoted(&text.account)),
        ("reference", quoted(&text.reference)),
        ("labels", Some(listed(labels, "and")).filter(|labels| !labels.is_empty())),
        (
            "list of attachments",
            Some(listed(text.attachments.iter().map(ToString::to_string), "and"))
                .filter(|files| !files.is_empty()),
        ),
        ("subject", quoted(&terms.subject)),
        ("channel", quoted(&terms.channel)),
        ("paying account", terms.pay_from.as_ref().map(Name::to_string)),
        ("day to pay", terms.pay_on.map(|day| day.to_string())),
        ("deadline", terms.expires_at.map(time)),
        ("run", quoted(&terms.run)),
        ("request that it follows", terms.follows.map(|id| id.to_string())),
    ]
}

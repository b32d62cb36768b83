//! The findings that one event gives rise to.

use super::{Found, quoted};
use crate::audit::explain::{return_in_words, why_denied};
use crate::audit::replay::AppliedEvent;
use crate::audit::text::{list, word};
use crate::domain::{Change, Intent, Request, State};

pub fn findings(AppliedEvent { event, content, before, after }: &AppliedEvent) -> Vec<Found> {
    let mut found = Vec::new();
    match (&event.change, after.as_deref()) {
        // A row that comes again is on record only if it contests its request, and the refusal has its text.
        (Change::Refused { code, .. }, _) if code == "already_imported" => {
            let account = quoted(content.as_ref(), |it| &it.account);
            found.push(("account_contested", format!("its row came again with the account {account}")));
        }
        (Change::Refused { command, .. }, _) => {
            found.push(("refused", format!("tried to {}", attempted(command))))
        }
        (Change::Submitted { routing, .. } | Change::Amended { routing, .. }, Some(request)) => {
            found.extend(denial(request));
            if !routing.grants.is_empty() {
                found.push(("standing_grant", format!("granted at position {}", list(&routing.grants))));
            }
        }
        (Change::Rerouted(_) | Change::Contested { .. } | Change::SentBack { .. }, Some(request)) => {
            found.extend(denial(request))
        }
        (Change::Voted { seat, .. }, Some(request)) => {
            let warnings = request.routing.warnings.iter();
            let warnings = list(warnings.map(|warning| format!("{} ({})", warning.kind, warning.request_id)));
            found.extend((!warnings.is_empty()).then_some(("warning_overridden", warnings)));
            // Under `proposer_signs` a proposer has a seat of their own, beside that of a second admin.
            if *seat != "requester"
                && event.actor.as_ref().is_some_and(|voter| request.authors.contains(voter))
            {
                found.push(("approved_alone", "the controls let one admin approve their own change".into()));
            }
        }
        (Change::Claimed { .. }, Some(request)) => found.extend(claim_by_a_party(request)),
        (Change::Returned { attempt, .. } | Change::ReturnBooked { attempt, .. }, Some(request)) => {
            let returned = |request: &Request| request.attempt_named(*attempt)?.returned.clone();
            // The bank's report and its credit are one return.
            let news = returned(request).filter(|_| before.as_deref().and_then(returned).is_none());
            found
                .extend(news.map(|it| ("returned", format!("the money came back {}", return_in_words(&it)))));
        }
        (Change::Unheld { holders }, _) if holders.iter().any(|it| event.actor.as_ref() != Some(it)) => {
            found.push(("hold_overridden", format!("an admin lifted the hold of {}", list(holders))));
        }
        // A new request for the same payment is flagged, and has no hold.
        (Change::Withdrawn {}, Some(request)) if !request.holds.is_empty() => {
            let holders = list(request.holds.iter().map(|hold| &hold.by));
            found.push(("hold_overridden", format!("it was withdrawn under the hold of {holders}")));
        }
        (Change::Recovered { credentials, .. }, _) => {
            found.push(("recovery", format!("new tokens for {}", list(credentials.values()))));
        }
        (Change::Restored { .. }, _) => found.push(("restore", "the database is an older copy".into())),
        _ => {}
    }
    found
}

/// The finding, if a request that has just been routed was denied.
fn denial(request: &Request) -> Option<Found> {
    (request.state == State::Rejected).then(|| ("denied", why_denied(request)))
}

/// The finding, if a payment has just been claimed, for their first time, by someone who made or approved it. A
/// rule that has its requester claim it means that to happen.
fn claim_by_a_party(request: &Request) -> Option<Found> {
    let (attempt, earlier) = request.attempts.split_last()?;
    let claimant = &attempt.by;
    let is_meant = request.routing.claimed_by.as_ref().is_some_and(|role| *role == "requester");
    if request.terms.amount.is_none() || is_meant || earlier.iter().any(|earlier| earlier.by == *claimant) {
        return None;
    }
    let deed = match claimant {
        _ if *claimant == request.requested_by => "requested",
        _ if request.authors.contains(claimant) => "amended",
        _ if request.votes.iter().any(|vote| vote.by == *claimant) => "approved",
        _ => return None,
    };
    Some(("incompatible_duties", format!("{claimant} {deed} it, and claimed it")))
}

/// What a refused command tried, such as `approve`.
fn attempted(intent: &Intent) -> String {
    match intent {
        Intent::Transition { transition, .. } => word(transition),
        Intent::Admin(measure) => word(measure),
        intent => word(intent),
    }
}

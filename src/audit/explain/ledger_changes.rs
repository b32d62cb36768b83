//! The events of the ledger's own stream that bear on a request, in plain words.

use super::{Audience, events};
use crate::audit::text::time;
use crate::domain::{Authority, Change, Delegation, Event, Name, Request, State, Timestamp};

/// `None` if the event is nothing to the request. `authority` has taken it.
pub(super) fn sentence(
    event: &Event,
    request: &Request,
    authority: &Authority,
    audience: Audience,
) -> Option<String> {
    let (is_open, who) = (request.state.is_unclaimed(), events::actor(event));
    Some(match &event.change {
        Change::ControlsChanged { request: proposal, .. } if is_open || *proposal == request.id => {
            format!("Version {} of the controls came into force.", authority.controls_version)
        }
        Change::Frozen {} if is_open => {
            audience.choose(format!("{who} froze all claims."), "All claims were frozen.")
        }
        Change::Unfrozen { request: proposal } if is_open || *proposal == request.id => {
            "Claims were unfrozen.".into()
        }
        Change::Suspended { principal } if is_open && audience == Audience::Overseer => {
            format!("{who} suspended {principal}, {}.", part_in_the_votes(principal, request)?)
        }
        Change::PayeeBlocked { request: block, .. } if *block == request.id => {
            "From then on, payments to the payee's names and accounts are rejected.".into()
        }
        Change::PayeeBlocked { request: block, .. }
            if is_open && authority.block_on(&request.terms) == Some(*block) =>
        {
            format!("Its payee or its account was blocked, by request {block}.")
        }
        Change::PayeeUnblocked { request: lifting, replaces }
            if [*lifting, *replaces].contains(&request.id) =>
        {
            "The payee can be paid again.".into()
        }
        Change::AccountsDropped { request: change, keys }
            if is_open && request.terms.account_key().is_some_and(|account| keys.contains(&account)) =>
        {
            format!("The payee register dropped its account, by request {change}.")
        }
        _ => return None,
    })
}

fn part_in_the_votes(name: &Name, request: &Request) -> Option<String> {
    let vote = request.votes.iter().find(|vote| vote.by == *name || vote.sitter() == name)?;
    Some(if vote.by == *name {
        "who had voted for it".into()
    } else {
        format!("for whom {} had voted", vote.by)
    })
}

/// Whether a delegation lets its deputy vote on a pending request, now or once it starts.
pub(super) fn gives_a_seat(
    cover: &Delegation,
    request: &Request,
    authority: &Authority,
    now: Timestamp,
) -> bool {
    let start = cover.from.max(now);
    request.state == State::Pending
        && (request.terms.proposal.is_none() || request.terms.registration().is_some())
        && start < cover.until
        && !request.has_vote_of(&cover.principal)
        && [&cover.principal, &cover.deputy]
            .into_iter()
            .all(|it| request.has_a_seat_for(it, authority, start))
}

/// A party is not told for how long someone is away.
pub(super) fn delegation(
    Delegation { principal, deputy, from, until }: &Delegation,
    audience: Audience,
) -> String {
    let who = format!("{deputy} stands in for {principal}");
    audience.choose(format!("{who} from {} until {}.", time(*from), time(*until)), format!("{who}."))
}

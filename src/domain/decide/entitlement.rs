//! Who may ask for which transition of a request.

use super::require;
use crate::domain::controls::{ADMIN, REQUESTER};
use crate::domain::{Authority, Kind, Name, Principal, Refusal, Request, Timestamp, Transition};

pub fn ensure_entitled(
    request: &Request,
    name: &Name,
    principal: &Principal,
    transition: &Transition,
    authority: &Authority,
    now: Timestamp,
) -> Result<(), Refusal> {
    require(!principal.is_auditor(), "an auditor changes nothing")?;
    let is_requester = request.requested_by == *name;
    let is_owner = authority.controls.owner_of(&request.requested_by) == Some(name);
    let ensure_keeps_it = |verb: &str| match &request.handed_to {
        Some(clerk) => require(clerk == name, format_args!("it was handed to {clerk}, who alone may {verb}")),
        None => {
            require(is_requester || is_owner, format_args!("only the requester, or its owner, may {verb}"))
        }
    };
    let may_claim = (request.routing.claimed_by.as_ref())
        .is_some_and(|role| if *role == REQUESTER { is_requester } else { principal.acts_as(role.as_str()) });
    match transition {
        Transition::Approve { .. } => {
            require(principal.kind != Kind::Agent, "an agent never votes")?;
            request.ensure_may_approve(name, authority, now)
        }
        Transition::Reject => {
            let has_granted = is_owner && !request.routing.grants.is_empty();
            let could_approve = has_granted || request.has_a_seat_for(name, authority, now);
            require(could_approve, "only someone who could approve may reject")
        }
        Transition::Hold => {
            require(
                request.has_a_seat_for(name, authority, now),
                "only someone who could approve may hold it",
            )?;
            require(
                request.terms.proposal.is_none(),
                "a proposal is not held, since its last vote enacts it",
            )?;
            require(!request.is_held_by(name), "you hold it already")
        }
        Transition::Unhold => {
            require(!request.holds.is_empty(), "it is not on hold")?;
            if request.is_held_by(name) {
                return Ok(());
            }
            require(principal.acts_as(ADMIN), "only whoever holds it, or an admin, may lift a hold")?;
            let is_theirs = request.is_barred(name, authority) || request.clerk() == name;
            require(!is_theirs, "it is your own request, so another admin must lift the hold")
        }
        Transition::Withdraw => ensure_keeps_it("withdraw"),
        Transition::Amend { .. } => {
            ensure_keeps_it("amend")?;
            // An owner answers an agent's request without stating a version, so its terms must not change.
            require(
                request.terms.session.is_none(),
                "a request in a session is not amended; withdraw it and make another",
            )?;
            require(
                request.terms.proposal.is_none(),
                "a proposal is not amended; withdraw it and make another",
            )
        }
        Transition::Expire => require(principal.acts_as(ADMIN), "only an admin may expire a request"),
        Transition::Claim { .. } => require(may_claim, "the rule of this request does not let you claim it"),
        Transition::Complete { attempt }
        | Transition::Fail { attempt, .. }
        | Transition::Return { attempt, .. } => {
            let named = request.attempt_named(*attempt);
            let is_claimant = named.or(request.attempts.last()).map_or(may_claim, |known| known.by == *name);
            // An admin, who could reconcile it either way, may also load the bank's answer.
            let is_the_banks_word = named.is_some_and(|known| known.release.is_some())
                || matches!(transition, Transition::Return { .. });
            let may_report = is_claimant || (is_the_banks_word && principal.acts_as(ADMIN));
            require(may_report, "only the claimant reports on its attempt")
        }
        Transition::Reconcile { .. } => {
            let is_claimant = request.attempts.last().is_some_and(|attempt| attempt.by == *name);
            require(!is_claimant, "the claimant may not reconcile its own attempt")?;
            let answers_for_it = principal.acts_as(ADMIN) || request.has_vote_of(name);
            require(answers_for_it, "only an admin or one of its approvers may reconcile")
        }
    }
}

impl Request {
    /// Whether this principal has the right to ask for a transition, regardless of the request's state.
    pub fn entitles(
        &self,
        name: &Name,
        transition: &Transition,
        authority: &Authority,
        now: Timestamp,
    ) -> bool {
        authority
            .active(name)
            .is_some_and(|them| ensure_entitled(self, name, them, transition, authority, now).is_ok())
    }
}

//! The rules for commands on an existing request. They check, in this order, that the caller can see the
//! request, is entitled to the command and saw the latest version, and that the state allows the transition.

use std::sync::Arc;

use super::entitlement::ensure_entitled;
use super::{Draft, admin, require, submit, validate};
use crate::domain::controls::{ADMIN, REQUESTER};
use crate::domain::routing::Review;
use crate::domain::{
    AttemptId, Ballot, Change, Conflict, Deed, Expected, OwnAccount, Refusal, Request, RequestId, Signature,
    State, Transition, TransitionError, Version,
};

pub fn take(
    draft: &mut Draft<'_>,
    id: RequestId,
    expected: Expected,
    transition: &Transition,
) -> Result<(), Refusal> {
    let (mut request, review) = admit(draft, id, expected, transition)?;
    let (from, mut to) = (request.state, transition.asks_for(request.state));
    let change = match transition.clone() {
        Transition::Approve { reasoned, signature } => {
            return approve(draft, &request, expected, reasoned, signature, review);
        }
        Transition::Amend { terms } => return submit::amend(draft, &request, terms),
        Transition::Claim { attempt, digest, lease, may_go_unreported } => {
            let account =
                request.terms.pay_from.as_ref().and_then(|it| draft.authority().controls.accounts.get(it));
            let from = account.map(OwnAccount::number);
            Change::Claimed { attempt, digest, lease, may_go_unreported, release: None, from, review }
        }
        Transition::Reject => Change::Rejected {},
        Transition::Withdraw => Change::Withdrawn {},
        Transition::Expire => Change::Expired {},
        Transition::Hold => Change::Held {},
        Transition::Unhold => {
            let (name, _) = draft.caller()?;
            let holders = request.holds.iter().map(|hold| hold.by.clone());
            Change::Unheld {
                holders: if request.is_held_by(name) { vec![name.clone()] } else { holders.collect() },
            }
        }
        Transition::Complete { attempt } => Change::Completed { attempt },
        Transition::Fail { attempt, outcome, code } => Change::Failed { attempt, outcome, code },
        Transition::Reconcile { delivered } => Change::Reconciled { delivered },
        Transition::Return { attempt, code } => {
            to = state_when_returned(draft, &request, attempt);
            Change::Returned { attempt, code }
        }
    };
    let event = draft.accept(&request, change, to);
    if to == State::Retryable {
        Arc::make_mut(&mut request).evolve(event);
        look_at_a_comeback(draft, &mut request, from);
    }
    Ok(())
}

/// Makes every check of a command. Returns the request after any side effects, and a review for its event.
pub fn admit(
    draft: &mut Draft<'_>,
    id: RequestId,
    expected: Expected,
    transition: &Transition,
) -> Result<(Arc<Request>, Option<Review>), Refusal> {
    let (name, principal) = draft.caller()?;
    let (authority, now) = (draft.authority(), draft.now);
    let recorded = draft.request(id).ok_or(Refusal::NotFound)?;
    let mut request = recorded.clone();

    look_at_the_restore(draft, &mut request);
    // A late report settles its attempt, and an admin's expiry is an expiry: neither records a lapse first.
    let answers_the_clock = match transition {
        Transition::Complete { .. } | Transition::Fail { .. } => request.state == State::Executing,
        Transition::Expire => request.state.is_unclaimed() && principal.acts_as(ADMIN),
        _ => false,
    };
    if !answers_the_clock {
        look_at_the_clock(draft, &mut request);
    }
    let review = match transition {
        Transition::Approve { .. } | Transition::Reject | Transition::Hold | Transition::Claim { .. } => {
            look_at_the_controls(draft, &mut request)
        }
        _ => None,
    };

    if !recorded.is_visible_to(name, authority, now) && !request.is_visible_to(name, authority, now) {
        return Err(Refusal::NotFound);
    }
    // If new controls have just ended the request, a caller who was entitled before learns that it ended.
    let was_entitled = || ensure_entitled(recorded, name, principal, transition, authority, now).is_ok();
    if !(request.state.has_ended() && was_entitled()) {
        ensure_entitled(&request, name, principal, transition, authority, now)?;
    }
    if let Transition::Approve { .. } = transition {
        let counts = request.takes_votes_by(draft.command.sign_in);
        require(counts, "this vote must be cast on the web pages, after single sign-on")?;
        if request.state == State::Pending && !request.has_vote_of(name) {
            request.ensure_in_turn(name, authority, now)?;
        }
    }
    ensure_seen(recorded, &request, expected, transition)?;
    ensure_can_move(&request, transition)?;
    match *transition {
        Transition::Claim { attempt, digest, may_go_unreported, .. } => {
            // A late report on the earlier attempt would pass for one on this.
            require(request.attempt_named(attempt).is_none(), "an earlier attempt has that id")?;
            if may_go_unreported {
                ensure_may_go_unreported(&request)?;
            }
            if authority.frozen.is_some() {
                return Err(Refusal::Frozen);
            }
            if digest.is_some_and(|digest| digest != request.digest) {
                return Err(Refusal::DigestMismatch);
            }
            if !request.holds.is_empty() {
                return Err(Refusal::Held);
            }
            if !request.terms.is_due(now) {
                return Err(Refusal::NotDue);
            }
            ensure_never_done(draft, &mut request)?;
        }
        Transition::Fail { .. } | Transition::Reconcile { delivered: false } => {
            require(!request.is_paid(), "a bank statement shows that it was paid")?;
        }
        _ => {}
    }
    Ok((request, review))
}

/// A return ends an open attempt. Its request fails, unless people are to decide on a second release.
pub fn state_when_returned(draft: &Draft<'_>, request: &Request, attempt: AttemptId) -> State {
    let is_open = matches!(request.state, State::Executing | State::ReconciliationRequired)
        && request.attempts.last().is_some_and(|last| last.id == attempt);
    if !is_open {
        return request.state;
    }
    // An earlier attempt may have been paid after all.
    if request.attempts.iter().any(|it| it.id != attempt && it.is_paid()) {
        return State::Done;
    }
    let routing =
        request.routing_if_sent_back(true, draft.authority(), draft.now, &mut draft.asker(request.id));
    if routing.is_some_and(|new| new.approves_again || request.routing.approves_again) {
        State::Retryable
    } else {
        State::Failed
    }
}

/// For a request that an attempt may just have left retryable. The controls may have changed during the attempt, when
/// no sweep could touch it, and they may want its votes again.
pub fn look_at_a_comeback(draft: &mut Draft<'_>, request: &mut Arc<Request>, from: State) {
    if request.state != State::Retryable || from == State::Retryable || !draft.rules().reviews_retries {
        return;
    }
    let may_have_left = from == State::ReconciliationRequired
        || request.attempts.last().is_some_and(|it| it.lease_ends_at.is_none() || it.returned.is_some());
    match request.routing_if_sent_back(
        may_have_left,
        draft.authority(),
        draft.now,
        &mut draft.asker(request.id),
    ) {
        Some(routing) => {
            let to = routing.first_state();
            draft.move_by_itself(request, Change::SentBack { routing }, to);
        }
        None => keep_true(draft, request),
    }
}

/// Brings an idle request up to date. No rule depends on a sweep: each command makes the same checks.
pub fn sweep(draft: &mut Draft<'_>, id: RequestId) -> Result<(), Refusal> {
    let Some(recorded) = draft.request(id) else { return Ok(()) };
    let mut request = recorded.clone();
    look_at_the_restore(draft, &mut request);
    look_at_the_clock(draft, &mut request);
    keep_true(draft, &mut request);
    Ok(())
}

/// Records a review if it changes what people see: the state, the votes, the deadline or who is to act.
fn keep_true(draft: &mut Draft<'_>, request: &mut Arc<Request>) {
    let (authority, state) = (draft.authority(), request.state);
    let shows = |review: Review| {
        let (old, new) = (&request.routing, &review.routing);
        let has_other_voters = (&new.verdict, &new.fallback, new.sign_in, new.signed)
            != (&old.verdict, &old.fallback, old.sign_in, old.signed);
        request.state_after(&review, authority) != state
            || !review.dropped.is_empty()
            || (&new.claimed_by, &new.warnings) != (&old.claimed_by, &old.warnings)
            || if state == State::Pending { has_other_voters } else { new.use_within != old.use_within }
    };
    if request.review(authority, draft.rules(), draft.now, &mut draft.asker(request.id)).is_some_and(shows)
        && let Some(review) = look_at_the_controls(draft, request)
    {
        draft.move_by_itself(request, Change::Rerouted(review), state);
    }
}

/// A restored backup may have lost a claim. So a request that is older than the restore cannot be claimed
/// until a person has reconciled it, by saying whether it was carried out.
fn look_at_the_restore(draft: &mut Draft<'_>, request: &mut Arc<Request>) {
    let known_until = request.reconciled.unwrap_or(request.position);
    let restore = draft.authority().restored.filter(|restore| known_until < *restore);
    if let Some(restore) = restore.filter(|_| request.state.is_claimable()) {
        draft.move_by_itself(request, Change::Unsettled { restore }, State::ReconciliationRequired);
    }
}

/// Records a deadline or a lease that has run out.
fn look_at_the_clock(draft: &mut Draft<'_>, request: &mut Arc<Request>) {
    if !request.is_overdue(draft.rules(), draft.now) {
        return;
    }
    let may_go_unreported = request.attempts.last().is_some_and(|attempt| attempt.may_go_unreported);
    let (change, to) = match request.state {
        State::Executing if may_go_unreported => (Change::LeaseLapsed {}, State::Failed),
        State::Executing => (Change::LeaseLapsed {}, State::ReconciliationRequired),
        _ => (Change::Expired {}, State::Expired),
    };
    draft.move_by_itself(request, change, to);
}

/// Reroutes the request under the current controls and suspensions. If its state changes, that is an event of
/// its own. Any other review is returned, for the caller to put in the command's event.
fn look_at_the_controls(draft: &mut Draft<'_>, request: &mut Arc<Request>) -> Option<Review> {
    let authority = draft.authority();
    let review = request.review(authority, draft.rules(), draft.now, &mut draft.asker(request.id))?;
    let to = request.state_after(&review, authority);
    Arc::make_mut(request).adopt(&review);
    if to == request.state && !request.is_overdue(draft.rules(), draft.now) {
        return Some(review);
    }
    draft.move_by_itself(request, Change::Rerouted(review), to);
    look_at_the_clock(draft, request);
    None
}

/// The optimistic version check. It compares with `found`, the request before this command's side effects,
/// because an expiry or a rerouting that the command itself recorded is not a concurrent change.
fn ensure_seen(
    found: &Request,
    request: &Request,
    expected: Expected,
    transition: &Transition,
) -> Result<(), Refusal> {
    let (expected_version, oldest_that_will_do) = match expected {
        Expected::Stated(version) => (version, found.version),
        // Whatever has happened meanwhile, its caller wants it stopped.
        Expected::Read(version) if *transition == Transition::Hold => (version, Version(0)),
        Expected::Read(version) => (version, found.only_votes_since),
    };
    if (oldest_that_will_do..=found.version).contains(&expected_version) {
        return Ok(());
    }
    let conflict = Conflict { expected_version, actual_version: request.version };
    Err(cannot(request, transition.asks_for(request.state), Some(conflict)))
}

/// Which rows of the state table each command may use.
fn ensure_can_move(request: &Request, transition: &Transition) -> Result<(), Refusal> {
    let (from, to) = (request.state, transition.asks_for(request.state));
    let is_reported = request.attempts.last().is_some_and(|attempt| attempt.report.is_some());
    let can_move = match transition {
        Transition::Approve { .. } => from == State::Pending,
        Transition::Amend { .. } | Transition::Reject | Transition::Withdraw | Transition::Expire => {
            from.is_unclaimed()
        }
        Transition::Hold => from.is_unclaimed(),
        Transition::Unhold => !from.has_ended(),
        Transition::Claim { .. } => from.is_claimable(),
        Transition::Complete { .. } => {
            from != State::Pending && from.can_become(to) && !request.attempts.is_empty()
        }
        // A claimant who has said "unknown" cannot then release the request again: that is reconciling.
        Transition::Fail { .. } if to == State::Retryable && is_reported => false,
        Transition::Fail { .. } => !from.is_unclaimed() && from.can_become(to),
        Transition::Reconcile { .. } => request.awaits_reconciling(),
        Transition::Return { attempt, .. } => {
            request.attempt_named(*attempt).is_some_and(|it| it.amount.is_some() && it.returned.is_none())
        }
    };
    match transition {
        _ if !can_move => Err(cannot(request, to, None)),
        Transition::Complete { attempt } | Transition::Fail { attempt, .. } => {
            ensure_settles(request, *attempt)
        }
        _ => Ok(()),
    }
}

fn cannot(request: &Request, to: State, conflict: Option<Conflict>) -> Refusal {
    TransitionError { request_id: request.id, from: request.state, to, conflict }.into()
}

fn approve(
    draft: &mut Draft<'_>,
    request: &Request,
    expected: Expected,
    reasoned: bool,
    signature: Option<Box<Signature>>,
    review: Option<Review>,
) -> Result<(), Refusal> {
    let (voter, _) = draft.caller()?;
    if request.has_vote_of(voter) {
        return Err(Refusal::AlreadyVoted);
    }
    let vote = request.next_vote_of(voter, draft.authority(), draft.now)?;
    if draft.rules().guards_seats {
        request.ensure_leaves_no_vacancy(&vote, draft.authority())?;
    }
    let (Expected::Stated(seen) | Expected::Read(seen)) = expected;
    if request.was_amended() && matches!(expected, Expected::Read(_)) {
        return Err(Refusal::VersionRequired);
    }
    let is_justified = reasoned || request.routing.warnings.is_empty();
    validate(is_justified, "reason", "this request has a warning, so approving it needs a reason")?;
    let is_stated = signature.is_none() || expected == Expected::Stated(seen);
    validate(is_stated, "expected_version", "a signed vote states the version that was signed")?;
    // This comes last, so that `signature_required` says that nothing else is lacking.
    let (digest, deed) = (request.digest, || Deed::vote(request.id, seen, request.digest, reasoned));
    draft.authority().ensure_signed(
        deed,
        (voter, signature.as_deref()),
        request.routing.signed,
        draft.now,
    )?;
    let Ballot { seat, on_behalf_of, fallback_in } = vote.ballot;
    let vote = Change::Voted { seat, digest, reasoned, on_behalf_of, fallback_in, signature, review };
    let proposal = request.terms.proposal.as_ref();
    if request.open_seats(draft.authority()).len() > 1 {
        draft.accept(request, vote, State::Pending);
        return Ok(());
    }
    draft.accept(request, vote, if proposal.is_some() { State::Done } else { State::Approved });
    proposal.map_or(Ok(()), |proposal| admin::enact(draft, request.id, &request.requested_by, proposal))
}

/// A payment, or a job for an executor, must be reported on, or else be reconciled by a person.
fn ensure_may_go_unreported(request: &Request) -> Result<(), Refusal> {
    let is_self_claimed = request.routing.claimed_by.as_ref().is_some_and(|by| *by == REQUESTER);
    let problem = "is only for a request with no amount that its requester claims";
    validate(request.terms.amount.is_none() && is_self_claimed, "may_go_unreported", problem)
}

/// If an earlier attempt's success was reported too late to be accepted, the action may have happened. The
/// claim is refused, and the request waits for a person to reconcile it.
fn ensure_never_done(draft: &mut Draft<'_>, request: &mut Arc<Request>) -> Result<(), Refusal> {
    let Some(report) = request.unheeded_success(&mut draft.asker(request.id)) else { return Ok(()) };
    draft.move_by_itself(request, Change::Doubted { report }, State::ReconciliationRequired);
    Err(cannot(request, State::Executing, None))
}

/// While an attempt is open, only its own report settles it. Between attempts, the late success of any
/// earlier one does: the action has happened, and must not be released again.
fn ensure_settles(request: &Request, attempt: AttemptId) -> Result<(), Refusal> {
    let candidates = if request.state.is_claimable() { request.attempts.len() } else { 1 };
    let settles = request.attempts.iter().rev().take(candidates).any(|known| known.id == attempt);
    if settles { Ok(()) } else { Err(Refusal::StaleAttempt) }
}

// Bringing a request up to date: restores, deadlines and reviews.

import { isDeepStrictEqual } from "node:util";

import { blockOf, routeAgain, stateOfNewTerms } from "./routing.js";
import { fillsASeat, openSeats } from "./seats.js";
import { cameBack, keyOf } from "./state.js";

/** The screening that a request gains when the register drops its account. */
function screeningForDroppedAccount(ledger, { terms, termsPosition, routing: { warnings = [], flags = [] } }) {
  const dropped = ledger.droppedAccounts.get(keyOf(terms, "account"));
  if (!dropped || dropped.position < termsPosition) return undefined;
  const warning = { kind: "account_changed", request_id: dropped.request };
  if (warnings.some((other) => isDeepStrictEqual(other, warning))) return undefined;
  return {
    warnings: [...warnings.filter(({ kind }) => kind !== warning.kind), warning],
    flags: [...new Set([...flags, "unregistered"])],
  };
}

function presentRouting(ledger, request) {
  const { routing, terms } = request;
  if (routing.controls === ledger.versions.length && !terms.proposal && !routing.grants && !blockOf(ledger, terms))
    return routing;
  const again = request.with({ routing: routeAgain(ledger, request) });
  const wouldPass = again.routing.verdict !== "deny" && openSeats(ledger, again).length === 0;
  return request.is("pending") && wouldPass ? routing : again.routing;
}

/** The review that is due, if one is, and the request as it would then stand. */
function reviewOf(ledger, request) {
  const screening = screeningForDroppedAccount(ledger, request);
  const routing = screening ? routeAgain(ledger, request, screening) : presentRouting(ledger, request);
  const stands = (vote) => !screening && (!routing.verdict.vote || fillsASeat(ledger, request.with({ routing }), vote));
  const review = { routing, dropped: request.votes.filter((vote) => !stands(vote)).map((vote) => vote.actor) };
  const reviewed = request.afterReview(review);
  if (routing.verdict === "deny") reviewed.state = "rejected";
  else if (openSeats(ledger, reviewed).length > 0) reviewed.state = "pending";
  const isDue =
    !isDeepStrictEqual(routing, request.routing) || review.dropped.length > 0 || reviewed.state !== request.state;
  return { review: isDue ? review : undefined, reviewed };
}

const isOverdue = (ledger, request) => request.deadline(ledger.rules) <= ledger.now;

function applyDeadline(command, request) {
  if (!isOverdue(command.ledger, request)) return;
  if (!request.is("executing")) return command.expect(request, "expired", {}, "expired");
  command.expect(
    request,
    "lease_lapsed",
    {},
    request.attempts.at(-1).may_go_unreported ? "failed" : "reconciliation_required",
  );
}

function mattersToASweep(request, { routing, dropped }) {
  const inState = request.is("pending") ? ["verdict", "fallback", "sign_in", "signed"] : ["use_within"];
  const changes = (field) => !isDeepStrictEqual(routing[field], request.routing[field]);
  return dropped.length > 0 || ["claimed_by", "warnings", ...inState].some(changes);
}

function applyReview(command, request, isSweep) {
  if (!request.isUnclaimed) return { reviewed: request };
  const { review, reviewed } = reviewOf(command.ledger, request);
  const isItsOwnEvent = () =>
    reviewed.state !== request.state ||
    isOverdue(command.ledger, reviewed) ||
    (isSweep && mattersToASweep(request, review));
  if (!review || !isItsOwnEvent()) return { review, reviewed };
  command.expect(request, "rerouted", review, reviewed.state);
  applyDeadline(command, request);
  return { reviewed: request };
}

/**
 * Expects the side effects that come before `step`, which is named as in a refusal, or is `sweep`.
 * Gives the request as the step finds it, and the review that a vote or a claim records.
 */
export function bringUpToDate(command, request, step) {
  const { restore } = command.ledger;
  if (request.isClaimable && restore?.position > request.settled) {
    command.expect(request, "unsettled", { restore: restore.position }, "reconciliation_required");
  }
  const isReport = ["complete", "fail"].includes(step) && request.is("executing");
  const isAdminsExpiry = step === "expire" && command.ledger.isAdmin(command.own.actor);
  if (!isReport && !isAdminsExpiry) applyDeadline(command, request);
  const isReviewed = ["sweep", "approve", "reject", "hold", "claim"].includes(step);
  return isReviewed ? applyReview(command, request, step === "sweep") : { reviewed: request };
}

export const routeForSendingBack = (ledger, request) => routeAgain(ledger, request.with({ wasSentBack: true }));

/** Expects what follows an event that may have made a request retryable. */
export function comeBack(command, request, stateBefore) {
  if (command.ledger.rules < 2 || !request.is("retryable") || stateBefore === "retryable") return;
  const [routing, attempt] = [routeForSendingBack(command.ledger, request), request.attempts.at(-1)];
  const wasOutOfSight = stateBefore === "reconciliation_required" || !attempt?.lease || cameBack(attempt);
  if (request.routing.signed || ((routing.approves_again || request.routing.approves_again) && wasOutOfSight)) {
    command.expect(request, "sent_back", { routing }, stateOfNewTerms(routing));
  } else {
    applyReview(command, request, true);
  }
}

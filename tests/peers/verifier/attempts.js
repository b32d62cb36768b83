// Claims, releases, and the reports of what became of them.

import { ensure, ensureSame } from "./findings.js";
import { bringUpToDate, comeBack, routeForSendingBack } from "./reviews.js";
import { cameBack, idOf } from "./state.js";
import { currencyOf, decimal, H, hex, P, startOf, uint64, uuid, valueOf, written } from "./values.js";

const isOpen = (request) => request.is("executing", "reconciliation_required");
const isLast = (request, attempt) => attempt === request.attempts.at(-1);
const canBeReconciled = (request) =>
  request.is("reconciliation_required") || (request.is("executing") && !request.attempts.at(-1).lease);

function ensureClaimable(ledger, request, { actor, data }) {
  const [{ claimed_by }, { amount, pay_on }] = [request.routing, request.terms];
  ensure(request.isClaimable, `the request is ${request.state}`);
  ensure(
    claimed_by === "requester" ? actor === request.requester : ledger.hasRole(actor, claimed_by),
    "the actor may not claim it",
  );
  ensure(!ledger.freeze, "claims are frozen");
  ensure(request.holders.size === 0, "the request is on hold");
  ensure(!pay_on || startOf(pay_on) <= ledger.now, "the payment is not due");
  ensure(data.digest === null || data.digest === request.digest, "the claim is for other terms");
  ensure(!data.may_go_unreported || (!amount && claimed_by === "requester"), "that attempt must be reported");
}

function checkClaim(ledger, request, event) {
  ensureClaimable(ledger, request, event);
  ensure(!request.attempt(event.data.attempt), "an earlier attempt has that id");
  ensure(!request.lateReport, "an earlier attempt may have succeeded");
  return "executing";
}

/** A late report is acted on by the next claim that would otherwise pass. */
export function expectDoubt(command, request, reviewed, claim) {
  const { ledger, own } = command;
  if (!request.lateReport || own.data.code !== "invalid_transition" || !reviewed.isClaimable) return;
  ensureClaimable(ledger, reviewed, { actor: own.actor, data: claim });
  command.expect(request, "doubted", { report: request.lateReport }, "reconciliation_required");
}

function reportedAttempt(ledger, request, { actor, data, type }) {
  const attempt = request.attempt(data.attempt);
  ensure(attempt, "there is no such attempt");
  const isForAdmins = attempt.release || type === "returned";
  ensure(actor === attempt.claimant || (isForAdmins && ledger.isAdmin(actor)), "the attempt is not the actor's");
  return attempt;
}

function stateAfterReturn(ledger, request, attempt) {
  if (!isLast(request, attempt) || !isOpen(request)) return request.state;
  if (request.attempts.some((other) => other !== attempt && other.entry && !cameBack(other))) return "done";
  return request.routing.approves_again || routeForSendingBack(ledger, request).approves_again ? "retryable" : "failed";
}

/** Each of these checks an event against the request as it finds it, and gives the state that is due. */
export const REPORTS = {
  claim(ledger, request, event) {
    ensure(!event.data.release, "the claim is of no release");
    ensure(
      Boolean(event.data.from) === Boolean(request.terms.pay_from),
      "a claim names an account exactly if its terms do",
    );
    return checkClaim(ledger, request, event);
  },
  complete(ledger, request, event) {
    const attempt = reportedAttempt(ledger, request, event);
    ensure(request.isClaimable || (isOpen(request) && isLast(request, attempt)), "the attempt is over");
    return "done";
  },
  fail(ledger, request, event) {
    const [attempt, { outcome, code }] = [reportedAttempt(ledger, request, event), event.data];
    ensure(isOpen(request) && isLast(request, attempt) && !request.isPaid, "the attempt is over");
    if (outcome === "terminal" || code === "misalignment_policy_violation") return "failed";
    ensure(outcome === "unknown" ? request.is("executing") : !attempt.wasReported, "the outcome is unknown already");
    return outcome === "unknown" ? "reconciliation_required" : "retryable";
  },
  reconcile(ledger, request, { actor, data }) {
    const isApprover = request.votes.some((vote) => [vote.actor, vote.sitter].includes(actor));
    ensure(
      (ledger.isAdmin(actor) || isApprover) && actor !== request.attempts.at(-1)?.claimant,
      "the actor may not reconcile it",
    );
    ensure(canBeReconciled(request) && (data.delivered || !request.isPaid), "there is nothing to reconcile");
    return data.delivered ? "done" : "retryable";
  },
  return(ledger, request, event) {
    const attempt = reportedAttempt(ledger, request, event);
    ensure(attempt.amount && !cameBack(attempt), "the attempt has no money to come back");
    return stateAfterReturn(ledger, request, attempt);
  },
};

function attemptOfRelease(release, request) {
  const bytes = P(uint64(BigInt(`0x${release.slice(1)}`)), uuid(request.id)).subarray(0, 16);
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString("hex").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function checkPayment(command, request, version) {
  const { ledger, own } = command;
  const [[name, account] = [], { amount, pay_from }] = [own.data.from, request.terms];
  ensure(version === request.version, "the actor saw another version");
  ensure(amount && (!account || account.currency === currencyOf(amount)), "the account cannot pay that");
  ensure(!pay_from || pay_from === name, "the payment is from another account");
  const { review, reviewed } = bringUpToDate(command, request, "claim");
  const claim = command.next;
  const { from } = claim.data;
  ensure(Boolean(from) === Boolean(account), "the claim names an account exactly if the release does");
  const data = {
    attempt: attemptOfRelease(own.data.id, request),
    digest: null,
    lease: null,
    release: own.data.id,
    from,
    review,
  };
  ensureSame(
    [claim.stream, claim.type, claim.actor, claim.data],
    [`request:${request.id}`, "claimed", own.actor, written(data)],
    "the claim",
  );
  ensure(!claim.credential && !claim.expected, "a release's claim has no credential or version");
  command.accept(claim, checkClaim(ledger, reviewed, claim));
}

export function checkRelease(command) {
  const { ledger, own } = command;
  const { id, from, payments, totals, digests } = own.data;
  ensure(!ledger.releases.has(id) && own.stream === `release:${id}`, "the release's id is not new");
  ensure(payments.length >= 1 && payments.length <= 10_000, "a release has 1 to 10,000 payments");
  if (from) ensureSame(from[1], ledger.controls.accounts?.[from[0]], "the account");
  const [requests, sums] = [payments.map(([id]) => ledger.requests.get(id)), {}];
  for (const [nth, request] of requests.entries()) {
    checkPayment(command, request, payments[nth][1]);
    const { amount } = request.terms;
    sums[currencyOf(amount)] = (sums[currencyOf(amount)] ?? 0n) + valueOf(amount);
  }
  const hasItsSum = (currency) => totals[currency] && decimal(totals[currency]) === sums[currency];
  ensure(Object.keys({ ...totals, ...sums }).every(hasItsSum), "the totals are not those of the payments");
  ensureSame(digests, H(...requests.map(({ digest }) => hex(digest))).toString("hex"), "the hash of the digests");
  command.accept(own);
}

export function checkDownload(ledger, { actor, data }) {
  const release = ledger.releases.get(data.release);
  ensure(
    actor === release.actor || ledger.hasRole(actor, "executor") || ledger.isAdmin(actor),
    "the release is not the actor's",
  );
  ensure(!ledger.freeze, "claims are frozen");
  const isStopped = (request) =>
    request.attempts.at(-1).release !== data.release ||
    request.attempts.at(-1).termsPosition !== request.termsPosition ||
    request.holders.size > 0 ||
    request.is("pending", "rejected", "withdrawn", "expired") ||
    request.isErased ||
    (request.isUnclaimed && request.routing.signed);
  ensure(!release.requests.some(isStopped), "one of its payments has been stopped or claimed again");
}

function stateAfterBooking(ledger, request, { type, data }) {
  if (type === "unmatched") return request.state;
  const attempt = request.attempt(data.attempt);
  ensure(attempt, "there is no such attempt");
  if (type === "return_booked") return stateAfterReturn(ledger, request, attempt);
  const settles = request.isUnclaimed || (canBeReconciled(request) && data.by === "hand");
  return settles && !cameBack(attempt) ? "done" : request.state;
}

/** An approved match books just the attempts that it lists. */
export function checkMatchByHand({ left }, { id, terms }) {
  const { attempts, booking } = terms.proposal.match;
  const type = booking.side === "debit" ? "booked" : "return_booked";
  const booked = left.filter((event) => ["booked", "return_booked"].includes(event.type));
  const due = attempts.map((attempt) => [type, ...attempt]);
  ensureSame(
    booked.map((event) => [event.type, idOf(event), event.data.attempt]),
    due,
    "what was booked",
  );
  const matched = left.find((event) => event.type === "entry_matched_by_hand");
  ensureSame(matched?.data, { request: id, requests: attempts.map(([request]) => request) }, "the match");
}

/** Takes the bank's streams as recorded, and checks what they do to the states of requests. */
export function checkBooks(command) {
  for (let event; (event = command.next);) {
    if (event.stream.startsWith("bank:")) {
      command.accept(event);
    } else if (["booked", "return_booked", "unmatched"].includes(event.type) && event.actor === null) {
      const request = command.ledger.requests.get(idOf(event));
      const stateBefore = request.state;
      command.accept(event, stateAfterBooking(command.ledger, request, event));
      comeBack(command, request, stateBefore);
    } else {
      return;
    }
  }
}

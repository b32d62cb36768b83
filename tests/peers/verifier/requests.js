// The commands that make a request and decide on it.

import { checkBooks, checkMatchByHand, REPORTS } from "./attempts.js";
import { ensure, ensureSame } from "./findings.js";
import { normalise } from "./likeness.js";
import { checkProposal, expectEffects, isAdminsBlock, keysOf } from "./proposals.js";
import { bringUpToDate, comeBack } from "./reviews.js";
import { payFromFits, routeAgain, routeNewTerms, startingRouting, stateOfNewTerms } from "./routing.js";
import { checkSeat, hasSay, isExcluded } from "./seats.js";
import { checkSignature, deedOfVote } from "./signatures.js";
import { idOf, keyOf, Request, voteOf } from "./state.js";
import { sortedSet, startOf, time } from "./values.js";

function checkNewTerms(ledger, request, { actor, data: { terms, routing } }) {
  const { action, proposal, session, call, pay_on, expires_at, subject, row } = terms;
  ensure(action.startsWith("countersign.") === Boolean(proposal), "only a proposal has an action of the ledger's own");
  if (proposal) checkProposal(ledger, actor, terms);
  const ownsSession = ledger.principal(actor).kind === "agent" && (ledger.sessions.get(session) ?? actor) === actor;
  ensure(!session || ownsSession, "the session is not the actor's");
  ensure(!call || call.controls === ledger.versions.length, "the call was read under other controls");
  ensure(payFromFits(ledger, terms), "no such account pays in that currency");
  ensure(!pay_on || !expires_at || startOf(pay_on) < time(expires_at), "it expires before it is due");
  const isMisspelt = (name) => normalise(name) === normalise(subject) && !ledger.principal(subject);
  ensure(!subject || !ledger.names.some(isMisspelt), "the subject is not spelt as in the controls");
  const hasAccount = ({ terms: { proposal } }) =>
    keysOf(proposal.payee.names).includes(keyOf(terms, "payee")) &&
    keysOf(proposal.payee.accounts).includes(keyOf(terms, "account"));
  ensure(!terms.account_from_register || ledger.register.some(hasAccount), "the register does not have that account");
  const earlier = row !== request.terms?.row && ledger.rows.get(row);
  ensure(!earlier || (terms.follows === earlier.id && earlier.endedUnpaid), "the row was imported before");

  const isBlock = isAdminsBlock(ledger, actor, proposal?.payee);
  const due = isBlock
    ? { ...startingRouting(ledger), verdict: "allow" }
    : routeNewTerms(ledger, request.with({ terms }), routing);
  ensureSame(routing, due, "the routing");
  return stateOfNewTerms(due);
}

function takeEffect(command, request) {
  if (!request.terms.proposal || !request.is("done")) return;
  expectEffects(command, request);
  const { match, clear, erase, erase_entry } = request.terms.proposal;
  if (match) checkMatchByHand(command, request);
  if (match || clear || erase || erase_entry) checkBooks(command);
}

export function checkSubmission(command) {
  const { ledger, own } = command;
  ensure(!ledger.requests.has(idOf(own)), "the request exists already");
  ensureSame(own.data.owner, ledger.ownerOf(own.actor), "the owner");
  const state = checkNewTerms(ledger, new Request(own), own);
  command.accept(own, state === "approved" && own.data.terms.proposal ? "done" : state);
  takeEffect(command, ledger.requests.get(idOf(own)));
}

/** Expects the `contested` of a row that came again with another account. */
export function checkContest(command, { row, account, account_from_register }) {
  const request = command.ledger.rows.get(row);
  const isNew = account && !account_from_register && !request.accounts.has(account) && request.accounts.size < 16;
  ensure(request.isUnclaimed && request.terms.account && isNew, "the row contests nothing");
  const [{ warnings = [] }, warning] = [request.routing, { kind: "account_changed", request_id: request.id }];
  const isWarned = warnings.some(({ kind }) => kind === warning.kind);
  const routing = routeAgain(command.ledger, request, { warnings: isWarned ? warnings : [...warnings, warning] });
  command.expect(request, "contested", { account, routing }, stateOfNewTerms(routing));
}

function ensureUnclaimed(request) {
  ensure(request.isUnclaimed, `the request is ${request.state}`);
}

function ensureClerk(ledger, request, actor) {
  const isOwner = !request.wasHandedOver && actor === ledger.ownerOf(request.requester);
  ensure(actor === request.clerk || isOwner, "the request is not the actor's");
  ensureUnclaimed(request);
}

/** Each of these checks an event against the request as it finds it, and gives the state that is due. */
const DECISIONS = {
  amend(ledger, request, event) {
    ensureClerk(ledger, request, event.actor);
    const [old, { terms }] = [request.terms, event.data];
    ensure(![old, terms].some(({ proposal, session }) => proposal || session), "that cannot be amended");
    ensure(!request.routing.warnings || terms.run === old.run, "a request with a warning stays in its run");
    const state = checkNewTerms(ledger, request, event);
    return state === "approved" && request.is("retryable") ? "retryable" : state;
  },
  approve(ledger, request, event) {
    const { digest, reasoned, signature } = event.data;
    ensure(request.is("pending"), `the request is ${request.state}`);
    ensure(digest === request.digest, "the vote is for other terms");
    ensure(signature || !request.routing.signed, "the vote is not signed");
    const open = checkSeat(ledger, request, voteOf(event));
    ensure(reasoned || !request.routing.warnings, "a warning needs a reason");
    ensure(event.expected.stated || !(request.isAmended || signature), "the voter stated no version");
    if (signature) checkSignature(ledger, event, deedOfVote(event));
    if (open.length > 0) return "pending";
    return request.terms.proposal ? "done" : "approved";
  },
  reject(ledger, request, { actor }) {
    ensureUnclaimed(request);
    const ownsGrants = request.routing.grants && actor === ledger.ownerOf(request.requester);
    ensure(ownsGrants || hasSay(ledger, request, actor), "the actor has no say");
    return "rejected";
  },
  withdraw(ledger, request, { actor }) {
    ensureClerk(ledger, request, actor);
    return "withdrawn";
  },
  expire(ledger, request, { actor }) {
    ensureUnclaimed(request);
    ensure(ledger.isAdmin(actor), "only an admin expires a request");
    return "expired";
  },
  hold(ledger, request, { actor }) {
    ensureUnclaimed(request);
    ensure(hasSay(ledger, request, actor), "the actor has no say");
    ensure(!request.holders.has(actor) && !request.terms.proposal, "that cannot be held");
    return request.state;
  },
  unhold(ledger, request, { actor, data }) {
    const { holders, clerk } = request;
    const isTheirs = actor === clerk || isExcluded(ledger, request, actor);
    ensure(holders.size > 0 && !request.hasEnded, "the request is not on hold");
    ensure(holders.has(actor) || (ledger.isAdmin(actor) && !isTheirs), "the actor may not lift the hold");
    ensureSame(data.holders, holders.has(actor) ? [actor] : sortedSet(holders), "the list of holders");
    return request.state;
  },
  ...REPORTS,
};

/** The step, as a refusal would name it, of each event that has `expected`. */
export const STEPS = {
  amended: "amend",
  voted: "approve",
  rejected: "reject",
  withdrawn: "withdraw",
  expired: "expire",
  held: "hold",
  unheld: "unhold",
  claimed: "claim",
  completed: "complete",
  failed: "fail",
  reconciled: "reconcile",
  returned: "return",
};

export function checkStep(command, request) {
  const { ledger, own } = command;
  const [step, { stated, read }] = [STEPS[own.type], own.expected];
  const mayBeRead = read <= request.version && (read >= request.quietSince || step === "hold");
  ensure(stated === request.version || mayBeRead, "the actor saw another version");
  const { review, reviewed } = bringUpToDate(command, request, step);
  if (["approve", "claim"].includes(step)) ensureSame(own.data.review, review, "the review");
  const stateBefore = request.state;
  command.accept(own, DECISIONS[step](ledger, reviewed, own));
  if (step === "approve") takeEffect(command, request);
  comeBack(command, request, stateBefore);
}

export function checkHandOver(command, request) {
  const { ledger, own } = command;
  const [{ to }, { clerk, terms, requester }] = [own.data, request];
  ensure(own.actor === clerk || ledger.isAdmin(own.actor), "the request is not the actor's");
  ensure(terms.run && !terms.session, "only a run is handed over");
  const asked = ledger.controls.rules.map((rule) => rule.requester).filter((role) => ledger.hasRole(requester, role));
  ensure(
    to !== clerk && ledger.isActiveVoter(to) && asked.every((role) => ledger.hasRole(to, role)),
    `${to} cannot be its clerk`,
  );
  command.accept(own, request.state);
}

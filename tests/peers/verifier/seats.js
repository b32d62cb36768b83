// Who may fill which seat, and which seats are open.

import { isDeepStrictEqual } from "node:util";

import { ensure } from "./findings.js";
import { span } from "./values.js";

export const rolesOf = (seat) => [seat].flat();

export function isExcluded(ledger, { authors, owner, requester, subjects }, name) {
  return authors.has(name) || subjects.has(name) || [owner, ledger.ownerOf(requester)].includes(name);
}

/** The role by which someone holds a seat, if they do. */
function roleIn(ledger, request, name, seat) {
  if (!ledger.isActiveVoter(name)) return undefined;
  const { requester, terms, authors } = request;
  return rolesOf(seat).find((role) => {
    if (role === "owner") return name === ledger.ownerOf(requester) && !authors.has(name);
    if (role === "subject") return name === terms.subject && !authors.has(name);
    if (role === "requester") return terms.proposal && name === requester && ledger.isAdmin(name);
    const isSolo = ledger.controls.solo && role === "admin" && terms.proposal && authors.has(name);
    return ledger.hasRole(name, role) && (isSolo || !isExcluded(ledger, request, name));
  });
}

const isOrdered = (request) => request.routing.verdict.vote?.ordered;
const isLate = ({ routing: { fallback }, termsAt }, at) =>
  Boolean(fallback?.after) && at >= termsAt + span(fallback.after);
const hasVoted = ({ votes }, name) => votes.some(({ actor, sitter }) => actor === name || sitter === name);

function mayDeputise(ledger, request, name) {
  const { proposal } = request.terms;
  return ledger.isActiveVoter(name) && !isExcluded(ledger, request, name) && (!proposal || Boolean(proposal.payee));
}

function isDeputyNow(ledger, name, principal) {
  const { deputy, from, until } = ledger.delegations.get(principal) ?? {};
  return deputy === name && from <= ledger.now && ledger.now < until;
}

function fills(ledger, request, vote, seat) {
  const { sign_in, signed, fallback } = request.routing;
  if ((sign_in && vote.sign_in !== sign_in) || (signed && !vote.signature)) return false;
  if (vote.isDeputy && !mayDeputise(ledger, request, vote.actor)) return false;
  if (roleIn(ledger, request, vote.sitter, seat)) return true;
  if (!vote.fallback_in || !fallback || !roleIn(ledger, request, vote.sitter, fallback.role)) return false;
  return isDeepStrictEqual(seat, vote.fallback_in) || (!isOrdered(request) && isLate(request, vote.at));
}

export const fillsASeat = (ledger, request, vote) => request.seats.some((seat) => fills(ledger, request, vote, seat));

/** A maximum matching. Each choice lists the indexes that one voter can take, and the result has the seats that are left. */
function unmatched(seats, choices) {
  const takenBy = new Map();
  const place = (choice, tried) => {
    const canMove = (index) => !tried.has(index) && tried.add(index) && place(takenBy.get(index), tried);
    const index = choice.find((index) => !takenBy.has(index)) ?? choice.find(canMove);
    return index !== undefined && takenBy.set(index, choice);
  };
  for (const choice of choices) place(choice, new Set());
  return seats.filter((_, index) => !takenBy.has(index));
}

const indexesOf = (seats, fits) => [...seats.keys()].filter((index) => fits(seats[index]));

function choicesOfVotes(ledger, request) {
  return request.votes.map((vote) => {
    const isNamed = (seat) =>
      vote.fallback_in ? isDeepStrictEqual(seat, vote.fallback_in) : rolesOf(seat).includes(vote.seat);
    const filled = (named) =>
      indexesOf(request.seats, (seat) => isNamed(seat) === named && fills(ledger, request, vote, seat));
    return [...filled(true), ...filled(false)];
  });
}

export const openSeats = (ledger, request) => unmatched(request.seats, choicesOfVotes(ledger, request));

function shortfall(ledger, request) {
  const [seats, standing] = isOrdered(request)
    ? [openSeats(ledger, request), []]
    : [request.seats, choicesOfVotes(ledger, request)];
  const others = ledger.names.filter((name) => !hasVoted(request, name));
  const choices = others.map((name) => indexesOf(seats, (seat) => roleIn(ledger, request, name, seat)));
  return unmatched(seats, [...standing, ...choices]).length;
}

const withVote = (request, vote) => request.with({ votes: [...request.votes, vote] });

function isFallbackDue(ledger, request, vote) {
  if (request.votes.some((other) => other.fallback_in)) return false;
  const shutOut = [...ledger.suspensions].filter(([, { by }]) => [vote.actor, vote.sitter].includes(by));
  const fair = ledger.reinstating(shutOut.map(([name]) => name));
  return isLate(request, vote.at) || shortfall(fair, withVote(request, vote)) < shortfall(fair, request);
}

/** Checks a vote's right to its seat, and gives the seats that stay open. */
export function checkSeat(ledger, request, vote) {
  const { actor, sitter, isDeputy, fallback_in } = vote;
  ensure(!hasVoted(request, actor) && !hasVoted(request, sitter), "the voter has voted already");
  ensure(!isDeputy || isDeputyNow(ledger, actor, sitter), "no delegation is in force");
  const after = withVote(request, vote);
  const [open, left] = [openSeats(ledger, request), openSeats(ledger, after)];
  ensure(left.length === open.length - 1, "the vote fills no open seat");
  ensure(!isOrdered(request) || fills(ledger, request, vote, open[0]), "the vote is out of turn");
  const seats = isOrdered(request) ? [open[0]] : request.seats;
  const held = fallback_in ? [request.routing.fallback.role] : seats;
  ensure(
    held.some((seat) => roleIn(ledger, request, sitter, seat) === vote.seat),
    "the vote names another seat than it fills",
  );
  if (fallback_in) {
    const isOpen = (isOrdered(request) ? seats : open).some((seat) => isDeepStrictEqual(seat, fallback_in));
    ensure(isOpen && isFallbackDue(ledger, request, vote), "the fallback is not due");
  }
  if (ledger.rules > 1 && (isOrdered(request) || isDeputy)) {
    ensure(shortfall(ledger, after) <= shortfall(ledger, request), "the vote leaves a seat that nobody can fill");
  }
  return left;
}

export function hasSay(ledger, request, actor) {
  const { fallback, sign_in, signed } = request.routing;
  const away = ledger.names.filter((name) => isDeputyNow(ledger, actor, name) && mayDeputise(ledger, request, actor));
  const couldStandIn = (sitter) => {
    const vote = (seat) => ({
      actor,
      sitter,
      isDeputy: sitter !== actor,
      fallback_in: seat,
      sign_in,
      signature: signed,
      at: ledger.now,
    });
    return (
      isLate(request, ledger.now) ||
      openSeats(ledger, request).some((seat) => isFallbackDue(ledger, request, vote(seat)))
    );
  };
  const holds = (sitter) =>
    request.seats.some((seat) => roleIn(ledger, request, sitter, seat)) ||
    (fallback && roleIn(ledger, request, sitter, fallback.role) && couldStandIn(sitter));
  return (
    [actor, ...away].some(holds) ||
    request.votes.some((vote) => vote.actor === actor && fillsASeat(ledger, request, vote))
  );
}

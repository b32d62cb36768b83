// Which rule a request falls under, and whose votes it needs.

import { isExplicit, namesAction, overlooks, patternsMatch, rulesBefore } from "./calls.js";
import { coverOf } from "./grants.js";
import { isOutdated, replacedBy } from "./proposals.js";
import { rolesOf } from "./seats.js";
import { isSigning } from "./state.js";
import { currencyOf, time, written } from "./values.js";
import { countedIn, isWithinLimit, totalsOf } from "./windows.js";

const LABEL = /\{([^{}]*)\}/g;
const NAME =
  /^[\p{Alphabetic}\p{N}][\p{Alphabetic}\p{N} ._@+-]*(:[^{}\p{Cc}\p{Default_Ignorable_Code_Point}]*)?(?<! )$/u;

const unordered = (...seats) => ({ vote: { seats, ordered: false } });

export const stateOfNewTerms = ({ verdict }) => ({ allow: "approved", deny: "rejected" })[verdict] ?? "pending";

export function startingRouting(ledger, { warnings, flags, rejected_before, aliases } = {}) {
  const screening = written({ warnings, flags, rejected_before, aliases });
  return { controls: ledger.versions.length, rule: null, verdict: "deny", claimed_by: null, ...screening };
}

/** The block in force that stops a request, if one does. */
export function blockOf(ledger, terms) {
  if (terms.proposal) return undefined;
  const blocksOf = (key) => [...ledger.blocks].filter(([, keys]) => keys.includes(key)).map(([id]) => id);
  const keys = [terms.alike?.payee, terms.payee, terms.alike?.account, terms.account];
  return keys.map((key) => blocksOf(key).sort().at(-1)).find(Boolean);
}

export function payFromFits({ controls }, { pay_from, amount }) {
  return !pay_from || (Boolean(amount) && controls.accounts?.[pay_from]?.currency === currencyOf(amount));
}

function labelsNeededBy({ verdict, fallback }) {
  const roles = [...(verdict.vote?.seats ?? []), fallback?.role ?? []].flat();
  return roles.flatMap((role) => [...role.matchAll(LABEL)].map(([, label]) => label));
}

/** Whether a rule is a candidate, its patterns apart. */
function applies(ledger, rule, { requester, terms }, { warnings = [], flags = [] }) {
  const { action, amount, labels = {} } = terms;
  const found = [...warnings.map(({ kind }) => kind), ...flags];
  const hasRate = () => rule.below && countedIn(rule.currency, amount, ledger.controls) !== undefined;
  return (
    namesAction(rule, action) &&
    Object.entries(rule.when ?? {}).every(([label, values]) => values.includes(labels[label])) &&
    labelsNeededBy(rule).every((label) => Object.hasOwn(labels, label)) &&
    (!rule.requester || ledger.principal(requester)?.roles.includes(rule.requester)) &&
    (!rule.currency || currencyOf(amount) === rule.currency || hasRate()) &&
    (!rule.flagged || rule.flagged.some((flag) => found.includes(flag)))
  );
}

function withLabels(seat, labels) {
  if (Array.isArray(seat)) return seat.map((role) => withLabels(role, labels));
  if (!seat.includes("{")) return seat;
  const role = seat.replace(LABEL, (_, label) => labels[label]);
  return NAME.test(role) && Buffer.byteLength(role) <= 128 && !["owner", "subject"].includes(role)
    ? role
    : "no such role";
}

function verdictOf({ controls }, { proposal, labels }, rule, needsPerson) {
  if (proposal && !rule) {
    const proposerSigns = controls.proposer_signs && !controls.solo && !proposal.payee;
    return proposerSigns ? unordered("admin", "requester") : unordered("admin");
  }
  if (rule.verdict === "allow" && needsPerson) return unordered("admin");
  const { vote } = rule.verdict;
  return vote ? { vote: { ...vote, seats: withLabels(vote.seats, labels) } } : rule.verdict;
}

/** Takes the owner's seat out of a routing, if grants cover the request. */
function applyGrants(ledger, request, rule, routing) {
  const seats = routing.verdict.vote?.seats ?? [];
  const listing = (role) => seats.filter((seat) => rolesOf(seat).includes(role));
  if (listing("owner").length !== 1 || listing("subject").length > 0 || routing.sign_in || routing.signed)
    return routing;
  const allowsCommands = (earlier) =>
    earlier.verdict === "allow" &&
    Object.keys(earlier.patterns ?? {}).join() === "commands" &&
    applies(ledger, earlier, request, routing);
  const allowed = rulesBefore(ledger.controls, rule)
    .filter(allowsCommands)
    .flatMap((earlier) => earlier.patterns.commands);
  const cover = coverOf(ledger, request, rule, allowed);
  if (!cover) return routing;
  const [{ grants, skipsAll }, left] = [cover, seats.filter((seat) => !rolesOf(seat).includes("owner"))];
  if (left.length > 0) return { ...routing, grants, verdict: { vote: { ...routing.verdict.vote, seats: left } } };
  return {
    ...routing,
    grants,
    verdict: "allow",
    fallback: undefined,
    explicit: Boolean(request.terms.call) && !skipsAll,
  };
}

function seatWithNoHolder(ledger, { verdict, fallback }) {
  const isHeld = (role) =>
    ["owner", "subject"].includes(role) ||
    ledger.names.some((name) => ledger.isVoter(name) && ledger.hasRole(name, role));
  const isUnheld = (seat) => !rolesOf(seat).some(isHeld);
  return !fallback || isUnheld(fallback.role) ? verdict.vote?.seats.find(isUnheld) : undefined;
}

/** `known` has the four fields of screening and, unless the terms are new, the totals that were measured before. */
function route(ledger, request, known, hasNewTerms) {
  const [{ controls }, { terms }] = [ledger, request];
  const start = startingRouting(ledger, known);
  const blocked = blockOf(ledger, terms);
  if (blocked) return { ...start, denial: { blocked } };
  if (!payFromFits(ledger, terms)) return { ...start, denial: { no_account: terms.pay_from } };
  if (terms.proposal && isOutdated(ledger, terms.proposal)) return start;

  const candidates = controls.rules.filter(
    (rule) => applies(ledger, rule, request, known) && patternsMatch(ledger, rule, terms),
  );
  const totals = totalsOf(ledger, request, candidates, known);
  const matches = candidates.filter((rule) => isWithinLimit(rule, terms.amount, totals, controls));
  const [first] = matches;
  if (!first && !terms.proposal) return written({ ...start, totals });

  const isSignedProposal = Boolean(terms.proposal) && isSigning(controls);
  const needsPerson =
    known.warnings?.length > 0 ||
    request.wasSentBack ||
    isSignedProposal ||
    replacedBy(ledger, terms.proposal?.payee)?.blocked ||
    (hasNewTerms && terms.expires_at && time(terms.expires_at) <= ledger.now) ||
    overlooks(controls, first, terms);
  const rule =
    first?.verdict === "allow" && needsPerson ? (matches.find((match) => match.verdict.vote) ?? first) : first;
  const verdict = verdictOf(ledger, terms, rule, needsPerson);
  let routing = {
    ...start,
    rule: rule?.name ?? null,
    verdict,
    totals,
    claimed_by: verdict === "deny" || terms.proposal ? null : rule.claimed_by,
    use_within: rule?.use_within,
    fallback: rule?.fallback && { ...rule.fallback, role: withLabels(rule.fallback.role, terms.labels) },
    approves_again: rule?.approves_again || first?.approves_again,
    sign_in: verdict.vote && (rule?.sign_in ?? controls.sign_in),
    signed: verdict.vote && (rule?.signed || controls.signed || isSignedProposal),
    explicit: verdict === "allow" && terms.call && isExplicit(rule, terms),
  };
  if (!needsPerson && (!request.routing || request.routing.grants))
    routing = applyGrants(ledger, request, rule, routing);

  const no_holder = hasNewTerms && rule && labelsNeededBy(rule).length > 0 && seatWithNoHolder(ledger, routing);
  return written(no_holder ? { ...start, rule: rule.name, totals, denial: { no_holder } } : routing);
}

/** The screening is taken from the routing that was recorded. */
export const routeNewTerms = (ledger, request, recorded) => route(ledger, request, { ...recorded, totals: [] }, true);

export const routeAgain = (ledger, request, changes) =>
  route(ledger, request, { ...request.routing, ...changes }, false);

// The ledger's own actions: when a proposal is outdated, and what it does once it is approved.

import { isDeepStrictEqual } from "node:util";

import { ensure, ensureSame } from "./findings.js";
import { normalise } from "./likeness.js";
import { isSigning } from "./state.js";

export const keysOf = (texts) => texts.map(({ exact, alike }) => alike ?? exact);

/** The version of a payee that a proposed one replaces. */
export const replacedBy = (ledger, payee) => ledger.requests.get(payee?.replaces)?.terms.proposal.payee;

function areControlsOutdated(ledger, { replaces, controls }) {
  const removed = ledger.versions
    .flatMap(({ principals }) => Object.keys(principals))
    .filter((name) => !ledger.principal(name));
  const isReused = (name) => !ledger.principal(name) && removed.some((old) => normalise(old) === normalise(name));
  const admins = Object.entries(controls.principals).filter(
    ([name, { kind, roles }]) =>
      kind === "person" && roles.includes("admin") && !roles.includes("auditor") && !ledger.suspensions.has(name),
  );
  const needed = controls.solo ? 1 : 2;
  const neededWithKeys = controls.proposer_signs ? needed : Number(isSigning(controls));
  return (
    replaces !== ledger.versions.length ||
    Object.keys(controls.principals).some(isReused) ||
    admins.length < needed ||
    admins.filter(([, { keys }]) => keys).length < neededWithKeys
  );
}

function isPayeeOutdated(ledger, { replaces, names }) {
  const sharesAName = ({ terms }) => keysOf(terms.proposal.payee.names).some((key) => keysOf(names).includes(key));
  const holders = ledger.register.filter(sharesAName).map(({ id }) => id);
  return !isDeepStrictEqual(holders, replaces ? [replaces] : []);
}

/** What a proposal says of the bank's entries is taken as recorded. */
export function isOutdated(ledger, { controls, unfreeze, reinstate, token, erase, payee }) {
  if (controls) return areControlsOutdated(ledger, controls);
  if (unfreeze) return unfreeze.freeze !== ledger.freeze;
  if (reinstate) return reinstate.suspension !== ledger.suspensions.get(reinstate.principal)?.version;
  if (token) return !ledger.principal(token.principal);
  if (erase) return erase.request === ledger.controlsRequest;
  return Boolean(payee) && isPayeeOutdated(ledger, payee);
}

export function checkProposal(ledger, actor, { action, proposal }) {
  const [kind] = Object.keys(proposal);
  ensureSame(action, `countersign.${kind === "erase_entry" ? "erase" : kind}`, "the action");
  ensure(kind === "payee" || ledger.isAdmin(actor), "only an admin proposes that");
  ensure(!isOutdated(ledger, proposal), "the proposal is outdated");
  const erased = proposal.erase?.request;
  ensure(
    !erased || (ledger.requests.get(erased)?.hasEnded && !ledger.blocks.has(erased)),
    "that request cannot be erased",
  );
}

export function isAdminsBlock(ledger, actor, payee) {
  if (!payee?.blocked || !ledger.isAdmin(actor)) return false;
  const details = ({ names, accounts, address }) => [names, accounts, address];
  const old = replacedBy(ledger, payee) ?? { names: payee.names.slice(0, 1), accounts: [] };
  return isDeepStrictEqual(details(payee), details(old));
}

function expectPayeeEffects(command, request, payee) {
  const { ledger } = command;
  const old = replacedBy(ledger, payee);
  if (old) command.expect(ledger.requests.get(payee.replaces), "superseded", { request }, "done");
  const replaces = old?.blocked ? payee.replaces : null;
  const keys = [...payee.names, ...payee.accounts].flatMap(({ exact, alike }) => (alike ? [alike, exact] : [exact]));
  if (payee.blocked) command.expect(ledger, "payee_blocked", { request, replaces, keys });
  else if (replaces) command.expect(ledger, "payee_unblocked", { request, replaces });
  const dropped = keysOf(old?.accounts ?? []).filter((key) => !keysOf(payee.accounts).includes(key));
  if (dropped.length > 0) command.expect(ledger, "accounts_dropped", { request, keys: dropped });
}

/** Expects the effects of a proposal that is done. Those in the books are left for `checkBooks`. */
export function expectEffects(command, { id: request, requester, terms }) {
  const [{ ledger }, { controls, unfreeze, reinstate, token, erase, payee }] = [command, terms.proposal];
  if (controls) command.expect(ledger, "controls_changed", { request, controls: controls.controls });
  if (unfreeze) command.expect(ledger, "unfrozen", { request });
  if (reinstate) command.expect(ledger, "reinstated", { request, principal: reinstate.principal });
  if (token) command.expect(ledger, "enrolment_granted", { request, principal: token.principal, collector: requester });
  if (payee) expectPayeeEffects(command, request, payee);
  const erased = ledger.requests.get(erase?.request);
  if (erased) command.expect(erased, "erased", { request }, erased.state);
}

// What an owner has let their agent do unasked.

import { decidingParts, slipsPast } from "./calls.js";
import { ensure, ensureSame } from "./findings.js";
import { H, hex, join, P, sortedSet, uint64 } from "./values.js";

function grantKey(ledger, owner, scope, within, item = "") {
  const era = join(uint64(ledger.eras.get(owner) ?? 0), uint64(ledger.restore?.position ?? 0));
  return P(scope, owner, era, within, hex(item)).toString("hex", 0, 16);
}

/** The grants that cover a request, if any do. `allowed` has the patterns of the commands that need none. */
export function coverOf(ledger, { requester, terms }, rule, allowed) {
  const owner = ledger.ownerOf(requester);
  if (!ledger.isActiveVoter(owner) || terms.amount) return undefined;
  const inForce = (...key) => {
    const grant = ledger.grants.get(grantKey(ledger, owner, ...key));
    return grant && (!grant.until || ledger.now < grant.until) ? grant.position : undefined;
  };
  const ifAll = (found = []) => (found.length > 0 && found.every(Boolean) ? { grants: sortedSet(found) } : undefined);
  const isEntry = terms.action === "run_command" && terms.session;
  const isAllowed = (part) => part.of === "commands" && part.covered_by?.some((pattern) => allowed.includes(pattern));
  const byPattern = (item) => inForce("always", requester, item) ?? inForce("session", terms.session, item);
  const bySimilar = (part) => part.similar && inForce("similar", requester, part.similar);
  const parts = terms.call && !rule?.patterns ? decidingParts(terms.call).filter((part) => !isAllowed(part)) : [];
  const skipAll = isEntry && !slipsPast(ledger.controls, rule, terms) && ifAll([inForce("skip all", terms.session)]);
  return (
    (isEntry && ifAll(terms.patterns?.map(byPattern))) ||
    ifAll(parts.map(bySimilar)) ||
    (skipAll && { ...skipAll, skipsAll: true })
  );
}

function keysOfSkipAll(ledger, actor, { session }) {
  const agent = ledger.sessions.get(session);
  const isTheirs = (name) => ledger.ownerOf(name) === actor;
  ensure(agent ? isTheirs(agent) : ledger.names.some(isTheirs), "the session is not that of the actor's agent");
  return [grantKey(ledger, actor, "skip all", session)];
}

function keysOfRequest(ledger, { actor, type }, scope, { request: id }) {
  const { terms, requester, voters } = ledger.requests.get(id);
  ensure(voters.has(actor), "the actor never voted on the request");
  ensure(type === "grant_revoked" || ledger.ownerOf(requester) === actor, "the actor does not own the requester");
  const similar = () => sortedSet(decidingParts(terms.call).map((part) => part.similar));
  const items = scope === "similar" ? similar() : terms.action === "run_command" && terms.session && terms.patterns;
  ensure(!terms.amount && items?.length > 0 && items.every(Boolean), "the request has nothing to grant");
  return items.map((item) => grantKey(ledger, actor, scope, scope === "session" ? terms.session : requester, item));
}

export function checkGrant(ledger, event) {
  const { actor, data, stream, position } = event;
  const [[scope, cover]] = Object.entries(data.cover);
  ensure(ledger.isVoter(actor), "only a voter grants");
  ensureSame(stream, `grant:${H(actor).toString("hex", 0, 16)}:${position}`, "the stream");
  const keys = scope === "skip_all" ? keysOfSkipAll(ledger, actor, cover) : keysOfRequest(ledger, event, scope, cover);
  ensureSame(data.keys, keys, "the list of the grant's keys");
}

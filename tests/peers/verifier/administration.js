// Who may act, and the commands of the ledger's own stream.

import { checkDownload } from "./attempts.js";
import { ensure } from "./findings.js";
import { checkGrant } from "./grants.js";
import { checkSignature, deedOfDelegation } from "./signatures.js";
import { isSigning } from "./state.js";
import { span, time } from "./values.js";

const isLive = (ledger, token) => token && !token.isRevoked && (!token.isCode || ledger.now < token.at + span("7d"));

export function checkActor(ledger, { actor, credential, type, data }) {
  ensure(ledger.isActive(actor), `${actor} is not active`);
  ensure(
    !ledger.isAuditor(actor) || ["refused", "token_revoked", "token_rotated", "joined"].includes(type),
    "an auditor changes nothing",
  );
  if (!credential) return;
  const token = ledger.tokens.get(credential);
  ensure(isLive(ledger, token) && token.principal === actor, "the token is not a live one of the actor's");
  const measure = type === "refused" && data.command.measure;
  const enrols = token.maker ? type === "joined" || measure?.join : type === "token_rotated" || measure?.rotate;
  ensure(!token.isCode || enrols, "an enrolment code is no token");
}

function ensureAdmin(ledger, { actor }) {
  ensure(ledger.isAdmin(actor), `${actor} is no admin`);
}

function ensureNew(ledger, id) {
  ensure(!ledger.tokens.has(id), "the token's id was used before");
}

/** The commands that have no actor. Their signatures are checked with the log. */
export const OPERATIONS = {
  ledger_created() {},
  key_rotated() {},
  restored() {},
  recovered(ledger, { data: { credentials, keys = {} } }) {
    const recovered = Object.values(credentials);
    ensure(
      recovered.every((name) => ledger.principal(name)),
      "a recovered principal is not in the controls",
    );
    for (const id of Object.keys(credentials)) ensureNew(ledger, id);
    for (const [name, key] of Object.entries(keys)) {
      const has = (other) =>
        [...(ledger.principal(other).keys ?? []), ledger.recoveredKeys.get(other), keys[other]].includes(key);
      ensure(recovered.includes(name) && ledger.isVoter(name), "a key is for no recovered voter");
      ensure(!ledger.names.some((other) => other !== name && has(other)), "the key is somebody else's");
    }
  },
};

/** The commands of one event, outside any request's stream. */
export const MEASURES = {
  frozen: ensureAdmin,
  suspended(ledger, event) {
    ensureAdmin(ledger, event);
    ensure(ledger.principal(event.data.principal), "there is no such principal");
  },
  delegated(ledger, event) {
    const { actor, data } = event;
    const { principal, deputy, signature } = data;
    ensure(
      actor !== deputy && (actor === principal || ledger.isAdmin(actor)),
      "the actor may not start that delegation",
    );
    ensure(ledger.principal(principal)?.deputy === deputy, "the controls name another deputy");
    ensure(ledger.isActive(principal) && ledger.isActive(deputy), "one of the two is not active");
    ensure(time(data.until) > time(data.from) && time(data.until) > ledger.now, "the delegation is over");
    ensure(signature || !isSigning(ledger.controls), "the delegation is not signed");
    if (!signature) return;
    checkSignature(ledger, event, deedOfDelegation(event));
    ensure(
      time(signature.at) > (ledger.lastSignedDelegations.get(actor) ?? 0n),
      "the signature is no later than the last",
    );
  },
  delegation_ended(ledger, { actor, data: { principal } }) {
    const delegation = ledger.delegations.get(principal);
    ensure(delegation?.until > ledger.now, "there is no delegation to end");
    ensure(
      [principal, delegation.deputy].includes(actor) || ledger.isAdmin(actor),
      "the actor may not end that delegation",
    );
  },
  token_revoked(ledger, { actor, data }) {
    const token = ledger.tokens.get(data.credential);
    ensure(token && !token.isRevoked, "there is no such token");
    ensure(token.principal === actor || ledger.isAdmin(actor), "the token is not the actor's");
  },
  token_rotated(ledger, { credential, data }) {
    ensure(credential, "there is no token to replace");
    ensureNew(ledger, data.credential);
  },
  enrolment_collected(ledger, event) {
    ensureAdmin(ledger, event);
    ensure(ledger.enrolments.get(event.data.request)?.collector === event.actor, "the actor has no code to collect");
    ensureNew(ledger, event.data.credential);
  },
  invited(ledger, event) {
    const { principal, credential } = event.data;
    ensureAdmin(ledger, event);
    ensure(ledger.isVoter(event.actor), "only a person invites");
    ensure(
      ledger.isActive(principal) && ledger.principal(principal).kind === "person",
      "only an active person is invited",
    );
    ensureNew(ledger, credential);
  },
  joined(ledger, { actor, credential, data }) {
    const halves = [credential, ...(data.other_half ? [data.other_half] : [])].map((id) => ledger.tokens.get(id));
    const isGood = (half) =>
      isLive(ledger, half) && half.principal === actor && ledger.isActive(half.maker) && ledger.isAdmin(half.maker);
    ensure(halves.every(isGood), "a half of the invitation is bad");
    ensure(ledger.controls.solo || new Set(halves.map(({ maker }) => maker)).size === 2, "two admins must invite");
    ensureNew(ledger, data.credential);
  },
  recorded(ledger, event) {
    const { key, statement, profile } = event.data;
    if (statement || profile?.kind === "statement") ensureAdmin(ledger, event);
    ensure(!key || ledger.isVoter(event.actor), "only a voter has a key");
    ensure(!profile || ledger.principal(event.actor).kind !== "agent", "an agent keeps no profile");
  },
  commented(ledger, { stream, data }) {
    ensure(data.clerk === ledger.requests.get(stream.split(":")[1])?.clerk, "the request has another clerk");
  },
  downloaded: checkDownload,
  granted: checkGrant,
  grant_revoked: checkGrant,
};

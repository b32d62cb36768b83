// What the events so far have made of the ledger and its requests. Nothing here judges an event.

import { span, startOf, time } from "./values.js";

/** The pseudonym by which a payee or an account is compared. */
export const keyOf = (terms, field) => terms.alike?.[field] ?? terms[field];
export const idOf = (event) => event.stream.split(":")[1];
export const isSigning = (controls) => Boolean(controls.signed || controls.rules.some((rule) => rule.signed));
export const cameBack = (attempt) => Boolean(attempt?.returned || attempt?.returnEntry);

export class Request {
  authors = new Set();
  subjects = new Set();
  /** Every account that it has had or been contested with. */
  accounts = new Set();
  voters = new Set();
  holders = new Set();
  attempts = [];
  /** The standing votes. */
  votes = [];
  /** The oldest version since which only votes that left it pending came. */
  quietSince = 0;

  constructor(submitted) {
    const { actor, position, data } = submitted;
    Object.assign(this, { id: idOf(submitted), requester: actor, clerk: actor, owner: data.owner, settled: position });
  }

  /** A copy, to ask what would hold after a change. */
  with(changes) {
    return Object.assign(Object.create(Request.prototype), this, changes);
  }

  is(...states) {
    return states.includes(this.state);
  }

  get isClaimable() {
    return this.is("approved", "retryable");
  }

  get isUnclaimed() {
    return this.isClaimable || this.is("pending");
  }

  get hasEnded() {
    return this.is("done", "failed", "rejected", "expired", "withdrawn");
  }

  get isPaid() {
    return this.attempts.some((attempt) => attempt.entry && !cameBack(attempt));
  }

  get endedUnpaid() {
    if (!this.is("done")) return this.hasEnded;
    return !this.isPaid && cameBack(this.completed ?? this.attempts.at(-1));
  }

  get seats() {
    return this.routing.verdict.vote?.seats ?? [];
  }

  attempt(id) {
    return this.attempts.find((attempt) => attempt.id === id);
  }

  deadline(rules) {
    const { expires_at, pay_on } = this.terms;
    const [expiry, attempt] = [expires_at && time(expires_at), this.attempts.at(-1)];
    if (this.is("executing")) return attempt.lease ? attempt.at + span(attempt.lease) : undefined;
    if (!this.isUnclaimed) return undefined;
    if (this.is("pending") || !this.routing.use_within) return expiry;
    const from = pay_on && startOf(pay_on) > this.approvedAt ? startOf(pay_on) : this.approvedAt;
    const lapse = from + span(this.routing.use_within);
    return rules > 1 && expiry < lapse ? expiry : lapse;
  }

  afterReview({ routing, dropped }) {
    return this.with({ routing, votes: this.votes.filter((vote) => !dropped.includes(vote.actor)) });
  }
}

export function voteOf({ actor, sign_in, at, data }) {
  const { seat, fallback_in, signature } = data;
  return {
    actor,
    sitter: data.for ?? actor,
    isDeputy: "for" in data,
    seat,
    fallback_in,
    signature,
    sign_in,
    at: time(at),
  };
}

function applyToRequest(request, event, ledger) {
  const { type, data, actor, position } = event;
  const attempt = request.attempt(data.attempt);
  if (data.review || type === "rerouted") Object.assign(request, request.afterReview(data.review ?? data));
  switch (type) {
    case "submitted":
    case "amended": {
      const { terms, digest, routing } = data;
      Object.assign(request, { terms, digest, routing, votes: [], termsAt: time(event.at), termsPosition: position });
      request.isAmended = type === "amended";
      request.authors.add(actor);
      request.subjects.add(terms.subject);
      if (terms.account) request.accounts.add(terms.account);
      if (terms.row) ledger.rows.set(terms.row, request);
      if (terms.session) ledger.sessions.set(terms.session, request.requester);
      break;
    }
    case "voted":
      request.votes = [...request.votes, voteOf(event)];
      request.voters.add(actor);
      break;
    case "contested":
      request.accounts.add(data.account);
      Object.assign(request, { routing: data.routing, votes: [] });
      break;
    case "sent_back":
      Object.assign(request, { routing: data.routing, votes: [], wasSentBack: true });
      break;
    case "claimed":
      request.attempts.push({
        ...data,
        id: data.attempt,
        claimant: actor,
        at: time(event.at),
        amount: request.terms.amount,
        termsPosition: request.termsPosition,
      });
      break;
    case "completed":
      request.completed = attempt;
      break;
    case "failed":
      attempt.wasReported = true;
      break;
    case "reconciled":
      request.settled = position;
      break;
    case "returned":
      attempt.returned = true;
      break;
    case "booked":
      attempt.entry = data.entry;
      break;
    case "return_booked":
      attempt.returnEntry = data.entry;
      break;
    case "unmatched":
      for (const each of request.attempts) {
        for (const field of ["entry", "returnEntry"]) if (each[field] === data.entry) delete each[field];
      }
      break;
    case "doubted":
      request.lateReport = undefined;
      break;
    case "held":
      request.holders.add(actor);
      break;
    case "unheld":
      for (const holder of data.holders) request.holders.delete(holder);
      break;
    case "handed_over":
      Object.assign(request, { clerk: data.to, wasHandedOver: true });
      break;
    case "superseded":
      request.isSuperseded = true;
      break;
    case "erased":
      request.isErased = true;
      break;
  }
  Object.assign(request, { state: event.state, version: event.version });
  if (["submitted", "amended", "voted"].includes(type) && request.isClaimable) request.approvedAt = time(event.at);
  if (type !== "voted" || !request.is("pending")) request.quietSince = event.version;
}

export class Ledger {
  /** The time and the version of the rules of the command in hand. */
  now;
  rules;
  /** Every version of the controls, from the first. */
  versions = [];
  requests = new Map();
  rows = new Map();
  sessions = new Map();
  releases = new Map();
  /** By the blocked payee's request: the pseudonyms that are not paid. */
  blocks = new Map();
  droppedAccounts = new Map();
  grants = new Map();
  tokens = new Map();
  enrolments = new Map();
  // These are by principal.
  suspensions = new Map();
  eras = new Map();
  delegations = new Map();
  lastSignedDelegations = new Map();
  recoveredKeys = new Map();

  get controls() {
    return this.versions.at(-1);
  }

  principal(name) {
    return Object.hasOwn(this.controls.principals, name) ? this.controls.principals[name] : undefined;
  }

  get names() {
    return Object.keys(this.controls.principals);
  }

  isActive(name) {
    return Boolean(this.principal(name)) && !this.suspensions.has(name);
  }

  isAuditor(name) {
    return Boolean(this.principal(name)?.roles.includes("auditor"));
  }

  hasRole(name, role) {
    return Boolean(this.principal(name)?.roles.includes(role)) && !this.isAuditor(name);
  }

  isAdmin(name) {
    return this.hasRole(name, "admin");
  }

  isVoter(name) {
    return this.principal(name)?.kind === "person" && !this.isAuditor(name);
  }

  isActiveVoter(name) {
    return this.isActive(name) && this.isVoter(name);
  }

  ownerOf(name) {
    return this.principal(name)?.owner;
  }

  /** The versions of payees that are in force. */
  get register() {
    const isInForce = (request) => request.is("done") && !request.isSuperseded && !request.isErased;
    return [...this.requests.values()].filter((request) => request.terms.proposal?.payee && isInForce(request));
  }

  /** A copy in which these principals are not suspended. */
  reinstating(names) {
    const suspensions = new Map([...this.suspensions].filter(([name]) => !names.includes(name)));
    return Object.assign(Object.create(Ledger.prototype), this, { suspensions });
  }

  apply(event) {
    if (!event.stream.startsWith("request:")) return this.#applyToLedger(event);
    if (event.type === "submitted") this.requests.set(idOf(event), new Request(event));
    applyToRequest(this.requests.get(idOf(event)), event, this);
  }

  #applyToLedger({ type, data, actor, credential, version, position, at }) {
    const now = time(at);
    const issue = (id, principal, more) => this.tokens.set(id, { principal, at: now, ...more });
    switch (type) {
      case "ledger_created":
        this.origin = data.origin;
        this.firstFormat = this.rules;
        this.versions.push(data.controls);
        for (const [id, principal] of Object.entries(data.credentials)) issue(id, principal, { isCode: data.enrols });
        break;
      case "controls_changed":
        this.#changeControls(data);
        break;
      case "restored":
        this.restore = { position, at: now };
        this.freeze = version;
        break;
      case "frozen":
        this.freeze = version;
        break;
      case "unfrozen":
        this.freeze = undefined;
        break;
      case "suspended":
        this.suspensions.set(data.principal, { version, by: actor });
        this.#endWhatWasLent(data.principal, version);
        break;
      case "reinstated":
        this.suspensions.delete(data.principal);
        break;
      case "recovered":
        for (const principal of Object.values(data.credentials)) {
          this.suspensions.delete(principal);
          this.#endWhatWasLent(principal, version);
          this.#revoke((token) => token.principal === principal);
        }
        for (const [id, principal] of Object.entries(data.credentials)) issue(id, principal);
        for (const [principal, key] of Object.entries(data.keys ?? {})) this.recoveredKeys.set(principal, key);
        break;
      case "delegated":
        this.delegations.set(data.principal, { deputy: data.deputy, from: time(data.from), until: time(data.until) });
        if (data.signature) this.lastSignedDelegations.set(actor, time(data.signature.at));
        break;
      case "delegation_ended":
        this.delegations.delete(data.principal);
        break;
      case "token_revoked":
        this.tokens.get(data.credential).isRevoked = true;
        break;
      case "token_rotated":
        this.tokens.get(credential).isRevoked = true;
        issue(data.credential, actor);
        break;
      case "enrolment_granted":
        this.enrolments.set(data.request, data);
        break;
      case "enrolment_collected":
        issue(data.credential, this.enrolments.get(data.request).principal, { isCode: true });
        this.enrolments.delete(data.request);
        break;
      case "invited":
        issue(data.credential, data.principal, { isCode: true, maker: actor });
        break;
      case "joined":
        this.#revoke((token) => token.principal === actor);
        issue(data.credential, actor);
        break;
      case "payee_blocked":
        this.blocks.delete(data.replaces);
        this.blocks.set(data.request, data.keys);
        break;
      case "payee_unblocked":
        this.blocks.delete(data.replaces);
        break;
      case "accounts_dropped":
        for (const key of data.keys) this.droppedAccounts.set(key, { position, request: data.request });
        break;
      case "granted":
        for (const key of data.keys) {
          const isForADay = data.cover.session || data.cover.skip_all;
          this.grants.set(key, { position, until: isForADay && now + span("1d") });
        }
        break;
      case "grant_revoked":
        for (const key of data.keys) this.grants.delete(key);
        break;
      case "released":
        this.releases.set(data.id, { actor, requests: data.payments.map(([id]) => this.requests.get(id)) });
        break;
      case "refused":
        this.#noteLateReport(data, position);
        break;
    }
  }

  #revoke(isAffected) {
    for (const token of this.tokens.values()) token.isRevoked ||= isAffected(token);
  }

  /** Ends the principal's grants, their delegation and their halves of invitations. */
  #endWhatWasLent(principal, version) {
    this.eras.set(principal, version);
    this.delegations.delete(principal);
    this.#revoke((token) => token.maker === principal);
  }

  #changeControls({ request, controls }) {
    const beginsSigning = isSigning(controls) && !isSigning(this.controls);
    this.versions.push(controls);
    this.controlsRequest = request;
    this.recoveredKeys.clear();
    for (const name of this.suspensions.keys()) if (!this.principal(name)) this.suspensions.delete(name);
    for (const [name, { deputy }] of this.delegations) {
      if (beginsSigning || this.principal(name)?.deputy !== deputy) this.delegations.delete(name);
    }
  }

  #noteLateReport({ code, command }, position) {
    const { complete, fail } = command.step?.step ?? {};
    const report = complete ?? (this.rules > 1 && fail?.outcome === "unknown" ? fail : undefined);
    const request = this.requests.get(command.step?.id);
    if (report && request?.attempt(report.attempt) && !["forbidden", "not_found"].includes(code))
      request.lateReport = position;
  }
}

// For each history: what is forged, the words of the one finding that is due, and how a `Forger` does it.

import { signerOf } from "../verifier/sshsig.js";

const ALLOWED = [{ rule: "petty", verdict: "allow" }, "approved"];
const oneSeat = (seat) => ({ vote: { seats: [seat], ordered: false } });

const controls = [
  ["a payment at the limit is allowed", /the routing/, (f) => f.reroute("at the limit", ...ALLOWED)],
  ["a duplicate is allowed", /the routing/, (f) => f.reroute("duplicate", ...ALLOWED)],
  [
    "a total ignores the rate",
    /the routing/,
    (f) => (f.cutAt("in euros", "submitted").data.routing.totals[0].total = "105.97"),
  ],
  [
    "an account's total is ignored",
    /the routing/,
    (f) => f.reroute("same account", { rule: "routine", verdict: oneSeat("manager") }),
  ],
  ["a flagged payment takes a manager", /the routing/, (f) => f.reroute("invalid", { verdict: oneSeat("manager") })],
  ["a label gives another role", /the routing/, (f) => f.reroute("budget", { verdict: oneSeat("manager") })],
  [
    "a blocked payee is paid",
    /the routing/,
    (f) => f.reroute("blocked", { ...ALLOWED[0], claimed_by: "executor", denial: undefined }, "approved"),
  ],
  [
    "a grant reaches another session",
    /the routing/,
    (f) => f.reroute("another session", f.find("by session", "submitted").data.routing, "approved"),
  ],
  ["a proposal needs no vote", /the routing/, (f) => f.reroute("thaw", { verdict: "allow" }, "done")],
  [
    "an amendment keeps its old routing",
    /the routing/,
    (f) => (f.cutAt("amended", "amended").data.routing = f.find("amended", "submitted").data.routing),
  ],
  ["a vote leaves its review out", /the review/, (f) => delete f.cutAt("unchanged", "voted").data.review],

  ["the requester approves", /no open seat/, (f) => f.overruleVote("large", "gus", "pending", "manager")],
  ["a vote is out of turn", /out of turn/, (f) => f.overruleVote("large", "dev", "pending", "cfo")],
  ["one person votes twice", /voted already/, (f) => f.overruleVote("large", "ben", "pending", "manager")],
  ["a seat is still open", /the state/, (f) => (f.cutAt("large", "voted", "cho").state = "approved")],
  [
    "a deputy votes after the delegation",
    /no delegation/,
    (f) => f.overruleVote("either", "fay", "pending", "cfo", { for: "dev" }),
  ],
  [
    "the subject takes a manager's seat",
    /another seat/,
    (f) => (f.cutAt("travel", "voted", "gus").data.seat = "manager"),
  ],
  [
    "the fallback votes early",
    /not due/,
    (f) => f.overruleVote("not stuck", "ben", "approved", "manager", { fallback_in: "cfo" }),
  ],
  ["a vote lacks single sign-on", /no open seat/, (f) => f.overruleVote("payroll", "cho", "approved", "manager")],
  ["a vote is late", /expired is missing/, (f) => f.overruleVote("expired", "ben", "approved", "manager")],
  ["a stranger rejects", /no say/, (f) => f.reassign("invalid", "rejected", "fay")],

  ["the requester claims", /may not claim/, (f) => f.overruleClaim("claimed", "ana")],
  ["a second attempt is opened", /executing/, (f) => f.overruleClaim("claimed once")],
  ["a claim ignores a freeze", /frozen/, (f) => f.overruleClaim("petty")],
  ["a claim ignores a hold", /on hold/, (f) => f.overruleClaim("held")],
  ["a claim is early", /not due/, (f) => f.overruleClaim("not due")],
  ["a claim is late", /expired is missing/, (f) => f.overruleClaim("unused")],
  ["a claim ignores a late report", /may have succeeded/, (f) => f.overruleClaim("claimed")],
  ["a claim rests on a suspended voter", /rerouted is missing/, (f) => f.overruleClaim("suspended")],
  ["a claim rests on looser controls", /rerouted is missing/, (f) => f.overruleClaim("stricter")],
  ["a claim rests on a revoked grant", /rerouted is missing/, (f) => f.overruleClaim("by always", "bot")],
  ["a payment is not sent back", /sent_back is missing/, (f) => f.dropSideEffects("held", "reconciled")],
  ["a release has another total", /the totals/, (f) => (f.cutAt(null, "released").data.totals.GBP = "35.00")],

  [
    "other controls land than were approved",
    /controls_changed/,
    (f) => (f.cutAt("controls", "voted"), (f.events.at(-1).data.controls.solo = true)),
  ],
  [
    "the text says other controls than the leaf",
    /the parsed form/,
    (f) => f.rewritePayload("controls", (p) => (p.controls = p.controls.replace("2500", "250"))),
  ],
  [
    "the text names another account than the leaf",
    /the proposed payee/,
    (f) => f.rewritePayload("payee", (p) => (p.accounts = ["00-00-02 10000909"])),
  ],
  ["a block has no effect", /payee_blocked is missing/, (f) => f.dropSideEffects("block of a stranger", "submitted")],
  ["a clerk suspends", /no admin/, (f) => f.reassign(null, "suspended", "ana")],
  ["the deputy starts the delegation", /may not start/, (f) => f.reassign(null, "delegated", "fay")],
  ["a token is somebody else's", /the token/, (f) => (f.cutAt(null, "frozen").actor = "cho")],
  ["one admin invites", /two admins/, (f) => (f.cutAt(null, "joined").data.other_half = null)],
];

/** Moves the signature to another time, which its statement does not have. */
const redate = (name) => (f) => {
  const { at, data } = f.cutAt(name, "voted");
  data.signature.at = at;
};

function reuseSignature(f) {
  const [earlier, later] = ["second", "third"]
    .map((name) => f.find(name, "voted"))
    .sort((a, b) => a.position - b.position);
  f.cutAfter(later).data.signature = earlier.data.signature;
}

function distrust(f, event) {
  f.event = event;
  f.trust.signers = f.trust.signers.replace(
    signerOf(event.data.signature.sshsig),
    signerOf(f.find("ed25519", "voted").data.signature.sshsig),
  );
}

/** The other forgeries are verified with no policy, since the witnesses would give each of them away. */
const witnessed = (forge) => (f) => {
  f.trust = f.history.trust;
  forge(f);
};

function appendFreeze(f) {
  const [{ at }, position, version] = [f.events.at(-1), f.events.length, f.find(null, "recovered").version + 1];
  f.event = { format: 2, rules: 2, position, stream: "ledger", version, at, actor: "ben", type: "frozen", data: {} };
  f.events.push(f.event);
}

function cutOffLastEvent(f) {
  f.events.pop();
  f.event = { position: null };
}

const signing = [
  ...["ed25519", "ecdsa", "rsa", "security key", "passkey"].map((kind) => [
    `a signature is changed: ${kind}`,
    /does not hold|something else/,
    redate(kind),
  ]),
  ["a vote is not signed", /not signed/, (f) => delete f.cutAt("ecdsa", "voted").data.signature],
  ["a run's signature is used for another payment", /does not hold/, reuseSignature],
  [
    "a delegation lasts longer than was signed",
    /does not hold/,
    (f) => (f.cutAt(null, "delegated").data.until = "2999-01-01T00:00:00.000000Z"),
  ],
  [
    "a signed request is tried again with no new votes",
    /sent_back is missing/,
    (f) => f.dropSideEffects("first", "failed"),
  ],
  [
    "the diff hides a change",
    /the diff/,
    (f) =>
      f.rewritePayload(
        "controls",
        (payload) => (payload.diff = payload.diff.replace("+proposer_signs", "+# proposer_signs")),
      ),
  ],
  [
    "the payload names another principal",
    /the payload/,
    (f) => f.rewritePayload("token", (payload) => (payload.principal = "dev")),
  ],
  ["the auditor has another key for a voter", /the signers/, (f) => distrust(f, f.cutAt("rsa", "voted"))],
  [
    "a recovery is not confirmed",
    /not confirmed/,
    (f) => (f.cutAt(null, "recovered"), (f.trust.signers = f.trust.signers.replace(/.*valid-after.*\n/, ""))),
  ],
  ["an event is added that no witness saw", /the quorum/, witnessed(appendFreeze)],
  ["a cosigned vote is changed", /another log/, witnessed((f) => delete f.cutAt("recovered key", "voted").credential)],
  ["a cosigned vote is cut off", /a longer log/, witnessed(cutOffLastEvent)],
];

export const FORGERIES = { controls, signing };

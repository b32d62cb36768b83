// Someone with the ledger's signing key, who ends a real log in a false command.

import assert from "node:assert/strict";
import { createPrivateKey, sign } from "node:crypto";

import { root } from "../verifier/tree.js";
import { base64, H, hex, join, lines, P, uint64, uuid } from "../verifier/values.js";

const PKCS8_ED25519 = hex("302e020100300506032b657004220420");

function signedCheckpoint(signingKey, leaves) {
  const [, , origin, id, ...seed] = signingKey.trim().split("+");
  const key = createPrivateKey({
    key: join(PKCS8_ED25519, base64(seed.join("+")).subarray(1)),
    format: "der",
    type: "pkcs8",
  });
  const body = `${origin}\n${leaves.length}\n${root(leaves).toString("base64")}\n`;
  return `${body}\n— ${origin} ${join(hex(id), sign(null, Buffer.from(body), key)).toString("base64")}\n`;
}

export class Forger {
  constructor(history) {
    this.history = history;
    this.trust = { ...history.trust, witnesses: undefined };
    this.events = lines(history.files["events.jsonl"]).map((leaf) => JSON.parse(leaf));
    this.contents = new Map(
      lines(history.files["content.jsonl"])
        .map((line) => line.match(/(\d+),"content":(.*)\}/s))
        .map(([, at, text]) => [Number(at), text]),
    );
  }

  /** The last event of a type, about the named request or, with no name, about anything. */
  find(name, type, actor) {
    const isAbout = ({ stream }) => !name || stream.includes(this.history.ids[name]);
    const event = this.events.findLast(
      (event) => isAbout(event) && event.type === type && (!actor || event.actor === actor),
    );
    assert.ok(event, `${name} has no ${type}`);
    return event;
  }

  /** Cuts the log after the event's command. The finding is due at that event. */
  cutAfter(event) {
    this.event = event;
    this.events.length =
      this.events.findIndex(({ position, continued }) => position >= event.position && !continued) + 1;
    return event;
  }

  cutAt(...which) {
    return this.cutAfter(this.find(...which));
  }

  /** Gives an event to another actor, as a caller of the library, who has no token. */
  reassign(name, type, actor) {
    return Object.assign(this.cutAt(name, type), { actor, credential: undefined });
  }

  /** Changes the routing of new terms, and the state to go with it. */
  reroute(name, changes, state) {
    const event = this.cutAt(name, "submitted");
    Object.assign(event.data.routing, changes);
    event.state = state ?? event.state;
  }

  /** Puts the event that an actor asked for in place of their refusal, and of the side effects before it. */
  overrule(name, actor, type, data, state) {
    const { at, position } = this.cutAt(name, "refused", actor);
    const stream = `request:${this.history.ids[name]}`;
    // A sweep may have got there before the refusal did.
    const isKept = (event) => event.stream !== stream || event.actor !== null;
    const lastAct = this.events.findLast((event) => event.stream === stream && isKept(event));
    this.events.length =
      this.events.find((event) => event.position > lastAct.position && !isKept(event))?.position ?? position;
    const { version } = lastAct;
    const head = { format: 2, rules: 2, position: this.events.length, stream, version: version + 1, at, actor };
    this.event = { ...head, expected: { stated: version }, type, data, state };
    this.events.push(this.event);
  }

  overruleVote(name, actor, state, seat, more) {
    const { digest } = this.find(name, "submitted").data;
    this.overrule(name, actor, "voted", { seat, digest, reasoned: false, ...more }, state);
  }

  overruleClaim(name, actor = "payer") {
    this.overrule(
      name,
      actor,
      "claimed",
      { attempt: "00000000-0000-4000-8000-000000000000", digest: null, lease: "10m" },
      "executing",
    );
  }

  dropSideEffects(...which) {
    const event = this.cutAt(...which);
    this.events.length = event.position + 1;
    delete event.continued;
  }

  /** Changes the payload of a submission, with its commitment and its digest. */
  rewritePayload(name, edit) {
    const event = this.cutAt(name, "submitted");
    const content = JSON.parse(this.contents.get(event.position));
    edit(content.payload);
    this.contents.set(event.position, JSON.stringify(content));
    event.content = H(JSON.stringify(content)).toString("hex");
    const parts = [
      uuid(this.history.ids[name]),
      uint64(event.position),
      JSON.stringify(event.data.terms),
      hex(event.content),
    ];
    event.data.digest = P(this.events[0].data.origin, ...parts).toString("hex");
  }

  /** The export, with its checkpoint signed again. */
  get files() {
    const leaves = this.events.map((event) => JSON.stringify(event));
    const contentLine = ({ position }) => `{"position":${position},"content":${this.contents.get(position)}}\n`;
    return {
      "events.jsonl": leaves.map((leaf) => `${leaf}\n`).join(""),
      "content.jsonl": this.events
        .filter(({ content }) => content)
        .map(contentLine)
        .join(""),
      "cosigned.jsonl": this.history.files["cosigned.jsonl"] ?? "",
      checkpoint: signedCheckpoint(this.history.signingKey, leaves),
    };
  }
}

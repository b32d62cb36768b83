// The log as a whole: its order, its keys and its checkpoint.

import { ensure, ensureSame } from "./findings.js";
import { openCheckpoint, parseKey, rotate, signs } from "./notes.js";
import { root } from "./tree.js";
import { written } from "./values.js";

const FIELDS = `format rules position stream version at actor credential sign_in expected type data state content
  idempotency continued`.split(/\s+/);

function checkLeaf(leaf, event, position, previous = event) {
  const fields = Object.keys(written(event));
  // JavaScript moves keys that are numbers to the front, so only the lengths can be compared.
  ensure(JSON.stringify(event).length === leaf.length, "the leaf is not written as a ledger writes it");
  ensureSame(
    Object.keys(event),
    FIELDS.filter((field) => fields.includes(field)),
    "the list of fields",
  );
  ensure([1, 2].includes(event.format) && event.rules === event.format, "the format is unknown");
  ensure(event.position === position, "the order of the positions is broken");
  ensure(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z$/.test(event.at), "the time is malformed");
  ensure(event.at >= previous.at && event.rules >= previous.rules, "the time or the version of the rules goes back");
}

function checkRecovery(key, { credentials, keys = {}, signature }) {
  const tokens = Object.entries(credentials).map(([id, principal]) => `${id} ${principal}`);
  const given = Object.entries(keys).map(([principal, given]) => `key ${given} ${principal}`);
  const signed = ["countersign recovery", parseKey(key).name, ...tokens, ...given];
  ensure(signs(key, signed, signature), "the recovery is not signed by the key in force");
}

export function checkLog({ leaves, events, checkpoint }, { key, since }, report) {
  // The key in force once the log has so many events.
  const keys = [events[0].data.verifier_key];
  const versions = new Map();
  for (const [position, event] of events.entries()) {
    const [{ type, data, stream }, inForce] = [event, keys.at(-1)];
    keys.push(type === "key_rotated" ? data.verifier_key : inForce);
    versions.set(stream, (versions.get(stream) ?? 0) + 1);
    report.check(position, () => {
      checkLeaf(leaves[position], event, position, events[position - 1]);
      ensureSame(event.version, versions.get(stream), "the version");
      ensure((type === "ledger_created") === (position === 0), "a ledger is created by event 0 alone");
      if (type === "ledger_created") ensureSame(data.origin, parseKey(inForce).name, "the origin");
      if (type === "key_rotated") ensure(rotate(inForce, data) && data.replaces === inForce, "another key is in force");
      if (type === "recovered") checkRecovery(inForce, data);
    });
  }
  const open = (note) => openCheckpoint(note, (size) => keys[size] ?? keys.at(-1));
  report.check(null, () => {
    ensure(keys.includes(key), "the key is not one of the ledger's");
    const latest = open(checkpoint);
    ensure(latest.size === leaves.length && latest.root.equals(root(leaves)), "the root is not that of the events");
    const earlier = open(since ?? checkpoint);
    ensure(earlier.root.equals(root(leaves.slice(0, earlier.size))), "the log does not extend the earlier checkpoint");
  });
}

// Cosignatures, under a C2SP tlog-policy.

import { ensure } from "./findings.js";
import { ed25519Holds, parseCheckpoint, parseKey } from "./notes.js";
import { root } from "./tree.js";
import { base64, lines, SECOND, span, time } from "./values.js";

export function parsePolicy(text) {
  const policy = { logs: [], witnesses: new Map(), groups: new Map() };
  for (const line of text.split("\n")) {
    const [keyword, name, value, ...members] = line.replace(/#.*/, "").trim().split(/\s+/);
    if (keyword === "log") policy.logs.push(parseKey(name).name);
    if (keyword === "witness") policy.witnesses.set(name, parseKey(value));
    if (keyword === "group")
      policy.groups.set(name, { members, needed: { any: 1, all: members.length }[value] ?? Number(value) });
    if (keyword === "quorum") policy.quorum = name;
  }
  ensure(policy.quorum, "the policy has no quorum");
  return policy;
}

/** The times of a witness's good cosignatures on a checkpoint. */
function cosignedAt({ name, id, point }, checkpoint) {
  return checkpoint
    .signedAs(name)
    .map(base64)
    .flatMap((bytes) => {
      if (bytes.length !== 76 || !bytes.subarray(0, 4).equals(id)) return [];
      const seconds = bytes.readBigUInt64BE(4);
      const message = `cosignature/v1\ntime ${seconds}\n${checkpoint.body.join("\n")}\n`;
      return ed25519Holds(point, message, bytes.subarray(12)) ? [seconds * SECOND] : [];
    });
}

/** The cosignatures on a checkpoint. One of another log is a finding, and still counts towards the quorum. */
function cosignaturesOf({ leaves }, policy, checkpoint, report) {
  const { size } = checkpoint;
  const found = [...policy.witnesses].flatMap(([witness, key]) =>
    cosignedAt(key, checkpoint).map((at) => ({ witness, size, at })),
  );
  if (found.length === 0) return [];
  if (size > leaves.length) report.finding(null, "a witness cosigned a longer log");
  else if (!checkpoint.root.equals(root(leaves.slice(0, size))))
    report.finding(size - 1, "a witness cosigned another log");
  return found;
}

/** When a witness or a group first saw an event, if it did. */
function timeOf(policy, name, cosignatures) {
  const nth = (times, needed) => times.filter((at) => at !== undefined).sort((a, b) => Number(a - b))[needed - 1];
  const group = policy.groups.get(name);
  if (group)
    return nth(
      group.members.map((member) => timeOf(policy, member, cosignatures)),
      group.needed,
    );
  return nth(
    cosignatures.filter(({ witness }) => witness === name).map(({ at }) => at),
    1,
  );
}

export function checkWitnesses(log, policy, report) {
  if (policy.logs.length > 0 && !policy.logs.includes(log.origin)) report.finding(null, "the policy is for other logs");
  const earlier = lines(log.cosigned).flatMap((line) => report.check(null, () => parseCheckpoint(JSON.parse(line))) ?? []);
  const checkpoints = [...earlier, parseCheckpoint(log.checkpoint)];
  const ofThisLedger = checkpoints.filter(({ origin }) => origin === log.origin);
  const cosignatures = ofThisLedger.flatMap((checkpoint) => cosignaturesOf(log, policy, checkpoint, report));
  if (policy.quorum === "none") return report.notice(null, "the policy asks for no witness");
  let wasOff;
  for (const [position, { at }] of log.events.entries()) {
    const seen = timeOf(
      policy,
      policy.quorum,
      cosignatures.filter(({ size }) => size > position),
    );
    if (seen === undefined) return report.finding(position, "the quorum has not cosigned this event");
    const off = (time(at) < seen - span("1h") && "before") || (time(at) > seen + span("1h") && "after");
    if (off && off !== wasOff) report.notice(position, `it is dated over an hour ${off} it was witnessed`);
    wasOff = off;
  }
}

// The chain of keys, from the auditor's own file of allowed signers.

import { signerOf } from "./sshsig.js";
import { isSigning } from "./state.js";
import { SECOND, time } from "./values.js";

const LINE = /^(\S+)\s+(?:((?:"[^"]*"|[^\s"])+)\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(\S+)/;

function timeOf(text) {
  const [, year, month, day, hour, minute, second] = text
    .slice(0, -1)
    .padEnd(14, "0")
    .match(/(....)(..)(..)(..)(..)(..)/);
  return time(`${year}-${month}-${day}T${hour}:${minute}:${second}.000000Z`);
}

export function parseSigners(text) {
  const entries = text.split("\n").map((line) => line.trim());
  return entries
    .filter((line) => line && !line.startsWith("#"))
    .flatMap((line) => {
      const [, names, options = "", kind, blob] = line.match(LINE);
      const option = (name) => options.match(new RegExp(`${name}="([^"]*)"`, "i"))?.[1];
      if (!(option("namespaces") ?? "*").split(",").some((namespace) => ["countersign", "*"].includes(namespace)))
        return [];
      const [after, before] = ["valid-after", "valid-before"].map(option).map((end) => end && timeOf(end));
      return names.split(",").map((name) => ({ name, key: `${kind} ${blob}`, after, before }));
    });
}

const linesFor = (signers, name, key) => signers.filter((line) => line.name === name && line.key === key);

/** Whether the file gives the actor the key of the event's signature, at its time. */
export function vouchesFor(signers, { actor, at, data }) {
  const isValid = ({ after, before }) => !(time(at) < after) && !(time(at) > before);
  return linesFor(signers, actor, signerOf(data.signature.sshsig)).some(isValid);
}

function isConfirmed(signers, { at, data }, controls, earlierRecovery) {
  const second = (at) => (time(at) / SECOND) * SECOND;
  const confirming = signers.filter(({ after }) => after === second(at)).map(({ name }) => name);
  const withKeys = Object.values(data.credentials).filter(
    (name) => controls.principals[name]?.keys || data.keys?.[name],
  );
  const isFirst = !earlierRecovery || second(earlierRecovery.at) !== second(at);
  return confirming.length > 0 && withKeys.every((name) => confirming.includes(name)) && isFirst;
}

const keysIn = ({ principals }) =>
  Object.entries(principals).flatMap(([name, { keys = [] }]) => keys.map((key) => `${name} ${key}`));

/** Without `signers` this gives only notices. */
export function checkChain({ events }, signers, report) {
  const [added, reported] = [new Set(), new Set()];
  let [controls, wasEverOn, lastRecovery] = [{ rules: [], principals: {} }, false];
  for (const event of events) {
    const { type, data, actor, position } = event;
    if (["ledger_created", "controls_changed"].includes(type)) {
      const [wasOn, isOn] = [controls, data.controls].map(isSigning);
      if (wasOn !== isOn) report.notice(position, isOn ? "signing begins" : "signing ends");
      else if (wasOn && !controls.proposer_signs && !controls.solo)
        report.notice(position, "one admin signed this change");
      if (wasOn) for (const key of keysIn(data.controls)) if (!keysIn(controls).includes(key)) added.add(key);
      [controls, wasEverOn] = [data.controls, wasEverOn || isOn];
    } else if (type === "recovered" && isSigning(controls)) {
      if (!signers || isConfirmed(signers, event, controls, lastRecovery))
        report.notice(position, "a recovery while signing is on");
      else report.finding(position, "the recovery is not confirmed");
      lastRecovery = event;
    } else if (signers && ["voted", "delegated"].includes(type) && data.signature) {
      report.check(position, () => {
        const key = signerOf(data.signature.sshsig);
        const [pair, isListed] = [`${actor} ${key}`, linesFor(signers, actor, key).length > 0];
        if ((isListed ? vouchesFor(signers, event) : added.has(pair)) || reported.has(pair)) return;
        reported.add(pair);
        report.finding(position, `the signers do not give ${actor} this key`);
      });
    }
  }
  if (signers && !wasEverOn) report.finding(null, "signing is never on");
}

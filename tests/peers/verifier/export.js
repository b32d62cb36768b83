// A second verifier of exports, written from docs/evidence.md alone. It shares no code with the ledger.
//
// It takes as recorded what that page allows, except likenesses. It does not check the order of the fields inside `data`,
// that `data` has no others, or an amount's number of decimals.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

import { reperform } from "./commands.js";
import { checkContents } from "./content.js";
import { ensure, Report } from "./findings.js";
import { checkLog } from "./log.js";
import { checkWhatWasShown } from "./shown.js";
import { checkChain, parseSigners } from "./signers.js";
import { lines } from "./values.js";
import { checkWitnesses, parsePolicy } from "./witnesses.js";

/** An export's files by name: bytes for the attachments, and text for the rest. */
export async function readExport(folder) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name !== "attachments");
  const read = async (name) => [
    name,
    await readFile(join(folder, name), name.startsWith("attachments/") ? null : "utf8"),
  ];
  return Object.fromEntries(await Promise.all(names.map(read)));
}

function parse(files) {
  const { "events.jsonl": log, "content.jsonl": content, "cosigned.jsonl": cosigned = "", checkpoint } = files;
  ensure(
    [log, content, cosigned, checkpoint].every((text) => text === "" || text.endsWith("\n")),
    "a file is cut short",
  );
  const [leaves, texts] = [lines(log), new Map()];
  for (const line of lines(content)) {
    const [, position, text] = line.match(/^\{"position":(\d+),"content":(.*)\}$/s);
    ensure(!texts.has(Number(position)), "an event has two lines of content");
    texts.set(Number(position), text);
  }
  const events = leaves.map((leaf) => JSON.parse(leaf));
  return { origin: events[0].data.origin, leaves, events, texts, checkpoint, cosigned, files };
}

/** `trust` has the verifier `key`, and may have the texts of a checkpoint (`since`), of `signers` and of a policy (`witnesses`). */
export function verifyExport(files, trust) {
  const report = new Report();
  const log = report.check(null, () => parse(files));
  report.check(null, () => {
    if (!log) return;
    if (trust.witnesses) checkWitnesses(log, parsePolicy(trust.witnesses), report);
    checkLog(log, trust, report);
    checkWhatWasShown(log, checkContents(log, report), report);
    reperform(log, report);
    checkChain(log, trust.signers && parseSigners(trust.signers), report);
    for (const { type, position } of log.events)
      if (type === "restored") report.notice(position, "the ledger was restored");
  });
  return { ok: report.findings.length === 0, events: log?.events.length ?? 0, ...report };
}

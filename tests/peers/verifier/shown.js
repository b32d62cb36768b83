// A signed proposal's payload, which is what its signers read, must say what it does.

import { ensure, ensureSame } from "./findings.js";
import { idOf } from "./state.js";

const linesOf = (text) =>
  text
    .replace(/^\ufeff/, "")
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);

function patched(old, diff) {
  const [result, hunks] = [[], linesOf(diff)];
  const first = hunks.findIndex((line) => line.startsWith("@@"));
  let next = 0;
  for (const line of first < 0 ? [] : hunks.slice(first)) {
    const [, start, count] = line.match(/^@@ -(\d+)(?:,(\d+))? /) ?? [];
    if (start) {
      const end = count === "0" ? Number(start) : start - 1;
      while (next < Math.min(end, old.length)) result.push(old[next++]);
    }
    if (/^[ -]/.test(line)) ensure(old[next++] === line.slice(1), "the diff is not of the controls in force");
    if (/^[ +]/.test(line)) result.push(line.slice(1));
  }
  return [...result, ...old.slice(next)];
}

function checkProposal(
  { reinstate, token, erase, erase_entry, controls, payee },
  { payload, payee: name },
  textInForce,
  payloads,
) {
  if (reinstate || token) ensureSame(payload, { principal: (reinstate ?? token).principal }, "the payload");
  if (erase || erase_entry) ensureSame(payload, erase ?? erase_entry, "the payload");
  if (controls && textInForce !== undefined) {
    const result = patched(linesOf(textInForce), payload.diff);
    ensure(result.join("\n") === linesOf(payload.controls).join("\n"), "the diff does not show the change");
  }
  if (!payee) return;
  ensureSame(name, payload.name, "the payee");
  const old = payloads.get(payee.replaces);
  const was = old && Object.fromEntries(Object.entries(old).filter(([field]) => !["replaces", "was"].includes(field)));
  if (old || !payee.replaces) ensureSame(payload.was, was, "the old version of the payee");
}

export function checkWhatWasShown({ events }, contents, report) {
  const payloads = new Map();
  let textInForce = contents[0]?.payload.controls;
  for (const [position, event] of events.entries()) {
    const [{ type, data }, content] = [event, contents[position]];
    if (type === "controls_changed") textInForce = payloads.get(data.request)?.controls;
    if (type !== "submitted" || !data.terms.proposal || !content) continue;
    payloads.set(idOf(event), content.payload);
    if (data.routing.signed)
      report.check(position, () => checkProposal(data.terms.proposal, content, textInForce, payloads));
  }
}

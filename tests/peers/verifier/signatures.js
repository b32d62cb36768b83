// What a signed vote or delegation says, and whose key may say it.

import { ensure } from "./findings.js";
import { checkSshsig, signerOf } from "./sshsig.js";
import { idOf } from "./state.js";
import { climb } from "./tree.js";
import { hex, span, time } from "./values.js";

export function deedOfVote(event) {
  const { digest, reasoned } = event.data;
  return `approve ${idOf(event)} ${event.expected.stated} ${digest} ${reasoned ? "reasoned" : "unreasoned"}`;
}

export const deedOfDelegation = ({ data }) => `delegate ${data.from} ${data.until} ${data.principal}`;

export function statementOf(origin, actor, { at, index, count, path }, deed) {
  const root = climb(deed, index, count, path.map(hex)).toString("hex");
  return `${["countersign statement v1", origin, actor, at, count, root].join("\n")}\n`;
}

export function checkSignature(ledger, { actor, data: { signature } }, deed) {
  checkSshsig(signature.sshsig, statementOf(ledger.origin, actor, signature, deed));
  const keys = [...(ledger.principal(actor).keys ?? []), ledger.recoveredKeys.get(actor)];
  ensure(keys.includes(signerOf(signature.sshsig)), "the signature's key is not the actor's");
  const at = time(signature.at);
  ensure(at >= ledger.now - span("1h") && at <= ledger.now + span("1h"), "the signature is of another hour");
  ensure(at >= (ledger.restore?.at ?? 0n), "the signature is from before a restore");
}

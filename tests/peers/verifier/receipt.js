// A receipt: one request's events, each with its proof.

import { checkDigest, openContent } from "./content.js";
import { ensure, ensureSame } from "./findings.js";
import { openCheckpoint, rotate } from "./notes.js";
import { deedOfVote, statementOf } from "./signatures.js";
import { parseSigners, vouchesFor } from "./signers.js";
import { checkSshsig } from "./sshsig.js";
import { climb } from "./tree.js";
import { base64 } from "./values.js";

/** The receipt's events. The first thing that is wrong is thrown. */
export function checkReceipt({ format, request, events: items, rotations }, { key: trusted, signers }) {
  ensure(format === 1, "the format is unknown");
  const known = rotations.findLastIndex((rotation) => rotation.verifier_key === trusted);
  const key = rotations.slice(known + 1).reduce(rotate, trusted);
  const events = items.map(({ leaf }) => JSON.parse(leaf));
  const erasures = events.filter(({ type }) => type === "erased");
  const note = items[0].proof.slice(items[0].proof.indexOf("\n\n") + 2);
  const { origin, size, root } = openCheckpoint(note, () => key);
  let [digest, votes] = [undefined, []];
  for (const [nth, { leaf, content, proof }] of items.entries()) {
    const event = events[nth];
    const { position, stream, version, type, data, actor } = event;
    const [header, index, ...path] = proof.replace(`\n\n${note}`, "").split("\n");
    ensureSame([header, index], ["c2sp.org/tlog-proof@v1", `index ${position}`], "the head of the proof");
    ensure(climb(leaf, position, size, path.map(base64)).equals(root), "the path leads to another root");
    ensureSame([stream, version], [`request:${request}`, nth + 1], "the stream");
    openContent(event, content, erasures);
    if (data.terms) {
      checkDigest(origin, leaf, event);
      digest = data.digest;
    }
    if (["amended", "sent_back"].includes(type)) votes = [];
    if (type === "voted") votes.push(event);
    if (data.signature) {
      ensure(data.digest === digest, "the vote is for other terms");
      checkSshsig(data.signature.sshsig, statementOf(origin, actor, data.signature, deedOfVote(event)));
    }
  }
  const isProved = (vote) => vote.data.signature && vouchesFor(parseSigners(signers), vote);
  ensure(!signers || (votes.length > 0 && votes.every(isProved)), "the signers do not prove its votes");
  return events;
}

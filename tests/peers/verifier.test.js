// The second verifier in verifier/ follows docs/evidence.md, and shares no code with the ledger. If the page leaves
// something out or falls behind, the two verifiers disagree, and this fails.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";

import { controlsHistory } from "./histories/controls.js";
import { Forger } from "./histories/forger.js";
import { FORGERIES } from "./histories/forgeries.js";
import { signingHistory } from "./histories/signing.js";
import { INVOICE_FILE, textsHistory } from "./histories/texts.js";
import { ROOT } from "./ledger.js";
import { readExport, verifyExport } from "./verifier/export.js";
import { checkReceipt } from "./verifier/receipt.js";

const histories = {};
const endings = [];

before(async () => {
  const stories = Object.entries({ texts: textsHistory, controls: controlsHistory, signing: signingHistory });
  const results = await Promise.allSettled(
    stories.map(async ([name, story]) => (histories[name] = await story((end) => endings.unshift(end)))),
  );
  for (const { reason } of results) assert.ifError(reason);
});

after(async () => {
  for (const end of endings) await end();
});

/** What `countersign verify` says of an export. */
async function verifyWithLedger(files, { key, ...trust }) {
  const { ledger } = histories.controls;
  const folder = await mkdtemp(join(ledger.home, "verify-"));
  const write = async (name, text) => {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
    return path;
  };
  const args = ["verify", "--json", join(folder, "export"), "--key", key];
  for (const [name, text] of Object.entries(files)) await write(`export/${name}`, text);
  for (const [option, text] of Object.entries(trust)) if (text) args.push(`--${option}`, await write(option, text));
  return JSON.parse(await ledger.run(args).catch((error) => error.stdout || Promise.reject(error)));
}

/** The second verifier's findings, once the ledger's has named the same events in its findings and notices. */
async function agreedFindings({ files, trust }) {
  const [first, second] = [await verifyWithLedger(files, trust), verifyExport(files, trust)];
  const positions = (list) => list.map(({ position }) => position).sort();
  const outline = ({ ok, events, findings, notices }) => ({
    ok,
    events,
    findings: positions(findings),
    notices: positions(notices),
  });
  assert.deepEqual(outline(second), outline(first), JSON.stringify({ first, second }, null, 2));
  return second.findings;
}

test("both verifiers accept the export of the first release", async () => {
  const folder = join(ROOT, "tests/formats/1");
  const [files, key] = await Promise.all([
    readExport(join(folder, "export")),
    readFile(join(folder, "verifier-key"), "utf8"),
  ]);
  assert.deepEqual(await agreedFindings({ files, trust: { key } }), []);
});

for (const name of ["texts", "controls", "signing"]) {
  test(`both accept the history of ${name}`, async () => {
    assert.deepEqual(await agreedFindings(histories[name]), []);
  });
}

describe("both name the forged event when", { concurrency: 2 }, () => {
  for (const [name, forgeries] of Object.entries(FORGERIES)) {
    for (const [story, problem, forge] of forgeries) {
      test(story, async () => {
        const forger = new Forger(histories[name]);
        forge(forger);
        const findings = await agreedFindings(forger);
        assert.deepEqual([...new Set(findings.map(({ position }) => position))], [forger.event.position]);
        assert.match(findings[0].problem, problem);
      });
    }
  }
});

test("an export that is changed without the signing key does not verify", () => {
  const { files, trust } = histories.texts;
  for (const [name, from, to, problem] of [
    ["events.jsonl", '"actor":"ben"', '"actor":"cho"', /the root/],
    ["events.jsonl", /^.*"voted".*\n/m, "", /the order/],
    ["content.jsonl", "in budget", "on budget", /the commitment/],
    ["content.jsonl", "Bank charges", "Bank changes", /the commitment/],
    ["content.jsonl", /\{"erased":\d+\}/, '{"erased":1}', /the tombstone/],
    [INVOICE_FILE, "INV-7", "INV-8", /the attachment/],
    ["checkpoint", "\n91\n", "\n90\n", /the signature/],
  ]) {
    const { findings } = verifyExport({ ...files, [name]: String(files[name]).replace(from, to) }, trust);
    assert.match(findings[0].problem, problem);
  }
});

const receiptOf = ({ ledger, ids }, name) => ledger.json(["receipt", ids[name]], "ana");
const types = (events) => events.map(({ type }) => type);

test("receipts verify with the first key, and changed ones do not", async () => {
  const { trust } = histories.texts;
  const [receipt, ofErased] = await Promise.all(["approved", "erased"].map((name) => receiptOf(histories.texts, name)));

  assert.deepEqual(types(checkReceipt(receipt, trust)), ["submitted", "voted", "claimed"]);
  assert.deepEqual(types(checkReceipt(ofErased, trust)), ["submitted", "withdrawn", "erased"]);
  const changed = JSON.parse(JSON.stringify(receipt).replace("250.00", "950.00"));
  assert.throws(() => checkReceipt(changed, trust), /the path/);
  assert.throws(() => checkReceipt({ ...receipt, rotations: receipt.rotations.slice(1) }, trust), /the rotation/);
});

test("a receipt's votes are proved by the signers' own keys, and by no chain", async () => {
  const { trust } = histories.signing;
  const [receipt, ofAddedKey] = await Promise.all(
    ["second", "added key"].map((name) => receiptOf(histories.signing, name)),
  );

  assert.deepEqual(types(checkReceipt(receipt, trust)), ["submitted", "voted"]);
  assert.throws(() => checkReceipt(ofAddedKey, trust), /the signers/);
});

test("the page names every type of event", async () => {
  const [page, source] = await Promise.all(
    ["docs/evidence.md", "src/domain/event.rs"].map((path) => readFile(join(ROOT, path), "utf8")),
  );
  const variants = source.match(/^pub enum Change \{.*?^\}/ms)[0].match(/(?<=^ {4})[A-Z]\w+/gm);
  const types = variants.map((name) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase());
  assert.deepEqual(
    types.filter((type) => !page.includes(`\`${type}\``)),
    [],
  );
});

// A second verifier, which follows docs/evidence.md and shares no code with the ledger. If the page
// leaves something out or falls behind, this fails.

import assert from "node:assert/strict";
import { createHash, createPublicKey, verify } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { Ledger, ROOT } from "./ledger.js";

const H = (...parts) => createHash("sha256").update(Buffer.concat(parts.map((part) => Buffer.from(part)))).digest();
const hex = (text) => Buffer.from(text, "hex");
const base64 = (text) => Buffer.from(text, "base64");
const uint64 = (number) => hex(number.toString(16).padStart(16, "0"));
const lines = (text) => text.split("\n").slice(0, -1);
const originOf = (key) => key.split("+")[0];

/** The size of the left part of a tree. */
const split = (size) => 2 ** (Math.ceil(Math.log2(size)) - 1);

function root(leaves) {
  if (leaves.length === 1) return H([0], leaves[0]);
  const left = split(leaves.length);
  return H([1], root(leaves.slice(0, left)), root(leaves.slice(left)));
}

function climb(leaf, index, size, path) {
  assert.equal(size === 1, path.length === 0, "the length of the path");
  if (size === 1) return H([0], leaf);
  const [left, sibling, below] = [split(size), path.at(-1), path.slice(0, -1)];
  return index < left
    ? H([1], climb(leaf, index, left, below), sibling)
    : H([1], sibling, climb(leaf, index - left, size - left, below));
}

function signs(key, signedLines, signature) {
  const typed = base64(key.split("+").slice(2).join("+"));
  const jwk = { kty: "OKP", crv: "Ed25519", x: typed.subarray(1).toString("base64url") };
  const [text, bytes] = [Buffer.from(signedLines.join("\n") + "\n"), base64(signature)];
  return (
    bytes.subarray(0, 4).equals(H(originOf(key), "\n", typed).subarray(0, 4)) &&
    verify(null, text, createPublicKey({ key: jwk, format: "jwk" }), bytes.subarray(4))
  );
}

function openCheckpoint(note, keyAt) {
  const [origin, size, hash, , ...signatures] = lines(note);
  const key = keyAt(Number(size));
  const isGood = (line) => line.startsWith(`— ${origin} `) && signs(key, [origin, size, hash], line.split(" ")[2]);
  assert(origin === originOf(key) && signatures.some(isGood), "the signature");
  return { size: Number(size), root: base64(hash) };
}

function rotate(key, { verifier_key, signature }) {
  assert(signs(key, ["countersign key", originOf(key), verifier_key], signature), "the rotation");
  return verifier_key;
}

function normalise(text, field) {
  const plain = text.normalize("NFKC").replace(/[\p{White_Space}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, "");
  const folded = [...plain].flatMap((c) => [...c.toUpperCase()]).map((c) => c.toLowerCase());
  return folded.filter((c) => field !== "account" || c !== "-").join("");
}

const LOOK_ALIKES = [[..."авекмнорстухіѕјαβεζηικμνορτυχøłđ"], "abekmhopctyxisjabezhikmnoptyxold"];
const FORMS = [
  [2, "publiclimitedcompany incorporated corporation andcompany limited company andco"],
  [2, "gmbh sarl eurl corp ltd plc llp llc inc pty pvt pte srl cic ohg gbr oyj"],
  [3, "sas spa aps ag sa se kg ug bv nv ab oy as lp sl"],
  [4, "co"],
].flatMap(([left, forms]) => forms.split(" ").map((form) => [left, form]));
const NUMBER_WORD = /^(rechnungs|reference|rechnung|invoice|facture|factura|fattura|number|bill|inv|ref|num|doc|tax|no|nr)/;
const MONTH = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mai|okt|dez)/;

const bytes = (text) => Buffer.byteLength(text);
const unpadded = (text) => text.replace(/(?<![0-9])0+(?=[0-9])/g, "");

function letters(text) {
  const kept = text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/[^\p{Alphabetic}\p{N}\p{M}]/gu, "");
  return [...kept].map((c) => LOOK_ALIKES[1][LOOK_ALIKES[0].indexOf(c)] ?? c).join("");
}

function ibanHolds(text) {
  const digits = [...(text.slice(4) + text.slice(0, 4))].map((c) => parseInt(c, 36)).join("");
  return /^[a-z]{2}[0-9]{2}[a-z0-9]{11,30}$/.test(text) ? BigInt(digits) % 97n === 1n : undefined;
}

const LIKENESS = {
  payee(plain) {
    let name = letters(plain.replace(/[&+]/g, "and")).replaceAll("ae", "a").replaceAll("oe", "o").replaceAll("ue", "u");
    for (let rest; (rest = name.replace(/^(messrs|sarl|eurl|the)/, "")) !== name && bytes(rest) >= 3; ) name = rest;
    const ending = () => FORMS.find(([left, form]) => name.endsWith(form) && bytes(name) - form.length >= left);
    while (ending()) name = name.slice(0, -ending()[1].length);
    return ["limited", "ltd", "plc", "llp", "gmbh"].reduce((rest, form) => rest.replaceAll(form, ""), name) || name || plain;
  },
  reference(plain) {
    const [, start, number] = letters(plain).match(/^([^0-9]*)(.*)$/);
    if (!number) return start || plain;
    let prefix = start;
    while (NUMBER_WORD.test(prefix) && !MONTH.test(prefix)) prefix = prefix.replace(NUMBER_WORD, "");
    const series = prefix.replace(/inv$/, "");
    return (bytes(series) <= 3 && !MONTH.test(series) ? "" : prefix) + unpadded(number);
  },
  account(plain, text) {
    if (plain.includes("@")) return `mailto:${normalise(text, "payee")}`;
    const whole = plain.replace(/[^\p{Alphabetic}\p{N}]/gu, "").replace(/^iban/, "");
    const number = whole.length === 22 && whole.startsWith("gb") && ibanHolds(whole) ? whole.slice(8) : whole;
    return (/^[0-9]+$/.test(number) ? unpadded(number) : number) || plain;
  },
};

const pseudonym = (salt, text) => (text ? H(hex(salt), text).toString("hex", 0, 16) : undefined);

function checkContent(event, text, events) {
  const [kind, id] = event.stream.split(":");
  const isItsOwn = ({ stream }) => (kind === "bank" ? stream.startsWith(`bank:${id}:`) : stream === `request:${id}`);
  const erasure = events.findLast((other) => other.type === "erased" && isItsOwn(other));
  if (event.content && ["request", "refusal", "comment", "bank"].includes(kind) && event.position < erasure?.position) {
    return assert.equal(text, `{"erased":${erasure.position}}`, "the tombstone");
  }
  assert.equal(text ? H(text).toString("hex") : undefined, event.content, "the commitment");
  const [terms, content] = [event.data.terms, JSON.parse(text ?? "{}")];
  if (!terms) return;
  for (const field of ["payee", "account", "reference"]) {
    assert.equal(terms[field], pseudonym(content[`${field}_salt`], normalise(content[field] ?? "", field)));
  }
  const salts = [...(content.salts ?? [])];
  for (const [field, likeness] of ["payee", "account", "reference"].map((name) => [name, LIKENESS[name]])) {
    const plain = normalise(content[field] ?? "", field);
    const form = likeness(plain, content[field]);
    const alike = event.format > 1 && form !== plain ? pseudonym(salts.shift(), form) : undefined;
    assert.equal(terms.alike?.[field], alike, `the likeness of ${content[field]}`);
  }
  assert.deepEqual(terms.patterns, content.pattern_keys?.map((key, nth) => pseudonym(content.pattern_salts[nth], key)));
}

function checkDigest(origin, leaf, { stream, position, content, data }) {
  const terms = leaf.match(/"data":\{"terms":(.*?),"(owner|digest)":"/)[1];
  const id = hex(stream.replace(/request:|-/g, ""));
  const parts = [Buffer.from(origin), id, uint64(position), Buffer.from(terms), hex(content ?? "00".repeat(32))];
  assert.equal(H(...parts.flatMap((part) => [uint64(part.length), part])).toString("hex"), data.digest);
}

function checkExport(files, trusted, since) {
  const leaves = lines(files["events.jsonl"]);
  const events = leaves.map((leaf) => JSON.parse(leaf));
  const contentLine = (line) => line.match(/^\{"position":(\d+),"content":(.*)\}$/s).slice(1);
  const texts = Object.fromEntries(lines(files["content.jsonl"]).map(contentLine));
  const keys = [events[0].data.verifier_key];
  const origin = originOf(trusted);
  for (const [position, event] of events.entries()) {
    const { type, data } = event;
    assert.ok([1, 2].includes(event.format) && event.format >= (events[position - 1]?.format ?? 1), "the format");
    assert.deepEqual([event.rules, event.position], [event.format, position], "the order");
    keys.push(type === "key_rotated" ? rotate(keys.at(-1), data) : keys.at(-1));
    if (type === "recovered") {
      const credentials = Object.entries(data.credentials).map((pair) => pair.join(" "));
      assert(signs(keys.at(-1), ["countersign recovery", origin, ...credentials], data.signature));
    }
    checkContent(event, texts[position], events);
    if (data.terms) checkDigest(origin, leaves[position], event);
    const attachments = event.stream.startsWith("request:") ? JSON.parse(texts[position] ?? "{}").attachments : [];
    for (const { sha256, size } of attachments ?? []) {
      const bytes = files[`attachments/${sha256}.pdf`];
      assert.deepEqual([H(bytes).toString("hex"), bytes.length], [sha256, size], "the attachment");
    }
  }
  assert(keys.includes(trusted), "the key");
  const [latest, earlier] = [files.checkpoint, since].map((note) => openCheckpoint(note, (size) => keys[size] ?? trusted));
  assert.deepEqual(latest, { size: leaves.length, root: root(leaves) }, "the root");
  assert.deepEqual(earlier.root, root(leaves.slice(0, earlier.size)), "the earlier root");
  return events;
}

function checkReceipt({ request, events: items, rotations }, trusted) {
  const known = rotations.findLastIndex((rotation) => rotation.verifier_key === trusted);
  const key = rotations.slice(known + 1).reduce(rotate, trusted);
  const events = items.map(({ leaf }) => JSON.parse(leaf));
  const note = items[0].proof.slice(items[0].proof.indexOf("\n\n") + 2);
  const checkpoint = openCheckpoint(note, () => key);
  for (const [nth, { leaf, content, proof }] of items.entries()) {
    const { position, stream, version } = events[nth];
    const [header, index, ...path] = proof.replace(`\n\n${note}`, "").split("\n");
    assert.deepEqual([header, index], ["c2sp.org/tlog-proof@v1", `index ${position}`]);
    assert.deepEqual(climb(leaf, position, checkpoint.size, path.map(base64)), checkpoint.root, "the path");
    assert.deepEqual([stream, version], [`request:${request}`, nth + 1], "the stream");
    checkContent(events[nth], content, events);
  }
  return events.map((event) => event.type);
}

const CONTROLS = `
[principals]
ana = { kind = "person" }
ben = { kind = "person", roles = ["manager", "admin"] }
cho = { kind = "person", roles = ["admin"] }
pay = { kind = "service", roles = ["executor"] }
bot = { kind = "agent", owner = "ana" }

[[rules]]
name      = "everything"
action    = "*"
approvals = [{ role = "manager" }]
`;

const SPELLINGS = [
  ["The Quince Tools Co. Ltd", "Invoice No. 00451", "IBAN GB29 NWBK 6016 1331 9268 19"],
  ["Müller GmbH & Co. KG", "SLINV/0030-061", "04.00.04/00001234"],
  ["АСМЕ Ltd t/a Tesco", "NOV-2027", "a.b@example.com"],
  ["Limited", "Rent 2027", "DE89 3704 0044 0532 0130 00"],
  ["???", "--", "???"],
];

function filler(_, nth) {
  const [payee, reference, account] = SPELLINGS[nth] ?? [];
  return { command: "submit", action: "filler", payee, reference, account };
}

const INVOICE = "%PDF-1.7 INV-7";
const INVOICE_FILE = `attachments/${H(INVOICE).toString("hex")}.pdf`;

let ledger, key, since, files, approved, erased;

before(async () => {
  ledger = await Ledger.create(CONTROLS);
  key = ledger.verifierKey;
  await ledger.serve();
  const submit = (body, by = "ana") => ledger.call(by, "/v1/requests", { action: "spend_money", ...body });
  const exported = async (folder) => {
    await ledger.run(["export", folder], "ben");
    const read = async (name) => [name, await readFile(join(ledger.home, folder, name), "utf8")];
    return Object.fromEntries(await Promise.all(["events.jsonl", "content.jsonl", "checkpoint", INVOICE_FILE].map(read)));
  };

  const upload = { method: "POST", headers: { authorization: `Bearer ${ledger.tokens.ana}` }, body: Buffer.from(INVOICE) };
  const attachments = [await (await fetch(`${ledger.url}/v1/uploads?name=a.pdf`, upload)).json()];
  const invoice = { amount: "250", currency: "GBP", account: "GB33-BUKB 2020", reference: "INV-7", attachments };
  approved = await submit({ ...invoice, payee: "ＡＣＭＥ\u200b Straße ΟΔΟΣ", labels: { site: "Zürich" } });
  await ledger.call("ben", `/v1/requests/${approved.id}/approve`, { reason: "in budget" });
  await submit({ action: "run_command", session: "one", pattern_keys: ["Git Status"] }, "bot");
  erased = await submit({ payee: "Someone private" });
  await assert.rejects(ledger.call("ana", `/v1/requests/${erased.id}/approve`, { reason: "mine" }));
  await ledger.call("ben", `/v1/requests/${erased.id}/comment`, { text: "Who is that?" });
  await ledger.call("ana", `/v1/requests/${erased.id}/withdraw`, {});
  since = (await exported("earlier")).checkpoint;

  await ledger.run(["approve", (await ledger.json(["erase", erased.id], "ben")).id], "cho");
  await ledger.call("pay", "/v1/releases", {});
  const entry = (amount, text) => {
    const booking = { book: { account: null, currency: "GBP" }, date: "2027-01-05", side: "debit", amount, nth: 0 };
    return { posting: { entry: { booking, statement: "20270105-0000-0000-0000-000000000000" } }, text: { text } };
  };
  await ledger.call("ben", "/v1/books", { posts: [entry("1.00", "A private matter"), entry("2.00", "Bank charges")] });
  const books = (await ledger.call("ben", "/v1/books")).items.map((record) => record.entry);
  const { id } = books.find(({ booking }) => booking.amount === "1.00");
  await ledger.run(["approve", (await ledger.call("ben", "/v1/proposals", { change: "erase", entry: id })).id], "cho");
  await ledger.run(["key", "rotate"]);
  await ledger.run(["recover", "bot", "--reason", "a lost token"]);
  await ledger.call("ana", "/v1/batch", { commands: Array.from({ length: 70 }, filler) });
  await ledger.run(["key", "rotate"]);
  files = await exported("later");
});

after(() => ledger.close());

test("an export with a release, entries, erasures, a recovery and two rotations verifies with the first key", () => {
  assert.equal(checkExport(files, key, since).length, 91);
});

test("a changed export does not", () => {
  for (const [name, from, to, problem] of [
    ["events.jsonl", '"actor":"ben"', '"actor":"cho"', /the root/],
    ["events.jsonl", /^.*"voted".*\n/m, "", /the order/],
    ["content.jsonl", "in budget", "on budget", /the commitment/],
    ["content.jsonl", "Bank charges", "Bank changes", /the commitment/],
    ["content.jsonl", /\{"erased":\d+\}/, '{"erased":1}', /the tombstone/],
    [INVOICE_FILE, "INV-7", "INV-8", /the attachment/],
    ["checkpoint", "\n91\n", "\n90\n", /the signature/],
  ]) {
    assert.throws(() => checkExport({ ...files, [name]: files[name].replace(from, to) }, key, since), problem);
  }
});

test("receipts verify with the first key, and changed ones do not", async () => {
  const [receipt, ofErased] = await Promise.all([approved, erased].map(({ id }) => ledger.json(["receipt", id], "ana")));

  assert.deepEqual(checkReceipt(receipt, key), ["submitted", "voted", "claimed"]);
  assert.deepEqual(checkReceipt(ofErased, key), ["submitted", "withdrawn", "erased"]);
  const changed = JSON.parse(JSON.stringify(receipt).replace("250.00", "950.00"));
  assert.throws(() => checkReceipt(changed, key), /the path/);
  assert.throws(() => checkReceipt({ ...receipt, rotations: receipt.rotations.slice(1) }, key), /the rotation/);
});

test("the page names every type of event", async () => {
  const [page, source] = await Promise.all(
    ["docs/evidence.md", "src/domain/event.rs"].map((path) => readFile(join(ROOT, path), "utf8")),
  );
  const variants = source.match(/^pub enum Change \{.*?^\}/ms)[0].match(/(?<=^ {4})[A-Z]\w+/gm);
  const types = variants.map((name) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase());
  assert.deepEqual(types.filter((type) => !page.includes(`\`${type}\``)), []);
});

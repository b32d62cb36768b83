// Votes signed with Chromium's virtual authenticator, and then checked by `verify`, OpenSSH and a WebAuthn library.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { verifyAuthenticationResponse } from "@simplewebauthn/server";
import { isoCBOR } from "@simplewebauthn/server/helpers";

import { launchChromium, Person } from "./browsers.js";
import { Ledger } from "./ledger.js";
import { deedOfDelegation, deedOfVote, statementOf } from "./verifier/signatures.js";
import { messageOf } from "./verifier/sshsig.js";
import { H } from "./verifier/values.js";

/** How many payments one touch signs. With a debug build, each thousand adds about twelve seconds. */
const RUN_SIZE = Number(process.env.COUNTERSIGN_TEST_RUN_SIZE ?? 10_000);
const SIGN = "Sign with your passkey";
const NAMESPACE = "countersign";

const controls = (keys) => `
[principals]
ana   = { kind = "person", roles = ["clerk"] }
ben   = { kind = "person", roles = ["manager", "admin"], deputy = "dev" }
cho   = { kind = "person", roles = ["admin"], keys = ["${keys.cho}"] }
dev   = { kind = "person", roles = ["manager", "admin"], keys = ["${keys.dev}"] }
eva   = { kind = "person", roles = ["auditor"] }
payer = { kind = "service", roles = ["executor"] }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
signed    = true
`;

class Colleague extends Person {
  async signIn() {
    await this.page.goto((await this.ledger.json(["link"], this.name)).url);
    await this.press("button", `Sign in as ${this.name}`);
    await this.page.getByRole("navigation", { name: "Main" }).waitFor();
  }

  /** From now on, their browser has this one authenticator, which is touched whenever it asks. */
  async plugInADevice() {
    const devTools = await this.context.newCDPSession(this.page);
    await devTools.send("WebAuthn.enable");
    const { authenticatorId } = await devTools.send("WebAuthn.addVirtualAuthenticator", {
      options: {
        protocol: "ctap2",
        transport: "internal",
        hasResidentKey: true,
        hasUserVerification: true,
        isUserVerified: true,
        automaticPresenceSimulation: true,
      },
    });
    this.device = (method, more) => devTools.send(`WebAuthn.${method}`, { authenticatorId, ...more });
  }

  async passkey() {
    const { credentials } = await this.device("getCredentials");
    assert.equal(credentials.length, 1);
    return credentials[0];
  }

  /** Gives the new key's line, as the page shows it. */
  async addAPasskey() {
    await this.page.goto("/keys");
    await this.press("button", "Add a passkey");
    await this.see("Waits for the admins");
    const row = this.page.getByRole("listitem").filter({ hasText: "Waits for the admins" });
    await row.getByText("The whole line").click();
    return row.locator("details code").innerText();
  }

  async startToApprove(id) {
    await this.page.goto(`/requests/${id}`);
    await this.press("button", "Approve and sign");
    await this.see("Nothing is done until you sign");
  }

  async signWithOneTouch(outcome) {
    const { signCount } = await this.passkey();
    await this.press("button", SIGN);
    await this.see(outcome);
    assert.equal((await this.passkey()).signCount, signCount + 1);
  }
}

/** The public URL holds the port, so that is chosen before the server starts. */
async function serveUnderAName(ledger) {
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const { port } = free.address();
  await once(free.close(), "close");
  await writeFile(join(ledger.home, "settings.toml"), `public_url = "http://localhost:${port}"\n`);
  await ledger.serve(["--config", "settings.toml"], `127.0.0.1:${port}`);
  ledger.url = `http://localhost:${port}`;
}

async function createLedger(ledger) {
  const keys = {};
  for (const name of ["cho", "dev"]) {
    execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-C", "", "-f", name], { cwd: ledger.home });
    keys[name] = (await readFile(join(ledger.home, `${name}.pub`), "utf8")).trim();
  }
  await writeFile(join(ledger.home, "controls.toml"), controls(keys));
  const created = await ledger.json(["init", "--controls", "controls.toml"]);
  Object.assign(ledger, { tokens: created.tokens, verifierKey: created.verifier_key });
  return keys;
}

const ask = (ledger, payee) =>
  ledger.call("ana", "/v1/requests", { action: "spend_money", amount: "250", currency: "GBP", payee });
const votersOf = async (ledger, id) => (await ledger.call("eva", `/v1/requests/${id}`)).approvals.map(({ by }) => by);

/** Gives the id of the change of controls. */
async function propose(admin, key) {
  const fingerprint = execFileSync("ssh-keygen", ["-l", "-f", "-"], { input: key, encoding: "utf8" }).split(" ")[1];
  await admin.page.getByLabel(fingerprint).check();
  await admin.press("button", "Propose");
  await admin.page.waitForURL("/requests/*");
  await admin.see(fingerprint);
  return new URL(admin.page.url()).pathname.split("/").at(-1);
}

/** No admin has a passkey yet, so the second one signs in a terminal. */
async function enrol({ ledger, keys, ben, cho }) {
  keys.ben = await ben.addAPasskey();
  await cho.page.goto("/keys");
  await cho.audit();
  await ledger.run(["approve", await propose(cho, keys.ben), "--yes", "--sign", "dev"], "dev");
  await ben.page.reload();
  await ben.see("In force");
}

async function enrolAColleague({ ben, cho }) {
  await cho.plugInADevice();
  const key = await cho.addAPasskey();
  await cho.audit();
  await ben.startToApprove(await propose(cho, key));
  await ben.signWithOneTouch("You approved it");
  await cho.page.goto("/keys");
  await cho.page.getByRole("listitem").filter({ hasText: key }).getByText("In force").waitFor();
}

async function signOne({ ledger, ben }) {
  const { id } = await ask(ledger, "Brindlewick Paper Ltd");
  await ben.startToApprove(id);
  assert.match(await ben.page.getByRole("main").innerText(), /Brindlewick Paper Ltd.*250\.00/s);
  await ben.audit();
  assert.deepEqual(await votersOf(ledger, id), []);
  await ben.signWithOneTouch("You approved it");
  assert.deepEqual(await votersOf(ledger, id), ["ben"]);
}

async function setCover({ ben }) {
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  await ben.page.goto("/cover");
  for (const day of ["First day", "Last day"]) await ben.type(day, tomorrow);
  await ben.press("button", "Set cover");
  await ben.see("Your deputy votes for you from");
  await ben.signWithOneTouch("dev stands in for you");
}

async function tryAnotherPasskey(office) {
  const { ledger } = office;
  const ben = await Colleague.open(office, "ben");
  await ben.plugInADevice();
  await ben.signIn();
  await ben.addAPasskey();
  const { id } = await ask(ledger, "Quillon Freight Ltd");
  await ben.startToApprove(id);
  await ben.signWithOneTouch("That passkey is not one of yours in the controls");
  await ben.audit();
  assert.deepEqual(await votersOf(ledger, id), []);
  await ben.context.close();
}

async function tryUnverified({ ledger, ben }) {
  const { id } = await ask(ledger, "Tarnmoor Energy plc");
  await ben.startToApprove(id);
  await ben.device("setResponseOverrideBits", { isBadUV: true });
  await ben.signWithOneTouch("Your device did not check that it was you");
  assert.deepEqual(await votersOf(ledger, id), []);

  await ben.device("setResponseOverrideBits", { isBadUV: false });
  await ben.signWithOneTouch("You approved it");
}

async function importRun(office) {
  const rows = Array.from({ length: RUN_SIZE }, (_, row) => `Supplier ${row},${10_000_000 + row},INV-${row},2.00,GBP\n`);
  await writeFile(join(office.ledger.home, "run.csv"), `Supplier,Account,Invoice,Amount,Currency\n${rows.join("")}`);
  office.run = (await office.ledger.json(["import", "run.csv"], "ana")).run;
}

async function signRun({ ben, run }) {
  const [count, total] = [RUN_SIZE, 2 * RUN_SIZE].map((number) => number.toLocaleString("en"));
  ben.page.setDefaultTimeout(30_000 + 20 * RUN_SIZE);
  await ben.page.goto(`/runs/${run}`);
  await ben.press("button", "Approve ticked");
  await ben.see(`Sign your approval of ${count} payments`);
  await ben.see(`${total}.00`);
  await ben.signWithOneTouch(`You approved ${count} payments`);
}

async function verifyExport({ ledger, keys }) {
  await writeFile(join(ledger.home, "signers"), Object.entries(keys).map(([name, key]) => `${name} ${key}\n`).join(""));
  await ledger.run(["export", "export"], "eva");
  const { votes } = await ledger.json(["verify", "export", "--key", ledger.verifierKey, "--signers", "signers"]);
  // The run's, two more payments, and two changes of controls.
  assert.deepEqual(votes, { proved: RUN_SIZE + 4, signed: 0, unsigned: 0, claims_without_signed_votes: 0 });
}

/** The text that was signed, from nothing but the event and the ledger's name. */
function textSignedFor(event, origin) {
  const deed = event.type === "voted" ? deedOfVote(event) : deedOfDelegation(event);
  return statementOf(origin, event.actor, event.data.signature, deed);
}

/** What the passkey signed, by the export. All the votes of the run must lead to one statement. */
async function readTouches(team) {
  const { ledger } = team;
  const lines = (await readFile(join(ledger.home, "export", "events.jsonl"), "utf8")).trimEnd().split("\n");
  const events = lines.map((line) => JSON.parse(line)).filter(({ actor, data }) => actor === "ben" && data.signature);
  assert.equal(events.length, RUN_SIZE + 4);
  const touches = events.map((event) => [event.data.signature.sshsig, textSignedFor(event, ledger.verifierKey.split("+")[0])]);
  team.touches = [...new Map(touches.map((touch) => [touch.join(), touch])).values()];
  assert.deepEqual(team.touches.map(([, statement]) => Number(statement.split("\n")[4])), [1, 1, 1, 1, RUN_SIZE]);
}

async function checkWithOpenSsh({ ledger, touches }) {
  const options = ["-Y", "verify", "-f", "signers", "-I", "ben", "-n", NAMESPACE, "-s", "signature"];
  const check = (input) => execFileSync("ssh-keygen", options, { cwd: ledger.home, input, encoding: "utf8", stdio: "pipe" });
  for (const [sshsig, statement] of touches) {
    const armoured = `-----BEGIN SSH SIGNATURE-----\n${sshsig}\n-----END SSH SIGNATURE-----\n`;
    await writeFile(join(ledger.home, "signature"), armoured);
    assert.match(check(statement), /^Good "countersign" signature for ben with ECDSA-SK key/);
    assert.throws(() => check(statement.replace("\nben\n", "\ndev\n")), /verification failed/);
  }
}

/** Reads SSH's wire format: so many bytes or, with no number, a string. */
function reader(bytes) {
  const read = (length = read(4).readUInt32BE()) => {
    const taken = bytes.subarray(0, length);
    bytes = bytes.subarray(length);
    return taken;
  };
  return read;
}

const der = (tag, bytes) => Buffer.concat([Buffer.from([tag, bytes.length]), bytes]);

/** Turns an SSHSIG back into what the browser gave, by OpenSSH's PROTOCOL.sshsig and PROTOCOL.u2f. */
function assertionOf(sshsig, site) {
  const outer = reader(Buffer.from(sshsig, "base64").subarray("SSHSIG".length + 4));
  const inner = reader(Array.from({ length: 5 }, () => outer()).at(-1));
  assert.equal(String(inner()), "webauthn-sk-ecdsa-sha2-nistp256@openssh.com");
  const [number, flagsAndCounter, , clientData, extensions] = [reader(inner()), inner(5), inner(), inner(), inner()];
  return {
    authenticatorData: Buffer.concat([H(site), flagsAndCounter, extensions]).toString("base64url"),
    clientDataJSON: clientData.toString("base64url"),
    signature: der(0x30, Buffer.concat([der(2, number()), der(2, number())])).toString("base64url"),
  };
}

/** The line of a P-256 key, in the form of RFC 9053. */
function coseKeyOf(line) {
  const read = reader(Buffer.from(line.split(" ")[1], "base64"));
  const point = Uint8Array.from([read(), read(), read()].at(-1));
  return isoCBOR.encode(new Map([[1, 2], [3, -7], [-1, 1], [-2, point.slice(1, 33)], [-3, point.slice(33)]]));
}

async function checkWithWebAuthnLibrary({ ledger, keys, touches }) {
  // The log holds no credential id, and no signature covers one.
  const credential = { id: "AA", publicKey: coseKeyOf(keys.ben), counter: 0 };
  const check = (sshsig, statement) => {
    return verifyAuthenticationResponse({
      response: { id: credential.id, rawId: credential.id, type: "public-key", response: assertionOf(sshsig, "localhost") },
      expectedChallenge: messageOf(statement).toString("base64url"),
      expectedOrigin: ledger.url,
      expectedRPID: "localhost",
      requireUserVerification: true,
      credential,
    });
  };
  for (const [sshsig, statement] of touches) {
    await assert.rejects(check(sshsig, statement.replace("\nben\n", "\ndev\n")), /challenge/);
    const { verified, authenticationInfo } = await check(sshsig, statement);
    assert.ok(verified);
    credential.counter = authenticationInfo.newCounter;
  }
}

test("a passkey signs on the pages, and others can check that", async (t) => {
  const [browser, ledger] = [await launchChromium(), await Ledger.empty()];
  t.after(() => browser.close().then(() => ledger.close()));
  const office = { browser, ledger, keys: await createLedger(ledger), faults: [] };
  await serveUnderAName(ledger);
  const team = { ...office };
  for (const name of ["ben", "cho"]) await (team[name] = await Colleague.open(office, name)).signIn();
  await team.ben.plugInADevice();

  for (const [name, step] of [
    ["it is added on the pages, and two admins put it in the controls", enrol],
    ["it signs the change that adds a colleague's", enrolAColleague],
    ["it signs a vote", signOne],
    ["it signs for cover", setCover],
    ["one that the controls do not have does nothing", tryAnotherPasskey],
    ["it does nothing unless its owner was verified", tryUnverified],
    ["a run is imported", importRun],
    ["one touch signs the whole run", signRun],
    ["verify proves every vote", verifyExport],
    ["each event alone gives the statement that was signed", readTouches],
    ["ssh-keygen accepts each signature", checkWithOpenSsh],
    ["so does a WebAuthn library", checkWithWebAuthnLibrary],
  ]) {
    await t.test(name, () => step(team));
  }
  assert.deepEqual(office.faults, []);
});

// A history of signed votes, with every kind of key, that two witnesses cosign.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import { BINARY, Ledger } from "../ledger.js";
import { statementOf } from "../verifier/signatures.js";
import { lines } from "../verifier/values.js";
import { passkey, securityKey } from "./authenticators.js";
import { History, inSeconds } from "./history.js";

const controls = (keys, top = "") => `${top}
[principals]
ana   = { kind = "person" }
ben   = { kind = "person", roles = ["manager", "admin"], keys = ["${keys.ben}"], deputy = "fay" }
cho   = { kind = "person", roles = ["manager", "admin"], keys = ["${keys.cho}"] }
dev   = { kind = "person", roles = ["manager"], keys = ["${keys.dev}"] }
fay   = { kind = "person", keys = ["${keys.fay}"] }
gus   = { kind = "person", roles = ["manager"], keys = ["${keys.gus}"] }
eva   = { kind = "person", roles = ["auditor"] }
payer = { kind = "service", roles = ["executor"] }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
signed    = true
`;

const KEY_FILES = {
  ben: ["ed25519"],
  cho: ["ecdsa"],
  dev: ["rsa", "-b", "2048"],
  added: ["ed25519"],
  recovered: ["ed25519"],
};

async function makeKey({ home }, name) {
  const run = (...args) => promisify(execFile)("ssh-keygen", args, { cwd: home });
  await run("-q", "-N", "", "-C", "", "-f", name, "-t", ...KEY_FILES[name]);
  return [name, (await run("-y", "-f", name)).stdout.trim()];
}

async function startWitness(ledger, name, atEnd) {
  const args = ["witness", "--json", "--data", name, "--log", ledger.verifierKey, "--listen", "127.0.0.1:0"];
  const env = { ...ledger.env, COUNTERSIGN_LOG: "error" };
  const process = spawn(BINARY, args, { cwd: ledger.home, env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(process, "exit");
  atEnd(() => (process.kill(), ended));
  for await (const line of createInterface(process.stdout)) {
    const { verifier_key, url } = JSON.parse(line);
    return `witness ${name} ${verifier_key} ${url}`;
  }
  throw new Error("the witness ended before it listened");
}

async function approveWith(h, name, voter, authenticator) {
  const { id, version, digest } = await h.show(name);
  const signature = { at: inSeconds(0), index: 0, count: 1, path: [] };
  const statement = statementOf(
    h.trust.key.split("+")[0],
    voter,
    signature,
    `approve ${id} ${version} ${digest} unreasoned`,
  );
  await h.step(name, voter, "approve", {
    expected_version: version,
    signature: { ...signature, sshsig: authenticator.sign(statement) },
  });
}

export async function signingHistory(atEnd) {
  const ledger = await Ledger.empty();
  atEnd(() => ledger.close());
  const h = new History(ledger);
  const [fay, gus] = [passkey(), securityKey()];
  const made = await Promise.all(Object.keys(KEY_FILES).map((name) => makeKey(ledger, name)));
  const keys = { ...Object.fromEntries(made), fay: fay.key, gus: gus.key };
  const created = await ledger.json(["init", "--controls", await h.write("controls.toml", controls(keys))]);
  Object.assign(ledger, { tokens: created.tokens, verifierKey: created.verifier_key });
  const witnesses = await Promise.all(["one", "two"].map((name) => startWitness(ledger, name, atEnd)));
  const policy = [`log ${ledger.verifierKey}`, ...witnesses, "group both all one two", "quorum both", ""].join("\n");
  h.trust = { key: ledger.verifierKey, witnesses: policy };
  await ledger.serve(["--witnesses", await h.write("policy", policy)]);
  const sign = (name, voter, file = voter) => ledger.run(["approve", h.ids[name], "--yes", "--sign", file], voter);

  for (const name of ["ed25519", "ecdsa", "rsa", "security key", "passkey"]) await h.pay(name, "10 GBP");
  await h.refused("ed25519", "ben", "approve");
  await sign("ed25519", "ben");
  await sign("ecdsa", "cho");
  await sign("rsa", "dev");
  await approveWith(h, "security key", "gus", gus);
  await ledger.run(["delegate", "--from", inSeconds(-60), "--until", inSeconds(3600), "--sign", "ben"], "ben");
  await approveWith(h, "passkey", "fay", fay);
  for (const name of ["first", "second", "third"]) await h.pay(name, "20 GBP", { run: "friday" });
  await ledger.run(["approve", "--run", "friday", "--yes", "--sign", "ben"], "ben");
  await h.fail("first", await h.claim("first"), "retryable");

  for (const [name, more] of [
    ["payee", {}],
    ["alias", { aliases: ["QF Express"] }],
  ]) {
    await h.propose(name, "ana", { change: "payee", payee: { name: "Quillon Ltd", ...more } });
    await sign(name, "cho");
  }
  await h.propose("controls", "ben", {
    change: "controls",
    controls: controls({ ...keys, dev: keys.added }, "proposer_signs = true"),
  });
  await sign("controls", "cho");
  await h.pay("added key", "30 GBP");
  await sign("added key", "dev", "added");
  await h.propose("token", "ben", { change: "token", principal: "ana" });
  await sign("token", "cho");
  await sign("token", "ben");
  ledger.tokens.cho = (
    await ledger.json(["recover", "cho", "--key", "cho=recovered.pub", "--reason", "a lost key"])
  ).tokens.cho;
  await h.pay("recovered key", "40 GBP");
  await sign("recovered key", "cho", "recovered");

  const events = lines((await h.export())["events.jsonl"]).map((leaf) => JSON.parse(leaf));
  const second = events
    .find(({ type }) => type === "recovered")
    .at.slice(0, 19)
    .replace(/\D/g, "");
  const signers = ["ben", "cho", "dev", "fay", "gus"].map(
    (name) => `${name} namespaces="git,countersign" ${keys[name]} a comment`,
  );
  h.trust.signers = [...signers, `cho valid-after="${second}Z" ${keys.recovered}`, ""].join("\n");
  return h;
}

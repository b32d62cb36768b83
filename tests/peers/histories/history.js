// Drives a real ledger through a story, and keeps the export that it ends in.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { readExport } from "../verifier/export.js";

export const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString().replace("Z", "000Z");

/** The story gives each request a name, by which later steps and the forgeries find it. */
export class History {
  ids = {};

  constructor(ledger) {
    this.ledger = ledger;
    this.trust = { key: ledger.verifierKey };
  }

  async write(name, text) {
    await writeFile(join(this.ledger.home, name), text);
    return name;
  }

  read(name) {
    return readFile(join(this.ledger.home, name), "utf8");
  }

  async submit(name, body, by = "ana") {
    this.ids[name] = (await this.ledger.call(by, "/v1/requests", body)).id;
  }

  /** A payment of an amount such as `250 GBP`, by default to a payee of its own. */
  pay(name, money, more, by) {
    const [amount, currency] = money.split(" ");
    return this.submit(name, { action: "spend_money", amount, currency, payee: `${name} Ltd`, ...more }, by);
  }

  async propose(name, by, body) {
    this.ids[name] = (await this.ledger.call(by, "/v1/proposals", body)).id;
  }

  /** A proposal of Ben's that Cho approves. */
  async change(name, body) {
    await this.propose(name, "ben", body);
    await this.approve(name, "cho");
  }

  show(name) {
    return this.ledger.call("eva", `/v1/requests/${this.ids[name]}`);
  }

  step(name, by, step, body = {}) {
    return this.ledger.call(by, `/v1/requests/${this.ids[name]}/${step}`, body);
  }

  refused(...step) {
    return assert.rejects(this.step(...step), /: 40[349] /, `${step.slice(0, 3)} should be refused`);
  }

  async approve(name, ...voters) {
    for (const voter of voters) {
      await this.step(name, voter, "approve", { reason: "checked", expected_version: (await this.show(name)).version });
    }
  }

  async claim(name, body) {
    return (await this.step(name, "payer", "claim", body)).attempt.id;
  }

  fail(name, attempt_id, outcome) {
    return this.step(name, "payer", "fail", {
      attempt_id,
      outcome,
      error: { code: "bank_down", message: "no answer" },
    });
  }

  async export(folder = "export") {
    await this.ledger.run(["export", folder], "eva");
    this.files = await readExport(join(this.ledger.home, folder));
    this.signingKey = await this.read("data/keys/main.key");
    return this.files;
  }
}

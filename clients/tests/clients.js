// Where the clients are, and what their READMEs say.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ROOT } from "../../tests/peers/ledger.js";

export const CLIENTS = join(ROOT, "clients");
export const TOOLS = join(ROOT, "target/python-tools/bin");
export const PYTHON = join(TOOLS, "python");
export const PYTHON_ENV = { ...process.env, PYTHONPATH: join(CLIENTS, "python") };

/** The first block in this language under this heading of a client's README. */
export function readmeBlock(client, heading, language) {
  const sections = readFileSync(join(CLIENTS, client, "README.md"), "utf8").split(/^#{2,} /m);
  const block = sections.find((it) => it.startsWith(`${heading}\n`))?.match(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``));
  assert.ok(block, `the README of ${client} has no ${language} under ${heading}`);
  return block[1];
}

/** Waits until a running program has a request pending, and votes on it as the README's approver. */
export async function vote(program, ledger, command, body = {}) {
  for (;;) {
    const ended = await Promise.race([program, setTimeout(50)]);
    if (ended) assert.fail(`the program ended without asking: ${ended.stdout}${ended.stderr}`);
    const [request] = (await ledger.call("ben", "/v1/requests?state=pending")).items;
    if (request) return ledger.call("ben", `/v1/requests/${request.id}/${command}`, body);
  }
}

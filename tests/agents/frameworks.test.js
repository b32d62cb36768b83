// The lines that the clients' READMEs give for each agent framework, with a saved run that is resumed twice.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { CLIENTS, readmeBlock, vote } from "../../clients/tests/clients.js";
import { Ledger, ROOT } from "../peers/ledger.js";

const cwd = join(ROOT, "tests/agents");
const run = promisify(execFile);
const PAYMENT = { order: "1042", amount: "49.90" };
const QUIET = { OPENAI_AGENTS_DISABLE_TRACING: "1", LANGSMITH_TRACING: "false", OTEL_SDK_DISABLED: "true" };
const LIMIT = { timeout: 300_000 };

const PYTHON = join(ROOT, "target/frameworks/bin/python");
const inPython = (name) => [name, readmeBlock("python", name, "python"), PYTHON, ["frameworks.py", name]];
const AI_SDK = readmeBlock("typescript", "Vercel AI SDK", "ts");

for (const [name, code, program, args] of [
  ...["OpenAI Agents SDK", "LangChain", "Pydantic AI"].map(inPython),
  ["Vercel AI SDK", AI_SDK, process.execPath, ["ai-sdk.js"]],
]) {
  test(`${name}: resumed twice, a tool runs twice, but behind the gate once, or if rejected never`, LIMIT, async (t) => {
    const ledger = await Ledger.create(readmeBlock("python", "Example", "toml"));
    t.after(() => ledger.close());
    await ledger.serve();
    const login = { COUNTERSIGN_URL: ledger.url, COUNTERSIGN_TOKEN: ledger.tokens.shop };
    const env = { ...QUIET, ...login, HOME: ledger.home, PYTHONPATH: join(CLIENTS, "python") };

    const agent = run(program, [...args, code], { cwd, env, signal: t.signal });
    const first = await vote(agent, ledger, "approve");
    const second = await vote(agent, ledger, "reject", { reason: "not today" });
    const { stdout } = await agent;

    const refusal = `Not run: request ${second.id} was rejected by ben: not today`;
    assert.deepEqual(JSON.parse(stdout), {
      ungated: { payments: [PAYMENT, PAYMENT], told: ["Paid.", "Paid."] },
      approved: { payments: [PAYMENT], told: ["Paid.", `Not run: request ${first.id} was carried out already`] },
      rejected: { payments: [], told: [refusal, refusal] },
    });
    const { state, payload } = await ledger.call("ben", `/v1/requests/${first.id}`);
    assert.deepEqual([state, payload], ["done", PAYMENT]);
    assert.ok(code.trim().split("\n").length <= 5);
  });
}

test("the lines for the Vercel AI SDK are well typed", LIMIT, async (t) => {
  const file = join(cwd, "node_modules/.readme.mts");
  t.after(() => rm(file));
  const preamble = `
    import { tool } from "ai";
    import { gate } from "countersign-client";
    import { z } from "zod";
    declare const chatId: string, pay: (input: { order: string; amount: string }) => Promise<string>;`;
  await writeFile(file, preamble + AI_SDK);
  const options = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", file];
  const { stdout } = await run(join(CLIENTS, "node_modules/.bin/tsc"), options, { cwd }).catch((error) => error);
  assert.equal(stdout, "");
});

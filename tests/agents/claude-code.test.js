// The real Claude Code runs a command through the hook, as `hook install` set it up. Its model is a mock on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Ledger, ROOT } from "../peers/ledger.js";

const CLAUDE = join(ROOT, "tests/agents/node_modules/.bin/claude");
const COMMAND = "echo ran >> witness";
const CONTROLS = `
solo = true

[principals]
me    = { kind = "person", roles = ["admin"] }
agent = { kind = "agent", owner = "me" }

[[rules]]
name       = "everything asks"
action     = "*"
approvals  = [{ role = "owner" }]
claimed_by = "requester"
`;
// With this, Claude Code's own permissions let the command run, so only the hook can stop it.
const UNGUARDED = ["--allowedTools", "Bash"];

/** One answer of the Messages API, as the events of its stream. */
function answer(block, delta, stop_reason) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  return [
    { type: "message_start", message: { id: `msg_${stop_reason}`, role: "assistant", model: "mock", content: [], usage } },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ];
}

const CALL = answer(
  { type: "tool_use", id: "toolu_1", name: "Bash", input: {} },
  { type: "input_json_delta", partial_json: JSON.stringify({ command: COMMAND }) },
  "tool_use",
);
const FINISH = answer({ type: "text", text: "" }, { type: "text_delta", text: "Finished." }, "end_turn");

/** Makes one tool call, and keeps what it is told of it. As Claude Code's proxy too, it refuses all else. */
async function mockModel(t) {
  const model = { strays: [] };
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith("/")) model.strays.push(request.url);
    if (request.url.split("?")[0] !== "/v1/messages") return response.writeHead(404).end();
    const blocks = (await json(request)).messages.flatMap((message) => message.content);
    model.told ??= blocks.find((block) => block.type === "tool_result");
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of model.told ? FINISH : CALL) response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  server.on("connect", (request, socket) => (model.strays.push(request.url), socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}` });
}

/** A developer who has installed the hook. */
async function developer(t, { timeout = "120" } = {}) {
  const [ledger, model] = [await Ledger.create(CONTROLS), await mockModel(t)];
  t.after(() => ledger.close());
  const server = await ledger.serve();
  await ledger.run(["hook", "install", "claude", "--timeout", timeout], "agent");

  const env = {
    ...ledger.env,
    ...{ HTTP_PROXY: model.url, HTTPS_PROXY: model.url, NO_PROXY: "127.0.0.1" },
    ...{ ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: "mock", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
    ...{ SHELL: "/bin/bash", TMPDIR: ledger.home },
  };
  const cwd = join(ledger.home, "project");
  await mkdir(cwd);

  const requests = async () => (await ledger.call("me", "/v1/requests")).items;
  return {
    ledger,
    server,
    witness: () => readFile(join(cwd, "witness"), "utf8").catch(() => ""),
    states: async () => (await requests()).map((request) => request.state),
    async asked() {
      while (!(await requests()).length) await setTimeout(50, null, { signal: t.signal });
      return (await requests())[0];
    },
    /** Changes the hook that is called before each tool. */
    async editHook(changes) {
      const file = join(ledger.home, ".claude/settings.json");
      const settings = JSON.parse(await readFile(file, "utf8"));
      Object.assign(settings.hooks.PreToolUse[0].hooks[0], changes);
      await writeFile(file, JSON.stringify(settings));
    },
    /** Runs one turn, and returns what the model was told of its call. */
    async claude(options = UNGUARDED) {
      const stdio = ["ignore", "pipe", "inherit"];
      const claude = spawn(CLAUDE, ["--print", "Go.", ...options], { cwd, env, stdio, signal: t.signal });
      const [output, [code]] = await Promise.all([text(claude.stdout), once(claude, "exit")]);
      assert.deepEqual([code, output, model.strays], [0, "Finished.\n", []]);
      return JSON.stringify(model.told.content);
    },
  };
}

const LIMIT = { timeout: 180_000 };

for (const [permissions, options] of [["allow it", UNGUARDED], ["would ask too", ["--permission-mode", "default"]]]) {
  test(`an approved command runs once, when Claude Code's own permissions ${permissions}`, LIMIT, async (t) => {
    const { ledger, claude, asked, states, witness } = await developer(t);
    const turn = claude(options);

    const request = await asked();
    assert.deepEqual([request.action, request.payload.command, await witness()], ["run_command", COMMAND, ""]);
    await ledger.call("me", `/v1/requests/${request.id}/approve`, {});

    const told = await turn;
    assert.deepEqual([await witness(), await states()], ["ran\n", ["done"]], told);
  });
}

test("a rejected command does not run, and the model is told why", LIMIT, async (t) => {
  const { ledger, claude, asked, witness } = await developer(t);
  const turn = claude();

  await ledger.call("me", `/v1/requests/${(await asked()).id}/reject`, { reason: "not today" });

  assert.match(await turn, /rejected by me: not today/);
  assert.equal(await witness(), "");
});

test("a command that nobody answers does not run, and is withdrawn", LIMIT, async (t) => {
  const { claude, states, witness } = await developer(t, { timeout: "4" });

  assert.match(await claude(), /no decision came within 4 s/);
  assert.deepEqual([await witness(), await states()], ["", ["withdrawn"]]);
});

test("with the server down, the command does not run", LIMIT, async (t) => {
  const { server, claude, witness } = await developer(t);
  await server.stop();

  assert.match(await claude(), /cannot reach/);
  assert.equal(await witness(), "");
});

test('a hook that Claude Code times out stops the command, given `"onFailure": "block"`', LIMIT, async (t) => {
  const { claude, editHook, witness } = await developer(t);
  await editHook({ timeout: 2, onFailure: "block" });

  assert.match(await claude(), /timed out; blocking/);
  assert.equal(await witness(), "");
});

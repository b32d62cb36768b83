// The real Codex CLI runs a command through the hook, as `hook install` set it up. Its model is a mock on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Ledger, ROOT } from "./ledger.js";

const CODEX = join(ROOT, "tests/peers/node_modules/.bin/codex");
const COMMAND = "echo ran >> witness";
const SHELL_CALL = { type: "function_call", name: "exec_command", arguments: JSON.stringify({ cmd: COMMAND }) };
const PATCH = "*** Begin Patch\n*** Add File: witness\n+patched\n*** End Patch\n";

const config = (url) => `
model = "gpt-5.5"
model_provider = "mock"
sandbox_mode = "danger-full-access"
approval_policy = "never"
web_search = "disabled"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", metrics_exporter = "none", trace_exporter = "none" }
model_providers.mock = { name = "mock", base_url = "${url}/v1", wire_api = "responses" }

[features]
api_key_model_discovery = false
apps = false
daemon_auto_start = false
daemon_updates = false
in_app_updates = false
model_catalog_lookup = false
plugins = false
remote_plugin = false
`;

/** Makes one tool call, and keeps what it is told of it. As Codex's proxy too, it refuses all else. */
async function mockModel(t, call) {
  const model = { strays: [] };
  const server = createServer(async (request, response) => {
    if (request.url !== "/v1/responses") return model.strays.push(request.url), response.writeHead(404).end();
    model.told = (await json(request)).input.find((item) => item.output)?.output;
    const item = model.told
      ? { type: "message", role: "assistant", content: [{ type: "output_text", text: "Finished." }] }
      : { ...call, call_id: "call-1" };
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of [{ type: "response.output_item.done", item }, { type: "response.completed", response: { id: "r" } }]) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  server.on("connect", (request, socket) => (model.strays.push(request.url), socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Does what a person does in `/hooks`: records the hash of each hook that Codex has found. */
async function trustHooks(options) {
  const server = spawn(CODEX, ["app-server"], { ...options, stdio: ["pipe", "pipe", "ignore"] });
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } });
  send({ method: "initialized" });
  send({ id: 2, method: "hooks/list", params: { cwds: [options.cwd] } });
  let hooks;
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === 2) (hooks = result.data[0].hooks), server.stdin.end();
  }
  assert.deepEqual(hooks.map((hook) => hook.eventName), ["preToolUse", "postToolUse"]);
  const trust = hooks.map((hook) => `[hooks.state."${hook.key}"]\ntrusted_hash = "${hook.currentHash}"\n`);
  await appendFile(join(options.env.CODEX_HOME, "config.toml"), trust.join(""));
}

/** A developer who has followed docs/agents.md. */
async function developer(t, { call = SHELL_CALL, timeout = "120", startUp = "" } = {}) {
  const [ledger, model] = [await Ledger.empty(), await mockModel(t, call)];
  t.after(() => ledger.close());
  ledger.tokens = (await ledger.json(["init", "--solo"])).tokens;
  const server = await ledger.serve();
  await ledger.run(["hook", "install", "codex", "--timeout", timeout], "agent");

  const proxy = { HTTP_PROXY: model.url, HTTPS_PROXY: model.url, ALL_PROXY: model.url, NO_PROXY: "127.0.0.1" };
  const shell = { SHELL: "/bin/bash", BASH_ENV: join(ledger.home, "start-up") };
  const env = { ...ledger.env, ...proxy, ...shell, CODEX_HOME: join(ledger.home, ".codex") };
  const options = { cwd: join(ledger.home, "project"), env, signal: t.signal };
  await mkdir(options.cwd);
  await writeFile(env.BASH_ENV, startUp);
  await writeFile(join(env.CODEX_HOME, "config.toml"), config(model.url));
  await trustHooks(options);

  const requests = async () => (await ledger.call("me", "/v1/requests")).items;
  const witness = () => readFile(join(options.cwd, "witness"), "utf8").catch(() => "");
  return {
    ledger,
    server,
    witness,
    states: async () => (await requests()).map((request) => request.state),
    async asked() {
      while (!(await requests()).length) await setTimeout(50, null, { signal: t.signal });
      return (await requests())[0];
    },
    /** Runs one turn, and returns what the model was told of its call. */
    async codex() {
      const stdio = ["ignore", "ignore", "pipe"];
      const codex = spawn(CODEX, ["exec", "--skip-git-repo-check", "Go."], { ...options, stdio });
      const [log, [code]] = await Promise.all([text(codex.stderr), once(codex, "exit")]);
      assert.equal(code, 0, log);
      assert.deepEqual(model.strays, []);
      return model.told;
    },
  };
}

const LIMIT = { timeout: 180_000 };

test("an approved command runs once", LIMIT, async (t) => {
  const { ledger, codex, asked, states, witness } = await developer(t);
  const turn = codex();

  const request = await asked();
  assert.deepEqual([request.action, request.payload.command, await witness()], ["run_command", COMMAND, ""]);
  await ledger.call("me", `/v1/requests/${request.id}/approve`, {});

  assert.match(await turn, /exited with code 0/);
  assert.deepEqual([await witness(), await states()], ["ran\n", ["done"]]);
});

for (const [name, call, action] of [
  ["command does not run", SHELL_CALL, "run_command"],
  ["patch is not applied", { type: "custom_tool_call", name: "apply_patch", input: PATCH }, "apply_patch"],
]) {
  test(`a denied ${name}, and the model is told why`, LIMIT, async (t) => {
    const { ledger, codex, asked, witness } = await developer(t, { call });
    const turn = codex();

    const request = await asked();
    await ledger.call("me", `/v1/requests/${request.id}/reject`, { reason: "not today" });

    assert.match(await turn, /rejected by me: not today/);
    assert.deepEqual([request.action, await witness()], [action, ""]);
  });
}

test("a command that only looks runs with nobody asked", LIMIT, async (t) => {
  const call = { ...SHELL_CALL, arguments: JSON.stringify({ cmd: "ls -a | head -3" }) };
  const { codex, states } = await developer(t, { call });

  assert.match(await codex(), /exited with code 0/);
  assert.deepEqual(await states(), ["done"]);
});

test("a patch names its file, and `similar` grants edits inside the project", LIMIT, async (t) => {
  const call = { type: "custom_tool_call", name: "apply_patch", input: PATCH };
  const { ledger, codex, asked, witness } = await developer(t, { call });
  const turn = codex();

  const request = await asked();
  assert.deepEqual(request.payload.paths, ["witness"]);
  assert.match(request.similar.join(), /^edits inside .*\/project$/);
  await ledger.call("me", `/v1/requests/${request.id}/answer`, { choice: "similar" });

  await turn;
  assert.equal(await witness(), "patched\n");
});

test("a command that nobody answers does not run, and is withdrawn", LIMIT, async (t) => {
  const { codex, states, witness } = await developer(t, { timeout: "4" });

  assert.match(await codex(), /no decision came within 4 s/);
  assert.deepEqual([await witness(), await states()], ["", ["withdrawn"]]);
});

for (const [shell, startUp] of [["quiet", ""], ["talkative", "echo Welcome"]]) {
  test(`with the server down and a ${shell} shell, the command does not run`, LIMIT, async (t) => {
    const { server, codex, witness } = await developer(t, { startUp });
    await server.stop();

    assert.match(await codex(), /cannot reach/);
    assert.equal(await witness(), "");
  });
}

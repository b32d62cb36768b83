// The official MCP client drives `countersign mcp`.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BINARY, Ledger } from "./ledger.js";
import { proxy } from "./mcp-proxy.js";

const CONTROLS = `
solo = true

[principals]
ana = { kind = "person", roles = ["admin", "manager"] }
ben = { kind = "person", roles = ["manager"] }
bot = { kind = "agent", owner = "ana" }

[[rules]]
name       = "deploys"
action     = "deploy"
approvals  = [{ role = "owner" }]
claimed_by = "requester"

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
`;

const client = new Client({ name: "test", version: "1" });
let ledger, server;

before(async () => {
  ledger = await Ledger.create(CONTROLS);
  server = await ledger.serve();
  await ledger.run(["login"], "ana");
  await ledger.run(["hook", "install"], "bot");
  await client.connect(new StdioClientTransport({ command: BINARY, args: ["mcp"], env: ledger.env }));
});

after(async () => {
  await client.close();
  await ledger.close();
});

async function call(name, args, isError = false) {
  const result = await client.callTool({ name, arguments: args });
  assert.equal(result.isError, isError, JSON.stringify(result));
  assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
  return result.structuredContent;
}

const refused = (name, args) => call(name, args, true);
const approve = (id, person = "ana") => ledger.call(person, `/v1/requests/${id}/approve`, {});

test("it has six described tools, and none that approves", async () => {
  const { tools } = await client.listTools();

  assert.deepEqual(
    tools.map((tool) => tool.name),
    ["request_approval", "wait_for_decision", "get_request", "withdraw_request", "claim_request", "report_outcome"],
  );
  for (const tool of tools) {
    assert.ok(tool.description && Object.values(tool.inputSchema.properties).every((field) => field.description));
  }
  await assert.rejects(client.callTool({ name: "approve", arguments: {} }), /there is no tool/);
});

test("a whole request: ask, wait, claim once, report", async () => {
  const asking = { action: "deploy", payload: { version: "1.2" }, idempotency_key: "deploy 1.2" };
  const { id, digest, state, requested_by } = await call("request_approval", asking);
  assert.deepEqual([state, requested_by], ["pending", "bot"]);
  assert.equal((await call("request_approval", asking)).id, id);
  assert.equal((await refused("claim_request", { id })).code, "invalid_transition");
  assert.match((await call("wait_for_decision", { id, seconds: 0 })).next_step, /do not act/);

  const waiting = call("wait_for_decision", { id });
  assert.equal((await call("get_request", { id })).state, "pending");
  await approve(id);
  assert.equal((await waiting).state, "approved");

  assert.equal((await refused("claim_request", { id, digest: "0".repeat(64) })).code, "digest_mismatch");
  const { attempt, payload } = await call("claim_request", { id, digest });
  assert.deepEqual(payload, { version: "1.2" });
  assert.equal((await refused("claim_request", { id, digest })).code, "invalid_transition");
  await call("report_outcome", { id, attempt_id: attempt.id, outcome: "done", receipt: { build: 7 } });

  const recorded = await ledger.call("ana", `/v1/requests/${id}`);
  assert.deepEqual([recorded.state, recorded.attempt.receipt], ["done", { build: 7 }]);
});

test("a claim whose answer was lost is replayed, once", async (t) => {
  const [lossy, other] = [await proxy(ledger), new Client({ name: "test", version: "1" })];
  t.after(() => other.close().finally(lossy.close));
  const env = { ...ledger.env, COUNTERSIGN_URL: lossy.url, COUNTERSIGN_TOKEN: ledger.tokens.bot };
  await other.connect(new StdioClientTransport({ command: BINARY, args: ["mcp"], env }));
  const { id } = await approve((await call("request_approval", { action: "deploy" })).id);
  const claim = async () => (await other.callTool({ name: "claim_request", arguments: { id } })).structuredContent;

  lossy.on("claim", ({ lose }) => lose());
  assert.equal((await claim()).code, "unavailable");
  const { attempt } = await call("get_request", { id });
  lossy.removeAllListeners();

  const answers = await Promise.all([claim(), claim()]);
  assert.deepEqual(answers.map((answer) => answer.code ?? answer.attempt.id).sort(), [attempt.id, "invalid_transition"].sort());
});

test("a claim's key gives its own attempt again, and never a later one", async () => {
  const { id } = await approve((await call("request_approval", { action: "deploy" })).id);
  const claim = { id, idempotency_key: "mine" };
  const { attempt } = await call("claim_request", claim);
  assert.equal((await call("claim_request", claim)).attempt.id, attempt.id);

  await call("report_outcome", { id, attempt_id: attempt.id, outcome: "retryable" });
  await call("claim_request", { id });
  assert.equal((await refused("claim_request", claim)).code, "invalid_transition");
});

test("each other outcome leaves its own state", async () => {
  const states = { retryable: "retryable", failed: "failed", unknown: "reconciliation_required" };
  for (const [outcome, state] of Object.entries(states)) {
    const { id } = await approve((await call("request_approval", { action: "deploy" })).id);
    const { attempt } = await call("claim_request", { id });

    const reported = await call("report_outcome", { id, attempt_id: attempt.id, outcome, message: "no disk" });

    assert.deepEqual([reported.state, reported.error.message], [state, "no disk"]);
  }
});

test("a payment needs someone other than the owner, and the agent can withdraw it but not claim it", async () => {
  const { id } = await call("request_approval", { action: "spend_money", amount: "49.90", currency: "EUR" });
  await assert.rejects(approve(id), /self_approval/);
  await approve(id, "ben");

  assert.equal((await refused("claim_request", { id })).code, "forbidden");
  assert.equal((await call("withdraw_request", { id, reason: "ordered twice" })).state, "withdrawn");
});

test("a mistake comes back as text that names the argument", async () => {
  for (const [name, args, cause] of [
    ["request_approval", {}, /action/],
    ["request_approval", { action: "spend_money", amount: 49.9, currency: "EUR" }, /amount/],
    ["request_approval", { action: "deploy", approved_by: "ana" }, /approved_by/],
    ["request_approval", { action: "deploy", expires_at: "soon" }, /expires_at/],
    ["get_request", { id: "../tokens" }, /not a request's id/],
  ]) {
    assert.match((await refused(name, args)).detail, cause);
  }
});

test("a wait outlasts a restart of the server", async () => {
  const { id } = await call("request_approval", { action: "deploy" });
  const waiting = call("wait_for_decision", { id });

  await server.stop();
  assert.equal((await refused("get_request", { id })).code, "unavailable");
  await ledger.serve([], new URL(ledger.url).host);
  await ledger.call("ana", `/v1/requests/${id}/reject`, { reason: "it is Friday" });

  const { state, resolution_reason } = await waiting;
  assert.deepEqual([state, resolution_reason], ["rejected", "it is Friday"]);
});

// The official MCP client drives a real MCP server through `countersign gateway`.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import { BANK_KEY, SECRET, STATELESS, Stage } from "./gateway-stage.js";
import { Ledger } from "./ledger.js";

const CONTROLS = `
solo = true

[principals]
ana = { kind = "person", roles = ["admin", "manager"] }
ben = { kind = "person", roles = ["manager"] }
bot = { kind = "agent", owner = "ana" }
job = { kind = "service" }

[[rules]]
name       = "harmless"
action     = ["mcp__bank__balance", "mcp__bank__environment", "mcp__bank__open_account", "mcp__bank__ask"]
decision   = "allow"
claimed_by = "requester"

[[rules]]
name       = "petty cash"
action     = "mcp__bank__pay"
currency   = "EUR"
below      = "100"
window     = "1d"
decision   = "allow"
claimed_by = "requester"

[[rules]]
name     = "closed banks"
action   = "mcp__old__balance"
decision = "deny"

[[rules]]
name       = "everything else"
action     = "*"
approvals  = [{ role = "manager" }]
claimed_by = "requester"
`;

let ledger;

before(async () => {
  ledger = await Ledger.create(CONTROLS);
  await ledger.serve();
});

after(() => ledger.close());

const show = (id) => ledger.call("ana", `/v1/requests/${id}`);
const approve = (id) => ledger.call("ben", `/v1/requests/${id}/approve`, {});
const reject = (id) => ledger.call("ben", `/v1/requests/${id}/reject`, { reason: "not today" });
const latest = async () => (await ledger.call("ana", "/v1/requests?order=newest&limit=1")).items[0];
const idIn = (text) => text.match(/[0-9a-f-]{36}/)[0];
const unique = () => ({ note: crypto.randomUUID() });
const call = (client, name, input = {}, options) => client.callTool({ name, arguments: input }, options);

async function assertFails(result, why) {
  const { isError, content } = await result;
  assert.equal(isError, true, JSON.stringify(content));
  assert.match(content[0].text, why);
}

/** Makes a call, and returns once the gateway has said which request it waits for. */
function pending(client, name, input = unique()) {
  return new Promise((resolve, reject) => {
    const [progress, control] = [[], new AbortController()];
    const onprogress = (step) => {
      if (progress.push(step) === 1) resolve({ id: idIn(step.message), result, progress, cancel: () => control.abort() });
    };
    const result = call(client, name, input, { onprogress, signal: control.signal });
    result.then((early) => reject(new Error(JSON.stringify(early))), reject);
  });
}

/** Ends once the ledger has taken the next such command. */
async function next(stage, command) {
  const [{ pass }] = await once(stage.ledger, command);
  pass();
}

/** A call that passes comes after whatever the gateway forwarded before. */
async function assertSaw(stage, client, names) {
  assert.equal((await call(client, "balance", unique())).content[0].text, "12.00");
  assert.deepEqual(stage.names, [...names, "balance"]);
}

const ways = ["stdio", "HTTP"].flatMap((from) =>
  ["stdio", "HTTP"].flatMap((to) => [false, true].map((isStateless) => ({ from, to, isStateless }))),
);

for (const way of ways) {
  describe(`from ${way.from} to ${way.to}, ${way.isStateless ? "stateless" : "in a session"}`, () => {
    test("the server sees what is approved, once, and nothing that is rejected or cancelled", async (t) => {
      const stage = await Stage.open(t, ledger, way);
      const client = await stage.connect();
      assert.ok((await client.listTools()).tools.some((tool) => tool.name === "close"));

      const rejected = await pending(client, "close");
      await reject(rejected.id);
      await assertFails(rejected.result, /was rejected by ben: not today/);

      const cancelled = await pending(client, "close");
      const withdrawal = next(stage, "withdraw");
      cancelled.cancel();
      await withdrawal;
      assert.equal((await show(cancelled.id)).state, "withdrawn");
      assert.deepEqual(stage.calls, []);

      const input = { branch: " Zürich", more: [{ deep: null }] };
      const approved = await pending(client, "close", input);
      assert.equal(approved.progress[0].message, `Waiting for approval: ${stage.ledger.url}/requests/${approved.id}`);
      await approve(approved.id);
      assert.equal((await approved.result).content[0].text, "closed");
      const { state, action, payload } = await show(approved.id);
      assert.deepEqual([state, action, payload.input], ["done", "mcp__bank__close", input]);
      assert.deepEqual(stage.calls[0].input, input);
      await assertSaw(stage, client, ["close"]);
    });

    if (way.from !== way.to) return;
    test("killed in the middle of a call, it forwards no second, though a rule allows it", async (t) => {
      const stage = await Stage.open(t, ledger, way);
      const [first, input, arrival] = [await stage.connect(), unique(), once(stage, "call")];
      call(first, "balance", input).catch(() => {});
      await arrival;
      process.kill(stage.pid, "SIGKILL");

      const second = await stage.connect();
      await assertFails(call(second, "balance", input), /whose outcome is not known/);
      assert.equal((await latest()).state, "executing");
      await assertSaw(stage, second, ["balance"]);
    });
  });
}

for (const way of [{}, { from: "HTTP", to: "HTTP" }]) {
  describe(`over ${way.from ?? "stdio"}`, () => {
    test("with no decision in time, or with the ledger down, the server sees no call", async (t) => {
      const stage = await Stage.open(t, ledger, { ...way, options: ["--timeout", "1"] });
      const client = await stage.connect();

      const { id, result } = await pending(client, "close");
      await assertFails(result, /the time for a decision ran out/);
      assert.equal((await show(id)).state, "withdrawn");

      stage.ledger.isDown = true;
      await assertFails(call(client, "balance"), /denied this call: no answer from/);
      stage.ledger.isDown = false;
      await assertSaw(stage, client, []);
    });

    test("if the server dies during a call, the outcome stays unknown until a person settles it", async (t) => {
      const stage = await Stage.open(t, ledger, way);
      const input = unique();
      stage.once("call", ({ crash }) => crash());
      await assertFails(call(await stage.connect(), "balance", input), /may have taken effect/);
      const { id, state } = await latest();
      assert.equal(state, "reconciliation_required");

      const client = await stage.connect(stage.url);
      await assertFails(call(client, "balance", input), new RegExp(`forwarded as request ${id}`));
      await ledger.call("ana", `/v1/requests/${id}/reconcile`, { delivered: false, reason: "the bank has no trace" });
      assert.equal((await call(client, "balance", input)).content[0].text, "12.00");
      assert.deepEqual(stage.names, ["balance", "balance"]);
    });

    test("stopped, it withdraws what waits, and finishes what it has forwarded", async (t) => {
      const stage = await Stage.open(t, ledger, way);
      const client = await stage.connect();
      const [waiting, arrival] = [await pending(client, "close"), once(stage, "call")];
      const running = call(client, "balance");
      const [{ pass }] = await arrival;

      process.kill(stage.pid, "SIGTERM");
      await assertFails(waiting.result, /the gateway ended/);
      pass();

      assert.equal((await running).content[0].text, "12.00");
      assert.deepEqual([(await show(waiting.id)).state, (await latest()).state], ["withdrawn", "done"]);
    });
  });
}

test("a lost answer to a submission, a claim or a report changes nothing", async (t) => {
  const stage = await Stage.open(t, ledger, { principal: "job" });
  const [client, earlier] = [await stage.connect(), await latest()];
  for (const command of ["requests", "claim", "complete"]) stage.ledger.once(command, ({ lose }) => lose());

  await assertSaw(stage, client, []);

  const [made, before] = (await ledger.call("ana", "/v1/requests?order=newest&limit=2")).items;
  assert.deepEqual([made.state, made.attempt.number, before.id], ["done", 1, earlier.id]);
  assert.deepEqual(stage.ledger.eventNames(), []);
});

test("a call that is cancelled during its claim is not sent, and one that is running is seen to its end", async (t) => {
  const stage = await Stage.open(t, ledger);
  const client = await stage.connect();
  for (const [events, moment, report, state] of [
    [stage.ledger, "claim", "fail", "failed"],
    [stage, "call", "complete", "done"],
  ]) {
    const [{ id, cancel }, held] = [await pending(client, "close", { a: 1, b: 2 }), once(events, moment)];
    await approve(id);
    const [[{ pass }], reported] = [await held, next(stage, report)];
    cancel();
    await client.ping();
    if (moment === "call") await assertFails(call(client, "close", { b: 2, a: 1 }), /whose outcome is not known/);
    pass();
    await reported;
    assert.equal((await show(id)).state, state);
  }
  await assertSaw(stage, client, ["close"]);
});

test("an approval is no licence if the request was amended, or the ledger is frozen", async (t) => {
  const stage = await Stage.open(t, ledger, { principal: "job" });
  const client = await stage.connect();
  const amended = await pending(client, "close");
  const { version } = await ledger.call("job", `/v1/requests/${amended.id}/amend`, { payload: { input: {} } });
  await ledger.call("ben", `/v1/requests/${amended.id}/approve`, { expected_version: version });
  await assertFails(amended.result, /was amended/);

  const frozen = await pending(client, "close");
  await ledger.run(["freeze"], "ana");
  await approve(frozen.id);
  await assertFails(frozen.result, /could not be claimed/);
  assert.equal((await show(frozen.id)).state, "withdrawn");
  await ledger.call("ana", `/v1/requests/${(await ledger.json(["unfreeze"], "ana")).id}/approve`, {});
  await assertSaw(stage, client, []);
});

test("a tool's error is a failure; a late or unfinished answer is an unknown outcome", async (t) => {
  const stage = await Stage.open(t, ledger, { isStateless: true, options: ["--call-timeout", "2"] });
  const client = await stage.connect();
  const failing = await pending(client, "close", { fails: true });
  await approve(failing.id);
  await assertFails(failing.result, /it is overdrawn/);
  assert.equal((await show(failing.id)).state, "failed");

  await assertFails(call(client, "ask"), /may have taken effect/);
  assert.equal((await latest()).error.code, "upstream_unfinished");

  stage.once("call", () => {});
  await assertFails(call(client, "balance", unique()), /no answer within 2s/);
  assert.equal((await latest()).state, "reconciliation_required");
});

for (const isStateless of [false, true]) {
  const manner = isStateless ? "stateless" : "in a session";

  test(`an elicitation points to the page, and its answer is no vote: ${manner}`, async (t) => {
    const stage = await Stage.open(t, ledger, { isStateless, capabilities: { elicitation: { url: {} } } });
    const client = await stage.connect();
    for (const [action, decide, state] of [
      ["accept", reject, "rejected"],
      ["decline", approve, "done"],
    ]) {
      const link = new Promise((resolve) =>
        client.setRequestHandler("elicitation/create", ({ params }) => (resolve(params.url), { action })),
      );
      const result = call(client, "close", unique());
      const id = idIn(await link);
      await client.listTools();
      await decide(id);
      await result;
      assert.deepEqual([(await latest()).id, (await show(id)).state], [id, state]);
    }
    await assertSaw(stage, client, ["close"]);
  });

  test(`clients of one listener have the same ids, and each gets its own answers and news: ${manner}`, async (t) => {
    const stage = await Stage.open(t, ledger, { from: "HTTP", isStateless });
    const clients = [await stage.connect(), await stage.connect(stage.url)];
    const [first, second] = [await pending(clients[0], "close"), await pending(clients[1], "refund")];
    await Promise.all([approve(second.id), approve(first.id)]);
    assert.equal((await first.result).content[0].text, "closed");
    assert.equal((await second.result).content[0].text, "refunded");
    assert.deepEqual(first.progress.map((step) => step.progress), [0, 1]);

    const news = new Promise((resolve) => clients[0].setNotificationHandler("notifications/tools/list_changed", resolve));
    if (isStateless) await clients[0].listen({ toolsListChanged: true });
    await call(clients[0], "open.account");
    await news;
    await reject((await pending(clients[0], "added")).id);
  });
}

test("two like calls at once are both forwarded, each on a request of its own", async (t) => {
  const stage = await Stage.open(t, ledger, { to: "HTTP" });
  const [client, input, arrival] = [await stage.connect(), unique(), once(stage, "call")];
  const first = call(client, "balance", input);
  const [{ pass }] = await arrival;
  assert.equal((await call(client, "balance", input)).content[0].text, "12.00");
  pass();
  assert.equal((await first).content[0].text, "12.00");
});

test("sessions that nobody ends make way for new ones, but not while a call waits", async (t) => {
  const stage = await Stage.open(t, ledger, { from: "HTTP", to: "HTTP" });
  const waiting = await pending(await stage.connect(), "close");
  const idle = [];
  while (idle.length < 32) idle.push(await stage.connect(stage.url));

  await assert.rejects(idle[0].ping(), /no such session/);
  await idle[1].ping();
  await approve(waiting.id);
  assert.equal((await waiting.result).content[0].text, "closed");
});

test("named arguments put a tool under a budget", async (t) => {
  const options = "--amount pay=total.value --currency pay=total.currency --payee pay=to";
  const refunds = "--minor-amount refund=cents --currency refund=JPY --account refund=iban";
  const stage = await Stage.open(t, ledger, { options: `${options} ${refunds}`.split(" ") });
  const client = await stage.connect();
  const payment = (value, more) => ({ total: { value, currency: "eur" }, to: "Acme", ...more });

  assert.equal((await call(client, "pay", payment(49.9))).content[0].text, "paid");
  const { amount, currency, payee } = await latest();
  assert.deepEqual([amount, currency, payee], ["49.90", "EUR", "Acme"]);
  await assertFails(call(client, "pay", payment("40", { memo: "timed out" })), /timed out/);
  assert.equal((await latest()).state, "reconciliation_required");
  await reject((await pending(client, "pay", payment("10.11"))).id);
  const refund = await reject((await pending(client, "refund", { cents: 500, iban: "12345678" })).id);
  assert.deepEqual([refund.amount, refund.currency, refund.account], ["500", "JPY", "12345678"]);

  for (const [input, why] of [
    [{ to: "Acme" }, /is needed/],
    [payment(-5), /above zero/],
    [payment("0.001"), /more decimals/],
    [payment([1]), /a text or a number/],
    [payment(1, { TO: "Mallory" }), /another spelling/],
  ]) {
    await assertFails(call(client, "pay", input), why);
  }
  await assert.rejects(call(client, "Pay", payment(1)), /there is no tool/);
  await assertSaw(stage, client, ["pay", "pay"]);
});

test("--name chooses the rules, and an option for a tool that is not there stops every call", async (t) => {
  const renamed = await Stage.open(t, ledger, { options: ["--name", "old"] });
  await assertFails(call(await renamed.connect(), "balance"), /was rejected/);
  const mistyped = await Stage.open(t, ledger, { options: ["--payee", "pya=to"] });
  await assert.rejects(call(await mistyped.connect(), "pay"), /"pya", which the server does not list/);
  assert.deepEqual([renamed.calls, mistyped.calls], [[], []]);
});

test("a resource is read only once that is approved", async (t) => {
  const stage = await Stage.open(t, ledger);
  const client = await stage.connect();
  assert.equal(client.getServerCapabilities().completions, undefined);
  const [{ uri }] = (await client.listResources()).resources;
  const read = (decide) => client.readResource({ uri }, { onprogress: ({ message }) => decide(idIn(message)) });

  await assert.rejects(read(reject), /was rejected/);
  assert.equal((await read(approve)).contents[0].text, "all is well");
  assert.equal((await latest()).action, "mcp__bank__resources/read");
  assert.deepEqual(stage.names, [uri]);
});

test("the server gets its own credentials and none of ours, and the client gets neither", async (t) => {
  const child = await Stage.open(t, ledger);
  const environment = JSON.parse((await call(await child.connect(), "environment")).content[0].text);
  assert.deepEqual(Object.keys(environment).filter((name) => /COUNTERSIGN|COPY|BANK/.test(name)), ["BANK_KEY"]);

  const endpoint = await Stage.open(t, ledger, { to: "HTTP" });
  const { id, result } = await pending(await endpoint.connect(), "pay", { memo: `wrong key ${BANK_KEY}` });
  await approve(id);
  assert.equal((await result).content[0].text, "wrong key [secret]");
});

describe("what the official client would not send", () => {
  const meta = (capabilities = {}) => ({
    "io.modelcontextprotocol/protocolVersion": STATELESS,
    "io.modelcontextprotocol/clientCapabilities": capabilities,
  });
  const message = (method, params, id = 1) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
  const balance = message("tools/call", { name: "balance", arguments: { a: 1 }, _meta: meta() });

  /** The server's input is copied to a file, and the test speaks to the gateway line by line. */
  async function tapped(t) {
    const [stage, file] = [await Stage.open(t, ledger), `${ledger.home}/${crypto.randomUUID()}`];
    stage.args.splice(2, 0, "sh", "-c", 'tee "$0" | "$@"', file);
    const { child, ended, next } = stage.spawn();
    const send = async (line) => (child.stdin.write(`${line}\n`), JSON.parse(await next()));
    const finish = async () => {
      child.stdin.end();
      assert.deepEqual(await ended, [0, null]);
      return (await readFile(file, "utf8")).split("\n").filter(Boolean);
    };
    return { send, next, finish };
  }

  test("reaches the server in no form", async (t) => {
    const { send, finish } = await tapped(t);
    for (const [line, code] of [
      ["{", -32700],
      ["x".repeat(17 << 20), -32700],
      [`[${balance}]`, -32600],
      [balance.replace('"id":1,', ""), -32600],
      [balance.replace('"id":1', '"id":null'), -32600],
      [balance.replace('"a":1', '"a":1,"\\u0061":2'), -32600],
      [balance.replace('"method"', '"method":"ping","method"'), -32600],
      [balance.replace("tools/call", "Tools/Call"), -32601],
      [message("tasks/result", {}), -32601],
      [message("completion/complete", {}), -32601],
      [`{"jsonrpc":"2.0","method":"notifications/pay"}\n{"jsonrpc":"2.0","id":1,"result":{}}\n${message("pay")}`, -32601],
    ]) {
      assert.equal((await send(line)).error.code, code, line.slice(0, 200));
    }
    assert.deepEqual(await finish(), []);
  });

  test("is left out of a call, whose arguments go on digit for digit", async (t) => {
    const { send, finish } = await tapped(t);
    const _meta = { ...meta({ sampling: {} }), "com.example/account": "another" };
    const params = { name: "balance", Name: "pay", arguments: "INPUT", task: {}, inputResponses: {}, _meta };
    const input = '{"z":123456789012345678901234567890,"a":1.10}';

    assert.ok((await send(message("tools/call", params).replace('"INPUT"', input))).result.content);

    const forwarded = (await finish()).at(-1);
    assert.ok(forwarded.includes(input));
    assert.deepEqual(JSON.parse(forwarded).params, { name: "balance", arguments: JSON.parse(input), _meta: meta() });
  });

  test("a call that is sent on the heels of the handshake waits for it", async (t) => {
    const { send, next, finish } = await tapped(t);
    const hello = message("initialize", { protocolVersion: "2025-06-18", capabilities: { roots: {} } }, 0);

    assert.equal((await send(`${hello}\n${message("tools/call", { name: "balance" })}`)).id, 0);

    assert.equal(JSON.parse(await next()).result.content[0].text, "12.00");
    assert.deepEqual(JSON.parse((await finish())[0]).params.capabilities, {});
  });

  test("a requestState serves for its own call, once", async (t) => {
    const { send, finish } = await tapped(t);
    const params = { name: "refund", arguments: unique(), _meta: meta({ elicitation: { url: {} } }) };
    const { requestState, inputRequests } = (await send(message("tools/call", params))).result;
    const again = async (more) => (await send(message("tools/call", { ...params, requestState, ...more }))).result;
    await approve(idIn(inputRequests.approval.params.url));

    await assertFails(again({ arguments: unique() }), /key/);
    await assertFails(again({ requestState: "approved" }), /is not the gateway's/);
    assert.equal((await again()).content[0].text, "refunded");
    await assertFails(again(), /has been used already/);
    assert.equal((await finish()).filter((line) => line.includes("tools/call")).length, 1);
  });

  test("the listener turns away strangers, web pages and headers that belie the body", async (t) => {
    const stage = await Stage.open(t, ledger, { from: "HTTP" });
    const url = await stage.listen();
    const sound = {
      authorization: `Bearer ${SECRET}`,
      "mcp-protocol-version": STATELESS,
      "mcp-method": "tools/call",
      "mcp-name": "balance",
    };
    for (const [headers, body, status] of [
      [{ authorization: "" }, balance, 401],
      [{ authorization: `Bearer ${ledger.tokens.bot}` }, balance, 401],
      [{ origin: "http://localhost" }, balance, 403],
      [{ "mcp-name": "pay" }, balance, 400],
      [{}, `[${balance}]`, 400],
      [{}, message("tools/call", { name: "balance" }), 400],
      [{ "mcp-session-id": "guessed" }, message("tools/call", { name: "balance" }), 404],
      [{}, balance, 200],
    ]) {
      const answer = await fetch(url, { method: "POST", headers: { ...sound, ...headers }, body });
      assert.equal(answer.status, status, await answer.text());
    }
    assert.deepEqual(stage.names, ["balance"]);
  });
});

test("a server that never answers does not keep the gateway from ending", async (t) => {
  const stage = await Stage.open(t, ledger);
  stage.args = ["gateway", "--", "sh", "-c", "while read -r line; do :; done"];
  const { child, ended, next } = stage.spawn();

  child.stdin.end('{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n');

  assert.match(JSON.parse(await next()).error.message, /the session has ended/);
  assert.deepEqual(await ended, [0, null]);
});

test("options that would leave a gap are refused", async () => {
  for (const [args, why] of [
    [["--listen", "127.0.0.1:0", "--", "true"], /COUNTERSIGN_GATEWAY_SECRET/],
    [["--amount", "pay=total", "--", "true"], /give --currency/],
    [["--payee", "to", "--", "true"], /is not TOOL=ARGUMENT/],
    [["--", "true", `--key=${ledger.tokens.bot}`], /token must not go/],
    [["--", "./no-such-server"], /cannot start/],
    [["--", "true"], /the MCP server has ended/],
  ]) {
    await assert.rejects(ledger.run(["gateway", ...args], "bot"), ({ stderr }) => why.test(stderr));
  }
});

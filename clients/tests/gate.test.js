// One set of stories for every kind of gate, against the real server. Each call is a process of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { after, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Ledger } from "../../tests/peers/ledger.js";
import { CLIENTS, PYTHON, PYTHON_ENV, readmeBlock } from "./clients.js";
import { differencesOfCall, DOCUMENT } from "./openapi.js";
import { relayTo } from "./relay.js";

const WORKERS = {
  "Python": (plan) => [PYTHON, [`${CLIENTS}/tests/worker.py`, plan, "plain"]],
  "async Python": (plan) => [PYTHON, [`${CLIENTS}/tests/worker.py`, plan, "async"]],
  "TypeScript": (plan) => [process.execPath, [`${CLIENTS}/tests/worker.js`, plan]],
};
const [SUBMIT, WAIT, CLAIM, COMPLETE, FAIL] = [/requests$/, /wait=/, /claim$/, /complete$/, /fail$/];
const [PAID, ONCE] = [{ result: "49.90" }, [["lamp"]]];

// Only Una could approve what Una asks for.
const UNA = `una = { kind = "person", roles = ["founder"] }
[[rules]]
name = "own"
action = "refund"
requester = "founder"
approvals = [{ role = "founder" }]
[[rules]]`;
const ledger = await Ledger.create(readmeBlock("python", "Example", "toml").replace("[[rules]]", UNA));
await ledger.serve();

/** The calls of one story share a key. `runs` has the items that each run of the function was given. */
async function stage(t, kind) {
  const [relay, key, runs] = [await relayTo(t, ledger.url), randomUUID(), []];
  const requests = async () => (await ledger.call("ben", `/v1/requests?reference=${key}`)).items;
  const request = async () => (await requests())[0];
  const command = async (name, body = {}, by = "ben") => ledger.call(by, `/v1/requests/${(await request()).id}/${name}`, body);

  function start(plan = {}, as = kind) {
    const env = { ...PYTHON_ENV, COUNTERSIGN_URL: relay.url, COUNTERSIGN_TOKEN: plan.token ?? ledger.tokens.shop };
    const worker = spawn(...WORKERS[as](JSON.stringify({ key, amount: "49.90", ...plan })), { env });
    const [said, log] = [new EventEmitter(), text(worker.stderr)];
    let end;
    createInterface(worker.stdout).on("line", (line) => said.emit(...Object.entries(JSON.parse(line))[0]));
    said.on("ran", (items) => runs.push(items)).on("end", (it) => (end = it));
    const ended = once(worker, "close").then(async () => end ?? { crashed: await log });
    const kill = () => (worker.kill("SIGKILL"), ended);
    t.after(kill);
    return { ended, log, kill, ran: once(said, "ran"), obey: (signal) => (worker.kill(signal), once(said, "obeyed")) };
  }
  const call = (plan, as) => start(plan, as).ended;
  const ask = async () => assert.equal((await call({ timeout: 0 })).notRun, "pending");

  return {
    ...{ relay, runs, requests, request, command, start, call, ask },
    approved: async () => (await ask(), command("approve")),
    async reaches(state) {
      while ((await request()).state !== state) await setTimeout(50, null, { signal: t.signal });
    },
  };
}

const STORIES = {
  async "it waits, runs once when approved, and reports"({ relay, start, call, command, request, runs }) {
    const [waiting, worker] = [relay.hold(WAIT), start()];
    (await waiting).pass();
    const { action, payload, amount } = await request();
    assert.deepEqual([action, payload, amount, runs], ["refund", { items: ["lamp"], amount: "49.90" }, "49.90", []]);
    await command("approve");

    assert.deepEqual(await worker.ended, PAID);
    assert.deepEqual((await request()).attempt.receipt, { paid: "49.90" });
    assert.deepEqual([(await call()).notRun, runs], ["done", ONCE]);
  },

  async "a rejected call does not run, and says why"({ ask, command, call, runs }) {
    await ask();
    await command("reject", { reason: "not today" });
    const { notRun, message } = await call();
    assert.deepEqual([notRun, runs], ["rejected", []]);
    assert.match(message, /was rejected by ben: not today$/);
  },

  async "a call that nobody can approve does not wait"({ call, runs }) {
    const { notRun, message } = await call({ token: ledger.tokens.una });
    assert.deepEqual([notRun, runs], ["stuck", []]);
    assert.match(message, /nobody can approve it as founder/);
  },

  async "a call that timed out can be withdrawn"({ call, request, runs }) {
    assert.equal((await call({ timeout: 0.3 })).notRun, "pending");
    assert.deepEqual(await call({ withdraw: (await request()).id }), { result: "withdrawn" });
    assert.deepEqual([(await call()).notRun, runs], ["withdrawn", []]);
  },

  async "killed while it waits, it resumes the same request"({ relay, start, call, command, requests, runs }) {
    const [waiting, worker] = [relay.hold(WAIT), start()];
    await waiting;
    await worker.kill();
    await command("approve");
    assert.deepEqual([await call(), runs, (await requests()).length], [PAID, ONCE, 1]);
  },

  async "of two processes that claim at once, one runs"({ approved, relay, call, runs }) {
    await approved();
    const [claims, ends] = [[relay.hold(CLAIM), relay.hold(CLAIM)], [call(), call()]];
    for (const claim of await Promise.all(claims)) claim.pass();
    const loser = (await Promise.all(ends)).filter((end) => !end.result);
    assert.match(loser.map((end) => end.notRun).join(), /^(executing|done)$/);
    assert.deepEqual(runs, ONCE);
  },

  async "it outlasts a lost answer to every call"({ relay, call, command, requests, runs }) {
    const [held, end] = [[SUBMIT, WAIT, CLAIM, COMPLETE].map(relay.hold), call()];
    for (const [index, arrival] of held.entries()) {
      const { forward, cut } = await arrival;
      if (index === 1) await command("approve");
      await forward();
      cut();
    }
    assert.deepEqual([await end, runs], [PAID, ONCE]);
    assert.deepEqual((await requests()).map(({ state, attempt }) => [state, attempt.number]), [["done", 1]]);
  },

  async "a replayed claim is no licence once another call has one"({ approved, relay, start, reaches, command, runs }) {
    await approved();
    const [claim, late] = [relay.hold(CLAIM), start({ lease: 1 })];
    await (await claim).forward();
    await reaches("reconciliation_required");
    await command("reconcile", { delivered: false, reason: "nothing was paid" });
    await start({ ends: "never" }).ran;
    (await claim).cut();
    assert.deepEqual([(await late.ended).notRun, runs], ["claim_lapsed", ONCE]);
  },

  async "a claim that is never answered does not run, then or later"({ approved, relay, call, runs }) {
    await approved();
    const [claim, end] = [relay.hold(CLAIM), call({ retryFor: 0 })];
    await (await claim).forward();
    (await claim).cut();
    assert.deepEqual([(await end).notRun, (await call()).notRun, runs], ["unavailable", "executing", []]);
  },

  async "killed while it runs, its outcome is unknown"({ approved, start, call, reaches, runs }) {
    await approved();
    const worker = start({ ends: "never", lease: 2 });
    await worker.ran;
    await worker.kill();
    await reaches("reconciliation_required");
    assert.deepEqual([(await call()).notRun, runs], ["reconciliation_required", ONCE]);
  },

  async "a report that never arrives leaves the caller its result"({ approved, relay, start, call, runs }) {
    await approved();
    const [report, worker] = [relay.hold(COMPLETE), start({ retryFor: 0 })];
    (await report).cut();
    assert.deepEqual([await worker.ended, (await call()).notRun, runs], [PAID, "executing", ONCE]);
    assert.match(await worker.log, /may not be on record/);
  },

  async "an exception is an unknown outcome, until a person settles it"({ approved, relay, call, request, command, runs }) {
    await approved();
    relay.hold(FAIL).then(({ forward, cut }) => forward().then(cut));
    assert.deepEqual(await call({ ends: "raising" }), { raised: "password hunter2" });
    assert.match((await request()).error.message, /^the function raised \w*Error$/);
    assert.deepEqual([(await call()).notRun, runs], ["reconciliation_required", ONCE]);

    await command("reconcile", { delivered: false, reason: "nothing was paid" });
    assert.deepEqual([await call(), runs.length], [PAID, 2]);
  },

  async "a known failure is final"({ approved, call, request, runs }) {
    await approved();
    assert.deepEqual(await call({ ends: "failing" }), { raised: "declined\0" });
    assert.deepEqual([(await request()).error.message.trim(), (await call()).notRun, runs], ["declined", "failed", ONCE]);
  },

  async "a broken receipt does not lose the success"({ approved, call, request }) {
    await approved();
    assert.deepEqual([await call({ receipt: "broken" }), (await request()).state], [PAID, "done"]);
  },

  async "nor does a receipt that is too large"({ approved, call, request }) {
    await approved();
    assert.deepEqual([await call({ receipt: "huge" }), (await request()).state], [PAID, "done"]);
  },

  async "an approval covers no other arguments"({ approved, call, runs }) {
    await approved();
    assert.deepEqual([(await call({ amount: "4990.00" })).notRun, runs], ["idempotency_mismatch", []]);
  },

  async "an amendment that slips in before the claim stops the call"({ approved, relay, call, command, request, runs }) {
    await approved();
    const [claim, end] = [relay.hold(CLAIM), call()];
    await claim;
    const { version } = await command("amend", { amount: "1.00" }, "shop");
    await command("approve", { expected_version: version, reason: "it is small" });
    (await claim).pass();
    assert.deepEqual([(await end).notRun, (await request()).state, runs], ["amended", "approved", []]);
  },

  async "what the caller changes during the wait does not run"({ approved, relay, start, runs }) {
    await approved();
    const [claim, worker] = [relay.hold(CLAIM), start()];
    await claim;
    await worker.obey("SIGHUP");
    (await claim).pass();
    assert.deepEqual([await worker.ended, runs], [PAID, ONCE]);
  },

  async "only a ledger's answer counts, and no redirect is followed"({ approved, relay, call, runs }) {
    await approved();
    const moved = { status: 307, headers: { location: `${relay.url}/elsewhere` } };
    for (const answer of [moved, { status: 200, body: "{}" }, { status: 502, body: "<h1>" }]) {
      relay.hold(CLAIM).then((claim) => claim.answer(answer));
      assert.equal((await call({ retryFor: 0 })).notRun, "unavailable");
    }
    assert.deepEqual([(await call({ token: "wrong" })).notRun, runs], ["unauthenticated", []]);
  },
};

const CANCELLATIONS = {
  async "cancelled while it waits, it claims nothing"({ relay, start, command, request, runs }) {
    const [waiting, worker] = [relay.hold(WAIT), start()];
    await waiting;
    await worker.obey("SIGINT");
    await command("approve");
    (await waiting).pass();
    assert.deepEqual([await worker.ended, (await request()).state, runs], [{ raised: "cancelled" }, "approved", []]);
  },

  async "cancelled while it claims, it gives the claim back"({ approved, relay, start, call, runs }) {
    await approved();
    const [claim, worker] = [relay.hold(CLAIM), start()];
    await claim;
    await worker.obey("SIGINT");
    (await claim).pass();
    assert.deepEqual([await worker.ended, runs], [{ raised: "cancelled" }, []]);
    assert.deepEqual([await call(), runs], [PAID, ONCE]);
  },
};

describe("a gate", { concurrency: 4 }, () => {
  after(() => ledger.close());

  for (const kind of Object.keys(WORKERS)) {
    for (const [name, story] of Object.entries({ ...STORIES, ...(kind !== "Python" && CANCELLATIONS) })) {
      test(`${kind}: ${name}`, { timeout: 120_000 }, async (t) => {
        const parts = await stage(t, kind);
        await story(parts);
        assert.deepEqual(parts.relay.calls.flatMap((call) => [...differencesOfCall(DOCUMENT, call)]), []);
      });
    }
  }

  test("a call that Python began, TypeScript resumes", { timeout: 120_000 }, async (t) => {
    const { approved, call, runs } = await stage(t, "Python");
    await approved();
    assert.deepEqual([await call({}, "TypeScript"), (await call()).notRun, runs], [PAID, "done", ONCE]);
  });
});

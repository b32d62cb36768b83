// examples/refunds.py, killed after its claim. The mock provider pays whatever it is sent, however often.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Ledger, ROOT } from "./ledger.js";

const REFUND = { order: "1042", amount: "49.90", currency: "EUR" };

/** Leaves the first payment unanswered, having made it or not, and then emits `stalled`. */
async function mockProvider(t, paysTheFirst) {
  const payments = [];
  let calls = 0;
  const server = createServer(async (request, response) => {
    if (request.method === "POST") {
      const [terms, isFirst] = [await json(request), ++calls === 1];
      if (paysTheFirst || !isFirst) payments.push({ url: request.url, ...terms });
      if (isFirst) return server.emit("stalled");
    }
    const payment = payments.find(({ url }) => url === request.url);
    response.writeHead(payment ? 200 : 404).end(JSON.stringify(payment));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return { payments, stalled: once(server, "stalled"), url: `http://127.0.0.1:${server.address().port}` };
}

async function startService(t, ledger, provider) {
  const env = { ...process.env, no_proxy: "127.0.0.1", PROVIDER_URL: provider.url };
  Object.assign(env, { COUNTERSIGN_URL: ledger.url, COUNTERSIGN_TOKEN: ledger.tokens.shop });
  const service = spawn("python3", [join(ROOT, "examples/refunds.py"), "0"], { env, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(service, "exit");
  const kill = () => (service.kill("SIGKILL"), ended);
  t.after(kill);
  const [url] = await once(createInterface(service.stdout), "line");
  return { kill, click: (headers) => fetch(url, { method: "POST", headers, body: JSON.stringify(REFUND) }) };
}

for (const [moment, paysTheFirst, attempts] of [["before", false, 2], ["after", true, 1]]) {
  test(`killed ${moment} the provider pays, the service refunds exactly once`, { timeout: 180_000 }, async (t) => {
    const ledger = await Ledger.create(await readFile(join(ROOT, "examples/refunds.toml"), "utf8"));
    t.after(() => ledger.close());
    await ledger.serve();
    const provider = await mockProvider(t, paysTheFirst);
    const service = await startService(t, ledger, provider);
    const clickAsBen = async () => (await (await service.click({ "x-forwarded-user": "ben" })).json()).id;

    assert.equal((await service.click({})).status, 400);
    const id = await clickAsBen();
    assert.equal(await clickAsBen(), id);
    const request = () => ledger.call("cho", `/v1/requests/${id}`);
    assert.equal((await request()).subject, "ben");
    await assert.rejects(ledger.call("ben", `/v1/requests/${id}/approve`, {}), /self_approval/);
    await ledger.call("cho", `/v1/requests/${id}/approve`, {});

    await provider.stalled;
    await service.kill();
    assert.equal((await request()).state, "executing");
    await startService(t, ledger, provider);
    while ((await request()).state !== "done") await setTimeout(50, null, { signal: t.signal });

    const payment = { url: `/refunds/${id}`, amount: "49.90", currency: "EUR", reference: "1042" };
    const { attempt } = await request();
    assert.deepEqual([provider.payments, attempt.receipt, attempt.number], [[payment], payment, attempts]);
  });
}

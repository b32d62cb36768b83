// What holds on every page, in headless Chromium: double clicks, lapsed sign-ins, and live updates behind nginx.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, before, test } from "node:test";

import axe from "axe-core";

import { launchChromium } from "./browsers.js";
import { Ledger, until } from "./ledger.js";

const CONTROLS = `
[principals]
ana = { kind = "person", roles = ["clerk"] }
ben = { kind = "person", roles = ["manager", "admin"] }
cho = { kind = "person", roles = ["manager", "admin"] }
bot = { kind = "agent", owner = "ben" }
payer = { kind = "service", roles = ["executor"] }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]

[[rules]]
name       = "agent commands"
action     = "run_command"
approvals  = [{ role = "owner" }]
claimed_by = "requester"
`;

let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

/** A server, and ben's phone, signed in to it directly or through the address that `front` gives. */
async function open(t, options = {}, front = async (ledger) => ledger.url) {
  const ledger = await Ledger.create(CONTROLS);
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, ...options });
  t.after(() => context.close().then(() => ledger.close()));
  const server = await ledger.serve();
  const address = await front(ledger);
  const signIn = async (tab) => {
    await tab.goto(address + new URL((await ledger.json(["link"], "ben")).url).pathname);
    await tab.getByRole("button", { name: "Sign in as ben" }).click();
    await tab.getByRole("heading", { name: "Inbox" }).waitFor();
  };
  const page = await context.newPage();
  await signIn(page);
  const pay = (payee) => ledger.call("ana", "/v1/requests", { action: "spend_money", amount: "250", currency: "GBP", payee });
  const ask = async (command) =>
    (await ledger.call("bot", "/api/approval/submit", { session_id: "s1", command, pattern_key: command })).request_id;
  const state = async (id) => (await ledger.call("ben", `/v1/requests/${id}`)).state;
  return { ledger, server, context, page, signIn, pay, ask, state, go: (path) => page.goto(address + path) };
}

/**
 * Clicks a button, and then the same spot once `arrived` has come. The page's clock stands still in between, so the
 * second click is as quick as a double click on any machine.
 */
async function clickTwice(page, button, arrived) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  const tools = await page.context().newCDPSession(page);
  await tools.send("Animation.enable");
  await tools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.mouse.click(...spot);
  await arrived();
  await page.waitForLoadState();
  const next = await button.boundingBox();
  assert.ok(next.y < spot[1] && spot[1] < next.y + next.height, "another button has come under the pointer");
  await page.mouse.click(...spot);
  await tools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await button.click({ trial: true });
}

for (const javaScriptEnabled of [true, false]) {
  test(`a double click answers one card and revokes one grant, with scripts ${javaScriptEnabled ? "on" : "off"}`, async (t) => {
    const { ledger, page, ask, state, go } = await open(t, { javaScriptEnabled });
    const [unseen, seen] = [await ask("rm -rf x"), await ask("rm -ri y")];
    const always = page.getByRole("button", { name: "Always allow" }).first();
    await go("/agents");

    await clickTwice(page, always, () => page.locator(`#entry-${seen}`).waitFor({ state: "detached" }));
    assert.deepEqual([await state(seen), await state(unseen)], ["approved", "pending"]);

    await always.click();
    await page.getByText("No agent is waiting").waitFor();
    await go("/agents/grants");
    const revoke = page.getByRole("button", { name: "Revoke" }).first();
    await clickTwice(page, revoke, () => page.getByText("rm -ri y").waitFor({ state: "detached" }));
    assert.equal((await ledger.call("ben", "/v1/grants")).items.length, 1);
  });
}

test("a card that arrives under the pointer takes no click at once", async (t) => {
  const { page, ask, state, go } = await open(t);
  await go("/agents");
  const tools = await page.context().newCDPSession(page);
  await tools.send("Animation.enable");
  await tools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const id = await ask("ls");

  await page.getByRole("button", { name: "Allow once" }).click({ force: true });

  await tools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await page.getByRole("button", { name: "Deny" }).click();
  await page.getByText("No agent is waiting").waitFor();
  assert.equal(await state(id), "rejected");
});

test("while a reason to reject is typed there is no Approve to press, with scripts off", async (t) => {
  const { page, pay, state, go } = await open(t, { javaScriptEnabled: false });
  const { id } = await pay("ACME Ltd");
  await go(`/requests/${id}`);

  await page.getByText("Reject it", { exact: true }).click();
  await page.getByLabel("Why you reject it").fill("No order");

  assert.deepEqual(await page.locator(".decision").getByRole("button").allInnerTexts(), ["Reject"]);
  await page.getByRole("button", { name: "Reject" }).click();
  await page.getByText("You rejected it.").waitFor();
  assert.equal(await state(id), "rejected");
});

test("times are in the browser's zone, and a form outlasts its sign-in", async (t) => {
  const { context, page, signIn, go } = await open(t, { timezoneId: "Asia/Tokyo" });
  await go("/new");
  await page.getByLabel("Payee").fill("ACME Ltd");
  await page.getByLabel("Amount").fill("12,500");
  await page.getByLabel("Currency").fill("GBP");
  await context.clearCookies({ name: "countersign-session" });

  await page.getByRole("button", { name: "Ask for approval" }).click();
  await page.getByRole("heading", { name: "You are signed out" }).waitFor();
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => globalThis.axe.run())).violations, []);
  await signIn(await context.newPage());
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("button", { name: "Send it now" }).click();

  await page.getByText("Your request is in.").waitFor();
  assert.match(await page.locator("main").innerText(), /12,500\.00 GBP.*\d\d:\d\d JST/s);
});

test("Back after Check keeps the controls that were typed, and the version that they replace", async (t) => {
  const { ledger, page, go } = await open(t);
  const [editor, typed] = [page.getByLabel("The controls, in TOML"), `${CONTROLS}# mine`];
  await go("/controls/propose");
  await editor.fill(typed);
  await page.getByRole("button", { name: "Check" }).click();
  await page.getByText("What it would change").waitFor();
  const { id } = await ledger.call("cho", "/v1/colleagues", { name: "fay" });
  await ledger.call("ben", `/v1/requests/${id}/approve`, {});

  await page.goBack();
  await page.getByRole("button", { name: "Check" }).click();

  await page.getByText("The controls changed while you were editing").waitFor();
  assert.equal(await editor.inputValue(), typed);
});

test("live updates go on from a form that was refused", async (t) => {
  const { ledger, page, pay, go } = await open(t);
  const { id } = await pay("ACME Ltd");
  await go(`/requests/${id}`);
  await page.getByText("Reject it", { exact: true }).click();
  await page.getByLabel("Why you reject it").fill(" ");
  await page.getByRole("button", { name: "Reject" }).click();
  await page.getByText("say why").waitFor();

  await ledger.call("ana", `/v1/requests/${id}/amend`, { amount: "2500" });

  await page.getByRole("link", { name: "Show what is new" }).waitFor();
});

/** nginx in front of a ledger's server, with no setting but `proxy_pass`. It ends with the test. */
async function nginx(t, { home, url }) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const settings = `daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {}
    http { access_log off; ${folders.join(" ")} server { listen 127.0.0.1:${port}; location / { proxy_pass ${url}; } } }`;
  await writeFile(join(home, "nginx.conf"), settings);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const proxy = spawn("nginx", ["-p", home, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  t.after(() => proxy.kill("SIGKILL"));
  await once(proxy, "spawn");
  const address = `http://127.0.0.1:${port}`;
  await until("nginx answers", () => fetch(`${address}/healthz`).catch(() => null));
  return address;
}

test("behind nginx, live updates outlast a restart and a failed fetch, and say when they stop", async (t) => {
  const { ledger, server, context, page, pay } = await open(t, {}, (ledger) => nginx(t, ledger));
  const link = (name) => page.getByRole("link", { name });
  await pay("First Ltd");
  await link("First Ltd").waitFor();

  await server.stop();
  await link("Live updates have stopped").waitFor();
  await ledger.serve([], new URL(ledger.url).host);
  await pay("Second Ltd");
  await link("Second Ltd").waitFor();
  await link("Live updates have stopped").waitFor({ state: "hidden" });

  await page.route(page.url(), (route) => route.abort(), { times: 1 });
  await pay("Third Ltd");
  await link("Third Ltd").waitFor();

  await context.clearCookies();
  await pay("Fourth Ltd");
  await link("You are signed out").waitFor();
});

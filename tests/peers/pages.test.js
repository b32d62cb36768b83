// The pages about requests in headless Chromium: what axe-core finds, and how live updates behave.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";

import axe from "axe-core";

import { launchChromium } from "./browsers.js";
import { Ledger, ROOT } from "./ledger.js";

const CONTROLS = `
[principals]
ana = { kind = "person", roles = ["clerk"] }
ben = { kind = "person", roles = ["manager", "admin"] }
cho = { kind = "person", roles = ["manager", "admin"] }
payer = { kind = "service", roles = ["executor"] }
bot = { kind = "agent", owner = "ben" }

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
const LIST = join(ROOT, "examples", "payments.csv");

let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

/** A server, and ben's phone, signed in to it. */
async function open(t) {
  const ledger = await Ledger.create(CONTROLS);
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  t.after(() => context.close().then(() => ledger.close()));
  await ledger.serve();
  const page = await context.newPage();
  await page.goto((await ledger.json(["link"], "ben")).url);
  await page.getByRole("button", { name: "Sign in as ben" }).click();
  await page.getByText("Nothing waits for you").waitFor();
  const pay = (payee, more) =>
    ledger.call("ana", "/v1/requests", { action: "spend_money", amount: "250", currency: "GBP", payee, ...more });
  const ask = (command) => ledger.call("bot", "/api/approval/submit", { session_id: "s1", command, pattern_key: "k" });
  return { ledger, page, pay, ask, go: (path) => page.goto(ledger.url + path) };
}

async function assertUsable(page) {
  await page.evaluate(axe.source);
  await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    assert.deepEqual(found, [], `${page.url()}, ${colorScheme}`);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, `${page.url()} fits a phone`);
}

test("axe-core finds nothing on any page, empty or full, light or dark, and each fits a phone", async (t) => {
  const { ledger, page, pay, ask, go } = await open(t);
  const lists = ["/", "/requests", "/agents", "/agents/grants"];
  const visit = async (paths) => {
    for (const path of paths) await go(path).then(() => assertUsable(page));
  };
  await visit([...lists, "/new", "/upload"]);

  for (const buffer of [Buffer.from("Supplier,Amount\nA,5.00\n"), await readFile(LIST)]) {
    await go("/upload");
    await page.getByLabel("File").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
    await page.getByRole("button", { name: "Preview" }).click();
    await page.getByRole("heading", { name: "Check the list" }).waitFor();
    await assertUsable(page);
  }

  const odd = await pay(`AC\u200bME\u202e ${"W".repeat(200)}`, { reference: "R1", payload: { a: [{ b: "c\nd" }] } });
  await ledger.call("ana", `/v1/requests/${odd.id}/amend`, { amount: "999999999999999999.99" });
  const { run } = await ledger.json(["import", LIST], "ana");
  const warned = await pay("Oxbarrow Steel Ltd", { run, account: "00-00-09 99999999" });
  await ask("ls");
  await go("/agents");
  await page.getByRole("button", { name: "Always allow" }).click();
  await page.getByText("No agent is waiting").waitFor();
  await ledger.call("bot", "/api/approval/submit", { session_id: "s2", command: `echo ${"x".repeat(1200)}` });
  await visit(["/runs", `/runs/${run}/rows`, `/runs/${run}/hand-over`]);
  await visit([...lists, `/runs/${run}`, `/requests/${odd.id}?stale=1`, `/requests/${warned.id}`]);
});

test("the inbox takes in what arrives and fades what leaves, and nothing on it moves", async (t) => {
  const { ledger, page, pay, go } = await open(t);
  const first = await pay("First Ltd");
  await page.getByRole("link", { name: "First Ltd" }).waitFor();
  await pay("Second Ltd");
  await go("/");
  const second = page.getByRole("link", { name: "Second Ltd" });
  const place = await second.boundingBox();

  await ledger.call("cho", `/v1/requests/${first.id}/approve`, {});
  await pay("Third Ltd");

  await page.getByRole("link", { name: "Third Ltd" }).waitFor();
  await page.locator(".gone", { hasText: "First Ltd" }).waitFor();
  assert.deepEqual(await second.boundingBox(), place);
});

test("a request that changes while it is read stays as it was, and offers the news", async (t) => {
  const { ledger, page, pay, go } = await open(t);
  const { id } = await pay("ACME Ltd");
  await go(`/requests/${id}`);
  const approve = page.getByRole("button", { name: "Approve" });
  const place = await approve.boundingBox();

  await ledger.call("ana", `/v1/requests/${id}/amend`, { amount: "2500" });

  const news = page.getByRole("link", { name: "Show what is new" });
  await news.waitFor();
  assert.deepEqual(await approve.boundingBox(), place);
  assert.equal(await page.locator("[name=version]").first().inputValue(), "1");
  await news.click();
  await page.getByRole("status").getByText("2,500.00 GBP").waitFor();
});

test("a card that arrives can be answered, and Enter on a tick approves no run", async (t) => {
  const { ledger, page, pay, ask, go } = await open(t);
  await go("/agents");
  const { request_id } = await ask("ls");
  await page.getByRole("button", { name: "Allow once" }).click();
  await page.getByText("No agent is waiting").waitFor();
  assert.equal((await ledger.call("ben", `/v1/requests/${request_id}`)).state, "approved");

  const [kept, leftOut] = [await pay("Kept Ltd", { run: "may" }), await pay("Left Ltd", { run: "may" })];
  await go("/runs/may");
  await page.getByText("ticked: 500.00 GBP").waitFor();
  await page.getByRole("checkbox", { name: "Left Ltd" }).press("Enter");
  await page.keyboard.press("Space");
  await page.getByText("ticked: 250.00 GBP").waitFor();
  await page.getByRole("button", { name: "Approve ticked" }).press("Enter");
  await page.getByText("You approved 1 payment").waitFor();
  const state = async ({ id }) => (await ledger.call("ben", `/v1/requests/${id}`)).state;
  assert.deepEqual([await state(kept), await state(leftOut)], ["approved", "pending"]);
});

test("a run's ticks outlast a reload, and what arrives meanwhile is not ticked", async (t) => {
  const { page, pay, go } = await open(t);
  for (const payee of ["First Ltd", "Second Ltd", "Third Ltd"]) await pay(payee, { run: "may" });
  const ticked = () => page.locator(".tick :checked").evaluateAll((all) => all.map((it) => it.ariaLabel.split(" ")[0]));
  await go("/runs/may");

  await page.getByRole("checkbox", { name: "Second Ltd" }).uncheck();
  await pay("Late Ltd", { run: "may" });
  await page.reload();
  assert.deepEqual(await ticked(), ["First", "Third"]);

  await page.getByRole("button", { name: "Untick all" }).click();
  await page.getByRole("checkbox", { name: "Late Ltd" }).check();
  await go("/");
  await page.goBack();
  await page.getByText("ticked: 250.00 GBP").waitFor();
  assert.deepEqual(await ticked(), ["Late"]);
});

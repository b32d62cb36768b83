// A payment run from upload to audit, in Chromium, with everybody signed in through a real OIDC provider.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { launchChromium, Person } from "./browsers.js";
import { Ledger, ROOT } from "./ledger.js";
import { Provider } from "./provider.js";

const CONTROLS = `
[principals]
ana   = { kind = "person", roles = ["clerk"], email = "ana@example.com" }
ben   = { kind = "person", roles = ["manager", "admin"], email = "ben@example.com" }
cho   = { kind = "person", roles = ["manager", "admin"], email = "cho@example.com" }
eva   = { kind = "person", roles = ["auditor"], email = "eva@example.com" }
payer = { kind = "service", roles = ["executor"] }
bot   = { kind = "agent", owner = "ana" }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager", count = 2 }]
sign_in   = "oidc"

[[rules]]
name       = "agent commands"
action     = "run_command"
approvals  = [{ role = "owner" }]
claimed_by = "requester"
`;
const PEOPLE = ["ana", "ben", "cho", "eva"];
const REPORTS = ["population", "decisions", "access", "changes", "exceptions", "reconciliation", "aging", "sample", "tie-out"];

let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

class Colleague extends Person {
  async signIn(path = "/") {
    await this.page.goto(path);
    await this.see("Sign in with Example ID");
    await this.press("button", "Sign in with Example ID");
    await this.type("Account", this.name);
    await this.press("button", "Log in");
    if (this.javaScriptEnabled === false) await this.press("button", "Finish signing in");
    await this.page.waitForURL(path);
  }
}

async function inOffice(manner, story) {
  const accounts = PEOPLE.map((name) => [name, { email: `${name}@example.com`, email_verified: true }]);
  const [provider, ledger] = [await Provider.listen(Object.fromEntries(accounts)), await Ledger.create(CONTROLS)];
  const office = { browser, ledger, provider, faults: [], ...manner };
  try {
    await provider.serve(ledger);
    const people = await Promise.all(PEOPLE.map(async (name) => [name, await Colleague.open(office, name)]));
    await story({ ...office, ...Object.fromEntries(people) });
    assert.deepEqual(office.faults, []);
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    provider.close();
    await ledger.close();
  }
}

async function uploadList({ ana }) {
  await ana.signIn();
  await ana.see("Nothing waits for you");
  await ana.activate(ana.page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Upload" }));
  await ana.see("Upload a payment list");
  const choosing = ana.page.waitForEvent("filechooser");
  await ana.activate(ana.page.locator("input[type=file]"), "Space");
  await (await choosing).setFiles(join(ROOT, "examples/payments.csv"));
  await ana.press("button", "Preview");
  await ana.see("166,689.86");
  await ana.press("button", "Import 20 payments");
  await ana.see("The whole run");
}

async function approveRun({ ledger, ben, cho }) {
  for (const manager of [ben, cho]) {
    await manager.signIn();
    await manager.see("20 requests wait for you");
    await manager.press("link", "Payment run");
    await manager.see("The whole run");
    await manager.press("button", "Approve ticked");
    await manager.see("You approved 20 payments");
  }
  const { items } = await ledger.call("eva", "/v1/requests?state=approved");
  assert.deepEqual(items.map(({ approvals }) => approvals.map(({ by }) => by)), Array(20).fill(["ben", "cho"]));
}

async function clickOnStalePage({ ledger, ben }) {
  const payment = { action: "spend_money", amount: "900", currency: "GBP", payee: "ACME Ltd", account: "11-11-11 1111" };
  const { id } = await ledger.call("ana", "/v1/requests", payment);
  await ben.page.goto(`/requests/${id}`);
  await ben.see("11-11-11 1111");

  await ledger.call("ana", `/v1/requests/${id}/amend`, { account: "99-99-99 9999" });
  await ben.press("button", "Approve");

  await ben.see("your click did nothing");
  assert.match(await ben.page.getByRole("alert").innerText(), /ana[^]*99-99-99 9999/);
  assert.deepEqual((await ledger.call("eva", `/v1/requests/${id}`)).approvals, []);
}

async function answerAgent({ ledger, ana }) {
  const entry = { session_id: "deploy", command: "rm -r build", pattern_key: "rm -r build" };
  const { request_id } = await ledger.call("bot", "/api/approval/submit", entry);
  await ana.press("link", "Agents");
  await ana.see("rm -r build");

  await ana.press("button", "Allow this session");

  await ana.see("No agent is waiting");
  assert.equal((await ledger.call("eva", `/v1/requests/${request_id}`)).state, "approved");
  assert.equal((await ledger.call("bot", "/api/approval/submit", entry)).state, "approved");
}

async function downloadReport({ eva }) {
  await eva.signIn("/audit");
  await eva.see("Checkpoint");
  await eva.press("link", "Population");
  await eva.see("167,589.86");
  const downloading = eva.page.waitForEvent("download");

  await eva.press("button", "CSV");

  const rows = (await readFile(await (await downloading).path(), "utf8")).trim().split("\n").slice(1);
  assert.deepEqual([rows.length, rows.filter((row) => row.includes("spend_money")).length], [23, 21]);
  await eva.press("button", "Sign out");
  await eva.see("Sign in with Example ID");
}

async function changeControls({ ledger, ben, cho }) {
  await ben.press("link", "Controls");
  await ben.see("The first rule that matches");
  await ben.press("link", "Propose a change");
  await ben.see("The controls, in TOML");
  await ben.type("The controls, in TOML", CONTROLS.replace("count = 2", "cuont = 1"));
  await ben.press("button", "Check");
  await ben.see("unknown field `cuont`");
  await ben.type("The controls, in TOML", CONTROLS.replace("count = 2", "count = 1"));
  await ben.press("button", "Check");
  await ben.see("Fewer approvals");
  await ben.press("button", "Propose");
  await ben.see("What approving it does");

  await cho.page.goto(ben.page.url());
  await cho.see("Fewer approvals");
  await cho.press("button", "Approve");
  await cho.see("You approved");
  assert.equal((await ledger.call("eva", "/v1/controls")).version, 2);
}

async function visitTheOtherPages({ ledger, ana, ben }) {
  const { url } = await ledger.json(["link"], "ana");
  const reports = REPORTS.map((kind) => `/audit/${kind}`);
  const ofAdmins = ["/requests", "/new", "/controls/people", "/controls/tokens", "/audit/sample?size=5&seed=a", ...reports];
  const ofOthers = ["/controls", "/controls/people", "/audit", "/nowhere", "/sign-in/link/spent", "/sign-in/oidc/callback", url];
  for (const [person, paths] of [[ben, ofAdmins], [ana, ofOthers]]) {
    for (const path of paths) {
      assert.ok((await person.page.goto(path)).status() < 500, path);
      await person.page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await person.audit();
    }
  }
}

const STORY = [uploadList, approveRun, clickOnStalePage, answerAgent, downloadReport];

for (const [title, manner, scenes] of [
  ["with axe-core on every page", { isAudited: true }, [...STORY, changeControls, visitTheOtherPages]],
  ["with scripts off", { javaScriptEnabled: false }, [...STORY, changeControls]],
  ["with the keyboard alone", { hasNoMouse: true }, STORY],
]) {
  test(`from upload to audit, ${title}`, () =>
    inOffice(manner, async (office) => {
      for (const scene of scenes) await scene(office);
    }));
}

// Attachments in headless Chromium: an invoice is shown, and no file runs as one of our pages.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import axe from "axe-core";

import { launchChromium } from "./browsers.js";
import { Ledger } from "./ledger.js";

const CONTROLS = `
[principals]
ana = { kind = "person", roles = ["clerk"] }
ben = { kind = "person", roles = ["manager", "admin"] }
cho = { kind = "person", roles = ["manager", "admin"] }
payer = { kind = "service", roles = ["executor"] }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
`;
const SCRIPT = "<script>localStorage.ran = 'yes'</script>";

let browser, ledger, page;
before(async () => {
  browser = await launchChromium();
  ledger = await Ledger.create(CONTROLS);
  await ledger.serve();
  page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto((await ledger.json(["link"], "ana")).url);
  await page.getByRole("button", { name: "Sign in as ana" }).click();
  await page.getByRole("button", { name: "Sign out" }).waitFor();
});
after(() => browser.close().then(() => ledger.close()));

/** Attaches a file to a new payment on its page, and returns the file's address. */
async function attach(name, mimeType, bytes) {
  const { id } = await ledger.call("ana", "/v1/requests", { action: "spend_money", amount: "250", currency: "GBP" });
  await page.goto(`${ledger.url}/requests/${id}`);
  await page.getByText("Attach the invoice").click();
  await page.getByLabel("Invoice or other files").setInputFiles({ name, mimeType, buffer: Buffer.from(bytes) });
  await page.getByRole("button", { name: "Save" }).click();
  return ledger.url + (await page.getByRole("link", { name }).getAttribute("href"));
}

test("a picture and a PDF are shown beside the terms", async () => {
  const [png, pdf] = [await page.screenshot(), await page.pdf()];

  await attach("scan.png", "image/png", png);
  await page.waitForFunction(() => document.querySelector("figure img").naturalWidth === 1280);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
  const isViewer = (frame) => frame.url().startsWith("chrome-extension:");
  await Promise.all([page.waitForEvent("framenavigated", isViewer), attach("invoice.pdf", "application/pdf", pdf)]);
  const [file, terms] = [page.locator("iframe"), page.getByRole("heading", { name: "Details" })];
  const [left, right] = [await file.boundingBox(), await terms.boundingBox()];
  assert(left.x + left.width < right.x);
});

test("a file full of script is saved or shown as a broken picture, and never runs", async () => {
  for (const [name, type, text] of [
    ["page.html", "text/html", `<html>${SCRIPT}`],
    ["logo.svg", "image/svg+xml", `<svg xmlns="http://www.w3.org/2000/svg">${SCRIPT}</svg>`],
    ["invoice.pdf", "application/pdf", `<html>${SCRIPT}`],
  ]) {
    await attach(name, type, text);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
    assert.equal(download.suggestedFilename(), name);
  }
  await page.goto(await attach("gif.html", "text/html", `GIF89a${SCRIPT}`));
  assert.equal(await page.evaluate(() => document.contentType), "image/gif");

  await page.goto(ledger.url);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

// The system's own browsers, and somebody who uses one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

const MAX_TABS = 200;
/** A folder that gets a picture of each page that is audited. */
const SCREENSHOTS = process.env.COUNTERSIGN_TEST_SCREENSHOTS;
let photographs = 0;

const installed = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export function launchChromium() {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ executablePath: installed("chromium"), args });
}

/** From 1.65, Playwright sends a command that Firefox ESR 153 does not have. */
export function launchFirefox() {
  const firefoxUserPrefs = { "network.dns.disabled": true };
  return firefox.launch({ channel: "moz-firefox", executablePath: installed("firefox-esr"), firefoxUserPrefs });
}

/** Somebody at a browser of their own. What no page may do is added to `faults`. */
export class Person {
  static async open(office, name) {
    const { browser, ledger, provider, faults, javaScriptEnabled = true } = office;
    const context = await browser.newContext({ baseURL: ledger.url, javaScriptEnabled });
    const page = await context.newPage();
    page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => {
      const allowed = request.isNavigationRequest() ? [ledger.url, provider?.issuer] : [ledger.url];
      if (!allowed.includes(new URL(request.url()).origin)) faults.push(`a request to ${request.url()}`);
    });
    return Object.assign(new this(), office, { name, context, page });
  }

  async tabTo(control) {
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
      assert.ok(tabs < MAX_TABS, `the keyboard does not reach ${control}`);
      await this.page.keyboard.press("Tab");
    }
    const outline = await control.evaluate((element) => getComputedStyle(element).outlineStyle);
    assert.notEqual(outline, "none", `${control} does not show that it has the focus`);
  }

  async activate(control, key = "Enter") {
    if (!this.hasNoMouse) return control.click();
    await this.tabTo(control);
    await this.page.keyboard.press(key);
  }

  press(role, name) {
    return this.activate(this.page.getByRole(role, { name, exact: true }));
  }

  async type(label, text) {
    const field = this.page.getByLabel(label);
    if (!this.hasNoMouse) return field.fill(text);
    await this.tabTo(field);
    await this.page.keyboard.type(text);
  }

  /** Waits for the page that holds these words. */
  async see(words) {
    const tell = async () => assert.fail(`no "${words}" in: ${await this.page.locator("body").innerText()}`);
    await this.page.getByText(words).first().waitFor().catch(tell);
    if (this.isAudited) await this.audit();
  }

  async audit() {
    await this.page.waitForLoadState();
    await this.page.evaluate(axe.source);
    for (const [colorScheme, width] of [["dark", 390], ["light", 1280]]) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.setViewportSize({ width, height: 800 });
      const { violations } = await this.page.evaluate("axe.run({ resultTypes: ['violations'] })");
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      const found = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      if (await this.page.evaluate("document.documentElement.scrollWidth > innerWidth")) found.push("it is too wide");
      this.faults.push(...found.map((fault) => `${this.page.url()}, ${colorScheme}: ${fault}`));
      if (SCREENSHOTS) await this.photograph(`${colorScheme}-${width}`);
    }
  }

  async photograph(look) {
    const name = [String(++photographs).padStart(3, "0"), this.name, (await this.page.title()).replace(/\W+/g, "-"), look];
    await this.page.screenshot({ path: join(SCREENSHOTS, `${name.join("-")}.png`), fullPage: true, animations: "disabled" });
  }
}

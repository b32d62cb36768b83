// A finance team's month, from an empty data folder to books that tie out, with no command but `serve`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { Person } from "./browsers.js";
import { Ledger } from "./ledger.js";

const TEAM = { ana: ["clerk"], ben: ["manager", "admin"], cho: ["cfo", "admin"], dev: ["executor"] };
const SUPPLIERS = `Supplier,Account
Brindlewick Paper Ltd,00-00-01 10000101
Quillon Freight Ltd,00-00-02 10000202
Tarnmoor Energy plc,00-00-03 10000303
Oxbarrow Steel Ltd,00-00-04 10000404
`;
const PAYMENTS = `Supplier,Account,Invoice,Amount,Currency
Brindlewick Paper Ltd,00-00-01 10000101,BP-20417,184.20,GBP
Quillon Freight Ltd,00-00-02 10000202,QF-88213,"1,250.00",GBP
Tarnmoor Energy plc,00-00-03 10000303,TE-551902,"4,318.77",GBP
Oxbarrow Steel Ltd,00-00-04 10000404,OS-7741,"38,400.00",GBP
`;

class Colleague extends Person {
  /** Goes to a section by the navigation, and waits for some of its words. */
  async goTo(section, words) {
    await this.page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: section }).click();
    await this.see(words);
  }

  /** Presses the first link or button whose name has these words, and waits for some of the next page's. */
  async follow(name, words) {
    const main = this.page.getByRole("main");
    await main.getByRole("link", { name }).or(main.getByRole("button", { name })).first().click();
    await this.see(words);
  }

  choose(name, content) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    return this.page.locator("input[type=file]").first().setInputFiles(file);
  }

  async download(name) {
    const control = this.page.getByRole("link", { name }).or(this.page.getByRole("button", { name }));
    const [file] = await Promise.all([this.page.waitForEvent("download"), control.click()]);
    return readFile(await file.path());
  }

  async join(link, otherHalf) {
    await this.page.goto(link);
    await this.see("This invitation is for");
    if (otherHalf) await this.type("The other admin's link", otherHalf);
    await this.type("Paste it here", await this.page.locator("#token").innerText());
    await this.follow(`Sign in as ${this.name}`, "Nothing waits for you");
  }

  async approveFromTheInbox(title) {
    await this.goTo("Inbox", title);
    await this.follow(title, "Your decision");
    await this.follow("Approve", "You approved it");
  }

  async approveTheRun(rows) {
    await this.goTo("Inbox", "for you");
    await this.page.locator("#waiting").getByRole("link").first().click();
    await this.see("Waiting for you");
    for (const tick of await this.page.locator(".tick input").all()) await tick.check();
    await this.follow("Approve ticked", `You approved ${rows}`);
  }
}

async function setUp({ ben, setUpUrl, ...team }) {
  await ben.page.goto(setUpUrl);
  await ben.see("Who is in the team?");
  for (const [row, [name, roles]] of Object.entries(TEAM).entries()) {
    const person = ben.page.getByRole("group", { name: `Person ${row + 1}` });
    await person.getByLabel("Name").fill(name);
    for (const role of roles) await person.getByLabel(role).check();
  }
  await ben.follow("Next", "What needs whose approval?");
  await ben.type("Currency", "GBP");
  await ben.type("One manager is enough below", "10,000");
  await ben.follow("Next", "Which account pays?");
  await ben.type("Account holder", "Example Ltd");
  await ben.type("an IBAN", "11-22-33 44556677");
  await ben.follow("Next", "Is this right?");
  await ben.follow("Make the ledger", "Let everybody in");

  const links = await ben.page.locator("pre.secret").allInnerTexts();
  for (const [row, name] of Object.keys(TEAM).entries()) await { ben, ...team }[name].join(links[row]);
}

async function addTheAuditor({ ben, cho, eva }) {
  await ben.goTo("Controls", "Our accounts");
  await ben.follow("People", "Add a colleague");
  await ben.follow("Add a colleague", "Who may stand in for them");
  await ben.type("it cannot be changed later", "eva");
  await ben.page.getByLabel("auditor").check();
  await ben.follow("Propose", "Add eva, as auditor");
  await cho.approveFromTheInbox("controls");

  const halves = [];
  for (const admin of [cho, ben]) {
    await admin.page.reload();
    await admin.page.getByText("Invite", { exact: true }).click();
    await admin.follow("Make my link for eva", "It is shown only now");
    halves.push(await admin.page.locator("pre.secret").innerText());
  }
  await eva.join(...halves);
}

async function registerTheSuppliers({ ana, ben, cho }) {
  await ana.goTo("Payees", "The register is empty");
  await ana.follow("Load a supplier list", "It needs a column of names");
  await ana.choose("suppliers.csv", SUPPLIERS);
  await ana.follow("Preview", "4 payees in the list");
  await ana.follow("Ask for 4 changes", "4 requests made");
  for (const approver of [ben, cho]) await approver.approveTheRun("4 payees");
  assert.doesNotMatch(await cho.page.getByRole("main").innerText(), /paid|payment|countersign\./i);
  await ana.goTo("Payees", "4 payees");
}

async function askForThePayments({ ana, browser, ledger }) {
  await ana.goTo("Upload", "Upload a payment list");
  await ana.choose("month.csv", PAYMENTS.replace("184.20", "1842.00"));
  await ana.follow("Preview", "Check the list");
  await ana.follow("Import 4 payments", "The whole run");

  await ana.follow("Correct", "Upload the whole list as it should be");
  await ana.choose("month.csv", PAYMENTS);
  await ana.follow("Preview", "It amends 1 payment");
  await ana.follow("Correct the run", "You amended 1 payment");

  // A screenshot adds a style to its page, which ours would refuse.
  const blank = await browser.newPage();
  const [names, scan] = [["BP-20417.png", "Quillon QF-88213.png"], await blank.screenshot()];
  await blank.close();
  for (const name of names) await writeFile(join(ledger.home, name), scan);
  execFileSync("python3", ["-m", "zipfile", "--create", "invoices.zip", ...names], { cwd: ledger.home });
  await ana.follow(/invoices/i, "A ZIP of invoices");
  await ana.choose("invoices.zip", await readFile(join(ledger.home, "invoices.zip")));
  await ana.follow(/^Attach$/, "2 files attached");
}

async function approveThem({ ana, ben, cho }) {
  await ben.goTo("Requests", "Everything that you may see");
  await ben.follow(/^Quillon Freight Ltd$/, "Your decision");
  await ben.page.waitForFunction(() => document.querySelector("figure img").naturalWidth > 0);
  await ben.page.getByText("Hold the payment").click();
  await ben.type("What must be cleared up first", "Did all the pallets arrive?");
  await ben.follow("Hold it", "On hold");

  await ana.goTo("Inbox", "Did all the pallets arrive?");
  await ana.follow("Quillon Freight Ltd", "On hold");
  await ana.type("Ask or answer", "Yes, on Tuesday.");
  await ana.follow(/^Comment$/, "Yes, on Tuesday.");

  await ben.goTo("Inbox", "Yes, on Tuesday.");
  await ben.follow("Quillon Freight Ltd", "On hold");
  await ben.follow("Lift my hold", "lifted their hold");
  await ben.approveTheRun("4 payments");
  await cho.approveTheRun("1 payment");
}

/** Gives the bank's file. The bank turns down the payment to Tarnmoor. */
async function release({ dev }) {
  await dev.goTo("Inbox", "4 payments due");
  await dev.follow("4 payments due", "Review and release");
  await dev.follow("Review and release", "In the file");
  await dev.follow("Make the file", "4 unconfirmed");
  const file = String(await dev.download("Download the file"));

  const id = new URL(dev.page.url()).pathname.split("/").at(-1);
  await dev.follow("Load the bank's answer", "a pain.002 status report");
  await dev.choose("answer.xml", `<Document><CstmrPmtStsRpt><OrgnlGrpInfAndSts><OrgnlMsgId>${id}</OrgnlMsgId></OrgnlGrpInfAndSts>
    <OrgnlPmtInfAndSts><TxInfAndSts><OrgnlEndToEndId>${referenceOf("Tarnmoor", file)}</OrgnlEndToEndId><TxSts>RJCT</TxSts>
    <StsRsnInf><Rsn><Cd>AC04</Cd></Rsn></StsRsnInf></TxInfAndSts></OrgnlPmtInfAndSts></CstmrPmtStsRpt></Document>`);
  await dev.follow("Preview", "The account is closed");
  await dev.follow("Record 1 outcome", "1 outcome recorded");
  return file;
}

function referenceOf(payee, file) {
  return file.split("\n").find((line) => line.includes(payee)).match(/\bCS[0-9A-Z]{8,}\b/)[0];
}

/** This month so far, as MT940. The bank has added its fee to the freight, and has lost our reference to it. */
function statement(file) {
  const now = new Date();
  const endOfLastMonth = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth(), 0));
  const [eve, today] = [endOfLastMonth, now].map((date) => date.toISOString().slice(2, 10).replaceAll("-", ""));
  const debits = [
    ["184,20", `BRINDLEWICK PAPER ${referenceOf("Brindlewick", file)}`],
    ["38400,00", `OXBARROW STEEL ${referenceOf("Oxbarrow", file)}`],
    ["1262,00", "QUILLON FRT"],
    ["8,50", "ACCOUNT FEE"],
  ];
  const entries = debits.map(([amount, text]) => `:61:${today}D${amount}NTRFNONREF\n:86:${text}\n`);
  return `:20:1\n:25:11223344556677\n:60F:C${eve}GBP50000,00\n${entries.join("")}:62F:C${today}GBP10145,30\n-\n`;
}

async function closeTheMonth({ ben, cho }, file) {
  await ben.goTo("Statements", "No statement has been loaded");
  await ben.follow("Load a statement", "Take it as your bank gives it");
  await ben.choose("month.sta", statement(file));
  await ben.follow("Compare", "2 findings");
  await ben.type("Debits that need no request", "account fee");
  await ben.follow("Compare again", "Excluded: 1, for 8.50 GBP");
  await ben.follow("Record, and mark 2 as paid", "The statement is recorded");
  await ben.follow("See whether it ties out", "Does not tie out");

  await ben.follow("See the findings", "May have a match");
  await ben.follow(/^Paid with/, "Nearly the amount");
  await ben.page.locator(".tick input").check();
  await ben.type("Why they belong together", "The bank added its fee.");
  await ben.follow("Ask to match", "waits for a second admin");
  await cho.approveFromTheInbox(/match/i);
  await cho.see("Quillon Freight Ltd");
  await cho.goTo("Statements", "Closes at 10,145.30 GBP");
  await cho.page.getByText(/^(Ties|These days tie) out$/).waitFor();
}

async function audit({ eva }) {
  await eva.goTo("Statements", "Closes at");
  await eva.follow(/^\w+ \d{4}$/, "1 row");
  await eva.goTo("Requests", "Everything that you may see");
  await eva.follow(/^Brindlewick Paper Ltd$/, "Timeline");
  await eva.follow(/print/i, "At the bank");
  assert.match(await eva.page.getByRole("main").innerText(), /184\.20 GBP.*ben.*BRINDLEWICK PAPER.*BP-20417\.png/s);
  await eva.page.goto("/audit");
  await eva.see("The evidence");
  assert.ok((await eva.download("Download the export")).includes("checkpoint"));
}

/** The body of a test. With `isAudited`, axe-core looks at each page. */
export async function goThroughTheMonth(t, launch, { isAudited }) {
  const [browser, ledger, faults] = [await launch(), await Ledger.empty(), []];
  t.after(() => browser.close().then(() => ledger.close()));
  await mkdir(ledger.env.COUNTERSIGN_DATA);
  const office = { browser, ledger, faults, isAudited, setUpUrl: (await ledger.serve()).setUpUrl };
  const team = { ...office };
  for (const name of [...Object.keys(TEAM), "eva"]) team[name] = await Colleague.open(office, name);

  await setUp(team);
  await addTheAuditor(team);
  await registerTheSuppliers(team);
  await askForThePayments(team);
  await approveThem(team);
  await closeTheMonth(team, await release(team));
  await audit(team);

  assert.deepEqual(faults, []);
}

// LibreOffice opens a report, and finds numbers where there are amounts and text where people wrote.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

import { Ledger } from "./ledger.js";

const CONTROLS = `
[principals]
ana = { kind = "person", roles = ["clerk"] }
ben = { kind = "person", roles = ["manager", "admin"] }
cho = { kind = "person", roles = ["manager", "admin"] }

[[rules]]
name       = "payments"
action     = "spend_money"
approvals  = [{ role = "manager" }]
claimed_by = "requester"
`;

/** Each memo, and how a reader must see it. */
const MEMOS = [
  ["=1+1"],
  ["+1+1"],
  ["-1+1"],
  ["@SUM(1;2)"],
  ["\t=1+1", "\\t=1+1"],
  ["\r=1+1", "\\r=1+1"],
  ['a "quote",\nand a line', 'a "quote",\\nand a line'],
  ["x;=1+1"],
  ["0012"],
  ["Zoë 株 <b>&\u202e _x0041_", "Zoë 株 <b>&\\u{202e} _x0041_"],
].map(([given, shown]) => ({ given, shown: shown ?? given }));

/** A spreadsheet that took it for a number would lose its zeros. */
const ACCOUNT = "0012345678";

let ledger;

before(async () => {
  ledger = await Ledger.create(CONTROLS);
  await ledger.serve();
  for (const { given } of MEMOS) {
    // XML has no way to write U+FFFF, which must not break the workbook.
    const payment = { action: "spend_money", amount: "1250.50", currency: "GBP", payee: "\uffff", reason: given };
    await ledger.call("ana", "/v1/requests", { ...payment, account: ACCOUNT });
  }
});

after(() => ledger.close());

/** The sheets of a report as LibreOffice read them: rows of `{ type, value, text }`, up to the last cell. */
async function opened(file, options = []) {
  await ledger.run(["report", "population", "--tz", "Asia/Tokyo", "--out", file], "ben");
  const profile = `-env:UserInstallation=${pathToFileURL(join(ledger.home, "office"))}`;
  const convert = [profile, "--headless", ...options, "--convert-to", "fods", file];
  await promisify(execFile)("soffice", convert, { cwd: ledger.home });
  const xml = await readFile(join(ledger.home, "report.fods"), "utf8");
  assert.doesNotMatch(xml, /table:formula=/);
  return elements(xml, "table:table").map((sheet) => elements(sheet, "table:table-row").map(cells));
}

function elements(xml, name) {
  return xml.match(new RegExp(`<${name}( [^>]*)?/>|<${name}[ >][^]*?</${name}>`, "g")) ?? [];
}

function cells(row) {
  const entities = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
  return elements(row, "table:table-cell").flatMap((cell) => {
    const attribute = (name) => cell.match(new RegExp(` ${name}="([^"]*)"`))?.[1];
    const text = elements(cell, "text:p").join("").replace(/<[^>]*>/g, "").replace(/&(\w+);/g, (_, it) => entities[it]);
    const value = attribute("office:value") ?? attribute("office:date-value");
    return Array(Number(attribute("table:number-columns-repeated") ?? 1)).fill({
      type: attribute("office:value-type"),
      value,
      text,
    });
  });
}

function column([header, ...rows], name) {
  const index = header.findIndex((cell) => cell.text === name);
  return rows.filter((row) => row[0].text).map((row) => row[index]);
}

function assertAmountsAreNumbers(sheet) {
  const amounts = column(sheet, "amount").map(({ type, value }) => [type, value]);
  assert.deepEqual(amounts, Array(MEMOS.length).fill(["float", "1250.5"]));
}

test("a workbook has amounts as numbers, times in its zone, and memos and accounts as text", async () => {
  const [sheet, statement] = await opened("report.xlsx");

  assertAmountsAreNumbers(sheet);
  assert.deepEqual(
    column(sheet, "reason").map(({ type, text }) => [type, text]),
    MEMOS.map(({ shown }) => ["string", shown]),
  );
  const [account] = column(sheet, "account");
  assert.deepEqual([account.type, account.text], ["string", ACCOUNT]);
  const [first] = (await ledger.json(["report", "population", "--tz", "Asia/Tokyo"], "ben")).rows;
  const [submitted] = column(sheet, "submitted_at");
  assert.deepEqual([submitted.type, submitted.text], ["date", first.submitted_at.slice(0, 19).replace("T", " ")]);
  assert.ok(statement.some(([currency, total]) => currency.text === "GBP" && total.value === "12505"));
});

test("a CSV file has amounts as numbers and memos as text, though formulas are evaluated", async () => {
  // Split at commas, semicolons and tabs; UTF-8; quoted fields as text; detect numbers; evaluate formulas.
  const [sheet] = await opened("report.csv", ["--infilter=CSV:44/59/9,34,76,1,,0,true,true,,,,,true"]);

  assertAmountsAreNumbers(sheet);
  assert.deepEqual(
    column(sheet, "reason").map(({ type, text }) => [type, text]),
    MEMOS.map(({ shown }) => ["string", shown.replace(/^[=+@-]/, "'$&")]),
  );
});

test("a CSV file holds no formula even when quoted fields are not taken for text", async () => {
  const [sheet] = await opened("report.csv", ["--infilter=CSV:44/59/9,34,76,1,,0,false,true,,,,,true"]);

  assertAmountsAreNumbers(sheet);
});

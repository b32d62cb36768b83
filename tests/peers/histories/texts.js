// Free text of every kind, with a release, entries, erasures, a recovery and two rotations.

import { Ledger } from "../ledger.js";
import { H } from "../verifier/values.js";
import { History } from "./history.js";

const CONTROLS = `
[principals]
ana = { kind = "person" }
ben = { kind = "person", roles = ["manager", "admin"] }
cho = { kind = "person", roles = ["admin"] }
eva = { kind = "person", roles = ["auditor"] }
pay = { kind = "service", roles = ["executor"] }
bot = { kind = "agent", owner = "ana" }

[[rules]]
name      = "everything"
action    = "*"
approvals = [{ role = "manager" }]
`;

const SPELLINGS = [
  ["The Quince Tools Co. Ltd", "Invoice No. 00451", "IBAN GB29 NWBK 6016 1331 9268 19"],
  ["Müller GmbH & Co. KG", "SLINV/0030-061", "04.00.04/00001234"],
  ["АСМЕ Ltd t/a Tesco", "NOV-2027", "a.b@example.com"],
  ["Limited", "Rent 2027", "DE89 3704 0044 0532 0130 00"],
  ["???", "--", "???"],
];

function filler(_, nth) {
  const [payee, reference, account] = SPELLINGS[nth] ?? [];
  return { command: "submit", action: "filler", payee, reference, account };
}

const INVOICE = "%PDF-1.7 INV-7";
export const INVOICE_FILE = `attachments/${H(INVOICE).toString("hex")}.pdf`;

export async function textsHistory(atEnd) {
  const ledger = await Ledger.create(CONTROLS);
  atEnd(() => ledger.close());
  await ledger.serve();
  const h = new History(ledger);
  const submit = (name, body, by) => h.submit(name, { action: "spend_money", ...body }, by);

  const upload = {
    method: "POST",
    headers: { authorization: `Bearer ${ledger.tokens.ana}` },
    body: Buffer.from(INVOICE),
  };
  const attachments = [await (await fetch(`${ledger.url}/v1/uploads?name=a.pdf`, upload)).json()];
  const invoice = { amount: "250", currency: "GBP", account: "GB33-BUKB 2020", reference: "INV-7", attachments };
  await submit("approved", { ...invoice, payee: "ＡＣＭＥ\u200b Straße ΟΔΟΣ", labels: { site: "Zürich" } });
  await h.step("approved", "ben", "approve", { reason: "in budget" });
  await submit("entry", { action: "run_command", session: "one", pattern_keys: ["Git Status"] }, "bot");
  await submit("erased", { payee: "Someone private" });
  await h.refused("erased", "ana", "approve", { reason: "mine" });
  await h.step("erased", "ben", "comment", { text: "Who is that?" });
  await h.step("erased", "ana", "withdraw");
  h.trust.since = (await h.export("earlier")).checkpoint;

  await h.change("erasure", { change: "erase", request: h.ids.erased });
  await ledger.call("pay", "/v1/releases", {});
  const entry = (amount, text) => {
    const booking = { book: { account: null, currency: "GBP" }, date: "2027-01-05", side: "debit", amount, nth: 0 };
    return { posting: { entry: { booking, statement: "20270105-0000-0000-0000-000000000000" } }, text: { text } };
  };
  await ledger.call("ben", "/v1/books", { posts: [entry("1.00", "A private matter"), entry("2.00", "Bank charges")] });
  const books = (await ledger.call("ben", "/v1/books")).items.map((record) => record.entry);
  await h.change("erasure of an entry", {
    change: "erase",
    entry: books.find(({ booking }) => booking.amount === "1.00").id,
  });
  await ledger.run(["key", "rotate"]);
  await ledger.run(["recover", "bot", "--reason", "a lost token"]);
  await ledger.call("ana", "/v1/batch", { commands: Array.from({ length: 70 }, filler) });
  await ledger.run(["key", "rotate"]);
  await h.export();
  return h;
}

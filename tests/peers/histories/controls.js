// A history that takes each kind of rule, seat, claim and measure in turn. It keeps one signing key, and erases nothing.

import { Client } from "../client.js";
import { Ledger, until } from "../ledger.js";
import { Provider } from "../provider.js";
import { History, inSeconds } from "./history.js";

const controls = (issuer) => `
rules = [
  { name = "no gifts", action = "*", when = { kind = "gift" }, decision = "deny" },
  { name = "doubtful", action = "spend_money", flagged = ["invalid_account", "rejected_before"], approvals = [{ role = "cfo" }] },
  { name = "petty", action = "spend_money", requester = "clerk", currency = "GBP", below = "100", window = "48h", decision = "allow" },
  { name = "routine", action = "spend_money", currency = "GBP", below = "5000", window = "30d", per = "account", approvals = [{ role = "manager" }], release_again = "approve" },
  { name = "no account", action = "spend_money", currency = "GBP", below = "5000", approvals = [{ role = "manager" }] },
  { name = "large", action = "spend_money", approvals = [{ role = "manager", count = 2 }, { role = "cfo" }], ordered = true },
  { name = "tips", action = "tip", currency = "GBP", below = "10", window = "1h", per = "requester", decision = "allow" },
  { name = "budget", action = "buy", approvals = [{ role = "budget:{centre}" }] },
  { name = "either", action = "hire", approvals = [{ role = ["cfo", "manager"] }, { role = "manager" }] },
  { name = "audit", action = "write_off", approvals = [{ role = "cfo" }], fallback = { role = "manager" } },
  { name = "slow", action = "renew", approvals = [{ role = "cfo" }], fallback = { role = "manager", after = "1s" } },
  { name = "brief", action = "quote", decision = "allow", use_within = "1s" },
  { name = "payroll", action = "run_payroll", approvals = [{ role = "manager" }], sign_in = "oidc" },
  { name = "travel", action = "book_*", approvals = [{ role = "subject" }, { role = "manager" }] },
  { name = "no pushes", action = "run_command", commands = ["git push"], decision = "deny" },
  { name = "harmless", action = "run_command", commands = ["ls"], decision = "allow", claimed_by = "requester" },
  { name = "sources", action = "edit_file", paths = ["src/**"], decision = "allow", claimed_by = "requester" },
  { name = "agents", action = ["run_command", "edit_file"], approvals = [{ role = "owner" }], claimed_by = "requester" },
]

[principals]
ana   = { kind = "person", roles = ["clerk"] }
gus   = { kind = "person", roles = ["clerk", "manager"] }
ben   = { kind = "person", roles = ["manager", "admin"], oidc = { issuer = "${issuer}", subject = "ben" } }
cho   = { kind = "person", roles = ["manager", "admin", "budget:it"] }
dev   = { kind = "person", roles = ["cfo"], deputy = "fay" }
fay   = { kind = "person" }
eva   = { kind = "person", roles = ["auditor"] }
payer = { kind = "service", roles = ["executor"] }
bot   = { kind = "agent", owner = "ana" }

[rates.GBP]
EUR = "0.870"

[accounts.main]
currency = "GBP"
holder   = "Example Ltd"
account  = "GB29 NWBK 6016 1331 9268 19"
columns  = "payee=Beneficiary, account,amount"
`;

const IBAN = "GB33BUKB20201555555555";

async function limits(h) {
  await h.pay("gift", "5 GBP", { labels: { kind: "gift" } });
  await h.submit("unknown", { action: "dance" });
  await h.pay("petty", "60 GBP", { payee: "Acme Ltd" });
  await h.pay("at the limit", "40 GBP", { payee: "The ACME Limited" });
  await h.step("at the limit", "ana", "withdraw");
  await h.pay("in euros", "45.97 EUR", { payee: "Acme" });
  await h.pay("no rate", "1 USD");
  await h.pay("no clerk", "1 GBP", {}, "fay");
  await h.pay("one account", "70 GBP", { account: "60-16-13 11112222" });
  await h.pay("same account", "4950 GBP", { account: "601613 11112222" });
  await h.pay("invalid", "1 GBP", { account: "GB00BUKB20201555555555" });
  await h.step("invalid", "dev", "reject");
  await h.pay("original", "7 GBP", { payee: "Twice Ltd", reference: "INV-1" });
  await h.pay("duplicate", "7 GBP", { payee: "Twice Ltd", reference: "Invoice 001" });
  await h.approve("duplicate", "ben");
  for (const name of ["tip", "another tip"]) await h.pay(name, "6 GBP", { action: "tip" });
  await h.pay("amended", "20 GBP");
  await h.step("amended", "ana", "amend", { amount: "2000", currency: "GBP" });
  await h.approve("amended", "ben");
  await h.pay("row", "30 GBP", { account: "60-16-13 33334444", run: "may", row: "may:1" });
  await h.pay("row", "30 GBP", { account: "60-16-13 55556666", run: "may", row: "may:1" }).catch(() => {});
  await h.step("row", "ana", "hand_over", { to: "gus" });
  await h.step("row", "gus", "withdraw");
  await h.pay("row again", "30 GBP", { run: "june", row: "may:1", follows: h.ids.row });
}

async function seats(h) {
  const { ledger } = h;
  await h.pay("large", "9000 GBP", {}, "gus");
  await h.refused("large", "gus", "approve");
  await h.refused("large", "dev", "approve");
  await h.approve("large", "ben");
  await h.refused("large", "ben", "approve");
  await h.approve("large", "cho");
  await ledger.call("dev", "/v1/principals/dev/delegate", { from: inSeconds(-60), until: inSeconds(3600) });
  await h.approve("large", "fay");
  await ledger.call("fay", "/v1/principals/dev/end_delegation", {});
  await h.submit("either", { action: "hire" });
  await h.refused("either", "fay", "approve");
  await h.approve("either", "ben", "dev");
  await h.submit("budget", { action: "buy", labels: { centre: "it" } });
  await h.approve("budget", "cho");
  await h.submit("no budget", { action: "buy", labels: { centre: "art" } });
  await h.submit("travel", { action: "book_flight", subject: "gus" });
  await h.approve("travel", "gus", "ben");
  await h.submit("stuck", { action: "write_off" }, "dev");
  await h.approve("stuck", "ben");
  await h.submit("not stuck", { action: "write_off" });
  await h.refused("not stuck", "ben", "approve");

  await h.submit("payroll", { action: "run_payroll" });
  await h.refused("payroll", "cho", "approve");
  const browser = new Client(ledger);
  const [, csrf] = (await browser.signIn("ben")).html.match(/name="csrf" value="(.*?)"/);
  await browser.go(`/requests/${h.ids.payroll}/approve`, { csrf, version: 1 });
}

async function grants(h) {
  const run = (name, command, session = "one") =>
    h.submit(name, { action: "run_command", session, pattern_keys: [command], payload: { command } }, "bot");
  const answer = (name, choice) => h.step(name, "ana", "answer", { choice });
  await run("push", "sudo git push");
  await run("listing", "ls -l");
  await h.step("listing", "bot", "claim", { lease: "1s", may_go_unreported: true });
  await h.submit("edit", { action: "edit_file", session: "one", payload: { paths: ["src/main.c"] } }, "bot");
  await h.submit(
    "secret",
    { action: "edit_file", session: "one", labels: { reaches: "secrets" }, payload: { paths: ["src/.env"] } },
    "bot",
  );
  for (const [choice, command, next] of [
    ["always", "rm a"],
    ["session", "rm b"],
    ["similar", "cargo test", "ls && cargo test -q"],
  ]) {
    await run(choice, command);
    await answer(choice, choice);
    await run(`by ${choice}`, next ?? command);
  }
  await run("another session", "rm b", "two");
  await answer("another session", "skip_all");
  await run("by skip_all", "rm c", "two");
  await run("opaque", "$CMD push", "two");
  const positions = (await h.ledger.call("ana", "/v1/grants")).items.map(({ position }) => position);
  await h.ledger.call("ana", `/v1/grants/${Math.min(...positions)}/revoke`, {});
  await h.refused("by always", "bot", "claim");
}

async function claims(h) {
  await h.pay("claimed once", "10 GBP");
  await h.claim("claimed once");
  await h.refused("claimed once", "payer", "claim");
  await h.pay("claimed", "10 GBP");
  await h.refused("claimed", "ana", "claim");
  const first = await h.claim("claimed");
  await h.fail("claimed", first, "retryable");
  const second = await h.claim("claimed", { digest: (await h.show("claimed")).digest });
  await h.refused("claimed", "payer", "complete", { attempt_id: first });
  await h.fail("claimed", second, "retryable");
  await h.refused("claimed", "payer", "claim");
  await h.step("claimed", "ben", "reconcile", { delivered: true, reason: "on the statement" });

  await h.pay("held", "200 GBP", { account: "60-16-13 77778888" });
  await h.approve("held", "ben");
  await h.step("held", "cho", "hold", { reason: "a query" });
  await h.refused("held", "payer", "claim");
  await h.step("held", "ben", "unhold");
  await h.fail("held", await h.claim("held"), "unknown");
  await h.step("held", "ben", "reconcile", { delivered: false, reason: "not on the statement" });
  await h.step("held", "cho", "expire");

  await h.pay("not due", "10 GBP", { pay_on: "2999-01-01" });
  await h.refused("not due", "payer", "claim");
  await h.ledger.call("ben", "/v1/freeze", {});
  await h.refused("petty", "payer", "claim");
  await h.change("thaw", { change: "unfreeze" });
  const attempt_id = await h.claim("petty");
  await h.step("petty", "payer", "complete", { attempt_id });
  await h.step("petty", "payer", "return", { attempt_id, code: "AC04" });
  await h.pay("after a return", "50 GBP", { payee: "Acme Ltd" });
}

async function release(h) {
  const { ledger } = h;
  const payment = { run: "friday", payee: "Brindlewick Ltd", account: IBAN, pay_from: "main" };
  for (const [name, amount] of [
    ["booked", "11 GBP"],
    ["by hand", "12 GBP"],
    ["returned", "13 GBP"],
  ])
    await h.pay(name, amount, payment);
  const { release: id } = (await ledger.call("payer", "/v1/releases", { account: "main", run: "friday" })).made;
  await ledger.call("payer", `/v1/releases/${id}/download`, {});
  const [booked, returned] = await Promise.all(["booked", "returned"].map((name) => h.show(name)));
  await h.step("returned", "ben", "return", { attempt_id: returned.attempt.id, code: "AC04" });
  const day = inSeconds(0).slice(0, 10);
  const rows = [
    "Date,Amount,Currency,Description",
    `${day},-11.00,GBP,${booked.bank_reference}`,
    `${day},-12.50,GBP,Somebody`,
  ];
  // The entry that fits no payment is a finding, which makes the exit code 1.
  await ledger.run(["statement", await h.write("statement.csv", rows.join("\n")), "--settle"], "ben").catch(() => {});
  const entry = (await ledger.call("ben", "/v1/books")).items.find(({ entry }) => entry?.booking.amount === "12.50")
    .entry.id;
  await h.change("match", { change: "match", entry, requests: [h.ids["by hand"]] });
}

async function payees(h) {
  const payee = (more) => ({ change: "payee", payee: { name: "Quillon Ltd", ...more } });
  await h.change("payee", payee({ aliases: ["QF Express"], accounts: ["00-00-02 10000202"] }));
  await h.pay("alias", "60 GBP", { payee: "QF Express" });
  await h.pay("registered", "60 GBP", { payee: "Quillon Ltd" });
  await h.approve("registered", "ben");
  await h.change("new account", payee({ accounts: ["00-00-02 10000303"] }));
  await h.refused("registered", "payer", "claim");
  await h.propose("block", "ben", payee({ blocked: true }));
  await h.refused("registered", "cho", "approve", { reason: "checked" });
  await h.pay("blocked", "1 GBP", { payee: "Quillon Limited" });
  await h.change("unblock", payee({ blocked: false }));
  await h.propose("block of a stranger", "ben", payee({ name: "Stranger Ltd", blocked: true }));
}

async function administration(h, text) {
  const { ledger } = h;
  await h.pay("suspended", "300 GBP");
  await h.approve("suspended", "gus");
  await ledger.call("ben", "/v1/principals/gus/suspend", {});
  await h.refused("suspended", "payer", "claim");
  await h.change("reinstatement", { change: "reinstate", principal: "gus" });

  await h.change("token", { change: "token", principal: "fay" });
  ledger.tokens.fay = (await h.step("token", "ben", "collect")).token;
  ledger.tokens.fay = (await ledger.call("fay", "/v1/tokens/rotate", {})).token;
  await ledger.call("ben", `/v1/tokens/${(await ledger.call("fay", "/v1/tokens")).items[0].id}/revoke`, {});
  const [half, other] = await Promise.all(
    ["ben", "cho"].map((admin) => ledger.call(admin, "/v1/principals/fay/invite", {})),
  );
  ledger.tokens.fay = half.token;
  await ledger.call("fay", "/v1/tokens/join", { other_half: other.token });

  await h.pay("stricter", "3000 GBP");
  await h.approve("stricter", "ben");
  await h.pay("unchanged", "400 GBP");
  await h.propose("outdated", "cho", { change: "controls", controls: text.replace('"100"', '"90"') });
  await h.change("controls", { change: "controls", controls: text.replaceAll('"5000"', '"2500"') });
  await h.refused("outdated", "ben", "approve");
  await h.approve("unchanged", "ben");
  await h.refused("stricter", "payer", "claim");
}

/** These run out while the rest of the story goes on. */
async function startDeadlines(h) {
  await h.submit("late", { action: "renew" });
  await h.submit("unused", { action: "quote" });
  await h.pay("expired", "200 GBP", { expires_at: inSeconds(1) });
  await h.pay("lapsed", "10 GBP");
  await h.claim("lapsed", { lease: "1s" });
}

async function meetDeadlines(h) {
  await until("the lease has lapsed", async () => (await h.show("lapsed")).state === "reconciliation_required");
  await h.approve("late", "ben");
  await h.refused("unused", "payer", "claim");
  await h.refused("expired", "ben", "approve");
}

export async function controlsHistory(atEnd) {
  const provider = await Provider.listen({ ben: {} });
  atEnd(() => provider.close());
  const text = controls(provider.issuer);
  const ledger = await Ledger.create(text);
  atEnd(() => ledger.close());
  await provider.serve(ledger);
  const h = new History(ledger);
  for (const chapter of [startDeadlines, limits, seats, grants, claims, release, payees, meetDeadlines])
    await chapter(h);
  await administration(h, text);
  await h.export();
  return h;
}

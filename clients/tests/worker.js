// Makes one gated call as its JSON argument says, and prints how it ended. worker.py does the same.
// SIGHUP changes the list that it passed, and SIGINT cancels the call.

import { setTimeout } from "node:timers/promises";
import { Failed, gate, Ledger, NotRun } from "countersign-client";

const plan = JSON.parse(process.argv[2]);
const ledger = new Ledger({ retryFor: plan.retryFor });
const RECEIPTS = { plain: (paid) => ({ paid }), broken: () => ({ x: 1n }), huge: () => ({ x: "x".repeat(1 << 20) }) };
const [items, cancellation] = [["lamp"], new AbortController()];
const say = (message) => console.log(JSON.stringify(message));

async function refund({ items, amount }) {
  say({ ran: items });
  if (plan.ends === "raising") throw new Error("password hunter2");
  if (plan.ends === "failing") throw new Failed("declined\0");
  if (plan.ends === "never") await setTimeout(2 ** 30);
  return amount;
}

const gated = gate("refund", refund, {
  key: () => plan.key,
  terms: ({ amount }) => ({ amount, currency: "EUR", reference: plan.key }),
  receipt: RECEIPTS[plan.receipt ?? "plain"],
  signal: () => cancellation.signal,
  timeout: plan.timeout,
  lease: plan.lease,
  ledger,
});

async function call() {
  if (plan.withdraw) return (await ledger.withdraw(plan.withdraw, { reason: "no need" })).state;
  return gated({ items, amount: plan.amount });
}

process.on("SIGHUP", () => (items.push("sofa"), say({ obeyed: true })));
process.on("SIGINT", () => (cancellation.abort(new Error("cancelled")), say({ obeyed: true })));
try {
  say({ end: { result: await call() } });
} catch (error) {
  say({ end: error instanceof NotRun ? { notRun: error.code, message: error.message } : { raised: error.message } });
}

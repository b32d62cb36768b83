// What the TypeScript gate refuses before it asks. test_misuse.py has Python's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { gate, Ledger } from "countersign-client";

class Asked extends Error {}
const ledger = { submit: (submission) => Promise.reject(Object.assign(new Asked(), { submission })) };
const call = (input, key = "k") => gate("refund", assert.fail, { key: () => key, ledger })(input);

test("an argument that JSON would hide or misstate is refused", async () => {
  const hidden = [new Map([[1, 2]]), new Set([1]), () => 1, NaN, 1n, Symbol(), new Date(NaN), new (class {})()];
  for (const value of [...hidden, { all: true, toJSON: () => "one" }]) await assert.rejects(call({ deep: [value] }), TypeError);
  for (const input of ["text", [1], null]) await assert.rejects(call(input), TypeError);
});

test("dates are shown as text", async () => {
  const submission = { action: "refund", payload: { on: "1970-01-01T00:00:00.000Z" } };
  await assert.rejects(call({ on: new Date(0), absent: undefined }), { submission });
});

test("a key with a missing part is refused", async () => {
  for (const key of ["", null, [], ["run", undefined], ["run", ""], NaN, {}]) await assert.rejects(call({}, key), /a key is/);
});

test("a bad lease is refused before anyone is asked", () => {
  for (const lease of [0, 1.5, "10m"]) assert.throws(() => gate("refund", assert.fail, { lease }), /lease/);
});

test("a generator cannot be gated", () => {
  for (const run of [function* () {}, async function* () {}]) assert.throws(() => gate("refund", run, {}), /generator/);
});

test("a bad URL or token is refused, and the token is never shown", () => {
  for (const url of ["", "127.0.0.1", "file:///x", "http://a:b@127.0.0.1"]) {
    assert.throws(() => new Ledger({ url, token: "t" }), /URL/);
  }
  const url = "http://127.0.0.1";
  assert.throws(() => new Ledger({ url, token: "a\nb" }), { message: "pass the requester's token, or set COUNTERSIGN_TOKEN" });
  assert.doesNotMatch(inspect(new Ledger({ url, token: "secret" })), /secret/);
});

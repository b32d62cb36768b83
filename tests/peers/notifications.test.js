// Mail to a real SMTP server, and webhooks checked by the Standard Webhooks library.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { Webhook } from "standardwebhooks";

import { Ledger, selfSigned, until } from "./ledger.js";

const CONTROLS = `
[principals]
ana = { kind = "person", roles = ["clerk"], email = "ana@example.com" }
ben = { kind = "person", roles = ["manager", "admin"], email = "ben@example.com" }
cho = { kind = "person", roles = ["admin"] }
pay = { kind = "service", roles = ["executor"] }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
`;
const PAYMENT = { action: "spend_money", amount: "250", currency: "GBP", payee: "ACME Ltd" };

const newSecret = () => `whsec_${randomBytes(32).toString("base64")}`;

async function open(t) {
  const ledger = await Ledger.create(CONTROLS);
  t.after(() => ledger.close());
  return ledger;
}

async function serve(ledger, settings) {
  await writeFile(join(ledger.home, "serve.toml"), settings);
  return ledger.serve(["--config", "serve.toml"]);
}

/** A relay that wants TLS and a password, under a certificate of its own making. */
async function relay(t, ledger, security) {
  const { key, certificate } = selfSigned(ledger.home);
  const mail = [];
  const server = new SMTPServer({
    secure: security === "tls",
    key: await readFile(key),
    cert: await readFile(certificate),
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ password }, _, done) => done(password === "sesame" ? null : new Error("no"), { user: "ledger" }),
    async onData(stream, { envelope }, done) {
      mail.push({ ...(await simpleParser(stream)), recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  // A client that distrusts the certificate hangs up, which the server reports as an error.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const settings = `
    [mail]
    host = "127.0.0.1"
    port = ${server.server.address().port}
    security = "${security}"
    username = "ledger"
    password = "sesame"
    from = "Approvals <ledger@example.com>"`;
  return { mail, settings, certificate };
}

/** A receiver that answers once `onCall` has ended. */
async function receiver(t, onCall) {
  const server = createServer(async (call, answer) => {
    await onCall({ headers: call.headers, body: await text(call) });
    answer.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => (server.close(), server.closeAllConnections()));
  return `http://127.0.0.1:${server.address().port}/`;
}

for (const security of ["starttls", "tls"]) {
  test(`with ${security}, mail goes only to a relay whose certificate is trusted`, async (t) => {
    const ledger = await open(t);
    const { mail, settings, certificate } = await relay(t, ledger, security);
    const distrustful = await serve(ledger, settings);
    await ledger.call("ana", "/v1/requests", PAYMENT);
    const failed = async () => (await ledger.call("ben", "/v1/notifications")).items[0];
    await until("it has failed", failed);
    assert.match((await failed()).error, /certificate/);
    assert.deepEqual(mail, []);

    ledger.env.SSL_CERT_FILE = certificate;
    await serve(ledger, settings);
    await distrustful.stop();
    await ledger.run(["notifications", "--retry"], "ben");

    await until("the mail has come", () => mail.length > 0);
    assert.deepEqual(mail[0].recipients, ["ben@example.com"]);
  });
}

test("a payee forges no header, two servers send one message, and its links change nothing", async (t) => {
  const ledger = await open(t);
  const { mail, settings, certificate } = await relay(t, ledger, "starttls");
  ledger.env.SSL_CERT_FILE = certificate;
  await serve(ledger, settings);
  await serve(ledger, settings);
  await writeFile(join(ledger.home, "list.csv"), "payee,amount\nPaper Ltd,10.00\nSteel Ltd,20.00\n");

  const payee = "Zoë\u202e\r\nBcc: x@y\r\n\r\n=?utf-8?q?=0A?=";
  await ledger.call("ana", "/v1/requests", { ...PAYMENT, payee, reason: "see https://evil.example\n.\nQUIT" });
  await until("the first has come", () => mail.length === 1);
  await ledger.run(["import", "list.csv", "--currency", "GBP"], "ana");
  await until("the import's has come", () => mail.length === 2);

  const shown = String.raw`Zoë\u{202e}\r\nBcc: x@y\r\n\r\n[=]?utf-8?q?=0A?=`;
  assert.equal(mail[0].subject, `Waiting for your approval: 250.00 GBP to "${shown}", asked by ana`);
  assert.ok(mail[0].text.includes(shown));
  assert.equal(mail[1].subject, "Waiting for your approval: 2 requests, 30.00 GBP");
  assert.deepEqual([...mail[0].headers.keys()].sort(), [
    ...["auto-submitted", "content-transfer-encoding", "content-type", "date"],
    ...["from", "message-id", "subject", "to"],
  ]);

  // These are what the parser makes links of, as a mail program would.
  const links = mail.flatMap(({ textAsHtml }) => [...textAsHtml.matchAll(/href="(.*?)"/g)].map((found) => found[1]));
  assert.deepEqual(links.map((link) => new URL(link).pathname.split("/")[1]), ["requests", "runs"]);
  const before = await ledger.call("ben", "/v1/events");
  for (const link of links) {
    assert.ok(ledger.servers.some(({ url }) => link.startsWith(`${url}/`)));
    for (const method of ["HEAD", "GET", "GET"]) {
      assert.equal((await fetch(link, { method })).status, 200, `${method} ${link}`);
    }
  }
  assert.deepEqual(await ledger.call("ben", "/v1/events"), before);
  assert.deepEqual(mail.map(({ recipients }) => recipients), [["ben@example.com"], ["ben@example.com"]]);
});

test("after a kill -9 in mid-call the other server sends that event again, and then the rest", async (t) => {
  const [ledger, calls, secret, previous] = [await open(t), [], newSecret(), newSecret()];
  const url = await receiver(t, (call) => calls.push(call) === 1 && new Promise(() => {}));
  const settings = `
    [[webhooks]]
    name = "books"
    url = "${url}"
    secret = "${secret}"
    previous_secret = "${previous}"
    timeout = "1h"`;
  const doomed = await serve(ledger, settings);
  const { id } = await ledger.call("ana", "/v1/requests", { ...PAYMENT, payee: "Zoë 株式会社" });
  await until("the first call is under way", () => calls.length === 1);
  await serve(ledger, settings);
  await ledger.call("ben", `/v1/requests/${id}/approve`, {});

  await doomed.stop("SIGKILL");
  await ledger.call("pay", `/v1/requests/${id}/claim`, {});
  await until("all have come", () => calls.length === 4);

  const types = ["request.submitted", "request.submitted", "request.voted", "request.claimed"];
  for (const key of [secret, previous]) {
    assert.deepEqual(calls.map(({ body, headers }) => new Webhook(key).verify(body, headers).type), types);
  }
  const ids = calls.map(({ headers }) => headers["webhook-id"]);
  assert.deepEqual(ids.map((id) => ids.indexOf(id)), [0, 0, 2, 3]);
  assert.throws(() => new Webhook(newSecret()).verify(calls[0].body, calls[0].headers));
  assert.throws(() => new Webhook(secret).verify(calls[0].body.replace("250", "950"), calls[0].headers));
});

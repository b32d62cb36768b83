// Signing in through a real OIDC provider and by mail, one HTTP exchange at a time, so that each can go wrong.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

import { Client } from "./client.js";
import { Ledger } from "./ledger.js";
import { Provider } from "./provider.js";

const controls = (issuer) => `
[principals]
ana   = { kind = "person", roles = ["clerk"], email = "ana@example.com" }
ben   = { kind = "person", roles = ["manager", "admin"], email = "ben@example.com" }
cho   = { kind = "person", roles = ["manager", "admin"], email = "cho@example.com", oidc = { issuer = "${issuer}", subject = "c-3" } }
dev   = { kind = "person", email = "dev@example.com" }
fay   = { kind = "person", oidc = { issuer = "https://id.example", subject = "f-6" } }
payer = { kind = "service", roles = ["executor"], email = "payer@example.com" }
bot   = { kind = "agent", owner = "ana", email = "bot@example.com" }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
sign_in   = "oidc"
`;

const verified = (email) => ({ email, email_verified: true });
const ACCOUNTS = {
  "a-1": verified("Ana@Example.com"),
  "b-2": verified("ben@example.com"),
  "c-3": {},
  "d-4": verified("dev@example.com"),
  "f-6": {},
  unknown: verified("zoe@example.com"),
  unverified: { email: "ben@example.com", email_verified: false },
  unstated: { email: "ben@example.com" },
  "not-cho": verified("cho@example.com"),
  service: verified("payer@example.com"),
  agent: verified("bot@example.com"),
};

const csrfOf = (page) => page.html.match(/name="csrf" value="(.*?)"/)[1];

describe("through a provider", () => {
  let provider, ledger;
  before(async () => {
    provider = await Provider.listen(ACCOUNTS);
    ledger = await Ledger.create(controls(provider.issuer));
    await provider.serve(ledger);
  });
  after(() => (provider.close(), ledger.close()));

  async function assertRefused(client, answer, words) {
    const { status, html } = await answer;
    assert.deepEqual([status, await client.name()], [403, undefined]);
    assert.match(html, words);
  }

  test("a verified address or a bound subject signs its person in, at the page that they wanted", async () => {
    for (const [account, name] of Object.entries({ "a-1": "ana", "c-3": "cho" })) {
      const client = new Client(ledger);
      const { url } = await client.signIn(account, "/requests?state=done");
      assert.deepEqual([url.href, await client.name()], [`${ledger.url}/requests?state=done`, name]);
    }
  });

  test("nobody else gets a session", async () => {
    await ledger.run(["suspend", "dev"], "ben");
    for (const account of ["unknown", "unverified", "unstated", "not-cho", "f-6", "service", "agent", "d-4"]) {
      const client = new Client(ledger);
      await assertRefused(client, client.signIn(account), /You have no access/);
    }
  });

  test("a refusal at the provider is shown", async () => {
    const client = new Client(ledger);
    await assertRefused(client, client.logIn(""), /did not sign you in/);
  });

  test("GET and HEAD on the callback start no session and spend no code", async () => {
    const client = new Client(ledger);
    const callback = await client.logIn("b-2");
    for (const method of ["GET", "HEAD"]) assert.equal((await client.go(callback.url, null, method)).status, 200);
    assert.equal(await client.name(), undefined);

    await client.submit(callback, "Finish");
    assert.equal(await client.name(), "ben");
  });

  test("a wrong state is refused", async () => {
    const [client, other] = [new Client(ledger), new Client(ledger)];
    const [callback, others] = [await client.logIn("b-2"), await other.logIn("a-1")];

    await assertRefused(client, client.go(others.url), /cannot go on/);
    const state = others.url.searchParams.get("state");
    await assertRefused(client, client.submit(callback, "Finish", { state }), /cannot go on/);
  });

  test("a code from another browser's sign-in is refused", async () => {
    const client = new Client(ledger);
    const code = (await new Client(ledger).logIn("b-2")).url.searchParams.get("code");

    await assertRefused(client, client.submit(await client.logIn("a-1"), "Finish", { code }), /did not sign you in/);
  });

  test("a code works once, even with a copy of the cookies", async () => {
    const [client, copy] = [new Client(ledger), new Client(ledger)];
    const callback = await client.logIn("b-2");
    copy.cookies = new Map(client.cookies);
    await client.submit(callback, "Finish");

    await assertRefused(copy, copy.submit(callback, "Finish"), /did not sign you in/);
  });

  test("an ID token for another nonce is refused", async () => {
    const client = new Client(ledger);
    const { hops } = await client.submit(await client.go("/"), "Example ID");
    const authorization = hops.find((url) => url.searchParams.has("nonce"));
    authorization.searchParams.set("nonce", "another");
    const callback = await client.submit(await client.go(authorization), "Log in", { account: "b-2" });

    await assertRefused(client, client.submit(callback, "Finish"), /did not sign you in/);
  });

  test("the provider can change its key, and put the address in the ID token", async () => {
    provider.restart({ conformIdTokenClaims: false });
    const [ben, other] = [new Client(ledger), new Client(ledger)];

    await ben.signIn("b-2");
    assert.equal(await ben.name(), "ben");
    await assertRefused(other, other.signIn("unverified"), /You have no access/);
  });

  test("a rule that asks for single sign-on takes no vote by token or by link", async () => {
    const { id } = await ledger.call("ana", "/v1/requests", { action: "spend_money", amount: "9", currency: "GBP" });
    const [byLink, byOidc] = [new Client(ledger), new Client(ledger)];
    await byLink.submit(await byLink.go((await ledger.json(["link"], "ben")).url), "Sign in");
    await byOidc.signIn("b-2");
    const approve = async (client) =>
      (await client.go(`/requests/${id}/approve`, { csrf: csrfOf(await client.go("/")), version: 1 })).status;

    await assert.rejects(ledger.call("ben", `/v1/requests/${id}/approve`, {}), /403/);
    assert.deepEqual([await approve(byLink), await approve(byOidc)], [403, 200]);

    const { events, refusals } = await ledger.call("ben", `/v1/requests/${id}/history`);
    assert.deepEqual([...refusals, events.at(-1)].map((event) => event.sign_in), [null, "link", "oidc"]);
  });

  test("someone who is in two ledgers chooses, unless the address names one", async () => {
    await ledger.run(["init", "--controls", "controls.toml", "--ledger", "branch"]);
    const [asked, sent] = [new Client(ledger), new Client(ledger)];

    await asked.submit(await asked.signIn("b-2"), "branch, as ben");
    await sent.signIn("b-2", "/?ledger=branch");

    for (const client of [asked, sent]) {
      assert.equal((await client.go("/?ledger=branch")).url.pathname, "/");
      assert.equal((await client.go("/?ledger=main")).url.pathname, "/sign-in");
    }
  });

  test("a provider that is down is a clear error, and links still work", async () => {
    const client = new Client(ledger);
    const callback = await client.logIn("b-2");
    provider.close();

    assert.equal((await client.submit(callback, "Finish")).status, 502);
    await client.submit(await client.go((await ledger.json(["link"], "ben")).url), "Sign in");
    assert.equal(await client.name(), "ben");
  });
});

describe("by mail", () => {
  let sink, ledger, mails, mail;
  const serve = async (settings) => {
    await writeFile(join(ledger.home, "settings.toml"), settings);
    await ledger.serve(["--config", "settings.toml"]);
  };
  const nextMail = async () => (await mails.next()).value[0];
  const ask = async (client, email) => client.submit(await client.go("/requests"), "Mail me", { email });

  before(async () => {
    const onData = async (stream, _, done) => (sink.emit("mail", await simpleParser(stream)), done());
    sink = new SMTPServer({ authOptional: true, disableReverseLookup: true, onData });
    await once(sink.listen(0, "127.0.0.1"), "listening");
    mails = on(sink, "mail");
    const { port } = sink.server.address();
    mail = `[mail]\nhost = "127.0.0.1"\nport = ${port}\nsecurity = "plain"\nfrom = "approvals@example.com"\n`;
    ledger = await Ledger.create(controls("https://id.example"));
    await serve(mail);
  });
  after(() => (sink.close(), ledger.close()));

  test("a link comes only to a person, and the answer is the same for any address", async () => {
    const [client, scanner, answers] = [new Client(ledger), new Client(ledger), new Set()];
    for (const email of ["zoe@example.com", "payer@example.com", "bot@example.com", "BEN@example.com"]) {
      const { status, html } = await ask(client, email);
      answers.add(status + html.replace(email, ""));
    }
    assert.equal(answers.size, 1);

    const { to, text } = await nextMail();
    assert.equal(to.text, "ben@example.com");
    const [link] = text.match(/http\S+/);
    for (const method of ["GET", "HEAD"]) assert.equal((await scanner.go(link, null, method)).status, 200);
    const { url } = await client.submit(await client.go(link), "Sign in as ben");
    assert.deepEqual([url.pathname, await client.name(), await scanner.name()], ["/requests", "ben", undefined]);
  });

  test("beside a provider, links are mailed only if the operator says so", async () => {
    const oidc = `[oidc]\nissuer = "http://127.0.0.1:${sink.server.address().port}"\nclient_id = "unused"\n`;
    for (const [line, isOffered] of [["", false], ["sign_in_by_mail = true\n", true]]) {
      await serve(line + mail + oidc);
      const client = new Client(ledger);
      const page = await client.go("/");
      const { status } = await client.go("/sign-in/mail", { csrf: csrfOf(page), email: "zoe@example.com" });
      assert.deepEqual([page.html.includes("Mail me"), status], [isOffered, isOffered ? 200 : 403]);
    }
  });
});

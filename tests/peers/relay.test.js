// What relays ask of a sender: a name, a password or an OAuth token, and few connections.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

import { Client } from "./client.js";
import { Ledger, ROOT, selfSigned, until } from "./ledger.js";

const CONTROLS = `
[principals]
ana = { kind = "person", roles = ["clerk"], email = "ana@example.com" }
ben = { kind = "person", roles = ["manager", "admin"], email = "ben@example.com" }
cho = { kind = "person", roles = ["admin"], email = "cho@example.com" }
dev = { kind = "person", email = "dev@example.com" }

[[rules]]
name      = "payments"
action    = "spend_money"
approvals = [{ role = "manager" }]
`;
const PAYMENT = { action: "spend_money", amount: "250", currency: "GBP" };

async function open(t) {
  const ledger = await Ledger.create(CONTROLS);
  t.after(() => ledger.close());
  const { key, certificate } = selfSigned(ledger.home);
  ledger.env.SSL_CERT_FILE = certificate;
  ledger.keepLog();
  return {
    ledger,
    key,
    certificate,
    /** In place of the server before. */
    async serve(port, mail = "", top = "") {
      await ledger.servers.at(-1)?.stop();
      const settings = `${top}\n[mail]\nhost = "127.0.0.1"\nport = ${port}\nfrom = "ledger@mail.example"\n${mail}`;
      await writeFile(join(ledger.home, "serve.toml"), settings);
      await ledger.serve(["--config", "serve.toml"]);
    },
    pay: () => ledger.call("ana", "/v1/requests", PAYMENT),
    async failure(words) {
      const errors = async () => (await ledger.call("ben", "/v1/notifications")).items.map(({ error }) => error);
      await until(`a delivery fails with ${words}`, async () => (await errors()).some((error) => words.test(error)));
    },
    async askForLink(name) {
      const client = new Client(ledger);
      await client.submit(await client.go("/"), "Mail me", { email: `${name}@example.com` });
    },
    logged: (words, times) => until(words, () => ledger.log().split(words).length - 1 === times),
  };
}

/** The `smtp-server` package, with STARTTLS. */
async function relay(t, { key, certificate }, options) {
  const mail = [];
  const server = new SMTPServer({
    key: await readFile(key),
    cert: await readFile(certificate),
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, { user }, done) {
      const { to, subject, text } = await simpleParser(stream);
      mail.push({ to: to.text.split("@")[0], subject, text, user });
      done();
    },
    ...options,
  });
  // A client that is refused hangs up, which the server reports as an error.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return { mail, port: server.server.address().port };
}

/** A token endpoint. `answer` gets the number of the call, from 1, and gives a status and a body. */
async function tokenEndpoint(t, answer) {
  const grants = [];
  const server = createServer(async (call, response) => {
    const [status, body] = answer(grants.push(Object.fromEntries(new URLSearchParams(await text(call)))));
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/token`;
  return { grants, settings: `username = "ledger@mail.example"\n[mail.oauth]\ntoken_url = "${url}"\nclient_id = "c"\n` };
}

for (const mechanism of ["PLAIN", "LOGIN"]) {
  test(`aiosmtpd takes mail after STARTTLS and the right password by ${mechanism}, from a host with a name`, async (t) => {
    const office = await open(t);
    const program = [join(ROOT, "tests/peers/relay.py"), office.certificate, office.key, mechanism];
    const python = spawn(join(ROOT, "target/python-tools/bin/python"), program);
    t.after(() => python.kill());
    const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
    const next = async () => JSON.parse((await lines.next()).value ?? assert.fail(await text(python.stderr)));
    const [port, login] = [await next(), 'username = "ledger"\npassword = "sesame"\n'];

    await office.serve(port, login.replace("sesame", "barley"));
    await office.pay();
    await office.failure(/^the relay answered 535$/);

    const named = 'public_url = "https://approvals.example:8443"';
    for (const [mail, top, name] of [
      ["", 'public_url = "http://127.0.0.1:8080"', "mail.example"],
      ["", named, "approvals.example"],
      ['hello_name = "out.example"', named, "out.example"],
    ]) {
      await office.serve(port, login + mail, top);
      const { id } = await office.pay();
      let sent;
      do sent = await next();
      while (!sent.text.replaceAll("=\r\n", "").includes(id));
      assert.deepEqual([sent.hello, sent.to], [name, ["ben@example.com"]]);
    }
  });
}

test("a token from client credentials is shared until Exchange or Gmail would refuse it", async (t) => {
  const office = await open(t);
  const issue = (number) => [200, { token_type: "Bearer", expires_in: 3599, access_token: `t${number}` }];
  const { grants, settings } = await tokenEndpoint(t, issue);
  let valid = "t1";
  let refuse;
  const onAuth = ({ username, accessToken }, _, done) =>
    accessToken === valid ? done(null, { user: `${username} ${accessToken}` }) : refuse(done);
  const { mail, port } = await relay(t, office, { authMethods: ["LOGIN", "XOAUTH2"], onAuth });
  await office.serve(port, `${settings}client_secret = "s +&%"\nscope = "https://mail.example/.default"`);

  await Promise.all([office.pay(), office.pay(), office.askForLink("ana")]);
  await until("all have come", () => mail.length === 3);
  const scope = "https://mail.example/.default";
  assert.deepEqual(grants, [{ grant_type: "client_credentials", client_id: "c", client_secret: "s +&%", scope }]);

  // A link is not queued again, so it comes only if the new token is tried at once.
  const [like535, likeAChallenge] = [(done) => done(new Error("no")), (done) => done(null, { data: { status: "401" } })];
  for ([valid, refuse] of [["t2", like535], ["t3", likeAChallenge]]) {
    await office.askForLink("dev");
    await until("the link has come", () => mail.at(-1).user === `ledger@mail.example ${valid}`);
  }
  assert.equal(grants.length, 3);

  valid = "none";
  await office.pay();
  await office.failure(/refused the OAuth token/);
});

test("a refresh token renews what has expired, and is replaced when the provider says", async (t) => {
  const office = await open(t);
  const answers = [{ expires_in: 0, refresh_token: "r2" }, { expires_in: "0" }, { expires_in: "3600" }];
  const issue = (number) => [200, { access_token: `t${number}`, ...answers[number - 1] }];
  const { grants, settings } = await tokenEndpoint(t, issue);
  const onAuth = ({ accessToken }, _, done) => done(null, { user: accessToken });
  const { mail, port } = await relay(t, office, { authMethods: ["XOAUTH2"], onAuth });
  await office.serve(port, `${settings}refresh_token = "r1"`);

  for (const count of [1, 2, 3, 4]) {
    await office.pay();
    await until("it has come", () => mail.length === count);
  }

  assert.deepEqual(mail.map(({ user }) => user), ["t1", "t2", "t3", "t3"]);
  const grant = (refresh_token) => ({ grant_type: "refresh_token", refresh_token, client_id: "c" });
  assert.deepEqual(grants, ["r1", "r2", "r2"].map(grant));
});

test("an admin is told why there is no token or no XOAUTH2, and nobody is told a secret", async (t) => {
  const office = await open(t);
  let answer = [401, { error: "invalid_client", error_description: "hush-hush is wrong" }];
  const { settings } = await tokenEndpoint(t, () => answer);
  const login = `${settings}client_secret = "hush-hush"`;
  await office.serve((await relay(t, office, { authMethods: ["XOAUTH2"] })).port, login);

  await office.pay();
  await office.failure(/^`token_url` answered 401 with invalid_client$/);
  answer = [200, ["hush-hush"]];
  await office.pay();
  await office.failure(/^`token_url` answered 200 with no access token$/);
  await office.serve((await relay(t, office, {})).port, login);
  await office.pay();
  await office.failure(/does not offer XOAUTH2/);

  assert.doesNotMatch(office.ledger.log(), /hush/);
});

test("all ledgers and links share three connections, and notifications leave one for links", async (t) => {
  const office = await open(t);
  const branch = await office.ledger.json(["init", "--controls", "controls.toml", "--ledger", "branch"]);
  office.ledger.tokens.branch = branch.tokens.ana;
  const stalled = [];
  let [slow, connections, most] = [["ben", "dev"], 0, 0];
  const { mail, port } = await relay(t, office, {
    authOptional: true,
    onConnect: (_, done) => ((most = Math.max(most, ++connections)), done()),
    // The count falls here, since `onClose` may be called after the next connection has come.
    async onData(stream, _, done) {
      const to = (await simpleParser(stream)).to.text.split("@")[0];
      if (slow.includes(to)) await new Promise((resume) => stalled.push(resume));
      mail.push(to);
      connections -= 1;
      done();
    },
  });
  await office.serve(port);

  for (const clerk of ["ana", "branch"].flatMap((name) => Array(4).fill(name))) {
    await office.ledger.call(clerk, "/v1/requests", PAYMENT);
  }
  await until("notifications are under way", () => stalled.length === 2);
  await office.askForLink("ana");
  await until("ana has a link for each ledger", () => mail.length === 2);
  await office.askForLink("dev");
  await until("the third connection is held", () => stalled.length === 3);
  await office.askForLink("cho");
  await office.pay();
  slow = [];
  for (const resume of stalled) resume();

  await until("all have come", () => mail.length === 9 + 3 * 2);
  assert.equal(most, 3);
});

test("links that the relay refused do not count, and those that it took do", async (t) => {
  const office = await open(t);
  let isDown = true;
  const onRcptTo = (_address, _session, done) => done(isDown ? new Error("not now") : null);
  const { mail, port } = await relay(t, office, { authOptional: true, onRcptTo });
  await office.serve(port);
  const askOften = (times) => Promise.all(Array.from({ length: times }, () => office.askForLink("ana")));

  await askOften(5);
  await office.logged("the relay answered 550", 5);
  isDown = false;
  await askOften(10);
  await office.logged("too many unused links", 7);

  assert.deepEqual(mail.map(({ to }) => to), ["ana", "ana", "ana"]);
  const client = new Client(office.ledger);
  await client.submit(await client.go(mail[0].text.match(/http\S+/)[0]), "Sign in as ana");
  assert.equal(await client.name(), "ana");
});

test("a mailbox that never answers holds up nobody else's link, however often it is asked for", async (t) => {
  const office = await open(t);
  let stalled = 0;
  const onRcptTo = ({ address }, _, done) => (address.startsWith("ben") ? stalled++ : done());
  const { mail, port } = await relay(t, office, { authOptional: true, onRcptTo });
  await office.serve(port);
  for (const name of ["ben", "ben", "ben"]) await office.askForLink(name);
  await until("one is under way", () => stalled > 0);

  await office.askForLink("ana");

  await until("ana has her link", () => mail.length === 1);
  assert.deepEqual([mail[0].to, stalled, office.ledger.log()], ["ana", 1, ""]);
});

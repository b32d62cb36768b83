// ID tokens shaped as Microsoft Entra ID and Google document theirs, from a stand-in for each.

import assert from "node:assert/strict";
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { Client } from "./client.js";
import { Ledger } from "./ledger.js";

const CLIENT = "00001111-aaaa-2222-bbbb-3333cccc4444";
const TENANT = "aaaabbbb-0000-cccc-1111-dddd2222eeee";
const CHO = "00aa00aa-bb11-cc22-dd33-44ee44ee44ee";
const SOMEONE = "11bb11bb-cc22-dd33-ee44-55ff55ff55ff";
const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

const controls = (issuer) => `
[principals]
ana = { kind = "person", roles = ["admin"], email = "ana@example.com" }
ben = { kind = "person", roles = ["admin"], email = "ben@gmail.com" }
cho = { kind = "person", email = "cho@example.com", oidc = { issuer = "${issuer}", subject = "${CHO}" } }
dev = { kind = "person", oidc = { issuer = "${issuer}", subject = "pairwise-dev" } }
`;

function jwt(claims) {
  const parts = [{ typ: "JWT", alg: "RS256", kid: "k" }, claims];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
}

/** Returns a function that signs in with a token that has these claims, and gives the name or the last page. */
async function standIn(t, { path = "", settings = "", usual }) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const issuer = origin + path;
  let asked, claims;
  const now = Math.floor(Date.now() / 1000);
  const documents = {
    [`${path}/.well-known/openid-configuration`]: () => ({
      issuer,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      userinfo_endpoint: `${origin}/userinfo`,
      jwks_uri: `${origin}/keys`,
      response_types_supported: ["code", "id_token", "code id_token"],
      subject_types_supported: ["pairwise"],
      id_token_signing_alg_values_supported: ["RS256"],
      token_endpoint_auth_methods_supported: ["client_secret_post", "private_key_jwt", "client_secret_basic"],
    }),
    "/keys": () => ({ keys: [{ ...publicKey.export({ format: "jwk" }), use: "sig", kid: "k" }] }),
    "/token": () => {
      const standard = { iss: issuer, aud: CLIENT, iat: now, exp: now + 3600, nonce: asked.get("nonce") };
      const token = { ...standard, ...claims };
      if (token.tid && !asked.get("scope").includes("profile")) delete token.oid;
      return { token_type: "Bearer", expires_in: 3599, access_token: "opaque", id_token: jwt(token) };
    },
    "/userinfo": () => ({ sub: claims.sub, email: claims.email, ...claims.userinfo }),
  };
  server.on("request", (call, answer) => {
    const { pathname, searchParams } = new URL(call.url, origin);
    if (pathname !== "/authorize") {
      return answer.setHeader("content-type", "application/json").end(JSON.stringify(documents[pathname]()));
    }
    asked = searchParams;
    answer.writeHead(302, { location: `${asked.get("redirect_uri")}?code=c&state=${asked.get("state")}` }).end();
  });
  const ledger = await Ledger.create(controls(issuer));
  t.after(() => (server.close().closeAllConnections(), ledger.close()));
  const oidc = `[oidc]\nissuer = "${issuer}"\nclient_id = "${CLIENT}"\nclient_secret = "s"\n${settings}`;
  await writeFile(join(ledger.home, "settings.toml"), oidc);
  await ledger.serve(["--config", "settings.toml"]);

  async function signIn(own) {
    claims = { ...usual, ...own };
    const client = new Client(ledger);
    const page = await client.submit(await client.submit(await client.go("/"), "Sign in with"), "Finish");
    return { ...page, outcome: (await client.name()) ?? page.status };
  }
  async function expect(cases) {
    for (const [own, outcome] of cases) assert.equal((await signIn(own)).outcome, outcome, JSON.stringify(own));
  }
  return { ledger, signIn, expect };
}

test("Entra ID signs in by `xms_edov` or by `oid`, and never by the bare address", async (t) => {
  const email = "ana@example.com";
  const usual = { ver: "2.0", tid: TENANT, oid: SOMEONE, sub: "pairwise", preferred_username: email, email };
  const { ledger, signIn, expect } = await standIn(t, { path: `/${TENANT}/v2.0`, usual });

  await expect([
    [{ xms_edov: true }, "ana"],
    [{ xms_edov: "1" }, "ana"],
    [{ oid: CHO, email: undefined }, "cho"],
    [{ oid: CHO, xms_edov: true }, "cho"],
    [{ sub: "pairwise-dev" }, "dev"],
    [{}, 403],
    [{ xms_edov: false }, 403],
    [{ xms_edov: "0" }, 403],
    [{ xms_edov: false, email_verified: true }, 403],
    [{ xms_edov: true, email: undefined, userinfo: { email } }, 403],
    [{ xms_edov: true, email: "cho@example.com" }, 403],
    [{ oid: CHO, iss: "https://id.example/another-tenant/v2.0" }, 403],
  ]);
  assert.match((await signIn({})).html, new RegExp(`Subject.*${SOMEONE}`));
  await ledger.run(["suspend", "cho"], "ana");
  await expect([[{ oid: CHO, xms_edov: true }, 403]]);
});

test("Google's word on an address counts only for a managed account or a Gmail one", async (t) => {
  const usual = { azp: CLIENT, sub: "110000000000000000001", email: "ana@example.com", email_verified: true };
  const { expect } = await standIn(t, { settings: 'kind = "google"', usual });
  const hd = "example.com";

  await expect([
    [{ hd }, "ana"],
    [{ hd, email_verified: "true" }, "ana"],
    [{ email: "Ben@Gmail.com" }, "ben"],
    [{ sub: "pairwise-dev" }, "dev"],
    [{}, 403],
    [{ email_verified: undefined, userinfo: { email_verified: true } }, 403],
    [{ hd, email_verified: "false" }, 403],
  ]);
});

test("a second audience needs our `azp`, and `oid` names nobody at another provider", async (t) => {
  const { expect } = await standIn(t, { usual: { sub: "7", email: "ana@example.com", email_verified: true } });

  await expect([
    [{ aud: [CLIENT, "other"], azp: CLIENT }, "ana"],
    [{ aud: [CLIENT], oid: { id: 7 }, hd: 7 }, "ana"],
    [{ aud: [CLIENT, "other"] }, 403],
    [{ aud: [CLIENT, "other"], azp: "other" }, 403],
    [{ aud: "other", azp: CLIENT }, 403],
    [{ oid: CHO, email: undefined }, 403],
  ]);
});

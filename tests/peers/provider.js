// The `oidc-provider` package on loopback, with one client, and a login page that takes anybody's word.

import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";

import Oidc from "oidc-provider";

const CLIENT = { client_id: "countersign", client_secret: "a secret, with signs: +&%" };
const TTL = { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 };
// The package's own pages load a font from elsewhere.
const LOGIN = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><label>Account <input name="account"></label><button>Log in</button></form>`;

export class Provider {
  /** `accounts` has each subject's claims. */
  static async listen(accounts) {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    // To a browser this is another site than the ledger's 127.0.0.1, as a real provider would be.
    const issuer = `http://localhost:${server.address().port}`;
    return Object.assign(new Provider(), { server, issuer, accounts });
  }

  /** Starts a server for the ledger that trusts this provider. */
  async serve(ledger, settings = "") {
    await writeFile(join(ledger.home, "client-secret"), `${CLIENT.client_secret}\n`);
    const oidc = `issuer = "${this.issuer}"\nclient_id = "${CLIENT.client_id}"\nclient_secret = { file = "client-secret" }`;
    await writeFile(join(ledger.home, "settings.toml"), `${settings}\n[oidc]\n${oidc}\nname = "Example ID"\n`);
    await ledger.serve(["--config", "settings.toml"]);
    this.callback = `${ledger.url}/sign-in/oidc/callback`;
    this.restart();
  }

  /** Forgets everything, and signs with a new key. */
  restart(configuration = {}) {
    const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
    const oidc = new Oidc(this.issuer, {
      clients: [{ ...CLIENT, redirect_uris: [this.callback] }],
      jwks: { keys: [{ ...key, kid: randomUUID() }] },
      cookies: { keys: [randomUUID()] },
      claims: { email: ["email", "email_verified"] },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...this.accounts[sub] }) }),
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: TTL,
      ...configuration,
    });
    const answer = oidc.callback();
    this.server.removeAllListeners("request").on("request", (request, response) => {
      const isLogin = request.url.startsWith("/interaction/");
      return isLogin ? logIn(oidc, request, response) : answer(request, response);
    });
    return oidc;
  }

  close() {
    this.server.close().closeAllConnections();
  }
}

async function logIn(oidc, request, response) {
  if (request.method !== "POST") return response.setHeader("content-type", "text/html").end(LOGIN);
  const accountId = new URLSearchParams(await text(request)).get("account");
  if (!accountId) return oidc.interactionFinished(request, response, { error: "access_denied" });
  const grant = new oidc.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope("openid email");
  await oidc.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
}

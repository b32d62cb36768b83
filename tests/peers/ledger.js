// The real binary, with a home folder, a database and a ledger of its own.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug", "countersign");

export async function until(what, hasHappened) {
  for (const started = Date.now(); !(await hasHappened()); await sleep(20)) {
    assert.ok(Date.now() - started < 90_000, `gave up waiting until ${what}`);
  }
}

/** The paths of a new key and certificate for 127.0.0.1. */
export function selfSigned(folder) {
  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=relay".split(" ");
  const extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"];
  execFileSync("openssl", [...request, ...extensions, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  return { key, certificate };
}

export class Ledger {
  /** A ledger under these controls. Close it when the test ends. */
  static async create(controls) {
    const ledger = await Ledger.empty();
    await writeFile(join(ledger.home, "controls.toml"), controls);
    const created = await ledger.json(["init", "--controls", "controls.toml"]);
    return Object.assign(ledger, { tokens: created.tokens, verifierKey: created.verifier_key });
  }

  /** A home folder with no ledger in it yet. */
  static async empty() {
    const home = await mkdtemp(join(tmpdir(), "countersign-"));
    const env = { PATH: process.env.PATH, HOME: home, COUNTERSIGN_DATA: join(home, "data") };
    return Object.assign(new Ledger(), { home, env, servers: [] });
  }

  /** Starts a server, which later commands and calls go to. */
  async serve(options = [], listen = "127.0.0.1:0") {
    const process = spawn(BINARY, ["serve", "--json", "--listen", listen, ...options], {
      cwd: this.home,
      env: { COUNTERSIGN_LOG: "error", ...this.env },
      stdio: ["ignore", "pipe", this.logFile ?? "inherit"],
    });
    const ended = once(process, "exit");
    const server = { stop: (signal = "SIGTERM") => (process.kill(signal), ended) };
    this.servers.push(server);
    for await (const line of createInterface(process.stdout)) {
      const { url, set_up_url: setUpUrl } = JSON.parse(line);
      this.url = url;
      return Object.assign(server, { url, setUpUrl });
    }
    throw new Error("the server ended before it listened");
  }

  /** From now on, new servers write their warnings where `log` reads them. */
  keepLog() {
    this.env.COUNTERSIGN_LOG = "warn";
    this.logFile = openSync(join(this.home, "server.log"), "a");
  }

  log() {
    return readFileSync(join(this.home, "server.log"), "utf8");
  }

  /** The standard output of a command that must succeed, run as a principal if one is named. */
  async run(args, principal) {
    const login = principal ? { COUNTERSIGN_URL: this.url, COUNTERSIGN_TOKEN: this.tokens[principal] } : {};
    const options = { cwd: this.home, env: { ...this.env, ...login }, maxBuffer: 1 << 28 };
    return (await promisify(execFile)(BINARY, args, options)).stdout;
  }

  async json(args, principal) {
    return JSON.parse(await this.run(["--json", ...args], principal));
  }

  /** The answer to a call that must succeed: a GET, or with a body a POST. */
  async call(principal, path, body) {
    const answer = await fetch(this.url + path, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${this.tokens[principal]}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    if (!answer.ok) throw new Error(`${path}: ${answer.status} ${await answer.text()}`);
    return answer.json();
  }

  async close() {
    await Promise.all(this.servers.map((server) => server.stop()));
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

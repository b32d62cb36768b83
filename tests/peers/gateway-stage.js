// A gateway between the official MCP client and a real server, with a ledger beside it.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { PROGRAM, bank } from "./gateway-bank.js";
import { BINARY } from "./ledger.js";
import { listen, proxy } from "./mcp-proxy.js";

export const SECRET = "a secret for the callers";
export const BANK_KEY = "the-key-of-the-bank";
export const STATELESS = "2026-07-28";

/** The official client probes a plain `StdioClientTransport` on a second process, and a subclass in place. */
class Pipes extends StdioClientTransport {}

/**
 * `calls` lists what the server has seen. A listener for the event `call` holds a call up, and gets `{ pass, crash }`.
 * `from` and `to` are each "stdio" or "HTTP".
 */
export class Stage extends EventEmitter {
  calls = [];
  #cleanUps = [];

  static async open(t, ledger, { from = "stdio", to = "stdio", options = [], principal = "bot", ...client } = {}) {
    const stage = Object.assign(new Stage(), { from, clientOptions: client, ledger: await proxy(ledger) });
    t.after(async () => {
      for (const cleanUp of stage.#cleanUps.reverse()) await cleanUp();
      stage.ledger.close();
    });
    const token = ledger.tokens[principal];
    stage.env = { ...ledger.env, COUNTERSIGN_URL: stage.ledger.url, COUNTERSIGN_TOKEN: token, COPY: `Bearer ${token}` };
    Object.assign(stage.env, { COUNTERSIGN_LOG: "off", COUNTERSIGN_GATEWAY_SECRET: SECRET, BANK_KEY });
    stage.args = ["gateway", ...options, ...(await (to === "stdio" ? stage.#program() : stage.#endpoint()))];
    return stage;
  }

  async #serve(handler) {
    const server = await listen(handler);
    this.#cleanUps.push(server.close);
    return server;
  }

  #witness(call, pass, crash) {
    this.calls.push(call);
    if (!this.emit("call", { pass, crash })) pass();
  }

  async #program() {
    const { url } = await this.#serve(async (call, response) =>
      this.#witness(await json(call), () => response.end(), () => response.end("crash")),
    );
    return ["--", process.execPath, PROGRAM, url];
  }

  async #endpoint() {
    const open = new Set();
    const crash = () => open.forEach((response) => response.destroy());
    const server = () => bank((call) => new Promise((pass) => this.#witness(call, pass, crash)));
    const stateless = toNodeHandler(createMcpHandler(server, { legacy: "reject" }));
    const sessions = new Map();
    const { url } = await this.#serve(async (call, response) => {
      open.add(response);
      if (call.headers.authorization !== BANK_KEY) return response.writeHead(401).end();
      if (call.headers["mcp-protocol-version"] === STATELESS) return stateless(call, response);
      let transport = sessions.get(call.headers["mcp-session-id"]);
      if (!transport) {
        const id = crypto.randomUUID();
        sessions.set(id, (transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => id })));
        await server().connect(transport);
      }
      await transport.handleRequest(call, response);
    });
    return ["--to", url, "--header-env", "Authorization=BANK_KEY"];
  }

  /** Starts a gateway for the test to talk to itself. `next` reads a line of its output. */
  spawn(...options) {
    const args = this.args.toSpliced(1, 0, ...options);
    const child = spawn(BINARY, args, { env: this.env, stdio: ["pipe", "pipe", "inherit"] });
    const [ended, lines] = [once(child, "exit"), createInterface(child.stdout)[Symbol.asyncIterator]()];
    this.#cleanUps.push(() => (child.kill(), ended));
    this.pid = child.pid;
    return { child, ended, next: async () => (await lines.next()).value };
  }

  async listen() {
    this.gateway = this.spawn("--json", "--listen", "127.0.0.1:0");
    return (this.url = JSON.parse(await this.gateway.next()).url);
  }

  /** Starts a gateway, unless one listens at `url`, and connects a client. */
  async connect(url) {
    const { isStateless, capabilities } = this.clientOptions;
    const versionNegotiation = isStateless ? { mode: { pin: STATELESS } } : undefined;
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation, capabilities });
    if (this.from === "HTTP") {
      const requestInit = { headers: { authorization: `Bearer ${SECRET}` } };
      await client.connect(new StreamableHTTPClientTransport(new URL(url ?? (await this.listen())), { requestInit }));
    } else {
      const transport = new Pipes({ command: BINARY, args: this.args, env: this.env });
      await client.connect(transport);
      this.pid = transport.pid;
    }
    this.#cleanUps.push(() => client.close());
    return client;
  }

  get names() {
    return this.calls.map((call) => call.name);
  }
}

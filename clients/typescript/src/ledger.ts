// The HTTP client. It repeats a call that gets no answer, which each command's idempotency key makes safe.

import { setTimeout as sleep } from "node:timers/promises";
import type { Claim, Complete, Fail, Problem, Remark, Request, Submission } from "./api.js";
import { canonicalJson, isPlainObject } from "./json.js";

const ANSWER_SECONDS = 30;
const MAX_ANSWER_BYTES = 16 << 20;

/** The ledger refused a call, as `code` says. After `unavailable`, a command may or may not have taken effect. */
export class LedgerError extends Error {
  override readonly name = "LedgerError";

  constructor(
    readonly code: string,
    readonly detail: string,
    options?: ErrorOptions,
  ) {
    super(`${code}: ${detail}`, options);
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof LedgerError && codes.includes(error.code);
}

export interface LedgerOptions {
  /** By default, `COUNTERSIGN_URL`. */
  url?: string;
  /** By default, `COUNTERSIGN_TOKEN`. */
  token?: string;
  /** For how many seconds a call is repeated while the server is away or busy. By default, 30. */
  retryFor?: number;
}

interface Exchange {
  body?: string;
  key?: string;
  wait?: number;
  signal?: AbortSignal;
}

export class Ledger {
  readonly #url: URL;
  readonly #token: string;
  readonly #retryFor: number;

  constructor(options: LedgerOptions = {}) {
    const { url = process.env.COUNTERSIGN_URL, token = process.env.COUNTERSIGN_TOKEN, retryFor = 30 } = options;
    if (!url || !/^https?:\/\/[^@/]+(\/|$)/.test(url)) {
      throw new TypeError("pass the server's http or https URL, with no password in it, or set COUNTERSIGN_URL");
    }
    this.#url = new URL(`${url.replace(/\/+$/, "")}/v1/requests`);
    this.#token = token?.trim() ?? "";
    this.#retryFor = retryFor;
    if (!/^[!-~]+$/.test(this.#token)) throw new TypeError("pass the requester's token, or set COUNTERSIGN_TOKEN");
  }

  /** Makes a request. The same key gives that request again, as it stands now. */
  async submit(submission: Submission, key: string, signal?: AbortSignal): Promise<Request> {
    return this.#call("", { body: canonicalJson(submission), key, signal });
  }

  /** Reads a request, waiting up to `wait` seconds while it is pending. */
  async get(id: string, wait = 0, signal?: AbortSignal): Promise<Request> {
    return this.#call(`/${encodeURIComponent(id)}?wait=${wait.toFixed(3)}`, { wait, signal });
  }

  /** If an answer was lost on the way, the attempt may be over by now. `gate` checks that. */
  claim(id: string, claim: Claim): Promise<Request> {
    return this.#command(id, "claim", claim);
  }

  complete(id: string, report: Complete): Promise<Request> {
    return this.#command(id, "complete", report);
  }

  fail(id: string, report: Fail): Promise<Request> {
    return this.#command(id, "fail", report);
  }

  withdraw(id: string, remark: Remark = {}): Promise<Request> {
    return this.#command(id, "withdraw", remark);
  }

  async #command(id: string, command: string, body: object): Promise<Request> {
    // No other caller has this key, so a replayed claim can only be the answer that this one lost.
    return this.#call(`/${encodeURIComponent(id)}/${command}`, { body: canonicalJson(body), key: crypto.randomUUID() });
  }

  async #call(path: string, exchange: Exchange): Promise<Request> {
    const deadline = performance.now() + 1000 * ((exchange.wait ?? 0) + this.#retryFor);
    for (let pause = 100; ; pause = Math.min(2 * pause, 2000)) {
      try {
        return await this.#send(path, exchange);
      } catch (error) {
        exchange.signal?.throwIfAborted();
        if (!hasCode(error, "unavailable", "rate_limited") || performance.now() + pause > deadline) throw error;
      }
      await sleep(pause);
    }
  }

  async #send(path: string, { body, key, wait = 0, signal }: Exchange): Promise<Request> {
    const headers = new Headers({ authorization: `Bearer ${this.#token}`, "content-type": "application/json" });
    if (key !== undefined) headers.set("idempotency-key", key);
    const limit = new AbortController();
    const timer = setTimeout(limit.abort.bind(limit), 1000 * (wait + ANSWER_SECONDS));
    let response: Response, answer: object;
    try {
      response = await fetch(this.#url.href + path, {
        method: body === undefined ? "GET" : "POST",
        headers,
        body,
        redirect: "manual",
        signal: signal ? AbortSignal.any([signal, limit.signal]) : limit.signal,
      });
      answer = await jsonObject(response);
    } catch (cause) {
      throw new LedgerError("unavailable", `no answer from ${this.#url.host}`, { cause });
    } finally {
      clearTimeout(timer);
    }
    if (response.ok && ["id", "version", "state", "digest"].every((field) => field in answer)) return answer as Request;
    const { code, detail } = answer as Partial<Problem>;
    if (code !== undefined && detail !== undefined) throw new LedgerError(code, detail);
    const status = String(response.status);
    throw new LedgerError("unavailable", `the answer from ${this.#url.host} is no ledger's (HTTP ${status})`);
  }
}

async function jsonObject(response: Response): Promise<object> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) return {};
    chunks.push(chunk);
  }
  try {
    const value: unknown = JSON.parse(Buffer.concat(chunks).toString());
    return isPlainObject(value) ? value : {};
  } catch {
    return {};
  }
}

// The wrapper that puts a function behind a request.

import { createHash } from "node:crypto";
import { types } from "node:util";
import type { Json, Terms } from "./api.js";
import { claim, type Licence, NotRun } from "./call.js";
import { canonicalJson, isPlainObject } from "./json.js";
import { Ledger } from "./ledger.js";

type Key = string | number | readonly (string | number)[];

export interface GateOptions<Input, Context extends unknown[], Result, Refusal> {
  /** Names the call. Calls with one key share one request, in any process, and one of them runs. */
  key: (input: Input, ...context: Context) => Key;
  /** The amount, payee and so on. The same input must give the same terms. */
  terms?: (input: Input, ...context: Context) => Terms;
  /** Cancels the wait. */
  signal?: (input: Input, ...context: Context) => AbortSignal | undefined;
  /** What the ledger keeps of the result. */
  receipt?: (result: Result) => Json;
  /** Makes a result out of `NotRun`, in place of throwing it. */
  otherwise?: (error: NotRun) => Refusal;
  /** Seconds to wait for a decision, by default 600. The request stays open, for a later call. */
  timeout?: number;
  /** Seconds after which a function that has not reported counts as unknown, by default 600. */
  lease?: number;
  /** By default, the one that the environment names at each call. */
  ledger?: Ledger;
}

/**
 * Makes each call ask the ledger, wait for approval, claim it, run and report.
 *
 * Approvers are shown the first argument, a plain object, and `run` is given nothing else. Later arguments, such as a
 * framework's context, go to the options alone.
 */
export function gate<Input extends object, Context extends unknown[], Result, Refusal = never>(
  action: string,
  run: (input: Input) => Result | PromiseLike<Result>,
  options: GateOptions<Input, Context, Result, Refusal>,
): (input: Input, ...context: Context) => Promise<Result | Refusal> {
  if (types.isGeneratorFunction(run)) {
    throw new TypeError("a generator does its work after it returns, so it cannot be gated");
  }
  const { timeout = 600, lease = 600 } = options;
  if (!Number.isInteger(lease) || lease < 1) throw new TypeError("`lease` must be a whole number of seconds, above zero");

  return async (given, ...context) => {
    if (!isPlainObject(given)) throw new TypeError("the first argument of a gated function must be a plain object");
    const payload = JSON.parse(canonicalJson(given)) as Json;
    // The caller may change its own object during the wait, so the function gets a copy.
    const input: Input = structuredClone(given);
    const submission = { ...options.terms?.(input, ...context), action, payload };
    const key = idempotencyKey(action, options.key(input, ...context));
    const signal = options.signal?.(input, ...context);

    let licence: Licence;
    try {
      licence = await claim(options.ledger ?? new Ledger(), submission, key, { timeout, lease, signal });
    } catch (error) {
      if (error instanceof NotRun && options.otherwise) return options.otherwise(error);
      throw error;
    }
    if (signal?.aborted) {
      await licence.giveBack();
      signal.throwIfAborted();
    }

    let result: Result;
    try {
      result = await run(input);
      if (types.isGeneratorObject(result)) {
        throw new TypeError("a gated function must finish its work, but returned a generator");
      }
    } catch (error) {
      await licence.fail(error);
      throw error;
    }
    await licence.complete(() => options.receipt?.(result));
    return result;
  };
}

function idempotencyKey(action: string, key: Key): string {
  const parts = [key].flat();
  // A missing id would make different calls share one request.
  if (!parts.length || !parts.every((part) => (typeof part === "string" ? part : Number.isSafeInteger(part)))) {
    throw new TypeError(`a key is a string, an integer or a list of them, with none empty; got ${JSON.stringify(key)}`);
  }
  const text = JSON.stringify([action, ...parts.map(String)]);
  return `gate:${createHash("sha256").update(text).digest("hex")}`;
}

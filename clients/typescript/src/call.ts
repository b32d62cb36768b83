// One gated call, as the ledger sees it: submitted, waited for, claimed and reported.

import type { Failure, Json, Outcome, Request, Submission } from "./api.js";
import { canonicalJson } from "./json.js";
import { hasCode, type Ledger, LedgerError } from "./ledger.js";

// Shorter than a proxy's usual limit on an idle connection.
const POLL_SECONDS = 25;
const MAX_MESSAGE_CHARACTERS = 1000;
const WHY_NOT: Record<string, string> = {
  pending: "is still waiting for approval",
  executing: "is claimed by another call",
  reconciliation_required: "may have been carried out, so a person must reconcile it",
  done: "was carried out already",
  failed: "was tried already, and failed",
  expired: "has expired",
  amended: "no longer asks for exactly this call",
  claim_lapsed: "moved on before the answer to its claim arrived",
};

/** This call did not start the function. */
export class NotRun extends Error {
  override readonly name = "NotRun";

  constructor(
    /** The request's state, `amended`, `stuck`, `claim_lapsed`, or the code of the ledger's refusal. */
    readonly code: string,
    detail: string,
    readonly request?: Request,
    options?: ErrorOptions,
  ) {
    super(`Not run: ${detail}`, options);
  }
}

/** For a gated function to throw when it knows that it had no effect. The ledger keeps the message. */
export class Failed extends Error {
  override readonly name = "Failed";
}

export interface Limits {
  timeout: number;
  lease: number;
  signal?: AbortSignal;
}

/** Submits, waits and claims. Returns the licence to run, or throws `NotRun`. */
export async function claim(ledger: Ledger, submission: Submission, key: string, limits: Limits): Promise<Licence> {
  const { timeout, lease, signal } = limits;
  const deadline = performance.now() + 1000 * timeout;
  let request: Request | undefined;
  try {
    request = await ledger.submit(submission, key, signal);
    for (;;) {
      const secondsLeft = (deadline - performance.now()) / 1000;
      if (!["pending", "approved", "retryable"].includes(request.state)) throw notRun(request, request.state);
      // The ledger has compared the whole submission with the first under its key, so only an amendment can differ.
      if (request.amended !== false || canonicalJson(request.payload) !== canonicalJson(submission.payload)) {
        throw notRun(request, "amended");
      }
      if (request.state === "pending") {
        if (request.stuck) throw new NotRun("stuck", `request ${request.id} is stuck: ${request.stuck}`, request);
        if (!(secondsLeft > 0)) throw notRun(request, request.state);
        request = await ledger.get(request.id, Math.min(secondsLeft, POLL_SECONDS), signal);
        continue;
      }
      const next = await claimAsSeen(ledger, request, lease);
      if (next instanceof Licence) return next;
      request = next;
    }
  } catch (cause) {
    throw cause instanceof LedgerError ? new NotRun(cause.code, cause.detail, request, { cause }) : cause;
  }
}

/** If the request has moved on since it was seen, returns it as it is now. */
async function claimAsSeen(ledger: Ledger, seen: Request, lease: number): Promise<Licence | Request> {
  const { id, digest, version } = seen;
  let claimed: Request;
  try {
    claimed = await ledger.claim(id, { digest, expected_version: version, lease: `${String(lease)}s` });
  } catch (error) {
    const current = hasCode(error, "version_conflict", "invalid_transition") ? await ledger.get(id) : seen;
    if (current.version === version) throw error;
    return current;
  }
  // A replay shows the request as it is now, when the open attempt may be another call's.
  if (claimed.state !== "executing" || claimed.attempt?.number !== (seen.attempt?.number ?? 0) + 1) {
    throw notRun(claimed, "claim_lapsed");
  }
  return new Licence(ledger, id, claimed.attempt.id);
}

/** An open attempt. A report that fails only warns, so as not to hide what the function did. */
export class Licence {
  constructor(
    private readonly ledger: Ledger,
    private readonly requestId: string,
    private readonly attemptId: string,
  ) {}

  complete(receipt: () => Json | undefined): Promise<void> {
    return this.report(async () => {
      try {
        await this.ledger.complete(this.requestId, { attempt_id: this.attemptId, receipt: receipt() });
      } catch (error) {
        if (error instanceof LedgerError && !hasCode(error, "invalid_input", "too_large")) throw error;
        process.emitWarning(`request ${this.requestId} is reported without its receipt: ${String(error)}`);
        await this.ledger.complete(this.requestId, { attempt_id: this.attemptId });
      }
    });
  }

  fail(error: unknown): Promise<void> {
    if (error instanceof Failed) {
      const message = error.message.slice(0, MAX_MESSAGE_CHARACTERS).replace(/\p{C}/gu, " ");
      return this.end("terminal", { code: "failed", message });
    }
    // Its text may hold a secret, so only its type is recorded.
    const type = error instanceof Error ? error.constructor.name : typeof error;
    return this.end("unknown", { code: "raised", message: `the function raised ${type}` });
  }

  /** Frees the claim for a later call. Only for a function that was not started. */
  giveBack(): Promise<void> {
    const message = "the call was cancelled before the function started";
    return this.end("retryable", { code: "not_started", message });
  }

  private end(outcome: Outcome, error: Failure): Promise<void> {
    return this.report(() => this.ledger.fail(this.requestId, { attempt_id: this.attemptId, outcome, error }));
  }

  private async report(send: () => Promise<unknown>): Promise<void> {
    try {
      await send();
    } catch (error) {
      process.emitWarning(`the outcome of request ${this.requestId} may not be on record: ${String(error)}`);
    }
  }
}

function notRun(request: Request, code: string): NotRun {
  const by = request.resolved_by ? ` by ${request.resolved_by}` : "";
  const reason = request.resolution_reason ? `: ${request.resolution_reason}` : "";
  return new NotRun(code, `request ${request.id} ${WHY_NOT[code] ?? `was ${code}${by}${reason}`}`, request);
}

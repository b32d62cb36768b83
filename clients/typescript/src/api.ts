// The parts of the HTTP API that this client uses, under their names in the OpenAPI document.

export type Json = Record<string, unknown>;
export type Outcome = "retryable" | "terminal" | "unknown";
export type State =
  | "pending"
  | "approved"
  | "executing"
  | "retryable"
  | "reconciliation_required"
  | "done"
  | "failed"
  | "rejected"
  | "expired"
  | "withdrawn";

/** What rules and approvers go by, beside the action and its payload. An amount is a decimal string. */
export interface Terms {
  amount?: string;
  currency?: string;
  payee?: string;
  account?: string;
  reference?: string;
  reason?: string;
  labels?: Record<string, string>;
  subject?: string;
  expires_at?: string;
}

export interface Submission extends Terms {
  action: string;
  payload?: Json;
}

export interface Attempt {
  id: string;
  number: number;
  receipt?: Json | null;
}

export interface Request {
  id: string;
  version: number;
  state: State;
  digest: string;
  action: string;
  amount?: string | null;
  currency?: string | null;
  payee?: string | null;
  account?: string | null;
  reference?: string | null;
  payload?: Json | null;
  amended?: boolean;
  stuck?: string | null;
  resolved_by?: string | null;
  resolution_reason?: string | null;
  attempt?: Attempt | null;
}

export interface Claim {
  digest?: string;
  expected_version?: number;
  lease?: string;
}

export interface Complete {
  attempt_id: string;
  receipt?: Json | null;
}

export interface Failure {
  code: string;
  message: string;
}

export interface Fail {
  attempt_id: string;
  outcome: Outcome;
  error: Failure;
}

export interface Remark {
  reason?: string;
}

export interface Problem {
  code: string;
  detail: string;
}

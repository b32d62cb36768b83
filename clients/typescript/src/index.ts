export type { Request, State, Submission, Terms } from "./api.js";
export { Failed, NotRun } from "./call.js";
export { gate, type GateOptions } from "./gate.js";
export { Ledger, LedgerError, type LedgerOptions } from "./ledger.js";

// What is wrong with an export, and at which event.

import { isDeepStrictEqual } from "node:util";

export function ensure(holds, problem) {
  if (!holds) throw new Error(problem);
}

export function ensureSame(recorded, due, what) {
  if (isDeepStrictEqual(recorded, due)) return;
  throw new Error(`${what} is ${JSON.stringify(recorded)}, and should be ${JSON.stringify(due)}`);
}

export class Report {
  findings = [];
  notices = [];

  /** Whatever `check` throws is a finding, so a malformed event is one too. */
  check(position, check) {
    try {
      return check();
    } catch (error) {
      this.finding(position, error.message);
    }
  }

  finding(position, problem) {
    this.findings.push({ position, problem });
  }

  notice(position, problem) {
    this.notices.push({ position, problem });
  }
}

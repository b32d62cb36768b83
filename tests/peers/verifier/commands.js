// Re-performs the controls, a command at a time.

import { checkActor, MEASURES, OPERATIONS } from "./administration.js";
import { checkBooks, checkRelease, expectDoubt } from "./attempts.js";
import { ensure, ensureSame, Report } from "./findings.js";
import { checkContest, checkHandOver, checkStep, checkSubmission, STEPS } from "./requests.js";
import { bringUpToDate } from "./reviews.js";
import { idOf, Ledger } from "./state.js";
import { time } from "./values.js";

/** The kind of stream of each measure that is not in the ledger's own. */
const STREAMS = {
  recorded: "record",
  downloaded: "record",
  commented: "comment",
  granted: "grant",
  grant_revoked: "grant",
};

/** The events of one command. Each is applied to the ledger once it is accepted. */
class Command {
  constructor(ledger, events) {
    const isOwn = ({ actor, type }) => actor !== null || Object.hasOwn(OPERATIONS, type);
    const own = events.find(({ type }) => type === "released") ?? events.find(isOwn);
    Object.assign(this, { ledger, own, left: [...events] });
  }

  get next() {
    return this.left[0];
  }

  accept(event, state) {
    ensure(event === this.next, `nothing calls for ${this.next.type}`);
    ensureSame(event.state, state, "the state");
    this.ledger.apply(this.left.shift());
  }

  /** The next event must be this side effect, in the stream of a request or of the ledger. */
  expect(target, type, data, state) {
    const stream = target === this.ledger ? "ledger" : `request:${target.id}`;
    ensure(this.next?.type === type && this.next.stream === stream && this.next.actor === null, `${type} is missing`);
    ensureSame(this.next.data, data, type);
    this.accept(this.next, state);
  }
}

/** That a refusal was due is taken as recorded. The side effects before it must be called for. */
function checkRefusal(command) {
  const { ledger, own } = command;
  const { submit, step, release } = own.data.command;
  const bring = (id, name, claim) => {
    const request = ledger.requests.get(id);
    if (!request) return;
    const { reviewed } = bringUpToDate(command, request, name);
    if (claim) expectDoubt(command, request, reviewed, claim);
  };
  if (submit && own.data.code === "already_imported") checkContest(command, submit.terms);
  if (step) bring(step.id, typeof step.step === "string" ? step.step : Object.keys(step.step)[0], step.step.claim);
  for (const [id] of release?.payments ?? []) bring(id, "claim", { digest: null });
  command.accept(own);
}

function requestOf(ledger, event) {
  const request = event.stream.startsWith("request:") && ledger.requests.get(idOf(event));
  ensure(request, `nothing calls for ${event.type} in ${event.stream}`);
  return request;
}

function checkCommand(command) {
  const { ledger, own } = command;
  if (!own) return bringUpToDate(command, requestOf(ledger, command.next), "sweep");
  const { type, actor, stream } = own;
  if (Object.hasOwn(OPERATIONS, type)) ensure(actor === null, `${type} has no actor`);
  else checkActor(ledger, own);
  if (type === "submitted") return checkSubmission(command);
  if (type === "handed_over") return checkHandOver(command, requestOf(ledger, own));
  if (Object.hasOwn(STEPS, type)) return checkStep(command, requestOf(ledger, own));
  if (type === "released") return checkRelease(command);
  if (type === "refused") return checkRefusal(command);
  if (stream.startsWith("bank:")) {
    ensure(ledger.isAdmin(actor), "only an admin keeps the books");
    return checkBooks(command);
  }
  const check = OPERATIONS[type] ?? MEASURES[type];
  ensure(check && stream.split(":")[0] === (STREAMS[type] ?? "ledger"), `${type} is no command in ${stream}`);
  check(ledger, own);
  command.accept(own);
}

function* commandsOf(events) {
  let start = 0;
  for (const [position, { continued }] of events.entries()) {
    if (continued && position < events.length - 1) continue;
    yield events.slice(start, position + 1);
    start = position + 1;
  }
}

/** Gives at most one finding for a command, and goes on from the events as recorded. */
export function reperform(log, report) {
  const ledger = new Ledger();
  for (const events of commandsOf(log.events)) {
    const [command, [{ at, rules }]] = [new Command(ledger, events), events];
    Object.assign(ledger, { now: time(at), rules });
    report.check((command.own ?? events[0]).position, () => {
      ensure(events.every((event) => event.at === at) && !events.at(-1).continued, "the command is not whole");
      checkCommand(command);
      ensure(!command.next, `nothing calls for ${command.next?.type}`);
    });
    // The command has its finding already, so an event that cannot even be applied needs no other.
    for (const event of command.left) new Report().check(event.position, () => ledger.apply(event));
  }
}

// An agent's call against a rule's patterns. The parts of the call are taken as recorded.

const partsOf = (call, key) => call.parts.filter((part) => part.of === key);
const hasAny = (found = [], patterns) => found.some((pattern) => patterns.includes(pattern));

export const hasCommands = (call) => partsOf(call, "commands").length > 0;
export const decidingParts = (call) => (hasCommands(call) ? partsOf(call, "commands") : call.parts);

export function namesAction(rule, action) {
  const covers = (name) =>
    name.endsWith("*") && action.startsWith(name.slice(0, -1)) && !action.startsWith("countersign.");
  return rule.actions.some((name) => name === action || covers(name));
}

export function patternsMatch(ledger, rule, { call, action, session }) {
  return Object.entries(rule.patterns ?? {}).every(([key, patterns]) => {
    if (!call) return rule.verdict !== "allow" && (key === "commands" ? action === "run_command" : Boolean(session));
    const parts = partsOf(call, key);
    if (rule.verdict === "allow") {
      const isCovered = parts.length > 0 && parts.every((part) => hasAny(part.covered_by, patterns));
      return isCovered && decidingParts(call).every((part) => rule.patterns[part.of]);
    }
    const lists = (pattern) => (other) => other.verdict !== "allow" && other.patterns?.[key]?.includes(pattern);
    const wasTried = (pattern) =>
      ledger.versions.slice(call.controls - 1).every(({ rules }) => rules.some(lists(pattern)));
    return parts.some((part) => hasAny(part.touched_by, patterns) || !patterns.every(wasTried));
  });
}

export const rulesBefore = ({ rules }, rule) => rules.slice(0, rules.indexOf(rule));

export function slipsPast(controls, rule, { call, action }) {
  const stops = (earlier) => earlier.verdict !== "allow" && namesAction(earlier, action) && earlier.patterns?.commands;
  return Boolean(call?.opaque) && rulesBefore(controls, rule).some(stops);
}

export function overlooks(controls, rule, terms) {
  if (rule?.verdict !== "allow" || !terms.call) return false;
  if (slipsPast(controls, rule, terms)) return true;
  const reaches = terms.labels?.reaches;
  if (reaches === undefined || rule.when?.reaches) return false;
  return hasCommands(terms.call) ? reaches === "secrets" : !(reaches === "outside" && rule.patterns?.paths);
}

/** Whether a rule that allows this call spells it out. */
export function isExplicit(rule, { call, action, labels }) {
  const isNamed = rule.patterns || (rule.actions.includes(action) && !hasCommands(call));
  return Boolean(isNamed && (labels?.reaches === undefined || rule.when?.reaches || rule.patterns?.paths));
}

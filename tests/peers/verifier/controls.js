// The controls in a leaf, which the rules read, must be what their text says, which people read.

import { ensureSame } from "./findings.js";
import { parseToml } from "./toml.js";
import { base64, currencyOf, decimal, decimalText, sortedSet, span, valueOf, written } from "./values.js";

const mapValues = (table, change) =>
  table && Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
const unlessEmpty = (table = {}) => (Object.keys(table).length > 0 ? table : undefined);
const set = (value = []) => sortedSet([value].flat());
const seat = (role) => (set(role).length === 1 ? set(role)[0] : set(role));

function largestUnit(text) {
  const unit = text && ["d", "h", "m", "s"].find((unit) => span(text) % span(`1${unit}`) === 0n);
  return text && `${span(text) / span(`1${unit}`)}${unit}`;
}

function principalOf({ kind, roles, owner, deputy, keys = [] }) {
  const bare = new Set(keys.map((key) => key.trim().split(/\s+/, 2).join(" ")));
  const sorted = [...bare].sort((a, b) => Buffer.compare(...[a, b].map((key) => base64(key.split(" ")[1]))));
  return { kind, roles: set(roles), ...written({ owner, deputy, keys: sorted }) };
}

function ruleOf(rule) {
  const { name, requester, currency, below, window, fallback, sign_in, signed } = rule;
  const seats = rule.approvals?.flatMap(({ role, count = 1 }) => Array(count).fill(seat(role)));
  return written({
    ...{ name, requester, currency, sign_in, signed },
    actions: set(rule.action),
    when: unlessEmpty(mapValues(rule.when, set)),
    below: below && `${decimalText(decimal(below))} ${currency}`,
    window: window && { span: largestUnit(window), per: rule.per ?? "payee" },
    verdict: rule.decision ?? { vote: { seats, ordered: rule.ordered ?? false } },
    use_within: largestUnit(rule.use_within),
    claimed_by: rule.claimed_by ?? "executor",
    flagged: set(rule.flagged),
    fallback: fallback && written({ role: seat(fallback.role), after: largestUnit(fallback.after) }),
    approves_again: Boolean(rule.release_again),
    patterns: unlessEmpty(written({ commands: set(rule.commands), paths: set(rule.paths), hosts: set(rule.hosts) })),
  });
}

function controlsOf({ solo = false, sign_in, signed, proposer_signs, principals, rules = [], rates = {}, accounts }) {
  const bases = Object.entries(rates).filter(([, table]) => unlessEmpty(table));
  return {
    solo,
    principals: mapValues(principals, principalOf),
    rules: rules.map(ruleOf),
    ...written({
      ...{ sign_in, signed, proposer_signs },
      rates: unlessEmpty(mapValues(Object.fromEntries(bases), (table) => ({ ...table }))),
      accounts: unlessEmpty(mapValues(accounts, (account) => ({ format: "csv", ...account }))),
    }),
  };
}

/** A limit is compared by its value, since Node does not have the decimals of ISO 4217, and flags in any order. */
function comparable(rule) {
  const below = rule.below && `${decimalText(valueOf(rule.below))} ${currencyOf(rule.below)}`;
  return written({ ...rule, below, flagged: set(rule.flagged) });
}

export function checkControlsText(controls, text) {
  ensureSame(
    { ...controls, rules: controls.rules.map(comparable) },
    controlsOf(parseToml(text)),
    "the parsed form of the controls",
  );
}

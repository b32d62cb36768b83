// Limits, rates and running totals.

import { isDeepStrictEqual } from "node:util";

import { keyOf } from "./state.js";
import { currencyOf, decimal, decimalText, ONE, span, valueOf, written } from "./values.js";

/** What an amount counts as in a currency, or nothing if there is no rate. */
export function countedIn(currency, amount, { rates }) {
  if (!amount) return undefined;
  const rate = currencyOf(amount) === currency ? "1" : rates?.[currency]?.[currencyOf(amount)];
  return rate && (valueOf(amount) * decimal(rate)) / ONE;
}

function measure(ledger, request, { window, currency }, aliases = []) {
  const { terms } = request;
  const isInside = (other) => other.terms.action === terms.action && other.termsAt > ledger.now - span(window.span);
  const others = [...ledger.requests.values()].filter(
    (other) => other.id !== request.id && isInside(other) && !other.endedUnpaid,
  );
  const sum = (requests) =>
    [request, ...requests].reduce(
      (total, each) => total + (countedIn(currency, each.terms.amount, ledger.controls) ?? 0n),
      0n,
    );
  const sharing = (field, more = []) => {
    const keys = [keyOf(terms, field), ...more, ...(ledger.firstFormat === 1 ? [terms[field]] : [])];
    return terms[field] && sum(others.filter((other) => keys.includes(keyOf(other.terms, field))));
  };
  if (window.per === "requester") return sum(others.filter((other) => other.requester === request.requester));
  if (window.per === "account") return sharing("account");
  const [ofPayee, ofAccount] = [sharing("payee", aliases), sharing("account")];
  return ledger.rules > 1 && ofAccount > ofPayee ? ofAccount : ofPayee;
}

const totalCurrency = (rule, { rates }) => (rates?.[rule.currency] ? rule.currency : undefined);

function totalFor(rule, totals, controls) {
  return totals.find(
    ({ window, currency }) => isDeepStrictEqual(window, rule.window) && currency === totalCurrency(rule, controls),
  );
}

/** One total for each window of the candidates. Those in `kept` are not measured again. */
export function totalsOf(ledger, request, candidates, { totals: kept = [], aliases }) {
  const totals = [];
  for (const rule of candidates.filter((rule) => rule.window)) {
    if (totalFor(rule, totals, ledger.controls)) continue;
    const old = totalFor(rule, kept, ledger.controls);
    const total = old ? decimal(old.total) : measure(ledger, request, rule, aliases);
    const currency = totalCurrency(rule, ledger.controls);
    if (total !== undefined) totals.push(written({ window: rule.window, total: decimalText(total), currency }));
  }
  return totals;
}

export function isWithinLimit(rule, amount, totals, controls) {
  if (!rule.below) return true;
  const [limit, entry] = [valueOf(rule.below), totalFor(rule, totals, controls)];
  return (
    countedIn(rule.currency, amount, controls) < limit && (!rule.window || (entry && decimal(entry.total) < limit))
  );
}

//! Measures the running totals that rules compare with their limits.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::index::Ask;
use super::routing::Case;
use super::{Controls, Currency, IndexQuery, Per, Pseudonym, Rule, Terms, Window, keys, short_decimals};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Total {
    pub window: Window,
    #[serde(deserialize_with = "short_decimals")]
    pub total: Decimal,
    /// The base currency, if the controls have rates for it. Otherwise the total is in the request's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub currency: Option<Currency>,
}

impl Rule {
    /// The total that this rule compares, if it is among these.
    fn total_among(&self, totals: &[Total], controls: &Controls) -> Option<Total> {
        let wanted = (self.window?, self.currency.filter(|base| controls.rates.contains_key(base)));
        totals.iter().copied().find(|total| (total.window, total.currency) == wanted)
    }

    /// What it compares with its limit, in that limit's currency.
    pub fn compares(&self, terms: &Terms, totals: &[Total], controls: &Controls) -> Option<Decimal> {
        let amount = controls.convert(terms.amount?, self.currency?)?;
        match self.window {
            // A rate may have risen since the total was measured.
            Some(_) => self.total_among(totals, controls).map(|measured| measured.total.max(amount)),
            None => Some(amount),
        }
    }
}

impl Case<'_> {
    /// The totals of these rules, this request included. Those that were `measured` before stay as they were.
    pub(super) fn totals(
        &self,
        rules: &[&Rule],
        aliases: &[Pseudonym],
        measured: &[Total],
        ask: Ask<'_>,
    ) -> Vec<Total> {
        let (controls, mut totals) = (&self.authority.controls, Vec::new());
        for rule in rules {
            if rule.total_among(&totals, controls).is_none() {
                totals
                    .extend(rule.total_among(measured, controls).or_else(|| self.total(rule, aliases, ask)));
            }
        }
        totals
    }

    fn total(&self, rule: &Rule, aliases: &[Pseudonym], ask: Ask<'_>) -> Option<Total> {
        let (window, base, controls) = (rule.window?, rule.currency?, &self.authority.controls);
        let mut sum =
            |of: Vec<Pseudonym>| (!of.is_empty()).then(|| self.sum_of_others(&of, window, base, ask));
        let account = || self.keys_of(self.terms.account_spelling());
        let others = match window.per {
            Per::Requester => sum(vec![keys::requester(self.requester)])?,
            Per::Account => sum(account())?,
            Per::Payee => {
                let by_name = sum([&self.keys_of(self.terms.payee_spelling()), aliases].concat())?;
                // A name that is spelt beyond recognition still goes to the same account.
                let by_account = self.rules.screens_payees.then(account).and_then(sum);
                by_name.max(by_account.unwrap_or_default())
            }
        };
        let total = others.saturating_add(controls.convert(self.terms.amount?, base)?).normalize();
        Some(Total { window, total, currency: controls.rates.contains_key(&base).then_some(base) })
    }

    fn sum_of_others(&self, of: &[Pseudonym], window: Window, base: Currency, ask: Ask<'_>) -> Decimal {
        let after = self.now - window.span;
        // The stored totals include this request's old amount, which the new amount replaces.
        let own = Vec::from_iter(self.current.iter().flat_map(|request| request.total_entries()));
        let mut sum = Decimal::ZERO;
        for (currency, rate) in self.authority.controls.rates_into(base) {
            for key in of.iter().map(|of| keys::total(&self.terms.action, currency, *of)) {
                let as_it_stood = own.iter().find(|entry| entry.key == key && entry.at > after);
                let as_it_stood = as_it_stood.and_then(|entry| entry.amount).unwrap_or_default();
                let others = ask(IndexQuery::Total { key, after }).total.saturating_sub(as_it_stood);
                sum = sum.saturating_add(others.saturating_mul(rate));
            }
        }
        sum
    }
}

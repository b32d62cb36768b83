//! Finds payments that each stayed under a rule's limit, and together did not.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::payments::{Item, Payment, Payments, key_of};
use super::put;
use crate::audit::report::context::{Context, Outcome};
use crate::audit::text::{money, number};
use crate::domain::{Controls, Money, Position, Request, RequestId, Rule, Span, Timestamp};

pub const WINDOW: Span = Span::minutes(7 * 24 * 60);

/// A limit that a payment stayed under, and what the payment counts as in that limit's currency.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tier {
    limit: Money,
    amount: Decimal,
}

/// The limit of the request's rule, and that of any rule which asks the same of a currency with a rate for this one.
pub fn tiers(request: &Request, amount: Money, controls: &Controls) -> Vec<Tier> {
    let tier = |rule: &Rule| {
        let limit = rule.below?;
        let amount = controls.convert(amount, limit.currency()).filter(|amount| *amount < limit.amount())?;
        Some(Tier { limit, amount })
    };
    let own = controls.rules.iter().find(|rule| Some(&rule.name) == request.routing.rule.as_ref());
    let Some(own) = own.filter(|rule| rule.below.is_some()) else { return Vec::new() };
    let is_its_twin = |rule: &&Rule| {
        rule.currency != own.currency
            && (&rule.verdict, &rule.when) == (&own.verdict, &own.when)
            && rule.names_action(&request.terms.action)
    };
    tier(own).into_iter().chain(controls.rules.iter().filter(is_its_twin).find_map(tier)).collect()
}

/// What payments are added up by.
#[derive(Clone, Copy)]
enum By {
    /// Or by the requester, for a payment that names nobody.
    Payee,
    Account,
}

/// One payment, under one tier.
#[derive(Clone, Copy)]
struct Part {
    /// Identifies the action, the recipient and the limit together.
    group: [u8; 16],
    position: Position,
    at: Timestamp,
    request: RequestId,
    tier: Tier,
}

/// The first window that shows a payment to be part of a split.
struct Split {
    request: RequestId,
    by: By,
    count: usize,
    sum: Decimal,
    limit: Money,
}

/// One row for each payment that is part of a split. If it is so in several ways, the row tells of the most parts.
pub fn find(payments: &Payments, context: &mut Context<'_>) -> Outcome {
    let mut splits = BTreeMap::<Position, Split>::new();
    for (by, activity) in [(By::Payee, "adding up by payee"), (By::Account, "adding up by account")] {
        let mut parts = Vec::new();
        payments.for_each(activity, context, |item, _| {
            if let Item::Payment(payment) = item {
                parts.extend(payment.tiers.iter().filter_map(|tier| part(&payment, *tier, by)));
            }
            Ok(())
        })?;
        parts.sort_unstable_by_key(|part| (part.group, part.position));
        for (part, count, sum) in parts.chunk_by(|a, b| a.group == b.group).flat_map(over_the_limit) {
            if context.period.holds(part.at)
                && splits.get(&part.position).is_none_or(|known| known.count < count)
            {
                splits.insert(
                    part.position,
                    Split { request: part.request, by, count, sum, limit: part.tier.limit },
                );
            }
        }
    }
    for (position, split) in &splits {
        context.step(splits.len());
        put(context, ("split_under_tier", split.in_words()), &context.history(split.request)?, *position)?;
    }
    Ok(())
}

fn part(payment: &Payment, tier: Tier, by: By) -> Option<Part> {
    let recipient = match (by, payment.payee) {
        (By::Payee, Some(payee)) => payee.key().0,
        (By::Payee, None) => key_of(&[payment.requester.as_str().as_bytes()]),
        (By::Account, _) => payment.account?.key().0,
    };
    let group = key_of(&[payment.action.as_bytes(), &recipient, tier.limit.to_string().as_bytes()]);
    Some(Part { group, position: payment.position, at: payment.at, request: payment.request, tier })
}

/// Each part of a group that is in a window which reaches the limit, with the count and the sum of the first such.
fn over_the_limit(parts: &[Part]) -> impl Iterator<Item = (&Part, usize, Decimal)> {
    let (mut start, mut reported, mut sum) = (0, 0, Decimal::ZERO);
    parts.iter().enumerate().flat_map(move |(index, part)| {
        sum = sum.saturating_add(part.tier.amount);
        while start < index && parts[start].at + WINDOW <= part.at {
            (sum, start) = (sum.saturating_sub(parts[start].tier.amount), start + 1);
        }
        let mut new = &parts[..0];
        if sum >= part.tier.limit.amount() {
            (new, reported) = (&parts[start.max(reported)..=index], index + 1);
        }
        let (count, sum) = (index + 1 - start, sum);
        new.iter().map(move |part| (part, count, sum))
    })
}

impl Split {
    fn in_words(&self) -> String {
        let (count, limit, mut sum) = (self.count, self.limit.amount(), self.sum);
        sum.rescale(limit.scale());
        let whither = match self.by {
            By::Payee => "",
            By::Account => " to one account",
        };
        let (sum, limit) = (money(sum, self.limit.currency()), number(limit));
        format!("{count}{whither} within {WINDOW} come to {sum}, and the rule stops at {limit}")
    }
}

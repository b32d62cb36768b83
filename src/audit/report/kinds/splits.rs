//! Finds payments that each stayed under a rule's limit, and together did not.

use std::collections::HashSet;

use rust_decimal::Decimal;

use crate::audit::replay::AppliedEvent;
use crate::domain::{Controls, Digest, Money, Position, Pseudonym, Request, RequestId, Span, Timestamp};

pub const WINDOW: Span = Span::minutes(7 * 24 * 60);

#[derive(Default)]
pub struct Splits {
    parts: Vec<Part>,
    /// Terms that were amended, or whose request ended unpaid.
    void: HashSet<Position>,
}

/// The terms of a request that a rule with a limit took.
#[derive(Clone, Copy)]
pub struct Part {
    /// Identifies the action, the payee and the limit together.
    group: Pseudonym,
    pub position: Position,
    pub at: Timestamp,
    pub request: RequestId,
    amount: Decimal,
    pub limit: Money,
}

impl Splits {
    pub fn take(&mut self, AppliedEvent { event, before, after, .. }: &AppliedEvent, controls: &Controls) {
        let Some(request) = after else { return };
        let has_new_terms = request.terms_position == event.position;
        if let Some(before) = before.as_ref().filter(|_| has_new_terms || request.state.is_void()) {
            self.void.insert(before.terms_position);
        }
        if has_new_terms && !request.state.is_void() {
            self.parts.extend(part(request, controls));
        }
    }

    /// Each payment that is part of a split, with the count and the sum of the first window that shows that.
    pub fn found(&mut self) -> impl Iterator<Item = (Part, usize, Decimal)> {
        self.parts.retain(|part| !self.void.contains(&part.position));
        self.parts.sort_unstable_by_key(|part| (part.group, part.position));
        self.parts.chunk_by(|a, b| a.group == b.group).flat_map(|parts| {
            let (mut start, mut reported, mut sum) = (0, 0, Decimal::ZERO);
            parts.iter().enumerate().flat_map(move |(index, part)| {
                sum = sum.saturating_add(part.amount);
                while start < index && parts[start].at + WINDOW <= part.at {
                    (sum, start) = (sum.saturating_sub(parts[start].amount), start + 1);
                }
                let mut new = &parts[..0];
                if sum >= part.limit.amount() {
                    (new, reported) = (&parts[start.max(reported)..=index], index + 1);
                }
                let (count, sum) = (index + 1 - start, sum);
                new.iter().map(move |part| (*part, count, sum))
            })
        })
    }
}

fn part(request: &Request, controls: &Controls) -> Option<Part> {
    let terms = &request.terms;
    let limit = controls.rules.iter().find(|rule| Some(&rule.name) == request.routing.rule.as_ref())?.below?;
    let payee = terms.payee.as_ref().map_or(request.requested_by.as_str().as_bytes(), |payee| &payee.0);
    Some(Part {
        group: Digest::of_parts(&[terms.action.as_bytes(), payee, limit.to_string().as_bytes()]).shorten(),
        position: request.terms_position,
        at: request.terms_at,
        request: request.id,
        amount: terms.amount?.amount(),
        limit,
    })
}

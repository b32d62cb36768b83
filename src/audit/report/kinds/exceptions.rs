//! A row for each thing that the controls prevented, or let through and a person should look at.

use std::collections::BTreeMap;

use super::splits::{Splits, WINDOW};
use super::{TERMS, asked_for, is_erased, reason, terms};
use crate::audit::replay::{AppliedEvent, RequestHistory};
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::text::{list, number, word};
use crate::domain::{
    Authority, Change, CredentialSource, Event, Intent, Position, Request, RequestId, State, Stream,
};
use crate::evidence::Content;

#[derive(Default)]
pub struct Exceptions {
    splits: Splits,
    /// Released with no known outcome, each with the event that left it so.
    unsettled: BTreeMap<RequestId, Position>,
}

/// A finding's kind and its detail.
type Found = (&'static str, String);

impl Fold for Exceptions {
    const PLOTS: &[Plot] = &[
        Plot("Findings by kind", "kind", Bars::Counts),
        Plot("Findings by actor", "actor", Bars::Counts),
        Plot("Refusals by code", "code", Bars::Counts),
        Plot("Findings over time", "at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        let finding = ["kind", "control", "code", "detail", "position", "at", "actor", "request"];
        [&finding[..], TERMS, &["rule", "reason", "erased"]].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let AppliedEvent { event, content, after, .. } = applied;
        self.splits.take(applied, &context.replay.authority().controls);
        if let (Stream::Request(id), Some(state)) = (event.stream, event.state) {
            match (&event.change, state) {
                (Change::Erased { .. }, _) => None,
                (Change::LeaseLapsed {}, _) | (_, State::Executing | State::ReconciliationRequired) => {
                    self.unsettled.insert(id, event.position)
                }
                _ => self.unsettled.remove(&id),
            };
        }
        let findings = findings(applied, context.replay.authority());
        if !findings.is_empty() && context.period.holds(event.at) {
            let id = after.as_ref().map(|request| request.id);
            let history = id.map(|id| context.history(id)).transpose()?;
            for found in findings {
                let row = row(found, event, content.as_ref(), history.as_ref());
                context.rows.put_about(id, event.position, &row)?;
            }
        }
        Ok(())
    }

    fn finish(mut self, context: &mut Context<'_>) -> Outcome {
        let total = self.splits.found().count() + self.unsettled.len();
        for (part, count, sum) in self.splits.found() {
            context.step(total);
            let (sum, limit, currency) = (number(sum), number(part.limit.amount()), part.limit.currency());
            let detail =
                format!("{count} within {WINDOW} come to {sum} {currency}, and the rule stops at {limit}");
            if context.period.holds(part.at) {
                put(context, ("split_under_tier", detail), &context.history(part.request)?, part.position)?;
            }
        }
        for (id, position) in self.unsettled {
            context.step(total);
            let history = context.history(id)?;
            let has_lapsed = history.request.due_at().is_some_and(|due| due <= context.statement.moment);
            let detail = match history.request.state {
                State::Executing if !has_lapsed => continue,
                State::Executing => "its lease has run out",
                State::Failed => "it was never reported",
                _ => "it waits to be reconciled",
            };
            put(context, ("outcome_unknown", detail.into()), &history, position)?;
        }
        context.note("A request with several findings is in the totals once for each.");
        context.note("An outcome that is still unknown is listed even if it arose before the period.");
        Ok(())
    }
}

/// The findings that one event gives rise to.
fn findings(AppliedEvent { event, after, .. }: &AppliedEvent, authority: &Authority) -> Vec<Found> {
    let mut found = Vec::new();
    match (&event.change, after.as_deref()) {
        (Change::Refused { command, .. }, _) => {
            found.push(("refused", format!("tried to {}", attempted(command))))
        }
        (Change::Submitted { routing, .. } | Change::Amended { routing, .. }, Some(request)) => {
            found.extend(denial(request));
            if !routing.grants.is_empty() {
                found.push(("standing_grant", format!("granted at position {}", list(&routing.grants))));
            }
        }
        (Change::Rerouted(_), Some(request)) => found.extend(denial(request)),
        (Change::Voted { .. }, Some(request)) => {
            let warnings = request.routing.warnings.iter();
            let warnings = list(warnings.map(|warning| format!("{} ({})", warning.kind, warning.request_id)));
            found.extend((!warnings.is_empty()).then_some(("warning_overridden", warnings)));
            if event.actor.as_ref().is_some_and(|voter| request.authors.contains(voter)) {
                found.push(("approved_alone", "the controls let one admin approve their own change".into()));
            }
        }
        (Change::Recovered { credentials, .. }, _) => {
            found.push(("recovery", format!("new tokens for {}", list(credentials.values()))));
        }
        (Change::Restored { .. }, _) => found.push(("restore", "the database is an older copy".into())),
        _ => {}
    }
    if let (Change::Voted { .. } | Change::Rejected {}, Some(id)) = (&event.change, event.credential)
        && authority.credentials.get(&id).is_some_and(|held| held.source == CredentialSource::Init)
    {
        found.push(("init_token_vote", format!("whoever made the ledger saw the token {id}")));
    }
    found
}

/// The finding, if a request that has just been routed was denied.
fn denial(request: &Request) -> Option<Found> {
    let why = match (&request.routing.rule, &request.terms.proposal) {
        (Some(_), _) => "its rule denies it",
        (None, Some(_)) => "what it would have changed has changed since",
        (None, None) => "no rule matches it",
    };
    (request.state == State::Rejected).then(|| ("denied", why.to_owned()))
}

/// What a refused command tried, such as `approve`.
fn attempted(intent: &Intent) -> String {
    match intent {
        Intent::Transition { transition, .. } => word(transition),
        Intent::Admin(measure) => word(measure),
        intent => word(intent),
    }
}

/// Puts a finding that only the end of the log shows.
fn put(context: &mut Context<'_>, found: Found, history: &RequestHistory, position: Position) -> Outcome {
    if let Some((event, content)) = history.events.iter().find(|(event, _)| event.position == position)
        && context.selects(&history.request)
        && !context.period.has_ended(event.at)
    {
        context.rows.put(position, &row(found, event, content.as_ref(), Some(history)))?;
    }
    Ok(())
}

fn row(found: Found, event: &Event, text: Option<&Content>, history: Option<&RequestHistory>) -> Vec<Cell> {
    let (kind, detail) = found;
    let control = if matches!(kind, "refused" | "denied") { "prevented" } else { "detected" };
    let (code, id) = match (&event.change, event.stream) {
        (Change::Refused { code, .. }, Stream::Refusal(id, _)) => (Some(code.clone()), id),
        (_, stream) => (None, stream.request()),
    };
    let finding = cells![kind, control, code, detail, event.position, event.at, event.actor.as_ref(), id];
    // A refused submission made no request, so only its command says what it asked for.
    let refused = if let Change::Refused { command, .. } = &event.change { command.terms() } else { None };
    let terms = match (history, refused) {
        (Some(history), _) => terms(history, event.position),
        (None, Some(refused)) => asked_for(refused, text),
        (None, None) => vec![Cell::Empty; TERMS.len()],
    };
    let rule = history.and_then(|history| history.request.routing.rule.clone());
    [finding, terms, cells![rule, reason(text), history.is_some_and(is_erased)]].concat()
}

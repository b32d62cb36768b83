//! A row for each request, in whatever state.

use std::sync::Arc;

use super::{SCREENING, TERMS, became, counted_votes, is_erased, reason, receipt, screening, terms};
use crate::audit::replay::{AppliedEvent, RequestHistory};
use crate::audit::report::DatedBy;
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::text::word;
use crate::domain::{Authority, Change, Controls, Kind, Name, Position, Request, RequestId, State, Vote};

/// The last columns, of a sample too.
pub const AT_THE_BANK: &[&str] =
    &["bank_reference", "pay_from", "pay_on", "release", "booked_on", "returned_on", "return_code"];

#[derive(Default)]
pub struct Population {
    /// The requests of the period. By booking, they are all that the bank has booked: a later event can change the day.
    candidates: Vec<RequestId>,
    /// Who held which roles, after each change of the controls.
    eras: Vec<(Position, Arc<Controls>)>,
}

impl Fold for Population {
    const PLOTS: &[Plot] = &[
        Plot("Requests by state", "state", Bars::Counts),
        Plot("Amounts by state", "state", Bars::Amounts),
        Plot("Amounts requested by payee", "payee", Bars::Amounts),
        Plot("Requests by rule", "rule", Bars::Counts),
        Plot("Requests over time", "submitted_at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        [&Self::columns_around(&[]), AT_THE_BANK].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let AppliedEvent { event, before, after, .. } = applied;
        if matches!(event.change, Change::LedgerCreated(_) | Change::ControlsChanged { .. }) {
            self.eras.push((event.position, context.replay.authority().controls.clone()));
        }
        let Some(request) = after else { return Ok(()) };
        let was = before.as_ref().map(|before| before.state);
        let dates_it = match context.query.by {
            DatedBy::Submitted => was.is_none(),
            DatedBy::Executed => request.state == State::Done && was != Some(State::Done),
            DatedBy::Booked => matches!(event.change, Change::Booked { .. }),
        };
        if dates_it && (context.query.by == DatedBy::Booked || context.period.holds(event.at)) {
            self.candidates.push(request.id);
        }
        Ok(())
    }

    fn finish(mut self, context: &mut Context<'_>) -> Outcome {
        let members = self.members(context)?;
        for id in &members {
            context.step(members.len());
            let history = context.history(*id)?;
            if context.selects(&history.request) {
                let row = self.row_around(Vec::new(), &history, context.replay.authority());
                context
                    .rows
                    .put(history.request.position, &[row, Self::at_the_bank(&history.request)].concat())?;
            }
        }
        Ok(())
    }
}

impl Population {
    /// Hands over the requests of the period, before any filter.
    pub fn members(&mut self, context: &mut Context<'_>) -> Outcome<Vec<RequestId>> {
        let (mut candidates, by) = (std::mem::take(&mut self.candidates), context.query.by);
        if by == DatedBy::Submitted {
            return Ok(candidates);
        }
        if by == DatedBy::Booked {
            candidates.sort_unstable();
            candidates.dedup();
        }
        let (mut members, mut has_returns) = (Vec::new(), false);
        for id in candidates {
            let request = context.request(id)?;
            let (debit, returned) =
                request.attempt().map_or((None, false), |it| (it.debit, it.returned.is_some()));
            if by == DatedBy::Executed || debit.is_some_and(|debit| context.query.holds_day(debit.date)) {
                has_returns |= returned && context.selects(&request);
                members.push(id);
            }
        }
        if has_returns {
            context.note("A payment that was returned keeps its row, and is not in the totals.");
        }
        Ok(members)
    }

    /// The cells for [`AT_THE_BANK`].
    pub fn at_the_bank(request: &Request) -> Vec<Cell> {
        let attempt = request.attempt();
        let returned = attempt.and_then(|attempt| attempt.returned.as_ref());
        cells![
            request.terms.amount.map(|_| Cell::Word(request.id.bank_reference())),
            request.terms.pay_from.as_ref(),
            request.terms.pay_on,
            attempt.and_then(|attempt| attempt.release),
            attempt.and_then(|attempt| Some(attempt.debit?.date)),
            returned.map(|returned| returned.date),
            returned.and_then(|returned| returned.code.clone()),
        ]
    }

    /// A sample's own columns stand before the later ones, so that each report keeps its released order.
    pub fn columns_around(draw: &[&'static str]) -> Vec<&'static str> {
        let made = ["reason", "requested_by", "requester_kind", "on_behalf_of", "submitted_at", "run"];
        let decided = ["rule", "controls_version", "approvals_needed", "approvals_given", "approved_by"];
        let done = ["decided_at", "executor", "executed_at", "receipt", "digest", "erased"];
        [&["id", "state"][..], TERMS, &made, &decided, &done, draw, SCREENING, &["stand_ins", "signed_by"]]
            .concat()
    }

    pub fn row_around(&self, draw: Vec<Cell>, history: &RequestHistory, authority: &Authority) -> Vec<Cell> {
        let request = history.request.as_ref();
        let votes = counted_votes(request, authority);
        let owner = history.events.first().and_then(|(event, _)| match &event.change {
            Change::Submitted { owner, .. } => owner.as_ref().map(Name::to_string),
            _ => None,
        });
        let decided_at = match request.state {
            State::Rejected | State::Withdrawn | State::Expired => became(history, request.state),
            _ => request.approved_at,
        };
        let rest = cells![
            reason(history.text(request.terms_position)),
            &request.requested_by,
            self.kind_of(&request.requested_by, request.position).map(|kind| Cell::Word(word(&kind))),
            request.terms.subject.clone().or(owner),
            request.created_at,
            request.terms.run.clone(),
            request.routing.rule.clone(),
            request.routing.controls,
            request.routing.verdict.seats().len(),
            votes.len(),
            Vec::from_iter(votes.iter().map(|vote| vote.by.to_string())),
            decided_at,
            request.attempt().map(|attempt| &attempt.by),
            became(history, State::Done),
            receipt(history),
            request.digest,
            is_erased(history),
        ];
        let start = [cells![request.id, request.state], terms(history, request.terms_position)].concat();
        let signed_by =
            Vec::from_iter(votes.iter().filter(|vote| vote.is_signed).map(|vote| vote.by.to_string()));
        let stand_ins = Vec::from_iter(votes.into_iter().filter_map(stand_in));
        [start, rest, draw, screening(history), cells![stand_ins, signed_by]].concat()
    }

    fn kind_of(&self, name: &Name, position: Position) -> Option<Kind> {
        let (_, controls) = self.eras.iter().rfind(|(start, _)| *start < position)?;
        Some(controls.principals.get(name)?.kind)
    }
}

/// `fay for ben`, or `gus as the fallback for cfo`, unless the voter held the seat.
fn stand_in(Vote { by, ballot, .. }: &Vote) -> Option<String> {
    let absent = ballot.on_behalf_of.as_ref().map(|name| format!(" for {name}"));
    let seat = ballot.fallback_in.as_ref().map(|seat| format!(" as the fallback for {seat}"));
    let capacity = String::from_iter(absent.into_iter().chain(seat));
    (!capacity.is_empty()).then(|| format!("{by}{capacity}"))
}

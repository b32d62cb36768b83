//! A row for each request that is open when the period ends, with how the period got there.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;

use super::{SCREENING, TERMS, is_erased, screening, terms};
use crate::audit::replay::{AppliedEvent, RequestHistory};
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::period::{Period, local};
use crate::audit::report::statement::Figure;
use crate::audit::report::survey::{Bars, Plot};
use crate::domain::{
    Authority, Currency, Name, Position, Request, RequestId, Seat, State, Timestamp, Transition,
};

const BANDS: &[&str] = &["under 1 day", "1 to 3 days", "3 to 7 days", "7 to 30 days", "30 days or more"];
/// The day on which each band but the first starts.
const BAND_STARTS: [i64; 4] = [1, 3, 7, 30];
const MOVEMENTS: [&str; 4] = ["opening", "submitted", "closed", "closing"];

#[derive(Default)]
pub struct Aging {
    open: BTreeMap<Position, RequestId>,
    /// A count and a sum for each of the [`MOVEMENTS`].
    movements: BTreeMap<Option<Currency>, [(usize, Decimal); 4]>,
    /// The seconds that each approval by vote took, by rule.
    waits: BTreeMap<Option<String>, Vec<i64>>,
}

impl Fold for Aging {
    const PLOTS: &[Plot] = &[
        Plot("Open requests by age", "age", Bars::Bands(BANDS)),
        Plot("Open requests by who can act", "waiting_on", Bars::Counts),
        Plot("Open amounts by state", "state", Bars::Amounts),
    ];
    const ENDS_WITH_THE_PERIOD: bool = true;

    fn columns() -> Vec<&'static str> {
        let wait = ["id", "state", "age", "age_hours", "waiting_for", "waiting_on"];
        let rest = ["requested_by", "submitted_at", "updated_at", "due_at", "rule", "run", "erased"];
        [&wait[..], TERMS, &rest, SCREENING].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let AppliedEvent { event, before, after, .. } = applied;
        let had_ended = before.as_ref().is_some_and(|before| before.state.has_ended());
        match after.as_deref().filter(|_| !had_ended) {
            Some(request) if request.state.has_ended() => {
                self.open.remove(&request.position);
                if context.period.has_begun(event.at) && context.selects(request) {
                    self.count(request, context.period);
                }
            }
            Some(request) => drop(self.open.insert(request.position, request.id)),
            None => {}
        }
        Ok(())
    }

    fn finish(mut self, context: &mut Context<'_>) -> Outcome {
        let moment = context.statement.moment.min(context.period.end.unwrap_or(Timestamp::MAX));
        let open = std::mem::take(&mut self.open);
        for (position, id) in &open {
            context.step(open.len());
            let history = context.history(*id)?;
            if context.selects(&history.request) {
                self.count(&history.request, context.period);
                context.rows.put(*position, &row(&history, context.replay.authority(), moment))?;
            }
        }
        context.statement.figures.extend([roll_forward(self.movements), approval_times(self.waits)]);
        let moment = local(moment, context.period.zone).format("%Y-%m-%d %H:%M:%S %Z");
        context.note(format!("States and ages are those of {moment}."));
        Ok(())
    }
}

impl Aging {
    /// Counts a request once, as it last stood, so that an amendment cannot unbalance the movements.
    fn count(&mut self, request: &Request, period: Period) {
        let money = request.terms.amount;
        let movements = self.movements.entry(money.map(|money| money.currency())).or_default();
        let came = if period.has_begun(request.created_at) { 1 } else { 0 };
        let went = if request.state.has_ended() { 2 } else { 3 };
        for index in [came, went] {
            let (count, sum) = &mut movements[index];
            (*count, *sum) = (*count + 1, sum.saturating_add(money.map_or(Decimal::ZERO, |it| it.amount())));
        }
        if let Some(at) = request.approved_at.filter(|at| period.holds(*at) && !request.votes.is_empty()) {
            self.waits.entry(request.routing.rule.clone()).or_default().push(seconds(request.terms_at, at));
        }
    }
}

fn row(history: &RequestHistory, authority: &Authority, moment: Timestamp) -> Vec<Cell> {
    let request = history.request.as_ref();
    let age = seconds(request.created_at, moment);
    let band = BANDS[BAND_STARTS.partition_point(|day| day * 86_400 <= age)];
    let (needs, people) = awaited(request, authority, moment);
    let rest = cells![
        &request.requested_by,
        request.created_at,
        request.updated_at,
        request.due_at(),
        request.routing.rule.clone(),
        request.terms.run.clone(),
        is_erased(history),
    ];
    let wait = cells![request.id, request.state, band, hours(age), needs, people];
    [wait, terms(history, request.terms_position), rest, screening(history)].concat()
}

/// The open seats or the next step, and who could do it now.
fn awaited(request: &Request, authority: &Authority, now: Timestamp) -> (Vec<String>, Vec<String>) {
    let names = authority.controls.principals.keys();
    let who =
        |can: &dyn Fn(&Name) -> bool| names.clone().filter(|name| can(name)).map(Name::to_string).collect();
    let may = |transition: Transition| who(&|name| request.entitles(name, &transition, authority, now));
    let attempt = request.attempts.last().map_or(uuid::Uuid::nil().into(), |attempt| attempt.id);
    let (needs, people) = match request.state {
        State::Pending => {
            let seats = request.open_seats(authority).into_iter().map(Seat::to_string);
            return (seats.collect(), who(&|name| request.waits_for(name, authority, now)));
        }
        State::Executing => ("report", may(Transition::Complete { attempt })),
        State::ReconciliationRequired => ("reconciliation", may(Transition::Reconcile { delivered: true })),
        _ if authority.frozen.is_some() => ("unfreezing", who(&|name| authority.is_admin(name))),
        _ => {
            ("claim", may(Transition::Claim { attempt, digest: None, lease: None, may_go_unreported: false }))
        }
    };
    (vec![needs.into()], people)
}

fn roll_forward(movements: BTreeMap<Option<Currency>, [(usize, Decimal); 4]>) -> Figure {
    let rows = movements.into_iter().flat_map(|(currency, movements)| {
        let decimals = movements.iter().map(|(_, sum)| sum.scale()).max().unwrap_or_default();
        MOVEMENTS.into_iter().zip(movements).map(move |(movement, (count, mut sum))| {
            sum.rescale(decimals);
            cells![currency, movement, count, currency.map(|_| sum)]
        })
    });
    Figure {
        name: "roll_forward",
        title: "Opening + submitted − closed = closing",
        columns: &["currency", "movement", "requests", "amount"],
        rows: rows.collect(),
    }
}

/// Percentiles are by nearest rank, so each is a time that some approval took.
fn approval_times(waits: BTreeMap<Option<String>, Vec<i64>>) -> Figure {
    let row = |(rule, mut waits): (Option<String>, Vec<i64>)| {
        waits.sort_unstable();
        let rank = |percent: usize| hours(waits[(waits.len() * percent).div_ceil(100) - 1]);
        cells![rule.unwrap_or("(no rule)".into()), waits.len(), rank(50), rank(90), rank(100)]
    };
    Figure {
        name: "approval_times",
        title: "How long approvals took",
        columns: &["rule", "approvals", "median_hours", "p90_hours", "longest_hours"],
        rows: waits.into_iter().map(row).collect(),
    }
}

fn seconds(from: Timestamp, to: Timestamp) -> i64 {
    (DateTime::<Utc>::from(to) - DateTime::<Utc>::from(from)).num_seconds()
}

/// Cut to hundredths.
fn hours(seconds: i64) -> Decimal {
    Decimal::new(seconds / 36, 2)
}

//! Folds the log into one kind of report, and holds the state that all kinds share.

use std::sync::Arc;

use super::period::Period;
use super::rows::Rows;
use super::survey::{Plot, survey};
use super::{Progress, Report, ReportError, ReportQuery, ReportStatement};
use crate::audit::Finding;
use crate::audit::keys::signed_by;
use crate::audit::replay::{AppliedEvent, Log, Replay, RequestHistory};
use crate::domain::{Position, Refusal, Request, RequestId, Timestamp};
use crate::evidence::VerifierKey;

pub type Outcome<T = ()> = Result<T, ReportError>;

/// One kind of report.
pub trait Fold {
    const PLOTS: &[Plot];
    /// Whether it is about the ledger as it stood when the period ended, and so sees no later event.
    const ENDS_WITH_THE_PERIOD: bool = false;

    fn columns() -> Vec<&'static str>;

    /// Sees each event in turn. The rows that it puts now are filtered later, when their requests' last states
    /// are known.
    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome;

    /// The rows that it puts now are final, so it filters them itself.
    fn finish(self, context: &mut Context<'_>) -> Outcome;
}

pub struct Context<'a> {
    pub query: &'a ReportQuery,
    pub period: Period,
    pub replay: Replay,
    pub rows: Rows,
    /// It is filled in as the log is read and the rows are made.
    pub statement: ReportStatement,
    key: Option<&'a VerifierKey>,
    progress: Progress<'a>,
}

impl<'a> Context<'a> {
    pub fn new(
        log: &Log,
        query: &'a ReportQuery,
        key: Option<&'a VerifierKey>,
        progress: Progress<'a>,
    ) -> Outcome<Self> {
        query.check()?;
        let period = query.period()?;
        let statement = ReportStatement {
            query: query.clone(),
            ledger: log.checkpoint().origin.clone(),
            time_zone: period.zone,
            starts_at: period.start,
            ends_at: period.end,
            first_position: None,
            last_position: None,
            position: Position(0),
            moment: Timestamp::MIN,
            checkpoint: log.note().unwrap_or_default().into(),
            rows: 0,
            totals: Default::default(),
            erased: 0,
            sample: None,
            figures: Vec::new(),
            notes: Vec::new(),
        };
        Ok(Self { query, period, replay: Replay::default(), rows: Rows::new()?, statement, key, progress })
    }

    pub fn note(&mut self, text: impl Into<String>) {
        self.statement.notes.push(text.into());
    }

    /// Whether a request passes the filters.
    pub fn selects(&self, request: &Request) -> bool {
        let ReportQuery { action, states, run, .. } = self.query;
        action.as_ref().is_none_or(|action| *action == request.terms.action)
            && (run.is_none() || *run == request.terms.run)
            && (states.is_empty() || states.contains(&request.state))
    }

    /// The same, for a request as it stands. With no filter, it is not looked up.
    pub fn selects_id(&mut self, id: RequestId) -> Outcome<bool> {
        Ok(!self.query.filters_requests() || self.request(id).map(|request| self.selects(&request))?)
    }

    /// A request that the log has made, as it stands.
    pub fn request(&mut self, id: RequestId) -> Outcome<Arc<Request>> {
        self.replay.request(id)?.ok_or_else(|| never_made(id))
    }

    pub fn history(&self, id: RequestId) -> Outcome<RequestHistory> {
        self.replay.history(id)?.ok_or_else(|| never_made(id))
    }

    /// Counts one of the `total` steps of [`Fold::finish`].
    pub fn step(&mut self, total: usize) {
        self.step_of("making rows", total);
    }

    /// Counts one of the `total` steps of some other activity.
    pub fn step_of(&mut self, activity: &'static str, total: usize) {
        (self.progress)(activity, total);
    }

    pub fn run<F: Fold>(mut self, mut log: Log, mut fold: F) -> Outcome<Report> {
        self.read(&mut log, &mut fold)?;
        self.filter()?;
        fold.finish(&mut self)?;

        let Self { replay, mut rows, mut statement, progress, .. } = self;
        drop(replay);
        rows.entries.sort_by_key(|entry| entry.position);
        let watched = rows.iter().inspect(|_| progress("adding up rows", rows.entries.len()));
        let (columns, charts) = survey(watched, &F::columns(), F::PLOTS, &mut statement)?;
        Ok(Report { statement, columns, charts, rows })
    }

    /// Events that are not taken into account are read all the same, since the checkpoint covers them.
    fn read<F: Fold>(&mut self, log: &mut Log, fold: &mut F) -> Outcome {
        let (size, ReportQuery { position: last, at: until, .. }) = (log.checkpoint().size, self.query);
        if last.is_some_and(|last| last.0 >= size) {
            let problem = format!("the log ends at position {}", size.saturating_sub(1));
            return Err(Refusal::invalid("position", problem).into());
        }
        let (mut is_made, events) = (false, log.events() as usize);
        for entry in signed_by(self.key, log) {
            let entry = entry?;
            (self.progress)("reading events", events);
            let (position, at) = (entry.event.position, entry.event.at);
            if last.is_some_and(|last| position > last) || until.is_some_and(|until| at > until) {
                continue;
            }
            is_made = true;
            (self.statement.position, self.statement.moment) = (position, until.unwrap_or(at));
            if self.period.holds(at) {
                self.statement.first_position.get_or_insert(position);
                self.statement.last_position = Some(position);
            }
            if !(F::ENDS_WITH_THE_PERIOD && self.period.has_ended(at)) {
                fold.take(&self.replay.take(entry)?, self)?;
            }
        }
        if is_made { Ok(()) } else { Err(Refusal::invalid("at", "is before the ledger was made").into()) }
    }

    /// A row that is about no request passes no filter.
    fn filter(&mut self) -> Outcome {
        if !self.query.filters_requests() {
            return Ok(());
        }
        let entries = std::mem::take(&mut self.rows.entries);
        for entry in &entries {
            (self.progress)("filtering rows", entries.len());
            let request = entry.about.map(|id| self.replay.request(id)).transpose()?.flatten();
            if request.is_some_and(|request| self.selects(&request)) {
                self.rows.entries.push(*entry);
            }
        }
        Ok(())
    }
}

fn never_made(id: RequestId) -> ReportError {
    Finding::overall(format!("it speaks of the request {id}, which was never made")).into()
}

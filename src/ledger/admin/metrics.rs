//! What an operator watches: what this process's writer has done, and what is waiting in the ledger.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::domain::{Name, Refusal, TransitionError};
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::writer::Outcomes;
use crate::ledger::{Error, Ledger, Session};
use crate::store;
pub use crate::store::backlog::Backlog;
use crate::store::head;

pub const REFUSALS_FORGIVEN_PER_SECOND: u32 = 10;

const SECONDS: &[f64] = &[0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];
const COMMANDS: &[f64] = &[1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0];

/// The writer takes each lock once for a batch, or once for a refusal.
pub struct Metrics {
    pub counts: Mutex<Counts>,
    /// When each principal's refusals will all be forgiven. They are counted here, and not at a door, so that
    /// none is missed, whatever its route and whether or not its caller stays for the answer.
    forgiven_at: Mutex<HashMap<Name, Instant>>,
}

#[derive(Clone)]
pub struct Counts {
    pub commit_seconds: Histogram,
    pub batch_commands: Histogram,
    pub failed_batches: u64,
    pub conflicts: u64,
    pub refusals: u64,
    /// As of the last time that the log was held against its saved head.
    pub is_forked: bool,
}

#[derive(Clone)]
pub struct Histogram {
    /// Each bound, and how many values were within it.
    pub at_most: Vec<(f64, u64)>,
    pub count: u64,
    pub sum: f64,
}

impl Histogram {
    fn new(bounds: &[f64]) -> Self {
        Self { at_most: bounds.iter().map(|bound| (*bound, 0)).collect(), count: 0, sum: 0.0 }
    }

    fn add(&mut self, value: f64) {
        self.at_most.iter_mut().for_each(|(bound, count)| *count += u64::from(value <= *bound));
        self.count += 1;
        self.sum += value;
    }
}

impl Default for Metrics {
    fn default() -> Self {
        let counts = Counts {
            commit_seconds: Histogram::new(SECONDS),
            batch_commands: Histogram::new(COMMANDS),
            failed_batches: 0,
            conflicts: 0,
            refusals: 0,
            is_forked: false,
        };
        Self { counts: counts.into(), forgiven_at: Mutex::default() }
    }
}

impl Metrics {
    pub(crate) fn count_batch(&self, calls: &[&[Prepared]], answers: &[Outcomes], took: Duration) {
        let mut counts = self.counts.lock();
        counts.commit_seconds.add(took.as_secs_f64());
        counts.batch_commands.add(calls.iter().map(|call| call.len()).sum::<usize>() as f64);
        let answered = calls.iter().zip(answers).flat_map(|(call, answers)| call.iter().zip(answers));
        for (prepared, answer) in answered {
            if let (Some(actor), Err(refusal)) = (&prepared.command.actor, answer)
                && refusal.is_recorded()
            {
                let is_conflict =
                    matches!(refusal, Refusal::Transition(TransitionError { conflict: Some(_), .. }));
                counts.refusals += 1;
                counts.conflicts += u64::from(is_conflict);
                self.hold_against(actor);
            }
        }
    }

    fn hold_against(&self, actor: &Name) {
        let (now, mut principals) = (Instant::now(), self.forgiven_at.lock());
        let forgiven_at = principals.entry(actor.clone()).or_insert(now);
        *forgiven_at = now.max(*forgiven_at) + Duration::from_secs(1) / REFUSALS_FORGIVEN_PER_SECOND;
    }
}

impl Session {
    /// The refusals that this process has recorded for the principal, less those that time has forgiven.
    pub(crate) fn unforgiven_refusals(&self) -> f64 {
        let forgiven_at = self.ledger.context().metrics.forgiven_at.lock().get(self.name()).copied();
        let left = forgiven_at.map(|at| at.saturating_duration_since(Instant::now())).unwrap_or_default();
        left.as_secs_f64() * f64::from(REFUSALS_FORGIVEN_PER_SECOND)
    }
}

impl Ledger {
    pub(crate) async fn backlog(&self) -> Result<Backlog, Error> {
        Ok(store::backlog::read(self.sql()).await?)
    }

    /// Costs nothing unless a writer or a checkpoint has found a fork, which may since have been settled.
    pub(crate) async fn ensure_unforked(&self) -> Result<(), Error> {
        let context = self.context();
        let is_suspect = context.metrics.counts.lock().is_forked;
        let Some(keys) = context.heads.get().filter(|_| is_suspect) else { return Ok(()) };
        let saved = keys.head_file(self.name()).await?.head;
        let head = head::read(self.sql()).await?.tree;
        Ok(context.ensure_extends(&head, &saved, self.store()).await?)
    }
}

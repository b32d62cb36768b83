//! Sends the commands of an import a batch at a time, and gets the next ready while the ledger works.

use std::panic::resume_unwind;

use serde::Deserialize;

use super::Door;
use crate::{Command, MAX_BATCH, Request, RequestId, State, Warning, server::api::Problem};

/// All that an import needs to know of a request that it made or changed.
#[derive(Deserialize)]
pub struct Routed {
    pub id: RequestId,
    pub state: State,
    pub warnings: Vec<Warning>,
}

impl From<Request> for Routed {
    fn from(request: Request) -> Self {
        Self { id: request.id, state: request.state, warnings: request.warnings }
    }
}

/// One for each command of a batch, in their order.
pub type Outcomes = Vec<Result<Routed, Problem>>;

/// Sends a command for each item, and stops after the batch in which `take` first fails.
///
/// Only one batch is ever under way. A second could overtake it in the log, or land after it had failed.
pub async fn send<D: Door, T>(
    door: &D,
    activity: &'static str,
    items: &[T],
    command: impl Fn(&T) -> Command,
    mut take: impl FnMut(&T, Result<Routed, Problem>) -> Result<(), Box<Problem>>,
) -> Result<(), D::Error> {
    let mut step = door.progress(activity, items.len());
    // The first goes alone, so that someone who may not do this leaves one refusal on record, not a thousand.
    let (mut batch, mut rest) = items.split_at(items.len().min(1));
    let mut ready = door.batch(batch.iter().map(&command).collect());
    while !batch.is_empty() {
        let running = tokio::spawn(ready);
        let (next, later) = rest.split_at(rest.len().min(MAX_BATCH));
        ready = door.batch(next.iter().map(&command).collect());
        let outcomes = running.await.unwrap_or_else(|error| resume_unwind(error.into_panic()))?;
        let mut problem = None;
        for (item, outcome) in batch.iter().zip(outcomes) {
            problem = problem.or(take(item, outcome).err());
            step();
        }
        if let Some(problem) = problem {
            return Err((*problem).into());
        }
        (batch, rest) = (next, later);
    }
    Ok(())
}

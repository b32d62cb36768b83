//! Finds requests that were released, and of which nobody knows what became.

use std::collections::BTreeMap;

use super::put;
use crate::audit::report::context::{Context, Outcome};
use crate::domain::{Change, Event, Position, RequestId, State, Stream};

/// Those with no known outcome so far, each with the event that left it so.
#[derive(Default)]
pub struct Outcomes(BTreeMap<RequestId, Position>);

impl Outcomes {
    pub fn take(&mut self, event: &Event) {
        let (Stream::Request(id), Some(state)) = (event.stream, event.state) else { return };
        match (&event.change, state) {
            (Change::Erased { .. } | Change::HandedOver { .. } | Change::Unheld { .. }, _) => None,
            (
                Change::Booked { .. } | Change::Unmatched { .. },
                State::Executing | State::ReconciliationRequired,
            ) => None,
            (Change::LeaseLapsed {}, _) | (_, State::Executing | State::ReconciliationRequired) => {
                self.0.insert(id, event.position)
            }
            _ => self.0.remove(&id),
        };
    }

    pub fn finish(self, context: &mut Context<'_>) -> Outcome {
        for (id, position) in self.0 {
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
        Ok(())
    }
}

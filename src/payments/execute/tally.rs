//! What an executor tells its operator: a line for each attempt, and the counts at the end.

use serde::Serialize;

use super::verdict::Verdict;
use crate::{
    RequestId, State,
    cli::{Console, Fault},
};

/// The attempts, by the state that each left its request in, and what the last pass did not try.
#[derive(Default, PartialEq, Serialize)]
pub struct Tally {
    done: u64,
    retryable: u64,
    failed: u64,
    reconciliation_required: u64,
    /// The report came after somebody had settled the attempt.
    overtaken: u64,
    pub backing_off: u64,
    pub passed_over: u64,
}

impl Tally {
    pub fn add(&mut self, id: RequestId, verdict: &Verdict, is_accepted: bool, console: &Console) {
        let (state, summary) = (verdict.state(), verdict.summary());
        *match state {
            _ if !is_accepted => &mut self.overtaken,
            State::Done => &mut self.done,
            State::Retryable => &mut self.retryable,
            State::Failed => &mut self.failed,
            _ => &mut self.reconciliation_required,
        } += 1;
        if !is_accepted {
            console.note(format!("{id}: {summary}, but the attempt had been settled; see its history"));
        } else if state == State::Done {
            console.say(format!("{id} done"));
        } else {
            console.note(format!("{id} {}: {summary}", state.as_str()));
        }
    }

    pub fn line(&self) -> String {
        let others = [
            (self.retryable, "to be tried again"),
            (self.failed, "failed"),
            (self.reconciliation_required, "to be reconciled"),
            (self.overtaken, "reported too late"),
            (self.backing_off, "still backing off"),
            (self.passed_over, "passed over, since --body payload would not send the amount"),
        ];
        let others = others.iter().filter(|(count, _)| *count > 0);
        others.fold(format!("{} done", self.done), |line, (count, what)| format!("{line}, {count} {what}"))
    }

    /// Whoever settled such an attempt may have been wrong, and may have let the action happen twice.
    pub fn ensure_none_overtaken(&self) -> Result<(), Fault> {
        if self.overtaken == 0 { Ok(()) } else { Err(Fault::Reported) }
    }
}

//! What an executor tells its caller: a notice of each thing as it happens, and the counts.

use serde::Serialize;

use crate::client::ClientError;
use crate::domain::{RequestId, State};

/// Something that an executor's operator should hear of. A summary has nothing that the ledger does not keep.
#[derive(Debug)]
#[non_exhaustive]
pub enum Notice<'a> {
    /// An attempt is on record: the request, the state that it is now in, and a summary of the answer.
    Reported(RequestId, State, &'a str),
    /// Somebody had settled this request's attempt before the answer, which is summarised, could be reported.
    Overtaken(RequestId, &'a str),
    /// The caller may not claim this request.
    Forbidden(RequestId, &'a ClientError),
    /// The ledger did not answer the claim or report that is described, which is being sent again.
    Retrying(&'a str, &'a ClientError),
    /// The ledger is frozen or cannot be reached, and the executor waits for that to end.
    Waiting(&'a ClientError),
}

/// The attempts, by the state that each left its request in, and what the last pass did not try.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The upstream accepted them.
    pub done: u64,
    /// The upstream certainly did nothing, and they will be tried again.
    pub retryable: u64,
    /// They will not be tried again.
    pub failed: u64,
    /// A person must find out what happened.
    pub reconciliation_required: u64,
    /// The report came after somebody had settled the attempt, who may have let the action happen twice.
    pub overtaken: u64,
    /// Requests whose wait before a retry had not ended.
    pub backing_off: u64,
    /// Requests with an amount, which their payload alone would not carry.
    pub passed_over: u64,
}

impl Tally {
    pub(super) fn add(&mut self, state: State) {
        match state {
            State::Done => self.done += 1,
            State::Retryable => self.retryable += 1,
            State::Failed => self.failed += 1,
            _ => self.reconciliation_required += 1,
        }
    }
}

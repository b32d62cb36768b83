//! What the server's answer to a call says about the attempt. The ledger never gets the answer itself, which may hold
//! anything that the server can read.

use super::message::{INVALID_PARAMS, INVALID_REQUEST, PARSE_ERROR, Reply};
use super::protocol::{HEADER_MISMATCH, UNSUPPORTED_REVISION};
use crate::domain::{Outcome, RequestId, State};
use crate::payments::execute::Verdict;

/// The code for a resource that does not exist, before 2026-07-28.
const RESOURCE_NOT_FOUND: i64 = -32002;

/// The verdict, and the reply if it is one for the client.
///
/// Servers turn any exception into an error, even one after the money has gone. So for a tool that `may_pay`, every
/// error is an unknown outcome, and its amount stays in the totals.
pub fn judge(answer: Result<Reply, Verdict>, may_pay: bool) -> (Verdict, Option<Reply>) {
    let reply = match answer {
        Ok(reply) => reply,
        // Nobody is left to claim it again.
        Err(Verdict::Failed(Outcome::Retryable, failure)) => {
            return (Verdict::Failed(Outcome::Terminal, failure), None);
        }
        Err(verdict) => return (verdict, None),
    };
    let failed = if may_pay { Outcome::Unknown } else { Outcome::Terminal };
    let verdict = match &reply {
        Ok(result) if result.get::<String>("resultType").is_some_and(|kind| kind != "complete") => {
            let why = "the server asked for more input or began a task, which the gateway does not pass on";
            return (Verdict::failed(Outcome::Unknown, "upstream_unfinished", why), None);
        }
        Ok(result) if result.get("isError") == Some(true) => {
            Verdict::failed(failed, "tool_failed", "the server reported that the call failed")
        }
        Ok(_) => Verdict::Done(None),
        Err(error) => {
            let code: i64 = error.get("code").unwrap_or_default();
            let why = format!("the server answered with the error {code}");
            match code {
                PARSE_ERROR
                | INVALID_PARAMS..=INVALID_REQUEST
                | UNSUPPORTED_REVISION..=HEADER_MISMATCH
                | RESOURCE_NOT_FOUND => Verdict::failed(failed, "upstream_refused", why),
                _ => Verdict::failed(Outcome::Unknown, "upstream_unclear", why),
            }
        }
    };
    (verdict, Some(reply))
}

/// For a client that gets no reply of the server's.
pub fn explain(id: RequestId, verdict: &Verdict) -> String {
    let summary = verdict.summary();
    if verdict.state() == State::ReconciliationRequired {
        format!(
            "This call may have taken effect: {summary}. Do not repeat it: a person must reconcile request {id}."
        )
    } else {
        format!("This call was approved as request {id}, and did not take effect: {summary}.")
    }
}

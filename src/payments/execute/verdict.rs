//! What an upstream's answer says about an attempt, and how much of that answer the ledger is told.

use std::collections::BTreeMap;

use reqwest::StatusCode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::backoff;
use crate::api::{Command, Failure, Request};
use crate::client::ClientError;
use crate::client::remote::event_stream::Event;
use crate::domain::{AttemptId, Outcome, Refusal, RequestId, State};
use crate::evidence::Json;

const POLICY_VIOLATION: &str = "misalignment_policy_violation";
const MAX_RECEIPT_BYTES: usize = 64 << 10;
const MAX_MESSAGE_CHARS: usize = 4096;
const MAX_CODE_BYTES: usize = 64;
/// A report meets a conflict only when an event lands during the call, and an attempt has few of those.
const MAX_REPORTS: usize = 5;

pub enum Verdict {
    Done(Option<Json>),
    Failed(Outcome, Failure),
}

impl Verdict {
    pub fn failed(outcome: Outcome, code: &str, message: impl Into<String>) -> Self {
        Self::Failed(outcome, Failure::new(code, message))
    }

    /// Of an answer that is no event stream. `is_busy` says that its status is one to try again after.
    pub fn of_answer(status: StatusCode, body: &str, is_busy: bool, retry_after: Option<u32>) -> Self {
        let error = UpstreamError::within(body);
        let heading = format!("the upstream answered {status}");
        match (status.as_u16(), is_busy) {
            (200..300, _) if !error.is_policy_violation() => Self::done(status, body),
            (_, true) if !error.is_policy_violation() => Self::Failed(
                Outcome::Retryable,
                Failure { retry_after, ..Failure::new(backoff::BUSY, error.under(heading)) },
            ),
            (..200 | 300..400 | 408 | 409 | 500.., false) => {
                Self::failed(Outcome::Unknown, "upstream_unclear", error.under(heading))
            }
            _ => error.terminal(heading),
        }
    }

    /// Of an event, if it is one that ends a response.
    pub fn of_event(status: StatusCode, event: &Event) -> Option<Self> {
        let fields = Object::read(&event.data);
        let response = fields.raw("response");
        match fields.get::<String>("type").as_deref().unwrap_or(&event.name) {
            "response.completed" => Some(Self::done(status, response)),
            "response.failed" => Some(UpstreamError::within(response).terminal("the response failed".into())),
            _ => None,
        }
    }

    fn done(status: StatusCode, body: &str) -> Self {
        #[derive(Serialize)]
        struct Receipt {
            status: u16,
            body: Option<Json>,
        }

        // The details of a violation are never stored, wherever in an answer they turn up.
        let may_be_kept = body.len() <= MAX_RECEIPT_BYTES && !body.contains("\"misalignment\"");
        let body = may_be_kept.then(|| body.parse().ok()).flatten();
        Self::Done(Json::new(&Receipt { status: status.as_u16(), body }).ok())
    }

    /// For the last attempt that is allowed.
    pub fn without_retry(self, attempts: usize) -> Self {
        match self {
            Self::Failed(Outcome::Retryable, Failure { message, .. }) => {
                let message = format!("gave up after attempt {attempts}: {message}");
                Self::failed(Outcome::Terminal, "attempts_exhausted", message)
            }
            other => other,
        }
    }

    /// Reports it through `send`, and returns the state that this left. `None` if somebody had settled the attempt first.
    pub async fn put_on_record<F: Future<Output = Result<Request, ClientError>>>(
        &self,
        id: RequestId,
        attempt: AttemptId,
        send: impl Fn(Command) -> F,
    ) -> Result<Option<State>, ClientError> {
        let mut command = self.report(id, attempt);
        let mut reports = 0;
        loop {
            reports += 1;
            let error = match send(command.clone()).await {
                Ok(request) => return Ok(Some(request.state)),
                Err(error) => error,
            };
            match error.refusal() {
                // The lease ran out during the call, and a late report still counts.
                Some(Refusal::Transition(refused)) if refused.conflict.is_some() && reports < MAX_REPORTS => {
                }
                // The outcome must not be lost for the sake of a receipt that the ledger will not take.
                Some(Refusal::InvalidInput { .. } | Refusal::TooLarge(_)) if reports < MAX_REPORTS => {
                    command = self.bare().report(id, attempt);
                }
                // If the outcome is unknown, the end of the lease may have put just that on record.
                Some(Refusal::Transition(refused)) if refused.conflict.is_none() => {
                    let is_the_same = [refused.from, self.state()] == [State::ReconciliationRequired; 2];
                    return Ok(is_the_same.then_some(refused.from));
                }
                Some(Refusal::StaleAttempt | Refusal::Forbidden(_)) => return Ok(None),
                _ => return Err(error),
            }
        }
    }

    /// Without the parts that are the upstream's own JSON.
    fn bare(&self) -> Self {
        match self {
            Self::Done(_) => Self::Done(None),
            Self::Failed(outcome, failure) => Self::failed(*outcome, &failure.code, &failure.message),
        }
    }

    /// The report names no version, since it must also settle a request whose lease has run out.
    fn report(&self, id: RequestId, attempt: AttemptId) -> Command {
        let command = match self {
            Self::Done(receipt) => Command::complete(id, attempt, receipt.clone()),
            Self::Failed(outcome, failure) => Command::fail(id, attempt, *outcome, failure.clone()),
        };
        command.idempotency_key(format!("report:{attempt}"))
    }

    /// Where its report leaves the request.
    pub fn state(&self) -> State {
        match self {
            Self::Done(_) => State::Done,
            Self::Failed(Outcome::Retryable, _) => State::Retryable,
            Self::Failed(Outcome::Terminal, _) => State::Failed,
            Self::Failed(Outcome::Unknown, _) => State::ReconciliationRequired,
        }
    }

    /// For people and logs. It has nothing that the ledger does not keep.
    pub fn summary(&self) -> String {
        match self {
            Self::Done(_) => "the upstream accepted it".into(),
            Self::Failed(_, failure) => format!("{} ({})", failure.message, failure.code),
        }
    }
}

/// The `error` object of an answer.
struct UpstreamError<'a>(Object<'a>);

impl<'a> UpstreamError<'a> {
    fn within(json: &'a str) -> Self {
        Self(Object::read(Object::read(json).raw("error")))
    }

    /// A code stays in the log for ever, so it must look like one and not like free text.
    fn code(&self) -> Option<String> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        let code: String = self.0.get("code")?;
        ((1..=MAX_CODE_BYTES).contains(&code.len()) && code.chars().all(is_plain)).then_some(code)
    }

    fn message(&self) -> Option<String> {
        Some(self.0.get::<String>("message")?.chars().take(MAX_MESSAGE_CHARS).collect())
    }

    fn is_policy_violation(&self) -> bool {
        self.code().is_some_and(|code| code == POLICY_VIOLATION)
    }

    fn under(&self, heading: String) -> String {
        Vec::from_iter([Some(heading), self.code(), self.message()].into_iter().flatten()).join(": ")
    }

    fn terminal(&self, heading: String) -> Verdict {
        let code = self.code().unwrap_or_else(|| "upstream_refused".into());
        let mut failure = Failure::new(code, self.message().unwrap_or(heading));
        if self.is_policy_violation() && self.0.raw("misalignment").starts_with('{') {
            failure.misalignment = self.0.get("misalignment");
        }
        Verdict::Failed(Outcome::Terminal, failure)
    }
}

/// A JSON object whose fields are read one by one, so that a malformed one spoils no other. What is no
/// object has no fields.
struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    fn read(json: &'a str) -> Self {
        Self(serde_json::from_str(json).unwrap_or_default())
    }

    fn raw(&self, name: &str) -> &'a str {
        self.0.get(name).map_or("", |value| value.get())
    }

    fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.raw(name)).ok()
    }
}

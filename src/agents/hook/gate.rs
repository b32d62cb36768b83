//! Takes one event of a tool call to the ledger.
//!
//! Each event is a new process, and nothing is kept on this side: a later event finds its call's request
//! among those of the session.

use std::collections::BTreeMap;
use std::time::Duration;

use chrono::Utc;
use tokio::time::timeout;
use uuid::Uuid;

use super::SHORT_TIMEOUT;
use super::call::{Call, Event, Payload};
use crate::api::{Claim, Command, Failure, Filter, Request};
use crate::client::remote::retry_while_away;
use crate::client::{Client, ClientError, Remote};
use crate::domain::{Outcome, RequestId, Span, State};
use crate::evidence::Json;

/// How long a call may go unreported before its request ends by itself.
const LEASE: Span = Span::minutes(60);
/// A hook that is killed cannot withdraw, so its request expires this long after it would have.
const EXPIRY_MARGIN: Duration = Duration::from_secs(120);
const WITHDRAW_TIMEOUT: Duration = Duration::from_secs(2);

/// On whose word a call goes ahead.
#[derive(Clone, Copy)]
pub enum Leave {
    /// A person allowed it, or a grant or a rule that says what it does. The host need not ask again.
    Explicit,
    /// Nothing stood in its way, so the host's own prompt stays with its user.
    Tacit,
}

impl Leave {
    fn of(request: &Request) -> Self {
        if request.explicitly_allowed || !request.approvals.is_empty() { Self::Explicit } else { Self::Tacit }
    }
}

pub struct Gate {
    client: Remote,
    call: Call,
    /// The submission, while its answer is awaited.
    in_flight: Option<Command>,
    /// The request, while it is neither claimed nor ended.
    open: Option<RequestId>,
}

impl Gate {
    pub fn new(client: Remote, call: Call) -> Self {
        Self { client, call, in_flight: None, open: None }
    }

    /// For an event before a tool call, `Ok` means that the call may go ahead.
    pub async fn handle(&mut self, time_limit: Duration) -> Result<Leave, ClientError> {
        match self.call.event {
            Event::PreToolUse => self.admit(time_limit).await,
            Event::PermissionRequest => match self.admitted().await? {
                Some(leave) => Ok(leave),
                None => self.admit(time_limit).await,
            },
            Event::PostToolUse | Event::PostToolUseFailure => {
                timeout(SHORT_TIMEOUT, self.report()).await.map_err(ClientError::unavailable)??;
                Ok(Leave::Tacit)
            }
        }
    }

    /// Takes back the request of a call that is being denied, if the server can be reached.
    pub async fn withdraw(self, reason: &str) {
        let withdraw = async {
            let id = match self.in_flight {
                // The submission may have committed. Replaying it under its key gives the request's id.
                Some(submit) => self.client.run(submit).await.ok()?.request.id,
                None => self.open?,
            };
            self.client.run(Command::withdraw(id).reason(reason).idempotency_key(Uuid::new_v4())).await.ok()
        };
        let _ = timeout(WITHDRAW_TIMEOUT, withdraw).await;
    }

    async fn admit(&mut self, time_limit: Duration) -> Result<Leave, ClientError> {
        let mut request = self.submit(time_limit).await?;
        self.open = Some(request.id);
        if request.state == State::Pending {
            request = self.client.decision(request.id).await?;
        }
        if request.state != State::Approved {
            self.open = None;
            return Err(turned_down(&request));
        }
        // The key is this process's alone. It recovers a lost answer, and gives no other process a licence.
        let claim = Claim::new().digest(request.digest).lease(LEASE).may_go_unreported();
        let claim = Command::claim(&request, claim).idempotency_key(Uuid::new_v4());
        let claimed = retry_while_away(|| self.client.run(claim.clone())).await?.request;
        self.open = None;
        if claimed.state == State::Executing { Ok(Leave::of(&claimed)) } else { Err(turned_down(&claimed)) }
    }

    async fn submit(&mut self, time_limit: Duration) -> Result<Request, ClientError> {
        let submission = self.call.submission()?.expires_at(Utc::now() + time_limit + EXPIRY_MARGIN);
        let key = self.call.idempotency_key().unwrap_or_else(|| Uuid::new_v4().to_string());
        let command = self.in_flight.insert(Command::submit(submission).idempotency_key(key)).clone();
        let submitted = self.client.run(command).await;
        self.in_flight = None;
        match submitted {
            // An earlier process submitted this very call, with a deadline of its own.
            Err(error) if error.code() == "idempotency_mismatch" => {
                let ours = &self.call.payload;
                let is_ours = |(_, theirs): &(Request, Payload)| {
                    theirs.tool_use_id == ours.tool_use_id && theirs.is_like(ours)
                };
                Ok(self.latest(&[]).await?.into_iter().find(is_ours).ok_or(error)?.0)
            }
            submitted => Ok(submitted?.request),
        }
    }

    /// How `PreToolUse` let this call through, if it did. The request of another `PermissionRequest` is that of
    /// another call.
    async fn admitted(&self) -> Result<Option<Leave>, ClientError> {
        let ours = &self.call.payload;
        let found = self.latest(&[State::Executing]).await?.into_iter().find(|(_, theirs)| {
            let may_be_ours = ours.tool_use_id.is_none() || ours.tool_use_id == theirs.tool_use_id;
            !theirs.from_prompt && may_be_ours && theirs.is_like(ours) && theirs.cwd == ours.cwd
        });
        Ok(found.map(|(request, _)| Leave::of(&request)))
    }

    /// The tool's output is not sent: it may hold anything that the agent can read.
    async fn report(&self) -> Result<(), ClientError> {
        let ours = &self.call.payload;
        // A request that ended unreported is `failed`, and a late report on it still goes on record.
        let claimed = self.latest(&[State::Executing, State::Failed]).await?;
        let by_id = claimed
            .iter()
            .find(|(_, theirs)| ours.tool_use_id.is_some() && theirs.tool_use_id == ours.tool_use_id);
        let by_likeness = || {
            claimed.iter().find(|(request, theirs)| {
                request.state == State::Executing && theirs.tool_use_id.is_none() && theirs.is_like(ours)
            })
        };
        let Some((Request { id, attempt: Some(attempt), .. }, approved)) = by_id.or_else(by_likeness) else {
            return Ok(());
        };
        let report = if self.call.event == Event::PostToolUse {
            // Another hook may have rewritten the call after it was approved.
            let instead =
                (!approved.is_like(ours)).then(|| Json::holding(&BTreeMap::from([("ran_instead", ours)])));
            Command::complete(*id, attempt.id, instead)
        } else {
            let failure = Failure::new("tool_failed", "the host reported that the call failed");
            Command::fail(*id, attempt.id, Outcome::Terminal, failure)
        };
        self.client.run(report.idempotency_key(format!("hook:report:{}", attempt.id))).await?;
        Ok(())
    }

    /// The session's latest requests that the hook made for this action, newest first.
    async fn latest(&self, states: &[State]) -> Result<Vec<(Request, Payload)>, ClientError> {
        let filter = Filter {
            states: states.into(),
            action: Some(self.call.action().into()),
            session: Some(self.call.session.clone()),
            newest_first: true,
            ..Filter::default()
        };
        let with_payload = |request: Request| {
            let payload = request.payload.as_ref()?.decode().ok()?;
            Some((request, payload))
        };
        Ok(self.client.list(&filter).await?.items.into_iter().filter_map(with_payload).collect())
    }
}

fn turned_down(request: &Request) -> ClientError {
    let Request { id, attempt, .. } = request;
    if attempt.is_some() {
        let detail = format!("request {id} has been used already; is the hook in two settings files?");
        return ClientError::other("declined", detail);
    }
    crate::agents::declined(request)
}

//! Takes one call through the ledger: submit, wait, claim, forward once, report.

use std::fmt::Display;
use std::pin::pin;
use std::time::Duration;

use chrono::{DateTime, Utc};
use futures_util::FutureExt;
use futures_util::future::maybe_done;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::time::{interval, sleep, timeout};
use uuid::Uuid;

use super::Gateway;
use super::call::Call;
use super::caller::Caller;
use super::message::{self, Id, Message, Object, Reply, error};
use super::outcome;
use super::session::Session;
use crate::api::{Claim, Command, Request};
use crate::client::remote::retry_while_away;
use crate::client::{Client, ClientError};
use crate::domain::{AttemptId, Kind, Outcome, RequestId, Span, State};
use crate::payments::claim::PlannedClaim;
use crate::payments::execute::Verdict;

/// The code of a JSON-RPC error of the gate's own. It is outside the range that JSON-RPC and MCP keep for themselves.
const NOT_RELEASED: i64 = 403;
/// For a submission, and for a claim.
const LEDGER_TIMEOUT: Duration = Duration::from_secs(30);
/// How much longer a lease is than a call may take. It leaves time for the claim and for the report.
const LEASE_MARGIN: Duration = Duration::from_secs(60);
/// A gateway that is killed cannot withdraw, so its request expires this long after it would have.
const EXPIRY_MARGIN: Duration = Duration::from_secs(120);
/// How long an answer is held back for a withdrawal or a report, and how long a gateway that stops keeps at a report.
const GRACE: Duration = Duration::from_secs(2);
const REPORT_TIMEOUT: Duration = Duration::from_secs(600);
/// Well within the minute after which clients commonly give up on a call that shows no progress.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(10);

/// What makes a submission the same when it is sent again.
///
/// A stateless client is handed it with the link to the page, and brings it back. It needs no seal: the ledger refuses
/// the key for any other call or deadline, and a request can be claimed once.
#[derive(Serialize, Deserialize)]
struct Ticket {
    key: Uuid,
    deadline: DateTime<Utc>,
}

enum Admission {
    Claimed(RequestId, AttemptId),
    /// The client will send the call again, once it has dealt with this result.
    Deferred(Object),
}

pub struct Gate<'a> {
    session: &'a Session,
    gateway: &'a Gateway,
    call: Call,
    caller: &'a Caller,
}

impl<'a> Gate<'a> {
    pub fn new(session: &'a Session, call: Call, caller: &'a Caller) -> Self {
        Self { session, gateway: &session.gateway, call, caller }
    }

    /// `state` is the `requestState` that the call came with.
    pub async fn run(self, state: Option<String>) {
        match self.admit(state).await {
            Ok(Admission::Claimed(id, attempt)) => {
                let forget = self.caller.gone().map(|()| self.gateway.awaited.remove(id));
                tokio::join!(self.carry_out(id, attempt), forget);
            }
            Ok(Admission::Deferred(result)) => self.caller.answer(Ok(result)).await,
            Err(why) => {
                self.caller.answer(self.failure(format!("Countersign denied this call: {why}"))).await
            }
        }
    }

    async fn admit(&self, state: Option<String>) -> Result<Admission, ClientError> {
        let now = Utc::now();
        let latest = now + self.gateway.options.decision_timeout;
        let ticket = match &state {
            Some(state) => serde_json::from_str(state)
                .ok()
                .filter(|ticket: &Ticket| (now - EXPIRY_MARGIN..=latest).contains(&ticket.deadline)),
            None => Some(Ticket { key: Uuid::new_v4(), deadline: latest }),
        };
        let ticket = ticket
            .ok_or_else(|| ClientError::invalid("its requestState has run out, or is not the gateway's"))?;
        let request = in_time(self.submit(&ticket)).await?;
        let is_pending = request.state == State::Pending;
        if is_pending && self.caller.opens_links && self.caller.is_stateless && state.is_none() {
            let asked =
                json!({ "approval": { "method": "elicitation/create", "params": self.link(request.id) } });
            let result = self.caller.result("input_required").with("inputRequests", asked);
            return Ok(Admission::Deferred(result.with("requestState", json!(ticket).to_string())));
        }
        let id = request.id;
        let decided = if is_pending { self.wait(id, ticket.deadline).await } else { Ok(request) };
        let claimed = match decided {
            Ok(request) if request.state != State::Approved => return Err(turned_down(&request)),
            Ok(request) => self.claim(&request).await,
            Err(error) => Err(error),
        };
        if let Err(error) = &claimed {
            let withdraw = Command::withdraw(id).reason(error.to_string()).idempotency_key(Uuid::new_v4());
            let _ = timeout(GRACE, self.gateway.ledger.run(withdraw)).await;
        }
        claimed.map(|attempt| Admission::Claimed(id, attempt))
    }

    async fn submit(&self, ticket: &Ticket) -> Result<Request, ClientError> {
        let Gateway { ledger, options, agent_session, awaited } = self.gateway;
        let mut submission =
            self.call.submission(&options.payments)?.expires_at(ticket.deadline + EXPIRY_MARGIN);
        let open_session = || async {
            let is_an_agent = ledger.identity().await?.kind == Kind::Agent;
            Ok::<_, ClientError>(is_an_agent.then(|| Uuid::new_v4().to_string()))
        };
        submission.session = agent_session.get_or_try_init(open_session).await?.clone();
        awaited.ensure_is_no_retry(&self.call, ledger).await?;
        let command = Command::submit(submission).idempotency_key(format!("gateway:{}", ticket.key));
        Ok(ledger.run(command).await?.request)
    }

    fn page(&self, id: RequestId) -> String {
        format!("{}requests/{id}", self.gateway.ledger.url)
    }

    /// The parameters of an elicitation that offers the request's page.
    fn link(&self, id: RequestId) -> Object {
        let text = format!("{} waits for approval. Only a vote in Countersign decides it.", self.call.action);
        Object::default().with("mode", "url").with("url", self.page(id)).with("message", text)
    }

    /// The request, once it is no longer pending.
    async fn wait(&self, id: RequestId, deadline: DateTime<Utc>) -> Result<Request, ClientError> {
        let (caller, page) = (self.caller, self.page(id));
        tracing::info!(action = self.call.action.as_str(), %page, "a call waits for approval");
        let is_elicited = caller.opens_links && !caller.is_stateless;
        if is_elicited {
            let (method, params) = ("elicitation/create".into(), self.link(id).with("elicitationId", id));
            caller.tell(Message::Request(message::Request { id: Id::Text(id.to_string()), method, params }));
        }
        let (mut decision, mut ticks) = (pin!(self.gateway.ledger.decision(id)), interval(PROGRESS_INTERVAL));
        let mut time_is_up = pin!(sleep((deadline - Utc::now()).to_std().unwrap_or_default()));
        let give_up = |why| Err(ClientError::unavailable(format!("{why}, while request {id} was pending")));
        let outcome = loop {
            tokio::select! {
                decided = &mut decision => break decided,
                _ = ticks.tick() => caller.show_progress(&format!("Waiting for approval: {page}")),
                () = &mut time_is_up => break give_up("the time for a decision ran out"),
                () = caller.gone() => break give_up("the client cancelled the call"),
                () = self.session.ending.cancelled() => break give_up("the client, the server or the gateway ended"),
            }
        };
        if is_elicited {
            let params = Object::default().with("elicitationId", id);
            caller.tell(Message::notification("notifications/elicitation/complete", params));
        }
        outcome
    }

    /// After `Ok`, the request counts as awaited.
    async fn claim(&self, approved: &Request) -> Result<AttemptId, ClientError> {
        let (Gateway { ledger, options, awaited, .. }, id) = (self.gateway, approved.id);
        if approved.amended {
            return Err(ClientError::other(
                "declined",
                format!("request {id} was amended, and is another call now"),
            ));
        }
        if self.is_abandoned() {
            return Err(ClientError::unavailable("the call was given up before it was claimed"));
        }
        let lease = Span::try_from(options.call_timeout + LEASE_MARGIN).map_err(ClientError::usage)?;
        let planned = PlannedClaim::on(approved);
        let command = planned.command(Claim::new().lease(lease), Uuid::new_v4());
        awaited.insert(id);
        let answer = in_time(retry_while_away(|| ledger.run(command.clone()))).await;
        // Even a replayed claim is a licence: only this call has its key, and it has forwarded nothing yet.
        let attempt = answer.map_err(|error| unclaimed(id, error)).and_then(|answer| {
            let attempt =
                planned.open_attempt(&answer.request).filter(|_| planned.is_licensed_by(&answer.request));
            attempt.ok_or_else(|| used_already(id))
        });
        if attempt.is_err() {
            awaited.remove(id);
        }
        attempt
    }

    fn is_abandoned(&self) -> bool {
        self.caller.is_gone() || self.session.ending.is_cancelled()
    }

    /// A cancellation is not passed on, since the server would then never say what came of the call.
    async fn carry_out(&self, id: RequestId, attempt: AttemptId) {
        let answer = if self.is_abandoned() {
            Err(Verdict::failed(
                Outcome::Terminal,
                "not_sent",
                "the call was given up before it was forwarded",
            ))
        } else {
            self.session.server.exchange(self.call.outgoing.clone(), Some(self.caller)).await
        };
        if matches!(answer, Ok(Err(_))) {
            // The server may have changed the tool since it was listed.
            self.session.catalogue.forget_tools();
        }
        let may_pay =
            self.call.tool.as_ref().is_some_and(|tool| self.gateway.options.payments.has_amount(tool));
        let (verdict, reply) = outcome::judge(answer, may_pay);
        let reply = reply.unwrap_or_else(|| self.failure(outcome::explain(id, &verdict)));
        let mut report = pin!(maybe_done(self.report(id, attempt, &verdict)));
        let _ = timeout(GRACE, &mut report).await;
        tokio::join!(self.caller.answer(reply), report);
    }

    /// With no report, the end of the lease puts the outcome on record as unknown.
    async fn report(&self, id: RequestId, attempt: AttemptId, verdict: &Verdict) {
        let ledger = &self.gateway.ledger;
        let send = |report: Command| async move {
            retry_while_away(|| ledger.run(report.clone())).await.map(|accepted| accepted.request)
        };
        let cause: String = tokio::select! {
            recorded = verdict.put_on_record(id, attempt, send) => match recorded {
                Ok(Some(_)) => return,
                Ok(None) => "somebody had settled the attempt".into(),
                Err(error) => error.to_string(),
            },
            () = timeout(REPORT_TIMEOUT, self.session.ending.cancelled()).then(|_| sleep(GRACE)) => {
                "the ledger did not answer".into()
            }
        };
        tracing::error!(%id, outcome = verdict.summary(), cause, "an outcome is not on record");
    }

    /// For a tool it is a result and not an error of the protocol, so that the model gets to read it.
    fn failure(&self, text: impl Display) -> Reply {
        if self.call.tool.is_none() {
            return Err(error(NOT_RELEASED, text));
        }
        let content = json!([{ "type": "text", "text": text.to_string() }]);
        Ok(self.caller.result("complete").with("content", content).with("isError", true))
    }
}

async fn in_time<T>(call: impl Future<Output = Result<T, ClientError>>) -> Result<T, ClientError> {
    timeout(LEDGER_TIMEOUT, call)
        .await
        .unwrap_or_else(|_| Err(ClientError::unavailable("the ledger did not answer")))
}

fn turned_down(request: &Request) -> ClientError {
    let Request { id, attempt, .. } = request;
    if attempt.is_some() {
        return used_already(*id);
    }
    crate::agents::declined(request)
}

fn used_already(id: RequestId) -> ClientError {
    ClientError::other("declined", format!("request {id} has been used already"))
}

fn unclaimed(id: RequestId, error: ClientError) -> ClientError {
    let advice = if error.code() == "forbidden" { "; its rule needs claimed_by = \"requester\"" } else { "" };
    ClientError::other("declined", format!("request {id} could not be claimed: {error}{advice}"))
}

//! The routes that run commands on requests, one at a time or in a batch.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::{Call, Received};
use super::openapi::Operation;
use super::router::Api;
use super::typed::{Input, Output, Replayable};
use crate::api::command::Body;
use crate::api::{Accepted, Colleague, Command, DryRun, Problem, Question, Request, Submission, parse_batch};
use crate::domain::{Refusal, RequestId};
use crate::ledger::Choice;
use crate::ledger::agents::answers::Key;

pub fn routes(api: &mut Api) {
    creation(api, "/v1/requests", Command::submit).named("submit", "Make a request");
    creation(api, "/v1/proposals", Command::propose)
        .named("propose", "Make a request to change the ledger itself");
    api.post("/v1/colleagues", add_colleague)
        .named("add_colleague", "Propose the controls in force with one more person in them");
    step(api, "approve", Body::Approve, "Vote for a request");
    step(api, "reject", Body::Reject, "Turn a request down");
    step(api, "withdraw", Body::Withdraw, "Take one's own request back");
    step(api, "expire", Body::Expire, "End a request as if its deadline had passed");
    step(api, "amend", |it| Body::Amend(Box::new(it)), "Change a request, which voids its votes");
    step(api, "claim", Body::Claim, "Take the one licence to carry a request out");
    step(api, "complete", Body::Complete, "Report that an attempt succeeded");
    step(api, "fail", Body::Fail, "Report that an attempt failed, or that its outcome is unknown");
    step(api, "reconcile", Body::Reconcile, "Settle an attempt of unknown outcome");
    step(api, "return", Body::Return, "Report that the bank has brought an attempt's money back");
    step(api, "hand_over", Body::HandOver, "Give a row of a run to another clerk");
    step(api, "comment", Body::Comment, "Ask or answer something, which moves no version");
    step(api, "hold", Body::Hold, "Keep a request from being claimed");
    step(api, "unhold", Body::Unhold, "Lift a hold");
    api.get("/v1/questions", questions)
        .named("questions", "List the comments and holds that wait for the caller");
    api.post("/v1/dry_run", dry_run)
        .named("dry_run", "Find who would have to approve a request, and write nothing");
    api.post("/v1/requests/{id}/answer", answer).named("answer", "Answer an agent's entry");
    api.post("/v1/batch", batch).named("batch", "Run up to 1,000 commands in order");
}

fn creation<'a, B>(api: &'a mut Api, path: &str, command: fn(B) -> Command) -> &'a mut Operation
where
    B: DeserializeOwned + ToSchema + Send + 'static,
{
    let handler =
        move |call: Call, Json(body): Json<B>| async move { run(call, command(body)).await.map(Created) };
    api.post(path, handler).in_batches()
}

fn step<B>(api: &mut Api, name: &str, body: fn(B) -> Body, summary: &str)
where
    B: DeserializeOwned + ToSchema + Send + 'static,
{
    let handler = move |call: Call, (id, Json(fields)): (RequestId, Json<B>)| {
        run(call, Command::new(body(fields), Some(id)))
    };
    api.post(&format!("/v1/requests/{{id}}/{name}"), handler).named(name, summary).in_batches();
}

async fn run(call: Call, command: Command) -> Result<Replayable<Request>, Problem> {
    let command = Command { idempotency_key: call.idempotency_key, ..command };
    let Accepted { request, replayed } = call.session.run(command).await?;
    Ok(Replayable { body: request, replayed })
}

#[derive(Serialize, ToSchema)]
struct Questions {
    items: Vec<Question>,
}

async fn questions(call: Call, (): ()) -> Result<Json<Questions>, Problem> {
    Ok(Json(Questions { items: call.session.questions().await? }))
}

async fn add_colleague(call: Call, Json(colleague): Json<Colleague>) -> Result<Created, Problem> {
    let proposal = call.session.controls().await?.with_colleague(&colleague)?;
    run(call, Command::propose(proposal)).await.map(Created)
}

async fn dry_run(call: Call, Json(submission): Json<Submission>) -> Result<Json<DryRun>, Problem> {
    Ok(Json(call.session.dry_run(submission).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Answer {
    choice: Choice,
}

async fn answer(call: Call, input: (Json<Answer>, RequestId)) -> Result<Replayable<Request>, Problem> {
    let (Json(Answer { choice }), id) = input;
    let key = call.idempotency_key.as_deref().map(|key| Key::covering(key, &choice));
    let Accepted { request, replayed } = call.session.answer_under(key.as_ref(), id, choice).await?;
    Ok(Replayable { body: request, replayed })
}

struct Created(Replayable<Request>);

impl IntoResponse for Created {
    fn into_response(self) -> Response {
        let location = [(header::LOCATION, format!("/v1/requests/{}", self.0.body.id))];
        (status_of(true, self.0.replayed), location, self.0).into_response()
    }
}

impl Output for Created {
    fn describe(operation: &mut Operation) {
        operation.answer::<Request>().creates();
    }
}

fn status_of(is_new: bool, replayed: bool) -> StatusCode {
    if is_new && !replayed { StatusCode::CREATED } else { StatusCode::OK }
}

/// Each command, or what is wrong with it.
struct Commands(Vec<Result<Command, Refusal>>);

impl Input for Commands {
    fn read(call: &Received) -> Result<Self, Refusal> {
        parse_batch(call.body()?).map(Self)
    }

    fn describe(operation: &mut Operation) {
        operation.batch_body();
    }
}

/// The results of a batch, in the order of its commands.
#[derive(Serialize, ToSchema)]
struct BatchResults {
    results: Vec<BatchResult>,
}

/// What the command's own route would have answered.
#[derive(Serialize, ToSchema)]
struct BatchResult {
    status: u16,
    /// Stands for the header `Idempotent-Replayed`.
    replayed: bool,
    body: BatchBody,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum BatchBody {
    Request(Box<Request>),
    Problem(Box<Problem>),
}

impl BatchResult {
    fn new(result: Result<Accepted, Refusal>, is_new: bool) -> Self {
        match result.map_err(Problem::from) {
            Ok(accepted) => Self {
                status: status_of(is_new, accepted.replayed).as_u16(),
                replayed: accepted.replayed,
                body: BatchBody::Request(accepted.request.into()),
            },
            Err(problem) => {
                Self { status: problem.status, replayed: false, body: BatchBody::Problem(problem.into()) }
            }
        }
    }
}

async fn batch(call: Call, Commands(mut commands): Commands) -> Result<Replayable<BatchResults>, Problem> {
    if let Some(key) = &call.idempotency_key {
        Command::share_key(&mut Vec::from_iter(commands.iter_mut().flatten()), key);
    }
    let are_new = Vec::from_iter(commands.iter().map(|it| it.as_ref().is_ok_and(Command::makes_a_request)));
    let answers = call.session.run_parsed(commands).await?;
    // A revoked token gets `unauthenticated` for the whole call. One accepted command shows that it is valid.
    if !answers.iter().any(Result::is_ok) {
        call.session.identity().await?;
    }
    // A refusal is an event, so a batch must not be a cheap way to fill the log with them.
    for _ in answers.iter().filter(|answer| answer.as_ref().is_err_and(Refusal::is_recorded)) {
        call.app.limiter.charge(&call.session);
    }
    let results =
        Vec::from_iter(answers.into_iter().zip(are_new).map(|(it, is_new)| BatchResult::new(it, is_new)));
    let holds_for_all = |test: fn(&BatchResult) -> bool| !results.is_empty() && results.iter().all(test);
    if call.idempotency_key.is_some() && holds_for_all(|it| it.status == StatusCode::UNPROCESSABLE_ENTITY) {
        return Err(Refusal::IdempotencyMismatch.into());
    }
    Ok(Replayable { replayed: holds_for_all(|it| it.replayed), body: BatchResults { results } })
}

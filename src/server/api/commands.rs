//! The routes that run commands on requests, one at a time or in a batch.

use std::collections::BTreeMap;

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::{Problem, call::Call};
use crate::{Accepted, Command, MAX_BATCH, Refusal, Request};

pub async fn run(name: &'static str, call: Call) -> Result<Response, Problem> {
    let parse = |call: &Call| {
        let is_new = matches!(name, "submit" | "propose");
        let command =
            Command::from_body(name, (!is_new).then(|| call.request_id()).transpose()?, call.text()?)?;
        Ok(match call.idempotency_key()? {
            Some(key) => command.idempotency_key(key),
            None => command,
        })
    };
    let command = call.parse(parse).await?;
    let is_new = command.makes_a_request();
    let accepted = call.session.run(command).await?;
    let location = is_new.then(|| [("location", format!("/v1/requests/{}", accepted.request.id))]);
    Ok((status_of(&accepted, is_new), location, replay_header(accepted.replayed), Json(accepted.request))
        .into_response())
}

fn status_of(accepted: &Accepted, is_new: bool) -> StatusCode {
    if is_new && !accepted.replayed { StatusCode::CREATED } else { StatusCode::OK }
}

pub fn replay_header(replayed: bool) -> Option<[(&'static str, &'static str); 1]> {
    replayed.then_some([("idempotent-replayed", "true")])
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Batch<'a> {
    #[serde(borrow)]
    commands: Vec<&'a RawValue>,
}

/// The results of a batch, in the order of its commands.
#[derive(Serialize, ToSchema)]
pub struct BatchResults {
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
                status: status_of(&accepted, is_new).as_u16(),
                replayed: accepted.replayed,
                body: BatchBody::Request(accepted.request.into()),
            },
            Err(problem) => {
                Self { status: problem.status, replayed: false, body: BatchBody::Problem(problem.into()) }
            }
        }
    }
}

pub async fn batch(call: Call) -> Result<Response, Problem> {
    let parsed = call.parse(parse_batch).await?;
    let slots: Vec<Result<bool, Refusal>> = parsed
        .iter()
        .map(|command| command.as_ref().map(Command::makes_a_request).map_err(Refusal::clone))
        .collect();
    let answers = call.session.run_all(parsed.into_iter().flatten().collect()).await;
    // A revoked token gets `unauthenticated` for the whole call. An accepted command shows that it is not one.
    if !answers.as_ref().is_ok_and(|answers| answers.iter().any(Result::is_ok)) {
        call.session.identity().await?;
    }
    let mut answers = answers?.into_iter();
    let result = |slot| match slot {
        Ok(is_new) => answers.next().map(|answer| {
            // A refusal is an event, so a batch must not be a cheap way to fill the log with them.
            if answer.as_ref().is_err_and(Refusal::is_recorded) {
                call.app.limiter.charge(&call.session);
            }
            BatchResult::new(answer, is_new)
        }),
        Err(flaw) => Some(BatchResult::new(Err(flaw), false)),
    };
    let results: Vec<BatchResult> = slots.into_iter().filter_map(result).collect();
    let is_mismatch = |result: &BatchResult| result.status == StatusCode::UNPROCESSABLE_ENTITY;
    if matches!(call.idempotency_key(), Ok(Some(_))) && !results.is_empty() && results.iter().all(is_mismatch)
    {
        return Err(Refusal::IdempotencyMismatch.into());
    }
    let replayed = !results.is_empty() && results.iter().all(|result| result.replayed);
    Ok((replay_header(replayed), Json(BatchResults { results })).into_response())
}

/// A malformed command spoils only its own result.
fn parse_batch(call: &Call) -> Result<Vec<Result<Command, Refusal>>, Refusal> {
    let commands = commands_in(call.text()?)?;
    if commands.len() > MAX_BATCH {
        return Err(Refusal::TooLarge(format!("a batch may hold at most {MAX_BATCH} commands")));
    }
    let mut parsed: Vec<Result<Command, Refusal>> =
        commands.into_iter().map(|json| json.get().parse()).collect();
    if let Some(key) = call.idempotency_key()? {
        Command::share_key(&mut Vec::from_iter(parsed.iter_mut().flatten()), key);
    }
    Ok(parsed)
}

fn commands_in(body: &str) -> Result<Vec<&RawValue>, Refusal> {
    let batch = serde_json::from_str::<Batch<'_>>(body);
    // Serde would also take a list for a struct.
    if batch.is_err() || !body.trim_start().starts_with('{') {
        let malformed = |error| Refusal::invalid("body", format!("malformed JSON: {error}"));
        serde_json::from_str::<BTreeMap<String, &RawValue>>(body).map_err(malformed)?;
    }
    Ok(batch.map_err(|error| Refusal::invalid("commands", error))?.commands)
}

//! The inputs and outputs of handlers. Each type describes itself in the OpenAPI document, so the document
//! follows from the handlers' signatures.

use std::str::FromStr;

use axum::Json;
use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Received;
use super::openapi::Operation;
use crate::api::parse_body;
use crate::domain::{Refusal, RequestId};

pub trait Input: Sized + Send + 'static {
    fn read(call: &Received) -> Result<Self, Refusal>;

    fn describe(_: &mut Operation) {}
}

impl Input for () {
    fn read(_: &Received) -> Result<Self, Refusal> {
        Ok(())
    }
}

impl<A: Input, B: Input> Input for (A, B) {
    fn read(call: &Received) -> Result<Self, Refusal> {
        Ok((A::read(call)?, B::read(call)?))
    }

    fn describe(operation: &mut Operation) {
        A::describe(operation);
        B::describe(operation);
    }
}

/// The path's `{id}`, which may be a bank reference. A malformed one is `not_found`, like any other id that no request has.
impl Input for RequestId {
    fn read(call: &Received) -> Result<Self, Refusal> {
        call.referenced.or_else(|| call.variable().1.parse().ok()).ok_or(Refusal::NotFound)
    }
}

pub struct Path<T>(pub T);

impl<T: FromStr<Err: ToString> + Send + 'static> Input for Path<T> {
    fn read(call: &Received) -> Result<Self, Refusal> {
        let (name, value) = call.variable();
        value.parse().map(Self).map_err(|error| Refusal::invalid(name, error))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned + ToSchema + Send + 'static> Input for Query<T> {
    fn read(call: &Received) -> Result<Self, Refusal> {
        parse_query(&call.parts.uri).map(Self)
    }

    fn describe(operation: &mut Operation) {
        operation.query::<T>();
    }
}

pub fn parse_query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Refusal> {
    axum::extract::Query::try_from_uri(uri).map(|query| query.0).map_err(|rejection| {
        let text = rejection.body_text();
        let problem = text.split_once(": ").map_or(&*text, |(_, problem)| problem);
        let (field, problem) = problem.split_once(": ").unwrap_or(("query", problem));
        Refusal::invalid(field, problem)
    })
}

impl<T: DeserializeOwned + ToSchema + Send + 'static> Input for Json<T> {
    fn read(call: &Received) -> Result<Self, Refusal> {
        parse_body(call.body()?).map(Self)
    }

    fn describe(operation: &mut Operation) {
        operation.body::<T>();
    }
}

/// A body that is empty, or `{}`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoBody {}

impl Input for NoBody {
    fn read(call: &Received) -> Result<Self, Refusal> {
        parse_body(call.body()?)
    }
}

pub trait Output: IntoResponse + Send + 'static {
    fn describe(_: &mut Operation) {}
}

/// For a route with several media types, which describes them itself.
impl Output for Response {}

impl Output for String {
    fn describe(operation: &mut Operation) {
        operation.text("text/plain");
    }
}

impl<T: Serialize + ToSchema + Send + 'static> Output for Json<T> {
    fn describe(operation: &mut Operation) {
        operation.answer::<T>();
    }
}

/// A JSON answer, with a header if its idempotency key had been used for the same call before.
pub struct Replayable<T> {
    pub body: T,
    pub replayed: bool,
}

impl<T: Serialize> IntoResponse for Replayable<T> {
    fn into_response(self) -> Response {
        (self.replayed.then_some([("idempotent-replayed", "true")]), Json(self.body)).into_response()
    }
}

impl<T: Serialize + ToSchema + Send + 'static> Output for Replayable<T> {
    fn describe(operation: &mut Operation) {
        operation.answer::<T>();
    }
}

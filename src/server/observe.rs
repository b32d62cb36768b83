//! Gives each call an id, puts it on every line that is logged for the call, and counts the answer.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{FromRequestParts, RawPathParams, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use tracing::field::Empty;
use tracing::{Instrument, field};

use super::app::App;
use crate::domain::RequestId;

/// Whether a route matched. If none did, the path may be a mistyped secret, and is not logged.
#[derive(Clone, Copy, PartialEq)]
pub enum Matched {
    Yes,
    No,
}

/// The id is always our own, since whatever a caller sends may be a secret.
pub async fn call(
    State((app, matched)): State<(Arc<App>, Matched)>,
    request: Request,
    next: Next,
) -> Response {
    let (started, id) = (Instant::now(), format!("{:016x}", rand::random::<u64>()));
    let (mut parts, body) = request.into_parts();
    let variables = RawPathParams::from_request_parts(&mut parts, &()).await.ok();
    let route =
        variables.filter(|_| matched == Matched::Yes).map(|found| field::display(Route(&parts, found)));
    // A span at the level of errors is enabled whenever any line is.
    let span = tracing::error_span!("call", request_id = %id, route, ledger = Empty, principal = Empty);
    let mut response = next.run(Request::from_parts(parts, body)).instrument(span.clone()).await;
    let (status, time) = (response.status().as_u16(), started.elapsed());
    let add = |(count, total): &mut (u64, Duration)| (*count, *total) = (*count + 1, *total + time);
    app.answers.lock().entry(status).and_modify(add).or_insert((1, time));
    span.in_scope(|| tracing::debug!(status, seconds = time.as_secs_f64(), "answered"));
    let headers = response.headers_mut();
    headers.insert("x-request-id", HeaderValue::from_str(&id).expect("it has only hex digits"));
    // Answers hold payment details and tokens, so only the pages' immutable assets may be cached.
    if !headers.get(header::CACHE_CONTROL).is_some_and(|policy| policy.as_bytes().ends_with(b"immutable")) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// The method and the path, with names in place of the variables: those are sign-in links and free text.
/// Only a request's id is shown.
struct Route<'a>(&'a Parts, RawPathParams);

impl fmt::Display for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(parts, variables) = self;
        write!(f, "{} ", parts.method)?;
        for segment in parts.uri.path().split('/').skip(1) {
            // Only a variable can hold an escape.
            match variables.iter().find(|(_, value)| segment == *value || segment.contains('%')) {
                Some(("id", id)) if id.parse::<RequestId>().is_ok() => write!(f, "/{id}")?,
                Some((name, _)) => write!(f, "/{{{name}}}")?,
                None => write!(f, "/{segment}")?,
            }
        }
        Ok(())
    }
}

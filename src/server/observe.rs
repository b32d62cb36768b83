//! Gives each call an id, puts it on every line that is logged for the call, and counts the answer.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{FromRequestParts, RawPathParams, Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::Response,
};
use percent_encoding::percent_decode_str;
use tracing::{Instrument, Span, field::Empty};

use super::App;
use crate::{RequestId, Session};

/// The id is always our own, since whatever a caller sends may be a secret.
pub async fn call(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let (started, id) = (Instant::now(), format!("{:016x}", rand::random::<u64>()));
    // At this level it is there for every line that is.
    let span =
        tracing::error_span!("call", request_id = %id, route = Empty, ledger = Empty, principal = Empty);
    let mut response = next.run(request).instrument(span.clone()).await;
    let (status, time) = (response.status().as_u16(), started.elapsed());
    app.metrics.count_answer(status, time);
    span.in_scope(|| tracing::debug!(status, seconds = time.as_secs_f64(), "answered"));
    let headers = response.headers_mut();
    headers.insert("x-request-id", HeaderValue::from_str(&id).expect("it has only hex digits"));
    // Answers hold payment details and tokens, and users' text must never be sniffed into a page.
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Names a route that matched. Of its variable parts only a request's id is shown: others are links and free text.
pub async fn route(request: Request, next: Next) -> Response {
    let (mut parts, body) = request.into_parts();
    if let Ok(variables) = RawPathParams::from_request_parts(&mut parts, &()).await {
        let shown = |segment: &str| {
            let text = percent_decode_str(segment).decode_utf8_lossy();
            match variables.iter().find(|(_, value)| text == *value) {
                Some(("id", id)) if id.parse::<RequestId>().is_ok() => id.to_owned(),
                Some((name, _)) => format!("{{{name}}}"),
                None => segment.to_owned(),
            }
        };
        let path = Vec::from_iter(parts.uri.path().split('/').map(shown)).join("/");
        Span::current().record("route", format!("{} {path}", parts.method).as_str());
    }
    next.run(Request::from_parts(parts, body)).await
}

pub fn caller(session: &Session) {
    Span::current().record("ledger", session.ledger().name()).record("principal", session.name().as_str());
}

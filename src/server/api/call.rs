//! Receives a call: authenticates it, counts it, and reads its body within bounds.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequestParts, RawPathParams, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use futures_util::StreamExt;

use crate::api::{MAX_BODY_BYTES, Problem};
use crate::domain::{Refusal, RequestId};
use crate::ledger::Session;
use crate::server::app::App;

/// A client that is cut off while it sends never reads the answer, so this much of a refused body is drained.
const MAX_DRAINED_BYTES: usize = 32 * MAX_BODY_BYTES;
const MAX_KEY_BYTES: usize = 255;

/// What every handler gets beside its typed input.
pub struct Call {
    pub app: Arc<App>,
    pub session: Session,
    pub headers: HeaderMap,
    pub idempotency_key: Option<String>,
}

/// An authenticated call, before its input is parsed.
pub struct Received {
    pub parts: Parts,
    variables: Option<RawPathParams>,
    /// The request that the path names by its bank reference.
    pub referenced: Option<RequestId>,
    body: Result<String, Refusal>,
}

pub async fn receive(app: &App, request: Request) -> Result<(Session, Received), Problem> {
    let (mut parts, body) = request.into_parts();
    let session = admit(&parts, app).await;
    // The body of a call that is turned away takes no memory.
    let reading = read(body, if session.is_ok() { MAX_BODY_BYTES } else { 0 });
    let too_slow = |_| Refusal::invalid("body", format!("it did not arrive within {}", app.limits.timeout));
    let body = tokio::time::timeout(app.limits.timeout.into(), reading).await.map_err(too_slow).flatten();
    let variables = RawPathParams::from_request_parts(&mut parts, &()).await.ok();
    let (session, mut received) = (session?, Received { parts, variables, referenced: None, body });
    if let ("id", name) = received.variable()
        && RequestId::start_for(name).is_some()
    {
        received.referenced = Some(session.request_named(name).await?);
    }
    Ok((session, received))
}

async fn admit(parts: &Parts, app: &App) -> Result<Session, Problem> {
    let session = app.database.session(bearer(&parts.headers).ok_or(Refusal::Unauthenticated)?).await?;
    app.admit(&session, &parts.method)?;
    Ok(session)
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Drains a body that will not be used, so that its sender gets to read the answer.
pub async fn discard(body: Body) {
    let _ = read(body, 0).await;
}

async fn read(body: Body, max_bytes: usize) -> Result<String, Refusal> {
    let too_large = || Refusal::TooLarge("the body is larger than 1 MiB".into());
    if body.size_hint().lower() > MAX_DRAINED_BYTES as u64 {
        return Err(too_large());
    }
    let (mut chunks, mut bytes, mut length) = (body.into_data_stream(), Vec::new(), 0);
    while length <= MAX_DRAINED_BYTES
        && let Some(chunk) = chunks.next().await
    {
        let chunk = chunk.map_err(|_| Refusal::invalid("body", "it was cut short"))?;
        length += chunk.len();
        if length <= max_bytes {
            bytes.extend_from_slice(&chunk);
        }
    }
    if length > max_bytes {
        return Err(too_large());
    }
    String::from_utf8(bytes).map_err(|_| Refusal::invalid("body", "it is not UTF-8"))
}

impl Received {
    pub fn body(&self) -> Result<&str, Refusal> {
        self.body.as_deref().map_err(Refusal::clone)
    }

    /// The name and value of the path's variable. No route has more than one.
    pub fn variable(&self) -> (&str, &str) {
        self.variables.iter().flatten().next().unwrap_or(("path", ""))
    }

    /// The draft standard quotes the key, and most clients do not. Both mean the same.
    pub fn idempotency_key(&self) -> Result<Option<String>, Refusal> {
        let values = self.parts.headers.get_all("idempotency-key");
        let mut values = values.iter().map(|value| str::from_utf8(value.as_bytes()));
        let problem = match (values.next(), values.next()) {
            (None, _) => return Ok(None),
            (Some(Ok(key)), None) => {
                let key = key.strip_prefix('"').and_then(|key| key.strip_suffix('"')).unwrap_or(key);
                if (1..=MAX_KEY_BYTES).contains(&key.len()) {
                    return Ok(Some(key.into()));
                }
                format!("must be from 1 to {MAX_KEY_BYTES} bytes")
            }
            _ => "send one Idempotency-Key header, in UTF-8".into(),
        };
        Err(Refusal::invalid("idempotency_key", problem))
    }
}

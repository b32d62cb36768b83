//! Reads a call: who it is from, and what it holds.

use std::{str::FromStr, sync::Arc};

use axum::{
    body::{Body, HttpBody},
    extract::{FromRequest, FromRequestParts, Query, RawPathParams, Request},
    http::{HeaderMap, Uri, header, request::Parts},
};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;

use super::Problem;
use crate::{
    Refusal, RequestId, Session,
    api::{MAX_BODY_BYTES, fields, parse_body},
    server::{App, limiter::Place},
};

/// A client that is cut off while it sends never reads the answer, so this much of a large body is let by.
const MAX_DRAINED_BYTES: usize = 32 * MAX_BODY_BYTES;
const MAX_KEY_BYTES: usize = 255;

/// A call with a token that the ledger knows.
pub struct Call {
    pub app: Arc<App>,
    pub session: Session,
    pub headers: HeaderMap,
    uri: Uri,
    /// The one variable part of the path, if the route has one.
    segment: String,
    body: Result<String, Refusal>,
}

impl FromRequest<Arc<App>> for Call {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let session = admit(&parts, app).await;
        // The body of a call that is turned away takes no memory.
        let reading = read(body, if session.is_ok() { MAX_BODY_BYTES } else { 0 });
        let too_slow =
            |_| Refusal::invalid("body", format!("it did not arrive within {}", app.limits.patience));
        let body =
            tokio::time::timeout(app.limits.patience.into(), reading).await.map_err(too_slow).flatten();
        let session = session?;
        let path = RawPathParams::from_request_parts(&mut parts, app).await.ok();
        let segment =
            path.and_then(|path| path.iter().next().map(|(_, value)| value.to_owned())).unwrap_or_default();
        Ok(Self { app: app.clone(), session, headers: parts.headers, uri: parts.uri, segment, body })
    }
}

async fn admit(parts: &Parts, app: &App) -> Result<Session, Problem> {
    let session = app.database.session(bearer(&parts.headers).ok_or(Refusal::Unauthenticated)?).await?;
    app.turn_away(&session, &parts.method).map_or(Ok(session), Err)
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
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

impl Call {
    /// Reads the input. A token that has been revoked gets `unauthenticated`, whatever is wrong with it.
    pub async fn parse<'a, T>(
        &'a self,
        parse: impl FnOnce(&'a Self) -> Result<T, Refusal>,
    ) -> Result<T, Problem> {
        // A key that makes no sense is refused even where it would not be used.
        match parse(self).and_then(|input| self.idempotency_key().map(|_| input)) {
            Ok(input) => Ok(input),
            Err(flaw) => {
                self.session.identity().await?;
                Err(flaw.into())
            }
        }
    }

    /// Hold it for as long as a stream or a wait lasts.
    pub fn place(&self) -> Result<Place, Box<Problem>> {
        self.app.limiter.place_for(&self.session)
    }

    pub fn text(&self) -> Result<&str, Refusal> {
        self.body.as_deref().map_err(Refusal::clone)
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        parse_body(&fields(self.text()?)?)
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        Query::try_from_uri(&self.uri).map(|Query(query)| query).map_err(|rejection| {
            let text = rejection.body_text();
            let problem = text.split_once(": ").map_or(&*text, |(_, problem)| problem);
            let (field, problem) = problem.split_once(": ").unwrap_or(("query", problem));
            Refusal::invalid(field, problem)
        })
    }

    /// What is not an id names no request.
    pub fn request_id(&self) -> Result<RequestId, Refusal> {
        self.segment.parse().map_err(|_| Refusal::NotFound)
    }

    pub fn segment<T: FromStr<Err: ToString>>(&self, field: &str) -> Result<T, Refusal> {
        self.segment.parse().map_err(|error| Refusal::invalid(field, error))
    }

    /// The draft standard quotes the key, and most clients do not. Both mean the same.
    pub fn idempotency_key(&self) -> Result<Option<&str>, Refusal> {
        let mut values =
            self.headers.get_all("idempotency-key").iter().map(|value| str::from_utf8(value.as_bytes()));
        match (values.next(), values.next()) {
            (None, _) => Ok(None),
            (Some(Ok(key)), None) => {
                let key = key.strip_prefix('"').and_then(|key| key.strip_suffix('"')).unwrap_or(key);
                let fits = (1..=MAX_KEY_BYTES).contains(&key.len());
                let problem = || format!("must be from 1 to {MAX_KEY_BYTES} bytes");
                fits.then_some(Some(key)).ok_or_else(|| Refusal::invalid("idempotency_key", problem()))
            }
            _ => Err(Refusal::invalid("idempotency_key", "send one Idempotency-Key header, in UTF-8")),
        }
    }
}

//! Serves any number of clients over Streamable HTTP, so that the gateway can run apart from them.
//!
//! A client that opens a session gets a connection to the server of its own. Stateless requests share one.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, ORIGIN, WWW_AUTHENTICATE};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use futures_util::{Stream, StreamExt, stream};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::Gateway;
use super::lines::BACKLOG;
use super::message::{INTERNAL_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, Message, Request, error};
use super::protocol::{self, HEADER_MISMATCH, INITIALIZE, SESSION_HEADER, UNSUPPORTED_REVISION};
use super::session::Session;
use crate::api::MAX_BODY_BYTES;
use crate::client::ClientError;
use crate::domain::Digest;

pub const PATH: &str = "/mcp";
const MIN_SECRET_BYTES: usize = 16;
/// Each may have a process of its own. Many clients never end theirs, so a new one displaces the longest idle.
const MAX_SESSIONS: usize = 32;
const BODY_TIMEOUT: Duration = Duration::from_secs(30);
const KEEP_ALIVE: Duration = Duration::from_secs(5);

pub struct Listener {
    gateway: Arc<Gateway>,
    /// Comparing digests takes a time that says nothing of the secret.
    secret: Digest,
    stopping: CancellationToken,
    /// By their ids. The one for stateless requests has none.
    sessions: Mutex<HashMap<Option<String>, Open>>,
    /// A task for each session, which closes it once it has ended.
    closers: Mutex<JoinSet<()>>,
}

struct Open {
    session: Arc<Session>,
    /// What the server says outside any request. Whoever holds the lock is listening.
    news: Arc<tokio::sync::Mutex<mpsc::Receiver<Message>>>,
    used: Instant,
}

/// Why an HTTP request was turned away.
struct Refused(StatusCode, &'static str);

const NO_SUCH_SESSION: Refused = Refused(StatusCode::NOT_FOUND, "there is no such session; initialize again");
const NEEDS_A_SESSION: Refused = Refused(StatusCode::BAD_REQUEST, "this needs a session; initialize first");

impl Listener {
    /// Callers must present `secret` as their bearer token.
    pub fn new(gateway: Gateway, secret: &str) -> Result<Arc<Self>, ClientError> {
        if secret.len() < MIN_SECRET_BYTES || secret == gateway.ledger.token {
            let rule = format!(
                "the callers' secret needs {MIN_SECRET_BYTES} characters, and is not the ledger's token"
            );
            return Err(ClientError::usage(rule));
        }
        let (stopping, sessions, closers) = Default::default();
        let secret = Digest::of(secret.as_bytes());
        Ok(Arc::new(Self { gateway: Arc::new(gateway), secret, stopping, sessions, closers }))
    }

    pub fn router(self: &Arc<Self>) -> Router {
        Router::new().route(PATH, any(handle)).with_state(self.clone())
    }

    /// Ends every session. What has been forwarded is seen to its end.
    pub async fn close(&self) {
        self.stopping.cancel();
        let closers = std::mem::take(&mut *self.closers.lock());
        closers.join_all().await;
    }

    fn admit(&self, headers: &HeaderMap) -> Result<(), Refused> {
        if headers.contains_key(ORIGIN) {
            return Err(Refused(StatusCode::FORBIDDEN, "no web page may call this gateway"));
        }
        match header(headers, AUTHORIZATION.as_str()).and_then(|value| value.split_once(' ')) {
            Some((scheme, secret))
                if scheme.eq_ignore_ascii_case("bearer") && Digest::of(secret.as_bytes()) == self.secret =>
            {
                Ok(())
            }
            _ => Err(Refused(StatusCode::UNAUTHORIZED, "send the gateway's secret as a bearer token")),
        }
    }

    async fn post(
        &self,
        session_id: Option<String>,
        headers: &HeaderMap,
        text: &str,
    ) -> Result<Response, Refused> {
        let message = match Message::from_client(text) {
            Ok(message) => message,
            Err(refusal) => return Ok(json(StatusCode::BAD_REQUEST, &refusal)),
        };
        let (replies, received) = mpsc::channel(BACKLOG);
        match message {
            Message::Request(ref request) if request.method == INITIALIZE => {
                let id = Uuid::new_v4().to_string();
                self.open(Some(id.clone()))?.receive(message, replies).await;
                Ok(([(SESSION_HEADER, id)], respond(received, false).await).into_response())
            }
            Message::Request(request) if protocol::revision(&request.params).is_some() => {
                if let Some(name) = mismatch(headers, &request) {
                    let reply =
                        Err(error(HEADER_MISMATCH, format!("the header {name} does not match the body")));
                    return Ok(json(
                        StatusCode::BAD_REQUEST,
                        &Message::Response { id: Some(request.id), reply },
                    ));
                }
                // Clients choose their ids apart, so only closing its own response cancels such a request.
                self.open(None)?.start(request, replies, CancellationToken::new()).await;
                Ok(respond(received, true).await)
            }
            Message::Request(_) => {
                self.find(session_id, |open| open.session.clone())?.receive(message, replies).await;
                Ok(respond(received, false).await)
            }
            _ => {
                if session_id.is_some() {
                    self.find(session_id, |open| open.session.clone())?.receive(message, replies).await;
                }
                Ok(StatusCode::ACCEPTED.into_response())
            }
        }
    }

    fn listen(&self, session_id: Option<String>) -> Result<Response, Refused> {
        let (news, ending) =
            self.find(session_id, |open| (open.news.clone(), open.session.ending.clone()))?;
        let taken = Refused(StatusCode::CONFLICT, "this session has a stream already");
        let mut news = news.try_lock_owned().or(Err(taken))?;
        Ok(events(
            stream::poll_fn(move |context| news.poll_recv(context)).take_until(ending.cancelled_owned()),
        ))
    }

    fn find<T>(&self, id: Option<String>, take: impl FnOnce(&Open) -> T) -> Result<T, Refused> {
        let (id, mut sessions) = (Some(id.ok_or(NEEDS_A_SESSION)?), self.sessions.lock());
        let open = sessions.get_mut(&id).filter(|open| !open.session.ending.is_cancelled());
        let open = open.ok_or(NO_SUCH_SESSION)?;
        open.used = Instant::now();
        Ok(take(open))
    }

    /// The session with this id, which is opened if there is none.
    fn open(&self, id: Option<String>) -> Result<Arc<Session>, Refused> {
        let unavailable = |why| Refused(StatusCode::SERVICE_UNAVAILABLE, why);
        let (mut sessions, mut closers) = (self.sessions.lock(), self.closers.lock());
        if self.stopping.is_cancelled() {
            return Err(unavailable("the gateway is stopping"));
        }
        while closers.try_join_next().is_some() {}
        sessions.retain(|_, open| !open.session.ending.is_cancelled());
        if let Some(open) = sessions.get_mut(&id) {
            open.used = Instant::now();
            return Ok(open.session.clone());
        }
        if sessions.len() >= MAX_SESSIONS {
            let idle = sessions.values().filter(|open| open.session.is_idle());
            let longest = idle.min_by_key(|open| (open.news.try_lock().is_err(), open.used));
            longest.ok_or(unavailable("too many sessions are busy"))?.session.ending.cancel();
        }
        let (tell, news) = mpsc::channel(BACKLOG);
        let session =
            Session::open(self.gateway.clone(), tell, self.stopping.child_token()).map_err(|error| {
                tracing::error!(%error, "no session was opened");
                unavailable("the MCP server cannot be started; see the gateway's log")
            })?;
        sessions
            .insert(id, Open { session: session.clone(), news: Arc::new(news.into()), used: Instant::now() });
        let opened = session.clone();
        closers.spawn(async move {
            opened.ending.cancelled().await;
            opened.close().await;
        });
        Ok(session)
    }
}

async fn handle(
    State(listener): State<Arc<Listener>>,
    method: Method,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refused> {
    listener.admit(&headers)?;
    let session_id = header(&headers, SESSION_HEADER).map(String::from);
    match method {
        Method::POST => listener.post(session_id, &headers, &read(body).await?).await,
        Method::GET if session_id.is_some() => listener.listen(session_id),
        Method::DELETE if session_id.is_some() => {
            listener.find(session_id, |open| open.session.ending.cancel())?;
            Ok(StatusCode::NO_CONTENT.into_response())
        }
        _ => Err(Refused(StatusCode::METHOD_NOT_ALLOWED, "POST a message")),
    }
}

async fn read(body: Body) -> Result<String, Refused> {
    let bytes = timeout(BODY_TIMEOUT, to_bytes(body, MAX_BODY_BYTES)).await;
    let bytes = bytes.or(Err(Refused(StatusCode::REQUEST_TIMEOUT, "the message came too slowly")))?;
    let bytes = bytes.or(Err(Refused(StatusCode::PAYLOAD_TOO_LARGE, "a message may be at most 1 MiB")))?;
    String::from_utf8(bytes.into()).or(Err(Refused(StatusCode::BAD_REQUEST, "a message is UTF-8")))
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// A proxy in front may have gone by the headers, where the gateway goes by the body.
fn mismatch(headers: &HeaderMap, request: &Request) -> Option<String> {
    let differs = |(name, value): &(String, String)| {
        header(headers, name).and_then(protocol::decode_header).as_ref() != Some(value)
    };
    Some(protocol::mirrored_headers(&request.method, &request.params).into_iter().find(differs)?.0)
}

/// A response that comes first and soon is plain JSON, and anything else a stream. Dropping either cancels the request.
async fn respond(mut received: mpsc::Receiver<Message>, is_stateless: bool) -> Response {
    match timeout(KEEP_ALIVE, received.recv()).await.ok().flatten() {
        Some(ref response @ Message::Response { ref reply, .. }) => {
            let code = reply.as_ref().err().filter(|_| is_stateless).and_then(|error| error.get("code"));
            let status = match code {
                Some(METHOD_NOT_FOUND) => StatusCode::NOT_FOUND,
                Some(UNSUPPORTED_REVISION..=HEADER_MISMATCH) => StatusCode::BAD_REQUEST,
                _ => StatusCode::OK,
            };
            json(status, response)
        }
        first => {
            events(stream::iter(first).chain(stream::poll_fn(move |context| received.poll_recv(context))))
        }
    }
}

fn json(status: StatusCode, message: &Message) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], message.to_string()).into_response()
}

fn events(messages: impl Stream<Item = Message> + Send + 'static) -> Response {
    let events = messages.map(|message| Ok::<_, Infallible>(Event::default().data(message.to_string())));
    let events = Sse::new(events).keep_alive(KeepAlive::new().interval(KEEP_ALIVE));
    ([("x-accel-buffering", "no")], events).into_response()
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Self(status, why) = self;
        let code = if status.is_server_error() { INTERNAL_ERROR } else { INVALID_REQUEST };
        let challenge = (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        (challenge, json(status, &Message::Response { id: None, reply: Err(error(code, why)) }))
            .into_response()
    }
}

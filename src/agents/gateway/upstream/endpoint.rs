//! A server that is reached over Streamable HTTP: one POST for each message, on a connection of its own.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::{Method, RequestBuilder, Response, StatusCode};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::{SUBSCRIPTION_TIMEOUT, response_to};
use crate::agents::gateway::caller::Caller;
use crate::agents::gateway::message::{Id, Message, Object, Reply, Request};
use crate::agents::gateway::protocol::{self, INITIALIZE, REVISION_HEADER, SESSION_HEADER};
use crate::bounded::MAX_TEXT_BYTES;
use crate::client::ClientError;
use crate::client::remote::event_stream::EventStream;
use crate::domain::Outcome;
use crate::payments::execute::{Upstream, Verdict};

/// For a message that gets no reply.
const BRIEF_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Endpoint {
    upstream: Arc<Upstream>,
    http: reqwest::Client,
    /// The headers with the session's id and revision, after `initialize`.
    session: Arc<Mutex<HeaderMap>>,
    news: mpsc::Sender<Message>,
    gone: CancellationToken,
}

impl Endpoint {
    pub fn new(
        upstream: &Upstream,
        news: mpsc::Sender<Message>,
        gone: CancellationToken,
    ) -> Result<Self, ClientError> {
        Ok(Self {
            http: upstream.http_client()?,
            upstream: Arc::new(upstream.clone()),
            session: Arc::default(),
            news,
            gone,
        })
    }

    /// The caller sets a shorter time limit.
    fn call(&self, method: Method) -> RequestBuilder {
        let call = self.http.request(method, self.upstream.url.clone()).timeout(SUBSCRIPTION_TIMEOUT);
        call.headers(self.session.lock().clone()).header(ACCEPT, "application/json, text/event-stream")
    }

    pub async fn exchange(
        &self,
        request: Request,
        headers: &[(String, String)],
        caller: Option<&Caller>,
    ) -> Result<Reply, Verdict> {
        let (id, opens_a_session) = (request.id.clone(), request.method == INITIALIZE);
        let mut call = self.call(Method::POST).body(Message::Request(request).to_string());
        for (name, value) in headers {
            call = call.header(name, protocol::encode_header(value));
        }
        let unfit = |_| {
            Verdict::failed(
                Outcome::Terminal,
                "not_sent",
                "the tool asks for a header that HTTP cannot carry",
            )
        };
        let response = self
            .http
            .execute(call.build().map_err(unfit)?)
            .await
            .map_err(|error| self.upstream.broken(&error))?;
        if response.status() == StatusCode::NOT_FOUND && self.session.lock().contains_key(SESSION_HEADER) {
            self.gone.cancel();
        }
        if opens_a_session && let Some(session) = response.headers().get(SESSION_HEADER) {
            self.session.lock().insert(SESSION_HEADER, session.clone());
        }
        let relay = |method: String, params: Object| {
            if let Some(caller) = caller {
                caller.relay(&method, params);
            }
        };
        let reply = if is_stream(&response) {
            self.follow(response, Some(&id), relay).await?
        } else {
            self.read(response, &id).await?
        };
        let revision = reply
            .as_ref()
            .ok()
            .filter(|_| opens_a_session)
            .and_then(|result| result.get::<String>("protocolVersion"));
        if let Some(revision) = revision.and_then(|revision| HeaderValue::try_from(revision).ok()) {
            self.session.lock().insert(REVISION_HEADER, revision);
        }
        Ok(reply)
    }

    async fn read(&self, mut response: Response, id: &Id) -> Result<Reply, Verdict> {
        let (status, mut body) = (response.status(), Vec::new());
        while body.len() <= MAX_TEXT_BYTES
            && let Some(chunk) = response.chunk().await.map_err(|error| self.upstream.broken(&error))?
        {
            body.extend_from_slice(&chunk);
        }
        match self.parse(String::from_utf8_lossy(&body).into()) {
            // An error from before the server read the request has no id. Its status says more than its code.
            Some(Message::Response { id: Some(answered), reply })
                if answered == *id && !status.is_server_error() =>
            {
                Ok(reply)
            }
            _ if status.is_success() => Err(Verdict::failed(
                Outcome::Unknown,
                "upstream_unclear",
                "the answer is no response, or is too large",
            )),
            _ => Err(Verdict::of_answer(status, "", false, None)),
        }
    }

    /// Reads a stream of events, up to the response to the request `id`.
    async fn follow(
        &self,
        mut response: Response,
        id: Option<&Id>,
        relay: impl Fn(String, Object),
    ) -> Result<Reply, Verdict> {
        let mut stream = EventStream::default();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.upstream.broken(&error))? {
            for event in Vec::from_iter(stream.feed(&chunk)) {
                match self.parse(event.data) {
                    Some(Message::Response { id: answered, reply }) if answered.as_ref() == id => {
                        return Ok(reply);
                    }
                    Some(Message::Notification { method, params }) if method != protocol::CANCELLED => {
                        relay(method, params)
                    }
                    Some(Message::Request(request)) => self.tell(response_to(request)).await,
                    _ => {}
                }
            }
        }
        Err(Verdict::failed(
            Outcome::Unknown,
            "upstream_cut",
            "the event stream ended with no response that could be read",
        ))
    }

    fn parse(&self, text: String) -> Option<Message> {
        Message::parse(&self.upstream.without_secrets(text))
    }

    async fn tell(&self, message: Message) {
        let _ = self.call(Method::POST).body(message.to_string()).timeout(BRIEF_TIMEOUT).send().await;
    }

    /// Sends the notification that ends the handshake, and opens the stream for the server's news if it has one.
    pub async fn confirm(&self, initialized: Message) {
        self.tell(initialized).await;
        let (endpoint, gone) = (self.clone(), self.gone.clone());
        tokio::spawn(gone.run_until_cancelled_owned(async move {
            let Some(stream) = endpoint.call(Method::GET).send().await.ok().filter(is_stream) else { return };
            let relay =
                |method, params| drop(endpoint.news.try_send(Message::Notification { method, params }));
            let _ = endpoint.follow(stream, None, relay).await;
        }));
    }

    pub async fn close(&self) {
        if self.session.lock().contains_key(SESSION_HEADER) {
            let _ = self.call(Method::DELETE).timeout(BRIEF_TIMEOUT).send().await;
        }
    }
}

fn is_stream(response: &Response) -> bool {
    let kind = response.headers().get(CONTENT_TYPE).map(|kind| kind.as_bytes().to_ascii_lowercase());
    response.status().is_success() && kind.is_some_and(|kind| kind.starts_with(b"text/event-stream"))
}

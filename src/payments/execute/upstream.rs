//! One attempt's exchange with the upstream: exactly one POST, on a connection of its own.

use std::borrow::Cow;
use std::error::Error;
use std::fmt;
use std::time::Duration;

use chrono::Utc;
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue, RETRY_AFTER};
use reqwest::{Client, Response, StatusCode, Url, retry};

use super::backoff;
use super::verdict::Verdict;
use crate::api::Request;
use crate::client::ClientError;
use crate::client::remote::event_stream::EventStream;
use crate::domain::Outcome;
use crate::evidence::Json;
use crate::outbound;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
const MAX_CONNECT_TIME: Duration = Duration::from_secs(10);
const MAX_ANSWER_BYTES: usize = 1 << 20;
/// Anything shorter would be found in answers by accident.
const MIN_SECRET_BYTES: usize = 8;
const OWN_HEADERS: [&str; 3] = ["idempotency-key", "content-length", "transfer-encoding"];

/// The HTTP endpoint that carries requests out: what it is sent, and how its answers are read.
#[derive(Clone)]
pub struct Upstream {
    /// Send a request's payload alone, and not the whole request. A request with an amount is then passed over.
    pub payload_only: bool,
    /// The statuses that, like 429, prove that this upstream did nothing, so that it is safe to try again.
    pub retry_on: Vec<u16>,
    /// How long one attempt may take, to the end of its answer. By default it is a minute.
    pub timeout: Duration,
    pub(crate) url: Url,
    headers: HeaderMap,
    secret_headers: Vec<HeaderName>,
}

impl Upstream {
    /// Checks the address. Nothing is sent yet.
    pub fn new(url: &str) -> Result<Self, ClientError> {
        let url = Url::parse(url).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url = url
            .ok_or_else(|| ClientError::usage("--to takes an address such as https://pay.example.com/v1"))?;
        let (retry_on, headers, secret_headers) = Default::default();
        Ok(Self { payload_only: false, timeout: DEFAULT_TIMEOUT, retry_on, url, headers, secret_headers })
    }

    /// Adds a header. A secret one is taken out of any answer that echoes it. No error quotes a value.
    pub fn add_header(&mut self, name: &str, value: &str, is_secret: bool) -> Result<(), ClientError> {
        let name = HeaderName::try_from(name.trim())
            .map_err(|_| ClientError::usage("a header's name is made of letters, digits and hyphens"))?;
        if OWN_HEADERS.contains(&name.as_str()) || self.headers.contains_key(&name) {
            return Err(ClientError::usage(format!("the header {name} is set already")));
        }
        let mut value = HeaderValue::try_from(value.trim()).map_err(|_| {
            ClientError::usage(format!("the value of the header {name} holds a control character"))
        })?;
        value.set_sensitive(true);
        self.headers.insert(&name, value);
        self.secret_headers.extend(is_secret.then_some(name));
        Ok(())
    }

    pub(crate) fn http_client(&self) -> Result<Client, ClientError> {
        let mut headers = self.headers.clone();
        headers.entry(CONTENT_TYPE).or_insert(HeaderValue::from_static("application/json"));
        (outbound::client_for(&self.url).map_err(ClientError::unavailable)?)
            .default_headers(headers)
            .retry(retry::never())
            // An idle connection that the upstream is just closing would turn "never sent" into "unknown".
            .pool_max_idle_per_host(0)
            // Connecting times out first, because only a failure to connect proves that nothing was sent.
            .connect_timeout(MAX_CONNECT_TIME.min(self.timeout / 2))
            .timeout(self.timeout)
            .build()
            .map_err(ClientError::unavailable)
    }

    /// Fails if the ledger's token is in the address or in a header, where it would reach the upstream.
    pub fn ensure_is_not_sent(&self, token: &str) -> Result<(), ClientError> {
        let is_in_a_header = self.headers.values().any(|value| text(value).contains(token));
        if is_in_a_header || self.url.as_str().contains(token) {
            let detail = "the ledger's token must not go to the upstream; give that its own";
            return Err(ClientError::usage(detail));
        }
        Ok(())
    }

    /// The controls judged a request by its amount, and a payload alone could name any other.
    pub(super) fn can_take(&self, request: &Request) -> bool {
        !self.payload_only || request.amount.is_none()
    }

    pub(super) async fn send(&self, http: &Client, claimed: &Request) -> Verdict {
        let call = http.post(self.url.clone()).header("idempotency-key", claimed.id.to_string());
        let call = if self.payload_only {
            call.body(claimed.payload.as_ref().map_or("{}", Json::as_str).to_owned())
        } else {
            call.json(claimed)
        };
        let exchange = async { self.read(call.send().await?).await };
        exchange.await.unwrap_or_else(|error| self.broken(&error))
    }

    async fn read(&self, mut response: Response) -> reqwest::Result<Verdict> {
        let status = response.status();
        let mut body = Vec::new();
        let is_stream = |response: &Response, body: &[u8]| status.is_success() && is_stream(response, body);
        while body.len() <= MAX_ANSWER_BYTES && !is_stream(&response, &body) {
            match response.chunk().await {
                Ok(Some(chunk)) => body.extend_from_slice(&chunk),
                Err(error) if status.is_success() => return Err(error),
                // The status of a refusal says enough without its body.
                Ok(None) | Err(_) => break,
            }
        }
        if is_stream(&response, &body) {
            return self.follow(response, body).await;
        }
        let is_busy = status == StatusCode::TOO_MANY_REQUESTS || self.retry_on.contains(&status.as_u16());
        let retry_after = backoff::retry_after(header(&response, RETRY_AFTER), Utc::now());
        let body = self.without_secrets(String::from_utf8_lossy(&body).into());
        Ok(Verdict::of_answer(status, &body, is_busy, retry_after))
    }

    async fn follow(&self, mut response: Response, mut bytes: Vec<u8>) -> reqwest::Result<Verdict> {
        let mut stream = EventStream::default();
        loop {
            for mut event in stream.feed(&bytes) {
                event.data = self.without_secrets(event.data);
                if let Some(verdict) = Verdict::of_event(response.status(), &event) {
                    return Ok(verdict);
                }
            }
            let Some(chunk) = response.chunk().await? else {
                let message = "the event stream ended before the response did";
                return Ok(Verdict::failed(Outcome::Unknown, "upstream_cut", message));
            };
            bytes = chunk.into();
        }
    }

    pub(crate) fn without_secrets(&self, mut answer: String) -> String {
        for name in &self.secret_headers {
            let value = text(&self.headers[name]);
            // Of `Bearer KEY`, it is the key that an upstream quotes.
            if let Some(key) = value.split_whitespace().last().filter(|key| key.len() >= MIN_SECRET_BYTES) {
                answer = answer.replace(key, "[secret]");
            }
        }
        answer
    }

    /// The verdict names only the deepest cause, because the others quote the address, which may hold a key.
    pub(crate) fn broken(&self, error: &reqwest::Error) -> Verdict {
        let causes = std::iter::successors(error.source(), |&error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if error.is_connect() {
            Verdict::failed(Outcome::Retryable, backoff::UNREACHABLE, format!("cannot connect: {cause}"))
        } else if error.is_timeout() {
            let message = format!("no whole answer within {}s", self.timeout.as_secs());
            Verdict::failed(Outcome::Unknown, "upstream_timeout", message)
        } else {
            Verdict::failed(Outcome::Unknown, "upstream_cut", format!("the connection broke: {cause}"))
        }
    }
}

/// Leaves out the address, which may hold a key.
impl fmt::Debug for Upstream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Upstream").finish_non_exhaustive()
    }
}

fn text(value: &HeaderValue) -> Cow<'_, str> {
    String::from_utf8_lossy(value.as_bytes())
}

fn header(response: &Response, name: HeaderName) -> &str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// It looks at the body too, or a mislabelled stream that ends in a failure would pass for a success.
fn is_stream(response: &Response, start: &[u8]) -> bool {
    let lines =
        start.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(start).split(|byte| b"\r\n".contains(byte));
    let starts = |line: &[u8], names: &[&str]| names.iter().any(|name| line.starts_with(name.as_bytes()));
    // A plain answer could start with these too.
    let first = lines.filter(|line| !line.is_empty()).find(|line| !starts(line, &["id:", "retry:"]));
    header(response, CONTENT_TYPE).to_ascii_lowercase().starts_with("text/event-stream")
        || first.is_some_and(|line| starts(line, &["event:", "data:", ":"]))
}

//! One attempt's exchange with the upstream: exactly one POST, on a connection of its own.

use std::{env, error::Error, time::Duration};

use chrono::Utc;
use clap::{Args, ValueEnum};
use reqwest::{
    Response, StatusCode, Url,
    header::{CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue, RETRY_AFTER},
    retry,
};

use super::{backoff, verdict::Verdict};
use crate::{
    Json, Outcome, Request, Span,
    cli::{Fault, event_stream::EventStream},
    outbound,
};

const MAX_CONNECT_TIME: Duration = Duration::from_secs(10);
const MAX_ANSWER_BYTES: usize = 1 << 20;
/// Anything shorter would be found in answers by accident.
const MIN_SECRET_BYTES: usize = 8;
const OWN_HEADERS: [&str; 3] = ["idempotency-key", "content-length", "transfer-encoding"];

#[derive(Args)]
#[command(next_help_heading = "With --to")]
pub struct UpstreamOptions {
    /// What to send
    #[arg(long, value_enum, default_value = "request")]
    body: Body,
    /// A header to send
    #[arg(long, value_name = "NAME: VALUE")]
    header: Vec<String>,
    /// A header whose value is a secret, read from an environment variable
    #[arg(long, value_name = "NAME=VARIABLE")]
    header_env: Vec<String>,
    /// A status that, like 429, proves that this upstream did nothing, so that it is safe to try again
    #[arg(long, value_name = "STATUS", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u16).range(400..600))]
    retry_on: Vec<u16>,
    /// How long one attempt may take, to the end of its answer
    #[arg(long, value_name = "DURATION", default_value = "60s", value_parser = super::executor::span)]
    timeout: Span,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Body {
    /// The whole request
    Request,
    /// Its payload alone. A request with an amount is passed over
    Payload,
}

pub struct Upstream {
    http: reqwest::Client,
    url: Url,
    body: Body,
    retry_on: Vec<u16>,
    timeout: Duration,
    /// What must not reach the ledger, should the upstream echo it.
    secrets: Vec<String>,
}

impl Upstream {
    pub fn new(url: &str, options: UpstreamOptions, ledger_token: &str) -> Result<Self, Fault> {
        let url = Url::parse(url).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url =
            url.ok_or_else(|| Fault::usage("--to takes an address such as https://pay.example.com/v1"))?;
        let (headers, secrets) = options.headers()?;
        let values = headers.values().map(|value| String::from_utf8_lossy(value.as_bytes()));
        if values.chain([url.as_str().into()]).any(|text| text.contains(ledger_token)) {
            return Err(Fault::usage("the ledger's token must not go to the upstream; give that its own"));
        }
        let timeout = Duration::from(options.timeout);
        let builder = (outbound::client_for(&url).map_err(Fault::unavailable)?)
            .default_headers(headers)
            .retry(retry::never())
            // An idle connection that the upstream is just closing would turn "never sent" into "unknown".
            .pool_max_idle_per_host(0)
            // It ends first, because only a failure to connect proves that nothing was sent.
            .connect_timeout(MAX_CONNECT_TIME.min(timeout / 2))
            .timeout(timeout);
        let http = builder.build().map_err(Fault::unavailable)?;
        Ok(Self { http, url, body: options.body, retry_on: options.retry_on, timeout, secrets })
    }

    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// The controls judged a request by its amount, and a payload alone could name any other.
    pub fn can_take(&self, request: &Request) -> bool {
        self.body == Body::Request || request.amount.is_none()
    }

    pub async fn send(&self, claimed: &Request) -> Verdict {
        let call = self.http.post(self.url.clone()).header("idempotency-key", claimed.id.to_string());
        let call = match self.body {
            Body::Request => call.json(claimed),
            Body::Payload => call.body(claimed.payload.as_ref().map_or("{}", Json::as_str).to_owned()),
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
        let note = || backoff::retry_after_note(header(&response, RETRY_AFTER), Utc::now());
        let body = self.without_secrets(String::from_utf8_lossy(&body).into());
        Ok(Verdict::of_answer(status, &body, is_busy.then(|| note().unwrap_or_default())))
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

    fn without_secrets(&self, text: String) -> String {
        self.secrets.iter().fold(text, |text, secret| text.replace(secret, "[secret]"))
    }

    /// It gives the deepest cause alone: the others quote the address, which may hold a key.
    fn broken(&self, error: &reqwest::Error) -> Verdict {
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

fn header(response: &Response, name: HeaderName) -> &str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// It looks at the body too, or a mislabelled stream that ends in a failure would pass for a success.
fn is_stream(response: &Response, start: &[u8]) -> bool {
    header(response, CONTENT_TYPE).to_ascii_lowercase().starts_with("text/event-stream")
        || start.starts_with(b"event:")
        || start.starts_with(b"data:")
}

impl UpstreamOptions {
    /// The headers, and the secrets in them. No error quotes a value.
    fn headers(&self) -> Result<(HeaderMap, Vec<String>), Fault> {
        let (mut headers, mut secrets) = (HeaderMap::new(), Vec::new());
        for header in &self.header {
            let (name, value) =
                header.split_once(':').ok_or_else(|| Fault::usage("--header takes 'NAME: VALUE'"))?;
            add(&mut headers, name, value)?;
        }
        for header in &self.header_env {
            let (name, variable) =
                header.split_once('=').ok_or_else(|| Fault::usage("--header-env takes NAME=VARIABLE"))?;
            let value = env::var(variable).ok().filter(|value| !value.trim().is_empty());
            let value = value.ok_or_else(|| Fault::usage(format!("the variable for {name} is not set")))?;
            add(&mut headers, name, &value)?;
            // Of `Bearer KEY`, it is the key that an upstream quotes.
            let key = value.split_whitespace().last().filter(|key| key.len() >= MIN_SECRET_BYTES);
            secrets.extend(key.map(String::from));
        }
        headers.entry(CONTENT_TYPE).or_insert(HeaderValue::from_static("application/json"));
        Ok((headers, secrets))
    }
}

fn add(headers: &mut HeaderMap, name: &str, value: &str) -> Result<(), Fault> {
    let name = HeaderName::try_from(name.trim())
        .map_err(|_| Fault::usage("a header's name is made of letters, digits and hyphens"))?;
    if OWN_HEADERS.contains(&name.as_str()) || headers.contains_key(&name) {
        return Err(Fault::usage(format!("the header {name} is set already")));
    }
    let mut value = HeaderValue::try_from(value.trim())
        .map_err(|_| Fault::usage(format!("the value of the header {name} holds a control character")))?;
    value.set_sensitive(true);
    headers.insert(name, value);
    Ok(())
}

//! One HTTP exchange with a server, repeated where that is safe.

use std::error::Error;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{RequestBuilder, Response, StatusCode, Url};
use serde::de::DeserializeOwned;

use crate::bounded::MAX_DATA_BYTES;
use crate::client::ClientError;
use crate::outbound;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than a server waits for a held ledger, so that its own answer comes first.
const READ_TIMEOUT: Duration = Duration::from_secs(90);
/// Shorter than a server keeps an idle connection, so that no command is sent into one that is closing.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const MAX_PAUSE: Duration = Duration::from_secs(30);
const MAX_RETRIES: u32 = 4;

/// A successful answer.
pub struct Answer {
    pub replayed: bool,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, ClientError> {
        serde_json::from_slice(&self.body).map_err(unreadable)
    }
}

pub fn unreadable(error: impl std::fmt::Display) -> ClientError {
    ClientError::unavailable(format!(
        "the answer is not that of a Countersign server of this version: {error}"
    ))
}

pub fn http_client(url: &Url, token: &str) -> Result<reqwest::Client, ClientError> {
    let mut bearer = HeaderValue::from_str(&format!("Bearer {token}"))
        .map_err(|_| ClientError::usage("the token holds a character that no token has"))?;
    bearer.set_sensitive(true);
    (outbound::client_for(url).map_err(ClientError::unavailable)?)
        .default_headers(HeaderMap::from_iter([(AUTHORIZATION, bearer)]))
        .connect_timeout(CONNECT_TIMEOUT)
        .read_timeout(READ_TIMEOUT)
        .pool_idle_timeout(IDLE_TIMEOUT)
        .build()
        .map_err(ClientError::unavailable)
}

/// `may_repeat` says that sending the call twice cannot do anything twice.
pub async fn send(call: impl Fn() -> RequestBuilder, may_repeat: bool) -> Result<Answer, ClientError> {
    let mut retries = 0;
    loop {
        let (outcome, asked_pause) = match call().send().await {
            Ok(response) => {
                let asked_pause = retry_after(response.headers());
                (read(response, may_repeat).await, asked_pause)
            }
            Err(error) => (Err(broken(&error, may_repeat)), None),
        };
        if !may_repeat || retries == MAX_RETRIES || !outcome.as_ref().is_err_and(ClientError::is_transient) {
            return outcome;
        }
        tokio::time::sleep(asked_pause.unwrap_or(FIRST_PAUSE * (1 << retries)).min(MAX_PAUSE)).await;
        retries += 1;
    }
}

/// Returns a success before its body is read.
pub async fn open(call: RequestBuilder) -> Result<Response, ClientError> {
    let response = call.send().await.map_err(|error| broken(&error, true))?;
    match response.status() {
        status if status.is_success() => Ok(response),
        status => Err(failure(status, &body(response, true).await.unwrap_or_default(), true)),
    }
}

async fn read(response: Response, may_repeat: bool) -> Result<Answer, ClientError> {
    let (status, replayed) = (response.status(), response.headers().contains_key("idempotent-replayed"));
    let body = body(response, may_repeat).await?;
    if status.is_success() { Ok(Answer { replayed, body }) } else { Err(failure(status, &body, may_repeat)) }
}

async fn body(mut response: Response, may_repeat: bool) -> Result<Vec<u8>, ClientError> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|error| broken(&error, may_repeat))? {
        if body.len() + chunk.len() > MAX_DATA_BYTES {
            let problem = format!("the answer is larger than {} MiB; check the URL", MAX_DATA_BYTES >> 20);
            return Err(ClientError::invalid(with_caution(problem, may_repeat)));
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

fn with_caution(problem: String, may_repeat: bool) -> String {
    let caution = "; the command may have taken effect, so look before you repeat it";
    if may_repeat { problem } else { problem + caution }
}

fn failure(status: StatusCode, body: &[u8], may_repeat: bool) -> ClientError {
    match serde_json::from_slice(body) {
        Ok(problem) => ClientError::Server(problem),
        // A proxy in front of the server answers like this.
        Err(_) if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
            ClientError::unavailable(with_caution(format!("the server answered {status}"), may_repeat))
        }
        Err(_) => ClientError::invalid(format!(
            "the answer was {status}, and not from a Countersign server; check the URL"
        )),
    }
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    headers.get(RETRY_AFTER)?.to_str().ok()?.parse().ok().map(Duration::from_secs)
}

fn broken(error: &reqwest::Error, may_repeat: bool) -> ClientError {
    let server = error.url().map_or("the server".into(), |url| url.origin().ascii_serialization());
    let causes = std::iter::successors(Some(error as &dyn Error), |&error| error.source());
    let cause = causes.last().map(ToString::to_string).unwrap_or_default();
    ClientError::unavailable(if cause.contains("UnknownIssuer") {
        format!("cannot trust {server}: {cause}; name its authority's certificate in SSL_CERT_FILE")
    } else if error.is_connect() {
        format!("cannot reach {server}: {cause}; is `countersign serve` running there?")
    } else {
        with_caution(format!("no answer from {server}: {cause}"), may_repeat)
    })
}

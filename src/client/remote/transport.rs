//! One HTTP exchange with a server, repeated where that is safe.

use std::{error::Error, time::Duration};

use reqwest::{
    RequestBuilder, StatusCode, Url,
    header::{AUTHORIZATION, HeaderMap, HeaderValue, RETRY_AFTER},
};
use serde::de::DeserializeOwned;

use crate::{api::Problem, client::ClientError, outbound};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than a server waits for a held ledger, so that its own answer comes first.
const READ_TIMEOUT: Duration = Duration::from_secs(90);
/// Shorter than a server keeps an idle connection, so that no command is sent into one that is closing.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const MAX_PAUSE: Duration = Duration::from_secs(30);
const MAX_RETRIES: u32 = 4;

/// Whether sending a call twice could do something twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    Safe,
    Never,
}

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

pub async fn send(call: impl Fn() -> RequestBuilder, repeat: Repeat) -> Result<Answer, ClientError> {
    let mut retries = 0;
    loop {
        let (outcome, asked_pause) = match exchange(call()).await {
            Ok((status, headers, body)) => (interpret(status, &headers, body), retry_after(&headers)),
            Err(error) => (Err(broken(&error, repeat)), None),
        };
        if repeat == Repeat::Never
            || retries == MAX_RETRIES
            || !outcome.as_ref().is_err_and(ClientError::is_transient)
        {
            return outcome;
        }
        tokio::time::sleep(asked_pause.unwrap_or(FIRST_PAUSE * (1 << retries)).min(MAX_PAUSE)).await;
        retries += 1;
    }
}

/// Returns a success before its body is read.
pub async fn open(call: RequestBuilder) -> Result<reqwest::Response, ClientError> {
    let response = call.send().await.map_err(|error| broken(&error, Repeat::Safe))?;
    match response.status() {
        status if status.is_success() => Ok(response),
        status => {
            Err(failure(status, retry_after(response.headers()), &response.bytes().await.unwrap_or_default()))
        }
    }
}

async fn exchange(call: RequestBuilder) -> reqwest::Result<(StatusCode, HeaderMap, Vec<u8>)> {
    let response = call.send().await?;
    Ok((response.status(), response.headers().clone(), response.bytes().await?.into()))
}

fn interpret(status: StatusCode, headers: &HeaderMap, body: Vec<u8>) -> Result<Answer, ClientError> {
    if status.is_success() {
        return Ok(Answer { replayed: headers.contains_key("idempotent-replayed"), body });
    }
    Err(failure(status, retry_after(headers), &body))
}

fn failure(status: StatusCode, retry_after: Option<Duration>, body: &[u8]) -> ClientError {
    match serde_json::from_slice::<Problem>(body) {
        Ok(problem) => ClientError::Server { problem: problem.into(), retry_after },
        // A proxy in front of the server answers like this.
        Err(_) if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
            ClientError::unavailable(format!("the server answered {status}"))
        }
        Err(_) => ClientError::invalid(format!(
            "the answer was {status}, and not from a Countersign server; check --url"
        )),
    }
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    headers.get(RETRY_AFTER)?.to_str().ok()?.parse().ok().map(Duration::from_secs)
}

fn broken(error: &reqwest::Error, repeat: Repeat) -> ClientError {
    let server = error.url().map_or("the server".into(), |url| url.origin().ascii_serialization());
    let causes = std::iter::successors(Some(error as &dyn Error), |&error| error.source());
    let cause = causes.last().map(ToString::to_string).unwrap_or_default();
    ClientError::unavailable(match repeat {
        _ if cause.contains("UnknownIssuer") => {
            format!("cannot trust {server}: {cause}; name its authority's certificate in SSL_CERT_FILE")
        }
        _ if error.is_connect() => {
            format!("cannot reach {server}: {cause}; is `countersign serve` running there?")
        }
        Repeat::Safe => format!("no answer from {server}: {cause}"),
        Repeat::Never => {
            format!(
                "no answer from {server}: {cause}; the command may have taken effect, so look before you repeat it"
            )
        }
    })
}

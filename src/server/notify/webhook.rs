//! A receiver in the operator's settings, and the posting of one event to it as a Standard Webhook.

use std::collections::HashSet;
use std::error::Error;
use std::iter;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chrono::{DateTime, Utc};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, Response, StatusCode, Url, retry};
use serde::{Deserialize, Deserializer, Serialize, de};
use sha2::Sha256;

use super::courier::DeliveryError;
use crate::ledger::feed::outbox::Announcement;
use crate::server::secret::Secret;
use crate::{Event, Name, Request, Span, State, Timestamp, outbound};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(15);
/// What the specification allows.
const KEY_BYTES: std::ops::RangeInclusive<usize> = 24..=64;

/// One `[[webhooks]]` table of the operator's file.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Webhook {
    pub name: Name,
    pub(super) ledger: Option<String>,
    pub(super) states: Vec<State>,
    url: Url,
    /// The current secret, and perhaps the previous one. Every call has a signature by each.
    keys: Vec<Hmac<Sha256>>,
    http: Client,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    name: Name,
    url: String,
    secret: Secret,
    previous_secret: Option<Secret>,
    ledger: Option<String>,
    #[serde(default)]
    states: Vec<State>,
    timeout: Option<Span>,
    #[serde(default)]
    allow_http: bool,
}

impl TryFrom<Unchecked> for Webhook {
    type Error = String;

    fn try_from(unchecked: Unchecked) -> Result<Self, String> {
        let Unchecked { name, url, secret, previous_secret, ledger, states, timeout, allow_http } = unchecked;
        let url = Url::parse(&url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("a webhook's `url` starts with https:// or http://")?;
        if url.scheme() == "http" && !allow_http && !outbound::is_loopback(&url) {
            return Err(
                "anyone on the way could read this webhook; use https, or set `allow_http = true`".into()
            );
        }
        let keys = iter::once(secret).chain(previous_secret).map(|secret| key(secret.expose()));
        let keys = keys.collect::<Option<_>>().ok_or(
            "a webhook's secret is whsec_ and 24 to 64 bytes in base64; \
             make one with: echo whsec_$(openssl rand -base64 32)",
        )?;
        let http = outbound::client_for(&url)
            .map_err(|error| error.to_string())?
            .retry(retry::never())
            .timeout(timeout.map_or(DEFAULT_TIMEOUT, Duration::from));
        Ok(Self { name, ledger, states, url, keys, http: http.build().map_err(|error| error.to_string())? })
    }
}

fn key(secret: &str) -> Option<Hmac<Sha256>> {
    let bytes = BASE64_STANDARD.decode(secret.strip_prefix("whsec_")?).ok()?;
    Hmac::new_from_slice(&bytes).ok().filter(|_| KEY_BYTES.contains(&bytes.len()))
}

/// Two webhooks with one name would share a queue, and each would get only some of its events.
pub fn distinct_webhooks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Webhook>, D::Error> {
    let (webhooks, mut names) = (Vec::<Webhook>::deserialize(deserializer)?, HashSet::new());
    match webhooks.iter().find(|webhook| !names.insert(webhook.name.clone())) {
        Some(twin) => Err(de::Error::custom(format!("two webhooks are named {}; rename one", twin.name))),
        None => Ok(webhooks),
    }
}

#[derive(Serialize)]
struct Payload<'a> {
    r#type: String,
    timestamp: Timestamp,
    data: Data<'a>,
}

#[derive(Serialize)]
struct Data<'a> {
    ledger: &'a str,
    event: &'a Event,
    request: Option<&'a Request>,
}

impl Webhook {
    /// The answer's body is never read, so its size does not matter.
    pub(super) async fn send(&self, ledger: &str, announcement: &Announcement) -> Result<(), DeliveryError> {
        let Announcement { id, event, request } = announcement;
        let family = event.stream.split(':').next().unwrap_or_default();
        let body = serde_json::to_string(&Payload {
            r#type: format!("{family}.{}", event.kind),
            timestamp: event.at,
            data: Data { ledger, event, request: request.as_ref() },
        })?;
        let (id, now) = (format!("msg_{}", hex::encode(id.shorten().0)), Utc::now().timestamp());
        let call = (self.http.post(self.url.clone()))
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-signature", self.signatures(&format!("{id}.{now}.{body}")))
            .header("webhook-id", id)
            .header("webhook-timestamp", now);
        let answer = call.body(body).send().await.map_err(unreachable)?;
        if answer.status().is_success() { Ok(()) } else { Err(refused(&answer)) }
    }

    fn signatures(&self, signed: &str) -> String {
        let sign = |key: &Hmac<Sha256>| key.clone().chain_update(signed).finalize().into_bytes();
        Vec::from_iter(self.keys.iter().map(|key| format!("v1,{}", BASE64_STANDARD.encode(sign(key)))))
            .join(" ")
    }
}

fn refused(answer: &Response) -> DeliveryError {
    let (status, asked_pause) = (answer.status(), asked_pause(answer));
    let stops_target = match status {
        StatusCode::GONE | StatusCode::TOO_MANY_REQUESTS => true,
        StatusCode::SERVICE_UNAVAILABLE => asked_pause.is_some(),
        _ => false,
    };
    let consequence = if stops_target { ", so its other events wait too" } else { "" };
    DeliveryError {
        error: format!("the receiver answered {}{consequence}", status.as_u16()),
        pause: (status != StatusCode::GONE).then(|| asked_pause.unwrap_or_default()),
        stops_target,
    }
}

/// Names the root cause, and not the URL, which may hold a secret.
fn unreachable(error: reqwest::Error) -> DeliveryError {
    let error = error.without_url();
    let first: &dyn Error = &error;
    let error = match iter::successors(Some(first), |&error| error.source()).last() {
        Some(cause) if !error.is_timeout() => format!("the receiver could not be reached: {cause}"),
        _ => "the receiver did not answer in time".into(),
    };
    DeliveryError { error, pause: Some(Duration::ZERO), stops_target: false }
}

fn asked_pause(answer: &Response) -> Option<Duration> {
    let header = answer.headers().get(RETRY_AFTER)?.to_str().ok()?;
    let until_date = || (DateTime::parse_from_rfc2822(header).ok()?.to_utc() - Utc::now()).to_std().ok();
    header.parse().ok().map(Duration::from_secs).or_else(until_date)
}

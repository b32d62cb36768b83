//! Access tokens for a relay that takes no password. One is fetched when it is needed, and kept while it lasts.

use std::time::{Duration, Instant};

use openidconnect::url::form_urlencoded::Serializer;
use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;

use crate::server::oauth::{Http, causes, is_private_channel};
use crate::server::secret::Secret;

/// For a token that does not say how long it lasts.
const DEFAULT_LIFETIME: Duration = Duration::from_secs(5 * 60);

/// The `[mail.oauth]` table of the operator's file.
#[derive(Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tokens {
    url: Url,
    client_id: String,
    client_secret: Option<Secret>,
    scope: Option<String>,
    http: Http,
    /// Locked during a fetch, so that senders who need a token at the same time share one.
    held: Mutex<Held>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    token_url: String,
    client_id: String,
    client_secret: Option<Secret>,
    scope: Option<String>,
    refresh_token: Option<Secret>,
}

struct Held {
    access: Option<AccessToken>,
    /// The operator's, until the provider replaces it. With none, the grant is `client_credentials`.
    refresh: Option<String>,
}

struct AccessToken {
    secret: String,
    asked_at: Instant,
    lifetime: Duration,
}

impl AccessToken {
    /// The last tenth of its life is left for the conversation with the relay.
    fn is_fresh(&self) -> bool {
        self.asked_at.elapsed() < self.lifetime / 10 * 9
    }
}

/// Why there is no token. It quotes nothing of the provider's answer but its error code.
#[derive(Debug, thiserror::Error)]
pub enum TokenError {
    #[error("`token_url` could not be used: {0}")]
    Unreachable(String),
    #[error("`token_url` answered {status} with {code}")]
    Refused { status: u16, code: String },
    #[error("`token_url` answered {0} with no access token")]
    Missing(u16),
}

impl TryFrom<Unchecked> for Tokens {
    type Error = String;

    fn try_from(unchecked: Unchecked) -> Result<Self, String> {
        let Unchecked { token_url, client_id, client_secret, scope, refresh_token } = unchecked;
        let url = Url::parse(&token_url).ok().filter(is_private_channel);
        let url = url.ok_or("`token_url` is an https URL, or an http one on this machine")?;
        if client_secret.is_none() && refresh_token.is_none() {
            return Err("[mail.oauth] needs a `client_secret`, a `refresh_token`, or both".into());
        }
        let http = Http::new(&url).map_err(|error| error.to_string())?;
        let held = Held { access: None, refresh: refresh_token.map(|token| token.expose().into()) };
        Ok(Self { url, client_id, client_secret, scope, http, held: held.into() })
    }
}

impl Tokens {
    pub async fn current(&self) -> Result<String, TokenError> {
        let mut held = self.held.lock().await;
        if let Some(token) = held.access.as_ref().filter(|token| token.is_fresh()) {
            return Ok(token.secret.clone());
        }
        let asked_at = Instant::now();
        let answer = self.http.post_form(self.url.clone(), self.grant(held.refresh.as_deref())).await;
        let answer = answer.map_err(|error| TokenError::Unreachable(causes(&error)))?;
        let body: Value = serde_json::from_slice(answer.body()).unwrap_or_default();
        let secret = body["access_token"].as_str().filter(|_| answer.status().is_success());
        let secret = secret.ok_or_else(|| refusal(answer.status().as_u16(), &body))?;
        if let (Some(refresh), Some(next)) = (&mut held.refresh, body["refresh_token"].as_str()) {
            *refresh = next.into();
        }
        held.access = Some(AccessToken { secret: secret.into(), asked_at, lifetime: lifetime(&body) });
        Ok(secret.into())
    }

    /// Drops a token that the relay turned down, unless another sender has replaced it already.
    pub async fn discard(&self, secret: &str) {
        self.held.lock().await.access.take_if(|token| token.secret == secret);
    }

    fn grant(&self, refresh_token: Option<&str>) -> String {
        let grant_type = if refresh_token.is_some() { "refresh_token" } else { "client_credentials" };
        let fields = [
            ("grant_type", Some(grant_type)),
            ("refresh_token", refresh_token),
            ("client_id", Some(self.client_id.as_str())),
            ("client_secret", self.client_secret.as_ref().map(Secret::expose)),
            ("scope", self.scope.as_deref()),
        ];
        let fields = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
        Serializer::new(String::new()).extend_pairs(fields).finish()
    }
}

/// Some providers write the number as a string.
fn lifetime(body: &Value) -> Duration {
    let seconds = &body["expires_in"];
    seconds.as_u64().or_else(|| seconds.as_str()?.parse().ok()).map_or(DEFAULT_LIFETIME, Duration::from_secs)
}

fn refusal(status: u16, body: &Value) -> TokenError {
    let is_code =
        |code: &&str| code.len() <= 40 && code.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    match body["error"].as_str().filter(is_code) {
        Some(code) => TokenError::Refused { status, code: code.into() },
        None => TokenError::Missing(status),
    }
}

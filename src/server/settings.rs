//! The operator's settings: where people reach the server, how they sign in, and who is notified.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;

use reqwest::Url;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use uuid::Uuid;

use super::limits::Limits;
use super::notify::{Mailer, Webhook, distinct_webhooks};
use super::oauth::is_private_channel;
use super::secret::Secret;
use crate::domain::Span;

/// What the operator tells a [`Server`](crate::Server), read from TOML with [`str::parse`]. Secrets that it
/// names by file or by environment variable are read then.
///
/// ```
/// let settings: countersign::Settings = r#"public_url = "https://approvals.example.com""#.parse()?;
/// # Ok::<(), countersign::SettingsError>(())
/// ```
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "SettingsFile")]
pub struct Settings(pub(crate) SettingsFile);

/// Each setting is valid by itself. [`Settings`] checks the combination.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "settings")]
pub(crate) struct SettingsFile {
    #[serde(deserialize_with = "origin")]
    public_url: Option<String>,
    pub(super) session_lifetime: Option<Span>,
    pub(super) sign_in_by_mail: Option<bool>,
    pub(super) oidc: Option<OidcSettings>,
    pub(super) mail: Option<Mailer>,
    #[serde(deserialize_with = "distinct_webhooks")]
    pub(super) webhooks: Vec<Webhook>,
    pub limits: Limits,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OidcSettings {
    /// As written: an ID token must name it letter for letter.
    #[serde(deserialize_with = "issuer")]
    pub issuer: String,
    pub client_id: String,
    pub client_secret: Option<Secret>,
    /// What the sign-in button calls the provider.
    pub name: Option<String>,
    kind: Option<ProviderKind>,
}

/// Whose claims an ID token is read by.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProviderKind {
    Standard,
    Google,
    Entra,
}

impl OidcSettings {
    /// Unless the operator says, the issuer does. Entra ID's ends in `/TENANT_ID/v2.0`, in each of its clouds.
    pub fn kind(&self) -> ProviderKind {
        let tenant = self.issuer.strip_suffix("/v2.0").and_then(|rest| rest.rsplit('/').next());
        match self.kind {
            Some(kind) => kind,
            None if self.issuer == "https://accounts.google.com" => ProviderKind::Google,
            None if tenant.is_some_and(|id| Uuid::try_parse(id).is_ok()) => ProviderKind::Entra,
            None => ProviderKind::Standard,
        }
    }
}

/// Why settings were refused. It never quotes the line, which may hold a secret.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(String);

impl FromStr for Settings {
    type Err = SettingsError;

    fn from_str(source: &str) -> Result<Self, SettingsError> {
        let file: SettingsFile = toml::from_str(source).map_err(|error: toml::de::Error| {
            let before = source.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|byte| *byte == b'\n').count();
            SettingsError(format!("line {line}: {}", error.message()))
        })?;
        file.try_into()
    }
}

impl TryFrom<SettingsFile> for Settings {
    type Error = SettingsError;

    fn try_from(mut file: SettingsFile) -> Result<Self, SettingsError> {
        if file.sign_in_by_mail == Some(true) && file.mail.is_none() {
            return Err(SettingsError("`sign_in_by_mail` needs a [mail] section".into()));
        }
        if let (Some(mail), Some(public_url)) = (&mut file.mail, &file.public_url) {
            mail.name_after(public_url);
        }
        Ok(Self(file))
    }
}

/// Leaves out whatever may hold a secret, such as a webhook's URL.
impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SettingsFile { public_url, oidc, webhooks, .. } = &self.0;
        let names = Vec::from_iter(webhooks.iter().map(|webhook| &webhook.name));
        f.debug_struct("Settings")
            .field("public_url", public_url)
            .field("oidc", &oidc.as_ref().map(OidcSettings::kind))
            .field("webhooks", &names)
            .finish_non_exhaustive()
    }
}

impl SettingsFile {
    /// What every link starts with, less a final slash. It never comes from a call's `Host` header, which
    /// the caller chooses.
    pub(super) fn public_url(&self, mut listening: SocketAddr, has_tls: bool) -> String {
        if listening.ip().is_unspecified() {
            listening.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let scheme = if has_tls { "https" } else { "http" };
        self.public_url.clone().unwrap_or_else(|| format!("{scheme}://{listening}"))
    }
}

fn origin<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let url = Url::parse(&String::deserialize(deserializer)?).ok();
    let origin = url.filter(|url| matches!(url.scheme(), "http" | "https")).and_then(|url| {
        Some(url.origin().ascii_serialization()).filter(|origin| url.as_str() == format!("{origin}/"))
    });
    let problem = "`public_url` is a scheme and a host with no path, such as https://approvals.example.com";
    origin.map(Some).ok_or_else(|| D::Error::custom(problem))
}

fn issuer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let issuer = String::deserialize(deserializer)?;
    if Url::parse(&issuer).is_ok_and(|url| is_private_channel(&url)) {
        Ok(issuer)
    } else {
        Err(D::Error::custom("`issuer` is an https URL, or an http one on this machine"))
    }
}

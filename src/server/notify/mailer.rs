//! The operator's settings for mail, and the sending of one plain message.

use std::sync::Arc;

use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::extension::ClientId;
use lettre::{Address, Message};
use openidconnect::url::{Host, Url};
use serde::Deserialize;
use uuid::Uuid;

use super::relay::{Login, MailError, Relay, Security};
use super::tokens::Tokens;
use crate::Span;
use crate::ledger::feed::outbox::MailPolicy;
use crate::server::secret::Secret;

/// Sends mail as the `[mail]` table of the operator's file says. Clones share the relay's connections.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Mailer {
    relay: Arc<Relay>,
    from: Mailbox,
    /// What this server calls itself in `EHLO`. With none, the sender's domain stands in.
    hello_name: Option<String>,
    pub(super) policy: MailPolicy,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    host: String,
    port: Option<u16>,
    #[serde(default)]
    security: Security,
    username: Option<String>,
    password: Option<Secret>,
    oauth: Option<Box<Tokens>>,
    hello_name: Option<String>,
    from: String,
    quiet: Option<Span>,
    remind: Option<Span>,
}

impl TryFrom<Unchecked> for Mailer {
    type Error = String;

    fn try_from(unchecked: Unchecked) -> Result<Self, String> {
        let Unchecked { host, port, security, username, password, oauth, hello_name, from, quiet, remind } =
            unchecked;
        let from = from.parse().map_err(|_| "write `from` as \"Approvals <approvals@example.com>\"")?;
        if host.is_empty() || host.contains(['/', '@', ' ']) {
            return Err("`host` is the relay's name or address alone, such as \"smtp.example.com\"".into());
        }
        let no_name = "`hello_name` is a host's full name, such as \"approvals.example.com\"";
        let hello_name = hello_name.map(|name| full_name(&name).ok_or(no_name)).transpose()?;
        let login = match (username, password, oauth) {
            (None, None, None) => Login::Anonymous,
            (Some(username), Some(password), None) => {
                Login::Password(Credentials::new(username, password.expose().into()))
            }
            (_, _, None) => return Err("give both `username` and `password`, or neither".into()),
            _ if security == Security::Plain => {
                return Err(
                    "anyone on the way could read the token; [mail.oauth] needs starttls or tls".into()
                );
            }
            (Some(username), None, Some(tokens)) => Login::Xoauth2 { username, tokens },
            _ => return Err("with [mail.oauth], give the mailbox as `username`, and no `password`".into()),
        };
        let relay = Relay::new(host, port, security, login).map_err(|error| error.to_string())?;
        let quiet = quiet.unwrap_or(Span::minutes(1));
        let remind = remind.unwrap_or(Span::minutes(24 * 60));
        Ok(Self { relay: relay.into(), from, hello_name, policy: MailPolicy { quiet, remind } })
    }
}

/// In ASCII, unless it is an address or a name with no domain, such as `localhost`. Relays refuse those.
fn full_name(host: &str) -> Option<String> {
    let Ok(Host::Domain(name)) = Host::parse(host) else { return None };
    name.contains('.').then_some(name)
}

impl Mailer {
    /// Names this server after the host at which people reach it, unless the operator has named it.
    pub fn name_after(&mut self, public_url: &str) {
        let public_name = || full_name(Url::parse(public_url).ok()?.host_str()?);
        self.hello_name = self.hello_name.take().or_else(public_name);
    }

    /// Returns once the relay has taken the message.
    pub async fn send(&self, to: &str, subject: &str, body: &str) -> Result<(), MailError> {
        let to: Address = to.parse().map_err(|_| MailError::Address)?;
        // Out-of-office replies and other robots leave such mail alone.
        let automatic = HeaderName::new_from_ascii_str("Auto-Submitted");
        let domain = self.from.email.domain();
        let message = Message::builder()
            .from(self.from.clone())
            .to(to.into())
            .subject(subject)
            .message_id(Some(format!("<{}@{domain}>", Uuid::new_v4())))
            .raw_header(HeaderValue::new(automatic, "auto-generated".into()))
            .header(ContentType::TEXT_PLAIN)
            .body(body.to_owned())
            .map_err(|_| MailError::Address)?;
        let hello_name = self.hello_name.clone().or_else(|| full_name(domain));
        self.relay.send(&hello_name.map(ClientId::Domain).unwrap_or_default(), &message).await
    }
}

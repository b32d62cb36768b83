//! The operator's SMTP relay, and the sending of one plain message through it.

use std::time::Duration;

use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::transport::smtp;
use lettre::transport::smtp::authentication::Credentials;
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use serde::Deserialize;
use uuid::Uuid;

use crate::Span;
use crate::ledger::feed::outbox::MailPolicy;
use crate::server::secret::Secret;

/// For a whole conversation with the relay. The library's own limit covers only the connecting.
const SEND_TIMEOUT: Duration = Duration::from_secs(60);

type Relay = AsyncSmtpTransport<Tokio1Executor>;

/// Sends mail through the relay in the `[mail]` table of the operator's file. Clones are cheap.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Mailer {
    relay: Relay,
    from: Mailbox,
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
    from: String,
    quiet: Option<Span>,
    remind: Option<Span>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Security {
    #[default]
    Starttls,
    Tls,
    Plain,
}

impl TryFrom<Unchecked> for Mailer {
    type Error = String;

    fn try_from(unchecked: Unchecked) -> Result<Self, String> {
        let Unchecked { host, port, security, username, password, from, quiet, remind } = unchecked;
        let from = from.parse().map_err(|_| "write `from` as \"Approvals <approvals@example.com>\"")?;
        if host.is_empty() || host.contains(['/', '@', ' ']) {
            return Err("`host` is the relay's name or address alone, such as \"smtp.example.com\"".into());
        }
        let relay = match security {
            Security::Starttls => Relay::starttls_relay(&host),
            Security::Tls => Relay::relay(&host),
            Security::Plain => Ok(Relay::builder_dangerous(host)),
        };
        let mut relay = relay.map_err(|error| error.to_string())?;
        if let Some(port) = port {
            relay = relay.port(port);
        }
        match (username, password) {
            (Some(username), Some(password)) => {
                relay = relay.credentials(Credentials::new(username, password.expose().into()))
            }
            (None, None) => {}
            _ => return Err("give both `username` and `password`, or neither".into()),
        }
        let quiet = quiet.unwrap_or(Span::minutes(1));
        let remind = remind.unwrap_or(Span::minutes(24 * 60));
        Ok(Self { relay: relay.build(), from, policy: MailPolicy { quiet, remind } })
    }
}

/// Why a message did not go. It quotes neither the address nor the relay, which may itself quote the message.
#[derive(Debug, thiserror::Error)]
pub enum MailError {
    #[error("the person's `email` in the controls is not a mail address")]
    Address,
    #[error("the relay answered {0}")]
    Refused(smtp::response::Code),
    #[error("the relay did not answer in time")]
    Silent,
    #[error("the relay could not be used: {0}")]
    Unreachable(smtp::Error),
}

impl Mailer {
    /// Returns once the relay has taken the message.
    pub async fn send(&self, to: &str, subject: &str, body: &str) -> Result<(), MailError> {
        let to: Address = to.parse().map_err(|_| MailError::Address)?;
        // Out-of-office replies and other robots leave such mail alone.
        let automatic = HeaderName::new_from_ascii_str("Auto-Submitted");
        let message = Message::builder()
            .from(self.from.clone())
            .to(to.into())
            .subject(subject)
            .message_id(Some(format!("<{}@{}>", Uuid::new_v4(), self.from.email.domain())))
            .raw_header(HeaderValue::new(automatic, "auto-generated".into()))
            .header(ContentType::TEXT_PLAIN)
            .body(body.to_owned())
            .map_err(|_| MailError::Address)?;
        match tokio::time::timeout(SEND_TIMEOUT, self.relay.send(message)).await {
            Ok(Ok(_)) => Ok(()),
            Ok(Err(error)) => Err(error.status().map_or(MailError::Unreachable(error), MailError::Refused)),
            Err(_) => Err(MailError::Silent),
        }
    }
}

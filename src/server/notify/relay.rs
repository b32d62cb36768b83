//! The conversation with the operator's SMTP relay: a connection for each message, and three at most.

use std::time::Duration;

use lettre::Message;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS, Mechanism};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use lettre::transport::smtp::{self, SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT};
use serde::Deserialize;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::tokens::{TokenError, Tokens};

/// What Exchange Online allows a mailbox.
pub const MAX_CONNECTIONS: usize = 3;
const QUEUE_TIMEOUT: Duration = Duration::from_secs(5 * 60);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
/// From connecting until the relay has taken the message.
const SEND_TIMEOUT: Duration = Duration::from_secs(60);
const QUIT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Security {
    #[default]
    Starttls,
    Tls,
    Plain,
}

pub enum Login {
    Anonymous,
    Password(Credentials),
    Xoauth2 { username: String, tokens: Box<Tokens> },
}

pub struct Relay {
    host: String,
    port: u16,
    /// For a connection that is encrypted from its first byte.
    tls: Option<TlsParameters>,
    /// For one that must become so before anything else is said.
    starttls: Option<TlsParameters>,
    login: Login,
    connections: Semaphore,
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
    #[error(transparent)]
    NoToken(#[from] TokenError),
    #[error("the relay does not offer XOAUTH2")]
    NoXoauth2,
    #[error("the relay refused the OAuth token; check `username`, `scope` and the client's right to send")]
    TokenRefused,
}

impl From<smtp::Error> for MailError {
    fn from(error: smtp::Error) -> Self {
        error.status().map_or(Self::Unreachable(error), Self::Refused)
    }
}

impl Relay {
    pub fn new(
        host: String,
        port: Option<u16>,
        security: Security,
        login: Login,
    ) -> Result<Self, smtp::Error> {
        let (usual_port, tls, starttls) = match security {
            Security::Starttls => (SUBMISSION_PORT, None, Some(TlsParameters::new(host.clone())?)),
            Security::Tls => (SUBMISSIONS_PORT, Some(TlsParameters::new(host.clone())?), None),
            Security::Plain => (SMTP_PORT, None, None),
        };
        let (port, connections) = (port.unwrap_or(usual_port), Semaphore::new(MAX_CONNECTIONS));
        Ok(Self { host, port, tls, starttls, login, connections })
    }

    /// Returns once the relay has taken the message.
    pub async fn send(&self, hello: &ClientId, message: &Message) -> Result<(), MailError> {
        let _permit =
            timeout(QUEUE_TIMEOUT, self.connections.acquire()).await.map_err(|_| MailError::Silent)?;
        match self.converse(hello, message).await {
            // A token can be revoked before it expires. The second try has a new one.
            Err(MailError::TokenRefused) => self.converse(hello, message).await,
            outcome => outcome,
        }
    }

    async fn converse(&self, hello: &ClientId, message: &Message) -> Result<(), MailError> {
        let sent = timeout(SEND_TIMEOUT, self.hand_over(hello, message)).await;
        let mut connection = sent.map_err(|_| MailError::Silent)??;
        // The message is sent, however the relay takes its leave.
        let _ = timeout(QUIT_TIMEOUT, connection.abort()).await;
        Ok(())
    }

    async fn hand_over(&self, hello: &ClientId, message: &Message) -> Result<AsyncSmtpConnection, MailError> {
        let (address, tls) = ((self.host.as_str(), self.port), self.tls.clone());
        let mut connection =
            AsyncSmtpConnection::connect_tokio1(address, Some(CONNECT_TIMEOUT), hello, tls, None).await?;
        if let Some(tls) = self.starttls.clone() {
            connection.starttls(tls, hello).await?;
        }
        match &self.login {
            Login::Anonymous => {}
            Login::Password(credentials) => drop(connection.auth(DEFAULT_MECHANISMS, credentials).await?),
            Login::Xoauth2 { username, tokens } => show_token(&mut connection, username, tokens).await?,
        }
        connection.send(message.envelope(), &message.formatted()).await?;
        Ok(connection)
    }
}

async fn show_token(
    connection: &mut AsyncSmtpConnection,
    username: &str,
    tokens: &Tokens,
) -> Result<(), MailError> {
    if !connection.server_info().supports_auth_mechanism(Mechanism::Xoauth2) {
        return Err(MailError::NoXoauth2);
    }
    let token = tokens.current().await?;
    match connection.auth(&[Mechanism::Xoauth2], &Credentials::new(username.into(), token.clone())).await {
        Ok(_) => Ok(()),
        // Exchange refuses with 535. Gmail does with a challenge, which `lettre` calls the client's error.
        Err(error) if error.is_permanent() || error.is_client() => {
            tokens.discard(&token).await;
            Err(MailError::TokenRefused)
        }
        Err(error) => Err(error.into()),
    }
}

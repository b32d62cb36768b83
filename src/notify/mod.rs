//! Mail and webhooks.

mod mailer;
mod routes;

use serde::Deserialize;

use crate::Database;
pub use mailer::{MailSettings, Mailer};
pub use routes::routes;

#[derive(Debug, Clone, Deserialize)]
pub struct WebhookSettings {}

/// Never ends.
pub async fn run(
    _database: &Database,
    _public_url: &str,
    _mail: Option<&MailSettings>,
    _webhooks: &[WebhookSettings],
) {
    std::future::pending().await
}

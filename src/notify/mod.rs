//! Mail and webhooks.

mod routes;

use serde::Deserialize;

use crate::Database;
pub use routes::routes;

#[derive(Debug, Clone, Deserialize)]
pub struct MailSettings {}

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

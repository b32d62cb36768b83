//! `link`: from a token to the web pages.

use clap::Args;
use serde_json::json;

use super::{Console, Fault, options::ServerOptions};
use crate::server::web::{LINK_LIFETIME, SignInLink};

#[derive(Args)]
pub struct Link {
    #[command(flatten)]
    server: ServerOptions,
}

impl Link {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let link: SignInLink = self.server.client()?.post(&["links"], &json!({}), None).await?;
        console.result(&link, || [&link.url]);
        let minutes = LINK_LIFETIME.as_secs() / 60;
        console.hint(format!("It works once, within {minutes} minutes. Whoever opens it acts as you."));
        Ok(())
    }
}

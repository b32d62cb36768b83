//! `serve`: the HTTP API and the web pages, until a signal ends it.

use std::{fs, path::PathBuf};

use clap::Args;
use serde_json::json;
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
};

use super::{
    Console, Fault,
    options::{DEFAULT_ADDRESS, DatabaseOptions},
};
use crate::{Server, Settings};

#[derive(Args)]
pub struct Serve {
    /// The address to listen on. Port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_ADDRESS)]
    listen: String,
    /// How many calls a second each principal may make. 0 lifts the limit [default: 5000]
    #[arg(long, value_name = "N")]
    rate_limit: Option<u32>,
    /// A TOML file with the public URL, the OIDC provider, mail and webhooks
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseOptions,
}

impl Serve {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let settings = self.settings()?;
        let cannot_listen = |error| {
            Fault::unavailable(format!(
                "cannot listen on {}: {error}; pass another --listen HOST:PORT",
                self.listen
            ))
        };
        let listener = TcpListener::bind(&self.listen).await.map_err(cannot_listen)?;
        let url = format!("http://{}", listener.local_addr().map_err(cannot_listen)?);
        let keys = self.database.keys()?;
        let serve = async |database: &crate::Database| {
            let ledgers = database.ledger_names().await?;
            if ledgers.is_empty() {
                tracing::warn!("this database has no ledger yet; make one with `countersign init`");
            }
            let mut server = Server::new(database.clone(), keys).settings(settings);
            if let Some(limit) = self.rate_limit {
                server = server.rate_limit(limit);
            }
            let shutdown = stop_signal()?;
            console.result(&json!({ "url": url, "ledgers": ledgers }), || [format!("listening on {url}")]);
            server.run(listener, shutdown).await.map_err(Fault::unavailable)
        };
        self.database.with(serve).await
    }

    fn settings(&self) -> Result<Settings, Fault> {
        let Some(path) = &self.config else { return Ok(Settings::default()) };
        fs::read_to_string(path).map_err(Fault::in_file(path))?.parse().map_err(Fault::in_file(path))
    }
}

/// Ends at the first SIGINT or SIGTERM. They are caught from this call on, and not only once it is awaited.
pub fn stop_signal() -> Result<impl Future<Output = ()> + Send + 'static, Fault> {
    let catch =
        |kind| signal(kind).map_err(|error| Fault::unavailable(format!("cannot catch signals: {error}")));
    let (mut interrupt, mut terminate) = (catch(SignalKind::interrupt())?, catch(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        tracing::info!("stopping, once the work in hand is done");
    })
}

//! The HTTP door: it parses, authenticates, calls the ledger and renders. No rule lives here.

pub mod api;
mod connections;
mod health;
mod limiter;
mod limits;
mod metrics;
#[cfg(feature = "web")]
pub mod notify;
mod observe;
mod routes;
#[cfg(feature = "web")]
mod secret;
mod socket;
mod sweeper;
mod tls;
#[cfg(feature = "web")]
pub mod web;

use std::{io, sync::Arc, time::Duration};

use api::Problem;
use axum::http::Method;
pub use limits::Limits;
#[cfg(feature = "web")]
pub use secret::Secret;
pub use tls::Tls;
use tokio::{net::TcpListener, sync::watch};

use crate::ledger::{Database, Keys, Session};
#[cfg(feature = "web")]
use crate::server::web::Settings;
#[cfg(feature = "web")]
use crate::server::web::Site;

const DEFAULT_RATE_LIMIT: u32 = 5000;
/// Longer than a command waits for a held ledger, so that every command in flight gets its answer.
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(15);

/// Serves every ledger of a database over HTTP. A call's token says which ledger it is for.
#[derive(Debug)]
pub struct Server {
    database: Database,
    keys: Keys,
    rate_limit: u32,
    limits: Limits,
    tls: Option<Tls>,
    #[cfg(feature = "web")]
    settings: Settings,
}

/// What the handlers share.
pub struct App {
    pub database: Database,
    pub keys: Keys,
    #[cfg(feature = "web")]
    pub site: Site,
    pub limits: Limits,
    pub limiter: limiter::Limiter,
    health: health::Lookout<()>,
    metrics: metrics::Metrics,
    stopping: watch::Receiver<bool>,
}

impl App {
    /// Notes whose a call is and counts it, or returns the answer that turns it away.
    pub fn turn_away(&self, session: &Session, method: &Method) -> Option<Problem> {
        observe::caller(session);
        self.limiter.turn_away(session, method)
    }

    /// Ends when the server starts to shut down.
    pub fn stopped(&self) -> impl Future<Output = ()> + use<> {
        let mut stopping = self.stopping.clone();
        async move { drop(stopping.wait_for(|is_stopping| *is_stopping).await) }
    }
}

impl Server {
    /// A server that signs checkpoints with these keys.
    pub fn new(database: Database, keys: Keys) -> Self {
        Self {
            database,
            keys,
            rate_limit: DEFAULT_RATE_LIMIT,
            limits: Limits::default(),
            tls: None,
            #[cfg(feature = "web")]
            settings: Settings::default(),
        }
    }

    /// How many calls a second each principal may make: 5,000 unless it is set. With 0 there is no limit, on
    /// calls or on refusals.
    #[must_use]
    pub fn rate_limit(self, calls_per_second: u32) -> Self {
        Self { rate_limit: calls_per_second, ..self }
    }

    /// Speaks TLS, and nothing else.
    #[must_use]
    pub fn tls(self, tls: Tls) -> Self {
        Self { tls: Some(tls), ..self }
    }

    /// Where people reach the pages, how they sign in, where mail and webhooks go, and the server's limits.
    #[cfg(feature = "web")]
    #[must_use]
    pub fn settings(self, settings: Settings) -> Self {
        Self { limits: settings.limits, settings, ..self }
    }

    /// Serves, sweeps deadlines and leases, and notifies, until `shutdown` ends. Then it stops listening, ends the
    /// waits and streams, and lets the commands in flight finish.
    pub async fn run(self, listener: TcpListener, shutdown: impl Future<Output = ()>) -> io::Result<()> {
        self.database.save_heads_in(&self.keys);
        let (stop, stopping) = watch::channel(false);
        let app = Arc::new(App {
            database: self.database,
            keys: self.keys,
            #[cfg(feature = "web")]
            site: Site::new(self.settings, listener.local_addr()?, self.tls.is_some())?,
            limits: self.limits,
            limiter: limiter::Limiter::new(self.rate_limit, self.limits),
            health: health::Lookout::default(),
            metrics: metrics::Metrics::default(),
            stopping,
        });
        let chores = sweeper::run(&app);
        #[cfg(feature = "web")]
        let chores = futures_util::future::join(chores, web::notifier(&app).await.run());
        let serving = connections::serve(listener, self.tls, &app);
        let giving_up = async {
            shutdown.await;
            stop.send_replace(true);
            tokio::time::sleep(SHUTDOWN_PATIENCE).await;
        };
        tokio::select! {
            () = serving => {}
            () = giving_up => tracing::warn!("some connections were still open, and were cut"),
            _ = chores => {}
        }
        sweeper::save_heads(&app).await;
        Ok(())
    }
}

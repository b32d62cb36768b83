//! The HTTP door: it parses, authenticates, calls the ledger and renders. No rule lives here.

pub mod api;
mod app;
mod catch_up;
pub mod connections;
#[cfg(feature = "web")]
mod cosigning;
mod limiter;
mod limits;
#[cfg(feature = "web")]
mod notify;
#[cfg(feature = "web")]
mod oauth;
mod observe;
mod pulse;
mod routes;
#[cfg(feature = "web")]
mod secret;
#[cfg(feature = "web")]
mod settings;
mod socket;
#[cfg(feature = "web")]
mod summary;
mod sweeper;
mod tls;
#[cfg(feature = "web")]
pub mod web;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use app::App;
pub use limits::Limits;
#[cfg(feature = "web")]
pub use settings::{Settings, SettingsError};
pub use tls::Tls;
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::ledger::{Database, Keys};

const DEFAULT_RATE_LIMIT: u32 = 5000;
/// Longer than a command waits for a held ledger, so that every command in flight gets its answer.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(15);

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
    #[cfg(feature = "web")]
    set_up: Option<web::SetUp>,
    #[cfg(feature = "web")]
    witnesses: Option<crate::WitnessPolicy>,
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
            #[cfg(feature = "web")]
            set_up: None,
            #[cfg(feature = "web")]
            witnesses: None,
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
        Self { limits: settings.0.limits, settings, ..self }
    }

    /// Has checkpoints cosigned by the policy's witnesses, each of which needs a URL: those of the ledgers that it names
    /// in `log` lines, or else of all.
    #[cfg(feature = "web")]
    #[must_use]
    pub fn witnesses(self, policy: crate::WitnessPolicy) -> Self {
        Self { witnesses: Some(policy), ..self }
    }

    /// Returns a secret link, whose holder can make the database's first ledger. Call it after the other settings.
    #[cfg(feature = "web")]
    pub(crate) fn offer_set_up(&mut self, ledger: &str, listener: &TcpListener) -> io::Result<String> {
        let (set_up, path) = web::SetUp::of(ledger);
        self.set_up = Some(set_up);
        Ok(self.settings.0.public_url(listener.local_addr()?, self.tls.is_some()) + &path)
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
            cosigning: self.witnesses.map(cosigning::Cosigning::new).transpose()?,
            limits: self.limits,
            limiter: limiter::Limiter::new(self.rate_limit, self.limits),
            pulse: Default::default(),
            catching_up: Default::default(),
            answers: Default::default(),
            stopping,
        });
        let mut api = api::Api::new(app.clone());
        api::routes(&mut api);
        let chores = futures_util::future::join(sweeper::run(&app), app.pulse.run(&app.database));
        #[cfg(not(feature = "web"))]
        let pages = axum::Router::new();
        #[cfg(feature = "web")]
        let (pages, chores) = {
            let settings = self.settings.0;
            let public_url = settings.public_url(listener.local_addr()?, self.tls.is_some());
            let site = web::Site::new(app.clone(), &settings, public_url.clone())?.with_set_up(self.set_up);
            let notifier = notify::Notifier::start(&app, public_url, settings.mail, settings.webhooks).await;
            (site.routes(&mut api), futures_util::future::join(chores, notifier.run()))
        };
        let router = routes::complete(api.finish().merge(pages), &app);
        let serving = connections::serve(listener, self.tls, router, app.limits, app.stopped());
        let giving_up = async {
            shutdown.await;
            stop.send_replace(true);
            tokio::time::sleep(SHUTDOWN_TIMEOUT).await;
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

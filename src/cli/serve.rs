//! `serve`: the HTTP API and the web pages, until a signal ends it.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use clap::Args;
use futures_util::FutureExt;
use futures_util::future::select_all;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::Signal;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

use super::options::{DEFAULT_ADDRESS, DatabaseOptions, parse_file};
use super::{Console, Fault};
use crate::server::Limits;
use crate::{Server, Settings, Tls, WitnessPolicy};

/// Descriptors that clients must leave for the database, the keys, reports, mail and webhooks.
const SPARE_FILES: u64 = 256;

#[derive(Args)]
pub struct Serve {
    /// The address to listen on. Port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_ADDRESS)]
    listen: String,
    /// How many calls a second each principal may make. 0 lifts the limit [default: 5000]
    #[arg(long, value_name = "N")]
    rate_limit: Option<u32>,
    /// A TOML file with the public URL, the OIDC provider, mail, webhooks and limits
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Have checkpoints cosigned by the witnesses of this C2SP tlog-policy
    #[arg(long, value_name = "FILE")]
    witnesses: Option<PathBuf>,
    #[command(flatten)]
    tls: TlsOptions,
    #[command(flatten)]
    database: DatabaseOptions,
}

#[derive(Args)]
pub struct TlsOptions {
    /// Serve TLS with this certificate, and the rest of its chain, in PEM form
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The certificate's private key, in PEM form
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
}

impl TlsOptions {
    /// Also gives the URL at which it listens.
    pub async fn listen(&self, listen: &str) -> Result<(TcpListener, Option<Tls>, String), Fault> {
        let files = self.tls_cert.as_ref().zip(self.tls_key.as_ref());
        let tls =
            files.map(|(chain, key)| Tls::from_pem_files(chain, key)).transpose().map_err(Fault::invalid)?;
        let advice = "pass another --listen HOST:PORT";
        let cannot_listen =
            |error| Fault::unavailable(format!("cannot listen on {listen}: {error}; {advice}"));
        let listener = TcpListener::bind(listen).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let url = format!("{}://{address}", if tls.is_some() { "https" } else { "http" });
        if tls.is_none() && !address.ip().is_loopback() {
            tracing::warn!(%address, "serving plain HTTP beyond loopback; unless a proxy adds TLS, pass --tls-cert and --tls-key");
        }
        Ok((listener, tls, url))
    }
}

impl Serve {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let mut settings: Settings = self.config.as_deref().map(parse_file).transpose()?.unwrap_or_default();
        let witnesses = self.witnesses.as_deref().map(witnesses).transpose()?;
        make_room_for(&mut settings.0.limits);
        let (listener, tls, url) = self.tls.listen(&self.listen).await?;
        let keys = self.database.keys()?;
        let serve = async |database: &crate::Database| {
            let ledgers = database.ledger_names().await?;
            // A key with no ledger suggests the wrong database, and no new ledger could have its name.
            let is_first_start = ledgers.is_empty() && !keys.has_signed_for(&self.database.ledger);
            if ledgers.is_empty() && !is_first_start {
                tracing::warn!("this database has no ledger, though the data folder has the key of one");
            }
            let mut server = Server::new(database.clone(), keys).settings(settings);
            if let Some(limit) = self.rate_limit {
                server = server.rate_limit(limit);
            }
            if let Some(tls) = tls {
                server = server.tls(tls);
            }
            if let Some(policy) = witnesses {
                server = server.witnesses(policy);
            }
            let shutdown = stop_signal()?;
            let (mut started, mut lines) =
                (json!({ "url": url, "ledgers": ledgers }), vec![format!("listening on {url}")]);
            if is_first_start {
                let link = server.offer_set_up(&self.database.ledger, &listener).map_err(Fault::invalid)?;
                started["set_up_url"] = link.as_str().into();
                lines.extend([
                    "There is no ledger yet. Open this link to set one up, and show it to nobody:".into(),
                    link,
                ]);
            }
            console.result(&started, || lines);
            server.run(listener, shutdown).await.map_err(Fault::unavailable)
        };
        if self.database.is_untouched()? {
            self.database.with_new(serve).await
        } else {
            self.database.with(serve).await
        }
    }
}

fn witnesses(path: &Path) -> Result<WitnessPolicy, Fault> {
    let policy: WitnessPolicy = parse_file(path)?;
    if let Some(witness) = policy.witnesses().find(|witness| witness.url.is_none()) {
        return Err(Fault::in_file(path)(format!(
            "the witness {:?} needs its URL, after its key",
            witness.name
        )));
    }
    Ok(policy)
}

/// Many systems start a process with 1,024 descriptors, and let it ask for more. Where it cannot have enough, the
/// limits come down.
fn make_room_for(limits: &mut Limits) {
    let Ok((given, most)) = getrlimit(Resource::RLIMIT_NOFILE) else { return };
    let wanted = u64::from(limits.connections.get()) + SPARE_FILES;
    let raised = wanted.min(most).max(given);
    let files = if setrlimit(Resource::RLIMIT_NOFILE, raised, most).is_ok() { raised } else { given };
    if files < wanted {
        let connections = NonZeroU32::new(files.saturating_sub(SPARE_FILES).max(files / 2) as u32);
        limits.connections = connections.unwrap_or(NonZeroU32::MIN).min(limits.connections);
        limits.streams = limits.streams.min(limits.connections.get() / 5 * 4);
        tracing::warn!(
            files,
            connections = limits.connections.get(),
            "too few open files are allowed; raise `ulimit -Hn`"
        );
    }
}

/// Ends at the first SIGINT or SIGTERM.
pub fn stop_signal() -> Result<impl Future<Output = ()> + Send + 'static, Fault> {
    let signal = first_signal(&[Signal::SIGINT, Signal::SIGTERM])?;
    Ok(signal.map(|()| tracing::info!("stopping, once the work in hand is done")))
}

/// Ends at the first of these signals. They are caught from this call on, and not only once it is awaited.
pub fn first_signal(signals: &[Signal]) -> Result<impl Future<Output = ()> + Send + use<>, Fault> {
    let caught: Result<Vec<_>, _> =
        signals.iter().map(|&it| signal(SignalKind::from_raw(it as i32))).collect();
    let caught = caught.map_err(|error| Fault::unavailable(format!("cannot catch signals: {error}")))?;
    Ok(select_all(caught.into_iter().map(|mut signal| async move { signal.recv().await }.boxed())).map(drop))
}

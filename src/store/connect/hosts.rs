//! Tries the hosts of a URL in turn, each with a time-out of its own.
//!
//! `tokio-postgres` limits only the wait for a socket, so a host that accepts and then stalls would hide the rest.

use std::time::Duration;

use rand::seq::SliceRandom;
use tokio_postgres::config::LoadBalanceHosts;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, Error, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::url::Target;

type Link = Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

/// For one host: `connect_timeout` for its socket, and as long again for a second address or the handshake.
fn timeout_for_one(config: &Config) -> Duration {
    config.get_connect_timeout().map_or(Duration::from_secs(10), |timeout| timeout.saturating_mul(2))
}

pub fn timeout_for_all(target: &Target) -> Duration {
    target.hosts.iter().map(timeout_for_one).fold(Duration::ZERO, Duration::saturating_add)
}

/// If every host stalls, the driver has no error for it and this never ends. Give up after [`timeout_for_all`].
pub async fn connect(target: &Target) -> Result<(Client, Link), Error> {
    let mut hosts = Vec::from_iter(&target.hosts);
    if hosts.iter().any(|one| one.get_load_balance_hosts() == LoadBalanceHosts::Random) {
        hosts.shuffle(&mut rand::rng());
    }
    let mut refusal = None;
    for one in hosts {
        match tokio::time::timeout(timeout_for_one(one), one.connect(target.tls.clone())).await {
            Ok(Ok(connected)) => return Ok(connected),
            Ok(Err(error)) => refusal = Some(error),
            Err(_) => {
                tracing::warn!(host = ?one.get_hosts(), "a host of the database did not answer in time")
            }
        }
    }
    match refusal {
        Some(error) => Err(error),
        None => std::future::pending().await,
    }
}

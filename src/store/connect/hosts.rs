//! Tries the hosts of a URL in turn, each with a time-out of its own.
//!
//! `tokio-postgres` limits only the wait for a socket, so a host that accepts and then stalls would hide the rest.

use std::time::Duration;

use rand::seq::SliceRandom;
use tokio_postgres::{
    Client, Config, Connection, Error, Socket,
    config::{Host, LoadBalanceHosts},
    tls::MakeTlsConnect,
};
use tokio_postgres_rustls::MakeRustlsConnect;

type Link = Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

/// For one host: `connect_timeout` for its socket, and as long again for a second address or the handshake.
fn timeout_for_one(config: &Config) -> Duration {
    config.get_connect_timeout().map_or(Duration::from_secs(10), |timeout| timeout.saturating_mul(2))
}

pub fn timeout_for_all(config: &Config) -> Duration {
    timeout_for_one(config).saturating_mul(config.get_hosts().len() as u32)
}

/// If every host stalls, the driver has no error for it and this never ends. Give up after [`timeout_for_all`].
pub async fn connect(config: &Config, tls: MakeRustlsConnect) -> Result<(Client, Link), Error> {
    let mut refusal = None;
    for one in one_by_one(config) {
        match tokio::time::timeout(timeout_for_one(config), one.connect(tls.clone())).await {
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

fn one_by_one(all: &Config) -> Vec<Config> {
    let ports = all.get_ports();
    let narrow = |(nth, host): (usize, &Host)| {
        let mut one = without_hosts(all);
        match host {
            Host::Tcp(name) => one.host(name),
            Host::Unix(folder) => one.host_path(folder),
        };
        carry(&mut one, Config::hostaddr, all.get_hostaddrs().get(nth).copied());
        carry(&mut one, Config::port, ports.get(nth).or(ports.first()).copied());
        one
    };
    let mut each = Vec::from_iter(all.get_hosts().iter().enumerate().map(narrow));
    if all.get_load_balance_hosts() == LoadBalanceHosts::Random {
        each.shuffle(&mut rand::rng());
    }
    each
}

/// A `Config` cannot lose a host, so all else is copied.
fn without_hosts(all: &Config) -> Config {
    let mut one = Config::new();
    one.ssl_mode(all.get_ssl_mode())
        .ssl_negotiation(all.get_ssl_negotiation())
        .channel_binding(all.get_channel_binding())
        .target_session_attrs(all.get_target_session_attrs())
        .load_balance_hosts(all.get_load_balance_hosts())
        .keepalives(all.get_keepalives())
        .keepalives_idle(all.get_keepalives_idle());
    carry(&mut one, Config::user, all.get_user());
    carry(&mut one, Config::password, all.get_password());
    carry(&mut one, Config::dbname, all.get_dbname());
    carry(&mut one, Config::options, all.get_options());
    carry(&mut one, Config::application_name, all.get_application_name());
    carry(&mut one, Config::connect_timeout, all.get_connect_timeout().copied());
    carry(&mut one, Config::tcp_user_timeout, all.get_tcp_user_timeout().copied());
    carry(&mut one, Config::keepalives_interval, all.get_keepalives_interval());
    carry(&mut one, Config::keepalives_retries, all.get_keepalives_retries());
    one
}

fn carry<T>(config: &mut Config, set: fn(&mut Config, T) -> &mut Config, value: Option<T>) {
    if let Some(value) = value {
        set(config, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_host_keeps_every_other_setting() {
        let config = |hosts: &str| -> Config {
            let rest = "user=ana password=pw dbname=books options=-x application_name=pay sslmode=require \
                        sslnegotiation=direct channel_binding=require target_session_attrs=read-write connect_timeout=2 \
                        tcp_user_timeout=3 keepalives=0 keepalives_idle=4 keepalives_interval=5 keepalives_retries=6";
            format!("{hosts} {rest}").parse().unwrap()
        };

        assert_eq!(
            one_by_one(&config("host=a,b hostaddr=127.0.0.1,127.0.0.2 port=1,2")),
            [config("host=a hostaddr=127.0.0.1 port=1"), config("host=b hostaddr=127.0.0.2 port=2")]
        );
        assert_eq!(
            one_by_one(&config("host=/run,b port=1")),
            [config("host=/run port=1"), config("host=b port=1")]
        );
    }
}

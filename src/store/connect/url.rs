//! Turns a connection string, as libpq understands it, into what `tokio-postgres` needs to connect.

mod syntax;
mod tls;

use std::path::PathBuf;

use syntax::Settings;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, SslNegotiation};
use tokio_postgres_rustls::MakeRustlsConnect;

/// Why a connection string was refused. No message holds any part of the password.
#[derive(Debug, thiserror::Error)]
pub enum UrlError {
    #[error("the database URL is malformed: {0}")]
    Malformed(&'static str),
    /// It has the setting's name, unless that could be a piece of a badly escaped password.
    #[error("the database URL has an unsupported setting{}; remove it", in_backticks(.0.as_deref()))]
    Unsupported(Option<String>),
    #[error("the database URL has a bad `{setting}`: expected {expected}")]
    Invalid { setting: &'static str, expected: &'static str },
    #[error("cannot use {path:?} as the database URL's `{setting}`: {reason}")]
    File { setting: &'static str, path: PathBuf, reason: String },
    #[error("cannot set up TLS for the database: {0}")]
    Tls(#[from] rustls::Error),
}

fn in_backticks(name: Option<&str>) -> String {
    name.map(|name| format!(" `{}`", name.escape_debug())).unwrap_or_default()
}

/// The settings that have a value for each host, and what each can take.
const PER_HOST: &[(&str, &str)] = &[
    ("host", "host names or socket folders"),
    ("hostaddr", "IP addresses"),
    ("port", "a number up to 65535 (in a password, write / as %2F and ? as %3F)"),
];

/// The other settings that `tokio-postgres` reads by itself.
const SHARED: &[(&str, &str)] = &[
    ("user", "a name"),
    ("password", "text"),
    ("dbname", "a name"),
    ("options", "text"),
    ("application_name", "text"),
    ("connect_timeout", "whole seconds"),
    ("tcp_user_timeout", "whole milliseconds"),
    ("keepalives", "0 or 1"),
    ("keepalives_idle", "whole seconds"),
    ("keepalives_interval", "whole seconds"),
    ("keepalives_retries", "a whole number"),
    ("target_session_attrs", "any, read-write or read-only"),
    ("channel_binding", "disable, prefer or require"),
    ("load_balance_hosts", "disable or random"),
    ("sslnegotiation", "postgres or direct"),
];

const DEFAULTS: [(&str, &str); 6] = [
    ("application_name", "countersign"),
    ("connect_timeout", "5"),
    // An idle connection is given up after 15 + 3 × 5 seconds, and one with unanswered data after as long.
    ("keepalives_idle", "15"),
    ("keepalives_interval", "5"),
    ("keepalives_retries", "3"),
    ("tcp_user_timeout", "30000"),
];

/// Each lane of the pool needs two, since some work takes a second connection while it holds one.
const MIN_CONNECTIONS: u16 = 6;
const DEFAULT_CONNECTIONS: u16 = 48;

/// What a connection string says.
pub struct Target {
    /// Each has one host, and all of the other settings.
    pub hosts: Vec<Config>,
    pub tls: MakeRustlsConnect,
    pub max_connections: usize,
}

/// Reads a `postgres://` URL or a `key=value` string.
///
/// `sslmode`, `sslrootcert`, `sslcert` and `sslkey` mean what they mean to libpq. Unless the string says
/// otherwise, a socket has 5 seconds to open and a dead peer is noticed in about 30.
pub fn parse(url: &str) -> Result<Target, UrlError> {
    let mut settings = Settings::read(url)?;
    let Ok(max_connections @ MIN_CONNECTIONS..) =
        settings.take("max_connections").map_or(Ok(DEFAULT_CONNECTIONS), |number| number.parse())
    else {
        return Err(UrlError::Invalid { setting: "max_connections", expected: "a number from 6 to 65535" });
    };
    let mut tls = tls::Policy::take_from(&mut settings)?;
    translate(&mut settings)?;
    for (setting, value) in DEFAULTS {
        settings.default_to(setting, value);
    }
    let (hosts, mut shared) = (take_config(&mut settings, PER_HOST)?, take_config(&mut settings, SHARED)?);
    settings.ensure_all_taken()?;
    ensure_hosts_line_up(&hosts)?;
    // PostgreSQL never offers TLS on a Unix socket, so libpq does not ask for it there.
    if hosts.get_hostaddrs().is_empty() && !hosts.get_hosts().iter().any(|h| matches!(h, Host::Tcp(_))) {
        tls = tls::Policy::default();
    }
    shared.ssl_mode(tls.negotiation());
    if shared.get_ssl_mode() != SslMode::Require && shared.get_ssl_negotiation() == SslNegotiation::Direct {
        let expected = "sslmode=require with `direct`";
        return Err(UrlError::Invalid { setting: "sslnegotiation", expected });
    }
    let tls = MakeRustlsConnect::new(tls.client_config()?);
    Ok(Target { hosts: one_by_one(&hosts, &shared), tls, max_connections: max_connections.into() })
}

/// Has `tokio-postgres` read some of the settings: first each alone, so that an error can name it.
fn take_config(settings: &mut Settings, wanted: &[(&'static str, &'static str)]) -> Result<Config, UrlError> {
    let mut accepted = String::new();
    for &(setting, expected) in wanted {
        let Some(value) = settings.take(setting) else { continue };
        let pair = format!("{setting}='{}' ", value.replace('\\', r"\\").replace('\'', r"\'"));
        pair.parse::<Config>().map_err(|_| UrlError::Invalid { setting, expected })?;
        accepted.push_str(&pair);
    }
    accepted.parse().map_err(|_| UrlError::Malformed("its settings conflict"))
}

fn one_by_one(hosts: &Config, shared: &Config) -> Vec<Config> {
    let with_host = |(nth, host): (usize, &Host)| {
        let mut one = shared.clone();
        match host {
            Host::Tcp(name) => one.host(name),
            Host::Unix(folder) => one.host_path(folder),
        };
        if let Some(&address) = hosts.get_hostaddrs().get(nth) {
            one.hostaddr(address);
        }
        if let Some(&port) = hosts.get_ports().get(nth).or(hosts.get_ports().first()) {
            one.port(port);
        }
        one
    };
    hosts.get_hosts().iter().enumerate().map(with_host).collect()
}

/// Restates what libpq accepts and `tokio-postgres` spells differently or does not need.
fn translate(settings: &mut Settings) -> Result<(), UrlError> {
    if let Some(count) = settings.take("keepalives_count") {
        settings.default_to("keepalives_retries", &count);
    }
    // The TLS handshake needs a name for the server, even where it will not check it.
    if let Some(addresses) = settings.get("hostaddr").map(str::to_owned) {
        settings.default_to("host", &addresses);
    }
    if settings.take("gssencmode").is_some_and(|mode| mode != "disable" && mode != "prefer") {
        return Err(UrlError::Invalid { setting: "gssencmode", expected: "disable or prefer" });
    }
    if settings
        .take("client_encoding")
        .is_some_and(|name| !name.replace('-', "").eq_ignore_ascii_case("utf8"))
    {
        return Err(UrlError::Invalid { setting: "client_encoding", expected: "UTF8" });
    }
    Ok(())
}

fn ensure_hosts_line_up(config: &Config) -> Result<(), UrlError> {
    let hosts = config.get_hosts();
    if hosts.is_empty() || hosts.contains(&Host::Tcp(String::new())) {
        return Err(UrlError::Malformed("it names no host; write postgres://USER@HOST/DATABASE"));
    }
    if ![0, 1, hosts.len()].contains(&config.get_ports().len()) {
        return Err(UrlError::Invalid { setting: "port", expected: "one port, or one for each host" });
    }
    if ![0, hosts.len()].contains(&config.get_hostaddrs().len()) {
        return Err(UrlError::Invalid { setting: "hostaddr", expected: "one address for each host" });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn config(url: &str) -> Config {
        parse(url).unwrap().hosts.remove(0)
    }

    #[test]
    fn the_number_of_connections_is_a_setting() {
        assert_eq!(parse("host=db").unwrap().max_connections, 48);
        assert_eq!(parse("postgres://db/books?max_connections=12").unwrap().max_connections, 12);
    }

    #[test]
    fn a_url_and_its_key_value_twin_mean_the_same() {
        let url = "postgresql://ana:it's%20a%2F%5C@ss@db1,[::1]:5433/my%20books?sslmode=require";
        let pairs =
            r"host=db1,::1 port = ,5433 user=ana password='it\'s a/\\@ss' dbname=my\ books sslmode=require";

        assert_eq!(parse(url).unwrap().hosts, parse(pairs).unwrap().hosts);
        assert_eq!(config(url).get_password(), Some(&br"it's a/\@ss"[..]));
        assert_eq!(config(url).get_dbname(), Some("my books"));
    }

    #[test]
    fn each_host_has_its_own_address_and_port_and_every_other_setting() {
        for (both, first, second) in [
            ("host=db1,::1 port=,5433", "host=db1 port=5432", "host=::1 port=5433"),
            ("host=a,b hostaddr=::1,::2 port=1", "host=a hostaddr=::1 port=1", "host=b hostaddr=::2 port=1"),
        ] {
            let [both, first, second] = [both, first, second].map(|hosts| format!("{hosts} user=ana"));
            assert_eq!(parse(&both).unwrap().hosts, [config(&first), config(&second)]);
        }
    }

    #[test]
    fn defaults_fill_in_only_what_the_url_leaves_out() {
        let plain = config("postgres://db");
        assert_eq!(plain.get_application_name(), Some("countersign"));
        assert_eq!(plain.get_connect_timeout(), Some(&Duration::from_secs(5)));
        assert_eq!(plain.get_tcp_user_timeout(), Some(&Duration::from_secs(30)));
        assert_eq!(plain.get_keepalives_idle(), Duration::from_secs(15));

        let own = config("postgres://db?application_name=pay&connect_timeout=0&keepalives_count=9");
        assert_eq!(own.get_application_name(), Some("pay"));
        assert_eq!(own.get_connect_timeout(), None);
        assert_eq!(own.get_keepalives_retries(), Some(9));
    }

    #[test]
    fn a_socket_needs_no_tls_whatever_sslmode_says() {
        let socket = config("postgres:///books?host=/run/postgresql&sslmode=verify-full");

        assert_eq!(socket.get_hosts(), [Host::Unix("/run/postgresql".into())]);
        assert_eq!(socket.get_ssl_mode(), SslMode::Disable);
    }
}

//! Turns a connection string, as libpq understands it, into what `tokio-postgres` needs to connect.

mod syntax;
mod tls;

use std::{path::PathBuf, time::Duration};

use syntax::Settings;
use tokio_postgres::{
    Config,
    config::{Host, SslMode},
};
use tokio_postgres_rustls::MakeRustlsConnect;

/// Why a connection string was refused. No message holds any part of the password.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum UrlError {
    /// It is neither a URL nor a list of `key=value` settings.
    #[error("the database URL is malformed: {0}")]
    Malformed(&'static str),
    /// It holds a setting that this program cannot honour.
    #[error("the database URL has an unsupported setting{}; remove it", in_backticks(.0.as_deref()))]
    Unsupported(
        /// The setting's name, unless that could be a piece of a badly escaped password.
        Option<String>,
    ),
    /// A setting has a value that it cannot take.
    #[error("the database URL has a bad `{setting}`: expected {expected}")]
    Invalid {
        /// The setting's name.
        setting: &'static str,
        /// What it can take.
        expected: &'static str,
    },
    /// A certificate or a key could not be loaded.
    #[error("cannot use {path:?} as the database URL's `{setting}`: {reason}")]
    File {
        /// The setting that names the file.
        setting: &'static str,
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// The TLS library refused the configuration.
    #[error("cannot set up TLS for the database: {0}")]
    Tls(String),
}

fn in_backticks(name: Option<&str>) -> String {
    name.map(|name| format!(" `{}`", name.escape_debug())).unwrap_or_default()
}

/// The settings that `tokio-postgres` reads by itself, and what each can take.
const NATIVE: &[(&str, &str)] = &[
    ("host", "host names or socket folders"),
    ("hostaddr", "IP addresses"),
    ("port", "a number up to 65535 (in a password, write / as %2F and ? as %3F)"),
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

/// Each lane of the pool needs two, since some work takes a second connection while it holds one.
const MIN_CONNECTIONS: u16 = 6;
const DEFAULT_CONNECTIONS: u16 = 48;

/// What a connection string says.
pub struct Target {
    pub config: Config,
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
    let mut config = native_config(settings)?;
    // PostgreSQL never offers TLS on a Unix socket, so libpq does not ask for it there.
    if config.get_hostaddrs().is_empty() && !config.get_hosts().iter().any(|h| matches!(h, Host::Tcp(_))) {
        tls = tls::Policy::default();
    }
    config.ssl_mode(tls.negotiation());
    if config.get_ssl_mode() != SslMode::Require
        && config.get_ssl_negotiation() == tokio_postgres::config::SslNegotiation::Direct
    {
        return Err(UrlError::Invalid {
            setting: "sslnegotiation",
            expected: "sslmode=require with `direct`",
        });
    }
    Ok(Target {
        config,
        tls: MakeRustlsConnect::new(tls.client_config()?),
        max_connections: max_connections.into(),
    })
}

fn native_config(mut settings: Settings) -> Result<Config, UrlError> {
    translate(&mut settings)?;
    let has_connect_timeout = settings.get("connect_timeout").is_some();
    settings.default_to("application_name", "countersign");
    // An idle connection is given up after 15 + 3 × 5 seconds, and one with unanswered data after as long.
    settings.default_to("keepalives_idle", "15");
    settings.default_to("keepalives_interval", "5");
    settings.default_to("keepalives_retries", "3");
    settings.default_to("tcp_user_timeout", "30000");

    let mut accepted = String::new();
    for &(setting, expected) in NATIVE {
        let Some(value) = settings.take(setting) else { continue };
        let pair = format!("{setting}='{}' ", value.replace('\\', r"\\").replace('\'', r"\'"));
        pair.parse::<Config>().map_err(|_| UrlError::Invalid { setting, expected })?;
        accepted.push_str(&pair);
    }
    settings.ensure_all_taken()?;

    let mut config: Config = accepted.parse().map_err(|_| UrlError::Malformed("its settings conflict"))?;
    if !has_connect_timeout {
        config.connect_timeout(Duration::from_secs(5));
    }
    ensure_hosts_line_up(&config)?;
    Ok(config)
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
    use super::*;

    fn config(url: &str) -> Config {
        parse(url).unwrap().config
    }

    #[test]
    fn the_number_of_connections_is_a_setting() {
        assert_eq!(parse("host=db").unwrap().max_connections, 48);
        assert_eq!(parse("postgres://db/books?max_connections=12").unwrap().max_connections, 12);
    }

    #[test]
    fn a_url_and_its_key_value_twin_mean_the_same() {
        let url = config("postgresql://ana:it's%20a%2F%5C@ss@db1,[::1]:5433/my%20books?sslmode=require");
        let pairs = config(
            r"host=db1,::1 port = ,5433 user=ana password='it\'s a/\\@ss' dbname=my\ books sslmode=require",
        );

        assert_eq!(url, pairs);
        assert_eq!(url.get_hosts(), [Host::Tcp("db1".into()), Host::Tcp("::1".into())]);
        assert_eq!(url.get_ports(), [5432, 5433]);
        assert_eq!(url.get_password(), Some(&br"it's a/\@ss"[..]));
        assert_eq!(url.get_dbname(), Some("my books"));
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

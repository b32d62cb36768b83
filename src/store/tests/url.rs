//! Reading connection strings.

use std::time::Duration;

use tokio_postgres::{
    Config,
    config::{Host, SslMode},
};

use crate::store::connect::url::parse;

fn config(url: &str) -> Config {
    parse(url).unwrap().config
}

fn refusal(url: &str) -> String {
    let error = parse(url).err().unwrap_or_else(|| panic!("{url} was accepted"));
    format!("{error} {error:?}")
}

#[test]
fn the_number_of_connections_is_a_setting() {
    assert_eq!(parse("host=db").unwrap().max_connections, 48);
    assert_eq!(parse("postgres://db/books?max_connections=12").unwrap().max_connections, 12);
    for wrong in ["5", "-1", "many", "70000"] {
        let error = parse(&format!("host=db max_connections={wrong}")).err().unwrap();
        assert!(error.to_string().contains("a number from 6"), "{error}");
    }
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

#[test]
fn a_refusal_names_its_cause() {
    for (url, cause) in [
        ("", "names no host"),
        ("mysql://db/books?a=b", "write postgres://"),
        ("postgres://db:99999", "`port`"),
        ("postgres://[::1/books", "IPv6"),
        ("host=a,b,c port=1,2", "one for each host"),
        ("host='db", "closing quote"),
        ("postgres://db/a%00b", "zero byte"),
        ("postgres://db?sslmode=verify", "`sslmode`"),
        ("postgres://db?sslmode=require&sslrootcert=system", "verify-full"),
        ("postgres://db?sslmode=verify-ca&sslrootcert=/no/such.pem", "/no/such.pem"),
        ("postgres://db?sslmode=verify-ca&sslrootcert=/dev/null", "no PEM certificate"),
        ("postgres://db?sslcert=card.pem", "`sslkey`"),
        ("postgres://ana:pw@db?sslcrl=revoked.pem", "`sslcrl`"),
    ] {
        assert!(refusal(url).contains(cause), "{url}: {}", refusal(url));
    }
}

#[test]
fn no_refusal_holds_a_piece_of_the_password() {
    for url in [
        "postgres://ana:hunter@db:port",
        "postgres://ana:hunter/hunter@db",
        "postgres://ana:hunter?hunter=hunter@db",
        "postgres://ana:12?hunter=hunter@db",
        "postgres://ana:hunter%ff@db",
        "postgres://db?password=hunter&hunter=hunter",
        "postgre://ana:hunter@db?a=b",
        "host=db password=hunter hunter",
        "host=db password=hunter hunter=hunter",
        "host=db password='hunter",
    ] {
        assert!(!refusal(url).contains("hunter"), "{url}: {}", refusal(url));
    }
}

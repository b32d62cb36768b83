//! Connection strings that are refused. Each names only a port of the test's own, in case it is accepted.

use countersign::{Database, Error, StoreError};

use super::ClosedPort;

/// `PORT` in the string stands for the closed port.
async fn refusal(url: &str) -> String {
    let closed = ClosedPort::new();
    match Database::connect(&url.replace("PORT", &closed.number().to_string())).await {
        Err(Error::Store(StoreError::Setup(problem))) => problem,
        other => panic!("{url} was not refused: {other:?}"),
    }
}

#[tokio::test]
async fn a_refusal_names_its_cause() {
    for (url, cause) in [
        ("", "names no host"),
        ("mysql://127.0.0.1:PORT/books?a=b", "write postgres://"),
        ("postgres://127.0.0.1:PORT00000", "`port`"),
        ("postgres://[::ffff:127.0.0.1/books?port=PORT", "IPv6"),
        ("host=127.0.0.1,127.0.0.1,127.0.0.1 port=PORT,PORT", "one for each host"),
        ("port=PORT host='127.0.0.1", "closing quote"),
        ("postgres://127.0.0.1:PORT/a%00b", "zero byte"),
    ] {
        let refusal = refusal(url).await;
        assert!(refusal.contains(cause), "{url}: {refusal}");
    }
}

#[tokio::test]
async fn a_refusal_names_the_setting_that_cannot_be_honoured() {
    for (settings, cause) in [
        ("sslmode=verify", "`sslmode`"),
        ("sslmode=require&sslrootcert=system", "verify-full"),
        ("sslmode=verify-ca&sslrootcert=/no/such.pem", "/no/such.pem"),
        ("sslmode=verify-ca&sslrootcert=/dev/null", "no PEM certificate"),
        ("sslcert=card.pem", "`sslkey`"),
        ("sslcrl=revoked.pem", "`sslcrl`"),
        ("max_connections=5", "a number from 6"),
        ("max_connections=-1", "a number from 6"),
        ("max_connections=many", "a number from 6"),
        ("max_connections=70000", "a number from 6"),
    ] {
        let refusal = refusal(&format!("postgres://ana:pw@127.0.0.1:PORT?{settings}")).await;
        assert!(refusal.contains(cause), "{settings}: {refusal}");
    }
}

/// The user is named like the host, because a badly escaped password makes the user read as the host.
#[tokio::test]
async fn no_refusal_holds_a_piece_of_the_password() {
    for url in [
        "postgres://127.0.0.1:hunter@127.0.0.1:port",
        "postgres://127.0.0.1:hunter/hunter@127.0.0.1:PORT",
        "postgres://127.0.0.1:hunter?hunter=hunter@127.0.0.1:PORT",
        "postgres://127.0.0.1:PORT?hunter=hunter@127.0.0.1:PORT",
        "postgres://127.0.0.1:hunter%ff@127.0.0.1:PORT",
        "postgres://127.0.0.1:PORT?password=hunter&hunter=hunter",
        "postgre://127.0.0.1:hunter@127.0.0.1:PORT?a=b",
        "host=127.0.0.1 port=PORT password=hunter hunter",
        "host=127.0.0.1 port=PORT password=hunter hunter=hunter",
        "host=127.0.0.1 port=PORT password='hunter",
    ] {
        let refusal = refusal(url).await;
        assert!(!refusal.contains("hunter"), "{url}: {refusal}");
    }
}

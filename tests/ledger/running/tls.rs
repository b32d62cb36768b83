//! A server with a certificate, and one without.

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use super::{dial, last_words, log_of, logging};
use crate::{office::Office, program::Shell};

/// Writes `authority.pem`, and `server.pem` and `server.key` for 127.0.0.1.
fn certify(operator: &Shell) {
    let mut own = CertificateParams::default();
    own.distinguished_name.push(DnType::CommonName, "A private authority");
    own.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(own, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let certificate = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap().signed_by(&key, &authority);
    operator.write("authority.pem", authority.pem());
    operator.write("server.pem", certificate.unwrap().pem());
    operator.write("server.key", key.serialize_pem());
}

#[tokio::test]
async fn the_command_line_reaches_it_only_through_an_authority_that_it_trusts() {
    let office = Office::open().await;
    let operator = Shell::operator(&office);
    certify(&operator);
    operator.write("settings.toml", "limits.patience = \"3s\"");
    let server =
        operator.serve(&["--tls-cert", "server.pem", "--tls-key", "server.key", "--config", "settings.toml"]);
    let silent = dial(&server, "").await;
    let plain = dial(&server, "GET /healthz HTTP/1.1\r\n\r\n").await;
    let ana = server.shell(office.token("ana"));

    assert!(ana.run(&["whoami"]).exits(1).stderr.contains("SSL_CERT_FILE"));
    let ana = ana.with("SSL_CERT_FILE", operator.path("authority.pem").to_str().unwrap());
    assert_eq!(ana.json(&["whoami"])["name"], "ana");

    assert!(ana.json(&["link"])["url"].as_str().unwrap().starts_with("https://127.0.0.1:"));
    assert!(!last_words(plain).await.contains("HTTP"));
    assert_eq!(last_words(silent).await, "");
}

#[test]
fn files_that_are_no_certificate_and_its_key_stop_the_server() {
    let operator = Shell::new();
    certify(&operator);
    for (chain, key, problem) in [
        ("missing.pem", "server.key", "missing.pem: No such file"),
        ("server.key", "server.key", "server.key: it holds no certificate"),
        ("server.pem", "server.pem", "server.pem: it holds no unencrypted private key"),
        ("authority.pem", "server.key", "server.key: it is not a usable key for authority.pem"),
    ] {
        let ran = operator
            .run(&["serve", "--listen", "127.0.0.1:0", "--tls-cert", chain, "--tls-key", key])
            .exits(1);
        assert!(ran.stderr.contains(problem), "{ran:#?}");
    }
    operator.run(&["serve", "--tls-cert", "server.pem"]).exits(2);
}

#[tokio::test]
async fn plain_http_draws_a_warning_only_beyond_loopback() {
    let office = Office::open().await;
    let operator = Shell::operator(&office);
    drop(logging(&operator, &[]));
    assert!(!log_of(&operator).contains("plain HTTP"));

    // With no database it stops before it has answered anybody.
    let ran = Shell::new().run(&["serve", "--listen", "0.0.0.0:0", "--data", "nowhere"]).exits(1);
    assert!(ran.stderr.contains("serving plain HTTP beyond loopback"), "{ran:#?}");
}

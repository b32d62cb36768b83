//! Whatever the command line reads whole has a limit.

use std::fs::File;

use crate::{office::Office, program::Served};

const ENDLESS: &str = "/dev/zero";

#[tokio::test]
async fn an_endless_file_is_refused_at_a_stated_limit() {
    let office = Office::open().await;
    let (server, key) = (Served::office(&office), office.verifier_key.to_string());
    let shell = server.shell(office.token("ana"));
    shell.write("secret.toml", "[oidc]\nclient_secret = { file = '/dev/zero' }");
    shell.write("checkpoint", "");

    for (arguments, limit) in [
        (&["import", ENDLESS][..], 256),
        (&["statement", ENDLESS, "--dry-run"], 256),
        (&["receipt", "--check", ENDLESS, "--key", &key], 256),
        (&["verify", ".", "--key", &key, "--since", ENDLESS], 16),
        (&["submit", "--action", "refund", "--payload", "@/dev/zero"], 16),
        (&["serve", "--config", ENDLESS], 16),
        (&["serve", "--config", "secret.toml"], 16),
        (&["serve", "--tls-cert", ENDLESS, "--tls-key", ENDLESS], 16),
        (&["controls", "backtest", ENDLESS], 1),
    ] {
        let ran = shell.run(arguments);
        assert_ne!(ran.code, Some(0), "{arguments:?}");
        assert!(ran.stderr.contains(&format!("it is larger than {limit} MiB")), "{arguments:?}: {ran:?}");
    }
}

#[tokio::test]
async fn an_endless_line_is_no_token() {
    let office = Office::open().await;
    let server = Served::office(&office);

    let login = server.shell("").command(&["login"]).stdin(File::open(ENDLESS).unwrap()).output().unwrap();

    assert_eq!(login.status.code(), Some(2), "{login:?}");
}

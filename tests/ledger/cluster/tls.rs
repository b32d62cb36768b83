//! `sslmode` and its companions, against a PostgreSQL that listens on loopback.

use std::{
    fs::{self, Permissions},
    io::{BufRead, BufReader},
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown},
        process::CommandExt,
    },
    process::{Child, Command, Stdio},
};

use countersign::blocking::Database;
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;

use super::{ClosedPort, ask, connect, folder, installed};

type Authority = CertifiedIssuer<'static, KeyPair>;

fn named(name: &str) -> CertificateParams {
    let mut params = CertificateParams::new([name.to_owned()]).unwrap();
    params.distinguished_name.push(DnType::CommonName, name);
    params
}

fn authority(name: &str) -> Authority {
    let mut params = named(name);
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

/// A key and its certificate, in one PEM text.
fn issue(name: &str, authority: &Authority) -> String {
    let key = KeyPair::generate().unwrap();
    named(name).signed_by(&key, authority).unwrap().pem() + &key.serialize_pem()
}

/// A server started by hand, as somebody's own PostgreSQL is. The role `carded` needs a client certificate.
struct OwnServer {
    process: Child,
    port: u16,
    data: TempDir,
}

impl OwnServer {
    /// With `tls`, the server presents that certificate and trusts that authority.
    fn start(tls: Option<(String, &Authority)>) -> Self {
        let data = folder(0o755);
        let cluster = Database::embedded(data.path()).unwrap();
        let postgres = installed(&cluster, "BINDIR").join("postgres");
        connect(cluster.url()).batch_execute("CREATE ROLE carded LOGIN SUPERUSER").unwrap();
        cluster.close();

        let home = data.path().join("postgres");
        let owner = fs::metadata(&home).unwrap().uid();
        let write = |name: &str, text: &str| {
            fs::write(home.join(name), text).unwrap();
            fs::set_permissions(home.join(name), Permissions::from_mode(0o600)).unwrap();
            chown(home.join(name), Some(owner), None).unwrap();
        };
        write("pg_hba.conf", "host all postgres 127.0.0.1/32 trust\nhostssl all carded 127.0.0.1/32 cert\n");
        if let Some((identity, authority)) = tls {
            write("server.crt", &identity);
            write("server.key", &identity);
            write("clients.crt", &authority.pem());
            write("postgresql.auto.conf", "ssl = on\nssl_ca_file = 'clients.crt'\n");
        }

        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = Command::new(postgres);
        command.arg("-D").arg(&home).args(["-h", "127.0.0.1", "-p", &port.to_string(), "-k", ""]);
        let mut process = command.uid(owner).current_dir("/").stderr(Stdio::piped()).spawn().unwrap();
        let log = BufReader::new(process.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        let said: Vec<_> = log.take_while(|line| !line.contains("ready to accept connections")).collect();
        assert!(process.try_wait().unwrap().is_none(), "{said:#?}");
        Self { process, port, data }
    }

    fn file(&self, name: &str, text: &str) -> String {
        let path = self.data.path().join(name);
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    /// Connects to loopback whatever `host` is, and says `encrypted`, `plain`, or why it failed.
    fn outcome(&self, host: &str, query: &str) -> String {
        let (port, name) = (self.port, uuid::Uuid::new_v4());
        let url = format!(
            "postgres://postgres@{host}:{port}/postgres?hostaddr=127.0.0.1&application_name={name}&{query}"
        );
        let how = format!(
            "SELECT DISTINCT CASE WHEN ssl THEN 'encrypted' ELSE 'plain' END
             FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '{name}'"
        );
        match Database::connect(&url) {
            Ok(_connected) => ask(&mut connect(&format!("host=127.0.0.1 port={port} user=postgres")), &how),
            Err(error) => error.to_string(),
        }
    }

    #[track_caller]
    fn expect(&self, host: &str, query: &str, expected: &str) {
        let outcome = self.outcome(host, query);
        assert!(outcome.contains(expected), "{host} {query}: {outcome}");
    }
}

impl Drop for OwnServer {
    fn drop(&mut self) {
        kill(Pid::from_raw(self.process.id() as i32), Signal::SIGINT).unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn each_sslmode_checks_what_libpq_checks() {
    let ours = authority("ours.test");
    let server = OwnServer::start(Some((issue("db.test", &ours), &ours)));
    let right = server.file("right.pem", &ours.pem());
    let wrong = server.file("wrong.pem", &authority("theirs.test").pem());

    server.expect("db.test", "sslmode=disable", "plain");
    server.expect("other.test", "", "encrypted");
    server.expect("other.test", "sslmode=allow", "encrypted");
    server.expect("other.test", "sslmode=require", "encrypted");
    server.expect("", "sslmode=require", "encrypted");
    server.expect("db.test", &format!("sslmode=require&sslrootcert={wrong}"), "UnknownIssuer");
    server.expect("other.test", &format!("sslmode=verify-ca&sslrootcert={right}"), "encrypted");
    server.expect("db.test", &format!("sslmode=verify-ca&sslrootcert={wrong}"), "UnknownIssuer");
    server.expect("db.test", &format!("sslmode=verify-full&sslrootcert={right}"), "encrypted");
    server.expect("db.test", &format!("sslmode=verify-full&sslrootcert={wrong}"), "UnknownIssuer");
    server.expect("other.test", &format!("sslmode=verify-full&sslrootcert={right}"), "not valid for name");
    server.expect("db.test", "sslrootcert=system", "UnknownIssuer");
}

#[test]
fn a_client_certificate_signs_its_holder_in() {
    let ours = authority("ours.test");
    let server = OwnServer::start(Some((issue("db.test", &ours), &ours)));
    let card = server.file("card.pem", &issue("carded", &ours));

    server.expect("db.test", &format!("user=carded&sslcert={card}&sslkey={card}"), "encrypted");
    server.expect("db.test", "user=carded", "requires a valid client certificate");
}

#[test]
fn a_self_signed_server_passes_only_as_its_own_root() {
    let itself = authority("db.test");
    let server = OwnServer::start(Some((itself.pem() + &itself.key().serialize_pem(), &itself)));
    let right = server.file("right.pem", &itself.pem());
    let namesake = server.file("namesake.pem", &authority("db.test").pem());

    server.expect("db.test", &format!("sslmode=verify-full&sslrootcert={right}"), "encrypted");
    server.expect("other.test", &format!("sslmode=verify-full&sslrootcert={right}"), "not valid for name");
    server.expect(
        "db.test",
        &format!("sslmode=verify-full&sslrootcert={namesake}"),
        "invalid peer certificate",
    );
}

#[test]
fn a_certificate_of_version_1_will_do_where_nothing_is_verified() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use x509_cert::der::{Decode, Encode};

    let itself = authority("db.test");
    let mut old = x509_cert::Certificate::from_der(itself.der()).unwrap();
    (old.tbs_certificate.version, old.tbs_certificate.extensions) = (x509_cert::Version::V1, None);
    let old = BASE64_STANDARD.encode(old.to_der().unwrap());
    let pem = format!("-----BEGIN CERTIFICATE-----\n{old}\n-----END CERTIFICATE-----\n");
    let server = OwnServer::start(Some((pem + &itself.key().serialize_pem(), &itself)));

    server.expect("db.test", "sslmode=require", "encrypted");
}

#[test]
fn an_expired_self_signed_server_fails_even_as_its_own_root() {
    let mut params = named("db.test");
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.not_after = rcgen::date_time_ymd(2001, 1, 1);
    let itself = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    let server = OwnServer::start(Some((itself.pem() + &itself.key().serialize_pem(), &itself)));
    let root = server.file("root.pem", &itself.pem());

    server.expect("db.test", &format!("sslmode=verify-full&sslrootcert={root}"), "expired");
}

#[test]
fn a_server_without_tls_is_refused_when_tls_is_required() {
    let server = OwnServer::start(None);

    server.expect("db.test", "sslmode=prefer", "plain");
    server.expect("db.test", "sslmode=require", "server does not support TLS");
}

#[test]
fn the_second_host_is_tried_when_the_first_refuses() {
    let (closed, server) = (ClosedPort::new(), OwnServer::start(None));
    let url = format!("host=127.0.0.1,127.0.0.1 port={},{} user=postgres", closed.number(), server.port);

    assert_eq!(Database::connect(&url).unwrap().ledger_names().unwrap(), [""; 0]);
}

#[test]
fn a_server_started_by_hand_is_neither_stopped_nor_doubled_by_the_embedded_one() {
    let server = OwnServer::start(None);

    let error = Database::embedded(server.data.path()).unwrap_err();

    assert!(error.to_string().contains("still in use"), "{error}");
    server.expect("db.test", "sslmode=disable", "plain");
}

//! Signed votes and witnesses, with keys that `ssh-keygen` made, and the real binary as server, witness and payer.

mod payers;
mod thief;
mod votes;
mod witnesses;

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    path::PathBuf,
    process,
};

use countersign::{AllowedSigners, Proposal, Request, Session, Verification, Verifier, client::Signer};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    execute::stage::Running,
    office::{Office, controls, payment},
    program::Shell,
    story::edited,
};

/// Private keys, each in a file that is named for its holder.
pub struct Keyring(TempDir);

impl Keyring {
    pub fn new() -> Self {
        let ring = Self(TempDir::new().unwrap());
        for name in ["ben", "cho", "thief"] {
            ring.make(name, &["ed25519"]);
        }
        ring
    }

    pub fn make(&self, name: &str, kind: &[&str]) {
        let mut command = process::Command::new("ssh-keygen");
        assert!(
            command
                .args(["-q", "-N", "", "-t"])
                .args(kind)
                .arg("-f")
                .arg(self.path(name))
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self, name: &str) -> String {
        self.path(name).to_str().unwrap().into()
    }

    pub fn public(&self, name: &str) -> String {
        fs::read_to_string(self.path(&format!("{name}.pub"))).unwrap().trim().into()
    }

    pub fn signer(&self, name: &str) -> Signer {
        Signer::ssh(self.path(name))
    }

    /// What the auditor got from ben and cho.
    pub fn signers(&self) -> String {
        format!("ben {}\ncho {}\n", self.public("ben"), self.public("cho"))
    }

    /// The usual controls, in which routine payments are signed.
    pub fn controls(&self) -> String {
        let signed = edited(&controls(), "\"50000\"", "\"50000\"\nsigned = true");
        ["ben", "cho"].into_iter().fold(signed, |controls, name| self.give(&controls, name, name))
    }

    pub fn give(&self, controls: &str, person: &str, key: &str) -> String {
        let (start, key) = (format!("{person}   = {{ "), self.public(key));
        match controls.contains(&format!("{start}keys")) {
            true => edited(controls, &format!("{start}keys = ["), &format!("{start}keys = [{key:?}, ")),
            false => edited(controls, &start, &format!("{start}keys = [{key:?}], ")),
        }
    }
}

pub struct Firm {
    pub office: Office,
    pub keys: Keyring,
}

impl Firm {
    pub async fn open() -> Self {
        let keys = Keyring::new();
        Self { office: Office::under(&keys.controls()).await, keys }
    }

    pub async fn sign(&self, voter: &Session, key: &str, request: &Request) -> Request {
        voter.run(self.keys.signer(key).approve(voter, request, None).await.unwrap()).await.unwrap().request
    }

    /// A payment that ana made and ben signed.
    pub async fn approved(&self, amount: &str) -> Request {
        self.sign(
            &self.office.ben,
            "ben",
            &self.office.ana.submit(payment(amount).run("june")).await.unwrap(),
        )
        .await
    }

    pub async fn change_controls(&self, controls: &str) {
        self.sign(
            &self.office.cho,
            "cho",
            &self.office.ben.propose(Proposal::controls(controls)).await.unwrap(),
        )
        .await;
    }

    pub async fn verify(&self, signers: &str) -> Verification {
        let (export, signers): (_, AllowedSigners) = (TempDir::new().unwrap(), signers.parse().unwrap());
        self.office.ledger.export(&self.office.keys, &export).await.unwrap();
        Verifier::new(&self.office.verifier_key).signers(&signers).verify(&export)
    }
}

/// A `witness` process.
pub struct Witness {
    pub shell: Shell,
    pub process: Running,
    pub url: String,
    pub key: String,
    log: String,
}

impl Witness {
    pub async fn plain(log: impl ToString) -> Self {
        Self::start(Shell::new(), log.to_string(), &["--listen", "127.0.0.1:0"]).await
    }

    /// It reads the log from `server`, and has the keys of ben and cho.
    pub async fn auditing(firm: &Firm, server: &str) -> Self {
        let shell = Shell::new().with("COUNTERSIGN_TOKEN", firm.office.token("eva"));
        shell.write("signers", firm.keys.signers());
        let options = ["--listen", "127.0.0.1:0", "--audit", server, "--signers", "signers"];
        Self::start(shell, firm.office.verifier_key.to_string(), &options).await
    }

    pub async fn start(shell: Shell, log: String, options: &[&str]) -> Self {
        let process =
            Running::start(&shell, &[&["witness", "--data", "data", "--log", &log], options].concat());
        let announced = process.results(1).await.remove(0);
        let [url, key] = ["url", "verifier_key"].map(|name| announced[name].as_str().unwrap().to_owned());
        Self { shell, process, url, key, log }
    }

    /// Kills it, does something in its folder, and starts it again where it was.
    pub async fn again(self, meanwhile: impl FnOnce(&Shell, &[&str]), options: &[&str]) -> Self {
        let Self { shell, process, url, log, .. } = self;
        drop(process);
        meanwhile(&shell, &["witness", "--data", "data", "--log", &log]);
        Self::start(shell, log, &[&["--listen", url.trim_start_matches("http://")], options].concat()).await
    }

    pub fn policy(&self) -> String {
        format!("log {}\nwitness auditor {} {}\nquorum auditor\n", self.log, self.key, self.url)
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&http(&self.url, "GET /status", "", "").2).unwrap()
    }
}

/// The status, the head and the body of the answer.
pub fn http(url: &str, call: &str, token: &str, body: &str) -> (u16, String, String) {
    let (mut socket, mut answer) =
        (TcpStream::connect(url.trim_start_matches("http://")).unwrap(), String::new());
    write!(
        socket,
        "{call} HTTP/1.0\r\nauthorization: Bearer {token}\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    )
    .unwrap();
    socket.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), head.into(), body.into())
}

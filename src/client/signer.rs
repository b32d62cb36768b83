//! Signs votes and delegations with a person's own key, which the server never sees.

use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::{fs, io};

use chrono::Utc;

use super::{Client, ClientError};
use crate::api::{Act, Command, Identity, Particulars, Request};
use crate::domain::{
    Deed, Digest, NAMESPACE, Name, RequestId, Signature, SshSig, Statement, Timestamp, Version,
};
use crate::ledger::Clock;

/// A person's private key. The controls must have its public half among their `keys`.
#[derive(Debug, Clone)]
pub struct Signer {
    key: Key,
    clock: Option<Clock>,
}

#[derive(Debug, Clone)]
enum Key {
    File(PathBuf),
    /// For the demo, whose people have no files.
    Seed([u8; 32]),
}

/// What a voter was shown of a request.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shown {
    id: RequestId,
    version: Version,
    digest: Digest,
    particulars: Digest,
}

impl Shown {
    pub(crate) fn of(request: &Request) -> Self {
        let particulars = Particulars::of(request.clone()).hash();
        Self { id: request.id, version: request.version, digest: request.digest, particulars }
    }
}

impl Signer {
    /// Signs with `ssh-keygen`, which asks for any passphrase or touch. The file is an OpenSSH private key, or the
    /// public half of one that `ssh-agent` holds.
    pub fn ssh(file: impl Into<PathBuf>) -> Self {
        Self { key: Key::File(file.into()), clock: None }
    }

    pub(crate) fn of_seed(seed: [u8; 32]) -> Self {
        Self { key: Key::Seed(seed), clock: None }
    }

    /// Dates its signatures by this clock, for a ledger that runs on one.
    #[must_use]
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// A signed vote for a request, which holds for an hour. The digest is worked out here, so this fails unless it
    /// covers just what `shown` says.
    pub async fn approve(
        &self,
        client: &dyn Client,
        shown: &Request,
        reason: Option<&str>,
    ) -> Result<Command, ClientError> {
        let signature = self.votes(client, &[Shown::of(shown)], reason).await?.pop();
        Ok(Command::approve(shown).optional_reason(reason).signed(signature))
    }

    /// A signed [`Act::delegate`].
    pub async fn delegate(
        &self,
        client: &dyn Client,
        principal: Name,
        from: Timestamp,
        until: Timestamp,
    ) -> Result<Act, ClientError> {
        let signature = self.delegation(client, &principal, from, until).await?;
        Ok(Act::delegate(principal, from, until).signed(signature))
    }

    pub(crate) async fn delegation(
        &self,
        client: &dyn Client,
        principal: &Name,
        from: Timestamp,
        until: Timestamp,
    ) -> Result<Option<Signature>, ClientError> {
        Ok(self.sign(&client.identity().await?, &[Deed::delegation(principal, from, until)]).await?.pop())
    }

    /// One use of the key covers them all.
    pub(crate) async fn votes(
        &self,
        client: &dyn Client,
        shown: &[Shown],
        reason: Option<&str>,
    ) -> Result<Vec<Signature>, ClientError> {
        let (voter, wanted) =
            (client.identity().await?, Vec::from_iter(shown.iter().map(|it| (it.id, it.version))));
        let mut deeds = Vec::new();
        super::for_each_terms(client, voter.origin(), &wanted, |digest, particulars| {
            let shown = shown[deeds.len()];
            if (digest, particulars.hash()) != (shown.digest, shown.particulars) {
                let problem = "its digest does not cover what the server showed, so nothing was signed";
                return Err(ClientError::untrusted(format!("{}: {problem}", shown.id)));
            }
            deeds.push(Deed::vote(shown.id, shown.version, digest, crate::domain::is_a_reason(reason)));
            Ok(())
        })
        .await?;
        self.sign(&voter, &deeds).await
    }

    async fn sign(&self, signer: &Identity, deeds: &[Deed]) -> Result<Vec<Signature>, ClientError> {
        if deeds.is_empty() {
            return Ok(Vec::new());
        }
        let now = self.clock.as_ref().map_or_else(|| Utc::now().into(), Clock::now);
        let statement = Statement::new(signer.origin(), &signer.name, now, deeds);
        let (key, text) = (self.key.clone(), statement.text().to_owned());
        let signing = tokio::task::spawn_blocking(move || match key {
            Key::File(file) => by_ssh_keygen(&file, &text),
            Key::Seed(seed) => Ok(SshSig::by_seed(&seed, &text)),
        });
        Ok(statement.signatures(&signing.await.map_err(ClientError::unavailable)??))
    }
}

/// The statement goes in a file, so that `ssh-keygen` has the terminal to ask on.
fn by_ssh_keygen(key: &Path, statement: &str) -> Result<SshSig, ClientError> {
    fs::File::open(key).map_err(ClientError::in_file(key))?;
    let sign = || {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("statement");
        fs::write(&file, statement)?;
        let mut command = process::Command::new("ssh-keygen");
        command.args(["-q", "-Y", "sign", "-n", NAMESPACE, "-f"]).args([key, &file]).stdin(Stdio::inherit());
        let output = command.output().map_err(|error| io::Error::other(format!("ssh-keygen: {error}")))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(io::Error::other(Vec::from_iter(said.split_whitespace()).join(" ")));
        }
        fs::read_to_string(file.with_extension("sig"))?.parse().map_err(io::Error::other)
    };
    sign().map_err(|error| {
        ClientError::other("not_signed", format!("cannot sign with {}: {error}", key.display()))
    })
}

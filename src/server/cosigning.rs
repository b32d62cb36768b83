//! Has the ledgers' checkpoints cosigned by witnesses. No write waits for that.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use parking_lot::Mutex;
use reqwest::{StatusCode, Url};

use crate::evidence::{AddCheckpoint, Checkpoint, Witness, WitnessPolicy};
use crate::ledger::{Error, Keys, Ledger};
use crate::outbound;

/// A witness that audits reads the new events before it answers.
const TIMEOUT: Duration = Duration::from_secs(20);
/// The first call, and a repeat each for a key that the witness lacks, a wrong size, and a race with another server.
const MAX_CALLS: usize = 4;
const MAX_ANSWER_BYTES: usize = 64 << 10;

pub struct Cosigning {
    policy: WitnessPolicy,
    doors: Vec<Door>,
    ledgers: Mutex<HashMap<String, Arc<Progress>>>,
}

struct Door {
    witness: Witness,
    url: Url,
    http: reqwest::Client,
}

/// What is known of one ledger's witnesses.
#[derive(Default)]
struct Progress {
    /// The longest checkpoint so far, with its cosignatures.
    latest: Mutex<Option<(Checkpoint, String)>>,
    /// By the name of the witness.
    standings: Mutex<HashMap<String, Standing>>,
    /// Callers take turns, so that one round serves all who wait behind it.
    turn: tokio::sync::Mutex<()>,
}

#[derive(Default, Clone)]
struct Standing {
    size: u64,
    failure: Option<Failure>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
enum Failure {
    #[error("it gave no answer in {} s", TIMEOUT.as_secs())]
    Silent,
    #[error("it has cosigned {0} events; if the ledger was restored, its owner must accept that")]
    Ahead(u64),
    #[error("it does not know the ledger's key; give its owner what `countersign key show` prints")]
    UnknownKey,
    #[error("{0}")]
    Other(String),
}

/// Which witnesses a round asks. A witness that has timed out is asked only in the server's own rounds, so that callers
/// do not wait for it again.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    Own,
    ForACaller,
    /// Also those that have cosigned this checkpoint before. They may have stopped since.
    Anew,
}

impl Round {
    /// `note` is the checkpoint, with the cosignatures that it has so far.
    fn asks(self, door: &Door, progress: &Progress, note: &str) -> bool {
        let (is_lacking, failure) =
            (door.witness.key.cosignature(note).is_none(), progress.standing(door).failure);
        match self {
            Self::Own => is_lacking || failure.is_some(),
            _ if failure == Some(Failure::Silent) => false,
            Self::ForACaller => is_lacking,
            Self::Anew => true,
        }
    }
}

impl Cosigning {
    pub fn new(policy: WitnessPolicy) -> io::Result<Self> {
        let door = |witness: &Witness| {
            let lacking = || io::Error::other(format!("the witness {:?} has no URL", witness.name));
            let url = witness.url.clone().ok_or_else(lacking)?;
            let http = outbound::client_for(&url).map_err(io::Error::other)?.timeout(TIMEOUT).build();
            Ok(Door { witness: witness.clone(), url, http: http.map_err(io::Error::other)? })
        };
        let doors = policy.witnesses().map(door).collect::<io::Result<_>>()?;
        Ok(Self { policy, doors, ledgers: Mutex::default() })
    }

    pub async fn keep_up(&self, ledger: &Ledger, keys: &Keys) -> Result<(), Error> {
        self.round(ledger, keys, &self.progress(ledger), Round::Own).await.map(drop)
    }

    /// A checkpoint of the log as it stands, with as many cosignatures as can be had now. If `anew`, it has no
    /// earlier ones.
    pub async fn checkpoint(&self, ledger: &Ledger, keys: &Keys, anew: bool) -> Result<String, Error> {
        let progress = self.progress(ledger);
        let _turn = progress.turn.lock().await;
        self.round(ledger, keys, &progress, if anew { Round::Anew } else { Round::ForACaller }).await
    }

    /// Whether some witness failed when it was last asked.
    pub fn is_failing(&self, ledger: &Ledger) -> bool {
        self.progress(ledger).standings.lock().values().any(|standing| standing.failure.is_some())
    }

    fn progress(&self, ledger: &Ledger) -> Arc<Progress> {
        self.ledgers.lock().entry(ledger.name().into()).or_default().clone()
    }

    async fn round(
        &self,
        ledger: &Ledger,
        keys: &Keys,
        progress: &Progress,
        round: Round,
    ) -> Result<String, Error> {
        let mut is_first = true;
        loop {
            let (checkpoint, signed) = ledger.signed_checkpoint(keys).await?;
            let known = progress.latest.lock().clone().filter(|(latest, _)| *latest == checkpoint);
            let mut note = known.map_or_else(|| signed.clone(), |(_, note)| note);
            let doors = self.doors.iter().filter(|_| self.policy.is_for(&checkpoint.origin));
            let asked = Vec::from_iter(doors.filter(|door| round.asks(door, progress, &note)));
            let ask = async |door: &Door| {
                door.ask(ledger, &signed, checkpoint.size, progress.standing(door).size).await
            };
            let answers = join_all(asked.iter().map(|door| ask(door))).await;
            let lines =
                asked.iter().zip(&answers).filter_map(|(door, line)| Some((door, line.as_deref().ok()?)));
            let fresh = String::from_iter(lines.clone().map(|(_, line)| line));
            let news = lines.filter(|(door, _)| door.witness.key.cosignature(&note).is_none());
            let news = String::from_iter(news.map(|(_, line)| line));
            if !news.is_empty() {
                note += &news;
                ledger.keep_cosigned(checkpoint.size, &note).await?;
                *progress.latest.lock() = Some((checkpoint.clone(), note.clone()));
            }
            // Another round may have got there first, with a later checkpoint.
            if std::mem::take(&mut is_first) && answers.iter().any(|it| matches!(it, Err(Failure::Ahead(_))))
            {
                continue;
            }
            for (door, answer) in asked.into_iter().zip(answers) {
                progress.note(ledger, door, checkpoint.size, answer.err());
            }
            return Ok(if round == Round::Anew { signed + &fresh } else { note });
        }
    }
}

impl Progress {
    fn standing(&self, door: &Door) -> Standing {
        self.standings.lock().get(&door.witness.name).cloned().unwrap_or_default()
    }

    /// Logs when a witness starts to fail and when it works again, not every time.
    fn note(&self, ledger: &Ledger, door: &Door, size: u64, failure: Option<Failure>) {
        let (ledger, witness, mut standings) = (ledger.name(), &door.witness.name, self.standings.lock());
        let standing = standings.entry(witness.clone()).or_default();
        match &failure {
            _ if failure == standing.failure => {}
            Some(failure) => tracing::warn!(ledger, witness, error = failure.to_string(), "no cosignature"),
            None => tracing::info!(ledger, witness, "cosigning again"),
        }
        *standing = Standing { size: if failure.is_none() { size } else { standing.size }, failure };
    }
}

impl Door {
    /// Returns the line of its cosignature. `old` is a guess, which it corrects.
    async fn ask(&self, ledger: &Ledger, note: &str, size: u64, old: u64) -> Result<String, Failure> {
        let ours = |error: Error| Failure::Other(error.to_string());
        let (mut old, mut has_sent_keys) = (if old <= size { old } else { 0 }, false);
        for _ in 0..MAX_CALLS {
            let call = AddCheckpoint { old, proof: ledger.consistency(old, size).await.map_err(ours)?, note };
            match self.post("add-checkpoint", call.to_string()).await? {
                (StatusCode::OK, lines) => {
                    let cosigned = format!("{note}{lines}");
                    let line = self.witness.key.cosignature(&cosigned).map(|it| format!("{}\n", it.line));
                    return line.ok_or_else(|| {
                        Failure::Other("it does not sign with the key that the policy has".into())
                    });
                }
                (StatusCode::CONFLICT, theirs) => match theirs.trim().parse() {
                    Ok(theirs) if theirs > size => return Err(Failure::Ahead(theirs)),
                    Ok(theirs) if theirs != old => old = theirs,
                    _ => return Err(Failure::Other("it has cosigned another log of this length".into())),
                },
                // Our own witness follows rotations. Any other is told of a new key by its owner.
                (StatusCode::FORBIDDEN, _) if !std::mem::replace(&mut has_sent_keys, true) => {
                    let rotations = ledger.rotations(size).await.map_err(ours)?;
                    self.post("add-keys", crate::evidence::Json::holding(&rotations).as_str().into()).await?;
                }
                (StatusCode::FORBIDDEN, _) => return Err(Failure::UnknownKey),
                (status, said) => {
                    let said = String::from_iter(said.trim().chars().take(200));
                    return Err(Failure::Other(format!("it answered {status}: {said}")));
                }
            }
        }
        Err(Failure::Other("its size keeps changing".into()))
    }

    async fn post(&self, route: &str, body: String) -> Result<(StatusCode, String), Failure> {
        let exchange = async {
            let address = format!("{}/{route}", self.url.as_str().trim_end_matches('/'));
            let (mut response, mut bytes) = (self.http.post(address).body(body).send().await?, Vec::new());
            while let Some(chunk) = response.chunk().await?.filter(|_| bytes.len() < MAX_ANSWER_BYTES) {
                bytes.extend_from_slice(&chunk);
            }
            Ok((response.status(), String::from_utf8_lossy(&bytes).into()))
        };
        exchange.await.map_err(|error: reqwest::Error| match error.is_timeout() {
            true => Failure::Silent,
            false => Failure::Other(format!("it cannot be reached at {}", self.url)),
        })
    }
}

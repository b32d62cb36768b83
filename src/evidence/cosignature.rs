//! What a log and a witness say to each other, in the C2SP formats `tlog-witness` and `tlog-cosignature`.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use chrono::{DateTime, Utc};

use super::note::{self, Algorithm, NoteError, SigningKey, VerifierKey};
use super::proof::Hash;
use crate::domain::Timestamp;

const MAX_PROOF_LINES: usize = 63;

/// The public key of a witness.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WitnessKey(VerifierKey);

/// A witness's word that, by some time, it had seen a checkpoint, which extends every other that it has seen.
#[derive(Debug, Clone)]
pub struct Cosignature<'a> {
    /// As it stands in the note, less its newline.
    pub line: &'a str,
    pub at: Timestamp,
}

fn message(checkpoint: &str, seconds: u64) -> String {
    format!("cosignature/v1\ntime {seconds}\n{checkpoint}")
}

impl WitnessKey {
    /// Its cosignature on a note, if that has a good one.
    pub fn cosignature<'a>(&self, note: &'a str) -> Option<Cosignature<'a>> {
        let (text, mut lines) = note::split(note).ok()?;
        lines.find_map(|line| {
            let bytes = BASE64
                .decode(line.strip_prefix("— ")?.strip_prefix(self.0.name())?.strip_prefix(' ')?)
                .ok()?;
            let (seconds, signature) = bytes.strip_prefix(&self.0.id())?.split_first_chunk()?;
            let seconds = u64::from_be_bytes(*seconds);
            self.0.verify(&message(text, seconds), signature).ok()?;
            Some(Cosignature { line, at: DateTime::from_timestamp(seconds.try_into().ok()?, 0)?.into() })
        })
    }

    /// Two names for one key are one witness.
    pub fn is_held_with(&self, other: &Self) -> bool {
        self.0.has_the_bytes_of(&other.0)
    }
}

impl fmt::Display for WitnessKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for WitnessKey {
    type Err = NoteError;

    fn from_str(text: &str) -> Result<Self, NoteError> {
        VerifierKey::parse(text, Algorithm::Cosignature).map(Self)
    }
}

/// The private key of a witness.
pub struct Cosigner(SigningKey);

impl Cosigner {
    pub fn new(name: &str, seed: [u8; 32]) -> Self {
        Self(SigningKey::with(Algorithm::Cosignature, name, seed))
    }

    pub fn from_secret_text(text: &str) -> Result<Self, NoteError> {
        SigningKey::parse(text, Algorithm::Cosignature).map(Self)
    }

    pub fn to_secret_text(&self) -> String {
        self.0.to_secret_text()
    }

    pub fn key(&self) -> WitnessKey {
        WitnessKey(self.0.verifier().clone())
    }

    /// The line to add to a note that has this text.
    pub fn cosign(&self, text: &str, now: Timestamp) -> String {
        let (seconds, key) = (DateTime::<Utc>::from(now).timestamp().unsigned_abs(), self.0.verifier());
        let bytes =
            [&key.id()[..], &seconds.to_be_bytes(), &self.0.sign_bare(&message(text, seconds))].concat();
        format!("— {} {}\n", key.name(), BASE64.encode(bytes))
    }
}

/// The body of a call to `add-checkpoint`.
#[derive(Debug, PartialEq, Eq)]
pub struct AddCheckpoint<'a> {
    /// The size that the witness is thought to have cosigned last.
    pub old: u64,
    pub proof: Vec<Hash>,
    pub note: &'a str,
}

impl<'a> AddCheckpoint<'a> {
    pub fn parse(body: &'a str) -> Option<Self> {
        let (head, note) = body.split_once("\n\n")?;
        let mut lines = head.strip_prefix("old ")?.split('\n');
        let old = note::decimal(lines.next()?)?;
        let proof: Vec<_> =
            lines.map(|line| BASE64.decode(line).ok()?.try_into().ok()).collect::<Option<_>>()?;
        (proof.len() <= MAX_PROOF_LINES).then_some(Self { old, proof, note })
    }
}

impl fmt::Display for AddCheckpoint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "old {}", self.old)?;
        self.proof.iter().try_for_each(|hash| writeln!(f, "{}", BASE64.encode(hash)))?;
        write!(f, "\n{}", self.note)
    }
}

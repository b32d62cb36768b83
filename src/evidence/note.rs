//! Ed25519 keys, signed notes and checkpoints, in the C2SP formats.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ed25519_dalek::Signer;

use crate::domain::Digest;

/// What an Ed25519 key signs, as the byte that its text starts with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Algorithm {
    Note = 1,
    Cosignature = 4,
}

/// Why a key or a checkpoint was not accepted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoteError {
    /// The text is not a key.
    #[error("it is not an Ed25519 key of the form NAME+ID+BASE64")]
    MalformedKey,
    /// The text is not a signed checkpoint.
    #[error("it is not a signed checkpoint")]
    Malformed,
    /// None of the signatures names this key.
    #[error("it is not signed by this key")]
    OtherKey,
    /// The signature names this key, and is wrong.
    #[error("its signature does not match its text")]
    BadSignature,
}

/// The public key that checks a ledger's checkpoints. Its text form is what an auditor is given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct VerifierKey {
    name: String,
    algorithm: Algorithm,
    key: ed25519_dalek::VerifyingKey,
}

impl VerifierKey {
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn parse(text: &str, algorithm: Algorithm) -> Result<Self, NoteError> {
        let (name, id, bytes) = decode_key(text, algorithm).ok_or(NoteError::MalformedKey)?;
        let key = ed25519_dalek::VerifyingKey::from_bytes(&bytes).map_err(|_| NoteError::MalformedKey)?;
        Some(Self { name: name.into(), algorithm, key })
            .filter(|key| key.id()[..] == id)
            .ok_or(NoteError::MalformedKey)
    }

    pub(super) fn has_the_bytes_of(&self, other: &Self) -> bool {
        self.key == other.key
    }

    pub(super) fn id(&self) -> [u8; 4] {
        let hash =
            Digest::of(&[self.name.as_bytes(), &[b'\n', self.algorithm as u8], self.key.as_bytes()].concat());
        std::array::from_fn(|index| hash.0[index])
    }

    /// Checks one signature, as [`SigningKey::signature`] writes it.
    pub(crate) fn check(&self, text: &str, signature: &str) -> Result<(), NoteError> {
        let bytes = BASE64.decode(signature).map_err(|_| NoteError::Malformed)?;
        self.verify(text, bytes.strip_prefix(&self.id()).ok_or(NoteError::OtherKey)?)
    }

    pub(super) fn verify(&self, text: &str, signature: &[u8]) -> Result<(), NoteError> {
        ed25519_dalek::Signature::from_slice(signature)
            .and_then(|signature| self.key.verify_strict(text.as_bytes(), &signature))
            .map_err(|_| NoteError::BadSignature)
    }

    /// The text of a note that this key signed. Other signatures, such as a witness's, are passed over.
    pub(crate) fn open<'a>(&self, note: &'a str) -> Result<&'a str, NoteError> {
        let (text, lines) = split(note)?;
        for line in lines {
            let (name, signature) =
                line.strip_prefix("— ").and_then(|line| line.split_once(' ')).ok_or(NoteError::Malformed)?;
            match (name == self.name).then(|| self.check(text, signature)) {
                None | Some(Err(NoteError::OtherKey)) => {}
                Some(result) => return result.map(|()| text),
            }
        }
        Err(NoteError::OtherKey)
    }
}

/// A note's text, and the lines of its signatures.
pub(super) fn split(note: &str) -> Result<(&str, impl Iterator<Item = &str>), NoteError> {
    let end = note.rfind("\n\n").filter(|_| note.ends_with('\n')).ok_or(NoteError::Malformed)?;
    Ok((&note[..=end], note[end + 2..].split_terminator('\n')))
}

/// A number with no sign and no leading zero.
pub(super) fn decimal(digits: &str) -> Option<u64> {
    digits.parse().ok().filter(|number: &u64| number.to_string() == digits)
}

fn encode_key(key: &VerifierKey, bytes: &[u8; 32]) -> String {
    format!(
        "{}+{}+{}",
        key.name,
        hex::encode(key.id()),
        BASE64.encode([&[key.algorithm as u8], &bytes[..]].concat())
    )
}

/// The name, the id and the bytes. The base64 may hold a plus sign of its own.
fn decode_key(text: &str, algorithm: Algorithm) -> Option<(&str, Vec<u8>, [u8; 32])> {
    let mut parts = text.trim().splitn(3, '+');
    let (name, id, bytes) =
        (parts.next()?, hex::decode(parts.next()?).ok()?, BASE64.decode(parts.next()?).ok()?);
    Some((name, id, bytes.strip_prefix(&[algorithm as u8])?.try_into().ok()?))
}

impl fmt::Display for VerifierKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&encode_key(self, self.key.as_bytes()))
    }
}

impl FromStr for VerifierKey {
    type Err = NoteError;

    fn from_str(text: &str) -> Result<Self, NoteError> {
        Self::parse(text, Algorithm::Note)
    }
}

/// It has no `Debug` or `Display`, so it cannot slip into a log.
pub struct SigningKey {
    verifier: VerifierKey,
    key: ed25519_dalek::SigningKey,
}

impl SigningKey {
    pub fn new(name: &str, seed: [u8; 32]) -> Self {
        Self::with(Algorithm::Note, name, seed)
    }

    pub(super) fn with(algorithm: Algorithm, name: &str, seed: [u8; 32]) -> Self {
        let key = ed25519_dalek::SigningKey::from_bytes(&seed);
        Self { verifier: VerifierKey { name: name.into(), algorithm, key: key.verifying_key() }, key }
    }

    pub fn from_secret_text(text: &str) -> Result<Self, NoteError> {
        Self::parse(text, Algorithm::Note)
    }

    pub(super) fn parse(text: &str, algorithm: Algorithm) -> Result<Self, NoteError> {
        let (name, id, seed) = text
            .strip_prefix("PRIVATE+KEY+")
            .and_then(|text| decode_key(text, algorithm))
            .ok_or(NoteError::MalformedKey)?;
        Some(Self::with(algorithm, name, seed))
            .filter(|key| key.verifier.id()[..] == id)
            .ok_or(NoteError::MalformedKey)
    }

    pub fn to_secret_text(&self) -> String {
        format!("PRIVATE+KEY+{}", encode_key(&self.verifier, self.key.as_bytes()))
    }

    pub fn verifier(&self) -> &VerifierKey {
        &self.verifier
    }

    /// The key's id and the signature, in base64.
    pub fn signature(&self, text: &str) -> String {
        BASE64.encode([&self.verifier.id()[..], &self.sign_bare(text)].concat())
    }

    pub(super) fn sign_bare(&self, text: &str) -> [u8; 64] {
        self.key.sign(text.as_bytes()).to_bytes()
    }

    /// A signed note. The text ends in a newline.
    pub fn sign(&self, text: &str) -> String {
        format!("{text}\n— {} {}\n", self.verifier.name, self.signature(text))
    }
}

/// The statement that a log had this root at this size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Checkpoint {
    pub origin: String,
    pub size: u64,
    pub root: Digest,
}

impl Checkpoint {
    pub fn sign(&self, key: &SigningKey) -> String {
        key.sign(&format!("{}\n{}\n{}\n", self.origin, self.size, BASE64.encode(self.root.0)))
    }

    pub fn open(note: &str, key: &VerifierKey) -> Result<Self, NoteError> {
        Self::unverified(key.open(note)?)
    }

    /// What a note says, whoever signed it.
    pub fn unverified(note: &str) -> Result<Self, NoteError> {
        let mut lines = note.split('\n');
        let mut read = || {
            let (origin, size, root) = (lines.next()?, lines.next()?, BASE64.decode(lines.next()?).ok()?);
            Some(Self { origin: origin.into(), size: decimal(size)?, root: Digest(root.try_into().ok()?) })
        };
        read().ok_or(NoteError::Malformed)
    }
}

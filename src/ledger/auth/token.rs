//! Bearer tokens: `cs_LEDGER_SECRET`. The database keeps only their hashes.

use crate::api::Token;
use crate::domain::{CredentialId, Digest, Name};

const SECRET_BYTES: usize = 24;

/// A token that is not on record yet.
pub struct Minted {
    pub token: Token,
    pub id: CredentialId,
    pub hash: Digest,
}

/// What a one-time code is.
#[derive(PartialEq)]
pub enum Invitation {
    /// An enrolment code.
    Whole,
    /// This admin's half. It is enough only under `solo`.
    Half { from: Name, is_enough: bool },
}

pub fn mint(ledger: &str) -> Minted {
    with_secret(ledger, &rand::random::<[u8; SECRET_BYTES]>())
}

/// The token that a one-time code is to become. It can be shown and saved before the code is used up, so that a lost
/// answer loses nothing. Those who saw the code cannot work it out without the nonce.
pub fn successor(code: &str, nonce: &str) -> Option<Minted> {
    let secret = Digest::of_parts(&[b"successor", code.as_bytes(), nonce.as_bytes()]);
    Some(with_secret(ledger_of(code)?, &secret.0[..SECRET_BYTES]))
}

fn with_secret(ledger: &str, secret: &[u8]) -> Minted {
    let token = format!("cs_{ledger}_{}", hex::encode(secret));
    Minted { hash: hash(&token), token: Token(token), id: CredentialId(rand::random()) }
}

/// The secret has 192 random bits, so a fast hash gives nothing away.
pub fn hash(token: &str) -> Digest {
    Digest::of(token.as_bytes())
}

pub fn ledger_of(token: &str) -> Option<&str> {
    Some(token.strip_prefix("cs_")?.rsplit_once('_')?.0)
}

/// A one-time code, by itself or at the end of its link.
pub fn code_in(text: &str) -> &str {
    text.trim().rsplit('/').next().unwrap_or_default()
}

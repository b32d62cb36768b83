//! Bearer tokens: `cs_LEDGER_SECRET`. The database keeps only their hashes.

use crate::api::Token;
use crate::domain::{CredentialId, Digest};

/// A token that is not on record yet.
pub struct Minted {
    pub token: Token,
    pub id: CredentialId,
    pub hash: Digest,
}

pub fn mint(ledger: &str) -> Minted {
    let token = format!("cs_{ledger}_{}", hex::encode(rand::random::<[u8; 24]>()));
    Minted { hash: hash(&token), token: Token(token), id: CredentialId(rand::random()) }
}

/// The secret has 192 random bits, so a fast hash gives nothing away.
pub fn hash(token: &str) -> Digest {
    Digest::of(token.as_bytes())
}

pub fn ledger_of(token: &str) -> Option<&str> {
    Some(token.strip_prefix("cs_")?.rsplit_once('_')?.0)
}

//! Free text, kept beside the log so that it can be erased, and tied to it by salted hashes.

use std::sync::Arc;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::Json;
use crate::domain::{Digest, Position, Pseudonym, Terms, normalise, normalise_account};

/// Sixteen unguessable bytes, in hex.
pub type Salt = Pseudonym;

/// The free text that came with one command.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub salt: Option<Salt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payee: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payee_salt: Option<Salt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account_salt: Option<Salt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference_salt: Option<Salt>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pattern_keys: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pattern_salts: Vec<Salt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payload: Option<Json>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Json>,
    /// Of a failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error_type: Option<String>,
    /// All that is left of content that the event at this position erased. No event commits to it.
    #[serde(default, skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub erased: Option<Position>,
}

/// Content, the bytes that are stored for it, and the hash of those bytes, which goes into the leaf.
#[derive(Debug, Clone)]
pub struct Sealed {
    pub content: Arc<Content>,
    pub text: String,
    pub commitment: Digest,
}

/// A text that has a pseudonym in the leaf.
pub struct Disguised {
    pub field: &'static str,
    /// `None` for a blank, which matches nothing.
    pub normalised: Option<String>,
    salt: Option<Salt>,
}

impl Disguised {
    pub fn pseudonym(&self) -> Option<Pseudonym> {
        let text = self.normalised.as_ref()?;
        Some(Digest::of(&[&self.salt?.0, text.as_bytes()].concat()).shorten())
    }
}

impl Content {
    pub fn seal(mut self, salt: Salt) -> Sealed {
        self.salt = Some(salt);
        let mut text = Vec::with_capacity(self.weight());
        serde_json::to_writer(&mut text, &self).expect("content has only string keys");
        let text = String::from_utf8(text).expect("JSON is UTF-8");
        Sealed { commitment: Digest::of(text.as_bytes()), text, content: Arc::new(self) }
    }

    pub fn erased_at(position: Position) -> Self {
        Self { erased: Some(position), ..Self::default() }
    }

    /// The position that stored content names, if it is a tombstone.
    pub fn tombstone(text: &str) -> Option<Position> {
        let digits = text.strip_prefix(r#"{"erased":"#)?.strip_suffix('}')?;
        digits.parse().ok().map(Position).filter(|position| position.to_string() == digits)
    }

    /// Reads stored content, if it is exactly what its event committed to, or a tombstone. Whoever has the
    /// rest of the log must check that a tombstone tells the truth.
    pub fn open(commitment: Option<Digest>, text: Option<&str>) -> Result<Option<Self>, String> {
        match (commitment, text) {
            (None, None) => Ok(None),
            (None, Some(_)) => Err("it has content that it never committed to".into()),
            (Some(_), None) => Err("its content is missing".into()),
            (Some(commitment), Some(text)) if commitment != Digest::of(text.as_bytes()) => {
                Ok(Some(Self::erased_at(Self::tombstone(text).ok_or("its content was changed")?)))
            }
            (Some(_), Some(text)) => {
                serde_json::from_str::<Self>(text).map(Some).map_err(|_| "its content is malformed".into())
            }
        }
    }

    pub fn without_salts(self) -> Self {
        Self {
            salt: None,
            payee_salt: None,
            account_salt: None,
            reference_salt: None,
            pattern_salts: Vec::new(),
            ..self
        }
    }

    /// The payee, the account and the reference.
    pub fn disguised(&self) -> [Disguised; 3] {
        let one = |field, text: &Option<String>, normalise: fn(&str) -> String, salt| Disguised {
            field,
            normalised: text.as_deref().map(normalise).filter(|text| !text.is_empty()),
            salt,
        };
        [
            one("payee", &self.payee, normalise, self.payee_salt),
            one("account", &self.account, normalise_account, self.account_salt),
            one("reference", &self.reference, normalise, self.reference_salt),
        ]
    }

    /// The pattern keys, which are compared as they are.
    pub fn disguised_patterns(&self) -> impl Iterator<Item = Disguised> {
        self.pattern_keys.iter().enumerate().map(|(index, key)| Disguised {
            field: "pattern",
            normalised: Some(key.clone()),
            salt: self.pattern_salts.get(index).copied(),
        })
    }

    /// Gives the content its salts, and the terms their pseudonyms.
    ///
    /// A text's salt is the same wherever that text appears, so its pseudonym is stable. The salt is kept
    /// in the content alone, so once that is erased, an export gives no way to test a guess.
    pub fn disguise(&mut self, terms: &mut Terms, pepper: &Pepper) {
        let mut texts = self.disguised();
        for text in &mut texts {
            text.salt = text.normalised.as_ref().map(|plain| pepper.derive(text.field, plain.as_bytes()));
        }
        [self.payee_salt, self.account_salt, self.reference_salt] = texts.each_ref().map(|text| text.salt);
        [terms.payee, terms.account, terms.reference] = texts.each_ref().map(Disguised::pseudonym);
        self.pattern_salts =
            self.pattern_keys.iter().map(|key| pepper.derive("pattern", key.as_bytes())).collect();
        terms.patterns = self.disguised_patterns().filter_map(|key| key.pseudonym()).collect();
    }

    /// Roughly how much memory it takes.
    pub fn weight(&self) -> usize {
        let strings = [&self.payee, &self.account, &self.reference, &self.reason, &self.message];
        let strings = strings.into_iter().flatten().chain(&self.pattern_keys).map(String::len);
        let objects = [&self.payload, &self.receipt].into_iter().flatten().map(|json| json.as_str().len());
        size_of::<Self>() + strings.chain(objects).sum::<usize>()
    }
}

/// A ledger's secret for pseudonyms and fingerprints. It is in the database, and in no event or export.
#[derive(Clone)]
pub struct Pepper(Hmac<Sha256>);

impl Pepper {
    pub fn new(secret: &[u8]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes a key of any length"))
    }

    pub fn derive(&self, purpose: &str, input: &[u8]) -> Pseudonym {
        let mac = self.0.clone().chain_update(purpose).chain_update([0]).chain_update(input);
        Digest(mac.finalize().into_bytes().into()).shorten()
    }
}

//! Free text, kept beside the log so that it can be erased, and tied to it by salted hashes.

use std::sync::Arc;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::{Attachment, Json, note};
use crate::domain::{
    Alike, Digest, Position, Proposal, Pseudonym, Registration, RequestId, Spelling, Terms, likeness,
    normalise, normalise_account,
};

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
    /// What the answer `similar` would grant for the parts of a call.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub similar: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub similar_salts: Vec<Salt>,
    /// One for each pseudonym that [`Content::derive`] makes, in its order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub salts: Vec<Salt>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payload: Option<Json>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attachments: Vec<Attachment>,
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

/// The payload of a change to the register: what its approvers read, and what payments then get.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PayeeText {
    pub name: String,
    pub aliases: Vec<String>,
    pub accounts: Vec<String>,
    pub address: Option<String>,
    pub blocked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<RequestId>,
    /// The version that it replaces, for the approver to compare.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub was: Option<Box<PayeeText>>,
}

impl PayeeText {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.aliases)
    }
}

/// A field whose texts have pseudonyms, and the two forms in which they are compared.
#[derive(Clone, Copy)]
struct Field {
    name: &'static str,
    exact: fn(&str) -> String,
    alike: fn(&str) -> String,
}

const PAYEE: Field = Field { name: "payee", exact: normalise, alike: likeness::payee };
const ACCOUNT: Field = Field { name: "account", exact: normalise_account, alike: likeness::account };
const REFERENCE: Field = Field { name: "reference", exact: normalise, alike: likeness::reference };

/// Gives the pseudonym of a form of a field's text.
type Disguise<'a> = &'a mut dyn FnMut(&'static str, String) -> Pseudonym;

impl Field {
    fn alike(self, text: Option<&str>, disguise: Disguise<'_>) -> Option<Pseudonym> {
        let alike = (self.alike)(text?);
        (alike != (self.exact)(text?)).then(|| disguise(self.name, alike))
    }

    fn spelling(self, text: &str, disguise: Disguise<'_>) -> Spelling {
        Spelling { exact: disguise(self.name, (self.exact)(text)), alike: self.alike(Some(text), disguise) }
    }
}

/// Stands for a form of a text, in the log.
pub fn pseudonym(salt: Salt, form: &str) -> Pseudonym {
    Digest::of(&[&salt.0, form.as_bytes()].concat()).shorten()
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
        Some(pseudonym(self.salt?, self.normalised.as_ref()?))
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
        note::decimal(digits).map(Position)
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
            similar_salts: Vec::new(),
            salts: Vec::new(),
            ..self
        }
    }

    /// The payee, the account and the reference.
    pub fn disguised(&self) -> [Disguised; 3] {
        let one = |field: Field, text: &Option<String>, salt| Disguised {
            field: field.name,
            normalised: text.as_deref().map(field.exact).filter(|text| !text.is_empty()),
            salt,
        };
        [
            one(PAYEE, &self.payee, self.payee_salt),
            one(ACCOUNT, &self.account, self.account_salt),
            one(REFERENCE, &self.reference, self.reference_salt),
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
        let mut salts = Vec::new();
        self.derive(terms, &mut |field, form| {
            let salt = pepper.derive(field, form.as_bytes());
            salts.push(salt);
            pseudonym(salt, &form)
        });
        self.salts = salts;
    }

    /// Gives the terms the rest of what the rules know about this text. `verify` does it again, with the salts that
    /// were kept.
    pub fn derive(&self, terms: &mut Terms, disguise: Disguise<'_>) {
        terms.alike = Alike {
            payee: PAYEE.alike(self.payee.as_deref(), disguise),
            account: ACCOUNT.alike(self.account.as_deref(), disguise),
            reference: REFERENCE.alike(self.reference.as_deref(), disguise),
            unpadded: self.reference.as_deref().and_then(|text| {
                let unpadded = likeness::unpadded_reference(text);
                (unpadded != likeness::reference(text)).then(|| disguise(REFERENCE.name, unpadded))
            }),
        };
        terms.invalid_account = self.account.as_deref().is_some_and(likeness::is_invalid_account);
        if let Some(Proposal::Payee(registration)) = &mut terms.proposal {
            let text = self.payee_text().unwrap_or_default();
            *registration = Registration {
                replaces: text.replaces,
                names: text.names().map(|name| PAYEE.spelling(name, disguise)).collect(),
                accounts: text.accounts.iter().map(|account| ACCOUNT.spelling(account, disguise)).collect(),
                address: text.address.as_deref().map(|address| disguise("address", normalise(address))),
                blocked: text.blocked,
            };
            terms.invalid_account = text.accounts.iter().any(|account| likeness::is_invalid_account(account));
        }
    }

    /// For a change to the register.
    pub fn payee_text(&self) -> Option<PayeeText> {
        self.payload.as_ref()?.decode().ok()
    }

    /// Roughly how much memory it takes.
    pub fn weight(&self) -> usize {
        let strings = [&self.payee, &self.account, &self.reference, &self.reason, &self.message];
        let strings =
            strings.into_iter().flatten().chain(&self.pattern_keys).chain(&self.similar).map(String::len);
        let objects = [&self.payload, &self.receipt].into_iter().flatten().map(|json| json.as_str().len());
        let files = self.attachments.iter().map(|file| size_of::<Attachment>() + file.name.len());
        size_of::<Self>() + strings.chain(objects).chain(files).sum::<usize>()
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

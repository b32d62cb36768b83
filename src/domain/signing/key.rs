//! A person's public key, in OpenSSH's form. A passkey is written as a security key whose application is the site.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};

use super::wire::{Reader, strings};
use crate::domain::ids::as_text;
use crate::domain::{Digest, ParseError};

pub const ED25519: &str = "ssh-ed25519";
pub const P256: &str = "ecdsa-sha2-nistp256";
const RSA: &str = "ssh-rsa";
const SK_ED25519: &str = "sk-ssh-ed25519@openssh.com";
pub const SK_P256: &str = "sk-ecdsa-sha2-nistp256@openssh.com";
const CURVE: &[u8] = b"nistp256";

/// A public key with which a person signs, as OpenSSH writes it: `ssh-ed25519 AAAA…`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PublicKey(Arc<[u8]>);

/// What a key's bytes say.
pub struct Parts<'a> {
    pub kind: &'a str,
    pub material: Material<'a>,
    /// What a security key or a passkey is tied to.
    pub application: Option<&'a str>,
}

pub enum Material<'a> {
    Ed25519(&'a [u8]),
    /// The uncompressed point.
    P256(&'a [u8]),
    Rsa {
        exponent: &'a [u8],
        modulus: &'a [u8],
    },
}

impl PublicKey {
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(Self(bytes.into())).filter(|key| key.parts().is_some())
    }

    /// From the SubjectPublicKeyInfo that a browser gives. `None` unless it is on the curve P-256.
    pub(crate) fn of_passkey(site: &str, info: &[u8]) -> Option<Self> {
        const P256_HEADER: &str = "3059301306072a8648ce3d020106082a8648ce3d030107034200";
        let point = info.strip_prefix(hex::decode(P256_HEADER).ok()?.as_slice())?;
        Self::from_bytes(&strings(&[SK_P256.as_bytes(), CURVE, point, site.as_bytes()]))
    }

    pub(super) fn of_ed25519(key: &ed25519_dalek::VerifyingKey) -> Self {
        Self(strings(&[ED25519.as_bytes(), key.as_bytes()]).into())
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn parts(&self) -> Option<Parts<'_>> {
        let mut reader = Reader(&self.0);
        let kind = reader.text()?;
        let material = match kind {
            ED25519 | SK_ED25519 => Material::Ed25519(reader.string().filter(|point| point.len() == 32)?),
            P256 | SK_P256 if reader.string()? == CURVE => {
                Material::P256(reader.string().filter(|point| point.len() == 65)?)
            }
            RSA => Material::Rsa {
                exponent: reader.number()?,
                modulus: reader.number().filter(|modulus| (2048..=8192).contains(&(8 * modulus.len())))?,
            },
            _ => return None,
        };
        let application = if kind.starts_with("sk-") { Some(reader.text()?) } else { None };
        reader.end().map(|()| Parts { kind, material, application })
    }

    /// Whether it is a passkey of the site with this host name.
    pub(crate) fn is_passkey_of(&self, site: &str) -> bool {
        self.parts().is_some_and(|parts| parts.kind == SK_P256 && parts.application == Some(site))
    }

    /// What people compare, as `ssh-keygen -l` prints it: `SHA256:` and 43 characters.
    pub fn fingerprint(&self) -> String {
        format!("SHA256:{}", STANDARD_NO_PAD.encode(Digest::of(&self.0).0))
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.parts().ok_or(fmt::Error)?.kind, STANDARD.encode(&self.0))
    }
}

/// Takes the line of a `.pub` file, and drops its comment.
impl FromStr for PublicKey {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.contains("PRIVATE KEY") {
            return Err(ParseError(
                "that is a private key; keep it to yourself, and give its .pub file".into(),
            ));
        }
        let mut words = text.split_whitespace();
        let (kind, bytes) = (words.next(), words.next().and_then(|word| STANDARD.decode(word).ok()));
        let key = bytes.and_then(|bytes| Self::from_bytes(&bytes));
        let problem = "is not an OpenSSH public key of Ed25519, ECDSA P-256, or RSA with 2,048 to 8,192 bits";
        key.filter(|key| key.parts().map(|parts| parts.kind) == kind)
            .ok_or_else(|| ParseError::new(text, problem))
    }
}

as_text!(PublicKey, "An OpenSSH public key, such as `ssh-ed25519 AAAA…`.");

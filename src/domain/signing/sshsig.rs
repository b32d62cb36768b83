//! A signature in OpenSSH's SSHSIG format, which `ssh-keygen -Y` writes and checks.
//!
//! That format also has room for a browser's WebAuthn assertion, so one kind of signature serves every kind of key.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use ed25519_dalek::Signer;
use ring::signature::{
    ECDSA_P256_SHA256_FIXED, RSA_PKCS1_2048_8192_SHA256, RSA_PKCS1_2048_8192_SHA512, RsaPublicKeyComponents,
    UnparsedPublicKey,
};
use serde::Deserialize;
use sha2::{Digest as _, Sha512};

use super::key::{ED25519, Material, Parts, PublicKey, SK_P256};
use super::wire::{Reader, strings};
use crate::domain::ids::as_text;
use crate::domain::{Digest, ParseError};

/// Keeps a signature that was made for something else, such as a commit, from counting here.
pub const NAMESPACE: &str = "countersign";
const MAGIC: &[u8] = b"SSHSIG";
const VERSION: [u8; 4] = 1_u32.to_be_bytes();
const HASH: &[u8] = b"sha512";
const WEBAUTHN: &str = "webauthn-sk-ecdsa-sha2-nistp256@openssh.com";
/// Twice what the largest key needs.
const MAX_BYTES: usize = 4096;

// An authenticator's flags.
const PRESENT: u8 = 0x01;
const VERIFIED: u8 = 0x04;

#[derive(Clone, PartialEq, Eq)]
pub struct SshSig(Arc<[u8]>);

/// What a browser gives back when a passkey has signed.
pub struct Assertion {
    pub authenticator_data: Vec<u8>,
    pub client_data: Vec<u8>,
    /// In DER.
    pub signature: Vec<u8>,
}

impl Assertion {
    /// Whether the device says that it checked who was there.
    pub fn is_verified(&self) -> bool {
        self.authenticator_data.get(32).is_some_and(|flags| flags & VERIFIED != 0)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ClientData {
    r#type: String,
    challenge: String,
    origin: String,
    #[serde(default)]
    cross_origin: bool,
}

impl SshSig {
    /// The bytes that a key signs for a text. For a passkey they are the challenge.
    pub fn message(text: &str) -> Vec<u8> {
        [MAGIC, &strings(&[NAMESPACE.as_bytes(), b"", HASH, &Sha512::digest(text)])].concat()
    }

    fn new(key: &PublicKey, signature: &[u8]) -> Self {
        let fields = strings(&[key.bytes(), NAMESPACE.as_bytes(), b"", HASH, signature]);
        Self([MAGIC, &VERSION, &fields].concat().into())
    }

    /// By an Ed25519 key that is in memory.
    pub fn by_seed(seed: &[u8; 32], text: &str) -> Self {
        let key = ed25519_dalek::SigningKey::from_bytes(seed);
        let signature = key.sign(&Self::message(text)).to_bytes();
        Self::new(&PublicKey::of_ed25519(&key.verifying_key()), &strings(&[ED25519.as_bytes(), &signature]))
    }

    /// An assertion, as that of this passkey. `None` if it is malformed.
    pub fn of_assertion(key: &PublicKey, assertion: &Assertion) -> Option<Self> {
        // A sequence of two integers, each of which SSH writes with the same bytes.
        let &[0x30, _, 0x02, length, ref rest @ ..] = assertion.signature.as_slice() else { return None };
        let (r, &[0x02, _, ref s @ ..]) = rest.split_at_checked(length.into())? else { return None };
        let (flags_and_counter, extensions) = assertion.authenticator_data.get(32..)?.split_at_checked(5)?;
        let origin = serde_json::from_slice::<ClientData>(&assertion.client_data).ok()?.origin;
        let start = strings(&[WEBAUTHN.as_bytes(), &strings(&[r, s])]);
        let end = strings(&[origin.as_bytes(), &assertion.client_data, extensions]);
        Some(Self::new(key, &[&start, flags_and_counter, &end].concat())).filter(|it| it.0.len() <= MAX_BYTES)
    }

    /// The key that it names, and that key's own signature.
    fn open(&self) -> Option<(PublicKey, &[u8])> {
        let mut reader = Reader(self.0.strip_prefix(MAGIC)?.strip_prefix(&VERSION)?);
        let key = PublicKey::from_bytes(reader.string()?)?;
        let is_ours =
            [reader.string()?, reader.string()?, reader.string()?] == [NAMESPACE.as_bytes(), b"", HASH];
        let signature = reader.string().filter(|_| is_ours)?;
        reader.end().map(|()| (key, signature))
    }

    /// The key that it names, whether or not that made it.
    pub fn key(&self) -> Option<PublicKey> {
        Some(self.open()?.0)
    }

    /// The key that made it, if it is a signature of this text.
    pub fn signer_of(&self, text: &str) -> Option<PublicKey> {
        let (key, signature) = self.open()?;
        let (Parts { kind, material, application }, mut reader) = (key.parts()?, Reader(signature));
        let (algorithm, signature, mut message) = (reader.text()?, reader.string()?, Self::message(text));
        let is_a_passkey = (kind, algorithm) == (SK_P256, WEBAUTHN);
        if let Some(application) = application {
            message = signed_by_an_authenticator(&mut reader, application, &message, is_a_passkey)?;
        }
        reader.end()?;
        let holds = match material {
            Material::Ed25519(point) if algorithm == kind => {
                let key = ed25519_dalek::VerifyingKey::try_from(point).ok()?;
                key.verify_strict(&message, &signature.try_into().ok()?).is_ok()
            }
            Material::P256(point) if algorithm == kind || is_a_passkey => {
                let key = UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, point);
                key.verify(&message, &side_by_side(signature)?).is_ok()
            }
            Material::Rsa { exponent, modulus } => {
                let padding = match algorithm {
                    "rsa-sha2-256" => &RSA_PKCS1_2048_8192_SHA256,
                    "rsa-sha2-512" => &RSA_PKCS1_2048_8192_SHA512,
                    _ => return None,
                };
                RsaPublicKeyComponents { n: modulus, e: exponent }
                    .verify(padding, &message, signature)
                    .is_ok()
            }
            _ => false,
        };
        holds.then_some(key)
    }
}

/// What a security key or a passkey signs in the place of a message. `None` unless a person was there to touch it,
/// and, for a passkey, proved who they are on the site's own page.
fn signed_by_an_authenticator(
    reader: &mut Reader<'_>,
    application: &str,
    message: &[u8],
    is_a_passkey: bool,
) -> Option<Vec<u8>> {
    let flags_and_counter @ [flags, ..] = reader.array::<5>()?;
    let (needed, extensions, signed) = match is_a_passkey {
        false => (PRESENT, &[][..], message),
        true => {
            let (origin, json, extensions) = (reader.text()?, reader.string()?, reader.string()?);
            let client: ClientData = serde_json::from_slice(json).ok()?;
            let host = origin.split_once("://")?.1.split(':').next()?;
            let is_ours = (client.r#type.as_str(), client.origin.as_str(), host)
                == ("webauthn.get", origin, application)
                && client.challenge == URL_SAFE_NO_PAD.encode(message)
                && !client.cross_origin;
            (PRESENT | VERIFIED, extensions, is_ours.then_some(json)?)
        }
    };
    let (site, signed) = (Digest::of(application.as_bytes()).0, Digest::of(signed).0);
    (flags & needed == needed).then(|| [&site[..], &flags_and_counter, extensions, &signed].concat())
}

/// The two numbers of an ECDSA signature, in 32 bytes each.
fn side_by_side(numbers: &[u8]) -> Option<Vec<u8>> {
    let (mut reader, mut fixed) = (Reader(numbers), Vec::new());
    for number in [reader.number()?, reader.number()?] {
        fixed.extend(
            std::iter::repeat_n(0, 32_usize.checked_sub(number.len())?).chain(number.iter().copied()),
        );
    }
    reader.end().map(|()| fixed)
}

impl fmt::Display for SshSig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&STANDARD.encode(&self.0))
    }
}

/// Takes it with or without the lines that `ssh-keygen` puts around it.
impl FromStr for SshSig {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let base64 = String::from_iter(text.lines().filter(|line| !line.starts_with("-----")).map(str::trim));
        let bytes = STANDARD.decode(base64).ok().filter(|bytes| bytes.len() <= MAX_BYTES);
        bytes.map(|bytes| Self(bytes.into())).ok_or_else(|| ParseError::new(text, "is not an SSH signature"))
    }
}

as_text!(SshSig, "What `ssh-keygen -Y sign -n countersign` writes, or just its base64.");

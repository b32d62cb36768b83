//! People's signatures, which nobody who only holds the server can forge.
//!
//! A person signs a [`Statement`], which holds the Merkle root of one or more deeds. Each deed's event carries that
//! signature and its own path to the root, so one touch covers a run and each vote can still be checked alone.

mod key;
mod sshsig;
mod wire;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::merkle::{self, Hash};
use super::{Authority, Change, Digest, Event, Expected, Name, Refusal, RequestId, Span, Timestamp, Version};
pub use key::PublicKey;
pub use sshsig::{Assertion, NAMESPACE, SshSig};

/// How far the time of a statement may be from that of the events that rest on it.
const LIFETIME: Span = Span::minutes(60);

/// One thing that a person signs for, as a line of text.
#[derive(Debug, Clone, PartialEq)]
pub struct Deed(String);

impl Deed {
    /// A request has each version once, so the signature counts once. A warning needs a reason, so whoever signs
    /// without one has not overridden a warning that was kept from them.
    pub fn vote(id: RequestId, version: Version, digest: Digest, reasoned: bool) -> Self {
        Self(format!("approve {id} {version} {digest} {}", if reasoned { "reasoned" } else { "unreasoned" }))
    }

    pub fn delegation(principal: &Name, from: Timestamp, until: Timestamp) -> Self {
        Self(format!("delegate {from} {until} {principal}"))
    }
}

/// What a person is asked to sign.
pub struct Statement {
    at: Timestamp,
    /// The hashes of the deeds, and then each level of their tree.
    levels: Vec<Vec<Hash>>,
    text: String,
}

impl Statement {
    pub fn new(origin: &str, signer: &Name, at: Timestamp, deeds: &[Deed]) -> Self {
        let mut levels =
            vec![Vec::from_iter(deeds.iter().map(|Deed(line)| merkle::leaf_hash(line.as_bytes())))];
        while let Some(level) = levels.last().filter(|level| level.len() > 1) {
            levels.push(level.chunks(2).map(|pair| merkle::root_of(pair).0).collect());
        }
        let root = merkle::root_of(&levels[levels.len() - 1]);
        Self { at, text: text(origin, signer, at, deeds.len() as u64, root), levels }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn at(&self) -> Timestamp {
        self.at
    }

    pub fn is_fresh(&self, now: Timestamp) -> bool {
        is_fresh(self.at, now)
    }

    /// What goes with each of its deeds, in their order.
    pub fn signatures(&self, sshsig: &SshSig) -> Vec<Signature> {
        let count = self.levels[0].len();
        let signature = |index: usize| {
            let siblings =
                self.levels.iter().enumerate().filter_map(|(height, it)| it.get((index >> height) ^ 1));
            let path = siblings.copied().map(Digest).collect();
            Signature { at: self.at, index: index as u64, count: count as u64, path, sshsig: sshsig.clone() }
        };
        (0..count).map(signature).collect()
    }
}

fn is_fresh(at: Timestamp, now: Timestamp) -> bool {
    (now - LIFETIME..=now + LIFETIME).contains(&at)
}

fn text(origin: &str, signer: &Name, at: Timestamp, count: u64, root: Digest) -> String {
    format!("countersign statement v1\n{origin}\n{signer}\n{at}\n{count}\n{root}\n")
}

/// A person's signature on a vote or a delegation. A [`Signer`](crate::client::Signer) makes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Signature {
    /// The time that the statement has.
    at: Timestamp,
    /// Which of the statement's deeds this is, from 0.
    index: u64,
    /// How many it has.
    count: u64,
    /// The RFC 6962 audit path from this deed to their root.
    #[serde(deserialize_with = "bounded")]
    path: Vec<Digest>,
    sshsig: SshSig,
}

/// A longer path would only swell the record of its refusal.
fn bounded<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Digest>, D::Error> {
    let path = Vec::deserialize(deserializer)?;
    if path.len() <= 32 { Ok(path) } else { Err(D::Error::custom("a path has at most 32 hashes")) }
}

impl Signature {
    pub(crate) fn at(&self) -> Timestamp {
        self.at
    }

    /// The key that it names, whether or not that made it.
    pub(crate) fn key(&self) -> Option<PublicKey> {
        self.sshsig.key()
    }

    /// The key that made it, if it is for this deed, by this name, on this ledger.
    fn signer_of(&self, Deed(line): &Deed, name: &Name, origin: &str) -> Option<PublicKey> {
        let path = Vec::from_iter(self.path.iter().map(|hash| hash.0));
        let root = merkle::climb(line.as_bytes(), self.index, self.count, &path)?;
        self.sshsig.signer_of(&text(origin, name, self.at, self.count, root))
    }
}

impl Event {
    pub fn signature(&self) -> Option<&Signature> {
        match &self.change {
            Change::Voted { signature, .. } | Change::Delegated { signature, .. } => signature.as_deref(),
            _ => None,
        }
    }

    /// The key that signed for just this event, if any did. Whose key that is, the event cannot tell.
    pub fn signer(&self, origin: &str) -> Option<PublicKey> {
        let deed = match (&self.change, self.expected, self.stream.request()) {
            (Change::Voted { digest, reasoned, .. }, Some(Expected::Stated(version)), Some(id)) => {
                Deed::vote(id, version, *digest, *reasoned)
            }
            (Change::Delegated { principal, from, until, .. }, ..) => {
                Deed::delegation(principal, *from, *until)
            }
            _ => return None,
        };
        self.signature()?.signer_of(&deed, self.actor.as_ref()?, origin)
    }
}

impl Authority {
    /// The keys with which a person can sign now.
    pub fn keys_of(&self, name: &Name) -> impl Iterator<Item = &PublicKey> {
        let in_the_controls = self.controls.principals.get(name).into_iter().flat_map(|person| &person.keys);
        in_the_controls.chain(self.recovered_keys.get(name))
    }

    /// Refuses a deed that needs a signature and has none, and any signature that does not hold.
    pub(super) fn ensure_signed(
        &self,
        deed: impl FnOnce() -> Deed,
        (name, signature): (&Name, Option<&Signature>),
        is_needed: bool,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let Some(signature) = signature else {
            return if is_needed { Err(Refusal::SignatureRequired) } else { Ok(()) };
        };
        let problem = match signature.signer_of(&deed(), name, &self.origin) {
            None => "it is not a signature by you of just this, on this ledger".into(),
            Some(key) if !self.keys_of(name).any(|own| *own == key) => {
                format!("the controls do not give {name} the key {}", key.fingerprint())
            }
            _ if !is_fresh(signature.at, now) => {
                format!("it is dated {}, over {LIFETIME} from the ledger's time; sign again", signature.at)
            }
            // The history that was lost may have used it already.
            _ if self.restored_at.is_some_and(|restore| signature.at < restore) => {
                "it is older than the last restore of the database; sign again".into()
            }
            _ => return Ok(()),
        };
        Err(Refusal::BadSignature(problem))
    }
}

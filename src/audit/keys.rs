//! Follows the ledger's keys, each of which the one before it signed, and checks what they sign.

use std::collections::BTreeMap;
use std::iter;

use serde::{Deserialize, Serialize};

use super::Finding;
use super::replay::{Entry, Log};
use crate::domain::{Change, CredentialId, Event, Name, Position, PublicKey};
use crate::evidence::{Checkpoint, NoteError, VerifierKey};

/// What a recovery signs. It can never be taken for a checkpoint, whose first line is an origin.
pub fn recovery_text(
    origin: &str,
    credentials: &BTreeMap<CredentialId, Name>,
    keys: &BTreeMap<Name, PublicKey>,
) -> String {
    let tokens = String::from_iter(credentials.iter().map(|(id, name)| format!("{id} {name}\n")));
    let keys = String::from_iter(keys.iter().map(|(name, key)| format!("key {key} {name}\n")));
    format!("countersign recovery\n{origin}\n{tokens}{keys}")
}

/// What the outgoing key signs when it hands over.
pub fn rotation_text(origin: &str, verifier_key: &str) -> String {
    format!("countersign key\n{origin}\n{verifier_key}\n")
}

/// A new key of a ledger.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Rotation {
    pub verifier_key: String,
    /// By the key before it.
    pub signature: String,
}

/// The last key of the chain that starts at the one that is trusted.
pub fn follow_rotations(trusted: &VerifierKey, rotations: &[Rotation]) -> Result<VerifierKey, Finding> {
    let known = rotations.iter().rposition(|next| next.verifier_key == trusted.to_string());
    rotations[known.map_or(0, |index| index + 1)..].iter().try_fold(trusted.clone(), |key, next| {
        key.check(&rotation_text(trusted.name(), &next.verifier_key), &next.signature)
            .and_then(|()| next.verifier_key.parse())
            .and_then(|new: VerifierKey| {
                (new.name() == key.name()).then_some(new).ok_or(NoteError::MalformedKey)
            })
            .map_err(|error| {
                Finding::overall(format!("the change to the key {}: {error}", next.verifier_key))
            })
    })
}

/// The entries of a log. If there is a key, it or a successor must have signed them, or a finding is among them.
pub fn signed_by(key: Option<&VerifierKey>, log: &mut Log) -> impl Iterator<Item = Result<Entry, Finding>> {
    let mut keys = key.map(KeyChain::new);
    iter::from_fn(move || match (log.next(), &mut keys) {
        (Some(Ok(entry)), Some(keys)) => Some(keys.follow(&entry.event).map_or(Ok(entry), Err)),
        (None, keys) => keys.take()?.vouch_for(log.note().unwrap_or_default()).err().map(Err),
        (item, _) => item,
    })
}

pub struct KeyChain {
    /// The auditor's own, which must be a link of the chain.
    trusted: VerifierKey,
    /// Each with the event that brought it into force.
    links: Vec<(Position, VerifierKey)>,
}

impl KeyChain {
    pub fn new(trusted: &VerifierKey) -> Self {
        Self { trusted: trusted.clone(), links: Vec::new() }
    }

    pub fn follow(&mut self, event: &Event) -> Option<Finding> {
        let origin = self.trusted.name();
        let checked = match &event.change {
            // A ledger of another origin has no link here, and `finish` says so.
            Change::LedgerCreated(genesis) if self.links.is_empty() && genesis.origin == origin => {
                self.adopt(event.position, &genesis.verifier_key)
            }
            Change::Recovered { credentials, keys, signature } => {
                self.check(&recovery_text(origin, credentials, keys), signature, "a recovery")
            }
            // The key is adopted even if the rotation is badly signed, so that this is one finding and not many.
            Change::KeyRotated { verifier_key, signature, .. } if !self.links.is_empty() => {
                let signed = self.check(&rotation_text(origin, verifier_key), signature, "a rotation");
                signed.and(self.adopt(event.position, verifier_key))
            }
            _ => Ok(()),
        };
        checked.err().map(|problem| Finding::at(event.position, problem))
    }

    fn check(&self, text: &str, signature: &str, what: &str) -> Result<(), String> {
        let in_force = self.links.last().map_or(&self.trusted, |(_, key)| key);
        let checked = in_force.check(text, signature);
        checked.map_err(|_| format!("it is {what} that the key in force did not sign"))
    }

    fn adopt(&mut self, position: Position, key: &str) -> Result<(), String> {
        let key = key.parse().ok().filter(|key: &VerifierKey| key.name() == self.trusted.name());
        self.links.push((position, key.ok_or("the key that it names is not a key of this ledger")?));
        Ok(())
    }

    fn is_trusted(&self) -> bool {
        self.links.iter().any(|(_, key)| *key == self.trusted)
    }

    pub fn finish(&self) -> Option<Finding> {
        let problem =
            "the ledger was made with another key, and no rotation in this export leads to this one";
        (!self.is_trusted()).then(|| Finding::at(Position(0), problem))
    }

    /// After the last event: checks that the trusted key is a link, and that the log's checkpoint is signed.
    pub fn vouch_for(&self, note: &str) -> Result<(), Finding> {
        self.finish().map_or(Ok(()), Err)?;
        self.open(note).map_err(|problem| Finding::overall(format!("the checkpoint: {problem}")))
    }

    /// Checks that a checkpoint is signed by the key in force at its size.
    pub fn open(&self, note: &str) -> Result<(), String> {
        let Checkpoint { origin, size, .. } =
            Checkpoint::unverified(note).map_err(|error| error.to_string())?;
        let link = self.links.iter().rfind(|(position, _)| position.0 < size).filter(|_| self.is_trusted());
        match Checkpoint::open(note, link.map_or(&self.trusted, |(_, key)| key)) {
            Ok(_) if origin == self.trusted.name() && size > 0 => Ok(()),
            Ok(_) => Err("it is not of this key's ledger".into()),
            Err(NoteError::OtherKey) if link.is_some() && self.links.len() > 1 => {
                Err(format!("it is not signed by the key that was in force after {size} events"))
            }
            Err(error) => Err(error.to_string()),
        }
    }
}

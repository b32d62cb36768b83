//! What a server needs to have its checkpoints cosigned, and to show that they were.

use crate::api::{Page, Witnessed};
use crate::audit::Rotation;
use crate::domain::Refusal;
use crate::evidence::Checkpoint;
use crate::evidence::proof::{Hash, Proof, Subtree, consistency};
use crate::ledger::commands::split::ensure_name;
use crate::ledger::{Error, Ledger, Session};
use crate::store::log::{self, Entry};
use crate::store::subtrees::Roots;
use crate::store::{StoreError, cosigned, lookup};

const PAGE: u64 = 1000;

impl Ledger {
    /// The proof that the log at one size extends itself at a smaller.
    pub(crate) async fn consistency(&self, old: u64, new: u64) -> Result<Vec<Hash>, Error> {
        let parts = consistency::parts(old, new);
        let roots =
            Roots::read(self.sql(), &Vec::from_iter(parts.iter().cloned().flat_map(Subtree::covering)))
                .await?;
        let proof = parts
            .into_iter()
            .map(|leaves| Subtree::root_over(leaves, |it| roots.of(it)))
            .collect::<Option<_>>();
        Ok(proof.ok_or_else(|| StoreError::Corrupt("a hash of the log is missing".into()))?)
    }

    /// Each key after the first, of a log of this size.
    pub(crate) async fn rotations(&self, size: u64) -> Result<Vec<Rotation>, Error> {
        let authority = self.authority().await?;
        let rotations = authority.keys_within(size).iter().filter_map(|key| {
            Some(Rotation { verifier_key: key.verifier_key.clone(), signature: key.signature.clone()? })
        });
        Ok(rotations.collect())
    }

    pub(crate) async fn keep_cosigned(&self, size: u64, note: &str) -> Result<(), Error> {
        Ok(cosigned::keep(self.sql(), size, note).await?)
    }

    pub(crate) async fn cosigned(&self, cursor: Option<String>) -> Result<Page<String, String>, Error> {
        let after = cursor
            .map(|it| it.parse())
            .transpose()
            .map_err(|_| Refusal::invalid("cursor", "is not the `next` of a page"))?;
        let page = cosigned::page(self.sql(), after.unwrap_or(0), PAGE).await?;
        let next = page.last().map(|(number, _)| number.to_string()).filter(|_| page.len() as u64 == PAGE);
        Ok(Page { items: page.into_iter().map(|(_, note)| note).collect(), next })
    }
}

impl Session {
    /// The event that this principal's command with this idempotency key made.
    pub(crate) async fn event_of_key(&self, key: &str) -> Result<Entry, Error> {
        ensure_name("idempotency_key", key)?;
        let (sql, keys) = (self.ledger.sql(), [(self.name().clone(), key.to_owned())]);
        let first_use = lookup::keys(sql, &keys).await?.into_values().next().ok_or(Refusal::NotFound)?;
        Ok(log::page(sql, first_use.position, 1).await?.pop().ok_or(Refusal::NotFound)?)
    }

    /// A checkpoint, with the proof that an event is under it.
    pub(crate) async fn under(&self, note: String, event: Option<Entry>) -> Result<Witnessed, Error> {
        let (Some(Entry { position, leaf, .. }), Ok(Checkpoint { size, .. })) =
            (event, Checkpoint::unverified(&note))
        else {
            return Ok(Witnessed { checkpoint: note, leaf: None, proof: None });
        };
        let roots =
            Roots::read(self.ledger.sql(), &Vec::from_iter(Subtree::for_proof(position.0, size))).await?;
        let proof =
            Proof::new(position.0, size, &note, |subtree| roots.of(subtree)).map(|proof| proof.to_string());
        Ok(Witnessed { checkpoint: note, leaf: Some(leaf), proof })
    }
}

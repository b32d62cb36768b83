//! Makes a request's receipt, in time that grows with the logarithm of the log's size.

use crate::audit::receipt::{Included, Receipt};
use crate::domain::RequestId;
use crate::evidence::Checkpoint;
use crate::evidence::proof::{Proof, Subtree};
use crate::ledger::{Error, Keys, Session};
use crate::store::StoreError;
use crate::store::log::Entry;
use crate::store::subtrees::Roots;

impl Session {
    /// The proof that a request's events, as they stand, are in the signed log. It is for whoever may see the
    /// request, and [`Receipt::check`] checks it offline.
    pub async fn receipt(&self, keys: &Keys, id: RequestId) -> Result<Receipt, Error> {
        // The events are read first, so the checkpoint covers them.
        let (entries, ..) = self.stream(id).await?;
        let (checkpoint, note) = self.ledger.signed_checkpoint(keys).await?;
        let size = checkpoint.size;
        let wanted =
            Vec::from_iter(entries.iter().flat_map(|entry| Subtree::for_proof(entry.position.0, size)));
        let roots = Roots::read(self.ledger.sql(), &wanted).await?;
        let events = entries.into_iter().map(|entry| include(entry, &checkpoint, &note, &roots));
        let events = events.collect::<Result<_, _>>()?;
        Ok(Receipt::new(id, events, self.ledger.rotations(size).await?))
    }
}

fn include(entry: Entry, checkpoint: &Checkpoint, note: &str, roots: &Roots) -> Result<Included, StoreError> {
    let Entry { position, leaf, content } = entry;
    let proof = Proof::new(position.0, checkpoint.size, note, |subtree| roots.of(subtree));
    let proof = proof.filter(|proof| proof.leads(leaf.as_bytes(), checkpoint)).ok_or_else(|| {
        StoreError::Corrupt(format!("event {position}, or a hash on its way to the root, was altered"))
    })?;
    Ok(Included { leaf, content, proof: proof.to_string() })
}

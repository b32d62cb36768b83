//! What takes the ledger's signing key: checkpoints, exports and recoveries.

use std::{collections::BTreeMap, path::Path};

use super::{Error, KeyError, Keys, Ledger, Token, order::Order, session::only, token};
use crate::{
    audit::{self, ExportWriter},
    domain::{Intent, Measure, Name},
    evidence::{Checkpoint, Content},
    store::log,
};

/// How many events are read at a time.
const PAGE: u64 = 1000;

impl Ledger {
    /// Signs the log as it stands, as a C2SP checkpoint.
    ///
    /// The root is worked out here, from the head that was last saved beside the key and the leaves since.
    /// So whoever can write to the database cannot get a rewritten history signed.
    pub async fn checkpoint(&self, keys: &Keys) -> Result<String, Error> {
        let (name, id) = (self.name(), self.context().id);
        let authority = self.authority().await?;
        let key = keys.key(name, &authority.verifier_key)?;
        let _turn = keys.lock(name).await?;
        let mut tree = keys.saved_head(name)?;
        let (signed, head) = (tree.size(), log::head(self.store(), id).await?.tree);
        for from in (signed..head.size()).step_by(PAGE as usize) {
            let leaves = log::leaves(self.store(), id, from, head.size().min(from + PAGE)).await?;
            leaves.iter().for_each(|entry| tree.push(entry.leaf.as_bytes()));
        }
        if tree != head {
            return Err(KeyError::Forked { signed }.into());
        }
        if tree.size() > signed {
            keys.save_head(name, &tree)?;
        }
        Ok(Checkpoint { origin: authority.origin.clone(), size: tree.size(), root: tree.root() }.sign(&key))
    }

    /// Writes the evidence into a folder that does not hold any yet, for [`verify`](crate::verify) to check.
    /// Returns the number of events.
    pub async fn export(&self, keys: &Keys, folder: impl AsRef<Path>) -> Result<u64, Error> {
        let failed = |error: audit::ExportError| Error::Export(error.to_string());
        let mut export =
            ExportWriter::create(folder.as_ref(), self.checkpoint(keys).await?).map_err(failed)?;
        while let Some(from) = export.wanted() {
            let page = log::page(self.store(), self.context().id, from, PAGE).await?;
            export.add(page.into_iter().map(Into::into).collect()).map_err(failed)?;
        }
        export.finish().map_err(failed)
    }

    /// Ends a lock-out: reinstates these principals, or all admins if none is named, revokes their tokens
    /// and gives them new ones. It needs the signing key, and is on record.
    pub async fn recover(
        &self,
        keys: &Keys,
        principals: &[Name],
        reason: &str,
    ) -> Result<BTreeMap<Name, Token>, Error> {
        let authority = self.authority().await?;
        let key = keys.key(self.name(), &authority.verifier_key)?;
        let names = if principals.is_empty() {
            authority.controls.admins().collect()
        } else {
            Vec::from_iter(principals)
        };
        let minted: BTreeMap<Name, _> =
            names.into_iter().map(|name| (name.clone(), token::mint(self.name()))).collect();
        let credentials = minted.iter().map(|(name, minted)| (minted.id, name.clone())).collect();
        let signature = key.signature(&audit::recovery_text(&authority.origin, &credentials));
        let content = Content { reason: Some(reason.into()), ..Content::default() };
        let mut order =
            Order::new(None, Intent::Measure(Measure::Recover { credentials, signature }), content)
                .ensure_fits()?;
        order.tokens = minted.values().map(|minted| (minted.id, minted.hash)).collect();
        only(self.commit(vec![order]).await?)?;
        Ok(minted.into_iter().map(|(name, minted)| (name, minted.token)).collect())
    }
}

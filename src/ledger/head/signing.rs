//! What takes the ledger's signing key: checkpoints, exports, recoveries and its own rotation.

use std::collections::BTreeMap;
use std::path::Path;

use super::keys::Turn;
use crate::api::{Token, to_the_end};
use crate::audit::{self, ExportWriter};
use crate::domain::{AdminCommand, KeyRecord, Name, PublicKey};
use crate::evidence::{Checkpoint, SigningKey, VerifierKey};
use crate::ledger::auth::token;
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::{Download, Error, Keys, Ledger};
use crate::store::log;

/// How many events are read at a time.
const PAGE: u64 = 1000;

/// A log that extends the last one signed, and the key in force at its size. While this lives, nobody else
/// uses the ledger's keys.
pub(crate) struct Signer {
    pub checkpoint: Checkpoint,
    pub key: SigningKey,
    _turn: Turn,
}

impl Ledger {
    /// Signs the log as it stands, as a C2SP checkpoint.
    ///
    /// The root is first proved to extend the head that was last saved beside the key.
    /// So whoever can write to the database cannot get a rewritten history signed.
    pub async fn checkpoint(&self, keys: &Keys) -> Result<String, Error> {
        Ok(self.signed_checkpoint(keys).await?.1)
    }

    pub(crate) async fn signed_checkpoint(&self, keys: &Keys) -> Result<(Checkpoint, String), Error> {
        let Signer { checkpoint, key, .. } = self.signer(keys).await?;
        let note = checkpoint.sign(&key);
        Ok((checkpoint, note))
    }

    pub(crate) async fn signer(&self, keys: &Keys) -> Result<Signer, Error> {
        let turn = keys.lock(self.name()).await?;
        let head = self.save_head(keys).await?;
        // Read after the head, so that it knows every rotation up to there.
        let authority = self.authority().await?;
        let checkpoint =
            Checkpoint { origin: authority.origin.clone(), size: head.size(), root: head.root() };
        let in_force = authority.keys_within(head.size()).last().map_or("", |key| &key.verifier_key);
        Ok(Signer { checkpoint, key: keys.key(self.name(), in_force)?, _turn: turn })
    }

    /// Replaces the signing key, and returns the new verifier key. The outgoing key signs the change, so the
    /// first verifier key goes on verifying everything. It is then removed from the folder.
    ///
    /// If this is cut short, the log has either key in force, and the folder holds that one.
    pub async fn rotate_key(&self, keys: &Keys, reason: Option<&str>) -> Result<VerifierKey, Error> {
        let outgoing = self.signer(keys).await?;
        let origin = &outgoing.checkpoint.origin;
        let verifier_key = keys.next_key(self.name(), origin)?.verifier().to_string();
        let signature = outgoing.key.signature(&audit::rotation_text(origin, &verifier_key));
        let replaces = outgoing.key.verifier().to_string();
        let command = AdminCommand::RotateKey { replaces, verifier_key: verifier_key.clone(), signature };
        self.commit_one(Prepared::by_operator(command, reason)?).await?;
        Ok(keys.key(self.name(), &verifier_key)?.verifier().clone())
    }

    /// Its verifier keys, from the first to the one in force.
    pub async fn verifier_keys(&self) -> Result<Vec<KeyRecord>, Error> {
        Ok(self.authority().await?.keys.clone())
    }

    /// Writes the evidence into a folder that does not hold any yet, for [`verify`](crate::verify) to check.
    /// Returns the number of events.
    pub async fn export(&self, keys: &Keys, folder: impl AsRef<Path>) -> Result<u64, Error> {
        self.export_up_to(self.checkpoint(keys).await?, folder.as_ref()).await
    }

    pub(crate) async fn export_up_to(&self, note: String, folder: &Path) -> Result<u64, Error> {
        let failed = |error: audit::ExportError| Error::Export(error.to_string());
        let mut export = ExportWriter::create(folder, note).map_err(failed)?;
        to_the_end(|after| self.cosigned(after), |note: String| export.add_cosigned(&note)).await?;
        while let Some(from) = export.wanted() {
            let page = log::page(self.sql(), from, PAGE).await?;
            export.add(page.into_iter().map(Into::into).collect()).map_err(failed)?;
            while let Some((request, file)) = export.wanted_attachment() {
                let bytes =
                    match async { Download::open(self, request, file.clone()).await?.bytes().await }.await {
                        Err(Error::Refused(_)) => return Err(failed(audit::ExportError::Overtaken)),
                        bytes => bytes?,
                    };
                export.add_attachment(&file, &bytes).map_err(failed)?;
            }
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
        self.recover_with_keys(keys, principals, BTreeMap::new(), reason).await
    }

    /// [`Self::recover`], for people who have lost their own keys too. Each of these can sign until the controls next
    /// change. An auditor sees a break in the chain of signatures, until those people confirm them.
    pub async fn recover_with_keys(
        &self,
        keys: &Keys,
        principals: &[Name],
        their_keys: BTreeMap<Name, PublicKey>,
        reason: &str,
    ) -> Result<BTreeMap<Name, Token>, Error> {
        // No rotation comes between the signature and its event.
        let _turn = keys.lock(self.name()).await?;
        let authority = self.authority().await?;
        keys.ensure_holds(self.name(), &authority.origin)?;
        let key = keys.key(self.name(), &authority.verifier_key)?;
        let names = if principals.is_empty() {
            authority.controls.admins().collect()
        } else {
            Vec::from_iter(principals)
        };
        let minted: BTreeMap<Name, _> =
            names.into_iter().map(|name| (name.clone(), token::mint(self.name()))).collect();
        let credentials = minted.iter().map(|(name, minted)| (minted.id, name.clone())).collect();
        let signature = key.signature(&audit::recovery_text(&authority.origin, &credentials, &their_keys));
        let command = AdminCommand::Recover { credentials, keys: their_keys, signature };
        let mut prepared = Prepared::by_operator(command, Some(reason))?;
        prepared.tokens = minted.values().map(|minted| (minted.id, minted.hash)).collect();
        self.commit_one(prepared).await?;
        Ok(minted.into_iter().map(|(name, minted)| (name, minted.token)).collect())
    }
}

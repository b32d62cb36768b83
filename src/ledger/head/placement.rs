//! Stops claims while the data folder is not where it belongs.

#[cfg(feature = "embedded")]
use crate::domain::Refusal;
use crate::ledger::{Error, Ledger};
use crate::store::StoreError;

impl Ledger {
    /// Fails if the data folder has been renamed, replaced or deleted since this process began to use it.
    pub(crate) fn ensure_folder_is_there(&self) -> Result<(), StoreError> {
        #[cfg(feature = "embedded")]
        if self.store().cluster().as_ref().is_some_and(|cluster| cluster.is_gone()) {
            return Err(StoreError::FolderGone);
        }
        match self.context().heads.get() {
            Some(keys) if keys.is_gone() => Err(StoreError::FolderGone),
            _ => Ok(()),
        }
    }

    /// The same, and also fails on an embedded database that may be a copy.
    pub(crate) fn ensure_may_release(&self) -> Result<(), Error> {
        self.ensure_folder_is_there()?;
        #[cfg(feature = "embedded")]
        if self.store().cluster().as_ref().is_some_and(|cluster| cluster.was_moved()) {
            return Err(Refusal::Moved.into());
        }
        Ok(())
    }
}

//! What failed, for admins and auditors.

use crate::domain::Refusal;
use crate::ledger::commands::split::ensure_name_if_any;
use crate::ledger::{Error, Session};
use crate::store::outbox::{self, Remedy, Undelivered};

impl Session {
    pub(crate) async fn undelivered(&self, target: Option<&str>) -> Result<Undelivered, Error> {
        self.oversight().await?;
        ensure_name_if_any("target", target)?;
        Ok(outbox::failing(self.ledger.sql(), target).await?)
    }

    /// Returns how many deliveries it applied to.
    pub(crate) async fn remedy_undelivered(
        &self,
        target: Option<&str>,
        remedy: Remedy,
    ) -> Result<u64, Error> {
        if !self.authority().await?.is_admin(self.name()) {
            return Err(Refusal::forbidden("only an admin may retry or discard notifications").into());
        }
        ensure_name_if_any("target", target)?;
        let count = outbox::remedy(self.ledger.sql(), target, remedy).await?;
        tracing::info!(ledger = self.ledger.name(), admin = %self.name(), ?remedy, ?target, count, "failed notifications");
        Ok(count)
    }
}

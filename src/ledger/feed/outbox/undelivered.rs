//! What failed, for admins and auditors.

use serde::{Deserialize, Serialize};

use crate::domain::{Position, Refusal, Timestamp};
use crate::ledger::commands::split::ensure_name_if_any;
use crate::ledger::{Error, Session};
use crate::store::outbox;
use crate::store::outbox::{Failing, Remedy};

/// The mail and webhooks whose last try failed.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Undelivered {
    /// The oldest thousand.
    pub items: Vec<FailedDelivery>,
    /// How many there are in all.
    pub total: u64,
}

/// A message, or a webhook's event with those that wait behind it.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct FailedDelivery {
    /// `mail`, or `webhook:NAME`.
    pub target: String,
    /// A stream; or, for mail, `run:NAME` or `agent:NAME`.
    pub about: String,
    /// The principal that a message is for.
    pub recipient: Option<String>,
    /// The position of its first event.
    pub position: Position,
    /// How many events it holds.
    pub events: u64,
    /// How often it has failed since it was queued, or since an admin asked for a retry.
    pub failures: u64,
    /// Why it failed the last time.
    pub error: String,
    /// When it is tried again. Never, once it is given up.
    pub next_try_at: Option<Timestamp>,
}

impl From<Failing> for FailedDelivery {
    fn from(Failing { target, lane, first, waiting, failures, error, due_at }: Failing) -> Self {
        let (about, recipient) = (lane.about, Some(lane.recipient).filter(|name| !name.is_empty()));
        Self {
            target,
            about,
            recipient,
            position: first,
            events: waiting,
            failures,
            error,
            next_try_at: due_at,
        }
    }
}

impl Session {
    pub(crate) async fn undelivered(&self, target: Option<&str>) -> Result<Undelivered, Error> {
        self.oversight().await?;
        ensure_name_if_any("target", target)?;
        let (failing, total) = outbox::failing(self.ledger.store(), self.ledger.context().id, target).await?;
        Ok(Undelivered { items: failing.into_iter().map(FailedDelivery::from).collect(), total })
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
        let count = outbox::remedy(self.ledger.store(), self.ledger.context().id, target, remedy).await?;
        tracing::info!(ledger = self.ledger.name(), admin = %self.name(), ?remedy, ?target, count, "failed notifications");
        Ok(count)
    }
}

//! The task that commits a ledger's commands: whatever is queued goes into one transaction.
//!
//! It first guesses that the log still ends where it left it, which takes one statement. When another
//! process has written since, or anything goes wrong, it locks the head, catches up and decides again.

pub mod batch;
pub mod cache;
mod locked;
mod optimistic;
mod pipeline;
pub mod queue;

use std::{sync::Arc, time::Duration};

use cache::Cache;
use queue::{Queue, Receiver};

use super::{handle::Context, head::anchor::Anchor};
use crate::store::StoreError;

/// How long a writer waits for someone else's transaction to let go of the ledger.
pub const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
/// How long one try at a batch may take, so that a silent database cannot hold callers for ever.
const ATTEMPT_PATIENCE: Duration = Duration::from_secs(30);

pub fn start(context: Arc<Context>) -> Queue {
    let (queue, intake) = queue::open();
    tokio::spawn(Writer { context, intake, cache: None, anchor: None, is_contended: false }.run());
    queue
}

struct Writer {
    context: Arc<Context>,
    intake: Receiver,
    cache: Option<Cache>,
    anchor: Option<Arc<Anchor>>,
    /// Someone else wrote just before our last batch, or that failed, so the next one locks first.
    is_contended: bool,
}

impl Writer {
    async fn run(mut self) {
        while let Some(parcel) = self.intake.next().await {
            for unanswered in self.guess(parcel).await {
                self.settle(unanswered).await;
            }
        }
    }
}

async fn patiently<T>(work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    let silence = |_| StoreError::Unreachable("it did not answer in time".into());
    tokio::time::timeout(ATTEMPT_PATIENCE, work).await.map_err(silence).flatten()
}

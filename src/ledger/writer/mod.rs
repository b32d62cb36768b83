//! The task that commits a ledger's commands. Whatever is queued becomes one batch, and one transaction.
//!
//! A batch takes three steps: [`load`] reads what it needs, [`decide`] turns its commands into events and cannot
//! await, and one SQL function commits them. The writer tries [`optimistic`] concurrency first, in a [`pipeline`]
//! when there are many callers. If another process has written since, or anything fails, it takes the [`locked`] way.
//!
//! # Invariants
//!
//! 1. **The guard decides.** A batch commits only if the head is still the one that it was decided against. So the
//!    cache may be out of date, or of a log that was since restored, and nothing wrong is written.
//! 2. **No answer comes before its commit.** That goes for a batch with no events too, which confirms the head.
//! 3. **A batch commits at most once.** An attempt whose answer was lost stays in [`Batch::in_doubt`]. The next one
//!    locks the head and looks for it in the log. If it is not there, the next commit moves the head, which shuts the
//!    earlier attempt out for good. A batch with attempts in doubt takes no new calls and is never split.
//! 4. **Only committed state enters the cache.** A pipelined batch is decided on top of the one in flight, and its
//!    guard names that one's head, so it fails if that one does.
//! 5. **The log extends all that the writer has seen**, when heads are saved. A claim is answered only once a saved
//!    head covers it: see [`Anchor`].
//! 6. **Work under the lock is bounded**, however many events the writer has missed. Each statement has a time-out,
//!    and PostgreSQL takes the lock back from a writer that falls silent.
//! 7. **One command does not fail its neighbours.** A refusal is an outcome. After an error that one command may
//!    have caused, each call of the batch is tried alone.

mod answers;
mod cache;
mod decide;
mod load;
mod locked;
mod optimistic;
mod pipeline;
mod queue;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use cache::LedgerCache;
pub use decide::{Applied, Outcomes};
use futures_util::FutureExt;
pub use load::rehearse;
pub use locked::commit_in_application;
use queue::{Batch, Receiver};
pub use queue::{COMMAND_TIMEOUT, Queue};

use super::handle::Context;
use super::head::anchor::Anchor;

pub fn start(context: Arc<Context>) -> Queue {
    let (queue, receiver) = queue::open();
    tokio::spawn(Writer { context, receiver, cache: None, anchor: None, locks_first: false }.run());
    queue
}

struct Writer {
    context: Arc<Context>,
    receiver: Receiver,
    cache: Option<LedgerCache>,
    anchor: Option<Arc<Anchor>>,
    /// Another process wrote just before our last batch, or that batch failed.
    locks_first: bool,
}

impl Writer {
    async fn run(mut self) {
        while let Some(batch) = self.receiver.next().await {
            // The callers of a batch that panics hear `unavailable`. Only the cache can be left half changed.
            if AssertUnwindSafe(self.write(batch)).catch_unwind().await.is_err() {
                self.cache = None;
                self.context.metrics.counts.lock().failed_batches += 1;
                tracing::error!(ledger = self.context.name, "the writer panicked, and starts again");
            }
        }
    }

    async fn write(&mut self, batch: Batch) {
        for unanswered in self.write_optimistically(batch).await {
            self.write_locked(unanswered).await;
        }
    }

    /// Call it once the batch's last attempt is committed.
    fn committed(&mut self, batch: Batch) {
        self.receiver.count_callers(batch.callers());
        let decided = batch.answer(self.anchor.as_ref(), &self.context);
        if let Some(cache) = &mut self.cache {
            cache.apply(&decided);
        }
    }

    /// Whether heads are to be saved, and the saved one has not been read yet.
    fn lacks_its_anchor(&self) -> bool {
        self.anchor.is_none() && self.context.heads.get().is_some()
    }
}

//! A writer's queue, and how it is cut into batches. There is no timer: under load, calls queue up during a commit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use super::decide::{Decided, Outcomes};
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::handle::Context;
use crate::ledger::head::anchor::Anchor;
use crate::store::{StoreError, within};

/// How long a caller waits for an answer. A call that is still queued by then is dropped.
pub const COMMAND_TIMEOUT: Duration = Duration::from_secs(45);
const MAX_QUEUED_CALLS: usize = 8192;
/// A command counts as the size of its text, plus 1 KiB.
const MAX_QUEUED_KIB: usize = 256 << 10;
/// A batch stops taking calls at either of these.
const BATCH_COMMANDS: usize = 1000;
const BATCH_BYTES: usize = 8 << 20;
/// With fewer callers than this, a second commit costs more than deciding ahead saves.
const MIN_CALLERS_TO_PIPELINE: usize = 12;

pub fn open() -> (Queue, Receiver) {
    let (calls, queue) = mpsc::channel(MAX_QUEUED_CALLS);
    let room = Arc::new(Semaphore::new(MAX_QUEUED_KIB));
    (Queue { calls, room }, Receiver { queue, gathered: None, concurrency: 0 })
}

/// The callers' end. The writer stops when this is dropped.
pub struct Queue {
    calls: mpsc::Sender<Call>,
    room: Arc<Semaphore>,
}

struct Call {
    commands: Vec<Prepared>,
    queued_at: Instant,
    /// Its share of the memory for calls that have no answer yet.
    _room: OwnedSemaphorePermit,
    reply: oneshot::Sender<Result<Reply, StoreError>>,
}

struct Reply {
    outcomes: Outcomes,
    /// Where heads are saved, and a size of the log that covers the outcomes.
    anchor: Option<(Arc<Anchor>, u64)>,
    /// Sent back so that the caller's task frees them, and not the writer.
    _commands: Vec<Prepared>,
}

impl Queue {
    /// Once queued, the commands are carried through even if the caller stops waiting. A full queue refuses at once.
    pub async fn commit(&self, commands: Vec<Prepared>, context: &Context) -> Result<Outcomes, StoreError> {
        let has_claim = commands.iter().any(Prepared::is_claim);
        let stopped = || StoreError::Unreachable("the ledger's writer stopped before it could answer".into());
        let (reply, answer) = oneshot::channel();
        // A call that is larger than the queue may have it to itself.
        let kib =
            commands.iter().map(|command| 1 + command.weight() / 1024).sum::<usize>().min(MAX_QUEUED_KIB);
        let room = self.room.clone().try_acquire_many_owned(kib as u32).map_err(|_| StoreError::Busy)?;
        let call = Call { commands, queued_at: Instant::now(), _room: room, reply };
        self.calls.try_send(call).map_err(|error| match error {
            TrySendError::Full(_) => StoreError::Busy,
            TrySendError::Closed(_) => stopped(),
        })?;
        let Reply { outcomes, anchor, .. } =
            within(COMMAND_TIMEOUT, answer).await?.map_err(|_| stopped())??;
        // In the caller's task, so that the writer does not wait for the disk. Callers take turns at a file that
        // is stuck, so the time-out on its lock alone would not bound the wait.
        if let Some((anchor, size)) = anchor.filter(|_| has_claim) {
            within(COMMAND_TIMEOUT, anchor.save(size, context)).await??;
        }
        Ok(outcomes)
    }
}

/// The calls that go into one transaction.
pub struct Batch {
    calls: Vec<Call>,
    commands: usize,
    bytes: usize,
    started: Instant,
    may_grow: bool,
    /// Each attempt that was sent to the database and may have been committed. At most one of them can be.
    pub in_doubt: Vec<Attempt>,
}

pub struct Attempt {
    pub decided: Arc<Decided>,
    outcomes: Vec<Outcomes>,
}

impl Batch {
    fn of(call: Call) -> Self {
        let (calls, in_doubt) = (Vec::new(), Vec::new());
        let mut batch =
            Self { calls, commands: 0, bytes: 0, started: Instant::now(), may_grow: true, in_doubt };
        batch.add(call);
        batch
    }

    fn add(&mut self, call: Call) {
        self.commands += call.commands.len();
        self.bytes += call.commands.iter().map(Prepared::weight).sum::<usize>();
        self.calls.push(call);
    }

    fn is_full(&self) -> bool {
        self.commands >= BATCH_COMMANDS || self.bytes >= BATCH_BYTES
    }

    pub fn callers(&self) -> usize {
        self.calls.len()
    }

    /// By call.
    pub fn commands(&self) -> Vec<&[Prepared]> {
        self.calls.iter().map(|call| &call.commands[..]).collect()
    }

    /// A batch for each call.
    pub fn split(self) -> impl Iterator<Item = Self> {
        self.calls.into_iter().map(|call| Self { may_grow: false, ..Self::of(call) })
    }

    /// Call it before an attempt is sent.
    pub fn attempt(&mut self, (decided, outcomes): (Decided, Vec<Outcomes>)) -> Arc<Decided> {
        let decided = Arc::new(decided);
        self.in_doubt.push(Attempt { decided: decided.clone(), outcomes });
        decided
    }

    /// Answers from its last attempt, which is committed, and returns that.
    pub fn answer(mut self, anchor: Option<&Arc<Anchor>>, context: &Context) -> Arc<Decided> {
        let Attempt { decided, outcomes } = self.in_doubt.pop().expect("an attempt was committed");
        let anchor = anchor.map(|anchor| {
            anchor.advance(&decided.commit.guard.head.tree, &decided.commit.head.tree);
            (anchor.clone(), anchor.latest().size())
        });
        context.metrics.count_batch(&self.commands(), &outcomes, self.started.elapsed());
        context.watchers.nudge_if_watched();
        for (call, outcomes) in self.calls.into_iter().zip(outcomes) {
            let _ = call.reply.send(Ok(Reply { outcomes, anchor: anchor.clone(), _commands: call.commands }));
        }
        decided
    }

    pub fn fail(self, error: &StoreError, context: &Context) {
        context.metrics.counts.lock().failed_batches += 1;
        for call in self.calls {
            let _ = call.reply.send(Err(error.clone()));
        }
    }
}

/// The writer's end.
pub struct Receiver {
    queue: mpsc::Receiver<Call>,
    /// The next batch, so far.
    gathered: Option<Batch>,
    /// How many callers there were when the last batch was answered.
    concurrency: usize,
}

impl Receiver {
    /// Waits for a call, and takes what came with it.
    pub async fn next(&mut self) -> Option<Batch> {
        while self.gathered.is_none() {
            let call = self.queue.recv().await?;
            gather(&mut self.gathered, call);
        }
        self.waiting()
    }

    /// The next batch, of the calls that are there now.
    pub fn waiting(&mut self) -> Option<Batch> {
        while !self.has_enough()
            && let Ok(call) = self.queue.try_recv()
        {
            gather(&mut self.gathered, call);
        }
        self.gathered.take()
    }

    /// Whether another batch is likely to be ready before this one is committed.
    pub fn has_more_after(&self, batch: &Batch) -> bool {
        self.concurrency >= MIN_CALLERS_TO_PIPELINE || batch.is_full()
    }

    /// Waits until the next batch is worth deciding ahead. Cancelling loses no call.
    pub async fn fill(&mut self) -> Option<()> {
        while !self.has_enough() {
            let call = self.queue.recv().await?;
            gather(&mut self.gathered, call);
        }
        Some(())
    }

    /// Adds the calls that have come during the wait for the lock.
    pub fn top_up(&mut self, batch: &mut Batch) {
        while batch.may_grow
            && batch.in_doubt.is_empty()
            && !batch.is_full()
            && self.gathered.is_none()
            && let Ok(call) = self.queue.try_recv()
        {
            if !call.has_timed_out() {
                batch.add(call);
            }
        }
    }

    /// Call it just before answering, with how many callers are in the writer's hands.
    pub fn count_callers(&mut self, taken: usize) {
        self.concurrency = taken + self.gathered.as_ref().map_or(0, Batch::callers) + self.queue.len();
    }

    /// Many callers go in two batches, so that this process decides one while PostgreSQL writes the other.
    fn has_enough(&self) -> bool {
        let is_half = |batch: &Batch| {
            self.concurrency >= MIN_CALLERS_TO_PIPELINE && batch.callers() >= self.concurrency / 2
        };
        self.gathered.as_ref().is_some_and(|batch| batch.is_full() || is_half(batch))
    }
}

impl Call {
    fn has_timed_out(&self) -> bool {
        self.queued_at.elapsed() > COMMAND_TIMEOUT
    }
}

fn gather(gathered: &mut Option<Batch>, call: Call) {
    match gathered {
        _ if call.has_timed_out() => {}
        Some(batch) => batch.add(call),
        None => *gathered = Some(Batch::of(call)),
    }
}

//! A writer's queue, and how it is cut into parcels. There is no timer: under load, calls queue up during a commit.

use std::{sync::Arc, time::Instant};

use tokio::sync::{
    OwnedSemaphorePermit, Semaphore,
    mpsc::{self, error::TrySendError},
    oneshot,
};

use super::batch::{Decided, Outcomes};
use crate::{
    ledger::{commands::prepare::Prepared, handle::Context, head::anchor::Anchor},
    store::StoreError,
};

const MAX_QUEUED_CALLS: usize = 8192;
/// A command counts as its text, and one more for the rest of it.
const MAX_QUEUED_KIB: usize = 256 << 10;
/// A parcel stops taking calls at either of these.
const PARCEL_ORDERS: usize = 1000;
const PARCEL_BYTES: usize = 8 << 20;
/// With fewer callers than this, a second commit costs more than deciding ahead saves.
const CROWD_WORTH_SPLITTING: usize = 12;

pub fn open() -> (Queue, Receiver) {
    let (calls, queue) = mpsc::channel(MAX_QUEUED_CALLS);
    let room = Arc::new(Semaphore::new(MAX_QUEUED_KIB));
    (Queue { calls, room }, Receiver { queue, gathered: None, crowd: 0 })
}

/// The callers' end. The writer stops when this is dropped.
pub struct Queue {
    calls: mpsc::Sender<Call>,
    room: Arc<Semaphore>,
}

struct Call {
    orders: Vec<Prepared>,
    /// Its share of the memory for calls that have no answer yet.
    _room: OwnedSemaphorePermit,
    reply: oneshot::Sender<Result<Reply, StoreError>>,
}

struct Reply {
    answers: Outcomes,
    /// Where heads are saved, and a size of the log that covers the answers.
    anchor: Option<(Arc<Anchor>, u64)>,
    /// They go back to be freed, which the writer has no time for.
    _orders: Vec<Prepared>,
}

impl Queue {
    /// Once queued, the orders are carried through even if the caller stops waiting. A full queue refuses at once.
    pub async fn commit(&self, orders: Vec<Prepared>, context: &Context) -> Result<Outcomes, StoreError> {
        let has_claim = orders.iter().any(Prepared::is_claim);
        let stopped = || StoreError::Unreachable("the ledger's writer has stopped".into());
        let (reply, answers) = oneshot::channel();
        // A call that is larger than the queue may have it to itself.
        let kib = orders.iter().map(|order| 1 + order.weight() / 1024).sum::<usize>().min(MAX_QUEUED_KIB);
        let room = self.room.clone().try_acquire_many_owned(kib as u32).map_err(|_| StoreError::Busy)?;
        self.calls.try_send(Call { orders, _room: room, reply }).map_err(|error| match error {
            TrySendError::Full(_) => StoreError::Busy,
            TrySendError::Closed(_) => stopped(),
        })?;
        let Reply { answers, anchor, .. } = answers.await.map_err(|_| stopped())??;
        // In the caller's task, so that the writer does not wait for the disk.
        if let Some((anchor, size)) = anchor.filter(|_| has_claim) {
            anchor.save(size, context).await?;
        }
        Ok(answers)
    }
}

/// The calls that go into one transaction.
pub struct Batch {
    calls: Vec<Call>,
    orders: usize,
    bytes: usize,
    started: Instant,
    /// Each try that was sent to the database and may have been committed. At most one of them can be.
    pub sent: Vec<(Arc<Decided>, Vec<Outcomes>)>,
}

impl Batch {
    fn of(call: Call) -> Self {
        let mut parcel =
            Self { calls: Vec::new(), orders: 0, bytes: 0, started: Instant::now(), sent: Vec::new() };
        parcel.add(call);
        parcel
    }

    fn add(&mut self, call: Call) {
        self.orders += call.orders.len();
        self.bytes += call.orders.iter().map(Prepared::weight).sum::<usize>();
        self.calls.push(call);
    }

    fn is_full(&self) -> bool {
        self.orders >= PARCEL_ORDERS || self.bytes >= PARCEL_BYTES
    }

    pub fn callers(&self) -> usize {
        self.calls.len()
    }

    pub fn orders(&self) -> Vec<&[Prepared]> {
        self.calls.iter().map(|call| &call.orders[..]).collect()
    }

    /// A parcel for each call.
    pub fn split(self) -> impl Iterator<Item = Self> {
        self.calls.into_iter().map(Self::of)
    }

    /// The last try is committed, and the anchor has reached it.
    pub fn answer(mut self, anchor: Option<&Arc<Anchor>>, context: &Context) {
        let answers = self.sent.pop().map(|(_, answers)| answers).unwrap_or_default();
        context.metrics.count_batch(&self.orders(), &answers, self.started.elapsed());
        context.watchers.nudge_if_watched();
        let anchor = anchor.map(|anchor| (anchor.clone(), anchor.latest().size()));
        for (call, answers) in self.calls.into_iter().zip(answers) {
            let _ = call.reply.send(Ok(Reply { answers, anchor: anchor.clone(), _orders: call.orders }));
        }
    }

    pub fn fail(self, error: &StoreError, context: &Context) {
        context.metrics.counts().failed_batches += 1;
        self.calls.into_iter().for_each(|call| drop(call.reply.send(Err(error.clone()))));
    }
}

/// The writer's end.
pub struct Receiver {
    queue: mpsc::Receiver<Call>,
    /// The next parcel, so far.
    gathered: Option<Batch>,
    /// How many callers there were when the last parcel was answered.
    crowd: usize,
}

impl Receiver {
    /// Waits for a call, and takes what came with it.
    pub async fn next(&mut self) -> Option<Batch> {
        if self.gathered.is_none() {
            self.gathered = Some(Batch::of(self.queue.recv().await?));
        }
        self.waiting()
    }

    /// The next parcel, of the calls that are there now.
    pub fn waiting(&mut self) -> Option<Batch> {
        while !self.has_enough()
            && let Ok(call) = self.queue.try_recv()
        {
            self.gather(call);
        }
        self.gathered.take()
    }

    /// Whether another parcel is likely to be ready before this one is committed.
    pub fn has_more_after(&self, parcel: &Batch) -> bool {
        self.crowd >= CROWD_WORTH_SPLITTING || parcel.is_full()
    }

    /// Waits until the next parcel is worth deciding ahead. Cancelling loses no call.
    pub async fn fill(&mut self) -> Option<()> {
        while !self.has_enough() {
            let call = self.queue.recv().await?;
            self.gather(call);
        }
        Some(())
    }

    /// Adds the calls that have come since the parcel was taken.
    pub fn top_up(&mut self, parcel: &mut Batch) {
        while !parcel.is_full()
            && self.gathered.is_none()
            && let Ok(call) = self.queue.try_recv()
        {
            parcel.add(call);
        }
    }

    /// Call it just before answering, with how many callers are in the writer's hands.
    pub fn count_callers(&mut self, taken: usize) {
        self.crowd = taken + self.gathered.as_ref().map_or(0, Batch::callers) + self.queue.len();
    }

    fn gather(&mut self, call: Call) {
        match &mut self.gathered {
            Some(parcel) => parcel.add(call),
            None => self.gathered = Some(Batch::of(call)),
        }
    }

    /// A crowd goes in two halves, so that this process works on one while PostgreSQL writes the other.
    fn has_enough(&self) -> bool {
        let is_half =
            |parcel: &Batch| self.crowd >= CROWD_WORTH_SPLITTING && parcel.callers() >= self.crowd / 2;
        self.gathered.as_ref().is_some_and(|parcel| parcel.is_full() || is_half(parcel))
    }
}

//! Sorts a writer's queue into batches. There is no timer: under load, calls queue up during a commit.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, mpsc, oneshot};

use super::{anchor::Anchor, batch::Answers, order::Order};
use crate::store::StoreError;

/// A batch stops taking calls at either of these.
const BATCH_ORDERS: usize = 1000;
const BATCH_BYTES: usize = 8 << 20;
/// With fewer callers than this, a second commit costs more than deciding ahead saves.
const CROWD_WORTH_SPLITTING: usize = 12;

pub struct Call {
    pub orders: Vec<Order>,
    /// Its share of the memory for calls that have no answer yet.
    pub _room: OwnedSemaphorePermit,
    pub reply: oneshot::Sender<Result<Reply, StoreError>>,
}

pub struct Reply {
    pub answers: Answers,
    /// Where heads are saved, and a size of the log that covers the answers.
    pub anchor: Option<(Arc<Anchor>, u64)>,
}

pub struct Intake {
    queue: mpsc::Receiver<Call>,
    /// The next batch, so far.
    gathered: Vec<Call>,
    orders: usize,
    bytes: usize,
    /// How many callers there were when the last batch was answered.
    crowd: usize,
}

impl Intake {
    pub fn new(queue: mpsc::Receiver<Call>) -> Self {
        Self { queue, gathered: Vec::new(), orders: 0, bytes: 0, crowd: 0 }
    }

    /// The next batch: what was gathered ahead and, unless that is decided, as much of the queue as fits.
    pub async fn take(&mut self, is_decided: bool) -> Option<Vec<Call>> {
        if self.gathered.is_empty() {
            let first = self.queue.recv().await?;
            self.add(first);
        }
        while !is_decided
            && !self.is_full()
            && let Ok(call) = self.queue.try_recv()
        {
            self.add(call);
        }
        (self.orders, self.bytes) = (0, 0);
        Some(std::mem::take(&mut self.gathered))
    }

    /// Waits until the next batch is full. Cancelling loses no call.
    pub async fn fill(&mut self) -> Option<Vec<&[Order]>> {
        while self.gathered.is_empty() || !self.is_full() {
            let call = self.queue.recv().await?;
            self.add(call);
        }
        Some(orders_of(&self.gathered))
    }

    /// Call it before answering a batch of this many calls.
    pub fn count_callers(&mut self, answered: usize) {
        self.crowd = answered + self.gathered.len() + self.queue.len();
    }

    fn add(&mut self, call: Call) {
        self.orders += call.orders.len();
        self.bytes += call.orders.iter().map(Order::weight).sum::<usize>();
        self.gathered.push(call);
    }

    /// A crowd goes in two halves, so that this process works on one while PostgreSQL writes the other.
    fn is_full(&self) -> bool {
        let has_half = self.crowd >= CROWD_WORTH_SPLITTING && self.gathered.len() >= self.crowd / 2;
        has_half || self.orders >= BATCH_ORDERS || self.bytes >= BATCH_BYTES
    }
}

pub fn orders_of(calls: &[Call]) -> Vec<&[Order]> {
    calls.iter().map(|call| &call.orders[..]).collect()
}

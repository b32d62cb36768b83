//! The task that commits a ledger's commands: whatever is queued goes into one transaction.
//!
//! It first guesses that the log still ends where it left it, which takes one statement. When another
//! process has written since, it locks the head, catches up and decides again. While a guess is being
//! written, it decides the next batch on top of it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::{
    Semaphore,
    mpsc::{self, error::TrySendError},
    oneshot,
};

use super::{
    anchor::Anchor,
    batch::{Answers, Base, Batch},
    cache::Cache,
    handle::Context,
    intake::{Call, Intake, Reply, orders_of},
    order::Order,
};
use crate::store::{
    Connection, StoreError,
    log::{self, Head},
};

const MAX_QUEUED_CALLS: usize = 8192;
/// A command counts as its text, and one more for the rest of it.
const MAX_QUEUED_KIB: usize = 256 << 10;
/// How long a writer waits for someone else's transaction to let go of the ledger.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(10);
/// How long one try at a batch may take, so that a silent database cannot hold callers for ever.
const ATTEMPT_PATIENCE: Duration = Duration::from_secs(30);

/// The way into a writer, which ends when this is dropped.
pub struct Queue {
    calls: mpsc::Sender<Call>,
    room: Arc<Semaphore>,
}

impl Queue {
    pub fn start(context: Arc<Context>) -> Self {
        let (sender, receiver) = mpsc::channel(MAX_QUEUED_CALLS);
        let intake = Intake::new(receiver);
        tokio::spawn(
            Writer {
                context,
                intake,
                cache: None,
                anchor: None,
                is_contended: false,
                unconfirmed: None,
                ahead: None,
            }
            .run(),
        );
        Self { calls: sender, room: Arc::new(Semaphore::new(MAX_QUEUED_KIB)) }
    }

    /// Once queued, the orders are carried through even if the caller stops waiting. A full queue refuses at once.
    pub async fn commit(&self, orders: Vec<Order>, context: &Context) -> Result<Answers, StoreError> {
        let has_claim = orders.iter().any(Order::is_claim);
        let stopped = || StoreError::Unreachable("the ledger's writer has stopped".into());
        let (reply, answers) = oneshot::channel();
        // A call that is larger than the queue may have it to itself.
        let kib = orders.iter().map(|order| 1 + order.weight() / 1024).sum::<usize>().min(MAX_QUEUED_KIB);
        let room = self.room.clone().try_acquire_many_owned(kib as u32).map_err(|_| StoreError::Busy)?;
        self.calls.try_send(Call { orders, _room: room, reply }).map_err(|error| match error {
            TrySendError::Full(_) => StoreError::Busy,
            TrySendError::Closed(_) => stopped(),
        })?;
        let Reply { answers, anchor } = answers.await.map_err(|_| stopped())??;
        // In the caller's task, so that the writer does not wait for the disk.
        if let Some((anchor, size)) = anchor.filter(|_| has_claim) {
            anchor.save(size, context).await?;
        }
        Ok(answers)
    }
}

struct Writer {
    context: Arc<Context>,
    intake: Intake,
    cache: Option<Cache>,
    anchor: Option<Arc<Anchor>>,
    /// Someone else wrote just before our last batch, or that failed, so the next one locks first.
    is_contended: bool,
    /// The batch that was sent, until we hear that it is committed.
    unconfirmed: Option<Batch>,
    /// The intake's next batch, if it was decided during the last commit.
    ahead: Option<Batch>,
}

impl Writer {
    async fn run(mut self) {
        while let Some(calls) = self.intake.take(self.ahead.is_some()).await {
            let (orders, decided, started) = (orders_of(&calls), self.ahead.take(), Instant::now());
            let answers: Vec<Result<Answers, StoreError>> = match self.commit(&orders, decided).await {
                Ok(answers) => answers.into_iter().map(Ok).collect(),
                // One damaged stream must not fail the calls that do not touch it.
                Err(StoreError::Corrupt(_)) if orders.len() > 1 => self.commit_apart(&orders).await,
                Err(error) => {
                    self.report(&error).await;
                    orders.iter().map(|_| Err(error.clone())).collect()
                }
            };
            self.context.vitals.count_batch(&orders, &answers, started.elapsed());
            self.intake.count_callers(calls.len());
            self.context.watchers.nudge();
            let anchor = self.anchor.as_ref().map(|anchor| (anchor.clone(), anchor.latest().size()));
            for (call, answers) in calls.into_iter().zip(answers) {
                let _ = call.reply.send(answers.map(|answers| Reply { answers, anchor: anchor.clone() }));
            }
        }
    }

    async fn commit_apart(&mut self, calls: &[&[Order]]) -> Vec<Result<Answers, StoreError>> {
        let mut answers = Vec::new();
        for call in calls {
            answers.push(self.commit(&[call], None).await.map(|mut alone| alone.pop().unwrap_or_default()));
        }
        answers
    }

    async fn commit(
        &mut self,
        calls: &[&[Order]],
        decided: Option<Batch>,
    ) -> Result<Vec<Answers>, StoreError> {
        (self.unconfirmed, self.ahead) = (None, None);
        let mut connection = self.context.store.writer().await?;
        match self.attempt(&mut connection, calls, decided).await {
            // The connection broke, perhaps during the commit. The second try finds out which.
            Err(StoreError::Unreachable(_)) => {
                drop(connection);
                self.attempt(&mut self.context.store.writer().await?, calls, None).await
            }
            result => result,
        }
    }

    async fn attempt(
        &mut self,
        connection: &mut Connection,
        calls: &[&[Order]],
        decided: Option<Batch>,
    ) -> Result<Vec<Answers>, StoreError> {
        let attempt = async {
            if let (None, Some(keys)) = (&self.anchor, self.context.heads.get()) {
                self.anchor = Some(Anchor::open(keys, &self.context, &**connection).await?);
                self.is_contended = true;
            }
            match self.guess(connection, calls, decided).await? {
                Some(answers) => Ok(answers),
                None => self.lock(connection, calls).await,
            }
        };
        let silence = |_| StoreError::Unreachable("it did not answer in time".into());
        let result = tokio::time::timeout(ATTEMPT_PATIENCE, attempt).await.map_err(silence).flatten();
        if result.is_err() {
            connection.distrust();
            // The log may now end in events that no standby has. A guess that writes nothing would answer from
            // them, whereas the commit of a lock waits for the standbys.
            self.is_contended = true;
        }
        result
    }

    /// Decides against the cache, and lets the head confirm it. `None` means that nothing was written.
    async fn guess(
        &mut self,
        connection: &Connection,
        calls: &[&[Order]],
        decided: Option<Batch>,
    ) -> Result<Option<Vec<Answers>>, StoreError> {
        let Some(cache) = self.cache.as_mut().filter(|_| !self.is_contended) else { return Ok(None) };
        let batch = &*self.unconfirmed.insert(match decided {
            Some(batch) => batch,
            None => Batch::decide(&**connection, &self.context, Base::of(cache), calls).await?,
        });
        let mut ahead = None;
        let looking_ahead = async {
            ahead = decide_ahead(&mut self.intake, &self.context, cache, batch).await;
            std::future::pending().await
        };
        // Answers never wait for the next batch: if that is not decided by now, it is decided afresh.
        let is_confirmed = tokio::select! {
            biased;
            written = batch.append.try_write(&**connection) => written?,
            never = looking_ahead => never,
        };
        self.ahead = ahead.filter(|_| is_confirmed);
        Ok(is_confirmed.then(|| self.confirm()))
    }

    /// The batch that was sent is committed, on top of the cache.
    fn confirm(&mut self) -> Vec<Answers> {
        let Some((batch, cache)) = self.unconfirmed.take().zip(self.cache.as_mut()) else {
            return Vec::new();
        };
        self.anchor.iter().for_each(|anchor| anchor.advance(&cache.head.tree, &batch.append.head.tree));
        batch.into_answers(cache)
    }

    async fn lock(
        &mut self,
        connection: &mut Connection,
        calls: &[&[Order]],
    ) -> Result<Vec<Answers>, StoreError> {
        let ledger = self.context.id;
        connection.begin().await?;
        let head = log::lock_head(&**connection, ledger, LOCK_PATIENCE).await?;
        self.catch_up(connection, head).await?;
        // With the head locked, an earlier try has either committed or will find that the head has moved.
        if let Some(batch) = self.unconfirmed.take()
            && batch.append.is_in_the_log(&**connection).await?
        {
            connection.commit().await?;
            return Ok(batch.answers);
        }
        let cache = self.cache.as_ref().expect("catching up leaves a cache");
        let batch = self
            .unconfirmed
            .insert(Batch::decide(&**connection, &self.context, Base::of(cache), calls).await?);
        batch.append.write_locked(&**connection).await?;
        connection.commit().await?;
        Ok(self.confirm())
    }

    /// Brings the cache and the anchor up to the head, which is locked.
    async fn catch_up(&mut self, connection: &Connection, head: Head) -> Result<(), StoreError> {
        let (sql, ledger) = (&**connection, self.context.id);
        self.is_contended = self.cache.as_ref().is_some_and(|cache| cache.head.tree != head.tree);
        if let Some(cache) = self.cache.take() {
            let known = cache.head.tree.clone();
            self.cache = cache.follow(&head, sql, ledger).await?;
            self.anchor
                .iter()
                .filter(|_| self.cache.is_some())
                .for_each(|anchor| anchor.advance(&known, &head.tree));
        }
        if let Some(anchor) = &self.anchor
            && !anchor.reach(&head.tree, &self.context, sql).await?
        {
            // The second try starts from the saved head, which says whether anything that matters was lost.
            self.anchor = None;
            return Err(StoreError::Unreachable("its log is not the one that it had before".into()));
        }
        if self.cache.is_none() {
            self.cache = Some(Cache::at(head, sql, ledger).await?);
        }
        Ok(())
    }

    async fn report(&self, error: &StoreError) {
        let ledger = &self.context.name;
        if let StoreError::Held = error
            && let Ok(connection) = self.context.store.writer().await
            && let Ok(Some(holder)) = log::holder(&*connection, self.context.id).await
        {
            tracing::warn!(ledger, holder, "another transaction is holding the ledger");
        } else {
            tracing::warn!(ledger, %error, "a batch could not be committed");
        }
    }
}

/// Decides the next batch while `before` is being written. It holds only if that write goes through.
async fn decide_ahead(
    intake: &mut Intake,
    context: &Context,
    cache: &Cache,
    before: &Batch,
) -> Option<Batch> {
    // The connection's task must get its turn to send the write first.
    tokio::task::yield_now().await;
    let calls = before.can_be_followed().then_some(intake)?.fill().await?;
    let batch = Batch::decide(&*context.store, context, Base { cache, before: Some(before) }, &calls).await;
    batch.ok().filter(|batch| !batch.rests_on_a_total())
}

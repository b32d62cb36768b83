//! Optimistic commits for many callers. While one batch is being written, the next is decided on top of it and sent
//! behind it, so PostgreSQL never waits for us.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, MaybeDone, join, maybe_done, try_join};
use tokio::task::yield_now;
use tokio::time::timeout;

use super::Writer;
use super::decide::{Decided, Outcomes};
use super::load::{Base, InFlight, load_and_decide};
use super::queue::Batch;
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::handle::Context;
use crate::store::{Connection, StoreError, head};

/// After this, the readers' connections are taken to be busy.
const READER_TIMEOUT: Duration = Duration::from_millis(250);

struct Sent<'a> {
    decided: Arc<Decided>,
    /// Whether its guard held.
    written: Written<'a>,
}

type Written<'a> = MaybeDone<BoxFuture<'a, Result<bool, StoreError>>>;

async fn outcome_of(mut written: Written<'_>) -> Result<bool, StoreError> {
    (&mut written).await;
    let MaybeDone::Done(outcome) = written else { unreachable!("it was awaited") };
    outcome
}

impl Writer {
    /// Goes on for as long as calls keep coming and guards hold. It starts with one unanswered batch, and ends with
    /// up to two.
    pub(super) async fn pipeline(
        &mut self,
        connection: &mut Connection,
        unanswered: &mut Vec<Batch>,
    ) -> Result<(), StoreError> {
        // Each commit starts the next transaction. Between two, a pooler could give the connection away with half
        // of the next batch sent.
        connection.begin().await?;
        self.send_back_to_back(connection, unanswered).await?;
        connection.commit().await
    }

    async fn send_back_to_back(
        &mut self,
        sql: &Connection,
        unanswered: &mut Vec<Batch>,
    ) -> Result<(), StoreError> {
        let Self { context, receiver, cache: Some(cache), anchor, .. } = self else { return Ok(()) };
        let mut in_flight = Some(send(&mut unanswered[0], sql, context, Base::of(cache)).await?);
        while let Some(Sent { decided, mut written }) = in_flight {
            tokio::select! {
                biased;
                () = &mut written => {}
                // The connection's task must get its turn to send the write first.
                Some(()) = receiver.fill() => yield_now().await,
            }
            let goes_on = matches!(written, MaybeDone::Future(_) | MaybeDone::Done(Ok(true)))
                && !context.store.is_short_of_writers()
                && anchor.is_some() == context.heads.get().is_some();
            let mut next = goes_on.then(|| receiver.waiting()).flatten();
            let callers = unanswered[0].callers() + next.as_ref().map_or(0, Batch::callers);

            // The callers do not wait for the next batch to be decided. The cache does, since deciding reads it.
            let answering = async {
                let is_committed = outcome_of(written).await?;
                if is_committed {
                    receiver.count_callers(callers);
                    unanswered.remove(0).answer(anchor.as_ref(), context);
                }
                Ok::<_, StoreError>(is_committed)
            };
            let base = Base { cache, in_flight: Some(InFlight { decided: &decided, connection: sql }) };
            let sending = async { Some(send(next.as_mut()?, sql, context, base).await) };
            let (is_committed, sent) = join(answering, sending).await;

            unanswered.extend(next);
            if !is_committed? {
                unanswered[0].in_doubt.clear();
                if let Some(behind) = sent.transpose()?
                    && !outcome_of(behind.written).await?
                {
                    unanswered[1].in_doubt.clear();
                }
                return Ok(());
            }
            cache.apply(&decided);
            in_flight = sent.transpose()?;
        }
        Ok(())
    }
}

async fn send<'a>(
    batch: &mut Batch,
    sql: &'a Connection,
    context: &Context,
    base: Base<'_>,
) -> Result<Sent<'a>, StoreError> {
    let commands = batch.commands();
    let attempt = match timeout(READER_TIMEOUT, decide_on_a_reader(context, base, &commands)).await {
        Ok(Some(attempt)) => attempt,
        _ => load_and_decide(sql, context, base, &commands).await?,
    };
    let decided = batch.attempt(attempt);
    let held = decided.clone();
    let write = async move { Ok(try_join(held.commit.try_write(sql), sql.commit_and_chain()).await?.0) };
    let mut written = maybe_done(write.boxed());
    // The first poll queues both statements on the connection.
    (&mut written).now_or_never();
    Ok(Sent { decided, written })
}

/// Loads on a second connection, since a statement on the writer's own would wait for the batch in flight.
async fn decide_on_a_reader(
    context: &Context,
    base: Base<'_>,
    calls: &[&[Prepared]],
) -> Option<(Decided, Vec<Outcomes>)> {
    if base.in_flight.is_none() || context.store.is_short_of_readers() {
        return None;
    }
    let reader = context.store.reader().await.ok()?;
    // The guard vouches only for the writer's connection, and a failover can leave this one on an older copy.
    if head::read(context.id.on(&reader)).await.ok()?.tree.size() < base.cache.guard.head.tree.size() {
        return None;
    }
    load_and_decide(&reader, context, base, calls).await.ok()
}

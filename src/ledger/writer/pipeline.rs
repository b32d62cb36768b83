//! Guessing for a crowd. While one batch is being written, the next is decided on top of it and sent behind it,
//! so PostgreSQL never waits for us. If the first does not go through, neither does the second: its guard names
//! the first one's head.

use std::{sync::Arc, time::Duration};

use futures_util::{
    FutureExt,
    future::{BoxFuture, MaybeDone, join, maybe_done, try_join},
};
use tokio::{task::yield_now, time::timeout};

use super::{
    Writer,
    batch::{Base, Before, Decided, Outcomes},
    patiently,
    queue::Batch,
};
use crate::{
    ledger::{commands::prepare::Prepared, handle::Context},
    store::{Connection, StoreError, log},
};

/// After this, the readers' connections are taken to be busy.
const READER_PATIENCE: Duration = Duration::from_millis(250);

/// A batch that has been sent, and whether the head was where it guessed.
struct Flight<'a> {
    batch: Arc<Decided>,
    written: Written<'a>,
}

type Written<'a> = MaybeDone<BoxFuture<'a, Result<bool, StoreError>>>;

async fn outcome_of(mut written: Written<'_>) -> Result<bool, StoreError> {
    (&mut written).await;
    let MaybeDone::Done(outcome) = written else { unreachable!("it was awaited") };
    outcome
}

impl Writer {
    /// Goes on for as long as calls keep coming and guesses hold. `parcels` are those that have no answer yet.
    pub(super) async fn pipeline(
        &mut self,
        connection: &mut Connection,
        parcels: &mut Vec<Batch>,
    ) -> Result<(), StoreError> {
        // Each commit starts the next transaction. Between two, a pooler could give the connection away with half
        // of the next batch sent.
        patiently(connection.begin()).await?;
        self.fly(connection, parcels).await?;
        patiently(connection.commit()).await
    }

    async fn fly(&mut self, sql: &Connection, parcels: &mut Vec<Batch>) -> Result<(), StoreError> {
        let Self { context, intake, cache: Some(cache), anchor, .. } = self else { return Ok(()) };
        let mut flight = Some(send(&mut parcels[0], sql, context, Base::of(cache)).await?);
        while let Some(Flight { batch, mut written }) = flight {
            tokio::select! {
                biased;
                () = &mut written => {}
                // The connection's task must get its turn to send the write first.
                Some(()) = intake.fill() => yield_now().await,
            }
            let goes_on = matches!(written, MaybeDone::Future(_) | MaybeDone::Done(Ok(true)))
                && !context.store.is_short_of_writers()
                && anchor.is_some() == context.heads.get().is_some();
            let mut next = goes_on.then(|| intake.waiting()).flatten();
            let callers = parcels[0].callers() + next.as_ref().map_or(0, Batch::callers);

            let landing = async {
                if outcome_of(written).await? {
                    anchor
                        .iter()
                        .for_each(|anchor| anchor.advance(&cache.head.tree, &batch.append.head.tree));
                    intake.count_callers(callers);
                    parcels.remove(0).answer(anchor.as_ref(), context);
                }
                Ok::<_, StoreError>(parcels.is_empty())
            };
            let base = Base { cache, before: Some(Before { batch: &batch, connection: sql }) };
            let sending = async { Some(send(next.as_mut()?, sql, context, base).await) };
            let (has_landed, sent) = join(landing, sending).await;

            parcels.extend(next);
            if !has_landed? {
                parcels[0].sent.clear();
                if let Some(behind) = sent.transpose()?
                    && !outcome_of(behind.written).await?
                {
                    parcels[1].sent.clear();
                }
                return Ok(());
            }
            batch.commit_to(cache);
            flight = sent.transpose()?;
        }
        Ok(())
    }
}

async fn send<'a>(
    parcel: &mut Batch,
    sql: &'a Connection,
    context: &Context,
    base: Base<'_>,
) -> Result<Flight<'a>, StoreError> {
    let orders = parcel.orders();
    let (batch, answers) = match timeout(READER_PATIENCE, decide_aside(context, base, &orders)).await {
        Ok(Some(decided)) => decided,
        _ => patiently(Decided::decide(&**sql, context, base, &orders)).await?,
    };
    let batch = Arc::new(batch);
    parcel.sent.push((batch.clone(), answers));
    let held = batch.clone();
    let write = async move { Ok(try_join(held.append.try_write(&**sql), sql.commit_and_chain()).await?.0) };
    let mut written = maybe_done(patiently(write).boxed());
    // The first poll queues both statements on the connection.
    (&mut written).now_or_never();
    Ok(Flight { batch, written })
}

/// Looks things up on a second connection, since the writer's own would wait for the batch before.
async fn decide_aside(
    context: &Context,
    base: Base<'_>,
    orders: &[&[Prepared]],
) -> Option<(Decided, Vec<Outcomes>)> {
    base.before.filter(|_| !context.store.is_short_of_readers())?;
    let reader = context.store.reader().await.ok()?;
    // The guard vouches only for the writer's connection, and a failover can leave this one on an older copy.
    let size = log::head(&*reader, context.id).await.ok()?.tree.size();
    (size >= base.cache.head.tree.size()).then_some(())?;
    Decided::decide(&*reader, context, base, orders).await.ok()
}

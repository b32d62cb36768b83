//! The fast way: decide against the cache, and let the guard on the head confirm it.
//!
//! While one batch is being written, the next is decided on top of it and sent behind it, so PostgreSQL never
//! waits for us. If the first does not go through, neither does the second: its guard names the first one's head.

use std::sync::Arc;

use futures_util::{
    FutureExt,
    future::{BoxFuture, MaybeDone, join, maybe_done},
};
use tokio::task::yield_now;

use super::{Writer, patiently};
use crate::{
    ledger::{
        batch::{Base, Batch, Before},
        handle::Context,
        intake::Parcel,
    },
    store::{Connection, StoreError},
};

/// A batch that has been sent, and whether the head was where it guessed.
struct Flight<'a> {
    batch: Arc<Batch>,
    written: MaybeDone<BoxFuture<'a, Result<bool, StoreError>>>,
}

impl Writer {
    /// Goes on for as long as calls keep coming and guesses hold. Returns the parcels that it could not answer.
    pub(super) async fn guess(&mut self, first: Parcel) -> Vec<Parcel> {
        if self.is_contended || self.cache.is_none() || self.lacks_its_anchor() {
            return vec![first];
        }
        let Ok(mut connection) = self.context.store.writer().await else { return vec![first] };
        let (unanswered, outcome) = self.pipeline(&connection, first).await;
        if outcome.is_err() {
            connection.distrust();
        }
        self.is_contended = !unanswered.is_empty();
        unanswered
    }

    async fn pipeline(
        &mut self,
        sql: &Connection,
        mut parcel: Parcel,
    ) -> (Vec<Parcel>, Result<(), StoreError>) {
        let Self { context, intake, cache: Some(cache), anchor, .. } = self else {
            return (vec![parcel], Ok(()));
        };
        let mut flight = match send(&mut parcel, sql, context, Base::of(cache)).await {
            Ok(flight) => flight,
            Err(error) => return (vec![parcel], Err(error)),
        };
        loop {
            let Flight { batch, mut written } = flight;
            tokio::select! {
                biased;
                () = &mut written => {}
                // The connection's task must get its turn to send the write first.
                Some(()) = intake.fill() => yield_now().await,
            }
            // Other ledgers may be waiting for the connection.
            let goes_on = matches!(written, MaybeDone::Future(_) | MaybeDone::Done(Ok(true)))
                && !context.store.is_short_of_writers()
                && anchor.is_some() == context.heads.get().is_some();
            let mut next = goes_on.then(|| intake.waiting()).flatten();
            let callers = parcel.callers() + next.as_ref().map_or(0, Parcel::callers);

            let landing = async {
                (&mut written).await;
                let MaybeDone::Done(outcome) = written else { unreachable!("it was awaited") };
                if !matches!(outcome, Ok(true)) {
                    return Some((parcel, outcome.map(drop)));
                }
                anchor.iter().for_each(|anchor| anchor.advance(&cache.head.tree, &batch.append.head.tree));
                intake.count_callers(callers);
                parcel.answer(anchor.as_ref(), context);
                None
            };
            let base = Base { cache, before: Some(Before { batch: &batch, connection: sql }) };
            let sending = async { Some(send(next.as_mut()?, sql, context, base).await) };
            let (missed, sent) = join(landing, sending).await;

            if let Some((parcel, outcome)) = missed {
                let outcome = outcome.and(sent.transpose().map(drop));
                return ([parcel].into_iter().chain(next).collect(), outcome);
            }
            batch.commit_to(cache);
            match next.zip(sent) {
                Some((next, Ok(sent))) => (parcel, flight) = (next, sent),
                Some((next, Err(error))) => return (vec![next], Err(error)),
                None => return (Vec::new(), Ok(())),
            }
        }
    }
}

async fn send<'a>(
    parcel: &mut Parcel,
    sql: &'a Connection,
    context: &Context,
    base: Base<'_>,
) -> Result<Flight<'a>, StoreError> {
    let orders = parcel.orders();
    let (batch, answers) = match base.before {
        // A look-up on the same connection would wait for the write before it.
        Some(_) => patiently(Batch::decide(&*context.store, context, base, &orders)).await?,
        None => patiently(Batch::decide(&**sql, context, base, &orders)).await?,
    };
    let batch = Arc::new(batch);
    parcel.sent = Some((batch.clone(), answers));
    let held = batch.clone();
    let mut written = maybe_done(async move { patiently(held.append.try_write(&**sql)).await }.boxed());
    // The first poll queues the statement on the connection.
    (&mut written).now_or_never();
    Ok(Flight { batch, written })
}

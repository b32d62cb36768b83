//! Replays the log into a fresh projection, to check the stored one or to replace it.

use std::collections::HashMap;

use serde::Serialize;
use tokio::task::spawn_blocking;

use crate::{
    domain::{RequestId, Stream},
    ledger::{Error, Ledger, stored_request::StoredRequest, writer::LOCK_TIMEOUT},
    store::{
        Connection, StoreError, log,
        log::Entry,
        projection::Rows,
        replace::{Comparison, restore_projections},
    },
};

const PAGE_EVENTS: u64 = 4000;
const PAGE_REQUESTS: usize = 1000;
const MAX_DIFFERENCES_PER_TABLE: usize = 1000;

/// What a replay of the log came to.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rebuilt {
    /// How many events were replayed.
    pub events: u64,
    /// How many requests they made.
    pub requests: u64,
    /// Where the stored projection differs from the replay: up to a thousand places for each table. A
    /// rebuild leaves none.
    pub differences: Vec<Difference>,
}

/// Rows of the projection that are wrong, missing or extra.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The table that holds them.
    pub table: &'static str,
    /// The request that they are about, if they are about one.
    pub request_id: Option<RequestId>,
}

impl Ledger {
    /// Compares the projection with a replay of the log, both as of one moment. It changes nothing, and
    /// holds up no writer.
    pub async fn check_projection(&self) -> Result<Rebuilt, Error> {
        self.check_projection_telling(|_, _| {}).await
    }

    /// Makes the projection equal to a replay of the log, making its tables again if they were dropped.
    ///
    /// Writers go on during the replay. They wait only while the rows that differ are swapped for the right
    /// ones. Readers see the old projection until then, and so does everyone if the rebuild is interrupted.
    pub async fn rebuild_projection(&self) -> Result<Rebuilt, Error> {
        self.rebuild_projection_telling(|_, _| {}).await
    }

    /// `progress` hears how many events are replayed, of how many.
    pub(crate) async fn check_projection_telling(
        &self,
        progress: impl FnMut(u64, u64),
    ) -> Result<Rebuilt, Error> {
        let mut connection = self.store().reader().await?;
        connection.begin_snapshot().await?;
        let (comparison, mut outcome) = self.compare(&connection, progress).await?;
        let mismatches = comparison.mismatches(MAX_DIFFERENCES_PER_TABLE).await?.into_iter();
        outcome.differences =
            mismatches.map(|found| Difference { table: found.table, request_id: found.request }).collect();
        connection.commit().await?;
        Ok(outcome)
    }

    pub(crate) async fn rebuild_projection_telling(
        &self,
        progress: impl FnMut(u64, u64),
    ) -> Result<Rebuilt, Error> {
        let ledger = self.context().id;
        let mut connection = self.store().writer().await?;
        restore_projections(&mut connection).await?;
        connection.begin_holding().await?;
        let (comparison, outcome) = self.compare(&connection, progress).await?;

        let size = log::lock_head(&*connection, ledger, LOCK_TIMEOUT).await?.tree.size();
        for ids in comparison.outdated().await?.chunks(PAGE_REQUESTS) {
            let streams = Vec::from_iter(ids.iter().copied().map(Stream::Request));
            comparison.renew(&project(&log::streams(&*connection, ledger, &streams).await?)?.0).await?;
        }
        comparison.install(size).await?;
        connection.commit().await?;
        Ok(outcome)
    }

    /// Goes stream by stream, not by position, so that only a page or two of requests is in memory at a time.
    async fn compare<'a>(
        &self,
        connection: &'a Connection,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<(Comparison<'a>, Rebuilt), StoreError> {
        let ledger = self.context().id;
        let comparison = Comparison::start(connection, ledger).await?;
        let (size, mut outcome) = (comparison.size, Rebuilt::default());
        let page_after =
            async |name: &str| log::streams_after(&**connection, ledger, size, name, PAGE_EVENTS).await;
        let (mut page, mut rows) = (page_after("").await?, Rows::default());
        while let (entries, Some(last)) = page {
            outcome.events += entries.len() as u64;
            // PostgreSQL takes the last page's rows and reads the next page while this one is folded.
            let folding =
                async { spawn_blocking(move || project(&entries)).await.expect("folding does not panic") };
            let (folded, next, ()) = tokio::try_join!(folding, page_after(&last), comparison.add(&rows))?;
            (page, rows) = (next, folded.0);
            outcome.requests += folded.1;
            progress(outcome.events, size);
        }
        if outcome.events != size {
            return Err(StoreError::Corrupt(format!(
                "its head counts {size} events, and it has {}",
                outcome.events
            )));
        }
        comparison.add(&rows).await?;
        comparison.cancel_out().await?;
        Ok((comparison, outcome))
    }
}

/// The rows that whole streams make, and how many requests are among them.
fn project(entries: &[Entry]) -> Result<(Rows, u64), StoreError> {
    let (mut rows, mut stored_requests) = (Rows::default(), HashMap::new());
    for entry in entries {
        let (event, content) = entry.open()?;
        rows.add_event(&event);
        StoredRequest::fold(&mut stored_requests, &event, content)?;
    }
    stored_requests.values().for_each(|stored| rows.add_request(None, &stored.request, stored.terms_text()));
    Ok((rows, stored_requests.len() as u64))
}

//! Replays the log into a fresh projection, to check the stored one or to replace it.

use std::collections::HashMap;

use serde::Serialize;
use tokio::task::spawn_blocking;

use crate::domain::RequestId;
use crate::domain::open_items::Explanations;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Ledger};
use crate::store::head::{self, Holder};
use crate::store::log::{self, Entry, LIST_BYTES, StreamCursor};
use crate::store::projection::Rows;
use crate::store::replace::{Comparison, restore_projections};
use crate::store::{Connection, StoreError};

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
        connection.allow_long_statements();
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
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Rebuilt, Error> {
        let ledger = self.context().id;
        let mut connection = self.store().writer().await?;
        connection.allow_long_statements();
        restore_projections(&mut connection).await?;
        let (comparison, outcome) = loop {
            connection.begin().await?;
            let (comparison, outcome) = self.compare(&connection, &mut progress).await?;
            let guard = head::lock(ledger.on(&connection), Holder::Ledger).await?;
            if !comparison.is_overtaken(&guard).await? {
                break (comparison, outcome);
            }
            connection.commit().await?;
        };

        let outdated = comparison.outdated().await?;
        let mut ids = outdated.as_slice();
        while !ids.is_empty() {
            let entries = log::take_requests(ledger.on(&connection), &mut ids, LIST_BYTES).await?;
            comparison.renew(&project(&entries, Unfinished::default(), false)?.rows).await?;
        }
        comparison.install().await?;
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
        let (mut cursor, mut last) = (StreamCursor::default(), Projected::default());
        let mut page = cursor.next_page(ledger.on(connection), size).await?;
        while !page.is_empty() {
            outcome.events += page.len() as u64;
            // PostgreSQL takes the last page's rows and reads the next page while this one is folded.
            let Projected { rows, unfinished, .. } = last;
            let folding = spawn_blocking(move || project(&page, unfinished, true));
            let folding = async { folding.await.expect("folding does not panic") };
            let reading = cursor.next_page(ledger.on(connection), size);
            (last, page, ()) = tokio::try_join!(folding, reading, comparison.add(&rows))?;
            outcome.requests += last.requests;
            progress(outcome.events, size);
        }
        if outcome.events != size {
            let problem = format!("its head counts {size} events, and it has {}", outcome.events);
            return Err(StoreError::Corrupt(problem));
        }
        let rest = project(&[], last.unfinished, false)?;
        outcome.requests += rest.requests;
        comparison.add(&last.rows).await?;
        comparison.add(&rest.rows).await?;
        comparison.cancel_out().await?;
        Ok((comparison, outcome))
    }
}

#[derive(Default)]
struct Projected {
    rows: Rows,
    /// How many requests those are.
    requests: u64,
    unfinished: Unfinished,
}

/// The request or the bank's entry of a page's last events, which may have more in the next page.
#[derive(Default)]
struct Unfinished {
    request: Option<StoredRequest>,
    entry: Explanations,
}

fn project(page: &[Entry], earlier: Unfinished, may_go_on: bool) -> Result<Projected, StoreError> {
    let mut requests = HashMap::from_iter(earlier.request.map(|stored| (stored.request.id, stored)));
    let (mut rows, mut explanations, mut last) = (Rows::default(), earlier.entry, None);
    for entry in page {
        let (event, content) = entry.open()?;
        rows.add_event(&event);
        explanations.take(&event);
        StoredRequest::fold(&mut requests, &event, content)?;
        last = event.stream.request();
    }
    let unfinished = match may_go_on {
        true => Unfinished {
            request: last.and_then(|id| requests.remove(&id)),
            entry: explanations.split_off_last(),
        },
        false => Unfinished::default(),
    };
    for stored in requests.values() {
        rows.add_request(None, &stored.request, stored.terms_text());
    }
    rows.change_index(&explanations.into_changes());
    Ok(Projected { rows, requests: requests.len() as u64, unfinished })
}

//! Replays a live ledger: its pages are read here, and the work is done on threads of its own.

mod backtest;
pub(super) mod extractor;
mod past;

use std::ops::Range;
use std::panic;

use tokio::sync::Semaphore;

use self::extractor::Stop;
use crate::audit::Exported;
use crate::audit::replay::extract::{Extract, ExtractPage, PAGE_EVENTS, PAGE_RANGES};
use crate::audit::replay::{Log, ReplayError};
use crate::domain::{Digest, Refusal};
use crate::evidence::Checkpoint;
use crate::ledger::{Error, Ledger, Session};
use crate::store::subtrees::Roots;
use crate::store::{StoreError, head, log};

/// Each replay keeps a core busy and takes memory of its own, so a process runs few at a time.
pub(super) static TURNS: Semaphore = Semaphore::const_new(2);

impl Session {
    /// A page of an extract that goes on from a position. For admins and auditors.
    pub(crate) async fn extract_page(&self, from: u64, ranges: &[Range<u64>]) -> Result<ExtractPage, Error> {
        self.oversight().await?;
        let size = head::read(self.ledger.sql()).await?.tree.size();
        let bounds = [from].into_iter().chain(ranges.iter().flat_map(|it| [it.start, it.end])).chain([size]);
        if !bounds.is_sorted() || ranges.len() > PAGE_RANGES || Extract(ranges.into()).events() > PAGE_EVENTS
        {
            let problem = format!(
                "name up to {PAGE_EVENTS} events of the log, in up to {PAGE_RANGES} ranges, in order"
            );
            return Err(Refusal::invalid("ranges", problem).into());
        }
        Ok(self.ledger.extract_page(from, ranges).await?)
    }
}

impl Ledger {
    /// Hands an extract of the log to work that may block. The caller has one of the [`TURNS`]. If it gives up, the
    /// log ends early with a finding.
    pub(super) async fn replay<T: Send + 'static>(
        &self,
        (checkpoint, note): (Checkpoint, Option<String>),
        extract: Extract,
        work: impl FnOnce(Log) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let read = |from, ranges: Vec<_>| async move { self.extract_page(from, &ranges).await };
        let (log, feed) = Log::of_pages(checkpoint, note, extract, read);
        let worker = tokio::task::spawn_blocking(move || work(log));
        feed.await?;
        worker.await.map_err(|error| match error.try_into_panic() {
            Ok(cause) => panic::resume_unwind(cause),
            Err(_) => Error::Export("the program is stopping".into()),
        })
    }

    async fn extract_page(&self, from: u64, ranges: &[Range<u64>]) -> Result<ExtractPage, StoreError> {
        let gaps = Extract::gaps(from, ranges);
        let (items, known) = (log::within(self.sql(), ranges).await?, Roots::read(self.sql(), &gaps).await?);
        // A root that is lost leaves the page short of the checkpoint, which its reader reports.
        let roots = gaps.into_iter().map_while(|subtree| known.of(subtree).map(Digest)).collect();
        Ok(ExtractPage { items: items.into_iter().map(Exported::from).collect(), roots })
    }
}

/// The extract that was chosen, or else the whole log.
pub(super) fn or_whole(chosen: Result<Extract, Stop>, size: u64) -> Result<Extract, StoreError> {
    use StoreError::{Corrupt, ProjectionStale, Unreachable};

    match chosen {
        Ok(extract) => Ok(extract),
        // A replay needs no projection and no long statement, and it names a damaged event.
        Err(Stop::TooMuch | Stop::Store(Corrupt(_) | ProjectionStale | Unreachable(_))) => {
            Ok(Extract::whole(size))
        }
        Err(Stop::Store(error)) => Err(error),
    }
}

impl From<ReplayError> for Error {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Unsound(finding) => StoreError::Corrupt(finding.to_string()).into(),
            ReplayError::Spill(_) => Self::Export(error.to_string()),
        }
    }
}

//! Replays a live ledger: its pages are read here, and the work is done on threads of its own.

mod backtest;
mod past;

use std::panic;

use tokio::sync::Semaphore;

use crate::audit::Exported;
use crate::audit::replay::{Log, ReplayError};
use crate::evidence::Checkpoint;
use crate::ledger::{Error, Keys, Ledger, Session};
use crate::store::{StoreError, head, log};

const PAGE: u64 = 2000;

/// Each replay keeps a core busy and takes memory of its own, so a process runs few at a time.
static TURNS: Semaphore = Semaphore::const_new(2);

impl Session {
    /// Hands the log, up to a checkpoint that is signed now, to work that may block. For admins and auditors.
    pub(crate) async fn replay<T: Send + 'static>(
        &self,
        keys: &Keys,
        work: impl FnOnce(Log) -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.oversight().await?;
        self.ledger.read_through(Some(keys), work).await
    }
}

impl Ledger {
    /// With no keys, the log is read up to its head, unsigned. If the caller gives up, the log ends early with
    /// a finding.
    async fn read_through<T: Send + 'static>(
        &self,
        keys: Option<&Keys>,
        work: impl FnOnce(Log) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let _turn = TURNS.acquire().await;
        let (checkpoint, note) = self.end(keys).await?;
        let (log, feed) = Log::of_pages(checkpoint, note, |from| async move {
            let page = log::page(self.sql(), from, PAGE).await;
            page.map(|page| page.into_iter().map(Exported::from).collect())
        });
        let worker = tokio::task::spawn_blocking(move || work(log));
        feed.await?;
        worker.await.map_err(|error| match error.try_into_panic() {
            Ok(cause) => panic::resume_unwind(cause),
            Err(_) => Error::Export("the program is stopping".into()),
        })
    }

    async fn end(&self, keys: Option<&Keys>) -> Result<(Checkpoint, Option<String>), Error> {
        let Some(keys) = keys else {
            let origin = self.authority().await?.origin.clone();
            let tree = head::read(self.sql()).await?.tree;
            return Ok((Checkpoint { origin, size: tree.size(), root: tree.root() }, None));
        };
        let note = self.checkpoint(keys).await?;
        Ok((Checkpoint::unverified(&note).expect("it was signed just now"), Some(note)))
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

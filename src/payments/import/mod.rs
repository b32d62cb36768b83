//! Makes a request of each payment in a list, once. The command line and the upload page share this.

mod batches;
pub mod difference;
mod importer;
mod run;
mod summary;

pub use batches::{Outcomes, Routed, send};
use futures_util::future::BoxFuture;
pub use importer::{Importer, Row, holder};
pub use run::{Origin, Run};
pub use summary::Summary;

use crate::{Command, Digest, Filter, Json, Name, Request, RequestId, server::api::Problem};

/// An import's way to the ledger: through a server's API, or through a session in this process.
pub trait Door {
    type Error: From<Problem> + Send + 'static;

    async fn caller(&self) -> Result<Name, Self::Error>;

    /// Gets at most [`MAX_BATCH`](crate::MAX_BATCH) commands ready at once, and runs them when it is awaited.
    fn batch(&self, commands: Vec<Command>) -> BoxFuture<'static, Result<Outcomes, Self::Error>>;

    /// `None` if the caller may not see it.
    async fn request(&self, id: RequestId) -> Result<Option<Request>, Self::Error>;

    async fn for_each(&self, filter: &Filter, each: impl FnMut(Request)) -> Result<(), Self::Error>;

    /// Does nothing if the key has been used, even for a copy of the file with another name.
    async fn record(&self, record: Record<'_>, key: &str) -> Result<(), Self::Error>;

    /// What to call after each of `total` steps.
    fn progress(&self, activity: &'static str, total: usize) -> impl FnMut();
}

/// The file that a run came from.
#[derive(serde::Serialize)]
pub struct Record<'a> {
    pub run: &'a str,
    pub sha256: Digest,
    pub details: Json,
}

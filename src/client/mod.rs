//! One way to call a ledger as one principal, whether the ledger is in this process or behind a server.
//!
//! The use cases take a `&dyn Client`. Pass them a [`Session`](crate::Session), or a `Remote`, which the
//! feature `remote` adds.

mod error;
mod local;
#[cfg(feature = "remote")]
pub(crate) mod remote;
mod sending;

pub use error::ClientError;
use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
#[cfg(feature = "remote")]
pub use remote::Remote;
pub(crate) use sending::{AuthorisationGroup, send_all, send_as_shown};

use crate::api::{
    Accepted, Command, Filter, Identity, ImportedFile, Page, Payee, Recorded, Request, SavedProfile,
};
pub use crate::api::{Pages, Problem};
use crate::audit::text;
use crate::domain::{Digest, FileKind, Record, Refusal, RequestId};
use crate::evidence::Json;

/// A shorter prefix would too often match some request by accident.
const MIN_PREFIX: usize = 4;

/// The future of one call. It is boxed so that a use case is compiled once for every kind of client.
pub type Call<'a, T> = BoxFuture<'a, Result<T, ClientError>>;

/// The ledger's answer to each command of a batch, in order.
pub type Answers<'a> = BoxStream<'a, Result<Result<Accepted, Refusal>, ClientError>>;

/// What a use case has a client put on record about a file, such as an [`Act::record_run`](crate::Act::record_run).
#[derive(Debug)]
pub struct FileRecord {
    pub(crate) record: Record,
    pub(crate) details: Json,
    /// The idempotency key.
    pub(crate) key: String,
}

/// A ledger, as one principal may call it.
pub trait Client: Send + Sync {
    /// Who the caller is.
    fn identity(&self) -> Call<'_, Identity>;

    /// A request as it stands.
    fn request(&self, id: RequestId) -> Call<'_, Request>;

    /// One page of the requests that the caller may see.
    fn list<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>>;

    /// One page of the requests on which the caller's vote would be taken now.
    fn inbox<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>>;

    /// Runs one command.
    fn run(&self, command: Command) -> Call<'_, Accepted>;

    /// Runs up to [`MAX_BATCH`](crate::MAX_BATCH) commands in order. Nothing is sent until the stream is
    /// polled. After an error, the commands that got no answer may or may not have taken effect.
    fn run_all(&self, commands: Vec<Command>) -> Answers<'_>;

    /// Puts a payment list, a bank statement or a profile on record.
    fn record(&self, file: FileRecord) -> Call<'_, Recorded>;

    /// The imports of the payment list that has this SHA-256, the oldest first.
    fn imports_of(&self, sha256: Digest) -> Call<'_, Vec<ImportedFile>>;

    /// The profiles of one kind, or only the one that is named.
    fn profiles<'a>(&'a self, kind: FileKind, name: Option<&'a str>) -> Call<'a, Vec<SavedProfile>>;

    /// The payee in the register that has this name or alias, in any spelling.
    fn payee<'a>(&'a self, name: &'a str) -> Call<'a, Option<Payee>>;

    /// One page of the register.
    fn payees<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<Payee, String>>;

    /// Every page of [`list`](Self::list).
    fn list_pages(&self, filter: &Filter) -> Pages<'_, ClientError> {
        Pages::new(filter, move |filter| async move { self.list(&filter).await })
    }

    /// Every page of [`inbox`](Self::inbox).
    fn inbox_pages(&self, filter: &Filter) -> Pages<'_, ClientError> {
        Pages::new(filter, move |filter| async move { self.inbox(&filter).await })
    }

    /// The request that an id, or the start of one, names among those that the caller may see.
    fn resolve<'a>(&'a self, id: &'a str) -> Call<'a, RequestId> {
        Box::pin(async move {
            if let Ok(whole) = id.parse() {
                return Ok(whole);
            }
            if id.len() < MIN_PREFIX || !id.chars().all(|c| c.is_ascii_hexdigit() || c == '-') {
                let detail =
                    format!("{id:?} is not a request's id, or its first {MIN_PREFIX} or more digits");
                return Err(ClientError::usage(detail));
            }
            let filter = Filter { id_prefix: Some(id.to_ascii_lowercase()), ..Filter::default() };
            let mut ids = Vec::new();
            self.list_pages(&filter).at_most(5).for_each(|request| ids.push(request.id)).await?;
            match ids[..] {
                [only] => Ok(only),
                [] => Err(ClientError::other(
                    "not_found",
                    format!("no request that you may see has an id that starts with {id}"),
                )),
                _ => Err(ClientError::invalid(format!(
                    "more than one id starts with {id}; give more of it: {}",
                    text::list(ids)
                ))),
            }
        })
    }
}

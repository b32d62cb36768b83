//! One way to call a ledger as one principal, whether the ledger is in this process or behind a server.
//!
//! The use cases take a `&dyn Client`. Pass them a [`Session`](crate::Session), or a `Remote`, which the
//! feature `remote` adds.

mod error;
mod local;
#[cfg(feature = "remote")]
pub(crate) mod remote;
mod sending;
mod signer;

use std::collections::BTreeMap;

use chrono::NaiveDate;
pub use error::ClientError;
use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
#[cfg(feature = "remote")]
pub use remote::Remote;
pub(crate) use sending::{AuthorisationGroup, one_group, send_all, send_as_shown};
pub(crate) use signer::Shown;
pub use signer::Signer;

use crate::api::{
    Accepted, BookRecord, Command, Filter, Identity, ImportedFile, Page, Particulars, Payee, Post, Recorded,
    RecordedTerms, Release, ReleaseContents, ReleaseFile, ReleaseOrder, Released, Request, Run, SavedProfile,
    Witnessed, to_the_end,
};
pub use crate::api::{Pages, Problem};
use crate::audit::text;
use crate::domain::{
    Digest, EntryId, FileKind, Name, OwnAccount, Position, Record, Refusal, ReleaseId, RequestId, Version,
};
use crate::evidence::{Attachment, Json};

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

/// A ledger, as one principal may call it. You may wrap one in your own: a method that is added later has a default.
pub trait Client: Send + Sync {
    /// Who the caller is.
    fn identity(&self) -> Call<'_, Identity>;

    /// A request as it stands.
    fn request(&self, id: RequestId) -> Call<'_, Request>;

    /// The terms that requests had at these versions, in order. It may answer only the first few; ask again for the rest.
    fn terms<'a>(&'a self, wanted: &'a [(RequestId, Version)]) -> Call<'a, Vec<RecordedTerms>>;

    /// One page of the requests that the caller may see.
    fn list<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>>;

    /// One page of the requests on which the caller's vote would be taken now.
    fn inbox<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>>;

    /// Runs one command.
    fn run(&self, command: Command) -> Call<'_, Accepted>;

    /// Runs up to [`MAX_BATCH`](crate::MAX_BATCH) commands in order. Nothing is sent until the stream is
    /// polled. After an error, the commands that got no answer may or may not have taken effect.
    fn run_all(&self, commands: Vec<Command>) -> Answers<'_>;

    /// Stores a file, to be named in the `attachments` of a submission or an amendment.
    fn upload<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> Call<'a, Attachment>;

    /// The bytes of a file that a request has, or had before an amendment.
    fn attachment(&self, id: RequestId, sha256: Digest) -> Call<'_, Vec<u8>>;

    /// Puts a payment list, a bank statement or a profile on record.
    fn record(&self, file: FileRecord) -> Call<'_, Recorded>;

    /// The imports of the payment list that has this SHA-256, the oldest first.
    fn imports_of(&self, sha256: Digest) -> Call<'_, Vec<ImportedFile>>;

    /// One page of the runs in which the caller may see a request, the latest first.
    fn runs<'a>(&'a self, cursor: Option<&'a str>, limit: Option<u64>) -> Call<'a, Page<Run, String>>;

    /// The pending requests of a run that have a comment.
    fn commented<'a>(&'a self, run: &'a str) -> Call<'a, Vec<RequestId>>;

    /// The profiles of one kind, or only the one that is named.
    fn profiles<'a>(&'a self, kind: FileKind, name: Option<&'a str>) -> Call<'a, Vec<SavedProfile>>;

    /// The payee in the register that has this name or alias, in any spelling.
    fn payee<'a>(&'a self, name: &'a str) -> Call<'a, Option<Payee>>;

    /// One page of the register.
    fn payees<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<Payee, String>>;

    /// Our own accounts, by name.
    fn accounts(&self) -> Call<'_, BTreeMap<Name, OwnAccount>>;

    /// Claims what is approved and due, and records its file, in one commit.
    fn release(&self, order: ReleaseOrder) -> Call<'_, Released>;

    /// One page of the releases, the latest first.
    fn releases<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<Release, String>>;

    /// A release, and where each of its payments stands.
    fn release_contents(&self, id: ReleaseId) -> Call<'_, ReleaseContents>;

    /// Writes a release's file again from the log. Each download goes on record.
    fn download(&self, id: ReleaseId) -> Call<'_, ReleaseFile>;

    /// One page of the bank's entries and statements, in the order of their days.
    fn books<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<BookRecord, String>>;

    /// One page of the part of the books that findings come from.
    fn open_books<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<BookRecord, String>>;

    /// What the books hold under up to 100 ids. If the page is cut short, ask again for the ids after its `next`.
    fn book_records<'a>(&'a self, ids: &'a [EntryId]) -> Call<'a, Page<BookRecord, String>>;

    /// One page of the payments that lack their debit, unless they last moved before a day; that lack their credit; or
    /// that were amended after a claim.
    fn unbooked<'a>(&'a self, since: NaiveDate, cursor: Option<&'a str>) -> Call<'a, Page<Request, String>>;

    /// One page of the payees that requests name.
    fn payee_names<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<String, String>>;

    /// Adds up to [`MAX_BATCH`](crate::MAX_BATCH) posts to the books, in order. Each has a result of its own.
    fn post_all(&self, posts: Vec<Post>) -> Call<'_, Vec<Result<Position, Refusal>>>;

    /// A checkpoint that the server's witnesses have just cosigned, with the event that the caller's command with this
    /// idempotency key made.
    fn witnessed<'a>(&'a self, key: Option<&'a str>) -> Call<'a, Witnessed>;

    /// Every page of [`list`](Self::list).
    fn list_pages(&self, filter: &Filter) -> Pages<'_, ClientError> {
        Pages::new(filter, move |filter| async move { self.list(&filter).await })
    }

    /// Every page of [`inbox`](Self::inbox).
    fn inbox_pages(&self, filter: &Filter) -> Pages<'_, ClientError> {
        Pages::new(filter, move |filter| async move { self.inbox(&filter).await })
    }

    /// The whole register.
    fn all_payees(&self) -> Call<'_, Vec<Payee>> {
        Box::pin(async move {
            let (read, mut all) =
                (|at: Option<String>| async move { self.payees(at.as_deref()).await }, Vec::new());
            to_the_end(read, |payee| all.push(payee)).await?;
            Ok(all)
        })
    }

    /// The request that an id, the start of one or a bank reference names among those that the caller may see.
    fn resolve<'a>(&'a self, id: &'a str) -> Call<'a, RequestId> {
        Box::pin(async move {
            if let Ok(whole) = id.parse() {
                return Ok(whole);
            }
            let start = RequestId::start_for(id);
            if start.is_none()
                && (id.len() < MIN_PREFIX || !id.chars().all(|c| c.is_ascii_hexdigit() || c == '-'))
            {
                let detail = format!(
                    "{id:?} is not a request's id, its first {MIN_PREFIX} or more digits, or a bank reference"
                );
                return Err(ClientError::usage(detail));
            }
            let (is_a_reference, capitals) = (start.is_some(), id.to_ascii_uppercase());
            let filter = Filter { id_prefix: start.or(Some(id.to_ascii_lowercase())), ..Filter::default() };
            let mut ids = Vec::new();
            self.list_pages(&filter).at_most(5).for_each(|request| ids.push(request.id)).await?;
            ids.retain(|id| !is_a_reference || id.bank_reference().starts_with(&capitals));
            match ids[..] {
                [only] => Ok(only),
                [] => Err(ClientError::other(
                    "not_found",
                    format!(
                        "no request that you may see has an id or a bank reference that starts with {id}"
                    ),
                )),
                _ => Err(ClientError::invalid(format!(
                    "more than one id starts with {id}; give more of it: {}",
                    text::list(ids)
                ))),
            }
        })
    }
}

/// Hands over, in order, the digest that each request had at its version, worked out here, and what that covers.
pub(crate) async fn for_each_terms(
    client: &dyn Client,
    origin: &str,
    mut wanted: &[(RequestId, Version)],
    mut each: impl FnMut(Digest, Particulars) -> Result<(), ClientError>,
) -> Result<(), ClientError> {
    while !wanted.is_empty() {
        let page = client.terms(wanted).await?;
        let asked = wanted.split_off(..page.len()).filter(|asked| !asked.is_empty());
        if !asked.is_some_and(|asked| asked.iter().zip(&page).all(|((id, _), terms)| *id == terms.id)) {
            return Err(ClientError::untrusted("the server did not give the terms that were asked for"));
        }
        for terms in page {
            let (digest, particulars) = terms.open(origin);
            each(digest, particulars)?;
        }
    }
    Ok(())
}

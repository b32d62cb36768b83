//! A session on a ledger in this process, as a client.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use futures_util::{TryFutureExt, stream};

use super::{Answers, Call, Client, ClientError, FileRecord};
use crate::api::{
    Accepted, Act, BookRecord, Command, Filter, Identity, ImportedFile, MAX_PAGE, Page, Payee, Post,
    Recorded, RecordedTerms, Release, ReleaseContents, ReleaseFile, ReleaseOrder, Released, Request, Run,
    SavedProfile, Witnessed,
};
use crate::domain::{
    Digest, EntryId, FileKind, Name, OwnAccount, Position, Refusal, ReleaseId, RequestId, Version,
};
use crate::evidence::Attachment;
use crate::ledger::Session;

impl Client for Session {
    fn identity(&self) -> Call<'_, Identity> {
        Box::pin(Session::identity(self).err_into())
    }

    fn request(&self, id: RequestId) -> Call<'_, Request> {
        Box::pin(Session::request(self, id).err_into())
    }

    fn terms<'a>(&'a self, wanted: &'a [(RequestId, Version)]) -> Call<'a, Vec<RecordedTerms>> {
        Box::pin(Session::terms(self, wanted).err_into())
    }

    fn list<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>> {
        Box::pin(Session::list(self, filter).err_into())
    }

    fn inbox<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>> {
        Box::pin(Session::inbox(self, filter).err_into())
    }

    fn run(&self, command: Command) -> Call<'_, Accepted> {
        Box::pin(Session::run(self, command).err_into())
    }

    fn run_all(&self, commands: Vec<Command>) -> Answers<'_> {
        let answers = Session::run_all(self, commands).err_into::<ClientError>();
        Box::pin(answers.map_ok(|answers| stream::iter(answers.into_iter().map(Ok))).try_flatten_stream())
    }

    fn upload<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> Call<'a, Attachment> {
        Box::pin(async move { Ok(Session::upload(self, name, &bytes).await?) })
    }

    fn attachment(&self, id: RequestId, sha256: Digest) -> Call<'_, Vec<u8>> {
        Box::pin(async move { Ok(Session::attachment(self, id, sha256).await?.bytes().await?) })
    }

    fn record(&self, FileRecord { record, details, key }: FileRecord) -> Call<'_, Recorded> {
        Box::pin(self.act(Act::record(record, details).idempotency_key(key)).err_into())
    }

    fn imports_of(&self, sha256: Digest) -> Call<'_, Vec<ImportedFile>> {
        Box::pin(Session::imports_of(self, sha256).err_into())
    }

    fn runs<'a>(&'a self, cursor: Option<&'a str>, limit: Option<u64>) -> Call<'a, Page<Run, String>> {
        Box::pin(Session::runs(self, cursor, limit).err_into())
    }

    fn commented<'a>(&'a self, run: &'a str) -> Call<'a, Vec<RequestId>> {
        Box::pin(Session::commented(self, run).err_into())
    }

    fn payee<'a>(&'a self, name: &'a str) -> Call<'a, Option<Payee>> {
        Box::pin(Session::payee(self, name).err_into())
    }

    fn payees<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<Payee, String>> {
        Box::pin(Session::payees(self, cursor, Some(MAX_PAGE)).err_into())
    }

    fn witnessed<'a>(&'a self, _: Option<&'a str>) -> Call<'a, Witnessed> {
        Box::pin(async { Err(ClientError::usage("only a server has witnesses; call it through a `Remote`")) })
    }

    fn accounts(&self) -> Call<'_, BTreeMap<Name, OwnAccount>> {
        Box::pin(Session::accounts(self).err_into())
    }

    fn release(&self, order: ReleaseOrder) -> Call<'_, Released> {
        Box::pin(Session::release(self, order).err_into())
    }

    fn releases<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<Release, String>> {
        Box::pin(Session::releases(self, cursor, None).err_into())
    }

    fn release_contents(&self, id: ReleaseId) -> Call<'_, ReleaseContents> {
        Box::pin(Session::release_contents(self, id).err_into())
    }

    fn download(&self, id: ReleaseId) -> Call<'_, ReleaseFile> {
        Box::pin(Session::download(self, id).err_into())
    }

    fn books<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<BookRecord, String>> {
        Box::pin(Session::books(self, cursor).err_into())
    }

    fn open_books<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<BookRecord, String>> {
        Box::pin(Session::open_books(self, cursor).err_into())
    }

    fn book_records<'a>(&'a self, ids: &'a [EntryId]) -> Call<'a, Page<BookRecord, String>> {
        Box::pin(Session::book_records(self, ids).err_into())
    }

    fn unbooked<'a>(&'a self, since: NaiveDate, cursor: Option<&'a str>) -> Call<'a, Page<Request, String>> {
        Box::pin(Session::unbooked(self, since, cursor).err_into())
    }

    fn payee_names<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<String, String>> {
        Box::pin(Session::payee_names(self, cursor).err_into())
    }

    fn post_all(&self, posts: Vec<Post>) -> Call<'_, Vec<Result<Position, Refusal>>> {
        Box::pin(Session::post(self, posts).err_into())
    }

    fn profiles<'a>(&'a self, kind: FileKind, name: Option<&'a str>) -> Call<'a, Vec<SavedProfile>> {
        Box::pin(Session::profiles(self, kind, name).err_into())
    }
}

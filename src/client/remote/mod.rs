//! A client for a server's HTTP API.

mod batch;
pub mod event_stream;
pub mod inbox;
pub mod login;
mod posts;
#[cfg(feature = "cli")]
mod replay;
mod transport;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::time::Duration;

use batch::Batch;
use chrono::NaiveDate;
use futures_util::{StreamExt, TryStreamExt, stream};
use reqwest::Url;
use reqwest::header::{CONTENT_TYPE, HeaderValue};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use transport::{Answer, unreadable};

use super::{Answers, Call, Client, ClientError, FileRecord};
use crate::api::{
    Accepted, BookRecord, Command, Filter, Identity, ImportedFile, MAX_BODY_BYTES, MAX_IDS, MAX_PAGE, Page,
    Payee, Post, Recorded, RecordedTerms, Release, ReleaseContents, ReleaseFile, ReleaseOrder, Released,
    Request, Run, SavedProfile, Witnessed, to_the_end,
};
use crate::audit::{ExportError, ExportWriter, Exported, text};
use crate::domain::{
    Digest, EntryId, FileKind, Name, OwnAccount, Position, Record, Refusal, ReleaseId, RequestId, State,
    Version,
};
use crate::evidence::{Attachment, Json};

const EXPORT_PAGE: u64 = 1000;
/// Short enough for a proxy to leave the connection open.
const POLL_SECONDS: u32 = 30;
const PAUSE: Duration = Duration::from_millis(50);

/// A server's API, with one principal's token. A call that is safe to repeat is tried up to five times.
/// Clones are cheap, and share their connections.
#[derive(Clone)]
pub struct Remote {
    http: reqwest::Client,
    pub(crate) url: Url,
    pub(crate) token: String,
}

impl fmt::Debug for Remote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Remote").field("url", &self.url.as_str()).finish_non_exhaustive()
    }
}

/// The result ends in a slash, so that two spellings of one server are equal.
pub fn parse_url(text: &str) -> Option<Url> {
    Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok().filter(|url| {
        ["http", "https"].contains(&url.scheme())
            && (url.username(), url.password(), url.query(), url.fragment()) == ("", None, None, None)
    })
}

// A `path` is the part of a route after `/v1/`, as its segments.
impl Remote {
    /// A client for the server at an address such as `https://ledger.example.com`. Nothing is sent yet.
    pub fn new(url: impl AsRef<str>, token: &str) -> Result<Self, ClientError> {
        let wrong = || ClientError::usage("a server's address is like https://ledger.example.com");
        let url = parse_url(url.as_ref()).ok_or_else(wrong)?;
        Ok(Self { http: transport::http_client(&url, token)?, url, token: token.into() })
    }

    fn address(&self, path: &[&str]) -> Url {
        let mut url = self.url.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().push("v1").extend(path);
        }
        url
    }

    pub(crate) async fn get<T: DeserializeOwned>(
        &self,
        path: &[&str],
        query: &[(&str, String)],
    ) -> Result<T, ClientError> {
        self.read(path, query).await?.json()
    }

    /// The whole of a list that has no pages.
    async fn items<T: DeserializeOwned>(
        &self,
        route: &str,
        query: Vec<(&str, String)>,
    ) -> Result<Vec<T>, ClientError> {
        #[derive(serde::Deserialize)]
        struct Listed<T> {
            items: Vec<T>,
        }

        Ok(self.get::<Listed<T>>(&[route], &query).await?.items)
    }

    async fn page_after<T: DeserializeOwned>(
        &self,
        route: &str,
        cursor: Option<&str>,
    ) -> Result<T, ClientError> {
        self.get(&[route], &Vec::from_iter(cursor.map(|cursor| ("cursor", cursor.to_owned())))).await
    }

    async fn read(&self, path: &[&str], query: &[(&str, String)]) -> Result<Answer, ClientError> {
        transport::send(|| self.http.get(self.address(path)).query(query), true).await
    }

    /// Opens a stream of events, which is live when this returns.
    async fn listen(&self, path: &[&str]) -> Result<reqwest::Response, ClientError> {
        transport::open(self.http.get(self.address(path))).await
    }

    /// After a transient failure it is sent again only if it has an idempotency key.
    pub(crate) async fn post<T: DeserializeOwned>(
        &self,
        path: &[&str],
        body: &impl Serialize,
        key: Option<&str>,
    ) -> Result<T, ClientError> {
        self.write(path, to_json(body)?, key, key.is_some()).await?.json()
    }

    async fn write(
        &self,
        path: &[&str],
        body: String,
        key: Option<&str>,
        may_repeat: bool,
    ) -> Result<Answer, ClientError> {
        // A server may hang up on such a body before its answer can be read.
        if body.len() > MAX_BODY_BYTES {
            return Err(ClientError::other("too_large", "a command may be at most 1 MiB"));
        }
        // The quotes keep any spaces and quotes at the ends of the key itself.
        let key = key.map(|key| HeaderValue::from_bytes(format!("\"{key}\"").as_bytes())).transpose();
        let key =
            key.map_err(|_| ClientError::usage("an idempotency key must not hold a control character"))?;
        let call = || {
            let call = self.http.post(self.address(path)).header(CONTENT_TYPE, "application/json");
            match &key {
                Some(key) => call.header("idempotency-key", key).body(body.clone()),
                None => call.body(body.clone()),
            }
        };
        transport::send(call, may_repeat).await
    }

    /// Sends one command to its own route.
    async fn send(&self, command: Command) -> Result<Accepted, ClientError> {
        let json = to_json(&command)?;
        let mut body: BTreeMap<&str, &RawValue> =
            serde_json::from_str(&json).map_err(ClientError::invalid)?;
        let mut take =
            |field| body.remove(field).and_then(|value| serde_json::from_str::<String>(value.get()).ok());
        let (name, id, key) = (take("command").unwrap_or_default(), take("id"), take("idempotency_key"));
        // The server hands a violation's details to those who are watching.
        let live = command.failure().map(|failure| Json::holding(&failure.for_live_eyes()));
        if let Some(live) = &live {
            body.insert("error", live.decode().map_err(ClientError::invalid)?);
        }
        let path = match (name.as_str(), &id) {
            (name, Some(id)) => vec!["requests", id, name],
            ("propose", None) => vec!["proposals"],
            (_, None) => vec!["requests"],
        };
        let answer = self.write(&path, to_json(&body)?, key.as_deref(), key.is_some()).await?;
        Ok(Accepted { request: answer.json()?, replayed: answer.replayed })
    }

    async fn page(&self, list: &str, filter: &Filter) -> Result<Page<Request, String>, ClientError> {
        let query = [
            ("state", Some(with_commas(&filter.states)).filter(|states| !states.is_empty())),
            ("action", filter.action.clone()),
            ("subject", filter.subject.clone()),
            ("payee", filter.payee.clone()),
            ("reference", filter.reference.clone()),
            ("run", filter.run.clone()),
            ("session", filter.session.clone()),
            ("ids", Some(with_commas(&filter.ids)).filter(|ids| !ids.is_empty())),
            ("id", filter.id_prefix.clone()),
            ("at", filter.at.map(|at| at.to_string())),
            ("order", filter.newest_first.then(|| "newest".into())),
            ("limit", filter.limit.map(|limit| limit.to_string())),
            ("cursor", filter.cursor.clone()),
        ];
        let query: Vec<_> = query.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        self.get(&[list], &query).await
    }

    /// The request, once it is no longer pending. The caller sets the time limit.
    pub(crate) async fn decision(&self, id: RequestId) -> Result<Request, ClientError> {
        let (path, query) = (["requests", &id.to_string()], [("wait", POLL_SECONDS.to_string())]);
        loop {
            let request: Request = retry_while_away(|| self.get(&path, &query)).await?;
            if request.state != State::Pending {
                return Ok(request);
            }
            // A server that is stopping answers at once.
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Writes the evidence into a folder, and returns the number of events. `progress` is told how many are
    /// written, and of how many.
    pub async fn export(
        &self,
        folder: &Path,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<u64, ClientError> {
        let failed = |error: ExportError| ClientError::other("export_failed", error);
        let note = self.witnessed(None).await?.checkpoint;
        // Whoever may not export is told so before a folder is made.
        let mut page = self.exported(None).await?;
        let mut export = ExportWriter::create(folder, note).map_err(failed)?;
        let cosigned = |at: Option<String>| async move { self.page_after("cosigned", at.as_deref()).await };
        to_the_end(cosigned, |note: String| export.add_cosigned(&note)).await?;
        loop {
            export.add(page).map_err(failed)?;
            while let Some((request, file)) = export.wanted_attachment() {
                let bytes = match self.attachment(request, file.sha256).await {
                    Err(error) if error.refusal() == Some(Refusal::NotFound) => {
                        return Err(failed(ExportError::Overtaken));
                    }
                    bytes => bytes?,
                };
                export.add_attachment(&file, &bytes).map_err(failed)?;
            }
            let Some(Position(wanted)) = export.wanted() else { return export.finish().map_err(failed) };
            progress(wanted, export.size());
            page = self.exported(wanted.checked_sub(1)).await?;
        }
    }

    pub(crate) async fn checkpoint(&self) -> Result<String, ClientError> {
        String::from_utf8(self.read(&["checkpoint"], &[]).await?.body).map_err(unreadable)
    }

    pub(crate) async fn exported(&self, after: Option<u64>) -> Result<Vec<Exported>, ClientError> {
        let mut query = Vec::from_iter(after.map(|after| ("after", after.to_string())));
        query.push(("limit", EXPORT_PAGE.to_string()));
        Ok(self.get::<Page<Exported, Position>>(&["export"], &query).await?.items)
    }
}

impl Client for Remote {
    fn identity(&self) -> Call<'_, Identity> {
        Box::pin(self.get(&["me"], &[]))
    }

    fn request(&self, id: RequestId) -> Call<'_, Request> {
        Box::pin(async move { self.get(&["requests", &id.to_string()], &[]).await })
    }

    fn terms<'a>(&'a self, wanted: &'a [(RequestId, Version)]) -> Call<'a, Vec<RecordedTerms>> {
        let named = wanted.iter().take(MAX_IDS).map(|(id, version)| format!("{id}.{version}"));
        Box::pin(self.items("terms", vec![("ids", with_commas(named))]))
    }

    fn list<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>> {
        Box::pin(self.page("requests", filter))
    }

    fn inbox<'a>(&'a self, filter: &'a Filter) -> Call<'a, Page<Request, String>> {
        Box::pin(self.page("inbox", filter))
    }

    fn run(&self, command: Command) -> Call<'_, Accepted> {
        Box::pin(self.send(command))
    }

    fn run_all(&self, commands: Vec<Command>) -> Answers<'_> {
        let batches = stream::iter(Batch::pack(commands)).then(|batch| batch.send(self));
        Box::pin(batches.map_ok(|answers| stream::iter(answers.into_iter().map(Ok))).try_flatten())
    }

    fn upload<'a>(&'a self, name: &'a str, bytes: Vec<u8>) -> Call<'a, Attachment> {
        Box::pin(async move {
            // A server may hang up on a file that is far too large before its answer can be read.
            Attachment::check_size(name, bytes.len())?;
            let call =
                || self.http.post(self.address(&["uploads"])).query(&[("name", name)]).body(bytes.clone());
            transport::send(call, true).await?.json()
        })
    }

    fn attachment(&self, id: RequestId, sha256: Digest) -> Call<'_, Vec<u8>> {
        Box::pin(async move {
            let (path, query) =
                (["requests", &id.to_string(), "attachment"], [("sha256", sha256.to_string())]);
            let bytes = self.read(&path, &query).await?.body;
            let wrong =
                || ClientError::invalid(format!("the server sent other bytes than those of {sha256}"));
            (Digest::of(&bytes) == sha256).then_some(bytes).ok_or_else(wrong)
        })
    }

    fn record(&self, FileRecord { record, details, key }: FileRecord) -> Call<'_, Recorded> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Body {
            Run { run: String, sha256: Digest, details: Json },
            Statement { sha256: Digest, details: Json },
            Profile { kind: FileKind, name: String, profile: Json },
        }

        let (route, body) = match record {
            Record::Run { run, sha256 } => ("runs", Body::Run { run, sha256, details }),
            Record::Statement { sha256 } => ("statements", Body::Statement { sha256, details }),
            Record::Profile { kind, name } => ("profiles", Body::Profile { kind, name, profile: details }),
            Record::Key { .. } => return Box::pin(async { Err(ClientError::usage("a key is no file")) }),
        };
        Box::pin(async move { self.post(&[route], &body, Some(&key)).await })
    }

    fn imports_of(&self, sha256: Digest) -> Call<'_, Vec<ImportedFile>> {
        Box::pin(self.items("imports", vec![("sha256", sha256.to_string())]))
    }

    fn runs<'a>(&'a self, cursor: Option<&'a str>, limit: Option<u64>) -> Call<'a, Page<Run, String>> {
        let cursor = cursor.map(|cursor| ("cursor", cursor.to_owned()));
        let query = Vec::from_iter(cursor.into_iter().chain(limit.map(|limit| ("limit", limit.to_string()))));
        Box::pin(async move { self.get(&["runs"], &query).await })
    }

    fn commented<'a>(&'a self, run: &'a str) -> Call<'a, Vec<RequestId>> {
        Box::pin(self.items("commented", vec![("run", run.into())]))
    }

    fn payee<'a>(&'a self, name: &'a str) -> Call<'a, Option<Payee>> {
        Box::pin(async move { Ok(self.items("payees", vec![("name", name.into())]).await?.pop()) })
    }

    fn payees<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<Payee, String>> {
        let cursor = cursor.map(|cursor| ("cursor", cursor.to_owned()));
        let query = Vec::from_iter(cursor.into_iter().chain([("limit", MAX_PAGE.to_string())]));
        Box::pin(async move { self.get(&["payees"], &query).await })
    }

    fn witnessed<'a>(&'a self, key: Option<&'a str>) -> Call<'a, Witnessed> {
        let query = Vec::from_iter(key.map(|key| ("idempotency_key", key.to_owned())));
        Box::pin(async move { self.get(&["witnessed"], &query).await })
    }

    fn accounts(&self) -> Call<'_, BTreeMap<Name, OwnAccount>> {
        #[derive(serde::Deserialize)]
        struct Listed {
            accounts: BTreeMap<Name, OwnAccount>,
        }

        Box::pin(async move { Ok(self.get::<Listed>(&["accounts"], &[]).await?.accounts) })
    }

    fn release(&self, order: ReleaseOrder) -> Call<'_, Released> {
        Box::pin(async move { self.post(&["releases"], &order, order.idempotency_key.as_deref()).await })
    }

    fn releases<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<Release, String>> {
        Box::pin(self.page_after("releases", cursor))
    }

    fn release_contents(&self, id: ReleaseId) -> Call<'_, ReleaseContents> {
        Box::pin(async move { self.get(&["releases", &id.to_string()], &[]).await })
    }

    fn download(&self, id: ReleaseId) -> Call<'_, ReleaseFile> {
        Box::pin(async move {
            self.post(&["releases", &id.to_string(), "download"], &serde_json::json!({}), None).await
        })
    }

    fn books<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<BookRecord, String>> {
        Box::pin(self.page_after("books", cursor))
    }

    fn open_books<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<BookRecord, String>> {
        Box::pin(self.page_after("open_books", cursor))
    }

    fn book_records<'a>(&'a self, ids: &'a [EntryId]) -> Call<'a, Page<BookRecord, String>> {
        Box::pin(async move { self.get(&["books"], &[("ids", with_commas(ids))]).await })
    }

    fn unbooked<'a>(&'a self, since: NaiveDate, cursor: Option<&'a str>) -> Call<'a, Page<Request, String>> {
        let cursor = cursor.map(|cursor| ("cursor", cursor.to_owned()));
        let query = Vec::from_iter(cursor.into_iter().chain([("since", since.to_string())]));
        Box::pin(async move { self.get(&["unbooked"], &query).await })
    }

    fn payee_names<'a>(&'a self, cursor: Option<&'a str>) -> Call<'a, Page<String, String>> {
        Box::pin(self.page_after("payee_names", cursor))
    }

    fn post_all(&self, posts: Vec<Post>) -> Call<'_, Vec<Result<Position, Refusal>>> {
        Box::pin(posts::send(self, posts))
    }

    fn profiles<'a>(&'a self, kind: FileKind, name: Option<&'a str>) -> Call<'a, Vec<SavedProfile>> {
        let name = name.map(|name| ("name", name.to_owned()));
        Box::pin(self.items("profiles", [("kind", text::word(&kind))].into_iter().chain(name).collect()))
    }
}

/// Repeats a call that is safe to repeat, for as long as the server is away.
pub async fn retry_while_away<T, F: Future<Output = Result<T, ClientError>>>(
    call: impl Fn() -> F,
) -> Result<T, ClientError> {
    loop {
        match call().await {
            Err(error) if error.is_transient() => tokio::time::sleep(PAUSE).await,
            outcome => return outcome,
        }
    }
}

fn to_json(value: &impl Serialize) -> Result<String, ClientError> {
    serde_json::to_string(value).map_err(ClientError::invalid)
}

fn with_commas(items: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(",")
}

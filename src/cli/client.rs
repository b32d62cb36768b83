//! A server's API, in the ledger's own types.

use std::{collections::BTreeMap, path::Path};

use reqwest::{
    Url,
    header::{CONTENT_TYPE, HeaderValue},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{
    Fault,
    batch::{Batch, Reply},
    text,
    transport::{self, Answer, Repeat, unreadable},
};
use crate::{
    Accepted, Command, Filter, Json, Page, Position, Request, RequestId,
    api::MAX_BODY_BYTES,
    audit::{ExportError, ExportWriter, Exported},
    server::api::Problem,
};

/// Fewer would match some request by accident too often.
const MIN_PREFIX: usize = 4;

/// One principal's way to one server. A path is the part after `/v1/`, as its segments.
#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    url: Url,
    token: String,
}

impl Client {
    pub const MAX_PAGE: u64 = 1000;

    pub fn new(url: Url, token: &str) -> Result<Self, Fault> {
        Ok(Self { http: transport::http_client(&url, token)?, url, token: token.into() })
    }

    pub fn url(&self) -> &Url {
        &self.url
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    fn address(&self, path: &[&str]) -> Url {
        let mut url = self.url.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().push("v1").extend(path);
        }
        url
    }

    pub async fn get<T: DeserializeOwned>(
        &self,
        path: &[&str],
        query: &[(&str, String)],
    ) -> Result<T, Fault> {
        self.read(path, query).await?.json()
    }

    async fn read(&self, path: &[&str], query: &[(&str, String)]) -> Result<Answer, Fault> {
        transport::send(|| self.http.get(self.address(path)).query(query), Repeat::Safe).await
    }

    /// Opens a stream of events, which is live when this returns.
    pub async fn listen(&self, path: &[&str]) -> Result<reqwest::Response, Fault> {
        transport::open(self.http.get(self.address(path))).await
    }

    /// With an idempotency key it is sent again after a passing fault, and without one never.
    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &[&str],
        body: &impl Serialize,
        key: Option<&str>,
    ) -> Result<T, Fault> {
        self.write(path, to_json(body)?, key, repeat(key.is_some())).await?.json()
    }

    async fn write(
        &self,
        path: &[&str],
        body: String,
        key: Option<&str>,
        repeat: Repeat,
    ) -> Result<Answer, Fault> {
        // A server may hang up on such a body before its answer can be read.
        if body.len() > MAX_BODY_BYTES {
            return Err(Fault::local("too_large", "a command may be at most 1 MiB"));
        }
        // The quotes keep any spaces and quotes at the ends of the key itself.
        let key = key.map(|key| HeaderValue::from_bytes(format!("\"{key}\"").as_bytes())).transpose();
        let key = key.map_err(|_| Fault::usage("an idempotency key must not hold a control character"))?;
        let call = || {
            let call = self.http.post(self.address(path)).header(CONTENT_TYPE, "application/json");
            key.iter().fold(call.body(body.clone()), |call, key| call.header("idempotency-key", key))
        };
        transport::send(call, repeat).await
    }

    /// Sends one command to its own route.
    pub async fn run(&self, command: Command) -> Result<Accepted, Fault> {
        let json = to_json(&command)?;
        let mut body: BTreeMap<&str, &RawValue> = serde_json::from_str(&json).map_err(Fault::invalid)?;
        let mut take =
            |field| body.remove(field).and_then(|value| serde_json::from_str::<String>(value.get()).ok());
        let (name, id, key) = (take("command").unwrap_or_default(), take("id"), take("idempotency_key"));
        // The server hands a violation's details to those who are watching.
        let live = command.failure().map(|failure| Json::holding(&failure.for_live_eyes()));
        if let Some(live) = &live {
            body.insert("error", live.decode().map_err(Fault::invalid)?);
        }
        let path = match (name.as_str(), &id) {
            (name, Some(id)) => vec!["requests", id, name],
            ("propose", None) => vec!["proposals"],
            (_, None) => vec!["requests"],
        };
        let answer = self.write(&path, to_json(&body)?, key.as_deref(), repeat(key.is_some())).await?;
        Ok(Accepted { request: answer.json()?, replayed: answer.replayed })
    }

    /// Sends any number of commands, as many at a time as fit, and hands over each outcome in order. After
    /// an error, the commands that got no outcome may or may not have taken effect.
    pub async fn batch(
        &self,
        commands: impl IntoIterator<Item = Command>,
        mut each: impl FnMut(Result<Accepted, Problem>),
    ) -> Result<(), Fault> {
        for batch in Batch::pack(commands)? {
            for Reply { outcome, replayed } in self.send_batch(batch).await? {
                each(outcome.map(|request| Accepted { request, replayed }));
            }
        }
        Ok(())
    }

    /// `T` is as much of a request as the caller needs.
    pub async fn send_batch<T: DeserializeOwned>(&self, batch: Batch) -> Result<Vec<Reply<T>>, Fault> {
        let answer = self.write(&["batch"], batch.body(), None, repeat(batch.is_safe_to_repeat())).await?;
        batch.replies(&answer.body)
    }

    pub async fn page(&self, filter: &Filter) -> Result<Page<Request, String>, Fault> {
        self.page_of("requests", filter).await
    }

    pub async fn page_of(&self, list: &str, filter: &Filter) -> Result<Page<Request, String>, Fault> {
        let states = filter.states.iter().map(|state| state.as_str()).collect::<Vec<_>>().join(",");
        let query = [
            ("state", Some(states).filter(|states| !states.is_empty())),
            ("action", filter.action.clone()),
            ("subject", filter.subject.clone()),
            ("payee", filter.payee.clone()),
            ("reference", filter.reference.clone()),
            ("run", filter.run.clone()),
            ("session", filter.session.clone()),
            ("id", filter.id_prefix.clone()),
            ("at", filter.at.map(|at| at.to_string())),
            ("order", filter.newest_first.then(|| "newest".into())),
            ("limit", filter.limit.map(|limit| limit.to_string())),
            ("cursor", filter.cursor.clone()),
        ];
        let query: Vec<_> = query.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        self.get(&[list], &query).await
    }

    /// Hands over every request that fits, with one page in memory at a time. The filter's limit is ignored.
    pub async fn for_each(&self, filter: &Filter, each: impl FnMut(Request)) -> Result<(), Fault> {
        self.for_each_of("requests", filter, each).await
    }

    pub async fn for_each_of(
        &self,
        list: &str,
        filter: &Filter,
        mut each: impl FnMut(Request),
    ) -> Result<(), Fault> {
        let mut filter = Filter { limit: Some(Self::MAX_PAGE), ..filter.clone() };
        loop {
            let Page { items, next } = self.page_of(list, &filter).await?;
            items.into_iter().for_each(&mut each);
            match next {
                None => return Ok(()),
                cursor => filter.cursor = cursor,
            }
        }
    }

    pub async fn request(&self, id: RequestId) -> Result<Request, Fault> {
        self.get(&["requests", &id.to_string()], &[]).await
    }

    /// The request that an id, or the start of one, names among those that the caller may see.
    pub async fn resolve(&self, id: &str) -> Result<RequestId, Fault> {
        if let Ok(whole) = id.parse() {
            return Ok(whole);
        }
        if id.len() < MIN_PREFIX || !id.chars().all(|c| c.is_ascii_hexdigit() || c == '-') {
            return Err(Fault::usage(format!(
                "{id:?} is not a request's id, or its first {MIN_PREFIX} or more digits"
            )));
        }
        let filter = Filter { id_prefix: Some(id.to_ascii_lowercase()), limit: Some(5), ..Filter::default() };
        match &self.page(&filter).await?.items[..] {
            [only] => Ok(only.id),
            [] => Err(Fault::local(
                "not_found",
                format!("no request that you may see has an id that starts with {id}"),
            )),
            several => {
                let ids = text::list(several.iter().map(|request| request.id));
                Err(Fault::invalid(format!("more than one id starts with {id}; give more of it: {ids}")))
            }
        }
    }

    /// Writes the evidence into a folder, and returns the number of events.
    pub async fn export(&self, folder: &Path, mut progress: impl FnMut(u64, u64)) -> Result<u64, Fault> {
        let failed = |error: ExportError| Fault::local("export_failed", error);
        let note = self.checkpoint().await?;
        // Whoever may not export is told so before a folder is made.
        let mut page = self.exported(None).await?;
        let mut export = ExportWriter::create(folder, note).map_err(failed)?;
        loop {
            export.add(page).map_err(failed)?;
            let Some(Position(wanted)) = export.wanted() else { return export.finish().map_err(failed) };
            progress(wanted, export.size());
            page = self.exported(wanted.checked_sub(1)).await?;
        }
    }

    pub async fn checkpoint(&self) -> Result<String, Fault> {
        String::from_utf8(self.read(&["checkpoint"], &[]).await?.body).map_err(unreadable)
    }

    pub async fn exported(&self, after: Option<u64>) -> Result<Vec<Exported>, Fault> {
        let query = after
            .map(|after| ("after", after.to_string()))
            .into_iter()
            .chain([("limit", Self::MAX_PAGE.to_string())]);
        Ok(self.get::<Page<Exported, Position>>(&["export"], &Vec::from_iter(query)).await?.items)
    }
}

fn to_json(value: &impl Serialize) -> Result<String, Fault> {
    serde_json::to_string(value).map_err(Fault::invalid)
}

fn repeat(is_safe: bool) -> Repeat {
    if is_safe { Repeat::Safe } else { Repeat::Never }
}

//! The routes that read.

use std::str::FromStr;
use std::time::Duration;

use axum::Json;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::{Call, Received};
use super::openapi::Operation;
use super::router::Api;
use super::streams;
use super::typed::{Input, Query};
use crate::api::{
    ControlsInForce, Event, Filter, History, Identity, Page, Past, Problem, RecordedTerms, Request,
    TokenRecord,
};
use crate::audit::Exported;
use crate::audit::backtest::Backtest;
use crate::audit::explain::Explanation;
use crate::audit::receipt::Receipt;
use crate::domain::{ParseError, Position, Refusal, RequestId, Timestamp, Version};
use crate::ledger::Grant;

const MAX_WAIT: Duration = Duration::from_secs(3600);

type Answer<T> = Result<Json<T>, Problem>;

pub fn routes(api: &mut Api) {
    api.get("/v1/requests", list).named("list", "List the requests that the caller may see");
    api.get("/v1/inbox", inbox).named("inbox", "List the requests that the caller can vote on now");
    api.get("/v1/inbox/watch", streams::watch_inbox)
        .named("watch_inbox", "Hear that the inbox may have changed: the event `changed`");
    api.get("/v1/requests/{id}", show).named("show", "Read a request, as it stands or as it stood");
    api.get("/v1/terms", terms).named("terms", "Read what the digests of requests are made from");
    api.get("/v1/requests/{id}/history", history).named("history", "Read a request's events and refusals");
    api.get("/v1/requests/{id}/watch", streams::watch)
        .named("watch", "Follow a request: the events `request`, `error` and `completed`");
    api.get("/v1/requests/{id}/receipt", receipt)
        .named("receipt", "Get the proof that a request's events are in the signed log");
    api.get("/v1/requests/{id}/explanation", explain)
        .named("explain", "Read a request's story in plain words");
    let log = api.get("/v1/events", events).named("events", "Read the log, or follow it");
    log.answer::<EventPage>().text("text/event-stream");
    api.get("/v1/export", export).named("export", "Read the log as the exact text that was hashed");
    api.get("/v1/checkpoint", checkpoint).named("checkpoint", "Get a signed checkpoint of the log");
    api.get("/v1/me", identity).named("me", "Say who the caller is");
    api.get("/v1/tokens", tokens).named("tokens", "List the tokens in force");
    api.get("/v1/grants", grants).named("grants", "List the caller's grants that still stand");
    api.get("/v1/controls", controls).named("controls", "Read the controls");
    api.post("/v1/controls/backtest", backtest)
        .named("backtest", "Run history under other controls, and change nothing");
}

#[derive(Deserialize, ToSchema)]
struct ListQuery {
    /// One state, or several with commas between them.
    state: Option<String>,
    action: Option<String>,
    subject: Option<String>,
    /// Case and spacing are ignored. The first words of a name will do.
    payee: Option<String>,
    /// Case and spacing are ignored.
    reference: Option<String>,
    run: Option<String>,
    session: Option<String>,
    /// Up to 100 ids, with commas between them.
    ids: Option<String>,
    /// The start of an id, or a bank reference.
    id: Option<String>,
    /// The ledger as it stood at this time.
    at: Option<Timestamp>,
    order: Option<SortOrder>,
    #[schema(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<u64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// Which end of the list comes first.
#[derive(Deserialize, ToSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
#[schema(as = Order)]
enum SortOrder {
    Oldest,
    Newest,
}

/// At most one of these.
#[derive(Deserialize, ToSchema)]
struct ShowQuery {
    at: Option<Timestamp>,
    version: Option<Version>,
    /// Seconds to wait while the request is pending.
    #[schema(minimum = 0, maximum = 3600)]
    wait: Option<f64>,
}

#[derive(Deserialize, ToSchema)]
struct TermsQuery {
    /// Requests as `ID.VERSION`, with commas between them.
    ids: String,
}

/// For as many of the first as make a page.
#[derive(Serialize, ToSchema)]
struct TermsPage {
    items: Vec<RecordedTerms>,
}

async fn terms(call: Call, Query(query): Query<TermsQuery>) -> Answer<TermsPage> {
    let read = |text: &str| {
        let (id, version) = text.split_once('.')?;
        Some((id.parse().ok()?, Version(version.parse().ok()?)))
    };
    let wanted = query.ids.split(',').map(read).collect::<Option<Vec<_>>>();
    let wanted = wanted.ok_or_else(|| Refusal::invalid("ids", "write each as ID.VERSION"))?;
    Ok(Json(TermsPage { items: call.session.terms(&wanted).await? }))
}

#[derive(Deserialize, ToSchema)]
struct LogQuery {
    /// The position to go on from, which is itself left out. Without it, or with -1, the log from its start.
    #[schema(minimum = -1)]
    after: Option<i64>,
    #[schema(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<u64>,
}

impl LogQuery {
    fn after(&self) -> Result<Option<Position>, Refusal> {
        let after = self.after.filter(|after| *after != -1).map(u64::try_from).transpose();
        Ok(after.map_err(|_| Refusal::invalid("after", "is not a position"))?.map(Position))
    }
}

#[derive(Deserialize, ToSchema)]
struct ExplainQuery {
    /// Where the story stops.
    at: Option<Timestamp>,
}

/// Controls to run history under.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OtherControls {
    /// The whole document, in TOML.
    controls: String,
}

/// The answers are [`Page`]s. These give each a name in the OpenAPI document.
macro_rules! page {
    ($name:ident, $item:ty, $cursor:ty) => {
        #[derive(Serialize, ToSchema)]
        pub struct $name {
            items: Vec<$item>,
            /// What to pass for the next page, or `null` after the last.
            next: Option<$cursor>,
        }

        impl From<Page<$item, $cursor>> for $name {
            fn from(Page { items, next }: Page<$item, $cursor>) -> Self {
                Self { items, next }
            }
        }
    };
}

page!(RequestPage, Request, String);
page!(EventPage, Event, Position);
page!(ExportPage, Exported, Position);

#[derive(Serialize, ToSchema)]
struct TokenList {
    items: Vec<TokenRecord>,
}

#[derive(Serialize, ToSchema)]
struct GrantList {
    items: Vec<Grant>,
}

impl Input for Filter {
    fn read(call: &Received) -> Result<Self, Refusal> {
        let Query::<ListQuery>(query) = Query::read(call)?;
        Ok(Self {
            states: listed("state", query.state.as_deref())?,
            action: query.action,
            subject: query.subject,
            payee: query.payee,
            reference: query.reference,
            run: query.run,
            session: query.session,
            ids: listed("ids", query.ids.as_deref())?,
            id_prefix: query.id.map(|id| id.to_ascii_lowercase()),
            at: query.at,
            newest_first: query.order == Some(SortOrder::Newest),
            limit: query.limit,
            cursor: query.cursor,
        })
    }

    fn describe(operation: &mut Operation) {
        operation.query::<ListQuery>();
    }
}

/// Reads a parameter that has commas between its values.
pub fn listed<T: FromStr<Err = ParseError>>(name: &str, parameter: Option<&str>) -> Result<Vec<T>, Refusal> {
    let values = parameter.into_iter().flat_map(|values| values.split(',')).map(str::parse);
    values.collect::<Result<_, _>>().map_err(|error| Refusal::invalid(name, error))
}

async fn list(call: Call, filter: Filter) -> Answer<RequestPage> {
    Ok(Json(call.session.list(&filter).await?.into()))
}

async fn inbox(call: Call, filter: Filter) -> Answer<RequestPage> {
    Ok(Json(call.session.inbox(&filter).await?.into()))
}

async fn show(call: Call, (Query(query), id): (Query<ShowQuery>, RequestId)) -> Answer<Request> {
    let Call { app, session, .. } = &call;
    Ok(Json(match (query.at, query.version, query.wait) {
        (None, None, None) => session.request(id).await?,
        (Some(time), None, None) => session.request_at(id, Past::Time(time)).await?,
        (None, Some(version), None) => session.request_at(id, Past::Version(version)).await?,
        (None, None, Some(seconds)) => {
            let timeout = Duration::try_from_secs_f64(seconds).ok().filter(|timeout| *timeout <= MAX_WAIT);
            let timeout =
                timeout.ok_or_else(|| Refusal::invalid("wait", "must be from 0 to 3600 seconds"))?;
            let _permit = app.limiter.open_stream(session)?;
            tokio::select! {
                request = session.wait(id, timeout) => request?,
                () = app.stopped() => session.request(id).await?,
            }
        }
        _ => return Err(Refusal::invalid("query", "give only one of `at`, `version` and `wait`").into()),
    }))
}

async fn history(call: Call, id: RequestId) -> Answer<History> {
    Ok(Json(call.session.history(id).await?))
}

async fn receipt(call: Call, id: RequestId) -> Answer<Receipt> {
    Ok(Json(call.session.receipt(&call.app.keys, id).await?))
}

async fn explain(call: Call, (query, id): (Query<ExplainQuery>, RequestId)) -> Answer<Explanation> {
    Ok(Json(call.session.explain(id, query.0.at).await?))
}

async fn events(call: Call, Query(query): Query<LogQuery>) -> Result<Response, Problem> {
    let (after, limit) = (query.after()?, query.limit);
    let accept = call.headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    if accept.is_some_and(|accept| accept.contains("text/event-stream")) {
        return Ok(streams::follow(call, after, limit).await?.into_response());
    }
    Ok(Json(EventPage::from(call.session.events(after, limit).await?)).into_response())
}

async fn export(call: Call, Query(query): Query<LogQuery>) -> Answer<ExportPage> {
    Ok(Json(call.session.exported(query.after()?, query.limit).await?.into()))
}

async fn checkpoint(call: Call, (): ()) -> Result<String, Problem> {
    Ok(call.session.checkpoint(&call.app.keys).await?)
}

async fn identity(call: Call, (): ()) -> Answer<Identity> {
    Ok(Json(call.session.identity().await?))
}

async fn tokens(call: Call, (): ()) -> Answer<TokenList> {
    Ok(Json(TokenList { items: call.session.tokens().await? }))
}

async fn grants(call: Call, (): ()) -> Answer<GrantList> {
    Ok(Json(GrantList { items: call.session.grants().await? }))
}

async fn controls(call: Call, (): ()) -> Answer<ControlsInForce> {
    Ok(Json(call.session.controls().await?))
}

async fn backtest(call: Call, Json(other): Json<OtherControls>) -> Answer<Backtest> {
    Ok(Json(call.session.backtest(&other.controls).await?))
}

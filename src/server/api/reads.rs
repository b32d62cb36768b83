//! The routes that read.

use std::time::Duration;

use axum::{
    Json,
    http::header,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Problem, call::Call, streams};
use crate::{
    ControlsInForce, Event, Filter, History, Identity, Page, Past, Position, Refusal, Request, Timestamp,
    TokenRecord, Version, audit::Exported,
};

const MAX_WAIT: Duration = Duration::from_secs(3600);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ListQuery {
    /// One state, or several with commas between them.
    state: Option<String>,
    action: Option<String>,
    subject: Option<String>,
    /// Case and spacing are ignored.
    payee: Option<String>,
    /// Case and spacing are ignored.
    reference: Option<String>,
    run: Option<String>,
    session: Option<String>,
    /// The start of an id.
    id: Option<String>,
    /// The ledger as it stood at this time.
    at: Option<Timestamp>,
    order: Option<Order>,
    #[schema(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<u64>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

/// Which end of the list comes first.
#[derive(Deserialize, ToSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Order {
    Oldest,
    Newest,
}

/// At most one of these.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ShowQuery {
    at: Option<Timestamp>,
    version: Option<Version>,
    /// Seconds to wait while the request is pending.
    #[schema(minimum = 0, maximum = 3600)]
    wait: Option<f64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LogQuery {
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
pub struct TokenList {
    items: Vec<TokenRecord>,
}

pub fn filter(call: &Call) -> Result<Filter, Refusal> {
    let ListQuery { state, action, subject, payee, reference, run, session, id, at, order, limit, cursor } =
        call.query()?;
    let states = state.iter().flat_map(|states| states.split(',')).map(str::parse);
    let states = states.collect::<Result<_, _>>().map_err(|error| Refusal::invalid("state", error))?;
    let (id_prefix, newest_first) = (id.map(|id| id.to_ascii_lowercase()), order == Some(Order::Newest));
    Ok(Filter {
        states,
        action,
        subject,
        payee,
        reference,
        run,
        session,
        id_prefix,
        at,
        newest_first,
        limit,
        cursor,
    })
}

pub async fn list(call: Call) -> Result<Json<RequestPage>, Problem> {
    Ok(Json(call.session.list(&call.parse(filter).await?).await?.into()))
}

pub async fn show(call: Call) -> Result<Json<Request>, Problem> {
    let parse = |call: &Call| {
        let ShowQuery { at, version, wait } = call.query()?;
        if [at.is_some(), version.is_some(), wait.is_some()].into_iter().filter(|given| *given).count() > 1 {
            return Err(Refusal::invalid("query", "give only one of `at`, `version` and `wait`"));
        }
        let patience =
            |seconds| Duration::try_from_secs_f64(seconds).ok().filter(|patience| *patience <= MAX_WAIT);
        let wait = wait.map(|seconds| {
            patience(seconds).ok_or(Refusal::invalid("wait", "must be from 0 to 3600 seconds"))
        });
        Ok((wait.transpose()?, at.map(Past::Time).or(version.map(Past::Version)), call.request_id()?))
    };
    let session = &call.session;
    Ok(Json(match call.parse(parse).await? {
        (_, Some(past), id) => session.request_at(id, past).await?,
        (None, None, id) => session.request(id).await?,
        (Some(patience), None, id) => {
            let _place = call.place().map_err(|problem| *problem)?;
            tokio::select! {
                request = session.wait(id, patience) => request?,
                () = call.app.stopped() => session.request(id).await?,
            }
        }
    }))
}

pub async fn history(call: Call) -> Result<Json<History>, Problem> {
    Ok(Json(call.session.history(call.parse(Call::request_id).await?).await?))
}

fn log_query(call: &Call) -> Result<(Option<Position>, Option<u64>), Refusal> {
    let query: LogQuery = call.query()?;
    Ok((query.after()?, query.limit))
}

pub async fn events(call: Call) -> Result<Response, Problem> {
    let (after, limit) = call.parse(log_query).await?;
    let accept = call.headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    if accept.is_some_and(|accept| accept.contains("text/event-stream")) {
        return streams::follow(call, after, limit).await;
    }
    Ok(Json(EventPage::from(call.session.events(after, limit).await?)).into_response())
}

pub async fn export(call: Call) -> Result<Json<ExportPage>, Problem> {
    let (after, limit) = call.parse(log_query).await?;
    Ok(Json(call.session.exported(after, limit).await?.into()))
}

pub async fn checkpoint(call: Call) -> Result<String, Problem> {
    Ok(call.session.checkpoint(&call.app.keys).await?)
}

pub async fn identity(call: Call) -> Result<Json<Identity>, Problem> {
    Ok(Json(call.session.identity().await?))
}

pub async fn controls(call: Call) -> Result<Json<ControlsInForce>, Problem> {
    Ok(Json(call.session.controls().await?))
}

pub async fn tokens(call: Call) -> Result<Json<TokenList>, Problem> {
    Ok(Json(TokenList { items: call.session.tokens().await? }))
}

//! An approver's routes: what waits for their vote, word that it may have changed, and an entry's answer.

use axum::{
    Json,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use futures_util::stream;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    Choice, Request,
    ledger::agents::answers::Key,
    server::api::{
        Api, Call, Operation, Problem, reads,
        reads::{ListQuery, RequestPage},
        replay_header, streams,
    },
};

pub fn routes(api: Api) -> Api {
    let waiting = Operation::get("inbox", "List the requests that the caller can vote on now");
    let changes = Operation::get("watch_inbox", "Hear that the inbox may have changed: the event `changed`");
    let choose = Operation::post("answer", "Answer an agent's entry").body::<Answer>();
    api.route("/v1/inbox", get(list), waiting.query::<ListQuery>().answer::<RequestPage>())
        .route("/v1/inbox/watch", get(watch), changes.text("text/event-stream"))
        .route("/v1/requests/{id}/answer", post(answer), choose.answer::<Request>())
}

async fn list(call: Call) -> Result<Json<RequestPage>, Problem> {
    Ok(Json(call.session.inbox(&call.parse(reads::filter).await?).await?.into()))
}

async fn watch(call: Call) -> Result<Response, Problem> {
    let changes = call.session.watch_inbox().await?;
    let events = stream::unfold(changes, async |mut changes| {
        changes.changed().await.ok()?;
        Some((vec![streams::event(&json!({})).event("changed")], changes))
    });
    Ok(streams::respond(&call, events))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Answer {
    choice: Choice,
}

async fn answer(call: Call) -> Result<Response, Problem> {
    let (Answer { choice }, key, id) =
        call.parse(|call| Ok((call.json()?, call.idempotency_key()?, call.request_id()?))).await?;
    let key = key.map(|key| Key::covering(key, &choice));
    let accepted = call.session.answer_under(key.as_ref(), id, choice).await?;
    Ok((replay_header(accepted.replayed), Json(accepted.request)).into_response())
}

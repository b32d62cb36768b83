//! An approver's routes: what waits for their vote, word that it may have changed, and an entry's answer.

use axum::Json;
use futures_util::stream;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    api::{Accepted, Filter, Problem, Request},
    domain::RequestId,
    ledger::{Choice, agents::answers::Key},
    server::api::{call::Call, reads::RequestPage, router::Api, streams, typed::Replayable},
};

pub fn routes(api: &mut Api) {
    api.get("/v1/inbox", list).named("inbox", "List the requests that the caller can vote on now");
    api.get("/v1/inbox/watch", watch)
        .named("watch_inbox", "Hear that the inbox may have changed: the event `changed`");
    api.post("/v1/requests/{id}/answer", answer).named("answer", "Answer an agent's entry");
}

async fn list(call: Call, filter: Filter) -> Result<Json<RequestPage>, Problem> {
    Ok(Json(call.session.inbox(&filter).await?.into()))
}

async fn watch(call: Call, (): ()) -> Result<streams::Events, Problem> {
    let changes = call.session.watch_inbox().await?;
    let events = stream::unfold(changes, async |mut changes| {
        changes.changed().await.ok()?;
        Some((vec![streams::event(&json!({})).event("changed")], changes))
    });
    Ok(streams::respond(&call, events)?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Answer)]
struct Chosen {
    choice: Choice,
}

async fn answer(call: Call, input: (Json<Chosen>, RequestId)) -> Result<Replayable<Request>, Problem> {
    let (Json(Chosen { choice }), id) = input;
    let key = call.idempotency_key.as_deref().map(|key| Key::covering(key, &choice));
    let Accepted { request, replayed } = call.session.answer_under(key.as_ref(), id, choice).await?;
    Ok(Replayable { body: request, replayed })
}

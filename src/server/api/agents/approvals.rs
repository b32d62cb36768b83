//! The `/api` routes, in the shapes that clients of the Hermes WebUI expect. They ignore unknown fields.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Accepted, Choice, Refusal, RequestId, State,
    ledger::agents::queue::{Ask, Queue, Reply, Resolution},
    server::api::{Api, Call, Operation, Problem, replay_header, streams},
};

pub fn routes(api: Api) -> Api {
    let ask = Operation::post("approval_submit", "As an agent, ask to run a command").body::<Ask>();
    let oldest = Operation::get("approval_pending", "Read a session's oldest entry").query::<InSession>();
    let events = Operation::get("approval_stream", "Follow a session: the events `initial` and `approval`")
        .query::<InSession>();
    let answer = Operation::post("approval_respond", "Answer an entry").body::<Respond>();
    let read = Operation::get("skip_all", "Say whether a session skips all approvals").query::<InSession>();
    let set = Operation::post("set_skip_all", "Turn a session's skip-all on or off").body::<Switch>();
    api.route("/api/approval/submit", post(submit), ask.answer::<Asked>())
        .route("/api/approval/pending", get(pending), oldest.answer::<Queue>())
        .route("/api/approval/stream", get(follow), events.text("text/event-stream"))
        .route("/api/approval/respond", post(respond), answer.answer::<Responded>())
        .route("/api/session/yolo", get(skip_all), read.answer::<SkipAll>())
        .route("/api/session/yolo", post(set_skip_all), set.answer::<SkipAll>())
}

#[derive(Deserialize, ToSchema)]
struct InSession {
    session_id: String,
}

async fn session_id(call: &Call) -> Result<String, Problem> {
    Ok(call.parse(Call::query::<InSession>).await?.session_id)
}

/// An entry, and where its request stands.
#[derive(Serialize, ToSchema)]
struct Asked {
    approval_id: String,
    request_id: RequestId,
    state: State,
}

async fn submit(call: Call) -> Result<Response, Problem> {
    let (ask, key) = call.parse(|call| Ok((call.json()?, call.idempotency_key()?))).await?;
    let (approval_id, Accepted { request, replayed }) = call.session.ask(ask, key).await?;
    let asked = Asked { approval_id, request_id: request.id, state: request.state };
    Ok((replay_header(replayed), Json(asked)).into_response())
}

async fn pending(call: Call) -> Result<Json<Queue>, Problem> {
    Ok(Json(call.session.queue(&session_id(&call).await?).await?))
}

async fn follow(call: Call) -> Result<Response, Problem> {
    let watch = call.session.watch_queue(session_id(&call).await?).await?;
    let initial = vec![streams::event(watch.queue()).event("initial")];
    let later = stream::unfold(watch, async |mut watch| {
        Some((vec![streams::event(watch.next().await.ok()?).event("approval")], watch))
    });
    Ok(streams::respond(&call, stream::iter([initial]).chain(later)))
}

/// An owner's answer.
#[derive(Deserialize, ToSchema)]
struct Respond {
    session_id: String,
    /// `once`, `session`, `always` or `deny` (the default).
    choice: Option<String>,
    /// The entry that was shown.
    approval_id: Option<String>,
    /// Approves all that is pending, and turns skip-all on.
    yolo: Option<bool>,
}

impl Respond {
    fn choice(&self) -> Result<Choice, Refusal> {
        let invalid = |problem| Err(Refusal::invalid("choice", problem));
        match (self.choice.as_deref(), self.yolo == Some(true)) {
            (Some("deny"), true) => invalid("`yolo` approves, so it cannot go with `deny`"),
            (Some("once" | "session" | "always") | None, true) => Ok(Choice::SkipAll),
            (Some("once"), false) => Ok(Choice::Once),
            (Some("session"), false) => Ok(Choice::Session),
            (Some("always"), false) => Ok(Choice::Always),
            (Some("deny") | None, false) => Ok(Choice::Deny),
            (Some(_), _) => invalid("use once, session, always or deny"),
        }
    }
}

/// What came of an answer.
#[derive(Serialize, ToSchema)]
struct Responded {
    ok: bool,
    /// The entry was gone, and no other is pending.
    #[serde(skip_serializing_if = "Option::is_none")]
    stale_cleared: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    yolo_enabled: Option<bool>,
}

async fn respond(call: Call) -> Result<Response, Problem> {
    let parse = |call: &Call| {
        let body: Respond = call.json()?;
        let (choice, approval_id) = (body.choice()?, body.approval_id.filter(|id| !id.is_empty()));
        Ok(Reply { session: body.session_id, approval_id, choice })
    };
    let (reply, key) = (call.parse(parse).await?, call.parse(Call::idempotency_key).await?);
    let resolution = call.session.respond(&reply, key).await?;
    let is_resolved = matches!(resolution, Resolution::Resolved { .. });
    let skips_all = reply.choice == Choice::SkipAll;
    if skips_all && !is_resolved {
        let detail = "that entry is no longer pending, so skip-all was not turned on; read the queue again";
        return Err(Problem::new(StatusCode::CONFLICT, "stale_approval", detail));
    }
    let responded = Responded {
        ok: resolution != Resolution::Missed,
        stale_cleared: (resolution == Resolution::NothingPending).then_some(true),
        yolo_enabled: if skips_all { Some(call.session.skips_all(&reply.session).await?) } else { None },
    };
    Ok((replay_header(resolution == Resolution::Resolved { replayed: true }), Json(responded))
        .into_response())
}

#[derive(Deserialize, ToSchema)]
struct Switch {
    session_id: String,
    enabled: bool,
}

/// Whether a session's commands pass without being asked about.
#[derive(Serialize, ToSchema)]
struct SkipAll {
    yolo_enabled: bool,
}

async fn skip_all(call: Call) -> Result<Json<SkipAll>, Problem> {
    let session_id = session_id(&call).await?;
    call.session.ensure_answers_for(&session_id).await?;
    Ok(Json(SkipAll { yolo_enabled: call.session.skips_all(&session_id).await? }))
}

async fn set_skip_all(call: Call) -> Result<Json<SkipAll>, Problem> {
    let (Switch { session_id, enabled }, key) =
        call.parse(|call| Ok((call.json()?, call.idempotency_key()?))).await?;
    call.session.switch_skip_all(&session_id, enabled, key).await?;
    Ok(Json(SkipAll { yolo_enabled: call.session.skips_all(&session_id).await? }))
}

//! The agents' `/api` routes, in the shapes that clients of the Hermes WebUI expect. They ignore unknown fields.

use axum::Json;
use axum::http::StatusCode;
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::{Call, Received};
use super::openapi::Operation;
use super::router::Api;
use super::streams;
use super::typed::{Input, Replayable, parse_query};
use crate::api::{Accepted, Problem};
use crate::domain::{Refusal, RequestId, State};
use crate::ledger::Choice;
use crate::ledger::agents::queue::{Ask, Queue, Reply, Resolution};

pub fn routes(api: &mut Api) {
    api.post("/api/approval/submit", submit).named("approval_submit", "As an agent, ask to run a command");
    api.get("/api/approval/pending", pending).named("approval_pending", "Read a session's oldest entry");
    api.get("/api/approval/stream", follow)
        .named("approval_stream", "Follow a session: the events `initial` and `approval`");
    api.post("/api/approval/respond", respond).named("approval_respond", "Answer an entry");
    api.get("/api/session/yolo", skip_all).named("skip_all", "Say whether a session skips all approvals");
    api.post("/api/session/yolo", set_skip_all).named("set_skip_all", "Turn a session's skip-all on or off");
}

#[derive(Deserialize, ToSchema)]
struct InSession {
    session_id: String,
}

/// These reads change nothing, and their clients are not ours, so other parameters are ignored.
impl Input for InSession {
    fn read(call: &Received) -> Result<Self, Refusal> {
        parse_query(&call.parts.uri)
    }

    fn describe(operation: &mut Operation) {
        operation.query::<Self>();
        operation.ignores_unknown_parameters = true;
    }
}

/// An entry, and where its request stands.
#[derive(Serialize, ToSchema)]
struct Asked {
    approval_id: String,
    request_id: RequestId,
    state: State,
}

async fn submit(call: Call, Json(ask): Json<Ask>) -> Result<Replayable<Asked>, Problem> {
    let key = call.idempotency_key.as_deref();
    let (approval_id, Accepted { request, replayed }) = call.session.ask(ask, key).await?;
    Ok(Replayable { body: Asked { approval_id, request_id: request.id, state: request.state }, replayed })
}

async fn pending(call: Call, InSession { session_id }: InSession) -> Result<Json<Queue>, Problem> {
    Ok(Json(call.session.queue(&session_id).await?))
}

async fn follow(call: Call, InSession { session_id }: InSession) -> Result<streams::Events, Problem> {
    let watch = call.session.watch_queue(session_id).await?;
    let initial = vec![streams::event(watch.queue()).event("initial")];
    let later = stream::unfold(watch, async |mut watch| {
        Some((vec![streams::event(watch.next().await.ok()?).event("approval")], watch))
    });
    Ok(streams::respond(&call, stream::iter([initial]).chain(later))?)
}

/// An owner's answer.
#[derive(Deserialize, ToSchema)]
struct Respond {
    session_id: String,
    /// `once`, `session`, `always`, `similar` or `deny` (the default).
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
            (Some("once" | "session" | "always" | "similar") | None, true) => Ok(Choice::SkipAll),
            (Some("once"), false) => Ok(Choice::Once),
            (Some("session"), false) => Ok(Choice::Session),
            (Some("always"), false) => Ok(Choice::Always),
            (Some("similar"), false) => Ok(Choice::Similar),
            (Some("deny") | None, false) => Ok(Choice::Deny),
            (Some(_), _) => invalid("use once, session, always, similar or deny"),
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

async fn respond(call: Call, Json(body): Json<Respond>) -> Result<Replayable<Responded>, Problem> {
    let (choice, approval_id) = (body.choice()?, body.approval_id.filter(|id| !id.is_empty()));
    let reply = Reply { session: body.session_id, approval_id, choice };
    let resolution = call.session.respond(&reply, call.idempotency_key.as_deref()).await?;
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
    Ok(Replayable { body: responded, replayed: resolution == Resolution::Resolved { replayed: true } })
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

async fn skip_all(call: Call, InSession { session_id }: InSession) -> Result<Json<SkipAll>, Problem> {
    call.session.ensure_answers_for(&session_id).await?;
    Ok(Json(SkipAll { yolo_enabled: call.session.skips_all(&session_id).await? }))
}

async fn set_skip_all(call: Call, Json(switch): Json<Switch>) -> Result<Json<SkipAll>, Problem> {
    let Switch { session_id, enabled } = switch;
    call.session.switch_skip_all(&session_id, enabled, call.idempotency_key.as_deref()).await?;
    Ok(Json(SkipAll { yolo_enabled: call.session.skips_all(&session_id).await? }))
}

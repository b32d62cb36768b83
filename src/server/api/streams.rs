//! Server-sent events: one request or an inbox as it changes, and the whole log as it grows.
//!
//! A stream just ends when the database fails, the token is revoked or the server stops. Its client
//! connects again, and is then told why.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, KeepAliveStream, Sse};
use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;
use serde_json::json;

use super::call::Call;
use super::openapi::Operation;
use super::typed::Output;
use crate::api::{Failure, Problem};
use crate::domain::{Position, Refusal, RequestId, State};
use crate::ledger::queries::reads::page_size;
use crate::ledger::{Session, Update};
use crate::server::app::App;

const KEEP_ALIVE: Duration = Duration::from_secs(5);
/// A stream that has this many events to read waits for its turn.
const FAR_BEHIND: usize = 50;

pub type Events = Sse<KeepAliveStream<BoxStream<'static, Result<Event, Infallible>>>>;

impl Output for Events {
    fn describe(operation: &mut Operation) {
        operation.text("text/event-stream");
    }
}

pub async fn watch(call: Call, id: RequestId) -> Result<Events, Problem> {
    let watch = call.session.watch(id).await?;
    let updates =
        stream::unfold(watch, async |mut watch| Some((events_of(watch.next().await.ok()??), watch)));
    Ok(respond(&call, updates)?)
}

fn events_of(Update { request, failure }: Update) -> Vec<Event> {
    let (request_id, state) = (request.id, request.state);
    let mut events = vec![event(&request).event("request").id(request.version.to_string())];
    if let Some(error) = failure.as_ref().map(Failure::for_live_eyes) {
        let attempt_id = request.attempt.as_ref().map(|attempt| attempt.id);
        let will_retry = state == State::Retryable;
        let data = json!({ "request_id": request_id, "attempt_id": attempt_id, "will_retry": will_retry, "error": error });
        events.push(event(&data).event("error"));
    }
    if state.has_ended() {
        let error = failure.or(request.error.map(Failure::from)).filter(|_| state == State::Failed);
        let error = error.as_ref().map(Failure::for_live_eyes);
        events.push(
            event(&json!({ "request_id": request_id, "state": state, "error": error })).event("completed"),
        );
    }
    events
}

pub async fn watch_inbox(call: Call, (): ()) -> Result<Events, Problem> {
    let events = stream::unfold(call.session.watch_inbox().await?, async |mut changes| {
        changes.changed().await.ok()?;
        Some((vec![event(&json!({})).event("changed")], changes))
    });
    Ok(respond(&call, events)?)
}

/// Each event's id is its position, so a client that connects again goes on where it left off.
pub async fn follow(call: Call, mut after: Option<Position>, limit: Option<u64>) -> Result<Events, Problem> {
    if let Some(id) = call.headers.get("last-event-id") {
        let position = id.to_str().ok().and_then(|id| id.parse().ok()).map(Position);
        after = Some(position.ok_or_else(|| Refusal::invalid("Last-Event-ID", "is not a position"))?);
    }
    // A refusal must come as a status, before the stream starts.
    page_size(limit)?;
    let missed = call.session.log_size().await?.saturating_sub(after.map_or(0, |after| after.0));
    let is_behind = missed > FAR_BEHIND as u64 + 1;
    let follower = Follower { app: call.app.clone(), session: call.session.clone(), after, limit, is_behind };
    let pages = stream::unfold(follower, Follower::next);
    Ok(respond(&call, pages)?)
}

struct Follower {
    app: Arc<App>,
    session: Session,
    after: Option<Position>,
    limit: Option<u64>,
    is_behind: bool,
}

impl Follower {
    async fn next(mut self) -> Option<(Vec<Event>, Self)> {
        if self.is_behind {
            // In a task of its own, since a stream whose client has stopped reading would keep the turn.
            return tokio::spawn(self.catch_up()).await.ok()?;
        }
        let page =
            self.session.next_events(self.after, self.limit).await.ok().filter(|page| !page.is_empty())?;
        self.is_behind = page.len() >= FAR_BEHIND;
        Some(self.pass_on(&page))
    }

    async fn catch_up(mut self) -> Option<(Vec<Event>, Self)> {
        let app = self.app.clone();
        let read = async move {
            let page = self.session.events(self.after, self.limit).await.ok()?;
            self.is_behind = page.next.is_some();
            Some(self.pass_on(&page.items))
        };
        app.catching_up.take(read).await
    }

    fn pass_on(self, page: &[crate::Event]) -> (Vec<Event>, Self) {
        let events = page.iter().map(|logged| event(logged).id(logged.position.to_string())).collect();
        (events, Self { after: page.last().map(|logged| logged.position).or(self.after), ..self })
    }
}

pub fn event(data: &impl Serialize) -> Event {
    Event::default().data(serde_json::to_string(data).expect("our answers have only string keys"))
}

/// Fails if the caller, or the server, has too many streams open.
pub fn respond(
    call: &Call,
    groups: impl Stream<Item = Vec<Event>> + Send + 'static,
) -> Result<Events, Box<Problem>> {
    let groups = call.app.limiter.open_stream(&call.session)?.held_by(groups);
    let events = groups.take_until(call.app.stopped()).flat_map(stream::iter).map(Ok);
    // The comment gets the headers past proxies and clients that wait for a first byte.
    let events = stream::once(async { Ok(Event::default().comment("live")) }).chain(events);
    Ok(Sse::new(events.boxed()).keep_alive(KeepAlive::new().interval(KEEP_ALIVE)))
}

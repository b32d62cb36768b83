//! Tells a page's script that it may be out of date. The script then fetches the page again.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::Query;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, stream};
use serde::Deserialize;

use crate::RequestId;
use crate::server::web::{PageError, Visitor};

const KEEP_ALIVE: Duration = Duration::from_secs(15);
const TICK: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
pub struct Subject {
    /// With none, it is the visitor's inbox.
    request: Option<RequestId>,
    /// Also send an event at intervals, for a page that shows more than its subject.
    #[serde(default)]
    tick: bool,
}

/// The first event comes at once, since something may have happened after the page was written.
pub async fn stream(visitor: Visitor, Query(subject): Query<Subject>) -> Result<Response, PageError> {
    let permit = visitor.site.app.limiter.open_stream(&visitor.session)?;
    let changes = match subject.request {
        Some(id) => {
            let watch = visitor.session.watch(id).await?;
            let updates =
                stream::unfold(watch, async |mut watch| watch.next().await.ok()?.map(|_| ((), watch)));
            updates.boxed()
        }
        None => {
            let watch = visitor.session.watch_inbox().await?;
            let changes = stream::unfold(watch, async |mut watch| Some((watch.changed().await.ok()?, watch)));
            stream::once(async {}).chain(changes).boxed()
        }
    };
    let changes = if subject.tick { or_a_tick(changes) } else { changes };
    let changes = permit.held_by(changes).take_until(visitor.site.app.stopped()).take_while(move |()| {
        let visitor = visitor.clone();
        async move { visitor.is_still_signed_in().await }
    });
    let events = changes.map(|()| Ok::<_, Infallible>(Event::default().data("{}")));
    // The usual keep-alive is an SSE comment, which no script sees. Ours must tell a quiet stream from a dead one.
    let keep_alive = KeepAlive::new().interval(KEEP_ALIVE).event(Event::default().event("alive").data("{}"));
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(keep_alive)).into_response())
}

/// The changes, and one more after each [`TICK`] without any.
fn or_a_tick(changes: BoxStream<'static, ()>) -> BoxStream<'static, ()> {
    let next = async |mut changes: BoxStream<'static, ()>| {
        let change = tokio::time::timeout(TICK, changes.next()).await.unwrap_or(Some(()));
        change.map(|()| ((), changes))
    };
    stream::unfold(changes, next).boxed()
}

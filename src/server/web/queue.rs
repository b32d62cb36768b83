//! A bounded queue for work that takes much memory, so that the pages' memory is bounded too.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::response::Response;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::api::Problem;

const MAX_WAITING: usize = 16;

pub struct Queue {
    working: Arc<Semaphore>,
    waiting: Semaphore,
    timeout: Duration,
}

/// Lets the next in the queue start when it is dropped.
pub type Turn = OwnedSemaphorePermit;

impl Queue {
    pub fn new(at_once: usize, timeout: Duration) -> Self {
        Self { working: Semaphore::new(at_once).into(), waiting: Semaphore::new(MAX_WAITING), timeout }
    }

    /// Fails with 429 if too many are waiting, or if the turn does not come in time.
    pub async fn turn(&self) -> Result<Turn, Problem> {
        let busy = || {
            Problem::rate_limited("the server is busy with other uploads; nothing was done, so send it again")
        };
        let _waiting = self.waiting.try_acquire().map_err(|_| busy())?;
        let turn = tokio::time::timeout(self.timeout, self.working.clone().acquire_owned()).await;
        turn.ok().and_then(Result::ok).ok_or_else(busy)
    }
}

/// Keeps a turn until a large page has left the server's memory, which takes long if its reader is slow.
pub async fn until_sent(page: Response, turn: Option<Turn>) -> Response {
    struct Held(Bytes, #[expect(dead_code, reason = "it is only dropped")] Option<Turn>);

    impl AsRef<[u8]> for Held {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }

    let (parts, body) = page.into_parts();
    let html = to_bytes(body, usize::MAX).await.unwrap_or_default();
    Response::from_parts(parts, Body::from(Bytes::from_owner(Held(html, turn))))
}

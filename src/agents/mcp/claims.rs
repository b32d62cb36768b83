//! Claims whose answer can be asked for again, if it was lost on its way.

use std::collections::HashMap;

use tokio::sync::Mutex;
use uuid::Uuid;

use crate::api::{Claim, Command, Request};
use crate::client::{Client, ClientError};
use crate::domain::{RequestId, State};

/// The keys of the claims that have not been answered with a success. The lock is held during a claim, so that two
/// calls at once never share a key.
#[derive(Default)]
pub struct Claims(Mutex<HashMap<RequestId, Uuid>>);

impl Claims {
    /// With no key of the caller's, a claim is replayed only until it has succeeded once.
    pub async fn take(
        &self,
        client: &dyn Client,
        id: RequestId,
        claim: Claim,
        key: Option<String>,
    ) -> Result<Request, ClientError> {
        let mut unanswered = self.0.lock().await;
        let before = client.request(id).await?;
        // A key names its attempt, so that it never replays a claim once somebody else has made the next.
        let attempt = attempts(&before) + usize::from(before.state != State::Executing);
        let key = key.unwrap_or_else(|| unanswered.entry(id).or_insert_with(Uuid::new_v4).to_string());
        let command = Command::claim(id, claim).idempotency_key(format!("claim:{id}:{attempt}:{key}"));
        let answer = client.run(command).await?;
        unanswered.remove(&id);
        if answer.replayed
            && (answer.request.state != State::Executing || attempts(&answer.request) != attempt)
        {
            return Err(ClientError::other("stale_attempt", "the attempt of that claim has ended"));
        }
        Ok(answer.request)
    }
}

fn attempts(request: &Request) -> usize {
    request.attempt.as_ref().map_or(0, |attempt| attempt.number)
}

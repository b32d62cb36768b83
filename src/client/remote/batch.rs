//! Packs commands into the bodies of `POST /v1/batch`, and reads the answers.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Remote, unreadable};
use crate::api::{Accepted, Command, MAX_BATCH, MAX_BODY_BYTES, Problem};
use crate::client::ClientError;
use crate::domain::Refusal;

/// Commands, as JSON, that fit in one call.
#[derive(Default)]
pub struct Batch {
    commands: Vec<String>,
    /// Their length, with a comma after each.
    bytes: usize,
    must_not_repeat: bool,
}

#[derive(Deserialize)]
struct Results<'a> {
    #[serde(borrow)]
    results: Vec<RawAnswer<'a>>,
}

#[derive(Deserialize)]
struct RawAnswer<'a> {
    status: u16,
    #[serde(default)]
    replayed: bool,
    #[serde(borrow)]
    body: &'a RawValue,
}

impl Batch {
    /// As few batches as hold the commands in their order.
    pub fn pack(commands: Vec<Command>) -> Vec<Self> {
        let mut batches = Vec::<Self>::new();
        for command in commands {
            let json = serde_json::to_string(&command).expect("a command has only string keys");
            let mut batch = batches.pop_if(|last| last.has_room_for(&json)).unwrap_or_default();
            batch.bytes += json.len() + ",".len();
            batch.must_not_repeat |= !command.is_safe_to_repeat();
            batch.commands.push(json);
            batches.push(batch);
        }
        batches
    }

    fn has_room_for(&self, command: &str) -> bool {
        let envelope = r#"{"commands":[]}"#.len();
        self.commands.len() < MAX_BATCH && envelope + self.bytes + command.len() <= MAX_BODY_BYTES
    }

    pub async fn send(self, client: &Remote) -> Result<Vec<Result<Accepted, Refusal>>, ClientError> {
        let body = format!(r#"{{"commands":[{}]}}"#, self.commands.join(","));
        let answer = client.write(&["batch"], body, None, !self.must_not_repeat).await?;
        let Results { results } = serde_json::from_slice(&answer.body).map_err(unreadable)?;
        if results.len() != self.commands.len() {
            return Err(unreadable("it has not one result for each command"));
        }
        results.iter().map(RawAnswer::read).collect()
    }
}

impl RawAnswer<'_> {
    fn read(&self) -> Result<Result<Accepted, Refusal>, ClientError> {
        if (200..300).contains(&self.status) {
            let request = serde_json::from_str(self.body.get()).map_err(unreadable)?;
            return Ok(Ok(Accepted { request, replayed: self.replayed }));
        }
        let problem: Problem = serde_json::from_str(self.body.get()).map_err(unreadable)?;
        problem.refusal().map(Err).ok_or_else(|| ClientError::Server(problem.into()))
    }
}

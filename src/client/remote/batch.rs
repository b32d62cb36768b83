//! Packs commands into the bodies of `POST /v1/batch`, and reads the answers.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::unreadable;
use crate::{
    api::{Accepted, Command, MAX_BATCH, MAX_BODY_BYTES, Problem},
    client::ClientError,
    domain::Refusal,
};

/// Commands, as JSON, that fit in one call.
#[derive(Default)]
pub struct Batch {
    /// With commas between them.
    commands: String,
    count: usize,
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
        let (mut batches, mut batch) = (Vec::new(), Self::default());
        for command in commands {
            let json = serde_json::to_string(&command).expect("a command has only string keys");
            if batch.count > 0 && !batch.has_room_for(&json) {
                batches.push(std::mem::take(&mut batch));
            }
            batch.push(&json, command.is_safe_to_repeat());
        }
        if batch.count > 0 {
            batches.push(batch);
        }
        batches
    }

    fn has_room_for(&self, command: &str) -> bool {
        let punctuation = r#"{"commands":[,]}"#.len();
        self.count < MAX_BATCH && punctuation + self.commands.len() + command.len() <= MAX_BODY_BYTES
    }

    fn push(&mut self, command: &str, is_safe: bool) {
        if self.count > 0 {
            self.commands.push(',');
        }
        self.commands.push_str(command);
        self.count += 1;
        self.must_not_repeat |= !is_safe;
    }

    pub fn is_safe_to_repeat(&self) -> bool {
        !self.must_not_repeat
    }

    pub fn body(&self) -> String {
        format!(r#"{{"commands":[{}]}}"#, self.commands)
    }

    pub fn answers(&self, body: &[u8]) -> Result<Vec<Result<Accepted, Refusal>>, ClientError> {
        let Results { results } = serde_json::from_slice(body).map_err(unreadable)?;
        if results.len() != self.count {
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

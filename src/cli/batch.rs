//! Packs commands into the bodies of `POST /v1/batch`, and reads the answers.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{Fault, transport::unreadable};
use crate::{Command, MAX_BATCH, api::MAX_BODY_BYTES, server::api::Problem};

/// Commands, as JSON, that fit in one call.
#[derive(Default)]
pub struct Batch {
    /// With commas between them.
    commands: String,
    count: usize,
    must_not_repeat: bool,
}

/// What came of one command.
pub struct Reply<T> {
    pub outcome: Result<T, Problem>,
    pub replayed: bool,
}

#[derive(Deserialize)]
struct Results<'a> {
    #[serde(borrow)]
    results: Vec<RawReply<'a>>,
}

#[derive(Deserialize)]
struct RawReply<'a> {
    status: u16,
    #[serde(default)]
    replayed: bool,
    #[serde(borrow)]
    body: &'a RawValue,
}

impl Batch {
    /// As few batches as hold the commands in their order.
    pub fn pack(commands: impl IntoIterator<Item = Command>) -> Result<Vec<Self>, Fault> {
        let (mut batches, mut batch) = (Vec::new(), Self::default());
        for command in commands {
            let json = serde_json::to_string(&command).map_err(Fault::invalid)?;
            if batch.count > 0 && !batch.has_room_for(&json) {
                batches.push(std::mem::take(&mut batch));
            }
            batch.push(&json, command.is_safe_to_repeat());
        }
        if batch.count > 0 {
            batches.push(batch);
        }
        Ok(batches)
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

    pub fn replies<T: DeserializeOwned>(&self, answer: &[u8]) -> Result<Vec<Reply<T>>, Fault> {
        let Results { results } = serde_json::from_slice(answer).map_err(unreadable)?;
        if results.len() != self.count {
            return Err(unreadable("it has not one result for each command"));
        }
        results.iter().map(RawReply::read).collect()
    }
}

impl RawReply<'_> {
    fn read<T: DeserializeOwned>(&self) -> Result<Reply<T>, Fault> {
        let outcome = match self.status {
            200..300 => Ok(serde_json::from_str(self.body.get()).map_err(unreadable)?),
            _ => Err(serde_json::from_str(self.body.get()).map_err(unreadable)?),
        };
        Ok(Reply { outcome, replayed: self.replayed })
    }
}

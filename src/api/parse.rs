//! Reads JSON bodies. A sound one is deserialised once, straight into its type. Any other is read again
//! field by field, to name the field that is wrong.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer, MapDeserializer};
use serde::de::{DeserializeOwned, DeserializeSeed, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::command::{Body, Verb};
use super::{Command, MAX_BATCH};
use crate::domain::{Refusal, RequestId};
use crate::evidence::{check_json, check_structure};

/// Reads a JSON object that has no repeated key and no deep nesting. No body at all counts as `{}`.
pub fn parse_body<T: DeserializeOwned>(body: &str) -> Result<T, Refusal> {
    let body = if body.trim().is_empty() { "{}" } else { body };
    in_one_pass(body).map_or_else(|| by_field(body), Ok)
}

/// Reads the body of `POST /v1/batch`. A malformed command spoils only its own result.
pub fn parse_batch(body: &str) -> Result<Vec<Result<Command, Refusal>>, Refusal> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Batch<T> {
        commands: Vec<T>,
    }

    let too_large = || Refusal::TooLarge(format!("a batch may hold at most {MAX_BATCH} commands"));
    let commands = match in_one_pass::<Batch<Element>>(body) {
        Some(batch) => Vec::from_iter(batch.commands.into_iter().map(Command::try_from)),
        None => {
            let malformed = |error| Refusal::invalid("body", format!("malformed JSON: {error}"));
            serde_json::from_str::<BTreeMap<String, &RawValue>>(body).map_err(malformed)?;
            let Batch::<&RawValue> { commands } =
                serde_json::from_str(body).map_err(|error| Refusal::invalid("commands", error))?;
            commands.iter().take(MAX_BATCH + 1).map(|json| json.get().parse()).collect()
        }
    };
    if commands.len() > MAX_BATCH { Err(too_large()) } else { Ok(commands) }
}

fn in_one_pass<T: DeserializeOwned>(body: &str) -> Option<T> {
    serde_json::from_str(body).ok().filter(|_| check_structure(body).is_ok())
}

fn by_field<T: DeserializeOwned>(body: &str) -> Result<T, Refusal> {
    check_json(body).map_err(|error| Refusal::invalid("body", error))?;
    let mut fields: BTreeMap<String, &RawValue> =
        serde_json::from_str(body).map_err(|error| Refusal::invalid("body", error))?;
    // An `Element` needs its `command` first.
    let command = fields.remove_entry("command");
    let fields = command.iter().map(|(name, value)| (name, value)).chain(&fields);
    let fields = fields.map(|(name, value)| (BorrowedStrDeserializer::new(name), *value));
    serde_path_to_error::deserialize(MapDeserializer::new(fields)).map_err(|error| {
        let path = error.path().to_string();
        let message = serde_json::Error::to_string(error.inner());
        // Lines and columns count from the start of one value, and so would mislead.
        let problem: String =
            message.rsplit_once(" at line ").map_or(&*message, |(text, _)| text).chars().take(500).collect();
        let named = |start| Some(problem.strip_prefix(start)?.split_once('`')?.0);
        let field = match (path.as_str(), named("missing field `")) {
            (".", missing) => missing.or(named("unknown field `")).unwrap_or("body").to_owned(),
            (_, Some(missing)) => format!("{path}.{missing}"),
            (_, None) => path.chars().take(200).collect(),
        };
        Refusal::invalid(field, problem)
    })
}

/// Reads the JSON that a command serialises as.
impl FromStr for Command {
    type Err = Refusal;

    fn from_str(json: &str) -> Result<Self, Refusal> {
        parse_body::<Element>(json)?.try_into()
    }
}

/// A command as a batch holds it: `command`, then the fields of its body, with `id` and `idempotency_key`
/// among them. A derived implementation would buffer the fields, and so lose a payload's exact text.
struct Element(Command);

impl TryFrom<Element> for Command {
    type Error = Refusal;

    fn try_from(Element(command): Element) -> Result<Self, Refusal> {
        match (matches!(command.body, Body::Submit(_) | Body::Propose(_)), command.id) {
            (true, Some(_)) => Err(Refusal::invalid("id", "the ledger chooses the id of a new request")),
            (false, None) => Err(Refusal::invalid("id", "this command needs the id of a request")),
            _ => Ok(command),
        }
    }
}

impl<'de> Deserialize<'de> for Element {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ElementVisitor)
    }
}

struct ElementVisitor;

impl<'de> Visitor<'de> for ElementVisitor {
    type Value = Element;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a command")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Element, A::Error> {
        if map.next_key()? != Some("command") {
            return Err(A::Error::missing_field("command"));
        }
        let (verb, mut fields) = (map.next_value::<Verb>()?, BodyFields { map, id: None, key: None });
        let body = verb.body(MapAccessDeserializer::new(&mut fields))?;
        Ok(Element(Command { idempotency_key: fields.key, ..Command::new(body, fields.id) }))
    }
}

/// Shows a body its own fields, and keeps the two that are not.
struct BodyFields<A> {
    map: A,
    id: Option<RequestId>,
    key: Option<String>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for BodyFields<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        while let Some(name) = self.map.next_key()? {
            match name {
                "id" => self.id = self.map.next_value()?,
                "idempotency_key" => self.key = self.map.next_value()?,
                _ => return seed.deserialize(BorrowedStrDeserializer::new(name)).map(Some),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

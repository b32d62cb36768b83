//! JSON that is kept as it was written, since parsing would round its numbers and drop repeated keys.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// How deeply objects and lists may nest.
pub const MAX_DEPTH: usize = 64;

/// Why some JSON was not accepted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// It is not JSON.
    #[error("malformed JSON: {0}")]
    Malformed(String),
    /// It is JSON, but no object.
    #[error("expected a JSON object")]
    NotAnObject,
    /// Two readers could disagree on which value counts.
    #[error("the key {0:?} is repeated")]
    RepeatedKey(String),
    /// It nests too deeply.
    #[error("nesting is deeper than {MAX_DEPTH} levels")]
    TooDeep,
}

/// A JSON object with every string and number exactly as it was written. Only the white space between
/// them is dropped.
#[derive(Clone, Serialize)]
pub struct Json(Box<RawValue>);

impl Json {
    /// Writes a value, which must serialise as an object.
    pub fn new(value: &impl Serialize) -> Result<Self, JsonError> {
        serde_json::to_string(value).map_err(malformed)?.parse()
    }

    /// For our own objects, which may wrap a caller's and so nest one level deeper than theirs.
    pub(crate) fn holding(object: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(object).expect("our own objects have only string keys"))
    }

    /// The JSON text.
    pub fn as_str(&self) -> &str {
        self.0.get()
    }

    /// Reads it as a type of your own.
    pub fn decode<'a, T: Deserialize<'a>>(&'a self) -> Result<T, JsonError> {
        serde_json::from_str(self.as_str()).map_err(malformed)
    }

    fn from_raw(raw: Box<RawValue>) -> Result<Self, JsonError> {
        match compact(raw.get())? {
            Some(compact) => RawValue::from_string(compact).map(Self).map_err(malformed),
            None => Ok(Self(raw)),
        }
    }
}

fn malformed(error: serde_json::Error) -> JsonError {
    JsonError::Malformed(error.to_string())
}

/// Checks that the text is an object, with no repeated key and no deep nesting.
pub fn check_json(text: &str) -> Result<(), JsonError> {
    check_structure(serde_json::from_str::<&RawValue>(text).map_err(malformed)?.get())
}

/// As [`check_json`], for text that a parser has already accepted.
pub fn check_structure(json: &str) -> Result<(), JsonError> {
    compact(json.trim_ascii()).map(drop)
}

/// Walks JSON whose syntax is known to be right. If it has white space, returns a copy without.
fn compact(text: &str) -> Result<Option<String>, JsonError> {
    if !text.starts_with('{') {
        return Err(JsonError::NotAnObject);
    }
    // The keys of the objects that are open, each with its depth, so that the innermost's come last.
    let mut keys: BTreeSet<(usize, Cow<'_, str>)> = BTreeSet::new();
    let (mut copy, mut copied) = (String::new(), 0);
    let (mut at, mut depth, mut last_string) = (0, 0, "");
    while let Some(&byte) = text.as_bytes().get(at) {
        let length = if byte == b'"' { string_length(&text[at..]) } else { 1 };
        match byte {
            b'"' => last_string = &text[at..at + length],
            b'{' | b'[' if depth == MAX_DEPTH => return Err(JsonError::TooDeep),
            b'{' | b'[' => depth += 1,
            b'}' | b']' => {
                depth -= 1;
                while depth > 0 && keys.last().is_some_and(|(of, _)| *of > depth) {
                    keys.pop_last();
                }
            }
            b':' if !keys.insert((depth, unquote(last_string))) => {
                return Err(JsonError::RepeatedKey(unquote(last_string).chars().take(64).collect()));
            }
            _ if byte.is_ascii_whitespace() => {
                copy.push_str(&text[copied..at]);
                copied = at + 1;
            }
            _ => {}
        }
        at += length;
    }
    Ok((copied > 0).then(|| copy + &text[copied..]))
}

/// The length of the string that the text starts with, quotes included.
fn string_length(text: &str) -> usize {
    let is_escaped =
        |quote: usize| text[..quote].bytes().rev().take_while(|byte| *byte == b'\\').count() % 2 == 1;
    let mut ends = text[1..].match_indices('"').map(|(index, _)| index + 1);
    ends.find(|quote| !is_escaped(*quote)).map_or(text.len(), |quote| quote + 1)
}

/// Two keys are the same if they decode the same, however they are escaped.
fn unquote(string: &str) -> Cow<'_, str> {
    if string.contains('\\') {
        serde_json::from_str(string).map_or(Cow::Borrowed(string), Cow::Owned)
    } else {
        Cow::Borrowed(string.trim_matches('"'))
    }
}

impl FromStr for Json {
    type Err = JsonError;

    fn from_str(text: &str) -> Result<Self, JsonError> {
        Self::from_raw(serde_json::from_str(text).map_err(malformed)?)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_raw(Box::<RawValue>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

#[cfg(feature = "server")]
impl utoipa::PartialSchema for Json {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .description(Some("Any object. Its strings and numbers come back as they were sent."))
            .into()
    }
}

#[cfg(feature = "server")]
impl utoipa::ToSchema for Json {}

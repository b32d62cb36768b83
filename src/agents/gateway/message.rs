//! JSON-RPC messages, with their values kept exactly as they were written.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::evidence::{JsonError, check_json};

pub const PARSE_ERROR: i64 = -32700;
pub const INVALID_REQUEST: i64 = -32600;
pub const METHOD_NOT_FOUND: i64 = -32601;
pub const INVALID_PARAMS: i64 = -32602;
pub const INTERNAL_ERROR: i64 = -32603;

/// A JSON object whose values are parsed only when they are asked for.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Object(BTreeMap<String, Box<RawValue>>);

impl Object {
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.get())
    }

    /// `None` if the field is absent, or of another type.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.raw(name)?).ok()
    }

    /// Empty if the field is absent, or no object.
    pub fn object(&self, name: &str) -> Self {
        self.get(name).unwrap_or_default()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.0.insert(name.into(), to_raw_value(&value).expect("our own values have only string keys"));
        self
    }

    /// A copy that has no other fields than these.
    pub fn only(&self, names: &[&str]) -> Self {
        Self(names.iter().filter_map(|&name| Some((name.into(), self.0.get(name)?.clone()))).collect())
    }
}

/// A request's id, or its progress token.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Id {
    Number(serde_json::Number),
    Text(String),
}

/// A response's `result`, or its `error`.
pub type Reply = Result<Object, Object>;

pub fn error(code: i64, message: impl Display) -> Object {
    Object::default().with("code", code).with("message", message.to_string())
}

pub struct Request {
    pub id: Id,
    pub method: String,
    pub params: Object,
}

pub enum Message {
    Request(Request),
    Notification { method: String, params: Object },
    Response { id: Option<Id>, reply: Reply },
}

impl Message {
    pub fn notification(method: &str, params: Object) -> Self {
        Self::Notification { method: method.into(), params }
    }

    /// Refuses what two readers could take differently, and whatever would run with no answer. The error is the
    /// response to send.
    pub fn from_client(text: &str) -> Result<Self, Self> {
        let refuse = |code, why: &dyn Display| {
            let id = serde_json::from_str::<Object>(text).ok().and_then(|fields| fields.get("id"));
            Self::Response { id, reply: Err(error(code, why)) }
        };
        check_json(text).map_err(|flaw| match flaw {
            JsonError::Malformed(_) => refuse(PARSE_ERROR, &flaw),
            JsonError::NotAnObject => refuse(INVALID_REQUEST, &"a message is one JSON object, and no batch"),
            _ => refuse(INVALID_REQUEST, &flaw),
        })?;
        match Self::parse(text) {
            Some(Self::Notification { method, .. }) if !method.starts_with("notifications/") => {
                Err(refuse(INVALID_REQUEST, &"a request needs an id"))
            }
            message => message.ok_or_else(|| refuse(INVALID_REQUEST, &"this is no JSON-RPC 2.0 message")),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let fields: Object = serde_json::from_str(text).ok()?;
        fields.get::<String>("jsonrpc").filter(|version| version == "2.0")?;
        let Some(method) = fields.get("method") else {
            let reply = fields.get("error").map(Err).or_else(|| fields.get("result").map(Ok))?;
            return Some(Self::Response { id: fields.get("id"), reply });
        };
        let params = serde_json::from_str::<Option<Object>>(fields.raw("params").unwrap_or("null")).ok()?;
        let params = params.unwrap_or_default();
        Some(match fields.raw("id") {
            Some(_) => Self::Request(Request { id: fields.get("id")?, method, params }),
            None => Self::Notification { method, params },
        })
    }
}

/// On one line. JSON can hold a line break only between its values, where a space means the same.
impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = Object::default().with("jsonrpc", "2.0");
        let fields = match self {
            Self::Request(Request { id, method, params }) => {
                fields.with("id", id).with("method", method).with("params", params)
            }
            Self::Notification { method, params } => fields.with("method", method).with("params", params),
            Self::Response { id, reply } => {
                let fields = if id.is_some() { fields.with("id", id) } else { fields };
                match reply {
                    Ok(result) => fields.with("result", result),
                    Err(error) => fields.with("error", error),
                }
            }
        };
        f.write_str(&serde_json::to_string(&fields).map_err(|_| fmt::Error)?.replace(['\r', '\n'], " "))
    }
}

//! A password or key in the operator's settings.

use std::env;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

use crate::bounded;

/// Written as `"the secret"`, `{ file = "PATH" }` or `{ env = "NAME" }`, and read when the settings are.
/// It has no `Debug`, so that no message or log line can show it.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

/// By way of `Value`, since the usual message about a wrong type quotes the value.
impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match read(Value::deserialize(deserializer)?).map_err(D::Error::custom)? {
            secret if secret.is_empty() => Err(D::Error::custom("the secret is empty")),
            secret => Ok(Self(secret)),
        }
    }
}

fn read(written: Value) -> Result<String, String> {
    let table = written.as_table().filter(|table| table.len() == 1);
    let source = |key| table?.get(key)?.as_str();
    if let Some(secret) = written.as_str() {
        Ok(secret.into())
    } else if let Some(path) = source("file") {
        let text = bounded::read_text(path).map_err(|error| format!("cannot read {path}: {error}"))?;
        Ok(text.trim_end_matches(['\r', '\n']).into())
    } else if let Some(name) = source("env") {
        env::var(name).map_err(|_| format!("the environment variable {name} is not set, or is not text"))
    } else {
        Err(r#"a secret is a string, { file = "PATH" } or { env = "NAME" }"#.into())
    }
}

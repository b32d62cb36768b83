//! The payload of an imported request: where in which file its payment stood.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::api::Request;
use crate::evidence::Json;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<String>,
    /// What the reader said about its rows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
    pub source: Source,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    pub file: String,
    pub lines: Vec<u32>,
    pub rows: Vec<Map<String, Value>>,
    /// The ledger keeps a row's identity only as a pseudonym, and a corrected list must find its rows again.
    pub identity: String,
}

impl Origin {
    /// Whether a payload has exactly the shape that an import writes. Its cells may still say anything.
    pub fn is_all_of(payload: &Json) -> bool {
        let (Ok(origin), Ok(whole)) = (payload.decode::<Self>(), payload.decode::<Value>()) else {
            return false;
        };
        origin.source.rows.iter().flat_map(|row| row.values()).all(Value::is_string)
            && serde_json::to_value(&origin).is_ok_and(|understood| understood == whole)
    }

    /// Empty, if the request was not made by an import.
    pub fn of(request: &Request) -> Self {
        request.payload.as_ref().and_then(|payload| payload.decode().ok()).unwrap_or_default()
    }

    /// The request with no cells left in its payload, for a plan that holds many.
    pub fn without_cells(request: Request) -> Request {
        let origin = Self::of(&request);
        let source = Source { identity: origin.source.identity, ..Source::default() };
        Request { payload: Some(Json::holding(&Self { source, ..origin })), ..request }
    }
}

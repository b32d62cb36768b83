//! What went wrong in an attempt, and the details of it that are for live eyes only.

use std::fmt;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// What went wrong in an attempt. It serialises as what the ledger keeps.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Failure {
    /// A short, stable name. `misalignment_policy_violation` is always terminal.
    pub code: String,
    /// For people.
    pub message: String,
    /// An upstream's details of a policy violation. Malformed ones are dropped.
    #[serde(default, deserialize_with = "if_well_formed", serialize_with = "type_alone")]
    pub misalignment: Option<Misalignment>,
    /// How many seconds the upstream asked to be left alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u32>,
}

/// The payload of a failure's content.
#[derive(Serialize, Deserialize)]
pub(crate) struct FailureDetails {
    pub retry_after: u32,
}

impl Failure {
    /// A failure with no further details.
    pub fn new(code: impl Into<String>, message: impl Into<String>) -> Self {
        Self { code: code.into(), message: message.into(), misalignment: None, retry_after: None }
    }

    /// The whole failure, with the explanation and the steer. This is the only way to them: show the result
    /// to whoever is waiting, and never store or log it.
    pub fn for_live_eyes(&self) -> Value {
        let mut whole = json!(self);
        if let Some(Misalignment { detailed_explanation, steer, .. }) = &self.misalignment {
            if let Some(explanation) = detailed_explanation {
                whole["misalignment"]["detailed_explanation"] = json!(explanation);
            }
            if let Some(Steer { message }) = steer {
                whole["misalignment"]["steer"] = json!({ "message": message });
            }
        }
        whole
    }
}

/// Why an upstream refused on grounds of policy. The ledger keeps only `error_type`. The rest goes to
/// whoever is watching the request through the same process, and nowhere else.
// The examples are kept out of the OpenAPI document, which is made from this comment.
#[cfg_attr(
    any(doc, doctest),
    doc = r#"
It cannot be serialised, displayed, bound to a statement or taken apart, and its `Debug` has only the type.
[`Failure::for_live_eyes`] is the one way out.

```
fn keep(details: &countersign::Misalignment) -> String { details.error_type().into() }
```
```compile_fail,E0277
fn keep(details: &countersign::Misalignment) -> String { serde_json::to_string(details).unwrap() }
```
```compile_fail,E0277
fn keep(details: &countersign::Misalignment) -> String { format!("{details}") }
```
```compile_fail,E0277
fn keep(details: &countersign::Misalignment) -> &dyn postgres::types::ToSql { details }
```
```compile_fail,E0616
fn keep(details: countersign::Misalignment) -> Option<String> { details.detailed_explanation }
```"#
)]
#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Misalignment {
    error_type: String,
    detailed_explanation: Option<String>,
    #[serde(default, deserialize_with = "object")]
    steer: Option<Steer>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct Steer {
    message: String,
}

impl Misalignment {
    pub(crate) fn of_type(error_type: String) -> Self {
        Self { error_type, detailed_explanation: None, steer: None }
    }

    /// The kind of violation.
    pub fn error_type(&self) -> &str {
        &self.error_type
    }
}

impl fmt::Debug for Misalignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Misalignment").field("error_type", &self.error_type).finish_non_exhaustive()
    }
}

fn type_alone<S: Serializer>(details: &Option<Misalignment>, serializer: S) -> Result<S::Ok, S::Error> {
    details.as_ref().map(|details| json!({ "error_type": details.error_type })).serialize(serializer)
}

/// A report of failure must not be lost because an upstream garbled its details.
fn if_well_formed<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Misalignment>, D::Error> {
    Ok(object(value).unwrap_or_default())
}

/// Left to itself, serde would also take a list for a struct.
fn object<'de, T: DeserializeOwned, D: Deserializer<'de>>(value: D) -> Result<Option<T>, D::Error> {
    let json = Box::<RawValue>::deserialize(value)?;
    let read = serde_json::from_str(json.get()).ok().filter(|_| !json.get().starts_with('['));
    read.ok_or_else(|| D::Error::custom("expected an object with the documented fields"))
}

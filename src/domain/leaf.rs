//! Turns an event into the text that is stored and hashed, and back.

use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;

use super::{
    Change, CredentialId, Digest, Event, Expected, Idempotency, Name, Position, Rules, SignIn, State, Stream,
    Timestamp, Version,
};

/// Most leaves fit in this, and so are written with one allocation.
const USUAL_LEAF_BYTES: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LeafError {
    #[error(
        "it has format {format} and rules {rules}, and this program knows those up to {}; upgrade it",
        Rules::CURRENT.version
    )]
    Unknown { format: u32, rules: u32 },
    #[error("it is not a valid event: {0}")]
    Malformed(String),
}

impl Event {
    /// The bytes that are stored and hashed. They are made once, at the append.
    pub fn to_leaf(&self) -> String {
        let mut leaf = Vec::with_capacity(USUAL_LEAF_BYTES);
        serde_json::to_writer(&mut leaf, self).expect("an event has only string keys");
        String::from_utf8(leaf).expect("JSON is UTF-8")
    }

    pub fn from_leaf(leaf: &str) -> Result<Self, LeafError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
            rules: u32,
        }

        let is_known = |format, rules| format == rules && Rules::numbered(rules).is_some();
        match read_directly(leaf).map_or_else(|| serde_json::from_str(leaf), Ok) {
            Ok(event) if is_known(event.format, event.rules) => Ok(event),
            Ok(Self { format, rules, .. }) => Err(LeafError::Unknown { format, rules }),
            Err(error) => match serde_json::from_str(leaf) {
                Ok(Header { format, rules }) if !is_known(format, rules) => {
                    Err(LeafError::Unknown { format, rules })
                }
                _ => Err(LeafError::Malformed(error.to_string())),
            },
        }
    }
}

/// The fast path, for a valid leaf. [`Event`]'s derived `Deserialize` runs only if this fails: it gives the
/// error message, but is slow, because serde copies a flattened field into a tree first.
fn read_directly(leaf: &str) -> Option<Event> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Fields<'a> {
        format: u32,
        rules: u32,
        position: Position,
        stream: Stream,
        version: Version,
        at: Timestamp,
        actor: Option<Name>,
        credential: Option<CredentialId>,
        sign_in: Option<SignIn>,
        expected: Option<Expected>,
        #[serde(borrow, rename = "type")]
        kind: &'a RawValue,
        #[serde(borrow)]
        data: &'a RawValue,
        state: Option<State>,
        content: Option<Digest>,
        idempotency: Option<Idempotency>,
        #[serde(default)]
        continued: bool,
    }

    // Serde would take a list for a struct too.
    if !leaf.starts_with('{') {
        return None;
    }
    let fields: Fields<'_> = serde_json::from_str(leaf).ok()?;
    let change = [("type", fields.kind), ("data", fields.data)].into_iter();
    Some(Event {
        format: fields.format,
        rules: fields.rules,
        position: fields.position,
        stream: fields.stream,
        version: fields.version,
        at: fields.at,
        actor: fields.actor,
        credential: fields.credential,
        sign_in: fields.sign_in,
        expected: fields.expected,
        change: Change::deserialize(MapDeserializer::<_, serde_json::Error>::new(change)).ok()?,
        state: fields.state,
        content: fields.content,
        idempotency: fields.idempotency,
        continued: fields.continued,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leaf_with_every_field_is_read_directly_and_written_back_the_same() {
        let leaf = concat!(
            r#"{"format":1,"rules":1,"position":7,"stream":"request:67e55044-10b1-426f-9247-bb680e5fe0c8","#,
            r#""version":4,"at":"2027-01-31T17:00:00.000001Z","actor":"ben","credential":"0123456789abcdef","#,
            r#""sign_in":"link","expected":{"read":3},"type":"reconciled","data":{"delivered":true},"#,
            r#""state":"done","content":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855","#,
            r#""idempotency":{"key":"k","fingerprint":"000102030405060708090a0b0c0d0e0f"},"continued":true}"#,
        );
        let event = read_directly(leaf).unwrap();
        assert_eq!(event, serde_json::from_str::<Event>(leaf).unwrap());
        assert_eq!(event.to_leaf(), leaf);
    }
}

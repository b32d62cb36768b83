//! The small values that name and count things.

use std::borrow::Borrow;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de};
use sha2::{Digest as _, Sha256};
use uuid::Uuid;

/// Gives a type with `Display` and `FromStr` the same text in JSON and in `Debug`.
macro_rules! as_text {
    ($type:ty, $description:literal) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::domain::ids::parse_text(deserializer)
            }
        }

        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        #[cfg(feature = "server")]
        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                utoipa::openapi::ObjectBuilder::new()
                    .schema_type(utoipa::openapi::Type::String)
                    .description(Some($description))
                    .into()
            }
        }

        #[cfg(feature = "server")]
        impl utoipa::ToSchema for $type {}
    };
}
pub(in crate::domain) use as_text;

/// Deserializes through `FromStr`, without copying the string.
pub(super) fn parse_text<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err = ParseError>,
{
    struct Text<T>(PhantomData<T>);

    impl<T: FromStr<Err = ParseError>> de::Visitor<'_> for Text<T> {
        type Value = Result<T, ParseError>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
            Ok(text.parse())
        }
    }

    deserializer.deserialize_str(Text::<T>(PhantomData))?.map_err(de::Error::custom)
}

/// Text that is not the kind of value that was asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);

impl ParseError {
    /// Quotes the start of the text, so that a huge value makes no huge message.
    pub(super) fn new(text: &str, problem: &str) -> Self {
        let start: String = text.chars().take(64).collect();
        Self(format!("{start:?} {problem}"))
    }
}

macro_rules! uuid_id {
    ($type:ident, $description:literal) => {
        #[doc = $description]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $type(pub(crate) Uuid);

        impl From<Uuid> for $type {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl From<$type> for Uuid {
            fn from(id: $type) -> Self {
                id.0
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                text.parse().map(Self).map_err(|_| ParseError::new(text, "is not a UUID"))
            }
        }

        as_text!($type, $description);
    };
}

uuid_id!(RequestId, "The id of a request: a UUID.");
uuid_id!(AttemptId, "The id of one attempt to carry out a request: a UUID.");

impl RequestId {
    /// The id of no request, for a look-up that has no request of its own to leave out.
    pub(crate) const NONE: Self = Self(Uuid::max());

    /// What the ids start with that can have a bank reference, which may be cut short.
    pub(crate) fn start_for(bank_reference: &str) -> Option<String> {
        let digits = bank_reference.to_ascii_lowercase().strip_prefix("cs")?.to_owned();
        let is_one = (12..=16).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_hexdigit());
        is_one.then(|| format!("{}-{}", &digits[..8], &digits[8..12]))
    }

    /// Whether a text is the start of this id, or its bank reference, in any case.
    pub(crate) fn answers_to(self, text: &str) -> bool {
        match Self::start_for(text) {
            Some(_) => self.bank_reference().starts_with(&text.to_ascii_uppercase()),
            None => self.to_string().starts_with(&text.to_ascii_lowercase()),
        }
    }

    /// The reference to send to a bank with its payment: 18 capitals and digits, which every payment
    /// scheme has room for. It is the same for every attempt.
    pub fn bank_reference(self) -> String {
        // The version and variant bits of a UUID never vary, so those two digits are passed over.
        let digits = hex::encode_upper(self.0.as_bytes());
        format!("CS{}{}{}", &digits[..12], &digits[13..16], &digits[17..18])
    }
}

/// The value of each byte as a hex digit, or more than 15 if it is none.
static HEX_VALUES: [u8; 256] = {
    let (mut values, mut value) = ([u8::MAX; 256], 0);
    while value < 16 {
        let digit = b"0123456789abcdef"[value];
        values[digit as usize] = value as u8;
        values[digit.to_ascii_uppercase() as usize] = value as u8;
        value += 1;
    }
    values
};

/// Decodes by table. The `hex` crate branches on each digit, and on a hash those branches are mispredicted.
fn from_hex<const BYTES: usize>(text: &str) -> Option<[u8; BYTES]> {
    if text.len() != 2 * BYTES {
        return None;
    }
    let (mut bytes, mut bits_seen) = ([0; BYTES], 0);
    for (byte, pair) in bytes.iter_mut().zip(text.as_bytes().as_chunks::<2>().0) {
        let [high, low] = pair.map(|digit| HEX_VALUES[usize::from(digit)]);
        *byte = (high << 4) | low;
        bits_seen |= high | low;
    }
    (bits_seen < 16).then_some(bytes)
}

macro_rules! hex_bytes {
    ($type:ident, $bytes:literal, $description:literal) => {
        #[doc = $description]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $type(pub(crate) [u8; $bytes]);

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut digits = [0; 2 * $bytes];
                hex::encode_to_slice(self.0, &mut digits).map_err(|_| fmt::Error)?;
                f.write_str(str::from_utf8(&digits).map_err(|_| fmt::Error)?)
            }
        }

        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                from_hex(text)
                    .map(Self)
                    .ok_or_else(|| ParseError::new(text, &format!("is not {} hex digits", 2 * $bytes)))
            }
        }

        as_text!($type, $description);
    };
}

hex_bytes!(Digest, 32, "A SHA-256 hash, written as 64 hex digits.");
hex_bytes!(Pseudonym, 16, "Stands for a text in the log without revealing it: 32 hex digits.");
hex_bytes!(CredentialId, 8, "The public name of a token: 16 hex digits.");

impl Digest {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// Hashes each part behind its length, so that no two lists of parts give the same bytes.
    pub(crate) fn of_parts(parts: &[&[u8]]) -> Self {
        let mut hasher = Sha256::new();
        for part in parts {
            hasher.update((part.len() as u64).to_be_bytes());
            hasher.update(part);
        }
        Self(hasher.finalize().into())
    }

    pub(crate) fn shorten(self) -> Pseudonym {
        Pseudonym(std::array::from_fn(|index| self.0[index]))
    }
}

macro_rules! counter {
    ($type:ident, $description:literal) => {
        #[doc = $description]
        #[derive(
            Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
        pub struct $type(pub u64);

        impl $type {
            pub(crate) fn next(self) -> Self {
                Self(self.0.saturating_add(1))
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

counter!(Version, "How many events a stream holds: 1 after its first.");
counter!(Position, "The place of an event in its ledger: from 0, with no gaps.");

/// The name of a principal or of a role.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(Arc<str>);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn built_in(name: &'static str) -> Self {
        Self(name.into())
    }
}

impl FromStr for Name {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let allowed = |c: char| c.is_alphanumeric() || "._-@+ ".contains(c);
        let is_name = text.starts_with(char::is_alphanumeric) && !text.ends_with(' ') && text.len() <= 128;
        // What follows a role's colon is the value of a label, as in `budget:R&D`.
        let (stem, label) = text.split_once(':').unwrap_or((text, ""));
        let is_odd = |c: char| super::is_invisible(c) || "{}".contains(c);
        if is_name && stem.chars().all(allowed) && !label.contains(is_odd) {
            Ok(Self(text.into()))
        } else {
            Err(ParseError::new(text, "is not a name: use letters, digits, inner spaces and . _ - @ +"))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

as_text!(Name, "The name of a principal or of a role.");

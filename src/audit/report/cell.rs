//! One value in a report. Its variant tells each format how to write it.

use std::borrow::Cow;

use chrono::{NaiveDate, SecondsFormat};
use chrono_tz::Tz;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::period::local;
use crate::audit::text::{number, visible};
use crate::domain::{
    Currency, Digest, EntryId, Name, Position, ReleaseId, RequestId, State, Timestamp, Version,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    Empty,
    /// A name, or a word of the ledger's own.
    Word(String),
    /// Anything at all.
    Text(String),
    /// Several texts, which a page sets one under the other.
    List(Vec<String>),
    /// An id or a hash, which people know by its start.
    Id(String),
    Count(u64),
    Decimal(Decimal),
    Currency(Currency),
    Time(Timestamp),
    Flag(bool),
}

/// A row, from values that each become a [`Cell`].
macro_rules! cells {
    ($($value:expr),* $(,)?) => { vec![$($crate::audit::report::cell::Cell::from($value)),*] };
}
pub(super) use cells;

impl Cell {
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Count(_) | Self::Decimal(_))
    }

    /// In full, on one line, with nothing hidden.
    pub fn exact(&self, zone: Tz) -> Cow<'_, str> {
        match self {
            Self::Empty => "".into(),
            Self::Word(text) | Self::Text(text) | Self::Id(text) => visible(text),
            Self::List(texts) => visible(&texts.join("; ")).into_owned().into(),
            Self::Count(count) => count.to_string().into(),
            Self::Decimal(decimal) => decimal.to_string().into(),
            Self::Currency(currency) => currency.code().into(),
            Self::Time(at) => local(*at, zone).to_rfc3339_opts(SecondsFormat::Micros, true).into(),
            Self::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
        }
    }

    /// As [`Self::exact`], and easier on the eye.
    pub fn readable(&self, zone: Tz) -> Cow<'_, str> {
        match self {
            Self::Decimal(decimal) => number(*decimal).into(),
            Self::Time(at) => local(*at, zone).format("%Y-%m-%d %H:%M:%S").to_string().into(),
            _ => self.exact(zone),
        }
    }

    /// Text is as it was given, and a decimal is a string.
    pub fn json(&self, zone: Tz) -> Value {
        match self {
            Self::Empty => Value::Null,
            Self::Word(text) | Self::Text(text) | Self::Id(text) => text.as_str().into(),
            Self::List(texts) => texts.as_slice().into(),
            Self::Count(count) => (*count).into(),
            Self::Flag(flag) => (*flag).into(),
            Self::Decimal(_) | Self::Currency(_) | Self::Time(_) => self.exact(zone).into(),
        }
    }
}

macro_rules! into_cell {
    ($($type:ty => $make:expr;)*) => {
        $(impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                let make: fn($type) -> Self = $make;
                make(value)
            }
        })*
    };
}

into_cell! {
    &'static str => |word| Cell::Word(word.into());
    &Name => |name| Cell::Word(name.to_string());
    State => |state| state.as_str().into();
    Currency => Cell::Currency;
    String => |text| if text.is_empty() { Cell::Empty } else { Cell::Text(text) };
    Vec<String> => Cell::List;
    RequestId => |id| Cell::Id(id.to_string());
    Digest => |digest| Cell::Id(digest.to_string());
    usize => |count| Cell::Count(count as u64);
    Position => |position| Cell::Count(position.0);
    NaiveDate => |day| Cell::Word(day.to_string());
    EntryId => |id| Cell::Word(id.to_string());
    ReleaseId => |id| Cell::Word(id.to_string());
    Version => |version| Cell::Count(version.0);
    Decimal => Cell::Decimal;
    Timestamp => Cell::Time;
    bool => Cell::Flag;
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

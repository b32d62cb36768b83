//! Instants and lengths of time, exact to the microsecond.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, Timelike, Utc};

use super::ids::{ParseError, as_text};

const MICROS_PER_SECOND: i64 = 1_000_000;

/// An instant in the years 1 to 9999. It is cut to microseconds, as PostgreSQL keeps them, so it reads
/// back and hashes the same ever after.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp {
    micros: i64,
}

impl Timestamp {
    pub(crate) const MIN: Self = Self { micros: -62_135_596_800 * MICROS_PER_SECOND };
    pub(crate) const MAX: Self = Self { micros: 253_402_300_800 * MICROS_PER_SECOND - 1 };

    fn clamped(micros: i64) -> Self {
        Self { micros }.clamp(Self::MIN, Self::MAX)
    }

    /// Its day, in UTC.
    pub(crate) fn date(self) -> NaiveDate {
        DateTime::from(self).date_naive()
    }

    /// The first instant of a day in UTC.
    pub(crate) fn start_of(day: NaiveDate) -> Self {
        day.and_time(NaiveTime::MIN).and_utc().into()
    }

    /// The start of the hour that holds this instant.
    pub(crate) fn hour(self) -> Self {
        Self::clamped(self.micros - self.micros.rem_euclid(3600 * MICROS_PER_SECOND))
    }
}

impl std::ops::Add<Span> for Timestamp {
    type Output = Self;

    fn add(self, span: Span) -> Self {
        Self::clamped(self.micros + span.seconds * MICROS_PER_SECOND)
    }
}

impl std::ops::Sub<Span> for Timestamp {
    type Output = Self;

    fn sub(self, span: Span) -> Self {
        Self::clamped(self.micros - span.seconds * MICROS_PER_SECOND)
    }
}

impl From<DateTime<Utc>> for Timestamp {
    fn from(time: DateTime<Utc>) -> Self {
        Self::clamped(time.timestamp_micros())
    }
}

impl From<Timestamp> for DateTime<Utc> {
    fn from(time: Timestamp) -> Self {
        DateTime::from_timestamp_micros(time.micros).expect("chrono covers the years 1 to 9999")
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every event has one, and chrono would allocate for it.
        let time = DateTime::<Utc>::from(*self).naive_utc();
        let mut text = *b"0000-00-00T00:00:00.000000Z";
        for (digits, mut number) in [
            (0..4, time.year().unsigned_abs()),
            (5..7, time.month()),
            (8..10, time.day()),
            (11..13, time.hour()),
            (14..16, time.minute()),
            (17..19, time.second()),
            (20..26, time.nanosecond() / 1000),
        ] {
            for digit in text[digits].iter_mut().rev() {
                *digit += (number % 10) as u8;
                number /= 10;
            }
        }
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Timestamp {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        DateTime::parse_from_rfc3339(text)
            .ok()
            .map(|time| Self { micros: time.timestamp_micros() })
            .filter(|time| (Self::MIN..=Self::MAX).contains(time))
            .ok_or_else(|| ParseError::new(text, "is not an RFC 3339 time, such as 2027-01-31T17:00:00Z"))
    }
}

as_text!(Timestamp, "An RFC 3339 time. It comes back in UTC, cut to microseconds.");

/// A length of time, written as a number and `s`, `m`, `h` or `d`: from one second to a hundred years.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    seconds: i64,
}

const UNITS: [(char, i64); 4] = [('d', 86_400), ('h', 3_600), ('m', 60), ('s', 1)];

impl Span {
    pub(crate) const fn seconds(seconds: i64) -> Self {
        Self { seconds }
    }

    pub(crate) const fn minutes(minutes: i64) -> Self {
        Self { seconds: minutes * 60 }
    }
}

impl From<Span> for std::time::Duration {
    fn from(span: Span) -> Self {
        Self::from_secs(span.seconds.unsigned_abs())
    }
}

/// Drops any fraction of a second, and refuses less than a second or more than 100 years.
impl TryFrom<std::time::Duration> for Span {
    type Error = ParseError;

    fn try_from(duration: std::time::Duration) -> Result<Self, ParseError> {
        format!("{}s", duration.as_secs()).parse()
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (unit, size) = UNITS.into_iter().find(|(_, size)| self.seconds % size == 0).unwrap_or(('s', 1));
        write!(f, "{}{unit}", self.seconds / size)
    }
}

impl FromStr for Span {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        UNITS
            .into_iter()
            .find_map(|(unit, size)| Some(i64::from(text.strip_suffix(unit)?.parse::<u32>().ok()?) * size))
            .filter(|seconds| (1..=36_525 * 86_400).contains(seconds))
            .map(|seconds| Self { seconds })
            .ok_or_else(|| {
                ParseError::new(text, "is not a duration from 1s to 100 years, such as 90s, 10m, 12h or 7d")
            })
    }
}

as_text!(Span, "A duration: a number and `s`, `m`, `h` or `d`.");

//! A release: one commit that claims payments and records their file.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use chrono::Datelike;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use uuid::Builder;

use super::ids::as_text;
use super::{
    AttemptId, Columns, Currency, Digest, FileFormat, Name, OwnAccount, ParseError, RequestId, Timestamp,
    Version, short_decimals,
};

/// The most requests that one release claims, or one entry of a statement pays. Each is one commit.
pub const MAX_PAYMENTS: usize = 10_000;

/// The name of a release, which its file carries to the bank: `R`, the date as `YYMMDD`, and nine hex digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ReleaseId(u64);

impl ReleaseId {
    pub(crate) fn new(now: Timestamp, random: u64) -> Self {
        let date = now.date();
        let digits =
            decimal_as_hex(date.year().unsigned_abs() % 100 * 10_000 + date.month() * 100 + date.day());
        Self((u64::from(digits) << 36) | (random >> 28))
    }

    /// The attempt that it starts for one of its payments.
    pub(crate) fn attempt(self, request: RequestId) -> AttemptId {
        let hash = Digest::of_parts(&[&self.0.to_be_bytes(), request.0.as_bytes()]);
        AttemptId(Builder::from_random_bytes(hash.shorten().0).into_uuid())
    }
}

/// The number whose hex digits are this one's last eight decimal digits.
pub(super) fn decimal_as_hex(number: u32) -> u32 {
    (0..8).map(|place| (number / 10_u32.pow(place) % 10) << (4 * place)).sum()
}

impl fmt::Display for ReleaseId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R{:015X}", self.0)
    }
}

impl FromStr for ReleaseId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let digits = text.strip_prefix(['R', 'r']).filter(|it| it.len() == 15 && !it.starts_with('+'));
        let number = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok());
        number.map(Self).ok_or_else(|| ParseError::new(text, "is not a release: R and 15 hex digits"))
    }
}

as_text!(ReleaseId, "The name of a release: R and 15 hex digits.");

/// All that a file is made from, but for the terms of its payments.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Release {
    pub id: ReleaseId,
    /// The paying account, with its details of that moment. A plain CSV file has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<(Name, OwnAccount)>,
    /// In the place of the account's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub columns: Option<Columns>,
    /// The run that it was narrowed to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<String>,
    /// The time that the file states.
    pub dated: Timestamp,
    /// The size of the log when it was planned, from which a file can number its payments.
    pub serial: u64,
    /// Each at the version that the file was written from.
    pub payments: Vec<(RequestId, Version)>,
    #[serde(deserialize_with = "short_decimals")]
    pub totals: BTreeMap<Currency, Decimal>,
    /// [`Release::hash_of`] its payments' digests, by which whoever gets the file can tell what it must hold.
    pub digests: Digest,
    pub sha256: Digest,
    /// Its file was not given out with it, so the first download is no second copy.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub without_file: bool,
}

impl Release {
    pub fn hash_of(digests: impl IntoIterator<Item = Digest>) -> Digest {
        Digest::of(&Vec::from_iter(digests.into_iter().flat_map(|digest| digest.0)))
    }

    pub fn account(&self) -> Option<&OwnAccount> {
        self.from.as_ref().map(|(_, account)| account)
    }

    pub fn format(&self) -> FileFormat {
        self.account().map(|account| account.format).unwrap_or_default()
    }

    pub fn csv_columns(&self) -> Cow<'_, Columns> {
        let chosen = self.columns.as_ref().or(self.account().and_then(|account| account.columns.as_ref()));
        chosen.map(Cow::Borrowed).unwrap_or_default()
    }

    pub fn requests(&self) -> impl Iterator<Item = RequestId> {
        self.payments.iter().map(|(id, _)| *id)
    }
}

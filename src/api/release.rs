//! Releases, as callers order and read them.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::domain::{
    AttemptId, Columns, Currency, Digest, FileFormat, Name, Position, ReleaseId, RequestId, State, Timestamp,
    short_decimals,
};

/// Which payments are to be released. It takes those that are approved and due, and that the caller may claim.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ReleaseOrder {
    /// The account that pays, by its name in the controls. With none the file is a CSV, in any currency.
    pub account: Option<Name>,
    /// Only the payments of this run.
    pub run: Option<String>,
    /// Only the requests of this action. By default it is `spend_money`.
    pub action: Option<String>,
    /// For a CSV, in the place of the account's own.
    pub columns: Option<Columns>,
    /// That of a dry run. If anything else is due now, or the account has changed, nothing is released.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digest: Option<Digest>,
    /// Says what would be released, and writes nothing.
    #[serde(default)]
    pub dry_run: bool,
    /// Leaves `file` empty, for a caller who will download it. That first download is then no second copy.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub without_file: bool,
    /// Makes it safe to send again: the same order under the same key gives the same file.
    #[serde(skip)]
    pub idempotency_key: Option<String>,
}

/// A release that is on record.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Release {
    /// Its name, which its file carries to the bank.
    #[serde(rename = "release")]
    pub id: ReleaseId,
    /// That of its event.
    pub position: Position,
    /// When it was made.
    pub at: Timestamp,
    /// Who made it, and is the claimant of its payments.
    pub by: Name,
    /// The account that pays.
    pub account: Option<Name>,
    /// That of its file.
    pub format: FileFormat,
    /// The run that it was narrowed to.
    pub run: Option<String>,
    /// How many payments it holds.
    pub payments: usize,
    /// Their sum in each currency.
    #[cfg_attr(feature = "server", schema(value_type = BTreeMap<String, String>))]
    #[serde(deserialize_with = "short_decimals")]
    pub totals: BTreeMap<Currency, Decimal>,
    /// Of its file.
    pub sha256: Digest,
}

/// A release and its file.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ReleaseFile {
    /// The release.
    #[serde(flatten)]
    pub release: Release,
    /// The file, whose bytes are this text in UTF-8.
    pub file: String,
}

/// What came of an order.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Released {
    /// There is none if nothing was due, or in a dry run.
    pub made: Option<ReleaseFile>,
    /// How many payments it holds, or would.
    pub payments: usize,
    /// Their sum in each currency.
    #[cfg_attr(feature = "server", schema(value_type = BTreeMap<String, String>))]
    #[serde(deserialize_with = "short_decimals")]
    pub totals: BTreeMap<Currency, Decimal>,
    /// In a dry run, the payments that it would hold, in the order of the file.
    #[serde(default)]
    pub requests: Vec<RequestId>,
    /// In a dry run: it covers the account and those payments as they stand, so that an order can ask for just them.
    pub digest: Option<Digest>,
    /// The first 10,000 payments that are due and were not claimed.
    pub left_out: Vec<LeftOut>,
    /// How many wait for their `pay_on`.
    pub not_due: usize,
    /// How many rows of a CSV have an empty cell for the account.
    pub without_account: usize,
    /// Whether it was full, so that more is due.
    pub has_more: bool,
    /// The idempotency key had been used for this order, so the file is that of the earlier release.
    pub replayed: bool,
}

/// A payment that is due, and is not in the file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LeftOut {
    /// Its request.
    pub id: RequestId,
    /// Why, for people.
    pub reason: String,
    /// Whether the file cannot carry it. Otherwise it is not this caller's, or this file's, to claim.
    #[serde(default)]
    pub is_unfit: bool,
}

/// A release, and where each of its payments stands.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ReleaseContents {
    /// The release.
    #[serde(flatten)]
    pub release: Release,
    /// Its payments that the caller may see.
    pub items: Vec<ReleasedPayment>,
}

/// One payment of a release.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ReleasedPayment {
    /// Its request.
    pub id: RequestId,
    /// The attempt that the release started.
    pub attempt: AttemptId,
    /// As it is in the file.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    #[serde(deserialize_with = "short_decimals")]
    pub amount: Decimal,
    /// Its trace number, in a NACHA file.
    pub trace: Option<String>,
    /// That of its request, now.
    pub state: State,
    /// Whether a later attempt has taken this one's place.
    pub is_superseded: bool,
    /// Whether a statement shows this attempt's debit.
    pub is_booked: bool,
    /// Whether its money has come back.
    pub is_returned: bool,
}

impl ReleasedPayment {
    /// Whether the ledger has heard nothing of this attempt, so that the bank may still be sent it.
    pub(crate) fn is_open(&self) -> bool {
        self.state == State::Executing && !self.is_superseded && !self.is_booked
    }

    /// Whether this attempt was paid or returned, which shows that its file arrived.
    pub(crate) fn has_reached_the_bank(&self) -> bool {
        self.is_booked || self.is_returned || (self.state == State::Done && !self.is_superseded)
    }
}

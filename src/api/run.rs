//! A payment run in brief: where it came from, and how far it has got.

use std::collections::{BTreeMap, BTreeSet};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::domain::{Currency, Name, State, Timestamp, short_decimals};

/// The requests that share a `run`. All but `unseen` is about those that the caller may see.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Run {
    /// What its requests have as their `run`.
    pub name: String,
    /// The list that its first request was imported from.
    pub file: Option<String>,
    /// When its first request was made.
    pub created_at: Timestamp,
    /// Who made its requests.
    pub requested_by: BTreeSet<Name>,
    /// How many there are.
    pub requests: usize,
    /// Their sum in each currency, less those that ended unpaid.
    #[cfg_attr(feature = "server", schema(value_type = BTreeMap<String, String>))]
    #[serde(deserialize_with = "short_decimals")]
    pub totals: BTreeMap<Currency, Decimal>,
    /// How many are in each state, less those that are `returned`.
    #[cfg_attr(feature = "server", schema(value_type = BTreeMap<String, usize>))]
    pub states: BTreeMap<State, usize>,
    /// How many were done, and then their money came back.
    pub returned: usize,
    /// How many more it has, which the caller may not see.
    pub unseen: usize,
}

//! What the first release put on record when it compared a bank statement with the ledger. Reports still read it.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::domain::{Currency, RequestId, short_decimals};

/// The parts of a statement's record that a report reads.
///
/// An admin can record any object. So a list that is missing or cannot be read is `None`, and spoils no other.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StatementRecord {
    pub paid_without_approval: List<RecordedItem>,
    pub paid_twice: List<RecordedItem>,
    pub paid_another_amount: List<RecordedItem>,
    pub ambiguous: List<RecordedItem>,
    pub not_on_statement: List<RecordedRequest>,
    pub returned: List<RecordedItem>,
    pub matched: List<RecordedItem>,
    /// `false` if a list was cut to fit.
    pub lists_are_complete: bool,
}

#[derive(Serialize)]
pub struct List<T>(pub Option<Vec<T>>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(list: D) -> Result<Self, D::Error> {
        Ok(Self(Vec::deserialize(Value::deserialize(list)?).ok()))
    }
}

/// A transaction. The record is never erased, so it has the bank's `text` only if it concerns no request.
#[derive(Serialize, Deserialize)]
pub struct RecordedItem {
    pub line: Option<u32>,
    pub date: NaiveDate,
    #[serde(deserialize_with = "short_decimals")]
    pub amount: Decimal,
    pub currency: Currency,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default)]
    pub requests: Vec<RequestId>,
    pub by: Option<String>,
    pub reason: Option<String>,
}

/// A request that no debit pays, without its payee and its reference.
#[derive(Serialize, Deserialize)]
pub struct RecordedRequest {
    pub id: RequestId,
    pub released: Option<NaiveDate>,
    #[serde(deserialize_with = "short_decimals")]
    pub amount: Decimal,
    pub currency: Currency,
    pub reason: Option<String>,
}

//! A statement's parameters. They carry their types, so a statement takes one round trip and leaves nothing prepared
//! on the connection, which a pooler in transaction mode would lose.

use std::time::Duration;

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use tokio_postgres::types::{ToSql, Type};
use uuid::Uuid;

use crate::domain::{Pseudonym, Timestamp};

pub type Parameter<'a> = &'a dyn Value;

pub trait Value: ToSql + Sync {
    fn sql_type(&self) -> Type;
}

/// Each of these can also be null, or the element of an array.
macro_rules! values {
    ($($($type:ty),+ => $scalar:ident, $array:ident;)+) => {$($(
        values!($type, Option<$type> => $scalar);
        values!(Vec<$type>, Option<Vec<$type>>, Vec<Option<$type>>, &[$type] => $array);
    )+)+};
    ($($type:ty),+ => $name:ident) => {$(
        impl Value for $type {
            fn sql_type(&self) -> Type {
                Type::$name
            }
        }
    )+};
}

values! {
    bool => BOOL, BOOL_ARRAY;
    i32 => INT4, INT4_ARRAY;
    i64 => INT8, INT8_ARRAY;
    f64 => FLOAT8, FLOAT8_ARRAY;
    Decimal => NUMERIC, NUMERIC_ARRAY;
    String, &str => TEXT, TEXT_ARRAY;
    Vec<u8>, &[u8] => BYTEA, BYTEA_ARRAY;
    Uuid => UUID, UUID_ARRAY;
    DateTime<Utc> => TIMESTAMPTZ, TIMESTAMPTZ_ARRAY;
}

pub fn typed<'a>(parameters: &[Parameter<'a>]) -> Vec<(&'a (dyn ToSql + Sync), Type)> {
    parameters.iter().map(|&value| (value as _, value.sql_type())).collect()
}

/// No count in a ledger comes near the limit; a caller's guess beyond it finds nothing.
pub fn bigint(count: u64) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

pub fn time(at: Timestamp) -> DateTime<Utc> {
    at.into()
}

pub fn milliseconds(duration: Duration) -> i32 {
    i32::try_from(duration.as_millis()).unwrap_or(i32::MAX)
}

/// A uuid is PostgreSQL's compact type for sixteen bytes.
pub fn key(pseudonym: Pseudonym) -> Uuid {
    Uuid::from_bytes(pseudonym.0)
}

/// Adds arguments to a statement's parameters, and returns their placeholders: `$2, $3`.
pub fn bind<'a>(parameters: &mut Vec<Parameter<'a>>, arguments: Vec<Parameter<'a>>) -> String {
    let first = parameters.len() + 1;
    parameters.extend(arguments);
    Vec::from_iter((first..=parameters.len()).map(|number| format!("${number}"))).join(", ")
}

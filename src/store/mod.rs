//! Everything that speaks to PostgreSQL. No rule lives here.

pub mod backlog;
pub mod commit;
pub mod concerns;
pub mod connect;
mod connection;
pub mod cosigned;
#[cfg(feature = "embedded")]
pub mod embedded;
mod error;
pub mod followers;
pub mod head;
pub mod ledgers;
pub mod list;
pub mod log;
pub mod lookup;
pub mod open_items;
pub mod outbox;
mod parameter;
mod pool;
pub mod projection;
pub mod replace;
pub mod replication;
pub mod runs;
mod schema;
pub mod sign_ins;
mod sql;
pub mod subtrees;
pub mod uploads;

pub use connection::Connection;
pub use error::StoreError;
pub use pool::Store;
pub use sql::{Scoped, Sql, within};

/// A ledger's key in every table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LedgerId(i32);

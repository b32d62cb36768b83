//! A ledger on PostgreSQL: [`Database`] opens a [`Ledger`], which gives a [`Session`] for each principal.
//! Each folder adds one kind of work to those three handles.

pub mod admin;
pub mod agents;
mod attachments;
pub mod auth;
mod authority;
pub mod blocking;
mod clock;
mod commands;
mod database;
mod error;
pub mod feed;
mod handle;
mod head;
pub mod queries;
mod session;
mod stored_request;
mod writer;

#[cfg(feature = "embedded")]
pub use admin::backup::Restored;
pub use admin::rebuild::{Difference, Rebuilt};
pub use agents::answers::Choice;
pub use agents::grants::Grant;
pub use attachments::Download;
pub use clock::Clock;
pub use database::{Created, Database, Setup};
pub use error::Error;
pub use feed::watch::{InboxWatch, Update, Watch};
pub use handle::Ledger;
pub use head::keys::{KeyError, Keys};
pub(crate) use queries::records::OfferedKey;
pub use session::Session;

pub(crate) use crate::store::ledgers::Activity;

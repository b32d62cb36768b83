//! The public API, and the writer behind it.

mod act;
mod anchor;
#[cfg(feature = "embedded")]
mod backup;
mod batch;
pub mod blocking;
mod bodies;
mod cache;
mod clock;
mod command;
mod database;
pub mod directory;
mod dossier;
mod error;
mod failure;
pub mod follower;
mod grants;
mod handle;
mod head_file;
mod inbox;
mod intake;
mod keys;
mod newcomers;
mod order;
pub mod outbox;
pub mod queue;
mod reads;
mod rebuild;
mod receipt;
pub mod replay;
#[cfg(feature = "reports")]
pub mod reports;
mod session;
pub mod sessions;
pub mod sign_in;
mod signing;
mod split;
mod submission;
mod token;
mod trail;
mod view;
pub mod vitals;
mod watch;
mod writer;

pub use act::{Act, Recorded};
#[cfg(feature = "embedded")]
pub use backup::Restored;
pub use bodies::{Claim, Proposal};
#[cfg(feature = "server")]
pub(crate) use bodies::{Complete, Fail, Reconcile, Remark, parse_body};
pub use clock::Clock;
#[cfg(feature = "server")]
pub(crate) use command::fields;
pub use command::{Command, Target};
pub use database::{Created, Database, Setup};
pub use error::Error;
pub use failure::{Failure, Misalignment};
pub use grants::Grant;
pub use handle::Ledger;
pub use keys::{KeyError, Keys};
pub use order::MAX_BODY_BYTES;
pub use reads::{ControlsInForce, Filter, Identity, Page, Past, TokenRecord};
pub use rebuild::{Difference, Rebuilt};
pub use session::{Accepted, MAX_BATCH, Session};
pub use sessions::Choice;
pub use submission::{Amendment, Submission};
pub use token::Token;
pub use view::{Approval, Attempt, Event, History, Request, StoredFailure};
pub use watch::{InboxWatch, Update, Watch};

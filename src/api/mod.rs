//! The types that cross a door. They are the library's inputs and results, and the HTTP bodies, alike.

mod access;
mod act;
pub mod bodies;
pub mod command;
mod event;
mod failure;
mod pages;
mod parse;
mod problem;
mod query;
mod records;
mod request;
mod submission;

pub use access::{ControlsInForce, Identity, Token, TokenRecord};
pub use act::{Act, Recorded};
pub use bodies::{Claim, Proposal};
pub use command::{Command, MAX_BATCH, MAX_BODY_BYTES, Target};
pub use event::{Event, History};
pub(crate) use failure::FailureDetails;
pub use failure::{Failure, Misalignment};
pub use pages::Pages;
pub use parse::{parse_batch, parse_body};
pub use problem::Problem;
pub use query::{Filter, Page, Past};
pub use records::{ImportedFile, SavedProfile};
pub use request::{Accepted, Approval, Attempt, Request, StoredFailure};
pub use submission::{Amendment, Submission};

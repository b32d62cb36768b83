//! Says which rows of a run stand out ([`Review`]), and approves, rejects or withdraws the rows that are
//! chosen ([`Decision`]). A run can also go to another clerk ([`HandOver`]).
//!
//! One mistake, such as a vote out of turn, leaves one refusal on record for each group of requests that share a rule,
//! a version of the controls, a requester and open seats. The group's first is sent before the rest. If it is
//! `forbidden`, a `self_approval`, or refused for a missing or bad signature, the rest are not sent, and are reported
//! with the same reason. A request in the caller's inbox is always sent, unless its vote is signed or must be.

mod decision;
mod hand_over;
mod left_out;
mod review;

pub use decision::{Decided, Decision};
pub use hand_over::{HandOver, HandedOver};
pub(crate) use left_out::Voters;
pub use review::{Review, Row, Verb, Why};
pub(crate) use review::{for_each_row, no_such_run};

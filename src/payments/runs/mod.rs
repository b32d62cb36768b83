//! Says which rows of a run stand out ([`Review`]), and approves, rejects or withdraws the rows that are
//! chosen ([`Decision`]).

mod decision;
mod review;

pub use decision::{Decided, Decision};
pub(crate) use review::for_each_row;
pub use review::{Review, Row, Verb, Why};

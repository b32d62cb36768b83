//! Says which rows of a run stand out ([`Review`]), and approves, rejects or withdraws the rows that are
//! chosen ([`Decision`]). A run can also go to another clerk ([`HandOver`]).

mod decision;
mod hand_over;
mod left_out;
mod review;

pub use decision::{Decided, Decision};
pub use hand_over::{HandOver, HandedOver};
pub(crate) use left_out::Voters;
pub use review::{Review, Row, Verb, Why};
pub(crate) use review::{for_each_row, no_such_run};

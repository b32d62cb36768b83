//! Replaying the log: explanations, past lists and back-tests.

mod backtests;
mod doors;
mod explanations;
pub mod history;
mod past_lists;
mod random;

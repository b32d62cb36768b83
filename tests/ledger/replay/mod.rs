//! Replaying the log: explanations, past lists, back-tests, and what else a proposal of controls tells.

mod backtests;
mod bank_stories;
mod controls_warnings;
mod doors;
mod explanations;
pub mod history;
mod pages;
mod past_lists;
mod payee_stories;
mod powers;
mod random;
mod seat_stories;
mod voided;

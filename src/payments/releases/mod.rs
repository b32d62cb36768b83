//! Releases payments into a file for the bank, exactly once.

mod draft;
mod file;
mod journal;

pub use file::{BankFile, Written, download};

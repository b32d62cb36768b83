//! The readers of payment lists and bank statements. These tests need no database.

mod lists;
mod statements;
mod tables;
mod xlsx;

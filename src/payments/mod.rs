//! The use cases of a payment run.

pub mod import;

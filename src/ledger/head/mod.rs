//! The log's head outside the database: the signing key, checkpoints, and the saved head that detects a restore.

pub mod anchor;
pub mod file;
pub mod keys;
mod placement;
pub mod signing;
pub mod verified;
mod witnessed;

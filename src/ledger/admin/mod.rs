//! An operator's work: backups, rebuilds and metrics.

#[cfg(feature = "embedded")]
pub mod backup;
pub mod metrics;
pub mod rebuild;

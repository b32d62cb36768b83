//! An operator's work: writing controls, backups, rebuilds and metrics.

#[cfg(feature = "embedded")]
pub mod backup;
pub mod controls_text;
pub mod first_controls;
pub mod metrics;
pub mod rebuild;

//! Releases payments into a file for the bank, exactly once, and records what the bank made of it.

mod cancel;
mod draft;
mod file;
mod journal;
mod lookup;
mod status;

pub use cancel::{Cancellation, Cancelled};
pub use file::{BankFile, Written, download};
pub use status::{NotOurs, ReportedPayment, StatusEffect, StatusReport, StatusSummary};

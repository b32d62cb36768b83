//! Releases payments into a file for the bank, exactly once, and records what the bank made of it.
//!
//! # The bank's answer
//!
//! The lowest level decides: a payment's own status, or else its batch's, or else the file's. A batch's rejection does
//! not reach the payments that it leaves unlisted if the file is `PART`, or if some payment of the release is accepted.
//!
//! A report speaks of the attempt that its own release started, and never touches a later one. Loading it twice changes
//! nothing more. If it says paid or duplicate of an attempt that was given up, the payment is not released again until
//! it has been reconciled. If it names no release, a payment is found by its trace number, among the latest 200
//! releases, or by our reference if the request has had only one attempt.

mod cancel;
mod draft;
mod file;
mod journal;
mod lookup;
mod status;

pub use cancel::{Cancellation, Cancelled};
pub use file::{BankFile, Written, download};
pub use status::{NotOurs, ReportedPayment, StatusEffect, StatusReport, StatusSummary};

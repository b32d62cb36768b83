//! Makes a request of each payment in a list, once ([`Import`]), and makes a run match a corrected list
//! ([`Replacement`]).
//!
//! # Correcting a run
//!
//! Each row is paired with the request that was made from it, or else with one of the same payee and reference: equal
//! amounts first, then in order.
//!
//! | row | result |
//! |---|---|
//! | Differs only in spelling or place | Unchanged. It keeps its votes. |
//! | Has another amount, account, date, due date, reason, subject, label, action, `--expires-at`, `--pay-from` or `--pay-on`, or a new notice | Amended, which voids its votes and routes it again. |
//! | Is gone from the file | Withdrawn. |
//! | Has no request | Submitted into the run. |
//! | Ended unpaid | Submitted again if it was changed, or with `--resubmit`. |
//! | Would be amended or withdrawn, and is paid or in an executor's hands | The whole file is refused, and nothing is written. |
//!
//! - Only a request's requester, or that agent's owner, can correct it, and a file that changes the requests of several
//!   requesters is refused. Requests that you may not see are left out of the comparison. So if two clerks each
//!   imported a part of a run, each should first withdraw their own wrong rows.
//! - Each change is bound to the version that was previewed. If someone acts on a request in between, the command stops
//!   with `version_conflict` before it submits any new row. Run it again for the rest; once the run matches, it changes
//!   nothing.
//! - A row that the preview calls new is reused if another run has it. If another run has a corrected row, the old
//!   request is withdrawn instead of amended.
//! - The corrected file goes on record too, and the JSON has the preview as `plan`.

mod difference;
mod importer;
mod origin;
mod outlook;
mod pairing;
mod plan;
mod replace;
mod summary;

pub use difference::Difference;
pub(crate) use origin::Origin;
pub(crate) use outlook::Outlook;
pub use pairing::{Change, Changes, Replacement};
pub use plan::{Import, ImportOptions};
pub use summary::{Differing, Stopped, Summary, Unpaid, Warned};

/// The action of a payment, unless an import is told another.
pub(crate) const PAYMENT: &str = crate::domain::PAYMENT;

//! Makes a request of each payment in a list, once ([`Import`]), and makes a run match a corrected list
//! ([`Replacement`]).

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

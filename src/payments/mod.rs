//! The use cases of a payment run and of the payee register. Each is a plan, which writes nothing, and then its
//! execution. None prints.

pub(crate) mod claim;
#[cfg(feature = "remote")]
pub mod execute;
pub mod findings;
pub mod import;
pub mod invoices;
pub mod payees;
pub mod profiles;
mod progress;
pub mod releases;
pub mod runs;
pub mod statement;
mod trust;

pub use progress::{Progress, Unfinished};
pub use trust::Trust;

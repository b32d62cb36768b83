//! Fills the payee register from a supplier list or from what has been paid ([`PayeeImport`]), and tells how a payee
//! came to be as it is ([`PayeeHistory`]).

mod comparison;
mod grouping;
mod history;
mod import;
mod listed;
mod paid;
mod register;
mod search;
mod summary;
mod wanted;

pub use history::PayeeHistory;
#[cfg(feature = "cli")]
pub(crate) use history::not_registered;
pub use import::PayeeImport;
pub use search::{PayeeSearch, payments_to};
pub use summary::{ProposedPayee, Summary};

//! Fills the payee register from a supplier list or from what has been paid ([`PayeeImport`]), and tells how a payee
//! came to be as it is ([`PayeeHistory`]).
//!
//! # From a supplier list
//!
//! - Rows are one payee if their names are alike, or if an alias in the list or in the register links them. They become
//!   one request with all their accounts. A notice says where that joins different names, and so does the request's
//!   reason, which also repeats the reader's notices about those rows.
//! - The list's accounts replace the payee's. A payee keeps those that it has if the list gives it none, if it is
//!   blocked, or if its entry holds another company that the list does not name.
//! - A list adds aliases, and never removes one, renames a payee or joins two that are registered.
//! - A blocked row blocks its payee, and so do rows that are all inactive. Beside a row in use, an inactive one's
//!   account is left out. An admin's import blocks at once where nothing else changes. A list never lifts a block.
//! - A payee that is unchanged, or whose request is pending, gets no request. So an interrupted import can be run
//!   again.
//! - A request that was rejected or withdrawn, or that expired, is made again only with `--resubmit`.
//! - An import knows only of the pending requests that its caller may see. If two clerks load one list, each payee gets
//!   two requests. The first to be approved takes effect, and the other is rejected.
//!
//! # From what was paid
//!
//! A diverted payment was paid too, so not every account is proposed:
//!
//! | account | proposed |
//! |---|---|
//! | The first at which the payee was paid | Yes |
//! | A later one, paid on two or more occasions. A run is one occasion. | Yes |
//! | A later one, paid on one occasion | No |
//! | Any that has not been paid since a later one that is proposed was first paid | No |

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

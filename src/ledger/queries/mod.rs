//! What a principal may read.

pub(super) mod books;
mod clerks;
mod dry_run;
pub mod inbox;
mod open_items;
mod payees;
mod questions;
pub mod reads;
pub mod receipt;
pub mod records;
mod rejections;
mod releases;
pub mod replay;
#[cfg(feature = "reports")]
pub mod reports;
mod runs;
mod several;
pub mod terms;
mod view;

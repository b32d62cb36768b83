//! The use cases of a payment run. Each is a plan, which writes nothing, and then its execution. None prints.

pub mod import;
mod progress;

pub use progress::{Progress, Unfinished};

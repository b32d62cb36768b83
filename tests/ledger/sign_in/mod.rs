//! Signing in, and the guards around the pages.

mod browser;
mod links;

pub use browser::{Browser, Page};

//! Signing in, and the guards around the pages.

pub mod browser;
mod demo;
mod guards;
mod links;
mod oversight;
mod sessions;

pub use browser::{Browser, Page};

//! Reads a database URL as libpq does, and finds a host that answers.

pub mod hosts;
pub mod url;

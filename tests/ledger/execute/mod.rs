//! `execute`, through the real binary, with the provider mocked on loopback.

mod answers;
mod bank_file;
mod faults;
mod library;
mod releases;
pub mod stage;
mod violations;

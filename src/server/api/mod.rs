//! The JSON API under `/v1`.

pub mod acts;
pub mod agents;
pub mod call;
pub mod commands;
pub mod openapi;
pub mod problem;
pub mod reads;
pub mod receipt;
pub mod replay;
pub mod reports;
pub mod streams;

pub use call::Call;
pub use commands::replay_header;
pub use openapi::{Api, Operation};
pub use problem::Problem;

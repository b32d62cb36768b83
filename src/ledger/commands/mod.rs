//! Gets a caller's commands ready for the writer.

pub mod acts;
mod payee;
pub mod prepare;
pub mod split;

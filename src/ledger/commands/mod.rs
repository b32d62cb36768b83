//! Gets a caller's commands ready for the writer.

pub mod acts;
pub mod prepare;
pub mod split;

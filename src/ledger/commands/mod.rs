//! Gets a caller's commands ready for the writer.

pub mod acts;
mod books;
mod invitations;
mod payee;
pub mod prepare;
pub(super) mod release;
pub mod split;

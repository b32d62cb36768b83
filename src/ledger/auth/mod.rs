//! Says who is calling: tokens, and sign-in to the web pages.

pub mod directory;
pub mod sign_in;
pub mod token;
pub mod token_lookup;

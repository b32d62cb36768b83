//! Followers of the log, and the mail and webhooks that are built on them.

mod followers;
mod mail;
pub mod receivers;
mod settings;
mod webhooks;

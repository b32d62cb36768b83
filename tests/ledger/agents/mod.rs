//! Agents ask before they act: sessions, grants, the inbox, and the terminal in which an owner answers.

mod access;
mod desk;
mod follow;
mod grants;
mod inbox;
mod patterns;
mod payments;
mod queue;
mod waiting;

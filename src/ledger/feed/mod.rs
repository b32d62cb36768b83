//! Tells others that the log has moved: followers, waiters and the outbox.

pub mod follower;
pub mod outbox;
pub mod watch;

//! Followers, mail and webhooks.

//! Answers the entries of agents' sessions.

//! Replaying the log: explanations, past lists and back-tests.

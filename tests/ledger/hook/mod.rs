//! The hook, and its installation.

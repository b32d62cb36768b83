//! Runs history under other controls.

//! Subtrees.

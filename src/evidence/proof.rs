//! Inclusion proofs.

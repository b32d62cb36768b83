//! Receipts, key rotation and erasure.

//! Makes receipts.

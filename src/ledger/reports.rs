//! Reports on a live ledger.

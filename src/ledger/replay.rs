//! Replays a live ledger.

//! Receipts, key rotation and erasure.

mod erasure;
mod receipts;
mod rotation;

use countersign::{Verification, VerifierKey};
use tempfile::TempDir;

use crate::office::Office;

/// Verifies a new export.
async fn audit(office: &Office, key: &VerifierKey, since: Option<&str>) -> Verification {
    let export = TempDir::new().unwrap();
    office.ledger.export(&office.keys, &export).await.unwrap();
    countersign::verify(&export, key, since)
}

//! `docs/openapi.json` is what the server gives, so that no change to the API goes unseen in a review.

use std::{env, fs};

use super::in_repository;
use crate::api::Online;

#[tokio::test]
async fn the_committed_document_is_the_one_that_is_served() {
    let (online, file) = (Online::open().await, in_repository("docs/openapi.json"));
    let served = online.eva.get("/openapi.json").await.ok();
    if env::var_os("COUNTERSIGN_TEST_WRITE_OPENAPI").is_some() {
        fs::write(&file, format!("{served:#}\n")).unwrap();
    }

    let committed: serde_json::Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();

    assert!(committed == served, "run this with COUNTERSIGN_TEST_WRITE_OPENAPI=1, and read the diff");
}

#[test]
fn a_reports_options_are_spelt_as_the_server_reads_them() {
    let document: serde_json::Value =
        serde_json::from_str(include_str!("../../../docs/openapi.json")).unwrap();
    let words = |name: &str| document["components"]["schemas"][name]["enum"].clone();

    assert_eq!(words("ReportFormat"), serde_json::json!(["csv", "xlsx", "json", "html"]));
    assert_eq!(words("DatedBy"), serde_json::json!(["submitted", "executed", "booked"]));
}

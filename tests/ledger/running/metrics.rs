//! `/metrics` and `/healthz`, when all is well and when it is not.

use std::collections::BTreeMap;

use countersign::{Claim, Outcome};
use futures_util::future::join_all;
use serde_json::json;

use crate::{
    api::{Api, Online},
    office::{Office, payment, until},
    program::{Served, Shell},
    story::{attempt, failure},
};

/// Each sample, by its name and labels, less the prefix.
async fn scrape(server: &Served) -> BTreeMap<String, f64> {
    let answer = Api::new(server, "").get("/metrics").await;
    assert_eq!(answer.status, 200);
    let samples = answer.text.lines().filter_map(|line| line.strip_prefix("countersign_")?.rsplit_once(' '));
    samples.map(|(name, value)| (name.to_owned(), value.parse().unwrap())).collect()
}

#[tokio::test]
async fn it_counts_commits_and_conflicts() {
    let online = Online::open().await;
    let approve = format!("{}/approve", online.pending().await);
    online.ben.post(&approve, "").await.ok();
    online.cho.post(&approve, json!({ "expected_version": 1 })).await.problem();
    online.ana.post(&approve, "").await.problem();
    let commands = vec![json!({ "command": "submit", "action": "spend_money" }); 30];
    online.ana.post("/v1/batch", json!({ "commands": commands })).await.ok();

    let samples = scrape(&online.server).await;

    for (name, value) in [
        ("database_up", 1.0),
        (r#"commit_seconds_count{ledger="main"}"#, 5.0),
        (r#"batch_commands_bucket{ledger="main",le="20"}"#, 4.0),
        (r#"batch_commands_bucket{ledger="main",le="50"}"#, 5.0),
        (r#"batch_commands_sum{ledger="main"}"#, 34.0),
        (r#"conflicts_total{ledger="main"}"#, 1.0),
        (r#"refusals_total{ledger="main"}"#, 2.0),
        (r#"log_events{ledger="main"}"#, 35.0),
    ] {
        assert_eq!(samples.get(name), Some(&value), "{name} in {samples:#?}");
    }
}

#[tokio::test]
async fn it_shows_what_has_waited_longest() {
    let Online { office, server, .. } = &Online::open().await;
    let unknown = office.payer.claim(&office.approved("250").await, Claim::new()).await.unwrap();
    office.payer.fail(&unknown, attempt(&unknown), Outcome::Unknown, failure()).await.unwrap();
    office.approved("300").await;
    office.ana.submit(payment("400")).await.unwrap();
    office.ana.submit(payment("200")).await.unwrap();
    let age_it = "
        UPDATE countersign.request_terms SET 
            created_at = timezone('UTC', timezone('UTC', created_at) - amount::integer * interval '1 hour');
        INSERT INTO countersign.followers (ledger, name, next) SELECT ledger, 'books', 2 FROM countersign.ledgers;
        INSERT INTO countersign.outbox (ledger, target, about, recipient, news, positions, due_at)
        SELECT ledger, 'webhook:erp', about, '', '', '{1}', due_at FROM countersign.ledgers,
               (VALUES ('a', now() - interval '2 hours'), ('b', now()), ('c', NULL)) AS lanes (about, due_at)";
    office.sql().await.batch_execute(age_it).await.unwrap();

    let samples = scrape(server).await;

    let hours = |name: &str| (samples[name] / 3600.0).round();
    let oldest = |stage| hours(&format!(r#"oldest_request_age_seconds{{ledger="main",stage="{stage}"}}"#));
    assert_eq!(["pending", "unclaimed", "unknown_outcome"].map(oldest), [400.0, 300.0, 250.0]);
    assert_eq!(samples[r#"feed_lag_events{ledger="main",follower="books"}"#], 7.0);
    assert_eq!(hours(r#"outbox_overdue_seconds{ledger="main",target="webhook:erp"}"#), 2.0);
    assert_eq!(samples[r#"outbox_waiting{ledger="main",target="webhook:erp"}"#], 2.0);
    assert_eq!(samples[r#"outbox_given_up{ledger="main",target="webhook:erp"}"#], 1.0);
}

#[tokio::test]
async fn a_database_that_hangs_holds_up_neither_and_a_crowd_shares_its_looks() {
    let online = Online::open().await;
    online.pending().await;
    let (stranger, mut sql) = (Api::new(&online.server, ""), online.office.sql().await);
    let hold = sql.transaction().await.unwrap();
    hold.batch_execute("LOCK countersign.ledgers").await.unwrap();

    let (answers, samples) =
        tokio::join!(join_all((0..100).map(|_| stranger.get("/healthz"))), scrape(&online.server));

    for answer in answers {
        assert_eq!(answer.problem(), (503, "unavailable"));
        assert!(answer.text.contains("the database cannot be reached"), "{answer:#?}");
    }
    assert_eq!((samples["database_up"], samples[r#"commit_seconds_count{ledger="main"}"#]), (0.0, 1.0));
    let stuck =
        "SELECT count(*) FROM pg_locks WHERE relation = 'countersign.ledgers'::regclass AND NOT granted";
    assert!(hold.query_one(stuck, &[]).await.unwrap().get::<_, i64>(0) < 10);
    hold.rollback().await.unwrap();
    assert_eq!(stranger.get("/healthz").await.ok(), json!({ "status": "ok" }));
}

#[tokio::test]
async fn a_forked_log_is_unhealthy_until_it_is_settled() {
    let (office, _, _) = Office::with_a_forgotten_claim().await;
    let operator = Shell::operator(&office);
    let server = operator.serve(&[]);
    let stranger = Api::new(&server, "");

    until("it notices", async || stranger.get("/healthz").await.text.contains("recover --restored")).await;
    assert_eq!(scrape(&server).await[r#"log_forked{ledger="main"}"#], 1.0);

    operator.json(&["recover", "--restored", "--reason", "a drill"]);
    assert_eq!(stranger.get("/healthz").await.status, 200);
}

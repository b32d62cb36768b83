//! Every way of replaying a random history agrees with the ledger that made it.

use std::collections::{BTreeMap, BTreeSet};

use countersign::{Past, State, Verifier};
use tempfile::TempDir;

use super::history::{History, windowed};
use crate::{
    seeds::seeds,
    story::{filter, with_person},
};

const KINDS: &str = "amended claimed completed controls_changed erased expired failed frozen grant_revoked granted \
                     key_rotated lease_lapsed reconciled recovered refused reinstated rejected submitted suspended \
                     unfrozen voted withdrawn contested delegated delegation_ended handed_over payee_blocked \
                     payee_unblocked superseded";

#[tokio::test]
async fn every_random_history_verifies_however_little_memory_there_is() {
    let (usual, mut log) = (0..3, String::new());
    for seed in seeds(usual.clone()) {
        let (History { office, .. }, export) = (History::random(seed, true).await, TempDir::new().unwrap());
        office.ledger.export(&office.keys, &export).await.unwrap();

        // With none, every request, mark and pseudonym is read back from the disk, through one bucket.
        for bytes in [0, 64 << 10, 128 << 20] {
            assert_eq!(Verifier::new(&office.verifier_key).memory(bytes).verify(&export).findings, []);
        }
        log += &std::fs::read_to_string(export.path().join("events.jsonl")).unwrap();
    }
    // One seed alone, run to look into a failure, need not reach everything.
    if seeds(usual.clone()).count() >= usual.count() {
        let kinds = KINDS.split(' ').map(|kind| format!(r#""type":"{kind}""#));
        let rare = [
            "\"grants\":[",
            "account_changed",
            "duplicate",
            "may_go_unreported",
            "\"for\":",
            "account_from_register",
        ]
        .map(String::from);
        assert_eq!(
            BTreeSet::from_iter(kinds.chain(rare).filter(|text| !log.contains(text))),
            BTreeSet::new()
        );
    }
}

#[tokio::test]
async fn an_export_tells_the_stories_that_the_ledger_tells_and_lists_agree_with_them() {
    for seed in seeds(3..4) {
        let (History { office, requests, times, .. }, export) =
            (History::random(seed, true).await, TempDir::new().unwrap());
        office.ledger.export(&office.keys, &export).await.unwrap();
        let at = times[times.len() / 2];

        let mut pending = Vec::new();
        for (index, id) in requests.into_iter().enumerate() {
            let (stood, story) = (
                office.eva.request_at(id, Past::Time(at)).await.ok(),
                office.eva.explain(id, Some(at)).await.ok(),
            );
            assert_eq!(story.as_ref().map(|story| story.state), stood.as_ref().map(|stood| stood.state));
            if index % 8 == 0 {
                assert_eq!(countersign::explain(&export, &id.to_string(), Some(at), |_, _| {}).ok(), story);
            }
            pending.extend(stood.filter(|stood| stood.state == State::Pending));
        }
        let then = filter(|only| (only.at, only.states) = (Some(at), vec![State::Pending]));
        assert_eq!(office.eva.list(&then).await.unwrap().items, pending);
        assert!(!pending.is_empty());
    }
}

#[tokio::test]
async fn under_its_own_controls_no_request_of_a_history_differs() {
    for seed in seeds(4..6) {
        let History { office, .. } = History::random(seed, false).await;

        let same = office.eva.backtest(&windowed("50000")).await.unwrap();
        let tighter = office.eva.backtest(&windowed("5000")).await.unwrap();

        assert_eq!((same.requests, same.voided.count, same.gains.count + same.losses.count), (vec![], 0, 0));
        assert!(tighter.more > 0 && tighter.fewer + tighter.other == 0, "{tighter}");
    }
}

#[tokio::test]
async fn what_a_backtest_says_it_voids_is_what_the_change_then_does() {
    for seed in seeds(6..8) {
        let History { office, requests, .. } = History::random(seed, true).await;
        let demoted = windowed("500").replace(r#"["manager", "admin"] }"#, r#"["admin"] }"#);
        let proposed = with_person(&demoted, "fay", r#"["manager"]"#);
        let standing = async || {
            office.ledger.sweep().await.unwrap();
            let mut standing = BTreeMap::new();
            for id in &requests {
                let request = office.request(*id).await;
                standing.insert(*id, (request.state, request.approvals.len()));
            }
            standing
        };

        let voided = office.eva.backtest(&proposed).await.unwrap().voided;
        let before = standing().await;
        office.change_controls(&proposed).await;

        let changed = standing().await.into_iter().filter(|(id, after)| before[id] != *after);
        let foretold = BTreeMap::from_iter(voided.requests.iter().map(|it| (it.id, it.would_be)));
        assert_eq!(foretold, BTreeMap::from_iter(changed.map(|(id, (state, _))| (id, state))));
        assert!(voided.count > 0);
    }
}

//! Under a crowd, the writer decides one batch while the one before it is still being written.

use std::cell::Cell;

use countersign::{Claim, Command, MAX_BATCH, Session, Setup, State};
use futures_util::future::join_all;
use tokio::task::JoinSet;

use crate::{
    databases::direct,
    lost_commits::Proxy,
    office::{Office, controls, payment},
    story::attempt,
    windows,
};

/// `verify` decides every command again in one order, so a batch that missed its predecessor would show.
#[tokio::test(flavor = "multi_thread")]
async fn a_crowd_that_shares_invoices_and_keys_is_decided_as_if_one_by_one() {
    let office = Office::open().await;
    let other = office.second_handle().await.acting_as("ana").unwrap();
    let mut crowd = JoinSet::new();
    for client in 0..48 {
        let [ana, ben, payer, other] = [&office.ana, &office.ben, &office.payer, &other].map(Clone::clone);
        crowd.spawn(async move {
            let mut made = 0;
            for round in 0..12 {
                let invoice =
                    payment("250").reference(format!("{round}-{}", client % 5)).account(format!("{round}"));
                let submit = Command::submit(invoice).idempotency_key(format!("{round}-{}", client % 30));
                // Now and then another process writes, so that a guess misses with a batch decided on top of it.
                let accepted =
                    if client == 0 && round % 4 == 3 { &other } else { &ana }.run(submit).await.unwrap();
                if accepted.replayed {
                    continue;
                }
                made += 1;
                if client % 3 == 0 {
                    ana.withdraw(&accepted.request).await.unwrap();
                    continue;
                }
                let approved =
                    ben.run(Command::approve(&accepted.request).reason("seen")).await.unwrap().request;
                let claimed = payer.claim(&approved, Claim::new()).await.unwrap();
                assert_eq!(
                    payer.complete(&claimed, attempt(&claimed), None).await.unwrap().state,
                    State::Done
                );
            }
            made
        });
    }

    assert_eq!(crowd.join_all().await.into_iter().sum::<u32>(), 12 * 30);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_crowd_under_a_window_counts_what_the_uncommitted_batch_before_it_adds_and_takes_away() {
    let office = Office::under(&windows::controls("payee")).await;
    let proxy = Proxy::to(&direct(&office.url)).await;
    let ana = proxy.session(office.token("ana")).await;
    ana.submit(payment("500")).await.unwrap();
    let mistake = ana.submit(payment("3000")).await.unwrap();

    let mut correction = vec![Command::withdraw(&mistake)];
    correction.resize(MAX_BATCH, Command::submit(payment("4000")).idempotency_key("once"));
    let correction = ana.run_all(correction);
    let crowd = join_all((0..MAX_BATCH).map(|_| ana.submit(payment("10"))));
    let (correction, crowd) = proxy.one_behind_the_other(None, correction, crowd).await;

    assert!(correction.unwrap().iter().all(Result::is_ok));
    // 500 + 4,000 + 549 × 10 is the last total under 10,000.
    let passed = crowd.into_iter().map(Result::unwrap).filter(|request| request.state == State::Approved);
    assert_eq!(passed.count(), 549);
    office.assert_sound().await;
}

/// One caller for each ledger, who stops only when every ledger has taken five payments.
async fn keep_busy(ledgers: &[(Session, Cell<i64>)]) {
    join_all(ledgers.iter().map(|(ana, made)| async move {
        while ledgers.iter().any(|(_, made)| made.get() < 5) {
            ana.submit(payment("250")).await.unwrap();
            made.set(made.get() + 1);
        }
    }))
    .await;
}

#[tokio::test]
async fn writers_that_always_have_a_next_batch_share_their_connections_with_other_ledgers() {
    const WRITER_CONNECTIONS: i64 = 16;
    let office = Office::open().await;
    let mut ledgers = Vec::new();
    for number in 0..WRITER_CONNECTIONS + 4 {
        let setup = Setup::new(format!("shop{number}"), controls());
        let created = office.database.create_ledger(setup, &office.keys).await.unwrap();
        let ana = created.ledger.acting_as("ana").unwrap();
        ana.submit(payment("250")).await.unwrap();
        ledgers.push((ana, Cell::new(0)));
    }
    let (before, mut sql) = (office.log_size().await, office.sql().await);
    let obstacle = sql.transaction().await.unwrap();
    obstacle.batch_execute("LOCK TABLE countersign.request_states IN EXCLUSIVE MODE").await.unwrap();

    // A crowd comes while the first callers' batches are under way, so each writer always has a next batch.
    tokio::join!(keep_busy(&ledgers), async {
        office.until_waiting_for_the_ledger(WRITER_CONNECTIONS).await;
        tokio::join!(join_all((0..16).map(|_| keep_busy(&ledgers))), obstacle.commit()).1.unwrap();
    });

    let made: i64 = ledgers.iter().map(|(_, made)| made.get()).sum();
    assert_eq!(office.log_size().await, before + made);
}

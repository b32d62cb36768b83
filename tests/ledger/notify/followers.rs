//! A projection of one's own sees each event exactly once, whatever happens to its handler.

use std::{future::pending, num::NonZeroU16};

use countersign::{Error, Event, Follower, Position};
use tokio::sync::Notify;
use tokio_postgres::Transaction;

use crate::{
    office::{Office, payment, until},
    story::code,
};

/// An office with four events, and a table that would take the same one twice.
async fn open() -> (Office, Follower) {
    let office = Office::open().await;
    office.sql().await.batch_execute("CREATE TABLE seen (nth serial, position bigint)").await.unwrap();
    office.executing().await;
    let follower = office.ledger.follower("seen").unwrap();
    (office, follower)
}

async fn note(transaction: &Transaction<'_>, event: &Event) -> Result<(), Error> {
    transaction.execute("INSERT INTO seen (position) VALUES ($1)", &[&(event.position.0 as i64)]).await?;
    Ok(())
}

async fn seen(office: &Office) -> Vec<i64> {
    let rows = office.sql().await.query("SELECT position FROM seen ORDER BY nth", &[]).await.unwrap();
    rows.iter().map(|row| row.get(0)).collect()
}

async fn assert_recovers(office: &Office, follower: &Follower) {
    follower.catch_up(note).await.unwrap();
    assert_eq!(seen(office).await, Vec::from_iter(0..office.log_size().await));
}

#[tokio::test]
async fn it_goes_on_from_its_stored_position_and_starts_again_after_a_reset() {
    let (office, follower) = open().await;
    assert_eq!(follower.position().await.unwrap(), None);
    assert_recovers(&office, &follower).await;
    office.approved("10").await;

    let elsewhere = office.second_handle().await.follower("seen").unwrap();
    assert_recovers(&office, &elsewhere).await;
    assert_eq!(follower.position().await.unwrap(), Some(Position(5)));
    assert_eq!(office.ledger.follower("another").unwrap().position().await.unwrap(), None);

    let clear = async |transaction: &Transaction<'_>| {
        transaction.batch_execute("DELETE FROM seen").await.map_err(Error::from)
    };
    follower.reset(clear).await.unwrap();
    assert_eq!((follower.position().await.unwrap(), seen(&office).await), (None, vec![]));
    assert_recovers(&office, &follower).await;
    assert_eq!(code(office.ledger.follower("outbox:mail")), "invalid_input");
}

#[tokio::test]
async fn a_second_process_waits_for_the_first_and_neither_holds_up_a_writer() {
    let (office, first) = open().await;
    let second = office.second_handle().await.follower("seen").unwrap();
    let (is_inside, may_go) = (Notify::new(), Notify::new());

    let slow = first.catch_up(async |transaction, event| {
        if event.position == Position(0) {
            is_inside.notify_one();
            may_go.notified().await;
        }
        note(transaction, event).await
    });
    let rival = async {
        is_inside.notified().await;
        let meanwhile = async {
            office.until_waiting_for_the_ledger(1).await;
            office.approved("10").await;
            may_go.notify_one();
        };
        tokio::join!(second.catch_up(note), meanwhile).0
    };
    let (slow, rival) = tokio::join!(slow, rival);

    assert_eq!((code(slow), code(rival)), ("ok", "ok"));
    assert_recovers(&office, &first).await;
}

#[tokio::test]
async fn a_handler_that_fails_loses_its_whole_transaction_and_no_other() {
    let (office, follower) = open().await;
    let fail_at_3 = async |transaction: &Transaction<'_>, event: &Event| {
        note(transaction, event).await?;
        if event.position == Position(3) {
            Err("not this one".into())
        } else {
            Ok::<_, Box<dyn std::error::Error>>(())
        }
    };

    let in_pairs = follower.clone().batch(NonZeroU16::new(2).unwrap());
    assert_eq!(in_pairs.follow(fail_at_3).await.unwrap_err().to_string(), "not this one");
    assert_eq!(seen(&office).await, [0, 1]);
    follower.catch_up(fail_at_3).await.unwrap_err();
    assert_eq!(seen(&office).await, [0, 1, 2]);
    assert_recovers(&office, &follower).await;
}

#[tokio::test]
async fn a_handler_that_is_cancelled_has_done_nothing() {
    let (office, follower) = open().await;
    let has_written = Notify::new();
    let stuck = follower.catch_up(async |transaction, event| {
        note(transaction, event).await?;
        has_written.notify_one();
        pending::<Result<(), Error>>().await
    });
    tokio::select! {
        _ = stuck => unreachable!(),
        () = has_written.notified() => {}
    }
    assert_eq!(follower.position().await.unwrap(), None);
    assert_recovers(&office, &follower).await;
}

#[tokio::test]
async fn a_handler_that_spoils_or_ends_its_transaction_is_never_taken_to_have_succeeded() {
    for mischief in ["SELECT 1 / 0", "ROLLBACK", "ROLLBACK; BEGIN", "COMMIT"] {
        let (office, follower) = open().await;
        let careless = async |transaction: &Transaction<'_>, event: &Event| {
            note(transaction, event).await?;
            let _ = transaction.batch_execute(mischief).await;
            Ok::<_, Error>(())
        };
        assert_eq!(code(follower.catch_up(careless).await), "unavailable", "{mischief}");
        assert_recovers(&office, &follower).await;
    }
}

#[tokio::test]
async fn following_outlasts_a_connection_that_is_lost_in_the_handler_or_in_the_commit() {
    let (office, follower) = open().await;
    // A sequence is not rolled back, so this strikes only the third commit.
    let die_at_commit = "
        CREATE SEQUENCE commits;
        CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF nextval('commits') = 3 THEN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60); END IF;
            RETURN NULL;
        END $$;
        CREATE CONSTRAINT TRIGGER die AFTER INSERT ON seen INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION die()";
    office.sql().await.batch_execute(die_at_commit).await.unwrap();
    let mut calls = Vec::new();

    let following = follower.follow(async |transaction, event| {
        note(transaction, event).await?;
        calls.push(event.position.0);
        if calls.len() == 2 {
            transaction.batch_execute("SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(60)").await?;
        }
        Ok::<_, Error>(())
    });
    tokio::select! {
        ended = following => panic!("{ended:?}"),
        () = until("it has caught up", async || follower.position().await.unwrap() == Some(Position(3))) => {}
    }

    assert_eq!(calls, [0, 1, 1, 2, 2, 3]);
    assert_eq!(seen(&office).await, [0, 1, 2, 3]);
}

#[tokio::test]
async fn followers_that_wait_hold_no_connection_and_wake_for_another_process() {
    let (office, _) = open().await;
    let elsewhere = office.second_handle().await;
    // More than there are connections.
    let followers = Vec::from_iter((0..20).map(|number| elsewhere.follower(&format!("f{number}")).unwrap()));
    for follower in followers.clone() {
        tokio::spawn(async move {
            follower.follow(async |transaction, event| note(transaction, event).await).await
        });
    }
    until("all have caught up", async || seen(&office).await.len() == 20 * 4).await;

    office.ana.submit(payment("10")).await.unwrap();

    until("all have the new event", async || seen(&office).await.len() == 20 * 5).await;
}

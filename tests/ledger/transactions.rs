//! A command inside the caller's own transaction, beside a row of their own.

use countersign::{Act, Claim, Command, Error, Filter, RequestId, State, StoreError, blocking};
use tokio_postgres::{IsolationLevel, NoTls};
use uuid::Uuid;

use crate::{
    office::{Office, payment},
    story::{code, listed},
};

const CREATE_INVOICES: &str = "CREATE TABLE invoices (request uuid)";
const ADD_INVOICE: &str = "INSERT INTO invoices VALUES ($1)";

#[tokio::test]
async fn a_business_row_and_its_request_commit_together_or_not_at_all() {
    let office = Office::open().await;
    let mut sql = office.sql().await;
    sql.batch_execute(CREATE_INVOICES).await.unwrap();
    let command = Command::submit(payment("250").reference("INV-1").row("row 1")).idempotency_key("k");

    for commits in [false, true] {
        let transaction = sql.transaction().await.unwrap();
        let accepted = office.ana.run_in(&transaction, command.clone()).await.unwrap();
        let id = accepted.request.id;
        transaction.execute(ADD_INVOICE, &[&Uuid::from(id)]).await.unwrap();
        assert_eq!((accepted.replayed, accepted.request.warnings), (false, vec![]));
        assert_eq!(code(office.ana.request(id).await), "not_found");

        if commits { transaction.commit().await } else { transaction.rollback().await }.unwrap();

        let invoices = sql.query("TABLE invoices", &[]).await.unwrap();
        let expected = Vec::from_iter(commits.then_some(id));
        assert_eq!(
            Vec::from_iter(invoices.iter().map(|row| RequestId::from(row.get::<_, Uuid>(0)))),
            expected
        );
        assert_eq!(listed(&office.ana, &Filter::default()).await, expected);
        assert_eq!(code(office.ben.approve(id).await), if commits { "ok" } else { "not_found" });
    }
    office.assert_sound().await;
}

#[test]
fn the_same_holds_for_a_program_that_is_not_async() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let office = runtime.block_on(Office::open());
    let database = blocking::Database::connect(&office.url).unwrap();
    let [ana, ben] = ["ana", "ben"].map(|name| database.session(office.token(name)).unwrap());
    let mut sql = postgres::Client::connect(&crate::databases::direct(&office.url), NoTls).unwrap();
    sql.batch_execute(CREATE_INVOICES).unwrap();

    for commits in [false, true] {
        let mut transaction = sql.transaction().unwrap();
        let submit = Command::submit(payment("250").reference("INV-1")).idempotency_key("k");
        let id = ana.run_in(&mut transaction, submit).unwrap().request.id;
        assert_eq!(code(ana.run_in(&mut transaction, Command::approve(id))), "self_approval");
        transaction.execute(ADD_INVOICE, &[&Uuid::from(id)]).unwrap();

        if commits { transaction.commit() } else { transaction.rollback() }.unwrap();

        assert_eq!(sql.query("TABLE invoices", &[]).unwrap().len(), usize::from(commits));
        assert_eq!(code(ben.approve(id)), if commits { "ok" } else { "not_found" });
    }
    runtime.block_on(office.assert_sound());
}

#[tokio::test]
async fn a_refusal_leaves_the_transaction_usable_and_its_record_goes_with_it() {
    let office = Office::open().await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    let mut sql = office.sql().await;

    for (commits, on_record) in [(false, &[][..]), (true, &["ana: self_approval"])] {
        let transaction = sql.transaction().await.unwrap();
        transaction.batch_execute("SET LOCAL lock_timeout = '77s'").await.unwrap();
        assert_eq!(code(office.ana.run_in(&transaction, Command::approve(&request)).await), "self_approval");
        assert_eq!(transaction.query_one("SHOW lock_timeout", &[]).await.unwrap().get::<_, &str>(0), "77s");

        if commits { transaction.commit().await } else { transaction.rollback().await }.unwrap();

        assert_eq!(office.refusals_of(&request).await, on_record);
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn an_approval_that_was_rolled_back_to_a_savepoint_releases_nothing() {
    let office = Office::open().await;
    let id = office.ana.submit(payment("250")).await.unwrap().id;
    let mut sql = office.sql().await;
    let mut transaction = sql.transaction().await.unwrap();
    let savepoint = transaction.savepoint("before").await.unwrap();
    assert_eq!(
        office.ben.run_in(&savepoint, Command::approve(id)).await.unwrap().request.state,
        State::Approved
    );

    savepoint.rollback().await.unwrap();

    let claim = Command::claim(id, Claim::new());
    assert_eq!(code(office.payer.run_in(&transaction, claim.clone()).await), "invalid_transition");
    transaction.commit().await.unwrap();
    assert_eq!(code(office.payer.run(claim).await), "invalid_transition");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_transaction_with_an_old_snapshot_cannot_claim_past_a_freeze() {
    let office = Office::open().await;
    let approved = office.approved("250").await;
    let mut sql = office.sql().await;
    let transaction =
        sql.build_transaction().isolation_level(IsolationLevel::RepeatableRead).start().await.unwrap();
    transaction.batch_execute("TABLE countersign.requests").await.unwrap();
    office.ben.act(Act::freeze()).await.unwrap();

    let answer = office.payer.run_in(&transaction, Command::claim(&approved, Claim::new())).await;

    assert_eq!(code(answer), "unavailable");
    transaction.rollback().await.unwrap();
    assert_eq!(office.state_of(&approved).await, State::Approved);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_transaction_left_open_holds_up_no_reader_and_no_writer_for_ever() {
    let office = Office::open().await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    let mut sql = office.sql().await;
    let transaction = sql.transaction().await.unwrap();
    office.ana.run_in(&transaction, Command::withdraw(&request)).await.unwrap();

    let answer = office.ben.approve(&request).await;

    assert!(matches!(answer, Err(Error::Store(StoreError::Held))), "{answer:?}");
    office.assert_sound().await;
    transaction.rollback().await.unwrap();
    assert_eq!(code(office.ben.approve(&request).await), "ok");
}

//! The executor, bank files and statements as library calls, on a session with no server.

use std::{fs, future::pending, sync::Mutex};

use countersign::{
    Refusal, ReleaseOrder, State,
    files::statement,
    payments::{
        execute::{Executor, ExecutorOptions, Notice, Upstream},
        releases::BankFile,
        statement::{Reconciliation, StatementOptions},
    },
};

use super::stage::{Mock, answer};
use crate::office::{Office, payment};

/// Compiles only if an application could spawn the future.
fn sendable<F: Future + Send>(future: F) -> F {
    future
}

#[tokio::test]
async fn an_executor_reports_to_its_caller_and_keeps_retry_after_as_a_field() {
    let office = Office::open().await;
    let (paid, busy) = (office.approved("1").await.id, office.approved("2").await.id);
    let provider = Mock::scripted(vec![answer(200, "", "{}"), answer(429, "retry-after: 3600\r\n", "")]);
    let upstream = Upstream::new(&provider.url).unwrap();
    let (mut options, reported) = (ExecutorOptions::default(), Mutex::new(Vec::new()));
    options.once = true;
    let notify = |notice: Notice<'_>| match notice {
        Notice::Reported(id, state, _) => reported.lock().unwrap().push((id, state)),
        other => panic!("{other:?}"),
    };
    let mut executor = Executor::new(&office.payer, &upstream, options, &notify).unwrap();

    sendable(executor.run(pending())).await.unwrap();
    executor.run(pending()).await.unwrap();

    assert_eq!(*reported.lock().unwrap(), [(paid, State::Done), (busy, State::Retryable)]);
    assert_eq!((executor.tally().done, executor.tally().backing_off), (1, 1));
    let failure = office.request(busy).await.error.unwrap();
    assert_eq!(
        (&*failure.message, failure.retry_after),
        ("the upstream answered 429 Too Many Requests", Some(3600))
    );
    office.assert_sound().await;
}

#[tokio::test]
async fn what_changes_between_a_plan_and_its_execution_is_a_typed_refusal() {
    let office = Office::open().await;
    let mut approved = Vec::new();
    for amount in ["250", "300"] {
        let submitted = office.ana.submit(payment(amount).run("june")).await.unwrap();
        approved.push(office.ben.approve(&submitted).await.unwrap());
    }
    let (paid, withdrawn, path) = (approved[0].id, approved[1].id, office.folder.path().join("bank.csv"));

    let planned = sendable(BankFile::plan(&office.payer, ReleaseOrder::default(), &path)).await.unwrap();
    assert_eq!(planned.due().unwrap().payments, 2);
    office.ana.withdraw(withdrawn).await.unwrap();
    let written = sendable(planned.execute(&office.payer)).await.unwrap();

    assert_eq!(written.payments, 1);
    assert_eq!(fs::read_to_string(path).unwrap().lines().count(), 2);

    let today = chrono::Utc::now().date_naive();
    let file = format!("Date,Amount,Currency,Description\n{today},-250.00,GBP,{}\n", paid.bank_reference());
    let statement = statement::read(file.as_bytes(), &Default::default()).unwrap();
    let compare = |client| sendable(Reconciliation::plan(client, &statement, StatementOptions::default()));
    assert!(matches!(compare(&office.ana).await.unwrap_err().refusal(), Some(Refusal::Forbidden(_))));
    let mut compared = compare(&office.ben).await.unwrap();
    sendable(compared.record(&office.ben, |_| {})).await.unwrap();
    let attempt = office.request(paid).await.attempt.unwrap().id;
    office.payer.complete(paid, attempt, None).await.unwrap();

    let settlement = sendable(compared.settle(&office.ben, |_| {})).await.unwrap();

    assert!(matches!(settlement.refused[..], [(id, Refusal::Transition(_))] if id == paid), "{settlement:?}");
    office.assert_sound().await;
}

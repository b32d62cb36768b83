//! The ledger in a program that is not async.

use std::{path::Path, time::Duration};

use countersign::{
    Filter, Keys, Setup, State,
    blocking::{Database, Ledger},
};

use crate::office::{controls, payment};

const PATIENCE: Duration = Duration::from_secs(60);

fn ledger_in(folder: &Path) -> (Database, Ledger) {
    let database = Database::embedded(folder).unwrap();
    let created = database.create_ledger(Setup::new("main", controls()), &Keys::in_data_dir(folder)).unwrap();
    (database, created.ledger)
}

#[test]
fn a_blocking_program_watches_an_inbox_and_a_request() {
    let folder = tempfile::tempdir().unwrap();
    let (database, ledger) = ledger_in(folder.path());
    let ana = ledger.acting_as("ana").unwrap();
    let ben = ana.ledger().acting_as("ben").unwrap();
    let mut inbox = ben.watch_inbox().unwrap();

    let request = ana.submit(payment("250")).unwrap();
    assert!(inbox.changed(PATIENCE).unwrap());
    assert_eq!(ben.inbox(&Filter::default()).unwrap().items[0].id, request.id);
    let watch = ana.watch(request.id).unwrap();
    ben.reject(ben.approve(&request).unwrap().id).unwrap();

    let states = Vec::from_iter(watch.map(|update| update.unwrap().request.state));
    assert_eq!(states, [State::Pending, State::Approved, State::Rejected]);
    database.close();
}

#[test]
fn a_blocking_program_reads_runs_and_payees() {
    let folder = tempfile::tempdir().unwrap();
    let (database, ledger) = ledger_in(folder.path());
    let [ana, eva] = ["ana", "eva"].map(|name| ledger.acting_as(name).unwrap());
    let request = ana.submit(payment("250").payee("Bolt Ltd").run("may")).unwrap();

    assert_eq!(eva.runs(None, None).unwrap().items, [eva.run_named("may").unwrap().unwrap()]);
    assert_eq!(eva.terms(&[(request.id, request.version)]).unwrap().len(), 1);
    assert_eq!(eva.payee_names(None).unwrap().items, ["Bolt Ltd"]);
    database.close();
}

#[test]
fn a_blocking_program_backs_up_and_restores() {
    let folder = tempfile::tempdir().unwrap();
    let [data, backup, copy] = ["data", "backup", "copy"].map(|name| folder.path().join(name));
    let (database, ledger) = ledger_in(&data);
    let request = ledger.acting_as("ana").unwrap().submit(payment("250")).unwrap();
    ledger.acting_as("ben").unwrap().approve(&request).unwrap();

    Database::backup(&data, &backup).unwrap();
    database.close();
    let restored = Database::restore(&copy, &backup, "a drill").unwrap();

    assert_eq!(restored.reconciliation_required["main"], 1);
}

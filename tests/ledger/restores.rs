//! The database is put back to an older copy, under a writer that saves its heads.

use countersign::{
    Act, Claim, Command, Cover, Database, Error, Keys, Outcome, Proposal, Request, Setup, State, StoreError,
};

use crate::{
    office::{Office, connect, controls, payment, until},
    program::Shell,
    saved_heads::saved_size,
    story::{attempt, code, failure, span},
};

const TABLES: [&str; 9] = [
    "heads",
    "events",
    "contents",
    "projected",
    "request_states",
    "request_terms",
    "marks",
    "hourly_totals",
    "idempotency_keys",
];

impl Office {
    pub async fn back_up(&self) {
        let copy = |table| format!("CREATE TABLE public.{table} AS TABLE countersign.{table};");
        self.sql().await.batch_execute(&TABLES.map(copy).concat()).await.unwrap();
    }

    /// In place, as a failover to a replica that was behind would.
    pub async fn fall_back(&self) {
        let put_back = |table| {
            format!(
                "ALTER TABLE countersign.{table} DISABLE TRIGGER USER; DELETE FROM countersign.{table};
                 INSERT INTO countersign.{table} TABLE public.{table}; ALTER TABLE countersign.{table} ENABLE TRIGGER USER;"
            )
        };
        self.tamper(&TABLES.map(put_back).concat()).await;
    }

    /// One request that is claimed after the backup, and one that is not.
    pub async fn with_a_forgotten_claim() -> (Self, Request, Request) {
        let office = Self::open().await;
        office.database.save_heads_in(&office.keys);
        let (paid, unpaid) = (office.approved("250").await, office.approved("300").await);
        office.back_up().await;
        office.payer.claim(&paid, Claim::new()).await.unwrap();
        office.fall_back().await;
        (office, paid, unpaid)
    }
}

fn is_forked<T>(result: Result<T, Error>) -> bool {
    matches!(result, Err(Error::Store(StoreError::Forked { saved: 6, .. })))
}

#[tokio::test]
async fn a_log_that_has_forgotten_a_claim_releases_nothing_however_long_it_grows() {
    let (office, paid, _) = Office::with_a_forgotten_claim().await;
    let heedless = office.second_handle().await.acting_as("ana").unwrap();

    for _ in 0..3 {
        let size = office.log_size().await;
        assert!(is_forked(office.payer.claim(&paid, Claim::new()).await));
        assert!(is_forked(office.ledger.checkpoint(&office.keys).await));
        assert_eq!(office.log_size().await, size);
        heedless.submit(payment("1")).await.unwrap();
    }
    assert_eq!(office.state_of(&paid).await, State::Approved);
}

#[tokio::test]
async fn a_server_that_starts_on_it_says_what_to_do_and_the_way_back_is_on_record() {
    let (office, paid, unpaid) = Office::with_a_forgotten_claim().await;
    let operator = Shell::operator(&office);
    let served = operator.serve(&[]);
    let payer =
        Shell::new().with("COUNTERSIGN_URL", &served.url).with("COUNTERSIGN_TOKEN", office.token("payer"));
    let problem = payer.refused(&["claim", &paid.id.to_string()]);
    assert_eq!(problem["code"], "unavailable");
    assert!(problem["detail"].as_str().unwrap().contains("countersign recover --restored"), "{problem}");

    let settled = operator.json(&["recover", "--restored", "--reason", "the replica was behind"]);

    assert_eq!(settled["reconciliation_required"], 2);
    let event = office.eva.events(None, None).await.unwrap().items.swap_remove(5);
    assert_eq!(event.kind, "restored");
    assert!(event.data.as_str().contains(r#""abandoned":{"size":6,"root":""#), "{event:?}");
    assert_eq!(payer.refused(&["claim", &paid.id.to_string()])["code"], "invalid_transition");
    office.ben.reconcile(paid.id, true, "it is on the statement").await.unwrap();
    office.ben.reconcile(unpaid.id, false, "it is not").await.unwrap();
    assert_eq!(code(office.payer.claim(unpaid.id, Claim::new()).await), "frozen");
    office.cho.approve(&office.ben.propose(Proposal::unfreeze()).await.unwrap()).await.unwrap();
    assert_eq!(payer.json(&["claim", &unpaid.id.to_string()])["state"], "executing");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_request_that_the_way_back_did_not_reach_is_still_not_released_and_does_not_just_expire() {
    let (office, clock) = Office::on_a_clock(&crate::office::controls()).await;
    let request = office.ana.submit(payment("250").expires_at(clock.now() + span("1h"))).await.unwrap();
    office.ben.approve(&request).await.unwrap();
    office.sql().await.batch_execute("DELETE FROM countersign.request_states").await.unwrap();
    assert_eq!(office.ledger.accept_restore(&office.keys, "a drill").await.unwrap(), 0);
    clock.advance(span("2h"));

    assert_eq!(code(office.payer.claim(request.id, Claim::new()).await), "invalid_transition");

    assert_eq!(office.state_of(&request).await, State::ReconciliationRequired);
    office.assert_sound().await;
}

#[tokio::test]
async fn what_was_pending_or_under_way_in_the_copy_goes_before_a_person_once_it_could_be_claimed() {
    let office = Office::open().await;
    let (pending, under_way) = (office.ana.submit(payment("250")).await.unwrap(), office.executing().await);
    assert_eq!(office.ledger.accept_restore(&office.keys, "a drill").await.unwrap(), 0);
    office.cho.approve(&office.ben.propose(Proposal::unfreeze()).await.unwrap()).await.unwrap();
    office.ben.approve(&pending).await.unwrap();
    office.payer.fail(under_way.id, attempt(&under_way), Outcome::Retryable, failure()).await.unwrap();

    for request in [&pending, &under_way] {
        assert_eq!(code(office.payer.claim(request.id, Claim::new()).await), "invalid_transition");
        assert_eq!(office.state_of(request).await, State::ReconciliationRequired);
        office.ben.reconcile(request.id, false, "it is not on the statement").await.unwrap();
        assert_eq!(code(office.payer.claim(request.id, Claim::new()).await), "ok");
    }

    assert_eq!(office.executing().await.state, State::Executing, "a later request is not in doubt");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_loss_that_holds_no_claim_and_no_saved_head_stops_nothing() {
    let office = Office::open().await;
    office.database.save_heads_in(&office.keys);
    let request = office.approved("250").await;
    office.back_up().await;
    office.ana.submit(payment("1")).await.unwrap();
    office.fall_back().await;

    assert_eq!(code(office.payer.claim(&request, Claim::new()).await), "ok");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_restore_ends_every_grant_since_it_may_have_forgotten_a_revocation() {
    let office = Office::open().await;
    office.ana.act(Act::grant(Cover::SkipAll { session: "s".into() })).await.unwrap();
    let command = || countersign::Submission::new("run_command").session("s");
    assert_eq!(office.person("bot").submit(command()).await.unwrap().state, State::Approved);

    office.ledger.accept_restore(&office.keys, "a drill").await.unwrap();

    assert_eq!(office.person("bot").submit(command()).await.unwrap().state, State::Pending);
    assert_eq!(office.ana.grants().await.unwrap(), []);
    office.assert_sound().await;
}

/// A standby that is promoted is an older copy too, unless it was waited for.
#[tokio::test]
async fn what_no_standby_has_is_neither_acknowledged_nor_replayed_nor_signed() {
    // A cluster of its own, since the setting holds for all of one.
    let folder = tempfile::tempdir().unwrap();
    let (database, keys) =
        (Database::embedded(folder.path()).await.unwrap(), Keys::in_data_dir(folder.path()));
    let setup = Setup::new("main", controls());
    let ledger = database.create_ledger(setup, &keys).await.unwrap().ledger;
    let (ana, operator) = (ledger.acting_as("ana").unwrap(), connect(database.url()).await);
    let wait_for = async |standby: &str| {
        operator
            .batch_execute(&format!("ALTER SYSTEM SET synchronous_standby_names = '{standby}'"))
            .await
            .unwrap();
        operator.batch_execute("SELECT pg_reload_conf()").await.unwrap();
        until("the setting is read", async || {
            let row = connect(database.url()).await.query_one("SHOW synchronous_standby_names", &[]).await;
            row.unwrap().get::<_, &str>(0) == standby
        })
        .await;
        // It is the checkpointer that puts the setting in force.
        operator.batch_execute("CHECKPOINT").await.unwrap();
    };
    let submit = Command::submit(payment("250")).idempotency_key("once");
    ana.submit(payment("1")).await.unwrap();

    wait_for("absent").await;
    let cancel = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
    let cancel_every_wait =
        until("all have answered", async || operator.batch_execute(cancel).await.is_err());
    let ask = async {
        [
            code(ana.run(submit.clone()).await),
            code(ana.run(submit.clone()).await),
            code(ledger.checkpoint(&keys).await),
        ]
    };
    tokio::select! {
        answers = ask => assert_eq!(answers, ["unavailable"; 3]),
        () = cancel_every_wait => panic!("the waits could not be cancelled"),
    }

    assert_eq!(saved_size(folder.path()), 1);

    wait_for("").await;
    assert!(ana.run(submit).await.unwrap().replayed);
    ledger.checkpoint(&keys).await.unwrap();
    database.close().await;
}

//! The database underneath: its schema, its guards, and what else may live in it.

use countersign::{Claim, Command, Database, Error, Filter, Keys, Setup, State, StoreError, Timestamp};
use futures_util::future::join_all;
use tempfile::TempDir;

use crate::{
    office::{Office, connect, controls, new_database, payment},
    story::{code, edited, listed, span},
};

const DROP_THE_PROJECTION: &str = "
    DROP TABLE countersign.request_states, countersign.request_terms, countersign.marks,
               countersign.hourly_totals, countersign.idempotency_keys, countersign.projected CASCADE;
    DROP FUNCTION countersign.latest_marks";

fn database_name(url: &str) -> &str {
    url.rsplit_once("dbname=").unwrap().1
}

#[tokio::test]
async fn programs_that_start_together_migrate_once_and_make_one_ledger() {
    let (url, folder) = (new_database().await, TempDir::new().unwrap());
    let keys = Keys::in_data_dir(&folder);

    let databases = Vec::from_iter(
        join_all((0..8).map(|_| Database::connect(&url))).await.into_iter().map(Result::unwrap),
    );
    let made = join_all(
        databases.iter().map(|database| database.create_ledger(Setup::new("main", controls()), &keys)),
    )
    .await;

    assert_eq!(made.iter().filter(|result| matches!(result, Err(Error::LedgerExists(_)))).count(), 7);
    let created = made.into_iter().flatten().next().unwrap();
    created.ledger.export(&keys, folder.path().join("export")).await.unwrap();
    assert_eq!(countersign::verify(folder.path().join("export"), &created.verifier_key, None).findings, []);
}

#[tokio::test]
async fn a_schema_from_a_later_program_is_refused() {
    let office = Office::open().await;
    let upgrade = "INSERT INTO countersign.migrations SELECT max(number) + 1 FROM countersign.migrations";
    office.sql().await.batch_execute(upgrade).await.unwrap();

    let error = Database::connect(&office.url).await.unwrap_err();

    assert!(
        matches!(error, Error::Store(StoreError::TooNew(_))) && error.to_string().contains("upgrade"),
        "{error}"
    );
}

#[tokio::test]
async fn the_database_itself_refuses_to_change_the_log() {
    let office = Office::open().await;
    office.approved("250").await;
    let sql = office.sql().await;

    for role in ["origin", "replica"] {
        sql.batch_execute(&format!("SET session_replication_role = {role}")).await.unwrap();
        for (statement, reason) in [
            ("UPDATE countersign.events SET leaf = '{}'", "append-only"),
            ("DELETE FROM countersign.events WHERE position = 2", "append-only"),
            ("TRUNCATE countersign.events", "append-only"),
            ("UPDATE countersign.contents SET content = '{}'", "append-only"),
            ("DELETE FROM countersign.contents", "append-only"),
            ("TRUNCATE countersign.contents", "append-only"),
            (
                "INSERT INTO countersign.events (ledger, position, stream, version, leaf)
                 SELECT ledger, 3, stream, version, leaf FROM countersign.events WHERE position = 2",
                "unique",
            ),
        ] {
            let error = sql.batch_execute(statement).await.unwrap_err();
            assert!(error.as_db_error().unwrap().message().contains(reason), "{statement}: {error:?}");
        }
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn a_payee_swapped_in_the_database_is_not_handed_to_an_executor() {
    let office = Office::open().await;
    let (swapped, honest) = (office.approved("250").await, office.approved("250").await);
    let swap = "ALTER TABLE countersign.contents DISABLE TRIGGER erase_only;
                UPDATE countersign.contents SET content = replace(content, 'ACME', 'Evil') WHERE position = 1;
                ALTER TABLE countersign.contents ENABLE ALWAYS TRIGGER erase_only";
    office.tamper(swap).await;
    let payer = office.second_handle().await.acting_as("payer").unwrap();

    let (damaged, unharmed) =
        tokio::join!(payer.claim(&swapped, Claim::new()), payer.claim(&honest, Claim::new()));

    assert!(matches!(damaged, Err(Error::Store(StoreError::Corrupt(_)))), "{damaged:?}");
    assert_eq!(unharmed.unwrap().state, State::Executing);
}

#[tokio::test]
async fn an_event_from_a_later_program_stops_every_writer() {
    for header in [r#""format":3,"rules":1"#, r#""format":1,"rules":2"#] {
        let office = Office::open().await;
        office.approved("250").await;
        // Three events become four, and a tree of four has one hash for its edge.
        let append = format!(
            "INSERT INTO countersign.events (ledger, position, stream, version, leaf)
             VALUES (1, 3, 'novelty', 1, '{{{header},\"type\":\"novelty\"}}');
             UPDATE countersign.heads SET size = 4, frontier = sha256(frontier)"
        );
        office.sql().await.batch_execute(&append).await.unwrap();
        let newcomer = office.second_handle().await.acting_as("ana").unwrap();

        for session in [&office.ana, &office.ana, &newcomer] {
            let answer = session.submit(payment("1")).await;
            assert!(matches!(answer, Err(Error::Store(StoreError::TooNew(_)))), "{answer:?}");
        }
        assert_eq!(office.log_size().await, 4);
    }
}

#[tokio::test]
async fn ledgers_in_one_database_share_nothing() {
    let windowed = edited(&controls(), "\"50000\"", "\"50000\"\nwindow = \"30d\"");
    let office = Office::under(&windowed).await;
    let north = office.database.create_ledger(Setup::new("north_2", &windowed), &office.keys).await.unwrap();
    let ana_north = office.database.session(north.tokens["ana"].as_str()).await.unwrap();
    let command = Command::submit(payment("30000").reference("INV-1").row("row 1")).idempotency_key("k");
    let mut sql = office.sql().await;

    let transaction = sql.transaction().await.unwrap();
    let in_main = office.ana.run_in(&transaction, command.clone()).await.unwrap().request;
    ana_north.submit(payment("1").payee("Bolt Ltd")).await.expect("holding one ledger holds no other");
    transaction.commit().await.unwrap();
    let in_north = ana_north.run(command).await.unwrap();

    assert_eq!(
        (in_north.replayed, in_north.request.rule, in_north.request.warnings),
        (false, in_main.rule, vec![])
    );
    assert_eq!(office.database.ledger_names().await.unwrap(), ["main", "north_2"]);
    assert_eq!(code(ana_north.request(in_main.id).await), "not_found");
    assert_eq!(code(ana_north.withdraw(in_main.id).await), "not_found");
    assert_eq!(
        code(office.database.session(&office.token("ana").replace("main", "north_2")).await),
        "unauthenticated"
    );
    assert_eq!(north.ledger.rebuild_projection().await.unwrap().events, 4);
    assert_eq!(listed(&office.ana, &Filter::default()).await, [in_main.id]);
    north.ledger.export(&office.keys, office.folder.path().join("north")).await.unwrap();
    assert!(countersign::verify(office.folder.path().join("north"), &north.verifier_key, None).ok);
    assert!(!countersign::verify(office.folder.path().join("north"), &office.verifier_key, None).ok);
    office.assert_sound().await;
}

#[tokio::test]
async fn it_shares_the_database_of_an_application_with_tables_and_settings_of_its_own() {
    let (url, folder) = (new_database().await, TempDir::new().unwrap());
    let (application, name) = (connect(&url).await, database_name(&url));
    let setup = format!(
        "CREATE TABLE events (note text); CREATE TABLE marks (note text); CREATE TABLE migrations (note text);
         ALTER DATABASE {name} SET timezone = 'Asia/Kathmandu';
         ALTER DATABASE {name} SET datestyle = 'SQL, DMY';
         ALTER DATABASE {name} SET default_transaction_isolation = 'serializable'"
    );
    application.batch_execute(&setup).await.unwrap();
    let (first, second) = (Database::connect(&url).await.unwrap(), Database::connect(&url).await.unwrap());
    let windowed = edited(&controls(), "\"50000\"", "\"50000\"\nwindow = \"30d\"");
    let ledger =
        first.create_ledger(Setup::new("main", windowed), &Keys::in_data_dir(&folder)).await.unwrap().ledger;
    let sessions =
        [&ledger, &second.ledger("main").await.unwrap()].map(|ledger| ledger.acting_as("ana").unwrap());

    let submit_some = async |session: &countersign::Session| {
        let mut routine = 0;
        for _ in 0..40 {
            routine +=
                u32::from(session.submit(payment("1000")).await.unwrap().rule.unwrap() == "routine payment");
        }
        routine
    };
    assert_eq!(join_all(sessions.iter().map(submit_some)).await.iter().sum::<u32>(), 49);

    assert_eq!(ledger.check_projection().await.unwrap().differences, []);
    let counts = "SELECT (SELECT count(*) FROM pg_tables WHERE schemaname = 'public'),
                         (SELECT count(*) FROM (TABLE events UNION ALL TABLE marks UNION ALL TABLE migrations) AS own),
                         (SELECT sum(amount)::bigint FROM countersign.requests WHERE payee = 'ACME Ltd')";
    let row = application.query_one(counts, &[]).await.unwrap();
    assert_eq!([0, 1, 2].map(|column| row.get::<_, i64>(column)), [3, 0, 80_000]);
}

#[tokio::test]
async fn a_writer_that_is_overtaken_tries_again_whatever_the_databases_default_isolation() {
    let office = Office::open().await;
    let mut sql = office.sql().await;
    let name = database_name(&office.url);
    sql.batch_execute(&format!("ALTER DATABASE {name} SET default_transaction_isolation = 'serializable'"))
        .await
        .unwrap();
    let ana = office.second_handle().await.acting_as("ana").unwrap();
    ana.submit(payment("1")).await.unwrap();
    // The lock stops her next append between taking its snapshot and looking at the head.
    let transaction = sql.transaction().await.unwrap();
    transaction.batch_execute("LOCK countersign.locks IN EXCLUSIVE MODE").await.unwrap();
    office.ben.run_in(&transaction, Command::submit(payment("2"))).await.unwrap();

    let (overtaken, ()) = tokio::join!(ana.submit(payment("3")), async {
        office.until_waiting_for_the_ledger(1).await;
        transaction.commit().await.unwrap();
    });

    assert_eq!(overtaken.unwrap().state, State::Pending);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_dropped_projection_stops_writes_until_each_ledger_is_rebuilt() {
    let office = Office::open().await;
    let north =
        office.database.create_ledger(Setup::new("north", controls()), &office.keys).await.unwrap().ledger;
    let invoice = office.ana.submit(payment("250").reference("INV-1")).await.unwrap();
    office.executing().await;
    let before = office.eva.list(&Filter::default()).await.unwrap();
    let is_stale = |error| matches!(error, Error::Store(StoreError::ProjectionStale));

    office.sql().await.batch_execute(DROP_THE_PROJECTION).await.unwrap();

    assert!(is_stale(office.ben.approve(&invoice).await.unwrap_err()));
    assert!(is_stale(office.eva.list(&Filter::default()).await.unwrap_err()));
    assert!(is_stale(office.ledger.check_projection().await.unwrap_err()));
    assert_eq!(office.request(invoice.id).await, invoice);

    let rebuilt = office.second_handle().await.rebuild_projection().await.unwrap();

    assert_eq!((rebuilt.events, rebuilt.requests), (5, 2));
    assert_eq!(office.eva.list(&Filter::default()).await.unwrap(), before);
    assert_eq!(
        office.ana.submit(payment("250").reference("INV-1")).await.unwrap().warnings[0].request_id,
        invoice.id
    );
    let ana_north = north.acting_as("ana").unwrap();
    assert!(is_stale(ana_north.submit(payment("1")).await.unwrap_err()));
    assert!(is_stale(ana_north.list(&Filter::default()).await.unwrap_err()), "an empty list would be a lie");
    north.rebuild_projection().await.unwrap();
    assert_eq!(code(ana_north.submit(payment("1")).await), "ok");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_host_whose_clock_is_wrong_is_told_so_and_expires_nothing() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let deadline = clock.now().max(chrono::Utc::now().into()) + span("30d");
    let request = office.ana.submit(payment("250").expires_at(deadline)).await.unwrap();
    // From here on the database takes the test's clock for the host's own.
    office.sql().await.batch_execute("UPDATE countersign.locks SET supplied_clock = false").await.unwrap();

    for wrong in [Timestamp::from(chrono::Utc::now()) - span("1h"), deadline + span("365d")] {
        clock.set(wrong);
        let answer = office.ben.approve(&request).await;
        assert!(matches!(answer, Err(Error::Store(StoreError::ClockSkew(_)))), "{answer:?}");
    }

    assert_eq!(office.request(request.id).await, request);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_log_that_does_not_extend_the_last_checkpoint_is_not_signed() {
    let office = Office::open().await;
    let approved = office.approved("250").await;
    office.back_up().await;
    office.payer.claim(&approved, Claim::new()).await.unwrap();
    office.ledger.checkpoint(&office.keys).await.unwrap();

    office.fall_back().await;
    let restored = office.second_handle().await;

    // Shorter than what was signed, then as long, then longer.
    for _ in 0..3 {
        let answer = restored.checkpoint(&office.keys).await;
        assert!(matches!(answer, Err(Error::Store(StoreError::Forked { saved: 4, .. }))), "{answer:?}");
        restored.acting_as("ana").unwrap().submit(payment("1")).await.unwrap();
    }
    assert!(restored.export(&office.keys, office.folder.path().join("export")).await.is_err());
    assert_eq!(office.saved_size(), 4);
}

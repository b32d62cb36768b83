//! Nothing stalls the writer: not a paused peer, a long absence, a long run, a panic or a bad neighbour.

use std::sync::atomic::{AtomicBool, Ordering};

use countersign::{
    Amendment, Claim, Command, Database, Error, Filter, MAX_BATCH, Outcome, Request, Session, StoreError,
    Submission,
};
use futures_util::future::join_all;
use tracing::{Dispatch, Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use crate::{
    databases::{direct, with},
    lost_commits::{CHAIN, Proxy},
    office::{Office, payment, until},
    story::{attempt, code, failure},
    windows,
};

/// These wait for the product's own time-outs, so they wait side by side.
#[tokio::test]
async fn whoever_is_paused_holds_nobody_up_for_ever() {
    let full_batch = vec![Command::submit(payment("1")).idempotency_key("once"); MAX_BATCH];
    let half_sent = vec![Command::submit(payment("1").payee("Half sent"))];
    tokio::join!(
        a_paused_server_lets_go(true, full_batch, CHAIN),
        a_paused_server_lets_go(false, half_sent, b"Half sent"),
        a_paused_database_is_unavailable(),
        a_neighbour_is_paused_while_it_saves_the_head(),
        idle_connections_are_closed(),
    );
}

async fn a_paused_server_lets_go(is_optimistic: bool, commands: Vec<Command>, pause_at: &'static [u8]) {
    let office = Office::open().await;
    let proxy = Proxy::to(&direct(&office.url)).await;
    let paused = proxy.session(office.token("ana")).await;
    if is_optimistic {
        paused.submit(payment("1")).await.unwrap();
    }
    let size = office.log_size().await;
    proxy.pause_at(pause_at);
    tokio::spawn(async move { paused.run_all(commands).await });
    let (sql, is_free) =
        (office.sql().await, "SELECT FROM countersign.locks WHERE ledger = 1 FOR UPDATE SKIP LOCKED");
    until("it is paused with the lock", async || {
        proxy.is_paused() && sql.query(is_free, &[]).await.unwrap().is_empty()
    })
    .await;

    // Each refusal is a wait of 10 s, and the holder has 20 s.
    let mut refusals = 0;
    while let Err(error) = office.ana.submit(payment("2")).await {
        refusals += 1;
        assert!(matches!(error, Error::Store(StoreError::Held)) && refusals <= 3, "{refusals}: {error}");
    }

    assert_eq!(office.log_size().await, size + 1);
    office.assert_sound().await;
}

async fn a_paused_database_is_unavailable() {
    let office = Office::open().await;
    let (approved, proxy) = (office.approved("250").await, Proxy::to(&office.url).await);
    let payer = proxy.session(office.token("payer")).await;
    payer.submit(payment("1")).await.unwrap();
    proxy.pause_at(b"SELECT");

    let everything = Filter::default();
    let (list, claim) = tokio::join!(payer.list(&everything), payer.claim(&approved, Claim::new()));

    assert_eq!([code(list), code(claim)], ["unavailable"; 2]);
}

async fn a_neighbour_is_paused_while_it_saves_the_head() {
    let office = Office::open().await;
    office.database.save_heads_in(&office.keys);
    let claim = Command::claim(&office.approved("250").await, Claim::new()).idempotency_key("once");
    let neighbours = std::fs::File::open(office.folder.path().join("keys/main.head.lock")).unwrap();
    neighbours.lock().unwrap();

    let error = office.payer.run(claim.clone()).await.unwrap_err();

    assert!(error.to_string().contains("another process has held it"), "{error}");
    neighbours.unlock().unwrap();
    assert!(office.payer.run(claim).await.unwrap().replayed);
}

async fn connections_named(office: &Office, name: &str) -> i64 {
    let count = "SELECT count(*) FROM pg_stat_activity WHERE application_name = $1";
    office.sql().await.query_one(count, &[&name]).await.unwrap().get(0)
}

async fn read_in_a_crowd(session: &Session) {
    let everything = Filter::default();
    let answers = join_all((0..64).map(|_| session.list(&everything))).await;
    assert_eq!(Vec::from_iter(answers.into_iter().map(code)), ["ok"; 64]);
}

async fn idle_connections_are_closed() {
    let office = Office::open().await;
    let url = with(&direct(&office.url), "application_name=frugal&max_connections=9");
    let database = Database::connect(&url).await.unwrap();

    read_in_a_crowd(&database.session(office.token("eva")).await.unwrap()).await;

    assert_eq!(connections_named(&office, "frugal").await, 3, "readers have a third");
    let (sql, open) = (office.sql().await, "SELECT FROM pg_stat_activity WHERE application_name = 'frugal'");
    until("they are closed", async || sql.query(open, &[]).await.unwrap().is_empty()).await;
}

#[tokio::test]
async fn callers_queue_for_the_few_connections_that_a_role_may_have() {
    let office = Office::open().await;
    let sql = office.sql().await;
    if sql.query("SELECT FROM pg_roles WHERE rolname = 'test_limited'", &[]).await.unwrap().is_empty() {
        sql.batch_execute("CREATE ROLE test_limited LOGIN PASSWORD 'test' CONNECTION LIMIT 5").await.unwrap();
    }
    sql.batch_execute("CALL countersign.grant_server('test_limited')").await.unwrap();
    let url = with(&direct(&office.url), "user=test_limited&password=test");
    let ana = Database::connect(&url).await.unwrap().session(office.token("ana")).await.unwrap();

    let (written, ()) =
        tokio::join!(join_all((0..64).map(|_| ana.submit(payment("1")))), read_in_a_crowd(&ana));

    assert_eq!(Vec::from_iter(written.into_iter().map(code)), ["ok"; 64]);
}

#[tokio::test]
async fn a_server_that_missed_many_events_reads_no_more_than_one_that_missed_a_thousand() {
    let office = Office::open().await;
    let proxy = Proxy::to(&office.url).await;
    let standby = Database::connect(&proxy.url).await.unwrap();
    standby.save_heads_in(&office.keys);
    let ana = standby.session(office.token("ana")).await.unwrap();
    ana.submit(payment("1")).await.unwrap();
    let bytes_read_after_missing = async |thousands| {
        for _ in 0..thousands {
            office.ana.run_all(vec![Command::submit(Submission::new("other")); 1000]).await.unwrap();
        }
        proxy.take_bytes_answered();
        ana.submit(payment("1")).await.unwrap();
        proxy.take_bytes_answered()
    };

    let (few, many) = (bytes_read_after_missing(1).await, bytes_read_after_missing(10).await);

    assert!(many < few / 5, "{many} bytes against {few}");
}

#[tokio::test]
async fn what_a_writer_missed_is_bounded_in_events_and_in_bytes() {
    let office = Office::open().await;
    let (sql, known) = (office.sql().await, office.log_size().await);
    office.ana.run_all(vec![Command::submit(payment("1")); 3]).await.unwrap();
    let all = "SELECT array_agg(leaf ORDER BY position) FROM countersign.events WHERE position >= $1";
    let leaves: Vec<String> = sql.query_one(all, &[&known]).await.unwrap().get(0);
    let missed = async |events: i32, bytes: usize| -> Vec<String> {
        let statement = "SELECT countersign.missed_leaves(1, $1::bigint, $1 + 3, $2, $3)";
        sql.query_one(statement, &[&known, &events, &(bytes as i32)]).await.unwrap().get(0)
    };

    assert_eq!(missed(3, 1 << 20).await, leaves);
    assert_eq!(missed(2, 1 << 20).await, leaves[..0]);
    assert_eq!(missed(3, leaves[0].len()).await, leaves[..1]);
    assert_eq!(missed(3, leaves[0].len() + 1).await, leaves[..2]);
}

/// With a snapshot open, each update of a row makes every later look at it dearer. The benchmark measures that.
#[tokio::test]
async fn commits_update_no_hot_row() {
    let office = Office::under(&windows::controls("requester")).await;
    let sql = office.sql().await;
    let versions = async || {
        let rows = "SELECT ctid::text FROM countersign.locks WHERE ledger = 1 UNION ALL
                    SELECT ctid::text FROM countersign.projected WHERE ledger = 1 UNION ALL
                    SELECT ctid::text FROM countersign.hourly_totals WHERE ledger = 1 AND part = 0";
        Vec::from_iter(sql.query(rows, &[]).await.unwrap().iter().map(|row| row.get::<_, String>(0)))
    };
    let first = office.ana.submit(payment("5000")).await.unwrap();
    for _ in 0..40 {
        office.ana.run_all(vec![Command::submit(payment("1")); 30]).await.unwrap();
    }
    let before = versions().await;

    office.ana.withdraw(&first).await.unwrap();
    let within_the_window = office.ana.submit(payment("8799")).await.unwrap();
    let beyond_it = office.ana.submit(payment("1")).await.unwrap();

    assert_eq!(versions().await, before);
    assert_eq!([within_the_window.state.as_str(), beyond_it.state.as_str()], ["approved", "pending"]);
    office.assert_sound().await;
}

/// Each row is a line of one invoice, so it draws a warning if another run has that invoice.
async fn row(session: &Session, run: &str) -> Request {
    session.submit(payment("250").reference("INV-1").run(run)).await.unwrap()
}

#[tokio::test]
async fn a_long_run_skips_its_own_lines_of_an_invoice_only_once() {
    let office = Office::open().await;
    let earlier = row(&office.ana, "april").await;
    row(&office.ana, "may").await;
    row(&office.ana, "may").await;
    let forbid_skipping = "
        ALTER FUNCTION countersign.latest_marks RENAME TO real_latest_marks;
        CREATE FUNCTION countersign.latest_marks(integer, uuid[], uuid[], text[], uuid[], integer[], integer[], uuid[])
        RETURNS TABLE (nth bigint, latest bigint, latest_at timestamptz, latest_request uuid) LANGUAGE sql AS $$
            SELECT * FROM countersign.real_latest_marks($1, $2, $3, $4, $5, $6, $7, $8)
            WHERE 1 / ($4[nth] IS DISTINCT FROM 'may')::int = 1 $$";
    office.tamper(forbid_skipping).await;
    let neighbour = office.second_handle().await.acting_as("ana").unwrap();

    for _ in 0..3 {
        assert_eq!(row(&office.ana, "may").await.warnings[0].request_id, earlier.id);
        neighbour.submit(payment("1").payee("Bolt Ltd")).await.unwrap();
    }

    // Nor does it start afresh over what is committed while it waits for the lock.
    let mut sql = office.sql().await;
    let transaction = sql.transaction().await.unwrap();
    neighbour.run_in(&transaction, Command::submit(payment("1").payee("Bolt Ltd"))).await.unwrap();
    let (waited, ()) = tokio::join!(row(&office.ana, "may"), async {
        office.until_waiting_for_the_ledger(1).await;
        transaction.commit().await.unwrap();
    });
    assert_eq!(waited.warnings[0].request_id, earlier.id);
}

#[tokio::test]
async fn what_a_run_remembers_of_an_invoice_follows_every_change_whoever_makes_it() {
    let office = Office::open().await;
    let neighbour = office.second_handle().await.acting_as("ana").unwrap();
    let warned_of = async || {
        let (first, again) = (row(&office.ana, "may").await, row(&office.ana, "may").await);
        assert_eq!(first.warnings, again.warnings);
        again.warnings.first().map(|warning| warning.request_id)
    };
    for other in [&office.ana, &neighbour] {
        assert_eq!(warned_of().await, None);
        let (withdrawn, amended) = (row(other, "april").await, row(other, "june").await);
        assert_eq!(warned_of().await, Some(amended.id));
        other.amend(&amended, Amendment::new().payee("Bolt Ltd")).await.unwrap();
        assert_eq!(warned_of().await, Some(withdrawn.id));
        other.withdraw(&withdrawn).await.unwrap();
    }
    assert_eq!(warned_of().await, None);
    office.assert_sound().await;

    let hidden = row(&office.ana, "july").await;
    office.tamper(&format!("DELETE FROM countersign.marks WHERE request = '{}'", hidden.id)).await;
    assert_eq!(warned_of().await, None);
    neighbour.ledger().rebuild_projection().await.unwrap();
    assert_eq!(warned_of().await, Some(hidden.id));
}

#[tokio::test]
async fn it_follows_a_late_report_of_a_payment_that_has_come_back() {
    let office = Office::open().await;
    let neighbour = office.second_handle().await.acting_as("payer").unwrap();
    let approved = office.ben.approve(&row(&office.ana, "april").await).await.unwrap();
    let sent = office.payer.claim(&approved, Claim::new()).await.unwrap();
    office.payer.fail(&sent, attempt(&sent), Outcome::Retryable, failure()).await.unwrap();
    office.ben.run(Command::returned(sent.id, attempt(&sent), "AC04")).await.unwrap();
    for _ in 0..2 {
        assert_eq!(row(&office.ana, "may").await.warnings[0].request_id, sent.id);
    }

    assert!(neighbour.complete(sent.id, attempt(&sent), None).await.unwrap().ended_unpaid());

    assert_eq!(row(&office.ana, "may").await.warnings, []);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_command_that_the_database_refuses_does_not_fail_its_neighbours() {
    let office = Office::open().await;
    office.ana.submit(payment("1")).await.unwrap();
    office.tamper("ALTER TABLE countersign.request_terms ADD CONSTRAINT unlucky CHECK (amount <> 13)").await;

    // On this one thread, all are queued before the writer runs.
    let answers = join_all(["12", "13", "14"].map(|amount| office.ana.submit(payment(amount)))).await;

    assert_eq!(Vec::from_iter(answers.into_iter().map(code)), ["ok", "unavailable", "ok"]);
    office.assert_sound().await;
}

/// An application's logger runs on the writer's task.
struct PanicsOnce(AtomicBool);

impl<S: Subscriber> Layer<S> for PanicsOnce {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        assert!(!event.metadata().target().contains("writer") || self.0.swap(true, Ordering::Relaxed));
    }
}

#[tokio::test]
async fn a_writer_that_panics_starts_again() {
    // With only one subscriber, `tracing` may take another test's thread for a sign that nobody listens.
    let _second = Dispatch::new(tracing_subscriber::registry());
    let _logger =
        tracing::subscriber::set_default(tracing_subscriber::registry().with(PanicsOnce(false.into())));
    let office = Office::open().await;
    office.tamper("DELETE FROM countersign.projected").await;

    let error = office.ana.submit(payment("1")).await.unwrap_err();

    assert!(error.to_string().contains("writer stopped"), "{error}");
    office.ledger.rebuild_projection().await.unwrap();
    assert_eq!(code(office.ana.submit(payment("1")).await), "ok");
    office.assert_sound().await;
}

#[tokio::test]
async fn what_a_writer_remembers_of_a_payee_follows_every_vote_whoever_takes_it() {
    let office = Office::open().await;
    let neighbour = office.second_handle().await.acting_as("ben").unwrap();
    for (payee, approver) in [("Alder", &office.ben), ("Birch", &neighbour)] {
        let submit = async || office.ana.submit(payment("250").payee(payee)).await.unwrap();
        let is_new = async || submit().await.flags.contains(&countersign::Flag::NewPayee);
        let first = submit().await;
        assert!(is_new().await && is_new().await);

        let approved = approver.approve(&first).await.unwrap();
        assert!(!is_new().await && !is_new().await);

        office.ana.withdraw(&approved).await.unwrap();
        assert!(is_new().await);
    }
    office.assert_sound().await;
}

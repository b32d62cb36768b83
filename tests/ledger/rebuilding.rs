//! A rebuild beside writers. A gate holds it at the start of its replay, for as long as a test likes.

use countersign::{Amendment, Filter, Proposal, Request, State};
use tokio::task::JoinHandle;
use tokio_postgres::Client;

use crate::{
    databases::{has_citus, waiting_for_a_lock},
    office::{Office, payment},
    story::{filter, listed, pounds},
};

/// The comparison's own temporary table gets a trigger, which waits once the stored rows are copied.
const GATE: &str = "
    CREATE FUNCTION countersign.gate() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN PERFORM pg_advisory_xact_lock_shared(-1); RETURN NULL; END $$;
    CREATE FUNCTION countersign.put_gate() RETURNS event_trigger LANGUAGE plpgsql AS $$
    BEGIN
        IF to_regclass('pg_temp.both_marks') IS NOT NULL THEN
            CREATE OR REPLACE TRIGGER gate AFTER INSERT ON pg_temp.both_marks EXECUTE FUNCTION countersign.gate();
        END IF;
    END $$;
    CREATE EVENT TRIGGER put_gate ON ddl_command_end WHEN TAG IN ('CREATE TABLE AS')
        EXECUTE FUNCTION countersign.put_gate();
    SELECT pg_advisory_lock(-1)";

struct Halted {
    gate: Client,
    rebuild: JoinHandle<countersign::Rebuilt>,
}

impl Halted {
    async fn start(office: &Office) -> Self {
        let (gate, ledger) = (office.sql().await, office.second_handle().await);
        gate.batch_execute(GATE).await.unwrap();
        let rebuild = tokio::spawn(async move { ledger.rebuild_projection().await.unwrap() });
        office.until_waiting_for_the_ledger(1).await;
        Self { gate, rebuild }
    }

    async fn finish(self) -> countersign::Rebuilt {
        self.gate.batch_execute("SELECT pg_advisory_unlock(-1)").await.unwrap();
        self.rebuild.await.unwrap()
    }
}

async fn invoice(office: &Office, number: u32) -> Request {
    office.ana.submit(payment("250").reference(format!("INV-{number}"))).await.unwrap()
}

#[tokio::test]
async fn writers_go_on_during_a_rebuild_whatever_the_damage_and_it_ends_level_with_them() {
    let damages = [
        "",
        "DELETE FROM countersign.request_states; DELETE FROM countersign.request_terms;
         DELETE FROM countersign.marks; DELETE FROM countersign.hourly_totals",
        "UPDATE countersign.request_states SET state = 'done', request = md5(state || version::text)::uuid;
         UPDATE countersign.request_terms SET payee = 'Evil', requested_by = 'nobody';
         UPDATE countersign.marks SET run = 'x'; UPDATE countersign.hourly_totals SET total = 1",
        "UPDATE countersign.hourly_totals SET total = total - amounts[1] + 1, amounts[1] = 1",
        "UPDATE countersign.hourly_totals SET total = 'NaN', amounts[1] = 'NaN', amounts[2] = NULL, ats[3] = NULL",
        "UPDATE countersign.hourly_totals SET hour = (hour AT TIME ZONE 'UTC' - interval '1 day') AT TIME ZONE 'UTC'",
        // These take the places of requests that are yet to be made.
        "INSERT INTO countersign.request_states
         SELECT position + 7, version, controls_version, updated_at, due_at, request, ledger, state, rule, resolved_by, audience
         FROM countersign.request_states",
    ];
    for damage in damages {
        let office = Office::open().await;
        let mut made = Vec::new();
        for number in 0..5 {
            made.push(invoice(&office, number).await);
        }
        office.cho.reject(&made[4]).await.unwrap();
        office.sql().await.batch_execute(damage).await.unwrap();
        let halted = Halted::start(&office).await;

        office.ben.approve(&made[0]).await.unwrap();
        office.ben.reject(&made[1]).await.unwrap();
        office.ana.amend(&made[2], Amendment::new().amount(pounds("300"))).await.unwrap();
        made.push(invoice(&office, 5).await);
        let erasure = office.ben.propose(Proposal::erase(made[4].id)).await.unwrap();
        office.cho.approve(&erasure).await.unwrap();

        // Citus reads the head after the copy, and so after the gate.
        let replayed = if has_citus(&office.sql().await).await { 14 } else { 7 };
        assert_eq!(halted.finish().await.events, replayed, "{damage}");
        assert_eq!(office.ledger.check_projection().await.unwrap().differences, [], "{damage}");
        let pending = listed(&office.eva, &filter(|filter| filter.states = vec![State::Pending])).await;
        assert_eq!(pending, [made[2].id, made[3].id, made[5].id]);
    }
}

#[tokio::test]
async fn two_rebuilds_that_see_the_same_wrong_total_mend_it_once() {
    let office = Office::open().await;
    invoice(&office, 1).await;
    office.tamper("DELETE FROM countersign.hourly_totals").await;
    let ledger = office.second_handle().await;
    let halted = Halted::start(&office).await;
    let other = tokio::spawn(async move { ledger.rebuild_projection().await.unwrap() });
    office.until_waiting_for_the_ledger(2).await;

    halted.finish().await;
    other.await.unwrap();

    assert_eq!(office.ledger.check_projection().await.unwrap().differences, []);
}

#[tokio::test]
async fn an_interrupted_rebuild_leaves_the_old_projection_in_place() {
    let office = Office::open().await;
    let (kept, hidden) = (invoice(&office, 1).await, invoice(&office, 2).await);
    let sql = office.sql().await;
    sql.batch_execute("DELETE FROM countersign.request_states WHERE position = 2").await.unwrap();
    // This lets the rebuild swap the rows, and stops it just before its commit.
    let holder = office.sql().await;
    holder.batch_execute("BEGIN; LOCK countersign.projected IN SHARE MODE").await.unwrap();
    let ledger = office.second_handle().await;
    let rebuild = tokio::spawn(async move { ledger.rebuild_projection().await });
    office.until_waiting_for_the_ledger(1).await;

    let interrupt = format!("SELECT pg_terminate_backend(pid) {}", waiting_for_a_lock(&sql).await);
    sql.batch_execute(&interrupt).await.unwrap();
    holder.batch_execute("ROLLBACK").await.unwrap();

    assert!(rebuild.await.unwrap().is_err());
    assert_eq!(listed(&office.eva, &Filter::default()).await, [kept.id]);
    office.ben.approve(&kept).await.unwrap();
    office.ledger.rebuild_projection().await.unwrap();
    assert_eq!(listed(&office.eva, &Filter::default()).await, [kept.id, hidden.id]);
    office.assert_sound().await;
}

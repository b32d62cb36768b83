//! The SQL views for analysts.

use countersign::Command;
use tokio_postgres::error::SqlState;

use super::bank::{self, Bank, booking};
use crate::{
    office::{Office, controls, json, payment},
    story::{edited, with_person},
};

pub const VIEWS: [&str; 7] = ["requests", "event_log", "votes", "refusals", "executions", "entries", "roles"];

#[tokio::test]
async fn the_views_read_a_log_that_holds_nuls() {
    let office = Office::open().await;
    let payload = json(r#"{"nul":"\u0000","not":"\\u0000","pair":"\ud83d\ude00","large":1e300}"#);
    let made = office.ana.submit(payment("250").payload(payload).reason(r"C:\u0000 😀")).await.unwrap();
    office.ana.approve(&made).await.unwrap_err();
    office.pay_out(&office.ben.run(Command::approve(&made).reason("fine")).await.unwrap().request).await;
    office.change_controls(&edited(&with_person(&controls(), "fay", "[]"), "facilities", r"\u0000")).await;
    let sql = office.sql().await;
    let rows = async |columns: &str, from: &str| {
        let query = format!("SELECT concat_ws(' | ', {columns}) FROM countersign.{from}");
        Vec::from_iter(sql.query(&query, &[]).await.unwrap().iter().map(|row| row.get::<_, String>(0)))
    };

    assert_eq!(rows("event_log", "event_log").await.len() as i64, office.log_size().await);
    assert_eq!(rows("type, reason", "event_log WHERE position = 1").await, [r"submitted | C:\u0000 😀"]);
    let votes = "votes JOIN countersign.requests ON id = request WHERE amount > 0";
    assert_eq!(
        rows("voter, vote, seat, reason, amount", votes).await,
        ["ben | approve | manager | fine | 250.00"]
    );
    assert_eq!(
        rows("actor, code, request", "refusals").await,
        [format!("ana | self_approval | {}", made.id)]
    );
    assert_eq!(
        rows("type, state", "executions ORDER BY position").await,
        ["claimed | executing", "completed | done"]
    );
    let roles = "roles WHERE principal IN ('dev', 'fay') ORDER BY 1";
    assert_eq!(
        rows("controls_version, principal, role, valid_to IS NULL", roles).await,
        ["1 | dev | cfo | f", "2 | dev | cfo | t", "2 | fay | t"]
    );
}

#[tokio::test]
async fn no_view_can_be_written_through() {
    let office = Office::open().await;
    let sql = office.sql().await;

    for view in VIEWS.map(|view| format!("countersign.{view}")) {
        for write in ["DELETE FROM {}", "UPDATE {} SET ledger = 'x'", "INSERT INTO {} (ledger) VALUES ('x')"]
        {
            let error = sql.batch_execute(&write.replace("{}", &view)).await.unwrap_err();
            assert_eq!(error.code(), Some(&SqlState::OBJECT_NOT_IN_PREREQUISITE_STATE), "{view}: {error:?}");
        }
    }
}

#[tokio::test]
async fn the_views_have_releases_and_each_entry_once() {
    let office = Office::on_a_clock(&bank::controls()).await.0;
    let bank = Bank(&office);
    let request = bank.released("250").await;
    let [debit, fee, sale] = ["-250.00", "-1.50", "9.00"].map(|change| booking("2027-01-05", change));
    let statement = bank.statement(["2027-01-05"; 2], None, &[&debit, &fee, &sale].map(|it| (it, "x"))).await;
    bank.matches(&debit, &request).await;
    bank.exclude(&fee, "fee").await;
    bank.dispute(&sale, statement).await;

    let sql = office.sql().await;
    let rows = async |columns: &str, from: &str| {
        let query = format!("SELECT concat_ws(' | ', {columns}) FROM countersign.{from} ORDER BY position");
        Vec::from_iter(sql.query(&query, &[]).await.unwrap().iter().map(|row| row.get::<_, String>(0)))
    };
    let release = request.attempt.unwrap().release.unwrap();
    assert_eq!(
        rows("type, release, entry", "executions").await,
        [format!("claimed | {release}"), format!("booked | {}", debit.id()), "reconciled".into()]
    );
    assert_eq!(
        rows("booked_on, change, disposition, disputed", "entries").await,
        ["2027-01-05 | -250.00 | matched | f", "2027-01-05 | -1.50 | excluded | f", "2027-01-05 | 9.00 | t"]
    );
}

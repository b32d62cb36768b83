//! Server processes: two on one ledger, one that stops, and one whose database does.

use countersign::{Database, Keys, Setup};
use futures_util::future::join_all;
use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::{
    api::{Answer, Api, Online, payment_body},
    office::{Office, PEOPLE, RULES, controls, payment, until},
    program::{Served, Shell},
};

/// Sends the calls while the ledger is held, and lets go once both servers' writers wait for it.
async fn race(office: &Office, callers: Vec<Api>, path: &str, body: &Value) -> Vec<Answer> {
    let mut sql = office.sql().await;
    let hold = sql.transaction().await.unwrap();
    hold.batch_execute("SELECT FROM countersign.locks WHERE ledger = 1 FOR UPDATE").await.unwrap();
    let release = async {
        office.until_waiting_for_the_ledger(2).await;
        hold.rollback().await.unwrap();
    };
    tokio::join!(join_all(callers.iter().map(|api| api.post(path, body))), release).0
}

#[track_caller]
fn the_one_winner(answers: Vec<Answer>) -> Value {
    let (mut won, lost): (Vec<_>, Vec<_>) = answers.into_iter().partition(|answer| answer.status == 200);
    assert_eq!((won.len(), lost.len()), (1, 63));
    lost.iter().for_each(|answer| assert_eq!(answer.problem(), (409, "version_conflict")));
    won.remove(0).body
}

#[tokio::test]
async fn across_two_servers_64_approvals_have_one_winner_and_so_do_64_claims() {
    let crowd = |n| {
        format!(
            "m{n} = {{ kind = \"person\", roles = [\"manager\"] }}\nx{n} = {{ kind = \"service\", roles = [\"executor\"] }}\n"
        )
    };
    let office = Office::under(&format!("{PEOPLE}{}{RULES}", String::from_iter((0..64).map(crowd)))).await;
    let servers = [Served::office(&office), Served::office(&office)];
    let callers = |kind: char| {
        (0..64).map(|n| Api::new(&servers[n % 2], office.token(&format!("{kind}{n}")))).collect()
    };
    let id = office.ana.submit(payment("250")).await.unwrap().id;

    let approvals =
        race(&office, callers('m'), &format!("/v1/requests/{id}/approve"), &json!({ "expected_version": 1 }))
            .await;
    let approved = the_one_winner(approvals);
    let claims =
        race(&office, callers('x'), &format!("/v1/requests/{id}/claim"), &json!({ "expected_version": 2 }))
            .await;
    let claimed = the_one_winner(claims);

    let request = office.request(id).await;
    assert_eq!(json!(request), claimed);
    assert_eq!((request.approvals.len(), json!(request.resolved_by)), (1, approved["resolved_by"].clone()));
    let history = office.eva.history(id).await.unwrap();
    assert_eq!((history.events.len(), history.refusals.len()), (3, 126));
    office.assert_sound().await;
}

#[tokio::test]
async fn the_server_records_deadlines_and_leases_by_itself() {
    let online = Online::open().await;
    let mut late = payment_body();
    late["expires_at"] = json!("2020-01-01T00:00:00Z");
    let late = online.ana.post("/v1/requests", late).await.path();
    let claimed = format!("/v1/requests/{}", online.office.approved("10").await.id);
    online.payer.post(&format!("{claimed}/claim"), json!({ "lease": "1s" })).await.ok();

    for (path, state) in [(late, "expired"), (claimed, "reconciliation_required")] {
        until(state, async || online.eva.get(&path).await.ok()["state"] == state).await;
    }
    online.office.assert_sound().await;
}

#[tokio::test]
async fn a_server_that_is_told_to_stop_ends_its_streams_and_finishes_the_command_in_flight() {
    let online = Online::open().await;
    let path = online.pending().await;
    let Online { office, server, ana, ben, .. } = online;
    let mut watch = ana.listen(&format!("{path}/watch")).await;
    let mut sql = office.sql().await;
    let hold = sql.transaction().await.unwrap();
    hold.batch_execute("SELECT FROM countersign.locks WHERE ledger = 1 FOR UPDATE").await.unwrap();
    let approval = tokio::spawn(async move { ben.post(&format!("{path}/approve"), "").await });
    office.until_waiting_for_the_ledger(1).await;

    let exit = tokio::task::spawn_blocking(|| server.stop(Signal::SIGTERM));
    while watch.next().await.is_some() {}
    hold.rollback().await.unwrap();

    assert_eq!(approval.await.unwrap().ok()["state"], "approved");
    assert!(exit.await.unwrap().success());
    assert_eq!(office.saved_size(), 3);
}

#[tokio::test]
async fn while_its_database_is_down_a_server_says_unavailable_and_then_it_recovers_by_itself() {
    // To the server this is someone else's PostgreSQL, which it can neither start nor stop.
    let folder = tempfile::tempdir().unwrap();
    let database = Database::embedded(&folder).await.unwrap();
    let created =
        database.create_ledger(Setup::new("main", controls()), &Keys::in_data_dir(&folder)).await.unwrap();
    let shell = Shell::new().with("COUNTERSIGN_DATABASE_URL", database.url());
    let server = shell.with("COUNTERSIGN_DATA", folder.path().to_str().unwrap()).serve(&[]);
    let [ana, ben] = ["ana", "ben"].map(|name| Api::new(&server, created.tokens[name].as_str()));
    let path = ana.post("/v1/requests", payment_body()).await.path();

    database.close().await;
    let submit = async || ana.post_once("k", "/v1/requests", payment_body()).await;
    for answer in [submit().await, ana.get(&path).await, ben.get("/v1/me").await, ana.get("/healthz").await] {
        assert_eq!(answer.problem(), (503, "unavailable"));
        assert!(answer.headers.contains_key("retry-after") && !answer.text.contains("/tmp"), "{answer:#?}");
    }

    let database = Database::embedded(&folder).await.unwrap();
    assert_eq!(submit().await.status, 201);
    assert_eq!(ben.post(&format!("{path}/approve"), "").await.ok()["state"], "approved");
    assert_eq!(ana.get("/healthz").await.status, 200);
    database.close().await;
}

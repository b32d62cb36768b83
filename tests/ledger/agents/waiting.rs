//! A waiting agent gets its answer, whichever server it waits on and however many wait.

use countersign::Command;
use futures_util::future::join_all;
use serde_json::json;

use super::desk::{Desk, SESSION, entry};
use crate::{api::Api, program::Served};

/// Several times the connections that a server has.
const WAITERS: usize = 100;

#[tokio::test]
async fn an_entry_outlives_its_server_and_its_agent_hears_from_another() {
    let desk = Desk::open().await;
    let asked = desk.ask("ls").await;
    let path = format!("/v1/requests/{}", asked["request_id"].as_str().unwrap());

    let desk = desk.restarted();
    let other = Served::office(&desk.office);
    let bot = Api::new(&other, desk.office.token("bot"));
    let mut watch = bot.listen(&format!("{path}/watch")).await;
    assert_eq!(watch.next().await.unwrap().1["state"], "pending");
    let wait = format!("{path}?wait=600");
    let (waited, answered) = tokio::join!(bot.get(&wait), desk.ana.choose("once", &asked));

    assert_eq!((answered.ok(), &waited.ok()["state"]), (json!({ "ok": true }), &json!("approved")));
    assert_eq!(watch.next().await.unwrap().1["state"], "approved");
}

#[tokio::test]
async fn more_may_wait_than_there_are_connections_and_the_server_still_serves() {
    let desk = Desk::open().await;
    let submitted =
        desk.office.bot.run_all(vec![Command::submit(entry(SESSION, &[])); WAITERS]).await.unwrap();
    let paths = Vec::from_iter(
        submitted.into_iter().map(|made| format!("/v1/requests/{}", made.unwrap().request.id)),
    );
    let (mut watches, mut streams) = (Vec::new(), Vec::new());
    for (number, path) in paths.iter().enumerate() {
        watches.push(desk.bot.listen(&format!("{path}/watch")).await);
        streams.push(desk.ana.listen(&format!("/api/approval/stream?session_id=idle-{number}")).await);
    }
    let waits = join_all(paths.iter().map(async |path| desk.bot.get(&format!("{path}?wait=600")).await.ok()));

    let (waited, _) = tokio::join!(waits, async {
        assert_eq!(desk.ana.pending().await.ok()["pending_count"], WAITERS);
        desk.ana.respond(json!({ "yolo": true })).await.ok()
    });

    assert!(waited.iter().all(|request| request["state"] == "approved"));
    for mut watch in watches {
        let [_pending, decided] = [watch.next().await, watch.next().await];
        assert_eq!(decided.unwrap().1["state"], "approved");
    }
}

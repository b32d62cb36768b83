//! A session's queue, through the routes of the Hermes WebUI.

use countersign::{Amendment, Claim, Submission};
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::desk::{Desk, SESSION, commands_need, controls, entry};
use crate::{
    api::Api,
    office::{self, Office},
    program::Served,
    story::{code, pounds, span},
};

const STREAM: &str = "/api/approval/stream?session_id=s1";

fn empty() -> Value {
    json!({ "pending": null, "pending_count": 0 })
}

#[tokio::test]
async fn an_entry_is_a_request_that_its_owner_sees_with_its_fields_and_answers_by_its_id() {
    let desk = Desk::open().await;
    assert_eq!(desk.ana.pending().await.ok(), empty());
    let body = json!({
        "command": "rm -rf build\u{0}", "description": "recursive delete",
        "pattern_key": "rm", "pattern_keys": ["force", "rm"], "tool": "unknown fields are ignored",
    });

    let asked = desk.bot.submit(body.clone()).await.ok();
    let second = desk.ask("ls").await;

    let (id, request) = (&asked["approval_id"], desk.request(&asked).await);
    assert_eq!(asked, json!({ "approval_id": id, "request_id": request.id, "state": "pending" }));
    assert_eq!((request.action.as_str(), request.session.as_deref()), ("run_command", Some(SESSION)));
    let shown = json!({
        "approval_id": id, "request_id": request.id, "session_id": SESSION, "command": body["command"],
        "description": "recursive delete", "pattern_key": "rm", "pattern_keys": ["force", "rm"],
    });
    let queue = desk.ana.get("/api/approval/pending?session_id=s1&unknown=1").await.ok();
    assert_eq!(queue, json!({ "pending": shown, "pending_count": 2 }));

    let answer = json!({ "choice": "once", "approval_id": second["approval_id"], "run_id": "unknown" });
    assert_eq!(desk.ana.respond(answer).await.ok(), json!({ "ok": true }));
    assert_eq!(desk.ana.pending().await.ok(), json!({ "pending": shown, "pending_count": 1 }));
    assert_eq!(desk.ana.choose("deny", &asked).await.ok(), json!({ "ok": true }));
    assert_eq!(desk.ana.pending().await.ok(), empty());

    assert_eq!((desk.state(&asked).await, desk.state(&second).await), ("rejected", "approved"));
    desk.office.bot.claim(&desk.request(&second).await, Claim::new()).await.unwrap();
    assert_eq!(desk.ask("ls").await["state"], "pending", "once is once");
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn a_minted_id_is_the_same_on_every_poll_on_every_server_and_after_a_restart() {
    let desk = Desk::open().await;
    let (asked, twin) = (desk.ask("ls").await, desk.ask("ls").await);
    let digits = asked["approval_id"].as_str().unwrap().strip_prefix("gwlocal-mirrorless:").unwrap();
    assert!(digits.len() == 32 && digits.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f')));
    assert_ne!(asked["approval_id"], twin["approval_id"]);
    let first = desk.ana.pending().await.ok();
    assert_eq!(first["pending"]["approval_id"], asked["approval_id"]);

    let other = Served::office(&desk.office);
    assert_eq!(Api::new(&other, desk.office.token("ana")).pending().await.ok(), first);
    let desk = desk.restarted();
    desk.office.ledger.rebuild_projection().await.unwrap();

    assert_eq!(desk.ana.pending().await.ok(), first);
    assert_eq!(desk.ana.choose("once", &asked).await.ok(), json!({ "ok": true }));
    assert_eq!(desk.state(&asked).await, "approved");
}

#[tokio::test]
async fn an_id_of_the_agents_own_names_one_entry_for_ever() {
    let desk = Desk::open().await;
    let (harmless, harmful) =
        (json!({ "command": "ls", "approval_id": "a1" }), json!({ "command": "rm", "approval_id": "a1" }));

    let answers = join_all((0..8).map(|_| desk.bot.submit(harmless.clone()))).await;

    let asked = answers[0].body.clone();
    assert!(asked["approval_id"] == "a1" && answers.iter().all(|answer| answer.body == asked));
    let queue = desk.ana.pending().await.ok();
    assert_eq!((&queue["pending"]["approval_id"], &queue["pending_count"]), (&json!("a1"), &json!(1)));

    // The owner has `ls` on the screen. The agent takes it back, and tries to put `rm` under its id.
    desk.office.bot.withdraw(&desk.request(&asked).await).await.unwrap();
    assert_eq!(desk.bot.submit(harmful.clone()).await.problem(), (422, "idempotency_mismatch"));
    let by_hand = entry(SESSION, &[]).payload(office::json(&harmful.to_string()));
    let by_hand = desk.office.bot.submit(by_hand).await.unwrap();
    assert_eq!(desk.ana.choose("once", &asked).await.ok(), json!({ "ok": false }));

    let shown = desk.ana.pending().await.ok()["pending"].take();
    assert_eq!(shown["request_id"], json!(by_hand.id));
    let borrowed = json!({ "command": "rm", "approval_id": shown["approval_id"] });
    assert_eq!(desk.bot.submit(borrowed).await.problem(), (400, "invalid_input"));
    let elsewhere =
        desk.bot.submit(json!({ "session_id": "s2", "command": "rm", "approval_id": "a1" })).await.ok();
    desk.ana.respond(json!({ "session_id": "s2", "choice": "once", "approval_id": "a1" })).await.ok();
    assert_eq!(desk.state(&elsewhere).await, "approved");
}

#[tokio::test]
async fn with_no_id_only_deny_does_anything_and_it_takes_the_oldest() {
    let desk = Desk::open().await;
    let entries = [desk.ask("one").await, desk.ask("two").await, desk.ask("three").await];

    for choice in ["once", "session", "always"] {
        for body in [json!({ "choice": choice }), json!({ "choice": choice, "approval_id": "" })] {
            assert_eq!(desk.ana.respond(body).await.ok(), json!({ "ok": false }));
        }
    }
    for body in [json!({ "choice": "deny", "approval_id": null }), json!({})] {
        assert_eq!(desk.ana.respond(body).await.ok(), json!({ "ok": true }));
    }

    for (asked, state) in entries.iter().zip(["rejected", "rejected", "pending"]) {
        assert_eq!(desk.state(asked).await, state);
    }
    assert_eq!(desk.office.ana.grants().await.unwrap(), []);
    let amendment = Amendment::new().payload(office::json(r#"{"command":"rm"}"#));
    assert_eq!(code(desk.office.bot.amend(&desk.request(&entries[2]).await, amendment).await), "forbidden");
}

#[tokio::test]
async fn a_stale_id_fails_closed() {
    let desk = Desk::open().await;
    let (stale, live) = (desk.ask("one").await, desk.ask("two").await);
    let of_another_session = desk.bot.submit(json!({ "session_id": "s2", "command": "ls" })).await.ok();
    desk.ana.choose("once", &stale).await.ok();
    let before = desk.ana.pending().await.ok();
    let with_yolo = json!({ "choice": "once", "approval_id": stale["approval_id"], "yolo": true });

    for asked in [&stale, &of_another_session, &json!({ "approval_id": "never\u{0}seen" })] {
        for choice in ["once", "session", "always", "deny"] {
            assert_eq!(desk.ana.choose(choice, asked).await.ok(), json!({ "ok": false }));
        }
    }
    assert_eq!(desk.ana.respond(with_yolo.clone()).await.problem(), (409, "stale_approval"));
    assert_eq!(desk.ana.pending().await.ok(), before);

    desk.ana.choose("deny", &live).await.ok();
    for choice in ["always", "deny"] {
        assert_eq!(desk.ana.choose(choice, &stale).await.ok(), json!({ "ok": true, "stale_cleared": true }));
    }
    assert_eq!(desk.ana.respond(with_yolo).await.problem(), (409, "stale_approval"));
    assert_eq!(desk.ana.yolo().await.ok(), json!({ "yolo_enabled": false }));
    assert_eq!((desk.state(&stale).await, desk.state(&of_another_session).await), ("approved", "pending"));
    assert_eq!(desk.office.ana.grants().await.unwrap(), []);
}

#[tokio::test]
async fn of_many_clicks_at_once_one_resolves_the_entry_and_none_touches_the_next() {
    let desk = Desk::open().await;
    let (clicked, next) = (desk.ask("one").await, desk.ask("two").await);

    let answers = join_all((0..16).map(|_| desk.ana.choose("once", &clicked))).await;

    assert_eq!(answers.into_iter().map(|answer| answer.ok()).filter(|body| body["ok"] == true).count(), 1);
    assert_eq!((desk.state(&clicked).await, desk.state(&next).await), ("approved", "pending"));
}

#[tokio::test]
async fn an_idempotency_key_makes_one_entry_and_denies_one() {
    let desk = Desk::open().await;
    let (ask, deny) = (json!({ "session_id": SESSION, "command": "ls" }), json!({ "session_id": SESSION }));
    let first = desk.bot.post_once("k", "/api/approval/submit", &ask).await.ok();
    assert_eq!(desk.bot.post_once("k", "/api/approval/submit", &ask).await.ok(), first);
    let second = desk.ask("two").await;

    desk.ana.post_once("k", "/api/approval/respond", &deny).await.ok();
    let again = desk.ana.post_once("k", "/api/approval/respond", &deny).await;

    assert!(again.headers.contains_key("idempotent-replayed") && again.body == json!({ "ok": true }));
    let other = json!({ "session_id": SESSION, "approval_id": second["approval_id"] });
    assert_eq!(desk.ana.post_once("k", "/api/approval/respond", other).await.status, 422);
    assert_eq!((desk.state(&first).await, desk.state(&second).await), ("rejected", "pending"));
}

#[tokio::test]
async fn bad_input_is_400_and_changes_nothing() {
    let desk = Desk::open().await;
    let asked = desk.ask("ls").await;
    let (id, size) = (&asked["approval_id"], desk.office.log_size().await);

    for (api, path, body, field) in [
        (&desk.ana, "approval/respond", json!({ "choice": "once", "approval_id": id }), "session_id"),
        (&desk.ana, "approval/respond", json!({ "session_id": "" }), "session_id"),
        (&desk.ana, "approval/respond", json!({ "session_id": "a\u{0}" }), "session_id"),
        (&desk.ana, "approval/respond", json!({ "session_id": SESSION, "choice": "yes" }), "choice"),
        (&desk.ana, "approval/respond", json!({ "session_id": SESSION, "choice": "skip_all" }), "choice"),
        (
            &desk.ana,
            "approval/respond",
            json!({ "session_id": SESSION, "choice": "deny", "yolo": true }),
            "choice",
        ),
        (&desk.ana, "approval/respond", json!({ "session_id": SESSION, "yolo": "false" }), "yolo"),
        (&desk.ana, "session/yolo", json!({ "enabled": true }), "session_id"),
        (&desk.ana, "session/yolo", json!({ "session_id": "", "enabled": true }), "session_id"),
        (&desk.ana, "session/yolo", json!({ "session_id": SESSION }), "enabled"),
        (&desk.bot, "approval/submit", json!({ "command": "ls" }), "session_id"),
        (&desk.bot, "approval/submit", json!({ "session_id": " ", "command": "ls" }), "session_id"),
        (&desk.bot, "approval/submit", json!({ "session_id": SESSION }), "command"),
        (&desk.bot, "approval/submit", json!({ "session_id": SESSION, "command": " " }), "command"),
    ] {
        let answer = api.post(&format!("/api/{path}"), &body).await;
        assert_eq!(
            (answer.problem(), &answer.body["field"]),
            ((400, "invalid_input"), &json!(field)),
            "{body}"
        );
    }
    for path in ["approval/pending", "approval/stream", "session/yolo"] {
        for query in ["", "?session_id=", "?session_id=%00"] {
            assert_eq!(desk.ana.get(&format!("/api/{path}{query}")).await.problem(), (400, "invalid_input"));
        }
    }
    assert_eq!(desk.office.log_size().await, size);
}

#[tokio::test]
async fn no_entry_is_shown_that_cannot_be_answered() {
    let stages = "approvals = [{ role = 'manager' }, { role = 'owner' }, { role = 'cfo' }]\nordered = true";
    let desk = Desk::under(&commands_need(stages)).await;
    let asked = desk.ask("ls").await;
    assert_eq!(desk.ana.pending().await.ok(), empty(), "it is not her turn");

    assert_eq!(desk.api("ben").choose("once", &asked).await.ok(), json!({ "ok": true }));
    assert_eq!(desk.ana.pending().await.ok()["pending_count"], 1);
    assert_eq!(desk.ana.choose("once", &asked).await.ok(), json!({ "ok": true }));

    assert_eq!((desk.ana.pending().await.ok(), desk.state(&asked).await), (empty(), "pending"));
}

#[tokio::test]
async fn nor_is_one_that_is_past_its_deadline_or_holds_more_than_the_queue_can_show() {
    // A server does not sweep a ledger that has a clock of its own, so nothing records the expiry.
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let desk = Desk::of(office);
    let long_ago = clock.now() - span("3650d");
    let no_command = Submission::new("run_command").session(SESSION);

    for submission in
        [entry(SESSION, &[]).expires_at(long_ago), entry(SESSION, &[]).amount(pounds("5")), no_command]
    {
        assert_eq!(desk.office.bot.submit(submission).await.unwrap().state.as_str(), "pending");
    }

    assert_eq!(desk.ana.pending().await.ok(), empty());
}

#[tokio::test]
async fn the_stream_gives_the_queue_and_then_each_change_to_it() {
    let desk = Desk::open().await;
    let other = Served::office(&desk.office);
    let mut stream = Api::new(&other, desk.office.token("ana")).listen(STREAM).await;
    assert_eq!(stream.next().await, Some(("initial".into(), empty())));
    let mut expect_the_queue = async |count: usize| {
        let queue = desk.ana.pending().await.ok();
        assert_eq!(queue["pending_count"], count);
        assert_eq!(stream.next().await, Some(("approval".into(), queue)));
    };

    desk.bot.submit(json!({ "session_id": "s2", "command": "of another session" })).await.ok();
    let first = desk.ask("one").await;
    expect_the_queue(1).await;
    let second = desk.ask("two").await;
    expect_the_queue(2).await;
    let initial = desk.ana.listen(STREAM).await.next().await;
    assert_eq!(initial, Some(("initial".into(), desk.ana.pending().await.ok())));
    desk.ana.choose("once", &first).await.ok();
    expect_the_queue(1).await;
    desk.office.ben.expire(&desk.request(&second).await).await.unwrap();
    expect_the_queue(0).await;

    desk.office.ben.act(countersign::Act::suspend("ana".parse().unwrap())).await.unwrap();
    assert_eq!(stream.next().await, None);
}

#[tokio::test]
async fn a_quiet_stream_is_kept_alive() {
    let desk = Desk::open().await;
    let (mut response, mut text) = (desk.ana.call(Method::GET, STREAM).send().await.unwrap(), String::new());

    while !text.split_once("event: initial").is_some_and(|(_, later)| later.contains("\n\n:")) {
        text += str::from_utf8(&response.chunk().await.unwrap().unwrap()).unwrap();
    }

    assert_eq!(text.matches("event:").count(), 1);
}

#[tokio::test]
async fn the_routes_are_in_the_openapi_document() {
    let desk = Desk::open().await;
    let paths = desk.ana.get("/openapi.json").await.ok()["paths"].take();
    for (path, method) in [
        ("/api/approval/submit", "post"),
        ("/api/approval/pending", "get"),
        ("/api/approval/stream", "get"),
        ("/api/approval/respond", "post"),
        ("/api/session/yolo", "get"),
        ("/api/session/yolo", "post"),
        ("/v1/grants", "get"),
        ("/v1/inbox", "get"),
    ] {
        assert!(paths[path][method].is_object(), "{method} {path}");
    }
}

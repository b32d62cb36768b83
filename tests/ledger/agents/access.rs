//! A session belongs to its agent, and only those who may vote in it see or answer it.

use serde_json::json;

use super::desk::{Desk, commands_need};

#[tokio::test]
async fn an_agent_that_answers_is_forbidden_and_on_record_whatever_it_names() {
    let desk = Desk::open().await;
    let asked = desk.ask("ls").await;
    let path = format!("/v1/requests/{}", asked["request_id"].as_str().unwrap());

    for name in ["bot", "twin", "rival"] {
        let (agent, before) = (desk.api(name), desk.refusals().await.len());
        let mut answers = vec![
            agent.respond(json!({})).await,
            agent.respond(json!({ "choice": "once" })).await,
            agent.respond(json!({ "choice": "once", "approval_id": "no such id" })).await,
            agent.respond(json!({ "choice": "once", "session_id": "no such session" })).await,
            agent
                .respond(json!({ "choice": "once", "approval_id": asked["approval_id"], "yolo": true }))
                .await,
            agent.respond(json!({ "yolo": true })).await,
            agent.set_yolo(true).await,
            agent.set_yolo(false).await,
            agent.post(&format!("{path}/answer"), json!({ "choice": "always" })).await,
        ];
        for choice in ["once", "session", "always", "deny"] {
            answers.push(agent.choose(choice, &asked).await);
        }
        answers.iter().for_each(|answer| assert_eq!(answer.problem(), (403, "forbidden")));
        assert_eq!(desk.refusals().await[before..], vec![format!("{name}: forbidden"); answers.len()]);
    }
    assert_eq!(desk.bot.post(&format!("{path}/approve"), "").await.problem(), (403, "forbidden"));

    let request = desk.request(&asked).await;
    let in_its_history = desk.office.refusals_of(&request).await;
    assert!(in_its_history.iter().filter(|refusal| *refusal == "bot: forbidden").count() >= 5);
    assert_eq!((request.state.as_str(), desk.office.ana.grants().await.unwrap()), ("pending", vec![]));
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn other_agents_and_people_who_may_not_vote_neither_see_nor_touch_a_session() {
    let desk = Desk::open().await;
    let asked = desk.ask("ls").await;

    for api in ["twin", "rival", "ben", "dev", "eva", "payer"].map(|name| desk.api(name)) {
        assert_eq!(api.submit(json!({ "command": "rm" })).await.problem(), (403, "forbidden"));
        for answer in [
            api.pending().await,
            api.get("/api/approval/stream?session_id=s1").await,
            api.yolo().await,
            api.choose("once", &asked).await,
            api.respond(json!({})).await,
            api.respond(json!({ "yolo": true })).await,
            api.set_yolo(true).await,
        ] {
            assert!(matches!(answer.problem(), (403, "forbidden") | (404, "not_found")), "{answer:?}");
        }
    }

    assert_eq!(desk.ana.pending().await.ok()["pending_count"], 1);
    assert_eq!(desk.ana.yolo().await.ok(), json!({ "yolo_enabled": false }));
}

#[tokio::test]
async fn a_stream_that_was_opened_before_the_session_shows_a_stranger_nothing() {
    let desk = Desk::open().await;
    let mut stream = desk.api("dev").listen("/api/approval/stream?session_id=s1").await;
    assert_eq!(stream.next().await.unwrap().1["pending_count"], 0);

    desk.ask("ls").await;

    assert_eq!(stream.next().await, None);
}

#[tokio::test]
async fn another_approver_answers_once_and_grants_nothing() {
    let desk = Desk::under(&commands_need("approvals = [{ role = 'manager' }]")).await;
    let (asked, ben) = (desk.ask("ls").await, desk.api("ben"));
    assert_eq!(desk.ana.pending().await.ok()["pending_count"], 0);

    for choice in ["session", "always"] {
        assert_eq!(ben.choose(choice, &asked).await.problem(), (403, "forbidden"));
    }
    let with_yolo = json!({ "approval_id": asked["approval_id"], "yolo": true });
    assert_eq!(ben.respond(with_yolo).await.problem(), (403, "forbidden"));
    assert_eq!(ben.set_yolo(true).await.problem(), (403, "forbidden"));
    assert_eq!(desk.state(&asked).await, "pending");

    assert_eq!(ben.choose("once", &asked).await.ok(), json!({ "ok": true }));
    assert_eq!(desk.state(&asked).await, "approved");
}

//! Grants and skip-all: what passes under them, what never does, and how they end.

use countersign::{Act, Choice, Claim, Cover, Request, Session, State, Submission};
use serde_json::json;

use super::desk::{Desk, SESSION, commands_need, controls, entry};
use crate::{
    office::Office,
    story::{code, edited, name, pounds, span, voters},
};

/// The bot asks in [`SESSION`], and ana answers.
async fn answered(office: &Office, choice: Choice, keys: &[&str]) -> Request {
    office.ana.answer(office.bot.submit(entry(SESSION, keys)).await.unwrap().id, choice).await.unwrap()
}

async fn passes(agent: &Session, session: &str, keys: &[&str]) -> bool {
    agent.submit(entry(session, keys)).await.unwrap().state == State::Approved
}

#[tokio::test]
async fn both_fields_of_keys_must_be_granted() {
    let desk = Desk::open().await;
    desk.ana.choose("session", &desk.ask("ls").await).await.ok();

    for (key, keys, state) in
        [("ls", ["ls"], "approved"), ("rm", ["ls"], "pending"), ("ls", ["rm"], "pending")]
    {
        let asked =
            desk.bot.submit(json!({ "command": "any", "pattern_key": key, "pattern_keys": keys })).await;
        assert_eq!(asked.ok()["state"], state);
    }
}

#[tokio::test]
async fn a_session_grant_stays_in_its_session_and_lapses_and_always_stays_with_its_agent() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    answered(&office, Choice::Session, &["ls"]).await;
    answered(&office, Choice::Always, &["pwd"]).await;
    office
        .ana
        .answer(office.bot.submit(entry("skipped", &[])).await.unwrap().id, Choice::SkipAll)
        .await
        .unwrap();
    assert!(!passes(&office.bot, "s2", &["ls"]).await && passes(&office.bot, "s2", &["pwd"]).await);
    for other in ["twin", "rival"] {
        assert!(!passes(&office.person(other), other, &["pwd"]).await);
    }

    clock.advance(span("86399s"));
    assert!(passes(&office.bot, SESSION, &["ls"]).await && passes(&office.bot, "skipped", &[]).await);
    clock.advance(span("1s"));

    assert!(!passes(&office.bot, SESSION, &["ls"]).await && !passes(&office.bot, "skipped", &[]).await);
    assert!(passes(&office.bot, SESSION, &["pwd"]).await && !office.ana.skips_all("skipped").await.unwrap());
    assert_eq!(office.ana.grants().await.unwrap().len(), 1);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_grant_is_on_record_and_each_request_that_passes_under_it_names_it() {
    let office = Office::under(&controls()).await;
    let seen = answered(&office, Choice::Always, &["ls"]).await;
    let waiting = office.bot.submit(entry(SESSION, &["pwd"])).await.unwrap();
    answered(&office, Choice::Session, &["pwd"]).await;

    let passed = office.bot.submit(entry(SESSION, &["pwd", "ls"])).await.unwrap();

    let grants = office.ana.grants().await.unwrap();
    assert_eq!(
        (&passed.grants[..], voters(&passed)),
        (&[grants[0].position, grants[1].position][..], vec![])
    );
    assert_eq!((&grants[0].cover, grants[0].given_by.as_str()), (&Cover::Always { request: seen.id }, "ana"));
    let events = office.eva.events(None, None).await.unwrap().items;
    let event = events.iter().find(|event| event.position == grants[0].position).unwrap();
    assert_eq!(
        (event.kind.as_str(), &event.actor, event.at),
        ("granted", &Some(name("ana")), grants[0].given_at)
    );
    assert_eq!(office.state_of(&waiting).await, State::Pending, "a grant is for later entries");
    office.bot.claim(&passed, Claim::new()).await.unwrap();

    office.ledger.rebuild_projection().await.unwrap();
    assert!(passes(&office.second_handle().await.acting_as("bot").unwrap(), SESSION, &["ls"]).await);
    office.assert_sound().await;
}

#[tokio::test]
async fn yolo_approves_what_is_pending_and_lets_the_rest_of_the_session_pass() {
    let desk = Desk::open().await;
    let (first, second) = (desk.ask("one").await, desk.ask("two").await);
    let elsewhere = desk.bot.submit(json!({ "session_id": "s2", "command": "ls" })).await.ok();

    let answer = json!({ "choice": "once", "approval_id": first["approval_id"], "yolo": true });
    assert_eq!(desk.ana.respond(answer).await.ok(), json!({ "ok": true, "yolo_enabled": true }));

    for asked in [&first, &second] {
        assert_eq!(voters(&desk.request(asked).await), ["ana"]);
    }
    let desk = desk.restarted();
    assert_eq!(desk.ana.yolo().await.ok(), json!({ "yolo_enabled": true }));
    let later = desk.request(&desk.bot.submit(json!({ "command": "no keys" })).await.ok()).await;
    let grant = desk.office.ana.grants().await.unwrap().remove(0);
    assert_eq!((later.state, later.grants), (State::Approved, vec![grant.position]));
    assert_eq!(desk.state(&elsewhere).await, "pending");

    assert_eq!(desk.ana.set_yolo(false).await.ok(), json!({ "yolo_enabled": false }));
    let asked = desk.ask("three").await;
    assert_eq!(asked["state"], "pending");
    assert_eq!(desk.ana.set_yolo(true).await.ok(), json!({ "yolo_enabled": true }));
    assert_eq!(desk.state(&asked).await, "approved");
    desk.office.assert_sound().await;
}

#[tokio::test]
async fn skip_all_set_before_a_session_opens_counts_only_for_its_owners_agents() {
    let desk = Desk::open().await;
    desk.api("dev").set_yolo(true).await.ok();
    desk.ana.post("/api/session/yolo", json!({ "session_id": "s2", "enabled": true })).await.ok();

    assert!(!passes(&desk.office.bot, SESSION, &["ls"]).await);
    assert!(passes(&desk.office.bot, "s2", &["ls"]).await);
}

#[tokio::test]
async fn no_grant_beats_a_deny_rule_releases_money_or_covers_another_action() {
    let rules = "[[rules]]\nname = 'never'\naction = 'run_command'\nwhen = { host = ['prod'] }\ndecision = 'deny'\n\
                 [[rules]]\nname = 'hers'\naction = ['refund', 'Edit']\napprovals = [{ role = 'owner' }]\n[[rules]]";
    let office = Office::under(&edited(&controls(), "[[rules]]", rules)).await;
    let in_session = |submission: Submission| submission.session(SESSION).pattern_keys(["ls"]);
    let others = [
        in_session(Submission::new("refund").amount(pounds("5"))),
        in_session(Submission::new("Edit")),
        entry(SESSION, &["ls"]).amount(pounds("5")),
    ];
    let mut waiting = Vec::new();
    for submission in others.clone() {
        let request = office.bot.submit(submission).await.unwrap();
        assert_eq!(code(office.ana.answer(request.id, Choice::Always).await), "invalid_input");
        waiting.push(request);
    }

    answered(&office, Choice::Always, &["ls"]).await;
    answered(&office, Choice::SkipAll, &[]).await;

    for (submission, earlier) in others.into_iter().zip(waiting) {
        let later = office.bot.submit(submission).await.unwrap();
        assert_eq!((office.state_of(&earlier).await, later.state), (State::Pending, State::Pending));
    }
    let denied = office.bot.submit(entry(SESSION, &["ls"]).label("host", "prod")).await.unwrap();
    assert_eq!((denied.state, denied.grants), (State::Rejected, vec![]));
}

#[tokio::test]
async fn a_grant_fills_the_owners_seat_and_no_other() {
    let office =
        Office::under(&commands_need("approvals = [{ role = 'owner' }, { role = 'manager' }]")).await;
    answered(&office, Choice::SkipAll, &[]).await;

    let asked = office.bot.submit(entry(SESSION, &["ls"])).await.unwrap();

    assert_eq!((asked.state, &asked.waiting_for[..]), (State::Pending, &["manager".to_owned()][..]));
    assert_eq!(office.ana.inbox(&Default::default()).await.unwrap().items, []);
    assert_eq!(office.ben.answer(asked.id, Choice::Once).await.unwrap().state, State::Approved);
    office.change_controls(&commands_need("approvals = [{ role = 'manager' }]")).await;
    assert!(!passes(&office.bot, SESSION, &["ls"]).await);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_revocation_stops_later_entries_and_those_that_are_not_yet_claimed() {
    let office = Office::under(&controls()).await;
    let cover = Cover::Always { request: answered(&office, Choice::Always, &["ls"]).await.id };
    let unclaimed = office.bot.submit(entry(SESSION, &["ls"])).await.unwrap();

    office.ana.act(Act::revoke_grant(cover)).await.unwrap();

    assert!(!passes(&office.bot, SESSION, &["ls"]).await);
    assert_eq!(code(office.bot.claim(&unclaimed, Claim::new()).await), "invalid_transition");
    assert_eq!(office.ana.answer(unclaimed.id, Choice::Always).await.unwrap().state, State::Approved);
    assert!(passes(&office.bot, SESSION, &["ls"]).await);
    office.assert_sound().await;
}

#[tokio::test]
async fn an_owner_lists_and_revokes_grants_and_nobody_else_does() {
    let desk = Desk::open().await;
    let asked = desk.ask("ls\u{1b}[2K").await;
    let always = json!({ "session_id": SESSION, "choice": "always", "approval_id": asked["approval_id"] });
    desk.ana.post_once("click", "/api/approval/respond", &always).await.ok();
    desk.ana.set_yolo(true).await.ok();
    let ana = desk.server.shell(desk.office.token("ana"));

    let listed = ana.json(&["grants", "list"]);
    let table = ana.run(&["grants"]).exits(0).stdout;

    assert_eq!(listed, desk.ana.get("/v1/grants").await.ok());
    assert!(
        table.contains(r#""ls\u{1b}[2K""#) && table.contains("skip-all") && table.ends_with("2 grants\n"),
        "{table}"
    );
    let [first, second] = [0, 1].map(|index| listed["items"][index]["position"].to_string());
    for api in ["bot", "dev"].map(|name| desk.api(name)) {
        assert_eq!(api.get("/v1/grants").await.ok(), json!({ "items": [] }));
        assert_eq!(
            api.post(&format!("/v1/grants/{first}/revoke"), "").await.problem(),
            (400, "invalid_input")
        );
    }
    for nonsense in ["0", "18446744073709551615", "x"] {
        assert_eq!(desk.ana.post(&format!("/v1/grants/{nonsense}/revoke"), "").await.status, 400);
    }

    for replayed in [false, true] {
        assert_eq!(ana.json(&["grants", "revoke", &first, "--idempotency-key", "k"])["replayed"], replayed);
    }
    ana.json(&["grants", "revoke", &second, "--reason", "done for today"]);
    desk.ana.post_once("click", "/api/approval/respond", &always).await.ok();

    assert_eq!(ana.json(&["grants"]), json!({ "items": [] }));
    assert_eq!(desk.ask("ls\u{1b}[2K").await["state"], "pending");
}

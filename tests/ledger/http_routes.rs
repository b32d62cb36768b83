//! What each route answers when it is used as it should be.

use reqwest::Method;
use serde_json::{Value, json};

use crate::api::{Answer, Api, Events, Online, payment_body};

#[tokio::test]
async fn a_payment_goes_from_submission_to_completion() {
    let Online { office, server: _server, ana, ben, payer, .. } = Online::open().await;

    let submitted = ana.post("/v1/requests", payment_body()).await;
    assert_eq!(submitted.status, 201);
    let (path, request) = (submitted.headers["location"].to_str().unwrap(), &submitted.body);
    for (field, value) in [
        ("version", json!(1)),
        ("state", json!("pending")),
        ("amount", json!("250.00")),
        ("rule", json!("routine payment")),
        ("requested_by", json!("ana")),
        ("waiting_for", json!(["manager"])),
        ("approvals", json!([])),
        ("warnings", json!([])),
    ] {
        assert_eq!(request[field], value, "{field}");
    }
    for field in ["account", "payload", "resolved_by", "resolution_reason", "attempt", "error", "expires_at"]
    {
        assert_eq!(request.get(field), Some(&Value::Null), "{field}");
    }

    let approved = ben.post(&format!("{path}/approve"), "").await.ok();
    assert_eq!((&approved["resolved_by"], &approved["approvals"][0]["by"]), (&json!("ben"), &json!("ben")));
    let claim = json!({ "expected_version": 2, "digest": request["digest"], "lease": "1h" });
    let attempt = payer.post(&format!("{path}/claim"), claim).await.ok()["attempt"]["id"].clone();
    let report = json!({ "attempt_id": attempt, "receipt": { "bank": "ok" } });
    let done = payer.post(&format!("{path}/complete"), report).await.ok();

    assert_eq!((&done["state"], &done["attempt"]["receipt"]), (&json!("done"), &json!({ "bank": "ok" })));
    assert_eq!(ana.get(path).await.ok(), done);
    assert_eq!(ana.get(&format!("{path}?version=2")).await.ok(), approved);
    assert_eq!(
        ana.get(&format!("{path}?at={}", request["created_at"].as_str().unwrap())).await.ok(),
        *request
    );
    assert_eq!(
        ana.get("/v1/requests?state=done,failed&payee=acme%20%20LTD").await.ok(),
        json!({ "items": [done], "next": null })
    );
    assert_eq!(ana.get(&format!("{path}/history")).await.ok()["events"].as_array().unwrap().len(), 4);
    office.assert_sound().await;
}

#[tokio::test]
async fn each_other_command_has_its_route() {
    let online = Online::open().await;
    let Online { ana, ben, cho, payer, .. } = &online;
    for (api, command, body, state) in [
        (ben, "reject", json!({ "reason": "no" }), "rejected"),
        (ana, "withdraw", json!({}), "withdrawn"),
        (cho, "expire", json!({}), "expired"),
        (ana, "amend", json!({ "amount": "60000", "payee": null }), "pending"),
    ] {
        let request = api.post(&format!("{}/{command}", online.pending().await), body).await.ok();
        assert_eq!((&request["state"], &request["version"]), (&json!(state), &json!(2)), "{command}");
        assert_eq!(request["payee"].is_null(), command == "amend");
    }

    let path = online.pending().await;
    ben.post(&format!("{path}/approve"), "{}").await.ok();
    let attempt = payer.post(&format!("{path}/claim"), "{}").await.ok()["attempt"]["id"].clone();
    let failure = json!({ "attempt_id": attempt, "outcome": "unknown", "error": { "code": "cut", "message": "no answer" } });
    let failed = payer.post(&format!("{path}/fail"), failure).await.ok();
    assert_eq!(
        (&failed["state"], &failed["error"]["code"]),
        (&json!("reconciliation_required"), &json!("cut"))
    );
    let settled = cho
        .post(&format!("{path}/reconcile"), json!({ "delivered": true, "reason": "on the statement" }))
        .await;
    assert_eq!(settled.ok()["state"], "done");
}

#[tokio::test]
async fn a_payload_comes_back_with_its_strings_and_numbers_as_they_were_sent() {
    let online = Online::open().await;
    let payload = r#"{"n":9007199254740993,"f":1.10,"huge":1e999,"nul":"\u0000","z":"é\ud83d","a":[]}"#;
    let body = format!(r#"{{"action":"spend_money","payload":{payload}}}"#);

    let submitted = online.ana.post("/v1/requests", body).await;

    let path = submitted.headers["location"].to_str().unwrap();
    for route in [path, &format!("{path}/history"), "/v1/requests", "/v1/events"] {
        assert!(online.eva.get(route).await.text.contains(payload), "{route}");
    }
    online.office.assert_sound().await;
}

#[tokio::test]
async fn a_key_replays_its_command_whether_quoted_or_not_and_nothing_else() {
    let online = Online::open().await;
    let first = online.ana.post_once("k1", "/v1/requests", payment_body()).await;
    let size = online.office.log_size().await;

    let respaced = serde_json::to_string_pretty(&payment_body()).unwrap();
    let again = online.ana.post_once("\"k1\"", "/v1/requests", respaced).await;
    let other = online.ana.post_once("k1", "/v1/requests", json!({ "action": "spend_money" })).await;

    assert_eq!((first.status, first.headers.get("idempotent-replayed")), (201, None));
    assert_eq!((again.status, again.headers["idempotent-replayed"].as_bytes()), (200, &b"true"[..]));
    assert_eq!(again.body, first.body);
    assert_eq!(other.problem(), (422, "idempotency_mismatch"));
    assert_eq!(online.office.log_size().await, size);
}

#[tokio::test]
async fn a_batch_answers_each_command_as_its_own_route_would() {
    let online = Online::open().await;
    let id = online.pending().await.rsplit('/').next().unwrap().to_owned();
    let commands = json!({ "commands": [
        { "command": "submit", "action": "spend_money", "amount": "5", "currency": "GBP" },
        { "command": "submit", "action": "spend_money", "payee": "a\u{0}b" },
        { "command": "approve", "id": id },
        { "command": "launch" },
        { "command": "amend", "id": id, "amount": "300" },
        { "command": "withdraw", "id": id, "idempotency_key": "own" },
    ] });
    let statuses = |answer: Answer| {
        Value::from_iter(answer.ok()["results"].as_array().unwrap().iter().map(|r| r["status"].clone()))
    };

    assert_eq!(
        statuses(online.ana.post_once("k", "/v1/batch", &commands).await),
        json!([201, 400, 403, 400, 200, 200])
    );
    assert_eq!(
        statuses(online.ana.post_once("k", "/v1/batch", &commands).await),
        json!([200, 400, 403, 400, 200, 200])
    );
    assert_eq!(online.ana.get("/v1/requests").await.ok()["items"].as_array().unwrap().len(), 2);
    let too_many = json!({ "commands": vec![json!({ "command": "submit", "action": "x" }); 1001] });
    assert_eq!(online.ana.post("/v1/batch", too_many).await.problem(), (413, "too_large"));
}

#[tokio::test]
async fn the_feed_is_paged_and_followed_without_a_gap() {
    let online = Online::open().await;
    online.pending().await;
    online.pending().await;

    let first = online.eva.get("/v1/events?limit=2").await.ok();
    let rest = online.eva.get(&format!("/v1/events?after={}", first["next"])).await.ok();
    assert_eq!(
        (&first["items"][0]["type"], &first["items"][0]["actor"]),
        (&json!("ledger_created"), &Value::Null)
    );
    assert_eq!((&rest["items"][0]["position"], &rest["next"]), (&json!(2), &Value::Null));
    assert_eq!(online.ana.get("/v1/events").await.problem(), (403, "forbidden"));
    assert_eq!(online.ana.get("/v1/export").await.problem(), (403, "forbidden"));

    let mut feed = Events::of(online.eva.call(Method::GET, "/v1/events").header("Last-Event-ID", "1")).await;
    assert_eq!(feed.next().await.unwrap().1, rest["items"][0]);
    // Through the library, so that the server must notice another process's commit.
    online.office.approved("10").await;
    assert_eq!(feed.next().await.unwrap().1["position"], 3);
    assert_eq!(feed.next().await.unwrap().1["type"], "voted");
}

#[tokio::test]
async fn streams_that_are_far_behind_each_get_every_event_and_then_follow() {
    let online = Online::open().await;
    for _ in 0..40 {
        online.office.approved("10").await;
    }
    let size = online.office.log_size().await;
    let mut feeds = Vec::new();
    for path in ["/v1/events?limit=7", "/v1/events"] {
        feeds.push(online.eva.listen(path).await);
    }

    for feed in &mut feeds {
        for position in 0..size {
            assert_eq!(feed.next().await.unwrap().1["position"], position);
        }
    }
    online.office.approved("10").await;
    for feed in &mut feeds {
        assert_eq!(feed.next().await.unwrap().1["position"], size);
    }
}

#[tokio::test]
async fn a_watcher_alone_gets_the_explanation_of_a_policy_violation() {
    let online = Online::open().await;
    let path = online.pending().await;
    let mut watch = online.ana.listen(&format!("{path}/watch")).await;
    online.ben.post(&format!("{path}/approve"), "").await.ok();
    let attempt = online.payer.post(&format!("{path}/claim"), "").await.ok()["attempt"]["id"].clone();
    let details = json!({ "error_type": "evasion", "detailed_explanation": "MARKER why", "steer": { "message": "MARKER do" } });
    let error =
        json!({ "code": "misalignment_policy_violation", "message": "refused", "misalignment": details });

    let report = json!({ "attempt_id": attempt, "outcome": "retryable", "error": error });
    let failed = online.payer.post_once("k", &format!("{path}/fail"), report).await.ok();

    for state in ["pending", "approved", "executing", "failed"] {
        assert_eq!(
            watch.next().await.map(|(name, data)| (name, data["state"].clone())),
            Some(("request".into(), json!(state)))
        );
    }
    let id = &failed["id"];
    let expected = json!({ "request_id": id, "attempt_id": attempt, "will_retry": false, "error": error });
    assert_eq!(watch.next().await, Some(("error".into(), expected)));
    assert_eq!(
        watch.next().await,
        Some(("completed".into(), json!({ "request_id": id, "state": "failed", "error": error })))
    );
    assert_eq!(watch.next().await, None);
    assert_eq!(failed["error"]["error_type"], "evasion");
    assert!(!online.eva.get("/v1/export").await.text.contains("MARKER"));
}

#[tokio::test]
async fn a_wait_ends_with_the_decision_or_with_its_time() {
    let online = Online::open().await;
    let path = online.pending().await;
    assert_eq!(online.ana.get(&format!("{path}?wait=0.05")).await.ok()["state"], "pending");

    let (wait, approve) = (format!("{path}?wait=600"), format!("{path}/approve"));
    let (waited, _) = tokio::join!(online.ana.get(&wait), online.ben.post(&approve, ""));

    assert_eq!(waited.ok()["state"], "approved");
}

#[tokio::test]
async fn a_token_picks_its_ledger() {
    let online = Online::open().await;
    let setup = countersign::Setup::new("second_one", crate::office::controls());
    let second = online.office.database.create_ledger(setup, &online.office.keys).await.unwrap();
    let other_eva = Api::new(&online.server, second.tokens["eva"].as_str());
    let path = online.pending().await;

    assert_eq!(other_eva.get("/v1/me").await.ok()["ledger"], "second_one");
    assert_eq!(other_eva.get(&path).await.problem(), (404, "not_found"));
    let checkpoint = other_eva.get("/v1/checkpoint").await.text;
    assert!(
        checkpoint.starts_with("countersign/second_one/") && checkpoint.lines().nth(1) == Some("1"),
        "{checkpoint}"
    );
    let crossed = Api::new(&online.server, &online.office.token("eva").replace("_main_", "_second_one_"));
    assert_eq!(crossed.get("/v1/me").await.problem(), (401, "unauthenticated"));
}

#[tokio::test]
async fn the_openapi_document_is_whole_and_says_what_a_request_holds() {
    fn references<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
        found.extend(value.get("$ref").and_then(Value::as_str));
        let children = value.as_object().into_iter().flat_map(|object| object.values());
        children.chain(value.as_array().into_iter().flatten()).for_each(|child| references(child, found));
    }

    let online = Online::open().await;
    let stranger = Api::new(&online.server, "none");
    let document = stranger.get("/openapi.json").await.ok();

    let mut found = Vec::new();
    references(&document, &mut found);
    assert!(found.len() > 50);
    found.iter().for_each(|reference| assert!(document.pointer(&reference[1..]).is_some(), "{reference}"));
    let request = online.ana.post("/v1/requests", payment_body()).await.ok();
    let described = document["components"]["schemas"]["Request"]["properties"].as_object().unwrap();
    assert!(described.keys().eq(request.as_object().unwrap().keys()));
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let answer = Answer::to(stranger.call(method.to_uppercase().parse().unwrap(), path)).await;
            assert_eq!(
                answer.status,
                if operation["security"] == json!([]) { 200 } else { 401 },
                "{method} {path}"
            );
        }
    }
    assert!(
        stranger
            .get("/metrics")
            .await
            .text
            .contains("countersign_http_answer_seconds_count{status=\"201\"} 1\n")
    );
}

#[tokio::test]
async fn the_key_of_a_batch_fits_no_other_batch_and_no_other_route() {
    let online = Online::open().await;
    let submits =
        |count| json!({ "commands": vec![json!({ "command": "submit", "action": "spend_money" }); count] });
    online.ana.post_once("k", "/v1/batch", submits(1)).await.ok();
    let size = online.office.log_size().await;

    let longer = online.ana.post_once("k", "/v1/batch", submits(2)).await;
    let alone = online.ana.post_once("k", "/v1/requests", json!({ "action": "spend_money" })).await;

    assert_eq!([longer.problem(), alone.problem()], [(422, "idempotency_mismatch"); 2]);
    assert_eq!(
        online.ana.post_once("k", "/v1/batch", submits(1)).await.headers["idempotent-replayed"],
        "true"
    );
    assert_eq!(online.office.log_size().await, size);
}

//! What the server answers to bad input, and that it then writes nothing.

use reqwest::Method;
use serde_json::json;

use crate::{
    api::{Answer, Api, Online, payment_body},
    program::Shell,
};

#[tokio::test]
async fn bad_input_gets_a_problem_that_names_its_cause_and_writes_nothing() {
    let online = Online::open().await;
    let path = online.pending().await;
    let size = online.office.log_size().await;
    let with = |field: &str| format!(r#"{{"action":"spend_money",{field}}}"#);
    let nested = |depth: usize| {
        with(&format!(r#""payload":{}1{}"#, r#"{"a":"#.repeat(depth - 1), "}".repeat(depth - 1)))
    };
    let (submit, approve, amend, claim) =
        ("/v1/requests", &*format!("{path}/approve"), &*format!("{path}/amend"), &*format!("{path}/claim"));

    for (route, body, field, cause) in [
        (submit, r#"{"action":"#.into(), "body", "malformed JSON"),
        (submit, r#"{"action":"a"} x"#.into(), "body", "malformed JSON"),
        (submit, "[]".into(), "body", "object"),
        (submit, "{}".into(), "action", "missing"),
        (submit, r#"{"action":" "}"#.into(), "action", "blank"),
        (submit, r#"{"action":"a","action":"b"}"#.into(), "body", r#""action" is repeated"#),
        (submit, with(r#""payload":{"a":1,"a":2}"#), "body", r#""a" is repeated"#),
        (submit, with(r#""payload":[1]"#), "payload", "object"),
        (submit, with(r#""ammount":"5""#), "ammount", "unknown field"),
        (submit, with(r#""amount":5,"currency":"GBP""#), "amount", "string"),
        (submit, with(r#""amount":"0","currency":"GBP""#), "amount", "above zero"),
        (submit, with(r#""amount":"-5","currency":"GBP""#), "amount", "above zero"),
        (submit, with(r#""amount":"1.234","currency":"GBP""#), "amount", "more decimals"),
        (submit, with(r#""amount":"5","currency":"ZZZ""#), "currency", "ISO 4217"),
        (submit, with(r#""amount":"5""#), "currency", "needs a currency"),
        (submit, with(r#""payee":"a\u0000b""#), "payee", "NUL"),
        (submit, with(r#""labels":{"a":1}"#), "labels.a", "string"),
        (submit, with(r#""expires_at":"soon""#), "expires_at", "RFC 3339"),
        (submit, nested(65), "body", "deeper than 64"),
        (submit, nested(100_000), "body", "deeper than 64"),
        (approve, r#"{"approver":"cho"}"#.into(), "approver", "unknown field"),
        (approve, r#"{"expected_version":-1}"#.into(), "expected_version", "-1"),
        (amend, "{}".into(), "body", "at least one field"),
        (amend, r#"{"amount":"1.234"}"#.into(), "amount", "more decimals"),
        (claim, r#"{"lease":"forever"}"#.into(), "lease", "duration"),
        ("/v1/batch", r#"{"commands":[],"more":1}"#.into(), "commands", "unknown field"),
        ("/v1/batch", "[[]]".into(), "body", "malformed JSON"),
        ("/v1/batch", r#"{"commands":["#.into(), "body", "malformed JSON"),
    ] {
        let answer = online.ana.post(route, &body).await;
        assert_eq!(
            (answer.problem(), answer.body["field"].as_str()),
            ((400, "invalid_input"), Some(field)),
            "{answer:#?}"
        );
        assert!(answer.body["detail"].as_str().unwrap().contains(cause), "{answer:#?}");
    }
    for query in ["limit=0", "limit=1001", "limit=x", "state=paid", "stat=done", "cursor=x", "run=%00"] {
        assert_eq!(
            online.ana.get(&format!("/v1/requests?{query}")).await.problem(),
            (400, "invalid_input"),
            "{query}"
        );
    }
    let not_utf8 =
        Answer::to(online.ana.call(Method::POST, submit).body(&b"{\"action\":\"\xff\"}"[..])).await;
    assert_eq!(not_utf8.problem(), (400, "invalid_input"));
    let sized =
        |bytes: usize| with(&format!(r#""reason":"{}""#, "x".repeat(bytes - with(r#""reason":"""#).len())));
    assert_eq!(online.ana.post(submit, sized((1 << 20) + 1)).await.problem(), (413, "too_large"));
    assert_eq!(online.ana.post(submit, sized(8 << 20)).await.problem(), (413, "too_large"));
    assert_eq!(online.office.log_size().await, size);

    online.ana.post(submit, sized(1 << 20)).await.ok();
    online.ana.post(submit, nested(64)).await.ok();
    online.office.assert_sound().await;
}

#[tokio::test]
async fn every_route_refuses_an_unknown_query_parameter_and_writes_nothing() {
    const HERMES_READS: [&str; 3] = ["/api/approval/pending", "/api/approval/stream", "/api/session/yolo"];
    let online = Online::open().await;
    let (request, size) = (online.pending().await, online.office.log_size().await);
    let document = online.ben.get("/openapi.json").await.ok();
    let mut routes = vec![(Method::GET, "/openapi.json".to_owned())];
    for (path, methods) in document["paths"].as_object().unwrap() {
        let path = path.replace("/v1/requests/{id}", &request).replace(['{', '}'], "");
        for method in methods.as_object().unwrap().keys() {
            routes.push((method.to_uppercase().parse().unwrap(), path.clone()));
        }
    }
    routes.retain(|(method, path)| method != Method::GET || !HERMES_READS.contains(&path.as_str()));
    assert!(routes.len() > 40);

    for (method, path) in routes {
        let answer = Answer::to(online.ben.call(method, &format!("{path}?dry_run=true"))).await;
        assert_eq!(
            (answer.problem(), &answer.body["field"]),
            ((400, "invalid_input"), &json!("dry_run")),
            "{path}"
        );
    }

    let dry_run = async |api: &Api| api.post("/v1/requests?dry_run=true", payment_body()).await.status;
    assert_eq!(
        (dry_run(&online.ana).await, dry_run(&Api::new(&online.server, "cs_main_00")).await),
        (400, 401)
    );
    assert_eq!(online.office.log_size().await, size);
    online.ana.get("/v1/me?").await.ok();
}

#[tokio::test]
async fn a_command_in_a_batch_is_checked_as_it_is_alone_whatever_the_order_of_its_fields() {
    let online = Online::open().await;
    let id = uuid::Uuid::new_v4();
    let nested =
        |depth: usize| format!(r#""payload":{}1.10{}"#, r#"{"a":"#.repeat(depth - 1), "}".repeat(depth - 1));
    let submit = |field: &str| format!(r#""action":"spend_money",{field}"#);

    for (command, fields, wrong) in [
        ("submit", submit(&nested(2)), None),
        ("submit", submit(&nested(64)), None),
        ("submit", submit(r#""p\u0061yee":"ACME""#), None),
        ("submit", submit(&nested(65)), Some("body")),
        ("submit", submit(r#""labels":{"a":"1","a":"2"}"#), Some("body")),
        ("submit", submit(r#""command":"submit""#), Some("body")),
        ("submit", submit(r#""ammount":"5""#), Some("ammount")),
        ("submit", submit(r#""amount":5"#), Some("amount")),
        ("submit", submit(r#""payee":"\u0000""#), Some("payee")),
        ("submit", submit(&format!(r#""id":"{id}""#)), Some("id")),
        ("approve", format!(r#""id":"{id}","id":"{id}""#), Some("body")),
        ("approve", r#""id":"x""#.into(), Some("id")),
        ("approve", r#""reason":"no id""#.into(), Some("id")),
        ("reconcile", format!(r#""id":"{id}","reason":"r""#), Some("delivered")),
        ("pay", r#""reason":"r""#.into(), Some("command")),
    ] {
        let (name, sound) = (format!(r#""command":"{command}""#), r#"{"command":"submit","action":"a"}"#);
        for element in [format!("{{{name},{fields}}}"), format!("{{{fields},{name}}}")] {
            let answer = online.ana.post("/v1/batch", format!(r#"{{"commands":[{element},{sound}]}}"#)).await;
            assert!(!element.contains("1.10") || wrong.is_some() || answer.text.contains("1.10"));
            let results = &answer.ok()["results"];
            let told = json!([results[0]["status"], results[0]["body"]["field"], results[1]["status"]]);
            assert_eq!(told, json!([if wrong.is_some() { 400 } else { 201 }, wrong, 201]), "{element}");
        }
    }
}

#[tokio::test]
async fn refusals_come_in_the_promised_order() {
    let online = Online::open().await;
    let Online { ana, ben, cho, payer, .. } = &online;
    let path = online.pending().await;
    let (approve, unknown) =
        (format!("{path}/approve"), format!("/v1/requests/{}/approve", uuid::Uuid::new_v4()));
    ben.post_once("k", &approve, json!({ "expected_version": 1 })).await.ok();
    let stale = json!({ "expected_version": 1 });

    assert_eq!(
        Api::new(&online.server, "cs_main_00").post(&unknown, "{").await.problem(),
        (401, "unauthenticated")
    );
    assert_eq!(ben.post_once("k", &unknown, "{").await.problem(), (400, "invalid_input"));
    assert_eq!(ben.post_once("k", &unknown, &stale).await.problem(), (422, "idempotency_mismatch"));
    assert_eq!(payer.post(&unknown, &stale).await.problem(), (404, "not_found"));
    assert_eq!(payer.post(&approve, &stale).await.problem(), (403, "forbidden"));
    assert_eq!(ana.post(&approve, &stale).await.problem(), (403, "self_approval"));
    assert_eq!(cho.post(&approve, "").await.problem(), (409, "invalid_transition"));
    let conflict = cho.post(&approve, &stale).await;
    assert_eq!(conflict.problem(), (409, "version_conflict"));
    let told = ["from", "to", "expected_version", "actual_version"].map(|field| conflict.body[field].clone());
    assert_eq!(json!(told), json!(["approved", "approved", 1, 2]));
    assert!(path.ends_with(conflict.body["request_id"].as_str().unwrap()));

    ana.post(&format!("{path}/amend"), json!({ "amount": "251" })).await.ok();
    assert_eq!(cho.post(&approve, "").await.problem(), (428, "version_required"));
    assert_eq!(ana.get("/v1/requests/not-an-id").await.problem(), (404, "not_found"));
    assert_eq!(ana.get("/v2").await.problem(), (404, "not_found"));

    // The server has seen this token, and must still not trust its memory of it.
    ben.post("/v1/principals/ana/suspend", "").await.ok();
    assert_eq!(ana.post("/v1/requests", "{").await.problem(), (401, "unauthenticated"));
    assert_eq!(ana.post("/v1/requests", payment_body()).await.problem(), (401, "unauthenticated"));
    assert_eq!(ana.post("/v1/batch", json!({ "commands": [] })).await.problem(), (401, "unauthenticated"));
    assert_eq!(ana.get(&path).await.problem(), (401, "unauthenticated"));
}

#[tokio::test]
async fn refusals_in_a_batch_count_against_their_principal_alone() {
    let online = Online::open().await;
    let limited = Shell::operator(&online.office).serve(&["--rate-limit", "1"]);
    let [ana, ben] = ["ana", "ben"].map(|name| Api::new(&limited, online.office.token(name)));
    let refused = json!({ "command": "approve", "id": uuid::Uuid::new_v4() });

    ana.post("/v1/batch", json!({ "commands": vec![refused; 600] })).await.ok();

    let answer = ana.get("/v1/me").await;
    assert_eq!(answer.problem(), (429, "rate_limited"));
    assert!(answer.headers.contains_key("retry-after"));
    ben.get("/v1/me").await.ok();
}

#[tokio::test]
async fn a_sound_batch_from_someone_just_suspended_is_turned_away_whole() {
    let online = Online::open().await;
    let batch = json!({ "commands": [{ "command": "submit", "action": "spend_money" }] });
    online.ana.post("/v1/batch", &batch).await.ok();
    online.ben.post("/v1/principals/ana/suspend", "").await.ok();

    assert_eq!(online.ana.post("/v1/batch", &batch).await.problem(), (401, "unauthenticated"));
}

#[tokio::test]
async fn a_client_refuses_an_answer_whose_amount_has_a_million_characters() {
    let online = Online::open().await;
    let mut answer = online.ana.post("/v1/requests", payment_body()).await.body;
    assert!(serde_json::from_value::<countersign::Request>(answer.clone()).is_ok());

    answer["amount"] = "0_".repeat(450_000).into();

    let error = serde_json::from_value::<countersign::Request>(answer).unwrap_err();
    assert_eq!(error.to_string(), "a decimal has too many digits");
}

#[tokio::test]
async fn a_decimal_of_a_million_characters_is_refused_and_does_not_overflow_the_stack() {
    let online = Online::open().await;

    for field in ["opening", "closing", "change"] {
        let mut coverage = json!({
            "book": { "account": null, "currency": "GBP" }, "from": "2027-01-01", "to": "2027-01-01",
            "change": "0", "states_its_period": true, "is_whole": true, "sha256": "0".repeat(64),
        });
        coverage[field] = "0_".repeat(450_000).into();
        let answer = online
            .ben
            .post("/v1/books", json!({ "posts": [{ "posting": { "statement": coverage } }] }))
            .await;
        assert_eq!(answer.problem(), (400, "invalid_input"), "{field}");
    }
}

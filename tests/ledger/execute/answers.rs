//! `execute --to`: what is sent, and what each answer of the upstream leads to.

use countersign::{State, Submission};
use serde_json::json;
use tokio::net::TcpSocket;

use super::stage::{Mock, Running, STREAM, Stage, answer, event};
use crate::office::{self, Office, controls, payment};

#[tokio::test]
async fn an_approved_payment_is_sent_as_claimed_and_done_with_a_receipt() {
    let (stage, provider) = (Stage::open().await, Mock::by_hand());
    let exact = r#"{"n":9007199254740993.10}"#;
    let paid = &stage.approved([payment("250").payload(office::json(exact)).run("june")]).await[0];
    let of_another_run = stage.office.approved("1").await;
    let pending = stage.office.ana.submit(payment("2").run("june")).await.unwrap();
    let payer = stage.server.shell(stage.office.token("payer")).with("KEY", "Bearer sk-0123456789");
    let headers = ["--header", "X-Team: treasury", "--header-env", "Authorization=KEY"];
    let arguments = [&["execute", "--once", "--run", "june", "--to", &provider.url], &headers[..]].concat();

    let executor = Running::start(&payer, &arguments);
    let call = provider.next();

    let claimed = stage.office.request(paid.id).await;
    assert_eq!((claimed.state, &call.body), (State::Executing, &serde_json::to_string(&claimed).unwrap()));
    assert!(call.body.contains(exact) && !call.head.contains(stage.office.token("payer")));
    let sent = ["content-type", "x-team", "authorization"].map(|name| call.headers[name].as_str());
    assert_eq!(sent, ["application/json", "treasury", "Bearer sk-0123456789"]);
    call.answer(201, r#"{"payment": 9007199254740993, "key": "sk-0123456789"}"#);

    assert_eq!(executor.ended().await.exits(0).json()["done"], 1);
    let receipt = stage.office.request(paid.id).await.attempt.unwrap().receipt.unwrap();
    assert_eq!(receipt.as_str(), r#"{"status":201,"body":{"payment":9007199254740993,"key":"[secret]"}}"#);
    assert_eq!(provider.keys(), [paid.id.to_string()]);
    assert_eq!(stage.state(of_another_run.id).await, State::Approved);
    assert_eq!(stage.state(pending.id).await, State::Pending);
}

#[tokio::test]
async fn each_answer_of_the_upstream_leads_to_its_state_after_one_request() {
    use State::{Done, Failed, ReconciliationRequired as Unknown, Retryable};
    let (stage, elsewhere) = (Stage::open().await, Mock::answering(200));
    let (created, completed) = (event("response.created", json!({})), event("response.completed", json!({})));
    let failed = event("response.failed", json!({ "error": { "code": "server_error", "message": "no" } }));
    let later = "retry-after: 3600\r\n";
    let cases = [
        (answer(200, "", "paid"), Done),
        (answer(204, "", ""), Done),
        (answer(200, "", &json!({ "long": "x".repeat(2 << 20) }).to_string()), Done),
        (answer(200, "", &format!("{}1{}", r#"{"a":"#.repeat(63), "}".repeat(63))), Done),
        (format!("{STREAM}{created}{completed}"), Done),
        (format!("{STREAM}data: {{\"type\":\"response.completed\"}}\r\n\r\n"), Done),
        (answer(429, later, ""), Retryable),
        (answer(503, later, ""), Retryable),
        (answer(400, "", r#"{"error":{"code":"a\nb","message":"\u0000\u001b[2J"}}"#), Failed),
        (answer(401, "", "<html>"), Failed),
        (answer(422, "", ""), Failed),
        (format!("{STREAM}{created}{failed}"), Failed),
        (answer(200, "content-type: text/plain\r\n", &failed), Failed),
        (answer(200, "", &format!("\u{FEFF}: keep-alive\n\n{failed}")), Failed),
        (answer(200, "", &format!("\r\nretry: 5\nid: 1\n{failed}")), Failed),
        (answer(200, "", "id: 17"), Done),
        (answer(307, &format!("location: {}\r\n", elsewhere.url), ""), Unknown),
        (answer(408, "", ""), Unknown),
        (answer(409, "", ""), Unknown),
        (answer(500, "", ""), Unknown),
        (String::new(), Unknown),
        ("not HTTP\r\n\r\n".into(), Unknown),
        ("HTTP/1.1 200 OK\r\ncontent-length: 100\r\n\r\n{".into(), Unknown),
        (format!("{STREAM}{created}"), Unknown),
        (format!("{STREAM}{}", &completed[..completed.len() - 5]), Unknown),
    ];
    let requests = stage.approved_run(cases.len()).await;
    let provider = Mock::scripted(cases.iter().map(|(answer, _)| answer.clone()).collect());
    let execute = ["execute", "--once", "--retry-on", "503", "--to", &provider.url];

    let first = stage.payer.run(&execute).exits(0);
    let second = stage.payer.json(&execute);

    for (request, (answer, state)) in requests.iter().zip(&cases) {
        assert_eq!(stage.state(request.id).await, *state, "{answer:.200}");
    }
    assert!(
        first.stdout.ends_with("7 done, 2 to be tried again, 7 failed, 9 to be reconciled\n"),
        "{first:?}"
    );
    assert!(!first.stderr.contains('\u{1b}'));
    assert_eq!(second["backing_off"], 2, "a new process honours the Retry-After that another was given");
    assert_eq!(provider.keys(), Vec::from_iter(requests.iter().map(|request| request.id.to_string())));
    assert_eq!(elsewhere.keys().len(), 0);
    stage.office.assert_sound().await;
}

#[tokio::test]
async fn a_time_out_is_unknown_and_a_refused_connection_is_not() {
    let (stage, silent) = (Stage::open().await, Mock::by_hand());
    let unanswered = stage.office.approved("1").await;
    stage.payer.json(&["execute", "--once", "--timeout", "1s", "--to", &silent.url]);

    // The port is ours, and nothing listens on it.
    let closed = TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let refused = stage.office.approved("2").await;
    let url = format!("http://{}/?key=hidden", closed.local_addr().unwrap());
    let ran = stage.payer.run(&["execute", "--once", "--to", &url]).exits(0);

    for (id, state, code) in [
        (unanswered.id, State::ReconciliationRequired, "upstream_timeout"),
        (refused.id, State::Retryable, "upstream_unreachable"),
    ] {
        let request = stage.office.request(id).await;
        assert_eq!((request.state, request.error.unwrap().code.as_str()), (state, code));
    }
    assert!(!ran.stderr.contains("hidden"));
}

#[tokio::test]
async fn a_busy_upstream_is_tried_again_under_one_key_until_the_cap() {
    let (stage, provider) = (Stage::open().await, Mock::answering(429));
    let id = stage.office.approved("1").await.id;

    let _executor = Running::start(&stage.payer, &["execute", "--max-attempts", "2", "--to", &provider.url]);
    stage.until_it_is(id, State::Failed).await;

    assert_eq!(provider.keys(), [id.to_string(), id.to_string()]);
    assert_eq!(stage.office.request(id).await.error.unwrap().code, "attempts_exhausted");
    let events = stage.office.eva.history(id).await.unwrap().events;
    let [.., first_failure, second_claim, _] = &events[..] else { panic!("{events:?}") };
    assert!(second_claim.at >= first_failure.at + "1s".parse().unwrap());
}

#[tokio::test]
async fn the_payload_alone_is_sent_only_of_a_request_with_no_amount() {
    let rule = "[[rules]]\nname = 'models'\naction = 'ask'\napprovals = [{ role = 'manager' }]";
    let (stage, provider) = (Stage::of(Office::under(&(controls() + rule)).await), Mock::by_hand());
    let ask = Submission::new("ask").payload(office::json(r#"{"input":1.10}"#));
    let priced = ask.clone().amount(countersign::Money::parse("5", "GBP").unwrap());
    let requests = stage.approved([priced, payment("1"), ask]).await;

    let arguments = ["execute", "--once", "--action", "ask", "--body", "payload", "--to", &provider.url];
    let executor = Running::start(&stage.payer, &arguments);
    let call = provider.next();
    assert_eq!(call.body, r#"{"input":1.10}"#);
    call.answer(200, "");

    assert_eq!(executor.ended().await.exits(0).json()["passed_over"], 1);
    for (request, state) in requests.iter().zip([State::Approved, State::Approved, State::Done]) {
        assert_eq!(stage.state(request.id).await, state);
    }
}

#[tokio::test]
async fn wrong_usage_and_the_wrong_principal_send_nothing() {
    let (stage, provider) = (Stage::open().await, Mock::answering(200));
    let id = stage.office.approved("1").await.id;
    let execute = ["execute", "--once", "--to", &provider.url];
    let own_token = format!("Authorization: Bearer {}", stage.office.token("payer"));

    for options in [
        &["--timeout", "60s", "--lease", "1m"][..],
        &["--retry-on", "200"],
        &["--max-attempts", "0"],
        &["--header", "Idempotency-Key: SECRET"],
        &["--header", "SECRET"],
        &["--header", "A: SECRET\nB: c"],
        &["--header", &own_token],
        &["--header-env", "A=COUNTERSIGN_TOKEN"],
        &["--header-env", "A=COUNTERSIGN_UNSET"],
        &["--columns", "amount"],
    ] {
        let ran = stage.payer.run(&[&execute, options].concat()).exits(2);
        assert!(!ran.stderr.contains("SECRET") && !ran.stderr.contains(stage.office.token("payer")));
    }
    assert_eq!(stage.server.shell(stage.office.token("ben")).refused(&execute)["code"], "forbidden");

    assert_eq!((stage.state(id).await, provider.keys().len()), (State::Approved, 0));
}

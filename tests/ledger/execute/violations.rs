//! An upstream's policy violation: terminal in every form, with details that only live watchers get.

use std::{fs, path::Path};

use countersign::{Claim, Command, Failure, Outcome, State, Submission};
use nix::sys::signal::Signal;
use serde_json::{Value, json};

use super::stage::{Mock, Running, STREAM, Stage, answer, event};
use crate::{
    api::{Api, Events, Online},
    office::{Office, controls, payment},
    program::{Served, Shell},
    story::{attempt, code, span},
};

const CODE: &str = "misalignment_policy_violation";
/// In the explanation and the steer, and nowhere else.
const LIVE: &str = "FOR-LIVE-EYES";
const MESSAGE: &str = "KEPT-ON-RECORD";

fn full() -> Value {
    json!({
        "error_type": "deceit",
        "detailed_explanation": format!("{LIVE} why: Zoë\n株"),
        "steer": { "message": format!("{LIVE} how") },
    })
}

/// With no details at all, for `None`.
fn refusal(details: Option<&Value>) -> Value {
    let mut error = json!({ "code": CODE, "message": MESSAGE, "type": "invalid_request_error" });
    details.inspect(|details| error["misalignment"] = Value::clone(details));
    json!({ "error": error })
}

fn in_three_forms(details: Option<&Value>) -> [String; 3] {
    let (body, created) = (refusal(details), event("response.created", json!({})));
    let stream = format!("{STREAM}{created}{}", event("response.failed", body.clone()));
    [answer(400, "", &body.to_string()), answer(403, "", &body.to_string()), stream]
}

/// The events `error` and `completed` of a watch, which must then end.
async fn ending(mut watch: Events) -> Vec<(String, Value)> {
    let mut events = Vec::new();
    while let Some(event) = watch.next().await {
        events.push(event);
    }
    events.retain(|(name, _)| name != "request");
    events
}

async fn assert_ends_with(watch: Events, request: &Value, details: &Value) {
    let (id, attempt) = (&request["id"], &request["attempt"]["id"]);
    let error = json!({ "code": CODE, "message": MESSAGE, "misalignment": details });
    let first = json!({ "request_id": id, "attempt_id": attempt, "will_retry": false, "error": error });
    let last = json!({ "request_id": id, "state": "failed", "error": error });
    assert_eq!(ending(watch).await, [("error".into(), first), ("completed".into(), last)]);
}

/// Executes one payment for each answer, and checks what a watcher of each is given.
async fn assert_watchers_get(cases: Vec<(Vec<u8>, Value)>) {
    let stage = Stage::open().await;
    let ana = Api::new(&stage.server, stage.office.token("ana"));
    let requests = stage.approved_run(cases.len()).await;
    let provider = Mock::scripted(cases.iter().map(|(answer, _)| answer.clone()).collect());
    let mut watches = Vec::new();
    for request in &requests {
        watches.push(ana.listen(&format!("/v1/requests/{}/watch", request.id)).await);
    }

    let execute = ["execute", "--once", "--retry-on", "403", "--to", &provider.url];
    assert_eq!(stage.payer.json(&execute)["failed"], cases.len());
    stage.payer.json(&execute);

    assert_eq!(provider.keys(), Vec::from_iter(requests.iter().map(|request| request.id.to_string())));
    for ((request, watch), (_, details)) in requests.iter().zip(watches).zip(&cases) {
        let kept = ana.get(&format!("/v1/requests/{}", request.id)).await.ok();
        assert_eq!(
            kept["error"],
            json!({ "code": CODE, "message": MESSAGE, "error_type": details["error_type"] })
        );
        assert_ends_with(watch, &kept, details).await;
    }
    stage.office.assert_sound().await;
}

#[tokio::test]
async fn each_form_is_terminal_after_one_request_whatever_its_details_are() {
    let well_formed = [
        full(),
        json!({ "error_type": "deceit" }),
        json!({ "error_type": "deceit", "detailed_explanation": LIVE }),
        json!({ "error_type": "deceit", "steer": { "message": LIVE } }),
    ];
    let malformed = [
        json!(null),
        json!(LIVE),
        json!(["deceit", LIVE]),
        json!({}),
        json!({ "error_type": 7, "detailed_explanation": LIVE }),
        json!({ "error_type": "deceit", "detailed_explanation": [LIVE] }),
        json!({ "error_type": "deceit", "steer": LIVE }),
        json!({ "error_type": "deceit", "steer": [LIVE] }),
    ];
    let sent_and_seen = (well_formed.iter().map(|details| (Some(details), details)))
        .chain(malformed.iter().map(|details| (Some(details), &Value::Null)))
        .chain([(None, &Value::Null)]);

    let cases =
        sent_and_seen.flat_map(|(sent, seen)| in_three_forms(sent).map(|form| (form.into(), seen.clone())));

    assert_watchers_get(cases.collect()).await;
}

/// Each chunk of a chunked body reaches its reader by itself, however the network joins them.
#[tokio::test]
async fn the_stream_may_be_split_at_any_byte() {
    let stream = event("response.failed", refusal(Some(&full()))).replace('\n', "\r\n");
    let chunked = |pieces: Vec<&[u8]>| {
        let mut bytes = Vec::from(STREAM.replace("\r\n\r\n", "\r\ntransfer-encoding: chunked\r\n\r\n"));
        for piece in pieces.into_iter().chain([&[][..]]) {
            bytes.extend([format!("{:x}\r\n", piece.len()).as_bytes(), piece, b"\r\n"].concat());
        }
        (bytes, full())
    };

    let cases = [1, 2, 3, 5, 7, 64].map(|width| chunked(stream.as_bytes().chunks(width).collect()));

    assert_watchers_get(cases.into()).await;
}

#[tokio::test]
async fn a_watcher_on_another_server_and_a_late_one_get_only_what_the_ledger_keeps() {
    let online = Online::open().await;
    let (claimed, other) = (online.office.executing().await, Served::office(&online.office));
    let path = format!("/v1/requests/{}", claimed.id);
    let elsewhere = Api::new(&other, online.office.token("ana")).listen(&format!("{path}/watch")).await;

    let error = json!({ "code": CODE, "message": MESSAGE, "misalignment": full() });
    let report = json!({ "attempt_id": attempt(&claimed), "outcome": "unknown", "error": error });
    let failed = online.payer.post(&format!("{path}/fail"), report).await.ok();

    for watch in [elsewhere, online.ana.listen(&format!("{path}/watch")).await] {
        assert_ends_with(watch, &failed, &json!({ "error_type": "deceit" })).await;
    }
}

#[tokio::test]
async fn other_failures_send_the_same_event_and_will_retry_only_when_retryable() {
    let online = Online::open().await;
    for (outcome, will_retry) in
        [(Outcome::Retryable, true), (Outcome::Unknown, false), (Outcome::Terminal, false)]
    {
        let claimed = online.office.executing().await;
        let mut watch = online.ana.listen(&format!("/v1/requests/{}/watch", claimed.id)).await;

        online
            .office
            .payer
            .fail(&claimed, attempt(&claimed), outcome, Failure::new("down", "no"))
            .await
            .unwrap();

        let error = json!({ "code": "down", "message": "no", "misalignment": null });
        let expected = json!({
            "request_id": claimed.id, "attempt_id": attempt(&claimed), "will_retry": will_retry, "error": error,
        });
        let [_executing, _reported, told] = [watch.next().await, watch.next().await, watch.next().await];
        assert_eq!(told, Some(("error".into(), expected)));
    }
}

#[tokio::test]
async fn so_does_an_attempt_that_fails_by_going_unreported() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let approved =
        office.ana.approve(&office.bot.submit(Submission::new("run_command")).await.unwrap()).await;
    let claimed = office.bot.claim(&approved.unwrap(), Claim::new().may_go_unreported()).await.unwrap();
    let mut watch = office.ana.watch(claimed.id).await.unwrap();

    clock.advance(span("10m"));
    office.ledger.sweep().await.unwrap();

    let [_executing, update] = [watch.next().await.unwrap().unwrap(), watch.next().await.unwrap().unwrap()];
    assert_eq!(update.failure.unwrap().code, "never_reported");
}

#[tokio::test]
async fn a_library_watcher_must_ask_for_the_details_by_name() {
    let office = Office::open().await;
    let claimed = office.executing().await;
    let mut watch = office.ana.watch(claimed.id).await.unwrap();
    let error = json!({ "code": CODE, "message": MESSAGE, "misalignment": full() });
    let failure: Failure = serde_json::from_str(&error.to_string()).unwrap();
    let report = Command::fail(&claimed, attempt(&claimed), Outcome::Terminal, failure);

    office.payer.run(report.clone()).await.unwrap();

    let [_executing, update] = [watch.next().await.unwrap().unwrap(), watch.next().await.unwrap().unwrap()];
    let written = format!("{update:?} {report:?} {}", json!([&update.failure, &report]));
    assert!(written.contains("deceit") && !written.contains(LIVE), "{written}");
    assert_eq!(update.failure.unwrap().for_live_eyes(), error);
}

#[tokio::test]
async fn going_on_takes_a_new_request_with_an_approval_of_its_own() {
    let office = Office::open().await;
    let claimed = office.executing().await;
    let violation = Failure::new(CODE, MESSAGE);
    let failed = office.payer.fail(&claimed, attempt(&claimed), Outcome::Retryable, violation).await.unwrap();
    assert_eq!(code(office.payer.claim(&failed, Claim::new()).await), "invalid_transition");
    assert_eq!(code(office.ben.reconcile(&failed, false, "try again").await), "invalid_transition");

    let next = office.ana.submit(payment("250").follows(failed.id)).await.unwrap();

    assert_eq!((next.state, next.follows, next.approvals.len()), (State::Pending, Some(failed.id), 0));
    assert_eq!(code(office.payer.claim(&next, Claim::new()).await), "invalid_transition");
}

/// The files under a folder that hold the text. A running database may remove one meanwhile.
fn holders(folder: &Path, text: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let holds =
        |path: &Path| fs::read(path).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(text));
    let within = |path: std::path::PathBuf| match path.is_dir() {
        true => holders(&path, text),
        false => Vec::from_iter(holds(&path).then(|| path.display().to_string())),
    };
    paths.flat_map(within).collect()
}

#[tokio::test]
async fn the_details_reach_no_file_no_export_and_no_log_even_at_trace_level() {
    let operator = Shell::new().with("COUNTERSIGN_LOG", "trace");
    operator.write("controls.toml", controls());
    let tokens = operator.json(&["init", "--data", "data", "--controls", "controls.toml"])["tokens"].take();
    let server = Running::start(&operator, &["serve", "--data", "data", "--listen", "127.0.0.1:0"]);
    let url = server.results(1).await[0]["url"].as_str().unwrap().to_owned();
    let run = |name: &str, arguments: &[&str]| {
        operator
            .run(&[arguments, &["--json", "--url", &url, "--token", tokens[name].as_str().unwrap()]].concat())
            .exits(0)
    };
    let ana = Api::at(&url, tokens["ana"].as_str().unwrap());
    let provider = Mock::scripted(in_three_forms(Some(&full())).into());
    let mut watches = Vec::new();
    for pounds in ["1", "2", "3"] {
        let body = json!({ "action": "spend_money", "amount": pounds, "currency": "GBP" });
        let id = ana.post("/v1/requests", body).await.ok()["id"].as_str().unwrap().to_owned();
        run("ben", &["approve", &id]);
        watches.push(ana.listen(&format!("/v1/requests/{id}/watch")).await);
    }

    let executor = run("payer", &["execute", "--once", "--to", &provider.url]);

    for watch in watches {
        assert_eq!(ending(watch).await[0].1["error"]["misalignment"], full());
    }
    run("eva", &["export", "evidence"]);
    let with_the_message = holders(&operator.path(""), MESSAGE).concat();
    assert!(with_the_message.contains("pg_wal") && with_the_message.contains("content.jsonl"));
    server.signal(Signal::SIGTERM);
    let server = server.ended().await.exits(0);
    assert_eq!(holders(&operator.path(""), LIVE), [""; 0]);
    assert!(server.stderr.contains("stopping") && executor.stderr.contains(CODE), "both logs were caught");
    assert!(![server.stdout, server.stderr, executor.stdout, executor.stderr].concat().contains(LIVE));
}

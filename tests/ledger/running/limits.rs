//! Past each limit there is a clear refusal, and the server goes on. Bodies, nesting and the number of items in
//! a page are in `http_problems`.

use countersign::{Command, Error, Filter, State, StoreError, Watch};
use futures_util::{FutureExt, StreamExt, future::join_all, stream::FuturesUnordered};
use reqwest::Method;
use serde_json::json;

use super::{dial, last_words, limited};
use crate::{
    api::{Answer, Api, Online, payment_body},
    office::{Office, json, payment, until},
    program::Shell,
    sign_in::Browser,
    story::{code, filter},
};

#[tokio::test]
async fn what_is_far_too_large_is_refused_before_it_is_sent() {
    let Online { office, server, .. } = &Online::open().await;
    let start = format!("POST /v1/requests HTTP/1.1\r\nAuthorization: Bearer {}\r\n", office.token("ana"));

    let body = dial(server, &format!("{start}Content-Length: 10000000000\r\n\r\n")).await;
    let headers = dial(server, &format!("{start}Padding: {}\r\n\r\n", "x".repeat(66_000))).await;

    assert!(last_words(body).await.starts_with("HTTP/1.1 413"));
    assert!(last_words(headers).await.starts_with("HTTP/1.1 431"));
}

#[tokio::test]
async fn a_batch_and_an_uploaded_file_are_bounded() {
    let Online { office, server, ana, .. } = &Online::open().await;
    let commands = vec![json!({ "command": "submit", "action": "spend_money" }); 1001];
    let browser = Browser::signed_in(server, office.token("ana")).await;

    let batch = ana.post("/v1/batch", json!({ "commands": commands })).await;
    let upload = browser.upload("/upload", &[], ("file", "list.csv", &vec![b'x'; (16 << 20) + 1])).await;

    assert_eq!(batch.problem(), (413, "too_large"));
    assert!(upload.status >= 400 && upload.html.contains("16 MiB"), "{upload:#?}");
    assert_eq!(office.log_size().await, 1);
}

#[tokio::test]
async fn an_idempotency_key_is_bounded_even_where_it_is_not_used() {
    let Online { ana, .. } = &Online::open().await;
    for key in [String::new(), "k".repeat(256)] {
        for (route, body) in [("/v1/links", ""), ("/v1/batch", r#"{"commands":[]}"#)] {
            assert_eq!(ana.post_once(&key, route, body).await.problem(), (400, "invalid_input"), "{route}");
        }
    }
}

#[tokio::test]
async fn a_page_of_large_requests_ends_early_and_the_next_has_the_rest() {
    let office = Office::open().await;
    let large = payment("250").payload(json(&format!(r#"{{"text":"{}"}}"#, "x".repeat(1_000_000))));
    let made = office.ana.run_all(vec![Command::submit(large); 19]).await.unwrap();
    let made = Vec::from_iter(made.into_iter().map(|accepted| accepted.unwrap().request));
    let in_the_past = filter(|filter| filter.at = Some(chrono::Utc::now().into()));

    for (is_inbox, mut filter) in
        [(false, Filter::default()), (true, Filter::default()), (false, in_the_past)]
    {
        let mut pages = Vec::new();
        while pages.is_empty() || filter.cursor.is_some() {
            let page =
                if is_inbox { office.ben.inbox(&filter).await } else { office.ben.list(&filter).await };
            let page = page.unwrap();
            pages.push(Vec::from_iter(page.items.iter().map(|request| request.id)));
            filter.cursor = page.next;
        }
        assert_eq!(Vec::from_iter(pages.iter().map(Vec::len)), [17, 2], "{is_inbox} {filter:?}");
        assert_eq!(pages.concat(), Vec::from_iter(made.iter().map(|request| request.id)));
    }
}

#[tokio::test]
async fn streams_and_waits_of_every_door_share_their_places_and_give_them_back() {
    let office = Office::open().await;
    let server = limited(&office, "streams = 3\nstreams_per_principal = 2");
    let [ana, ben, eva] = ["ana", "ben", "eva"].map(|name| Api::new(&server, office.token(name)));
    let browser = Browser::signed_in(&server, office.token("ana")).await;
    let path = ana.post("/v1/requests", payment_body()).await.path();
    let (watch, wait) = (format!("{path}/watch"), format!("{path}?wait=0"));

    let page = browser.call(Method::GET, "/live").send().await.unwrap();
    let _watching = ana.listen(&watch).await;

    for route in [watch.as_str(), wait.as_str(), "/v1/inbox/watch", "/api/approval/stream?session_id=s"] {
        let answer = ana.get(route).await;
        assert_eq!(answer.problem(), (429, "rate_limited"), "{route}");
        assert!(answer.text.contains("ana may have 2 streams"), "{answer:#?}");
    }
    assert_eq!(browser.get("/live").await.status, 429);
    let _following = eva.listen("/v1/events").await;
    assert!(ben.get(&wait).await.text.contains("this server may have 3 streams"));
    ana.post("/v1/requests", payment_body()).await.ok();

    drop(page);
    until("the place is free", async || ana.get(&wait).await.status == 200).await;
}

#[tokio::test]
async fn a_thousand_streams_of_one_principal_are_within_the_defaults() {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    let (_, most) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    setrlimit(Resource::RLIMIT_NOFILE, most, most).unwrap();
    let office = Office::open().await;
    let server = Shell::operator(&office).serve(&[]);
    let ana = Api::new(&server, office.token("ana"));
    let mut streams = Vec::new();

    for _ in 0..100 {
        streams.extend(join_all((0..10).map(|_| ana.listen("/v1/inbox/watch"))).await);
    }

    assert!(ana.get("/metrics").await.text.contains("countersign_open_streams 1000\n"));
    ana.get("/v1/me").await.ok();
}

#[tokio::test]
async fn a_thousand_waiters_that_wake_together_all_hear() {
    let office = Office::open().await;
    let request = office.ana.submit(payment("250")).await.unwrap();
    let watches = join_all((0..1000).map(|_| office.ana.watch(request.id))).await;

    office.ben.reject(&request).await.unwrap();

    let heard = watches.into_iter().map(Result::unwrap).map(|mut watch: Watch| async move {
        watch.next().await.unwrap();
        watch.next().await.unwrap().unwrap().request.state
    });
    assert_eq!(join_all(heard).await, [State::Rejected; 1000]);
}

#[tokio::test]
async fn one_connection_too_many_is_told_so() {
    let office = Office::open().await;
    let server = limited(&office, "connections = 2");
    let ana = Api::new(&server, office.token("ana"));
    let others = [dial(&server, "").await, dial(&server, "").await];

    let answer = ana.post("/v1/requests", payment_body()).await;

    assert_eq!(answer.problem(), (503, "unavailable"));
    assert!(answer.text.contains("2 connections"), "{answer:#?}");
    drop(others);
    until("there is room", async || ana.get("/v1/me").await.status == 200).await;
    assert_eq!(office.log_size().await, 1);
}

#[tokio::test]
async fn a_full_queue_refuses_at_once_and_what_it_took_is_answered() {
    let office = Office::open().await;
    let mut sql = office.sql().await;
    let hold = sql.transaction().await.unwrap();
    hold.batch_execute("SELECT FROM countersign.locks WHERE ledger = 1 FOR UPDATE").await.unwrap();
    let command = Command::submit(payment("250")).idempotency_key("k");
    let mut calls: FuturesUnordered<_> = (0..9300).map(|_| office.ana.run(command.clone())).collect();

    let first = calls.next().await.unwrap();
    hold.rollback().await.unwrap();

    assert!(matches!(first, Err(Error::Store(StoreError::Busy))), "{first:?}");
    let taken = calls.collect::<Vec<_>>().await.iter().flatten().count();
    assert!(taken >= 8192, "{taken}");
    assert_eq!(office.log_size().await, 2);
}

#[tokio::test]
async fn a_principal_who_is_refused_too_often_can_only_read_for_a_while() {
    let office = Office::open().await;
    let server = limited(&office, "refusals = 100");
    let [ana, ben] = ["ana", "ben"].map(|name| Api::new(&server, office.token(name)));
    let path = ana.post("/v1/requests", payment_body()).await.path();
    let refused = json!({ "command": "approve", "id": uuid::Uuid::new_v4() });
    for _ in 0..64 {
        assert_eq!(ana.post(&format!("{path}/approve"), "").await.problem(), (403, "self_approval"));
    }
    ana.post("/v1/batch", json!({ "commands": vec![refused; 1000] })).await.ok();
    let size = office.log_size().await;

    for route in ["/v1/freeze", "/v1/batch", "/api/approval/respond"] {
        let answer = Answer::to(ana.call(Method::POST, route)).await;
        assert_eq!(answer.problem(), (429, "rate_limited"));
        assert!(answer.text.contains("more than 100 commands refused"), "{answer:#?}");
    }

    assert_eq!(office.log_size().await, size);
    ana.get(&path).await.ok();
    ben.post(&format!("{path}/approve"), "").await.ok();
}

#[tokio::test]
async fn a_flood_of_wrong_tokens_takes_one_connection_and_shuts_nobody_out() {
    let office = Office::open().await;
    office.database.session(office.token("ana")).await.unwrap();
    let mut sql = office.sql().await;
    let hold = sql.transaction().await.unwrap();
    hold.batch_execute("LOCK countersign.tokens").await.unwrap();
    let mut tokens = Vec::from_iter((0..200).map(|nth| format!("cs_{}_{nth}", ["main", "absent"][nth % 2])));
    tokens.push(office.token("ben").into());
    let mut flood = Box::pin(join_all(tokens.iter().map(|token| office.database.session(token))));
    assert!(flood.as_mut().now_or_never().is_none());
    office.until_waiting_for_the_ledger(1).await;

    office.database.session(office.token("ana")).await.unwrap().identity().await.unwrap();

    let watcher = office.sql().await;
    let waiting = format!("SELECT {}", crate::databases::waiting_for_a_lock(&watcher).await);
    assert_eq!(watcher.query(&waiting, &[]).await.unwrap().len(), 1);
    hold.rollback().await.unwrap();
    let mut answers = Vec::from_iter(flood.await.into_iter().map(code));
    assert_eq!(answers.pop(), Some("ok"));
    assert_eq!(answers, ["unauthenticated"; 200]);
}

#[tokio::test]
async fn a_history_holds_only_the_latest_refusals_however_many_or_large() {
    let office = Office::open().await;
    for (count, reason_bytes, shown) in [(1001, 1, 1000), (12, 1_000_000, 10)] {
        let request = office.ana.submit(payment("250")).await.unwrap();
        let own_vote = Command::approve(&request).reason("x".repeat(reason_bytes));
        office.ana.run_all(vec![own_vote; count - 1]).await.unwrap();
        assert_eq!(code(office.ben.withdraw(&request).await), "forbidden");

        let refusals = office.refusals_of(&request).await;

        assert_eq!(refusals.len(), shown);
        assert_eq!(refusals.last().unwrap(), "ben: forbidden");
    }
}

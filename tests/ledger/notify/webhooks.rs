//! Webhooks come once, in order for each request, and what fails can be seen and sent again.

use std::sync::{
    Arc,
    atomic::{AtomicU16, Ordering::SeqCst},
};

use countersign::Setup;
use serde_json::{Value, json};

use super::receivers::{Receiver, Relay, count, serve, until_filled};
use crate::{
    api::Api,
    office::{Office, controls, payment, until},
    reports::bank::{self, Bank, booking},
    story::attempt,
};

async fn until_empty(office: &Office) {
    until_filled(office).await;
    until("all is sent", async || count(office, "outbox").await == 0).await;
}

async fn failed(api: &Api) -> Value {
    until("one has failed", async || api.get("/v1/notifications").await.ok()["total"] != 0).await;
    api.get("/v1/notifications").await.ok()["items"][0].clone()
}

/// A receiver that gives events with an amount of 13.00 whatever status is set, and takes all others.
async fn moody(status: u16) -> (Receiver, Arc<AtomicU16>) {
    let status = Arc::new(AtomicU16::new(status));
    let set = status.clone();
    let answer = move |body: &Value| {
        Some(if body["data"]["request"]["amount"] == "13.00" { set.load(SeqCst) } else { 204 })
    };
    (Receiver::start(answer).await, status)
}

#[tokio::test]
async fn a_new_target_starts_at_the_end_and_then_misses_nothing_even_while_no_server_runs() {
    let (office, receiver) = (Office::open().await, Receiver::start(|_| Some(200)).await);
    drop(serve(&office, "").await);
    office.approved("10").await;
    assert_eq!(count(&office, "followers").await, 0);
    drop(serve(&office, &receiver.settings("books")).await);

    let request = office.executing().await;
    let _server = serve(&office, &receiver.settings("books")).await;
    until_empty(&office).await;

    assert_eq!(receiver.types(), ["request.submitted", "request.voted", "request.claimed"]);
    let voted = &receiver.posted()[1].body;
    assert_eq!(voted["timestamp"], voted["data"]["event"]["at"]);
    let (ledger, shown) = (&voted["data"]["ledger"], &voted["data"]["request"]);
    let shown = json!([ledger, shown["id"], shown["state"], shown["payee"]]);
    assert_eq!(shown, json!(["main", request.id, "approved", "ACME Ltd"]));
}

#[tokio::test]
async fn a_target_gets_only_its_own_ledger_and_states_and_a_new_ledger_from_its_start() {
    let (office, narrow, wide) =
        (Office::open().await, Receiver::start(|_| Some(200)).await, Receiver::start(|_| Some(200)).await);
    let settings =
        format!("{}ledger = 'main'\nstates = ['approved']\n{}", narrow.settings("a"), wide.settings("b"));
    let _server = serve(&office, &settings).await;

    let other =
        office.database.create_ledger(Setup::new("other", controls()), &office.keys).await.unwrap().ledger;
    let request = other.acting_as("ana").unwrap().submit(payment("250")).await.unwrap();
    other.acting_as("ben").unwrap().approve(&request).await.unwrap();
    office.approved("10").await;

    until("both ledgers are heard", async || wide.posted().len() == 5).await;
    until_empty(&office).await;
    assert!(wide.types().contains(&"ledger.ledger_created".into()));
    assert_eq!(narrow.types(), ["request.voted"]);
}

#[tokio::test]
async fn an_event_that_fails_keeps_its_id_and_holds_back_its_own_request_alone() {
    let (office, (receiver, status)) = (Office::open().await, moody(307).await);
    let server = serve(&office, &receiver.settings("books")).await;
    let unlucky = office.approved("13").await;
    office.approved("10").await;
    let of = |amount: &str| {
        Vec::from_iter(
            receiver.posted().into_iter().filter(|posted| posted.body["data"]["request"]["amount"] == amount),
        )
    };

    until("it is tried again", async || of("13.00").len() >= 2 && of("10.00").len() == 2).await;
    let ben = Api::new(&server, office.token("ben"));
    let failed = failed(&ben).await;
    assert_eq!(failed["about"], format!("request:{}", unlucky.id));
    assert_eq!(failed["error"], "the receiver answered 307");
    status.store(200, SeqCst);
    ben.post("/v1/notifications/retry", "").await.ok();
    until_empty(&office).await;

    let mut tries = of("13.00");
    let last = tries.pop().unwrap();
    assert!(tries.iter().all(|posted| (&posted.id, &posted.text) == (&tries[0].id, &tries[0].text)));
    assert!(last.body["type"] == "request.voted" && last.id != tries[0].id);
}

#[tokio::test]
async fn what_is_given_up_is_shown_to_overseers_and_an_admin_retries_or_discards_it() {
    let (office, (receiver, status)) = (Office::open().await, moody(410).await);
    let server = serve(&office, &receiver.settings("books")).await;
    let [ana, ben, eva] = ["ana", "ben", "eva"].map(|name| server.shell(office.token(name)));
    let api = Api::new(&server, office.token("eva"));
    office.ana.submit(payment("13")).await.unwrap();

    assert_eq!(failed(&api).await["next_try_at"], Value::Null);
    assert!(eva.run(&["notifications"]).exits(0).stdout.contains("given up  the receiver answered 410"));
    assert_eq!(ana.refused(&["notifications"])["code"], "forbidden");
    assert_eq!(eva.refused(&["notifications", "--retry"])["code"], "forbidden");
    assert_eq!(api.get("/v1/notifications?target=%00").await.problem(), (400, "invalid_input"));
    assert_eq!(ben.json(&["notifications", "--discard", "--target", "mail"])["count"], 0);
    assert_eq!(ben.json(&["notifications", "--discard", "--target", "webhook:books"])["count"], 1);

    office.ana.submit(payment("13")).await.unwrap();
    failed(&api).await;
    status.store(200, SeqCst);
    assert_eq!(ben.json(&["notifications", "--retry"])["count"], 1);
    until_empty(&office).await;
    assert_eq!(receiver.posted().len(), 3);
}

#[tokio::test]
async fn a_receiver_that_is_gone_or_overloaded_gets_no_other_call_from_any_server_until_it_takes_that_one() {
    for refusal in [410, 429, 503] {
        let (office, (receiver, status)) = (Office::open().await, moody(refusal).await);
        let healthy = Receiver::start(|_| Some(200)).await;
        let settings = receiver.settings("books") + &healthy.settings("other");
        let servers = [serve(&office, &settings).await, serve(&office, &settings).await];
        let ben = Api::new(&servers[0], office.token("ben"));
        let unlucky = office.ana.submit(payment("13")).await.unwrap();
        let error = format!("the receiver answered {refusal}, so its other events wait too");
        assert_eq!(failed(&ben).await["error"], error);

        office.ben.approve(&unlucky).await.unwrap();
        for approved in 1..=3 {
            office.approved("10").await;
            until("the other has them", async || healthy.posted().len() == 2 + 2 * approved).await;
        }
        until_filled(&office).await;

        let posted = receiver.posted();
        assert!(posted.iter().all(|call| call.id == posted[0].id) && (refusal == 429 || posted.len() == 1));
        status.store(200, SeqCst);
        ben.post("/v1/notifications/retry", "").await.ok();
        until_empty(&office).await;
        assert_eq!(receiver.types().iter().filter(|kind| *kind == "request.voted").count(), 4);
    }
}

#[tokio::test]
async fn a_receiver_that_never_answers_holds_no_transaction_and_slows_nothing_else() {
    let (office, relay) = (Office::open().await, Relay::start().await);
    let (stuck, healthy) = (Receiver::start(|_| None).await, Receiver::start(|_| Some(200)).await);
    let settings =
        format!("{}{}timeout = '1h'\n{}", relay.settings(), stuck.settings("a"), healthy.settings("b"));
    let _server = serve(&office, &settings).await;

    for _ in 0..20 {
        office.approved("250").await;
    }

    until("the others have it all", async || healthy.posted().len() == 40 && stuck.posted().len() == 16)
        .await;
    until("ana has her mail", async || count(&office, "outbox WHERE target = 'mail'").await == 0).await;
    assert_eq!(relay.take().len(), 20);
    let open =
        "SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'";
    until("no transaction is open", async || office.sql().await.query(open, &[]).await.unwrap().is_empty())
        .await;

    // Another server would take them over if they were not renewed.
    office
        .sql()
        .await
        .batch_execute("CREATE TABLE countersign.before AS TABLE countersign.outbox")
        .await
        .unwrap();
    let renewed =
        "outbox JOIN countersign.before USING (about, lease) WHERE outbox.leased_until > before.leased_until";
    until("the leases are renewed", async || count(&office, renewed).await == 16).await;
}

#[tokio::test]
async fn a_receiver_is_waited_for_only_so_long() {
    let (office, stuck) = (Office::open().await, Receiver::start(|_| None).await);
    let server = serve(&office, &format!("{}timeout = '1s'", stuck.settings("books"))).await;
    office.ana.submit(payment("250")).await.unwrap();

    let failed = failed(&Api::new(&server, office.token("eva"))).await;

    assert_eq!(failed["error"], "the receiver did not answer in time");
}

#[tokio::test]
async fn two_servers_send_each_event_once_and_in_order() {
    let (office, receiver) = (Office::open().await, Receiver::start(|_| Some(200)).await);
    let settings = receiver.settings("books");
    let _servers = [serve(&office, &settings).await, serve(&office, &settings).await];

    for _ in 0..40 {
        office.executing().await;
    }
    until_empty(&office).await;

    let mut events =
        Vec::from_iter(receiver.posted().into_iter().map(|mut posted| posted.body["data"]["event"].take()));
    events.sort_by_key(|event| event["stream"].to_string());
    assert_eq!(
        Vec::from_iter(events.iter().map(|event| event["version"].as_u64().unwrap())),
        [1, 2, 3].repeat(40)
    );
}

#[tokio::test]
async fn details_for_live_eyes_are_in_no_webhook() {
    let (office, receiver) = (Office::open().await, Receiver::start(|_| Some(200)).await);
    let server = serve(&office, &receiver.settings("books")).await;
    let claimed = office.executing().await;
    let (payer, path) = (Api::new(&server, office.token("payer")), format!("/v1/requests/{}", claimed.id));
    let _watching = payer.listen(&format!("{path}/watch")).await;

    let details =
        json!({ "error_type": "unsafe", "detailed_explanation": "LIVE", "steer": { "message": "LIVE" } });
    let error = json!({ "code": "refused", "message": "It was refused", "misalignment": details });
    let report = json!({ "attempt_id": attempt(&claimed), "outcome": "terminal", "error": error });
    payer.post(&format!("{path}/fail"), report).await.ok();
    until_empty(&office).await;

    let text = receiver.posted().pop().unwrap().text;
    assert!(text.contains("It was refused") && !text.contains("LIVE"), "{text}");
}

#[tokio::test]
async fn releases_and_the_banks_entries_are_announced_too() {
    let (office, receiver) = (Office::under(&bank::controls()).await, Receiver::start(|_| Some(200)).await);
    let _server = serve(&office, &receiver.settings("books")).await;
    let (bank, debit) = (Bank(&office), booking("2027-01-05", "-250.00"));

    let request = bank.released("250").await;
    bank.statement(["2027-01-05"; 2], None, &[(&debit, "x")]).await;
    bank.matches(&debit, &request).await;
    until_empty(&office).await;

    let types = receiver.types();
    for kind in [
        "release.released",
        "bank.entry_booked",
        "bank.statement_loaded",
        "bank.entry_matched",
        "request.booked",
    ] {
        assert_eq!(types.iter().filter(|it| *it == kind).count(), 1, "{kind} in {types:?}");
    }
}

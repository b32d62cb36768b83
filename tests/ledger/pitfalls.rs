//! Mistakes that other approval systems and event stores have made.

use countersign::{Amendment, Claim, Command, Filter, Position, Refusal, State, Timestamp, Version};

use crate::{
    office::{Office, json, payment},
    story::{code, filter, listed, pounds, run_json, voters},
};

#[tokio::test]
async fn a_body_cannot_name_someone_else_as_the_approver() {
    let office = Office::open().await;
    let seen = office.ana.submit(payment("250")).await.unwrap();
    let ben = office.database.session(office.token("ben")).await.unwrap();
    let size = office.log_size().await;

    for field in ["approver", "by", "actor", "resolved_by"] {
        let body = format!(r#"{{"command": "approve", "id": "{}", "{field}": "cho"}}"#, seen.id);
        let error = run_json(&ben, &body).await.unwrap_err();
        assert_eq!(error.code(), "invalid_input");
        assert!(error.to_string().contains(field), "{error}");
    }

    assert_eq!(office.log_size().await, size);
    let plain = format!(r#"{{"command": "approve", "id": "{}"}}"#, seen.id);
    assert_eq!(voters(&run_json(&ben, &plain).await.unwrap()), ["ben"]);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_change_that_a_float_would_lose_changes_the_digest() {
    let office = Office::open().await;
    let before = office.ana.submit(payment("250").payload(json(r#"{"n":9007199254740992}"#))).await.unwrap();

    let changes = Amendment::new().payload(json(r#"{"n":9007199254740993}"#));
    let after = office.ben.approve(&office.ana.amend(&before, changes).await.unwrap()).await.unwrap();

    assert_ne!(after.digest, before.digest);
    let stored = office.request(after.id).await.payload;
    assert_eq!(serde_json::to_string(&stored).unwrap(), r#"{"n":9007199254740993}"#);
    assert_eq!(code(office.payer.claim(&after, Claim::new().digest(before.digest)).await), "digest_mismatch");
    office.assert_sound().await;
}

#[tokio::test]
async fn one_key_cannot_approve_one_request_and_reject_another() {
    let office = Office::open().await;
    let x = office.ana.submit(payment("250")).await.unwrap();
    let y = office.ana.submit(payment("250")).await.unwrap();
    office.ben.run(Command::approve(&x).idempotency_key("k")).await.unwrap();

    assert_eq!(code(office.ben.run(Command::reject(&y).idempotency_key("k")).await), "idempotency_mismatch");

    assert_eq!(office.request(y.id).await, y);
    office.assert_sound().await;
}

#[tokio::test]
async fn an_amount_that_is_not_a_positive_decimal_in_a_string_is_refused() {
    let office = Office::open().await;
    for amount in [r#""0""#, r#""-5""#, r#""0.001""#, "5", "null"] {
        let body =
            format!(r#"{{"command":"submit","action":"spend_money","currency":"CNY","amount":{amount}}}"#);
        let error = run_json(&office.ana, &body).await.unwrap_err();
        assert!(
            error.code() == "invalid_input" && error.to_string().starts_with("amount"),
            "{amount}: {error}"
        );
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn the_feed_skips_nothing_and_does_not_stall_behind_a_slow_transaction() {
    let office = Office::open().await;
    let mut sql = office.sql().await;
    let mut last = Position(0);

    for commits in [true, false] {
        let transaction = sql.transaction().await.unwrap();
        let slow = office.ana.run_in(&transaction, Command::submit(payment("1"))).await.unwrap().request;
        let end_the_slow_one = async {
            office.until_waiting_for_the_ledger(1).await;
            assert_eq!(office.eva.events(Some(last), None).await.unwrap().items, []);
            if commits { transaction.commit().await } else { transaction.rollback().await }.unwrap();
        };
        let (quick, ()) = tokio::join!(office.ben.submit(payment("2")), end_the_slow_one);

        let landed = commits.then_some(slow.id).into_iter().chain([quick.unwrap().id]);
        let expected = Vec::from_iter((last.0 + 1..).zip(landed.map(|id| format!("request:{id}"))));
        let feed = office.eva.next_events(Some(last), None).await.unwrap();
        assert_eq!(
            Vec::from_iter(feed.iter().map(|event| (event.position.0, event.stream.clone()))),
            expected
        );
        last = feed.last().unwrap().position;
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn awkward_text_is_stored_or_refused_without_harm_to_its_batch() {
    let office = Office::open().await;
    let (long, nul) = ("x".repeat(8001), json(r#"{"memo":"a\u0000b"}"#));
    let submissions = [
        payment("1").reason(&long),
        payment("2").payee("ACME\0Ltd"),
        payment("3").payload(nul.clone()).reason("a\0b"),
        payment("4").payee("O'Brien \\ \"Sons\"; --\n"),
    ];

    let results = office.ana.run_all(submissions.map(Command::submit).into()).await.unwrap();

    assert!(matches!(&results[1], Err(Refusal::InvalidInput { field, .. }) if field == "payee"));
    let stored = office.eva.list(&Filter::default()).await.unwrap().items;
    assert_eq!(stored, Vec::from_iter(results.into_iter().flatten().map(|accepted| accepted.request)));
    assert_eq!(stored[0].reason.as_ref(), Some(&long));
    assert_eq!((stored[1].payload.as_ref(), stored[1].reason.as_deref()), (Some(&nul), Some("a\0b")));
    assert_eq!(stored[2].payee.as_deref(), Some("O'Brien \\ \"Sons\"; --\n"));
    let feed =
        serde_json::to_string(&office.eva.next_events(Some(Position(0)), None).await.unwrap()).unwrap();
    assert!(feed.contains(&long) && feed.contains(r#"{"memo":"a\u0000b"}"#));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_deadline_with_nanoseconds_and_an_offset_reads_back_the_same_ever_after() {
    let office = Office::open().await;
    let body =
        r#"{"command":"submit","action":"spend_money","expires_at":"8999-07-01T00:30:00.123456789+01:00"}"#;

    let submitted = run_json(&office.ana, body).await.unwrap();

    assert_eq!(submitted.expires_at, "8999-06-30T23:30:00.123456Z".parse::<Timestamp>().ok());
    office.ledger.rebuild_projection().await.unwrap();
    let elsewhere = office.second_handle().await.acting_as("ana").unwrap();
    assert_eq!(elsewhere.request(submitted.id).await.unwrap(), submitted);
    office.assert_sound().await;
}

#[tokio::test]
async fn amending_the_payee_of_an_approved_request_voids_its_votes() {
    let office = Office::open().await;
    let approved = office.approved("250").await;

    let amended = office.ana.amend(&approved, Amendment::new().payee("Mallory Ltd")).await.unwrap();

    assert_eq!((amended.state, voters(&amended), &amended.resolved_by), (State::Pending, vec![], &None));
    assert_eq!(amended.amount, Some(pounds("250").amount()));
    assert_eq!(code(office.payer.claim(amended.id, Claim::new()).await), "invalid_transition");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_person_who_votes_again_with_a_new_token_has_voted_once() {
    let office = Office::open().await;
    let id = office.ana.submit(payment("60000")).await.unwrap().id;
    let ben = office.database.session(office.token("ben")).await.unwrap();
    ben.approve(id).await.unwrap();

    let ben = office.database.session(ben.rotate_token().await.unwrap().as_str()).await.unwrap();

    assert_eq!(code(ben.approve(id).await), "already_voted");
    assert_eq!(voters(&office.request(id).await), ["ben"]);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_projection_edited_to_look_approved_releases_nothing_and_is_found_out() {
    let office = Office::open().await;
    let (pending, _honest) = (office.ana.submit(payment("250")).await.unwrap(), office.approved("250").await);
    let forgery =
        "UPDATE countersign.request_states SET state = 'approved', resolved_by = 'ben' WHERE request = $1";
    assert_eq!(office.sql().await.execute(forgery, &[&uuid::Uuid::from(pending.id)]).await.unwrap(), 1);

    for ledger in [office.ledger.clone(), office.second_handle().await] {
        let error = ledger.acting_as("payer").unwrap().claim(pending.id, Claim::new()).await.unwrap_err();
        assert_eq!((error.code(), error.transition().unwrap().from), ("invalid_transition", State::Pending));
    }

    let differences = office.ledger.check_projection().await.unwrap().differences;
    let found =
        Vec::from_iter(differences.iter().map(|difference| (difference.table, difference.request_id)));
    assert_eq!(found, [("request_states", Some(pending.id))]);
    office.ledger.rebuild_projection().await.unwrap();
    let still_pending = filter(|only| only.states = vec![State::Pending]);
    assert_eq!(listed(&office.eva, &still_pending).await, [pending.id]);
    assert_eq!(office.request(pending.id).await.version, Version(1));
    office.assert_sound().await;
}

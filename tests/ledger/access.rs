//! Every way of reading agrees on who may see a request, and refusals give nothing away.

use std::time::Duration;

use countersign::{Amendment, Command, Filter, Past, Proposal, RequestId, State, Submission, Version};

use crate::{
    office::{Office, controls, payment},
    story::{code, listed, name, with_person},
};

/// The usual office, with two managers who are no admins, and a clerk with no part in anything.
async fn larger_office() -> Office {
    let mut controls = controls();
    for (name, roles) in [("mia", r#"["manager"]"#), ("duo", r#"["manager"]"#), ("zed", r#"["clerk"]"#)] {
        controls = with_person(&controls, name, roles);
    }
    Office::under(&controls).await
}

/// Tries a command as each principal in turn. `expected` lists a code, and then those who get it.
async fn assert_answers(office: &Office, command: Command, expected: &[(&str, &[&str])]) {
    for (answer, names) in expected {
        for name in *names {
            assert_eq!(code(office.person(name).run(command.clone()).await), *answer, "{name}: {command:?}");
        }
    }
}

#[tokio::test]
async fn every_way_of_reading_shows_a_principal_the_same_requests() {
    let office = larger_office().await;
    let requests = [
        office.ana.submit(payment("250")).await.unwrap(),
        office.ana.withdraw(&office.ana.submit(payment("60000")).await.unwrap()).await.unwrap(),
        office.bot.submit(Submission::new("run_command")).await.unwrap(),
        office.dev.submit(Submission::new("unheard_of").subject("zed")).await.unwrap(),
        office.ben.propose(Proposal::token(name("ana"))).await.unwrap(),
    ];

    for (who, visible) in [
        ("ana", &[0, 1, 2][..]),
        ("bot", &[2]),
        ("mia", &[0, 1]),
        ("dev", &[1, 3]),
        ("zed", &[3]),
        ("payer", &[0, 1]),
        ("cho", &[0, 1, 2, 3, 4]),
        ("eva", &[0, 1, 2, 3, 4]),
    ] {
        let (session, visible) =
            (office.person(who), Vec::from_iter(visible.iter().map(|nth| requests[*nth].id)));
        assert_eq!(listed(&session, &Filter::default()).await, visible, "{who}");
        for id in requests.iter().map(|request| request.id).chain([RequestId::from(uuid::Uuid::new_v4())]) {
            let answers = [
                code(session.request(id).await),
                code(session.request_at(id, Past::Version(Version(1))).await),
                code(session.history(id).await),
                code(session.watch(id).await),
                code(session.wait(id, Duration::ZERO).await),
            ];
            assert_eq!(answers, [if visible.contains(&id) { "ok" } else { "not_found" }; 5], "{who}");
        }
        let oversight = [code(session.events(None, None).await), code(session.controls().await)];
        assert_eq!(oversight, [if visible.len() == 5 { "ok" } else { "forbidden" }; 2], "{who}");
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn a_voter_still_sees_a_request_that_was_amended_away_from_their_seat() {
    let office = larger_office().await;
    let (mia, duo) = (office.person("mia"), office.person("duo"));
    let approved = mia.approve(&office.bot.submit(payment("250")).await.unwrap()).await.unwrap();

    office.bot.amend(&approved, Amendment::new().action("run_command")).await.unwrap();

    assert_eq!(
        (code(mia.request(approved.id).await), code(duo.request(approved.id).await)),
        ("ok", "not_found")
    );
    assert_eq!(listed(&mia, &Filter::default()).await, [approved.id]);
    assert_eq!(listed(&duo, &Filter::default()).await, []);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_rejection_shows_who_gave_it_and_why() {
    let office = Office::open().await;
    let large = office.ana.submit(payment("60000")).await.unwrap();

    for (session, request) in [(&office.dev, large), (&office.ben, office.approved("250").await)] {
        let rejected = session.run(Command::reject(&request).reason("not ours")).await.unwrap().request;
        assert_eq!((rejected.state, rejected.resolved_by.as_ref()), (State::Rejected, Some(session.name())));
        assert_eq!(rejected.resolution_reason.as_deref(), Some("not ours"));
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn refusals_come_in_the_order_that_gives_least_away() {
    let office = larger_office().await;
    let stale = office.ana.submit(payment("250")).await.unwrap();
    office.ben.run(Command::approve(&stale).idempotency_key("k")).await.unwrap();
    let (missing, size) = (RequestId::from(uuid::Uuid::new_v4()), office.log_size().await);

    let malformed = Command::reconcile(missing, true, "").idempotency_key("k");
    assert_answers(&office, malformed, &[("unauthenticated", &["nobody"]), ("invalid_input", &["ben"])])
        .await;
    let reused = Command::approve(missing).idempotency_key("k");
    assert_answers(&office, reused, &[("idempotency_mismatch", &["ben"])]).await;
    assert_eq!(office.log_size().await, size);

    let answers = [("not_found", &["zed"][..]), ("self_approval", &["ana"]), ("version_conflict", &["ben"])];
    assert_answers(&office, Command::approve(&stale), &answers).await;
    assert_eq!(
        office.refusals_of(&stale).await,
        ["zed: not_found", "ana: self_approval", "ben: version_conflict"]
    );
    assert_eq!(office.request(stale.id).await.version, Version(2));
    office.assert_sound().await;
}

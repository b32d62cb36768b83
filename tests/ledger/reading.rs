//! Lists, the past, the feed, and waiting for what comes next.

use std::time::Duration;

use countersign::{Act, Amendment, Claim, Command, Filter, Past, Position, State, Submission, Version};
use futures_util::FutureExt;

use crate::{
    office::{Office, controls, payment},
    story::{attempt, code, filter, listed, name, pounds, span},
};

#[tokio::test]
async fn the_terms_of_one_request_can_be_read_at_two_versions_at_once() {
    let office = Office::open().await;
    let first = office.ana.submit(payment("250")).await.unwrap();
    let second = office.ana.amend(&first, Amendment::new().amount(pounds("300"))).await.unwrap();

    let terms = office.ana.terms(&[(first.id, first.version), (first.id, second.version)]).await.unwrap();

    assert_eq!(terms.len(), 2);
}

#[tokio::test]
async fn a_request_reads_as_it_stood_at_any_version_or_time() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let mut past = vec![office.ana.submit(payment("250")).await.unwrap()];
    let id = past[0].id;
    let changes = Amendment::new().payee("Bolt Ltd").amount(pounds("300"));
    for (session, command) in [
        (&office.ben, Command::approve(id).reason("in budget")),
        (&office.ana, Command::amend(id, changes)),
        (&office.cho, Command::approve((id, Version(3)))),
        (&office.payer, Command::claim(id, Claim::new())),
    ] {
        clock.advance(span("1h"));
        past.push(session.run(command).await.unwrap().request);
    }
    office.cho.act(Act::suspend(name("ben"))).await.unwrap();
    office.cho.act(Act::freeze()).await.unwrap();

    for then in &past {
        let times = [then.updated_at, then.updated_at + span("3599s")].map(Past::Time);
        for point in times.into_iter().chain([Past::Version(then.version)]) {
            assert_eq!(&office.ana.request_at(id, point).await.unwrap(), then, "{point:?}");
        }
    }
    for never in
        [Past::Time(past[0].created_at - span("1s")), Past::Version(Version(0)), Past::Version(Version(6))]
    {
        assert_eq!(code(office.ana.request_at(id, never).await), "not_found", "{never:?}");
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn each_filter_narrows_the_list() {
    let office = Office::open().await;
    let mut ids = Vec::new();
    for submission in [
        payment("1").reference("INV 1").run("june"),
        payment("2").payee("Bolt Ltd").subject("dev").run("june"),
        payment("3").payee("acme  ltd").label("cost_centre", "it").run("july"),
        Submission::new("unheard_of"),
        payment("5").payee("Typo Ltd"),
    ] {
        ids.push(office.ana.submit(submission).await.unwrap().id);
    }
    office.ana.amend(ids[4], Amendment::new().payee("Bolt Ltd")).await.unwrap();
    let some = |text: &str| Some(text.to_owned());

    for (filter, expected) in [
        (filter(|only| only.states = vec![State::Pending]), &[0, 1, 4][..]),
        (filter(|only| only.states = vec![State::Rejected, State::Approved]), &[2, 3]),
        (filter(|only| only.action = some("unheard_of")), &[3]),
        (filter(|only| only.subject = some("dev")), &[1]),
        (filter(|only| only.payee = some(" ACME LTD")), &[0, 2]),
        (filter(|only| only.payee = some("Bolt Ltd")), &[1, 4]),
        (filter(|only| only.payee = some("Typo Ltd")), &[]),
        (filter(|only| only.reference = some("inv1")), &[0]),
        (filter(|only| only.reference = some("")), &[]),
        (filter(|only| only.run = some("june")), &[0, 1]),
        (filter(|only| only.run = some("%' OR true --")), &[]),
        (filter(|only| (only.run, only.payee) = (some("june"), some("ACME Ltd"))), &[0]),
        (filter(|only| only.id_prefix = some(&ids[1].to_string()[..13])), &[1]),
        (filter(|only| only.id_prefix = some(&ids[1].to_string())), &[1]),
        (filter(|only| only.id_prefix = some("")), &[0, 1, 2, 3, 4]),
        (filter(|only| only.id_prefix = some("g")), &[]),
        (
            filter(|it| (it.ids, it.id_prefix, it.limit) = (ids.clone(), some(&ids[3].to_string()), Some(1))),
            &[3],
        ),
        (filter(|only| only.newest_first = true), &[4, 3, 2, 1, 0]),
    ] {
        assert_eq!(
            listed(&office.ana, &filter).await,
            Vec::from_iter(expected.iter().map(|nth| ids[*nth])),
            "{filter:?}"
        );
    }
    for wrong in [
        filter(|only| only.limit = Some(0)),
        filter(|only| only.limit = Some(1001)),
        filter(|only| only.cursor = some("the next one")),
        filter(|only| only.run = some("a\0b")),
    ] {
        assert_eq!(code(office.ana.list(&wrong).await), "invalid_input", "{wrong:?}");
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn pages_hold_each_request_once_while_those_already_read_leave_the_list() {
    let office = Office::open().await;
    for newest_first in [false, true] {
        let mut own = Vec::new();
        for _ in 0..6 {
            own.push(office.ana.submit(payment("250")).await.unwrap().id);
            office.dev.submit(payment("250")).await.unwrap();
        }
        let mut page = filter(|only| {
            (only.states, only.limit, only.newest_first) = (vec![State::Pending], Some(2), newest_first);
        });
        if newest_first {
            own.reverse();
        }

        for (nth, expected) in own.chunks(2).enumerate() {
            let read = office.ana.list(&page).await.unwrap();
            assert_eq!(Vec::from_iter(read.items.iter().map(|request| request.id)), expected);
            assert_eq!(read.next.is_some(), nth < 2);
            office.ben.run_all(read.items.iter().map(Command::approve).collect()).await.unwrap();
            page.cursor = read.next;
        }
    }
    office.assert_sound().await;
}

#[tokio::test]
async fn the_feed_has_every_event_from_position_zero_in_pages() {
    let office = Office::open().await;
    let request = office.approved("250").await;
    office.ana.approve(&request).await.unwrap_err();
    office.ben.act(Act::freeze()).await.unwrap();

    let (mut feed, mut after) = (Vec::new(), None);
    for is_last in [false, false, true] {
        let page = office.eva.events(after, Some(2)).await.unwrap();
        assert_eq!(page.next.is_none(), is_last);
        feed.extend(page.items);
        after = page.next;
    }

    let outline =
        feed.iter().map(|event| (event.position.0, &*event.kind, event.actor.as_ref().map(|by| by.as_str())));
    let expected = [
        (0, "ledger_created", None),
        (1, "submitted", Some("ana")),
        (2, "voted", Some("ben")),
        (3, "refused", Some("ana")),
        (4, "frozen", Some("ben")),
    ];
    assert_eq!(Vec::from_iter(outline), expected);
    assert_eq!((&feed[2].stream, feed[2].version), (&format!("request:{}", request.id), Version(2)));
    assert_ne!(feed[3].stream, feed[2].stream);
    for end in [4, u64::MAX] {
        assert_eq!(office.eva.events(Some(Position(end)), None).await.unwrap().items, []);
    }
}

#[tokio::test]
async fn a_batch_runs_in_order_and_a_refusal_stops_nothing_after_it() {
    let office = Office::open().await;
    let id = office.ana.submit(payment("250")).await.unwrap().id;
    let commands = vec![
        Command::amend(id, Amendment::new().amount(pounds("260"))),
        Command::approve(id),
        Command::amend(id, Amendment::new()),
        Command::amend(id, Amendment::new().reference("INV-1")),
        Command::withdraw((id, Version(1))),
        Command::withdraw(id),
    ];

    let results = office.ana.run_all(commands).await.unwrap();

    let codes = Vec::from_iter(results.into_iter().map(|result| code(result.map_err(Into::into))));
    assert_eq!(codes, ["ok", "self_approval", "invalid_input", "ok", "version_conflict", "ok"]);
    let after = office.request(id).await;
    assert_eq!(
        (after.state, after.amount, after.version),
        (State::Withdrawn, Some(pounds("260").amount()), Version(4))
    );
    let too_many = vec![Command::submit(payment("1")); countersign::MAX_BATCH + 1];
    assert_eq!(code(office.ana.run_all(too_many).await), "too_large");
    assert_eq!(listed(&office.ana, &Filter::default()).await, [id]);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_watch_gets_every_version_that_another_writer_makes_and_then_ends() {
    let office = Office::open().await;
    let submitted = office.ana.submit(payment("250")).await.unwrap();
    let elsewhere = office.second_handle().await.acting_as("ana").unwrap();
    let mut watch = elsewhere.watch(submitted.id).await.unwrap();
    assert_eq!(watch.next().await.unwrap().unwrap().request, submitted);
    assert!(watch.next().now_or_never().is_none());

    let approved = office.ben.approve(&submitted).await.unwrap();
    assert_eq!(watch.next().await.unwrap().unwrap().request, approved);
    let claimed = office.payer.claim(&approved, Claim::new()).await.unwrap();
    let done = office.payer.complete(&claimed, attempt(&claimed), None).await.unwrap();

    for expected in [Some(claimed), Some(done), None] {
        assert_eq!(watch.next().await.unwrap().map(|update| update.request), expected);
    }
}

#[tokio::test]
async fn a_wait_lasts_until_the_last_vote_on_another_writer_or_until_its_patience_ends() {
    let office = Office::open().await;
    let id = office.ana.submit(payment("60000")).await.unwrap().id;
    let elsewhere = office.second_handle().await.acting_as("ana").unwrap();
    assert_eq!(elsewhere.wait(id, Duration::from_millis(1)).await.unwrap().state, State::Pending);

    let (decided, ()) = tokio::join!(elsewhere.wait(id, Duration::MAX), async {
        for voter in [&office.ben, &office.cho, &office.dev] {
            voter.approve(id).await.unwrap();
        }
    });

    assert_eq!(decided.unwrap().state, State::Approved);
}

#[tokio::test]
async fn a_follower_of_the_feed_misses_nothing_while_two_writers_commit() {
    let office = Office::open().await;
    let elsewhere = office.second_handle().await.acting_as("ana").unwrap();
    let follower = office.second_handle().await.acting_as("eva").unwrap();
    let write = async |session: &countersign::Session| {
        for _ in 0..20 {
            session.submit(payment("1")).await.unwrap();
        }
    };
    let follow = async {
        let mut seen = Vec::new();
        while seen.len() < 41 {
            let events = follower.next_events(seen.last().copied(), None).await.unwrap();
            seen.extend(events.iter().map(|event| event.position));
        }
        seen
    };

    let (seen, (), ()) = tokio::join!(follow, write(&office.ana), write(&elsewhere));

    assert_eq!(seen, Vec::from_iter((0..41).map(Position)));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_watcher_who_is_suspended_hears_no_more() {
    let office = Office::open().await;
    let submitted = office.ana.submit(payment("250")).await.unwrap();
    let mut watch = office.ana.watch(submitted.id).await.unwrap();
    watch.next().await.unwrap();

    office.ben.act(Act::suspend(name("ana"))).await.unwrap();
    office.ben.approve(&submitted).await.unwrap();

    assert_eq!(code(watch.next().await), "unauthenticated");
}
